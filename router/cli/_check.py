"""`tool-router check`"""

from typing import Annotated

import typer

from generator import ConfigError, Finding, as_source, check
from router._config_file import idle_services, load_config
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
    idle = idle_services(settings, checkup.services) if checkup.services else []
    findings = [*checkup.findings, *(Finding("warning", "config", "", warning) for warning in idle)]
    errors = sum(finding.severity == "error" for finding in findings)
    ok = not (findings if strict else errors)
    if as_json:
        show_json({"ok": ok, "tools": checkup.tools, "findings": findings})
    else:
        for finding in findings:
            show(str(finding))
        note(f"Tools: {checkup.tools}. Errors: {errors}. Warnings: {len(findings) - errors}.")
    raise typer.Exit(0 if ok else 1)
