"""What the index asks of an embedding model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float32]
Ints: TypeAlias = NDArray[np.intp]
Span: TypeAlias = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Passage:
    """A query's text, and the spans of it that need a vector of their own."""

    text: str
    spans: Sequence[Span] = ()


class Embedder(Protocol):
    """Vectors have unit length, and depend on nothing but their own text."""

    def embed_documents(self, texts: Sequence[str], advance: Callable[[int], None]) -> Floats:
        """A row for each text. `advance` is told how many are done so far."""

    def embed_queries(self, passages: Sequence[Passage]) -> Floats:
        """For each passage in turn, a row for its whole text and then one for each span."""


def unit(vectors: Floats) -> Floats:
    lengths = np.sqrt(np.einsum("...i,...i->...", vectors, vectors))[..., None]
    return np.asarray(vectors / np.maximum(lengths, 1e-12), dtype=np.float32)
