"""What the parts of a request say, in the index's terms."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from indexer import ACTION, CONCEPT, CUE, Floats, Ints, ToolIndex, tokenise, unit, word_terms
from router.selection._request import Text

KINDS = ("word", "concept", "cue", "action")
_KIND_OF = {CONCEPT: 1, CUE: 2, ACTION: 3}
_QUOTED = 0.4


@dataclass(frozen=True, slots=True)
class Reading:
    """A row for each part."""

    vectors: Floats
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
        vectors = self._vectors(texts)
        if blend:
            now, before = blend
            table[-1] = np.maximum(table[now], 0.7 * table[before])
            actions[-1] = actions[now] if actions[now].any() else actions[before]
            vectors = np.concatenate([vectors, unit(vectors[[now]] + vectors[[before]])])
            lengths.append(lengths[now] + lengths[before])
        return Reading(vectors, np.array(list(columns), dtype=np.intp), table, actions, np.array(lengths, np.float32))

    def _vectors(self, texts: Sequence[Text]) -> Floats:
        pieces = [text.passages() for text in texts]
        embedded = self._index.embedder.embed_queries([passage for passages in pieces for passage in passages])
        if all(len(passages) == 1 for passages in pieces):
            return embedded
        rows, start = [], 0
        for passages in pieces:
            sizes = np.array([1 + len(passage.spans) for passage in passages])
            own, wholes = embedded[start : start + sizes.sum()], sizes.cumsum() - sizes
            rows += [unit(own[wholes].sum(axis=0, keepdims=True)), np.delete(own, wholes, axis=0)]
            start += len(own)
        return np.concatenate(rows)
