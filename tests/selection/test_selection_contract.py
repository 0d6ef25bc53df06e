import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from threadpoolctl import threadpool_info

import router
from router import QueryError, Router, estimate_tokens
from router.evaluation import read_cases
from tests.support.deepseek import DeepSeek, fail, say
from tests.support.documents import SHOP_CASES

CASES = read_cases(SHOP_CASES)[::3]
CANCEL = "把订单 88 取消掉"


def names(definitions):
    return [definition["function"]["name"] for definition in definitions]


@pytest.mark.parametrize("top_n", [1, 2, 8, 1000])
def test_a_selection_has_top_n_distinct_tools_best_first(shop_router, config, top_n):
    pinning = Router(shop_router.index, config("always: [list_users, list_products, list_categories]"))
    for selecting in (shop_router, pinning):
        for searches in (None, ["list users", "refund", "cancel_order", "create coupon"]):
            found = selecting.rank("取消张三的订单，然后退款", top_n, searches=searches)
            assert len({match.name for match in found}) == len(found) == min(top_n, len(selecting.catalogue))
            assert [match.score for match in found] == sorted((match.score for match in found), reverse=True)
            assert all(0 < match.score <= 1 and match.reason for match in found)


def test_a_group_is_ranked_within_and_given_whole(shop_router):
    for group, tools in shop_router.catalogue.groups.items():
        assert {tool.name for tool in tools} == set(names(shop_router.select_tools(CANCEL, None, group)))
    assert names(shop_router.select_tools(CANCEL, 1, "订单管理", searches=["list_users"])) != ["list_users"]
    best = shop_router.rank_groups(CANCEL, 1)
    assert [group.name for group in best] == ["订单管理"]
    assert len(shop_router.rank_groups(CANCEL, None)) == len(shop_router.catalogue.groups)


def test_the_result_is_the_callers_to_change(shop_router):
    for options in ({}, {"max_tokens": 400}):
        first = shop_router.select_tools(CANCEL, **options)
        kept = json.dumps(first)
        for definition in first:
            for member in definition["function"]["parameters"]["properties"].values():
                member.clear()
        first.clear()
        assert json.dumps(shop_router.select_tools(CANCEL, **options)) == kept


def test_results_are_the_same_alone_in_threads_in_a_batch_and_in_any_process(cli, shop_index, tmp_path):
    lines = [{"query": case.query, "history": list(case.history), "searches": None} for case in CASES]
    lines += [{"query": CANCEL, "history": None, "searches": ["查询订单", "refund"]}]

    def answers(selecting, run=map):
        return list(run(lambda line: [(m.name, m.score) for m in selecting.rank(**line)], lines))

    alone = answers(Router.load(shop_index, threads=1))
    with ThreadPoolExecutor(6) as pool:
        assert answers(Router.load(shop_index, threads=2), pool.map) == alone
    (tmp_path / "q.jsonl").write_text("\n".join(map(json.dumps, reversed(lines))))
    for seed in ("1", "2"):
        env = {"PYTHONHASHSEED": seed}
        done = cli("select", "--queries", tmp_path / "q.jsonl", "--index", shop_index, "--json", env=env)
        batch = [[(t["name"], t["score"]) for t in json.loads(line)["tools"]] for line in done.stdout.splitlines()]
        assert batch[::-1] == [[(name, round(score, 4)) for name, score in found] for found in alone]


def test_selecting_leaves_the_applications_thread_pools_as_they_were(shop_router):
    def sizes():
        return {pool["filepath"]: pool["num_threads"] for pool in threadpool_info()}

    before = sizes()
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(shop_router.rank, [CANCEL] * 20))
    assert sizes() == before


def test_the_default_index_is_loaded_once(shop_router, tmp_path, monkeypatch):
    shop_router.index.save(tmp_path / "index")
    monkeypatch.chdir(tmp_path)
    assert router.select_tools(CANCEL) == shop_router.select_tools(CANCEL)
    (tmp_path / "index" / "tool-index.json").unlink()
    assert router.select_tools(CANCEL)
    monkeypatch.setenv("TOOL_ROUTER_INDEX", "other")
    with pytest.raises(router.IndexFolderError, match="other"):
        router.select_tools(CANCEL)


def test_denied_tools_never_appear(shop_router, config):
    denied = {"cancel_order", "list_orders"}
    strict = Router(shop_router.index, config("policy: {deny: [cancel_order, list_orders]}\nalways: cancel_order"))
    phrases = [*denied, shop_router.catalogue.find("cancel_order").operation]
    for top_n in (3, None):
        for found in (
            strict.rank(CANCEL, top_n, searches=phrases),
            strict.rank(CANCEL, top_n, "订单管理"),
            strict.search(phrases, top_n),
        ):
            assert found
            assert denied.isdisjoint(match.name for match in found)
    assert not any(name in match.reason for match in strict.rank(CANCEL, None) for name in denied)
    assert denied.isdisjoint(tool.name for group in strict.rank_groups(CANCEL, None) for tool in group.tools)
    assert names(Router(shop_router.index, config("policy: {only: list_users}")).select_tools(CANCEL)) == ["list_users"]
    assert Router(shop_router.index, config("policy: {deny: '*'}")).select_tools(CANCEL) == []


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"query": " \n"}, "empty"),
        ({"query": None}, "empty"),
        ({"top_n": 0}, "top_n"),
        ({"top_n": "3"}, "top_n"),
        ({"group": "订单管"}, "Did you mean '订单管理'"),
        ({"group": ["a"]}, "no group"),
        ({"history": "hello"}, "list of chat messages"),
        ({"history": 5}, "list of chat messages"),
        ({"history": [{"content": "hello"}]}, "role"),
        ({"searches": [1]}, "list of phrases"),
        ({"searches": {"queries": ["a"]}}, "list of phrases"),
    ],
)
def test_a_mistake_is_named_and_costs_no_model_call(shop_router, options, cause):
    with DeepSeek() as model:
        for plan in (False, True):
            with pytest.raises(QueryError, match=cause):
                Router(shop_router.index, llm=model.client()).select_tools(**{"query": "订单"} | options, plan=plan)
        assert not model.requests


def test_other_limits_are_checked_too(shop_router):
    with pytest.raises(QueryError, match="top_n"):
        shop_router.rank_groups(CANCEL, -1)
    with pytest.raises(QueryError, match="max_tokens"):
        shop_router.select_tools(CANCEL, max_tokens="300")
    with pytest.raises(QueryError, match="nothing to search for"):
        shop_router.search([" "])


def test_a_plan_adds_its_tools_and_a_failed_one_leaves_the_local_selection(shop_router):
    with DeepSeek(say('{"searches": ["list_users"]}'), fail(400)) as model:
        planning = Router(shop_router.index, llm=model.client())
        assert "list_users" in names(planning.select_tools(f"{CANCEL}\ud83d", 2, plan=True))
        assert planning.select_tools(CANCEL, plan=True) == shop_router.select_tools(CANCEL)


def test_a_search_finds_a_tool_by_its_name_or_operation(shop_router):
    found = shop_router.search(iter(["cancel_order", "get /users/{userId}"]), 2)
    assert [match.score for match in found] == [1, 1]
    assert {match.name for match in found} == {"cancel_order", shop_router.catalogue.find("GET /users/{userId}").name}


def test_a_token_budget_is_kept_and_spent_on_the_best_tools(shop_router):
    for budget in (300, 600, 100_000):
        kept = shop_router.select_tools(CANCEL, max_tokens=budget)
        assert estimate_tokens(kept) <= budget
        assert names(kept)[0] == "cancel_order"
    assert kept == shop_router.select_tools(CANCEL)
    with pytest.raises(QueryError, match="No tool fits"):
        shop_router.select_tools(CANCEL, max_tokens=5)
