"""How the values that a schema accepts have changed. A change is breaking when a call that was valid no longer is."""

from collections import deque
from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

import msgspec

from generator._definitions import MAP_KEYWORDS, SINGLE_KEYWORDS, resolve, types_of
from generator._route import Schema
from generator._text import shorten

_WORDING = ("description", "default", "examples", "deprecated")
_FLOORS = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
_CEILINGS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
_RULES = ("pattern", "format", "multipleOf", "uniqueItems", "dependentRequired")
_FREE_UNLESS_SET = ("items", "additionalProperties", "propertyNames", "then", "else")
_NOTHING: Schema = {"not": {}}


class Change(msgspec.Struct, frozen=True):
    message: str
    breaking: bool = False


_Pair: TypeAlias = tuple[str, Schema, Schema]
"""A place in the arguments, with its old schema and its new one."""


class SchemaComparer:
    """Compares schemas through two sets of definitions, whose names count for nothing."""

    def __init__(self, old: Mapping[str, Schema], new: Mapping[str, Schema]) -> None:
        self._old, self._new = old, new
        self._equal: set[tuple[str, str]] = set()

    def changes(self, old: Schema, new: Schema) -> list[Change]:
        """A definition that is used in several places is reported at the shallowest."""
        changes: list[Change] = []
        seen: set[tuple[str, str]] = set()
        pending: deque[_Pair] = deque([("", old, new)])
        while pending:
            place, old, new = pending.popleft()
            resolved = resolve(old, self._old), resolve(new, self._new)
            changes += _wording_changes(place, *resolved)
            if "$ref" in old or "$ref" in new:
                key = old.get("$ref") or _json(old), new.get("$ref") or _json(new)
                if key in seen or key in self._equal:
                    continue
                seen.add(key)
            for step in self._steps(place, *resolved):
                if isinstance(step, Change):
                    changes.append(step)
                else:
                    pending.append(step)
        if not changes:
            self._equal |= seen
        return list(dict.fromkeys(changes))

    def _steps(self, place: str, old: Schema, new: Schema) -> Iterator[Change | _Pair]:
        if _choices(old) or _choices(new):
            yield from self._choice_steps(place, old, new)
            if not (_choices(old) and _choices(new)) and not ("properties" in old and "properties" in new):
                return  # the schema without choices was compared as the only one
        yield from _value_changes(place, old, new)
        yield from _member_steps(place, old, new)
        yield from _inner_steps(place, old, new)

    def _choice_steps(self, place: str, old: Schema, new: Schema) -> Iterator[Change | _Pair]:
        before, after = _choices(old), _choices(new)
        if not (before and after) and "properties" in old and "properties" in new:
            yield Change(f"{_named(place)} {'must now' if after else 'need not'} fit one of several forms", bool(after))
            return
        left = [(_shape(resolve(one, self._old)), one) for one in before or [_unworded(old)]]
        right = [(_shape(resolve(one, self._new)), one) for one in after or [_unworded(new)]]
        for depth in (3, 2, 1, 0):  # choices have no order, so the most alike are paired first
            for shape, choice in list(left):
                match = next((other for other in right if other[0][:depth] == shape[:depth]), None)
                if match:
                    left.remove((shape, choice))
                    right.remove(match)
                    yield place, choice, match[1]
        if left:
            yield Change(f"{_named(place)} lost {len(left)} of its forms", breaking=True)
        if right:
            yield Change(f"{_named(place)} takes {len(right)} more forms")


def _choices(schema: Schema) -> list[Schema]:
    return [*schema.get("oneOf", ()), *schema.get("anyOf", ())]


def _unworded(schema: Schema) -> Schema:
    return {keyword: value for keyword, value in schema.items() if keyword not in _WORDING}


def _shape(schema: Schema) -> tuple[Any, ...]:
    members: dict[str, Schema] = schema.get("properties", {})
    constants = [schema.get("enum"), *(members[name].get("enum") for name in sorted(members))]
    return sorted(types_of(schema)), (sorted(members), sorted(schema.get("required", ()))), constants


def _wording_changes(place: str, old: Schema, new: Schema) -> Iterator[Change]:
    for keyword in _WORDING:
        if old.get(keyword) != new.get(keyword):
            how = "" if keyword == "description" else f" from {_shown(old.get(keyword))} to {_shown(new.get(keyword))}"
            yield Change(f"{_named(place)}: {keyword} changed{how}")


def _value_changes(place: str, old: Schema, new: Schema) -> Iterator[Change]:
    before, after = set(types_of(old)), set(types_of(new))
    if before != after:
        accepted = after | ({"integer"} if "number" in after else set())
        kinds = [" or ".join(sorted(types)) or "any" for types in (before, after)]
        breaking = bool(after) and not (before and before <= accepted)
        yield Change(f"{_named(place)}: type changed from {kinds[0]} to {kinds[1]}", breaking)
    if "enum" in old and "enum" in new:
        before, after = ({_json(value) for value in schema["enum"]} for schema in (old, new))
        for values, verb in ((before - after, "no longer takes"), (after - before, "now takes")):
            if values:
                yield Change(f"{_named(place)} {verb} {shorten(', '.join(sorted(values)), 200)}", values <= before)
    for keyword in (*_FLOORS, *_CEILINGS, *_RULES, *(["enum"] if ("enum" in old) != ("enum" in new) else [])):
        was, now = old.get(keyword), new.get(keyword)
        if was != now:
            message = f"{_named(place)}: {keyword} changed from {_shown(was)} to {_shown(now)}"
            yield Change(message, _is_tighter(keyword, was, now))


def _is_tighter(keyword: str, was: Any, now: Any) -> bool:
    if keyword == "format":  # advice, unless it makes the argument a file
        return "binary" in (was, now)
    if was is None or now is None:
        return now is not None and not (keyword in _FLOORS[2:] and now == 0)
    return bool(now > was if keyword in _FLOORS else now < was if keyword in _CEILINGS else True)


def _member_steps(place: str, old: Schema, new: Schema) -> Iterator[Change | _Pair]:
    before, after = old.get("properties", {}), new.get("properties", {})
    was_required, required = set(old.get("required", ())), set(new.get("required", ()))
    for name in sorted({*before, *after, *was_required, *required}):
        inner = f"{place}.{name}" if place else name
        if name in before and name not in after:
            yield Change(f"{_named(inner)} was removed", breaking=True)
        elif name in after and name not in before:
            yield Change(
                f"{'required' if name in required else 'optional'} {_named(inner)} was added", name in required
            )
        else:
            if (name in required) != (name in was_required):
                yield Change(
                    f"{_named(inner)} is now {'required' if name in required else 'optional'}", name in required
                )
            if name in before:
                yield inner, before[name], after[name]


def _inner_steps(place: str, old: Schema, new: Schema) -> Iterator[Change | _Pair]:
    before, after = _inner(old), _inner(new)
    for key in sorted(before.keys() | after.keys()):
        was, now = before.get(key), after.get(key)
        if was is _NOTHING and now is _NOTHING:
            continue
        if was is None or now is None or was is _NOTHING or now is _NOTHING:
            tighter = now is _NOTHING or was is None
            yield Change(f"{_named(place)}: {key} is now {'stricter' if tighter else 'looser'}", tighter)
        elif key in ("not", "if"):  # here a looser schema makes a stricter rule
            if was != now and "$ref" not in _json(was):
                yield Change(f"{_named(place)}: its `{key}` rule changed", breaking=True)
        else:
            yield place + ("[]" if key == "items" else f".({key})"), was, now


def _inner(schema: Schema) -> dict[str, Schema]:
    """The schemas inside, other than properties and choices, leaving out those that allow anything."""
    inner = {keyword: schema[keyword] for keyword in SINGLE_KEYWORDS if keyword in schema}
    inner |= {f"item {position}": item for position, item in enumerate(schema.get("prefixItems", ()), 1)}
    inner |= {name: member for keyword in MAP_KEYWORDS[1:] for name, member in schema.get(keyword, {}).items()}
    inner = {key: _NOTHING if value is False else {} if value is True else value for key, value in inner.items()}
    return {key: value for key, value in inner.items() if value or key not in _FREE_UNLESS_SET}


def _named(place: str) -> str:
    return f"argument `{place if len(place) <= 120 else '…' + place[-120:]}`" if place else "the input"


def _json(value: Any) -> str:
    return msgspec.json.encode(value, order="sorted").decode()


def _shown(value: Any) -> str:
    return "none" if value is None else shorten(_json(value), 80)
