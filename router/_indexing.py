"""Building an index under a config."""

import os
from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from generator import ActionMap, Catalogue, ConfigError, DocumentError, UnknownToolError
from indexer import Model, Progress, ToolIndex, choose_model
from router._config import Config, expand_variables


def configured_model(config: Config, name: str | None = None) -> Model | None:
    """The model that the caller or the config names, if either does."""
    name = name or config.embedder.model
    if config.embedder.base_url and not name:
        raise ConfigError("`embedder.base_url` needs `embedder.model`: the name of the model at that endpoint.")
    return choose_model(name, expand_variables(config.embedder.base_url or "")) if name else None


def with_examples(catalogue: Catalogue, files: Sequence[str | os.PathLike[str]]) -> Catalogue:
    """The catalogue with each file's example requests attached to their tools."""
    if not files:
        return catalogue
    from router.evaluation import read_cases

    examples, warnings = defaultdict(list), list(catalogue.warnings)
    for file in dict.fromkeys(str(file) for file in files):
        unknown: dict[str, UnknownToolError] = {}
        labels = [(label, case.query) for case in read_cases(file) for label in case.expected_tools]
        for label, query in labels:
            try:
                examples[catalogue.find(label).name].append(query)
            except UnknownToolError as error:
                unknown[label] = error
        # Operations come and go, so a stale label is only reported; a file with no other kind is the wrong file.
        if labels and all(label in unknown for label, _ in labels):
            raise DocumentError(f"No example in {file} names a tool of this catalogue. {unknown[labels[0][0]]}")
        warnings += [f"Examples in {file} were left out. {error}" for error in unknown.values()]
    tools = [replace(tool, examples=tuple(dict.fromkeys((*tool.examples, *examples[tool.name])))) for tool in catalogue]
    return Catalogue(tools, catalogue.services.values(), warnings)


def build_index(
    catalogue: Catalogue,
    config: Config,
    model: str | None = None,
    previous: str | os.PathLike[str] | None = None,
    progress: Progress = lambda done, total: None,
) -> ToolIndex:
    return ToolIndex.build(
        catalogue,
        configured_model(config, model),
        actions=ActionMap(config.actions),
        glossary=config.glossary,
        previous=previous,
        progress=progress,
    )
