import asyncio
import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx2
import openai
import pytest
from starlette.applications import Starlette
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from router.serving import Access, ProxyOptions
from tests.support.deepseek import KEY, DeepSeek, call, fail, say
from tests.support.servers import serve


def function(name, description):
    parameters = {"type": "object", "properties": {"id": {"type": "string"}}}
    return {"type": "function", "function": {"name": name, "description": description, "parameters": parameters}}


THINGS = ("invoice", "ticket", "album", "playlist", "branch", "server", "coupon", "employee", "recipe", "flight")
TOOLS = [
    function(f"{verb}_{thing}", f"{verb} {thing}") for thing in THINGS for verb in ("get", "list", "add", "delete")
]
TOOLS.append(function("get_weather", "Get the weather forecast for a city"))
ASK = [{"role": "user", "content": "What is the weather in Paris?"}]
PLAN = say('{"searches": ["list flights"]}')
NO_THINKING = {"thinking": {"type": "disabled"}}


def offered(request):
    return [tool["function"]["name"] for tool in request["tools"] if "function" in tool]


@pytest.fixture
def proxy(service, exits):
    """Starts a stand-in and a proxy before it, and gives the stand-in, with `.chat` going through the real SDK."""

    def start(*steps, strict=True, config=None, access=None, plan=False, **options):
        model = exits.enter_context(DeepSeek(*steps, otherwise=say("Done."), strict=strict))
        model.proxy = service(None, config, access=access, proxy=ProxyOptions(plan=plan, base_url=model.url, **options))
        sdk = exits.enter_context(openai.OpenAI(base_url=f"{model.proxy.base_url}/v1", api_key=KEY, max_retries=0))
        usual = {"model": "deepseek-v4-pro", "messages": ASK, "tools": TOOLS}
        model.chat = lambda **fields: sdk.chat.completions.create(**usual | fields)
        return model

    return start


def test_an_agent_changes_only_its_base_url(launch):
    with DeepSeek(PLAN, call("get_weather", {"id": "Paris"})) as model:
        server = launch("serve", "--port", 0, "--pin", "*_coupon", env=model.env | {"DEEPSEEK_API_KEY": "servers-key"})
        with openai.OpenAI(base_url=f"{server.url}/v1", api_key=KEY) as sdk:
            create = sdk.chat.completions.with_raw_response.create
            response = create(model="deepseek-v4-pro", messages=ASK, tools=TOOLS, temperature=0.25)
        assert "--index" in httpx2.post(f"{server.url}/select", json={"query": "a"}).text
    assert response.parse().choices[0].message.tool_calls[0].function.name == "get_weather"
    assert (response.headers["x-router-selection"], response.headers["x-router-tools"]) == ("planned", "20/41")
    planning, forwarded = model.requests
    assert planning["model"] == "deepseek-v4-pro"
    assert {headers["authorization"] for headers in model.headers} == {f"Bearer {KEY}"}
    assert {"get_weather", "list_flight", "add_coupon", "delete_coupon"} <= set(offered(forwarded))
    kept = [tool for tool in TOOLS if tool["function"]["name"] in offered(forwarded)]
    assert forwarded == {"model": "deepseek-v4-pro", "messages": ASK, "temperature": 0.25, "tools": kept}


def test_a_stream_passes_through(proxy):
    model = proxy(say("巴黎今天晴。", keep_alives=2))
    chunks = list(model.chat(stream=True))
    assert "".join(chunk.choices[0].delta.content or "" for chunk in chunks) == "巴黎今天晴。"
    assert chunks[-1].usage.prompt_cache_miss_tokens > 0
    assert len(model.requests[0]["tools"]) == 20


def test_errors_pass_through(proxy):
    model = proxy(fail(429, "Slow down", retry_after=7))
    with pytest.raises(openai.RateLimitError, match="Slow down") as raised:
        model.chat()
    assert raised.value.response.headers["retry-after"] == "7"


def test_a_failed_plan_means_local_selection_for_the_whole_turn(proxy):
    model = proxy(fail(402, "No balance"), plan=True)
    model.chat()
    model.chat()
    _, first, second = model.requests
    assert "get_weather" in offered(first)
    assert (len(first["tools"]), first["tools"]) == (20, second["tools"])


def test_the_list_stays_the_same_through_a_turn(proxy):
    def call_the_last(body):
        return call(offered(body)[-2])

    model, messages = proxy(PLAN, call("get_weather"), call_the_last, say("Sunny."), PLAN, plan=True), list(ASK)
    while (message := model.chat(messages=messages).choices[0].message).tool_calls:
        messages += [message, {"role": "tool", "tool_call_id": message.tool_calls[0].id, "content": "delete albums"}]
    model.chat(messages=[*messages, message, {"role": "user", "content": "Now list my invoices"}])
    _, first, second, third, replanning, next_turn = model.requests
    assert first["tools"] == second["tools"] == third["tools"]
    assert "tools" not in replanning
    assert {"list_invoice", "get_weather", offered(second)[-2]} <= set(offered(next_turn))
    assert not model.rejections


def test_earlier_turns_count(proxy):
    model = proxy(max_tools=3)
    model.chat(
        messages=[*ASK, {"role": "assistant", "content": "Shall I?"}, {"role": "user", "content": "do it"}],
        extra_body=NO_THINKING,
    )
    assert "get_weather" in offered(model.requests[0])


def test_pinned_chosen_and_called_tools_are_always_kept(proxy):
    model = proxy(max_tools=6, pinned=["add_album"], config={"always": ["get_recipe"]})
    made = {"id": "1", "type": "function", "function": {"name": "list_branch", "arguments": "{}"}}
    called = [{"role": "assistant", "tool_calls": [made]}, {"role": "tool", "tool_call_id": "1", "content": "[]"}]
    model.chat(
        messages=[*ASK, *called],
        tool_choice={"type": "function", "function": {"name": "delete_server"}},
        extra_headers={"X-Router-Pin": "add_ticket, unheard_of"},
        extra_body=NO_THINKING,
    )
    kept = {"add_album", "get_recipe", "add_ticket", "delete_server", "list_branch", "get_weather"}
    assert set(offered(model.requests[0])) == kept


def test_other_kinds_of_tool_and_allowed_tools_are_kept(proxy):
    model, others = proxy(strict=False), [{"type": "web_search"}, {"type": "custom", "custom": {"name": "sql"}}]
    allowed = [{"type": "function", "function": {"name": tool["function"]["name"]}} for tool in TOOLS[:25]]
    model.chat(tools=[*others, *TOOLS, TOOLS[-1]])
    model.chat(tool_choice={"type": "allowed_tools", "allowed_tools": {"mode": "auto", "tools": allowed}})
    mixed, chosen = model.requests
    assert (mixed["tools"][:2], len(mixed["tools"]), offered(mixed).count("get_weather")) == (others, 20, 1)
    assert chosen["tools"] == TOOLS[:25]


def test_a_failed_selection_never_empties_the_list(proxy, exits, caplog):
    without_embeddings = exits.enter_context(DeepSeek())
    model = proxy(config={"embedder": {"model": "any", "base_url": without_embeddings.url}})
    model.chat()
    assert model.requests[0]["tools"] == TOOLS
    assert "every tool was forwarded" in caplog.text


def test_a_catalogue_is_indexed_once_and_the_cache_is_bounded(proxy):
    model = proxy(max_tools=1, strict=False)

    def indexed():
        return float(re.search(r"(?m)^tool_router_proxy_catalogues_total (.+)", model.proxy.get("/metrics").text)[1])

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda _: model.chat(), range(6)))
    assert indexed() == 1
    for number in range(64):
        model.chat(tools=[TOOLS[0], function(f"tool_{number}", "")])
    model.chat()
    assert indexed() == 66


def test_the_servers_token_and_cookies_stay_behind(proxy):
    model = proxy(PLAN, plan=True, access=Access(token="s3cret"))
    model.chat(extra_headers={"X-Router-Token": "s3cret", "Cookie": "sid=s3cret", "X-Trace": "42"})
    assert "s3cret" not in str(model.headers)
    assert model.headers[1]["x-trace"] == "42"


def test_a_caller_without_a_key_does_not_get_the_servers(proxy, monkeypatch):
    monkeypatch.setenv("DEEPSEEK_API_KEY", KEY)
    model = proxy(plan=True)
    response = model.proxy.post(
        "/v1/chat/completions", json={"model": "deepseek-flash", "messages": ASK, "tools": TOOLS}
    )
    assert response.status_code == 401
    assert KEY not in str(model.headers)


@pytest.fixture
def relay(service, exits):
    def start(endpoint):
        origin = exits.enter_context(
            serve(Starlette(routes=[Route("/{path:path}", endpoint, methods=["GET", "POST"])]))
        )
        return service(proxy=ProxyOptions(plan=False, base_url=f"{origin}/api"))

    return start


def test_what_is_not_narrowed_arrives_byte_for_byte(relay):
    async def echo(request):
        return Response(await request.body(), headers={"X-Asked": f"{request.url.path}?{request.url.query}"})

    client = relay(echo)
    short = json.dumps({"messages": ASK, "tools": TOOLS[:20]}, indent=3).encode()
    assert client.post("/v1/chat/completions", content=short).content == short
    odd = b'"messages":[ {"role":"user","content":"weather \\ud83d\\ude00 \\\\ud83d"} ],"n":1.50'
    long = client.post("/v1/chat/completions", content=b'{%s,"tools":%s}' % (odd, json.dumps(TOOLS).encode()))
    assert (odd in long.content, long.headers["x-router-tools"]) == (True, "20/41")
    cut = json.dumps({"messages": [{"role": "user", "content": "weather \ud83d"}], "tools": TOOLS})
    assert client.post("/v1/chat/completions", content=cut).headers["x-router-selection"] == "local"
    assert client.get("/v1/models?after=a%20b").headers["x-asked"] == "/api/models?after=a%20b"
    assert client.get("/v1/%2e%2e/admin").status_code == 400
    for broken in (b"{", b'{"tools": 3}'):
        assert client.post("/v1/chat/completions", content=broken).status_code == 400


def test_chunks_are_not_held_back_and_leaving_stops_the_model(relay):
    stopped = threading.Event()

    async def one_chunk():
        try:
            yield "data: first\n\n"
            await asyncio.Event().wait()
        finally:
            stopped.set()

    with relay(lambda _: StreamingResponse(one_chunk())).stream("POST", "/v1/chat/completions", json={}) as response:
        assert next(response.iter_lines()) == "data: first"
    assert stopped.wait(60)


def test_a_stream_that_breaks_off_does_not_look_finished(relay):
    async def breaking():
        yield "data: first\n\n"
        raise ConnectionError

    with pytest.raises(httpx2.RemoteProtocolError):
        relay(lambda _: StreamingResponse(breaking())).post("/v1/chat/completions", json={})


def test_an_unreachable_model_is_a_502(service):
    with DeepSeek() as model:
        client = service(proxy=ProxyOptions(base_url=model.url))
    response = client.post("/v1/chat/completions", json={})
    assert (response.status_code, "TOOL_ROUTER_LLM_BASE_URL" in response.text) == (502, True)
