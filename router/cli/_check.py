"""`tool-router check`"""

from typing import Annotated

import msgspec
import typer

from generator import ConfigError, as_source, check
from router._config_file import load_config
from router.cli._options import ConfigOption, JsonOption
from router.cli._output import note, show, show_json


def command(
    files: Annotated[
        list[str] | None,
        typer.Argument(metavar="FILE...", help="Tools files, documents or snapshots. Default: the config's sources."),
    ] = None,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    as_json: JsonOption = False,
    config: ConfigOption = None,
) -> None:
    """Find what providers would reject in a tools file, or what will hurt selection in a document."""
    settings = load_config(config)
    sources = [settings.configured(as_source(file)) for file in files or ()] or settings.sources()
    if not sources:
        raise ConfigError("There is nothing to check. Name a tools file or a document, or give the config a `source`.")
    checkup = check(*sources, settings=settings.generator_settings())
    errors = sum(finding.severity == "error" for finding in checkup.findings)
    warnings = len(checkup.findings) - errors
    ok = not errors and not (strict and warnings)
    if as_json:
        show_json({"ok": ok, **msgspec.structs.asdict(checkup)})
    else:
        for finding in checkup.findings:
            show(str(finding))
        note(f"{checkup.tools} tools, {errors} errors, {warnings} warnings.")
    raise typer.Exit(0 if ok else 1)
