import re
import shutil

import nbformat
import pytest
from nbclient import NotebookClient

from tests.support.documents import ROOT

NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))
each_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)


def outputs(notebook):
    return [output for cell in notebook.cells for output in cell.get("outputs", ())]


def plots(notebook):
    return sum("image/png" in output.get("data", {}) for output in outputs(notebook))


def text(notebook):
    return "\n".join(out.get("text") or out.get("data", {}).get("text/markdown", "") for out in outputs(notebook))


@pytest.fixture(scope="module")
def lone_checkout(tmp_path_factory):
    """What the notebooks read, with no outside data beside it."""
    root = tmp_path_factory.mktemp("notebooks") / "checkout"
    for folder in ("data/shop", "benchmarks/tuning", "notebooks"):
        shutil.copytree(ROOT / folder, root / folder)
    return root


def run(path, root):
    client = NotebookClient(nbformat.read(path, 4), timeout=900, resources={"metadata": {"path": root / "notebooks"}})
    return client.execute()


@each_notebook
def test_a_notebook_runs_with_no_key_and_no_outside_data(path, lone_checkout):
    notebook = run(path, lone_checkout)
    assert plots(notebook) == plots(nbformat.read(path, 4))
    assert "needs a live model" in text(notebook)
    assert "gin-vue-admin-zh" not in text(notebook)


@each_notebook
def test_a_notebook_is_committed_with_clean_outputs_and_uses_public_names(path):
    notebook = nbformat.read(path, 4)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    assert plots(notebook)
    assert not any(output.output_type == "error" or output.get("name") == "stderr" for output in outputs(notebook))
    assert str(ROOT) not in text(notebook)
    assert not any(re.search(r"\._[a-z]", cell.source) for cell in code)
