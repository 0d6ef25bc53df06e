"""The router over the network: an HTTP service with its page, an OpenAI-compatible proxy, and an MCP server.

Names load on first use, so that the HTTP service does not wait for the MCP SDK.
"""

from typing import TYPE_CHECKING

from generator import lazy_exports

if TYPE_CHECKING:
    from router.serving._access import Access
    from router.serving._app import create_app
    from router.serving._backend import Backend
    from router.serving._listener import run_http
    from router.serving._mcp import create_mcp_app, run_mcp_stdio
    from router.serving._narrowing import ProxyOptions

__all__ = ["Access", "Backend", "ProxyOptions", "create_app", "create_mcp_app", "run_http", "run_mcp_stdio"]

__getattr__ = lazy_exports(
    __name__,
    {
        "router.serving._access": ("Access",),
        "router.serving._app": ("create_app",),
        "router.serving._backend": ("Backend",),
        "router.serving._listener": ("run_http",),
        "router.serving._mcp": ("create_mcp_app", "run_mcp_stdio"),
        "router.serving._narrowing": ("ProxyOptions",),
    },
)
