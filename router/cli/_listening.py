"""Options that `serve` and `mcp` share."""

from typing import Annotated

import typer

HostOption = Annotated[
    str, typer.Option("--host", metavar="ADDRESS", help="Where to listen. Any address but loopback needs a token.")
]
TokenOption = Annotated[
    str | None,
    typer.Option(
        "--token",
        envvar="TOOL_ROUTER_TOKEN",
        metavar="SECRET",
        help="What callers must send as X-Router-Token. Prefer the variable TOOL_ROUTER_TOKEN, which `ps` hides.",
    ),
]
AllowWritesOption = Annotated[
    bool, typer.Option("--allow-writes", help="Run calls that need approval. Asking a person is then up to the caller.")
]
AllowHostOption = Annotated[
    list[str] | None, typer.Option("--allow-host", metavar="NAME", help="A name by which callers reach this server.")
]
AllowOriginOption = Annotated[
    list[str] | None, typer.Option("--allow-origin", metavar="URL", help="A web origin whose pages may call it.")
]
ForwardHeaderOption = Annotated[
    list[str] | None,
    typer.Option("--forward-header", metavar="NAME", help="A header that holds each caller's own API credential."),
]
MaxBodyOption = Annotated[
    float | None,
    typer.Option("--max-body-mb", min=0.001, metavar="MB", help="The largest request. Default: 4; 32 for the proxy."),
]
