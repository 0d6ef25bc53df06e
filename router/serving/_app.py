"""The HTTP service, put together."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.routing import Route
from starlette.types import ASGIApp

from generator import ToolRouterError
from router.serving._access import Access
from router.serving._answers import answer, on_error
from router.serving._backend import Backend
from router.serving._endpoints import HEALTH_PATH, service_routes
from router.serving._guard import guarded
from router.serving._metrics import Metrics
from router.serving._narrowing import Narrower, ProxyOptions
from router.serving._openapi import service_document
from router.serving._page import PAGE_FILES, page_routes
from router.serving._proxy import proxy_routes
from router.serving._upstream import Upstream


def create_app(backend: Backend, access: Access | None = None, proxy: ProxyOptions | None = None) -> ASGIApp:
    """The service, its page and the proxy, as one ASGI app."""
    access, proxy = access or Access(), proxy or ProxyOptions()
    metrics, upstream = Metrics(backend), Upstream(proxy.base_url)

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        async with backend.running(), aclosing(upstream):
            yield

    routes = [
        *service_routes(backend, access),
        *proxy_routes(Narrower(backend, proxy, metrics), upstream, metrics),
        *page_routes(),
        Route("/metrics", metrics.report),
        Route("/openapi.json", answer(service_document(needs_token=bool(access.token))), methods=["GET"]),
    ]
    handlers = dict.fromkeys((ToolRouterError, HTTPException, Exception), on_error)
    app = Starlette(routes=routes, exception_handlers=handlers, lifespan=lifespan)
    return metrics.measured(guarded(app, access, {HEALTH_PATH, *PAGE_FILES}))
