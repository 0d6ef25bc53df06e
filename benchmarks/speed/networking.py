"""Calls, and selection over HTTP and MCP. Every server is on loopback, and every load is a fixed number of requests."""

import asyncio
import http.client
import json
import os
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from statistics import median, quantiles

import httpx2
from mcp import Client, StdioServerParameters

from benchmarks.datasets import ROOT, SHOP
from benchmarks.speed.measuring import OURS, RECIPE, Row, listening, medians_ms, seconds
from benchmarks.speed.workspace import Workspace
from router import Toolbox

_CONNECTIONS = 8
_SHOP_SERVER = (sys.executable, "-m", "data.shop.server", "--port")
_BARE_CALL = (
    "import sys, httpx2; httpx2.get(sys.argv[1], headers={'Authorization': 'Bearer demo-token'}).raise_for_status()"
)


def calls(space: Workspace) -> Iterator[Row]:
    with listening(*_SHOP_SERVER) as port, httpx2.Client(headers={"Authorization": "Bearer demo-token"}) as client:
        origin = f"http://127.0.0.1:{port}"
        toolbox = Toolbox.from_spec(SHOP / "openapi.yaml", base_url=origin)

        def ours(order):
            assert toolbox.execute("get_order", {"orderId": order}, credentials={"shopToken": "demo-token"}).ok

        def bare(order):
            assert client.get(f"{origin}/api/v1/orders/{order}").json()["code"] == 0

        yield Row(
            "`execute`, against a bare httpx2 request",
            *medians_ms([ours, bare], [86, 87, 88, 89] * 400, 1),
            "ms",
            1.5,
            1.2,
            True,
        )
        call = (
            *OURS,
            "call",
            "get_order",
            "--args",
            '{"orderId": 88}',
            "--spec",
            SHOP / "openapi.yaml",
            "--base-url",
            origin,
        )
        script = (sys.executable, "-c", _BARE_CALL, f"{origin}/api/v1/orders/88")
        yield Row(
            "`call --spec`, against a bare httpx2 script",
            seconds(*call, repeats=5),
            seconds(*script, repeats=5),
            "s",
            as_share=True,
        )


def over_http(space: Workspace) -> Iterator[Row]:
    queries = space.queries("github-en", "gitea-zh2en", "gin-vue-admin-zh", "restbench-tmdb", "toole-single")
    with listening(*OURS, "serve", "--index", space.index("github-en"), "--port") as port:
        ours = _load(port, queries)
    with listening(*RECIPE, "serve", space.recipe_folder("github-en")) as port:
        theirs = _load(port, queries)
    yield Row(f"`POST /select`, {_CONNECTIONS} connections", ours[0], theirs[0], "/s", 3, 5)
    yield Row("The same, p50", ours[1], theirs[1], "ms")
    yield Row("The same, p99", ours[2], theirs[2], "ms")


def _load(port: int, queries: list[str]) -> tuple[float, float, float]:
    def send(share: list[str]) -> list[float]:
        connection, times = http.client.HTTPConnection("127.0.0.1", port, timeout=60), []
        for query in share:
            began = time.perf_counter()
            connection.request(
                "POST", "/select", json.dumps({"query": query}).encode(), {"Content-Type": "application/json"}
            )
            response = connection.getresponse()
            assert response.status == 200 and response.read()
            times.append(1000 * (time.perf_counter() - began))
        connection.close()
        return times

    send(queries[:10])
    began = time.perf_counter()
    with ThreadPoolExecutor(_CONNECTIONS) as pool:
        shares = [queries[10 + offset :: _CONNECTIONS] for offset in range(_CONNECTIONS)]
        times = [taken for share in pool.map(send, shares) for taken in share]
    return len(times) / (time.perf_counter() - began), median(times), quantiles(times, n=100)[98]


def over_mcp(space: Workspace) -> Iterator[Row]:
    phrases = list(dict.fromkeys(phrase for case in space.sets["github-en"].cases for phrase in case["searches"]))
    ours = asyncio.run(_search((*OURS, "mcp", "--index", space.index("github-en")), phrases))
    theirs = asyncio.run(_search((*RECIPE, "mcp", space.recipe_folder("github-en")), phrases))
    yield Row("MCP `search_tools` on stdio", ours[1], theirs[1], "ms")
    yield Row("MCP, new process to first answer", ours[0], theirs[0], "s")


async def _search(command: tuple, phrases: list[str]) -> tuple[float, float]:
    program, *arguments = map(str, command)
    marks = [time.perf_counter()]
    async with Client(StdioServerParameters(command=program, args=arguments, cwd=ROOT, env=dict(os.environ))) as client:
        for phrase in phrases:
            assert not (await client.call_tool("search_tools", {"queries": [phrase]})).is_error
            marks.append(time.perf_counter())
    first, *rest = (after - before for before, after in pairwise(marks))
    return first, 1000 * median(rest)
