"""Shorthand for the parts of a document, and for the one tool that they give."""

import generator
from tests.support.deepseek import rejection
from tests.support.documents import ROOT, document

SAMPLES = ROOT / "tests" / "generation" / "samples"
LIBRARY, USERS, FUNCTIONS = (SAMPLES / name for name in ("library.yaml", "users.json", "tools.json"))
TEXT = {"type": "string"}


def parameter(name, location="query", schema=TEXT, **fields):
    return {"name": name, "in": location, "schema": schema, **fields}


def body(schema, media_type="application/json", required=True):
    return {"required": required, "content": {media_type: {"schema": schema}}}


def record(*required, **properties):
    return {"type": "object", "properties": properties, "required": list(required)}


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def paths_of(operations):
    """`{"GET /a": {...}}` as a document's `paths`."""
    paths = {}
    for key, operation in operations.items():
        method, path = key.split(" ", 1)
        paths.setdefault(path, {})[method.lower()] = operation
    return paths


def catalogue_of(operations, schemas=None, settings=None, **extra):
    components = {"components": {"schemas": schemas}} if schemas else {}
    return generator.generate(document(paths_of(operations), **components, **extra), settings=settings)


def tool_of(key, schemas=None, **operation):
    return catalogue_of({key: operation}, schemas).tools[0]


def swagger_tool(key, definitions=None, **operation):
    swagger = {"swagger": "2.0", "paths": paths_of({key: operation}), "definitions": definitions or {}}
    return generator.generate(swagger).tools[0]


def refusal(tools):
    """Why DeepSeek would refuse a request with these tools, or None."""
    return rejection(
        {"model": "deepseek-flash", "messages": [{"role": "user", "content": "?"}], "tools": tools or None}
    )
