"""BM25 over several fields of each tool, for words and for the concepts that they name."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from indexer._embedder import Floats, Ints
from indexer._lexicon import ACTION, CONCEPT, CUE, Lexicon, normalised, tokenise, word_terms
from indexer._views import Views

FIELDS = ("head", "details", "arguments", "examples")
_RECALL = np.array([1.0, 0.5, 0.25, 0.7], dtype=np.float32)
_K1, _B = 1.2, 0.6


@dataclass(frozen=True)
class KeywordIndex:
    """Postings in compressed rows: term `t` owns the entries from `starts[t]` to `starts[t + 1]`."""

    terms: list[str]
    rarity: Floats
    starts: NDArray[np.int32]
    tools: NDArray[np.int32]
    scores: Floats
    """A column for each field."""

    @classmethod
    def build(cls, views: Sequence[Views], lexicon: Lexicon) -> "KeywordIndex":
        numbers: dict[str, int] = {}

        @cache  # large documents repeat most of their texts
        def counted(text: str, is_request: bool) -> tuple[list[int], list[float]]:
            counts = _term_counts(text, lexicon, is_request=is_request)
            return [numbers.setdefault(term, len(numbers)) for term in counts], list(counts.values())

        terms: list[int] = []
        weights: list[float] = []
        cells, sizes = [], []
        for tool, view in enumerate(views):
            fields = ((view.title, view.labels, *view.names), (view.details,), view.arguments, view.examples)
            for field, texts in enumerate(fields):
                before = len(terms)
                for text in texts:
                    found, counts = counted(text, FIELDS[field] == "examples")
                    terms += found
                    weights += counts
                cells.append(tool * len(FIELDS) + field)
                sizes.append(len(terms) - before)
        return cls._from_counts(list(numbers), np.array(terms, np.int64), np.repeat(cells, sizes), weights, len(views))

    @classmethod
    def _from_counts(cls, names: list[str], terms: Any, cells: Any, weights: list[float], size: int) -> "KeywordIndex":
        owners, fields = np.divmod(cells, len(FIELDS))
        pairs, entries = np.unique(terms * size + owners, return_inverse=True)
        counts = _summed(entries * len(FIELDS) + fields, weights, len(pairs))
        lengths = _summed(cells, weights, size)
        usual = np.maximum(lengths.sum(axis=0) / np.maximum((lengths > 0).sum(axis=0), 1), 1)
        term_of, tools = np.divmod(pairs, size)
        saturated = counts * (_K1 + 1) / (counts + _K1 * (1 - _B + _B * lengths[tools] / usual))
        # A word that is common among arguments may still be a rare one to be named after.
        holders = np.bincount(term_of, np.minimum(counts, 1).clip(max=_RECALL).max(axis=1), len(names))
        rarity = np.log1p((size - holders + 0.5) / (holders + 0.5)) / np.log1p(size)
        starts = np.searchsorted(term_of, np.arange(len(names) + 1))
        scores = saturated * rarity[term_of, None]
        return cls(
            names, rarity.astype(np.float32), starts.astype(np.int32), tools.astype(np.int32), scores.astype(np.float32)
        )

    @cached_property
    def number_of(self) -> dict[str, int]:
        return {term: number for number, term in enumerate(self.terms)}

    @cached_property
    def recall(self) -> Floats:
        return np.einsum("ef,f->e", self.scores, _RECALL)  # type: ignore[no-any-return]

    def match(self, terms: Ints, size: int) -> "Postings":
        starts = self.starts[terms]
        lengths = self.starts[terms + 1] - starts
        entries = np.arange(lengths.sum()) + np.repeat(starts - lengths.cumsum() + lengths, lengths)
        return Postings(
            self,
            entries,
            self.tools[entries].astype(np.intp),
            np.repeat(np.arange(len(terms)), lengths),
            len(terms),
            size,
        )


@dataclass(frozen=True, slots=True)
class Postings:
    """The entries of a query's terms."""

    index: KeywordIndex
    entries: Ints
    tools: Ints
    terms: Ints
    term_count: int
    size: int

    def totals(self, weights: Floats) -> NDArray[np.float64]:
        """Every tool's score over all fields, for each row of term weights."""
        recall = self.index.recall[self.entries].astype(np.float64)
        return np.array([np.bincount(self.tools, row.take(self.terms) * recall, self.size) for row in weights], float)

    def table(self, candidates: Ints) -> Floats:
        """Scores by field, term and candidate."""
        places = np.full(self.size, -1)
        places[candidates] = np.arange(len(candidates))
        places = places.take(self.tools)
        kept = np.flatnonzero(places >= 0)
        table = np.zeros((len(FIELDS), self.term_count * len(candidates)), dtype=np.float32)
        table[:, self.terms[kept] * len(candidates) + places[kept]] = self.index.scores.take(
            self.entries[kept], axis=0
        ).T
        return table.reshape(len(FIELDS), self.term_count, len(candidates))


def _term_counts(text: str, lexicon: Lexicon, *, is_request: bool) -> Counter[str]:
    tokens = tokenise(normalised(text))
    counts: Any = Counter(found.term for found in word_terms(tokens))
    for found in lexicon.scan(tokens):
        if found.term[0] == CONCEPT or (found.term[0] == ACTION and (is_request or found.weight == 1)):
            counts[found.term] += found.weight
        elif found.term[0] == CUE and is_request:
            counts[CONCEPT + found.term[1:]] += found.weight / 2
    return counts  # type: ignore[no-any-return]


def _summed(cells: Any, weights: Iterable[float], rows: int) -> Any:
    return np.bincount(cells, np.array(weights), rows * len(FIELDS)).reshape(rows, len(FIELDS))
