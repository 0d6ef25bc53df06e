"""From the labels of cases to the tools that they name."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from generator import Tool, UnknownToolError
from router.evaluation._case import Case

if TYPE_CHECKING:
    from router._router import Router

_MAX_EXPLAINED = 20


def labelled_tools(router: "Router", cases: Sequence[Case]) -> dict[str, Tool]:
    """The tool of each label. Labels that name none raise together, so that one pass can mend them."""
    places: dict[str, str] = {}
    for number, case in enumerate(cases, 1):
        for label in case.expected_tools:
            places.setdefault(label, case.origin or f"case {number}")
    tools: dict[str, Tool] = {}
    faults: list[str] = []
    keys = {_key(label) for tool in router.catalogue for label in (tool.name, tool.operation or "")}
    for label, place in places.items():
        # Finding near spellings is slow in a large catalogue, so the wrong file would take long to be refused.
        if len(faults) >= _MAX_EXPLAINED and _key(label) not in keys:
            faults.append(f"{place}: No tool is called {label[:200]!r}.")
            continue
        try:
            tools[label] = router.catalogue.find(label)
        except UnknownToolError as error:
            faults.append(f"{place}: {_denial(router, label) or error}")
    if faults:
        count = "1 label names" if len(faults) == 1 else f"{len(faults)} labels name"
        heading = f"{count} no tool on offer. Correct the cases, or check the index and the config."
        raise UnknownToolError("\n  ".join((heading, *faults)))
    return tools


def _key(label: str) -> str:
    """A name, or an operation's path: the part that every spelling of a label has."""
    return label.strip().partition("/")[2] or label


def _denial(router: "Router", label: str) -> str | None:
    if len(router.index.catalogue) > len(router.catalogue):
        with suppress(UnknownToolError):
            if router.decision(router.index.catalogue.find(label)) == "deny":
                return f"The config's policy denies {label!r}."
    return None
