"""YAML as OpenAPI means it: JSON's values, so `NO`, `on`, dates and `200:` keys stay text.

Values are built from libyaml's events, which is several times faster than PyYAML's own loader and lets us bound
nesting and alias expansion.
"""

import json
import math
import re
from dataclasses import dataclass
from typing import Any

import yaml

from generator._errors import DocumentError
from generator._values import MAX_NESTING

MAX_ALIASED_VALUES = 2_000_000
_CHARACTERS_A_VALUE = 100  # a long text counts as several values

_CONSTANTS = {
    spelling: value
    for word, value in {"true": True, "false": False, "null": None, "~": None, "": None}.items()
    for spelling in (word, word.title(), word.upper())
}
_NUMBER = re.compile(r"[-+]?(?:(0|[1-9][0-9]{0,999})|(?:[0-9]+\.[0-9]*|\.[0-9]+|[0-9]+(?=[eE]))(?:[eE][-+]?[0-9]+)?)")
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]"
)  # libyaml refuses or misreads
_SURROGATE_PAIR = re.compile(
    r"\\u(?i:d[89ab][0-9a-f]{2})(?<!\\\\.{5})\\u(?i:d[c-f][0-9a-f]{2})"
)  # how Java escapes an emoji
_SLIPS = {
    r"(?m)^```": "Remove the Markdown fence around it",
    r"(?m)^\s*/[/*]": "Remove the comment: neither JSON nor YAML has that kind",
    r"(?m)^ *\t": "Indent with spaces, not tabs",
    "(?m)(^ *|[:-])[\xa0\u3000]": "Replace the no-break or full-width spaces near it with plain ones",
    r"(?m)^ *\w+：": "Replace the full-width colon near it with `: `",
}
_NO_KEY: Any = object()


@dataclass(slots=True)
class _Outer:
    """What to return to when a collection ends."""

    container: Any
    key: Any
    anchor: str | None
    values_before: int


def parse_yaml(text: str, label: str) -> Any:
    text = _SURROGATE_PAIR.sub(lambda pair: json.loads(f'"{pair[0]}"'), _UNPRINTABLE.sub(" ", text))
    try:
        documents = _build(yaml.CBaseLoader(text))
    except yaml.MarkedYAMLError as error:
        raise DocumentError(f"{label} {_complaint(error, text)}") from None
    except (yaml.YAMLError, ValueError) as error:
        raise DocumentError(f"{label} cannot be read as YAML: {error}.") from None
    documents = [document for document in documents if document is not None]
    if len(documents) > 1:
        raise DocumentError(f"{label} holds {len(documents)} YAML documents. Keep one in each file.")
    return documents[0] if documents else None


def _complaint(error: yaml.MarkedYAMLError, text: str) -> str:
    if "nesting depth" in str(error.problem):
        return f"is nested over the limit of {MAX_NESTING} levels. Flatten it with $ref."
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    last_line = text.count("\n") + 1
    at_end = "end of stream" in str(error.problem) or line > last_line or (line == last_line > 1 and text[-1] != "\n")
    fix = "Correct it, or export it again if it is cut off" if at_end else "Correct it"
    nearby = "\n".join(text.split("\n", line)[max(line - 4, 0) : line])
    fix = next((advice for slip, advice in _SLIPS.items() if re.search(slip, nearby)), fix)
    return f"is not valid YAML: {error.problem} (line {min(line, last_line)}). {fix}."


def _build(parser: Any) -> list[Any]:
    documents: list[Any] = []
    container: Any = documents
    key = _NO_KEY
    stack: list[_Outer] = []
    anchors: dict[str, tuple[Any, int]] = {}
    values = aliased = 0
    for event in iter(parser.get_event, None):
        kind = type(event)
        if kind is yaml.ScalarEvent:
            is_key = key is _NO_KEY and type(container) is dict
            value = event.value if is_key or not event.implicit[0] else _plain_scalar(event.value)
            values += (extra := len(event.value) // _CHARACTERS_A_VALUE)
            if event.anchor:
                anchors[event.anchor] = value, 1 + extra
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            if len(stack) >= MAX_NESTING:
                raise ValueError(f"it is nested over the limit of {MAX_NESTING} levels")
            stack.append(_Outer(container, key, event.anchor, values))
            container, key = {} if kind is yaml.MappingStartEvent else [], _NO_KEY
            continue
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            value = _merge_keys(container) if kind is yaml.MappingEndEvent and "<<" in container else container
            outer = stack.pop()
            container, key = outer.container, outer.key
            if outer.anchor:
                anchors[outer.anchor] = value, values - outer.values_before + 1
        elif kind is yaml.AliasEvent:
            if event.anchor not in anchors:
                raise ValueError(f"the alias on line {event.start_mark.line + 1} is undefined, or inside its anchor")
            value, size = anchors[event.anchor]
            values, aliased = values + size, aliased + size
            if aliased > MAX_ALIASED_VALUES:
                raise ValueError(f"its aliases expand past the limit of {MAX_ALIASED_VALUES:,} values")
        else:
            continue
        values += 1
        if type(container) is list:
            container.append(value)
        elif key is _NO_KEY:
            key = str(value)
        else:
            container[key] = value
            key = _NO_KEY
    return documents


def _plain_scalar(text: str) -> Any:
    if text in _CONSTANTS:
        return _CONSTANTS[text]
    if text[0] in "0123456789+-." and (number := _NUMBER.fullmatch(text)):
        if number[1]:
            return int(text)
        if math.isfinite(value := float(text)):
            return value
    return text


def _merge_keys(mapping: dict[str, Any]) -> dict[str, Any]:
    bases = mapping.pop("<<")
    merged: dict[str, Any] = {}
    for base in reversed(bases if isinstance(bases, list) else [bases]):
        if isinstance(base, dict):
            merged |= base
    return merged | mapping
