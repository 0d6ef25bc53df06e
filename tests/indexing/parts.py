"""Tiny inputs, model folders and an embeddings endpoint."""

import json
import os
import re
import shutil
import subprocess
import sys
import zlib
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import safetensors.numpy
from starlette.applications import Starlette
from starlette.responses import JSONResponse
from starlette.routing import Route

from tests.support.documents import document
from tests.support.servers import serve

SMALL_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
SUMMARIES = {
    "weather": "Get the weather forecast for a city",
    "invoices": "List unpaid invoices",
    "flights": "Search flights between two airports",
}
WITHOUT_TORCH = "import sys; sys.modules['torch'] = sys.modules['sentence_transformers'] = None"


def write_api(path, **changes):
    paths = {f"/{name}": {"get": {"summary": summary}} for name, summary in (SUMMARIES | changes).items()}
    path.write_text(json.dumps(document(paths)), encoding="utf-8")
    return path


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def start(*arguments, prelude="", env=None, **options):
    """The command in a process of its own, after some Python that sets the scene."""
    code = f"{prelude}\nfrom router.cli import main\nmain()"
    options |= {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    return subprocess.Popen([sys.executable, "-c", code, *map(str, arguments)], env=os.environ | (env or {}), **options)


def finish(process):
    stdout, stderr = process.communicate(timeout=900)
    return subprocess.CompletedProcess(process.args, process.returncode, stdout, stderr)


def refusal(done):
    assert done.returncode == 1, done.stderr
    assert "Traceback" not in done.stderr
    return done.stderr.splitlines()[-1]


def copy_model(folder):
    from huggingface_hub import snapshot_download

    wanted = ["*.json", "model.safetensors", "vocab.txt"]
    source = Path(snapshot_download(SMALL_MODEL, allow_patterns=wanted, ignore_patterns=["data_config.json"]))
    return Path(shutil.copytree(source, folder))


def edit_json(path, change):
    path.write_text(json.dumps(change(json.loads(path.read_bytes()))), encoding="utf-8")


def add_cls_pooling_and_dense_layer(folder):
    """The layer keeps the vectors' size, but turns them away from the tokens'."""
    modes = {"pooling_mode_cls_token": True, "pooling_mode_mean_tokens": False}
    edit_json(folder / "1_Pooling" / "config.json", lambda config: config | modes)
    (dense := folder / "2_Dense").mkdir()
    shape = {"in_features": 384, "out_features": 384, "bias": False}
    (dense / "config.json").write_text(json.dumps(shape | {"activation_function": "torch.nn.modules.linear.Identity"}))
    turn = np.roll(np.eye(384, dtype=np.float32), 1, axis=0)
    safetensors.numpy.save_file({"linear.weight": turn}, dense / "model.safetensors")
    module = {"idx": 2, "name": "2", "path": "2_Dense", "type": "sentence_transformers.models.Dense"}
    edit_json(folder / "modules.json", lambda modules: [*modules[:2], module])


def add_outliers(folder):
    """One huge, unused activation in each layer: harmless in full precision, but it takes all of int8's range."""
    weights = {name: array.copy() for name, array in safetensors.numpy.load_file(folder / "model.safetensors").items()}
    for layer in range(6):
        weights[f"encoder.layer.{layer}.intermediate.dense.bias"][0] = 1e5
        weights[f"encoder.layer.{layer}.output.dense.weight"][:, 0] = 0
    safetensors.numpy.save_file(weights, folder / "model.safetensors", metadata={"format": "pt"})


class Endpoint:
    """Embeds a text as the sum of its words' random vectors. `drift` makes it a slightly different model."""

    def __init__(self):
        self.texts, self.keys = [], set()
        self.drift, self.width, self.answer = 0.0, 64, None

    @contextmanager
    def running(self):
        with serve(Starlette(routes=[Route("/v1/embeddings", self._embed, methods=["POST"])])) as origin:
            self.url = f"{origin}/v1"
            yield self

    async def _embed(self, request):
        texts = (await request.json())["input"]
        self.texts += texts
        self.keys.add(request.headers["authorization"])
        if self.answer:
            return self.answer(texts)
        rows = [{"index": n, "embedding": self._vector(text).tolist()} for n, text in enumerate(texts)]
        return JSONResponse({"data": rows[::-1]})

    def _vector(self, text):
        seeds = [zlib.crc32(word.encode()) for word in re.findall(r"\w+", text.lower())] or [0]
        both = sum(np.random.default_rng(seed).normal(size=(2, self.width)) for seed in seeds)
        return both[0] + self.drift * both[1]
