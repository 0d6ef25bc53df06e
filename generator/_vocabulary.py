"""Everyday Chinese and English words for the things that APIs handle. The tables are in `data/vocabulary`."""

from collections.abc import Mapping, Sequence
from functools import cache

import msgspec

from generator._action_map import DATA
from generator._files import read_data
from generator._route import Value


class Concept(Value, frozen=True):
    same: tuple[str, ...] = ()
    """Other names for the very same thing."""
    cues: tuple[str, ...] = ()
    """Words in a request that imply it."""


@cache
def _built_in() -> dict[str, Concept]:
    tables = (msgspec.convert(read_data(path), dict[str, Concept]) for path in sorted(DATA.glob("vocabulary/*.yaml")))
    return {name: concept for table in tables for name, concept in table.items()}


def vocabulary(glossary: Mapping[str, Sequence[str]]) -> dict[str, Concept]:
    """The built-in concepts, and one for each entry of a team's glossary."""
    concepts = dict(_built_in())
    for name, others in glossary.items():
        known = concepts.get(name, Concept())
        concepts[name] = Concept((*known.same, *others), known.cues)
    return concepts
