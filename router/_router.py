"""The router: selection, calls and chat on one index."""

import logging
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from generator import ConfigError, SourceLike, Tool, UnknownToolError, well_formed
from indexer import Glossary, ToolIndex
from router._config_file import ConfigLike, load_config
from router._errors import ModelError, QueryError
from router._indexing import build_index, configured_model, with_examples
from router._sources import generate_catalogue, reconfigured
from router._toolbox import Toolbox
from router.selection import GroupMatch, Match, Ranker, check_limit, within_budget

if TYPE_CHECKING:
    from router.chat import ChatResult, ModelClient

DEFAULT_TOP_N = 8

_log = logging.getLogger(__name__)


class Router(Toolbox):
    """Selects tools and executes their calls. One instance serves any number of threads."""

    def __init__(
        self,
        index: ToolIndex,
        config: ConfigLike = None,
        *,
        base_url: str | Sequence[str] | None = None,
        functions: Sequence[Callable[..., Any]] = (),
        llm: "ModelClient | None" = None,
    ) -> None:
        if not isinstance(index, ToolIndex):
            raise ConfigError("Open an index folder with Router.load(folder), or a document with Router.build(source).")
        super().__init__(index.catalogue, config, base_url=base_url, functions=functions)
        self.index = index.with_catalogue(self._complete) if functions else index
        self._ranker = Ranker(self.index, self.catalogue)
        self.always = tuple(self._always_on_offer())
        if llm is not None:
            self.llm = llm

    @classmethod
    def load(
        cls,
        index: str | os.PathLike[str] = "index",
        config: ConfigLike = None,
        *,
        model: str | None = None,
        threads: int | None = None,
        base_url: str | Sequence[str] | None = None,
        functions: Sequence[Callable[..., Any]] = (),
        llm: "ModelClient | None" = None,
    ) -> "Router":
        """Open an index folder.

        `model` says where the index's embedding model is on this machine, if it has moved. `threads` is how many
        cores one selection may use; a process that runs many selections at once does best with 1.
        """
        settings = load_config(config)
        opened = ToolIndex.load(index, configured_model(settings, model), threads=threads)
        if (current := reconfigured(opened.catalogue, settings)) is not opened.catalogue:
            opened = opened.with_catalogue(current)
        if settings.glossary:
            opened = replace(opened, glossary=Glossary(settings.glossary))
        return cls(opened, settings, base_url=base_url, functions=functions, llm=llm)

    @classmethod
    def build(
        cls,
        *sources: SourceLike,
        config: ConfigLike = None,
        examples: str | os.PathLike[str] | Sequence[str | os.PathLike[str]] = (),
        model: str | None = None,
        base_url: str | Sequence[str] | None = None,
        functions: Sequence[Callable[..., Any]] = (),
        llm: "ModelClient | None" = None,
    ) -> "Router":
        """Index documents or function tools in memory. `router.index.save(folder)` keeps the result."""
        settings = load_config(config)
        files = [examples] if isinstance(examples, str | os.PathLike) else examples
        catalogue = with_examples(generate_catalogue(sources, settings), [*settings.examples, *files])
        for warning in catalogue.warnings:
            _log.warning(warning)
        return cls(build_index(catalogue, settings, model), settings, base_url=base_url, functions=functions, llm=llm)

    @cached_property
    def llm(self) -> "ModelClient":
        from router.chat import ModelClient

        return ModelClient()

    def select_tools(
        self,
        query: str,
        top_n: int | None = DEFAULT_TOP_N,
        group: str | None = None,
        history: Iterable[Any] | None = None,
        *,
        searches: Sequence[str] | None = None,
        plan: bool = False,
        max_tokens: int | None = None,
    ) -> list[dict[str, Any]]:
        """The tools that a request needs, best first, ready to pass as `tools=`. The list is the caller's to change.

        `history` is the earlier chat messages. `searches` are phrases in which a model restated the request, and
        `plan=True` asks the model for them. `max_tokens` bounds the list's estimated size.
        """
        matches = self.rank(query, top_n, group, history, searches=searches, plan=plan)
        return self.definitions(matches, max_tokens)

    def definitions(self, matches: Sequence[Match], max_tokens: int | None = None) -> list[dict[str, Any]]:
        """Matches in OpenAI's format, within `max_tokens` if that is given."""
        if max_tokens is None:
            return [match.tool.definition() for match in matches]
        check_limit("max_tokens", max_tokens)
        tools = sorted((match.tool for match in matches), key=lambda tool: tool not in self.always)
        kept = within_budget(tools, self.catalogue, max_tokens)
        if matches and not kept:
            raise QueryError(f"No tool fits in {max_tokens} tokens. Raise max_tokens.")
        return kept

    def rank(
        self,
        query: str,
        top_n: int | None = DEFAULT_TOP_N,
        group: str | None = None,
        history: Iterable[Any] | None = None,
        *,
        searches: Sequence[str] | None = None,
        plan: bool = False,
    ) -> list[Match]:
        """What `select_tools` selects, with each tool's score and the reason for it."""
        if plan and not searches and isinstance(query, str) and query.strip():
            history = list(history) if isinstance(history, Iterator) else history
            self._ranker.check(query, top_n, group, history)  # a mistake is refused before the model is paid
            searches = self.plan(well_formed(query), list(history or ()))
        return self._ranker.rank(query or "", top_n, group, history, searches, self.always)

    def search(self, phrases: Sequence[str], top_n: int | None = DEFAULT_TOP_N) -> list[Match]:
        """The best tools for each phrase. A phrase that is a tool's name gets that tool."""
        return self._ranker.rank(None, top_n, searches=phrases)

    def rank_groups(self, query: str, top_n: int | None = 3, history: Iterable[Any] | None = None) -> list[GroupMatch]:
        """The best groups for a request. Each name serves as `group=`; oversized tags come in parts of 10 to 15."""
        return self._ranker.rank_groups(query, top_n, history)

    def plan(self, query: str, history: Sequence[Any] = ()) -> list[str]:
        """The model's search phrases for a request, or none, with a warning, when it cannot give them."""
        from router.chat import plan_searches

        try:
            return plan_searches(self.llm, self.catalogue, query, history)
        except (ModelError, ConfigError) as error:
            _log.warning("Planning failed, so tools are selected locally. %s", error)
            return []

    def chat(self, message: str, **options: Any) -> "ChatResult":
        """Answer a message with the model, executing its calls. The options are those of `router.chat.run_chat`."""
        from router.chat import run_chat

        return run_chat(self, message, **options)

    def _always_on_offer(self) -> Iterable[Tool]:
        for reference in self.config.always:
            try:
                yield self.catalogue.find(reference)
            except UnknownToolError as error:
                _log.warning("An entry of `always` matches no tool on offer. %s", error)
