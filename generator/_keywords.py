"""The scalar keywords of a schema, repaired: real documents misspell types and quote numbers."""

import math
from typing import Any

import msgspec

from generator._document import Raw, flag, mapping, sequence, text
from generator._route import Schema

_SPELLINGS = {
    "string": "str text char varchar date datetime date-time time uuid byte binary file password",
    "integer": "int int32 int64 long short bigint biginteger uint uint32 uint64",
    "number": "float float32 float64 double decimal bigdecimal",
    "boolean": "bool",
    "array": "list tuple set",
    "object": "dict map json",
    "null": "",
}
_TYPES = {spelling: name for name, others in _SPELLINGS.items() for spelling in (name, *others.split())}
_PYTHON_TYPES: dict[str, tuple[type, ...]] = {
    "string": (str,),
    "integer": (int,),
    "number": (int, float),
    "boolean": (bool,),
    "array": (list,),
    "object": (dict,),
    "null": (type(None),),
}
_COUNTS = frozenset({"minLength", "maxLength", "minItems", "maxItems", "minProperties", "maxProperties"})
_BOUNDS = {"minimum": "exclusiveMinimum", "maximum": "exclusiveMaximum"}
_NUMERIC = _COUNTS | {"multipleOf", *_BOUNDS, *_BOUNDS.values()}
_MAX_EXAMPLE = 40
_UNFIT: Any = object()


def declared_types(raw: Raw) -> list[str]:
    """The JSON types that a schema names; none where one is unknown, so that no valid value is refused."""
    declared = raw.get("type")
    if isinstance(declared, str) and declared in _PYTHON_TYPES:
        return [declared]
    names = [_TYPES.get("null" if name is None else text(name).lower(), "") for name in sequence(declared)]
    if not names:
        return ["object"] if isinstance(raw.get("properties"), dict) else ["array"] if "items" in raw else []
    return list(dict.fromkeys(names)) if all(names) else []


def scalar_keywords(raw: Raw) -> Schema:
    types = declared_types(raw)
    schema: Schema = {"type": types[0] if len(types) == 1 else types} if types else {}
    if _is_file(raw):
        schema |= {"type": schema.get("type", "string"), "format": "binary"}
        if text(raw.get("contentMediaType")):
            schema["contentMediaType"] = text(raw["contentMediaType"])
    elif isinstance(raw.get("format"), str) and raw["format"]:
        schema["format"] = raw["format"]
    if isinstance(raw.get("enum"), list) and (values := _enum(raw["enum"], types)):
        schema["enum"] = values
    if "const" in raw:
        schema["enum"] = [raw["const"]]
    if not _NUMERIC.isdisjoint(raw):
        schema |= _limits(raw)
    if isinstance(raw.get("pattern"), str):
        schema["pattern"] = raw["pattern"]
    if raw.get("uniqueItems") is True:
        schema["uniqueItems"] = True
    return schema | annotations(raw, types)


def annotations(raw: Raw, types: list[str]) -> Schema:
    """The description, the default and one short example."""
    notes: Schema = {}
    description = text(raw.get("description"))
    if not description and not text(raw.get("title")).isascii():
        description = raw["title"]  # Apifox puts a field's Chinese name there; English titles only repeat the name
    if description:
        notes["description"] = description
    if raw.get("default") is not None and (default := _fit(raw["default"], types)) is not _UNFIT:
        notes["default"] = default
    if (example := _example(raw)) not in (None, "", [], {}, "string"):
        example = _fit(example, types)
        if example is not _UNFIT and len(str(example)) <= _MAX_EXAMPLE:
            notes["examples"] = [example]
    if raw.get("deprecated") is True:
        notes["deprecated"] = True
    return notes


def _is_file(raw: Raw) -> bool:
    if text(raw.get("type")).lower() == "file" or "binary" in (raw.get("format"), raw.get("contentEncoding")):
        return True
    media_type = text(raw.get("contentMediaType"))
    return bool(media_type) and "contentEncoding" not in raw and "json" not in media_type


def _example(raw: Raw) -> Any:
    examples = raw.get("examples")
    if isinstance(examples, dict):
        return next((mapping(example).get("value") for example in examples.values()), None)
    return examples[0] if isinstance(examples, list) and examples else raw.get("example", raw.get("x-example"))


def _enum(values: list[Any], types: list[str]) -> list[Any]:
    fitted = [None if value is None else _fit(value, types) for value in values]
    return list({repr(value): value for value in fitted if value is not _UNFIT}.values())


def _fit(value: Any, types: list[str]) -> Any:
    """The value in the schema's type: `"1"` under integer, or an unquoted `1` under string."""
    if not types or any(type(value) in _PYTHON_TYPES[name] for name in types):
        return value
    if isinstance(value, bool | int | float) and "string" in types:
        return msgspec.json.encode(value).decode()
    if isinstance(value, str):
        try:
            value = msgspec.json.decode(value)
        except (msgspec.DecodeError, RecursionError):
            return _UNFIT
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return value if any(type(value) in _PYTHON_TYPES[name] for name in types) else _UNFIT


def _limits(raw: Raw) -> Schema:
    limits: Schema = {}
    for keyword in sorted(_NUMERIC.intersection(raw)):
        value = _fit(raw[keyword], ["integer" if keyword in _COUNTS else "number"])
        if value is _UNFIT or (isinstance(value, float) and not math.isfinite(value)):
            continue
        if (keyword in _COUNTS and not 0 <= value < 2**63) or (keyword == "multipleOf" and value <= 0):
            continue
        exclusive = keyword in _BOUNDS and raw.get(_BOUNDS[keyword]) is True  # before 3.1 it is a flag on the bound
        limits[_BOUNDS[keyword] if exclusive else keyword] = value
    return limits


def is_nullable(raw: Raw) -> bool:
    return ("nullable" in raw and flag(raw["nullable"])) or ("x-nullable" in raw and flag(raw["x-nullable"]))
