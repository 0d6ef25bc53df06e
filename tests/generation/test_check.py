import json

import pytest

import generator
from tests.support.documents import SHOP, document
from tests.support.operations import FUNCTIONS, TEXT, parameter, paths_of, record, refusal


def tool(name="f", **function):
    return {"type": "function", "function": {"name": name, "description": f"Does {name}.", **function}}


def taking(schema):
    return [tool(parameters=record(a=schema))]


def errors(tools):
    return [str(finding) for finding in generator.check(tools).findings if finding.severity == "error"]


PATTERNS = (r"[\0]", r"[\w-.]", "[^]", r"a\Z", r"\h", "{id}", "a{,3}", ".{1,100000}", r"[\ud800-\udbff]", "(")


@pytest.mark.parametrize(
    ("tools", "fault"),
    [
        ([tool("a.b")], "its name must be"),
        ([tool(), tool()], "2 tools have this name"),
        ([{"name": "f"}], "must have the shape"),
        ([7], "item 1"),
        ([tool(description=7)], "must be text"),
        *(([tool(parameters=root)], '"type": "object"') for root in ({}, [], {"type": ["object", "null"]})),
        (taking({"type": "file"}), "parameters.properties.a.type"),
        (taking({"required": True}), "parameters.properties.a.required"),
        (taking({"items": [TEXT]}), "parameters.properties.a.items"),
        (taking({"anyOf": []}), "parameters.properties.a.anyOf"),
        (taking({"$ref": "#/components/schemas/X"}), "points at nothing"),
        ([tool(parameters=record() | {"$schema": "ours"})], "not valid JSON Schema"),
        (taking({"patternProperties": {"(": {}}}), "refuse the pattern"),
        *((taking({"pattern": pattern}), "refuse the pattern") for pattern in PATTERNS),
        (taking(json.loads('{"items":' * 130 + "{}" + "}" * 130)), "nested over"),
    ],
)
def test_what_deepseek_refuses_is_an_error(tools, fault):
    assert refusal(tools) is not None
    assert fault in errors(tools)[0]


@pytest.mark.parametrize(
    "tools",
    [
        [tool()],
        taking({"$ref": "#"}),
        taking({"type": "array", "nullable": True, "format": "odd", "x-a": 1, "default": {"$ref": "a value"}}),
        taking({"pattern": r"^(?=a)\p{L}\\0{2,40}$"}),
        taking({"properties": {"$ref": TEXT, "pattern": True}}),
    ],
)
def test_what_deepseek_accepts_is_no_error(tools):
    assert refusal(tools) is None and errors(tools) == []


def test_the_limits_of_other_providers_count_too():
    assert "beyond 64 bits" in errors(taking({"maximum": 2**70}))[0]
    assert len(errors([tool("n" * 65, description="d" * 1025, parameters=record(a={"$ref": "other.json"}))])) == 3


def test_every_fault_in_a_file_is_named(cli, saved):
    done = cli("check", saved("tools.json", [tool("a b"), tool("fine"), tool("c", parameters={})]))
    assert done.returncode == 1
    assert [line.split(": ")[:2] for line in done.stdout.splitlines()] == [["error", "a b"], ["error", "c"]]


def test_generated_tools_pass(cli, tmp_path):
    cli("generate", SHOP, "-o", tmp_path / "tools.json")
    assert cli("check", tmp_path / "tools.json", FUNCTIONS, "--strict").returncode == 0


def test_authors_learn_what_will_hurt_selection(cli, saved):
    operations = {
        "GET /a": {"operationId": "same"},
        "GET /b": {"summary": "Get data", "description": "Of sales.", "operationId": "same"},
        "GET /c": {"summary": "Get data", "description": "Of stock."},
        "GET /d": {"summary": "List the users", "parameters": [parameter("q"), parameter("gone", "path")]},
        "GET /e": {"summary": "List users"},
    }
    api = saved("api.json", document(paths_of(operations)))
    done = cli("check", api, "--json")
    assert done.returncode == 0 and cli("check", api, "--strict").returncode == 1
    assert sorted((finding["kind"], finding["subject"]) for finding in json.loads(done.stdout)["findings"]) == [
        ("arguments", "GET /d"),
        ("conversion", ""),
        ("lookalike", "GET /d"),
        ("name", "GET /a"),
        ("name", "GET /b"),
        ("summary", "GET /a"),
        ("summary", "GET /b"),
    ]


def test_a_skipped_operation_fails_the_check():
    assert "Skipped GET /a" in errors(document({"/a": {"get": 1}}))[0]
