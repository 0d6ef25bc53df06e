"""Indexes of the tool lists that the proxy's callers send."""

import asyncio
import hashlib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import msgspec

from generator import ActionMap, Catalogue, Settings, generate
from indexer import ToolIndex
from router._indexing import configured_model
from router._router import Router
from router.serving._answers import RefusalError
from router.serving._backend import Backend
from router.serving._cache import Cache
from router.serving._chat_request import Body, function_name
from router.serving._metrics import Metrics

MAX_TOOLS = 10_000
_KEPT_TOOLS = 20_000
_LIGHTEST = _KEPT_TOOLS // 64
_BYTES_PER_TOOL = 2000


@dataclass(frozen=True)
class Indexed:
    digest: bytes
    positions: dict[str, int]
    """Where each function tool stands in the caller's list."""
    others: list[int]
    """The positions of the tools of other kinds."""
    router: Router


class Catalogues:
    """Lists are indexed one at a time, apart from the threads that select, and all share one encoder."""

    def __init__(self, backend: Backend, metrics: Metrics) -> None:
        self._backend, self._metrics = backend, metrics
        self._cache: Cache[Indexed] = Cache(_KEPT_TOOLS)
        self._indexing = ThreadPoolExecutor(1, "index")
        self._latest: ToolIndex | None = None

    async def of(self, body: Body) -> Indexed:
        if len(body.tools) > MAX_TOOLS:
            raise RefusalError(413, f"The request has {len(body.tools):,} tools; the proxy takes {MAX_TOOLS:,}.")
        text = body.fields["tools"]
        digest = hashlib.sha256(text).digest()
        return await self._cache.get(
            digest,
            lambda: asyncio.wrap_future(self._indexing.submit(self._read, digest, body.tools)),
            weight=max(len(body.tools), len(text) // _BYTES_PER_TOOL, _LIGHTEST),
        )

    def _read(self, digest: bytes, tools: list[msgspec.Raw]) -> Indexed:
        positions: dict[str, int] = {}
        functions, others = [], []
        for position, tool in enumerate(map(msgspec.json.decode, tools)):
            if (name := function_name(tool)) is None:
                others.append(position)
            elif positions.setdefault(name, position) == position:  # providers refuse a repeated name
                functions.append(tool)
        catalogue = generate(functions, settings=Settings(actions=self._backend.config.actions))
        self._latest = self._index(catalogue)
        self._metrics.catalogues.inc()
        return Indexed(digest, positions, others, Router(self._latest))

    def _index(self, catalogue: Catalogue) -> ToolIndex:
        """Starting from the latest list, one that differs by a tool costs that tool's vectors alone."""
        backend, config = self._backend, self._backend.config
        if basis := self._latest or (backend.router.index if backend.current else None):
            return basis.with_catalogue(catalogue)
        actions = ActionMap(config.actions)
        return ToolIndex.build(
            catalogue, configured_model(config), actions=actions, glossary=config.glossary, threads=1
        )
