"""Selection from Python and from the command line."""

import json
from collections.abc import Iterator

from benchmarks.datasets import SHARED
from benchmarks.speed.measuring import OURS, RECIPE, Row, medians_ms, peak_megabytes, seconds
from benchmarks.speed.workspace import Workspace
from router import Router

WARM = (
    ("short English", "github-en"),
    ("short Chinese", "gitea-zh2en"),
    ("short Chinese", "gin-vue-admin-zh"),
    ("medium English", "bfcl-pooled"),
    ("long Chinese", "acebench-zh"),
    ("long English", "seal-tools"),
)
_REGIONS = ("north", "south", "east", "west", "central", "coastal", "alpine", "island", "desert", "polar")


def warm(space: Workspace) -> Iterator[Row]:
    from benchmarks.speed.recipe import Recipe

    def compare(work: str, name: str, cases: list[dict], floor: float, with_examples: bool = False) -> Row:
        router, recipe = Router.load(space.index(name, with_examples)), Recipe(space.recipe_folder(name), space.model)

        def ours(case):
            return router.select_tools(case["query"], history=case.get("history"))

        def theirs(case):
            return recipe.select([" ".join([*(m["content"] for m in case.get("history", [])[-3:]), case["query"]])])

        return Row(
            f"`select_tools`, {work}, {len(router.catalogue):,} tools",
            *medians_ms([ours, theirs], cases),
            "ms",
            floor,
            5,
        )

    for work, name in WARM:
        queries = space.queries(name)
        if name == "acebench-zh":  # half of its turns are only a few words
            queries = sorted(queries, key=len)[len(queries) // 2 :]
        yield compare(work, name, [{"query": query} for query in queries[:155]], 3)
    for work, name in (("Chinese", "acebench-zh"), ("English", "bfcl-multiturn")):
        yield compare(
            f"{work} with history", name, [case for case in space.sets[name].cases if case.get("history")][:155], 2
        )
    yield compare(
        "examples indexed", "gin-vue-admin-zh", [{"query": q} for q in space.queries("gin-vue-admin-zh")], 2, True
    )


def processes(space: Workspace) -> Iterator[Row]:
    index, recipe = space.index("github-en"), space.recipe_folder("github-en")
    ours, theirs = (*OURS, "select", "close an issue", "--index", index), (*RECIPE, "select", recipe, "close an issue")
    yield Row("`select`, new process", seconds(*ours, repeats=5), seconds(*theirs, repeats=3), "s", 5, 10)
    yield Row("`select`, peak memory", peak_megabytes(*ours), peak_megabytes(*theirs), "MB", 0.6, 1 / 3, as_share=True)
    cases = space.sets["toole-single"].cases + space.sets["toole-multi"].cases
    lines, index = space.lines("batch", cases), space.index("toole-single")
    batch = seconds(*RECIPE, "batch", space.recipe_folder("toole-single"), lines)
    yield Row(
        f"`select --queries`, {len(cases)} lines",
        seconds(*OURS, "select", "--queries", lines, "--index", index, "--json"),
        batch,
        "s",
    )
    yield Row(f"`eval`, {len(cases)} cases", seconds(*OURS, "eval", lines, "--index", index), batch, "s")


def growth(space: Workspace) -> Iterator[Row]:
    """Ten copies of one document, reworded so that they share no text whose vector could be reused."""
    sources = []
    for region in _REGIONS:
        document = json.loads((SHARED / "specs" / "github.json").read_bytes())
        for operation in (
            found for item in document["paths"].values() for found in item.values() if "summary" in found
        ):
            operation["summary"] += f" ({region})"
        (path := space.folder / f"{region}.json").write_text(json.dumps(document), encoding="utf-8")
        sources.append(f"{region}={path}")
    small, large = space.folder / "small", space.folder / "large"
    builds = seconds(*OURS, "build", *sources, "--index", large), seconds(*OURS, "build", sources[0], "--index", small)
    yield Row("`build`, 12,340 tools against 1,234", *builds, "s", 12, as_share=True)
    selectors = [Router.load(folder).select_tools for folder in (large, small)]
    yield Row(
        "`select_tools`, 12,340 tools against 1,234",
        *medians_ms(selectors, space.queries("github-en", "gitea-zh2en")),
        "ms",
        2,
        1.3,
        True,
    )
