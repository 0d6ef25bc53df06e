"""Reading an answer's JSON. A large one is only skimmed: its items stay `Raw` text until somebody opens them."""

import json
import re
from typing import Any

import msgspec
from msgspec import Raw

from generator import is_json, nesting

RECORD_WIDTH = 100
"""An object with more keys than this is a map of items."""
ENVELOPE_DEPTH = 8
_SMALL = 2**16
_MAX_NESTING = 200
_ARRAY = re.compile(rb"\s*\[\s*[^-\d\s]")  # numbers are quicker to parse than to set aside
_OBJECT = re.compile(rb"\s*\{")


def parsed(text: str, kind: str) -> Any:
    """The value or, failing that, the text. JSON is often labelled as text, and sometimes not quite JSON."""
    if not (is_json(kind) or text[:100].lstrip().startswith(("{", "["))):
        return text
    if re.search("ndjson|jsonl", kind) and "\n" in text.strip():
        items = opened(Raw(f"[{','.join(filter(str.strip, text.split(chr(10))))}]".encode()))
        if isinstance(items, list):
            return items
    return _whole(text) if len(text) < _SMALL else opened(Raw(text.encode()))


def opened(value: Any, depth: int = ENVELOPE_DEPTH) -> Any:
    """A value that is not `Raw` itself, though the items of a large list or map in it are."""
    if not isinstance(value, Raw):
        return value
    text = memoryview(value)
    try:
        if len(text) >= _SMALL and _ARRAY.match(text):
            return msgspec.json.decode(text, type=list[Raw])
        if len(text) >= _SMALL and _OBJECT.match(text):
            members = msgspec.json.decode(text, type=dict[str, Raw])
            if len(members) > RECORD_WIDTH or not depth:
                return members
            return {key: opened(member, depth - 1) for key, member in members.items()}
    except (msgspec.DecodeError, RecursionError):
        pass
    return _whole(str(text, "utf-8"))


def is_collection(value: Any) -> bool:
    return memoryview(value)[0] in b"[{" if isinstance(value, Raw) else isinstance(value, dict | list)


def _whole(text: str) -> Any:
    try:
        try:
            value = msgspec.json.decode(text)
        except msgspec.DecodeError:
            lenient = json.loads(text, strict=False, parse_constant=lambda _: None)
            value = json.loads(json.dumps(lenient, ensure_ascii=False).encode(errors="replace"))  # no lone surrogates
    except (ValueError, RecursionError):
        return text
    return value if text.count("[") + text.count("{") < _MAX_NESTING or nesting(value) < _MAX_NESTING else text
