"""The tools' vectors: FAISS finds the candidates, and each view then gives its own similarity."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

import faiss
import numpy as np
from numpy.typing import NDArray

from indexer._embedder import Embedder, Floats, Ints, unit
from indexer._views import Views

Progress: TypeAlias = Callable[[int, int], None]
"""Told how many texts are embedded so far, and how many there are to embed."""

_SAMPLE = 128
_MAX_EXAMPLES = 64


@dataclass(frozen=True)
class VectorIndex:
    finder: Any
    """A FAISS index with one blend of the views for each tool. It only nominates, so a byte a number is enough."""
    rows: Floats
    """Every distinct text's vector."""
    digests: NDArray[np.uint8]
    """Of each row's text, so that the next build embeds only what changed."""
    starts: NDArray[np.int32]
    members: NDArray[np.int32]
    """Tool `t` has the rows `members[starts[t]:starts[t + 1]]`: its headline, its overview, then its examples."""
    topics: NDArray[np.int32]
    """Each topic's row."""

    @classmethod
    def build(
        cls,
        views: Sequence[Views],
        topics: list[str],
        embedder: Embedder,
        known: dict[bytes, Floats],
        progress: Progress,
    ) -> "VectorIndex":
        owned = [(view.headline, view.overview, *view.examples[:_MAX_EXAMPLES]) for view in views]
        numbers = {
            text: number
            for number, text in enumerate(dict.fromkeys(text for texts in (*owned, topics) for text in texts))
        }
        digests = [hashlib.sha256(text.encode()).digest()[:16] for text in numbers]
        missing = {digest: text for digest, text in zip(digests, numbers, strict=True) if digest not in known}
        if missing:
            fresh = embedder.embed_documents(list(missing.values()), lambda done: progress(done, len(missing)))
            known = known | dict(zip(missing, fresh, strict=True))
        rows = np.array([known[digest] for digest in digests])
        members = np.array([numbers[text] for texts in owned for text in texts], dtype=np.int32)
        starts = np.cumsum([0, *map(len, owned)], dtype=np.int32)
        index = cls(
            faiss.IndexScalarQuantizer(rows.shape[1], faiss.ScalarQuantizer.QT_8bit, faiss.METRIC_INNER_PRODUCT),
            rows,
            np.frombuffer(b"".join(digests), np.uint8).reshape(-1, 16),
            starts,
            members,
            np.array([numbers[text] for text in topics], dtype=np.int32),
        )
        blends = rows[members[starts[:-1]]] + rows[members[starts[:-1] + 1]] + 2 * unit(index._example_sums())
        index.finder.train(blends := unit(blends))
        index.finder.add(blends)
        return index

    def nearest(self, queries: Floats, count: int, allowed: NDArray[np.bool_] | None = None) -> Ints:
        """The nearest tools to each query."""
        options = None
        if allowed is not None:
            bitmap = np.packbits(allowed, bitorder="little")
            options = faiss.SearchParameters(sel=faiss.IDSelectorBitmap(bitmap))
        threads = faiss.omp_get_max_threads()
        faiss.omp_set_num_threads(1)  # this thread's setting alone; a pool would only fight the encoder's
        try:
            found: Ints = self.finder.search(queries, count, params=options)[1]
        finally:
            faiss.omp_set_num_threads(threads)
        return found[found >= 0]

    def similarities(self, queries: Floats, tools: Ints) -> Floats:
        """Cosines by kind, query and tool.

        The kinds are the headline, the overview, the examples' centre and the best example. A tool without examples
        has its headline in their place.
        """
        starts = self.starts[tools]
        counts = self.starts[tools + 1] - starts
        firsts = counts.cumsum() - counts
        places = np.arange(counts.sum()) + np.repeat(starts - firsts, counts)
        cosines = (self.rows.take(self.members[places], axis=0) @ queries.T).T.copy()
        headline, overview = cosines[:, firsts], cosines[:, firsts + 1]
        if len(places) == 2 * len(tools):
            return np.array([headline, overview, headline, headline])
        has_examples = counts > 2
        centre = (np.add.reduceat(cosines, firsts, axis=1) - headline - overview) / self._example_lengths[tools]
        cosines[:, firsts] = cosines[:, firsts + 1] = -1
        best = np.maximum.reduceat(cosines, firsts, axis=1)
        return np.array([headline, overview, *np.where(has_examples, [centre, best], headline)])

    def topic_vectors(self, topics: Ints) -> Floats:
        """Without what all single words have in common, which would make any two look alike."""
        return self._topic_vectors.take(topics, axis=0)

    @cached_property
    def _topic_vectors(self) -> Floats:
        vectors = self.rows[self.topics]
        return unit(vectors - vectors.mean(axis=0))

    def background(self, queries: Floats) -> tuple[Floats, Floats]:
        """The mean and the spread of each query's cosine with tools at large, which differ from model to model."""
        cosines = queries @ self._sample.T
        mean = cosines.mean(axis=1, keepdims=True)
        return mean, np.sqrt(np.square(cosines - mean).mean(axis=1, keepdims=True)) + 0.005

    @cached_property
    def _sample(self) -> Floats:
        return self.rows[self.members[:: len(self.members) // _SAMPLE | 1]]

    @cached_property
    def _example_lengths(self) -> Floats:
        return np.maximum(np.linalg.norm(self._example_sums(), axis=1), 1e-6)  # type: ignore[no-any-return]

    def _example_sums(self) -> Floats:
        vectors = self.rows[self.members]
        vectors[self.starts[:-1]] = vectors[self.starts[:-1] + 1] = 0
        return np.add.reduceat(vectors, self.starts[:-1])


def by_digest(digests: NDArray[np.uint8], rows: Floats) -> dict[bytes, Floats]:
    return dict(zip(map(bytes, digests), rows, strict=True))
