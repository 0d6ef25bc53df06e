"""Files of cases: JSON lines, a JSON array, YAML or CSV."""

import csv
import io
import json
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from generator import DocumentError, parse_data, read_text
from router.evaluation._case import SAMPLE, Case, as_case, field_named

_Records = Iterator[tuple[int, Any]]
"""Each record with the line where it starts."""

_LIST_KEYS = ("cases", "examples")
_DELIMITERS = ",;\t|"
_HEADER_WITHIN_LINES = 50
_CODE_FENCE = re.compile(r"(?s)\A```\w*\n(.*\n)```\s*\Z")  # as copied from a chat
_BETWEEN_VALUES = re.compile(r"(?:[\s,\ufeff]+|(?:#|//).*)*")


def read_cases(path: str | os.PathLike[str]) -> list[Case]:
    """The golden cases or examples in a file. Unknown fields are ignored; a fault raises `DocumentError`."""
    suffix = Path(path).suffix.lower()
    if suffix in (".xlsx", ".xls", ".ods", ".numbers"):
        raise DocumentError(f"{path} is a workbook. Save its sheet as CSV (UTF-8).")
    text = re.sub(r"\r+\n|\r", "\n", read_text(path)).rstrip("\x1a")
    text = _CODE_FENCE.sub(r"\n\1", text)
    if not text.strip():
        return []
    if suffix in (".csv", ".tsv"):
        read = _table_records
    elif suffix in (".yaml", ".yml"):
        read = _yaml_records
    elif suffix in (".json", ".jsonl", ".ndjson") or text.lstrip().startswith(("{", "[")):
        read = _json_records
    else:
        read = _table_records if _find_header(text) else _yaml_records
    return [as_case(record, f"{path}, line {line}") for line, record in read(text, str(path))]


def _json_records(text: str, label: str) -> _Records:
    """Objects one after another, on one line each or not, in an array or not."""
    decoder = json.JSONDecoder(strict=False)
    line, counted, end, in_array = 1, 0, 0, False
    while (start := _skip(text, end)) < len(text):
        line, counted = line + text.count("\n", counted, start), start
        if text[start] == ("]" if in_array else "["):
            in_array, end = not in_array, start + 1
            continue
        try:
            end = decoder.raw_decode(text, start)[1]
        except (ValueError, RecursionError) as error:
            cause = getattr(error, "msg", "too long a number or too deep a nesting").removesuffix(" at")
            raise DocumentError(
                f"{label}, line {line} is not valid JSON ({cause}). Write each case like {SAMPLE}."
            ) from None
        record = parse_data(text[start:end], f"{label}, line {line}")
        yield from ((line, each) for each in _listed(record))
    if in_array:
        raise DocumentError(f"{label}, line {line}: the array never ends. The file seems cut off; save it again.")


def _skip(text: str, position: int) -> int:
    gap = _BETWEEN_VALUES.match(text, position)
    return gap.end() if gap else position


def _listed(data: Any) -> list[Any]:
    if isinstance(data, dict) and not any(field_named(key) == "query" for key in data):
        data = next((data[key] for key in _LIST_KEYS if isinstance(data.get(key), list)), data)
    return data if isinstance(data, list) else [data]


def _yaml_records(text: str, label: str) -> _Records:
    records = _listed(parse_data(text, label))
    lines = _yaml_lines(text)
    for position, record in enumerate(records):
        if record is not None:
            yield lines[position] if len(lines) == len(records) else 1, record


def _yaml_lines(text: str) -> list[int]:
    """Where each item of the list of cases starts."""
    import yaml

    try:
        node = yaml.compose(text, yaml.CBaseLoader)
    except yaml.YAMLError:
        return []
    if isinstance(node, yaml.MappingNode):
        node = next((value for key, value in node.value if key.value in _LIST_KEYS), None)
    return [item.start_mark.line + 1 for item in node.value] if isinstance(node, yaml.SequenceNode) else []


def _find_header(text: str) -> tuple[int, str] | None:
    """How many lines precede the header, and the delimiter that it uses."""
    for skipped, line in enumerate(text.split("\n", _HEADER_WITHIN_LINES)[:-1] or [text]):
        for delimiter in _DELIMITERS:
            if {"query", "expected_tools"} <= {field_named(cell) for cell in line.split(delimiter)}:
                return skipped, delimiter
    return None


def _table_records(text: str, label: str) -> _Records:
    found = _find_header(text)
    if not found:
        raise DocumentError(
            f"{label} has no header in its first {_HEADER_WITHIN_LINES} lines. Add the line: query,expected_tools"
        )
    skipped, delimiter = found
    table = io.StringIO(text.split("\n", skipped)[-1])
    # Unless strict, a quote that is never closed swallows every later row.
    rows = csv.reader(table, delimiter=delimiter, skipinitialspace=True, strict=True)
    header: list[str] = []
    line = skipped + 1
    try:
        for row in rows:
            header = header or _distinct(row, f"{label}, line {line}")
            if any(cell.strip() for cell in row[len(header) :]):
                raise DocumentError(
                    f"{label}, line {line} has more cells than the header. Put quotes around text with {delimiter!r}."
                )
            record = dict(zip(header, row, strict=False))
            if row != header and any(cell.strip() for name, cell in record.items() if field_named(name)):
                yield line, record
            line = skipped + rows.line_num + 1
    except csv.Error as error:
        raise DocumentError(f"{label}, line {line} is not valid CSV ({error}). Check its quotes.") from None


def _distinct(header: list[str], origin: str) -> list[str]:
    for name in header:
        if field_named(name) and header.count(name) > 1:
            raise DocumentError(f"{origin} has the column {name!r} twice. Keep one; a cell may list several tools.")
    return header
