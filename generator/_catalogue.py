"""All the tools of one or more services, and the snapshot file that keeps them."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

import msgspec

from generator._definitions import self_contained
from generator._errors import DocumentError, UnknownToolError, suggest
from generator._operation import VARIABLE
from generator._route import Schema, Value
from generator._tool import Service, Tool, credential_variable, relinked

SNAPSHOT_KEY = "tool_router_snapshot"
SNAPSHOT_FORMAT = 1


class _Format(Value, frozen=True):
    tool_router_snapshot: int


class _Snapshot(_Format, frozen=True):
    services: tuple[Service, ...]
    tools: tuple[Tool, ...]
    checksum: str = ""


class Catalogue:
    """Tools with their routes. `warnings` tells what was repaired or skipped while they were generated."""

    def __init__(self, tools: Iterable[Tool], services: Iterable[Service] = (), warnings: Iterable[str] = ()) -> None:
        self.tools = tuple(tools)
        self.services = {service.name: service for service in services} or {"": Service()}
        self.warnings = tuple(warnings)

    def __iter__(self) -> Iterator[Tool]:
        return iter(self.tools)

    def __len__(self) -> int:
        return len(self.tools)

    def __repr__(self) -> str:
        return f"<Catalogue of {len(self)} tools>"

    def replace(self, tools: Iterable[Tool]) -> "Catalogue":
        """A catalogue of the same services with other tools."""
        return Catalogue(tools, self.services.values(), self.warnings)

    def keeping(self, tools: Sequence[Tool]) -> "Catalogue":
        """A catalogue of only these tools, whose lookups name no others."""
        return self.replace(relinked(tools, {tool.name: tool.name for tool in tools}))

    def find(self, reference: str) -> Tool:
        """The tool called `reference`: a name, `METHOD /path`, or `service:METHOD /path`."""
        found = self._by_name.get(reference)
        if found is not None:
            return found
        tools = self._by_loose_key.get(_loose(reference), [])
        if len(tools) == 1:
            return tools[0]
        if tools:
            raise UnknownToolError(f"{reference!r} fits several tools. Use one of: {', '.join(t.name for t in tools)}.")
        if filled := [tool.operation for tool in self if tool.operation and _fills(reference, tool.operation)]:
            template = min(filled, key=lambda operation: operation.count("{"))
            raise UnknownToolError(
                f"No tool is called {reference[:200]!r}. Use {template!r}, and give the values as arguments."
            )
        known = [tool.operation or "" for tool in self] if "/" in reference else self._by_name
        raise UnknownToolError(f"No tool is called {reference[:200]!r}.{suggest(reference, known)}")

    def definitions(self) -> list[dict[str, Any]]:
        """Every tool in OpenAI's format."""
        return [tool.definition() for tool in self]

    def full_schema(self, tool: Tool) -> Schema:
        """The unslimmed schema of a tool's arguments, with the `$defs` that it needs."""
        return self.with_definitions(tool, tool.schema)

    def with_definitions(self, tool: Tool, schema: Schema) -> Schema:
        """One of a tool's schemas, made self-contained."""
        return self_contained(schema, self.services[tool.service].definitions)

    @cached_property
    def groups(self) -> dict[str, tuple[Tool, ...]]:
        """The tools by their main group."""
        members = defaultdict(list)
        for tool in self:
            members[tool.group].append(tool)
        return {name: tuple(members[name]) for name in sorted(members)}

    def credential_variables(self) -> list[str]:
        """The environment variables that calls read their credentials from."""
        variables = {
            credential_variable(tool.service, credential.name)
            for tool in self
            if tool.route
            for credential in tool.route.all_credentials
        }
        return sorted(variables)

    def to_snapshot(self) -> bytes:
        content = tuple(self.services.values()), self.tools
        return msgspec.json.encode(_Snapshot(SNAPSHOT_FORMAT, *content, _checksum(*content)))

    @classmethod
    def from_snapshot(cls, data: bytes | dict[str, Any], label: str) -> "Catalogue":
        """Read a snapshot: parsed from a user's file, or as the JSON text that an index has already vouched for."""
        read: Callable[..., Any] = msgspec.json.decode if isinstance(data, bytes) else msgspec.convert
        try:
            if read(data, type=_Format).tool_router_snapshot > SNAPSHOT_FORMAT:
                raise DocumentError(f"{label} is a snapshot of a newer format. Upgrade openapi-tool-router to open it.")
            snapshot: _Snapshot = read(data, type=_Snapshot)
        except msgspec.MsgspecError as error:
            raise DocumentError(f"{label} is a damaged snapshot ({error}). Generate it again.") from error
        if isinstance(data, dict) and snapshot.checksum != _checksum(data["services"], data["tools"]):
            raise DocumentError(f"{label} is a damaged or edited snapshot. Generate it again, using overrides to edit.")
        return cls(snapshot.tools, snapshot.services)

    @cached_property
    def _by_name(self) -> dict[str, Tool]:
        return {tool.name: tool for tool in self}

    @cached_property
    def _by_loose_key(self) -> dict[str, list[Tool]]:
        tools = defaultdict(list)
        for tool in self:
            if tool.operation:
                tools[_loose(tool.operation)].append(tool)
                tools[_loose(f"{tool.service}:{tool.operation}")].append(tool)
        return dict(tools)


def _checksum(services: Any, tools: Any) -> str:
    """Schemas are trusted once loaded, so they must be as they were written. Reformatting the file is harmless."""
    return hashlib.sha256(msgspec.json.encode((services, tools), order="sorted")).hexdigest()[:16]


def _fills(reference: str, operation: str) -> bool:
    """Whether `reference` is the operation as one would request it, with values in its path or a query string."""
    given, template = _loose(reference[:2000]).partition("?")[0].split("/"), _loose(operation).split("/")
    return len(given) == len(template) and all(
        part == pattern or (part and "{" not in part and VARIABLE.fullmatch(pattern))
        for part, pattern in zip(given, template, strict=True)
    )


def _loose(operation: str) -> str:
    """People type the method in either case, and pad it."""
    method, slash, path = operation.strip().partition("/")
    return re.sub(r"\s", "", method).upper() + slash + path
