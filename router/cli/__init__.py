"""The `tool-router` command. Each command imports what it needs when it runs, so that the others start at once."""

from router.cli._app import main

__all__ = ["main"]
