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
    words_only: bool = False
    """Tokens that are only punctuation or space may be skipped. They cost as much time as words do."""

    def texts(self) -> list[str]:
        return [self.text, *(self.text[start:end] for start, end in self.spans)]


@dataclass(frozen=True, slots=True)
class Embedded:
    vectors: Floats
    """For the whole passage, then for each span."""
    tokens: Floats
    holds: NDArray[np.bool_]
    """For each vector, the tokens that it covers."""


class Embedder(Protocol):
    """Vectors have unit length, and depend on nothing but their own text."""

    def embed_documents(self, texts: Sequence[str], advance: Callable[[int], None]) -> Floats:
        """A row for each text. `advance` is told how many are done so far."""

    def embed_query(self, passage: Passage) -> Embedded:
        """A model that has no token vectors to give lets each of its vectors stand as one token."""


def without_tokens(vectors: Floats) -> Embedded:
    return Embedded(vectors, vectors, np.eye(len(vectors), dtype=bool))


def unit(vectors: Floats) -> Floats:
    lengths = np.sqrt(np.einsum("...i,...i->...", vectors, vectors))[..., None]
    return np.asarray(vectors / np.maximum(lengths, 1e-12), dtype=np.float32)
