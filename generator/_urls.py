"""Small facts about URLs that several guards rest on."""

from urllib.parse import urlsplit, urlunsplit


def is_url(location: str) -> bool:
    return location[:8].lower().startswith(("http://", "https://"))


def origin_of(url: str) -> tuple[str, str | None, int | None]:
    parts = urlsplit(url)
    return parts.scheme, parts.hostname, parts.port or {"http": 80, "https": 443}.get(parts.scheme)


def public_url(url: str) -> str:
    """The URL without the parts where credentials are written, fit to show or store."""
    try:
        parts = urlsplit(url)
    except ValueError:
        return "a malformed URL"
    return urlunsplit((parts.scheme, parts.netloc.rpartition("@")[2], parts.path, "", ""))
