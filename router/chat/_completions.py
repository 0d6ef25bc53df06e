"""Reading a chat completion, whole or streamed, into a reply."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

import msgspec
from msgspec import Struct

from router.chat._reply import Reply, ToolCall, TransientError, Usage


class _Function(Struct):
    name: str | None = None
    arguments: Any = None


class _Call(Struct):
    index: int | None = None
    id: str | None = None
    function: _Function | None = None


class _Part(Struct):
    content: str | None = None
    refusal: str | None = None
    reasoning_content: str | None = None
    tool_calls: list[_Call] | None = None


class _Choice(Struct):
    message: _Part | None = None
    delta: _Part | None = None
    finish_reason: str | None = None


class _Details(Struct):
    cached_tokens: int | None = None
    reasoning_tokens: int | None = None


class _Usage(Struct):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    prompt_cache_hit_tokens: int | None = None
    prompt_tokens_details: _Details | None = None
    completion_tokens_details: _Details | None = None

    def counted(self) -> Usage:
        hits = self.prompt_cache_hit_tokens or (self.prompt_tokens_details or _Details()).cached_tokens
        reasoning = (self.completion_tokens_details or _Details()).reasoning_tokens
        return Usage(self.prompt_tokens or 0, hits or 0, self.completion_tokens or 0, reasoning or 0, requests=1)


class _Chunk(Struct):
    """A whole completion reads as a stream of one chunk."""

    choices: list[_Choice] | None = None
    usage: _Usage | None = None
    error: Any = None


@dataclass
class _CallDraft:
    id: str = ""
    name: str = ""
    arguments: list[str] = field(default_factory=list)


def read_reply(lines: Iterable[bytes], on_text: Callable[[str], None] | None = None) -> Reply:
    """The reply in a response's body, which is JSON or server-sent events."""
    try:
        return _joined((msgspec.json.decode(payload, type=_Chunk) for payload in _payloads(iter(lines))), on_text)
    except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError):
        raise TransientError("The model's service answered with something other than a chat completion.") from None


def as_reply(source: Any) -> Reply:
    """A reply from a completion or an assistant message, as the openai SDK's object or as a dict."""
    if isinstance(source, Reply):
        return source
    data = source.model_dump(warnings=False) if hasattr(source, "model_dump") else source
    if isinstance(data, dict) and not data.keys() & {"choices", "error"}:
        data = {"choices": [{"message": data}]}
    try:
        return _joined([msgspec.convert(data, _Chunk)], None)
    except msgspec.ValidationError as error:
        raise TransientError(f"This is neither a chat completion nor an assistant message: {error}.") from None


def error_text(error: Any) -> str:
    """The message in a provider's error body."""
    while isinstance(error, dict) and (inner := error.get("error") or error.get("message")):
        error = inner
    return str(error or "no reason given")


def _payloads(lines: Iterator[bytes]) -> Iterator[bytes]:
    first = next((line for line in lines if line.strip()), b"")
    if not first.startswith((b"data:", b":", b"event:", b"id:", b"retry:")):
        yield b"\n".join([first, *lines])
        return
    for line in chain([first], lines):
        if line.startswith(b"data:") and (payload := line[5:].strip()):
            if payload == b"[DONE]":
                return
            yield payload


def _joined(chunks: Iterable[_Chunk], on_text: Callable[[str], None] | None) -> Reply:
    content: list[str] = []
    reasoning: list[str] = []
    drafts: dict[int, _CallDraft] = {}
    finish_reason, usage = None, Usage(requests=1)
    for chunk in chunks:
        if chunk.error:
            raise TransientError(f"The model's service reported an error: {error_text(chunk.error)}")
        if chunk.usage:  # DeepSeek puts it in the last choice's chunk, OpenAI in a further one
            usage = chunk.usage.counted()
        for choice in (chunk.choices or [])[:1]:
            part = choice.delta or choice.message or _Part()
            whole = part is choice.message
            finish_reason = choice.finish_reason or ("stop" if whole else finish_reason)
            if part.reasoning_content is not None:
                reasoning.append(part.reasoning_content)
            if text := part.content or part.refusal:
                content.append(text)
                if on_text:
                    on_text(text)
            for call in part.tool_calls or ():
                _extend(drafts, call, whole)
    return Reply("".join(content), _finished(drafts), "".join(reasoning) if reasoning else None, finish_reason, usage)


def _extend(drafts: dict[int, _CallDraft], call: _Call, whole: bool) -> None:
    function, index = call.function or _Function(), call.index
    if whole or index is None:
        index = len(drafts) if whole or function.name else len(drafts) - 1
    draft = drafts.setdefault(index, _CallDraft())
    draft.id, draft.name = draft.id or call.id or "", draft.name or function.name or ""
    if (arguments := function.arguments) is not None:
        draft.arguments.append(arguments if isinstance(arguments, str) else msgspec.json.encode(arguments).decode())


def _finished(drafts: dict[int, _CallDraft]) -> tuple[ToolCall, ...]:
    """A missing or repeated id, or a missing name, would have the next request refused."""
    calls: dict[str, ToolCall] = {}
    for _, draft in sorted(drafts.items()):
        call_id = draft.id if draft.id and draft.id not in calls else f"call_{os.urandom(8).hex()}"
        calls[call_id] = ToolCall(call_id, draft.name or "unnamed", "".join(draft.arguments).strip() or "{}")
    return tuple(calls.values())
