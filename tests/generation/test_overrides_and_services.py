import pytest

import generator
from generator import ArgumentOverride, ConfigError, Filter, Override, Settings, Source
from tests.support.operations import FUNCTIONS, LIBRARY, TEXT, USERS, catalogue_of, record, refusal


def overridden(reference, source=LIBRARY, **fields):
    return generator.generate(source, settings=Settings({reference: Override(**fields)}))


def with_argument(reference, argument, source=LIBRARY, **fields):
    return overridden(reference, source, arguments={argument: ArgumentOverride(**fields)}).find(reference)


@pytest.mark.parametrize(
    ("filters", "names"),
    [
        ({"include": (Filter(tags=("COVERS",)),)}, ["post_covers"]),
        ({"include": (Filter(paths=("/books*",), methods=("get", "put")),)}, ["list_books", "update_book"]),
        ({"include": (Filter(tags=("b*",)),), "exclude": (Filter(paths=("/books",)),)}, ["update_book"]),
        ({"exclude": (Filter(deprecated=False),)}, []),
    ],
)
def test_filters_choose_operations(filters, names):
    assert [tool.name for tool in generator.generate(Source(str(LIBRARY), **filters))] == names


def test_a_filtered_tool_is_no_lookup_and_an_idle_filter_is_reported():
    catalogue = generator.generate(Source(str(LIBRARY), exclude=(Filter(methods=("GET",)), Filter(tags=("bok",)))))
    assert generator.generate(LIBRARY).find("update_book").lookups and not catalogue.find("update_book").lookups
    assert catalogue.warnings[-1] == "The filter {tags: ['bok']} matches no operation."


def test_an_override_rewords_and_reclasses_a_tool():
    catalogue = overridden("get /books", name="shelf", description="Ours.", group="G", writes=True, security=("key",))
    tool = catalogue.find("shelf")
    assert (tool.description, tool.group, tool.writes) == ("Ours.", "G", True)
    assert [credential.name for credential in tool.route.all_credentials] == ["key"]
    assert catalogue.find("update_book").lookups[0].tools == ("shelf",)


def test_arguments_are_hidden_fixed_retyped_and_added():
    assert "limit" not in with_argument("list_books", "limit", hidden=True).schema["properties"]
    fixed = with_argument("update_book", "id", fixed=0)
    assert fixed.route.fixed == {"id": 0} and "id" not in fixed.parameters["properties"]
    assert (
        with_argument("list_books", "limit", schema={"type": "str"}).parameters["properties"]["limit"]["type"]
        == "string"
    )
    added = with_argument("list_books", "X-Org", location="header", required=True)
    assert added.parameters["required"] == ["X-Org"] and added.route.slots[-1].location == "header"


def test_a_field_retyped_as_a_file_is_uploaded():
    route = with_argument("create_book", "title", schema={"type": "string", "format": "binary"}).route
    assert route.body.media_type == "multipart/form-data" and route.slots[0].file


def test_a_parameter_mistaken_for_a_credential_is_brought_back():
    tool = with_argument("post_user_get_user_list", "token", USERS, location="header")
    assert "token" in tool.parameters["properties"] and tool.route.credentials == ()


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"name": "list_books"}, "2 tools are called"),
        ({"name": "改书"}, "1 to 64 letters"),
        ({"security": ("keys",)}, "Did you mean 'key'"),
        ({"arguments": {"id": ArgumentOverride(hidden=True)}}, "in its path"),
        ({"arguments": {"id": ArgumentOverride(location="query")}}, "in its path"),
    ],
)
def test_an_override_that_would_break_a_tool_is_refused(fields, cause):
    with pytest.raises(ConfigError, match=cause):
        overridden("update_book", **fields)


def test_an_override_that_matches_nothing_is_reported():
    assert "Did you mean 'list_books'" in overridden("list_book", group="x").warnings[-1]
    assert "Did you mean 'limit'" in overridden("list_books", arguments={"limt": ArgumentOverride()}).warnings[-1]


def test_a_snapshot_loads_unchanged_under_the_config_that_made_it(saved):
    arguments = {"limit": ArgumentOverride(fixed=5), "country": ArgumentOverride(hidden=True)}
    fields = {"name": "shelf", "examples": ("what is in?",), "arguments": arguments}
    first = overridden("list_books", **fields)
    again = overridden("list_books", saved("snapshot.json", first.to_snapshot()), **fields)
    assert again.tools == first.tools and again.warnings == ()


def test_each_service_has_its_prefix_groups_and_credentials():
    catalogue = generator.generate(f"east={LIBRARY}", f"west={LIBRARY}")
    assert catalogue.find("west:GET /books").name == "west_list_books"
    assert list(catalogue.groups) == ["east:books", "east:covers", "west:books", "west:covers"]
    assert {"TOOL_ROUTER_AUTH_EAST_KEY", "TOOL_ROUTER_AUTH_WEST_KEY"} < set(catalogue.credential_variables())
    with pytest.raises(generator.UnknownToolError, match="east_list_books, west_list_books"):
        catalogue.find("GET /books")


def test_two_servers_never_share_a_secret_by_accident():
    def service(host):
        schemes = {"securitySchemes": {"key": {"type": "http", "scheme": "bearer"}}}
        return catalogue_of(
            {f"GET /{host}": {"security": [{"key": []}]}}, servers=[{"url": f"https://{host}"}], components=schemes
        )

    with pytest.raises(ConfigError, match="share the credential TOOL_ROUTER_AUTH_KEY"):
        generator.generate(service("a.test"), service("b.test"))


def test_sources_without_a_prefix_keep_their_own_definitions():
    joined = generator.generate(LIBRARY, USERS, FUNCTIONS)
    assert refusal(joined.definitions()) is None
    for source in (LIBRARY, USERS, FUNCTIONS):
        assert {entry.kind for entry in generator.diff(generator.generate(source), joined)} == {"added"}


def test_function_tools_pass_through_as_given():
    assert generator.generate(FUNCTIONS).definitions() == generator.read_data(FUNCTIONS)


@pytest.mark.parametrize(
    "function",
    [
        {},
        {"parameters": {"properties": {"a": TEXT}}},
        {"parameters": {"type": "dict", "properties": {"a": {"type": "float"}}, "required": True}},
        {"inputSchema": record(a={"type": "string", "pattern": r"[^\0]"})},
        {"input_schema": record(a={"$ref": "#/gone"}) | {"anyOf": [{"$ref": "#/gone"}]}},
        {"parameters": record(a=TEXT) | {"$schema": " "}},
        {"description": "Long. " * 300},
    ],
)
def test_a_function_that_a_provider_would_refuse_is_repaired(function):
    tools = generator.generate({"tools": [{"name": "f", **function}]}).definitions()
    assert refusal(tools) is None and len(tools[0]["function"]["description"]) <= 1024
