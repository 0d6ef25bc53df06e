"""The result of an evaluation."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from generator import write_file
from router.evaluation._outcome import Outcome
from router.evaluation._scores import Scores
from router.evaluation._spreadsheet import misses_csv
from router.evaluation._summary import summary

MAX_TOOLS_AT_ONCE = 128


@dataclass(frozen=True, repr=False)
class Report:
    outcomes: tuple[Outcome, ...]
    """One for each case, in the order given."""
    top_n: int
    tools: int
    """How many there are to select from."""
    all_tools_tokens: int

    @cached_property
    def overall(self) -> Scores:
        return Scores.of(self.outcomes)

    @cached_property
    def by_group(self) -> dict[str, Scores]:
        """A case counts in the group of each tool that it needs."""
        return self._scores_by(lambda outcome: outcome.groups)

    @cached_property
    def by_kind(self) -> dict[str, Scores]:
        return self._scores_by(lambda outcome: [outcome.case.kind or ""])

    @property
    def misses(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if not outcome.complete]

    @property
    def indexed_examples(self) -> list[Outcome]:
        """The cases that the index also holds as examples."""
        return [outcome for outcome in self.outcomes if outcome.is_example]

    @property
    def notes(self) -> list[str]:
        """What a reader has to know before trusting the figures."""
        notes, count = [], len(self.outcomes)
        if searched := sum(bool(outcome.searches) for outcome in self.outcomes):
            notes.append(f"Search phrases were used in {searched} of {count} cases.")
        if errors := [outcome.plan_error for outcome in self.outcomes if outcome.plan_error]:
            notes.append(f"Planning failed in {len(errors)} of {count} cases, which were selected locally. {errors[0]}")
        if seen := len(self.indexed_examples):
            note = f"The index holds {seen} of {count} cases as examples, which flatters the scores."
            if unseen := [outcome for outcome in self.outcomes if not outcome.is_example]:
                note += f" Without them, complete@{self.top_n} is {Scores.of(unseen).complete.value:.1%}."
            notes.append(note)
        if self.overall.routed and self.tools > MAX_TOOLS_AT_ONCE:
            notes.append(
                f"All tools at once was not run: {self.tools} is over the {MAX_TOOLS_AT_ONCE}-tool limit of a request."
            )
        for arm, choices in (
            ("the selected tools", [outcome.routed for outcome in self.outcomes]),
            ("all tools", [outcome.all_tools for outcome in self.outcomes]),
        ):
            if errors := [choice.error for choice in choices if choice and choice.error]:
                notes.append(f"With {arm}, the model failed in {len(errors)} of {count} cases, not scored. {errors[0]}")
        return notes

    def to_dict(self) -> dict[str, Any]:
        """What `eval --json` prints."""
        return {
            "top_n": self.top_n,
            "tools": self.tools,
            "all_tools_tokens": self.all_tools_tokens,
            "overall": asdict(self.overall),
            "by_kind": {kind: asdict(scores) for kind, scores in self.by_kind.items()},
            "by_group": {group: asdict(scores) for group, scores in self.by_group.items()},
            "notes": self.notes,
            "indexed_examples": [outcome.case.query for outcome in self.indexed_examples],
            "misses": [outcome.to_dict() for outcome in self.misses],
            "outcomes": [outcome.to_dict() for outcome in self.outcomes],
        }

    def write_misses(self, path: str | os.PathLike[str]) -> None:
        """Save the misses as CSV, for a spreadsheet. The file serves as cases too."""
        write_file(path, misses_csv(self.misses))

    def __str__(self) -> str:
        return summary(self)

    def __repr__(self) -> str:
        return f"Report({len(self.outcomes)} cases, complete@{self.top_n}={self.overall.complete.value:.1%})"

    def _scores_by(self, keys_of: Callable[[Outcome], Iterable[str]]) -> dict[str, Scores]:
        members = defaultdict(list)
        for outcome in self.outcomes:
            for key in keys_of(outcome):
                members[key].append(outcome)
        return {key: Scores.of(members[key]) for key in sorted(members)}
