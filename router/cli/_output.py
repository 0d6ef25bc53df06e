"""Results go to standard output and everything else to standard error, with nothing that could steer a terminal."""

import re
import sys
from collections.abc import Sequence
from typing import Any

import msgspec

from generator import printable

_MAX_WARNINGS = 20
_LEFT_RAW_BY_JSON = re.compile("[\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


def show(text: str) -> None:
    print(printable(text))


def show_json(value: Any) -> None:
    """One line of JSON."""
    print(_LEFT_RAW_BY_JSON.sub(lambda match: f"\\u{ord(match[0]):04x}", msgspec.json.encode(value).decode()))


def note(text: str) -> None:
    print(printable(text), file=sys.stderr)


def warn_all(warnings: Sequence[str]) -> None:
    """Every skipped operation is named; of other warnings, the first few."""
    skipped = [warning for warning in warnings if warning.startswith("Skipped")]
    others = [warning for warning in warnings if not warning.startswith("Skipped")]
    for warning in (*skipped, *others[:_MAX_WARNINGS]):
        note(f"warning: {warning}")
    if len(others) > _MAX_WARNINGS:
        note(f"{len(others) - _MAX_WARNINGS} more warnings; `tool-router check` on the document lists them all.")
