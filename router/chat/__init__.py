"""Talking to the model: the client, the conversation and its loop, planning and enrichment."""

from router.chat._briefing import describe_api
from router.chat._calls import CallRecord, ChatEvent
from router.chat._client import ModelClient
from router.chat._conversation import Conversation
from router.chat._enrichment import Enrichment, enrich
from router.chat._loop import MAX_ROUNDS, ChatResult, run_chat
from router.chat._messages import text_of
from router.chat._planning import plan_searches
from router.chat._reply import Reply, ToolCall, Usage
from router.chat._search import SEARCH_TOOL, SearchAnswer, answer_search, search_tool
from router.chat._tool_list import MissingRule

__all__ = [
    "MAX_ROUNDS",
    "SEARCH_TOOL",
    "CallRecord",
    "ChatEvent",
    "ChatResult",
    "Conversation",
    "Enrichment",
    "MissingRule",
    "ModelClient",
    "Reply",
    "SearchAnswer",
    "ToolCall",
    "Usage",
    "answer_search",
    "describe_api",
    "enrich",
    "plan_searches",
    "run_chat",
    "search_tool",
    "text_of",
]
