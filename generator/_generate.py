"""The way in: sources and settings to one catalogue."""

import gc
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias

from generator._action_map import ActionMap
from generator._catalogue import SNAPSHOT_KEY, Catalogue
from generator._document import Document
from generator._errors import ConfigError, DocumentError
from generator._files import as_json_data
from generator._filters import apply_filters
from generator._functions import convert_functions
from generator._groups import split_groups
from generator._joining import join_catalogues
from generator._openapi import convert_document
from generator._overrides import apply_overrides, check_names
from generator._settings import Settings, Source

SourceLike: TypeAlias = str | os.PathLike[str] | Source | dict[str, Any] | list[Any] | Catalogue
"""A file or URL, perhaps as `name=SOURCE`; a parsed document; a list of function tools; or a catalogue."""

SERVICE_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_-]{0,29}")


def generate(*sources: SourceLike | Document, settings: Settings | None = None) -> Catalogue:
    """Make tools from OpenAPI documents, snapshots and lists of function tools."""
    if not sources:
        raise ConfigError("There is no source. Name an OpenAPI document, or list `services` in the config.")
    settings = settings or Settings()
    table = ActionMap(settings.actions)
    with _no_cycle_collection():
        parts = [
            source if isinstance(source, Catalogue) else _convert(open_document(source), table, settings.tool_budget)
            for source in sources
        ]
        catalogue = join_catalogues(parts)
        catalogue = apply_overrides(catalogue, settings.overrides, settings.tool_budget)
        check_names(catalogue)
        return catalogue.replace(split_groups(catalogue.tools))


def as_source(source: str | os.PathLike[str]) -> Source:
    """Read `name=SOURCE`, unless a file is really called that."""
    location = os.fspath(source)
    name, separator, rest = location.partition("=")
    if isinstance(source, str) and separator and SERVICE_NAME.fullmatch(name) and not os.path.exists(location):  # noqa: PTH110 (never raises)
        return Source(rest, name)
    return Source(location)


@contextmanager
def _no_cycle_collection() -> Iterator[None]:
    """Documents are millions of objects without cycles; scanning them again and again takes a third of the time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def open_document(given: str | os.PathLike[str] | Source | dict[str, Any] | list[Any] | Document) -> Document:
    if isinstance(given, Document):
        return given
    if isinstance(given, dict | list):
        return Document(Source("the given document"), as_json_data(given, "the given document"))
    source = given if isinstance(given, Source) else as_source(given)
    if source.name and not SERVICE_NAME.fullmatch(source.name):
        raise ConfigError(
            f"The service name {source.name!r} must be a letter, then up to 29 letters, digits, `_` or `-`."
        )
    return Document(source)


def _convert(document: Document, table: ActionMap, budget: int) -> Catalogue:
    root, service = document.root, document.source.name
    if (functions := document.functions) is not None:
        catalogue = convert_functions(functions, document.label, service, table, budget)
    elif not isinstance(root, dict):
        found = "empty" if root is None else "plain text"
        raise DocumentError(f"{document.label} is {found}, not an OpenAPI document or a list of tools.")
    elif SNAPSHOT_KEY in root:
        catalogue = Catalogue.from_snapshot(root, document.label)
        if service and service not in catalogue.services:
            raise ConfigError(f"{document.label} is a snapshot, so it takes no new prefix. Generate it with one.")
    else:
        catalogue = convert_document(document, service, table, budget)
    return apply_filters(catalogue, document.source)
