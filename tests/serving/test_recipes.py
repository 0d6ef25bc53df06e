import json
import re
import shutil

import pytest

from tests.support.deepseek import DeepSeek, call, say
from tests.support.documents import ROOT

RECIPES = dict(
    re.findall(r"(?s)\n## ([^\n]+).*?```python\n(.*?)```", (ROOT / "docs" / "frameworks.md").read_text("utf-8"))
)


@pytest.mark.parametrize("title", ["A plain openai loop", "LangChain"])
def test_the_recipe_selects_corrects_asks_and_calls(title, shop_index, shop_url, tmp_path, monkeypatch, capsys):
    shutil.copytree(shop_index, tmp_path / "index")
    monkeypatch.chdir(tmp_path)
    steps = (
        call("cancel_order", {"orderId": "?"}),
        call("cancel_order", {"orderId": 88, "reason": "no_longer_needed"}),
        say("已取消。"),
    )
    prompts = []
    with DeepSeek(*steps) as model:
        for name, value in (model.env | {"TOOL_ROUTER_AUTH_SHOPTOKEN": "demo-token"}).items():
            monkeypatch.setenv(name, value)
        code = RECIPES[title].replace('Router.load("index")', f'Router.load("index", base_url="{shop_url}")')
        assert shop_url in code
        exec(code, {"input": lambda prompt: prompts.append(prompt) or "y"})

    assert capsys.readouterr().out == "已取消。\n"
    assert not model.rejections
    first, second, third = model.requests
    assert len(first["tools"]) == 8 and first["tools"] == second["tools"] == third["tools"]
    assert "cancel_order" in [tool["function"]["name"] for tool in first["tools"]]
    assert "orderId" in second["messages"][-1]["content"]
    assert json.loads(third["messages"][-1]["content"])["ok"] is True
    assert len(prompts) == 1 and "/orders/88/cancel" in prompts[0]
