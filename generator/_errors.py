"""The root of the exception tree, which branches by who has to act."""

from collections.abc import Iterable


class ToolRouterError(Exception):
    """An expected failure, whose message gives the cause and the fix."""


class DocumentError(ToolRouterError):
    """A document or another input file cannot be read; its author has to act."""


class ConfigError(ToolRouterError):
    """A setting is wrong or missing; the developer has to act."""


class UnknownToolError(ToolRouterError):
    """A name or `METHOD /path` matches no tool, or several."""


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known spellings, or nothing when none is near."""
    from difflib import get_close_matches

    spellings = {name.casefold(): name for name in known}
    near = get_close_matches(word[:200].casefold(), spellings, n=3)
    return f" Did you mean {' or '.join(repr(spellings[name]) for name in near)}?" if near else ""
