"""Sorting operations into groups."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from generator._operation import Operation, literal_words, shared_start
from generator._tool import Tool

_VERSION_TAG = re.compile(r"(?i)(?:version|版本)?\s*(?:v\d+(?:\.\d+)*|\d+(?:\.\d+)+)(?![a-z]).*|\d+|default")
_LARGEST_PART = 15
_SMALLEST_PART = 10


def group_operations(operations: Sequence[Operation]) -> list[str]:
    """Each operation's first tag, or its path prefix where tags do not tell resources apart."""
    meaningful = [[tag for tag in operation.tags if not is_version(tag)] for operation in operations]
    prefixes = _path_prefixes(operations)
    counts = Counter(tag for tags in meaningful for tag in set(tags))
    universal = {tag for tag, count in counts.items() if count == len(operations)} if len(set(prefixes)) > 1 else set()
    return [
        next((tag for tag in tags if tag not in universal), prefix)
        for tags, prefix in zip(meaningful, prefixes, strict=True)
    ]


def is_version(tag: str) -> bool:
    return _VERSION_TAG.fullmatch(tag) is not None


def _path_prefixes(operations: Sequence[Operation]) -> list[str]:
    paths = [
        [part for segment in operation.segments if "{" not in segment for part in segment.split(".") if part]
        for operation in operations
    ]
    shared = len(shared_start(paths))
    # What all paths share is the resource itself when some operation stops there, or when only verbs follow.
    if (
        shared
        and any(len(path) <= shared + 1 for path in paths)
        and (shared > 1 or any(len(path) == shared for path in paths))
    ):
        shared -= 1
    return [path[shared] if len(path) > shared else "default" for path in paths]


def split_groups(tools: Sequence[Tool]) -> list[Tool]:
    """Give each tool of an oversized group a subgroup of 10 to 15 neighbours by path."""
    members = defaultdict(list)
    for tool in tools:
        members[tool.group].append(tool)
    subgroups: dict[str, str] = {}
    for group, found in members.items():
        if len(found) < 2 * _SMALLEST_PART:
            continue
        found.sort(key=lambda tool: (_topics(tool), tool.name))
        count = -(-len(found) // _LARGEST_PART)
        everywhere = Counter(topic for tool in found for topic in set(_topics(tool)))
        names: Counter[str] = Counter()
        for number in range(count):
            part = found[number * len(found) // count : (number + 1) * len(found) // count]
            here = Counter(topic for tool in part for topic in dict.fromkeys(_topics(tool)))
            topic = max(here, key=lambda topic: here[topic] ** 2 / everywhere[topic], default="part")
            names[topic] += 1
            name = f"{group}/{topic}" + (f"-{names[topic]}" if names[topic] > 1 else "")
            subgroups |= {tool.name: name for tool in part}
    return [replace(tool, subgroup=subgroups.get(tool.name, "")) for tool in tools]


def _topics(tool: Tool) -> tuple[str, ...]:
    return tuple("-".join(segment) for segment in literal_words(tool.route.path if tool.route else tool.name))
