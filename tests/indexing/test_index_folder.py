import json
import shutil

import pytest

from generator import generate
from indexer import IndexFolderError, ToolIndex, index_version, read_catalogue
from router import Router
from tests.indexing.parts import WITHOUT_TORCH, contents, finish, refusal, start, write_api

MANIFEST = "tool-index.json"
DIE_AT_STEP = """
import os, sys
steps = []
def die(event, arguments):
    if event in ("os.rename", "os.remove") and {folder!r} in str(arguments[0]) and os.path.exists(arguments[0]):
        steps.append(event)
        if len(steps) == {step}:
            os._exit(9)
sys.addaudithook(die)
"""


@pytest.fixture
def larger(tmp_path):
    return write_api(tmp_path / "larger.json", songs="Play a song")


def test_the_same_input_gives_the_same_bytes_from_nothing_or_on_top_of_another_index(cli, larger, folder, tmp_path):
    fresh = cli("build", larger, "--index", tmp_path / "fresh", env={"PYTHONHASHSEED": "1"})
    again = cli("build", larger, "--index", folder, env={"PYTHONHASHSEED": "2"})
    assert "Embedding" in fresh.stderr
    assert " 0 reused" in fresh.stdout
    assert " 0 reused" not in again.stdout
    assert contents(folder) == contents(tmp_path / "fresh")


def test_a_rebuild_embeds_only_the_changed_tool(api, folder):
    def embedded():
        totals = [0]
        ToolIndex.build(generate(api), previous=folder, progress=lambda _, total: totals.append(total))
        return totals[-1]

    assert embedded() == 0
    write_api(api, invoices="List the unpaid invoices")
    assert embedded() == 2  # its headline and its overview


# Before the first part lands, before the manifest does, and while the old parts are being removed.
@pytest.mark.parametrize(("step", "tools"), [(1, 3), (5, 3), (7, 4)])
def test_a_killed_build_leaves_a_whole_index_and_the_next_one_tidies_up(tiny, larger, folder, step, tools):
    before = contents(folder)
    prelude = DIE_AT_STEP.format(folder=str(folder), step=step)
    assert finish(start("build", larger, "--index", folder, prelude=prelude)).returncode == 9
    assert len(ToolIndex.load(folder).catalogue) == tools
    tiny.save(folder)
    assert contents(folder) == before


def test_a_full_disk_leaves_the_folder_as_it_was(larger, folder):
    pytest.importorskip("resource")
    before = contents(folder)
    prelude = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (2**20, 2**20))"
    done = finish(start("build", larger, "--index", folder, "--bundle-encoder", prelude=prelude))
    assert "Any earlier one is unchanged" in refusal(done)
    assert contents(folder) == before


def test_two_builds_at_once_both_succeed_while_readers_see_a_whole_index(api, larger, folder):
    builds = [start("build", source, "--index", folder) for source in (larger, write_api(api, a="A", b="B"))]
    while any(build.poll() is None for build in builds):
        assert len(read_catalogue(folder)) in (3, 4, 5)
    assert [finish(build).returncode for build in builds] == [0, 0]
    assert len(ToolIndex.load(folder).catalogue) in (4, 5)
    assert len(contents(folder)) == 5


def test_a_build_keeps_every_file_that_it_did_not_write(tiny, larger, folder):
    names = ["tools.json", "tools-0123456789abcdef.json", ".notes.txt.0123abcd.tmp", "encoders/mine/model.onnx"]
    (folder / "encoders" / "mine").mkdir(parents=True)
    for name in names:
        (folder / name).write_bytes(b"mine")
    tiny.with_catalogue(generate(larger)).save(folder)
    after = contents(folder)
    assert [after[name] for name in names] == [b"mine"] * 4
    assert len(after) == 4 + 5


def test_a_strangers_file_with_the_manifests_name_is_not_replaced(tiny, tmp_path):
    (tmp_path / MANIFEST).write_bytes(b"[]")
    with pytest.raises(IndexFolderError, match="belongs to no index"):
        tiny.save(tmp_path)
    assert contents(tmp_path) == {MANIFEST: b"[]"}


def test_a_file_in_place_of_the_folder_is_refused(tiny, api):
    with pytest.raises(IndexFolderError, match="Check that it is a folder"):
        tiny.save(api)
    with pytest.raises(IndexFolderError, match="There is no index"):
        Router.load(api)


@pytest.mark.parametrize("file", ["tool-index", "tools-", "lexicon-", "vectors-", "arrays-"])
@pytest.mark.parametrize("harm", [lambda data: data[: len(data) // 2], lambda data: b"\xff" + data[1:]])
def test_a_damaged_index_says_so_and_a_build_mends_it(tiny, folder, file, harm):
    version = index_version(folder)
    (path,) = folder.glob(f"{file}*")
    path.write_bytes(harm(path.read_bytes()))
    with pytest.raises(IndexFolderError, match=rf"damaged: {file}.* Build it again"):
        Router.load(folder)
    tiny.save(folder)
    assert (index_version(folder), len(read_catalogue(folder))) == (version, 3)


def test_a_newer_index_says_so(cli, folder):
    (folder / MANIFEST).write_text('{"format": 2, "layout": "other"}')
    assert "newer format 2" in refusal(cli("select", "weather", "--index", folder))


@pytest.mark.parametrize(
    ("text", "cause"),
    [(None, "Cannot read"), ("<html>Log in</html>", "login page"), ('{"openapi": "3.1.0", "paths": {"/a', "cut off")],
)
def test_a_bad_source_gives_one_message_and_leaves_the_index_whole(cli, folder, tmp_path, text, cause):
    before = contents(folder)
    if text:
        (tmp_path / "bad.json").write_text(text)
    done = cli("build", tmp_path / "bad.json", "--index", folder)
    assert cause in refusal(done)
    assert len(done.stderr.splitlines()) == 1
    assert contents(folder) == before


def test_a_bundled_index_selects_and_rebuilds_with_no_cache_network_or_torch(cli, api, larger, tmp_path):
    assert cli("build", api, "--index", tmp_path / "built", "--bundle-encoder").returncode == 0
    moved = shutil.move(tmp_path / "built", tmp_path / "moved")
    no_network = "sys.addaudithook(lambda event, _: event == 'socket.connect' and sys.exit('connected'))"
    bare = {"prelude": f"{WITHOUT_TORCH}; {no_network}", "env": {"TOOL_ROUTER_CACHE": str(tmp_path / "cache")}}
    rebuilt = finish(start("build", larger, "--index", moved, **bare))
    assert rebuilt.returncode == 0, rebuilt.stderr
    selected = finish(start("select", "put on some music", "--index", moved, "--json", **bare))
    assert json.loads(selected.stdout)["tools"][0]["operation"] == "GET /songs"
    assert not (tmp_path / "cache").exists()


def test_a_damaged_bundle_is_reported_mended_by_a_build_and_dropped_on_request(cli, tiny, api, folder):
    tiny.save(folder, bundle_encoder=True)
    (weights,) = folder.glob("encoders/*/weights.bin")
    size = weights.stat().st_size
    weights.write_bytes(weights.read_bytes()[: size // 2])
    assert "is damaged" in refusal(cli("select", "weather", "--index", folder))
    ToolIndex.build(generate(api), previous=folder).save(folder)
    assert weights.stat().st_size == size
    assert cli("build", api, "--index", folder, "--no-bundle-encoder").returncode == 0
    assert not (folder / "encoders").exists()
