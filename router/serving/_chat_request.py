"""What the proxy reads in a chat request. Whatever it does not change stays the bytes that the caller sent."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import msgspec
from msgspec import Raw

from router.chat import text_of
from router.serving._answers import RefusalError, read_json

_SURROGATE = re.compile(rb"\\u[dD][89a-fA-F]")
_ESCAPE = re.compile(rb"(?i)(\\\\|\\ud[89ab]..\\ud[c-f]..)|\\ud[89a-f]..")


class Body:
    """The request's top level, split without parsing the values."""

    def __init__(self, data: bytes) -> None:
        self.fields = read_json(_ESCAPE.sub(_whole, data) if _SURROGATE.search(data) else data, dict[str, Raw])
        try:
            self.tools = msgspec.json.decode(self.fields.get("tools", b"[]"), type=list[Raw] | None) or []
        except msgspec.ValidationError:
            raise RefusalError(400, "`tools` must be an array of tools.") from None

    def value(self, name: str) -> Any:
        return msgspec.json.decode(self.fields.get(name, b"null"))

    def with_tools(self, positions: Iterable[int]) -> bytes:
        return msgspec.json.encode({**self.fields, "tools": [self.tools[position] for position in positions]})


@dataclass(frozen=True)
class Turn:
    """A conversation, seen from its last user message. Only `called_since` and `chosen` change between rounds."""

    key: bytes
    model: str
    query: str
    history: list[dict[str, Any]]
    called_before: list[str]
    """Newest first, like `called_since`."""
    called_since: list[str]
    chosen: list[str]
    """The tools that `tool_choice` names."""


def read_turn(body: Body) -> Turn:
    messages = [one for one in _objects(body.value("messages")) if isinstance(one.get("role"), str)]
    worded = [at for at, message in enumerate(messages) if text_of(message).strip()]
    # An agent that works alone may have its task in the system message.
    asked = [at for at in worded if messages[at]["role"] == "user"] or worded[:1]
    last = asked[-1] if asked else 0
    return Turn(
        hashlib.sha256(msgspec.json.encode(messages[: last + 1], order="sorted")).digest(),
        str(body.value("model") or ""),
        text_of(messages[last]) if asked else "",
        messages[:last],
        _called(messages[:last]),
        _called(messages[last:]),
        _chosen(body.value("tool_choice")),
    )


def function_name(entry: Any) -> str | None:
    """The name in a function tool, in a call of one, or in a choice of one."""
    if not isinstance(entry, dict) or entry.get("type") not in (None, "function"):
        return None
    function = entry.get("function", entry)
    name = function.get("name") if isinstance(function, dict) else None
    return name if isinstance(name, str) and name else None


def _whole(escape: re.Match[bytes]) -> bytes:
    """Half an emoji, which JavaScript leaves when it cuts a string, is no reason to refuse a chat."""
    return escape[1] or rb"\ufffd"


def _called(messages: list[dict[str, Any]]) -> list[str]:
    return _names(call for message in reversed(messages) for call in _objects(message.get("tool_calls")))


def _chosen(choice: Any) -> list[str]:
    allowed = choice.get("allowed_tools", choice) if isinstance(choice, dict) else None
    return _names([choice, *_objects(allowed.get("tools"))]) if isinstance(allowed, dict) else []


def _names(entries: Iterable[Any]) -> list[str]:
    return list(dict.fromkeys(filter(None, map(function_name, entries))))


def _objects(value: Any) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []
