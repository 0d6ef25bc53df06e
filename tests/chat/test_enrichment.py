import errno
import json
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from generator import generate
from router import ConfigError, ModelError, ToolRouterError
from router.chat import enrich
from tests.support.deepseek import DeepSeek, fail, say
from tests.support.documents import ROOT, SHOP, document


def api(**summaries):
    answer = {"200": {"description": "ok"}}
    operations = {name: {"operationId": name, "summary": text, "responses": answer} for name, text in summaries.items()}
    return generate(document({f"/{name}": {"get": operation} for name, operation in operations.items()}))


def card_in(body):
    return json.loads(body["messages"][-1]["content"])


def writer(edition="v1"):
    return lambda body: say(json.dumps({"requests": [f"{card_in(body)['name']} {edition} {n}" for n in ("甲", "b")]}))


def asked(model):
    return sorted(card_in(body)["name"] for body in model.requests)


def queries(path):
    return [json.loads(line)["query"] for line in path.read_text("utf-8").splitlines()]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "examples.jsonl"


def test_the_cost_is_stated_first_and_the_file_is_sorted_and_readable(path):
    notes, progress = [], []
    with DeepSeek(otherwise=writer()) as model:
        enrich(
            api(pears="List pears", apples="List apples"),
            path,
            model.client(),
            languages=["zh", "Thai"],
            notify=lambda text: notes.append((text, len(model.requests))),
            on_progress=lambda *counts: progress.append(counts),
        )
    assert "$" in notes[0][0] and notes[0][1] == 0
    assert progress[-1] == (2, 2)
    assert queries(path) == ["apples v1 甲", "apples v1 b", "pears v1 甲", "pears v1 b"]
    assert path.read_text("utf-8").startswith('{"query": "apples v1 甲", "expected_tools": ["apples"], "fingerprint"')
    assert "Chinese, Thai" in model.requests[0]["messages"][0]["content"]
    assert model.requests[0]["thinking"] == {"type": "disabled"}


def test_requests_run_together(path):
    everyone = threading.Barrier(3, timeout=20)

    def when_all_have_come(body):
        everyone.wait()
        return writer()(body)

    with DeepSeek(otherwise=when_all_have_come) as model:
        assert enrich(api(a="A", b="B", c="C"), path, model.client(retries=0)).written == ["a", "b", "c"]


def test_only_changed_tools_are_asked_again_and_the_teams_lines_stay(path):
    with DeepSeek(otherwise=writer()) as model:
        enrich(api(a="List apples", b="List beans", c="List corn"), path, model.client())
    lines = path.read_text("utf-8").replace("b v1 甲", "edited").replace("c v1 b", "kept").splitlines()
    lines.insert(2, '{"query": "ours", "expected_tool": "GET /a"}')
    path.write_bytes("\r\n".join(lines).encode("utf-8-sig"))

    changed = api(a="List apples", b="List black beans", d="List dates")
    with DeepSeek(otherwise=writer("v2")) as model:
        enrich(changed, path, model.client())
        after = path.read_bytes()
        enrich(changed, path, model.client())
    assert asked(model) == ["b", "d"]
    assert queries(path)[:6] == ["a v1 甲", "a v1 b", "ours", "edited", "b v2 甲", "b v2 b"]
    assert queries(path)[6:] == ["c v1 甲", "kept", "d v2 甲", "d v2 b"]
    assert path.read_bytes() == after


def test_a_tool_that_was_left_out_for_a_while_is_not_paid_for_again(path):
    with DeepSeek(otherwise=writer()) as model:
        for catalogue in (api(a="A", b="B"), api(a="A", c="C"), api(a="A", b="B", c="C")):
            enrich(catalogue, path, model.client())
    assert asked(model) == ["a", "b", "c"]


def test_a_line_added_during_the_run_stays_even_if_it_is_broken(path):
    def meanwhile(body):
        path.write_text('{"query": "half typed\n', "utf-8")
        return writer()(body)

    with DeepSeek(meanwhile) as model:
        enrich(api(a="A"), path, model.client())
    assert path.read_text("utf-8").startswith('{"query": "half typed\n{"query": "a v1')


def test_one_bad_reply_costs_only_its_tool(path, caplog):
    with DeepSeek(writer(), say("Sorry."), otherwise=writer()) as model:
        first = enrich(api(a="A", b="B", c="C"), path, model.client(), concurrency=1)
        second = enrich(api(a="A", b="B", c="C"), path, model.client())
    assert (first.written, list(first.failed), second.written) == (["a", "c"], ["b"], ["b"])
    assert "no new examples" in caplog.text


def test_an_empty_balance_stops_the_run_and_keeps_what_was_paid_for(path):
    with DeepSeek(writer(), otherwise=fail(402)) as model, pytest.raises(ModelError, match="balance"):
        enrich(api(a="A", b="B", c="C", d="D"), path, model.client(), concurrency=1)
    assert (asked(model), queries(path)) == (["a", "b"], ["a v1 甲", "a v1 b"])


def test_a_full_disk_stops_the_spending_and_leaves_the_file_whole(path, monkeypatch):
    def no_space(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    def fill_disk(*_):
        monkeypatch.setattr(os, "fsync", no_space)

    catalogue = api(a="A", b="B", c="C")
    with DeepSeek(otherwise=writer()) as model:
        for _ in range(2):
            with pytest.raises(ToolRouterError, match="No space"):
                enrich(catalogue, path, model.client(), concurrency=1, on_progress=fill_disk)
        assert (asked(model), queries(path)) == (["a", "b"], ["a v1 甲", "a v1 b"])
        monkeypatch.undo()
        assert enrich(catalogue, path, model.client()).written == ["b", "c"]


def test_a_killed_run_resumes_to_the_same_file(path, tmp_path):
    code = (
        "import sys, generator, router.chat as chat;"
        "chat.enrich(generator.generate(sys.argv[1]), sys.argv[2], chat.ModelClient(), concurrency=1)"
    )

    def kill(body):
        process.kill()
        return fail(500)

    shop = generate(SHOP)
    with DeepSeek(*[writer()] * 5, kill, otherwise=writer()) as model:
        process = subprocess.Popen([sys.executable, "-c", code, SHOP, path], env=os.environ | model.env, cwd=ROOT)
        process.wait(120)
        assert len(enrich(shop, path, model.client()).unchanged) == 5
        enrich(shop, tmp_path / "whole.jsonl", model.client())
    assert path.read_bytes() == (tmp_path / "whole.jsonl").read_bytes()


def test_two_runs_at_once_pay_once(path):
    catalogue = api(a="A", b="B", c="C")
    with DeepSeek(otherwise=writer()) as model, ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda _: enrich(catalogue, path, model.client()), range(2)))
    assert asked(model) == ["a", "b", "c"]
    assert len(queries(path)) == 6


def test_a_file_of_another_format_is_left_alone(tmp_path):
    with DeepSeek() as model, pytest.raises(ConfigError, match=r"\.jsonl"):
        enrich(api(a="A"), tmp_path / "examples.yaml", model.client())
