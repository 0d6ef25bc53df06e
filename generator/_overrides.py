"""Applying a team's filters and corrections to generated tools."""

from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase

from msgspec.structs import replace

from generator._catalogue import Catalogue
from generator._definitions import resolve
from generator._document import Document
from generator._errors import ConfigError, UnknownToolError, suggest
from generator._names import VALID_NAME
from generator._parameters import styled_slot
from generator._route import Body, Route, Schema, Slot
from generator._schemas import Schemas
from generator._settings import ArgumentOverride, Filter, Override, Source
from generator._slim import fit
from generator._tool import Service, Tool


def apply_filters(catalogue: Catalogue, source: Source) -> Catalogue:
    if not source.include and not source.exclude:
        return catalogue
    kept = [
        tool
        for tool in catalogue
        if (not source.include or any(_matches(rule, tool) for rule in source.include))
        and not any(_matches(rule, tool) for rule in source.exclude)
    ]
    idle = [rule for rule in (*source.include, *source.exclude) if not any(_matches(rule, tool) for tool in catalogue)]
    warnings = [*catalogue.warnings, *(f"{rule} matches no operation." for rule in idle)]
    return Catalogue(_relinked(kept, {tool.name: tool.name for tool in kept}), catalogue.services.values(), warnings)


def _matches(rule: Filter, tool: Tool) -> bool:
    method, _, path = (tool.operation or "").partition(" ")
    return (
        (
            not rule.tags
            or any(fnmatchcase(name.casefold(), tag.casefold()) for tag in rule.tags for name in tool.groups)
        )
        and (not rule.paths or any(fnmatchcase(path, pattern) for pattern in rule.paths))
        and (not rule.methods or method in map(str.upper, rule.methods))
        and rule.deprecated in (None, tool.deprecated)
    )


def apply_overrides(catalogue: Catalogue, overrides: Mapping[str, Override], budget: int) -> Catalogue:
    if not overrides:
        return catalogue
    tools = {tool.name: tool for tool in catalogue}
    warnings = list(catalogue.warnings)
    for reference, override in overrides.items():
        try:
            name = catalogue.find(reference).name
        except UnknownToolError as error:
            warnings.append(f"The override for {reference!r} matches nothing. {error}")
            continue
        service = catalogue.services[tools[name].service]
        tool = _with_texts(tools[name], override)
        if tool.route:
            tool = replace(tool, route=_with_route_changes(tool.route, override, service, reference))
        for argument, change in override.arguments.items():
            if argument in tool.schema["properties"] or change.location:
                tool = _with_argument(tool, argument, change, service)
            else:
                hint = suggest(argument, tool.schema["properties"]) or " Give it a `location` to add it."
                warnings.append(f"The override for {reference!r} matches no argument {argument!r}.{hint}")
        tools[name] = fit(tool, service.definitions, budget) if tool.route or override.arguments else tool
    renamed = {before: tool.name for before, tool in tools.items()}
    return Catalogue(_relinked(tools.values(), renamed), catalogue.services.values(), warnings)


def _relinked(tools: Iterable[Tool], names: Mapping[str, str]) -> list[Tool]:
    """The tools with their lookups following renames and removals."""
    result = []
    for tool in tools:
        lookups = [
            replace(lookup, tools=tuple(names[n] for n in lookup.tools if n in names)) for lookup in tool.lookups
        ]
        offered = tool.schema["properties"]
        result.append(replace(tool, lookups=tuple(one for one in lookups if one.tools and one.argument in offered)))
    return result


def _with_texts(tool: Tool, override: Override) -> Tool:
    if override.name is not None and not VALID_NAME.fullmatch(override.name):
        raise ConfigError(f"The name {override.name!r} must be 1 to 64 letters, digits, `_` or `-`.")
    tool = replace(
        tool,
        name=override.name or tool.name,
        lost_name="" if override.name else tool.lost_name,
        group=override.group or tool.group,
        examples=tool.examples + override.examples,
    )
    if override.description is not None:
        tool = replace(tool, description=override.description, details=override.description)
    if override.writes is not None:
        tool = replace(tool, writes=override.writes, effect_reason="set by an override")
    return tool


def _with_route_changes(route: Route, override: Override, service: Service, reference: str) -> Route:
    route = replace(route, response_fields=override.response_fields or route.response_fields)
    if override.security is None:
        return route
    schemes = {scheme.name: scheme for scheme in service.schemes}
    for name in set(override.security) - schemes.keys():
        raise ConfigError(
            f"The override for {reference!r} names the unknown security scheme {name!r}.{suggest(name, schemes)}"
        )
    return replace(route, security=(tuple(schemes[name] for name in override.security),) if override.security else ())


def _with_argument(tool: Tool, argument: str, change: ArgumentOverride, service: Service) -> Tool:
    properties: dict[str, Schema] = dict(tool.schema["properties"])
    was_required = argument in tool.schema.get("required", ())
    required = [name for name in tool.schema.get("required", ()) if name != argument]
    route = tool.route
    if route and change.location:
        route = _with_slot(route, argument, change)
    in_path = route is not None and any(slot.argument == argument and slot.location == "path" for slot in route.slots)
    if change.fixed is not None or change.hidden:
        if change.fixed is None and in_path:
            raise ConfigError(
                f"{tool.name} needs {argument!r} for its path. Give it a `fixed` value instead of hiding it."
            )
        if change.fixed is not None and route is None:
            raise ConfigError(f"{tool.name} is a plain function, so {argument!r} cannot be fixed. Use `bind` instead.")
        properties.pop(argument, None)
        if route and change.fixed is not None:
            route = replace(route, fixed=route.fixed | {argument: change.fixed})
    else:
        schema = properties.get(argument, {"type": "string"})
        if change.schema is not None:
            wording = {k: v for k, v in resolve(schema, service.definitions).items() if k == "description"}
            schema = wording | _normalised(change.schema, f"{tool.name}.{argument}")
        properties[argument] = schema | ({"description": change.description} if change.description is not None else {})
        if in_path or (was_required if change.required is None else change.required):
            required.append(argument)
    if route and route.body and route.body.constraints and (change.hidden or change.required is False):
        wire_names = {slot.name for slot in route.slots if slot.argument == argument and slot.location == "body"}
        demanded = [name for name in route.body.constraints.get("required", ()) if name not in wire_names]
        route = replace(route, body=replace(route.body, constraints=route.body.constraints | {"required": demanded}))
    schema = {"type": "object", "properties": properties} | ({"required": required} if required else {})
    return replace(tool, schema=schema, route=route)


def _with_slot(route: Route, argument: str, change: ArgumentOverride) -> Route:
    assert change.location is not None
    name = next((slot.name for slot in route.slots if slot.argument == argument), argument)
    slots = tuple(slot for slot in route.slots if slot.argument != argument)
    if change.location != "body":
        return replace(route, slots=(*slots, replace(styled_slot(name, change.location, {}), argument=argument)))
    if route.body and route.body.argument:
        raise ConfigError(
            f"{route.operation} takes its body whole. Override the schema of {route.body.argument!r} instead."
        )
    slot = Slot(argument, name, "body", file=(change.schema or {}).get("format") == "binary")
    return replace(
        route, slots=(*slots, slot), body=route.body or Body("multipart/form-data" if slot.file else "application/json")
    )


def _normalised(raw: Schema, label: str) -> Schema:
    schemas = Schemas(Document(Source(label), raw))
    schema = schemas.convert(raw)
    if schemas.definitions:
        raise ConfigError(f"The schema for {label} uses `$ref` or `allOf`. Write it out in full.")
    return schema
