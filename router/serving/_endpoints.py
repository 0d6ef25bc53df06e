"""Selection, calls and the catalogue over HTTP."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from generator import shorten
from router._router import Router
from router.selection import estimate_tokens
from router.serving._access import Access
from router.serving._answers import answer, read_json
from router.serving._backend import Backend, Loaded
from router.serving._shapes import (
    CallRequest,
    Health,
    ListedTool,
    Listing,
    SelectedTool,
    Selection,
    SelectRequest,
    Tokens,
)

HEALTH_PATH = "/healthz"


def service_routes(backend: Backend, access: Access) -> list[Route]:
    async def select(request: Request) -> Response:
        asked, loaded = read_json(await request.body(), SelectRequest), backend.loaded
        if asked.plan and not asked.searches and asked.query.strip():
            asked.searches = await backend.ask_model(loaded.router.plan, asked.query, asked.history or ())
        return answer(await backend.compute(_selection, loaded, asked))

    async def call(request: Request) -> Response:
        asked = read_json(await request.body(), CallRequest)
        credentials = access.credentials_in(request) if asked.credentials is None else asked.credentials
        return answer((await backend.call(asked.tool, asked.arguments, credentials, asked.context)).to_dict())

    async def tools(request: Request) -> Response:
        return answer(await backend.compute(_listing, backend.router))

    async def tool(request: Request) -> Response:
        return answer(backend.router.catalogue.find(request.path_params["name"]).definition())

    return [
        Route("/select", select, methods=["POST"]),
        Route("/call", call, methods=["POST"]),
        Route("/tools", tools),
        Route("/tools/{name:path}", tool),
        health_route(backend),
    ]


def health_route(backend: Backend) -> Route:
    async def health(request: Request) -> Response:
        return answer(Health("ok", backend.current.version if backend.current else None, backend.stale))

    return Route(HEALTH_PATH, health)


def _selection(loaded: Loaded, asked: SelectRequest) -> Selection:
    router = loaded.router
    matches = router.rank(asked.query, asked.top_n, asked.group, asked.history, searches=asked.searches)
    definitions = {one["function"]["name"]: one for one in router.definitions(matches, asked.max_tokens)}
    selection = Selection(asked.query, [])
    for match in matches:
        if match.name in definitions:
            selection.tools.append(entry := SelectedTool(**match.to_dict(), definition=definitions[match.name]))
            if asked.explain:
                entry.reason = match.reason
    if asked.explain:
        selection.tokens = Tokens(estimate_tokens(definitions.values()), loaded.tokens)
    return selection


def _listing(router: Router) -> Listing:
    tools = [
        ListedTool(one.name, one.operation, shorten(one.description, 200), one.group, one.writes, router.decision(one))
        for one in router.catalogue
    ]
    titles = (service.title or service.name for service in router.catalogue.services.values())
    return Listing(", ".join(filter(None, titles)), tools)
