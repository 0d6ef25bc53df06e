"""The labelled requests that selection is tuned and scored on.

Outside documents and query sets are read from `../shared`, beside the checkout. The first 300 queries of each set there
are scored and never tuned on.
"""

import json
import sys
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from generator import Catalogue, cache_folder, generate
from indexer import ToolIndex

ROOT = Path(__file__).parents[1]
SHARED = ROOT.parent / "shared"
SHOP = ROOT / "data" / "shop"
TUNING = ROOT / "benchmarks" / "tuning"
SCORED = 300


@dataclass(frozen=True)
class Dataset:
    name: str
    source: Path
    cases: list[dict]
    examples: list[dict]

    def catalogue(self, examples: list[dict] | None = None) -> Catalogue:
        catalogue = generate(self.source)
        texts: dict[str, list[str]] = {tool.name: [] for tool in catalogue}
        for example in examples or ():
            for label in example["expected_tools"]:
                texts[catalogue.find(label).name].append(example["query"])
        return catalogue.replace(replace(tool, examples=tuple(texts[tool.name])) for tool in catalogue)

    def index(self, examples: list[dict] | None = None, variant: str = "") -> ToolIndex:
        """Built anew from today's code; only the vectors of unchanged texts are reused."""
        folder = cache_folder() / "benchmarks" / f"{self.name}{variant}"
        index = ToolIndex.build(self.catalogue(examples), previous=folder, threads=1)
        index.save(folder)
        return index


def read_lines(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_bytes().splitlines() if line.strip()] if path.exists() else []


def require_shared() -> None:
    if not SHARED.is_dir():
        sys.exit(f"This needs the outside documents and query sets in {SHARED}.")


def public_sets(part: slice) -> list[Dataset]:
    require_shared()
    sets = []
    for folder in sorted((SHARED / "retrieval").iterdir()):
        source = folder / ("openapi.json" if (folder / "openapi.json").exists() else "tools.json")
        searches = {line["id"]: {"searches": line["searches"]} for line in read_lines(folder / "searches.jsonl")}
        cases = [case | searches.get(case["id"], {}) for case in read_lines(folder / "queries.jsonl")[part]]
        if cases:
            sets.append(Dataset(folder.name, source, cases, read_lines(folder / "examples.jsonl")))
    return sets


def scored_sets() -> list[Dataset]:
    return public_sets(slice(SCORED))


def shop() -> Dataset:
    return Dataset("shop", SHOP / "openapi.yaml", read_lines(SHOP / "cases.jsonl"), read_lines(SHOP / "examples.jsonl"))


def tuning_sets() -> list[Dataset]:
    """Our model-labelled queries for documents that no scored set uses, and the unscored rest of the public sets."""
    require_shared()
    sets = [shop()]
    for source in sorted([*(SHARED / "specs").iterdir(), *TUNING.glob("documents/*")], key=lambda path: path.name):
        queries = TUNING / f"{source.stem}.jsonl"
        if queries.exists():
            sets.append(
                Dataset(source.stem, source, read_lines(queries), read_lines(queries.with_suffix(".examples.jsonl")))
            )
    return sets + public_sets(slice(SCORED, None))
