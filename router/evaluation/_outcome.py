"""What came of one case."""

import math
from dataclasses import asdict, dataclass
from typing import Any

from router.evaluation._case import Case


@dataclass(frozen=True, slots=True)
class Choice:
    """The calls in the model's first reply to a case."""

    calls: tuple[dict[str, Any], ...] = ()
    """Each has a `name` and `arguments`, which stay text where they are not JSON."""
    right_tool: bool = False
    right_args: bool | None = None
    """None where there was nothing to compare."""
    prompt_tokens: int = 0
    latency_ms: float = 0.0
    error: str | None = None
    """Why the model gave no reply. Such a case is left out of the model's scores."""


@dataclass(frozen=True, slots=True)
class Outcome:
    case: Case
    expected: tuple[str, ...]
    """The names of the needed tools."""
    selected: tuple[str, ...]
    """The names of the selected tools, best first."""
    top_n: int
    groups: tuple[str, ...]
    """Those of the needed tools."""
    tokens: int
    latency_ms: float
    searches: tuple[str, ...] = ()
    is_example: bool = False
    """The index holds this very request, so its result flatters."""
    plan_error: str | None = None
    routed: Choice | None = None
    """What the model chose among the selected tools."""
    all_tools: Choice | None = None
    """What it chose among all tools."""

    @property
    def missing(self) -> tuple[str, ...]:
        return tuple(name for name in self.expected if name not in self.selected)

    @property
    def instead(self) -> tuple[str, ...]:
        """The selected tools that were not needed."""
        return tuple(name for name in self.selected if name not in self.expected)

    @property
    def ranks(self) -> tuple[int, ...]:
        """The places, from 1, at which needed tools came."""
        return tuple(rank for rank, name in enumerate(self.selected, 1) if name in self.expected)

    @property
    def complete(self) -> bool:
        return not self.missing

    @property
    def recall(self) -> float:
        return len(self.ranks) / len(self.expected)

    @property
    def reciprocal_rank(self) -> float:
        return 1 / self.ranks[0] if self.ranks else 0.0

    @property
    def ndcg(self) -> float:
        best = range(1, min(len(self.expected), self.top_n) + 1)
        return sum(map(_gain, self.ranks)) / sum(map(_gain, best))

    def to_dict(self) -> dict[str, Any]:
        """One row of a table, ready for a data frame."""
        row = {"id": self.case.id, "kind": self.case.kind, "query": self.case.query}
        lists = ("groups", "searches", "expected", "selected", "missing", "instead")
        values = ("complete", "recall", "reciprocal_rank", "ndcg", "tokens", "latency_ms", "is_example", "plan_error")
        choices = {"routed": self.routed, "all_tools": self.all_tools}
        return (
            row
            | {name: list(getattr(self, name)) for name in lists}
            | {name: getattr(self, name) for name in values}
            | {name: asdict(choice) | {"calls": list(choice.calls)} for name, choice in choices.items() if choice}
        )


def _gain(rank: int) -> float:
    return 1 / math.log2(rank + 1)
