import json
import os

import pytest


@pytest.fixture
def select(cli, shop_index):
    return lambda *arguments: cli("select", *arguments, "--index", shop_index)


def test_json_gives_the_query_and_its_tools(select):
    result = json.loads(select("取消订单", "--json", "--top-n", 2, "--group", "订单管理").stdout)
    assert result["query"] == "取消订单"
    assert [list(tool) for tool in result["tools"]] == [["name", "operation", "score"]] * 2
    assert result["tools"][0]["name"] == "cancel_order"


def test_the_table_explains_and_cannot_steer_a_terminal(select):
    shown = select("取消订单\x1b[2J", "--explain").stdout
    assert "cancel_order" in shown
    assert "action: cancel" in shown
    assert "\x1b" not in shown


@pytest.mark.skipif(os.name == "nt", reason="arguments are not bytes there")
def test_a_query_with_bytes_that_are_not_text_is_answered(select):
    assert json.loads(select("取消订单\udcff", "--json").stdout)["tools"][0]["name"] == "cancel_order"


def test_each_line_in_gets_one_line_out(select, tmp_path):
    lines = [
        {"id": 7, "query": "取消订单\ud83d", "expected_tools": ["ignored"]},
        {"query": " "},
        {"query": "do it\u2028now", "history": [{"role": "user", "content": "取消订单 88"}]},
        {"query": "hm", "searches": ["cancel_order"]},
    ]
    (file := tmp_path / "q.jsonl").write_text("\r\n\r\n".join(map(json.dumps, lines)), encoding="utf-8-sig", newline="")
    done = select("--queries", file, "--json", "-n", 2)
    first, empty, *others = map(json.loads, done.stdout.splitlines())
    assert (first["id"], len(others), empty["tools"]) == (7, 2, [])
    assert all("cancel_order" in [tool["name"] for tool in result["tools"]] for result in (first, *others))
    assert (done.returncode, "1 of 4 queries failed" in done.stderr) == (1, True)


@pytest.mark.parametrize("line", ['{"query": "cut', '{"question": "a"}', '{"query": "a", "history": "b"}'])
def test_a_bad_line_is_named(select, tmp_path, line):
    (file := tmp_path / "q.jsonl").write_text('{"query": "a"}\n' + line)
    done = select("--queries", file)
    assert (done.returncode, done.stdout) == (1, "")
    assert "q.jsonl, line 2" in done.stderr


@pytest.mark.parametrize(("arguments", "cause"), [([""], "query is empty"), (["a", "--group", "x"], "groups are")])
def test_a_bad_request_gives_one_message(select, arguments, cause):
    done = select(*arguments)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (1, "", 1)
    assert cause in done.stderr


@pytest.mark.parametrize("arguments", [[], ["--queries", "q", "--search", "a"], ["a", "--groups", "--plan"]])
def test_options_that_would_be_ignored_are_a_usage_error(select, arguments):
    assert select(*arguments).returncode == 2
