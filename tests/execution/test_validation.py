import pytest

from router import ArgumentError, UnknownToolError
from tests.execution.api import INTEGER, STRING, body, obj, parameter


def refusal(call, arguments):
    with pytest.raises(ArgumentError) as caught:
        call(arguments)
    return str(caught.value)


def test_error_says_which_argument_what_was_expected_and_what_came(api):
    call = api.tool("POST /things", **body(obj(["n"], n=INTEGER, lines={"type": "array", "items": obj(count=INTEGER)})))
    message = refusal(call, {"lines": [{"count": 1}, {"count": "several"}]})
    assert "'lines[1].count': expected integer, got \"several\"" in message
    assert "'n' is required" in message
    assert api.requests == []


def test_error_teaches_what_slimming_folded_away(api):
    colours = [f"colour-{n}" for n in range(60)]
    filler = {f"field_{n}": STRING for n in range(80)}
    schema = obj(paint=obj(["mix"], mix=obj(["colour"], colour={"enum": colours})), **filler)
    call = api.tool("POST /things", {"tool_budget": 600}, **body(schema))
    assert "colour-59" not in str(call.toolbox.catalogue.definitions())
    assert "colour-59" in refusal(call, {"paint": {}})
    assert "Did you mean 'colour-7'" in refusal(call, {"paint": {"mix": {"colour": "color-7"}}})
    assert "Did you mean 'field_79'" in refusal(call, {"feild_79": "x"})
    assert call({"field_79": "x"}).ok


def test_error_follows_the_choice_that_was_meant(api):
    card, bank = obj(kind={"const": "card"}, cvc=INTEGER), obj(kind={"const": "bank"}, iban=STRING)
    call = api.tool("POST /things", **body(obj(pay={"oneOf": [card, bank, {"type": "null"}]})))
    assert "'pay.cvc': expected integer" in refusal(call, {"pay": {"kind": "card", "cvc": "x"}})
    assert "iban" in refusal(call, {"pay": 5})


def test_rules_on_the_whole_body_are_checked(api):
    schema = obj(email=STRING, phone=STRING) | {"oneOf": [{"required": ["email"]}, {"required": ["phone"]}]}
    call = api.tool("POST /things", **body(schema))
    assert "email or phone" in refusal(call, {})
    assert "email or phone" in refusal(call, {"email": "a", "phone": "b"})
    optional = api.tool("POST /things", **body(obj(["a"], a=STRING, b=STRING), required=False))
    assert "needs 'a'" in refusal(optional, {"b": "x"})
    assert optional({}).ok


@pytest.mark.parametrize(
    "arguments",
    ['{"q": "a', "[1]", '{"q": "\\ud800"}', {"q": float("nan")}, {"q": object()}, '{"q":' + "[" * 100_000],
    ids=["broken", "array", "surrogate", "nan", "object", "deep"],
)
def test_malformed_arguments_are_refused(api, arguments):
    assert "arguments" in refusal(api.tool(parameters=[parameter("q", schema={})]), arguments)


def test_models_json_text_is_taken(api):
    call = api.tool(parameters=[parameter("q")])
    assert call('{"q": "a"}').ok and call("").ok
    assert [request.target for request in api.requests] == ["/things?q=a", "/things"]


def test_format_is_only_advice(api):
    assert api.tool(parameters=[parameter("d", schema=STRING | {"format": "date-time"})])({"d": "2024-01-01 10:00"}).ok


@pytest.mark.parametrize("pattern", ["[\\w-.]+", "(", "/^[a-z]+$/", "/^[A-Z]+$/i", "(a{1000}){1000}"])
def test_pattern_that_cannot_be_used_does_not_block_the_tool(api, pattern):
    schema = obj(a=STRING | {"pattern": pattern}, b=STRING | {"maxLength": 1})
    call = api.tool("POST /things", **body(schema))
    assert call({"a": "abc"}).ok
    assert "at most 1 characters" in refusal(call, {"b": "abc"})


def test_patterns_are_enforced_and_cannot_hang(api):
    patterns = {"nested": "^(a+)+$", "back": "^(?=a)(a+)+\\1$", "ahead": "^(?=.*\\d).+$"}
    call = api.tool("POST /things", **body(obj(**{k: STRING | {"pattern": v} for k, v in patterns.items()})))
    assert "matches" in refusal(call, {"nested": "a" * 100_000 + "!"})
    assert "matches" in refusal(call, {"ahead": "abc"})
    assert call({"back": "a" * 200 + "!"}).ok
    assert call({"back": "a" * 100_000 + "!"}).ok


def test_unknown_name_suggests_the_right_one(api):
    toolbox = api.tool(operationId="get_station_codes").toolbox
    name = toolbox.catalogue.tools[0].name
    with pytest.raises(UnknownToolError, match=name):
        toolbox.execute(name.replace("_", "-") + "x")


@pytest.mark.parametrize("wrapped", [False, True])
def test_chain_of_unions_is_refused_without_explaining_every_way_through_it(api, wrapped):
    def link(n):
        ref = {"$ref": f"#/components/schemas/S{n + 1}"}
        return [obj(["x"], x=ref, a=STRING), obj(["x"], x=ref, b=STRING)] if wrapped else [ref, {"anyOf": [ref, obj()]}]

    schemas = {f"S{n}": {"anyOf": link(n)} for n in range(40)} | {"S40": INTEGER}
    schema = obj(["n"], n=INTEGER, v={"$ref": "#/components/schemas/S0"})
    call = api.tool("POST /things", root={"components": {"schemas": schemas}}, **body(schema))
    good, bad = 1, "text"
    for _ in range(40 * wrapped):
        good, bad = {"x": good}, {"x": bad}
    message = refusal(call, {"v": bad})
    assert "'v': expected" in message and "'n' is required" in message
    assert call({"n": 1, "v": good}).ok and call({"n": 1, "v": None}).ok
