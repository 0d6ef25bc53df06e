import asyncio
import datetime
from dataclasses import dataclass
from typing import Literal

import pytest

from router import ArgumentError, CallRefusedError, ConfigError, NotApprovedError
from router._toolbox import Toolbox
from router.execution import read_only
from tests.execution.api import config
from tests.support.documents import SHOP


@dataclass
class Span:
    start: datetime.date
    days: int = 1


@read_only
def end_of(span: Span, unit: Literal["day", "week"] = "day"):
    """Find when a span ends.

    Args:
        span: The span to measure.
    """
    return {"end": span.start + datetime.timedelta(span.days * (7 if unit == "week" else 1)), "password": "p"}


async def notify(text: str, org: int):
    """Send a message."""
    if not text:
        raise ValueError("nothing to say")
    return [f"{org}: {text}"] * 5000


def test_function_becomes_a_tool_beside_the_generated_ones():
    toolbox = Toolbox.from_spec(SHOP, functions=[end_of])
    function = toolbox.catalogue.find("end_of").definition()["function"]
    span = function["parameters"]["properties"]["span"]
    assert (function["description"], span["description"]) == ("Find when a span ends.", "The span to measure.")
    assert span["required"] == ["start"] and len(toolbox.catalogue) > 50
    result = toolbox.execute("end_of", {"span": {"start": "2030-01-01"}, "unit": "week"})
    assert result.to_dict() == {"ok": True, "body": {"end": "2030-01-08", "password": "***"}}
    for arguments in ({"span": {}}, {"span": {"start": "soon"}}, {"span": {"start": "2030-01-01"}, "unit": "year"}):
        with pytest.raises(ArgumentError):
            toolbox.execute("end_of", arguments)


def test_function_goes_through_approval_binding_and_fitting():
    toolbox = Toolbox.from_spec(config=config(calls={"bind": ["org"]}), functions=[notify])
    options = {"approve": True, "context": {"org": "3"}}
    with pytest.raises(NotApprovedError):
        toolbox.execute("notify", {"text": "hi"}, context={"org": 3})
    result = toolbox.execute("notify", {"text": "hi"}, **options)
    assert result == asyncio.run(toolbox.aexecute("notify", {"text": "hi"}, **options))
    assert result.body[0] == "3: hi" and "of 5000 items" in result.note
    assert "ValueError: nothing to say" in toolbox.execute("notify", {"text": ""}, **options).note


def test_plain_function_tool_needs_a_function_behind_it():
    tools = [{"type": "function", "function": {"name": "ping"}}]
    with pytest.raises(CallRefusedError, match="functions"):
        Toolbox.from_spec(tools).execute("ping", approve=True)

    def ping():
        return "pong"

    assert Toolbox.from_spec(tools, functions=[ping]).execute("ping", approve=True).body == "pong"
    with pytest.raises(ConfigError, match="name"):
        Toolbox.from_spec(functions=[lambda: None])
