import json
import os
import subprocess
import sys

import pytest

import router
from tests.support.deepseek import DeepSeek, call, fail, markup, say

CANCEL = call("cancel_order", {"orderId": 88, "reason": "no_longer_needed"}, content="我来取消。")
TOKEN = {"TOOL_ROUTER_AUTH_SHOPTOKEN": "demo-token"}


@pytest.fixture
def chat(shop_index, shop_url):
    return ["chat", "--index", str(shop_index), "--base-url", shop_url]


def test_yes_approves_and_only_the_answer_goes_to_standard_output(cli, chat):
    with DeepSeek(markup("get_order", {}), CANCEL, say("已取消\x1b[2J。")) as model:
        done = cli(*chat, "取消订单 88", "--yes", env=model.env | TOKEN)
    assert (done.returncode, done.stdout) == (0, "已取消。\n")
    assert all(part in done.stderr for part in ("→ cancel_order", "← cancel_order: ok (200)", "cache hits"))
    assert not any(part in done.stderr for part in ("DSML", "demo-token", model.key))


def test_piped_lines_are_turns_and_never_an_approval(cli, chat):
    with DeepSeek(CANCEL, say("没有批准。"), say("好的。")) as model:
        done = cli(*chat, input="取消订单 88\r\n\ny\n", env=model.env | TOKEN)
    assert (done.returncode, done.stdout) == (0, "没有批准。\n好的。\n")
    assert "cancel_order: refused" in done.stderr and "--yes" in done.stderr
    assert not model.rejections


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")
def test_a_terminal_is_asked_before_each_write_and_outlives_a_failure(chat):
    keyboard, terminal = os.openpty()
    os.write(keyboard, "你好\n取消订单 88\n\ny\nexit\n".encode())
    with DeepSeek(fail(402), CANCEL, CANCEL, say("已取消。")) as model:
        options = {"env": os.environ | model.env | TOKEN, "capture_output": True, "encoding": "utf-8"}
        done = subprocess.run([sys.executable, "-m", "router", *chat], stdin=terminal, timeout=300, **options)
    os.close(keyboard)
    os.close(terminal)
    assert (done.returncode, done.stderr.count("Approve? [y/N]")) == (0, 2)
    assert done.stderr.index("balance") < done.stderr.index("refused") < done.stderr.index("ok (200)")


def test_a_missing_key_is_named_at_once(cli):
    done = cli("chat", "hello", "--index", "nowhere")
    assert done.returncode == 1
    assert "DEEPSEEK_API_KEY is not set" in done.stderr and "Traceback" not in done.stderr


def test_build_indexes_what_enrichment_wrote_and_needs_no_key_the_second_time(cli, tmp_path):
    tools = [{"type": "function", "function": {"name": name, "description": "Does a job"}} for name in ("one", "two")]
    (tmp_path / "tools.json").write_text(json.dumps(tools))

    def write(body):
        return say('["我的猫饿了"]' if '"two"' in body["messages"][-1]["content"] else '["明天下雨吗"]')

    with DeepSeek(otherwise=write) as model:
        first = cli("build", "tools.json", "--enrich", env=model.env, cwd=tmp_path)
    assert first.returncode == 0 and "Estimated cost" in first.stderr, first.stderr
    assert cli("build", "tools.json", "--enrich", cwd=tmp_path).returncode == 0
    assert router.Router.load(tmp_path / "index").rank("小猫想吃东西")[0].name == "two"
