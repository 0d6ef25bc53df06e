"""Misses as a CSV file in which text stays text."""

import csv
import io
import json
import re
from collections.abc import Iterable
from typing import Any

from generator import printable
from router.evaluation._outcome import Outcome

_HEADER = ("id", "kind", "query", "expected_tools", "missing", "instead", "history", "searches", "expected_args")
# A spreadsheet that expects another separator starts a new cell in the middle of ours.
_BEFORE_FORMULA = re.compile(r"""(?:^|(?<=[;\t\n]))(?=[ "\u00a0\u3000]*[-=+@－＝＋＠])""")


def misses_csv(misses: Iterable[Outcome]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_HEADER)
    for miss in misses:
        case = miss.case
        names = (", ".join(tools) for tools in (miss.expected, miss.missing, miss.instead))
        data = map(_as_json, (case.history, miss.searches, case.expected_args))
        cells = (case.id or "", case.kind or "", case.query, *names, *data)
        writer.writerow(_BEFORE_FORMULA.sub("'", printable(cell)) for cell in cells)
    return text.getvalue().encode("utf-8-sig", errors="replace")  # without the mark, Excel garbles Chinese


def _as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str) if value else ""
