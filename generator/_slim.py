"""Fitting a tool's schema to a budget: required arguments and their enums first, then optional ones, then depth."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

import msgspec
from msgspec.structs import replace

from generator._arguments import paging_role
from generator._definitions import resolve
from generator._route import Schema
from generator._text import plain
from generator._tool import Tool
from generator._values import has_huge_number, nesting

MAX_TOOL_SIZE = 10_000
"""Required arguments may overrun a smaller budget up to this many characters."""

# No `pattern`: providers refuse some valid ones, and fail the whole request for it.
_BOUNDS = frozenset({"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"})
_BOUNDS |= {"minLength", "maxLength", "minItems", "maxItems"}
_KEPT = _BOUNDS | {"type", "format", "default", "examples", "deprecated", "uniqueItems"}
_SILENT_FORMATS = ("int32", "int64", "float", "double", "string", "integer", "binary")
_FRAME = len('{"type":"function","function":{"name":,"description":,"parameters":}}')
_SMALLEST_NODE = 18
_MAX_NESTING = 12
_MAX_DEFAULT = 80


@dataclass(frozen=True, slots=True)
class _Detail:
    """How much of one argument is shown."""

    text: int
    inner_text: int
    depth: int
    enum: int = 100
    keywords: frozenset[str] = _KEPT


_TYPE_ONLY = frozenset({"type"})
_ALL = 10**6
# Each step gives the detail of the required arguments, then that of the optional ones.
_STEPS = [
    (_Detail(160, 100, 5, _ALL), _Detail(160, 100, 5)),
    (_Detail(160, 60, 3, _ALL), _Detail(100, 50, 2, 50)),
    (_Detail(120, 40, 2, _ALL), _Detail(80, 0, 1, 30)),
    (_Detail(120, 0, 1, _ALL), _Detail(60, 0, 0, 20)),
    (_Detail(80, 0, 1, _ALL), _Detail(0, 0, 0, 12, _TYPE_ONLY)),
    (_Detail(60, 0, 0, _ALL), _Detail(0, 0, 0, 0, _TYPE_ONLY)),
]
_LAST_RESORTS = [_Detail(0, 0, 0, _ALL, _TYPE_ONLY), _Detail(0, 0, 0, 200, _TYPE_ONLY), _Detail(0, 0, 0, 0, _TYPE_ONLY)]


class _OverBudgetError(Exception):
    pass


def size_of(value: Any) -> int:
    """Characters of compact JSON."""
    encoded = msgspec.json.encode(value)
    return len(encoded) if encoded.isascii() else len(encoded.decode())


def slim(
    schema: Schema, definitions: Mapping[str, Schema], budget: int, *, overhead: int = 0, needed: Collection[str] = ()
) -> Schema:
    """The arguments' schema for a model, with no references.

    `overhead` is what the rest of the tool takes. Arguments in `needed` are kept as the required ones are.
    """
    room = budget - overhead
    members: dict[str, Schema] = schema.get("properties", {})
    required = {*schema.get("required", ()), *needed}
    # Other keywords at a function's root may hold references or patterns; calls are still checked against them.
    schema = {keyword: value for keyword, value in schema.items() if keyword in ("type", "properties", "required")}
    for of_required, of_optional in _STEPS:
        view = _View(definitions, room // _SMALLEST_NODE)
        try:
            shown = {
                name: view.of(member, of_required if name in required else of_optional)
                for name, member in members.items()
            }
        except _OverBudgetError:
            continue
        if size_of(result := schema | {"properties": shown}) <= room:
            return result
    return _fold_optional(schema, required, definitions, room, max(budget, MAX_TOOL_SIZE) - overhead)


def _fold_optional(
    schema: Schema, required: set[str], definitions: Mapping[str, Schema], room: int, limit: int
) -> Schema:
    members: dict[str, Schema] = schema.get("properties", {})
    note = "{} more optional arguments are accepted. Search for this tool's name to see them."
    spare = len(note) + 25

    def shown_with(detail: _Detail, names: list[str]) -> dict[str, Schema]:
        try:
            view = _View(definitions, limit)
            return {name: view.of(members[name], detail) for name in names}
        except _OverBudgetError:
            return {name: {} for name in names}

    for detail in (_STEPS[-1][0], *_LAST_RESORTS):
        shown = shown_with(detail, [name for name in members if name in required])
        if (used := size_of(schema | {"properties": shown}) + spare) <= limit:
            break
    # Short names are the main filters; long ones are mostly their variants (`name__startswith`).
    optional = sorted(members.keys() - required, key=lambda name: (not paging_role(name), len(name), name))
    for name in optional:
        member = shown_with(_STEPS[-1][1], [name])
        if (used := used + size_of(member) - 1) > room:
            break
        shown |= member
    result = schema | {"properties": {name: shown[name] for name in members if name in shown}}
    return result | {"description": note.format(len(members) - len(shown))} if len(shown) < len(members) else result


class _View:
    """Inlines references down to a depth, and gives up as soon as the result cannot fit."""

    def __init__(self, definitions: Mapping[str, Schema], nodes: int) -> None:
        self._definitions = definitions
        self._nodes = nodes

    def of(self, schema: Schema, detail: _Detail, depth: int = 0, trail: tuple[str, ...] = ()) -> Schema:
        self._nodes -= 1
        if self._nodes < 0:
            raise _OverBudgetError
        reference = schema.get("$ref", "")
        folded = len(trail) >= _MAX_NESTING or bool(reference and reference in trail)
        schema = resolve(schema, self._definitions)
        shown = {keyword: value for keyword, value in schema.items() if keyword in detail.keywords}
        _drop_noise(shown)
        self._add_wording(schema, shown, detail, detail.inner_text if depth else detail.text)
        if folded:
            return shown | ({"items": {}} if "items" in schema else {})
        trail = (*trail, reference)
        if "items" in schema:
            shown["items"] = self.of(schema["items"], detail, depth, trail) if isinstance(schema["items"], dict) else {}
        if "prefixItems" in schema and depth < detail.depth:
            shown["prefixItems"] = [self.of(item, detail, depth + 1, trail) for item in schema["prefixItems"]]
        if depth < detail.depth:
            if members := schema.get("properties"):
                shown["properties"] = {
                    name: self.of(member, detail, depth + 1, trail) for name, member in members.items()
                }
                if "required" in schema:
                    shown["required"] = schema["required"]
            if isinstance(extra := schema.get("additionalProperties"), dict) and extra:
                shown["additionalProperties"] = self.of(extra, detail, depth + 1, trail)
        if "anyOf" in schema or "oneOf" in schema:
            shown = self._with_choices(schema, shown, detail, depth, trail)
        return shown

    def _add_wording(self, schema: Schema, shown: Schema, detail: _Detail, limit: int) -> None:
        notes = [plain(schema["description"], limit)] if limit and "description" in schema else []
        if schema.get("format") == "binary":
            notes.append("(Path of a file to upload.)")
        if values := schema.get("enum"):
            if len(values) <= detail.enum and not has_huge_number(values) and nesting(values) < _MAX_NESTING:
                shown["enum"] = values
            elif limit:
                notes.append(f"(One of {len(values)} values, such as {plain(str(values[0]), 30)}.)")
        if description := " ".join(filter(None, notes)):
            shown["description"] = description

    def _with_choices(
        self, schema: Schema, shown: Schema, detail: _Detail, depth: int, trail: tuple[str, ...]
    ) -> Schema:
        keyword = "oneOf" if "oneOf" in schema else "anyOf"
        views = [self.of(choice, detail, depth, trail) for choice in schema[keyword]]
        if not all(views):
            return shown
        choices = list({msgspec.json.encode(view): view for view in views}.values())
        others = [choice for choice in choices if choice.get("type") != "null"]
        if len(others) == 1 and "properties" not in shown and isinstance(kind := others[0].get("type"), str):
            if len(choices) == 1:
                return others[0] | shown
            null_too = {"enum": [*others[0]["enum"], None]} if "enum" in others[0] else {}
            return others[0] | shown | {"type": [kind, "null"]} | null_too
        # Once folded, choices may look alike, and "exactly one" could no longer be met.
        return shown | {keyword if depth < detail.depth and len(choices) == len(views) else "anyOf": choices}


def _drop_noise(shown: Schema) -> None:
    for bound in _BOUNDS.intersection(shown):
        if abs(shown[bound]) >= 2**31 - 1:  # only the range of a machine type, which providers may not even parse
            del shown[bound]
    if shown.get("format") in _SILENT_FORMATS:
        del shown["format"]
    for keyword in ("default", "examples"):
        if keyword in shown and (len(str(shown[keyword])) > _MAX_DEFAULT or has_huge_number(shown[keyword])):
            del shown[keyword]
    if "default" in shown and shown.get("examples") == [shown["default"]]:
        del shown["examples"]


def fit(tool: Tool, definitions: Mapping[str, Schema], budget: int) -> Tool:
    """The tool with `parameters` made anew from its full schema."""
    overhead = _FRAME + size_of([tool.name, tool.description])
    return replace(tool, parameters=slim(tool.schema, definitions, budget, overhead=overhead, needed=_of_body(tool)))


def _of_body(tool: Tool) -> list[str]:
    """What an optional body requires. Exports seldom mark a body as required, though no call works without it."""
    if not (tool.route and (body := tool.route.body)):
        return []
    demanded = (body.constraints or {}).get("required", ())
    fields = [slot.argument for slot in tool.route.slots if slot.location == "body" and slot.name in demanded]
    return [body.argument] if body.argument else fields
