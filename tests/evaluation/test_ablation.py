import pytest

from router import Config, QueryError, Router
from router.evaluation import INGREDIENTS, evaluate, without
from tests.support.documents import SHOP


def scores(router, query="小鹿那单不要了, get rid of her basket"):
    return [(match.name, match.score) for match in router.rank(query)]


def reason(router, query, name):
    return next(match.reason for match in router.rank(query, top_n=None) if match.name == name)


@pytest.mark.parametrize("ingredient", INGREDIENTS)
def test_each_removal_changes_the_ranking_and_leaves_the_original_alone(shop_router, ingredient):
    before = scores(shop_router)
    ablated = without(shop_router, ingredient)
    assert scores(ablated) != before
    assert scores(shop_router) == before
    assert ablated.catalogue.definitions() == shop_router.catalogue.definitions()


def test_removing_nothing_changes_nothing(shop_router):
    assert scores(without(shop_router)) == scores(shop_router)


def test_a_router_without_examples_is_one_that_never_had_them(shop_router):
    assert scores(without(shop_router, "examples")) == scores(Router.build(SHOP))


def test_plain_verbs_outlast_the_wording_but_not_the_action_map(shop_router):
    plain = without(shop_router, "examples")
    no_wording, no_map = without(plain, "action_wording"), without(plain, "action_map")
    assert "action: delete" in reason(plain, "get rid of user 7", "delete_user")
    assert "action:" not in reason(no_wording, "get rid of user 7", "delete_user")
    assert "action: delete" in reason(no_wording, "delete user 7", "delete_user")
    assert "action:" not in reason(no_map, "delete user 7", "delete_user")


def test_without_lookups_fewer_chains_are_complete(shop_router):
    def chains(router):
        return evaluate(router, SHOP.with_name("cases.jsonl")).by_kind["chain"].complete.value

    assert chains(without(shop_router, "lookups")) < chains(shop_router)


def test_the_config_still_holds(shop_router):
    pinned = Router(shop_router.index, Config(always=("list_stock_alerts",)))
    assert "list_stock_alerts" in dict(scores(without(pinned, "vocabulary", "lookups")))


def test_an_unknown_ingredient_is_refused_with_the_nearest(shop_router):
    with pytest.raises(QueryError, match="Did you mean 'lookups'"):
        without(shop_router, "lookup")
