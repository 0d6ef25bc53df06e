"""`tool-router call`"""

from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import replace

from generator import UnknownToolError, read_text
from router._config_file import load_config
from router._errors import ArgumentError, CallRefusedError, NotApprovedError
from router.cli._catalogues import SpecOption, open_catalogue
from router.cli._options import DEFAULT_INDEX, BaseUrlOption, ConfigOption, ContextOption, IndexOption, context_values
from router.cli._output import show_json


def command(
    tool: Annotated[str, typer.Argument(metavar="TOOL", help='A tool\'s name, or "METHOD /path".')],
    args: Annotated[str, typer.Option(metavar="JSON", help="The arguments as a JSON object, or @FILE.")] = "{}",
    index: IndexOption = DEFAULT_INDEX,
    spec: SpecOption = None,
    base_url: BaseUrlOption = None,
    context: ContextOption = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Approve a call that needs it, such as a write.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Print the request instead of sending it.")] = False,
    config: ConfigOption = None,
) -> None:
    """Execute one tool call, and print its result as JSON."""
    from router._toolbox import Toolbox
    from router.execution import read_arguments

    try:
        arguments = read_arguments(read_text(Path(args[1:])) if args.startswith("@") else args)
    except ArgumentError as error:
        raise typer.BadParameter(str(error), param_hint="--args") from None
    values = context_values(context)
    settings = load_config(config)
    settings = replace(settings, calls=replace(settings.calls, upload_folder=settings.calls.upload_folder or "."))
    with Toolbox(open_catalogue(index, spec, settings), settings, base_url=base_url) as toolbox:
        try:
            if dry_run:
                show_json(toolbox.preview(tool, arguments, context=values))
                return
            result = toolbox.execute(tool, arguments, approve=yes, context=values)
        except UnknownToolError as error:
            raise CallRefusedError(str(error)) from None
        except NotApprovedError as error:
            raise NotApprovedError(f"{error} Add --yes to send it, or --dry-run to see it.") from None
    show_json(result.to_dict())
    if not result.ok:
        raise typer.Exit(1)
