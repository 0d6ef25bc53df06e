"""Running an app on uvicorn."""

import socket
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp

from generator import ConfigError

_SECONDS_TO_FINISH = 30
_IDLE_SECONDS = 75  # longer than a load balancer keeps a connection, so that it is the one to hang up


def run_http(app: ASGIApp, host: str, port: int, on_ready: Callable[[str], None] = lambda origin: None) -> None:
    """Serve until the process is told to stop, then finish the requests under way."""
    is_v6 = ":" in host
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if is_v6 else socket.AF_INET, backlog=2048)
    except OSError as error:
        cause = str(error.strerror or error).partition(" (")[0]
        raise ConfigError(f"Cannot listen on {host}, port {port}: {cause}. Choose another --host or --port.") from None
    config = uvicorn.Config(
        app,
        lifespan="on",
        ws="none",
        log_level="warning",
        access_log=False,
        proxy_headers=False,
        server_header=False,
        timeout_keep_alive=_IDLE_SECONDS,
        timeout_graceful_shutdown=_SECONDS_TO_FINISH,
    )
    with listener, suppress(KeyboardInterrupt):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        on_ready(f"http://{f'[{host}]' if is_v6 else host}:{listener.getsockname()[1]}")
        uvicorn.Server(config).run([listener])
