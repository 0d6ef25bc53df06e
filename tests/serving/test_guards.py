import socket

import httpx2
import pytest

from router import ConfigError
from router.serving import Access, Backend, ProxyOptions, create_app, create_mcp_app
from tests.support.deepseek import DeepSeek, say
from tests.support.servers import serve

TOKEN = {"X-Router-Token": "s3cret"}
ACCESS = Access("127.0.0.1", "s3cret", ["*.example.com"], ["https://chat.example.org"], max_body_mb=0.01)
BODIES = {
    "/select": {"query": "list notes"},
    "/v1/chat/completions": {"model": "deepseek-flash", "messages": [{"role": "user", "content": "hi"}]},
    "/mcp": {"jsonrpc": "2.0", "id": 1, "method": "tools/list"},
}


@pytest.fixture(scope="module", params=BODIES)
def post(request, notes_index):
    """Each server has the same guards."""
    path, backend = request.param, Backend(notes_index)
    with DeepSeek(otherwise=say("Hello."), key=None) as model:
        proxy = ProxyOptions(base_url=model.url)
        app = create_mcp_app(backend, ACCESS) if path == "/mcp" else create_app(backend, ACCESS, proxy)
        with serve(app) as origin, httpx2.Client(headers={"Accept": "application/json, text/event-stream"}) as client:

            def send(headers, **body):
                headers = {name: value.format(own=origin) for name, value in headers.items()}
                return client.post(origin + path, headers=headers, **(body or {"json": BODIES[path]}))

            yield send


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        (TOKEN, 200),
        ({}, 401),
        ({"X-Router-Token": "wrong"}, 401),
        ({"Authorization": "Bearer s3cret"}, 401),
        (TOKEN | {"Host": "localhost:9"}, 200),
        (TOKEN | {"Host": "[::1]:9"}, 200),
        (TOKEN | {"Host": "Tools.Example.com"}, 200),
        (TOKEN | {"Host": "foreign.test"}, 403),
        (TOKEN | {"Host": "127.0.0.1.foreign.test"}, 403),
        (TOKEN | {"Origin": "{own}"}, 200),
        (TOKEN | {"Origin": "https://chat.example.org"}, 200),
        (TOKEN | {"Origin": "https://foreign.test"}, 403),
        (TOKEN | {"Origin": "http://127.0.0.1:9"}, 403),
        (TOKEN | {"Origin": "null"}, 403),
    ],
    ids=str,
)
def test_only_known_hosts_origins_and_tokens_get_in(post, headers, status):
    assert post(headers).status_code == status


def test_an_allowed_origin_can_read_the_answer(post):
    headers = post(TOKEN | {"Origin": "https://chat.example.org"}).headers
    assert headers["access-control-allow-origin"] == "https://chat.example.org"


def test_bodies_have_a_size_limit_whether_declared_or_not(post):
    for content in (b" " * 20_000, iter([b" " * 1000] * 20)):
        response = post(TOKEN, content=content)
        assert (response.status_code, "--max-body-mb" in response.text) == (413, True)


def test_only_health_and_the_static_page_need_no_token(service, notes_index):
    client = service(notes_index, access=ACCESS)
    statuses = {path: client.get(path).status_code for path in ("/healthz", "/", "/tools", "/metrics", "/v1/models")}
    assert statuses == {"/healthz": 200, "/": 200, "/tools": 401, "/metrics": 401, "/v1/models": 401}


@pytest.mark.parametrize("command", [["serve"], ["mcp", "--port", "0"]])
def test_any_address_but_loopback_needs_a_token(cli, command, tmp_path):
    done = cli(*command, "--host", "0.0.0.0", "--index", tmp_path / "absent")
    assert (done.returncode, "TOOL_ROUTER_TOKEN" in done.stderr, "Traceback" in done.stderr) == (1, True, False)


def test_the_servers_token_cannot_be_set_to_be_forwarded():
    with pytest.raises(ConfigError, match="never forwarded"):
        Access(forwarded_headers=["x-router-token"])


def test_a_port_in_use_is_explained(cli, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = cli("serve", "--port", taken.getsockname()[1], cwd=tmp_path)
    assert (done.returncode, "Cannot listen" in done.stderr, "Traceback" in done.stderr) == (1, True, False)
