import os
import re
import shutil
import socket
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle

import httpx2
import pytest

from indexer import index_version
from tests.support.documents import ROOT, SHOP

QUERIES = ("取消订单 88", "哪些商品快没货了", "list my coupons", "给用户 3 换个收货地址", "上个月卖了多少")
AROUND = """daemon off; master_process off; pid nginx.pid; events {{}}
http {{
    log_format replica '$upstream_addr'; access_log access.log replica;
    client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp; uwsgi_temp_path tmp; scgi_temp_path tmp;
    {documented}
}}"""


@pytest.fixture
def balance(exits, tmp_path, eventually):
    """Starts nginx with the documented config, its addresses aside."""
    if not (nginx := shutil.which("nginx", path=os.pathsep.join([os.environ["PATH"], "/usr/sbin"]))):
        pytest.skip("nginx is not on PATH")

    def start(first, second):
        with socket.create_server(("127.0.0.1", 0)) as free:
            front = f"127.0.0.1:{free.getsockname()[1]}"
        addresses = {"8001": first.removeprefix("http://"), "8002": second.removeprefix("http://"), "8080": front}
        documented = re.search(r"(?s)```nginx\n(.*?)```", (ROOT / "docs" / "serving.md").read_text("utf-8"))[1]
        documented = re.sub(r"127\.0\.0\.1:(\d+)", lambda match: addresses[match[1]], documented)
        (tmp_path / "nginx.conf").write_text(AROUND.format(documented=documented))
        process = subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "error.log"])
        exits.callback(process.wait)
        exits.callback(process.terminate)
        eventually(lambda: (tmp_path / "nginx.pid").exists() or process.poll() is not None)
        assert process.poll() is None, (tmp_path / "error.log").read_text()
        return f"http://{front}"

    return start


def test_replicas_agree_and_no_request_fails_through_a_rebuild_and_a_stop(
    balance, launch, cli, shop_index, tmp_path, eventually
):
    folder = shutil.copytree(shop_index, tmp_path / "index")
    env = {"TOOL_ROUTER_TOKEN": "s3cret"}
    replicas = [launch("serve", "--index", folder, "--port", 0, env=env) for _ in range(2)]
    front = balance(*(replica.url for replica in replicas))
    answers, finished = [], threading.Event()

    def load():
        with httpx2.Client(base_url=front, headers={"X-Router-Token": "s3cret"}, timeout=60) as client:
            for query in cycle(QUERIES):
                response = client.post("/select", json={"query": query})
                answers.append((response.status_code, response.content))
                if finished.wait(0.03):
                    return

    def distinct_among_next(count):
        start = len(answers) + 8  # past those already under way
        eventually(lambda: len(answers) >= start + count)
        return set(answers[start : start + count])

    with ThreadPoolExecutor(8) as pool:
        callers = [pool.submit(load) for _ in range(8)]
        try:
            before = distinct_among_next(120)
            served_by = set((tmp_path / "access.log").read_text().splitlines()[:100])
            assert cli("build", SHOP, "--index", folder).returncode == 0  # now without its examples
            for url in (replica.url for replica in replicas):
                eventually(lambda url=url: httpx2.get(f"{url}/healthz").json()["index"] == index_version(folder))
            after = distinct_among_next(120)
            replicas[0].terminate()
            alone = distinct_among_next(120)
            replicas[0].wait(60)
        finally:
            finished.set()
    for caller in callers:
        caller.result()
    assert served_by == {replica.url.removeprefix("http://") for replica in replicas}
    assert len(before) == len(after) == len(QUERIES)
    assert before != after == alone
    assert set(answers) == before | after
    assert {status for status, _ in answers} == {200}
