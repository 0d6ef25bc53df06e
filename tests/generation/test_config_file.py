import json
import re

import pytest

from generator import ConfigError, Filter, read_text
from router._config import Config
from router._config_file import load_config
from tests.support.documents import ROOT
from tests.support.operations import LIBRARY, USERS

MISTAKEN = """\
sorce: planted-secret
timeout: 3
headers: {Authorization:Bearer planted-secret}
auth: {key: planted-secret}
base_url: planted-secret
services:
  a:
    include:
      - tags: x
      - deprecated: planted-secret
    envelope: {field: code}
    source_headers: planted-secret
policy:
  writes: alow
  deny: [a]
  deny: [b]
  only:
calls: {retries: 99}
"""


def test_every_mistake_is_reported_at_once_with_its_line_and_no_value(saved):
    with pytest.raises(ConfigError) as raised:
        load_config(saved("config.yaml", MISTAKEN))
    found = {int(line): what for line, what in re.findall(r"line (\d+): (.*)", str(raised.value))}
    expected = {
        1: "Did you mean 'source'",
        2: "belongs under `calls`",
        3: "must be text",
        4: "name of an environment variable",
        5: "must be a URL",
        10: "true or false",
        11: "needs `success`",
        12: "must be a mapping",
        14: "Did you mean 'allow'",
        16: "policy.deny is given twice",
        17: "policy.only is empty",
        18: "at most 10",
    }
    assert found.keys() == expected.keys() and all(expected[line] in found[line] for line in found)
    assert "planted-secret" not in str(raised.value)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("headers:\n  A: 'planted-secret\n", "not valid YAML"),
        ("calls:\n\ttimeout: 3\n", "line 2.*not tabs"),
        ("- planted-secret\n", "the config must be a mapping"),
        ("planted-secret\n", "the config must be a mapping"),
        ('{\n"tool_budget": "planted-secret"}', "line 2: tool_budget must be a whole number"),
        (LIBRARY.read_bytes(), "is an OpenAPI document"),
    ],
)
def test_a_file_that_is_no_config_says_so(saved, content, cause):
    with pytest.raises(ConfigError, match=cause) as raised:
        load_config(saved("config.yaml", content))
    assert "planted-secret" not in str(raised.value)


@pytest.mark.parametrize("content", ["", "# nothing\n", "---\n", "{}", "policy:\ncalls:\nservices:\nexclude: {}\n"])
def test_an_empty_file_or_section_changes_nothing(saved, content):
    assert load_config(saved("config.yaml", content)) == Config()


def test_values_work_as_people_type_them(saved):
    text = """\
x-common: &common {headers: {X-Version: 1.10, X-Debug: true}}
exclude: {methods: delete, deprecated: yes}
services:
  a: {<<: *common, auth: {key: "${A_KEY}"}, envelope: {field: code, success: 0}}
  b:
policy: {writes: Deny, allow: list_books}
calls: {timeout: "2.5"}
glossary: {订单: 单子}
"""
    config = load_config(saved("config.yaml", text))
    assert config.exclude == (Filter(methods=("delete",), deprecated=True),)
    assert config.services["a"].headers == {"X-Version": "1.10", "X-Debug": "true"}
    assert (config.services["a"].auth, config.services["a"].envelope.success) == ({"key": "A_KEY"}, (0,))
    assert (config.policy.writes, config.policy.allow, config.calls.timeout) == ("deny", ("list_books",), 2.5)
    assert config.glossary == {"订单": ("单子",)}


def test_relative_paths_start_from_the_config_s_folder(saved):
    text = """\
services:
  a: {source: a.yaml, allow_refs: [common, "https://example.test"]}
  b: {source: "${B_DOCUMENT}"}
examples: examples.jsonl
calls: {upload_folder: uploads}
embedder: {model: models/mini}
"""
    path = saved("team/config.yaml", text)
    assert load_config(path).embedder.model == "models/mini"
    saved("team/models/mini/config.json", {})
    config = load_config(path)
    service = config.services["a"]
    found = (service.source, service.allow_refs[0], *config.examples, config.calls.upload_folder, config.embedder.model)
    assert found == tuple(
        str(path.parent / name) for name in ("a.yaml", "common", "examples.jsonl", "uploads", "models/mini")
    )
    assert (service.allow_refs[1], config.services["b"].source) == ("https://example.test", "${B_DOCUMENT}")


def test_one_config_generates_several_services(cli, saved):
    saved("team/users.json", USERS.read_bytes())
    services = {"lib": {"source": str(LIBRARY), "include": {"tags": "covers"}}, "hr": {"source": "users.json"}}
    config = saved("team/config.yaml", {"services": services, "overrides": {"hr:POST /file/upload": {"name": "send"}}})
    names = [tool["function"]["name"] for tool in json.loads(cli("generate", "--config", config).stdout)]
    assert names[:3] == ["lib_post_covers", "send", "hr_get_user_delete_by_id"] and len(names) == 5


@pytest.mark.parametrize("command", ["generate", "check"])
def test_settings_that_apply_to_no_service_are_reported(cli, saved, command):
    config = saved("config.yaml", "services: {libary: {exclude: {methods: PUT}}}\nexclude: {methods: POST}\n")
    done = cli(command, f"library={LIBRARY}", "--config", config)
    told = done.stdout + done.stderr
    assert "'libary' is not among the sources" in told and "Did you mean 'library'" in told
    assert "do not inherit the config's exclude" in told


def test_the_manual_s_examples_load(saved):
    examples = re.findall(r"```yaml\n(.*?)```", read_text(ROOT / "docs" / "config.md"), re.S)
    assert examples and all(load_config(saved("config.yaml", example)) != Config() for example in examples)


def test_a_dict_is_read_as_the_file_would_be(tmp_path):
    config = load_config({"policy": {"deny": "delete_*", "ask": ("a", "b")}, "calls": {"upload_folder": tmp_path}})
    assert (config.policy.deny, config.policy.ask) == (("delete_*",), ("a", "b"))
    assert config.calls.upload_folder == str(tmp_path)
    with pytest.raises(ConfigError, match=r"(?s)a mistake:\n  polcy.*'policy'"):
        load_config({"polcy": {}})
