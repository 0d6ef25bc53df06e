from concurrent.futures import ThreadPoolExecutor

import httpx2
import psutil

FAULTS = ("fine", "failing", "held", "endless", "long")
CALLERS = 12
ROUNDS = 5


def test_a_failing_slow_and_oversized_api_leaks_neither_memory_nor_data(launch, notes_index, notes_api, tmp_path):
    (tmp_path / "config.yaml").write_text("calls: {timeout: 0.3, retries: 0, max_response_mb: 1}")
    server = launch(
        "serve", "--index", notes_index, "--port", 0, "--base-url", notes_api.url, "--config", "config.yaml"
    )
    owners_seen = set()

    def work(number):
        me = f"caller{number:02}"
        for fault in (*FAULTS[number % 5 :], *FAULTS[: number % 5]):
            call = {"tool": "get_note", "arguments": {"id": f"{fault}-{me}"}, "credentials": {"key": f"key-of-{me}"}}
            response = client.post("/call", json=call)
            answer = response.json()
            assert response.status_code == 200 and len(response.text) < 10_000
            assert response.text.count("caller") == response.text.count(me)
            assert fault in ("fine", "long") or answer["ok"] is not True or answer["note"]
            if isinstance(answer.get("body"), dict):
                owners_seen.add(answer["body"]["owner"])
            for _ in range(3):
                selection = client.post("/select", json={"query": f"delete the note of {me}"}).json()
                assert selection["query"].endswith(me) and selection["tools"][0]["name"] == "delete_note"

    megabytes = []
    with httpx2.Client(base_url=server.url, timeout=60) as client, ThreadPoolExecutor(CALLERS) as pool:
        for _ in range(ROUNDS):
            list(pool.map(work, [*range(CALLERS)] * 2))
            megabytes.append(psutil.Process(server.pid).memory_info().rss / 2**20)

    assert len(owners_seen) == CALLERS
    for request in notes_api.requests:
        assert request.headers["authorization"][-8:] == request.url.path[-8:]
        assert "cookie" not in request.headers
    # Each round brings over 30 MB of answers, so keeping them would show.
    assert megabytes[-1] - megabytes[1] < 25, megabytes
    assert "Traceback" not in server.log.read_text()
