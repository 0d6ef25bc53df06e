"""From a list of function tools, in OpenAI's format, to a catalogue."""

from typing import Any

from generator._action_map import ActionMap
from generator._actions import action_named_by
from generator._catalogue import Catalogue
from generator._definitions import reached_definitions
from generator._descriptions import language_of
from generator._document import Document, Raw, mapping, text
from generator._errors import DocumentError
from generator._names import prefixed
from generator._route import Schema
from generator._schemas import Schemas
from generator._settings import Source
from generator._text import plain
from generator._tool import Service, Tool

_SCHEMA_KEYS = ("parameters", "input_schema", "inputSchema")


def convert_functions(entries: list[Any], label: str, service: str, table: ActionMap) -> Catalogue:
    """Names, descriptions and schemas go to the model as they were given."""
    tools: dict[str, Tool] = {}
    definitions: dict[str, Schema] = {}
    for position, entry in enumerate(entries, 1):
        function = mapping(mapping(entry).get("function", entry))
        given = function.get("name")
        if not isinstance(given, str) or not given:
            raise DocumentError(f"{label}: item {position} is not a function tool, since it has no name.")
        name = prefixed(service, given) if service else given
        if name in tools:
            raise DocumentError(f"{label}: two tools are called {given!r}. Rename one.")
        parameters = _object_schema(next((mapping(function[key]) for key in _SCHEMA_KEYS if key in function), {}))
        schema, reached = function_schema(parameters, f"{position}.")
        definitions |= reached
        description = text(function.get("description"))
        tools[name] = Tool(
            name=name,
            description=description,
            parameters=parameters,
            schema=schema,
            service=service,
            group=service or "functions",
            details=plain(description, 1000),
            action=action_named_by(given, description, table),
            effect_reason="a plain function may change something",
        )
    language = language_of(tool.details for tool in tools.values())
    return Catalogue(tools.values(), [Service(service, language=language, definitions=definitions)])


def function_schema(parameters: Raw, namespace: str = "") -> tuple[Schema, dict[str, Schema]]:
    """A function's parameters, normalised, and the definitions that they refer to."""
    schemas = Schemas(Document(Source("the tool's schema"), parameters), namespace)
    schema = {"type": "object", "properties": {}} | schemas.resolve(schemas.convert(parameters))
    return schema, reached_definitions([schema], schemas.definitions)


def _object_schema(parameters: Raw) -> Raw:
    """Providers refuse any other root."""
    return parameters if parameters.get("type") == "object" else {"properties": {}} | parameters | {"type": "object"}
