"""Validators for untrusted schemas, whose patterns and unions can neither hang a call nor block a tool."""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Any

import msgspec
from jsonschema_rs import Draft202012Validator, FancyRegexOptions, RegexOptions, ValidationError

from generator import Schema, subschemas

_BOUNDED = FancyRegexOptions(backtrack_limit=100_000, size_limit=2**22)
_LINEAR = RegexOptions(size_limit=2**22)
_MAX_BACKTRACKED_TEXT = 1000
_MAX_REVISITS = 2000
_JAVASCRIPT_LITERAL = re.compile(r"(?s)/(\^.*|.*\$)/([a-z]*)")


class Validator:
    """`schema` is self-contained. `format` is advice: APIs take far more than their formats say."""

    def __init__(self, schema: Schema) -> None:
        self._schema: Schema = msgspec.json.decode(msgspec.json.encode(schema))
        pending = [self._schema]
        while pending:
            node = pending.pop()
            pending.extend(subschemas(node))
            _tame(node)
        self._exact = _compiled(self._schema)

    def errors(self, value: Any) -> Iterator[ValidationError]:
        """The library explains every way through nested unions. Where those multiply, only members are named."""
        if self._exact.is_valid(value):
            return iter(())
        return (self._coarse if _multiplies(self._schema, value) else self._exact).iter_errors(value)

    @cached_property
    def _coarse(self) -> Draft202012Validator:
        rest = dict(self._schema)
        plain = {keyword: rest.pop(keyword) for keyword in ("$defs", "required") if keyword in rest}
        members = {name: {"if": member, "else": False} for name, member in rest.get("properties", {}).items()}
        rest["properties"] = dict.fromkeys(members, True)
        return _compiled(plain | {"properties": members, "if": rest, "else": False})


def _compiled(schema: Schema) -> Draft202012Validator:
    return Draft202012Validator(schema, validate_formats=False, pattern_options=_BOUNDED)


def _multiplies(root: Schema, instance: Any) -> bool:
    """Whether the same parts of the schema meet the same parts of the value again and again."""
    definitions = root.get("$defs", {})
    pending: list[tuple[Any, Any, Any]] = [(root, instance, None)]
    seen, revisits = set(), 0
    while pending and revisits <= _MAX_REVISITS:
        schema, value, place = pending.pop()
        if not isinstance(schema, dict):
            continue
        revisits += (id(schema), place) in seen
        seen.add((id(schema), place))
        alongside = [
            definitions.get(schema.get("$ref", "").removeprefix("#/$defs/")),
            *map(schema.get, ("then", "else")),
        ]
        alongside += [one for keyword in ("allOf", "anyOf", "oneOf") for one in schema.get(keyword, ())]
        pending += [(one, value, place) for one in (*alongside, *schema.get("dependentSchemas", {}).values()) if one]
        if isinstance(value, dict):
            for key, item in value.items():
                own = schema.get("properties", {}).get(key, schema.get("additionalProperties"))
                pending += [
                    (one, item, (id(value), key)) for one in (own, *schema.get("patternProperties", {}).values())
                ]
        elif isinstance(value, list):
            leading = schema.get("prefixItems", ())
            for at, item in enumerate(value):
                pending.append((leading[at] if at < len(leading) else schema.get("items"), item, (id(value), at)))
    return revisits > _MAX_REVISITS


def _tame(node: Schema) -> None:
    if isinstance(negated := node.get("not"), dict) and not _compiles(negated.get("pattern", ""), _LINEAR):
        del node["not"]  # without its pattern it would refuse everything
    if not all(_compiles(pattern, _LINEAR) for pattern in node.get("patternProperties", ())):
        del node["patternProperties"]
        node.pop("additionalProperties", None)
    if (pattern := node.pop("pattern", None)) is None:
        return
    if literal := _JAVASCRIPT_LITERAL.fullmatch(pattern):  # as written, it could match nothing
        if literal[2].strip("gu"):
            return
        pattern = literal[1]
    if _compiles(pattern, _LINEAR):
        node["pattern"] = pattern
    elif _compiles(pattern, _BOUNDED):  # it looks around or refers back, and each step may scan the whole text
        node["allOf"] = [{"if": {"maxLength": _MAX_BACKTRACKED_TEXT}, "then": {"pattern": pattern}}]


@lru_cache(maxsize=2**12)
def _compiles(pattern: str, engine: Any) -> bool:
    try:
        Draft202012Validator({"pattern": pattern}, pattern_options=engine)
    except (ValidationError, ValueError):
        return False
    return True
