"""The checks that every request passes first: its Host, its Origin, its token and its size."""

import hmac
import re
from collections.abc import Collection
from fnmatch import fnmatchcase

from starlette.datastructures import Headers
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from router.serving._access import TOKEN_HEADER, Access, is_loopback
from router.serving._answers import RefusalError, refusal

PROXY_PREFIX = "/v1/"
_BODY_MB = 4
_PROXY_BODY_MB = 32  # chats carry images


def guarded(app: ASGIApp, access: Access, public: Collection[str]) -> ASGIApp:
    """The app behind its checks. The `public` paths hold no data, and need no token."""
    guard = _Guard(app, access, public)
    if not access.origins:
        return guard
    return CORSMiddleware(guard, access.origins, allow_methods=["*"], allow_headers=["*"])


class _Guard:
    def __init__(self, app: ASGIApp, access: Access, public: Collection[str]) -> None:
        self._app, self._access, self._public = app, access, public
        self._hosts = [_name_in(host) for host in (access.host, *access.allowed_hosts)]
        self._origins = access.origins

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            headers = Headers(scope=scope)
            try:
                self._check_sender(scope, headers)
                body = await self._body(scope, headers, receive)
            except RefusalError as error:
                return await refusal(error)(scope, receive, send)
            if body is None:
                return None
            receive = _replaying(body, receive)
        return await self._app(scope, receive, send)

    def _check_sender(self, scope: Scope, headers: Headers) -> None:
        host = headers.get("host", "").lower()
        name = _name_in(host)
        own_address = (scope.get("server") or [None])[0]
        if not (name == own_address or is_loopback(name) or any(fnmatchcase(name, one) for one in self._hosts)):
            raise RefusalError(403, f"The Host {name[:200]!r} is foreign. If it is this server's, add --allow-host.")
        origin = headers.get("origin")
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}", *self._origins):
            raise RefusalError(403, f"The Origin {origin[:200]!r} is foreign. If you trust it, add --allow-origin.")
        if (token := self._access.token) and scope["path"] not in self._public:
            given = headers.get(TOKEN_HEADER, "")
            if not hmac.compare_digest(given.encode(), token.encode()):
                raise RefusalError(
                    401, f"{TOKEN_HEADER} is {'wrong' if given else 'missing'}. Send the server's token."
                )

    async def _body(self, scope: Scope, headers: Headers, receive: Receive) -> bytes | None:
        """The whole body, or None when the caller has left."""
        megabytes = self._access.max_body_mb or (_PROXY_BODY_MB if scope["path"].startswith(PROXY_PREFIX) else _BODY_MB)
        limit = megabytes * 2**20
        declared = headers.get("content-length", "")
        body = bytearray()
        while max(len(body), float(declared) if declared.isdecimal() else 0) <= limit:
            message = await receive()
            if message["type"] != "http.request":
                return None
            body += message.get("body", b"")
            if not message.get("more_body") and len(body) <= limit:
                return bytes(body)
        raise RefusalError(
            413, f"The request is over the limit of {megabytes:g} MB. Send less, or raise --max-body-mb."
        )


def _name_in(host: str) -> str:
    """A host without its port or brackets."""
    match = re.fullmatch(r"\[(.+)\](?::\d*)?|([^:]+):\d*", host)
    return ((match[1] or match[2]) if match else host).lower()


def _replaying(body: bytes, receive: Receive) -> Receive:
    waiting: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return waiting.pop() if waiting else await receive()

    return replay
