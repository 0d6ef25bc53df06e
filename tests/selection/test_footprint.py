import os
import subprocess
import sys

import pytest

from generator import cache_folder
from tests.support.documents import SHOP

TRAINING = {"torch", "sentence_transformers", "transformers"}
SERVICES = {"openai", "starlette", "uvicorn", "mcp"}
ENCODER = {"numpy", "onnxruntime", "faiss", "tokenizers", "sentencepiece"}


def loaded_by(code, *arguments, env=None):
    report = "import atexit, sys; atexit.register(lambda: print(*sys.modules))"
    command = [sys.executable, "-c", f"{report}\n{code}", *map(str, arguments)]
    done = subprocess.run(command, env=env, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    modules = set(done.stdout.splitlines()[-1].split())
    assert "router" in modules
    return modules


def test_importing_the_package_loads_nothing_heavy():
    assert not loaded_by("import router") & (TRAINING | SERVICES | ENCODER)


@pytest.mark.parametrize("command", ["--help", "build --help", "generate {} -o {out}", "call list_users --spec {}"])
def test_commands_that_select_nothing_load_no_encoder(tmp_path, command):
    arguments = [word.format(SHOP, out=tmp_path / "tools.json") for word in command.split()]
    arguments += ["--dry-run", "--base-url", "http://127.0.0.1"] * (arguments[0] == "call")
    assert not loaded_by("from router.cli import main; main()", *arguments) & (TRAINING | SERVICES | ENCODER)


def test_selecting_loads_no_torch_client_or_server_and_leaves_no_telemetry(shop_index, tmp_path):
    # With telemetry on, ONNX Runtime keeps a device id and a queue of events under the user's home.
    homes = dict.fromkeys(("HOME", "USERPROFILE", "XDG_CACHE_HOME"), str(tmp_path))
    env = os.environ | homes | {"TOOL_ROUTER_CACHE": str(cache_folder()), "TOOL_ROUTER_INDEX": str(shop_index)}
    env.pop("ORT_DISABLE_TELEMETRY", None)
    code = (
        "import os, router; assert router.select_tools('取消订单'); assert os.environ['ORT_DISABLE_TELEMETRY'] == '1'"
    )
    assert not loaded_by(code, env=env) & (TRAINING | SERVICES)
    assert list(tmp_path.iterdir()) == []
