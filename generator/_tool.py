"""A tool, and the service that it belongs to."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, Literal, TypeAlias

import msgspec
from msgspec.structs import replace

from generator._route import Credential, Route, Schema, Value

Language: TypeAlias = Literal["zh", "en"]


class Lookup(Value, frozen=True):
    """The tools that can supply an id which another tool takes, likeliest first."""

    argument: str
    tools: tuple[str, ...]
    optional: bool = False


class Tool(Value, frozen=True):
    name: str
    description: str
    parameters: Schema
    """What the model sees: self-contained, and within the tool's budget."""
    schema: Schema
    """What arguments are checked against. `Catalogue.full_schema` adds the definitions that it refers to."""
    route: Route | None = None
    """None for a plain function tool."""
    service: str = ""
    group: str = ""
    subgroup: str = ""
    """The part of an oversized group that holds this tool."""
    tags: tuple[str, ...] = ()
    summary: str = ""
    details: str = ""
    action: str = ""
    """A key of ACTION_MAP."""
    purpose: str = ""
    """The action's template, filled in with the resource."""
    writes: bool = True
    effect_reason: str = ""
    """Why the tool is classed as a read or as a write."""
    deprecated: bool = False
    lookups: tuple[Lookup, ...] = ()
    examples: tuple[str, ...] = ()
    """Requests that this tool answers."""
    lost_name: str = ""
    """The name that it would have, if no other operation claimed that too."""

    @property
    def operation(self) -> str | None:
        return self.route.operation if self.route else None

    @property
    def groups(self) -> tuple[str, ...]:
        """Every name under which `group=` finds this tool."""
        return tuple(dict.fromkeys(filter(None, (self.group, self.subgroup, *self.tags))))

    def definition(self) -> dict[str, Any]:
        """The tool in OpenAI's format, as a new copy that the caller may change."""
        parameters = msgspec.json.decode(msgspec.json.encode(self.parameters))
        function = {"name": self.name, "description": self.description, "parameters": parameters}
        return {"type": "function", "function": function}


class Service(Value, frozen=True):
    """One source of tools. Its name, which prefixes theirs, is empty unless the user gave one."""

    name: str = ""
    title: str = ""
    language: Language = "en"
    definitions: dict[str, Schema] = {}
    """The targets of `#/$defs/...` in the tools' full schemas, kept once for all of them."""
    schemes: tuple[Credential, ...] = ()


def credential_variable(service: str, credential: str) -> str:
    """The environment variable that holds a service's credential."""
    return "TOOL_ROUTER_AUTH_" + re.sub(r"\W", "_", "_".join(filter(None, (service, credential)))).upper()


def relinked(tools: Iterable[Tool], names: Mapping[str, str]) -> list[Tool]:
    """The tools with their lookups following renames and removals."""
    result = []
    for tool in tools:
        lookups = [
            replace(lookup, tools=tuple(names[n] for n in lookup.tools if n in names)) for lookup in tool.lookups
        ]
        offered = tool.schema["properties"]
        result.append(replace(tool, lookups=tuple(one for one in lookups if one.tools and one.argument in offered)))
    return result
