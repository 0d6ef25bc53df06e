"""Pooled connections, and one request and its answer within limits of time and size.

Requests go straight to httpx2's transports. Its client would keep cookies between callers, and log every URL.
"""

import asyncio
import logging
import re
import ssl
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any
from urllib.request import getproxies, proxy_bypass

import httpx2

from generator import ConfigError
from router._certificates import trusted_certificates
from router.execution._steps import Step

MEGABYTE = 2**20
_LIMITS = httpx2.Limits(max_connections=100, max_keepalive_connections=20)
_sending: ContextVar[bool] = ContextVar("sending", default=False)
# At DEBUG this logger prints the answer's headers, where `Location` and `Set-Cookie` repeat credentials.
logging.getLogger("httpcore2.http11").addFilter(lambda _: not _sending.get())


@dataclass(frozen=True, repr=False)
class Request:
    method: str
    origin: str
    target: str
    """The path and query, sent byte for byte."""
    headers: dict[str, str] = field(default_factory=dict)
    content: bytes | None = None

    @classmethod
    def to(cls, url: str, method: str, headers: dict[str, str], content: bytes | None = None) -> "Request":
        parsed = httpx2.URL(url)
        return cls(method, f"{parsed.scheme}://{parsed.netloc.decode()}", parsed.raw_path.decode(), headers, content)

    @property
    def url(self) -> str:
        return self.origin + self.target


@dataclass(frozen=True, repr=False)
class Response:
    status: int
    headers: httpx2.Headers
    content: bytes | None
    """None when it is over the limit."""


class Connections:
    """A pool for each origin, so that a slow service cannot starve another."""

    def __init__(self, timeout: float) -> None:
        self._timeout = timeout
        self._timeouts = httpx2.Timeout(timeout).as_dict()
        self._lock = threading.Lock()
        self._pools: dict[str, httpx2.HTTPTransport] = {}
        self._async_pools: dict[asyncio.AbstractEventLoop, dict[str, httpx2.AsyncHTTPTransport]] = {}

    def send(self, request: Request, limit: int) -> Step:
        """The step that gives a `Response`, or raises `httpx2.RequestError`."""
        return Step(lambda: self._send(request, limit), lambda: self._asend(request, limit))

    def close(self) -> None:
        with self._lock:
            pools, self._pools = self._pools, {}
        for pool in pools.values():
            pool.close()

    async def aclose(self) -> None:
        self.close()
        with self._lock:
            pools = self._async_pools.pop(asyncio.get_running_loop(), {})
        for pool in pools.values():
            await pool.aclose()

    def _send(self, request: Request, limit: int) -> Response:
        with self._lock:
            if (pool := self._pools.get(request.origin)) is None:
                pool = self._pools[request.origin] = httpx2.HTTPTransport(**_pool_options(request.origin))
        download = _Download(limit, self._timeout)
        with _unlogged():
            response = pool.handle_request(self._prepared(request))
            try:
                for chunk in response.iter_raw():
                    if not download.add(chunk):
                        break
            finally:
                response.close()
        return download.finish(response)

    async def _asend(self, request: Request, limit: int) -> Response:
        pool, download = self._async_pool(request.origin), _Download(limit, self._timeout)
        with _unlogged():
            response = await pool.handle_async_request(self._prepared(request))
            try:
                async for chunk in response.aiter_raw():
                    if not download.add(chunk):
                        break
            finally:
                await response.aclose()
        return download.finish(response)

    def _async_pool(self, origin: str) -> httpx2.AsyncHTTPTransport:
        loop = asyncio.get_running_loop()  # a connection works only on the loop that opened it
        with self._lock:
            if loop not in self._async_pools:
                self._async_pools = {old: pools for old, pools in self._async_pools.items() if not old.is_closed()}
            pools = self._async_pools.setdefault(loop, {})
            if origin not in pools:
                pools[origin] = httpx2.AsyncHTTPTransport(**_pool_options(origin))
            return pools[origin]

    def _prepared(self, request: Request) -> httpx2.Request:
        prepared = httpx2.Request(
            request.method,
            _parsed(request.origin),
            headers=[(name.encode(), value.encode()) for name, value in request.headers.items()],
            content=request.content,
            extensions={"target": request.target.encode(), "timeout": self._timeouts},
        )
        prepared.method = request.method  # httpx2 makes it upper case, but a document's own methods keep theirs
        return prepared


class _Download:
    """Counts a body both as it arrives and as it is decompressed. httpx2's timeouts only bound each read."""

    def __init__(self, limit: int, timeout: float) -> None:
        self._limit = limit
        self._deadline = time.monotonic() + timeout
        self._raw = bytearray()

    def add(self, chunk: bytes) -> bool:
        if time.monotonic() > self._deadline:
            raise httpx2.ReadTimeout("the answer came too slowly")
        self._raw += chunk
        return len(self._raw) <= self._limit

    def finish(self, response: httpx2.Response) -> Response:
        content = None if len(self._raw) > self._limit else bytes(self._raw)
        if content and (encoding := response.headers.get("content-encoding")):
            content = self._decompressed(content, encoding)
        return Response(response.status_code, response.headers, content)

    def _decompressed(self, raw: bytes, encoding: str) -> bytes | None:
        if "," in encoding:  # the inner layers could expand without bound, and yield nothing to count
            raise httpx2.DecodingError("the answer is compressed more than once")
        content = bytearray()
        headers = {b"content-encoding": encoding.encode()}
        for chunk in httpx2.Response(200, headers=headers, stream=httpx2.ByteStream(raw)).iter_bytes():
            content += chunk
            if len(content) > self._limit:
                return None
        return bytes(content)


@contextmanager
def _unlogged() -> Iterator[None]:
    token = _sending.set(True)
    try:
        yield
    finally:
        _sending.reset(token)


@lru_cache(maxsize=256)
def _parsed(origin: str) -> httpx2.URL:
    return httpx2.URL(origin)


def _pool_options(origin: str) -> dict[str, Any]:
    url, proxy = _parsed(origin), None
    if not re.fullmatch(r"localhost|127(\.\d+){3}|::1", url.host) and not proxy_bypass(url.netloc.decode()):
        proxies = getproxies()
        proxy = proxies.get(url.scheme) or proxies.get("all")
    if proxy and not re.match(r"(?i)https?://", proxy := proxy if "://" in proxy else f"http://{proxy}"):
        raise ConfigError(f"Only HTTP proxies are supported. Set HTTPS_PROXY to one, or add {url.host} to NO_PROXY.")
    # Loading the trusted certificates takes longer than a whole call, and plain HTTP never uses them.
    verify = trusted_certificates() if url.scheme == "https" else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    return {"verify": verify, "limits": _LIMITS, "proxy": proxy}
