import asyncio
import os
import re
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace

import httpx2
import msgspec
import pytest
from starlette.applications import Starlette
from starlette.responses import JSONResponse, StreamingResponse
from starlette.routing import Route

from generator import generate
from router import Config
from router.serving import Access, Backend, create_app
from tests.support.documents import document
from tests.support.servers import serve


@pytest.fixture(scope="module")
def closing():
    """uvicorn sleeps for 0.2 s as it stops, which the next test need not wait for."""
    closed = []
    with ThreadPoolExecutor(8) as threads:
        yield lambda stack: closed.append(threads.submit(stack.close))
    for future in closed:
        future.result()


@pytest.fixture
def exits(closing):
    stack = ExitStack()
    yield stack
    closing(stack)


@pytest.fixture
def service(exits):
    """Starts the HTTP service in this process, and gives a client of it."""

    def start(index=None, config=None, *, access=None, proxy=None, **options):
        app = create_app(Backend(index, msgspec.convert(config or {}, Config), **options), access or Access(), proxy)
        return exits.enter_context(httpx2.Client(base_url=exits.enter_context(serve(app)), timeout=60))

    return start


@pytest.fixture
def launch(exits, tmp_path):
    """Starts a serving command, and gives its process, with `.url` and `.log`."""
    logs = (tmp_path / f"server-{number}.log" for number in range(100))

    def start(*arguments, env=None):
        log = next(logs)
        with log.open("wb") as file:
            command = [sys.executable, "-m", "router", *map(str, arguments)]
            process = subprocess.Popen(command, stderr=file, env=os.environ | (env or {}), cwd=tmp_path)
        exits.callback(process.wait)
        exits.callback(process.kill)
        while not (ready := re.search(r" at (http\S+)\n", log.read_text("utf-8"))):
            assert process.poll() is None, log.read_text("utf-8")
            time.sleep(0.05)
        process.url, process.log = ready[1], log
        return process

    return start


@pytest.fixture(scope="session")
def eventually():
    def wait(condition):
        deadline = time.monotonic() + 90
        while not (value := condition()):
            assert time.monotonic() < deadline, "it never came true"
            time.sleep(0.02)
        return value

    return wait


@pytest.fixture(scope="session")
def write_index(shop_router):
    """Saves an index of another document, with the encoder that is already loaded."""

    def write(source, folder):
        shop_router.index.with_catalogue(generate(source)).save(folder)
        return folder

    return write


@pytest.fixture(scope="session")
def notes_index(write_index, tmp_path_factory):
    def operation(name, summary, **more):
        return {"operationId": name, "summary": summary, "tags": ["notes"], "responses": {}, **more}

    note = [{"name": "id", "in": "path", "required": True, "schema": {"type": "string"}}]
    file = {"type": "object", "properties": {"file": {"type": "string", "format": "binary"}}}
    upload = {"content": {"multipart/form-data": {"schema": file}}}
    tenant = {"name": "tenant", "in": "query", "schema": {"type": "string"}}
    paths = {
        "/notes": {"get": operation("list_notes", "List notes", parameters=[tenant])},
        "/notes/{id}": {
            "parameters": note,
            "get": operation("get_note", "Get a note"),
            "delete": operation("delete_note", "Delete a note"),
        },
        "/files": {"post": operation("upload_file", "Upload a file", requestBody=upload)},
        "/profile": {"get": operation("get_profile", "Get my profile", security=[{"session": []}])},
    }
    schemes = {
        "key": {"type": "http", "scheme": "bearer"},
        "session": {"type": "apiKey", "in": "cookie", "name": "sid"},
    }
    source = document(paths, security=[{"key": []}], components={"securitySchemes": schemes})
    return write_index(source, tmp_path_factory.mktemp("notes") / "index")


@pytest.fixture
def notes_api(exits):
    """Records requests. A note's id picks a fault; `held` ones wait for `release`."""
    api = SimpleNamespace(requests=[], release=threading.Event())

    async def endless():
        while True:
            yield b"x" * 65536
            await asyncio.sleep(0)

    async def answer(request):
        api.requests.append(request)
        fault = request.url.path.rpartition("/")[2].partition("-")[0]
        while fault == "held" and not api.release.is_set():
            await asyncio.sleep(0.02)
        if fault == "endless":
            return StreamingResponse(endless(), media_type="text/plain")
        owner = request.headers.get("authorization", "").rpartition("-of-")[2]
        body = {"path": request.url.path, "owner": owner} | ({"lines": ["y" * 90] * 3000} if fault == "long" else {})
        return JSONResponse(body, 500 if fault == "failing" else 200, {"Set-Cookie": f"sid={owner}"})

    api.url = exits.enter_context(
        serve(Starlette(routes=[Route("/{path:path}", answer, methods=["GET", "POST", "DELETE"])]))
    )
    exits.callback(api.release.set)
    return api
