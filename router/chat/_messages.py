"""Chat messages as callers keep them: dicts or the openai SDK's objects, with text or a list of parts."""

from collections.abc import Mapping
from typing import Any

from router._errors import QueryError
from router.chat._reply import Message


def as_message(message: Any) -> Message:
    fields = message.model_dump(warnings=False) if hasattr(message, "model_dump") else message
    if not isinstance(fields, Mapping) or not isinstance(fields.get("role"), str):
        raise QueryError('The history must be a list of chat messages, such as [{"role": "user", "content": "..."}].')
    return dict(fields)


def text_of(message: Mapping[str, Any]) -> str:
    content = message.get("content")
    if isinstance(content, list):
        return " ".join(str(part.get("text") or "") for part in content if isinstance(part, Mapping)).strip()
    return content if isinstance(content, str) else ""
