"""The few words that say what each tool is about.

BM25 rewards what a request shares with a tool. Topics also tell what it leaves unsaid, which is what separates
"list comments" from "list reactions to a team discussion's comments".
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from indexer._embedder import Floats
from indexer._keywords import KeywordIndex
from indexer._lexicon import ACTION, CONCEPT, Lexicon, normalised, tokenise, word_terms
from indexer._views import Views

ROLES = ("title", "path", "resource")
_PER_TOOL = 12
_SPELLINGS = 4
_Topic: TypeAlias = tuple[str, ...]
"""The terms, any of which names it."""


@dataclass(frozen=True)
class TopicIndex:
    spellings: NDArray[np.int32]
    """Each topic's terms. Topic 0 pads the tools that have few."""
    of_tool: NDArray[np.int32]
    weights: Floats
    """By tool, topic and role: the topic's rarity, or 0 where it has not that role."""

    @classmethod
    def build(cls, views: Sequence[Views], lexicon: Lexicon, keywords: KeywordIndex) -> tuple["TopicIndex", list[str]]:
        """The index, and each topic as the document first words it."""
        wording: dict[_Topic, str] = {(): "none"}
        topics_in = cache(lambda text: _topics(text, lexicon, wording))
        numbers: dict[_Topic, int] = {(): 0}
        of_tool = np.zeros((len(views), _PER_TOOL), dtype=np.int32)
        roles = np.zeros((len(views), _PER_TOOL, len(ROLES)), dtype=np.float32)
        for row, view in enumerate(views):
            path = [topics_in(name) for name in view.names]
            title = topics_in(view.title or view.details[:100])
            groups = (title, [topic for segment in path for topic in segment], next(filter(None, reversed(path)), []))
            for column, topic in enumerate(list(dict.fromkeys((*groups[2], *groups[1][::-1][:6], *title)))[:_PER_TOOL]):
                of_tool[row, column] = numbers.setdefault(topic, len(numbers))
                roles[row, column] = [topic in group for group in groups]
        unknown = len(keywords.terms)
        spellings = np.array(
            [
                ([keywords.number_of.get(term, unknown) for term in topic] + [unknown] * _SPELLINGS)[:_SPELLINGS]
                for topic in numbers
            ],
            dtype=np.int32,
        )
        rarity = np.append(keywords.rarity, np.float32(0))[spellings[:, 0]]
        return cls(spellings, of_tool, roles * rarity[of_tool, None]), [wording[topic] for topic in numbers]


def _topics(text: str, lexicon: Lexicon, wording: dict[_Topic, str]) -> list[_Topic]:
    tokens = tokenise(text := normalised(text))
    phrases: dict[tuple[int, int], list[str]] = defaultdict(list)
    for found in lexicon.scan(tokens):
        if found.weight == 1 and found.term[0] in (CONCEPT, ACTION):
            phrases[found.first, found.last].append(found.term)
    covered = {position for first, last in phrases for position in range(first, last + 1)}
    for found in word_terms(tokens):
        place = found.first, found.last
        if place in phrases or (found.weight == 1 and covered.isdisjoint(place)):
            phrases[place].insert(0, found.term)
            covered.update(place)
    for (first, last), terms in phrases.items():
        wording.setdefault(tuple(terms), text[tokens[first].start : tokens[last].end].lower())
    # A plain verb is the action, which is matched by itself.
    return [tuple(terms) for _, terms in sorted(phrases.items()) if not _is_plain_verb(terms)]


def _is_plain_verb(terms: list[str]) -> bool:
    return any(term in ("!get", "!list", "!create", "!update", "!delete") for term in terms)
