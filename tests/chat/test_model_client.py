import math
import socket
import subprocess
import sys
import traceback

import openai
import pytest

from router import ModelError
from router.chat import ModelClient
from tests.support.deepseek import DeepSeek, call, calls, empty, error_in_200, fail, not_json, say

HELLO = [{"role": "user", "content": "你好"}]
TOOLS = [{"type": "function", "function": {"name": "f", "parameters": {"type": "object"}}}]


@pytest.fixture(params=["whole", "streamed"])
def mode(request):
    return {"on_text": lambda text: None} if request.param == "streamed" else {}


def test_text_reasoning_and_parallel_calls_arrive_together(mode):
    step = calls(("f", {"名": "甲\u2028乙"}), ("f", '{"broken'), content="好的", reasoning="想一想", keep_alives=2)
    with DeepSeek(step) as model:
        reply = model.client().complete(HELLO, TOOLS, **mode)
    assert (reply.content, reply.reasoning_content) == ("好的", "想一想")
    assert [made.arguments for made in reply.tool_calls] == ['{"名": "甲\u2028乙"}', '{"broken']


@pytest.mark.parametrize("usage_apart", [False, True])
def test_cache_hits_are_read_from_both_providers_shapes(mode, usage_apart):
    with DeepSeek(otherwise=say("hi", usage_apart=usage_apart)) as model:
        first, second = (model.client().complete(HELLO, **mode).usage for _ in range(2))
    assert first.cache_hit_tokens == 0
    assert second.cache_hit_tokens == second.prompt_tokens > 0


@pytest.mark.parametrize(
    "fault",
    [
        fail(429, retry_after=0),
        fail(500),
        fail(503, retry_after="Wed, 21 Oct 2015 07:28:00 GMT"),
        not_json(),
        error_in_200(),
        empty(),
        call("f", finish_reason="insufficient_system_resource"),
        call("f", finish_reason="aborted"),
    ],
)
def test_passing_faults_are_retried_a_bounded_number_of_times(mode, fault):
    with DeepSeek(fault, say("hi"), otherwise=fault) as model:
        assert model.client().complete(HELLO, TOOLS, **mode).content == "hi"
        with pytest.raises(ModelError, match="3 attempts"):
            model.client(retries=2).complete(HELLO, TOOLS, **mode)
    assert len(model.requests) == 5


@pytest.mark.parametrize(
    ("fault", "advice"),
    [
        (fail(400, "Bad format"), "Bad format"),
        (fail(401), "DEEPSEEK_API_KEY"),
        (fail(402), "balance"),
        (fail(422, "Bad parameter"), "Bad parameter"),
        (fail(429, retry_after=100000), "later"),
        (call("f", finish_reason="length"), "output tokens"),
        (call("f", finish_reason="content_filter"), "content filter"),
    ],
)
def test_lasting_faults_are_explained_and_not_retried(mode, fault, advice):
    with DeepSeek(fault) as model, pytest.raises(ModelError, match=advice):
        model.client().complete(HELLO, TOOLS, **mode)
    assert len(model.requests) == 1


def test_a_stream_that_breaks_off_yields_no_call():
    with DeepSeek(call("f", finish_reason=None), say("hi")) as model:
        retries = []
        reply = model.client().complete(HELLO, TOOLS, on_text=lambda text: None, on_retry=retries.append)
    assert (reply.content, reply.tool_calls) == ("hi", ())
    assert "broke off" in retries[0]


def test_endless_keep_alives_meet_the_deadline(mode):
    with DeepSeek(say("never", keep_alives=math.inf)) as model, pytest.raises(ModelError, match="in time"):
        model.client(timeout=0.3).complete(HELLO, **mode)


def test_a_closed_port_is_named_without_the_urls_password():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        url = f"http://me:hunter2@127.0.0.1:{unused.getsockname()[1]}"
        with pytest.raises(ModelError, match=r"connection to the model at http://127\.0\.0\.1"):
            ModelClient("key", url, retries=0).complete(HELLO)


def test_a_key_that_the_provider_quotes_is_in_no_traceback():
    key = "sk-" + "planted-key"
    with DeepSeek() as model, pytest.raises(ModelError) as caught:
        model.client(api_key=key).complete(HELLO)
    assert key not in "".join(traceback.format_exception(caught.value)) + repr(model.client(api_key=key))


@pytest.mark.parametrize("choice", ["required", {"type": "function", "function": {"name": "f"}}])
def test_a_forced_choice_turns_thinking_off_and_is_not_weakened(choice):
    with DeepSeek(call("f")) as model:
        model.client().complete(HELLO, TOOLS, tool_choice=choice)
        with pytest.raises(ModelError, match="while thinking"):
            model.client(thinking=True).complete(HELLO, TOOLS, tool_choice=choice)
    assert [(body["tool_choice"], body["thinking"]) for body in model.requests] == [(choice, {"type": "disabled"})]


def test_lost_reasoning_is_filled_in_for_deepseek_alone():
    history = [*HELLO, {"role": "assistant", "content": "hi"}, *HELLO]
    with DeepSeek(otherwise=say("hi"), strict=False) as model:
        for name in ("deepseek-flash", "gpt-5"):
            model.client(model=name).complete(history, TOOLS, thinking=False)
    deepseek, other = model.requests
    assert deepseek["messages"][1]["reasoning_content"] == ""
    assert "thinking" not in other
    assert other["messages"] == history


def test_a_local_endpoint_needs_no_key_and_gets_nothing_of_an_openai_account(monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, "of-another-account")
    with DeepSeek(say("hi"), key=None) as model:
        monkeypatch.setenv("TOOL_ROUTER_LLM_BASE_URL", f"{model.url}/v1/")
        assert ModelClient().complete(HELLO).content == "hi"
    assert "authorization" not in model.headers[0]
    assert "of-another-account" not in str(model.headers)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({}, "DEEPSEEK_API_KEY is not set"),
        ({"api_key": "sk-一"}, "Copy it again"),
        ({"base_url": "localhost:8000"}, "not an http"),
        ({"base_url": "http://localhost:port"}, "not an http"),
    ],
)
def test_wrong_settings_are_named_before_any_request(settings, message):
    with pytest.raises(ModelError, match=message):
        ModelClient(**settings).check()


def test_the_stand_in_refuses_what_deepseek_would():
    unanswered = {"id": "a", "type": "function", "function": {"name": "f", "arguments": "{}"}}
    faults = [
        {"messages": [*HELLO, {"role": "assistant", "content": "hi"}, *HELLO], "tools": TOOLS},
        {"messages": [*HELLO, {"role": "assistant", "reasoning_content": "", "tool_calls": [unanswered]}]},
        {"messages": HELLO, "tools": TOOLS, "tool_choice": "required"},
        {"messages": HELLO, "tools": [{"type": "function", "function": {"name": "f", "parameters": {}}}]},
    ]
    with DeepSeek(otherwise=say("hi")) as model, openai.OpenAI(api_key=model.key, base_url=model.url) as sdk:
        for fault in faults:
            with pytest.raises(openai.BadRequestError):
                sdk.chat.completions.create(model="deepseek-flash", **fault)
        chunks = sdk.chat.completions.create(model="deepseek-flash", messages=HELLO, stream=True)
        assert "".join(chunk.choices[0].delta.content or "" for chunk in chunks) == "hi"


def test_importing_chat_loads_neither_the_sdk_nor_numpy():
    code = "import sys, router.chat; router.chat.ModelClient(); print({'openai', 'numpy'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.strip() == "set()"
