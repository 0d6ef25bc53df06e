"""What Prometheus reads. Labels come from the routes, never from what a caller wrote."""

import time

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector, generate_latest
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from router.serving._backend import Backend

_BUCKETS = (0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 30, 120)


class Metrics:
    def __init__(self, backend: Backend) -> None:
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._requests = Counter("tool_router_requests", "Requests answered.", ["route", "status"], registry=registry)
        self._seconds = Histogram(
            "tool_router_request_seconds", "Time to the last byte.", ["route"], registry=registry, buckets=_BUCKETS
        )
        self.narrowings = Counter(
            "tool_router_proxy_selections", "Chat requests, by how tools were chosen.", ["how"], registry=registry
        )
        self.catalogues = Counter("tool_router_proxy_catalogues", "Callers' tool lists indexed.", registry=registry)
        tools = Gauge("tool_router_tools", "Tools on offer.", registry=registry)
        tools.set_function(lambda: len(backend.router.catalogue) if backend.current else 0)
        stale = Gauge("tool_router_index_stale", "1 while the folder's index cannot be loaded.", registry=registry)
        stale.set_function(lambda: backend.stale)

    async def report(self, request: Request) -> Response:
        return Response(generate_latest(self._registry), media_type="text/plain; version=0.0.4")

    def measured(self, app: ASGIApp) -> ASGIApp:
        async def measure(scope: Scope, receive: Receive, send: Send) -> None:
            started, status = time.perf_counter(), None

            async def noting_status(message: Message) -> None:
                nonlocal status
                status = message.get("status", status)
                await send(message)

            try:
                await app(scope, receive, noting_status)
            finally:
                if status:
                    route = getattr(scope.get("route"), "path", "other")
                    self._requests.labels(route, status).inc()
                    self._seconds.labels(route).observe(time.perf_counter() - started)

        return measure
