import json
import logging
import threading

import pytest

from router import ArgumentError, ModelError, NotApprovedError, UnknownToolError
from router._config import Config, Policy
from router.execution import read_only
from tests.support.deepseek import KEY, call, call_as_text, calls, fail, markup, say

ORDER = {"orderId": 88}
CANCEL = ORDER | {"reason": "no_longer_needed"}


def offered(body):
    return [tool["function"]["name"] for tool in body["tools"]]


def results(body):
    return [json.loads(message["content"]) for message in body["messages"] if message["role"] == "tool"]


def status_of_order(shop):
    return "cancelled" if '"cancelled"' in shop.execute("get_order", ORDER).text else "paid"


@pytest.fixture(params=["whole", "streamed"])
def mode(request):
    return {"on_event": lambda event: None} if request.param == "streamed" else {}


@pytest.mark.parametrize(("approved", "status"), [(True, "cancelled"), (False, "paid"), (None, "paid")])
def test_an_order_is_found_and_cancelled_only_with_approval(scripted, mode, approved, status):
    shop, model = scripted(
        call("list_user_orders", {"userId": 123}),
        call("search_tools", {"queries": ["取消订单"]}),
        call("cancel_order", {"orderId": "the last one"}),
        call("cancel_order", CANCEL),
        say("办完了。"),
    )
    questions = []
    approve = None if approved is None else lambda pending: questions.append(pending.name) or approved
    result = shop.chat("看看用户 123 的订单列表", approve=approve, top_n=2, **mode)

    assert ["cancel_order" in offered(body) for body in model.requests] == [False, False, True, True, True]
    found, _, mistake, cancellation = results(model.requests[-1])
    assert "SO000088" in json.dumps(found)
    assert "orderId" in mistake["note"]
    assert cancellation["ok"] is bool(approved)
    assert questions == ([] if approved is None else ["cancel_order"])
    assert status_of_order(shop) == status
    assert str(result) == "办完了。" and result.finished
    refusals = [made.refusal and type(made.refusal) for made in result.calls]
    assert refusals == [None, None, ArgumentError, None if approved else NotApprovedError]
    assert result.usage.requests == 5
    assert 0 < result.usage.cache_hit_tokens < result.usage.prompt_tokens


@pytest.mark.parametrize("reasoning", ["先查一下。", ""])
def test_reasoning_is_replayed_as_received_in_later_turns_too(scripted, mode, reasoning):
    shop, model = scripted(call("get_order", ORDER, reasoning=reasoning), otherwise=say("已付款", reasoning="好了"))
    shop.llm.model = "deepseek-v4-pro"
    shop.chat("谢谢", history=shop.chat("订单 88 怎么样了", **mode).messages)
    replies = [message for message in model.requests[-1]["messages"] if message["role"] == "assistant"]
    assert [message["reasoning_content"] for message in replies] == [reasoning, "好了"]


def test_reasoning_is_replayed_to_a_model_of_any_name(scripted):
    shop, model = scripted(call("get_order", ORDER, reasoning="嗯"), say("已付款"))
    shop.llm.model, model.strict = "house-model", False
    shop.chat("订单 88 怎么样了")
    assert model.requests[1]["messages"][2]["reasoning_content"] == "嗯"


def test_every_faulty_call_is_answered_with_an_error_to_act_on(scripted, mode):
    faulty = [("get_order", '{"orderId": 8'), ("get-order", ORDER), ("get_order", ORDER | {"colour": "red"})]
    step = calls(*faulty, ("search_tools", "{}"), ("list_categories", ""), ids=("a", "a", "", "b", "c"))
    shop, model = scripted(step, say("done"))
    shop.chat("订单 88", **mode)
    broken, misnamed, undeclared, no_queries, not_on_offer = results(model.requests[1])
    assert "JSON" in broken["note"]
    assert "get_order" in misnamed["note"]
    assert "colour" in undeclared["note"]
    assert "queries" in no_queries["note"]
    assert not_on_offer["ok"] and "list_categories" not in offered(model.requests[0])


@pytest.mark.parametrize(
    "leak",
    [
        call_as_text("cancel_order", CANCEL),
        call_as_text("cancel_order", CANCEL, lead="让我继续。", piece=1),
        say('```json\n{"name": "cancel_order", "arguments": {"orderId": 88}}\n```'),
        say('调用 cancel_order，参数：{"orderId": 88}'),
        say("cancel_order(orderId=88)"),
        call_as_text("cancelOrder", CANCEL),
        markup("cancel_order", CANCEL, piece=1),
        markup("cancel_order", CANCEL, bar="｜｜", piece=2),
        markup("cancel_order", CANCEL, bar="|", block="tool_calls", piece=1000),
    ],
)
def test_a_call_written_as_text_is_neither_shown_nor_run(scripted, leak):
    shop, model = scripted(leak, say("要取消吗？"))
    events = []
    result = shop.chat("取消订单 88", approve=True, on_event=events.append)
    shown = "".join(event.text for event in events if event.kind == "text")
    assert not any(sign in shown + str(result.messages[1:]) for sign in ("DSML", "<", "cancel_order", "orderId"))
    assert shown.endswith("要取消吗？") and result.answer == "要取消吗？"
    assert "as text" in model.requests[1]["messages"][-1]["content"]
    assert status_of_order(shop) == "paid"


def test_markup_beside_a_real_call_is_dropped_and_the_call_runs(scripted):
    shop, _ = scripted(call("get_order", ORDER, content=markup("get_order", ORDER).content), say("done"))
    result = shop.chat("订单 88")
    assert result.calls[0].ok and result.messages[2]["content"] == "Let me check."


def test_a_model_that_keeps_writing_calls_as_text_is_given_up_on(scripted):
    shop, model = scripted(otherwise=markup("get_order", ORDER))
    with pytest.raises(ModelError, match="as text"):
        shop.chat("订单 88")
    assert len(model.requests) == 3


@pytest.mark.parametrize(
    "answer",
    [
        "It is paid, and on its way soon.",
        'I used get_order, and it says:\n```json\n{"status": "paid"}\n```',
        "| id | <b>sum</b> |\n|---|---|\n| 88 | 1 < 2 |\n",
    ],
)
def test_an_ordinary_answer_is_streamed_whole(scripted, answer):
    shop, _ = scripted(say(answer))
    events = []
    assert shop.chat("订单 88", on_event=events.append).answer == answer
    assert "".join(event.text for event in events) == answer and len(events) > 1


def test_reads_run_together_and_a_write_waits_its_turn(scripted):
    both = threading.Barrier(2, timeout=20)

    @read_only
    def meet() -> str:
        """Wait for the other call."""
        both.wait()
        return "met"

    step = calls(("meet", {}), ("meet", {}), ("get_order", ORDER), ("cancel_order", CANCEL), ("get_order", ORDER))
    shop, _ = scripted(step, say("done"), functions=[meet])
    first, second, before, _, after = shop.chat("取消订单 88", approve=True).calls
    assert first.ok and second.ok
    assert '"paid"' in before.result.text and '"cancelled"' in after.result.text


def test_rounds_are_capped_and_the_model_says_what_is_left(scripted):
    shop, model = scripted(*[call("get_order", ORDER)] * 2, say("还没查完"), otherwise=call("cancel_order", CANCEL))
    result = shop.chat("订单 88", max_rounds=2)
    assert (result.answer, result.finished, model.requests[-1]["tool_choice"]) == ("还没查完", False, "none")
    model.script.append(call("get_order", ORDER))
    with pytest.raises(ModelError, match="after 1 rounds"):
        shop.chat("订单 88", max_rounds=1, approve=True)
    assert status_of_order(shop) == "paid"


def test_a_failure_after_a_write_says_that_the_write_was_sent(scripted):
    shop, _ = scripted(call("cancel_order", CANCEL), otherwise=fail(503))
    with pytest.raises(ModelError, match="already been sent: cancel_order"):
        shop.chat("取消订单 88", approve=True)


def test_a_conversation_goes_on_after_an_interrupted_approval(scripted):
    def interrupt(pending):
        raise KeyboardInterrupt

    shop, _ = scripted(say("你好"), calls(("cancel_order", CANCEL), ("get_order", ORDER)), say("好的"))
    conversation = shop.chat("你好").conversation
    with pytest.raises(KeyboardInterrupt):
        shop.chat("取消订单 88", conversation=conversation, approve=interrupt)
    assert shop.chat("算了", conversation=conversation).answer == "好的"


def test_a_denied_tool_is_not_offered_found_or_called(scripted):
    search = ("search_tools", {"queries": ["cancel_order", "取消订单"]})
    config = Config(policy=Policy(deny=("cancel_order",)))
    shop, model = scripted(calls(search, ("cancel_order", CANCEL)), say("不行"), config=config)
    found, refused = shop.chat("取消订单 88", approve=True).calls
    assert "cancel_order" not in found.result.text + str([body["tools"] for body in model.requests])
    assert isinstance(refused.refusal, UnknownToolError)


def test_a_plan_loads_its_tools_and_a_failed_one_is_only_a_warning(scripted, caplog):
    shop, model = scripted(say('{"searches": ["库存预警"]}'), say("好"), say("no plan"), say("好"))
    assert shop.chat("嗯，那个", plan=True, top_n=2).usage.requests == 2
    assert "list_stock_alerts" in offered(model.requests[1])
    assert shop.chat("订单 88", plan=True).answer == "好"
    assert "selected locally" in caplog.text


@pytest.mark.parametrize("token", ["demo-token", "planted-wrong-token"])
def test_a_planted_secret_reaches_no_model_request_log_or_record(scripted, caplog, token):
    caplog.set_level(logging.DEBUG)
    step = calls(("get_order", ORDER), ("get_order", {"orderId": 404}), ("get_order", {}), ("cancel_order", CANCEL))
    shop, model = scripted(step, say("done"))
    seen = []
    result = shop.chat("订单 88", credentials={"shopToken": token}, approve=seen.append, on_event=seen.append)
    assert result.calls[0].status == (200 if token == "demo-token" else 401)
    everything = json.dumps(model.requests) + caplog.text + repr((seen, result, result.messages))
    assert token not in everything + str(model.headers)
    assert KEY not in everything
