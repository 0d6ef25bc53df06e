"""The example shop's server. From the repository root: python -m data.shop.server [--port 8800]"""

import argparse
import os
import secrets
from typing import Any

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from data.shop import _orders, _products, _reports, _users
from data.shop._crud import Call
from data.shop._document import Operation, read_operations
from data.shop._errors import ShopError, UnauthorizedError
from data.shop._store import Store, seeded_store

DEFAULT_TOKEN = "demo-token"
HANDLERS = _users.HANDLERS | _products.HANDLERS | _orders.HANDLERS | _reports.HANDLERS


def create_app(token: str | None = None) -> Starlette:
    """Return a freshly seeded shop that accepts `token`, else $SHOP_TOKEN, else `demo-token`."""
    token = token or os.environ.get("SHOP_TOKEN") or DEFAULT_TOKEN
    store = seeded_store()
    routes = [_route(operation, store, token) for operation in read_operations()]
    return Starlette(routes=routes, exception_handlers={HTTPException: _unrouted})


def _route(operation: Operation, store: Store, token: str) -> Route:
    handler = HANDLERS[operation.id]

    # Handlers never await, so each runs whole on the event loop and the store needs no lock.
    async def endpoint(request: Request) -> Response:
        try:
            _authenticate(request, token)
            call = Call(store, await operation.arguments(request))
            # An id in the path or body must name a record; one in the query is only a filter.
            for table in store:
                if f"{table}Id" in request.path_params or (f"{table}Id" in call.args and operation.method != "GET"):
                    call.row(table)
            result = handler(call)
        except ShopError as error:
            return _envelope(error.code, str(error), status=error.status)
        return result if isinstance(result, Response) else _envelope(0, "成功", result)

    return Route(operation.path, endpoint, methods=[operation.method], name=operation.id)


def _authenticate(request: Request, token: str) -> None:
    scheme, _, given = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not secrets.compare_digest(given.encode(), token.encode()):
        raise UnauthorizedError("令牌缺失或无效")


def _unrouted(request: Request, error: Exception) -> Response:
    status = error.status_code if isinstance(error, HTTPException) else 500
    return _envelope(status, f"接口不存在：{request.method} {request.url.path}", status=status)


def _envelope(code: int, msg: str, data: Any = None, status: int = 200) -> Response:
    return JSONResponse({"code": code, "msg": msg, "data": data}, status)


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m data.shop.server",
        description=f"Serve the example shop on 127.0.0.1. The bearer token is $SHOP_TOKEN (default {DEFAULT_TOKEN}).",
    )
    parser.add_argument("--port", type=int, default=8800, help="default: %(default)s")
    port = parser.parse_args().port
    if not 0 <= port <= 65535:
        parser.error("--port must be between 0 and 65535")
    uvicorn.run(create_app(), host="127.0.0.1", port=port)


if __name__ == "__main__":
    main()
