import json

import pytest

import generator
from generator import Override, Settings
from tests.support.documents import SHOP
from tests.support.operations import FUNCTIONS, LIBRARY, TEXT, USERS, body, catalogue_of, parameter, record, ref

NUMBER = {"type": "integer"}


def changes(old, new):
    return [(change.message, change.breaking) for entry in generator.diff(old, new) for change in entry.changes]


def taking(schema, schemas=None):
    return catalogue_of({"POST /a": {"requestBody": body(record(value=schema))}}, schemas)


@pytest.mark.parametrize(
    ("loose", "strict"),
    [
        ({"type": "number"}, NUMBER),
        ({}, TEXT),
        ({"type": ["string", "null"]}, TEXT),
        ({"enum": [1, 2]}, {"enum": [1]}),
        (TEXT, TEXT | {"enum": ["a"]}),
        (NUMBER | {"maximum": 9}, NUMBER | {"maximum": 5}),
        (TEXT, TEXT | {"minLength": 1}),
        (TEXT, TEXT | {"pattern": "^a"}),
        (record(a=TEXT), record("a", a=TEXT)),
        (record(a=TEXT, b=TEXT), record(a=TEXT)),
        (record(a=TEXT), record(a=TEXT) | {"additionalProperties": False}),
        ({"type": "array"}, {"type": "array", "items": TEXT}),
        ({"items": record(a=TEXT)}, {"items": record("a", a=TEXT)}),
        ({"oneOf": [NUMBER, TEXT, record(a=TEXT)]}, {"oneOf": [TEXT, NUMBER]}),
        ({"anyOf": [NUMBER, TEXT]}, TEXT),
    ],
)
def test_narrowing_breaks_callers_and_widening_does_not(loose, strict):
    assert [breaking for _, breaking in changes(taking(loose), taking(strict))] == [True]
    assert [breaking for _, breaking in changes(taking(strict), taking(loose))] == [False]


def test_order_inlining_and_the_names_of_definitions_are_no_changes():
    old = taking(ref("A"), {"A": record("x", "y", x={"enum": [1, 2]}, y={"oneOf": [TEXT, NUMBER]}, next=ref("A"))})
    node = record("y", "x", next=ref("B"), y={"oneOf": [NUMBER, TEXT]}, x={"enum": [2, 1]})
    assert generator.diff(old, taking(node, {"B": node})) == []


def test_a_change_deep_in_a_cycle_is_found_once():
    def with_leaf(leaf):
        return taking(ref("A"), {"A": record(b=ref("B")), "B": record(a=ref("A"), leaves={"items": leaf})})

    assert changes(with_leaf(TEXT), with_leaf(NUMBER)) == [
        ("argument `value.b.leaves[]`: type changed from string to integer", True)
    ]


@pytest.mark.parametrize(
    ("key", "fields", "message", "breaking"),
    [
        ("GET /a", {"summary": "Other"}, "summary changed", False),
        ("GET /a", {"deprecated": True}, "is now deprecated", False),
        ("GET /a", {"parameters": [parameter("q"), parameter("r")]}, "optional argument `r` was added", False),
        ("GET /a", {"parameters": [parameter("q", required=True)]}, "`q` is now required", True),
        ("GET /a", {"parameters": []}, "`q` was removed", True),
        ("GET /a", {"parameters": [parameter("q", "header")]}, "moved from the query to the header", True),
        ("GET /a", {"parameters": [parameter("q"), parameter("X-Token", "header")]}, "credentials changed", True),
        ("GET /a", {"servers": [{"url": "https://staging.test"}]}, "server changed", False),
        ("GET /a", {"servers": [{"url": "/v2"}]}, "server changed", True),
        ("GET /a/", {}, "was GET /a", True),
    ],
)
def test_a_change_to_an_operation_is_described(key, fields, message, breaking):
    operation = {"operationId": "findThings", "summary": "Old", "parameters": [parameter("q")]}
    (found,) = changes(catalogue_of({"GET /a": operation}), catalogue_of({key: operation | fields}))
    assert message in found[0] and found[1] == breaking


def test_an_optional_body_that_requires_more_is_breaking():
    old, new = (
        catalogue_of({"POST /a": {"requestBody": body(record(*required, a=TEXT), required=False)}})
        for required in ((), ("a",))
    )
    assert ("argument `a` is now required", True) in changes(old, new)


def test_a_second_claim_to_a_name_is_reported_and_an_override_pins_it():
    old = {"GET /users": {"operationId": "listUsers"}}
    new = old | {"GET /admins": {"operationId": "listUsers"}}
    added, renamed = generator.diff(catalogue_of(old), catalogue_of(new))
    assert (added.kind, renamed.kind, renamed.old_name, renamed.breaking) == ("added", "renamed", "list_users", True)
    assert "GET /admins now claims" in renamed.changes[0].message
    pinned = catalogue_of(new, settings=Settings({"GET /users": Override(name="list_users")}))
    assert [entry.kind for entry in generator.diff(catalogue_of(old), pinned)] == ["added"]


def test_a_document_equals_its_snapshot_and_its_tools_file(cli, tmp_path):
    cli("generate", LIBRARY, "-o", tmp_path / "tools.json", "--snapshot", tmp_path / "snapshot.json")
    for other in ("tools.json", "snapshot.json"):
        done = cli("diff", tmp_path / other, LIBRARY)
        assert (done.returncode, done.stdout, done.stderr) == (0, "", "No changes.\n")


def test_a_document_equals_its_index(cli, shop_index):
    done = cli("diff", shop_index, SHOP)
    assert (done.returncode, done.stdout) == (0, "")


def test_only_a_breaking_change_fails_the_command(cli, saved):
    fewer = saved("fewer.json", generator.read_data(FUNCTIONS)[:1])
    grown, shrunk = cli("diff", fewer, FUNCTIONS), cli("diff", FUNCTIONS, fewer)
    assert (grown.returncode, grown.stdout) == (0, "added   plan_trip\n")
    assert (shrunk.returncode, shrunk.stdout) == (1, "removed plan_trip  [breaking]\n")
    report = json.loads(cli("diff", LIBRARY, USERS, "--json").stdout)
    assert report["breaking"] and len(report["added"]) == len(report["removed"]) == 4


def test_diff_takes_sources_as_generate_does():
    assert generator.diff(SHOP, str(SHOP)) == []
    assert generator.diff(SHOP, generator.generate(SHOP).replace([]))[0].kind == "removed"
