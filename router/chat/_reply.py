"""What a model answered, and what that cost."""

from dataclasses import astuple, dataclass
from typing import Any, TypeAlias

from router._errors import ModelError

Message: TypeAlias = dict[str, Any]


class AccessError(ModelError):
    """The key, the balance or the address is wrong, so every other request would fail too."""


class TransientError(ModelError):
    """A failure that the same request may not meet again."""

    def __init__(self, message: str, retry_after: float = 0.0) -> None:
        super().__init__(message)
        self.retry_after = retry_after


@dataclass(frozen=True, slots=True)
class Usage:
    prompt_tokens: int = 0
    cache_hit_tokens: int = 0
    """The part of `prompt_tokens` that was read from the provider's cache."""
    completion_tokens: int = 0
    reasoning_tokens: int = 0
    """The part of `completion_tokens` that was spent on thinking."""
    requests: int = 0

    @property
    def cache_miss_tokens(self) -> int:
        return self.prompt_tokens - self.cache_hit_tokens

    @property
    def total_tokens(self) -> int:
        return self.prompt_tokens + self.completion_tokens

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(*(mine + theirs for mine, theirs in zip(astuple(self), astuple(other), strict=True)))

    def __sub__(self, other: "Usage") -> "Usage":
        return Usage(*(mine - theirs for mine, theirs in zip(astuple(self), astuple(other), strict=True)))

    def __str__(self) -> str:
        share = self.cache_hit_tokens / (self.prompt_tokens or 1)
        return (
            f"{self.prompt_tokens:,} tokens in ({self.cache_hit_tokens:,} cache hits, {share:.0%}), "
            f"{self.completion_tokens:,} out, {self.requests} model request{'' if self.requests == 1 else 's'}"
        )


@dataclass(frozen=True, slots=True)
class ToolCall:
    id: str
    name: str
    arguments: str
    """As the model wrote them: JSON text, which may be broken."""

    def to_dict(self) -> dict[str, Any]:
        return {"id": self.id, "type": "function", "function": {"name": self.name, "arguments": self.arguments}}


@dataclass(frozen=True, slots=True)
class Reply:
    content: str = ""
    tool_calls: tuple[ToolCall, ...] = ()
    reasoning_content: str | None = None
    """None where the model sent no such field; an empty string has to be replayed like any other."""
    finish_reason: str | None = "stop"
    usage: Usage = Usage()

    def to_message(self) -> Message:
        """The assistant message to send back with the next request."""
        message: Message = {"role": "assistant", "content": self.content}
        if self.reasoning_content is not None:
            message["reasoning_content"] = self.reasoning_content
        if self.tool_calls:
            message["tool_calls"] = [call.to_dict() for call in self.tool_calls]
        return message

    def check(self) -> None:
        """Raise unless this is an answer, or calls that the model finished writing."""
        reason, has_text = self.finish_reason, bool(self.content.strip())
        if reason == "content_filter":
            raise ModelError("The provider's content filter withheld the reply. Reword the request.")
        if reason == "length" and (self.tool_calls or not has_text):
            raise ModelError(
                "The model ran out of output tokens, so nothing in its reply was run. "
                "Ask for less at once, or raise max_tokens."
            )
        if reason is None:
            raise TransientError("The model's reply broke off before its end.")
        if reason in ("insufficient_system_resource", "aborted") or (
            self.tool_calls and reason not in ("tool_calls", "stop")
        ):
            raise TransientError(f"The provider interrupted the reply ({reason[:40]}).")
        if not (has_text or self.tool_calls):
            raise TransientError("The model's reply was empty.")
