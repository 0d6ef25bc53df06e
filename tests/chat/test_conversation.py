import json

import openai
import pytest

import router
from router import QueryError
from router._config import Config
from router.chat import Conversation, MissingRule, answer_search
from tests.support.deepseek import call, say
from tests.support.documents import document

SUBJECTS = [
    "查询订单详情",
    "上传商品图片",
    "创建优惠券",
    "删除收货地址",
    "清空购物车",
    "销售报表",
    "禁用用户",
    "库存预警",
]


def function(name, description):
    return {"type": "function", "function": {"name": name, "description": description}}


def test_the_prompt_says_that_the_list_is_partial_and_names_groups_and_language(shop_router):
    system = Conversation(shop_router, instructions="Be brief.").messages[0]["content"]
    assert all(word in system for word in ("partial", "search_tools", "Chinese", "Be brief."))
    assert all(group in system for group in shop_router.catalogue.groups)


def test_the_tools_keep_their_bytes_and_hit_the_cache_until_one_is_missing(scripted):
    shop, model = scripted(otherwise=say("好的"))
    conversation = Conversation(shop)
    turns = ["查询订单 88 的详情", "订单 89 呢", "谢谢", "上传商品图片"]
    usages = [shop.chat(turn, conversation=conversation).usage for turn in turns]
    first, second, third, fourth = (json.dumps(body["tools"]) for body in model.requests)
    assert first == second == third != fourth
    assert "upload_product_image" not in first and "upload_product_image" in fourth
    assert [usage.cache_hit_tokens for usage in usages] == [0, usages[0].prompt_tokens, usages[1].prompt_tokens, 0]


def test_history_resumes_with_the_same_bytes_searches_included(scripted):
    shop, model = scripted(call("search_tools", {"queries": ["库存预警"]}), otherwise=say("好的"))
    saved = json.dumps(shop.chat("查询订单 88 的详情").messages)
    result = shop.chat("谢谢", history=json.loads(saved))
    assert json.dumps(model.requests[2]["tools"]) == json.dumps(model.requests[1]["tools"])
    assert result.usage.cache_hit_tokens > 0


def test_a_follow_up_keeps_the_tool_of_the_earlier_turn():
    others = [function(f"tool_{word}", f"Manage {word}") for word in ("tasks", "mail", "jobs", "music", "files")]
    tools = router.Router.build([*others, function("get_weather", "Get the weather in a city")])
    history = [
        {"role": "user", "content": "What is the weather in Paris?"},
        {"role": "assistant", "content": "I can check that."},
    ]
    conversation = Conversation(tools, history=history, top_n=1)
    conversation.add_user("do it")
    assert "get_weather" in conversation.tool_names


def test_the_list_stays_under_twenty_with_the_pinned_and_the_newest_tools(shop_index):
    shop = router.Router.load(shop_index, Config(always=("GET /categories",)))
    conversation = Conversation(shop, is_missing=MissingRule(threshold=0))
    conversation.add_user(SUBJECTS[0])
    assert len(conversation.tools) == 11
    for number, subject in enumerate(SUBJECTS):
        search = {"name": "search_tools", "arguments": json.dumps({"queries": [subject]})}
        made = {"id": f"call_{number}", "type": "function", "function": search}
        conversation.add_reply({"role": "assistant", "content": None, "tool_calls": [made]})
        conversation.answer_calls()
        assert len(conversation.tools) < 20
        assert {"list_categories", shop.search([subject])[0].name} <= set(conversation.tool_names)
    assert len(conversation.tools) == 19


def test_a_search_for_what_is_on_offer_leaves_the_list_alone(shop_router):
    conversation = Conversation(shop_router, top_n=2)
    conversation.add_user("取消订单")
    before = conversation.tools
    search = {"id": "a", "function": {"name": "search_tools", "arguments": '{"queries": "[\\"取消订单\\"]"}'}}
    conversation.add_reply({"role": "assistant", "tool_calls": [search]})
    (record,) = conversation.answer_calls()
    assert conversation.tools == before
    assert all(
        ("parameters" in tool) != (tool["name"] in conversation.tool_names) for tool in record.result.body["tools"]
    )


def test_a_search_for_a_name_shows_the_arguments_that_were_left_out():
    filters = [{"name": f"filter_number_{n}", "in": "query", "schema": {"type": "string"}} for n in range(200)]
    wide = router.Router.build(document({"/things": {"get": {"operationId": "list_things", "parameters": filters}}}))
    assert "Search for this tool's name" in wide.catalogue.find("list_things").parameters["description"]
    (found,) = answer_search(wide, {"queries": ["list_things"]}).to_dict(on_offer=["list_things"])["tools"]
    assert len(found["parameters"]["properties"]) == 200


def test_an_api_may_have_a_search_tools_of_its_own():
    conversation = Conversation(router.Router.build([function("search_tools", "Search the hardware store")]))
    conversation.add_user("find a hammer")
    assert [tool["function"]["name"] for tool in conversation.tools] == ["search_tools_", "search_tools"]


def test_an_own_loop_on_the_openai_sdk_works(scripted):
    shop, model = scripted(call("get_order", {"orderId": 88}), say("已付款"))
    conversation = Conversation(shop)
    conversation.add_user("订单 88 怎么样了")
    with openai.OpenAI(api_key=model.key, base_url=model.url) as sdk:
        while conversation.answer is None:
            request = {"model": "deepseek-flash", "messages": conversation.messages, "tools": conversation.tools}
            conversation.add_reply(sdk.chat.completions.create(**request))
            conversation.answer_calls()
    assert (conversation.answer, conversation.calls[0].status) == ("已付款", 200)
    assert conversation.usage.cache_hit_tokens > 0


def test_a_ragged_history_is_made_acceptable_and_left_unchanged(scripted):
    made = {"id": "b", "type": "function", "function": {"name": "get_order", "arguments": "{}"}}
    history = [
        {"role": "developer", "content": "Be brief."},
        {"role": "tool", "tool_call_id": "cut off", "content": "{}"},
        {"role": "user", "content": "订单 88"},
        {"role": "assistant", "content": "好", "tool_calls": []},
        {"role": "assistant", "content": None, "tool_calls": [made]},
    ]
    before = json.dumps(history)
    shop, _ = scripted(say("好的"))
    assert shop.chat("继续", history=history).answer == "好的"
    assert json.dumps(history) == before


def test_bad_input_is_refused_and_changes_nothing(shop_router):
    conversation = Conversation(shop_router)
    for mistake in (
        lambda: conversation.add_user("  "),
        lambda: conversation.add_result("no such id", "{}"),
        lambda: Conversation(shop_router, top_n=19),
        lambda: Conversation(shop_router, history=["hello"]),
    ):
        with pytest.raises(QueryError):
            mistake()
    assert len(conversation.messages) == 1
