import asyncio
import gzip
import itertools
import json
import socket
import time
import tracemalloc

import pytest

from router import ArgumentError
from tests.execution.api import HANG_UP, INTEGER, parameter, reply

ROWS = [{"id": n, "title": f"标题 {n}", "text": "word " * 40} for n in range(3000)]
PAGED = [parameter("page", schema=INTEGER), parameter("per_page", schema=INTEGER), parameter("label")]


def result_of(api, answer, settings=None, **operation):
    api.script = [answer]
    return api.tool(settings=settings, **operation)()


def test_http_error_is_a_result(api):
    result = result_of(api, reply({"message": "no such thing"}, 404))
    assert result.text == '{"ok":false,"status":404,"body":{"message":"no such thing"}}'


def test_long_list_is_cut_at_an_item_with_a_way_to_the_rest(api):
    result = result_of(api, reply({"code": 0, "data": {"list": ROWS, "total": 3000}, "msg": "ok"}), parameters=PAGED)
    shown = len(result.body["data"]["list"])
    assert 7000 < len(result.text) <= 8000 and result.ok
    assert result.body == {"code": 0, "data": {"list": ROWS[:shown], "total": 3000}, "msg": "ok"}
    assert f"{shown} of 3000 items of data.list" in result.note
    assert f"per_page={shown} and step through with page" in result.note and "label" in result.note


def test_offset_continues_after_the_last_item_shown(api):
    api.script = [reply(ROWS)]
    result = api.tool(parameters=[parameter("offset", schema=INTEGER)])({"offset": 100})
    assert f"offset={100 + len(result.body)}" in result.note


@pytest.mark.parametrize("as_map", [False, True])
def test_model_pages_and_narrows_an_answer_of_a_tool_that_cannot(api, as_map):
    rows = {str(row["id"]): row for row in ROWS} if as_map else ROWS
    api.answer = lambda request: reply({"code": 0, "data": {"list": rows, "total": 3000}})
    call, seen = api.tool(), []
    first = call()
    assert f"_skip={len(first.body['data']['list'])}" in first.note and "_keep" in first.note
    while len(seen) < 3000:
        result = call({"_skip": len(seen), "_keep": ["title"]})
        page = result.body["data"]["list"]
        seen += page.values() if as_map else page
        assert result.body["data"]["total"] == 3000 and (f"_skip={len(seen)}" in result.note or len(seen) == 3000)
    assert seen == [{"title": row["title"]} for row in ROWS]
    assert call({"_keep": ["data.list[].title"]}).body == call({"_keep": "title"}).body
    assert {request.target for request in api.requests} == {"/things"}


def test_narrowing_unmasks_nothing_and_yields_to_the_apis_own_arguments(api):
    api.answer = lambda request: reply([{"name": "DB_PASSWORD", "value": "hunter2"}])
    assert "hunter2" not in api.tool()({"_keep": ["value"]}).text
    assert api.tool(parameters=[parameter("_skip", schema=INTEGER)])({"_skip": 1}).body
    assert api.last.target == "/things?_skip=1"
    for operation, arguments in [("GET", {"_skip": -1}), ("GET", {"_keep": [1]}), ("POST", {"_skip": 1})]:
        with pytest.raises(ArgumentError, match="'_"):
            api.tool(f"{operation} /things")(arguments)


def test_items_that_are_cut_away_are_never_parsed(api):
    content = json.dumps({"code": 0, "data": [{"password": "hunter2", "of": [{}] * 50}] * 10_000}).encode()
    call = api.tool()
    api.script = [reply(), reply(content)]
    call()
    tracemalloc.start()
    try:
        result = call()
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert "of 10000 items" in result.note and "hunter2" not in result.text
    assert peak < 8 * len(content)  # as objects, it takes over 16 times its size


@pytest.mark.parametrize("odd", ["NaN", '"\\ud800"', "1e999", '"a\nb"', "[" * 300 + "]" * 300])
def test_large_answer_that_is_not_quite_json_is_still_cut_at_items(api, odd):
    result = result_of(api, reply(f'{{"rows": [{{"a": {odd}}}, {json.dumps(ROWS)[1:]}}}'.encode()))
    assert "of 3001 items of rows" in result.note and result.body["rows"][1] == ROWS[0]


def test_json_lines_are_items(api):
    assert result_of(api, reply(b'{"a":1}\n{"a":2}\n', content_type="application/x-ndjson")).body == [
        {"a": 1},
        {"a": 2},
    ]


def test_cut_result_of_a_write_never_invites_a_repeat(api):
    api.script = [reply(ROWS)]
    assert "Do not repeat" in api.tool("POST /things", parameters=PAGED)().note


@pytest.mark.parametrize("limit", [500, 2000, 8000])
@pytest.mark.parametrize(
    "content",
    [
        [{"rows": ROWS, "text": '"\n' * 9000}],
        {str(n): row for n, row in enumerate(ROWS)},
        {"a": ROWS, "b": ROWS, "c": "x" * 10**5},
        {"k" * 9000: 1},
        b"line\n" * 10**5,
        b"[" * 5000 + b"]" * 5000,
        b"[" * 150 + b"1" * 4000 + b"," + b"1" * 4100 + b"]" * 150,
    ],
    ids=["one-item", "map", "several", "key", "text", "deep", "digits"],
)
def test_any_shape_fits_the_limit_and_says_so(api, content, limit):
    result = result_of(api, reply(content), {"calls": {"max_result_chars": limit}})
    assert len(result.text) <= limit and "Cut to fit" in result.note


def test_paging_in_headers_reaches_the_model(api):
    link = '<https://example.invalid/things?page=2&per_page=5>; rel="next"'
    note = result_of(api, reply([1], link=link, x_total_count="9"), parameters=PAGED).note
    assert "page=2, per_page=5" in note and "Total: 9" in note


def test_binary_is_described_and_text_is_decoded(api):
    result = result_of(api, reply(b"\x89PNG\0" * 400, content_type="image/png"))
    assert result.ok and result.body is None and "image/png, 2,000 bytes" in result.note
    assert result_of(api, reply('{"a":"订单"}'.encode("gbk"), content_type="text/plain; charset=GBK")).body == {
        "a": "订单"
    }
    assert result_of(api, reply(b'\xef\xbb\xbf{"a":NaN,"b":"\\ud800"}')).body == {"a": None, "b": "?"}


def test_login_page_is_not_a_success(api):
    page, declared = reply(b"<!DOCTYPE html>", content_type="text/html"), {"200": {"content": {"application/json": {}}}}
    assert result_of(api, page, responses=declared).ok is None


@pytest.mark.parametrize(
    ("content", "ok"),
    [
        ({"code": 0, "msg": "ok", "data": {}}, True),
        ({"code": "200", "data": []}, True),
        ({"success": True, "code": 10000, "data": 1}, True),
        ({"ok": True, "channels": []}, True),
        ({"id": 1, "status": "failed", "message": "a job's own"}, True),
        ({"code": "US", "name": "United States"}, True),
        ({"status": "pending", "message": "queued"}, True),
        ({"ok": False, "error": "channel_not_found"}, False),
        ({"code": 500, "msg": "x"}, False),
        ({"code": -1, "message": "x"}, False),
        ({"code": 7, "data": {}, "msg": "删除失败"}, False),
        ({"errcode": 40001, "errmsg": "x"}, False),
        ({"status": "error", "message": "x"}, False),
        ({"data": None, "errors": [{"message": "x"}]}, False),
        ({"id": "req-1", "code": 500, "msg": "x", "data": None}, False),
        ({"code": 1, "msg": "success", "data": {}}, None),
        ({"code": "A0230", "msg": "x"}, None),
    ],
)
def test_envelope_decides_the_outcome(api, content, ok):
    result = result_of(api, reply(content))
    assert result.ok is ok and result.body == content and bool(result.note) == (ok is not True)


def test_configured_envelope_beats_the_usual_meaning(api):
    settings = {"envelope": {"field": "head.code", "success": [1], "message": "head.why"}}
    assert result_of(api, reply({"head": {"code": "1"}}), settings).ok
    failed = result_of(api, reply({"head": {"code": 0, "why": "out of stock"}}), settings)
    assert failed.ok is False and "out of stock" in failed.note


def test_secret_fields_are_masked_and_paging_tokens_stay_usable(api):
    secrets = {"password": "p", "jwt": {"signing-key": "k"}, "accessToken": "t", "token": "t", "api_keys": ["k"]}
    secrets |= {"env": [{"name": "DB_PASSWORD", "value": "p"}], "runners_token": "t", "密码": "p"}
    kept = {"next_page_token": "n", "NextToken": "n", "paging": {"token": "n"}, "file_token": "f", "key": "PROJ-1"}
    kept |= {"max_tokens": 4096, "has_password": True, "token_type": "bearer"}
    result = result_of(api, reply(secrets | kept), parameters=[parameter("file_token")])
    assert {name: result.body[name] for name in kept} == kept
    assert not any(f'"{value}"' in result.text for value in "pkt")
    assert result_of(api, reply(secrets), {"calls": {"reveal": ["access_token"]}}).body["accessToken"] == "t"
    text = result_of(api, reply(b"access_token=abc&scope=x <password>abc</password>", content_type="text/plain"))
    assert text.body == "access_token=***&scope=x <password>***</password>"


def test_secret_is_masked_inside_a_secret_object_and_inside_json_text(api):
    content = {"api_keys": [{"id": 7, "name": "ci", "created_at": "2024", "key": "hunter2"}]}
    content |= {"passwords": {"ann": "hunter2"}, "settings": '{"host":"db","password":"hunter2"}'}
    result = result_of(api, reply(content))
    assert "hunter2" not in result.text and '"host":"db"' in result.body["settings"]
    assert result.body["api_keys"] == [{"id": 7, "name": "ci", "created_at": "2024", "key": "***"}]


def test_response_fields_keep_only_what_is_named_but_never_hide_a_failure(api):
    settings = {"overrides": {"GET /things": {"response_fields": ["data.id"]}}}
    assert result_of(api, reply({"code": 0, "data": ROWS[:2]}), settings).body == {"data": [{"id": 0}, {"id": 1}]}
    assert result_of(api, reply({"code": 500, "msg": "no"}), settings).body == {"code": 500, "msg": "no"}


@pytest.mark.parametrize("sync", [True, False])
def test_oversized_answer_is_dropped_compressed_or_endless(api, sync):
    call = api.tool(settings={"calls": {"max_response_mb": 1}}, parameters=PAGED)
    api.script = [
        reply(gzip.compress(b" " * 30_000_000), content_encoding="gzip"),
        reply(itertools.repeat(b" " * 65536)),
        reply(gzip.compress(b"[1]"), content_encoding="gzip"),
        reply(b"not gzip", content_encoding="gzip"),
    ]
    bomb, endless, small, damaged = (call() if sync else asyncio.run(call.toolbox.aexecute(call.key)) for _ in range(4))
    for result in (bomb, endless):
        assert result.ok is False and "limit of 1 MB" in result.note and "per_page" in result.note
    assert (small.body, damaged.ok) == ([1], False)


def test_answer_that_drips_times_out(api):
    drip = (time.sleep(0.02) or b" " for _ in itertools.count())
    result = result_of(api, reply(drip), {"calls": {"timeout": 0.2}})
    assert (result.ok, result.status) == (False, None) and "timed out" in result.note


def test_read_is_retried_and_a_write_is_not(api):
    api.script = [reply(status=503, retry_after="0"), HANG_UP]
    assert api.tool()().ok and len(api.requests) == 3
    for operation in ("POST /things", "GET /things/delete"):
        api.requests, api.script = [], [reply(status=503, retry_after="0"), HANG_UP]
        call = api.tool(operation)
        assert call().status == 503 and "may have been made" in call().note and len(api.requests) == 2


def test_long_retry_after_is_reported_instead_of_awaited(api):
    result = result_of(api, reply(status=429, retry_after="120"))
    assert result.status == 429 and "120 s" in result.note and len(api.requests) == 1


def test_write_is_not_turned_into_a_read_by_a_redirect(api):
    api.script = [reply(status=301, location="/things/")]
    assert api.tool("POST /things")().ok is False and len(api.requests) == 1


def test_connection_failure_is_a_result(api):
    with socket.socket() as unlistening:
        unlistening.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unlistening.getsockname()[1]}"
        result = api.toolbox(api.document(), base_url=url, settings={"calls": {"retries": 0}}).execute("GET /things")
    assert result.ok is False and f"Cannot connect to {url}" in result.note


def test_connections_are_pooled(api):
    call = api.tool()
    assert call().ok and call().ok
    assert api.requests[0].port == api.requests[1].port


def test_proxy_from_the_environment_is_used_except_for_loopback(api, other, monkeypatch):
    monkeypatch.setenv("http_proxy", other.url)
    monkeypatch.setenv("no_proxy", "")
    assert api.toolbox(api.document(), base_url="http://api.invalid").execute("GET /things").ok
    assert api.tool()().ok
    assert [request.target for request in other.requests] == ["http://api.invalid/things"]
