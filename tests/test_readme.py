"""The README's examples run as written, and the manual's links lead somewhere."""

import json
import re
import shlex
import shutil

import pytest

from tests.support.deepseek import DeepSeek, call, say
from tests.support.documents import ROOT

PAGES = [ROOT / "README.md", ROOT / "README.zh.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    found = re.findall(rf"(?s)```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"))
    return [re.sub(r" +# .*", "", block) for block in found]


@pytest.mark.parametrize("language", ["sh", "python"])
def test_both_readmes_give_the_same_code(language):
    assert blocks("README.md", language) == blocks("README.zh.md", language) != []


def test_the_examples_run(cli, shop_url, tmp_path, monkeypatch, capsys):
    shutil.copytree(ROOT / "data", tmp_path / "data")
    document = tmp_path / "data" / "shop" / "openapi.yaml"
    document.write_text(document.read_text("utf-8").replace("http://127.0.0.1:8800", shop_url), "utf-8")
    monkeypatch.chdir(tmp_path)
    printed = {}
    for program, *arguments in map(shlex.split, blocks("README.md", "sh")[-1].splitlines()):
        if program == "export":
            monkeypatch.setenv(*arguments[0].split("="))
            continue
        done = cli(*arguments)
        assert done.returncode == 0, done.stderr
        printed[arguments[0]] = done.stdout
    assert "cancel_order" in printed["select"]
    assert json.loads(printed["call"])["body"]["data"]["status"] == "paid"

    selecting, chatting = blocks("README.md", "python")
    exec(selecting, {})
    assert "list_user_orders" in capsys.readouterr().out
    with DeepSeek(call("cancel_order", {"orderId": 88, "reason": "other"}), say("已取消。")) as model:
        for name, value in model.env.items():
            monkeypatch.setenv(name, value)
        exec(chatting, {"input": lambda prompt: "y"})
    assert capsys.readouterr().out.endswith("已取消。\n")
    assert "cancelled" in model.requests[-1]["messages"][-1]["content"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_a_heading(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
