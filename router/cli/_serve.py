"""`tool-router serve`"""

from pathlib import Path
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
from router.cli._options import DEFAULT_INDEX, BaseUrlOption, ConfigOption
from router.cli._output import note


def command(
    index: Annotated[
        Path | None,
        typer.Option(
            envvar="TOOL_ROUTER_INDEX", metavar="DIR", help="The index folder. Default: ./index, if it exists."
        ),
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")] = 8000,
    host: HostOption = "127.0.0.1",
    base_url: BaseUrlOption = None,
    allow_writes: AllowWritesOption = False,
    token: TokenOption = None,
    allow_host: AllowHostOption = None,
    allow_origin: AllowOriginOption = None,
    forward_header: ForwardHeaderOption = None,
    max_body_mb: MaxBodyOption = None,
    max_tools: Annotated[int, typer.Option(min=1, metavar="N", help="The proxy narrows longer lists to this.")] = 20,
    pin: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A tool that the proxy always keeps; may hold *.")
    ] = None,
    plan: Annotated[bool, typer.Option(help="Whether the proxy asks the caller's model for search phrases.")] = True,
    config: ConfigOption = None,
) -> None:
    """Serve selection and calls over HTTP, a page to try them, and an OpenAI-compatible proxy."""
    from router.serving import Access, Backend, ProxyOptions, create_app, run_http

    access = Access(host, token, allow_host or (), allow_origin or (), forward_header or (), max_body_mb)
    if index is None and DEFAULT_INDEX.is_dir():
        index = DEFAULT_INDEX
    backend = Backend(index, config, base_url=base_url, allow_writes=allow_writes)
    app = create_app(backend, access, ProxyOptions(max_tools, pin or (), plan))
    served = f"{len(backend.router.catalogue)} tools and the proxy" if index else "the proxy alone (no --index)"
    run_http(app, host, port, lambda origin: note(f"Serving {served} at {origin}"))
