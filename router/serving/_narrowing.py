"""Choosing which of a caller's own tools go on to the model."""

import hashlib
import logging
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from fnmatch import fnmatchcase

from generator import Catalogue, ToolRouterError
from router._errors import ModelError
from router.chat import ModelClient, plan_searches
from router.serving._answers import RefusalError
from router.serving._backend import Backend
from router.serving._cache import Cache
from router.serving._catalogues import Catalogues, Indexed
from router.serving._chat_request import Body, Turn, read_turn
from router.serving._metrics import Metrics

_KEPT_PLANS = 10_000

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class ProxyOptions:
    max_tools: int = 20
    pinned: Sequence[str] = ()
    """Names of tools that are always kept. Each may hold `*`."""
    plan: bool = True
    base_url: str | None = None
    """The model's service. Default: `TOOL_ROUTER_LLM_BASE_URL`."""


@dataclass(frozen=True)
class Ranking:
    names: list[str]
    how: str


class Narrower:
    def __init__(self, backend: Backend, options: ProxyOptions, metrics: Metrics) -> None:
        self._backend, self._options = backend, options
        self._catalogues = Catalogues(backend, metrics)
        self._rankings: Cache[Ranking] = Cache(_KEPT_PLANS)

    async def narrow(self, body: Body, key: str, pinned: Sequence[str]) -> tuple[list[int] | None, str]:
        """The positions of the tools to keep, or None for all of them, and how they were chosen."""
        if len(body.tools) <= self._options.max_tools:
            return None, "unchanged"
        try:
            indexed = await self._catalogues.of(body)
            turn = await self._backend.compute(read_turn, body)
            # A plan that failed for one caller's key says nothing about another's.
            identity = indexed.digest, turn.key, hashlib.sha256(f"{turn.model}\n{key}".encode()).digest()
            ranking = await self._rankings.get(identity, lambda: self._rank(indexed, turn, key))
        except RefusalError:
            raise
        except Exception as error:  # a long list is better than none, and better than no answer
            expected = isinstance(error, ToolRouterError)
            _log.warning("Selection failed, so every tool was forwarded. %s", error, exc_info=not expected)
            return None, "failed"
        patterns = (*self._options.pinned, *self._backend.config.always)
        pins = [name for name in indexed.positions if any(fnmatchcase(name, one) for one in patterns)]
        room = max(self._options.max_tools - len(indexed.others), 1)
        kept = _kept(indexed, turn, [*pins, *pinned], ranking.names, room)
        return sorted([*indexed.others, *(indexed.positions[name] for name in kept)]), ranking.how

    async def _rank(self, indexed: Indexed, turn: Turn, key: str) -> Ranking:
        router, searches = indexed.router, []
        if self._options.plan and turn.query:
            searches = await self._backend.ask_model(self._plan, router.catalogue, turn, key)
        matches = await self._backend.compute(
            lambda: router.rank(turn.query, self._options.max_tools, history=turn.history, searches=searches)
        )
        return Ranking([match.name for match in matches], "planned" if searches else "local")

    def _plan(self, catalogue: Catalogue, turn: Turn, key: str) -> list[str]:
        try:
            with closing(ModelClient(key, self._options.base_url, turn.model)) as llm:
                return plan_searches(llm, catalogue, turn.query, turn.history)
        except ModelError as error:
            _log.warning("Planning with a caller's model and key failed, so tools are selected locally. %s", error)
            return []


def _kept(indexed: Indexed, turn: Turn, pins: list[str], ranked: list[str], room: int) -> list[str]:
    """The turn's list, which changes between its rounds only to take in a tool that it lacks."""

    def known(*names: str) -> list[str]:
        return [name for name in dict.fromkeys(names) if name in indexed.positions]

    recent = known(*turn.called_before)[: max(room // 2, 1)]
    usual = known(*pins, *recent, *ranked)[:room]
    demanded = known(*turn.chosen, *pins)
    return known(*demanded, *turn.called_since, *usual)[: max(room, len(demanded))]
