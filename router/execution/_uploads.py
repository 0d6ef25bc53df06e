"""The files that a model may send: those in the upload folder, and those on allowed hosts."""

from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path, PurePath
from urllib.parse import unquote

import httpx2

from generator import is_url, origin_of, public_url
from router._config import Calls
from router._errors import ArgumentError
from router.execution._connections import MEGABYTE, Request
from router.execution._delivery import Courier, NoAnswerError
from router.execution._steps import Steps, invoke


@dataclass(eq=False)
class Upload:
    """A file that may be sent. It is read only once the call is approved."""

    filename: str
    source: Path | Request
    content: bytes = b""


class Uploads:
    def __init__(self, calls: Calls, courier: Courier) -> None:
        self._folder = Path(calls.upload_folder).expanduser().resolve() if calls.upload_folder else None
        self._hosts = [host.lower().split("://")[-1].rstrip("/") for host in calls.upload_hosts]
        self._limit = int(calls.max_upload_mb * MEGABYTE)
        self._too_large = f"The files of one call may take {calls.max_upload_mb:g} MB (`calls.max_upload_mb`)."
        self._courier = courier

    def locate(self, reference: object) -> Upload:
        if not isinstance(reference, str):
            raise ArgumentError("A file is given as its path, in a string.")
        return self._remote(reference) if is_url(reference) else self._local(reference)

    def load(self, uploads: list[Upload]) -> Steps[None]:
        room = self._limit
        for upload in uploads:
            content = yield from self._content(upload, room)
            if content is None or len(content) > room:
                raise ArgumentError(f"{upload.filename!r} is too large. {self._too_large}")
            upload.content = content
            room -= len(content)

    def _local(self, reference: str) -> Upload:
        shown = repr(reference[:200])
        if self._folder is None:
            raise ArgumentError(f"{shown} cannot be sent: no upload folder is set (`calls.upload_folder`).")
        try:
            path = (self._folder / reference).resolve()  # through links too
            if not path.is_relative_to(self._folder):
                raise ArgumentError(f"{shown} is outside the upload folder. Give a path inside it.")
            size = path.stat().st_size if path.is_file() else None
        except (OSError, ValueError, RuntimeError):
            size = None
        if size is None:
            raise ArgumentError(f"There is no file {shown} in the upload folder. Give a file's path, not its content.")
        if size > self._limit:
            raise ArgumentError(f"{shown} is too large. {self._too_large}")
        return Upload(PurePath(reference).name, path)

    def _remote(self, url: str) -> Upload:
        try:
            request = Request.to(url, "GET", {})
            allowed = self._may_visit(request.url)
        except (httpx2.InvalidURL, ValueError):
            allowed = False
        if not allowed:
            raise ArgumentError(f"{public_url(url)[:200]} is not on a host that `calls.upload_hosts` allows.")
        return Upload(unquote(request.target.partition("?")[0]).rpartition("/")[2] or "file", request)

    def _may_visit(self, url: str) -> bool:
        _, host, port = origin_of(url)
        names = (host or "", f"{host}:{port}")
        return is_url(url) and any(fnmatchcase(name, allowed) for name in names for allowed in self._hosts)

    def _content(self, upload: Upload, room: int) -> Steps[bytes | None]:
        source = upload.source
        try:
            if isinstance(source, Path):
                content: bytes = yield invoke(lambda: _read(source, room + 1))
                return content
            response = yield from self._courier.deliver(source, repeatable=True, limit=room, may_visit=self._may_visit)
        except (OSError, NoAnswerError) as error:
            raise ArgumentError(f"Cannot read {upload.filename!r}: {getattr(error, 'strerror', error)}") from None
        if response.status != 200:
            raise ArgumentError(f"Cannot fetch {public_url(source.url)}: it answered HTTP {response.status}.")
        return response.content


def _read(path: Path, most: int) -> bytes:
    with path.open("rb") as file:
        return file.read(most)
