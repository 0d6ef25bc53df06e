import asyncio
import base64
import json
import logging
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import parse_qs

import pytest

from router import ArgumentError, CallRefusedError, ConfigError
from tests.execution.api import HANG_UP, STRING, body, obj, parameter, reply

SECRET = "s3cr/et+Planted="
BEARER = {"type": "http", "scheme": "bearer"}


def secured(scopes=(), **schemes):
    return {"components": {"securitySchemes": schemes}, "security": [{name: list(scopes) for name in schemes}]}


def key(location, name="key"):
    return {"type": "apiKey", "in": location, "name": name}


def oauth(url):
    return secured(["read"], o={"type": "oauth2", "flows": {"clientCredentials": {"tokenUrl": url, "scopes": {}}}})


def test_callers_credentials_never_cross(api, monkeypatch):
    monkeypatch.setenv("TOOL_ROUTER_AUTH_B", "the-applications")
    api.answer = lambda request: reply({"seen": request.target}, set_cookie="session=of-another; Path=/")
    call = api.tool(root=secured(b=BEARER, c=key("cookie", "sid")), parameters=[parameter("n")])

    def options(n):
        return {"arguments": {"n": str(n)}, "credentials": {"b": f"token-{n}", "sid": f"cookie-{n}"}}

    async def together():
        async with call.toolbox as toolbox:
            return await asyncio.gather(*(toolbox.aexecute(call.key, **options(n)) for n in range(30, 60)))

    with ThreadPoolExecutor(8) as threads:
        results = list(threads.map(lambda n: call(**options(n)), range(30)))
    results += asyncio.run(together())
    assert [result.body["seen"] for result in results] == [f"/things?n={n}" for n in range(60)]
    for request in api.requests:
        n = request.target.partition("=")[2]
        assert (request.headers["authorization"], request.headers["cookie"]) == (f"Bearer token-{n}", f"sid=cookie-{n}")


def test_caller_never_falls_back_to_the_applications_credentials(api, monkeypatch):
    monkeypatch.setenv("TOOL_ROUTER_AUTH_B", "the-applications")
    monkeypatch.setenv("KEY", "the-applications")
    call = api.tool(settings={"headers": {"X-Token": "T ${KEY}", "X-Version": "2"}}, root=secured(b=BEARER))
    api.answer = lambda request: reply(status=401)
    assert "pass 'b'" in call(credentials={}).note
    assert "the-applications" not in str(api.last.headers) and api.last.headers["x-version"] == "2"
    call(credentials={"TOOL_ROUTER_AUTH_B": "Bearer mine", "KEY": "mine-too"})
    assert (api.last.headers["authorization"], api.last.headers["x-token"]) == ("Bearer mine", "T mine-too")
    call()
    assert api.last.headers["x-token"] == "T the-applications"


@pytest.mark.parametrize("name", ["X-Tenant-Id", "x-tenant-id", "TENANT", "X-Version"])
def test_caller_cannot_replace_a_header_that_is_no_credential(api, monkeypatch, name):
    monkeypatch.setenv("TENANT", "ours")
    headers = {"X-Tenant-Id": "${TENANT}", "X-Version": "2", "X-Auth": "a", "X-Gate": "g"}
    call = api.tool(settings={"headers": headers, "auth": {"X-Gate": "GATE"}})
    with pytest.raises(CallRefusedError, match="cannot replace"):
        call(credentials={name: "theirs"})
    assert api.requests == []
    call(credentials={"X-Gate": "mine"})
    assert [api.last.headers[header] for header in headers] == ["ours", "2", None, "mine"]


def test_refusal_by_the_api_names_the_variable(api, monkeypatch):
    api.answer = lambda request: reply(status=403)
    assert "set TOOL_ROUTER_AUTH_MY_KEY" in api.tool(root=secured(**{"my-key": key("header")}))().note
    call = api.tool(settings={"auth": {"b": "MY_TOKEN"}}, root=secured(b=BEARER))
    assert "set MY_TOKEN" in call().note
    monkeypatch.setenv("MY_TOKEN", "abcdefgh\n")
    call()
    assert api.last.headers["authorization"] == "Bearer abcdefgh"


TOKEN = STRING | {"description": "Authentication token"}


@pytest.mark.parametrize(
    ("operation", "declared", "sent"),
    [
        ("GET /bot{token}/me", {"parameters": [parameter("token", "path", TOKEN)]}, "/bot1:a%2Fb/me"),
        ("GET /me", {"parameters": [parameter("token", "query", TOKEN)]}, "/me?token=1%3Aa%2Fb"),
        ("GET /me", {"parameters": [parameter("token", "cookie", TOKEN)]}, "Cookie: token=1:a/b"),
        ("GET /me", {"parameters": [parameter("token", "header", TOKEN)]}, "token: 1:a/b"),
        ("POST /me", body(obj(["token"], token=TOKEN)), '{"token":"1:a/b"}'),
        ("POST /me", body(obj(token=TOKEN), "application/x-www-form-urlencoded", False), "token=1%3Aa%2Fb"),
        ("POST /me", body(obj(token=TOKEN), "multipart/form-data"), 'name="token"\r\n\r\n1:a/b\r\n'),
    ],
)
def test_credential_declared_as_a_parameter_is_filled_in_and_never_shown(api, monkeypatch, operation, declared, sent):
    monkeypatch.setenv("TOOL_ROUTER_AUTH_TOKEN", "1:a/b")
    call, asked = api.tool(operation, {"policy": {"reads": "ask"}}, **declared), []
    call(approve=lambda pending: asked.append(pending) is None)
    assert sent in f"{api.last.target} {api.last.headers} {api.last.body.decode()}"
    shown = f"{asked[0]} {asked[0]!r} {call.toolbox.preview(operation)}"
    assert "***" in shown and "a/b" not in shown and "a%2Fb" not in shown


def test_missing_credential_in_the_path_refuses_the_call(api):
    with pytest.raises(CallRefusedError, match="TOOL_ROUTER_AUTH_TOKEN"):
        api.tool("GET /bot{token}/me", parameters=[parameter("token", "path", TOKEN)])()


def test_object_cannot_smuggle_a_credential_in(api):
    call = api.tool(root=secured(k=key("query")), parameters=[parameter("filter", schema={"type": "object"})])
    with pytest.raises(ArgumentError, match="application sets"):
        call({"filter": {"key": "the-models"}})


def test_planted_secret_appears_in_no_result_log_or_error(api, other, monkeypatch, caplog):
    caplog.set_level(logging.DEBUG)
    for name, value in {"K": SECRET, "B": f"me:{SECRET}"}.items():
        monkeypatch.setenv(f"TOOL_ROUTER_AUTH_{name}", value)
    monkeypatch.setenv("GATE", SECRET + "2")
    settings = {
        "headers": {"X-Gate": "${GATE}"},
        "auth": {"X-Gate": "GATE"},
        "calls": {"retries": 0, "max_result_chars": 900},
    }
    call = api.tool(settings=settings, root=secured(k=key("query"), b={"type": "http", "scheme": "basic"}))
    answers = [
        lambda r: reply({"url": r.target, "headers": dict(r.headers), SECRET: 1}),
        lambda r: reply(f"{r.target} {r.headers}".encode(), 500, content_type="text/plain"),
        lambda r: reply({"code": 401, "msg": "x" * 190 + SECRET}),
        lambda r: reply({"text": SECRET * 500}),
        lambda r: reply(status=302, location=other.url + r.target, set_cookie=f"a={SECRET}"),
        lambda r: reply(link=f'<{r.target}>; rel="next"'),
        lambda r: HANG_UP,
    ]
    shown = [str(call.toolbox.preview(call.key))]
    for api.answer in answers:
        shown += [call().text, repr(asyncio.run(call.toolbox.aexecute(call.key)))]
    with pytest.raises(CallRefusedError) as caught:
        call(credentials={"X-Gate": f"{SECRET}\nx"})
    text = " ".join([*shown, caplog.text, str(caught.value)])
    assert "s3c" not in text and base64.b64encode(f"me:{SECRET}".encode()).decode() not in text
    assert SECRET in parse_qs(api.last.target.partition("?")[2])["key"]


def test_redirect_is_followed_only_within_the_origin(api, other):
    call = api.tool(root=secured(k=key("header", "X-Key")))
    api.script = [reply(status=307, location="/moved"), reply(status=302, location=other.url + "/away?sig=1")]
    result = call(credentials={"k": SECRET})
    assert (api.last.target, api.last.headers["x-key"]) == ("/moved", SECRET)
    assert other.requests == [] and result.ok is False and f"{other.url}/away was not followed" in result.note


def test_client_credentials_earn_one_token_each(api):
    def answer(request):
        if request.target == "/token":
            client = base64.b64decode(request.headers["authorization"][6:]).decode().partition(":")[0]
            return reply({"access_token": f"token-of-{client}", "expires_in": "3600"})
        return reply({"echo": request.headers["authorization"]})

    api.answer = answer
    call = api.tool(root=oauth("/token"))
    results = [call(credentials={"o": pair}) for pair in ("ann:first", "bob:second", "ann:first", "a-bare-token")]
    assert [r.headers["authorization"][7:] for r in api.requests if r.target == "/things"] == [
        *("token-of-ann", "token-of-bob", "token-of-ann", "a-bare-token")
    ]
    assert [r.body for r in api.requests if r.target == "/token"] == [b"grant_type=client_credentials&scope=read"] * 2
    assert results[0].body == {"echo": "Bearer ***"}


def test_revoked_token_is_renewed_once_and_a_bad_client_is_explained(api):
    source = api.document(
        root=oauth("https://example.invalid/token") | {"servers": [{"url": "https://example.invalid"}]}
    )
    toolbox = api.toolbox(source, base_url=api.url)
    api.script = [reply({"access_token": "old"}), reply(status=401), reply({"access_token": "new"}), reply()]
    assert toolbox.execute("GET /things", credentials={"o": "ann:first"}).ok
    assert api.last.headers["authorization"] == "Bearer new"
    api.answer = lambda request: reply({"error": "invalid_client"}, 401)
    result = toolbox.execute("GET /things", credentials={"o": "ann:wrong"})
    assert (result.ok, result.status, api.last.target) == (False, None, "/token") and "invalid_client" in result.note


def test_services_that_name_a_scheme_alike_share_nothing(api, other, tmp_path, monkeypatch):
    for name, server in {"a": api, "b": other}.items():
        (tmp_path / f"{name}.json").write_text(json.dumps(server.document(root=secured(key=BEARER))))
    monkeypatch.setenv("TOOL_ROUTER_AUTH_KEY", "unprefixed")
    monkeypatch.setenv("TOOL_ROUTER_AUTH_A_KEY", "for-a")
    sources = [f"{name}={tmp_path / name}.json" for name in "ab"]
    toolbox = api.toolbox(*sources)
    toolbox.execute("a:GET /things")
    toolbox.execute("b:GET /things")
    assert (api.last.headers["authorization"], other.last.headers["authorization"]) == ("Bearer for-a", None)
    toolbox.execute("b:GET /things", credentials={"a:key": "for-a", "b:key": "for-b"})
    assert other.last.headers["authorization"] == "Bearer for-b"
    with pytest.raises(CallRefusedError, match="SERVICE:key"):
        toolbox.execute("b:GET /things", credentials={"key": "for-which"})
    with pytest.raises(ConfigError, match="NAME=URL"):
        api.toolbox(*sources, base_url=api.url)


def test_three_real_services_each_get_their_own_credential_only(api, other, shared, monkeypatch):
    with type(api)() as third:
        servers = {"gitea": api, "slack": other, "gva": third}
        files = {"gitea": "gitea.json", "slack": "slack.json", "gva": "gin-vue-admin.json"}
        services = {n: {"source": str(shared / "specs" / files[n]), "base_url": servers[n].url} for n in servers}
        toolbox = api.toolbox(settings={"services": services})
        for variable in toolbox.catalogue.credential_variables():
            monkeypatch.setenv(variable, f"secret-of-{variable.split('_')[3].lower()}")
        monkeypatch.delenv("TOOL_ROUTER_AUTH_GITEA_BASICAUTH")
        for operation in ("gitea:GET /user", "slack:GET /auth.test", "gva:GET /user/getUserInfo"):
            assert toolbox.execute(operation, approve=True).ok
        for name, server in servers.items():
            (request,) = server.requests
            seen = f"{request.target} {request.headers} {request.body}"
            assert [service for service in servers if f"secret-of-{service}" in seen] == [name]


def test_a_missing_credential_names_every_alternative(api):
    api.answer = lambda request: reply(status=401)
    either = secured(a=key("header"), b=BEARER) | {"security": [{"a": []}, {"b": []}]}
    assert "set TOOL_ROUTER_AUTH_A, or set TOOL_ROUTER_AUTH_B." in api.tool(root=either)().note
