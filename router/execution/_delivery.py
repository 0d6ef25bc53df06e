"""Getting a request answered: retries where repeating is safe, and redirects where following is."""

import random
import time
from collections.abc import Callable
from email.utils import parsedate_to_datetime
from urllib.parse import urljoin

import httpx2

from generator import origin_of
from router._config import Calls
from router.execution._connections import MEGABYTE, Connections, Request, Response
from router.execution._steps import Steps, sleep

_NEVER_SENT = (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.PoolTimeout)
_BROKEN_OFF = (httpx2.NetworkError, httpx2.RemoteProtocolError)
_PASSING_STATUSES = (408, 429, 502, 503, 504)
_FIRST_PAUSE = 0.25
_LONGEST_PAUSE = 10.0
_MAX_REDIRECTS = 5


class NoAnswerError(Exception):
    """No usable answer came. It becomes a result, so its message is for the model."""


class Courier:
    def __init__(self, connections: Connections, calls: Calls) -> None:
        self._connections = connections
        self._calls = calls

    def deliver(
        self,
        request: Request,
        *,
        repeatable: bool,
        limit: int | None = None,
        may_visit: Callable[[str], bool] | None = None,
    ) -> Steps[Response]:
        """Redirects are followed within the origin or, for a request with no credentials, where `may_visit` agrees."""
        limit = int(self._calls.max_response_mb * MEGABYTE) if limit is None else limit
        for _ in range(_MAX_REDIRECTS + 1):
            response = yield from self._retried(request, repeatable, limit)
            following = _redirected(request, response, may_visit)
            if following is None:
                break
            request = following
        return response

    def _retried(self, request: Request, repeatable: bool, limit: int) -> Steps[Response]:
        attempt = 0
        while True:
            last, asked = attempt == self._calls.retries, None
            try:
                response: Response = yield self._connections.send(request, limit)
            except httpx2.RequestError as error:
                if "CERTIFICATE_VERIFY_FAILED" in str(error):
                    raise NoAnswerError(
                        f"The certificate of {request.origin} is not trusted, so nothing was sent ({error}). "
                        "For a private authority, set SSL_CERT_FILE to its PEM file."
                    ) from None
                if last or not (
                    isinstance(error, httpx2.ConnectError) or (repeatable and isinstance(error, _BROKEN_OFF))
                ):
                    raise NoAnswerError(self._explained(error, request, repeatable)) from None
            else:
                if last or not repeatable or response.status not in _PASSING_STATUSES:
                    return response
                if (asked := retry_after(response)) is not None and asked > _LONGEST_PAUSE:
                    return response
            backoff = min(_FIRST_PAUSE * 2**attempt, _LONGEST_PAUSE) * random.uniform(0.5, 1)
            yield sleep(backoff if asked is None else asked)
            attempt += 1

    def _explained(self, error: httpx2.RequestError, request: Request, repeatable: bool) -> str:
        timed_out = isinstance(error, httpx2.TimeoutException)
        cause = f"timed out after {self._calls.timeout:g} s" if timed_out else str(error) or type(error).__name__
        if isinstance(error, _NEVER_SENT):
            return f"Cannot connect to {request.origin} ({cause}). Check the base URL and the network."
        risk = "" if repeatable else " The change may have been made: check before repeating the call."
        return f"No complete answer came from {request.origin} ({cause}).{risk}"


def retry_after(response: Response) -> float | None:
    """The seconds that the server asks us to wait."""
    value = response.headers.get("retry-after", "").strip()
    try:
        return float(value) if value[:1].isdigit() else max(0.0, parsedate_to_datetime(value).timestamp() - time.time())
    except (ValueError, OverflowError):
        return None


def _redirected(request: Request, response: Response, may_visit: Callable[[str], bool] | None) -> Request | None:
    if response.status not in (301, 302, 303, 307, 308) or "location" not in response.headers:
        return None
    if response.status in (301, 302) and request.method not in ("GET", "HEAD"):
        return None  # as a GET, which is how browsers go on, a write that was never made would look like a success
    method, headers, content = request.method, request.headers, request.content
    if response.status == 303 and method != "HEAD":
        method, content = "GET", None
        headers = {name: value for name, value in headers.items() if name.lower() != "content-type"}
    try:
        following = Request.to(urljoin(request.url, response.headers["location"]), method, headers, content)
        allowed = may_visit(following.url) if may_visit else origin_of(following.origin) == origin_of(request.origin)
    except (ValueError, httpx2.InvalidURL):
        return None
    return following if allowed else None
