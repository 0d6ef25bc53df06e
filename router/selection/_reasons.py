"""Saying why a tool matched. It is worked out only when somebody asks."""

from collections.abc import Callable, Sequence

import numpy as np

from generator import Tool
from indexer import ACTION, CONCEPT, Floats, ToolIndex
from router.selection._request import Request
from router.selection._scorer import Examination, log_shares

_MAX_TERMS = 4
_CLEARLY = 1.0


class Reasons:
    def __init__(self, index: ToolIndex) -> None:
        self._index = index
        self._request: tuple[Request, Examination, Floats] | None = None
        self._searches: tuple[Sequence[str], Examination, Floats] | None = None

    def add_request(self, request: Request, seen: Examination, odds: Floats) -> None:
        self._request = request, seen, odds

    def add_searches(self, phrases: Sequence[str], seen: Examination, shares: Floats) -> None:
        self._searches = phrases, seen, shares

    def explainer(self, row: int, selected: Sequence[Tool], *, pinned: bool) -> Callable[[], str]:
        def explain() -> str:
            notes = (
                ["always on offer"] * pinned
                + self._from_searches(row)
                + self._from_request(row)
                + self._as_lookup(row, selected)
            )
            return "; ".join(notes) or "named in a search"

        return explain

    def _from_searches(self, row: int) -> list[str]:
        if self._searches is None or row not in self._searches[1].candidates:
            return []
        phrases, seen, shares = self._searches
        column = shares[:, np.searchsorted(seen.candidates, row)]
        return [f"search: {phrases[int(column.argmax())]}"] if column.max() > 0.02 or not self._request else []

    def _from_request(self, row: int) -> list[str]:
        if self._request is None or row not in self._request[1].candidates:
            return []
        request, seen, odds = self._request
        shares = log_shares(odds)[:, np.searchsorted(seen.candidates, row)]
        part = int(shares.argmax()) if shares.max() > shares[0] + _CLEARLY else 0
        notes = []
        if part > len(request.query.spans):
            notes.append("follows the history")
        elif part:
            notes.append(f"for the part: {request.query.text[slice(*request.query.spans[part - 1])].strip()}")
        notes += self._shared_terms(seen, part, row)
        headline, overview, _, example = self._index.vectors.similarities(
            seen.reading.vectors[[part]], np.array([row])
        )[:, 0, 0]
        notes.append(f"similarity {max(headline, overview):.2f}")
        return notes + ([f"like an example ({example:.2f})"] if example > max(headline, overview) else [])

    def _shared_terms(self, seen: Examination, part: int, row: int) -> list[str]:
        keywords = self._index.keywords
        scores = (
            keywords.match(seen.reading.terms, len(self._index.catalogue)).table(np.array([row]))[:, :, 0].max(axis=0)
        )
        scores *= seen.reading.weights[part].max(axis=0)
        terms = [keywords.terms[seen.reading.terms[column]] for column in np.argsort(-scores) if scores[column] > 0]
        shared = list(dict.fromkeys(term.lstrip(CONCEPT) for term in terms if term[0] != ACTION))
        whole = [term for term in shared if not any(term != other and term in other for other in shared)]
        whole = [term for term in whole if len(term) > 1]
        action = self._index.catalogue.tools[row].action
        notes = [f"words: {', '.join(whole[:_MAX_TERMS])}"] if whole else []
        return notes + ([f"action: {action}"] if ACTION + action in terms else [])

    def _as_lookup(self, row: int, selected: Sequence[Tool]) -> list[str]:
        name = self._index.catalogue.tools[row].name
        uses = [
            f"finds {one.argument} for {tool.name}" for tool in selected for one in tool.lookups if name in one.tools
        ]
        return uses[:1]
