"""The stand-in follows a script, so these show the protocol and the scoring, and nothing of a model's skill."""

import pytest

from router import ModelError, Router
from router.evaluation import Case, evaluate
from tests.support.deepseek import DeepSeek, call, calls, fail, say


def live(shop_router, model, cases, **options):
    return evaluate(Router(shop_router.index, llm=model.client()), cases, **({"live": True} | options))


def test_the_two_requests_differ_only_in_their_tools(shop_router):
    history = ({"role": "user", "content": "hello"}, {"role": "assistant", "content": "Hello."})
    case = Case("show order 7", ("get_order",), history)
    with DeepSeek(call("get_order"), call("list_users")) as model:
        report = live(shop_router, model, [case])
    routed, everything = model.requests
    assert not model.rejections
    assert routed["messages"] == everything["messages"]
    assert [message["content"] for message in routed["messages"][1:]] == ["hello", "Hello.", "show order 7"]
    assert routed["tools"] == shop_router.select_tools(case.query, history=history)
    assert everything["tools"] == shop_router.catalogue.definitions()
    scores = report.overall
    assert (scores.routed.right_tool.value, scores.all_tools.right_tool.value) == (1, 0)
    assert scores.routed.prompt_tokens.value < scores.all_tools.prompt_tokens.value


@pytest.mark.parametrize(
    ("tools", "wanted", "step", "right_tool", "right_args"),
    [
        (["get_order"], {"id": 7}, call("get_order", {"id": "7", "more": 1}), True, True),
        (["get_order"], {"a": [{"b": 2}]}, call("get_order", {"a": [{"b": 2.0, "c": 3}]}), True, True),
        (["get_order"], {"a": [1]}, call("get_order", {"a": [1, 2]}), True, False),
        (["get_order"], {"on": True}, call("get_order", {"on": 1}), True, False),
        (["get_order"], {"id": 7}, call("get_order", '{"id": 7'), True, False),
        (["get_order"], {"id": 7}, call("pay_order", {"id": 7}), False, False),
        (["get_order"], None, say("Which order?"), False, None),
        (["get_order"], None, calls(("get_order", {}), ("delete_user", {})), False, None),
        (["list_orders", "pay_order"], {"id": 7}, call("list_orders"), True, None),
    ],
)
def test_first_calls_are_judged(shop_router, tools, wanted, step, right_tool, right_args):
    with DeepSeek(otherwise=step) as model:
        report = live(shop_router, model, [Case("order 7", tuple(tools), expected_args=wanted)])
    choice = report.outcomes[0].routed
    assert (choice.right_tool, choice.right_args) == (right_tool, right_args)
    assert ("Wrong choices" in str(report)) == (not right_tool or right_args is False)


def test_nothing_is_executed(shop_router, tmp_path):
    (tmp_path / "config.yaml").write_text("policy: {writes: allow}")
    ran = []

    def wipe() -> None:
        """Wipe everything."""
        ran.append(True)

    with DeepSeek(otherwise=call("wipe")) as model:
        router = Router(shop_router.index, tmp_path / "config.yaml", functions=[wipe], llm=model.client())
        report = evaluate(router, [Case("wipe everything", ("wipe",))], live=True)
    assert report.overall.routed.right_tool.value == 1
    assert not ran


def test_a_catalogue_over_the_limit_is_not_sent_whole():
    tools = [{"type": "function", "function": {"name": f"tool_{number}"}} for number in range(129)]
    with DeepSeek(call("tool_1")) as model:
        report = evaluate(Router.build(tools, llm=model.client()), [Case("tool 1", ("tool_1",))], live=True)
    assert [len(request["tools"]) for request in model.requests] == [8]
    assert report.overall.all_tools is None
    assert "129 is over the 128-tool limit" in str(report)


def test_a_failed_request_is_reported_and_not_scored(shop_router):
    def answer(body):
        return fail(400, "Too long") if body["messages"][-1]["content"] == "bad" else call("get_order")

    with DeepSeek(otherwise=answer) as model:
        report = live(shop_router, model, [Case("bad", ("get_order",)), Case("good", ("get_order",))])
    assert (report.overall.routed.cases, report.overall.routed.right_tool.value) == (1, 1)
    assert "failed in 1 of 2 cases" in str(report)


@pytest.mark.parametrize("options", [{"live": True}, {"live": False, "plan": True}])
def test_an_empty_balance_stops_the_run_early(shop_router, options):
    with DeepSeek(otherwise=fail(402)) as model, pytest.raises(ModelError, match="Top up"):
        live(shop_router, model, [Case("order 7", ("get_order",))] * 12, **options)
    assert len(model.requests) == 8


def test_planning_is_asked_only_for_cases_without_searches(shop_router):
    cases = [Case("hm", ("get_order",), searches=("get_order",)), Case("hm", ("pay_order",))]
    with DeepSeek(say('{"searches": ["pay_order"]}')) as model:
        report = live(shop_router, model, cases, live=False, plan=True, top_n=1)
    assert len(model.requests) == 1
    assert [outcome.selected for outcome in report.outcomes] == [("get_order",), ("pay_order",)]
