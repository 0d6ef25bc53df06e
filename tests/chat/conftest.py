from contextlib import ExitStack

import pytest

import router
from tests.support.deepseek import DeepSeek


@pytest.fixture
def scripted(shop_router, shop_url, monkeypatch):
    """Gives a router on a fresh shop, and the stand-in that plays the given steps to it."""
    monkeypatch.setenv("TOOL_ROUTER_AUTH_SHOPTOKEN", "demo-token")
    with ExitStack() as stack:

        def start(*steps, otherwise=None, config=None, functions=()):
            model = stack.enter_context(DeepSeek(*steps, otherwise=otherwise))
            stack.callback(lambda: model.rejections and pytest.fail(f"DeepSeek would refuse: {model.rejections}"))
            options = {"base_url": shop_url, "functions": functions, "llm": model.client()}
            return stack.enter_context(router.Router(shop_router.index, config, **options)), model

        yield start
