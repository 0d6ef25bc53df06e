import os
import subprocess
import sys

import pytest
from hypothesis import settings

import router
from data.shop.server import create_app
from tests.support.documents import ROOT, SHOP, SHOP_EXAMPLES
from tests.support.servers import serve

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# A developer's own keys and settings must never reach a test.
for variable in list(os.environ):
    if variable.startswith(("TOOL_ROUTER_", "DEEPSEEK_")) and variable != "TOOL_ROUTER_CACHE":
        del os.environ[variable]


@pytest.fixture(scope="session")
def shared():
    folder = ROOT.parent / "shared"
    if not folder.is_dir():
        pytest.skip("../shared, which holds the outside documents, is absent")
    return folder


@pytest.fixture(scope="session")
def cli():
    def run(*arguments, input=None, env=None, cwd=None):
        command = [sys.executable, "-m", "router", *map(str, arguments)]
        options = {"env": os.environ | (env or {}), "cwd": cwd, "capture_output": True, "encoding": "utf-8"}
        return subprocess.run(command, input=input or "", timeout=900, **options)

    return run


@pytest.fixture(scope="session")
def shop_index(cli, tmp_path_factory):
    folder = tmp_path_factory.mktemp("shop") / "index"
    done = cli("build", SHOP, "--examples", SHOP_EXAMPLES, "--index", folder)
    assert done.returncode == 0, done.stderr
    return folder


@pytest.fixture(scope="session")
def shop_router(shop_index):
    return router.Router.load(shop_index)


@pytest.fixture
def shop_url():
    with serve(create_app(token="demo-token")) as origin:
        yield origin
