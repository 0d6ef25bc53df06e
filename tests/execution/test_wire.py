import email
import email.policy
import json
import runpy

import pytest

from router import ArgumentError, CallRefusedError, ConfigError
from router._toolbox import Toolbox
from tests.execution.api import INTEGER, STRING, STRINGS, body, config, obj, parameter
from tests.support.documents import document

FORM = "application/x-www-form-urlencoded"
OBJECT = {"type": "object"}


def test_every_shared_wire_case_holds(shared, tmp_path, monkeypatch):
    check = runpy.run_path(str(shared / "wire" / "check.py"))
    cases = [json.loads(line) for line in (shared / "wire" / "cases.jsonl").read_bytes().splitlines()]
    problems = {}
    for case in cases:
        folder = tmp_path / case["id"]
        for name, text in case.get("files", {}).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(text.encode())
        with check["Recorder"]() as recorder, monkeypatch.context() as patch:
            for name, value in case.get("env", {}).items():
                patch.setenv(name, value)
            source = json.loads(json.dumps(case["document"]).replace(check["PLACEHOLDER"], recorder.address))
            with Toolbox.from_spec(source, config=config(calls={"upload_folder": str(folder)})) as toolbox:
                try:
                    toolbox.execute(case["operation"], case["arguments"], approve=True)
                except CallRefusedError as error:
                    problems[case["id"]] = None if case["expect"].get("refused") else str(error)
        problems[case["id"]] = problems.get(case["id"]) or check["mismatch"](case["expect"], recorder.requests)
    assert len(problems) == len(cases) > 0
    assert {name: problem for name, problem in problems.items() if problem} == {}


@pytest.mark.parametrize(
    ("declared", "value", "query"),
    [
        (parameter("filter", schema=obj(eq=STRING), style="deepObject"), {"eq": "a b"}, "?filter%5Beq%5D=a%20b"),
        (parameter("n", schema=INTEGER), 1.0, "?n=1"),
        (parameter("n", schema={"type": "array", "items": INTEGER}), [1.0, 1e3], "?n=1&n=1000"),
        (parameter("n", schema={"type": "number"}), 1.5, "?n=1.5"),
        (parameter("q"), None, ""),
        (parameter("q", schema={"type": ["string", "null"]}), None, ""),
        (parameter("q", schema=STRINGS), [], ""),
        (parameter("q", schema=STRINGS, explode=False), [], ""),
        (parameter("q", schema=OBJECT), {"a": [1, 2], "b": None}, "?a=1&a=2"),
        (parameter("q", allowReserved=True), "a/b?c&d+e#f%", "?q=a/b?c%26d%2Be%23f%25"),
        ({"name": "q", "in": "querystring", "content": {FORM: {"schema": OBJECT}}}, {"a": "x y"}, "?a=x%20y"),
        (
            {"name": "q", "in": "querystring", "content": {"application/json": {"schema": OBJECT}}},
            {"a": 1},
            "?%7B%22a%22%3A1%7D",
        ),
    ],
)
def test_query_is_written_as_its_style_says(api, declared, value, query):
    api.tool(parameters=[declared])({declared["name"]: value})
    assert api.last.target == "/things" + query


@pytest.mark.parametrize(
    ("path", "extra", "value", "target"),
    [
        ("/f/{p}", {"x-multi-segment": True}, "a b/c.txt", "/f/a%20b/c.txt"),
        ("/f/{p}", {}, "../x", "/f/..%2Fx"),
        ("/f/{p}", {"allowReserved": True}, "a:b/c?", "/f/a:b%2Fc%3F"),
        ("/文件/{p}", {}, "a", "/%E6%96%87%E4%BB%B6/a"),
        ("/f?name={p}", {}, "a&b", "/f?name=a%26b"),
    ],
)
def test_path_value_stays_in_its_place(api, path, extra, value, target):
    api.tool(f"GET {path}", parameters=[parameter("p", "path", **extra)])({"p": value})
    assert api.last.target == target


@pytest.mark.parametrize(
    ("path", "extra", "value"),
    [
        *(("/f/{p}", {"x-multi-segment": True}, value) for value in ("a/../b", "./a", "a/..", "/a", "a//b")),
        *(("/f/{p}", {}, value) for value in ("", ".", "..", [], [""], [".."], None)),
        ("/f/{p}", {"style": "label"}, "."),
        ("/f/{p}", {"style": "label"}, [""]),
        ("/f/.{p}", {}, ["."]),
        ("/f/{p}", {"allowReserved": True}, "%2e%2E"),
    ],
)
def test_path_that_would_address_another_resource_is_refused(api, path, extra, value):
    with pytest.raises(ArgumentError, match="path"):
        api.tool(f"GET {path}", parameters=[parameter("p", "path", {}, **extra)])({"p": value})
    assert api.requests == []


def test_cookie_style_is_not_escaped_and_cannot_add_a_cookie(api):
    call = api.tool(parameters=[parameter("a", "cookie", style="cookie"), parameter("b", "cookie", STRINGS)])
    call({"a": "x%20/y=", "b": ["1", "2 3"]})
    assert api.last.headers["cookie"] == "a=x%20/y=; b=1; b=2%203"
    with pytest.raises(ArgumentError, match="cookie"):
        call({"a": "x; admin=1"})


def test_header_beyond_ascii_is_sent_as_utf8(api):
    api.tool(parameters=[parameter("X-Name", "header")])({"X-Name": " 王芳 "})
    assert api.last.headers["x-name"].encode("latin-1").decode() == "王芳"


def test_additional_method_keeps_its_spelling(api):
    source = document({"/c": {"additionalOperations": {"Purge": {}}}}, openapi="3.2.0")
    api.toolbox(source, base_url=api.url).execute("Purge /c", approve=True)
    assert api.last.method == "Purge"


def test_accept_names_the_declared_json_type(api):
    api.tool(responses={"200": {"content": {"application/xml": {}, "application/vnd.x+json": {}}}})()
    assert api.last.headers["accept"] == "application/vnd.x+json"


def test_each_argument_goes_only_where_it_is_declared(api):
    schema = obj(id=INTEGER, name=STRING) | {"additionalProperties": False}
    call = api.tool("PUT /lists/{list}/items/{id}", parameters=[parameter("id", "path", INTEGER)], **body(schema))
    call({"list": "a", "path_id": 1, "body_id": 2.0, "name": "x"})
    assert (api.last.target, api.last.body) == ("/lists/a/items/1", b'{"id":2,"name":"x"}')


def test_null_is_sent_in_json_only_where_the_schema_allows_it(api):
    api.tool("PATCH /things", **body(obj(a={"type": ["string", "null"]}, b=STRING)))({"a": None, "b": None})
    assert api.last.body == b'{"a":null}'
    api.tool("POST /things", **body(obj(a={"type": ["string", "null"]}, b=STRING), FORM))({"a": None, "b": "x"})
    assert api.last.body == b"b=x"


def test_file_name_cannot_break_out_of_its_part(api, tmp_path):
    (tmp_path / "图 1.png").write_bytes(b"\x89PNG")
    schema = obj(**{'a"\r\nb': {"type": "string", "format": "binary"}})
    media = body(schema, "multipart/form-data", encoding={'a"\r\nb': {"contentType": "image/jpeg, image/png"}})
    api.tool("POST /things", {"calls": {"upload_folder": str(tmp_path)}}, **media)({'a"\r\nb': "图 1.png"})
    head = f"Content-Type: {api.last.headers['content-type']}\r\n\r\n".encode()
    (part,) = email.message_from_bytes(head + api.last.body, policy=email.policy.HTTP).iter_parts()
    assert (part.get_filename(), part.get_content_type()) == ("图 1.png", "image/png")
    assert part.get_param("name", header="content-disposition") == "a%22%0D%0Ab"


def test_fixed_argument_is_sent_and_cannot_be_set(api):
    settings = {"overrides": {"GET /things": {"arguments": {"v": {"fixed": "2"}}}}}
    call = api.tool(settings=settings, parameters=[parameter("v"), parameter("extra", schema=OBJECT)])
    call()
    assert api.last.target == "/things?v=2"
    for arguments in ({"v": "1"}, {"extra": {"v": "1"}}):
        with pytest.raises(ArgumentError):
            call(arguments)


@pytest.mark.parametrize(
    ("server", "suffix", "target"),
    [
        ("https://example.invalid/v1", "", "/v1/things"),
        ("https://example.invalid/v1", "/", "/v1/things"),
        ("https://example.invalid/v1", "/v2/", "/v2/things"),
        ("https://example.invalid/v1", "/.", "/things"),
        ("/v1", "", "/v1/things"),
        ("v1", "", "/v1/things"),
        ("{host}/v1", "", "/v1/things"),
        ("https://{tenant}.example.invalid/v1", "", "/v1/things"),
    ],
)
def test_bare_origin_keeps_the_base_path_and_a_path_replaces_it(api, server, suffix, target):
    source = api.document(root={"servers": [{"url": server}]})
    api.toolbox(source, base_url=api.url + suffix).execute("GET /things")
    assert api.last.target == target


def test_missing_or_malformed_base_url_names_the_fix(api):
    source = api.document(root={"servers": [{"url": "/v1"}]})
    with pytest.raises(ConfigError, match="--base-url"):
        api.toolbox(source).execute("GET /things")
    for url in ("localhost:80", "http://me:hunter2@127.0.0.1", "http://127.0.0.1/?key=hunter2", "http://127.0.0.1:x"):
        with pytest.raises(ConfigError, match="base URL") as caught:
            api.toolbox(source, base_url=url)
        assert "hunter2" not in str(caught.value)
