"""A report as text."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from generator import printable, shorten
from router.evaluation._estimates import Estimate
from router.evaluation._outcome import Outcome
from router.evaluation._scores import ChoiceScores, Scores

if TYPE_CHECKING:
    from router.evaluation._report import Report

_MAX_LISTED = 20
_MAX_ROWS = 30


def summary(report: "Report") -> str:
    wrong = [
        outcome
        for outcome in report.outcomes
        if (choice := outcome.routed) and not choice.error and (not choice.right_tool or choice.right_args is False)
    ]
    sections = (
        _overall(report),
        _breakdown("Kind", report.by_kind, report.top_n),
        _breakdown("Group", report.by_group, report.top_n),
        _choices(report.overall),
        _listing("Misses", [_miss(outcome) for outcome in report.misses]),
        _listing("Wrong choices among the selected tools", [_wrong_choice(outcome) for outcome in wrong]),
        _listing("Also indexed as examples", [_title(outcome) for outcome in report.indexed_examples]),
        map(_one_line, report.notes),
    )
    return "\n\n".join(filter(None, ("\n".join(lines) for lines in sections)))


def _overall(report: "Report") -> Iterator[str]:
    scores, top_n = report.overall, report.top_n
    yield f"Cases: {scores.cases:,}. Tools: {report.tools:,}. In brackets, 95% confidence intervals."
    yield ""
    tokens = f"{_interval(scores.tokens, ',.0f')}; all tools at once take {report.all_tools_tokens:,}"
    yield from _table(
        [
            (f"complete@{top_n}", _interval(scores.complete)),
            (f"recall@{top_n}", _interval(scores.recall)),
            ("MRR", _interval(scores.mrr, ".3f")),
            ("nDCG", _interval(scores.ndcg, ".3f")),
            ("tokens sent", tokens),
            ("latency", f"p50 {scores.latency_p50_ms:,.1f} ms, p99 {scores.latency_p99_ms:,.1f} ms"),
        ],
        align_right=False,
    )


def _breakdown(title: str, parts: Mapping[str, Scores], top_n: int) -> Iterator[str]:
    if len(parts) < 2:
        return
    rows = [(title, "cases", f"complete@{top_n}", f"recall@{top_n}", "MRR", "nDCG", "tokens", "p50 ms", "p99 ms")]
    weakest = sorted(parts.items(), key=lambda part: (part[1].complete.value, -part[1].cases))
    rows += [
        (
            _one_line(name, 40) or "(none)",
            str(scores.cases),
            _interval(scores.complete),
            f"{scores.recall.value:.1%}",
            f"{scores.mrr.value:.3f}",
            f"{scores.ndcg.value:.3f}",
            f"{scores.tokens.value:,.0f}",
            f"{scores.latency_p50_ms:,.1f}",
            f"{scores.latency_p99_ms:,.1f}",
        )
        for name, scores in weakest[:_MAX_ROWS]
    ]
    yield from _table(rows)
    yield from _rest(len(parts) - _MAX_ROWS)


def _choices(scores: Scores) -> Iterator[str]:
    def row(title: str, arm: ChoiceScores) -> tuple[str, ...]:
        arguments = f"{_interval(arm.right_args)} of {arm.args_cases}" if arm.right_args else "-"
        figures = (arm.prompt_tokens.value, arm.latency_p50_ms, arm.latency_p99_ms)
        return title, str(arm.cases), _interval(arm.right_tool), arguments, *(f"{each:,.0f}" for each in figures)

    arms = (("selected tools", scores.routed), ("all tools", scores.all_tools))
    if rows := [row(title, arm) for title, arm in arms if arm]:
        header = ("The model, given", "cases", "right tool", "right arguments", "prompt tokens", "p50 ms", "p99 ms")
        yield from _table([header, *rows])


def _miss(outcome: Outcome) -> str:
    return (
        f"{_title(outcome)}\n    missing: {_one_line(', '.join(outcome.missing))}"
        f"\n    instead: {_one_line(', '.join(outcome.instead)) or 'nothing'}"
    )


def _wrong_choice(outcome: Outcome) -> str:
    calls = outcome.routed.calls if outcome.routed else ()
    called = ", ".join(f"{call['name']} {json.dumps(call['arguments'], ensure_ascii=False)}" for call in calls)
    arguments = json.dumps(outcome.case.expected_args or {}, ensure_ascii=False, default=str)
    expected = f"{', '.join(outcome.expected)} {arguments}".removesuffix(" {}")
    return f"{_title(outcome)}\n    expected: {_one_line(expected)}\n    called:   {_one_line(called) or 'nothing'}"


def _title(outcome: Outcome) -> str:
    return "  " + _one_line(f"[{outcome.case.id}] {outcome.case.query}" if outcome.case.id else outcome.case.query, 200)


def _listing(title: str, entries: Sequence[str]) -> Iterator[str]:
    if entries:
        yield f"{title} ({len(entries)})"
        yield from entries[:_MAX_LISTED]
        yield from _rest(len(entries) - _MAX_LISTED)


def _rest(count: int) -> list[str]:
    return [f"  and {count} more; --json has them all"] if count > 0 else []


def _interval(estimate: Estimate, style: str = ".1%") -> str:
    return f"{estimate.value:{style}} ({estimate.low:{style}}-{estimate.high:{style}})".replace("%-", "-")


def _one_line(text: str, limit: int = 600) -> str:
    return shorten(" ".join(printable(text).split()), limit)


def _table(rows: Sequence[Sequence[str]], *, align_right: bool = True) -> Iterator[str]:
    from rich.cells import cell_len  # a Chinese character takes two columns

    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        cells = (gaps[at] + cell if at and align_right else cell + gaps[at] for at, cell in enumerate(row))
        yield "  ".join(cells).rstrip()
