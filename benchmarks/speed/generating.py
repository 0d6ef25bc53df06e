"""Generating tools and building an index, beside the converters."""

import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from statistics import mean

from benchmarks.datasets import SHARED
from benchmarks.speed.converters import CONVERTERS
from benchmarks.speed.measuring import CONVERTER, OURS, RECIPE, Row, seconds
from benchmarks.speed.workspace import Workspace
from generator import generate, size_of

LARGE = ("github.json", "kubernetes.json", "netbox.yaml", "stripe.yaml")
SMALL = "zh-apifox-yunlian.json"


def _fastest_converter(document: Path, folder: Path) -> tuple[float, str]:
    times = []
    for name in CONVERTERS:
        with suppress(subprocess.CalledProcessError):  # FastMCP reads no Swagger 2.0
            times.append((seconds(*CONVERTER, name, document, folder / f"{name}.json"), name))
    return min(times)


def conversion(space: Workspace) -> Iterator[Row]:
    for file in (*LARGE, SMALL):
        document = SHARED / "specs" / file
        peer, name = _fastest_converter(document, space.folder)
        ours = seconds(*OURS, "generate", document, "-o", space.folder / "tools.json", repeats=3)
        yield Row(f"`generate` {document.stem}, against {name}", ours, peer, "s", *((2, 5) if file in LARGE else ()))
        if file == "github.json":
            space.index("gin-vue-admin-zh")  # the encoder is compiled by now
            peer += seconds(*RECIPE, "build", space.folder / "built-recipe", space.folder / f"{name}.json")
            build = (*OURS, "build", document, "--index", space.folder / "built")
            yield Row(f"`build` github, against {name} and the recipe", seconds(*build), peer, "s", 1.5, 3)
            yield Row("`build` github again, nothing changed", seconds(*build), peer, "s")
    yield Row(
        "`--help`, against an empty Python process",
        seconds(*OURS, "--help", repeats=5),
        seconds(sys.executable, "-c", "", repeats=5),
        "s",
        as_share=True,
    )


def sizes(space: Workspace) -> Iterator[Row]:
    """Compact JSON, on the documents that FastMCP converts whole."""
    ours, theirs = [], []
    for document in sorted(path for path in (SHARED / "specs").iterdir() if path.suffix != ".tsv"):
        with suppress(subprocess.CalledProcessError):
            seconds(*CONVERTER, "fastmcp", document, output := space.folder / "sizes.json")
            peer_tools, our_tools = json.loads(output.read_bytes()), generate(document).definitions()
            if len(peer_tools) == len(our_tools):
                ours += map(size_of, our_tools)
                theirs += map(size_of, peer_tools)
    yield Row(
        f"Mean size of {len(ours):,} tools, against FastMCP", mean(ours), mean(theirs), "characters", 1, 0.5, True
    )
    yield Row("Largest of them", max(ours), max(theirs), "characters", as_share=True)
