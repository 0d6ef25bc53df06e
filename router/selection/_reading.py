"""What the parts of a request say, in the index's terms."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, pairwise

import numpy as np
from numpy.typing import NDArray

from indexer import ACTION, CONCEPT, CUE, Embedded, Floats, Ints, Span, ToolIndex, tokenise, unit, word_terms
from router.selection._request import Text

KINDS = ("word", "concept", "cue", "action")
_KIND_OF = {CONCEPT: 1, CUE: 2, ACTION: 3}
_QUOTED = 0.4


@dataclass(frozen=True, slots=True)
class Reading:
    """A row for each part."""

    vectors: Floats
    tokens: Floats
    holds: NDArray[np.bool_]
    """By part and token."""
    terms: Ints
    weights: Floats
    """By part, kind and term."""
    actions: Floats
    """By part and action."""
    lengths: Floats


class Reader:
    def __init__(self, index: ToolIndex) -> None:
        self._index = index
        self._action_numbers = {ACTION + name: number for number, name in enumerate(index.via)}

    def read(self, texts: Sequence[Text], blend: tuple[int, int] | None = None) -> Reading:
        """Each text, then each of its spans. `blend` adds a last part, made of the two parts that it names."""
        count = sum(1 + len(text.spans) for text in texts) + bool(blend)
        terms, table, actions, lengths = self._words(texts, count)
        embedded = _side_by_side([self._embed(text) for text in texts])
        vectors, holds = embedded.vectors, embedded.holds
        if blend:
            now, before = blend
            table[-1] = np.maximum(table[now], 0.7 * table[before])
            actions[-1] = actions[now] if actions[now].any() else actions[before]
            vectors = np.concatenate([vectors, unit(vectors[[now]] + vectors[[before]])])
            holds = np.concatenate([holds, holds[[now]] | holds[[before]]])
            lengths.append(lengths[now] + lengths[before])
        return Reading(
            vectors,
            embedded.tokens,
            holds,
            terms,
            table,
            actions,
            np.array(lengths, np.float32),
        )

    def _words(self, texts: Sequence[Text], count: int) -> tuple[Ints, Floats, Floats, list[int]]:
        number_of = self._index.keywords.number_of
        columns: dict[int, int] = {}
        cells: list[int] = []
        weights: list[float] = []
        actions = np.zeros((count, len(self._action_numbers)), dtype=np.float32)
        lengths: list[int] = []
        wholes = []
        for text in texts:
            tokens = tokenise(text.text)
            starts = [token.start for token in tokens]
            wholes.append(len(lengths))
            part_of, shares = [len(lengths)] * len(tokens), [1.0] * len(tokens)
            lengths.append(len(tokens))
            for first, last in _token_ranges(starts, text.spans):
                part_of[first:last] = [len(lengths)] * (last - first)
                lengths.append(last - first)
            for first, last in _token_ranges(starts, text.quoted):
                shares[first:last] = [_QUOTED] * (last - first)
            for term, weight, first, _ in chain(word_terms(tokens), self._index.lexicon.scan(tokens)):
                mark = term[0]
                if mark == ACTION:
                    cell = part_of[first], self._action_numbers[term]
                    actions[cell] = max(actions[cell], weight * shares[first])
                if (number := number_of.get(CONCEPT + term[1:] if mark == CUE else term)) is not None:
                    column = columns.setdefault(number, len(columns))
                    cells.append((column * count + part_of[first]) * len(KINDS) + _KIND_OF.get(mark, 0))
                    weights.append(weight * shares[first])
        table = np.zeros(len(columns) * count * len(KINDS), dtype=np.float32)
        np.maximum.at(table, np.array(cells, dtype=np.intp), np.array(weights, dtype=np.float32))
        by_part = table.reshape(len(columns), count, len(KINDS)).transpose(1, 2, 0).copy()
        for whole, end in pairwise([*wholes, len(lengths)]):  # a text says all that its spans say
            by_part[whole], actions[whole] = by_part[whole:end].max(axis=0), actions[whole:end].max(axis=0)
        return np.array(list(columns), dtype=np.intp), by_part, actions, lengths

    def _embed(self, text: Text) -> Embedded:
        pieces = [self._index.embedder.embed_query(passage) for passage in text.passages()]
        if len(pieces) == 1:
            return pieces[0]
        joined = _side_by_side(pieces)
        wholes = np.cumsum([0, *(len(piece.vectors) for piece in pieces[:-1])])
        vectors = [unit(joined.vectors[wholes].sum(axis=0, keepdims=True)), np.delete(joined.vectors, wholes, axis=0)]
        holds = [joined.holds.any(axis=0, keepdims=True), np.delete(joined.holds, wholes, axis=0)]
        return Embedded(np.concatenate(vectors), joined.tokens, np.concatenate(holds))


def _token_ranges(starts: list[int], spans: Sequence[Span]) -> list[Span]:
    return [(bisect_left(starts, start), bisect_left(starts, end)) for start, end in spans]


def _side_by_side(pieces: list[Embedded]) -> Embedded:
    if len(pieces) == 1:
        return pieces[0]
    vectors, tokens = np.concatenate([p.vectors for p in pieces]), np.concatenate([p.tokens for p in pieces])
    holds, row, column = np.zeros((len(vectors), len(tokens)), dtype=bool), 0, 0
    for piece in pieces:
        holds[row : (row := row + len(piece.vectors)), column : (column := column + len(piece.tokens))] = piece.holds
    return Embedded(vectors, tokens, holds)
