import json
import os
import shutil
import socket
import time

import numpy as np
import pytest

from indexer import EncoderError, Passage
from router import Router
from tests.indexing.parts import (
    SMALL_MODEL,
    add_cls_pooling_and_dense_layer,
    add_outliers,
    copy_model,
    finish,
    refusal,
    start,
)


def settings_in(cache):
    (path,) = cache.glob("encoders/*/encoder.json")
    return json.loads(path.read_bytes())


def best(router, query="will it rain tomorrow"):
    return router.rank(query)[0].operation


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("TOOL_ROUTER_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_after_a_killed_compile_two_builds_at_once_compile_once_and_rebuilds_keep_the_model(cli, api, cache, tmp_path):
    killed = start("build", api, "--model", SMALL_MODEL, "--index", tmp_path / "a")
    while not any(cache.glob("encoders/*.partial/*/tokenizer.json")):
        assert killed.poll() is None, killed.stderr.read()
        time.sleep(0.02)
    killed.kill()  # its compiler lives on, and must do no harm
    finish(killed)

    (tmp_path / "weights.bin").touch()  # onnx looks for its own file's name in the working folder
    started = [start("build", api, "--model", SMALL_MODEL, "--index", name, cwd=tmp_path) for name in "ab"]
    builds = [finish(build) for build in started]
    assert [build.returncode for build in builds] == [0, 0], builds
    assert sum("Compiling" in build.stderr for build in builds) == 1
    assert settings_in(cache).items() >= {"precision": "int8", "pools_by_mean": True}.items()

    rebuilt = cli("build", api, "--index", tmp_path / "a")
    assert "0 texts embedded" in rebuilt.stdout
    assert f"Kept the index's model, {SMALL_MODEL}" in rebuilt.stderr
    assert best(Router.load(tmp_path / "a")) == "GET /weather"


def test_a_model_folder_keeps_its_own_pooling_layers_and_the_precision_that_it_needs(cli, api, cache, tmp_path):
    model = copy_model(tmp_path / "model")
    add_cls_pooling_and_dense_layer(model)
    add_outliers(model)
    (config := tmp_path / "config.yaml").write_text("embedder: {model: ./model}")
    done = cli("build", api, "--config", config, "--index", tmp_path / "index", "--bundle-encoder")
    assert done.returncode == 0, done.stderr
    assert settings_in(cache)["precision"] == "float32"

    router = Router.load(tmp_path / "index", config)
    assert best(router) == "GET /weather"
    embed = router.index.embedder.embed_query
    clause = embed(Passage("book a flight, then check the weather", [(0, 13)])).vectors[1]
    assert np.allclose(clause, embed(Passage("book a flight")).vectors[0], atol=1e-5)

    os.utime(model / "config.json", (0, 0))
    assert best(Router.load(tmp_path / "index", config)) == "GET /weather"
    settings_in(cache)  # still the only one: nothing was compiled again

    shutil.rmtree(model)
    shutil.rmtree(cache)
    (elsewhere := tmp_path / "elsewhere").mkdir()
    assert best(Router.load(tmp_path / "index", shutil.copy(config, elsewhere))) == "GET /weather"
    shutil.rmtree(tmp_path / "index" / "encoders")
    with pytest.raises(EncoderError, match=r"does not exist.*embedder\.model"):
        Router.load(tmp_path / "index")


def test_e5_gets_its_prefixes_and_an_index_refuses_another_models_vectors(cli, api, folder, tmp_path):
    shutil.copytree(folder, tmp_path / "default")
    done = cli("build", api, "--model", "intfloat/e5-small-v2", "--index", folder)
    assert " 0 reused" in done.stdout, done.stderr
    router = Router.load(folder)
    settings = router.index.embedder.settings
    assert (settings.query_prompt, settings.document_prompt) == ("query: ", "passage: ")
    assert best(router) == "GET /weather"
    with pytest.raises(EncoderError, match="gives other vectors"):
        Router.load(tmp_path / "default", model="intfloat/e5-small-v2")


def test_an_unreachable_hub_is_answered_with_a_mirror_or_a_folder(cli, api, cache, tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        env = {"HF_ENDPOINT": f"http://127.0.0.1:{closed.getsockname()[1]}", "HF_HUB_CACHE": str(tmp_path / "hub")}
        message = refusal(cli("build", api, "--index", tmp_path / "index", env=env))
    assert "HF_ENDPOINT" in message
    assert "folder as --model" in message
    assert not (tmp_path / "index").exists()
    assert not [path for path in cache.glob("encoders/*") if path.is_dir()]


def test_a_machine_without_torch_is_told_to_bundle_the_encoder(cli, folder, cache, tmp_path):
    (tmp_path / "torch.py").write_text("raise ModuleNotFoundError('No module named torch')")
    assert "--bundle-encoder" in refusal(cli("select", "rain", "--index", folder, env={"PYTHONPATH": str(tmp_path)}))
