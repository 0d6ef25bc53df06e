import json
import re
import subprocess
import sys
from importlib.metadata import version

import pytest
from rich.cells import cell_len

from tests.execution.api import body, parameter
from tests.support.documents import SHOP

TOKEN = {"TOOL_ROUTER_AUTH_SHOPTOKEN": "demo-token"}


def test_call_reads_and_writes_the_shop_from_a_snapshot(cli, shop_url, tmp_path):
    snapshot = tmp_path / "shop.json"
    assert cli("generate", SHOP, "--snapshot", snapshot).returncode == 0

    def call(tool, arguments, *options, env=TOKEN):
        return cli("call", tool, "--spec", snapshot, "--base-url", shop_url, "--args", arguments, *options, env=env)

    create = ("POST /categories", '{"name": "Teapots"}')
    refused, previewed = call(*create), call(*create, "--dry-run")
    assert (refused.returncode, refused.stdout) == (3, "") and "--yes" in refused.stderr
    assert json.loads(previewed.stdout)["headers"]["Authorization"] == "Bearer ***"
    assert "Teapots" not in call("GET /categories", "{}").stdout
    assert call(*create, "--yes").returncode == 0
    assert "Teapots" in call("GET /categories", "{}").stdout
    failed = call("GET /users", "{}", env={})
    assert failed.returncode == 1 and "TOOL_ROUTER_AUTH_SHOPTOKEN" in json.loads(failed.stdout)["note"]


def test_exit_status_tells_usage_from_refusal(cli):
    cases = {("GET /users", "{"): 2, ("GET /users", "[]"): 2, ("GET /users", '{"x": 1}'): 3, ("nothing", "{}"): 3}
    for (tool, arguments), status in cases.items():
        done = cli("call", tool, "--spec", SHOP, "--args", arguments, "--dry-run")
        assert done.returncode == status and "Traceback" not in done.stderr


def test_call_takes_context_and_uploads_from_the_working_folder(cli, api, tmp_path):
    upload = body({"type": "string", "format": "binary"}, "application/octet-stream")
    (tmp_path / "api.json").write_text(json.dumps(api.document("PUT /things", parameters=[parameter("org")], **upload)))
    (tmp_path / "config.yaml").write_text("source: api.json\ncalls: {bind: [org]}")
    options = ("--config", "config.yaml", "--context", "org=a=b", "--yes")
    done = cli("call", "PUT /things", "--args", '{"body": "config.yaml"}', *options, cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    assert api.last.target == "/things?org=a%3Db" and api.last.body.startswith(b"source")


def test_tools_shows_how_each_tool_is_classed(cli, tmp_path):
    (tmp_path / "config.yaml").write_text("policy: {deny: ['DELETE *']}")
    done = cli("tools", "--spec", SHOP, "--json", "--config", tmp_path / "config.yaml")
    rows = {row["operation"]: row for row in json.loads(done.stdout)}
    assert (rows["GET /users"]["effect"], rows["GET /users"]["decision"]) == ("read", "allow")
    assert (rows["POST /users"]["effect"], rows["POST /users"]["decision"]) == ("write", "ask")
    assert all(row["effect_reason"] and not key.startswith("DELETE") for key, row in rows.items())
    assert rows["GET /users"]["name"] in cli("tools", "--spec", SHOP).stdout


def test_toolbox_loads_no_http_client_or_validator_until_a_call():
    script = (
        f"import sys; from router._toolbox import Toolbox; Toolbox.from_spec({str(SHOP)!r});"
        "print(sorted({'httpx2', 'jsonschema_rs', 'numpy', 'openai'} & sys.modules.keys()))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"


def test_call_works_from_an_index(cli, shop_index, shop_url):
    done = cli("call", "GET /categories", "--index", shop_index, "--base-url", shop_url, env=TOKEN)
    assert done.returncode == 0 and json.loads(done.stdout)["status"] == 200


@pytest.mark.parametrize(
    ("typed", "meant"), [("GET /orders/88", "GET /orders/{orderId}"), ("get /orders?page=2", "GET /orders")]
)
def test_a_path_with_its_values_filled_in_is_answered_with_the_operation(cli, typed, meant):
    refused = cli("call", typed, "--spec", SHOP, "--dry-run")
    assert refused.returncode == 3 and f"Use {meant!r}" in refused.stderr


def test_a_document_given_as_the_index_is_not_offered_as_a_place_to_build(cli):
    failed = cli("tools", "--index", SHOP)
    assert failed.returncode == 1 and "is a file" in failed.stderr and f"--index {SHOP}" not in failed.stderr


def test_the_table_of_tools_lines_up_with_chinese_groups(cli):
    lines = cli("tools", "--spec", SHOP).stdout.splitlines()
    assert len({cell_len(re.split(r"  (?:EFFECT|read|write) ", line)[0]) for line in lines}) == 1


def test_version_is_the_installed_one(cli):
    assert cli("--version").stdout.split() == ["tool-router", version("openapi-tool-router")]
