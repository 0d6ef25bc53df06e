import json
import re

import pytest

from generator import DocumentError
from router.evaluation import Case, read_cases

CASES = [Case("取消订单, 快", ("GET /orders", "cancel_order"), kind="chain"), Case("1004", ("get_order",))]
FIRST = '{"query": "取消订单, 快", "expected_tools": ["GET /orders", "cancel_order"], "kind": "chain"}'
SECOND = '{"query": 1004, "expected_tool": "get_order", "fingerprint": "3f.a1"}'
YAML = """\
- query: 取消订单, 快
  expected_tools: [GET /orders, cancel_order]
  kind: chain
- {query: 1004, expected_tool: get_order}
"""
CSV = 'query,expected_tools,kind\n"取消订单, 快","GET /orders, cancel_order",chain\n1004,get_order,\n'


@pytest.fixture
def read(tmp_path):
    def read(name, text, encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return read_cases(tmp_path / name)

    return read


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.jsonl", f"{FIRST}\n\n# a comment\n{SECOND}"),
        ("a.jsonl", f"```jsonl\n{FIRST}\n{SECOND}\n```\n"),
        ("a.jsonl", f"[{FIRST},\n{SECOND},\n]"),
        ("a.json", f"{FIRST}\n{SECOND}\n"),
        ("a.json", json.dumps({"cases": [json.loads(FIRST), json.loads(SECOND)]}, indent=2)),
        ("a.yaml", YAML),
        ("a.YML", f"cases:\n{YAML}"),
        ("a.txt", YAML),
        ("a.csv", CSV),
        ("a.txt", CSV),
        ("a.csv", f"Golden cases, May\n,,\n{CSV},,\n\n"),
        ("a.csv", "Notes;Query ;Expected Tools;KIND\nx;取消订单, 快;GET /orders、cancel_order;Chain\n;1004;get_order"),
        ("a.tsv", "query\texpectedTool\tkind\n取消订单, 快\t['GET /orders', 'cancel_order']\tchain\n1004\tget_order\n"),
    ],
)
@pytest.mark.parametrize(("encoding", "ending"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r")])
def test_every_way_of_saving_gives_the_same_cases(read, name, text, encoding, ending):
    assert read(name, text.replace("\n", ending), encoding) == CASES


@pytest.mark.parametrize(
    ("cell", "tools"),
    [
        ("a; b | c\nd，e,a", ("a", "b", "c", "d", "e")),
        ("GET /a POST /b", ("GET /a", "POST /b")),
        ("GET /tiles/{x},{y}, shop: GET /a", ("GET /tiles/{x},{y}", "shop: GET /a")),
    ],
)
def test_a_cell_lists_several_tools(read, cell, tools):
    assert read("a.csv", f'query,expected_tools\nq,"{cell}"')[0].expected_tools == tools


def test_cells_hold_history_searches_and_arguments(read):
    plain, structured = read(
        "a.csv",
        "id;query;expected_tool;history;searches;expected_args\n"
        '7;and 5?;a;show order 4;get order, list users;{"id":\xa05}\n'
        '8;and 6?;a;[{"role": "assistant", "content": "hi"}];["one, whole"];\n',
    )
    history = ({"role": "user", "content": "show order 4"},)
    assert plain == Case("and 5?", ("a",), history, ("get order", "list users"), {"id": 5}, id="7")
    assert (structured.history[0]["role"], structured.searches) == ("assistant", ("one, whole",))


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.jsonl", f'{FIRST}\n\n{{"query": "q"}}', "line 3 has no `expected_tools`"),
        ("a.jsonl", f'{FIRST}\n{{"query": "q", \n{SECOND}', "line 2 is not valid JSON"),
        ("a.jsonl", f"{FIRST}\n7", "line 2 is not a case"),
        ("a.jsonl", '{"query": ["q"], "expected_tool": "a"}', "line 1: `query` must be text"),
        ("a.jsonl", '{"query": "q", "expected_tool": "a", "expected_tools": ["b"]}', "`expected_tools` twice"),
        ("a.jsonl", '{"query": "q", "expected_tool": "a", "history": [{}]}', "`history` must be chat messages"),
        ("a.json", f"[\n{FIRST},\n{SECOND},", "seems cut off"),
        ("a.yaml", f"{YAML}- expected_tool: a", "line 5 has no `query`"),
        ("a.csv", 'Title\nquery,expected_tool\n"two\nlines",a\nq,', "line 5 has no `expected_tools`"),
        ("a.csv", "query,expected_tool\nhello, world,a", "line 2 has more cells"),
        ("a.csv", 'expected_tool,query\na,"open\nb,next', "line 2 is not valid CSV"),
        ("a.csv", "query,expected_tool,expected_tool\nq,a,b", "column 'expected_tool' twice"),
        ("a.csv", "query,expected_tool,expected_args\nq,a,{", "line 2: `expected_args` is not valid JSON"),
        ("a.csv", "question,answer\nq,a", "no header"),
        ("a.xlsx", "PK", "Save its sheet as CSV"),
    ],
)
def test_a_fault_names_its_line_and_cause(read, name, text, message):
    with pytest.raises(DocumentError, match=re.escape(message)):
        read(name, text)


def test_an_empty_file_has_no_cases(read):
    assert read("a.jsonl", "\n") == []
