"""Times each feature through each interface, beside its peer: `python -m benchmarks.speed [PART...]`.

Prints a Markdown table, and exits with 1 when a floor does not hold. Run it on an otherwise idle machine.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from benchmarks.speed import generating, networking, selecting
from benchmarks.speed.workspace import Workspace

PARTS = {
    "select": selecting.warm,
    "process": selecting.processes,
    "growth": selecting.growth,
    "generate": generating.conversion,
    "size": generating.sizes,
    "call": networking.calls,
    "http": networking.over_http,
    "mcp": networking.over_mcp,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; default: all")
    parts = parser.parse_args().parts or list(PARTS)
    if unknown := set(parts) - PARTS.keys():
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        space = Workspace(Path(folder))
        print("| Work | Ours | Peer | Ratio | Floor | Goal | Reached |\n|---|--:|--:|--:|--:|--:|---|")
        for row in (row for part in parts for row in PARTS[part](space)):
            rows.append(row)
            print(row, flush=True)
    return 0 if all(row.reaches(row.floor) for row in rows) else 1


if __name__ == "__main__":
    sys.exit(main())
