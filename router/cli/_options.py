"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

DEFAULT_INDEX = Path("index")

IndexOption = Annotated[
    Path, typer.Option("--index", envvar="TOOL_ROUTER_INDEX", metavar="DIR", help="The index folder.")
]
ConfigOption = Annotated[
    Path | None, typer.Option("--config", envvar="TOOL_ROUTER_CONFIG", metavar="FILE", help="The YAML config.")
]
BaseUrlOption = Annotated[
    list[str] | None,
    typer.Option("--base-url", metavar="[NAME=]URL", help="The API's address, instead of the document's servers."),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]
SourcesArgument = Annotated[
    list[str] | None,
    typer.Argument(metavar="SOURCE...", help="Files or URLs; name=SOURCE prefixes a service. Default: the config's."),
]
ContextOption = Annotated[
    list[str] | None,
    typer.Option("--context", metavar="NAME=VALUE", help="The value of an argument that the config binds."),
]


def context_values(entries: list[str] | None) -> dict[str, str]:
    if any("=" not in entry for entry in entries or ()):
        raise typer.BadParameter("Write each as NAME=VALUE.", param_hint="--context")
    return dict(entry.split("=", 1) for entry in entries or ())
