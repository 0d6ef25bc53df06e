import asyncio
import shutil
import socket
import socketserver
import ssl
import subprocess
import threading
from contextlib import suppress

import pytest

from router import ConfigError
from router.chat import ModelClient
from tests.execution.api import Api


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    if not shutil.which("openssl"):
        pytest.skip("openssl is not on PATH")
    folder = tmp_path_factory.mktemp("tls")
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=test"
    command += " -addext subjectAltName=IP:127.0.0.1,DNS:api.invalid -keyout key.pem -out cert.pem"
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    return folder / "cert.pem"


@pytest.fixture
def secure(certificate):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, certificate.with_name("key.pem"))
    server = Api()
    server.socket = context.wrap_socket(server.socket, server_side=True)
    server.url = server.url.replace("http:", "https:")
    with server:
        yield server


@pytest.fixture(params=["sync", "async"])
def get(request, secure):
    def run(base_url):
        toolbox = secure.toolbox(secure.document(), base_url=base_url)

        async def awaited():
            async with toolbox:
                return await toolbox.aexecute("GET /things")

        return toolbox.execute("GET /things") if request.param == "sync" else asyncio.run(awaited())

    return run


def test_certificate_is_verified_and_a_private_one_can_be_trusted(secure, get, certificate, monkeypatch):
    refused = get(secure.url)
    assert refused.ok is False and "SSL_CERT_FILE" in refused.note
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    assert "not trusted" in get(secure.url.replace("127.0.0.1", "localhost")).note  # not one of its names
    assert secure.requests == []
    assert get(secure.url).ok and secure.last.target == "/things"


@pytest.mark.parametrize("content", [None, "not a certificate"])
def test_unreadable_certificate_file_is_named(secure, tmp_path, monkeypatch, content):
    if content:
        (tmp_path / "ca.pem").write_text(content)
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    for attempt in (secure.tool(), lambda: ModelClient("key", secure.url).complete([])):
        with pytest.raises(ConfigError, match="SSL_CERT_FILE"):
            attempt()


def test_proxy_is_told_only_the_host(secure, get, certificate, monkeypatch):
    asked = []

    def pump(source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                sink.sendall(data)

    class Tunnel(socketserver.BaseRequestHandler):
        def handle(self):
            asked.append(self.request.recv(65536).partition(b"\r\n")[0])
            self.request.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
            with socket.create_connection(secure.server_address) as onward:
                threading.Thread(target=pump, args=(onward, self.request), daemon=True).start()
                pump(self.request, onward)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Tunnel) as proxy:
        proxy.daemon_threads = True
        threading.Thread(target=proxy.handle_request, daemon=True).start()
        monkeypatch.setenv("https_proxy", f"http://127.0.0.1:{proxy.server_address[1]}")
        monkeypatch.setenv("no_proxy", "")
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert get("https://api.invalid").ok
    assert (asked, secure.last.target) == ([b"CONNECT api.invalid:443 HTTP/1.1"], "/things")
