"""Hiding, fixing, retyping and adding one argument of a tool."""

from msgspec.structs import replace

from generator._definitions import resolve
from generator._document import Document
from generator._errors import ConfigError
from generator._parameters import styled_slot
from generator._route import FORM, MULTIPART, Body, Route, Schema, Slot, essence, is_json
from generator._schemas import Schemas
from generator._settings import ArgumentOverride, Source
from generator._tool import Service, Tool


def with_argument(tool: Tool, argument: str, change: ArgumentOverride, service: Service) -> Tool:
    properties: dict[str, Schema] = dict(tool.schema["properties"])
    required = dict.fromkeys(tool.schema.get("required", ()))
    if change.hidden or change.fixed is not None:
        properties.pop(argument, None)
        required.pop(argument, None)
    else:
        properties[argument] = _changed_schema(tool, argument, change, service)
        if change.required:
            required[argument] = None
        elif change.required is False:
            required.pop(argument, None)
    if tool.route is None and change.fixed is not None:
        raise ConfigError(f"{tool.name} is a plain function, so {argument!r} cannot be fixed. Use `bind` instead.")
    schema = {"type": "object", "properties": properties} | ({"required": list(required)} if required else {})
    return replace(tool, schema=schema, route=tool.route and _changed_route(tool.route, argument, change))


def _changed_schema(tool: Tool, argument: str, change: ArgumentOverride, service: Service) -> Schema:
    schema: Schema = tool.schema["properties"].get(argument, {"type": "string"})
    if change.schema is not None:
        wording = {k: v for k, v in resolve(schema, service.definitions).items() if k == "description"}
        schemas = Schemas(Document(Source(argument), change.schema))
        schema = wording | schemas.convert(change.schema)
        if schemas.definitions:
            raise ConfigError(f"The schema for {tool.name}.{argument} uses `$ref` or `allOf`. Write it out in full.")
    return schema | ({"description": change.description} if change.description is not None else {})


def _changed_route(route: Route, argument: str, change: ArgumentOverride) -> Route:
    slot = next((slot for slot in route.slots if slot.argument == argument), None)
    dropped = change.fixed is None and (change.hidden or change.required is False)
    if slot and slot.location == "path" and (dropped or change.location):
        raise ConfigError(f"{route.operation} needs {argument!r} in its path. To hide it, give it a `fixed` value.")
    if change.fixed is not None:
        route = replace(route, fixed=route.fixed | {argument: change.fixed})
    if slot and slot.location == "body" and (dropped or change.location not in (None, "body")):
        route = _not_demanding(route, slot.name)
    if change.location and not (slot and slot.location == change.location):
        name = slot.name if slot else argument
        made = Slot(name, name, "body") if change.location == "body" else styled_slot(name, change.location, {})
        route = _with_slot(route, slot := replace(made, argument=argument))
    if slot and slot.location == "body" and change.schema is not None:
        route = _with_file(route, slot, change.schema)
    return route


def _not_demanding(route: Route, name: str) -> Route:
    if not (route.body and route.body.constraints):
        return route
    demanded = [other for other in route.body.constraints.get("required", ()) if other != name]
    return replace(route, body=replace(route.body, constraints=route.body.constraints | {"required": demanded}))


def _with_slot(route: Route, slot: Slot) -> Route:
    """The slot also takes over from a parameter that was mistaken for a credential."""
    body = route.body
    if slot.location == "body":
        if body and body.argument:
            raise ConfigError(f"{route.operation} takes its body whole. Override the schema of {body.argument!r}.")
        body = body or Body("application/json")
    slots = (*(other for other in route.slots if other.argument != slot.argument), slot)
    credentials = tuple(one for one in route.credentials if (one.location, one.parameter) != (slot.location, slot.name))
    return replace(route, slots=slots, body=body, credentials=credentials)


def _with_file(route: Route, slot: Slot, schema: Schema) -> Route:
    """A body field is an upload exactly when its new schema says so, and an upload needs a multipart body."""
    assert route.body is not None
    items = schema.get("items")
    file = "binary" in (schema.get("format"), isinstance(items, dict) and items.get("format"))
    body = route.body
    if file and (is_json(body.media_type) or essence(body.media_type) == FORM):
        body = replace(body, media_type=MULTIPART)
    return replace(
        route, body=body, slots=tuple(replace(one, file=file) if one == slot else one for one in route.slots)
    )
