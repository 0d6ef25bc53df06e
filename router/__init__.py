"""Selects the few tools that a request needs, and executes the model's calls.

Names load on first use, so that importing the package loads no encoder, model client or server.
"""

from typing import TYPE_CHECKING

from generator import lazy_exports

if TYPE_CHECKING:
    from generator import ConfigError, DocumentError, ToolRouterError, UnknownToolError
    from indexer import EncoderError, IndexFolderError
    from router._config import Config
    from router._default import select_tools
    from router._errors import ArgumentError, CallRefusedError, ModelError, NotApprovedError, QueryError
    from router._router import Router
    from router._toolbox import Toolbox
    from router.chat import ChatResult, Conversation, ModelClient
    from router.execution import CallResult, PendingCall, read_only
    from router.selection import GroupMatch, Match, estimate_tokens

__all__ = [
    "ArgumentError",
    "CallRefusedError",
    "CallResult",
    "ChatResult",
    "Config",
    "ConfigError",
    "Conversation",
    "DocumentError",
    "EncoderError",
    "GroupMatch",
    "IndexFolderError",
    "Match",
    "ModelClient",
    "ModelError",
    "NotApprovedError",
    "PendingCall",
    "QueryError",
    "Router",
    "ToolRouterError",
    "Toolbox",
    "UnknownToolError",
    "estimate_tokens",
    "read_only",
    "select_tools",
]

__getattr__ = lazy_exports(
    __name__,
    {
        "generator": ("ConfigError", "DocumentError", "ToolRouterError", "UnknownToolError"),
        "indexer": ("EncoderError", "IndexFolderError"),
        "router._config": ("Config",),
        "router._default": ("select_tools",),
        "router._errors": ("ArgumentError", "CallRefusedError", "ModelError", "NotApprovedError", "QueryError"),
        "router._router": ("Router",),
        "router._toolbox": ("Toolbox",),
        "router.chat": ("ChatResult", "Conversation", "ModelClient"),
        "router.execution": ("CallResult", "PendingCall", "read_only"),
        "router.selection": ("GroupMatch", "Match", "estimate_tokens"),
    },
)
