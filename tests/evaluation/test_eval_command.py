import json

import pytest

from router.evaluation import read_cases
from tests.support.deepseek import DeepSeek, call


@pytest.fixture
def cases(tmp_path):
    """With one tool selected, the first is complete and the second cannot be."""
    path = tmp_path / "cases.csv"
    rows = ["query;expected_tools;searches", "看订单;get_order;get_order", "两件事;get_order, pay_order;get_order"]
    path.write_text("\n".join(rows), encoding="utf-8")
    return path


@pytest.mark.parametrize(("threshold", "status"), [("0.5", 0), ("50", 0), ("0.51", 1), ("51%", 1)])
def test_fail_under_takes_a_share_or_a_percentage(cli, shop_index, cases, threshold, status):
    done = cli("eval", cases, "--index", shop_index, "--top-n", 1, "--fail-under", threshold)
    assert done.returncode == status
    assert "complete@1   50.0%" in done.stdout
    assert ("below 51.00%" in done.stderr) == bool(status)


@pytest.mark.parametrize("threshold", ["101", "nan", "high"])
def test_a_meaningless_threshold_is_a_usage_error(cli, cases, threshold):
    assert cli("eval", cases, "--fail-under", threshold).returncode == 2


def test_json_live_scores_and_misses_that_serve_as_cases(cli, shop_index, cases):
    misses = cases.with_name("misses.csv")
    with DeepSeek(otherwise=call("get_order")) as model:
        done = cli("eval", cases, "--index", shop_index, "-n", 1, "--json", "--live", "--misses", misses, env=model.env)
    report = json.loads(done.stdout)
    assert report["overall"]["complete"]["value"] == 0.5
    assert report["overall"]["all_tools"]["right_tool"]["value"] == 1
    assert [miss["missing"] for miss in report["misses"]] == [["pay_order"]]
    assert "4 requests" in done.stderr
    assert read_cases(misses) == read_cases(cases)[1:]


def test_misses_never_replace_the_cases(cli, cases):
    assert cli("eval", cases, "--misses", cases).returncode == 2
    assert len(read_cases(cases)) == 2


def test_a_wrong_label_fails_with_its_line(cli, shop_index, cases):
    cases.write_text("query,expected_tool\nq,GET /order\n")
    done = cli("eval", cases, "--index", shop_index)
    assert (done.returncode, done.stdout) == (1, "")
    assert "line 2: No tool is called 'GET /order'" in done.stderr
