"""Following references between normalised schemas."""

from collections.abc import Iterable, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter

from generator._route import Schema

PREFIX = "#/$defs/"
SINGLE_KEYWORDS = ("items", "additionalProperties", "propertyNames", "contains", "not", "if", "then", "else")
LIST_KEYWORDS = ("allOf", "anyOf", "oneOf", "prefixItems")
MAP_KEYWORDS = ("properties", "patternProperties", "dependentSchemas")
_NESTING = frozenset({*SINGLE_KEYWORDS, *LIST_KEYWORDS, *MAP_KEYWORDS, "$defs"})


def resolve(schema: Schema, definitions: Mapping[str, Schema]) -> Schema:
    """The schema with a reference at its root replaced by the target; annotations beside the reference win."""
    if "$ref" not in schema:
        return schema
    merged = {**definitions[schema["$ref"].removeprefix(PREFIX)], **schema}
    del merged["$ref"]
    return merged


def subschemas(schema: Schema) -> Iterator[Schema]:
    """The schemas directly inside this one."""
    for keyword, value in schema.items():
        if keyword in MAP_KEYWORDS or keyword == "$defs":
            yield from value.values()
        elif keyword in LIST_KEYWORDS:
            yield from value
        elif keyword in SINGLE_KEYWORDS and isinstance(value, dict):
            yield value


def references(schema: Schema) -> list[str]:
    """The names of the definitions that a schema refers to directly."""
    names, pending = [], [schema]
    while pending:
        current = pending.pop()
        if "$ref" in current:
            names.append(current["$ref"].removeprefix(PREFIX))
        if not _NESTING.isdisjoint(current):
            pending.extend(subschemas(current))
    return names


def reached_definitions(schemas: Iterable[Schema], definitions: Mapping[str, Schema]) -> dict[str, Schema]:
    reached: dict[str, Schema] = {}
    pending = list(schemas)
    while pending:
        for name in references(pending.pop()):
            if name not in reached:
                reached[name] = definitions[name]
                pending.append(reached[name])
    return reached


def self_contained(schema: Schema, definitions: Mapping[str, Schema]) -> Schema:
    """The schema with every definition that it reaches. The parts are shared, so copy before changing them."""
    reached = reached_definitions([schema], definitions)
    return {**schema, "$defs": reached} if reached else schema


def cyclic_definitions(definitions: Mapping[str, Schema]) -> list[str]:
    """The names along one cycle of references, if there is any."""
    try:
        TopologicalSorter({name: references(schema) for name, schema in definitions.items()}).prepare()
    except CycleError as error:
        return list(dict.fromkeys(error.args[1]))
    return []


def types_of(schema: Schema) -> list[str]:
    declared = schema.get("type", [])
    return [declared] if isinstance(declared, str) else declared
