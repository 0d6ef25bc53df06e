"""Writing a value as its parameter's style says. Delimiters stay bare, and the same characters in data are escaped."""

import re
from collections.abc import Callable, Iterator
from typing import Any, TypeAlias
from urllib.parse import quote

import msgspec

from generator import Slot, is_json

Escape: TypeAlias = Callable[[str], str]
Pair: TypeAlias = tuple[str, str]

# Even with `allowReserved`, a value may not end its own part of the URL, or be read as a space.
_RESERVED_IN_PATH = ":@!$&'()*+,;="
_RESERVED_IN_QUERY = ":/?@!$'()*,;="
_LONE_PERCENT = re.compile(r"%(?![0-9A-Fa-f]{2})")


def escape(text: str) -> str:
    return quote(text, safe="")


def verbatim(text: str) -> str:
    return text


def keep_escapes(text: str, safe: str) -> str:
    """Escape what a URL cannot hold, in text that may be escaped already."""
    return quote(_LONE_PERCENT.sub("%25", text), safe=safe + "%")


def text_of(value: Any, media_type: str | None = None) -> str:
    """A string as it is, and anything else as JSON spells it."""
    if media_type and is_json(media_type):
        return msgspec.json.encode(value).decode()
    return value if isinstance(value, str) else "" if value is None else msgspec.json.encode(value).decode()


def escape_for(slot: Slot) -> Escape:
    if slot.location == "header" or slot.style == "cookie":
        return verbatim
    slash = "/" if slot.multi_segment else ""
    if slot.allow_reserved:
        reserved = _RESERVED_IN_PATH + slash if slot.location == "path" else _RESERVED_IN_QUERY
        return lambda text: keep_escapes(text, reserved.replace(";", "") if slot.location == "cookie" else reserved)
    return (lambda text: quote(text, safe="/")) if slash else escape


def expanded(slot: Slot, value: Any) -> str | None:
    """A path or header value. None where RFC 6570 calls it undefined: an empty array or object."""
    escaped = escape_for(slot)
    if slot.style is None:
        return escaped(text_of(value, slot.media_type))
    if slot.style == "matrix":
        return "".join(f";{name}={text}" if text else f";{name}" for name, text in pairs(slot, value, escaped)) or None
    if isinstance(value, dict) and slot.explode:
        pieces = [f"{escaped(key)}={escaped(text_of(item))}" for key, item in value.items() if item is not None]
    else:
        pieces = _flattened(value, escaped)
    if not pieces:
        return None
    if slot.style == "label":
        return "." + ("." if slot.explode else ",").join(pieces)
    return _delimiter(slot, escaped).join(pieces)


def pairs(slot: Slot, value: Any, escaped: Escape | None = None) -> list[Pair]:
    """The names and values of a query parameter, a cookie or a form field."""
    escaped = escaped or escape_for(slot)
    named = verbatim if escaped is verbatim or slot.location == "cookie" else escape
    if slot.style is None:
        items = items_of(value) if slot.location == "body" else [value]
        return [(named(slot.name), escaped(text_of(item, slot.media_type))) for item in items]
    if slot.style == "deepObject":
        return [(named(name), escaped(text_of(item))) for name, item in _bracketed(slot.name, value)]
    if not slot.explode:
        pieces = _flattened(value, escaped)
        return [(named(slot.name), _delimiter(slot, escaped).join(pieces))] if pieces else []
    if isinstance(value, dict):
        keyed = verbatim if escaped is verbatim else escape
        members = [(key, member) for key, member in value.items() if member is not None]
        return [(keyed(key), escaped(text_of(item))) for key, member in members for item in items_of(member)]
    return [(named(slot.name), escaped(text_of(item))) for item in items_of(value)]


def joined(fields: list[Pair], separator: str = "&") -> str:
    return separator.join(f"{name}={text}" for name, text in fields)


def items_of(value: Any) -> list[Any]:
    return [item for item in value if item is not None] if isinstance(value, list) else [value]


def _flattened(value: Any, escaped: Escape) -> list[str]:
    if isinstance(value, dict):
        value = [piece for member in value.items() if member[1] is not None for piece in member]
    return [escaped(text_of(item)) for item in items_of(value)]


def _delimiter(slot: Slot, escaped: Escape) -> str:
    return slot.delimiter if slot.delimiter == "," else escaped(slot.delimiter)


def _bracketed(name: str, value: Any) -> Iterator[tuple[str, Any]]:
    """The specification stops at one level; servers that take `deepObject` go on with brackets and positions."""
    if isinstance(value, dict | list):
        for key, member in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _bracketed(f"{name}[{key}]", member)
    elif value is not None:
        yield name, value
