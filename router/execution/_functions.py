"""Python functions as tools."""

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from typing import Any, TypeVar, get_type_hints

import msgspec
from msgspec.structs import replace

from generator import Catalogue, ConfigError, Tool, generate, join_catalogues, slim
from router._errors import ArgumentError

_Function = TypeVar("_Function", bound=Callable[..., Any])
_MARK = "_tool_router_read_only"
_SECTION = re.compile(r"(?m)^(?:(?:Args|Arguments|Parameters|Returns|Raises|Examples?):\s*$|:\w+)")


def read_only(function: _Function) -> _Function:
    """Mark a function as one that changes nothing, so that it runs without approval."""
    setattr(function, _MARK, True)
    return function


class PythonFunction:
    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function
        self.name: str = getattr(function, "__name__", "")
        if not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", self.name):
            raise ConfigError(f"{function!r} has no name that a tool may have. Define it with `def`, in ASCII.")

    @cached_property
    def _parameters(self) -> list[inspect.Parameter]:
        declared = inspect.signature(self.function).parameters.values()
        return [one for one in declared if one.kind not in (one.VAR_POSITIONAL, one.VAR_KEYWORD)]

    @cached_property
    def _types(self) -> dict[str, Any]:
        return get_type_hints(self.function, include_extras=True)

    def definition(self) -> dict[str, Any]:
        """The function in OpenAI's format, from its signature and docstring."""
        doc = inspect.getdoc(self.function) or ""
        try:
            members, definitions = msgspec.json.schema_components(
                [self._types.get(one.name, Any) for one in self._parameters]
            )
        except (TypeError, NameError, ValueError) as error:
            raise ConfigError(f"{self.name} cannot be a tool: {error}. Annotate it with types that JSON has.") from None
        properties = {}
        for one, member in zip(self._parameters, members, strict=True):
            said = re.search(rf"(?m)^(?:\s+|:param ){one.name}(?: \(.*?\))?: *(.+)", doc)
            default = {"default": one.default} if type(one.default) in (str, int, float, bool) else {}
            properties[one.name] = ({"description": said[1]} if said else {}) | member | default
        required = [one.name for one in self._parameters if one.default is one.empty]
        schema = {"type": "object", "properties": properties, "required": required, "$defs": definitions}
        return {"name": self.name, "description": " ".join(_SECTION.split(doc)[0].split()), "parameters": schema}

    def bound_to(self, arguments: Mapping[str, Any]) -> Callable[[], Any]:
        """The call, with each argument converted to its annotated type."""
        try:
            named = {name: msgspec.convert(value, self._types.get(name, Any)) for name, value in arguments.items()}
        except msgspec.ValidationError as error:
            raise ArgumentError(f"{self.name}: {error}.") from None
        leading = [named.pop(one.name, one.default) for one in self._parameters if one.kind is one.POSITIONAL_ONLY]
        return partial(self.function, *leading, **named)


def with_functions(
    catalogue: Catalogue, functions: Sequence[Callable[..., Any]], budget: int
) -> tuple[Catalogue, dict[str, PythonFunction]]:
    """The catalogue with a tool for each function. One named like a plain function tool implements that tool."""
    by_name = {function.name: function for function in map(PythonFunction, functions)}
    if not by_name:
        return catalogue, {}
    if len(by_name) < len(functions) or any(tool.route and tool.name in by_name for tool in catalogue):
        raise ConfigError("A Python function has the name of another function or of an API's tool. Rename it.")
    declared = {tool.name for tool in catalogue}
    if added := [function.definition() for name, function in by_name.items() if name not in declared]:
        made = generate(added)
        definitions = made.services[""].definitions
        made = made.replace(replace(tool, parameters=slim(tool.schema, definitions, budget)) for tool in made)
        catalogue = join_catalogues([catalogue, made])
    return catalogue.replace(_classed(tool, by_name.get(tool.name)) for tool in catalogue), by_name


def _classed(tool: Tool, function: PythonFunction | None) -> Tool:
    if function and getattr(function.function, _MARK, False):
        return replace(tool, writes=False, effect_reason="marked @read_only")
    return tool
