"""What changed between two catalogues, and which changes break callers."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from functools import cache
from typing import Literal
from urllib.parse import urlsplit

from msgspec import Struct
from msgspec.structs import replace

from generator._catalogue import Catalogue
from generator._functions import function_schema
from generator._generate import SourceLike, generate
from generator._operation import VARIABLE
from generator._route import Credential, Route, Schema, essence
from generator._schema_diff import Change, SchemaComparer
from generator._tool import Tool


class ToolDiff(Struct, frozen=True):
    """One tool's changes. `name` and `operation` are the new ones, unless the tool was removed."""

    kind: Literal["added", "removed", "renamed", "changed"]
    name: str
    operation: str | None
    breaking: bool
    changes: tuple[Change, ...] = ()
    old_name: str | None = None


def diff(old: Catalogue | SourceLike, new: Catalogue | SourceLike) -> list[ToolDiff]:
    """The tools that differ, by name. Subgroups, lookups, examples and the names of definitions are not compared."""
    return _diff(*(side if isinstance(side, Catalogue) else generate(side) for side in (old, new)))


def _diff(old: Catalogue, new: Catalogue) -> list[ToolDiff]:
    @cache
    def comparer(before: str, after: str) -> SchemaComparer:
        return SchemaComparer(old.services[before].definitions, new.services[after].definitions)

    pairs, removed, added = _paired(list(old), list(new))
    found = [ToolDiff("removed", tool.name, tool.operation, breaking=True) for tool in removed]
    found += [ToolDiff("added", tool.name, tool.operation, breaking=False) for tool in added]
    for before, after in pairs:
        renamed = before.name != after.name
        changes = [_rename(before, after, new)] if renamed else []
        changes += _changes(before, after, comparer(before.service, after.service))
        if changes:
            breaking = any(change.breaking for change in changes)
            entry = ToolDiff("changed", after.name, after.operation, breaking, tuple(changes))
            found.append(replace(entry, kind="renamed", old_name=before.name) if renamed else entry)
    return sorted(found, key=lambda entry: (entry.name, entry.kind))


def _paired(old: list[Tool], new: list[Tool]) -> tuple[list[tuple[Tool, Tool]], list[Tool], list[Tool]]:
    """Tools are the same one by their operation, else by their name. The rest were removed or added."""
    keys: tuple[Callable[[Tool], Hashable], ...] = (
        lambda tool: (tool.name, tool.operation),
        lambda tool: tool.operation and (tool.service, tool.operation),
        lambda tool: tool.operation and (tool.service, VARIABLE.sub("{}", tool.operation)),
        lambda tool: tool.name,
    )
    pairs = []
    for key in keys:
        waiting = defaultdict(list)
        for tool in new:
            waiting[key(tool)].append(tool)
        unmatched = []
        for tool in old:
            if key(tool) and waiting[key(tool)]:
                pairs.append((tool, waiting[key(tool)].pop(0)))
            else:
                unmatched.append(tool)
        old, new = unmatched, [tool for tools in waiting.values() for tool in tools]
    return pairs, old, new


def _rename(before: Tool, after: Tool, new: Catalogue) -> Change:
    rivals = [
        tool.operation or tool.name for tool in new if tool is not after and before.name in (tool.name, tool.lost_name)
    ]
    cause = f", a name that {' and '.join(rivals)} now claims too" if rivals else ""
    return Change(f"was called {before.name}{cause}; an override's `name` pins it", breaking=True)


def _changes(before: Tool, after: Tool, comparer: SchemaComparer) -> Iterator[Change]:
    if not (before.route and after.route):
        if before.description != after.description:
            yield Change("description changed")
        # A list of tools has only what the model sees, so that is what both sides are compared by.
        (old, old_definitions), (new, new_definitions) = (function_schema(t.parameters) for t in (before, after))
        yield from SchemaComparer(old_definitions, new_definitions).changes(old, new)
        return
    if before.summary != after.summary:
        yield Change(f"summary changed from {before.summary!r} to {after.summary!r}")
    if before.deprecated != after.deprecated:
        yield Change("is now deprecated" if after.deprecated else "is no longer deprecated")
    explained = (before.summary, before.deprecated, before.operation) != (
        after.summary,
        after.deprecated,
        after.operation,
    )
    if before.details != after.details or (before.description != after.description and not explained):
        yield Change("description changed")
    if before.group != after.group:
        yield Change(f"moved from the group {before.group!r} to {after.group!r}")
    elif set(before.tags) != set(after.tags):
        yield Change("tags changed")
    if before.writes != after.writes:
        yield Change("is now a write, which needs approval" if after.writes else "is now a read", after.writes)
    yield from comparer.changes(before.schema, after.schema)
    yield from _route_changes(before.route, after.route)
    if before.route.body and after.route.body:
        rules: list[Schema] = [
            {"properties": {}} | (body.constraints or {}) for body in (before.route.body, after.route.body)
        ]
        yield from comparer.changes(*rules)


def _route_changes(old: Route, new: Route) -> Iterator[Change]:
    if old.operation != new.operation:
        moved = VARIABLE.sub("{}", old.operation) != VARIABLE.sub("{}", new.operation)
        yield Change(f"was {old.operation}", moved)
    if old.server != new.server:  # hosts differ between environments, and a base URL overrides them
        moved = urlsplit(old.server).path != urlsplit(new.server).path
        yield Change(f"server changed from {old.server or '/'} to {new.server or '/'}", moved)
    slots = {(slot.argument or slot.name): slot for slot in old.slots}
    for slot in new.slots:
        was = slots.get(name := slot.argument or slot.name, slot)
        if was.location != slot.location:
            yield Change(f"argument `{name}` moved from the {was.location} to the {slot.location}", breaking=True)
        elif was != slot:
            yield Change(f"argument `{name}` is encoded differently", breaking=True)
    if old.body and new.body and essence(old.body.media_type) != essence(new.body.media_type):
        yield Change(f"body changed from {old.body.media_type} to {new.body.media_type}", breaking=True)
    before, after = _ways_in(old), _ways_in(new)
    if before != after:
        still_enough = all(any(needed <= held for needed in after) for held in before)
        yield Change(f"credentials changed from {_told(before)} to {_told(after)}", not still_enough)
    if old.fixed != new.fixed:
        yield Change("fixed arguments changed")
    if (old.accept, old.response_fields) != (new.accept, new.response_fields):
        yield Change("the response's media type or kept fields changed")


def _ways_in(route: Route) -> set[frozenset[Credential]]:
    """The sets of credentials, any one of which is enough for a call."""
    return {
        frozenset(replace(one, scopes=tuple(sorted(one.scopes))) for one in (*alternative, *route.credentials))
        for alternative in route.security or [()]
    }


def _told(ways: set[frozenset[Credential]]) -> str:
    def one(credential: Credential) -> str:
        return f"{credential.name} ({', '.join((f'{credential.location} {credential.parameter}', *credential.scopes))})"

    return " or ".join(sorted(" and ".join(sorted(map(one, way))) or "none" for way in ways))
