import json
import subprocess
import sys

import pytest
import yaml

import generator
from benchmarks import fuzz
from generator import DocumentError, Source
from tests.support.documents import SHOP, document
from tests.support.operations import FUNCTIONS, LIBRARY, TEXT, USERS, body, paths_of, record, ref, refusal


@pytest.mark.parametrize("sample", [LIBRARY, USERS, FUNCTIONS])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_is_read_by_content_however_it_was_saved(saved, sample, encoding):
    content = generator.read_text(sample).replace("\n", "\r\n").encode(encoding)
    assert generator.generate(saved("api.txt", content)).tools == generator.generate(sample).tools


def test_yaml_means_what_openapi_means():
    text = 'a: &a {200: [NO, on, =, 2024-01-02, 010, 1:30, 1e3, ~]}\nb: {<<: *a, c: "\\uD83D\\uDE00"}\n'
    assert generator.parse_data(text, "it")["b"] == {
        "200": ["NO", "on", "=", "2024-01-02", "010", "1:30", 1e3, None],
        "c": "😀",
    }


def test_a_document_from_another_parser_is_read_and_left_alone():
    parsed = yaml.safe_load(generator.read_text(LIBRARY))
    assert len(generator.generate(parsed)) == 4
    assert parsed == yaml.safe_load(generator.read_text(LIBRARY))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        ("Unauthorized", "plain text"),
        ("\n<!DOCTYPE html><title>Sign in</title>", "login page"),
        ('{"code": 401, "msg": "no"}', "has the keys code, msg"),
        ('{"swagger": "1.2", "paths": {}}', "version 1.2"),
        ("openapi: 3.0.0\npaths: {\n", "not valid YAML"),
        ("```yaml\nopenapi: 3.0.0\n```\n", "Markdown fence"),
        ('// ours\n{\n"openapi": "3.0.0",\n"paths": {}}\n', "Remove the comment"),
        ('{"openapi": "3.0.0",\n// ours\n"paths": {}}\n', "Remove the comment"),
        ("openapi:\xa03.0.0\npaths: {}\n", "no-break"),
        ("openapi: 3.0.0\ntags: [{name: a}, {name: b}, {name: c}]\npaths: {/a: {get: {}}}", "3 of its tags"),
        ("title: 用户".encode("gbk"), "Save it as UTF-8"),
        ('[{"name": "default", "url": "/v2/api-docs", "swaggerVersion": "2.0"}]', "at /v2/api-docs"),
        ('[{"name": "公共分类", "desc": "", "list": []}]', "Export the API as Swagger"),
        ('{"tool_router_snapshot": 2, "tools": 1}', "newer format"),
        ('{"tool_router_snapshot": 1, "tools": 1}', "damaged snapshot"),
    ],
)
def test_what_is_no_document_is_refused_with_its_cause(saved, content, cause):
    with pytest.raises(DocumentError, match=cause):
        generator.generate(saved("api", content))


@pytest.mark.parametrize("share", [0.1, 0.3, 0.5, 0.7])
@pytest.mark.parametrize("sample", [USERS, SHOP])
def test_a_cut_off_document_is_refused(saved, sample, share):
    text = generator.read_text(sample)
    with pytest.raises(DocumentError, match="cut off"):
        generator.generate(saved("api", text[: int(len(text) * share)].rstrip()))


def test_a_snapshot_may_be_reformatted_but_not_edited(saved):
    original = generator.generate(LIBRARY)
    reformatted = json.dumps(json.loads(original.to_snapshot()), indent=2, sort_keys=True)
    assert generator.diff(original, generator.generate(saved("snapshot.json", reformatted))) == []
    with pytest.raises(DocumentError, match="damaged or edited"):
        generator.generate(saved("snapshot.json", reformatted.replace("$defs/Book", "$defs/Gone")))


def test_a_whole_yaml_document_needs_no_final_line_break(saved):
    assert len(generator.generate(saved("api", generator.read_text(LIBRARY).rstrip()))) == 4


def referring(target):
    return document(paths_of({"POST /a": {"requestBody": body({"$ref": target})}}))


def test_references_reach_sibling_files_and_back(saved):
    saved("models/user.yaml", "properties: {name: {$ref: 'common.json#/Name'}, age: {$ref: '../api.json#/x-age'}}")
    saved("models/common.json", {"Name": TEXT})
    catalogue = generator.generate(saved("api.json", referring("models/user.yaml") | {"x-age": {"type": "integer"}}))
    assert catalogue.tools[0].parameters["properties"] == {"name": TEXT, "age": {"type": "integer"}}


@pytest.mark.parametrize(
    "target", ["../private.json", "%2e%2e/private.json", "{outside}", "link.json", "file://{outside}"]
)
def test_references_stay_inside_the_document_s_folder(saved, target):
    outside = saved("private.json", record(planted=TEXT))
    path = saved("api/api.json", referring(target.format(outside=outside)))
    path.with_name("link.json").symlink_to(outside)
    catalogue = generator.generate(path)
    assert b"planted" not in catalogue.to_snapshot() and "was not followed" in catalogue.warnings[0]


def test_the_user_may_allow_another_folder(saved, tmp_path):
    saved("common/user.json", record(name=TEXT))
    source = Source(
        str(saved("api/api.json", referring("../common/user.json"))), allow_refs=(str(tmp_path / "common"),)
    )
    assert list(generator.generate(source).tools[0].parameters["properties"]) == ["name"]


CAPPED = """
import resource, runpy
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
runpy.run_module("router", run_name="__main__")
"""


def generate_under_caps(path):
    pytest.importorskip("resource")
    return subprocess.run([sys.executable, "-c", CAPPED, "generate", path], capture_output=True, encoding="utf-8")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"a":' * 100_000 + "1" + "}" * 100_000, "limit of 200 levels"),
        ('{"a":' * 201 + "1" + "}" * 201, "limit of 200 levels"),
        ("a: " + "[" * 100_000, "limit of 200 levels"),
        ("a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(300)), "limit of 200 levels"),
        ("a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)), "aliases expand past"),
        (f"a: &a {'x' * 10**6}\nb: [{'*a, ' * 10_000}]", "aliases expand past"),
        ("a: &a [*a]", "inside its anchor"),
    ],
    ids=["deep JSON", "just too deep", "deep YAML", "deep by aliases", "many aliases", "long aliases", "alias cycle"],
)
def test_input_past_a_limit_is_refused_under_caps(saved, content, cause):
    done = generate_under_caps(saved("api", content))
    assert done.returncode == 1 and cause in done.stderr and "Traceback" not in done.stderr


def test_an_oversized_file_is_refused_unread(tmp_path):
    with (tmp_path / "api").open("wb") as file:
        file.truncate(2**31)
    assert "over the limit of 256 MB" in generate_under_caps(tmp_path / "api").stderr


KNOTS = {
    "properties": lambda n, others: record(**{f"p{m}": ref(f"S{m}") for m in others}),
    "choices": lambda n, others: {"oneOf": [ref(f"S{m}") for m in others]},
    "parents": lambda n, others: {"allOf": [ref(f"S{m}") for m in others], "properties": {f"p{n}": ref(f"S{n}")}},
    "merges": lambda n, others: record(
        a={"allOf": [ref(f"S{(n + 1) % 60}"), ref("S0")] if n == 0 else [ref(f"S{(n + 1) % 60}")]},
        b=ref(f"S{(n + 1) % 60 if n else 0}"),
    ),
}


@pytest.mark.parametrize("knot", KNOTS)
def test_densely_cyclic_references_are_folded_under_caps(saved, knot):
    schemas = {f"S{n}": KNOTS[knot](n, range(60)) for n in range(60)}
    operations = {f"POST /s{n}": {"requestBody": body(ref(f"S{n}"))} for n in range(60)}
    done = generate_under_caps(saved("api", document(paths_of(operations), components={"schemas": schemas})))
    tools = json.loads(done.stdout)
    assert len(tools) == 60 and refusal(tools) is None and max(map(generator.size_of, tools)) <= 10_000


def test_a_chain_of_references_may_be_longer_than_the_stack():
    schemas = {f"S{n}": record(next=ref(f"S{n + 1}")) for n in range(3000)} | {"S3000": TEXT}
    catalogue = generator.generate(referring("#/components/schemas/S0") | {"components": {"schemas": schemas}})
    assert len(catalogue) == 1 and catalogue.warnings == ()


def test_mutated_documents_give_accepted_tools_or_a_clear_refusal(tmp_path):
    samples = [generator.read_data(path) for path in fuzz.SAMPLES]
    converted = sum(fuzz.run_seed(seed, samples, tmp_path) for seed in range(300))
    assert 150 < converted < 300
