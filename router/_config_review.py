"""Holding the config's values against its typed sections: mending what is plain, and listing every mistake.

Messages name keys and lines, never values, since any value may be a secret.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import msgspec
from msgspec import inspect

from generator import SERVICE_NAME, VALID_NAME, Layout, suggest
from router._config import Config

_SHOWN_KEY = re.compile(r"[\w.*-]{1,40}|(?:[\w-]+:)?[A-Za-z]+ /\S{0,200}")
_SECRET_MAPPINGS = ("headers", "source_headers")
_BOOLEANS = {"yes": True, "on": True, "true": True, "no": False, "off": False, "false": False}
_TEXT_RULES = {
    "auth": (r"[A-Za-z_]\w*", "the name of an environment variable, not the secret itself"),
    "base_url": (r"(?is)(https?://|\$\{).+", "a URL that starts with http:// or https://"),
    "methods": (r"[A-Za-z-]+", "one HTTP method; write several as [GET, POST]"),
    "name": (VALID_NAME.pattern, "1 to 64 letters, digits, `_` or `-`"),
    "paths": (r"[/*].*", "a path that starts with `/` or `*`"),
}


@dataclass(frozen=True)
class _Place:
    """Where a value stands: the keys and list positions that lead to it, and the field that it belongs to."""

    steps: tuple[str | int, ...] = ()
    field: str = ""

    def into(self, step: str | int, field: str | None = None) -> "_Place":
        return _Place((*self.steps, step), field or self.field)

    def __str__(self) -> str:
        keys = [step for step in self.steps if isinstance(step, str)]
        if self.field in _SECRET_MAPPINGS and keys[-1] != self.field:
            return f"an entry of {'.'.join(keys[:-1])}"  # a header typed without a space is all key
        return ".".join(key if _SHOWN_KEY.fullmatch(key) else "…" for key in keys) or "the config"


class ConfigReview:
    """`values` converts to a `Config` when `mistakes`, which pairs lines with messages, is empty."""

    def __init__(self, values: Any, layout: Layout) -> None:
        self._layout = layout
        self.mistakes = [
            (line, f"{_Place(steps, str(steps[-2]) if steps[1:] else '')} is given twice. Keep one, or merge them.")
            for steps, line in layout.repeats
        ]
        self.values = self._mended(values, inspect.type_info(Config), _Place())

    def _mended(self, value: Any, kind: inspect.Type, place: _Place) -> Any:
        match kind:
            case inspect.UnionType(types=(only, inspect.NoneType())):
                return self._mended(value, only, place)
            case inspect.StructType() | inspect.DictType() if not isinstance(value, dict | None):
                return self._report(place, f"{place} must be a mapping of `key: value` lines, not {_nature(value)}.")
            case inspect.StructType():
                return self._section(value or {}, kind, place)
            case inspect.DictType(value_type=inner):
                return self._mapping(value or {}, inner, place)
            case inspect.VarTupleType(item_type=inner) if isinstance(value, list):
                items = [(position, item) for position, item in enumerate(value) if item not in (None, {})]
                return [self._mended(item, inner, place.into(position)) for position, item in items]
            case inspect.VarTupleType(item_type=inner):
                return [] if value in (None, {}) else [self._mended(value, inner, place)]
            case inspect.AnyType():
                return value
        return self._scalar(value, kind, place)

    def _section(self, given: dict[str, Any], kind: inspect.StructType, place: _Place) -> dict[str, Any]:
        fields = {field.name: field for field in kind.fields}
        section = {}
        for key, value in given.items():
            inner = place.into(key, key)
            if key == "only" and value is None:
                self._report(inner, f"{inner} is empty. List the tools to keep, or remove it to keep all.")
            elif key in fields and value is not None:
                section[key] = self._mended(value, fields[key].type, inner)
            elif key not in fields and not key.startswith("x-"):  # `x-` keys hold anchors, as in Compose files
                self._report(inner, f"{inner} is not a known key.{_hint(key, list(fields))}")
        for field in kind.fields:
            if field.required and field.name not in section:
                self._report(place, f"{place} needs `{field.name}`.")
        return section

    def _mapping(self, given: dict[str, Any], inner: inspect.Type, place: _Place) -> dict[str, Any]:
        for key in given:
            if place.field == "services" and not SERVICE_NAME.fullmatch(key):
                rule = "a letter, then up to 29 letters, digits, `_` or `-`"
                self._report(place.into(key), f"The name of {place.into(key)} must be {rule}.")
        return {key: self._mended(value, inner, place.into(key)) for key, value in given.items()}

    def _scalar(self, value: Any, kind: inspect.Type, place: _Place) -> Any:
        if isinstance(value, dict | list | None):
            fix = (
                " Put it in quotes if it starts with `{` or `[`." if isinstance(kind, inspect.StrType) and value else ""
            )
            return self._report(place, f"{place} must be {_expected(kind)}, not {_nature(value)}.{fix}")
        typed = value if isinstance(value, str) else self._layout.texts.get(place.steps, str(value))
        match kind:
            case inspect.StrType():
                return self._text(typed, place)
            case inspect.LiteralType(values=choices):
                if typed.lower() in choices:
                    return typed.lower()
                return self._report(place, f"{place} must be {_expected(kind)}.{suggest(typed, map(str, choices))}")
            case inspect.BoolType() if typed.lower() in _BOOLEANS:
                return _BOOLEANS[typed.lower()]
            case inspect.IntType() | inspect.FloatType() if (number := _number(value, kind)) is not None:
                return number
            case inspect.UnionType() if not isinstance(value, float):
                return value
        return self._report(place, f"{place} must be {_expected(kind)}.")

    def _text(self, text: str, place: _Place) -> str:
        if place.field == "auth":
            text = re.sub(r"^\$\{(\w+)\}$", r"\1", text)
        pattern, rule = _TEXT_RULES.get(place.field, ("(?s).*", ""))
        if not re.fullmatch(pattern, text):
            self._report(place, f"{place} must be {rule}.")
        return text

    def _report(self, place: _Place, message: str) -> None:
        self.mistakes.append((self._layout.line(place.steps), message))


def _number(value: Any, kind: inspect.IntType | inspect.FloatType) -> float | None:
    try:
        number: float = msgspec.convert(value, int if isinstance(kind, inspect.IntType) else float, strict=False)
    except msgspec.ValidationError:
        return None
    above = (kind.gt is None or number > kind.gt) and (kind.ge is None or number >= kind.ge)
    return number if above and number <= (2**31 if kind.le is None else kind.le) else None


def _expected(kind: inspect.Type) -> str:
    match kind:
        case inspect.LiteralType(values=choices):
            return f"one of {', '.join(map(str, choices))}"
        case inspect.IntType() | inspect.FloatType():
            limits = {"above": kind.gt, "at least": kind.ge, "at most": kind.le}
            bounds = " and ".join(f"{words} {limit}" for words, limit in limits.items() if limit is not None)
            return f"a {'whole ' if isinstance(kind, inspect.IntType) else ''}number, {bounds}".rstrip(", ")
        case inspect.BoolType():
            return "true or false"
        case inspect.UnionType():
            return "text, a whole number, true or false"
    return "text"


def _nature(value: Any) -> str:
    return {dict: "a mapping", list: "a list", type(None): "empty"}.get(type(value), "a single value")


def _hint(key: str, known: list[str]) -> str:
    homes = [home for home, field in _every_field(inspect.type_info(Config), "") if field == key]
    if homes and not suggest(key, known):
        return f" It belongs {f'under `{homes[0]}`' if homes[0] else 'at the top'}; check the indentation."
    return suggest(key, known) or f" The keys here are {', '.join(known)}."


def _every_field(kind: inspect.Type, home: str) -> Iterator[tuple[str, str]]:
    """Pairs of a section and one of its keys."""
    match kind:
        case inspect.StructType(fields=fields):
            yield from ((home, field.name) for field in fields)
            for field in fields:
                yield from _every_field(field.type, f"{home}.{field.name}".lstrip("."))
        case inspect.DictType(value_type=inner):
            yield from _every_field(inner, f"{home}.NAME")
        case inspect.VarTupleType(item_type=inner) | inspect.UnionType(types=(inner, *_)):
            yield from _every_field(inner, home)
