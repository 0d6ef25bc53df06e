"""Fetching documents by URL, with a cache that is revalidated and also serves offline."""

import hashlib
import re
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urljoin, urlsplit

import httpx2
import msgspec

from generator._errors import DocumentError, ToolRouterError
from generator._files import MAX_FILE_BYTES, cache_folder, decode_text, parse_data, write_file
from generator._urls import origin_of, public_url

_MAX_REDIRECTS = 5
_MAX_SECONDS = 300
_VALIDATORS = {"etag": "If-None-Match", "last-modified": "If-Modified-Since"}
_USUAL_PLACES = ("v3/api-docs", "v2/api-docs", "openapi.json", "swagger/doc.json")


class Fetched(msgspec.Struct):
    url: str
    """Where the document was found, after redirects."""
    content: bytes
    validators: dict[str, str]


def fetch(
    url: str, headers: Mapping[str, str], warn: Callable[[str], None], may_visit: Callable[[str], bool]
) -> tuple[str, str, Any]:
    """A document's final URL, text and data.

    `headers` go to the URL's own origin only, and redirects only where `may_visit` agrees.
    """
    entry = cache_folder() / "documents" / hashlib.sha256(repr((url, sorted(headers.items()))).encode()).hexdigest()
    cached = _read_entry(entry)
    try:
        fetched = _download(url, headers, cached, may_visit)
    except (httpx2.HTTPError, httpx2.InvalidURL, ValueError) as error:
        # The library's own message may quote the URL's credentials or a header's value.
        cause = (
            f"HTTP {error.response.status_code}" if isinstance(error, httpx2.HTTPStatusError) else type(error).__name__
        )
        if cached is None:
            raise DocumentError(
                f"Cannot fetch {public_url(url)} ({cause}). Check the address and the network."
            ) from None
        warn(f"Cannot fetch {public_url(url)} ({cause}); using the copy from the last fetch.")
        fetched = cached
    _refuse_viewer_page(fetched)
    text = decode_text(fetched.content, fetched.url)
    data = parse_data(text, fetched.url)  # first, so that a login page never replaces a good copy
    if fetched is not cached:
        with suppress(ToolRouterError, OSError):  # a read-only cache only costs the next fetch
            entry.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_file(entry, msgspec.msgpack.encode(fetched))
    return fetched.url, text, data


def _read_entry(entry: Path) -> Fetched | None:
    try:
        return msgspec.msgpack.decode(entry.read_bytes(), type=Fetched)
    except (OSError, msgspec.DecodeError):
        return None


def _download(
    url: str, headers: Mapping[str, str], cached: Fetched | None, may_visit: Callable[[str], bool]
) -> Fetched:
    target = url
    with httpx2.Client(timeout=30) as client:
        for _ in range(_MAX_REDIRECTS + 1):
            sent = {**(cached.validators if cached else {}), **(headers if origin_of(target) == origin_of(url) else {})}
            with client.stream("GET", target, headers=sent) as response:
                if response.status_code == 304 and cached:
                    return cached
                if not response.has_redirect_location:
                    return _read_response(response, public_url(target))
                target = urljoin(target, response.headers["location"])
            if not may_visit(target):
                raise DocumentError(f"{public_url(url)} redirects to {public_url(target)}. Add that to `allow_refs`.")
    raise DocumentError(f"{public_url(url)} redirects over {_MAX_REDIRECTS} times. Give the document's own address.")


def _read_response(response: httpx2.Response, url: str) -> Fetched:
    if response.is_client_error and response.status_code not in (408, 429):
        denied = response.status_code in (401, 403)
        fix = "Give it a credential with `source_headers` in the config." if denied else "Check the address."
        raise DocumentError(f"{url} answered HTTP {response.status_code}. {fix}")
    response.raise_for_status()
    content, deadline = bytearray(), time.monotonic() + _MAX_SECONDS
    for chunk in response.iter_bytes():
        if time.monotonic() > deadline:
            raise httpx2.ReadTimeout("the body trickles in")
        content += chunk
        if len(content) > MAX_FILE_BYTES:
            raise DocumentError(f"{url} is over the limit of {MAX_FILE_BYTES // 2**20} MB. Split it.")
    validators = {request: response.headers[name] for name, request in _VALIDATORS.items() if name in response.headers}
    return Fetched(url, bytes(content), validators)


def _refuse_viewer_page(fetched: Fetched) -> None:
    page = fetched.content[:200_000].decode(errors="replace")
    is_viewer = re.search(r"(?i)swagger-?ui|knife4j|redoc|/doc\.html", page + fetched.url)
    if not (is_viewer and page.lstrip("\ufeff \t\r\n").startswith("<")):
        return
    named = re.search(r"""(?:\burl["']?\s*:|spec-url\s*=)\s*["']([^"'\s\[]{1,500})["']""", page)
    if named and "petstore.swagger.io" not in named[1]:  # Swagger UI's own placeholder
        likely = [urljoin(fetched.url, named[1])]
    else:
        root = re.sub(r"(swagger(-ui)?(/.*|\.html)?|[^/]*)$", "", urlsplit(fetched.url).path, count=1) or "/"
        likely = [urljoin(fetched.url, root + place) for place in _USUAL_PLACES]
    raise DocumentError(
        f"{fetched.url} is an HTML page that displays the document, not the document itself. "
        f"Try {' or '.join(map(public_url, likely))}"
    )
