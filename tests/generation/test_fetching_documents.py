from types import SimpleNamespace

import pytest
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response

import generator
from generator import DocumentError, Source
from tests.support.documents import document
from tests.support.operations import TEXT, body, paths_of, record
from tests.support.servers import serve

API = document({"/users": {"get": {}}}, servers=[{"url": "/v1"}])
KEY = {"X-Key": "planted-secret"}


@pytest.fixture(autouse=True)
def _own_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("TOOL_ROUTER_CACHE", str(tmp_path / "cache"))


def new_site():
    site = SimpleNamespace(pages={}, requests=[])

    async def app(scope, receive, send):
        if scope["type"] == "http":
            site.requests.append(request := Request(scope))
            await site.pages.get(request.url.path, Response(status_code=404))(scope, receive, send)

    with serve(app) as site.url:
        yield site


site = pytest.fixture(new_site, name="site")
elsewhere = pytest.fixture(new_site, name="elsewhere")


def referring(target):
    return JSONResponse(document(paths_of({"POST /a": {"requestBody": body({"$ref": target})}})))


def test_a_document_is_fetched_with_its_header_and_tells_its_server(site, tmp_path):
    site.pages["/docs/api"] = JSONResponse(API)
    catalogue = generator.generate(Source(f"{site.url}/docs/api?key=planted-secret", headers=KEY))
    assert site.requests[0].headers["x-key"] == "planted-secret"
    assert catalogue.tools[0].route.server == f"{site.url}/v1"
    kept = [catalogue.to_snapshot(), *(path.read_bytes() for path in tmp_path.glob("cache/*/*"))]
    assert len(kept) == 2 and b"planted-secret" not in b"".join(kept)


def test_a_fetched_document_is_revalidated(site):
    site.pages["/api"] = JSONResponse(API, headers={"ETag": '"1"'})
    first = generator.generate(f"{site.url}/api")
    site.pages["/api"] = Response(status_code=304)
    assert generator.generate(f"{site.url}/api").tools == first.tools
    assert site.requests[1].headers["if-none-match"] == '"1"'
    site.pages["/api"] = JSONResponse(document({"/orders": {"get": {}}}))
    assert generator.generate(f"{site.url}/api").tools[0].name == "get_orders"


def test_the_last_good_copy_serves_offline():
    for site in new_site():
        site.pages["/api"] = JSONResponse(API)
        generator.generate(f"{site.url}/api")
        for spoilt in (HTMLResponse("<html>Sign in</html>"), Response('{"openapi": "3.')):
            site.pages["/api"] = spoilt
            with pytest.raises(DocumentError):
                generator.generate(f"{site.url}/api")
    catalogue = generator.generate(f"{site.url}/api")
    assert len(catalogue) == 1 and "using the copy from the last fetch" in catalogue.warnings[0]


@pytest.mark.parametrize(("status", "advice"), [(401, "source_headers"), (404, "Check the address"), (503, "HTTP 503")])
def test_a_failed_fetch_says_why_without_the_secret(site, status, advice):
    site.pages["/api"] = Response(status_code=status)
    with pytest.raises(DocumentError, match=advice) as raised:
        generator.generate(site.url.replace("//", "//me:planted-secret@") + "/api?key=planted-secret")
    assert "planted-secret" not in str(raised.value)


@pytest.mark.parametrize(
    ("path", "page", "likely"),
    [
        ("/docs", "<div id=swagger-ui></div><script>SwaggerUIBundle({url: '/spec.json'})</script>", "/spec.json"),
        ("/app/swagger-ui/index.html", "<div id=swagger-ui></div>", "/app/v3/api-docs"),
        ("/swagger-ui.html", '<p>swagger-ui url: "https://petstore.swagger.io/v2/swagger.json"', "/v2/api-docs"),
        ("/app/doc.html", "<title></title>", "/app/v2/api-docs"),
        ("/swagger/index.html", "<div id=swagger-ui></div>", "/swagger/doc.json"),
    ],
)
def test_a_viewer_s_page_names_the_document_s_likely_address(site, path, page, likely):
    site.pages[path] = HTMLResponse(page)
    with pytest.raises(DocumentError, match=site.url + likely):
        generator.generate(f"{site.url}{path}#/home")


def test_a_header_never_follows_a_redirect_to_another_origin(site, elsewhere):
    site.pages["/api"], elsewhere.pages["/api"] = RedirectResponse(f"{elsewhere.url}/api"), JSONResponse(API)
    assert len(generator.generate(Source(f"{site.url}/api", headers=KEY))) == 1
    assert "x-key" not in elsewhere.requests[0].headers


def test_references_stay_on_the_document_s_origin_unless_allowed(site, elsewhere, saved):
    site.pages["/user"] = elsewhere.pages["/user"] = JSONResponse(record(name=TEXT))
    site.pages["/moved"] = RedirectResponse(f"{elsewhere.url}/user")

    def arguments(target, *allowed):
        site.pages["/api"] = referring(target)
        catalogue = generator.generate(Source(f"{site.url}/api", headers=KEY, allow_refs=allowed))
        return list(catalogue.tools[0].schema["properties"])

    assert arguments("user") == ["name"] and "x-key" in site.requests[-1].headers
    for target in (f"{elsewhere.url}/user", "moved", saved("user.json", record(name=TEXT)).as_uri()):
        assert arguments(target) == ["body"] and elsewhere.requests == []
    assert arguments(f"{elsewhere.url}/user", elsewhere.url) == ["name"]
    assert "x-key" not in elsewhere.requests[0].headers


def test_a_file_s_references_fetch_nothing(site, saved):
    catalogue = generator.generate(saved("api.json", referring(f"{site.url}/user").body))
    assert site.requests == [] and "allow_refs" in catalogue.warnings[0]
