"""The indexes and queries that the measurements share."""

import json
from functools import cache, cached_property
from pathlib import Path

from benchmarks.datasets import Dataset, scored_sets
from router import Router


class Workspace:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.sets: dict[str, Dataset] = {dataset.name: dataset for dataset in scored_sets()}
        self.index = cache(self._index)
        self.recipe_folder = cache(self._recipe_folder)

    @cached_property
    def model(self):
        from benchmarks.speed.recipe import load_model

        return load_model()

    def queries(self, *names: str) -> list[str]:
        return list(dict.fromkeys(case["query"] for name in names for case in self.sets[name].cases))

    def lines(self, name: str, cases: list[dict]) -> Path:
        path = self.folder / f"{name}.jsonl"
        path.write_text("".join(json.dumps(case) + "\n" for case in cases), encoding="utf-8")
        return path

    def _index(self, name: str, with_examples: bool = False) -> Path:
        dataset, variant = self.sets[name], "+examples" * with_examples
        dataset.index(dataset.examples if with_examples else None, variant).save(
            folder := self.folder / f"{name}{variant}"
        )
        return folder

    def _recipe_folder(self, name: str) -> Path:
        from benchmarks.speed.recipe import build

        build(
            folder := self.folder / f"{name}-recipe", Router.load(self.index(name)).catalogue.definitions(), self.model
        )
        return folder
