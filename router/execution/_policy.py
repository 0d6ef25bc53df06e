"""Whether a tool runs at once, needs approval, or does not exist for the model."""

import re
from collections.abc import Iterable

from generator import Catalogue, Tool, suggest
from router._config import Decision, Policy


class Rules:
    """A policy, compiled. Deny beats ask, ask beats allow, and any entry beats the default for reads or writes."""

    def __init__(self, policy: Policy) -> None:
        self._policy = policy
        self._deny, self._ask, self._allow = map(_compile, (policy.deny, policy.ask, policy.allow))
        self._only = _compile(policy.only or ())

    def decide(self, tool: Tool) -> Decision:
        if _matches(self._deny, tool) or (self._policy.only is not None and not _matches(self._only, tool)):
            return "deny"
        if _matches(self._ask, tool):
            return "ask"
        if _matches(self._allow, tool):
            return "allow"
        return self._policy.writes if tool.writes else self._policy.reads

    def idle_entries(self, catalogue: Catalogue) -> list[str]:
        """A warning for each entry that matches no tool."""
        entries = [
            (key, entry) for key in ("deny", "ask", "allow", "only") for entry in getattr(self._policy, key) or ()
        ]
        labels = {label for tool in catalogue for label in _labels(tool)} if entries else set()
        return [
            f"The entry {entry!r} in `policy.{key}` matches no tool or group.{suggest(entry, sorted(labels))}"
            for key, entry in entries
            if not any(map(re.compile(_pattern(entry)).fullmatch, labels))
        ]


def _pattern(entry: str) -> str:
    """Only `*` is special, since paths hold brackets and question marks."""
    pieces = re.sub(r"\s+/", " /", entry.strip()).split("*")
    return f"(?is:{'.*'.join(map(re.escape, pieces))})"


def _compile(entries: Iterable[str]) -> re.Pattern[str] | None:
    pattern = "|".join(map(_pattern, entries))
    return re.compile(pattern) if pattern else None


def _matches(pattern: re.Pattern[str] | None, tool: Tool) -> bool:
    return pattern is not None and any(map(pattern.fullmatch, _labels(tool)))


def _labels(tool: Tool) -> list[str]:
    labels = [tool.name, *tool.groups]
    if tool.operation:
        labels += [tool.operation, f"{tool.service}:{tool.operation}"] if tool.service else [tool.operation]
    return labels
