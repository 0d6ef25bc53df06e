"""Selection with no set-up: the index that the environment names, loaded once."""

import os
import threading
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from router._router import DEFAULT_TOP_N, Router

_routers: dict[tuple[Path, str | None], Router] = {}
_loading = threading.Lock()


def select_tools(
    query: str,
    top_n: int | None = DEFAULT_TOP_N,
    group: str | None = None,
    history: Iterable[Any] | None = None,
    *,
    searches: Sequence[str] | None = None,
    plan: bool = False,
    max_tokens: int | None = None,
) -> list[dict[str, Any]]:
    """`Router.select_tools` on the index in `$TOOL_ROUTER_INDEX`, else `./index`, under `$TOOL_ROUTER_CONFIG`."""
    key = Path(os.environ.get("TOOL_ROUTER_INDEX") or "index").absolute(), os.environ.get("TOOL_ROUTER_CONFIG") or None
    with _loading:
        if key not in _routers:
            _routers[key] = Router.load(*key)
    return _routers[key].select_tools(query, top_n, group, history, searches=searches, plan=plan, max_tokens=max_tokens)
