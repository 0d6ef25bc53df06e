"""Short phrases, read from whatever shape a model wrote them in."""

import json
import re
from collections.abc import Iterator
from typing import Any

from generator import plain

MAX_PHRASES = 8
_MAX_LENGTH = 200
_MAX_TEXT = 20_000
_KEYS = ("searches", "queries", "phrases", "requests", "query")
_LIST_ITEM = re.compile(r"(?m)^[ \t]*(?:[-*•]|\d+[.)、])[ \t]*(\S.*)$")


def json_in(text: str) -> Any:
    """The first JSON object or array, despite prose, fences or thinking around it; None if there is none."""
    text = _without_thinking(text)
    if not (start := re.search(r'\{\s*["}]|\[\s*["{\]]', text)):
        return None
    for candidate in (text[start.start() :], re.sub(r",\s*([\]}])", r"\1", text[start.start() :])):
        try:
            return json.JSONDecoder(strict=False).raw_decode(candidate)[0]
        except (ValueError, RecursionError):
            continue
    return None


def phrases_of(value: Any, limit: int = MAX_PHRASES) -> list[str]:
    """The distinct strings in parsed JSON, each as one plain line."""
    lines = (plain(text.encode(errors="ignore").decode(), _MAX_LENGTH) for text in _strings(value, depth=4))
    return list(dict.fromkeys(filter(None, lines)))[:limit]


def phrases_in(text: str, limit: int = MAX_PHRASES) -> list[str] | None:
    """The phrases in a reply that holds JSON or a bulleted list; None if it holds neither."""
    if (value := json_in(text)) is not None:
        return phrases_of(value, limit)
    text = _without_thinking(text)
    if "[" in text:  # JSON that was cut off: its finished strings are still good
        return phrases_of(re.findall(r'"([^"\n]*)"', text.partition("[")[2]), limit) or None
    return phrases_of([item.strip("\"'“”") for item in _LIST_ITEM.findall(text)], limit) or None


def _without_thinking(text: str) -> str:
    return text.rpartition("</think>")[2][:_MAX_TEXT]


def _strings(value: Any, depth: int) -> Iterator[str]:
    if isinstance(value, str):
        inner = json_in(value) if value.lstrip().startswith("[") else None  # an array written as a string
        yield from _strings(inner, depth - 1) if inner is not None and depth else [value]
    elif depth and isinstance(value, list | tuple | dict):
        if isinstance(value, dict):
            value = [value[key] for key in _KEYS if key in value] or list(value.values())
        for item in value:
            yield from _strings(item, depth - 1)
