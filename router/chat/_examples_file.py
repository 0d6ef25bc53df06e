"""The file of example requests that enrichment shares with the team.

A line that the model wrote has a `fingerprint` of two digests: of the tool, and of the line as it was written.
Only a line that still matches the second is ever replaced. Lines of a tool that is absent stay, since it may
be merely denied, filtered out or in another document.
"""

import hashlib
import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from generator import read_text, write_file


def digest(value: Any, length: int = 12) -> str:
    return hashlib.sha256(msgspec.json.encode(value, order="sorted")).hexdigest()[:length]


@dataclass(frozen=True, slots=True)
class _Line:
    text: str
    tool: str | None = None
    """None, like `fingerprint`, in a line of the team's own."""
    fingerprint: str | None = None
    untouched: bool = False

    @classmethod
    def parse(cls, text: str) -> "_Line":
        try:
            fields = msgspec.json.decode(text, type=dict[str, Any])
            fingerprint, _, seal = fields.pop("fingerprint").partition(".")
            return cls(text, str(fields["expected_tools"][0]), fingerprint, seal == digest(fields, 6))
        except (msgspec.MsgspecError, LookupError, AttributeError, TypeError, RecursionError):
            return cls(text)

    @classmethod
    def written(cls, query: str, tool: str, fingerprint: str) -> "_Line":
        fields = {"query": query, "expected_tools": [tool]}
        encoded = msgspec.json.encode(fields | {"fingerprint": f"{fingerprint}.{digest(fields, 6)}"})
        return cls(msgspec.json.format(encoded, indent=0).decode(), tool, fingerprint, untouched=True)


class ExamplesFile:
    """`fingerprints` gives the present one for each tool's name."""

    def __init__(self, path: Path, fingerprints: Mapping[str, str]) -> None:
        self.path = path
        self._fingerprints = fingerprints

    def current_tools(self) -> set[str]:
        """The tools that have examples written for them as they are now."""
        seen = {line.fingerprint for line in _parsed(self._text())}
        return {name for name, fingerprint in self._fingerprints.items() if fingerprint in seen}

    def merge(self, written: Mapping[str, Sequence[str]]) -> None:
        """Put in new requests by tool. The file is read again each time, as somebody may be editing it."""
        before = self._text()
        placed = _placed(_parsed(before), replaced=written)
        for tool, queries in written.items():
            placed += [(tool, _Line.written(query, tool, self._fingerprints[tool])) for query in queries]
        ending = "\r\n" if "\r\n" in before else "\n"
        placed.sort(key=lambda pair: pair[0])
        write_file(self.path, "".join(line.text + ending for _, line in placed).encode())

    def remove_scratch(self) -> None:
        """Delete what a killed run left half written."""
        for scratch in self.path.parent.glob(".*.tmp"):
            if re.fullmatch(rf"\.{re.escape(self.path.name)}\.[0-9a-f]{{8}}\.tmp", scratch.name):
                with suppress(OSError):
                    scratch.unlink()

    def _text(self) -> str:
        return read_text(self.path) if self.path.exists() else ""


def _parsed(text: str) -> list[_Line]:
    return [_Line.parse(line) for line in re.split(r"\r\n?|\n", text.rstrip("\r\n"))] if text.strip() else []


def _placed(lines: Sequence[_Line], replaced: Collection[str | None]) -> list[tuple[str, _Line]]:
    """The lines that stay, each with the name that it sorts under. The team's stay below the line that they follow."""
    placed, place = [], ""
    for line in lines:
        place = line.tool or place
        if not (line.untouched and line.tool in replaced):
            placed.append((place, line))
    return placed
