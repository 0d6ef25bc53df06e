"""`tool-router diff`"""

import os
from collections import Counter
from typing import Annotated

import typer

from generator import Catalogue, diff
from router._config import Config
from router._config_file import load_config
from router._sources import generate_catalogue
from router.cli._options import ConfigOption, JsonOption
from router.cli._output import note, show, show_json

_SIDE = "A document, snapshot, tools file or index folder."
_KINDS = ("added", "removed", "renamed", "changed")


def command(
    old: Annotated[str, typer.Argument(metavar="OLD", help=_SIDE)],
    new: Annotated[str, typer.Argument(metavar="NEW", help=_SIDE)],
    as_json: JsonOption = False,
    config: ConfigOption = None,
) -> None:
    """Show the tools added, removed, renamed and changed. Exits with 1 when a change is breaking."""
    settings = load_config(config)
    found = diff(_catalogue(old, settings), _catalogue(new, settings))
    breaking = sum(entry.breaking for entry in found)
    if as_json:
        show_json({"breaking": breaking > 0, **{kind: [e for e in found if e.kind == kind] for kind in _KINDS}})
    else:
        for entry in found:
            operation = f" ({entry.operation})" if entry.operation else ""
            show(f"{entry.kind:8}{entry.name}{operation}{_mark(entry.breaking)}")
            for change in entry.changes:
                show(f"          {change.message}{_mark(change.breaking)}")
        counts = Counter[str](entry.kind for entry in found)
        summary = ", ".join(f"{counts[kind]} {kind}" for kind in _KINDS)
        note(f"{summary}; {breaking} breaking." if found else "No changes.")
    raise typer.Exit(1 if breaking else 0)


def _catalogue(source: str, config: Config) -> Catalogue:
    if not os.path.isdir(source):  # noqa: PTH112 (never raises)
        return generate_catalogue([source], config)
    from indexer import read_catalogue

    return read_catalogue(source)


def _mark(breaking: bool) -> str:
    return "  [breaking]" if breaking else ""
