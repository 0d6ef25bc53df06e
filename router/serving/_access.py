"""Who may reach a server, and with what."""

import ipaddress
from collections.abc import Sequence
from dataclasses import dataclass, field

from starlette.requests import Request

from generator import ConfigError, is_url, public_url

TOKEN_HEADER = "X-Router-Token"


@dataclass(frozen=True)
class Access:
    host: str = "127.0.0.1"
    """The address that the server listens on."""
    token: str | None = field(default=None, repr=False)
    allowed_hosts: Sequence[str] = ()
    """Names by which it is reached, besides loopback and its own address. Each may hold `*`."""
    allowed_origins: Sequence[str] = ()
    """Other sites whose pages may call it."""
    forwarded_headers: Sequence[str] = ()
    """Headers that hold each caller's own credential for the API."""
    max_body_mb: float | None = None

    def __post_init__(self) -> None:
        token = self.token
        if not token and not is_loopback(self.host):
            raise ConfigError(
                f"Other machines could reach {self.host or 'every address'}, so it needs a token. "
                f"Set TOOL_ROUTER_TOKEN to a long random secret, which callers then send as {TOKEN_HEADER}."
            )
        if token and not (token.isascii() and token.isprintable() and token == token.strip()):
            raise ConfigError("The token must be printable ASCII with no space or line break at its ends. Set it anew.")
        if TOKEN_HEADER.lower() in map(str.lower, self.forwarded_headers):
            raise ConfigError(f"{TOKEN_HEADER} is this server's own secret, and is never forwarded. Name another.")
        for name in self.allowed_hosts:
            if "/" in name:
                raise ConfigError(f"{public_url(name)!r} is not a host. Write it like tools.example.com.")
        for origin in self.allowed_origins:
            if not is_url(origin) or origin.rstrip("/").count("/") > 2:
                raise ConfigError(f"{public_url(origin)!r} is not an origin. Write it like https://chat.example.com.")

    @property
    def origins(self) -> list[str]:
        """As browsers write them."""
        return [origin.rstrip("/").lower() for origin in self.allowed_origins]

    def credentials_in(self, request: Request) -> dict[str, str] | None:
        """None unless forwarding is on. Then a caller who sends nothing gets nothing, not the server's keys."""
        if not self.forwarded_headers:
            return None
        return {name: request.headers[name] for name in self.forwarded_headers if name in request.headers}


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"
