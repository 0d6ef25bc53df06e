"""OAuth 2 access tokens from the client-credentials flow."""

import hashlib
import threading
import time
from typing import Annotated
from urllib.parse import quote_plus, urlencode

import httpx2
import msgspec

from generator import FORM, Credential, is_url, public_url
from router.execution._connections import MEGABYTE, Request, Response
from router.execution._credentials import presented
from router.execution._delivery import Courier, NoAnswerError
from router.execution._steps import Steps

_MAX_TOKENS = 1000
_ERRORS = ("invalid_client", "invalid_scope", "invalid_grant", "unauthorized_client", "unsupported_grant_type")


class _Grant(msgspec.Struct):
    access_token: Annotated[str, msgspec.Meta(pattern=r"\A[!-~]+\Z")]
    expires_in: float | None = None


class Tokens:
    """Each token is kept under the secret that earned it, so it serves no other caller."""

    def __init__(self, courier: Courier) -> None:
        self._courier = courier
        self._lock = threading.Lock()
        self._tokens: dict[bytes, tuple[str, float]] = {}

    def token(self, url: str, client: str, scopes: tuple[str, ...], *, renew: bool) -> Steps[str]:
        key = hashlib.sha256(repr((url, client, scopes)).encode()).digest()
        token, expiry = self._tokens.get(key, ("", 0.0))
        if token and not renew and time.monotonic() < expiry:
            return token
        grant = yield from self._grant(url, client, scopes)
        lifetime = 3600 if grant.expires_in is None else grant.expires_in
        with self._lock:
            self._tokens[key] = grant.access_token, time.monotonic() + max(lifetime - 60, lifetime / 2)
            if len(self._tokens) > _MAX_TOKENS:
                del self._tokens[next(iter(self._tokens))]
        return grant.access_token

    def _grant(self, url: str, client: str, scopes: tuple[str, ...]) -> Steps[_Grant]:
        client_id, _, secret = client.partition(":")
        form = {"grant_type": "client_credentials"} | ({"scope": " ".join(scopes)} if scopes else {})
        basic = presented(Credential("", "basic"), f"{quote_plus(client_id)}:{quote_plus(secret)}")  # RFC 6749, 2.3.1
        response = yield from self._ask(url, form, {"Authorization": basic})
        if response.status in (400, 401):  # some servers take the client only in the form
            response = yield from self._ask(url, form | {"client_id": client_id, "client_secret": secret}, {})
        content = response.content or b""
        try:
            return msgspec.json.decode(content, type=_Grant, strict=False)
        except (msgspec.DecodeError, RecursionError, UnicodeError):
            cause = next((f", {error}" for error in _ERRORS if error.encode() in content), "")
            raise NoAnswerError(
                f"{public_url(url)} gave no access token (HTTP {response.status}{cause}), so the call was not sent. "
                "Check the credential, which is client_id:client_secret."
            ) from None

    def _ask(self, url: str, form: dict[str, str], headers: dict[str, str]) -> Steps[Response]:
        headers = headers | {"Content-Type": FORM, "Accept": "application/json"}
        try:
            request = Request.to(url, "POST", headers, urlencode(form).encode())
        except httpx2.InvalidURL:
            request = None
        if request is None or not is_url(request.origin):
            raise NoAnswerError("The token URL is malformed, so the call was not sent. Set `token_url` in the config.")
        return (yield from self._courier.deliver(request, repeatable=True, limit=MEGABYTE))
