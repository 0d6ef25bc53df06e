"""Running golden cases through a router."""

import logging
import os
import time
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from importlib import import_module
from typing import TYPE_CHECKING, Any, TypeVar

from generator import DocumentError, Tool
from indexer import map_on_cores
from router._errors import ModelError, QueryError
from router.evaluation._case import SAMPLE, Case, as_case
from router.evaluation._case_files import read_cases
from router.evaluation._choices import ask_choice
from router.evaluation._labels import labelled_tools
from router.evaluation._outcome import Outcome
from router.evaluation._report import MAX_TOOLS_AT_ONCE, Report
from router.selection import estimate_tokens

if TYPE_CHECKING:
    from router._router import Router

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

_MODEL_CALLS_AT_ONCE = 8

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class _Plan:
    case: Case
    searches: tuple[str, ...] = ()
    seconds: float = 0.0
    error: str | None = None


def evaluate(
    router: "Router",
    cases: str | os.PathLike[str] | Iterable[Case | Mapping[str, Any]],
    *,
    top_n: int = 8,
    searches: bool = True,
    plan: bool = False,
    live: bool = False,
    notify: Callable[[str], None] = _log.info,
) -> Report:
    """Select tools for each case, and score them against its labels. `cases` is a file, or cases, or their dicts.

    `searches=False` ignores the cases' own search phrases, and `plan=True` asks the model where a case has none.
    `live=True` also scores the model's first calls, given the selected tools and given all tools; none is executed.
    `notify` hears what the model is about to be asked.
    """
    if not isinstance(top_n, int) or top_n < 1:
        raise QueryError(f"top_n must be a whole number from 1 up; it is {top_n!r}.")
    golden = _as_cases(cases)
    tools = labelled_tools(router, golden)
    if plan or live:
        router.llm.check()
        import_module("openai.resources")  # loading the SDK is no case's latency
    plans = [_Plan(case, tuple(case.searches) if searches else ()) for case in golden]
    if plan:
        plans = _planned(router, plans, notify)
    outcomes = _selected(router, plans, tools, top_n)
    all_tools_tokens = estimate_tokens(router.catalogue.definitions())
    if live:
        outcomes = _with_choices(router, outcomes, all_tools_tokens, notify)
    return Report(tuple(outcomes), top_n, len(router.catalogue), all_tools_tokens)


def _as_cases(given: str | os.PathLike[str] | Iterable[Case | Mapping[str, Any]]) -> list[Case]:
    items = read_cases(given) if isinstance(given, str | os.PathLike) else given
    cases = [item if isinstance(item, Case) else as_case(item, f"case {n}") for n, item in enumerate(items, 1)]
    if not cases:
        raise DocumentError(f"There are no cases to evaluate. Write one like {SAMPLE}.")
    return cases


def _planned(router: "Router", plans: list[_Plan], notify: Callable[[str], None]) -> list[_Plan]:
    from router.chat import plan_searches

    def ask(plan: _Plan) -> _Plan:
        started = time.perf_counter()
        try:
            plan = replace(
                plan, searches=tuple(plan_searches(router.llm, router.catalogue, plan.case.query, plan.case.history))
            )
        except ModelError as error:
            plan = replace(plan, error=str(error))
        return replace(plan, seconds=time.perf_counter() - started)

    unplanned = [plan for plan in plans if not plan.searches]
    if not unplanned:
        return plans
    notify(f"Asking {router.llm.model} to plan {len(unplanned)} cases.")
    answers = iter(_ask_each(ask, unplanned, lambda plan: plan.error))
    return [plan if plan.searches else next(answers) for plan in plans]


def _selected(router: "Router", plans: Sequence[_Plan], tools: Mapping[str, Tool], top_n: int) -> list[Outcome]:
    examples = {_wording(example) for tool in router.catalogue for example in tool.examples}

    def select(plan: _Plan) -> Outcome:
        case = plan.case
        started = time.perf_counter()
        definitions = router.select_tools(case.query, top_n, history=case.history, searches=plan.searches)
        seconds = time.perf_counter() - started + plan.seconds
        needed = [tools[label] for label in case.expected_tools]
        return Outcome(
            case,
            expected=tuple(dict.fromkeys(tool.name for tool in needed)),
            selected=tuple(definition["function"]["name"] for definition in definitions),
            top_n=top_n,
            groups=tuple(dict.fromkeys(tool.group for tool in needed)),
            tokens=estimate_tokens(definitions),
            latency_ms=seconds * 1000,
            searches=plan.searches,
            is_example=_wording(case.query) in examples,
            plan_error=plan.error,
        )

    router.rank("warm up")  # loading the encoder is no case's latency
    return list(map_on_cores(select, plans))


def _wording(text: str) -> str:
    """Text without its case, spacing and punctuation."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return "".join(character for character in folded if unicodedata.category(character)[0] not in "PZC")


def _with_choices(
    router: "Router", outcomes: list[Outcome], all_tools_tokens: int, notify: Callable[[str], None]
) -> list[Outcome]:
    everything = router.catalogue.definitions() if len(router.catalogue) <= MAX_TOOLS_AT_ONCE else None

    def ask(outcome: Outcome) -> Outcome:
        routed = ask_choice(
            router.llm, outcome, [router.catalogue.find(name).definition() for name in outcome.selected]
        )
        # A case that failed with the selected tools could not be compared, so no more is spent on it.
        all_tools = ask_choice(router.llm, outcome, everything) if everything and not routed.error else None
        return replace(outcome, routed=routed, all_tools=all_tools)

    tokens = sum(outcome.tokens + (all_tools_tokens if everything else 0) for outcome in outcomes)
    requests = len(outcomes) * (2 if everything else 1)
    notify(
        f"Sending {router.llm.model} {requests} requests, with about {tokens:,} tokens of tools. No call is executed."
    )
    return _ask_each(ask, outcomes, lambda outcome: outcome.routed.error if outcome.routed else None)


def _ask_each(
    ask: Callable[[_Item], _Result], items: Sequence[_Item], error_of: Callable[[_Result], str | None]
) -> list[_Result]:
    """One batch goes first. If it all fails, the key or the address is wrong, and the rest would fail too."""
    pool = ThreadPoolExecutor(_MODEL_CALLS_AT_ONCE)
    try:
        first = list(pool.map(ask, items[:_MODEL_CALLS_AT_ONCE]))
        if all(map(error_of, first)):
            raise ModelError(error_of(first[0]))
        return [*first, *pool.map(ask, items[_MODEL_CALLS_AT_ONCE:])]
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
