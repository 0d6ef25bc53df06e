"""Normalising every dialect of schema to JSON Schema 2020-12.

Each referenced or composed schema is converted once and kept as a definition, so cycles stay finite and the work
grows in step with the document.
"""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from generator._definitions import MAP_KEYWORDS, PREFIX, SINGLE_KEYWORDS, resolve, types_of
from generator._document import Document, Raw, flag, mapping, sequence, text
from generator._hidden_credentials import without_sample_secret
from generator._keywords import annotations, declared_types, is_nullable, scalar_keywords
from generator._route import Schema

MAX_MERGED_PROPERTIES = 300_000

_STRUCTURE = frozenset(
    {*SINGLE_KEYWORDS, *MAP_KEYWORDS, "anyOf", "oneOf", "prefixItems", "required", "dependentRequired"}
)
_CONSTRAINTS = _STRUCTURE | {
    *("type", "enum", "const", "format", "pattern", "multipleOf", "uniqueItems", "minLength", "maxLength", "minimum"),
    *("maximum", "exclusiveMinimum", "exclusiveMaximum", "minItems", "maxItems", "minProperties", "maxProperties"),
}


@dataclass
class Parts:
    """A schema with its `$ref` and `allOf` spread out."""

    constraints: list[Raw] = field(default_factory=list)
    notes: Raw = field(default_factory=dict)
    """Keywords from the layers that only annotate; the outermost wins."""
    name: str = ""

    def get(self, keyword: str) -> Any:
        return next((layer[keyword] for layer in (self.notes, *self.constraints) if keyword in layer), None)


class Schemas:
    """Converts the request schemas of one document."""

    def __init__(self, document: Document, namespace: str = "") -> None:
        self._namespace = namespace
        self._document = document
        self._parts: dict[int, tuple[Raw, Parts]] = {}
        self._names: dict[tuple[int, ...], str] = {}
        self._name_counts: Counter[str] = Counter()
        self._merged = 0
        self._pending: list[tuple[str, list[Raw]]] = []
        self.definitions: dict[str, Schema] = {}

    def convert(self, node: Any) -> Schema:
        schema = self._convert(node)
        while self._pending:  # a queue, since chains of references run deeper than the stack
            name, parts = self._pending.pop()
            self.definitions[name] = self._convert_plain(parts[0] if len(parts) == 1 else _merge(parts))
        return schema

    def resolve(self, schema: Schema) -> Schema:
        return resolve(schema, self.definitions)

    def parts(self, node: Raw) -> Parts:
        if id(node) not in self._parts:
            self._parts[id(node)] = node, self._spread(node)  # holding the node keeps its id from being reused
        return self._parts[id(node)][1]

    def _spread(self, node: Raw) -> Parts:
        parts, seen, pending = Parts(), set(), [node]
        while pending:
            layer = pending.pop()
            if not isinstance(layer, dict) or id(layer) in seen:
                continue
            seen.add(id(layer))
            if _CONSTRAINTS.isdisjoint(layer):
                parts.notes = layer | parts.notes
            else:
                parts.constraints.append(layer)
            pending.extend(reversed(sequence(layer.get("allOf"))))
            if isinstance(reference := layer.get("$ref"), str):
                parts.name = parts.name or reference.rstrip("#").rpartition("/")[2]
                pending.append(self._document.target(reference))
        return parts

    def _convert(self, node: Any) -> Schema:
        if not isinstance(node, dict):
            return {"not": {}} if node is False else scalar_keywords({"type": node}) if isinstance(node, str) else {}
        if not isinstance(node.get("$ref"), str) and "allOf" not in node:
            return self._convert_plain(node)
        parts = self.parts(node)
        if not parts.constraints:
            return annotations(parts.notes, [])
        schema: Schema = {"$ref": PREFIX + self._define(parts)}
        if is_nullable(parts.notes):
            schema = {"anyOf": [schema, {"type": "null"}]}
        return schema | annotations(parts.notes, declared_types(parts.constraints[0]))

    def _define(self, parts: Parts) -> str:
        layers = parts.constraints
        key = tuple(sorted(map(id, layers)))
        if key not in self._names and layers[1:]:
            self._merged += sum(1 + len(mapping(layer.get("properties"))) for layer in layers)
            if self._merged > MAX_MERGED_PROPERTIES:  # cycles through `allOf` combine without end
                self._document.warn(
                    "Schemas combine in too many ways; further `allOf`s are checked by their first part."
                )
                layers, key = layers[:1], (id(layers[0]),)
        if key not in self._names:
            stem = self._namespace + (re.sub(r"[^A-Za-z0-9_.]+", "", parts.name)[-60:] or "Schema")
            self._name_counts[stem] += 1
            name = self._names[key] = stem if self._name_counts[stem] == 1 else f"{stem}-{self._name_counts[stem]}"
            self.definitions[name] = {}
            self._pending.append((name, layers))
        return self._names[key]

    def _convert_plain(self, raw: Raw) -> Schema:
        schema = scalar_keywords(raw)
        if not _STRUCTURE.isdisjoint(raw):
            self._add_members(raw, schema)
            self._add_subschemas(raw, schema)
            for keyword in ("anyOf", "oneOf"):
                if isinstance(raw.get(keyword), list) and raw[keyword]:
                    schema = self._with_union(raw, keyword, schema)
        return _or_null(schema) if is_nullable(raw) else schema

    def _add_members(self, raw: Raw, schema: Schema) -> None:
        required = [name for name in sequence(raw.get("required")) if isinstance(name, str)]
        if isinstance(raw.get("properties"), dict):
            schema["properties"] = {}
            for name, member in raw["properties"].items():
                if self._is_read_only(mapping(member)):
                    required = [other for other in required if other != name]
                    continue
                schema["properties"][name] = without_sample_secret(name, self._convert(member))
                if mapping(member).get("required") is True:  # draft 3, which YApi and hand-written documents use
                    required.append(name)
        if required:
            schema["required"] = list(dict.fromkeys(required))
        if dependents := mapping(raw.get("dependentRequired")):
            schema["dependentRequired"] = {
                k: list(dict.fromkeys(map(text, sequence(v)))) for k, v in dependents.items()
            }

    def _add_subschemas(self, raw: Raw, schema: Schema) -> None:
        for keyword in SINGLE_KEYWORDS:
            if (value := raw.get(keyword)) is None:
                continue
            if isinstance(value, list):  # meant as "any of these" far more often than as a tuple
                value = value[0] if len(value) == 1 else {"anyOf": value}
            schema[keyword] = value if isinstance(value, bool) else self._convert(value)
        for keyword in ("patternProperties", "dependentSchemas"):
            if members := mapping(raw.get(keyword)):
                schema[keyword] = {name: self._convert(member) for name, member in members.items()}
        if prefix := sequence(raw.get("prefixItems")):
            schema["prefixItems"] = [self._convert(item) for item in prefix]
        if "array" in types_of(schema) and isinstance(items := schema.setdefault("items", {}), dict):
            allowed = [value for value in sequence(raw.get("enum")) if not isinstance(value, list | None)]
            if allowed:  # Springfox and swag put the items' enum on the array
                schema.pop("enum", None)
                items.update(scalar_keywords({"type": items.get("type"), "enum": allowed}))

    def _is_read_only(self, member: Raw) -> bool:
        if "$ref" in member or "allOf" in member:
            return flag(self.parts(member).get("readOnly"))
        return "readOnly" in member and flag(member["readOnly"])

    def _with_union(self, raw: Raw, keyword: str, schema: Schema) -> Schema:
        branches = [self._convert(branch) for branch in raw[keyword]]
        if all(len(branch.get("enum", ())) == 1 for branch in branches):
            return _as_enum(schema, branches, raw[keyword])
        others = [branch for branch in branches if branch.get("type") != "null"]
        if len(others) == 1 < len(branches) and "type" in others[0] and _CONSTRAINTS.isdisjoint(schema):
            return _or_null(others[0] | schema)
        if keyword == "oneOf" and "anyOf" not in schema and ("discriminator" in raw or self._overlap(raw[keyword])):
            keyword = "anyOf"
        return schema | {keyword: branches}

    def _overlap(self, branches: list[Any]) -> bool:
        """Whether ordinary values fit several branches, so that "exactly one" would refuse what the API takes."""
        kinds: Counter[tuple[str, ...]] = Counter()
        for branch in branches:
            parts = self.parts(mapping(branch))
            kind = next((types[0] for layer in parts.constraints if (types := declared_types(layer))), "object")
            required = sorted(text(name) for layer in parts.constraints for name in sequence(layer.get("required")))
            kinds["number" if kind == "integer" else kind, *required] += 1
        return max(kinds.values()) > 1 or (("object",) in kinds and sum(kind[0] == "object" for kind in kinds) > 1)


def _as_enum(schema: Schema, branches: list[Schema], raw_branches: list[Any]) -> Schema:
    """`oneOf` of constants is how 3.1 documents give each value a name."""
    values = [branch["enum"][0] for branch in branches]
    titles = [text(mapping(branch).get("title")) for branch in raw_branches]
    legend = ", ".join(f"{v}={t}" for v, t in zip(values, titles, strict=True) if t and not isinstance(v, str))
    description = " ".join(filter(None, (schema.get("description"), legend)))
    return schema | {"enum": values} | ({"description": description} if description else {})


def _or_null(schema: Schema) -> Schema:
    if (types := types_of(schema)) and "null" not in types:
        schema["type"] = [*types, "null"]
    if None not in schema.get("enum", [None]):
        schema["enum"] = [*schema["enum"], None]
    for keyword in ("anyOf", "oneOf"):
        if keyword in schema and not any("null" in types_of(branch) for branch in schema[keyword]):
            schema[keyword] = [*schema[keyword], {"type": "null"}]
    return schema


def _merge(layers: list[Raw]) -> Raw:
    """One schema that asks what all the layers ask."""
    merged: Raw = {}
    for layer in layers:
        for keyword, value in layer.items():
            if keyword not in ("$ref", "allOf"):
                merged[keyword] = _both(keyword, merged[keyword], value) if keyword in merged else value
    return merged


def _both(keyword: str, first: Any, second: Any) -> Any:
    if keyword == "properties":
        first, second = mapping(first), mapping(second)
        return first | second | {name: {"allOf": [second[name], first[name]]} for name in first if name in second}
    if keyword == "items":
        return {"allOf": [first, second]}
    if keyword == "required":
        return sequence(first) + sequence(second)
    if keyword in ("enum", "type"):
        return [value for value in sequence(first) if value in sequence(second)] or first
    if keyword == "readOnly":
        return first or second
    if type(first) in (int, float) and type(second) in (int, float):
        if keyword.startswith(("min", "exclusiveMin")):
            return max(first, second)
        if keyword.startswith(("max", "exclusiveMax")):
            return min(first, second)
    return first
