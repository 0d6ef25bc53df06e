"""`tool-router select`"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import msgspec
import typer

from generator import DocumentError, ToolRouterError, read_text, well_formed
from router.cli._options import DEFAULT_INDEX, ConfigOption, IndexOption, JsonOption
from router.cli._output import note, show, show_json

if TYPE_CHECKING:
    from router.selection import Match


class _Line(msgspec.Struct):
    query: str
    history: list[dict[str, Any]] | None = None
    searches: list[str] | None = None
    id: Any = None


def command(
    query: Annotated[str | None, typer.Argument(help="The request, in the user's words.")] = None,
    index: IndexOption = DEFAULT_INDEX,
    queries: Annotated[
        Path | None, typer.Option(metavar="FILE", help="JSON lines with query, and history and searches where present.")
    ] = None,
    top_n: Annotated[int, typer.Option("--top-n", "-n", min=1, help="How many tools.")] = 8,
    group: Annotated[str | None, typer.Option(help="Rank within this group.")] = None,
    groups: Annotated[bool, typer.Option("--groups", help="Rank groups instead of tools.")] = False,
    search: Annotated[
        list[str] | None, typer.Option(metavar="PHRASE", help="The request restated as an operation.")
    ] = None,
    plan: Annotated[bool, typer.Option("--plan", help="Ask the model for search phrases first.")] = False,
    explain: Annotated[bool, typer.Option("--explain", help="Say why each tool matched.")] = False,
    as_json: JsonOption = False,
    config: ConfigOption = None,
) -> None:
    """Show the tools that a request needs, best first."""
    if (query is None) == (queries is None):
        raise typer.BadParameter("Give either a QUERY or --queries FILE.")
    if groups and (group or search or plan):
        raise typer.BadParameter("--groups does not go with --group, --search or --plan.")
    if queries and search:
        raise typer.BadParameter("With --queries, give `searches` on each line instead of --search.")
    lines = list(_read_lines(queries)) if queries else [_Line(well_formed(query or ""), searches=search)]
    if not lines:
        note(f"warning: {queries} holds no queries.")
    from indexer import map_on_cores
    from router._router import Router

    router = Router.load(index, config, threads=1 if len(lines) > 1 else None)

    def answer(line: _Line) -> dict[str, Any]:
        head = {"query": line.query} | ({} if line.id is None else {"id": line.id})
        try:
            if groups:
                found = router.rank_groups(line.query, top_n, line.history)
                return head | {
                    "groups": [{"name": g.name, "score": round(g.score, 4), "size": len(g.tools)} for g in found]
                }
            matches = router.rank(line.query, top_n, group, line.history, searches=line.searches, plan=plan)
        except ToolRouterError as error:
            if not queries:
                raise
            return head | {"tools": [], "error": str(error)}  # one line out for each line in
        return head | {"tools": [_entry(match, explain) for match in matches]}

    errors = []
    for result in map_on_cores(answer, lines):
        (show_json if as_json else _show_table)(result)
        errors += [result["error"]] if "error" in result else []
    if errors:
        note(f"error: {len(errors)} of {len(lines)} queries failed. The first: {errors[0]}")
        raise typer.Exit(1)


def _read_lines(path: Path) -> Iterator[_Line]:
    for number, line in enumerate(read_text(path).replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1):
        try:
            if line.strip():
                # The standard parser takes half an emoji, which a text cut to length often ends in.
                text = well_formed(json.dumps(json.loads(line, strict=False), ensure_ascii=False))
                yield msgspec.convert(json.loads(text), _Line)
        except (ValueError, msgspec.ValidationError, RecursionError) as error:
            cause = error.msg.removesuffix(" at") if isinstance(error, json.JSONDecodeError) else error
            raise DocumentError(
                f'{path}, line {number}: {cause}. Each line is one object, such as {{"query": "..."}}.'
            ) from None


def _entry(match: "Match", explain: bool) -> dict[str, Any]:
    return match.to_dict() | ({"reason": match.reason} if explain else {})


def _show_table(result: dict[str, Any]) -> None:
    rows = result.get("tools", result.get("groups", []))
    width = max((len(row["name"]) for row in rows), default=0)
    show(result["query"])
    for row in rows:
        detail = f"{row['size']} tools" if "size" in row else row["operation"] or ""
        show(f"  {row['score']:.2f}  {row['name']:{width}}  {detail}".rstrip())
        if "reason" in row:
            show(f"        {row['reason']}")
    if "error" in result:
        show(f"  error: {result['error']}")
