"""Reading a call's arguments as JSON values."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

import msgspec

from generator import Schema, nesting, resolve, types_of
from router._errors import ArgumentError

MAX_ARGUMENT_CHARS = 10_000_000
MAX_NESTING = 64


def read_arguments(given: Mapping[str, Any] | str | None) -> dict[str, Any]:
    """A copy that holds only JSON's own types, and that the caller can no longer change."""
    try:
        text = given if isinstance(given, str) else json.dumps(given, allow_nan=False, default=_builtin)
        if len(text) > MAX_ARGUMENT_CHARS:
            raise ArgumentError(f"The arguments are over the limit of {MAX_ARGUMENT_CHARS:,} characters.")
        arguments = msgspec.json.decode(text.strip() or "null")
        too_deep = text.count("[") + text.count("{") > MAX_NESTING and nesting(arguments) > MAX_NESTING
    except RecursionError:
        too_deep = True
    except (msgspec.DecodeError, ValueError, TypeError) as error:
        raise ArgumentError(f"The arguments are not valid JSON ({error}). Send one JSON object.") from None
    if too_deep:
        raise ArgumentError(f"The arguments are nested over {MAX_NESTING} levels deep.")
    if not isinstance(arguments, dict | None):
        raise ArgumentError('The arguments must be one JSON object, such as {"name": "value"}.')
    return arguments or {}


def _builtin(value: Any) -> Any:
    return dict(value) if isinstance(value, Mapping) else msgspec.to_builtins(value)


def choices_of(schemas: list[Schema], definitions: Mapping[str, Schema]) -> Iterator[Schema]:
    """The schemas, resolved, with every branch of their unions."""
    pending, seen = list(schemas), set()
    while pending:
        if isinstance(schema := pending.pop(), dict) and id(schema) not in seen:
            seen.add(id(schema))
            yield (schema := resolve(schema, definitions))
            pending += [*schema.get("anyOf", ()), *schema.get("oneOf", ())]


def with_integers(value: Any, schemas: list[Any], definitions: Mapping[str, Schema]) -> Any:
    """JSON Schema calls `1.0` an integer, but servers that parse one do not."""
    if not isinstance(value, dict | list) and not (isinstance(value, float) and value.is_integer()):
        return value
    choices = list(choices_of(schemas, definitions))
    if isinstance(value, list):
        items = [item for choice in choices for item in (choice.get("items"), *choice.get("prefixItems", ()))]
        return [with_integers(item, items, definitions) for item in value]
    if isinstance(value, dict):
        return {
            key: with_integers(
                item, [c.get("properties", {}).get(key, c.get("additionalProperties")) for c in choices], definitions
            )
            for key, item in value.items()
        }
    types = {kind for choice in choices for kind in types_of(choice)}
    listed = any(type(option) is int and option == value for choice in choices for option in choice.get("enum", ()))
    return int(value) if listed or ("integer" in types and "number" not in types) else value
