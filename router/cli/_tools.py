"""`tool-router tools`"""

from collections import Counter

from router._config_file import load_config
from router.cli._catalogues import SpecOption, open_catalogue
from router.cli._options import DEFAULT_INDEX, ConfigOption, IndexOption, JsonOption
from router.cli._output import note, show, show_json

_COLUMNS = ("name", "group", "effect", "decision", "effect_reason")
_WIDEST = 48


def command(
    index: IndexOption = DEFAULT_INDEX,
    spec: SpecOption = None,
    as_json: JsonOption = False,
    config: ConfigOption = None,
) -> None:
    """List each tool as a read or a write, with the reason and what the policy says of it."""
    from rich.cells import cell_len  # a Chinese character takes two columns

    from router._toolbox import Toolbox

    settings = load_config(config)
    catalogue = open_catalogue(index, spec, settings)
    toolbox = Toolbox(catalogue, settings)
    rows = [
        {
            "name": tool.name,
            "operation": tool.operation,
            "group": tool.group,
            "effect": "write" if tool.writes else "read",
            "effect_reason": tool.effect_reason,
            "decision": toolbox.decision(tool),
        }
        for tool in toolbox.catalogue
    ]
    if as_json:
        show_json(rows)
    else:
        table = [[column.upper() for column in _COLUMNS], *([str(row[column]) for column in _COLUMNS] for row in rows)]
        widths = [min(max(map(cell_len, cells)), _WIDEST) for cells in zip(*table, strict=True)]
        for cells in table:
            padded = (cell + " " * (width - cell_len(cell)) for cell, width in zip(cells, widths, strict=True))
            show("  ".join(padded).rstrip())
    counts = Counter(toolbox.decision(tool) for tool in catalogue)
    note(f"{counts['allow']} tools run at once, {counts['ask']} need approval, and {counts['deny']} are denied.")
