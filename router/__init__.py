"""Selects the few tools that a request needs, and executes the model's calls.

Names load on first use, so that importing the package loads no encoder, model client or server.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from generator import ConfigError, DocumentError, ToolRouterError, UnknownToolError
    from router._config import Config
    from router._errors import ArgumentError, CallRefusedError, ModelError, NotApprovedError, QueryError

_HOMES = {
    "generator": ("ConfigError", "DocumentError", "ToolRouterError", "UnknownToolError"),
    "router._config": ("Config",),
    "router._errors": ("ArgumentError", "CallRefusedError", "ModelError", "NotApprovedError", "QueryError"),
}

__all__ = [
    "ArgumentError",
    "CallRefusedError",
    "Config",
    "ConfigError",
    "DocumentError",
    "ModelError",
    "NotApprovedError",
    "QueryError",
    "ToolRouterError",
    "UnknownToolError",
]


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            globals()[name] = value = getattr(import_module(module), name)
            return value
    raise AttributeError(f"module 'router' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
