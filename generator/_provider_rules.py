"""What providers reject in a list of tools. One such fault fails the whole request."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from generator._definitions import subschemas
from generator._document import Raw, descend, mapping, text
from generator._names import MAX_NAME, VALID_NAME
from generator._values import has_huge_number, nesting

MAX_PROVIDER_DESCRIPTION = 1024
_MAX_NESTING = 124  # a request may nest 128 levels, of which four lead to `parameters`

# jsonschema-rs compiles these, and DeepSeek does not: `\0`, surrogates, `[^]` and counts in the tens of thousands.
_REFUSED_IN_PATTERNS = re.compile(r"(?<!\\)(?:\\\\)*(?:\\0|\\u[dD][89a-fA-F]|\[\^\]|\{(?:\d*,)?\d{5,}[,}])")


def provider_faults(entries: list[Any]) -> Iterator[tuple[str, str]]:
    """Pairs of a tool (its name, or else its position) and a fault in it."""
    names = [text(mapping(mapping(entry).get("function", entry)).get("name")) for entry in entries]
    for name, count in Counter(filter(None, names)).items():
        if count > 1:
            yield name, f"{count} tools have this name; names must be unique."
    for position, (name, entry) in enumerate(zip(names, entries, strict=True), 1):
        for fault in dict.fromkeys(_tool_faults(mapping(entry))):
            yield name[:100] or f"item {position}", fault


def _tool_faults(entry: Raw) -> Iterator[str]:
    function = entry.get("function")
    if entry.get("type") != "function" or not isinstance(function, dict):
        yield 'it must have the shape {"type": "function", "function": {...}}.'
        return
    name, description = function.get("name"), function.get("description")
    if not (isinstance(name, str) and VALID_NAME.fullmatch(name)):
        yield f"its name must be 1 to {MAX_NAME} letters, digits, `_` or `-`."
    if not isinstance(description, str | None):
        yield "its description must be text."
    elif description and len(description) > MAX_PROVIDER_DESCRIPTION:
        yield f"its description has {len(description):,} characters; the limit is {MAX_PROVIDER_DESCRIPTION:,}."
    if function.get("parameters") is not None:
        yield from schema_faults(function["parameters"])


def schema_faults(parameters: Any) -> Iterator[str]:
    """Why a provider would refuse a function's `parameters`."""
    import jsonschema_rs

    if mapping(parameters).get("type") != "object":
        yield 'its parameters must be a schema of "type": "object".'
    if not isinstance(parameters, dict):
        return
    if nesting(parameters) > _MAX_NESTING:
        yield f"its parameters are nested over {_MAX_NESTING} levels deep."
        return
    if has_huge_number(parameters):
        yield "its parameters hold an integer beyond 64 bits."
    try:
        jsonschema_rs.meta.validate({key: value for key, value in parameters.items() if key != "$schema"})
    except jsonschema_rs.ValidationError as error:
        place = ".".join(map(str, ("parameters", *error.instance_path)))
        yield f"{place} is not valid JSON Schema: {error.message[:200]}."
        return
    faults = list(_link_and_pattern_faults(parameters))
    yield from faults or filter(None, [_compile_fault(parameters)])


def _link_and_pattern_faults(parameters: Raw) -> Iterator[str]:
    pending = [parameters]
    for schema in pending:
        pending += [inner for inner in (*subschemas(schema), *schema.get("definitions", {}).values()) if mapping(inner)]
        if (reference := schema.get("$ref")) is not None:
            if not reference.startswith("#"):
                yield f"the $ref {reference[:100]!r} leaves the tool; providers follow none."
            elif descend(parameters, reference[1:]) is None:
                yield f"the $ref {reference[:100]!r} points at nothing."
        for pattern in filter(None, (schema.get("pattern"), *schema.get("patternProperties", ()))):
            if _REFUSED_IN_PATTERNS.search(pattern) or _compile_fault({"pattern": pattern}):
                yield f"providers refuse the pattern {pattern[:100]}. Remove it, and check the value on your side."


def _compile_fault(schema: Raw) -> str:
    import jsonschema_rs

    try:
        jsonschema_rs.validator_for(schema, retriever=_retrieve_nothing)
    except (ValueError, jsonschema_rs.ReferencingError) as error:
        return f"its parameters are not valid JSON Schema: {str(error).splitlines()[0][:200]}."
    return ""


def _retrieve_nothing(uri: str) -> Any:
    raise LookupError("a tool's schema must be self-contained")
