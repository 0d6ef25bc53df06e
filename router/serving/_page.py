"""The page for trying queries: static files that use the service like any other client."""

from importlib.resources import files

from starlette.responses import Response
from starlette.routing import Route

PAGE_FILES = {
    "/": ("index.html", "text/html"),
    "/page.css": ("page.css", "text/css"),
    "/page.js": ("page.js", "text/javascript"),
    "/words.js": ("words.js", "text/javascript"),
    "/icon.svg": ("icon.svg", "image/svg+xml"),
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


def page_routes() -> list[Route]:
    folder = files("router.serving") / "page"
    return [
        Route(path, Response((folder / name).read_bytes(), 200, _HEADERS, kind), methods=["GET"], name=name)
        for path, (name, kind) in PAGE_FILES.items()
    ]
