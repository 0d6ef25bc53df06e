"""Tools and their calls, without an encoder."""

import threading
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Self

from generator import Catalogue, ConfigError, SourceLike, Tool
from router._config import Decision
from router._config_file import ConfigLike, load_config
from router._offer import offered_catalogue
from router._sources import generate_catalogue
from router.execution import Approve, BaseUrls, CallResult, Rules, with_functions

if TYPE_CHECKING:
    from router.execution._executor import Executor


class Toolbox:
    """Executes a model's calls. One instance serves any number of threads, tasks and callers."""

    def __init__(
        self,
        catalogue: Catalogue,
        config: ConfigLike = None,
        *,
        base_url: str | Sequence[str] | None = None,
        functions: Sequence[Callable[..., Any]] = (),
    ) -> None:
        if not isinstance(catalogue, Catalogue):
            raise ConfigError("Open a document or a snapshot with Toolbox.from_spec(source).")
        self.config = load_config(config)
        self._complete, self._functions = with_functions(catalogue, functions, self.config.tool_budget)
        self.catalogue = offered_catalogue(self._complete, self.config)
        self._rules = Rules(self.config.policy)
        self._base_urls = BaseUrls(base_url, catalogue, self.config)
        self._started: Executor | None = None
        self._starting = threading.Lock()

    @classmethod
    def from_spec(
        cls,
        *sources: SourceLike,
        config: ConfigLike = None,
        base_url: str | Sequence[str] | None = None,
        functions: Sequence[Callable[..., Any]] = (),
    ) -> "Toolbox":
        """The tools of documents or snapshots or, where none is given, of the config's sources."""
        settings = load_config(config)
        only_functions = functions and not sources and not settings.sources()
        catalogue = Catalogue(()) if only_functions else generate_catalogue(sources, settings)
        return Toolbox(catalogue, settings, base_url=base_url, functions=functions)

    def decision(self, tool: Tool) -> Decision:
        """What the policy says of a tool."""
        return self._rules.decide(tool)

    def execute(
        self,
        name: str,
        arguments: Mapping[str, Any] | str | None = None,
        *,
        approve: Approve = None,
        credentials: Mapping[str, str] | None = None,
        context: Mapping[str, Any] | None = None,
    ) -> CallResult:
        """Run one call. A refusal raises, with nothing sent; whatever happens after that is a result.

        `name` is a tool's name or `METHOD /path`, and `arguments` a dict or the model's JSON text. `credentials`,
        when given, are the only ones used. `context` holds the values of the arguments that the config binds.
        """
        return self._executor.call(name, arguments, approve, credentials, context).run()

    async def aexecute(
        self,
        name: str,
        arguments: Mapping[str, Any] | str | None = None,
        *,
        approve: Approve = None,
        credentials: Mapping[str, str] | None = None,
        context: Mapping[str, Any] | None = None,
    ) -> CallResult:
        """`execute` for async code; `approve` may be async too."""
        return await self._executor.call(name, arguments, approve, credentials, context).arun()

    def preview(
        self,
        name: str,
        arguments: Mapping[str, Any] | str | None = None,
        *,
        credentials: Mapping[str, str] | None = None,
        context: Mapping[str, Any] | None = None,
    ) -> dict[str, Any]:
        """The `method`, `url`, `headers` and `body` that a call would send, with credentials masked."""
        return self._executor.preview(name, arguments, credentials, context)

    def close(self) -> None:
        """Close the pooled connections. A later call opens new ones."""
        if self._started:
            self._started.connections.close()

    async def aclose(self) -> None:
        if self._started:
            await self._started.connections.aclose()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    @property
    def _executor(self) -> "Executor":
        with self._starting:
            if self._started is None:
                from router.execution._executor import Executor  # selection alone needs no HTTP client or validator

                self._started = Executor(self._complete, self.catalogue, self.config, self._base_urls, self._functions)
            return self._started
