"""Which server a call goes to."""

import re
from collections.abc import Sequence
from urllib.parse import urlsplit

from generator import Catalogue, ConfigError, Route, is_url, public_url, suggest
from router._config import Config, expand_variables

_NAMED = re.compile(r"(?s)([\w-]*)=(.*)")


class BaseUrls:
    """`--base-url` beats the config's `base_url`, which beats the document's servers."""

    def __init__(self, given: str | Sequence[str] | None, catalogue: Catalogue, config: Config) -> None:
        self._config = config
        self._given: dict[str, str] = {}
        entries = [given] if isinstance(given, str) else given or ()
        services = sorted({tool.service for tool in catalogue if tool.route}) if entries else []
        for entry in entries:
            if named := _NAMED.fullmatch(entry):
                service, url = named[1], named[2]
                if service not in services:
                    raise ConfigError(
                        f"The base URL names the unknown service {service!r}.{suggest(service, services)}"
                    )
            elif len(services) > 1 and "" not in services:  # one server would get every service's credentials
                raise ConfigError(
                    f"Give each base URL as NAME=URL, since there are several services: {', '.join(services)}."
                )
            else:
                service, url = services[0] if services else "", entry
            if service in self._given:
                raise ConfigError("One service has two base URLs. Give one for each, as NAME=URL.")
            self._given[service] = _checked(url)

    def of(self, service: str, route: Route) -> str:
        """The URL that a route's path is appended to. A bare origin keeps the document's base path."""
        url = self._given.get(service)
        if url is None and (configured := self._config.service(service).base_url):
            url = _checked(expand_variables(configured))
        if url is None:
            if problem := _problem(route.server):
                option = f"{service}=URL" if service else "URL"
                raise ConfigError(
                    f"The document gives no usable server for {route.operation} ({route.server!r} {problem}). "
                    f"Pass --base-url {option}, or set `base_url` in the config."
                )
            return route.server
        url = url.rstrip("/")
        return url if urlsplit(url).path else url + _base_path(route.server)


def _base_path(server: str) -> str:
    # Documents also write a server as `{baseUrl}/v1`, `api.example.com/v1` or `localhost:8080`.
    path = re.sub(r"^(?:[^/]*//[^/]*|[^/]*[{:][^/]*|[^/]*\.[A-Za-z]{2,}(?=/|$)|localhost\b|\.+(?=/|$))", "", server)
    if "{" in path:
        raise ConfigError(
            f"The document's base path {path!r} has a variable with no default. Give the base URL's path."
        )
    return f"/{path.strip('/')}".rstrip("/")


def _checked(url: str) -> str:
    url = url.strip()
    if problem := _problem(url):
        shown = f" {public_url(url)!r}" if is_url(url) or "@" not in url else ""
        raise ConfigError(f"The base URL{shown} {problem}. Write it like https://api.example.com or with a path.")
    return url


def _problem(url: str) -> str | None:
    if not is_url(url):
        return "does not start with http:// or https://"
    if "{" in url:
        return "has a variable with no value"
    try:
        parts = urlsplit(url)
        if not parts.hostname or parts.port == 0 or not url.isprintable() or " " in parts.netloc:
            return "is malformed"
    except ValueError:
        return "is malformed"
    if "@" in parts.netloc:
        return "holds a user name, which belongs in a credential or in `headers`"
    return "has a query or a fragment" if "?" in url or "#" in url else None
