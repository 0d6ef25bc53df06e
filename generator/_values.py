"""Facts about JSON values that decide whether they are safe to walk and to send."""

from typing import Any

MAX_NESTING = 200


def nesting(value: Any) -> int:
    """How many lists and mappings deep a value goes."""
    depth, level = 0, [value] if type(value) in (dict, list) else []
    while level:
        depth += 1
        level = [
            child
            for node in level
            for child in (node.values() if type(node) is dict else node)
            if type(child) is dict or type(child) is list
        ]
    return depth


def has_huge_number(value: Any) -> bool:
    """DeepSeek refuses a request that holds an integer beyond 64 bits."""
    if isinstance(value, list | dict):
        return any(map(has_huge_number, value.values() if isinstance(value, dict) else value))
    return isinstance(value, int) and not -(2**63) <= value < 2**64
