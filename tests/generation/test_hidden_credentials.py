import pytest

import generator
from tests.support.operations import TEXT, body, catalogue_of, parameter, record, ref, tool_of

SECRET = "planted-secret"
PLANTED = {"type": "string", "default": SECRET, "example": SECRET}


@pytest.mark.parametrize(
    ("name", "location", "description"),
    [
        *((name, "header", "") for name in ("Authorization", "token", "X-Access-Token", "X-API-Key", "satoken")),
        ("Blade-Auth", "header", ""),
        ("Cookie", "header", ""),
        ("JSESSIONID", "cookie", ""),
        ("access_token", "query", ""),
        ("apiKey", "query", ""),
        ("key", "query", "Your API key"),
        ("token", "query", "token"),
        ("token", "query", "用户token"),
        ("token", "query", "登录令牌"),
        ("token", "path", "The bot's access token"),
    ],
)
def test_a_credential_declared_as_a_parameter_is_hidden_with_its_samples(name, location, description):
    declared = parameter(name, location, PLANTED, description=description, example=SECRET, required=True)
    path = "/bot{token}/orders" if location == "path" else "/orders"
    catalogue = catalogue_of({f"GET {path}": {"parameters": [declared]}, "GET /a": {}, "GET /b": {}})
    assert not any(tool.schema["properties"] for tool in catalogue)
    assert catalogue.credential_variables() == [generator.credential_variable("", name)]
    assert SECRET.encode() not in catalogue.to_snapshot()


@pytest.mark.parametrize("media_type", ["application/json", "application/x-www-form-urlencoded"])
def test_a_credential_in_every_body_is_hidden(media_type):
    operations = {f"POST /{path}": {"requestBody": body(ref("Call"), media_type)} for path in "ab"}
    catalogue = catalogue_of(operations, {"Call": record("api_key", api_key=PLANTED, text=TEXT)})
    assert [list(tool.schema["properties"]) for tool in catalogue] == [["text"], ["text"]]
    assert SECRET.encode() not in catalogue.to_snapshot()


def test_a_secret_that_stays_an_argument_loses_its_samples():
    login = record(password=PLANTED, hook=record(accessToken=PLANTED))
    catalogue = catalogue_of({"POST /login": {"requestBody": body(login)}})
    assert list(catalogue.tools[0].schema["properties"]) == ["password", "hook"]
    assert SECRET.encode() not in catalogue.to_snapshot()


def test_an_enum_does_not_expose_an_authorization_header():
    tool = tool_of("GET /a", parameters=[parameter("Authorization", "header", {"enum": [SECRET]})])
    assert tool.schema["properties"] == {}


@pytest.mark.parametrize(
    ("path", "name", "location", "description"),
    [
        ("/orders", "pageToken", "query", ""),
        ("/orders", "next_token", "query", ""),
        ("/orders", "token", "query", "Token of the next page"),
        ("/orders", "X-Continuation-Token", "header", ""),
        ("/orders", "Idempotency-Key", "header", ""),
        ("/settings", "key", "query", "The setting's key"),
        ("/tokens/{token}", "token", "path", "The access token to revoke"),
        ("/invites/{token}", "token", "path", ""),
        ("/password", "token", "query", "The reset token from the email"),
    ],
)
def test_paging_tokens_and_a_resource_s_own_stay(path, name, location, description):
    tool = tool_of(f"GET {path}", parameters=[parameter(name, location, description=description)])
    assert list(tool.schema["properties"]) == [name]


def test_a_server_s_password_is_not_kept():
    catalogue = catalogue_of({"GET /a": {}}, servers=[{"url": f"https://me:{SECRET}@example.test/v1?key={SECRET}"}])
    assert catalogue.tools[0].route.server == "https://example.test/v1"
