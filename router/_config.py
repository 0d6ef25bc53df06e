"""The one optional config file, as typed sections."""

import os
import re
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, field

from generator import (
    DEFAULT_TOOL_BUDGET,
    ActionAddition,
    ConfigError,
    Filter,
    Override,
    Section,
    Settings,
    Source,
)

Decision: TypeAlias = Literal["allow", "ask", "deny"]


class Envelope(Section, frozen=True):
    """How a service reports failure inside a 200 answer."""

    field: str
    success: tuple[bool | int | str, ...]
    message: str | None = None


class ServiceConfig(Section, frozen=True):
    """One API. Any text that may hold a secret takes `${VARIABLE}`, which is read when it is used."""

    source: str | None = None
    source_headers: dict[str, str] = {}
    allow_refs: tuple[str, ...] = ()
    include: tuple[Filter, ...] = ()
    exclude: tuple[Filter, ...] = ()
    base_url: str | None = None
    headers: dict[str, str] = {}
    """Sent with every call, for documents that declare no security."""
    auth: dict[str, str] = {}
    """For a scheme or a hidden parameter, the name of the variable that holds it."""
    token_url: str | None = None
    """Where OAuth 2 client credentials are exchanged, instead of where the document says."""
    envelope: Envelope | None = None

    def __repr__(self) -> str:
        return f"{type(self).__name__}(...)"  # headers and URLs may hold credentials


class Policy(Section, frozen=True):
    """Each entry is a tool's name, `METHOD /path` or a group, and may hold `*`."""

    reads: Decision = "allow"
    writes: Decision = "ask"
    allow: tuple[str, ...] = ()
    ask: tuple[str, ...] = ()
    deny: tuple[str, ...] = ()
    only: tuple[str, ...] | None = None
    """When given, every other tool is denied."""


class Calls(Section, frozen=True):
    timeout: Annotated[float, Meta(gt=0)] = 30.0
    retries: Annotated[int, Meta(ge=0, le=10)] = 2
    max_result_chars: Annotated[int, Meta(ge=500)] = 8000
    max_response_mb: Annotated[float, Meta(gt=0)] = 10
    """Of an answer's body, both as it arrives and decompressed."""
    max_upload_mb: Annotated[float, Meta(gt=0)] = 50
    """Of all the files of one call."""
    upload_folder: str | None = None
    upload_hosts: tuple[str, ...] = ()
    """Hosts from which a file argument may be fetched."""
    reveal: tuple[str, ...] = ()
    """Response fields that reach the model although they have a secret's name."""
    bind: tuple[str, ...] = ()
    """Arguments that come from each call's context. The model neither sees nor sets them."""


class EmbedderConfig(Section, frozen=True):
    model: str | None = None
    base_url: str | None = None
    """An OpenAI-compatible embeddings endpoint, instead of a local model."""


class Config(ServiceConfig, frozen=True):
    """The fields of a service stand at the top for the one without a prefix; `services` inherit none of them."""

    services: dict[str, ServiceConfig] = {}
    overrides: dict[str, Override] = {}
    actions: dict[str, ActionAddition] = {}
    glossary: dict[str, tuple[str, ...]] = {}
    """A word that the documents use, and the team's own words for it."""
    examples: tuple[str, ...] = ()
    tool_budget: Annotated[int, Meta(ge=600)] = DEFAULT_TOOL_BUDGET
    embedder: EmbedderConfig = field(default_factory=EmbedderConfig)
    always: tuple[str, ...] = ()
    """Tools that are on offer in every selection."""
    policy: Policy = field(default_factory=Policy)
    calls: Calls = field(default_factory=Calls)

    def service(self, name: str) -> ServiceConfig:
        return self.services.get(name, ServiceConfig()) if name else self

    def generator_settings(self) -> Settings:
        return Settings(self.overrides, self.actions, self.tool_budget)

    def sources(self) -> list[Source]:
        named = {"": self, **self.services}
        return [self.configured(Source(service.source, name)) for name, service in named.items() if service.source]

    def configured(self, source: Source) -> Source:
        """A source with its service's filters and fetch settings."""
        service = self.service(source.name)
        headers = {name: expand_variables(value) for name, value in service.source_headers.items()}
        location = expand_variables(source.location) if source.location == service.source else source.location
        return Source(location, source.name, headers, service.allow_refs, service.include, service.exclude)


def expand_variables(text: str) -> str:
    """Replace each `${NAME}` by that environment variable."""

    def value(match: re.Match[str]) -> str:
        if match[1] not in os.environ:
            raise ConfigError(f"The config uses the variable {match[1]}, which is not set. Set it.")
        return os.environ[match[1]]

    return re.sub(r"\$\{(\w+)\}", value, text)
