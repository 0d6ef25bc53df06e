"""The evidence that a part of a request asks for a tool: vectors, keywords, topics, the action, and the tool itself."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from generator import Tool
from indexer import Floats, Ints, Postings, ToolIndex
from router.selection._reading import Reading

_BY_VECTOR = 24
_BY_KEYWORD = 36
_FULL_PARTS = 4  # more parts share out the same number of candidates
_KIND_WEIGHTS = np.array([1.0, 1.0, 0.5, 0.5], dtype=np.float32)
_MAIN_ACTIONS = ("list", "get", "search", "create", "update", "delete")
_METHOD_ACTIONS = {"GET": "get", "POST": "create", "PUT": "update", "PATCH": "update", "DELETE": "delete"}


@dataclass(frozen=True, slots=True)
class Evidence:
    """Each block is by part, candidate and feature."""

    blocks: dict[str, Floats]

    @property
    def features(self) -> Floats:
        return np.concatenate(list(self.blocks.values()), axis=2)


class Witness:
    """Gathers candidates, and the evidence for each."""

    def __init__(self, index: ToolIndex) -> None:
        self._index = index
        self._size = len(tools := index.catalogue.tools)
        numbers = {name: number for number, name in enumerate(index.via)}
        self._broader = np.zeros((len(numbers), len(numbers)), dtype=np.float32)
        for name, others in index.via.items():
            self._broader[numbers[name], [numbers[other] for other in others]] = 1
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
        chosen = np.ones(self._size, dtype=bool) if allowed is None else allowed.copy()
        share = min(1, _FULL_PARTS / len(reading.vectors))
        by_vector, by_keyword = max(round(_BY_VECTOR * share), at_least), round(_BY_KEYWORD * share)
        if chosen.sum() <= by_vector + by_keyword:
            return chosen
        chosen[:] = False
        chosen[self._index.vectors.nearest(reading.vectors, by_vector, allowed)] = True
        for scores in postings.totals(_KIND_WEIGHTS @ reading.weights):
            found = np.flatnonzero(scores if allowed is None else scores * allowed)
            if len(found) > by_keyword:
                found = found[scores[found] >= np.partition(scores[found], -by_keyword)[-by_keyword]]
                found = found[np.argsort(-scores[found], kind="stable")[:by_keyword]]
            chosen[found] = True
        return chosen

    def evidence(self, reading: Reading, postings: Postings, candidates: Ints) -> Evidence:
        shape = len(reading.vectors), len(candidates)
        asked = np.concatenate([reading.actions[:, self._main], np.log1p(reading.lengths)[:, None]], axis=1)
        blocks = {
            "vectors": self._vectors(reading, candidates),
            "keywords": self._keywords(reading, postings, candidates),
            "topics": self._topics(reading, candidates),
            "likeness": self._likeness(reading, candidates),
            "action": self._action(reading, candidates),
            "tool": np.broadcast_to(self.traits[candidates], (*shape, self.traits.shape[1])),
            "request": np.broadcast_to(asked[:, None], (*shape, asked.shape[1])),
        }
        return Evidence(blocks)

    def _vectors(self, reading: Reading, candidates: Ints) -> Floats:
        mean, spread = self._index.vectors.background(reading.vectors)
        scores = (self._index.vectors.similarities(reading.vectors, candidates) - mean[:, None]) / spread[:, None]
        return np.concatenate([scores, scores - scores.max(axis=1, keepdims=True)], axis=2)

    def _keywords(self, reading: Reading, postings: Postings, candidates: Ints) -> Floats:
        parts, kinds, terms = reading.weights.shape
        table = postings.table(candidates)
        scores = reading.weights.reshape(parts * kinds, terms) @ table.reshape(terms, len(candidates) * table.shape[2])
        scores = (
            scores.reshape(parts, kinds, len(candidates), -1).transpose(0, 2, 1, 3).reshape(parts, len(candidates), -1)
        )
        return np.concatenate([np.log1p(scores), scores / (scores.max(axis=1, keepdims=True) + 0.3)], axis=2)

    def _topics(self, reading: Reading, candidates: Ints) -> Floats:
        topics = self._index.topics
        said = np.zeros((len(self._index.keywords.terms) + 1, len(reading.vectors)), dtype=np.float32)
        said[reading.terms] = (reading.weights * np.array([1, 1, 0.6, 1], np.float32)[:, None]).max(axis=1).T
        spellings = topics.spellings[topics.of_tool[candidates]].transpose(2, 0, 1)
        weights = topics.weights[candidates]
        matched = (said[spellings].max(axis=0).transpose(0, 2, 1) @ weights).transpose(1, 0, 2)
        total = weights.sum(axis=1)
        return np.concatenate([matched, matched / (total + 0.05), total - matched], axis=2)

    def _likeness(self, reading: Reading, candidates: Ints) -> Floats:
        """Topics again, matched token by token through the encoder, for wording that no table knows."""
        topics, places = np.unique(self._index.topics.of_tool[candidates], return_inverse=True)
        cosines = reading.tokens @ self._index.vectors.topic_vectors(topics.astype(np.intp)).T
        nearest = np.array([cosines[held].max(axis=0) for held in reading.holds])
        weights = self._index.topics.weights[candidates]
        both = np.concatenate([nearest, 4 * np.square(np.maximum(nearest - 0.2, 0))])
        plain, sharp = np.split((both.T[places].transpose(0, 2, 1) @ weights).transpose(1, 0, 2), 2)
        total = weights.sum(axis=1) + 0.05
        scores = np.concatenate([plain / total, sharp, sharp / total], axis=2)
        return np.concatenate([scores, scores - scores.max(axis=1, keepdims=True)], axis=2)

    def _action(self, reading: Reading, candidates: Ints) -> Floats:
        asked = np.zeros((2, len(reading.actions), len(self._broader) + 1), dtype=np.float32)  # the last is "none"
        asked[0, :, :-1] = reading.actions
        asked[1, :, :-1] = np.minimum(reading.actions @ self._broader, 1)
        return (
            asked[:, :, self._actions[candidates]]
            .transpose(1, 2, 0, 3)
            .reshape(len(reading.actions), len(candidates), 4)
        )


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
