"""What the parts of a request say, in the index's terms."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from indexer import ACTION, CONCEPT, CUE, Embedded, Floats, Ints, ToolIndex, tokenise, unit, word_terms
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
        number_of = self._index.keywords.number_of
        columns: dict[int, int] = {}
        weights: dict[tuple[int, int, int], float] = {}
        actions = np.zeros((count, len(self._action_numbers)), dtype=np.float32)
        lengths: list[int] = []
        for text in texts:
            whole = len(lengths)
            tokens = tokenise(text.text)
            part_of = [next((n for n, (a, b) in enumerate(text.spans, 1) if a <= t.start < b), 0) for t in tokens]
            lengths += [len(tokens), *(part_of.count(n + 1) for n in range(len(text.spans)))]
            for term, weight, first, _ in (*word_terms(tokens), *self._index.lexicon.scan(tokens)):
                if text.quoted and any(a <= tokens[first].start < b for a, b in text.quoted):
                    weight *= _QUOTED
                kind = _KIND_OF.get(term[0], 0)
                number = number_of.get(CONCEPT + term[1:] if term[0] == CUE else term)
                for part in {whole, whole + part_of[first]}:
                    if term[0] == ACTION:
                        cell = part, self._action_numbers[term]
                        actions[cell] = max(actions[cell], weight)
                    if number is not None:
                        key = part, kind, columns.setdefault(number, len(columns))
                        weights[key] = max(weights.get(key, 0), weight)
        table = np.zeros((count, len(KINDS), len(columns)), dtype=np.float32)
        if weights:
            table[tuple(zip(*weights, strict=True))] = list(weights.values())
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
            np.array(list(columns), dtype=np.intp),
            table,
            actions,
            np.array(lengths, np.float32),
        )

    def _embed(self, text: Text) -> Embedded:
        pieces = [self._index.embedder.embed_query(passage) for passage in text.passages()]
        if len(pieces) == 1:
            return pieces[0]
        joined = _side_by_side(pieces)
        wholes = np.cumsum([0, *(len(piece.vectors) for piece in pieces[:-1])])
        vectors = [unit(joined.vectors[wholes].sum(axis=0, keepdims=True)), np.delete(joined.vectors, wholes, axis=0)]
        holds = [joined.holds.any(axis=0, keepdims=True), np.delete(joined.holds, wholes, axis=0)]
        return Embedded(np.concatenate(vectors), joined.tokens, np.concatenate(holds))


def _side_by_side(pieces: list[Embedded]) -> Embedded:
    if len(pieces) == 1:
        return pieces[0]
    vectors, tokens = np.concatenate([p.vectors for p in pieces]), np.concatenate([p.tokens for p in pieces])
    holds, row, column = np.zeros((len(vectors), len(tokens)), dtype=bool), 0, 0
    for piece in pieces:
        holds[row : (row := row + len(piece.vectors)), column : (column := column + len(piece.tokens))] = piece.holds
    return Embedded(vectors, tokens, holds)
