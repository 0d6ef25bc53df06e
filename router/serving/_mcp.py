"""The MCP server, on stdio or Streamable HTTP."""

import asyncio
import sys
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version
from typing import Any

from mcp import types
from mcp.server import Server, ServerRequestContext
from mcp.server.stdio import stdio_server
from mcp.server.transport_security import TransportSecuritySettings
from starlette.types import ASGIApp

from router.chat import SEARCH_TOOL, describe_api
from router.serving._access import Access
from router.serving._backend import Backend
from router.serving._endpoints import HEALTH_PATH, health_route
from router.serving._guard import guarded
from router.serving._mcp_tools import McpTools
from router.serving._openapi import PRODUCT

_LIST_TTL_MS = 3_600_000


def create_mcp_app(backend: Backend, access: Access | None = None, context: Mapping[str, Any] | None = None) -> ASGIApp:
    """Streamable HTTP at `/mcp`. It keeps no sessions, so any replica can answer any request."""
    access = access or Access()
    app = _server(backend, access, context).streamable_http_app(
        json_response=True,
        stateless_http=True,
        custom_starlette_routes=[health_route(backend)],
        # The guard makes both of these checks, with the same settings and answers as the HTTP service.
        transport_security=TransportSecuritySettings(enable_dns_rebinding_protection=False),
        max_request_body_size=sys.maxsize,
    )
    return guarded(app, access, {HEALTH_PATH})


def run_mcp_stdio(backend: Backend, context: Mapping[str, Any] | None = None) -> None:
    """Serve one client, until it closes standard input."""
    server = _server(backend, Access(), context)

    async def serve() -> None:
        async with stdio_server() as (incoming, outgoing):
            await server.run(incoming, outgoing, server.create_initialization_options())

    with suppress(KeyboardInterrupt):
        asyncio.run(serve())


def _server(backend: Backend, access: Access, context: Mapping[str, Any] | None) -> Server[None]:
    tools = McpTools(backend, context)

    @asynccontextmanager
    async def lifespan(server: Server[None]) -> AsyncIterator[None]:
        async with backend.running():
            yield

    async def list_tools(asked: ServerRequestContext[None], params: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=tools.listed, ttl_ms=_LIST_TTL_MS)

    async def call_tool(asked: ServerRequestContext[None], params: types.CallToolRequestParams) -> types.CallToolResult:
        credentials = access.credentials_in(asked.request) if asked.request else None
        return await tools.run(params.name, params.arguments or {}, credentials)

    return Server(
        PRODUCT,
        version=version(PRODUCT),
        instructions=f"{describe_api(backend.router.catalogue)} Find the ones that you need with {SEARCH_TOOL}.",
        lifespan=lifespan,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )
