import asyncio
import json
import os
import sys
from contextlib import asynccontextmanager

import httpx2
import msgspec
import pytest
from mcp import Client, MCPError, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

from router import Config
from router.serving import Access, Backend, create_mcp_app
from tests.support.servers import serve

NOTE = {"id": "7"}


@asynccontextmanager
async def over_http(url, headers=None, **options):
    async with (
        httpx2.AsyncClient(headers=headers) as http,
        Client(streamable_http_client(url, http_client=http), **options) as client,
    ):
        yield client


async def use(client, name, **arguments):
    result = await client.call_tool(name, arguments)
    return result.is_error, json.loads(result.content[0].text)


@pytest.fixture
def notes(exits, notes_index, notes_api):
    """Starts a server, and gives a function that uses one of its tools."""

    def start(config=None, access=None, context=None, **options):
        config = msgspec.convert(config or {}, Config)
        app = create_mcp_app(Backend(notes_index, config, base_url=notes_api.url, **options), access, context)
        url = exits.enter_context(serve(app)) + "/mcp"

        async def once(name, headers=None, **arguments):
            async with over_http(url, headers) as client:
                return await use(client, name, **arguments)

        return lambda *given, **arguments: asyncio.run(once(*given, **arguments))

    return start


@pytest.mark.parametrize("mode", ["auto", "legacy"])
@pytest.mark.parametrize("transport", ["stdio", "http"])
def test_a_client_searches_reads_and_writes(transport, mode, launch, shop_index, shop_url):
    command = ["mcp", "--index", str(shop_index), "--base-url", shop_url, "--allow-writes"]
    env = {"TOOL_ROUTER_AUTH_SHOPTOKEN": "demo-token", "TOOL_ROUTER_TOKEN": "s3cret"}
    if transport == "http":
        connection = over_http(launch(*command, "--port", 0, env=env).url, {"X-Router-Token": "s3cret"}, mode=mode)
    else:
        process = StdioServerParameters(command=sys.executable, args=["-m", "router", *command], env=os.environ | env)
        connection = Client(process, mode=mode)

    async def session():
        async with connection as client:
            listed = (await client.list_tools()).tools
            hints = {tool.name: (tool.annotations.read_only_hint, tool.annotations.destructive_hint) for tool in listed}
            reads, writes = (True, False), (False, True)
            assert hints == {"search_tools": reads, "call_read_tool": reads, "call_write_tool": writes}

            _, found = await use(client, "search_tools", queries=["禁用用户", "查询用户详情"])
            runners = {tool["name"]: tool["call_with"] for tool in found["tools"] if tool["parameters"]}
            assert {"disable_user": "call_write_tool", "get_user": "call_read_tool"}.items() <= runners.items()
            assert (await client.list_tools()).tools == listed

            async def is_enabled():
                _, result = await use(client, "call_read_tool", tool="get_user", arguments={"userId": 123})
                return result["body"]["data"]["enabled"]

            failed, refusal = await use(client, "call_read_tool", tool="disable_user", arguments={"userId": 123})
            assert failed and "call_write_tool" in refusal["note"] and await is_enabled()
            failed, _ = await use(client, "call_write_tool", tool="disable_user", arguments={"userId": 123})
            assert not failed and not await is_enabled()
            with pytest.raises(MCPError, match="search_tools") as raised:
                await client.call_tool("get_user", {"userId": 123})
            assert raised.value.code == -32602

    asyncio.run(session())


def test_writes_are_refused_until_enabled(notes, notes_api):
    failed, result = notes()("call_write_tool", tool="delete_note", arguments=NOTE)
    assert failed and "--allow-writes" in result["note"]
    assert not notes_api.requests


def test_the_read_tool_runs_nothing_that_a_person_should_see(notes, notes_api):
    run = notes({"policy": {"allow": ["delete_note"], "ask": ["get_note"]}})
    for tool in ("delete_note", "DELETE /notes/{id}", "get_note"):
        assert run("call_read_tool", tool=tool, arguments=NOTE)[0]
    assert not run("call_write_tool", tool="delete_note", arguments=NOTE)[0]
    assert [request.method for request in notes_api.requests] == ["DELETE"]


def test_mistakes_and_api_failures_are_results_that_a_model_can_act_on(notes):
    run = notes({"calls": {"retries": 0}})
    for name, arguments, cause in [
        ("search_tools", {}, "queries"),
        ("call_read_tool", {}, "`tool`"),
        ("call_read_tool", {"tool": "get_note", "id": "7"}, "arguments"),
        ("call_read_tool", {"tool": "get_notes"}, "get_note"),
        ("call_read_tool", {"tool": "get_note"}, "id"),
        ("call_read_tool", {"tool": "get_note", "arguments": {"id": "failing"}}, "500"),
    ]:
        failed, result = run(name, **arguments)
        assert failed and cause in json.dumps(result)


def test_excluded_tools_cannot_be_found_or_called(notes, notes_api):
    run = notes({"policy": {"only": ["list_notes"]}}, allow_writes=True)
    _, found = run("search_tools", queries=["get_note", "delete a note", "GET /notes/{id}"])
    assert [tool["name"] for tool in found["tools"]] == ["list_notes"]
    assert run("call_read_tool", tool="get_note", arguments=NOTE)[0]
    assert run("call_write_tool", tool="delete_note", arguments=NOTE)[0]
    assert not notes_api.requests


@pytest.mark.parametrize(("forwarded", "key"), [([], "servers-key"), (["Authorization"], "clients-key")])
def test_incoming_credentials_are_forwarded_only_when_configured(notes, notes_api, monkeypatch, forwarded, key):
    monkeypatch.setenv("TOOL_ROUTER_AUTH_KEY", "servers-key")
    run = notes(access=Access(forwarded_headers=forwarded))
    run("call_read_tool", {"Authorization": "Bearer clients-key"}, tool="get_note", arguments=NOTE)
    assert notes_api.requests[0].headers["authorization"] == f"Bearer {key}"


def test_context_fills_bound_arguments(notes, notes_api):
    notes({"calls": {"bind": ["tenant"]}}, context={"tenant": "acme"})("call_read_tool", tool="list_notes")
    assert notes_api.requests[0].url.query == "tenant=acme"
