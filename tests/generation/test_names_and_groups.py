import random

import pytest

from tests.support.operations import catalogue_of, tool_of


def names(operations):
    return {tool.operation: tool.name for tool in catalogue_of(operations)}


@pytest.mark.parametrize(
    ("identifier", "name"),
    [
        ("getUserById", "get_user_by_id"),
        ("users/get-by-id", "users_get_by_id"),
        ("find user by ID", "find_user_by_id"),
        *((generated, "get_users_by_id") for generated in (None, "getUsingGET_1", "list_2", "查询用户", "42", "get")),
    ],
)
def test_a_meaningful_id_names_the_tool_and_a_generated_one_does_not(identifier, name):
    assert tool_of("GET /users/{id}", operationId=identifier).name == name


def test_long_ids_with_one_start_get_distinct_names_that_need_no_neighbour():
    operations = {f"GET /{end}": {"operationId": "listEveryThing" * 6 + end} for end in ("Alpha", "Beta")}
    both = names(operations)
    assert len(set(both.values())) == 2 and max(map(len, both.values())) <= 64
    assert names({"GET /Beta": operations["GET /Beta"]})["GET /Beta"] == both["GET /Beta"]


def test_reordering_adding_and_removing_rename_nothing():
    operations = {
        "GET /users": {"operationId": "listUsers"},
        "GET /users/{id}": {},
        "POST /users": {"operationId": "addUsingPOST_3"},
        "GET /用户/列表": {},
        "GET /订单/列表": {},
        "GET /": {},
    }
    everything, chance = names(operations), random.Random(0)
    assert len(set(everything.values())) == len(operations)
    for _ in range(20):
        some = chance.sample(list(operations), chance.randint(1, len(operations)))
        assert names({key: operations[key] for key in some}).items() <= everything.items()


def test_operations_that_claim_one_name_both_step_back():
    assert names({"GET /a": {"operationId": "fetchAll"}, "GET /b": {"operationId": "fetch_all"}}) == {
        "GET /a": "get_a",
        "GET /b": "get_b",
    }
    assert len(set(names({"GET /a-b": {}, "GET /a_b": {}, "GET /a/b/": {}}).values())) == 3


def test_a_description_is_clean_short_and_ends_in_the_operation():
    prose = (
        "<p>Use **care**, see [the guide](https://example.test).</p>\n\n```js\ncode()\n```\n\x1b[2J" + "More. " * 400
    )
    description = tool_of("DELETE /users/{id}", summary="Delete a user", description=prose).description
    assert description.startswith("Delete a user. Use care, see the guide. More.")
    assert description.endswith("Use it to delete users. DELETE /users/{id}")
    assert len(description) <= 500


def test_a_chinese_document_is_described_in_chinese():
    assert (
        tool_of("POST /user/deleteUser", summary="删除用户").description
        == "删除用户。用于删除用户。POST /user/deleteUser"
    )


@pytest.mark.parametrize(
    ("tags", "groups"),
    [
        ((["People"], ["Sales"]), ["People", "Sales"]),
        (([], []), ["orders", "users"]),
        ((["Shop"], ["Shop"]), ["orders", "users"]),
        ((["v1"], ["1.9.3版本"]), ["orders", "users"]),
        ((["Shop", "People"], ["Shop", "Sales"]), ["People", "Sales"]),
    ],
)
def test_groups_are_tags_where_those_separate_resources(tags, groups):
    operations = {"GET /api/v1/users/{id}": {"tags": tags[0]}, "GET /api/v1/orders": {"tags": tags[1]}}
    assert list(catalogue_of(operations).groups) == groups


def test_a_large_group_has_subgroups_that_fit_a_request():
    catalogue = catalogue_of(
        {"GET /me": {}} | {f"GET /repo/{a}/{b}": {"tags": ["Repo"]} for a in "abcde" for b in "pqrstuvw"}
    )
    subgroups = [tool.subgroup for tool in catalogue.groups["Repo"]]
    assert all(10 <= subgroups.count(name) <= 15 for name in subgroups)
