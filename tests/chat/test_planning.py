import math

import pytest

from generator import generate
from router import ModelError
from router.chat import plan_searches
from tests.support.deepseek import DeepSeek, fail, say
from tests.support.documents import SHOP


@pytest.fixture(scope="module")
def shop():
    return generate(SHOP)


def test_planning_is_one_short_call_without_thinking_that_knows_the_api(shop):
    history = [
        {"role": "user", "content": [{"type": "text", "text": "看看订单 88"}]},
        {"role": "tool", "tool_call_id": "a", "content": "a long result"},
    ]
    with DeepSeek(say('{"searches": ["取消订单"]}')) as model:
        assert plan_searches(model.client(), shop, "这单我不要了", history) == ["取消订单"]
    (request,) = model.requests
    system, user = (message["content"] for message in request["messages"])
    assert (request["thinking"], request["max_tokens"], "tools" in request) == ({"type": "disabled"}, 300, False)
    assert all(word in system for word in ("Chinese", *shop.groups))
    assert "看看订单 88" in user and "这单我不要了" in user and "a long result" not in user


@pytest.mark.parametrize(
    "content",
    [
        '["list users", "set role"]',
        'Sure:\n```json\n{"searches": ["list users", "set role",]}\n```',
        '{"why": "a name is given", "queries": ["list users", " set role ", "list users", "", null]}',
        '{"operations": [{"query": "list users"}, {"query": "set role"}]}',
        '{"searches": "[\\"list users\\", \\"set role\\"]"}',
        '<think>["no"]</think>{"searches": ["list users", "set role", "cut o',
        "1. list users\n2. set role",
    ],
)
def test_a_plan_is_read_in_any_likely_shape(shop, content):
    with DeepSeek(say(content)) as model:
        assert plan_searches(model.client(), shop, "make Ann an admin") == ["list users", "set role"]


@pytest.mark.parametrize("step", [say("I cannot help."), fail(503), say("[]", keep_alives=math.inf)])
def test_a_failed_plan_is_a_model_error(shop, step):
    with DeepSeek(otherwise=step) as model, pytest.raises(ModelError):
        plan_searches(model.client(), shop, "hello", timeout=0.5)
    assert len(model.requests) <= 2
