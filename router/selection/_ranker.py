"""From scores to the tools that are offered."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from generator import Catalogue, Tool, UnknownToolError, suggest, well_formed
from indexer import Floats, ToolIndex
from router._errors import QueryError
from router.selection._blas import one_blas_thread
from router.selection._match import GroupMatch, Match
from router.selection._network import trained
from router.selection._reasons import Reasons
from router.selection._request import read_phrase, read_request
from router.selection._scorer import Scorer, log_shares

MAX_SEARCHES = 16
_LOCAL_BESIDE_SEARCHES = 0.3
_TOOLS_PER_GROUP_VOTE = 40
_OPERATION = re.compile(r"(?a)([\w-]+: ?)?[A-Za-z-]+\s*/")


class Ranker:
    """Ranks the `offered` tools, which are the index's less those that the policy denies."""

    def __init__(self, index: ToolIndex, offered: Catalogue) -> None:
        self._index = index
        self._offered = offered
        self._scorer = Scorer(index)
        self._relevance, self._need = trained("relevance"), trained("need")
        self._rows = {tool.name: row for row, tool in enumerate(index.catalogue)}
        self._tools = {self._rows[tool.name]: tool for tool in offered}
        self._allowed = None if len(offered) == len(self._rows) else self._mask(offered)
        self._members: dict[str, list[Tool]] = {}
        for tool in offered:
            for group in tool.groups:
                self._members.setdefault(group, []).append(tool)

    @one_blas_thread()
    def rank(
        self,
        query: str | None,
        top_n: int | None,
        group: str | None = None,
        history: Iterable[Any] | None = None,
        searches: Sequence[str] | None = None,
        pinned: Sequence[Tool] = (),
    ) -> list[Match]:
        """The best tools for a query, for search phrases, or for both. `pinned` ones keep a place among them."""
        check_limit("top_n", top_n)
        phrases = _phrases(searches)
        if query is None and not phrases:
            raise QueryError('There is nothing to search for. Give phrases, such as ["list users"].')
        request = None if query is None else read_request(query, history, self._index.glossary)
        allowed = self._allowed if group is None else self._mask(self._group(str(group)))
        if not self._tools:
            return []
        count = min(top_n or len(self._rows), len(self._rows))
        scores = np.zeros(len(self._rows), dtype=np.float32)
        reasons = Reasons(self._index)
        if request:
            seen = self._scorer.examine_request(request, allowed, count)
            odds = self._relevance(seen.evidence)
            need = self._need(self._scorer.need_features(request, seen, odds))
            scores[seen.candidates] = 1 / (1 + np.exp(-np.clip(need, -30, 30)))
            reasons.add_request(request, seen, odds)
        first: list[int] = []
        if phrases:
            scores *= _LOCAL_BESIDE_SEARCHES
            first = self._add_searches(phrases, allowed, count, scores, reasons)
        kept = [self._rows[tool.name] for tool in pinned if allowed is None or allowed[self._rows[tool.name]]]
        found = np.flatnonzero(scores)
        best = found[np.argsort(-scores[found], kind="stable")[:count]].tolist()
        rows = sorted(list(dict.fromkeys((*kept, *first, *best)))[:count], key=lambda row: (-scores[row], row))
        tools = [self._tools[row] for row in rows]
        return [
            Match(tool, float(scores[row]), reasons.explainer(row, tools, pinned=row in kept))
            for row, tool in zip(rows, tools, strict=True)
        ]

    def check(self, query: str, top_n: int | None, group: str | None, history: Iterable[Any] | None) -> None:
        """Raise what `rank` would for these arguments."""
        check_limit("top_n", top_n)
        read_request(query, history, self._index.glossary)
        if group is not None:
            self._group(str(group))

    def rank_groups(self, query: str, top_n: int | None, history: Iterable[Any] | None = None) -> list[GroupMatch]:
        """Groups small enough to send whole, by the chance that each holds a needed tool."""
        check_limit("top_n", top_n)
        misses: dict[str, float] = {}
        for match in self.rank(query or "", top_n and top_n * _TOOLS_PER_GROUP_VOTE, history=history):
            name = match.tool.subgroup or match.tool.group
            misses[name] = misses.get(name, 1) * (1 - match.score)
        best = sorted(misses, key=misses.__getitem__)[:top_n]
        return [GroupMatch(name, 1 - misses[name], tuple(self._members[name])) for name in best]

    def _add_searches(
        self, phrases: list[str], allowed: NDArray[np.bool_] | None, count: int, scores: Floats, reasons: Reasons
    ) -> list[int]:
        """Raise `scores` by what each phrase finds, and return each phrase's best tool."""
        seen = self._scorer.examine([read_phrase(phrase, self._index.glossary) for phrase in phrases], allowed, count)
        shares = np.exp(np.maximum(log_shares(self._relevance(seen.evidence)), -30))
        reasons.add_searches(phrases, seen, shares)
        scores[seen.candidates] += (1 - scores[seen.candidates]) * shares.max(axis=0)
        first = seen.candidates[shares.argmax(axis=1)].tolist()
        for position, phrase in enumerate(phrases):
            if (row := self._named(phrase)) is not None and (allowed is None or allowed[row]):
                first[position], scores[row] = row, 1
        return first  # type: ignore[no-any-return]

    def _named(self, phrase: str) -> int | None:
        if _OPERATION.match(phrase):  # a miss costs a search for near spellings
            with suppress(UnknownToolError):
                return self._rows[self._offered.find(phrase).name]
        return self._rows.get(phrase)

    def _group(self, name: str) -> list[Tool]:
        if name in self._members:
            return self._members[name]
        alike = [group for group in self._members if group.casefold() == name.strip().casefold()]
        if len(alike) == 1:
            return self._members[alike[0]]
        groups = list(self._offered.groups)
        listed = ", ".join(groups[:30]) + (", ..." if len(groups) > 30 else "")
        raise QueryError(f"There is no group {name!r}.{suggest(name, self._members)} The groups are: {listed}.")

    def _mask(self, tools: Iterable[Tool]) -> NDArray[np.bool_]:
        mask = np.zeros(len(self._rows), dtype=bool)
        mask[[self._rows[tool.name] for tool in tools]] = True
        return mask


def check_limit(name: str, limit: Any) -> None:
    if limit is not None and (isinstance(limit, bool) or not isinstance(limit, int | np.integer) or limit < 1):
        raise QueryError(f"{name} must be a whole number from 1 up, or None for no limit; it is {limit!r}.")


def _phrases(searches: Any) -> list[str]:
    if searches is None:
        return []
    given = list(searches) if isinstance(searches, Iterable) and not isinstance(searches, str | Mapping) else [searches]
    if not all(isinstance(phrase, str) for phrase in given):
        raise QueryError('searches must be a list of phrases, such as ["list users", "set user role"].')
    return list(dict.fromkeys(filter(None, (well_formed(phrase.strip()) for phrase in given))))[:MAX_SEARCHES]
