"""`tool-router build`"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from router._config_file import load_config
from router._sources import generate_catalogue
from router.cli._options import DEFAULT_INDEX, ConfigOption, IndexOption, SourcesArgument
from router.cli._output import note, show, warn_all

DEFAULT_EXAMPLES = Path("examples.jsonl")


def command(
    sources: SourcesArgument = None,
    index: IndexOption = DEFAULT_INDEX,
    examples: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Example requests to index with their tools.")
    ] = None,
    enrich: Annotated[
        bool,
        typer.Option("--enrich", help="Have the model write examples into the first examples file, or examples.jsonl."),
    ] = False,
    languages: Annotated[str, typer.Option(help="The languages that --enrich writes in.")] = "zh,en",
    model: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="A sentence-transformers model, or its folder. A rebuild keeps the index's."),
    ] = None,
    bundle_encoder: Annotated[
        bool | None,
        typer.Option(
            help="Copy the encoder into the index, for a machine with no network. A rebuild keeps the choice."
        ),
    ] = None,
    config: ConfigOption = None,
) -> None:
    """Build an index from OpenAPI documents or function tools."""
    from indexer import DEFAULT_MODEL
    from router._indexing import build_index, with_examples

    settings = load_config(config)
    catalogue = generate_catalogue(sources or (), settings)
    files = [*(examples or ()), *map(Path, settings.examples)]
    if enrich:
        from router import chat
        from router._offer import offered_catalogue

        files = files or [DEFAULT_EXAMPLES]
        with _progress_bar("Writing examples") as advance:
            wanted = tuple(languages.replace(",", " ").split())
            offered = offered_catalogue(catalogue, settings)
            chat.enrich(offered, files[0], chat.ModelClient(), languages=wanted, on_progress=advance, notify=note)
    catalogue = with_examples(catalogue, files)
    warn_all(catalogue.warnings)
    embedded = 0
    with _progress_bar("Embedding") as advance:

        def progress(done: int, total: int) -> None:
            nonlocal embedded
            embedded = done
            advance(done, total)

        built = build_index(catalogue, settings, model, index, progress)
    built.save(index, bundle_encoder=bundle_encoder)

    reused = len(built.vectors.rows) - embedded
    show(f"Indexed {len(catalogue)} tools into {index}: {embedded} texts embedded, {reused} reused.")
    if not (model or settings.embedder.model) and built.model.name != DEFAULT_MODEL:
        note(f"Kept the index's model, {built.model.name}. --model changes it.")
    if variables := catalogue.credential_variables():
        note(f"Calls read their credentials from {', '.join(variables)}.")
    if not any(tool.examples for tool in catalogue):
        note("No examples are indexed. With --examples FILE or --enrich, everyday wording finds far more tools.")


@contextmanager
def _progress_bar(title: str) -> Iterator[Callable[[int, int], None]]:
    """Yields a function to call with how much is done, of how much. Off a terminal, only the end is printed."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    bar = Progress(
        *Progress.get_default_columns(), MofNCompleteColumn(), console=Console(file=sys.stderr), refresh_per_second=4
    )
    task = bar.add_task(title)

    def advance(done: int, total: int) -> None:
        bar.update(task, completed=done, total=total)
        bar.start()

    try:
        yield advance
    finally:
        if bar.live.is_started:
            bar.stop()
