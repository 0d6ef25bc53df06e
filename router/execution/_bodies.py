"""Request bodies: JSON, forms, multipart, text and files."""

import mimetypes
import os
import re
from collections.abc import Callable, Mapping
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

import msgspec

from generator import FORM, Body, Slot, essence, is_json
from router._errors import ArgumentError
from router.execution._styles import Pair, items_of, joined, pairs, text_of, verbatim
from router.execution._uploads import Upload

_BYTES = "application/octet-stream"
_UNSAFE_IN_QUOTES = re.compile(r'[\x00-\x1f"\\]')


class _Part(NamedTuple):
    name: str
    value: str | Upload
    media_type: str | None = None


class Payload:
    """A body whose files are found but not yet read, and that lacks its credentials."""

    def __init__(self, body: Body, slots: Mapping[str, Slot], value: Any, locate: Callable[[Any], Upload]) -> None:
        self._body, self._slots, self._value = body, slots, value
        self._kind = essence(body.media_type)
        self._parts: list[_Part] | None = None
        self.uploads: list[Upload] = []
        if body.file:
            self.uploads = [locate(value)]
        elif self._kind.startswith("multipart/"):
            fields = value if isinstance(value, dict) else {body.argument or "body": value}
            self._parts = [part for name, item in fields.items() for part in _parts(_slot(slots, name), item, locate)]
            self.uploads = [part.value for part in self._parts if isinstance(part.value, Upload)]

    def encode(self, secrets: Mapping[str, str], *, outline: bool = False) -> tuple[str, bytes]:
        """The content type and the content. An outline names each file instead of holding it."""
        media_type, value = self._body.media_type, self._value
        if self._body.file:
            return media_type, _content(self.uploads[0], outline)
        if self._parts is not None:
            parts = [*self._parts, *(_Part(name, secret) for name, secret in secrets.items())]
            boundary = os.urandom(16).hex()
            content = b"".join(f"--{boundary}\r\n".encode() + _encoded(part, outline) for part in parts)
            return f"{self._kind}; boundary={boundary}", content + f"--{boundary}--\r\n".encode()
        if secrets and isinstance(value, dict):
            value = value | dict(secrets)
        if is_json(self._kind):
            return media_type, msgspec.json.encode(value)
        if self._kind == FORM and isinstance(value, dict):
            return media_type, joined(form_pairs(value, self._slots)).encode()
        return _text(media_type, text_of(value))


def form_pairs(fields: Mapping[str, Any], slots: Mapping[str, Slot]) -> list[Pair]:
    return [pair for name, value in fields.items() if value is not None for pair in pairs(_slot(slots, name), value)]


def _slot(slots: Mapping[str, Slot], name: str) -> Slot:
    return slots.get(name) or Slot(name, name, "body")


def _text(media_type: str, text: str) -> tuple[str, bytes]:
    declared = re.search(r'(?i)charset="?([\w-]+)', media_type)
    if not declared:  # without one, many servers read text as Latin-1
        return media_type + ("; charset=utf-8" if media_type.startswith("text/") else ""), text.encode()
    try:
        return media_type, text.encode(declared[1])
    except (LookupError, UnicodeError):
        raise ArgumentError(f"The body cannot be written in {declared[1]}, which the API takes.") from None


def _parts(slot: Slot, value: Any, locate: Callable[[Any], Upload]) -> list[_Part]:
    if value is None:
        return []
    if slot.file:
        return [_Part(slot.name, upload, _file_type(slot, upload)) for upload in map(locate, items_of(value))]
    if slot.style and not (slot.style == "form" and slot.explode and _has_objects(value)):
        return [_Part(name, text) for name, text in pairs(slot, value, verbatim)]
    declared = next((kind for kind in _offered(slot) if "*" not in kind), None)
    kinds = [
        (item, declared or ("application/json" if isinstance(item, dict | list) else None)) for item in items_of(value)
    ]
    return [_Part(slot.name, text_of(item, kind), kind) for item, kind in kinds]


def _has_objects(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(item, dict) for item in value)


def _offered(slot: Slot) -> list[str]:
    return [kind.strip() for kind in (slot.media_type or "").split(",") if kind.strip() and kind.isprintable()]


def _file_type(slot: Slot, upload: Upload) -> str:
    """The declared type. The file's name decides among several, and in Swagger 2.0, which has no default."""
    offered = _offered(slot) or (["*/*"] if slot.style else [_BYTES])
    guessed = mimetypes.guess_type(upload.filename)[0]
    if guessed and any(fnmatchcase(guessed, essence(kind)) for kind in offered):
        return guessed
    return next((kind for kind in offered if "*" not in kind), _BYTES)


def _encoded(part: _Part, outline: bool) -> bytes:
    head = f"Content-Disposition: form-data; name={_quoted(part.name)}"
    if isinstance(part.value, Upload):
        head += f"; filename={_quoted(part.value.filename)}"
    if part.media_type:
        head += f"\r\nContent-Type: {part.media_type}"
    content = _content(part.value, outline) if isinstance(part.value, Upload) else part.value.encode()
    return f"{head}\r\n\r\n".encode() + content + b"\r\n"


def _content(upload: Upload, outline: bool) -> bytes:
    return f"<the content of {upload.filename}>".encode() if outline else upload.content


def _quoted(name: str) -> str:
    """As browsers write it: UTF-8, with whatever could end the value percent-encoded."""
    return '"' + _UNSAFE_IN_QUOTES.sub(lambda match: f"%{ord(match[0]):02X}", name) + '"'
