"""The tools on offer in one conversation.

Tools precede the messages in the prompt, so any change to them has the whole conversation read again uncached.
"""

import math
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from generator import ConfigError, Tool

if TYPE_CHECKING:
    from router.selection import Match

CAPACITY = 18
"""With the search tool, still under 20."""
SPARE = 2
"""Runners-up loaded with a selection. They often save the next turn a change; more cost more than they save."""


@dataclass(frozen=True)
class MissingRule:
    """Says when a new selection shows that a tool is really missing, which is worth losing the cache for.

    `threshold` is the chance that some needed tool is not on offer. 0 follows every selection; above 1, none.
    """

    threshold: float = 0.15

    def __call__(self, matches: Sequence["Match"], on_offer: Collection[str]) -> bool:
        absent = [match.score for match in matches if match.name not in on_offer]
        return bool(absent) and 1 - math.prod(1 - score for score in absent) >= self.threshold


class ToolList:
    """New tools go at the end; when it is full, those wanted longest ago leave."""

    def __init__(self, pinned: Iterable[Tool]) -> None:
        self._tools = {tool.name: tool for tool in pinned}
        self._pinned = frozenset(self._tools)
        self._recent: list[str] = []
        if len(self._pinned) >= CAPACITY:
            raise ConfigError(f"`always` leaves a chat no room for other tools. List at most {CAPACITY - 1} there.")

    @property
    def names(self) -> list[str]:
        return list(self._tools)

    @property
    def tools(self) -> list[Tool]:
        return list(self._tools.values())

    def load(self, best_first: Sequence[Tool], room: int = CAPACITY) -> None:
        self._tools |= {tool.name: tool for tool in best_first}
        self.keep(tool.name for tool in best_first)
        while len(self._tools) > min(room, CAPACITY) and self._recent:
            del self._tools[self._recent.pop()]

    def keep(self, names: Iterable[str]) -> None:
        """Note that these were wanted just now. The list itself does not change."""
        wanted = [name for name in names if name in self._tools and name not in self._pinned]
        self._recent = list(dict.fromkeys([*wanted, *self._recent]))
