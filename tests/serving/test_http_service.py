import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import httpx2
import pytest
from openapi_spec_validator import validate
from prometheus_client.parser import text_string_to_metric_families

from generator import generate
from router.serving import Access, Backend, create_app
from tests.support.deepseek import DeepSeek, say
from tests.support.documents import document
from tests.support.servers import serve

WEATHER = document({"/weather": {"get": {"operationId": "get_weather", "summary": "Get the weather"}}})
GET_NOTE = {"tool": "get_note", "arguments": {"id": "7"}}
DELETE_NOTE = {"tool": "delete_note", "arguments": {"id": "7"}}


@pytest.fixture(scope="module")
def shop(shop_index):
    with serve(create_app(Backend(shop_index))) as origin, httpx2.Client(base_url=origin) as client:
        yield client


def names(response):
    return [tool["name"] for tool in response.json()["tools"]]


def test_select_answers_as_the_command_does_with_definitions(shop, cli, shop_index, shop_router):
    answer = shop.post("/select", json={"query": "取消订单 88"}).json()
    assert [tool.pop("definition") for tool in answer["tools"]] == shop_router.select_tools("取消订单 88")
    assert answer == json.loads(cli("select", "取消订单 88", "--index", shop_index, "--json").stdout)


@pytest.mark.parametrize(
    "options",
    [
        {"top_n": 2},
        {"top_n": None, "group": "购物车"},
        {"history": [{"role": "user", "content": "给订单 88 退款"}]},
        {"searches": ["查询库存预警"]},
        {"max_tokens": 250},
    ],
)
def test_select_takes_the_arguments_of_select_tools(shop, shop_router, options):
    tools = shop.post("/select", json={"query": "好的，就这么办", **options}).json()["tools"]
    assert [tool["definition"] for tool in tools] == shop_router.select_tools("好的，就这么办", **options)


def test_explain_gives_reasons_and_tokens(shop, shop_router):
    answer = shop.post("/select", json={"query": "取消订单", "explain": True}).json()
    assert [tool["reason"] for tool in answer["tools"]] == [match.reason for match in shop_router.rank("取消订单")]
    assert 0 < answer["tokens"]["selected"] < answer["tokens"]["all"]


def test_plan_asks_the_servers_model(service, shop_index, monkeypatch):
    with DeepSeek(say('{"searches": ["查询库存预警"]}')) as model:
        for name, value in model.env.items():
            monkeypatch.setenv(name, value)
        assert "list_stock_alerts" in names(service(shop_index).post("/select", json={"query": "hm", "plan": True}))


def test_a_long_query_is_shortened_not_refused(shop):
    assert names(shop.post("/select", json={"query": "取消订单。" + "日志 " * 200_000}))


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("/select", b"", 400, "not valid JSON"),
        ("/select", b"\xff\xfe{", 400, "not valid JSON"),
        ("/select", b'{"query": "\\ud800"}', 400, "not valid JSON"),
        ("/select", b'{"query": "a", "history": [{"a": ' + b"[" * 100_000, 400, "nested"),
        ("/select", b"[]", 400, "Expected `object`"),
        ("/select", b"{}", 400, "`query`"),
        ("/select", b'{"query": " "}', 400, "empty"),
        ("/select", b'{"query": "a", "top_n": 0}', 400, "top_n"),
        ("/select", b'{"query": "a", "topn": 3}', 400, "`topn`"),
        ("/select", b'{"query": "a", "group": "nope"}', 400, "no group 'nope'"),
        ("/select", b'{"query": "a", "history": [{}]}', 400, "role"),
        ("/call", b'{"tool": "get_ordr"}', 404, "Did you mean 'get_order'"),
        ("/call", b'{"tool": "get_order"}', 422, "orderId"),
        ("/call", b'{"tool": "get_order", "arguments": "{"}', 422, "not valid JSON"),
        ("/call", b'{"tool": "get_order", "base_url": "http://127.0.0.1"}', 400, "`base_url`"),
        ("/call", b'{"tool": "cancel_order", "approve": true}', 400, "`approve`"),
        ("/healthz", b"{}", 405, "no POST /healthz"),
        ("/nowhere", b"{}", 404, "/openapi.json"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_gets_a_4xx_that_names_the_cause(shop, path, body, status, cause):
    response = shop.post(path, content=body)
    assert (response.status_code, cause in response.json()["error"]["message"]) == (status, True), response.text


def test_a_call_reaches_the_api_by_name_or_operation(service, shop_index, shop_url):
    client = service(shop_index, base_url=shop_url)
    for tool in ("get_user", "GET /users/{userId}"):
        call = {"tool": tool, "arguments": {"userId": 123}, "credentials": {"shopToken": "demo-token"}}
        answer = client.post("/call", json=call).json()
        assert (answer["ok"], answer["status"], answer["body"]["data"]["id"]) == (True, 200, 123)
    turned_away = client.post("/call", json={"tool": "get_user", "arguments": {"userId": 123}})
    assert (turned_away.status_code, turned_away.json()["status"]) == (200, 401)


@pytest.mark.parametrize(
    ("policy", "allow_writes", "call", "status"),
    [
        ({}, False, DELETE_NOTE, 403),
        ({}, True, DELETE_NOTE, 200),
        ({"allow": ["delete_note"]}, False, DELETE_NOTE, 200),
        ({"deny": ["delete_note"]}, True, DELETE_NOTE, 404),
        ({"ask": ["get_note"]}, False, GET_NOTE, 403),
    ],
)
def test_writes_are_refused_until_enabled(service, notes_index, notes_api, policy, allow_writes, call, status):
    client = service(notes_index, {"policy": policy}, base_url=notes_api.url, allow_writes=allow_writes)
    assert client.post("/call", json=call).status_code == status
    assert len(notes_api.requests) == (status == 200)


def test_excluded_tools_cannot_be_listed_found_or_called(service, notes_index, notes_api):
    client = service(notes_index, {"policy": {"only": ["list_notes"]}}, base_url=notes_api.url, allow_writes=True)
    search = {"query": "get a note", "searches": ["get_note", "GET /notes/{id}"], "top_n": None, "explain": True}
    for response in (client.get("/tools"), client.post("/select", json=search)):
        assert names(response) == ["list_notes"]
    assert client.get("/tools/get_note").status_code == 404
    for tool in ("get_note", "GET /notes/{id}"):
        assert client.post("/call", json=GET_NOTE | {"tool": tool}).status_code == 404
    assert "get_note'" not in client.post("/call", json={"tool": "get_not"}).text
    assert not notes_api.requests


def test_context_fills_bound_arguments(service, notes_index, notes_api):
    client = service(notes_index, {"calls": {"bind": ["tenant"]}}, base_url=notes_api.url)
    assert client.post("/call", json={"tool": "list_notes", "context": {"tenant": "acme"}}).json()["ok"]
    assert notes_api.requests[0].url.query == "tenant=acme"


def test_a_caller_cannot_send_the_servers_files(service, notes_index, notes_api, tmp_path, monkeypatch):
    (tmp_path / "private.txt").write_text("private")
    monkeypatch.chdir(tmp_path)
    client = service(notes_index, base_url=notes_api.url, allow_writes=True)
    for file in ("private.txt", str(tmp_path / "private.txt"), f"{notes_api.url}/private.txt"):
        assert client.post("/call", json={"tool": "upload_file", "arguments": {"file": file}}).status_code == 422
    assert not notes_api.requests


def test_incoming_credentials_stay_out_of_the_api(service, notes_index, notes_api, monkeypatch):
    monkeypatch.setenv("TOOL_ROUTER_AUTH_KEY", "servers-key")
    client = service(notes_index, base_url=notes_api.url, access=Access(token="callers-token"))
    headers = {"X-Router-Token": "callers-token", "Authorization": "Bearer callers-key", "Cookie": "sid=callers"}
    client.post("/call", json=GET_NOTE, headers=headers)
    [request] = notes_api.requests
    assert request.headers["authorization"] == "Bearer servers-key"
    assert "callers" not in str(request.headers)


def test_configured_headers_are_forwarded_without_falling_back(service, notes_index, notes_api, monkeypatch):
    monkeypatch.setenv("TOOL_ROUTER_AUTH_KEY", "servers-key")
    client = service(notes_index, base_url=notes_api.url, access=Access(forwarded_headers=["Authorization", "Cookie"]))
    client.post("/call", json=GET_NOTE, headers={"Authorization": "Bearer callers-key"})
    client.post("/call", json={"tool": "get_profile"}, headers={"Cookie": "theme=dark; sid=mine"})
    client.post("/call", json=GET_NOTE, headers={"Cookie": "key=unrelated"})
    seen = [(request.headers.get("authorization"), request.headers.get("cookie")) for request in notes_api.requests]
    assert seen == [("Bearer callers-key", None), (None, "sid=mine"), (None, None)]


def test_slow_calls_delay_no_selection(service, notes_index, notes_api, eventually):
    client = service(notes_index, base_url=notes_api.url)
    with ThreadPoolExecutor(50) as pool:
        held = {"tool": "get_note", "arguments": {"id": "held"}}
        calls = [pool.submit(client.post, "/call", json=held) for _ in range(50)]
        eventually(lambda: len(notes_api.requests) == 50)
        assert names(client.post("/select", json={"query": "list notes"}))[0] == "list_notes"
        assert not any(call.done() for call in calls)
        notes_api.release.set()
        assert all(call.result().json()["ok"] for call in calls)


def test_a_rebuilt_index_is_picked_up_while_a_call_finishes(
    service, notes_index, notes_api, write_index, tmp_path, eventually
):
    folder = shutil.copytree(notes_index, tmp_path / "index")
    client = service(folder, base_url=notes_api.url, check_every=0.02)
    with ThreadPoolExecutor(1) as pool:
        call = pool.submit(client.post, "/call", json={"tool": "get_note", "arguments": {"id": "held"}})
        eventually(lambda: notes_api.requests)
        write_index(WEATHER, folder)
        eventually(lambda: names(client.post("/select", json={"query": "weather"})) == ["get_weather"])
        notes_api.release.set()
        assert call.result().json()["ok"]
    assert len(notes_api.requests) == 1


def test_a_broken_index_leaves_the_old_one_serving(service, notes_index, write_index, tmp_path, eventually, caplog):
    folder = shutil.copytree(notes_index, tmp_path / "index")
    client = service(folder, check_every=0.02)
    whole = write_index(WEATHER, tmp_path / "next")
    shutil.copytree(whole, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("*.faiss"))
    eventually(lambda: client.get("/healthz").json()["stale"])
    assert names(client.post("/select", json={"query": "list notes"}))[0] == "list_notes"
    assert "The earlier index is still being served" in caplog.text
    shutil.copytree(whole, folder, dirs_exist_ok=True)
    eventually(lambda: names(client.get("/tools")) == ["get_weather"] and not client.get("/healthz").json()["stale"])


def test_metrics_count_requests_by_route(service, notes_index):
    client = service(notes_index)
    for path in ("/tools/get_note", "/tools/list_notes", "/made-up"):
        client.get(path)
    samples = [one for family in text_string_to_metric_families(client.get("/metrics").text) for one in family.samples]
    counts = {tuple(one.labels.values()): one.value for one in samples if one.name == "tool_router_requests_total"}
    assert counts == {("/tools/{name:path}", "200"): 2, ("other", "404"): 1}
    assert [one.value for one in samples if one.name == "tool_router_tools"] == [5]


def test_the_service_describes_itself(shop):
    described = shop.get("/openapi.json").json()
    validate(described)
    assert {"query", "top_n", "explain"} <= generate(described).find("POST /select").schema["properties"].keys()
