"""What a ranking returns."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from generator import Tool


@dataclass(frozen=True, slots=True, repr=False)
class Match:
    tool: Tool
    score: float
    """The estimated chance, from 0 to 1, that the request needs this tool."""
    _explain: Callable[[], str] = field(compare=False)

    @property
    def name(self) -> str:
        return self.tool.name

    @property
    def operation(self) -> str | None:
        return self.tool.operation

    @property
    def reason(self) -> str:
        return self._explain()

    def to_dict(self) -> dict[str, Any]:
        return {"name": self.name, "operation": self.operation, "score": round(self.score, 4)}

    def __repr__(self) -> str:
        return f"Match({self.name!r}, score={self.score:.3f}, reason={self.reason!r})"


@dataclass(frozen=True, slots=True)
class GroupMatch:
    name: str
    score: float
    tools: tuple[Tool, ...] = field(repr=False)
