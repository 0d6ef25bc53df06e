"""Joining the catalogues of several sources."""

from typing import Any

import msgspec
from msgspec.structs import replace

from generator._catalogue import Catalogue
from generator._definitions import PREFIX
from generator._errors import ConfigError
from generator._tool import Service, Tool, credential_variable


def join_catalogues(parts: list[Catalogue]) -> Catalogue:
    if len(parts) == 1:
        return parts[0]
    services: dict[str, Service] = {}
    tools: list[Tool] = []
    for part in parts:
        own, renamed = _apart_from(services, part)
        services |= own
        tools += renamed
    catalogue = Catalogue(tools, services.values(), [warning for part in parts for warning in part.warnings])
    _refuse_shared_secrets(parts)
    return catalogue


def _apart_from(services: dict[str, Service], part: Catalogue) -> tuple[dict[str, Service], list[Tool]]:
    """Sources without a prefix share one service, so each keeps its definitions under names of its own."""
    own, tools = {}, list(part.tools)
    for name, service in part.services.items():
        earlier = services.get(name)
        if earlier is None or earlier == service:
            own[name] = service
            continue
        mark = f"{len(earlier.definitions)}."
        renamed = _marked({"service": service, "tools": [tool for tool in tools if tool.service == name]}, mark)
        definitions = {mark + key: schema for key, schema in renamed.service.definitions.items()}
        own[name] = replace(
            earlier, definitions=earlier.definitions | definitions, schemes=earlier.schemes + service.schemes
        )
        shown = {tool.name: tool.parameters for tool in tools}  # a function's own `$defs` keep their names
        tools = [tool for tool in tools if tool.service != name]
        tools += [replace(tool, parameters=shown[tool.name]) for tool in renamed.tools]
    return own, tools


class _Part(msgspec.Struct):
    service: Service
    tools: list[Tool]


def _marked(part: dict[str, Any], mark: str) -> _Part:
    reference = f'"$ref":"{PREFIX}'.encode()
    return msgspec.json.decode(msgspec.json.encode(part).replace(reference, reference + mark.encode()), type=_Part)


def _refuse_shared_secrets(parts: list[Catalogue]) -> None:
    """One variable must never feed two servers just because their documents name a scheme alike."""
    owners: dict[str, tuple[int, str, set[str]]] = {}
    for position, part in enumerate(parts):
        servers = {tool.route.server for tool in part if tool.route}
        for tool in part:
            for credential in tool.route.all_credentials if tool.route else ():
                variable = credential_variable(tool.service, credential.name)
                owner, service, known = owners.setdefault(variable, (position, tool.service, servers))
                if owner != position and (service != tool.service or known.isdisjoint(servers)):
                    raise ConfigError(
                        f"Two sources would share the credential {variable}. Give each its own name, as name=SOURCE."
                    )
