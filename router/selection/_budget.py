"""Counting tokens, and keeping a selection within a number of them."""

from collections.abc import Iterable
from typing import Any

import msgspec

from generator import Catalogue, Tool, slim

_SLIMMER_SIZES = (1500, 600)


def estimate_tokens(definitions: Iterable[dict[str, Any]]) -> int:
    """About how many tokens tools take in a prompt: 0.3 for each ASCII character and 0.6 for each Chinese one."""
    total = 0.0
    for definition in definitions:
        encoded = msgspec.json.encode(definition)
        characters = len(encoded.decode())
        total += 0.3 * characters + 0.3 * (len(encoded) - characters) / 2
    return round(total)


def within_budget(tools: Iterable[Tool], catalogue: Catalogue, max_tokens: int) -> list[dict[str, Any]]:
    """The tools in order, each slimmed further or left out where it would overrun the budget."""
    kept: list[dict[str, Any]] = []
    for tool in tools:
        definition = tool.definition()
        for size in (*_SLIMMER_SIZES, None):
            if estimate_tokens([*kept, definition]) <= max_tokens:
                kept.append(definition)
                break
            if size:
                schema = slim(tool.schema, catalogue.services[tool.service].definitions, size)
                definition["function"]["parameters"] = msgspec.json.decode(msgspec.json.encode(schema))
    return kept
