"""The evidence that a part of a request asks for a tool: vectors, keywords, topics, the action, and the tool itself."""

from collections import Counter

import numpy as np
from numpy.typing import NDArray

from generator import Tool
from indexer import Floats, Ints, Postings, ToolIndex
from router.selection._reading import Reading

_BY_VECTOR = 24
_BY_KEYWORD = 36
_FULL_PARTS = 4  # more parts share out the same number of candidates
_KIND_WEIGHTS = np.array([1.0, 1.0, 0.5, 0.5], dtype=np.float32)
_TOPIC_WEIGHTS = np.array([[1.0], [1.0], [0.6], [1.0]], dtype=np.float32)
_MAIN_ACTIONS = ("list", "get", "search", "create", "update", "delete")
_METHOD_ACTIONS = {"GET": "get", "POST": "create", "PUT": "update", "PATCH": "update", "DELETE": "delete"}


class Witness:
    """Gathers candidates, and the evidence for each."""

    def __init__(self, index: ToolIndex) -> None:
        self._index = index
        self._size = len(tools := index.catalogue.tools)
        numbers = {name: number for number, name in enumerate(index.via)}
        self._broader = np.zeros((len(numbers), len(numbers)), dtype=np.float32)
        for name, others in index.via.items():
            self._broader[numbers[name], [numbers[other] for other in others]] = 1
        self._tie_breaks = np.arange(self._size) * 1e-12  # or hundreds of equal tools would all be candidates
        self._topic_totals: Floats = index.topics.weights.sum(axis=1).T.copy()
        self._main = np.array([numbers[name] for name in _MAIN_ACTIONS])
        methods = [_METHOD_ACTIONS.get(tool.route.method, "") if tool.route else "" for tool in tools]
        self._actions = np.array(
            [[numbers.get(t.action, -1), numbers.get(m, -1)] for t, m in zip(tools, methods, strict=True)]
        )
        supplies = Counter(
            name for tool in tools for lookup in tool.lookups if not lookup.optional for name in lookup.tools
        )
        traits = np.array([_traits(tool, supplies[tool.name]) for tool in tools], dtype=np.float32)
        self.traits: Floats = np.concatenate(
            [np.log1p(traits), self._actions[:, :1] == self._main], axis=1, dtype=np.float32
        )

    def match(self, reading: Reading) -> Postings:
        return self._index.keywords.match(reading.terms, self._size)

    def candidates(
        self, reading: Reading, postings: Postings, allowed: NDArray[np.bool_] | None, at_least: int
    ) -> NDArray[np.bool_]:
        """The tools worth a close look: each part's best by vector and by keyword."""
        chosen: NDArray[np.bool_] = np.ones(self._size, dtype=bool) if allowed is None else allowed.copy()
        share = min(1, _FULL_PARTS / len(reading.vectors))
        by_vector, by_keyword = max(round(_BY_VECTOR * share), at_least), round(_BY_KEYWORD * share)
        if chosen.sum() <= by_vector + by_keyword:
            return chosen
        chosen[:] = False
        chosen[self._index.vectors.nearest(reading.vectors, by_vector, allowed)] = True
        scores = postings.totals(_KIND_WEIGHTS @ reading.weights) - self._tie_breaks
        if allowed is not None:
            scores *= allowed
        bars = np.partition(scores, -by_keyword, axis=1)[:, -by_keyword, None]
        chosen |= (scores >= np.maximum(bars, 1e-6)).any(axis=0)
        return chosen

    def evidence(self, reading: Reading, postings: Postings, candidates: Ints) -> Floats:
        """By feature, part and candidate: numpy is quickest along the last axis, which is the long one."""
        asked = np.concatenate([reading.actions.T[self._main], np.log1p(reading.lengths)[None]])
        blocks = (
            *self._vectors(reading, candidates),
            *self._keywords(reading, postings, candidates),
            *self._topics(reading, candidates),
            *self._action(reading, candidates),
            self.traits[candidates].T[:, None],
            asked[:, :, None],
        )
        features = np.empty((sum(map(len, blocks)), len(reading.vectors), len(candidates)), dtype=np.float32)
        start = 0
        for block in blocks:
            features[start : (start := start + len(block))] = block
        return features

    def _vectors(self, reading: Reading, candidates: Ints) -> tuple[Floats, ...]:
        mean, spread = self._index.vectors.background(reading.vectors)
        scores = (self._index.vectors.similarities(reading.vectors, candidates) - mean) / spread
        return scores, scores - _best(scores)

    def _keywords(self, reading: Reading, postings: Postings, candidates: Ints) -> tuple[Floats, ...]:
        """For each kind of term, in each field."""
        weights = reading.weights.transpose(1, 0, 2)[:, None]
        scores = (weights @ postings.table(candidates)).reshape(-1, len(reading.vectors), len(candidates))
        return np.log1p(scores), scores / (_best(scores) + 0.3)

    def _topics(self, reading: Reading, candidates: Ints) -> tuple[Floats, ...]:
        """How much of each tool's topics a part says: in known words, and in words that the encoder finds alike."""
        index, parts = self._index, len(reading.vectors)
        of_tool = index.topics.of_tool[candidates].astype(np.intp)
        places = np.zeros(len(index.topics.spellings), dtype=np.intp)
        places[of_tool] = 1
        topics = np.flatnonzero(places)
        places[topics] = np.arange(len(topics))

        said = np.zeros((parts, len(reading.terms) + 1), dtype=np.float32)  # the last is "not said"
        said[:, :-1] = (reading.weights * _TOPIC_WEIGHTS).max(axis=1)
        columns = np.full(len(index.keywords.terms) + 1, len(reading.terms))
        columns[reading.terms] = np.arange(len(reading.terms))
        literal = said.take(columns[index.topics.spellings[topics].T], axis=1).max(axis=1)
        cosines = reading.tokens @ index.vectors.topic_vectors(topics).T
        nearest = np.array([cosines[held].max(axis=0) for held in reading.holds])

        by_topic = np.concatenate([literal, nearest, 4 * np.square(np.maximum(nearest - 0.2, 0))]).T.copy()
        sums = index.topics.weights[candidates].transpose(0, 2, 1) @ by_topic.take(places[of_tool], axis=0)
        matched, plain, sharp = sums.reshape(len(candidates), -1, 3, parts).transpose(2, 1, 3, 0).copy()
        total = self._topic_totals[:, None, candidates]
        share = 1 / (total + 0.05)
        alike = np.concatenate([plain * share, sharp, sharp * share])
        return matched, matched * share, total - matched, alike, alike - _best(alike)

    def _action(self, reading: Reading, candidates: Ints) -> tuple[Floats, ...]:
        """Whether the part asks for the tool's action or its method's, directly or through a narrower one."""
        asked = np.zeros((2, len(reading.actions), len(self._broader) + 1), dtype=np.float32)  # the last is "none"
        asked[0, :, :-1] = reading.actions
        asked[1, :, :-1] = np.minimum(reading.actions @ self._broader, 1)
        return tuple(asked.take(self._actions[candidates].T, axis=2).transpose(0, 2, 1, 3))


def _best(scores: Floats) -> Floats:
    return scores.max(axis=2, keepdims=True)  # type: ignore[no-any-return]


def _traits(tool: Tool, supplies: int) -> tuple[float, ...]:
    path = tool.route.path if tool.route else ""
    return (
        bool(path),
        path.count("{"),
        path.endswith(("}", "}/")),
        bool(path) and tool.writes,
        tool.deprecated,
        bool(tool.examples),
        supplies,
    )
