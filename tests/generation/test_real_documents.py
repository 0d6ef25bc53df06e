import csv
import json
import re

import pytest

import generator
from tests.support.operations import refusal


@pytest.fixture(scope="module")
def catalogues(shared):
    return {path.name: generator.generate(path) for path in (shared / "specs").iterdir() if path.suffix != ".tsv"}


def test_every_operation_becomes_a_tool(shared, catalogues):
    rows = csv.DictReader(generator.read_text(shared / "specs" / "SOURCES.tsv").splitlines(), delimiter="\t")
    assert {name: len(tools) for name, tools in catalogues.items()} == {r["file"]: int(r["operations"]) for r in rows}


def test_deepseek_accepts_every_tool(catalogues):
    assert {name: refusal(catalogue.definitions()) for name, catalogue in catalogues.items()} == dict.fromkeys(
        catalogues
    )


def test_check_finds_no_error_in_generated_tools(catalogues):
    findings = generator.check(*(catalogue.definitions() for catalogue in catalogues.values())).findings
    assert [finding for finding in findings if finding.severity == "error"] == []


def test_names_descriptions_and_sizes_keep_their_limits(catalogues):
    for tool in (tool for catalogue in catalogues.values() for tool in catalogue):
        assert re.fullmatch(r"[a-z0-9_]{1,64}", tool.name)
        assert len(tool.description) <= 500 and tool.description.endswith(tool.operation)
        assert generator.size_of(tool.definition()) <= 10_000


def test_no_required_argument_or_its_enum_is_folded_away(catalogues):
    enums = 0
    for catalogue in catalogues.values():
        for tool in catalogue:
            for name in tool.schema.get("required", ()):
                full = generator.resolve(tool.schema["properties"][name], catalogue.services[""].definitions)
                shown = tool.parameters["properties"][name]
                enums += "enum" in full
                assert "enum" not in full or shown["enum"] == full["enum"]
    assert enums > 100


def test_a_snapshot_is_the_same_catalogue(catalogues):
    for catalogue in catalogues.values():
        again = generator.Catalogue.from_snapshot(json.loads(catalogue.to_snapshot()), "the snapshot")
        assert again.tools == catalogue.tools
        assert generator.diff(catalogue, again) == []


def test_reversing_a_document_changes_no_tool(shared, catalogues):
    def reversed_keys(node):
        if isinstance(node, dict):
            return {key: reversed_keys(node[key]) for key in reversed(node)}
        return [reversed_keys(item) for item in node] if isinstance(node, list) else node

    for name in ("gitea.json", "gin-vue-admin.json", "zh-knife4j-springfox.json", "discord.json"):
        turned = generator.generate(reversed_keys(generator.read_data(shared / "specs" / name)))
        assert generator.diff(catalogues[name], turned) == []


def test_diff_names_only_the_tool_whose_summary_changed(shared, cli, saved):
    original = shared / "specs" / "github.json"
    edited = generator.read_data(original)
    edited["paths"]["/repos/{owner}/{repo}/issues"]["post"]["summary"] = "Open a ticket"
    done = cli("diff", original, saved("new.json", edited), "--json")
    report = json.loads(done.stdout)
    assert done.returncode == 0
    assert [entry["name"] for entry in report["changed"]] == ["issues_create"]
    assert report["added"] == report["removed"] == report["renamed"] == []


def test_real_credentials_are_hidden_and_real_tokens_stay(catalogues):
    for name in ("slack.json", "zh-apifox-yunlian.json"):
        assert not any("token" in tool.schema["properties"] for tool in catalogues[name])
    assert "PageToken" in catalogues["twilio-api-v2010.json"].find("list_account").schema["properties"]
    assert "access_token" in catalogues["github.json"].find("apps_check_token").schema["properties"]
    assert "token" in catalogues["gitea.json"].find("DELETE /users/{username}/tokens/{token}").schema["properties"]
