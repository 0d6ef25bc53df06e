"""Checking a list of tools for what providers reject, and a document for what will hurt selection."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from typing import Any, Literal

from msgspec import Struct

from generator._catalogue import Catalogue
from generator._definitions import resolve
from generator._document import Document
from generator._errors import DocumentError
from generator._generate import SourceLike, generate, open_document
from generator._provider_rules import provider_faults
from generator._settings import Settings
from generator._text import singular, words
from generator._tool import Tool

_MAX_LISTED = 8
_SAYS_NOTHING = frozenset({"a", "an", "the", "of", "for", "to"})


class Finding(Struct, frozen=True):
    """An error stops a tool from working. A warning makes it harder to select or to call."""

    severity: Literal["error", "warning"]
    kind: Literal["provider", "conversion", "config", "name", "summary", "lookalike", "arguments"]
    subject: str
    """The operation or tool concerned, where the message does not name it."""
    message: str

    def __str__(self) -> str:
        return ": ".join(filter(None, (self.severity, self.subject, self.message)))


class Checkup(Struct, frozen=True):
    tools: int
    findings: tuple[Finding, ...]
    """Errors first."""
    services: tuple[str, ...]
    """Those that the documents and snapshots belong to."""


def check(*sources: SourceLike, settings: Settings | None = None) -> Checkup:
    """Check each list of function tools as it stands, and documents and snapshots by the tools that they give."""
    findings: list[Finding] = []
    lists: list[list[Any]] = []
    documents: list[Catalogue | Document] = []
    for source in sources:
        opened = source if isinstance(source, Catalogue) else open_document(source)
        if isinstance(opened, Catalogue) or (entries := opened.functions) is None:
            documents.append(opened)
            continue
        lists.append(entries)
        if not entries:
            findings.append(Finding("warning", "conversion", "", f"{opened.label} holds no tools."))
        with suppress(DocumentError):  # a missing or repeated name, which is among the provider's faults
            findings += _advice(generate(entries))
    services: tuple[str, ...] = ()
    if documents:
        catalogue = generate(*documents, settings=settings)
        services = tuple(catalogue.services)
        lists.append(catalogue.definitions())
        findings += [*_conversion_findings(catalogue), *_advice(catalogue)]
    findings += [Finding("error", "provider", *fault) for entries in lists for fault in provider_faults(entries)]
    return Checkup(sum(map(len, lists)), tuple(sorted(findings, key=lambda finding: finding.severity)), services)


def _conversion_findings(catalogue: Catalogue) -> Iterator[Finding]:
    for warning in catalogue.warnings:
        yield Finding("error" if warning.startswith("Skipped") else "warning", "conversion", "", warning)


def _advice(catalogue: Catalogue) -> Iterator[Finding]:
    for tool in catalogue:
        if not tool.summary and (tool.route or not tool.details):
            lacks = "summary" if tool.details else "summary or description" if tool.route else "description"
            yield Finding("warning", "summary", _label(tool), f"it has no {lacks}. Say in a line what it does.")

        if tool.lost_name:
            message = f"it is called {tool.name}, since another operation claims {tool.lost_name} too."
            yield Finding("warning", "name", _label(tool), f"{message} Give each its own operationId.")

    for tools in _alike(catalogue, lambda tool: (tool.summary or tool.details) and _gist(tool)):
        message = f"its wording cannot be told apart from that of {_listed(tools[1:])}. Say when to use each."
        yield Finding("warning", "lookalike", _label(tools[0]), message)
    for tools in _alike(catalogue, lambda tool: tool.summary.casefold().rstrip(".。")):
        message = f"the summary {tools[0].summary!r} is also that of {_listed(tools[1:])}. Make each its own."
        yield Finding("warning", "summary", _label(tools[0]), message)

    for tool in catalogue:
        definitions = catalogue.services[tool.service].definitions
        members = tool.schema["properties"] if tool.route else {}  # a list of tools may have been slimmed on purpose
        if bare := [name for name, schema in members.items() if not resolve(schema, definitions).get("description")]:
            yield Finding("warning", "arguments", _label(tool), f"arguments have no description: {_few(bare)}.")


def _alike(catalogue: Catalogue, key: Callable[[Tool], Hashable]) -> list[list[Tool]]:
    found = defaultdict(list)
    for tool in catalogue:
        found[tool.service, key(tool)].append(tool)
    return [tools for (_, shared), tools in found.items() if shared and len(tools) > 1]


def _gist(tool: Tool) -> Hashable:
    """What is left of a tool's prose without word order, plurals and articles."""
    return tool.action, frozenset(map(singular, words(f"{tool.summary} {tool.details}"))) - _SAYS_NOTHING


def _label(tool: Tool) -> str:
    return tool.operation or tool.name


def _listed(tools: list[Tool]) -> str:
    return _few([_label(tool) for tool in tools])


def _few(names: list[str]) -> str:
    return ", ".join(names[:_MAX_LISTED]) + (f" and {len(names) - _MAX_LISTED} more" if names[_MAX_LISTED:] else "")
