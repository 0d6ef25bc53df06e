"""A scripted API on loopback that keeps each request as it came."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import msgspec

from router._config import Config
from router._toolbox import Toolbox
from tests.support.documents import document

STRING, INTEGER = {"type": "string"}, {"type": "integer"}
STRINGS = {"type": "array", "items": STRING}


def parameter(name, location="query", schema=STRING, **extra):
    return {"name": name, "in": location, "required": location == "path", "schema": schema, **extra}


def obj(required=(), **properties):
    return {"type": "object", "properties": properties, "required": list(required)}


def body(schema, media_type="application/json", required=True, **media):
    return {"requestBody": {"required": required, "content": {media_type: {"schema": schema, **media}}}}


def config(**sections):
    return msgspec.convert(sections, Config)


def reply(content=None, status=200, **headers):
    """`content` is bytes, an iterator of bytes or a JSON value."""
    return SimpleNamespace(content={} if content is None else content, status=status, headers=headers)


HANG_UP = object()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __getattr__(self, name):
        if not name.startswith("do_"):
            raise AttributeError(name)
        return self._answer

    def _answer(self):
        content = self.rfile.read(int(self.headers.get("content-length", 0)))
        target = self.requestline.split(" ")[1]
        request = SimpleNamespace(
            method=self.command, target=target, headers=self.headers, body=content, port=self.client_address[1]
        )
        self.server.requests.append(request)
        answer = self.server.script.pop(0) if self.server.script else self.server.answer(request)
        if answer is HANG_UP:
            self.close_connection = True
            return
        content = answer.content
        content = json.dumps(content).encode() if isinstance(content, dict | list) else content
        headers = {"content_type": "application/json", **answer.headers}
        headers |= {"content_length": len(content)} if isinstance(content, bytes) else {"connection": "close"}
        with suppress(OSError):
            self.send_response(answer.status)
            for name, value in headers.items():
                self.send_header(name.replace("_", "-"), value)
            self.end_headers()
            for chunk in [content] if isinstance(content, bytes) else content:
                self.wfile.write(chunk)

    def log_message(self, *_):
        pass


class Api(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests, self.script, self._toolboxes = [], [], []
        self.answer = lambda request: reply()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.005,), daemon=True).start()
        return self

    def __exit__(self, *_):
        for toolbox in self._toolboxes:
            toolbox.close()
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        pass  # a client that stops reading is what several tests are about

    @property
    def last(self):
        return self.requests[-1]

    def document(self, key="GET /things", root=None, **operation):
        method, path = key.split(" ")
        operation = {"responses": {"200": {"description": "OK"}}, **operation}
        return document({path: {method.lower(): operation}}, **{"servers": [{"url": self.url}], **(root or {})})

    def toolbox(self, *sources, settings=None, **options):
        self._toolboxes.append(Toolbox.from_spec(*sources, config=config(**(settings or {})), **options))
        return self._toolboxes[-1]

    def tool(self, key="GET /things", settings=None, root=None, **operation):
        """A function that calls the one operation of a new document, with approval."""
        toolbox = self.toolbox(self.document(key, root, **operation), settings=settings)

        def call(arguments=None, **options):
            return toolbox.execute(key, arguments, **{"approve": True, **options})

        call.toolbox, call.key = toolbox, key
        return call
