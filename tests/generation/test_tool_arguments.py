import jsonschema_rs
import pytest

import generator
from tests.support.operations import (
    LIBRARY,
    TEXT,
    USERS,
    body,
    catalogue_of,
    parameter,
    record,
    ref,
    refusal,
    swagger_tool,
    tool_of,
)


def places(tool):
    return {slot.argument: (slot.location, slot.name) for slot in tool.route.slots}


def accepts(catalogue, arguments):
    return jsonschema_rs.is_valid(catalogue.full_schema(catalogue.tools[0]), arguments)


def test_inputs_that_share_a_name_are_all_prefixed():
    tool = tool_of(
        "PUT /todos/{id}", parameters=[parameter("id", "path")], requestBody=body(record(id=TEXT, title=TEXT))
    )
    assert places(tool) == {"path_id": ("path", "id"), "body_id": ("body", "id"), "title": ("body", "title")}


@pytest.mark.parametrize(
    "schema", [{"type": "array"}, TEXT, {"oneOf": [record(a=TEXT), record(b=TEXT)]}, {"additionalProperties": TEXT}]
)
def test_a_body_that_is_no_plain_object_is_one_argument(schema):
    tool = tool_of("POST /things", requestBody=body(schema))
    assert tool.parameters["required"] == list(tool.parameters["properties"]) == ["body"]


def test_references_are_followed_merged_and_stripped_of_read_only_properties():
    catalogue = generator.generate(LIBRARY)
    listing, update = catalogue.find("list_books"), catalogue.find("update_book")
    assert listing.parameters["properties"]["limit"] == {
        "type": "integer",
        "maximum": 100,
        "default": 20,
        "description": "Items per page; keep it small",
    }
    assert places(update)["id"] == ("path", "id") and "body_id" not in places(update)
    assert update.parameters["properties"]["title"]["maxLength"] == 80
    assert update.parameters["properties"]["state"] == {"enum": [1, 2], "description": "1=New, 2=Lent"}
    assert update.route.server == "https://eu.example.test/v1"


def test_path_variables_rule_over_declared_parameters():
    catalogue = catalogue_of(
        {"GET /a/{id}": {"parameters": [parameter("other", "path"), parameter("Accept", "header")]}}
    )
    assert places(catalogue.tools[0]) == {"id": ("path", "id")}
    assert catalogue.tools[0].parameters["required"] == ["id"]
    assert "{other}" in catalogue.warnings[0]


@pytest.mark.parametrize(
    ("keyed", "path"),
    [
        ("/users/:id", "/users/{id}"),
        ("/users/*id", "/users/{id}"),
        ("/users/{id:[0-9]{1,5}}", "/users/{id}"),
        ("/users/{id:.+}/x", "/users/{id}/x"),
        ("/users/{*id}", "/users/{id}"),
        ("/users/{id}{?page,size}", "/users/{id}"),
        ("/users/{id}\t", "/users/{id}"),
        ("/users/{id}:cancel", "/users/{id}:cancel"),
    ],
)
def test_a_framework_s_own_path_syntax_is_read(keyed, path):
    tool = tool_of(f"GET {keyed}", parameters=[parameter("id", "path")])
    assert (tool.route.path, tool.operation, places(tool)) == (path, f"GET {keyed}", {"id": ("path", "id")})


def test_a_springfox_export_is_repaired():
    catalogue = generator.generate(USERS)
    assert catalogue.find("POST /user/getUserList").parameters["required"] == ["name"]
    assert catalogue.find("get_user_delete_by_id").parameters["properties"]["roles"]["items"]["enum"] == ["a", "b"]
    assert catalogue.find("post_user_save").parameters["properties"]["force"]["default"] is False
    assert catalogue.find("post_file_upload").route.slots[0].file
    assert refusal(catalogue.definitions()) is None


def test_yapi_s_raw_body_is_text_and_not_a_file():
    raw = {"name": "raw", "in": "body", "schema": {"type": "string", "format": "binary", "default": "hello"}}
    assert not swagger_tool("POST /notes", consumes=["text/plain"], parameters=[raw]).route.body.file


def test_an_export_s_empty_body_on_a_get_is_no_argument():
    empty = {"name": "root", "in": "body", "schema": {"type": "object", "title": "empty object", "properties": {}}}
    assert swagger_tool("GET /notes", parameters=[empty]).route.body is None


@pytest.mark.parametrize("reference", ["User", "#/components/schemas/User", "#/definitions/%55ser"])
def test_a_schema_is_found_however_an_export_spells_its_place(reference):
    declared = [{"name": "user", "in": "body", "schema": {"$ref": reference}}]
    assert list(places(swagger_tool("POST /users", {"User": record(name=TEXT)}, parameters=declared))) == ["name"]


@pytest.mark.parametrize(
    ("schema", "good", "bad"),
    [
        ({"type": "string", "nullable": True, "enum": ["a"]}, None, "b"),
        ({"type": ["string", "null"]}, None, 1),
        ({"type": "Long", "minimum": "1", "exclusiveMinimum": True}, 2, 1),
        ({"type": "integer", "enum": ["1", "2"]}, 1, 3),
        ({"type": "array", "items": [TEXT]}, ["a", "b"], [1]),
        ({"type": "string", "pattern": r"^[^\0]+$"}, "a", ""),
        ({"allOf": [{"type": "integer", "maximum": 9}, {"maximum": 5}]}, 5, 6),
        ({"oneOf": [record(a=TEXT), record(b=TEXT)]}, {"a": "x"}, "a"),
        ({"type": "integer", "maximum": 2**70, "default": 2**70}, 1, "a"),
    ],
)
def test_every_dialect_is_checked_as_meant_and_accepted_by_deepseek(schema, good, bad):
    catalogue = catalogue_of({"POST /a": {"requestBody": body(record(value=schema))}})
    assert accepts(catalogue, {"value": good}) and not accepts(catalogue, {"value": bad})
    assert refusal(catalogue.definitions()) is None


def test_a_cycle_is_folded_for_the_model_and_checked_in_full():
    catalogue = catalogue_of(
        {"POST /a": {"requestBody": body(ref("Node"))}}, {"Node": record(id=TEXT, next=ref("Node"))}
    )
    assert "$ref" not in str(catalogue.definitions()) and "cycle (Node)" in catalogue.warnings[0]
    assert not accepts(catalogue, {"next": {"next": {"next": {"id": 1}}}})


@pytest.mark.parametrize("dangling", [body(ref("Gone")), {"$ref": "#/components/requestBodies/Gone"}])
def test_a_dangling_reference_takes_any_body_with_a_warning(dangling):
    catalogue = catalogue_of({"POST /a": {"requestBody": dangling}})
    assert list(catalogue.tools[0].parameters["properties"]) == ["body"]
    assert "Gone points at nothing" in catalogue.warnings[0]


def test_an_operation_that_cannot_be_read_is_named_and_the_rest_go_on():
    catalogue = catalogue_of({"GET /a": "broken", "GET /b": {}})
    assert [tool.name for tool in catalogue] == ["get_b"]
    assert catalogue.warnings[0].startswith("Skipped GET /a: the operation is not an object")


@pytest.mark.parametrize("body_is_required", [True, False])
def test_the_budget_goes_to_required_arguments_and_the_rest_stays_callable(body_is_required):
    kinds = [f"kind_{number}" for number in range(150)]
    options = {f"option_{number}": {"type": "integer", "description": "Words. " * 30} for number in range(400)}
    schema = record("the_kind_of_thing", the_kind_of_thing={"type": "string", "enum": kinds}, **options)
    catalogue = catalogue_of({"POST /a": {"requestBody": body(schema, required=body_is_required)}})
    shown = catalogue.tools[0].parameters
    assert generator.size_of(catalogue.definitions()[0]) <= generator.DEFAULT_TOOL_BUDGET
    assert shown["properties"]["the_kind_of_thing"]["enum"] == kinds
    assert "option_399" not in shown["properties"] and "more optional arguments" in shown["description"]
    assert accepts(catalogue, {"the_kind_of_thing": "kind_1", "option_399": 1})
    assert not accepts(catalogue, {"the_kind_of_thing": "kind_1", "option_399": "x"})
