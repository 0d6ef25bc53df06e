"""Asking the model for its first calls, and judging them. Nothing is executed."""

import time
from collections.abc import Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING, Any

import msgspec

from router._errors import ModelError
from router.evaluation._outcome import Choice, Outcome

if TYPE_CHECKING:
    from router.chat import ModelClient

# The same for selected tools and for all tools, and without the search tool, so that only the list differs.
_SYSTEM = (
    "You act for the user through an API's tools. Call the tools that the latest request needs. "
    "Never invent an id: look it up. Today is {today}."
)


def ask_choice(llm: "ModelClient", outcome: Outcome, tools: Sequence[Mapping[str, Any]]) -> Choice:
    system = {"role": "system", "content": _SYSTEM.format(today=date.today())}
    started = time.perf_counter()
    try:
        reply = llm.complete([system, *outcome.case.history, {"role": "user", "content": outcome.case.query}], tools)
    except ModelError as error:
        return Choice(error=str(error))
    latency_ms = (time.perf_counter() - started) * 1000
    calls = tuple({"name": call.name, "arguments": _parsed(call.arguments)} for call in reply.tool_calls)
    called = {call["name"] for call in calls}
    # Later steps wait for the results of earlier ones, so a first reply need not call every needed tool.
    right_tool = bool(called) and called <= set(outcome.expected)
    right_args = None
    if (wanted := outcome.case.expected_args) is not None:
        right_args = any(call["name"] in outcome.expected and _holds(call["arguments"], wanted) for call in calls)
        if not right_args and right_tool and len(called) < len(outcome.expected):
            right_args = None  # they may be a later step's
    return Choice(calls, right_tool, right_args, reply.usage.prompt_tokens, latency_ms)


def _parsed(arguments: str) -> Any:
    try:
        return msgspec.json.decode(arguments.strip() or "{}")
    except (msgspec.DecodeError, RecursionError):
        return arguments


def _holds(given: Any, wanted: Any) -> bool:
    """Objects may hold more than is wanted. A number equals its digits, as an id is often written both ways."""
    if isinstance(wanted, dict):
        return isinstance(given, dict) and all(_holds(given.get(name), value) for name, value in wanted.items())
    if isinstance(wanted, list | tuple):
        return isinstance(given, list) and len(given) == len(wanted) and all(map(_holds, given, wanted))
    if wanted is None or isinstance(wanted, bool) or given is None or isinstance(given, bool):
        return given is wanted
    return bool(given == wanted) or str(given) == str(wanted)
