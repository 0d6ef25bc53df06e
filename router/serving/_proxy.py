"""The OpenAI-compatible endpoints."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from router.serving._chat_request import Body
from router.serving._guard import PROXY_PREFIX
from router.serving._metrics import Metrics
from router.serving._narrowing import Narrower
from router.serving._upstream import Upstream


def proxy_routes(narrower: Narrower, upstream: Upstream, metrics: Metrics) -> list[Route]:
    async def chat(request: Request) -> Response:
        content = await request.body()
        body = Body(content)
        key = request.headers.get("authorization", "").partition(" ")[2]
        pinned = [name.strip() for name in request.headers.get("x-router-pin", "").split(",")]
        kept, how = await narrower.narrow(body, key, pinned)
        metrics.narrowings.labels(how).inc()
        response = await upstream.forward(request, body.with_tools(kept) if kept else content)
        response.headers["X-Router-Selection"] = how
        response.headers["X-Router-Tools"] = f"{len(kept or body.tools)}/{len(body.tools)}"
        return response

    async def other(request: Request) -> Response:
        return await upstream.forward(request, await request.body())

    return [
        Route(PROXY_PREFIX + "chat/completions", chat, methods=["POST"]),
        Route(PROXY_PREFIX + "{path:path}", other, methods=["GET", "POST", "DELETE"]),
    ]
