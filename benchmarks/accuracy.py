"""Prints complete@8 for each layer of selection, with default settings: `python -m benchmarks.accuracy`.

It exits 1 if a figure is under its floor. The first run embeds every catalogue, which takes a few minutes.
"""

import sys
from dataclasses import dataclass
from statistics import fmean

from benchmarks.datasets import SHARED, Dataset, scored_sets, shop
from router import Router
from router.evaluation import Estimate, evaluate

BEHIND_PEER = 3
"""How many points a set may lie under its best peer."""
LOCAL, EXAMPLES, SEARCHES = (68, 79), (88, 95), (95, 98)
"""Each layer's floor and goal."""


@dataclass(frozen=True)
class Row:
    name: str
    score: float
    interval: str = ""
    cases: int | None = None
    floor: float | None = None
    goal: float | None = None
    peer: str = ""

    @property
    def fails(self) -> bool:
        return self.floor is not None and round(self.score, 1) < round(self.floor, 1)

    def __str__(self) -> str:
        limits = verdict = ""
        if self.floor is not None and self.goal is not None:
            limits = f"{self.floor:7.1f}{self.goal:7.1f}"
            reached = round(self.score, 1) >= round(self.goal, 1)
            verdict = "UNDER FLOOR" if self.fails else "goal met" if reached else "floor met"
        figures = f"{self.cases or '':>6}{self.score:12.1f}{self.interval:>14}"
        return f"  {self.name:20}{figures}{limits:14}  {verdict:13}{self.peer}".rstrip()


def recorded_peers() -> dict[str, dict[str, float]]:
    """By set and peer, from the first table of the baselines."""
    lines = (SHARED / "baselines.md").read_bytes().decode().splitlines()
    table = next((lines[number:] for number, line in enumerate(lines) if line.startswith("| Set | Tools |")), None)
    if table is None:
        sys.exit(f"{SHARED / 'baselines.md'} has no table that starts with the columns Set and Tools.")
    rows = ([cell.strip(" *") for cell in line.strip("|").split("|")] for line in table[: [*table, ""].index("")])
    header, _, *body = rows
    return {name: dict(zip(header[2:], map(float, scores), strict=True)) for name, _, *scores in body}


def complete(dataset: Dataset, *, examples: bool = False, searches: bool = False) -> Estimate:
    index = dataset.index(dataset.examples, "+examples") if examples else dataset.index()
    report = evaluate(Router(index), dataset.cases, searches=searches)
    if report.indexed_examples:
        print(f"{dataset.name}: {report.notes[-1]}", file=sys.stderr)
    return report.overall.complete


def measured(name: str, dataset: Dataset, limits: tuple[float, ...] = (), peer: str = "", **layers: bool) -> Row:
    found = complete(dataset, **layers)
    interval = f"{100 * found.low:.1f}-{100 * found.high:.1f}"
    return shown(Row(name, 100 * found.value, interval, len(dataset.cases), *limits, peer=peer))


def mean(rows: list[Row], limits: tuple[float, float], peer: str = "") -> Row:
    return shown(Row("Mean", fmean(row.score for row in rows), "", None, *limits, peer=peer))


def shown(row: Row) -> Row:
    print(row, flush=True)
    return row


def local_layer(sets: list[Dataset]) -> list[Row]:
    peers = recorded_peers()
    best = {name: max(scores.items(), key=lambda item: item[1]) for name, scores in peers.items()}
    rows = []
    for dataset in sets:
        peer, score = best[dataset.name]
        # The goal is to be ahead, so by at least the last digit shown.
        rows.append(measured(dataset.name, dataset, (score - BEHIND_PEER, score + 0.1), f"{score:.1f} {peer}"))
    peer, score = best["Mean"]
    each = fmean(best[dataset.name][1] for dataset in sets)
    return [*rows, mean(rows, LOCAL, f"{score:.1f} {peer}; {each:.1f} with each set's best")]


def main() -> None:
    sets = scored_sets()
    print(f"{'':22} cases  complete@8  95% interval  floor   goal{'':15}best peer (recorded, not run here)")
    print("Local: no examples, no searches")
    rows = local_layer(sets)
    print("With examples")
    rows += [measured(one.name, one, EXAMPLES, examples=True) for one in sets if one.examples]
    print("With recorded searches, no examples")
    searched = [measured(one.name, one, searches=True) for one in sets if one.cases[0].get("searches")]
    rows.append(mean(searched, SEARCHES))
    print("The shop, which is among the ranker's training data")
    measured("local", shop())
    measured("with examples", shop(), examples=True)
    if failed := sum(row.fails for row in rows):
        sys.exit(f"Floors not met: {failed}.")


if __name__ == "__main__":
    main()
