import csv
import re
from dataclasses import astuple

import pytest

from router import DocumentError, Router, UnknownToolError, estimate_tokens
from router.evaluation import Case, Outcome, Report, Scores, evaluate, read_cases
from tests.support.documents import SHOP_CASES, SHOP_EXAMPLES


def outcome(expected, selected, query="q", kind=None, groups=("g",), latency_ms=1.0):
    """Each letter is a tool."""
    case = Case(query, tuple(expected), kind=kind)
    return Outcome(case, tuple(expected), tuple(selected), len(selected), groups, 100, latency_ms)


def report(*outcomes):
    return Report(outcomes, top_n=3, tools=9, all_tools_tokens=300)


def test_measures_agree_with_a_worked_example():
    scores = Scores.of([outcome("a", "axy"), outcome("ab", "xay"), outcome("ab", "xba"), outcome("a", "xyz")])
    assert scores.complete.value == 0.5
    assert scores.recall.value == (1 + 0.5 + 1 + 0) / 4
    assert scores.mrr.value == (1 + 0.5 + 0.5 + 0) / 4
    assert scores.ndcg.value == pytest.approx((1 + 0.6309 / 1.6309 + 1.1309 / 1.6309 + 0) / 4, abs=1e-4)


def test_ndcg_asks_no_more_than_the_places_allow():
    assert outcome("abc", "ab").ndcg == 1


@pytest.mark.parametrize(("hits", "count", "low", "high"), [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611)])
def test_shares_have_wilson_intervals(hits, count, low, high):
    scores = Scores.of([outcome("a", "a")] * hits + [outcome("a", "x")] * (count - hits))
    assert astuple(scores.complete) == pytest.approx((hits / count, low, high), abs=1e-4)


def test_a_few_perfect_scores_are_no_certainty():
    few, many = (Scores.of([outcome("a", "a")] * count).mrr for count in (3, 300))
    assert few.low < 0.5 < 0.98 < many.low < many.high == 1


def test_latency_percentiles():
    scores = Scores.of([outcome("a", "a", latency_ms=ms) for ms in range(200, 0, -1)])
    assert (scores.latency_p50_ms, scores.latency_p99_ms) == (100, 198)


def test_a_case_counts_in_its_kind_and_in_each_of_its_groups():
    result = report(outcome("ab", "axy", kind="multi", groups=("g", "h")), outcome("a", "axy", kind="single"))
    assert {name: scores.complete.value for name, scores in result.by_group.items()} == {"g": 0.5, "h": 0}
    assert {name: scores.complete.value for name, scores in result.by_kind.items()} == {"multi": 0, "single": 1}
    assert "missing: b\n    instead: x, y" in str(result)


def test_a_query_cannot_steer_the_terminal_or_forge_a_line():
    text = str(report(outcome("a", "x", query="\x1b[2Jhi\ncomplete@3 100%")))
    assert "\x1b" not in text
    assert "  hi complete@3 100%" in text.splitlines()


@pytest.mark.parametrize("query", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "\r=1", "＝1", "a;=1", "a\n=1"])
def test_no_exported_text_becomes_a_formula(tmp_path, query):
    report(outcome(["=a"], ["-b"], query=query, kind="@k")).write_misses(tmp_path / "misses.csv")
    for delimiter in ",;\t":
        with (tmp_path / "misses.csv").open(encoding="utf-8-sig", newline="") as file:
            cells = [cell for row in csv.reader(file, delimiter=delimiter) for cell in row]
        assert any("1" in cell for cell in cells)
        assert not [cell for cell in cells if re.match(r"\s*[-=+@＝]", cell)]


def test_evaluation_scores_what_selection_sends(shop_router):
    cases = read_cases(SHOP_CASES)[::12]
    result = evaluate(shop_router, cases, top_n=3)
    assert any(case.history for case in cases)
    for case, found in zip(cases, result.outcomes, strict=True):
        sent = shop_router.select_tools(case.query, 3, history=case.history)
        assert list(found.selected) == [tool["function"]["name"] for tool in sent]
        assert found.tokens == estimate_tokens(sent)
    assert result.all_tools_tokens == estimate_tokens(shop_router.catalogue.definitions())


def test_a_tool_labelled_both_ways_counts_once(shop_router):
    result = evaluate(shop_router, [{"query": "list orders", "expected_tools": ["list_orders", "get /orders"]}])
    assert result.outcomes[0].expected == ("list_orders",)


def test_searches_are_used_unless_turned_off(shop_router):
    cases = [{"query": "list all users", "expected_tool": "pay_order", "searches": ["pay_order"]}]
    assert evaluate(shop_router, cases, top_n=1).notes == ["Search phrases were used in 1 of 1 cases."]
    assert not evaluate(shop_router, cases, top_n=1).misses
    assert evaluate(shop_router, cases, top_n=1, searches=False).misses


def test_an_indexed_example_is_reported_however_it_is_typed(shop_router):
    example = next(case for case in read_cases(SHOP_EXAMPLES) if case.query.isascii())
    retyped = Case(f" {example.query.upper().replace(' ', '  ')}！", example.expected_tools)
    result = evaluate(shop_router, [retyped, Case("a wording of its own", ("list_users",))])
    assert [found.case for found in result.indexed_examples] == [retyped]
    assert "1 of 2 cases as examples" in str(result)


def test_every_label_that_names_no_tool_is_in_the_error(shop_router):
    wrong = ["list_order", *(f"GET /nowhere/{number}" for number in range(30))]
    with pytest.raises(UnknownToolError) as raised:
        evaluate(shop_router, [Case("q", (label,)) for label in (*wrong, "get /users", "list_users")])
    assert all(repr(label) in str(raised.value) for label in wrong)
    assert "31 labels" in str(raised.value)
    assert "case 1: No tool is called 'list_order'. Did you mean 'list_orders'" in str(raised.value)


def test_a_denied_label_blames_the_policy(shop_router, tmp_path):
    (tmp_path / "config.yaml").write_text("policy: {deny: [delete_user]}")
    strict = Router(shop_router.index, tmp_path / "config.yaml")
    with pytest.raises(UnknownToolError, match="policy denies 'delete_user'"):
        evaluate(strict, [Case("q", ("delete_user",))])


def test_no_cases_is_an_error_and_not_a_score(shop_router):
    with pytest.raises(DocumentError, match="no cases"):
        evaluate(shop_router, [])
