"""What every server stands on: the router of an index that may be rebuilt, and the threads that select."""

import asyncio
import logging
import os
from collections import Counter
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from starlette.requests import cookie_parser

from generator import Tool, ToolRouterError
from indexer import index_version, usable_cores
from router._config_file import ConfigLike, load_config
from router._errors import NotApprovedError
from router._router import Router
from router.execution import CallResult
from router.selection import estimate_tokens
from router.serving._answers import RefusalError

_Result = TypeVar("_Result")
_PLANS_AT_ONCE = 64
_CHECKS_BETWEEN_RETRIES = 5

_log = logging.getLogger(__name__)


@dataclass(eq=False)
class Loaded:
    """One version of the index. A request keeps to the one that it began with."""

    router: Router
    version: str

    @cached_property
    def tokens(self) -> int:
        """What sending every tool would cost."""
        return estimate_tokens(tool.definition() for tool in self.router.catalogue)


class Backend:
    """Without an `index`, only the proxy has work to do. The folder is checked every `check_every` seconds."""

    def __init__(
        self,
        index: str | os.PathLike[str] | None = None,
        config: ConfigLike = None,
        *,
        base_url: str | Sequence[str] | None = None,
        allow_writes: bool = False,
        check_every: float = 1.0,
    ) -> None:
        self.config = load_config(config)
        self.allow_writes = allow_writes
        self._folder, self._base_url, self._check_every = index, base_url, check_every
        self.current = None if index is None else self._load(index)
        self.stale = False
        """Whether the folder holds something that could not be loaded."""
        self._calls: Counter[Router] = Counter()
        self._retired: list[Router] = []
        # Waiting for a model takes no core, so it must not take a selection's thread either.
        self._selecting = ThreadPoolExecutor(usable_cores(), "select")
        self._planning = ThreadPoolExecutor(_PLANS_AT_ONCE, "plan")
        self._loading = ThreadPoolExecutor(1, "load")  # always the same thread, whose freed memory the next load reuses

    @property
    def loaded(self) -> Loaded:
        if self.current is None:
            raise RefusalError(404, "This server is only a proxy, since it has no index. Start it with --index DIR.")
        return self.current

    @property
    def router(self) -> Router:
        return self.loaded.router

    async def compute(self, work: Callable[..., _Result], *arguments: Any) -> _Result:
        return await asyncio.get_running_loop().run_in_executor(self._selecting, work, *arguments)

    async def ask_model(self, work: Callable[..., _Result], *arguments: Any) -> _Result:
        return await asyncio.get_running_loop().run_in_executor(self._planning, work, *arguments)

    async def call(
        self,
        name: str,
        arguments: Mapping[str, Any] | str | None,
        credentials: Mapping[str, str] | None,
        context: Mapping[str, Any] | None,
    ) -> CallResult:
        router = self.router
        tool = router.catalogue.find(name)
        if router.decision(tool) == "ask" and not self.allow_writes:
            why = "is a write" if tool.writes else "needs approval under the policy"
            raise NotApprovedError(
                f"{tool.name} {why}, so nothing was sent. "
                "To enable it, start the server with --allow-writes, or list it under `policy.allow`."
            )
        credentials = credentials and _with_cookies(credentials, tool)
        self._calls[router] += 1
        try:
            return await router.aexecute(tool.name, arguments, approve=True, credentials=credentials, context=context)
        finally:
            self._calls -= Counter([router])

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Follow the index folder while the server runs."""
        watcher = asyncio.create_task(self._watch())
        try:
            yield
        finally:
            watcher.cancel()
            for router in (*self._retired, *([self.router] if self.current else [])):
                await router.aclose()

    def _load(self, folder: str | os.PathLike[str]) -> Loaded:
        version = index_version(folder)  # read first: a build that ends during the load is then seen as a change
        return Loaded(Router.load(folder, self.config, threads=1, base_url=self._base_url), version)

    async def _watch(self) -> None:
        reported = ""
        while (folder := self._folder) is not None:
            await asyncio.sleep(self._check_every * (_CHECKS_BETWEEN_RETRIES if self.stale else 1))
            try:
                if await asyncio.wrap_future(self._loading.submit(index_version, folder)) != self.loaded.version:
                    fresh = await asyncio.wrap_future(self._loading.submit(self._load, folder))
                    self._retired.append(self.router)
                    self.current = fresh
                self.stale, reported = False, ""
            except Exception as error:  # whatever is wrong with the new index, the old one still works
                if str(error) != reported:
                    expected = isinstance(error, ToolRouterError)
                    _log.warning("The earlier index is still being served. %s", error, exc_info=not expected)
                self.stale, reported = True, str(error)
            await self._close_retired()

    async def _close_retired(self) -> None:
        for router in [router for router in self._retired if router not in self._calls]:
            self._retired.remove(router)
            await router.aclose()


def _with_cookies(credentials: Mapping[str, str], tool: Tool) -> Mapping[str, str]:
    """A whole Cookie header supplies the cookies that the document asks for, and no others."""
    cookies = cookie_parser(next((value for name, value in credentials.items() if name.lower() == "cookie"), ""))
    asked = [one for one in tool.route.all_credentials if one.location == "cookie"] if tool.route else []
    return {one.name: cookies[one.parameter] for one in asked if one.parameter in cookies} | dict(credentials)
