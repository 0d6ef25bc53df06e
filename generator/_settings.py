"""The typed settings that steer generation. The config file's sections are read into these."""

from typing import Any, Literal

from msgspec import Struct

DEFAULT_TOOL_BUDGET = 4000


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    """A part of the config file."""


class Filter(Section, frozen=True):
    """Matches an operation that fits every field given. Tags and paths may hold `*`."""

    tags: tuple[str, ...] = ()
    paths: tuple[str, ...] = ()
    methods: tuple[str, ...] = ()
    deprecated: bool | None = None


class Source(Section, frozen=True):
    """A file or URL to take tools from."""

    location: str
    name: str = ""
    headers: dict[str, str] = {}
    """Sent when the document is fetched."""
    allow_refs: tuple[str, ...] = ()
    """Folders and origins that `$ref` may reach, beside the document's own."""
    include: tuple[Filter, ...] = ()
    exclude: tuple[Filter, ...] = ()

    def __repr__(self) -> str:
        return f"Source(name={self.name!r})"  # the location and the headers may hold credentials


class ArgumentOverride(Section, frozen=True):
    hidden: bool = False
    fixed: Any = None
    schema: dict[str, Any] | None = None
    description: str | None = None
    required: bool | None = None
    location: Literal["query", "header", "cookie", "body"] | None = None
    """Adds an argument that the document lacks."""


class Override(Section, frozen=True):
    name: str | None = None
    description: str | None = None
    group: str | None = None
    examples: tuple[str, ...] = ()
    security: tuple[str, ...] | None = None
    writes: bool | None = None
    response_fields: tuple[str, ...] = ()
    arguments: dict[str, ArgumentOverride] = {}


class ActionAddition(Section, frozen=True):
    """More words for an action of ACTION_MAP, or a new action."""

    writes: bool | None = None
    label: dict[str, str] = {}
    template: dict[str, str] = {}
    verbs: tuple[str, ...] = ()
    wording: tuple[str, ...] = ()
    via: tuple[str, ...] = ()


class Settings(Section, frozen=True):
    overrides: dict[str, Override] = {}
    """By tool name or `METHOD /path`."""
    actions: dict[str, ActionAddition] = {}
    tool_budget: int = DEFAULT_TOOL_BUDGET
    """Characters of compact JSON that a tool may take."""
