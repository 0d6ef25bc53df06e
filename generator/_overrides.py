"""Applying a team's corrections to generated tools."""

from collections import Counter
from collections.abc import Mapping

from msgspec.structs import replace

from generator._argument_overrides import with_argument
from generator._catalogue import Catalogue
from generator._errors import ConfigError, UnknownToolError, suggest
from generator._names import VALID_NAME
from generator._provider_rules import MAX_PROVIDER_DESCRIPTION
from generator._route import Route
from generator._settings import Override
from generator._slim import fit
from generator._text import shorten
from generator._tool import Service, Tool, relinked


def apply_overrides(catalogue: Catalogue, overrides: Mapping[str, Override], budget: int) -> Catalogue:
    if not overrides:
        return catalogue
    tools = {tool.name: tool for tool in catalogue}
    warnings = list(catalogue.warnings)
    for reference, override in overrides.items():
        try:
            name = catalogue.find(reference).name
        except UnknownToolError as error:
            if override.name not in tools:  # a snapshot made under this config already has the new name
                warnings.append(f"The override for {reference!r} matches nothing. {error}")
                continue
            name = override.name
        service = catalogue.services[tools[name].service]
        tool = _with_texts(tools[name], override)
        if tool.route:
            tool = replace(tool, route=_with_route_changes(tool.route, override, service, reference))
        for argument, change in override.arguments.items():
            if argument in tool.schema["properties"] or change.location:
                tool = with_argument(tool, argument, change, service)
            elif not (tool.route and any(slot.argument == argument for slot in tool.route.slots)):  # nor hidden already
                hint = suggest(argument, tool.schema["properties"]) or " Give it a `location` to add it."
                warnings.append(f"The override for {reference!r} matches no argument {argument!r}.{hint}")
        tools[name] = fit(tool, service.definitions, budget) if tool.route or override.arguments else tool
    renamed = {before: tool.name for before, tool in tools.items()}
    return Catalogue(relinked(tools.values(), renamed), catalogue.services.values(), warnings)


def check_names(catalogue: Catalogue) -> None:
    for name, count in Counter(tool.name for tool in catalogue).items():
        if count > 1:
            raise ConfigError(
                f"{count} tools are called {name!r}. Prefix each source as name=SOURCE, or override a name."
            )


def _with_texts(tool: Tool, override: Override) -> Tool:
    if override.name is not None and not VALID_NAME.fullmatch(override.name):
        raise ConfigError(f"The name {override.name!r} must be 1 to 64 letters, digits, `_` or `-`.")
    tool = replace(
        tool,
        name=override.name or tool.name,
        lost_name="" if override.name else tool.lost_name,
        group=override.group or tool.group,
        examples=tuple(dict.fromkeys(tool.examples + override.examples)),
    )
    if override.description is not None:
        description = shorten(override.description.strip(), MAX_PROVIDER_DESCRIPTION)
        tool = replace(tool, description=description, details=description)
    if override.writes is not None:
        tool = replace(tool, writes=override.writes, effect_reason="set by an override")
    return tool


def _with_route_changes(route: Route, override: Override, service: Service, reference: str) -> Route:
    route = replace(route, response_fields=override.response_fields or route.response_fields)
    if override.security is None:
        return route
    schemes = {scheme.name: scheme for scheme in service.schemes}
    for name in sorted(set(override.security) - schemes.keys()):
        raise ConfigError(
            f"The override for {reference!r} names the unknown security scheme {name!r}.{suggest(name, schemes)}"
        )
    return replace(route, security=(tuple(schemes[name] for name in override.security),) if override.security else ())
