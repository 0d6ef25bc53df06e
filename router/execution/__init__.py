"""Turns a model's tool call into exactly the request that the document specifies, and the answer into a result."""

from router.execution._approval import Approve, PendingCall
from router.execution._base_urls import BaseUrls
from router.execution._binding import Binding
from router.execution._functions import read_only, with_functions
from router.execution._policy import Rules
from router.execution._result import CallResult
from router.execution._values import read_arguments

__all__ = [
    "Approve",
    "BaseUrls",
    "Binding",
    "CallResult",
    "PendingCall",
    "Rules",
    "read_arguments",
    "read_only",
    "with_functions",
]
