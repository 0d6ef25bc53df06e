"""What a person is shown before a call runs."""

import inspect
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeAlias

import msgspec

from generator import Tool, printable


@dataclass(frozen=True)
class PendingCall:
    """A valid call that waits for approval. Changing it does not change what is sent."""

    tool: Tool = field(repr=False)
    arguments: dict[str, Any]
    method: str | None = None
    url: str | None = None
    """Without credentials. None, like `method`, for a Python function."""

    @property
    def name(self) -> str:
        return self.tool.name

    def __str__(self) -> str:
        # Never shortened: what is left out could be the very thing that the person would refuse.
        target = f" ({self.method} {self.url})" if self.url else ""
        line = f"{self.name} {msgspec.json.encode(self.arguments).decode()}{target}"
        return " ".join(printable(line).splitlines())


_Answer: TypeAlias = bool | Awaitable[bool]
Approve: TypeAlias = bool | Callable[[PendingCall], _Answer] | Callable[[str, dict[str, Any]], _Answer] | None


def question(approve: Callable[..., _Answer], call: PendingCall) -> Callable[[], _Answer]:
    """An approver that needs two arguments gets the name and the arguments, as `execute` did."""
    try:
        inspect.signature(approve).bind(call)
    except TypeError:
        return partial(approve, call.name, call.arguments)
    except ValueError:  # a built-in that tells no signature
        pass
    return partial(approve, call)
