"""From a list of function tools, in OpenAI's format, to a catalogue."""

from typing import Any

from generator._action_map import ActionMap
from generator._actions import action_named_by
from generator._catalogue import Catalogue
from generator._definitions import reached_definitions
from generator._descriptions import language_of
from generator._document import Document, Raw, mapping, text
from generator._errors import DocumentError
from generator._names import VALID_NAME, prefixed
from generator._provider_rules import MAX_PROVIDER_DESCRIPTION, schema_faults
from generator._route import Schema
from generator._schemas import Schemas
from generator._settings import Source
from generator._slim import fit
from generator._text import plain, shorten
from generator._tool import Service, Tool
from generator._urls import public_url

_SCHEMA_KEYS = ("parameters", "input_schema", "inputSchema")


def convert_functions(entries: list[Any], label: str, service: str, table: ActionMap, budget: int) -> Catalogue:
    """Names, descriptions and schemas go to the model as they were given, unless a provider would refuse them."""
    tools: dict[str, Tool] = {}
    definitions: dict[str, Schema] = {}
    warnings = []
    for position, entry in enumerate(entries, 1):
        function = _function(mapping(entry), f"{label}: item {position}")
        name = prefixed(service, function["name"]) if service else function["name"]
        if name in tools:
            raise DocumentError(f"{label}: two tools are called {function['name']!r}. Rename one.")
        if not VALID_NAME.fullmatch(name):
            warnings.append(f"Providers refuse the name {name!r}: use 1 to 64 letters, digits, `_` or `-`.")
        parameters = _object_schema(next((mapping(function[key]) for key in _SCHEMA_KEYS if key in function), {}))
        schema, reached = function_schema(parameters, f"{position}.")
        definitions |= reached
        description = text(function.get("description"))
        tools[name] = Tool(
            name=name,
            description=shorten(description, MAX_PROVIDER_DESCRIPTION),
            parameters=parameters,
            schema=schema,
            service=service,
            group=service or "functions",
            details=plain(description, 1000),
            action=action_named_by(function["name"], description, table),
            effect_reason="a plain function may change something",
        )
        if fault := next(schema_faults(parameters), None):
            warnings.append(f"The schema of {name} was repaired, since {fault}")
            tools[name] = fit(tools[name], reached, budget)
    language = language_of(tool.details for tool in tools.values())
    return Catalogue(tools.values(), [Service(service, language=language, definitions=definitions)], warnings)


def _function(entry: Raw, label: str) -> Raw:
    function = mapping(entry.get("function", entry))
    # Springfox's list of documents and YApi's own export are also lists of things with names.
    address = text(entry.get("url") or entry.get("location"))
    if address and entry.keys().isdisjoint(("function", "description", *_SCHEMA_KEYS)):
        raise DocumentError(f"{label} points to a document, at {public_url(address)}. Give that address instead.")
    if isinstance(function.get("list"), list):
        raise DocumentError(f"{label} is a folder of endpoints, not a function tool. Export the API as Swagger.")
    if not isinstance(function.get("name"), str) or not function["name"]:
        raise DocumentError(f"{label} is not a function tool, since it has no name.")
    return function


def function_schema(parameters: Raw, namespace: str = "") -> tuple[Schema, dict[str, Schema]]:
    """A function's parameters, normalised, and the definitions that they refer to."""
    schemas = Schemas(Document(Source("the tool's schema"), parameters), namespace)
    schema: Schema = {"properties": {}} | schemas.resolve(schemas.convert(parameters)) | {"type": "object"}
    return schema, reached_definitions([schema], schemas.definitions)


def _object_schema(parameters: Raw) -> Raw:
    """Providers refuse any other root."""
    return parameters if parameters.get("type") == "object" else {"properties": {}} | parameters | {"type": "object"}
