"""`tool-router generate`"""

import os
import re
from collections import Counter
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from generator import Catalogue, Source, as_source, write_file
from router._config_file import load_config
from router._sources import generate_catalogue
from router.cli._options import ConfigOption, SourcesArgument
from router.cli._output import note, show_json, warn_all


def command(
    sources: SourcesArgument = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Default: standard output.")
    ] = None,
    by_group: Annotated[Path | None, typer.Option(metavar="DIR", help="Write a file of tools for each group.")] = None,
    snapshot: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write the tools with their routes; with --by-group, each group's too."),
    ] = None,
    config: ConfigOption = None,
) -> None:
    """Write the tools as one JSON array in OpenAI's format."""
    from router._offer import offered_catalogue

    settings = load_config(config)
    _refuse_overwriting([as_source(given) for given in sources or ()] or settings.sources(), output, snapshot)
    catalogue = generate_catalogue(sources or (), settings)
    warn_all(catalogue.warnings)
    offered = offered_catalogue(catalogue, settings)
    if snapshot:
        write_file(snapshot, catalogue.to_snapshot())
    if output:
        _write_tools(output, offered)
    if by_group:
        for stem, group in _file_stems(list(offered.groups)).items():
            _write_tools(by_group / f"{stem}.json", offered.replace(offered.groups[group]))
            if snapshot:
                write_file(by_group / f"{stem}.snapshot.json", catalogue.replace(catalogue.groups[group]).to_snapshot())
    if not (output or by_group or snapshot):
        show_json(offered.definitions())
    note(f"{len(offered)} tools in {len(offered.groups)} groups.")
    if variables := offered.credential_variables():
        note(f"Calls read their credentials from {', '.join(variables)}.")


def _refuse_overwriting(sources: list[Source], *targets: Path | None) -> None:
    taken = {os.path.realpath(source.location) for source in sources}
    for target in filter(None, targets):
        if os.path.realpath(target) in taken:
            raise typer.BadParameter(f"{target} is also a source or another output. Choose another file.")
        taken.add(os.path.realpath(target))


def _write_tools(path: Path, catalogue: Catalogue) -> None:
    write_file(path, msgspec.json.format(msgspec.json.encode(catalogue.definitions())) + b"\n")


def _file_stems(groups: list[str]) -> dict[str, str]:
    """Group names come from the document, so they are made safe, and distinct on any file system."""
    stems, seen = {}, Counter[str]()
    for group in groups:
        stem = re.sub(r"[^\w-]+", "_", group).strip("_")[:60] or "group"
        stem += "_" if re.fullmatch(r"(?i)con|prn|aux|nul|(com|lpt)\d", stem) else ""
        seen[stem.casefold()] += 1
        stems[stem if seen[stem.casefold()] == 1 else f"{stem}.{seen[stem.casefold()]}"] = group
    return stems
