"""Scoring a request in two steps: each part against each candidate, then each candidate over all the parts."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from indexer import Floats, Ints, ToolIndex
from router.selection._evidence import Witness
from router.selection._prerequisites import Prerequisites
from router.selection._reading import Reader, Reading
from router.selection._request import Request, Text

_FLOOR = -12.0


@dataclass(frozen=True, slots=True)
class Examination:
    """The candidates for some texts, and the evidence."""

    reading: Reading
    candidates: Ints
    evidence: Floats


class Scorer:
    def __init__(self, index: ToolIndex) -> None:
        self._reader = Reader(index)
        self._witness = Witness(index)
        self._prerequisites = Prerequisites(index.catalogue)

    def examine_request(
        self, request: Request, allowed: NDArray[np.bool_] | None = None, at_least: int = 0
    ) -> Examination:
        """The parts are the query, its clauses and, with a history: all of that, its end, and both with the query."""
        if request.history is None:
            return self.examine([request.query], allowed, at_least)
        return self.examine([request.query, request.history], allowed, at_least, (0, 1 + len(request.query.spans)))

    def examine(
        self,
        texts: Sequence[Text],
        allowed: NDArray[np.bool_] | None = None,
        at_least: int = 0,
        blend: tuple[int, int] | None = None,
    ) -> Examination:
        reading = self._reader.read(texts, blend)
        postings = self._witness.match(reading)
        found = self._witness.candidates(reading, postings, allowed, at_least)
        chosen = np.append(found, False)
        chosen[self._prerequisites.suppliers[found]] = True
        candidates = np.flatnonzero(chosen[:-1] if allowed is None else chosen[:-1] & allowed)
        return Examination(reading, candidates, self._witness.evidence(reading, postings, candidates))

    def need_features(self, request: Request, seen: Examination, odds: Floats) -> Floats:
        """What the second step knows of each candidate, given the first step's log-odds by part and candidate."""
        shares = log_shares(odds)
        own = 1 + len(request.query.spans)
        clauses = slice(1, own) if request.query.spans else slice(0, 1)
        best = odds.max(axis=1)
        # A clause that asks for nothing ("thanks a lot") still has a best tool, so its own confidence is weighed in.
        weighed = shares[clauses] + np.minimum(best[clauses] - best[clauses].max(), 0)[:, None] / 2
        likelihood = np.maximum(np.exp(shares[0]), np.exp(weighed.max(axis=0)))
        columns = [
            shares[0],
            odds[0],
            shares[clauses].max(axis=0),
            odds[clauses].max(axis=0),
            weighed.max(axis=0),
            shares[own - 1],
        ]
        facts = [best[0], np.log(own), np.log1p(seen.reading.lengths[0]), request.gives_id, request.points_back]
        if request.history:
            columns += [shares[own], shares[own + 1], shares[-1], odds[-1] - odds[0]]
            kinship = np.exp((shares[0] + shares[own]) / 2).sum()
            facts += [1, best[-1] - best[0], best[own] - best[0], kinship]
            likelihood = np.maximum(likelihood, np.exp(shares[-1]))
        else:
            columns += [shares[0], shares[0], shares[0], np.zeros_like(odds[0])]
            facts += [0, 0, 0, 0]
        support = self._prerequisites.support(seen.candidates, likelihood)
        return np.concatenate(
            [
                np.log(np.array([*support, support.sum(axis=0)]) + 0.003),
                np.maximum(np.array(columns), _FLOOR),
                self._witness.traits[seen.candidates].T,
                np.array(facts, dtype=np.float32)[:, None].repeat(len(likelihood), axis=1),
            ]
        )


def log_shares(odds: Floats) -> Floats:
    """For each part, the log of the chance that a candidate is the one it asks for."""
    shifted = odds - odds.max(axis=1, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))  # type: ignore[no-any-return]
