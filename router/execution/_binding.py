"""Arguments that the application supplies with each call, and that the model neither sees nor sets."""

from collections.abc import Iterable, Mapping
from typing import Any

import msgspec
from msgspec.structs import replace

from generator import Catalogue, Schema, Tool, subschemas, suggest, types_of
from router._errors import ArgumentError, CallRefusedError
from router.execution._values import choices_of

_SCALARS = {"integer": int, "number": float, "boolean": bool}
_VALUE_KEYWORDS = ("default", "examples", "enum", "const")


class Binding:
    """A name binds every parameter and body property that is called so, at any depth and in any letter case."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names = {name.casefold(): name for name in names}

    def hide(self, catalogue: Catalogue) -> Catalogue:
        if not self._names:
            return catalogue
        services = [
            replace(service, definitions=self._without(service.definitions, {}))
            for service in catalogue.services.values()
        ]
        return Catalogue(map(self._hidden, catalogue), services, catalogue.warnings)

    def idle_entries(self, catalogue: Catalogue) -> list[str]:
        """A warning for each name that no tool takes."""
        if not self._names:
            return []
        known = {slot.name for tool in catalogue if tool.route for slot in tool.route.slots}
        pending = [tool.schema for tool in catalogue]
        pending += [schema for service in catalogue.services.values() for schema in service.definitions.values()]
        while pending:
            schema = pending.pop()
            known.update(schema.get("properties", ()))
            pending.extend(subschemas(schema))
        folded = set(map(str.casefold, known))
        return [
            f"The entry {name!r} in `calls.bind` matches no argument.{suggest(name, sorted(known))}"
            for key, name in self._names.items()
            if key not in folded
        ]

    def fill(
        self, tool: Tool, arguments: dict[str, Any], context: Mapping[str, Any], definitions: Mapping[str, Schema]
    ) -> dict[str, Any]:
        """The arguments with the context's values, wherever the tool's own schema has a bound name."""
        if not self._names:
            return arguments

        def filled(value: Any, schemas: list[Schema], wire_names: Mapping[str, str]) -> Any:
            choices = list(choices_of(schemas, definitions))
            if isinstance(value, list):
                items = [choice["items"] for choice in choices if isinstance(choice.get("items"), dict)]
                return [filled(item, items, {}) for item in value]
            if not isinstance(value, dict):
                return value
            members = [pair for choice in choices for pair in choice.get("properties", {}).items()]
            result = {}
            for key, item in value.items():
                if self._bound(key, wire_names):
                    raise ArgumentError(f"{tool.name}: {key!r} is set by the application. Leave it out.")
                result[key] = filled(item, [member for name, member in members if name == key], {})
            for key, member in members:
                if name := self._bound(key, wire_names):
                    if context.get(name) is None:  # even where it is optional: leaving out a tenant widens the call
                        raise CallRefusedError(f"{tool.name} needs {name!r} from the application. Pass it as context.")
                    result[key] = _typed(context[name], name, list(choices_of([member], definitions)))
            return result

        return dict(filled(arguments, [tool.schema], _wire_names(tool)))

    def _bound(self, key: str, wire_names: Mapping[str, str]) -> str | None:
        return self._names.get(key.casefold()) or self._names.get(wire_names.get(key, key).casefold())

    def _hidden(self, tool: Tool) -> Tool:
        wire_names = _wire_names(tool)
        return replace(
            tool,
            parameters=self._without(tool.parameters, wire_names),
            schema=self._without(tool.schema, wire_names),
            lookups=tuple(lookup for lookup in tool.lookups if not self._bound(lookup.argument, wire_names)),
        )

    def _without(self, node: Any, wire_names: Mapping[str, str]) -> Any:
        if isinstance(node, list):
            return [self._without(item, {}) for item in node]
        if not isinstance(node, dict):
            return node
        result = {}
        for keyword, value in node.items():
            if keyword == "properties" and isinstance(value, dict):
                value = {k: self._without(v, {}) for k, v in value.items() if not self._bound(k, wire_names)}
            elif keyword == "required" and isinstance(value, list):
                value = [name for name in value if not self._bound(str(name), wire_names)]
            elif keyword not in _VALUE_KEYWORDS:
                value = self._without(value, {})
            result[keyword] = value
        return result


def _wire_names(tool: Tool) -> dict[str, str]:
    """In a clash `orgId` becomes `path_orgId`, and is bound all the same."""
    return {slot.argument: slot.name for slot in tool.route.slots} if tool.route else {}


def _typed(value: Any, name: str, choices: list[Schema]) -> Any:
    """Context often comes as text, from a header or the command line, and one id has two types in one document."""
    types = [kind for choice in choices for kind in types_of(choice)]
    try:
        value = msgspec.to_builtins(value)
        if isinstance(value, str) and "string" not in types:
            if scalar := next((_SCALARS[kind] for kind in types if kind in _SCALARS), None):
                return msgspec.convert(value, scalar, strict=False)
            if "array" in types or "object" in types:
                return msgspec.json.decode(value)
    except (msgspec.MsgspecError, TypeError):
        raise CallRefusedError(f"The context's {name!r} must be of type {' or '.join(types) or 'JSON'}.") from None
    return str(value) if type(value) is int and set(types) - {"null"} == {"string"} else value
