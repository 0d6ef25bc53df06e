"""`search_tools`, by which a model finds the tools that it lacks."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from generator import Catalogue, Schema, Tool, shorten, slim
from router._errors import ArgumentError
from router.chat._briefing import documentation_language
from router.chat._phrases import MAX_PHRASES, json_in, phrases_of

if TYPE_CHECKING:
    from router._router import Router

SEARCH_TOOL = "search_tools"
_FULLER_BUDGET = 30_000


def search_tool(catalogue: Catalogue, name: str = SEARCH_TOOL) -> dict[str, Any]:
    """Its definition, in OpenAI's format."""
    description = (
        "Find more of the API's tools. Give a short phrase for each operation that you need, "
        f"in {documentation_language(catalogue)}, worded as the API's documentation would title it: "
        "an action and a resource, without ids or values. A tool's exact name gives all of that tool's arguments."
    )
    queries = {"type": "array", "items": {"type": "string"}, "description": f"1 to {MAX_PHRASES} phrases."}
    parameters = {"type": "object", "properties": {"queries": queries}, "required": ["queries"]}
    return {"type": "function", "function": {"name": name, "description": description, "parameters": parameters}}


@dataclass(frozen=True)
class SearchAnswer:
    tools: tuple[Tool, ...]
    """Those asked for by name, then the others, best first."""
    best: Callable[[], tuple[Tool, ...]]
    """Finds the best one for each phrase. With several phrases that is a second search, so it waits to be asked."""
    fuller: Mapping[str, Schema]
    """The arguments in detail, for each tool that was asked for by name."""

    def to_dict(self, on_offer: Collection[str] = ()) -> dict[str, Any]:
        """The result for the model. Definitions that it already has are not repeated."""
        if not self.tools:
            return {"tools": [], "note": "Nothing was found. Try other words, or tell the user that the API lacks it."}
        return {"tools": [self._entry(tool, tool.name in on_offer) for tool in self.tools]}

    def _entry(self, tool: Tool, is_on_offer: bool) -> dict[str, Any]:
        entry: dict[str, Any] = tool.definition()["function"]
        if tool.name in self.fuller:
            return entry | {"parameters": self.fuller[tool.name]}
        return {"name": tool.name, "description": shorten(tool.description, 80)} if is_on_offer else entry


def answer_search(router: "Router", arguments: Any, top_n: int = 8) -> SearchAnswer:
    """Run a search. `arguments` are the call's, as a dict or JSON text, or just the phrases; raises `ArgumentError`."""
    phrases = phrases_of(json_in(arguments) if isinstance(arguments, str) else arguments)
    if not phrases:
        raise ArgumentError('The search needs `queries`, a JSON array of short phrases: {"queries": ["list orders"]}.')
    catalogue = router.catalogue
    by_name = {tool.name: tool for tool in catalogue}
    named = {phrase: by_name[phrase] for phrase in phrases if phrase in by_name}
    others = [phrase for phrase in phrases if phrase not in named]

    def found(count: int) -> tuple[Tool, ...]:
        matches = router.search(others, top_n=max(count, len(others))) if others else []
        return tuple((named | {match.name: match.tool for match in matches}).values())

    fuller = {name: _fuller_schema(catalogue, tool, _FULLER_BUDGET // len(named)) for name, tool in named.items()}
    tools = found(top_n - len(named))
    return SearchAnswer(tools, lambda: found(1) if len(phrases) > 1 else tools[:1], fuller)


def _fuller_schema(catalogue: Catalogue, tool: Tool, budget: int) -> Schema:
    schema = dict(catalogue.full_schema(tool))
    definitions = schema.pop("$defs", {})
    return slim(schema, definitions, budget)
