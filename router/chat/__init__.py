"""Talking to the model: the client, the conversation and its loop, planning and enrichment."""

from router.chat._client import ModelClient
from router.chat._planning import plan_searches
from router.chat._reply import Reply, ToolCall, Usage

__all__ = ["ModelClient", "Reply", "ToolCall", "Usage", "plan_searches"]
