"""A labelled request. Golden cases and indexed examples share the format."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from generator import DocumentError, parse_data

FIELDS = ("query", "expected_tools", "history", "searches", "expected_args", "kind", "id")
SAMPLE = '{"query": "list my orders", "expected_tools": ["GET /orders"]}'

_SPELLINGS = {name.replace("_", ""): name for name in FIELDS} | {
    "expectedtool": "expected_tools",
    "expectedarguments": "expected_args",
}
# A comma before a brace belongs to a path, as in /tiles/{x},{y}.
_BETWEEN_TOOLS = re.compile(r"(?i)[,;|](?!\{)|[，；、\r\n]|(?<=[^\s:])\s+(?=(?:GET|POST|PUT|PATCH|DELETE) +/)")
_BETWEEN_PHRASES = re.compile(r"[,;|，；、\r\n]")


@dataclass(frozen=True, slots=True)
class Case:
    query: str
    expected_tools: tuple[str, ...]
    """Names or `METHOD /path`. The request needs all of them."""
    history: tuple[dict[str, Any], ...] = ()
    searches: tuple[str, ...] = ()
    expected_args: dict[str, Any] | None = None
    kind: str | None = None
    id: str | None = None
    origin: str = field(default="", compare=False, repr=False)
    """Where it was read, for messages."""


def field_named(heading: str) -> str | None:
    """The field that a key or a column's heading stands for, whatever its case and spacing."""
    return _SPELLINGS.get(re.sub(r"[\W_]", "", heading).casefold())


def as_case(record: Any, origin: str) -> Case:
    """A case from a mapping, whose values may be the text of spreadsheet cells."""
    if not isinstance(record, Mapping):
        raise DocumentError(f"{origin} is not a case. Write each like {SAMPLE}.")
    given: dict[str, Any] = {}
    for key, value in record.items():
        name = field_named(str(key))
        if name and not _is_blank(value) and given.setdefault(name, value) != value:
            raise DocumentError(f"{origin} gives `{name}` twice, with different values. Keep one.")
    query = _text(given.get("query"), "query", origin)
    tools = _texts(given.get("expected_tools"), _BETWEEN_TOOLS, "expected_tools", origin)
    if not query or not tools:
        raise DocumentError(
            f"{origin} has no `{'expected_tools' if query else 'query'}`. Fill it in, or remove the case."
        )
    kind = _text(given.get("kind"), "kind", origin)
    return Case(
        query,
        tools,
        _history(given.get("history"), origin),
        _texts(given.get("searches"), _BETWEEN_PHRASES, "searches", origin),
        _arguments(given.get("expected_args"), origin),
        kind and kind.lower(),
        _text(given.get("id"), "id", origin),
        origin,
    )


def _is_blank(value: Any) -> bool:
    return value is None or value == [] or (isinstance(value, str) and not value.strip())


def _cell_data(text: str, name: str, origin: str) -> Any:
    try:
        return parse_data(text.replace("\xa0", " "), name)  # pasting from a page leaves no-break spaces
    except DocumentError:
        raise DocumentError(f"{origin}: `{name}` is not valid JSON. Check its brackets and quotes.") from None


def _text(value: Any, name: str, origin: str) -> str | None:
    if value is not None and not isinstance(value, str | int | float):
        raise DocumentError(f"{origin}: `{name}` must be text. Put it in quotes.")
    return None if value is None else str(value).strip()


def _texts(value: Any, separator: re.Pattern[str], name: str, origin: str) -> tuple[str, ...]:
    if isinstance(value, str):
        is_list = value.lstrip().startswith("[")
        value = _cell_data(value, name, origin) if is_list else separator.split(value)
    items = value if isinstance(value, list | tuple) else [value]
    return tuple(dict.fromkeys(filter(None, (_text(item, name, origin) for item in items))))


def _history(value: Any, origin: str) -> tuple[dict[str, Any], ...]:
    if isinstance(value, str):  # a cell holds the messages as JSON, or just what the user said before
        value = _cell_data(value, "history", origin) if value.lstrip().startswith(("[", "{")) else value.strip()
    items = value if isinstance(value, list | tuple) else [] if value is None else [value]
    messages = tuple({"role": "user", "content": item} if isinstance(item, str) else item for item in items)
    if not all(isinstance(message, dict) and isinstance(message.get("role"), str) for message in messages):
        raise DocumentError(
            f'{origin}: `history` must be chat messages, such as [{{"role": "user", "content": "hi"}}].'
        )
    return messages


def _arguments(value: Any, origin: str) -> dict[str, Any] | None:
    if isinstance(value, str):
        value = _cell_data(value, "expected_args", origin)
    if value is not None and not isinstance(value, dict):
        raise DocumentError(f'{origin}: `expected_args` must be an object, such as {{"orderId": 88}}.')
    return value
