"""Validators for untrusted schemas, whose patterns can neither hang a call nor block a tool."""

import re
from functools import lru_cache
from typing import Any

from jsonschema_rs import Draft202012Validator, FancyRegexOptions, RegexOptions, ValidationError

from generator import Schema, subschemas

_BOUNDED = FancyRegexOptions(backtrack_limit=100_000, size_limit=2**22)
_LINEAR = RegexOptions(size_limit=2**22)
_MAX_BACKTRACKED_TEXT = 1000
_JAVASCRIPT_LITERAL = re.compile(r"(?s)/(\^.*|.*\$)/([a-z]*)")


def compile_validator(schema: Schema) -> Draft202012Validator:
    """`schema` is self-contained, and is changed. `format` is advice: APIs take far more than their formats say."""
    pending = [schema]
    while pending:
        node = pending.pop()
        pending.extend(subschemas(node))
        _tame(node)
    return Draft202012Validator(schema, validate_formats=False, pattern_options=_BOUNDED)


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
