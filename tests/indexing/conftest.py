import pytest

from generator import generate
from indexer import ToolIndex
from tests.indexing.parts import write_api


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    return ToolIndex.build(generate(write_api(tmp_path_factory.mktemp("tiny") / "api.json")))


@pytest.fixture
def api(tmp_path):
    return write_api(tmp_path / "api.json")


@pytest.fixture
def folder(tiny, tmp_path):
    tiny.save(tmp_path / "index")
    return tmp_path / "index"
