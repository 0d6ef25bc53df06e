"""The tools of an index or of documents, for commands that need no encoder."""

from pathlib import Path
from typing import Annotated

import typer

from generator import Catalogue
from router._config import Config
from router._sources import generate_catalogue, reconfigured
from router.cli._options import DEFAULT_INDEX

SpecOption = Annotated[
    list[str] | None,
    typer.Option("--spec", metavar="[NAME=]FILE", help="A document or snapshot to use instead of an index."),
]


def open_catalogue(index: Path, spec: list[str] | None, config: Config) -> Catalogue:
    """With neither a document nor an index, the config's sources serve."""
    if spec or (index == DEFAULT_INDEX and not index.exists() and config.sources()):
        return generate_catalogue(spec or (), config)
    from indexer import read_catalogue

    return reconfigured(read_catalogue(index), config)
