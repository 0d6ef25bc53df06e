import json

import pytest

from router import DocumentError, Router, read_only
from tests.support.documents import document

API = document(
    {
        "/orders": {"get": {"summary": "List orders", "tags": ["Sales"]}},
        "/orders/{id}/cancel": {"post": {"summary": "Cancel an order", "tags": ["Sales"]}},
        "/orders/{id}/ship": {"post": {"summary": "Ship an order", "tags": ["Sales"]}},
        "/invoices": {"get": {"summary": "List invoices", "tags": ["Sales"]}},
        "/me": {"get": {"summary": "Get the current user", "tags": ["People"]}},
    }
)


@pytest.mark.parametrize(
    ("addition", "query", "operation"),
    [
        ("glossary: {invoice: [zorp]}", "list the zorps", "GET /invoices"),
        ("glossary: {order: [zorp]}", "list the zorps", "GET /orders"),
        ("glossary: {invoice: [zorp]}", "show the Zorps", "GET /invoices"),
        ("glossary: {invoice: [小票子]}", "列出所有小票子", "GET /invoices"),
        ("actions: {cancel: {wording: [yeet]}}", "yeet order 5", "POST /orders/{id}/cancel"),
        ("actions: {haul: {verbs: [ship], wording: [yeet], writes: true}}", "yeet order 5", "POST /orders/{id}/ship"),
        ("overrides: {GET /me: {examples: [zorp the blick]}}", "zorp the blick", "GET /me"),
    ],
)
def test_the_teams_own_words_are_built_into_the_index(config, tmp_path, addition, query, operation):
    Router.build(API, config=config(addition)).index.save(tmp_path)
    assert Router.load(tmp_path).rank(query)[0].operation == operation


def test_always_keeps_a_place_but_stays_within_its_group(config, caplog):
    router = Router.build(API, config=config("always: [GET /me, gone]"))
    assert "`always` matches no tool" in caplog.text
    assert [match.operation for match in router.rank("list invoices", 2)] == ["GET /invoices", "GET /me"]
    assert "GET /me" not in [match.operation for match in router.rank("list invoices", None, "Sales")]
    for spelling in ("People", "people "):
        assert router.rank("list invoices", group=spelling)[0].reason.startswith("always on offer")
    (kept,) = router.select_tools("list invoices", max_tokens=90)
    assert kept["function"]["name"] == router.catalogue.find("GET /me").name


def test_a_python_function_is_selected_and_run_beside_the_index(shop_index):
    @read_only
    def convert_currency(amount: float) -> float:
        """Convert an amount from dollars to euros."""
        return amount / 2

    router = Router.load(shop_index, functions=[convert_currency])
    assert router.rank("how many euros is 10 dollars")[0].name == "convert_currency"
    assert router.rank("取消订单 88")[0].name == "cancel_order"
    assert router.execute("convert_currency", {"amount": 10}).body == 5


def test_a_budget_never_brings_back_a_bound_argument(config):
    members = {"tenant": {"type": "string"}} | {
        f"f{n}": {"type": "string", "description": "a b " * 9} for n in range(30)
    }
    tool = {"name": "find", "parameters": {"type": "object", "properties": members, "required": ["tenant"]}}
    router = Router.build([{"type": "function", "function": tool}], config=config("calls: {bind: tenant}"))
    slimmed = router.select_tools("find", max_tokens=250)
    assert slimmed != router.select_tools("find")
    assert "tenant" not in json.dumps(slimmed)


def test_a_stale_example_is_reported_and_a_foreign_file_refused(tmp_path, caplog):
    stale = '{"query": "old", "expected_tool": "GET /gone"}\n'
    (file := tmp_path / "examples.jsonl").write_text(stale + '{"query": "zorp", "expected_tool": "GET /me"}')
    assert Router.build(API, examples=file).rank("zorp")[0].operation == "GET /me"
    assert "GET /gone" in caplog.text
    file.write_text(stale)
    with pytest.raises(DocumentError, match="No example"):
        Router.build(API, examples=file)


def test_a_config_newer_than_the_index_holds_at_once(cli, config, tmp_path, caplog):
    Router.build(API).index.save(index := tmp_path / "index")
    newer = config(
        "overrides: {GET /me: {writes: true, name: me}}\nexclude: {paths: /invoices*}\nglossary: {order: zorp}"
    )
    router = Router.load(index, newer)
    assert "newer than the index" in caplog.text
    assert router.catalogue.find("me").writes
    assert "GET /invoices" not in [match.operation for match in router.rank("list invoices", None)]
    assert router.rank("list the zorps")[0].operation == "GET /orders"
    assert cli("call", "me", "--index", index, "--config", newer, "--base-url", "http://127.0.0.1:9").returncode == 3


def test_the_config_that_built_an_index_changes_nothing_in_it(config, tmp_path, caplog):
    same = config(
        "include: {tags: [People, Sales]}\nexclude: {tags: Mine}\noverrides:\n"
        "  GET /me: {name: me, group: Mine, examples: who am I, arguments: {lang: {location: query}}}\n"
        "  POST /orders/{id}/cancel: {arguments: {id: {fixed: 5}}, description: Drop it}"
    )
    built = Router.build(API, config=same)
    built.index.save(tmp_path / "index")
    assert Router.load(tmp_path / "index", same).catalogue.tools == built.catalogue.tools
    assert "newer than the index" not in caplog.text
