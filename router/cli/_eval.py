"""`tool-router eval`"""

from pathlib import Path
from typing import Annotated

import typer

from router.cli._options import DEFAULT_INDEX, ConfigOption, IndexOption
from router.cli._output import show


def command(
    cases: Annotated[Path, typer.Argument(metavar="CASES", help="Golden cases: JSONL, YAML or CSV.")],
    index: IndexOption = DEFAULT_INDEX,
    top_n: Annotated[int, typer.Option("--top-n", "-n", min=1, help="How many tools are selected.")] = 8,
    config: ConfigOption = None,
) -> None:
    """Measure how often the needed tools are selected."""
    from router._router import Router
    from router.evaluation import read_cases

    golden = read_cases(cases)
    router = Router.load(index, config)
    complete = sum(
        {router.catalogue.find(label).name for label in case.expected_tools}
        <= {match.name for match in router.rank(case.query, top_n, history=case.history)}
        for case in golden
    )
    show(f"complete@{top_n}: {complete} of {len(golden)}")
