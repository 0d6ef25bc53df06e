import pytest

from generator import generate
from router import Router


@pytest.fixture
def router_of(shop_router):
    """A router on function tools, each given as name=description, that shares the shop's encoder."""

    def make(**tools):
        functions = [{"type": "function", "function": {"name": n, "description": d}} for n, d in tools.items()]
        return Router(shop_router.index.with_catalogue(generate(functions)))

    return make


@pytest.fixture
def config(tmp_path):
    def write(text):
        (tmp_path / "config.yaml").write_text(text, encoding="utf-8")
        return tmp_path / "config.yaml"

    return write
