import json

import generator
from tests.support.documents import SHOP, document
from tests.support.operations import LIBRARY, USERS, paths_of


def test_output_is_the_same_bytes_under_any_hash_seed(cli, tmp_path):
    def output(seed):
        files = [tmp_path / f"{seed}.json", tmp_path / f"{seed}.snapshot"]
        arguments = (f"shop={SHOP}", LIBRARY, USERS, "-o", files[0], "--snapshot", files[1])
        return cli("generate", *arguments, env={"PYTHONHASHSEED": seed}).stderr, *(file.read_bytes() for file in files)

    assert output("1") == output("2") == output("3")


def test_tools_go_to_standard_output_and_the_rest_to_standard_error(cli):
    done = cli("generate", USERS)
    assert json.loads(done.stdout) == generator.generate(USERS).definitions()
    assert "4 tools in 2 groups" in done.stderr and "TOOL_ROUTER_AUTH_TOKEN" in done.stderr


def test_each_group_gets_a_file_inside_the_folder_and_a_snapshot_that_is_a_source(cli, saved, tmp_path):
    tags = ("../up", "用户", "Users", "users", "CON")
    api = saved("api.json", document(paths_of({f"GET /p{n}": {"tags": [tag]} for n, tag in enumerate(tags)})))
    cli("generate", api, "--by-group", tmp_path / "out", "--snapshot", tmp_path / "all.json")
    snapshots = sorted((tmp_path / "out").glob("*.snapshot.json"))
    assert [path.name.removesuffix(".snapshot.json") for path in snapshots] == [
        "CON_",
        "Users",
        "up",
        "users.2",
        "用户",
    ]
    assert generator.diff(generator.generate(api), generator.generate(*snapshots)) == []


def test_a_failure_is_one_line_and_leaves_earlier_output_whole(cli, saved, tmp_path):
    output = saved("tools.json", "earlier")
    for source in (tmp_path / "missing.yaml", saved("cut.json", USERS.read_bytes()[:60])):
        done = cli("generate", source, "-o", output)
        assert done.returncode == 1 and done.stderr.startswith("error: ") and done.stderr.count("\n") == 1
    assert output.read_bytes() == b"earlier"


def test_the_document_is_never_overwritten(cli, saved):
    api = saved("api.json", USERS.read_bytes())
    assert cli("generate", api, "-o", api).returncode == 2
    assert api.read_bytes() == USERS.read_bytes()


def test_a_document_s_text_cannot_steer_the_terminal(cli, saved):
    noisy = {"parameters": [{"name": "\x1b]0;x\x07\x9b2J", "in": "path"}, {"name": "\x1b[2J\x9b\u202e", "in": "query"}]}
    api = saved("api.json", document({"/a": {"get": noisy}}))
    for command in ("generate", "check"):
        done = cli(command, api)
        assert done.returncode == 0 and (done.stdout + done.stderr).replace("\n", "").isprintable()
