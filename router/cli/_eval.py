"""`tool-router eval`"""

from pathlib import Path
from typing import Annotated

import typer

from router.cli._options import DEFAULT_INDEX, ConfigOption, IndexOption, JsonOption
from router.cli._output import note, show, show_json


def _share(text: str) -> float:
    try:
        number = float(text.strip().removesuffix("%"))
    except ValueError:
        number = -1
    if not 0 <= number <= 100:
        raise typer.BadParameter("Give a share such as 0.9, or a percentage such as 90.")
    return number / 100 if number > 1 or "%" in text else number


def command(
    cases: Annotated[Path, typer.Argument(metavar="CASES", help="Golden cases: JSONL, YAML or CSV.")],
    index: IndexOption = DEFAULT_INDEX,
    top_n: Annotated[int, typer.Option("--top-n", "-n", min=1, help="How many tools are selected.")] = 8,
    fail_under: Annotated[
        float | None, typer.Option(metavar="X", parser=_share, help="Exit 1 if complete@N is below X: 0.9 or 90.")
    ] = None,
    misses: Annotated[Path | None, typer.Option(metavar="FILE.csv", help="Write the misses for a spreadsheet.")] = None,
    searches: Annotated[bool, typer.Option(help="Use the cases' own search phrases.")] = True,
    plan: Annotated[bool, typer.Option("--plan", help="Ask the model for search phrases first.")] = False,
    live: Annotated[
        bool,
        typer.Option("--live", help="Score the model's choice too, against all tools at once. Nothing is executed."),
    ] = False,
    as_json: JsonOption = False,
    config: ConfigOption = None,
) -> None:
    """Measure how often the needed tools are selected."""
    from router.evaluation import read_cases

    golden = read_cases(cases)
    if misses and misses.exists() and misses.samefile(cases):
        raise typer.BadParameter(f"{misses} holds the cases. Choose another file for --misses.")
    from router._router import Router
    from router.evaluation import evaluate

    router = Router.load(index, config, threads=1)
    report = evaluate(router, golden, top_n=top_n, searches=searches, plan=plan, live=live, notify=note)
    if as_json:
        show_json(report.to_dict())
    else:
        show(str(report))
    if misses:
        report.write_misses(misses)
    complete = report.overall.complete.value
    if fail_under is not None and round(complete - fail_under, 9) < 0:
        note(f"error: complete@{top_n} is {complete:.2%}, below {fail_under:.2%}. The report lists the misses.")
        raise typer.Exit(1)
