import json

from generator import diff, generate
from indexer import ToolIndex, read_catalogue
from router import Router


def test_github_is_searchable_and_one_changed_summary_embeds_one_tool(shared, tmp_path):
    source = json.loads((shared / "specs" / "github.json").read_bytes())
    router = Router.build(source)
    router.index.save(tmp_path)
    assert "PATCH /repos/{owner}/{repo}/issues/{issue_number}" in [m.operation for m in router.rank("close an issue")]

    source["paths"]["/repos/{owner}/{repo}/issues"]["post"]["summary"] = "Create a new issue"
    changed, totals = generate(source), []
    ToolIndex.build(changed, previous=tmp_path, progress=lambda _, total: totals.append(total))
    assert totals == [2, 2]
    assert [change.name for change in diff(read_catalogue(tmp_path), changed)] == ["issues_create"]


def test_a_chinese_document_is_searchable(shared):
    found = Router.build(shared / "specs" / "gin-vue-admin.json").rank("删除用户")
    assert found[0].operation == "DELETE /user/deleteUser"
