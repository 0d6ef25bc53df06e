"""`tool-router mcp`"""

from enum import StrEnum
from typing import Annotated

import typer

from router.cli._listening import (
    AllowHostOption,
    AllowOriginOption,
    AllowWritesOption,
    ForwardHeaderOption,
    HostOption,
    MaxBodyOption,
    TokenOption,
)
from router.cli._options import DEFAULT_INDEX, BaseUrlOption, ConfigOption, ContextOption, IndexOption, context_values
from router.cli._output import note

_DEFAULT_PORT = 8000


class Transport(StrEnum):
    STDIO = "stdio"
    HTTP = "http"


def command(
    index: IndexOption = DEFAULT_INDEX,
    transport: Annotated[
        Transport | None, typer.Option(help="http is Streamable HTTP. Default: stdio, unless --port is given.")
    ] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="N", help=f"Default: {_DEFAULT_PORT}; 0 takes any free one.")
    ] = None,
    host: HostOption = "127.0.0.1",
    base_url: BaseUrlOption = None,
    allow_writes: AllowWritesOption = False,
    context: ContextOption = None,
    token: TokenOption = None,
    allow_host: AllowHostOption = None,
    allow_origin: AllowOriginOption = None,
    forward_header: ForwardHeaderOption = None,
    max_body_mb: MaxBodyOption = None,
    config: ConfigOption = None,
) -> None:
    """Serve the API to MCP clients, as one search tool and two call tools."""
    if transport is Transport.STDIO and port is not None:
        raise typer.BadParameter("stdio listens on no port. Drop it, or use --transport http.", param_hint="--port")
    values = context_values(context)
    from router.serving import Access, Backend, create_mcp_app, run_http, run_mcp_stdio

    access = Access(host, token, allow_host or (), allow_origin or (), forward_header or (), max_body_mb)
    backend = Backend(index, config, base_url=base_url, allow_writes=allow_writes)
    if transport is Transport.HTTP or port is not None:
        app = create_mcp_app(backend, access, values)
        port = _DEFAULT_PORT if port is None else port
        run_http(app, host, port, lambda origin: note(f"Serving MCP at {origin}/mcp"))
    else:
        run_mcp_stdio(backend, values)
