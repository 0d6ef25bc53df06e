"""Passing a request on to the model's service, and its answer back, byte for byte as they come."""

from collections.abc import Iterable
from http.cookiejar import CookieJar, DefaultCookiePolicy
from urllib.parse import quote

import anyio
import httpx2
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.types import Receive, Scope, Send

from generator import ConfigError, is_url
from router._certificates import trusted_certificates
from router.chat import ModelClient
from router.serving._answers import RefusalError
from router.serving._guard import PROXY_PREFIX

_VIA = "1.1 tool-router"
_TIMEOUT = httpx2.Timeout(660, connect=10).as_dict()  # DeepSeek may queue a request for ten minutes
_ONE_HOP = (b"connection", b"keep-alive", b"te", b"trailer", b"transfer-encoding", b"upgrade", b"set-cookie", b"cookie")
_NOT_SENT = (*_ONE_HOP, b"host", b"content-length", b"expect", b"origin", b"referer", b"forwarded", b"x-real-ip")
_NOT_RETURNED = (*_ONE_HOP, b"date", b"alt-svc", b"strict-transport-security")
_OUR_PREFIXES = (b"x-router-", b"x-forwarded-", b"proxy-", b"access-control-")


class Upstream:
    def __init__(self, base_url: str | None) -> None:
        self._base_url = ModelClient("", base_url).base_url.rstrip("/")
        if not is_url(self._base_url):
            raise ConfigError("TOOL_ROUTER_LLM_BASE_URL is not an http(s) URL. Write it like https://api.deepseek.com.")
        no_cookies = CookieJar(DefaultCookiePolicy(allowed_domains=[]))
        limits = httpx2.Limits(max_connections=None, max_keepalive_connections=20)
        self._client = httpx2.AsyncClient(cookies=no_cookies, verify=trusted_certificates(), limits=limits)

    async def forward(self, request: Request, content: bytes) -> Response:
        if _VIA in request.headers.get("via", ""):
            raise RefusalError(
                508, "The proxy forwards to itself. Set TOOL_ROUTER_LLM_BASE_URL to the model's service."
            )
        headers = [*_passed(request.headers.raw, _NOT_SENT), (b"via", _VIA.encode())]
        outgoing = httpx2.Request(
            request.method, self._url(request), headers=headers, content=content, extensions={"timeout": _TIMEOUT}
        )
        try:
            return _Relay(await self._client.send(outgoing, stream=True))
        except httpx2.TimeoutException:
            raise RefusalError(504, f"The model at {self._base_url} did not answer in time. Try again.") from None
        except httpx2.RequestError:
            message = f"The connection to the model at {self._base_url} failed. Check TOOL_ROUTER_LLM_BASE_URL."
            raise RefusalError(502, message) from None

    async def aclose(self) -> None:
        await self._client.aclose()

    def _url(self, request: Request) -> str:
        path = request.scope["path"].partition(PROXY_PREFIX)[2]
        if ".." in path or "\\" in path:
            raise RefusalError(400, f"The path must stay under {PROXY_PREFIX}.")
        query = quote(request.scope["query_string"], safe="%&=+,;:@/")
        return f"{self._base_url}/{quote(path, safe='/:@')}{'?' if query else ''}{query}"


class _Relay(StreamingResponse):
    def __init__(self, answer: httpx2.Response) -> None:
        super().__init__(answer.aiter_raw(), answer.status_code)
        self.raw_headers = _passed(answer.headers.raw, _NOT_RETURNED)
        self._answer = answer

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await super().__call__(scope, receive, send)
        except httpx2.RequestError:
            pass  # left unfinished, the answer reaches the caller as it came to us: cut off
        finally:
            with anyio.CancelScope(shield=True):  # hanging up is what stops the model, and the bill
                await self._answer.aclose()


def _passed(headers: Iterable[tuple[bytes, bytes]], dropped: tuple[bytes, ...]) -> list[tuple[bytes, bytes]]:
    lowered = ((name.lower(), value) for name, value in headers)
    return [(name, value) for name, value in lowered if name not in dropped and not name.startswith(_OUR_PREFIXES)]
