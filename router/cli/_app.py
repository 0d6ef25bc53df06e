"""The list of commands, and the exit status of each kind of failure."""

import io
import logging
import os
import sys
from importlib import import_module
from typing import Annotated

import typer

from generator import ToolRouterError, printable
from router._errors import CallRefusedError
from router.cli._output import note, show

COMMANDS = ("generate", "check", "diff", "build", "select", "tools", "call", "chat", "eval", "serve", "mcp")
"""Each is the function `command` in the module `_<name>`."""


class _PlainFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return printable(f"{record.levelname.lower()}: {record.getMessage()}")


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        show(f"tool-router {version('openapi-tool-router')}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Put a large REST API in front of a model, a few tools at a time."""


def build_app(names: tuple[str, ...] = COMMANDS) -> typer.Typer:
    app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback()(_root)
    for name in names:
        app.command(name)(import_module(f"router.cli._{name}").command)
    return app


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    handler = logging.StreamHandler()
    handler.setFormatter(_PlainFormatter())
    for package in ("generator", "indexer", "router"):
        logging.getLogger(package).addHandler(handler)
    asked = tuple(name for name in sys.argv[1:2] if name in COMMANDS)
    try:
        build_app(asked or COMMANDS)(prog_name="tool-router")
    except ToolRouterError as error:
        note(f"error: {error}")
        sys.exit(3 if isinstance(error, CallRefusedError) else 1)
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
