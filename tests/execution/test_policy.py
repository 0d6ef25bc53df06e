import asyncio

import pytest

from router import ArgumentError, CallRefusedError, NotApprovedError, UnknownToolError
from tests.execution.api import INTEGER, STRING, body, obj, parameter, reply
from tests.support.documents import SHOP

CANCEL, ORDER = "POST /orders/{orderId}/cancel", "GET /orders/{orderId}"
FILE = body({"type": "string", "format": "binary"}, "application/octet-stream")


def shop(api, **policy):
    return api.toolbox(SHOP, base_url=api.url, settings={"policy": policy})


@pytest.mark.parametrize("approve", [None, False, "no", lambda pending: False, lambda pending: "no"])
def test_write_without_approval_sends_nothing(api, approve):
    with pytest.raises(NotApprovedError):
        api.tool("DELETE /things")(approve=approve)
    assert api.requests == []


def test_approver_sees_the_call_and_cannot_change_it(api):
    call, lines = api.tool("POST /things/{id}", **body(obj(tags={"type": "array"}))), []

    async def approve(pending):
        lines.append(str(pending))
        pending.arguments["tags"].clear()
        return True

    arguments = {"id": 7, "tags": ["a\n\x9b"]}
    assert call(arguments, approve=approve).ok
    assert asyncio.run(call.toolbox.aexecute(call.key, arguments, approve=approve)).ok
    assert lines[0] == lines[1] and lines[0].isprintable() and f"POST {api.url}/things/7" in lines[0]
    assert [request.body.decode() for request in api.requests] == ['{"tags":["a\\n\x9b"]}'] * 2


def test_deny_beats_ask_beats_allow(api):
    full = shop(api).catalogue
    group = full.find(CANCEL).group
    toolbox = shop(api, allow=[group], ask=["get /orders/{orderId}"], deny=["POST /orders/*/cancel"])
    decisions = [toolbox.decision(full.find(key)) for key in ("POST /orders", ORDER, CANCEL, "POST /users")]
    assert decisions == ["allow", "ask", "deny", "ask"]


def test_denied_tool_cannot_be_listed_found_or_called(api):
    toolbox = shop(api, only=[CANCEL])
    (tool,) = toolbox.catalogue
    assert tool.lookups == () != shop(api).catalogue.find(CANCEL).lookups
    with pytest.raises(UnknownToolError):
        toolbox.execute(ORDER, {"orderId": 1}, approve=True)
    assert api.requests == []


def test_entry_that_matches_nothing_is_reported(api, caplog):
    api.toolbox(SHOP, settings={"policy": {"deny": ["DELETE /user/{userId}"]}, "calls": {"bind": ["usrId"]}})
    assert "`policy.deny` matches no tool or group. Did you mean 'DELETE /users/{userId}'" in caplog.text
    assert "`calls.bind` matches no argument. Did you mean 'userId'" in caplog.text


def test_bound_argument_comes_from_the_context_alone(api):
    schema = obj(["orgId"], orgId=INTEGER, rows={"type": "array", "items": {"$ref": "#/components/schemas/Row"}})
    root = {"components": {"schemas": {"Row": obj(["orgId"], orgId=STRING, n=INTEGER)}}}
    call = api.tool("POST /orgs/{orgId}/things", {"calls": {"bind": ["orgId"]}}, root, **body(schema))
    catalogue = call.toolbox.catalogue
    assert "orgId" not in f"{catalogue.tools[0].parameters} {catalogue.full_schema(catalogue.tools[0])}"
    call({"rows": [{"n": 1}]}, context={"orgId": "5"})
    assert (api.last.target, api.last.body) == ("/orgs/5/things", b'{"orgId":5,"rows":[{"n":1,"orgId":"5"}]}')
    for arguments in ({"orgId": 6}, {"body_orgId": 6}, {"rows": [{"OrgID": "6"}]}):
        with pytest.raises(ArgumentError):
            call(arguments, context={"orgId": 5})
    assert len(api.requests) == 1


def test_optional_bound_argument_is_never_left_out(api):
    with pytest.raises(CallRefusedError, match="orgId"):
        api.tool(settings={"calls": {"bind": ["orgId"]}}, parameters=[parameter("orgId")])()


def test_file_must_be_inside_the_upload_folder_and_the_limit(api, tmp_path):
    folder = tmp_path / "uploads"
    folder.mkdir()
    (tmp_path / "private").write_text("private")
    (folder / "link").symlink_to(tmp_path / "private")
    (folder / "large").write_bytes(b"x" * 2000)
    (folder / "small").write_text("small")
    call = api.tool("PUT /things", {"calls": {"upload_folder": str(folder), "max_upload_mb": 0.001}}, **FILE)
    for path in ("../private", str(tmp_path / "private"), "link", "large", "missing", ".", "", "a\0b", "x" * 5000):
        with pytest.raises(ArgumentError):
            call({"body": path})
    with pytest.raises(ArgumentError, match="no upload folder"):
        api.tool("PUT /things", **FILE)({"body": str(folder / "small")})
    assert api.requests == []
    assert call({"body": "small"}).ok and api.last.body == b"small"


def test_file_is_fetched_only_from_an_allowed_host_and_after_approval(api, other):
    settings = {"headers": {"X-Token": "the-apis"}, "calls": {"upload_hosts": [other.url.removeprefix("http://")]}}
    call = api.tool("PUT /things", settings, **FILE)
    with pytest.raises(NotApprovedError):
        call({"body": other.url + "/a"}, approve=None)
    with pytest.raises(ArgumentError, match="upload_hosts"):
        call({"body": api.url + "/a"})
    other.script = [reply(status=302, location=api.url + "/a"), reply(b"content")]
    with pytest.raises(ArgumentError, match="302"):
        call({"body": other.url + "/a"})
    assert api.requests == [] and len(other.requests) == 1
    assert call({"body": other.url + "/a"}).ok
    assert api.last.body == b"content" and "x-token" not in other.last.headers


def test_approver_may_take_the_name_and_the_arguments(api):
    call = api.tool("POST /things", operationId="add_thing", parameters=[parameter("n")])

    def ask_me(name, arguments):
        return (name, arguments) == ("add_thing", {"n": "1"})

    assert call({"n": "1"}, approve=ask_me).ok
    with pytest.raises(NotApprovedError):
        call({"n": "2"}, approve=ask_me)
    assert len(api.requests) == 1
