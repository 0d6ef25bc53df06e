"""Taking an ingredient out of a router, to see what it adds."""

import dataclasses
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from generator import suggest
from indexer import ACTION, Glossary, Lexicon, ToolIndex
from router._errors import QueryError
from router._router import Router


def _without_terms(index: ToolIndex, unwanted: Callable[[str, float], bool]) -> ToolIndex:
    phrases = {
        phrase: [(term, weight) for term, weight in terms if not unwanted(term, weight)]
        for phrase, terms in index.lexicon.phrases.items()
    }
    return dataclasses.replace(index, lexicon=Lexicon(phrases))


def _without_fields(index: ToolIndex, **blanks: Any) -> ToolIndex:
    catalogue = index.catalogue.replace(replace(tool, **blanks) for tool in index.catalogue)
    return dataclasses.replace(index, catalogue=catalogue)


def _without_action_map(index: ToolIndex) -> ToolIndex:
    return _without_fields(_without_terms(index, lambda term, _: term[0] == ACTION), action="", purpose="")


def _without_vocabulary(index: ToolIndex) -> ToolIndex:
    return dataclasses.replace(_without_terms(index, lambda term, _: term[0] != ACTION), glossary=Glossary({}))


_REMOVALS: dict[str, Callable[[ToolIndex], ToolIndex]] = {
    # A document's verb names its action for certain, and everyday wording less surely.
    "action_wording": lambda index: _without_terms(index, lambda term, weight: term[0] == ACTION and weight < 1),
    "action_map": _without_action_map,
    "vocabulary": _without_vocabulary,
    "lookups": lambda index: _without_fields(index, lookups=()),
    "examples": lambda index: _without_fields(index, examples=()),
}

INGREDIENTS = tuple(_REMOVALS)


def without(router: Router, *ingredients: str) -> Router:
    """A router to evaluate, with the same tools and config, whose index lacks some of `INGREDIENTS`.

    The ranker is not retrained, so a drop shows what it leans on, which may be more than it could do without.
    The `base_url` and `functions` given to `router` are not carried over: make calls with the original.
    """
    index = router.index
    for name in ingredients:
        if name not in INGREDIENTS:
            raise QueryError(
                f"There is no ingredient {name!r}.{suggest(str(name), INGREDIENTS)} Use {', '.join(INGREDIENTS)}. "
                "To leave out history or searches, remove them from the cases."
            )
        index = _REMOVALS[name](index)
    return Router(index.with_catalogue(index.catalogue), router.config, llm=vars(router).get("llm"))
