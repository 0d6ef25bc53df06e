"""Inferring which tools turn a name into an id that another tool requires."""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from generator._action_map import ActionMap
from generator._operation import VARIABLE, Operation, literal_words, shared_start
from generator._route import Slot
from generator._text import singular, words
from generator._tool import Lookup, Tool

_ID_WORDS = frozenset(
    {"id", "ids", "uuid", "guid", "sid", "uid", "gid", "pk", "no", "number", "index", "sha", "key", "code"}
)
_SEARCH_ARGUMENTS = frozenset({"q", "query", "keyword", "keywords", "search", "name"})
_WRAPPER_WORDS = frozenset(
    {"by", "all", "json", "object", "vo", "dto", "resp", "response", "result", "simple", "entity", "model"}
)
_MAX_FIELDS, _MAX_FILTERS = 30, 12  # among more, no optional argument is likely to be the one in use
_GENERAL_SEARCH_FIT = 4.5  # below the thing's own list or search, above a list that merely holds such things
_PER_ARGUMENT = 2
_MAX_CANDIDATES = 200


@dataclass(frozen=True, slots=True)
class _Supplier:
    tool: str
    shape: tuple[str, ...]
    """The path's segments, with every variable as `{}`."""
    nouns: tuple[str, ...]
    record: tuple[str, ...]
    fields: frozenset[str]
    searches: bool


def infer_lookups(pairs: Sequence[tuple[Operation, Tool]], table: ActionMap) -> list[tuple[Lookup, ...]]:
    suppliers = _Suppliers(pairs, table)
    return [tuple(suppliers.lookups(operation, tool)) for operation, tool in pairs]


class _Suppliers:
    def __init__(self, pairs: Sequence[tuple[Operation, Tool]], table: ActionMap) -> None:
        self._table = table
        self._by_noun: dict[str, list[_Supplier]] = defaultdict(list)
        self._search_everything: list[str] = []
        self._linked: dict[tuple[str, str], list[str]] = defaultdict(list)
        self._found: dict[tuple[object, ...], tuple[str, ...]] = {}
        for operation, tool in pairs:
            for link in operation.returns.links:
                self._linked[link].append(tool.name)
            if tool.action in ("list", "search") and not tool.deprecated:
                supplier = self._supplier(operation, tool)
                for noun in dict.fromkeys((*supplier.nouns[-1:], *supplier.record[-1:])):
                    self._by_noun[noun].append(supplier)
                if supplier.searches and not supplier.nouns and "{}" not in supplier.shape:
                    self._search_everything.append(tool.name)
        for found in self._by_noun.values():
            found.sort(key=lambda supplier: len(supplier.shape))

    def lookups(self, operation: Operation, tool: Tool) -> Iterator[Lookup]:
        assert tool.route is not None
        required = set(tool.schema.get("required", ()))
        for slot in tool.route.slots:
            if not (name := words(slot.name)) or not slot.argument:
                continue
            # Documents exported from code seldom mark the id of a write as required.
            bare = name in (("id",), ("ids",))
            optional = slot.argument not in required and not (bare and tool.writes and tool.action != "create")
            if optional and (bare or len(tool.route.slots) > (_MAX_FIELDS if tool.writes else _MAX_FILTERS)):
                continue
            linked = self._linked.get((operation.identifier, slot.name)) or self._linked.get((operation.key, slot.name))
            found = linked or self._inferred(operation, slot)
            if tools := tuple(other for other in found if other != tool.name)[:_PER_ARGUMENT]:
                yield Lookup(slot.argument, tools[:1] if optional else tools, optional)

    def _supplier(self, operation: Operation, tool: Tool) -> _Supplier:
        searches = tool.action == "search" or not _SEARCH_ARGUMENTS.isdisjoint(tool.schema["properties"])
        record = self._nouns([words(operation.returns.record)]) if operation.returns.many else ()
        return _Supplier(
            tool.name,
            _shape(operation.segments),
            self._nouns(operation.literals),
            record,
            operation.returns.fields,
            searches,
        )

    def _nouns(self, segments: Sequence[tuple[str, ...]]) -> tuple[str, ...]:
        """The words of the last segment that names a thing."""
        for segment in reversed(segments):
            segment = segment[: segment.index("by")] if "by" in segment else segment
            is_verb = (
                self._table.reads
                if len(segment) == 1 and segment[0] not in self._table.plain_writes
                else self._is_plain_verb
            )
            if nouns := tuple(singular(word) for word in segment if word not in _WRAPPER_WORDS and not is_verb(word)):
                return nouns
        return ()

    def _is_plain_verb(self, word: str) -> bool:
        return self._table.reads(word) or word in self._table.plain_writes or word in ("set", "edit", "batch")

    def _inferred(self, operation: Operation, slot: Slot) -> tuple[str, ...]:
        segments = operation.segments
        if slot.location == "path":
            segments = segments[: next((i for i, part in enumerate(segments) if f"{{{slot.name}}}" in part), 0)]
        key = (segments, slot.name, slot.location == "path")
        if key not in self._found:
            named = tuple(singular(word) for word in words(slot.name) if word not in _ID_WORDS)
            literals = literal_words("/".join(segments))
            if slot.location == "path":
                wanted = [named, self._nouns(literals) if segments and "{" not in segments[-1] else ()]
            elif words(slot.name)[-1] not in _ID_WORDS:  # named after the thing itself: `customer`
                wanted = (
                    [named]
                    if any(
                        s.nouns == named or s.record == named for s in self._by_noun.get(named[-1] if named else "", ())
                    )
                    else []
                )
            else:  # a bare `id` belongs to a thing that the path names: `/user/resetPassword`
                wanted = [named] if named else [self._nouns(literals), self._nouns(literals[:-1])]
            fits = {
                supplier.tool: fit
                for nouns in reversed(wanted)
                if nouns
                for supplier in self._by_noun.get(nouns[-1], ())[:_MAX_CANDIDATES]
                if (fit := _fit(supplier, nouns, _shape(segments), slot)) > 0
            }
            if slot.location == "path" and words(slot.name)[-1] in _ID_WORDS:
                fits |= dict.fromkeys(self._search_everything, _GENERAL_SEARCH_FIT)
            best = heapq.nlargest(_PER_ARGUMENT + 1, fits, key=fits.__getitem__)
            self._found[key] = tuple(tool for tool in best if fits[tool] >= fits[best[0]] * 0.7)
        return self._found[key]


def _fit(supplier: _Supplier, nouns: tuple[str, ...], scope: tuple[str, ...], slot: Slot) -> float:
    """How likely a list is to be where this id comes from."""
    shared = shared_start([supplier.shape, scope])
    ids_not_at_hand = supplier.shape.count("{}") - shared.count("{}")
    same_thing = max(
        len(set(nouns) & set(names)) / len(set(nouns) | set(names)) for names in (supplier.nouns, supplier.record)
    )
    return (
        3 * (supplier.shape == scope)
        + 3 * same_thing * (1 if nouns[-1:] == supplier.nouns[-1:] else 0.5)
        + 2 * len(shared) / max(len(scope), 1)
        + 1.5 * supplier.searches
        + 0.5 * (slot.name in supplier.fields or "id" in supplier.fields)
        - 0.3 * (len(supplier.shape) - len(shared))
        - 1.2 * ids_not_at_hand
    )


def _shape(segments: Sequence[str]) -> tuple[str, ...]:
    return tuple("{}" if VARIABLE.search(segment) else segment for segment in segments)
