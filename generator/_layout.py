"""Where each value of a YAML or JSON text stands, for messages that name a line."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeAlias

Steps: TypeAlias = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""


@dataclass
class Layout:
    lines: dict[Steps, int] = field(default_factory=dict)
    texts: dict[Steps, str] = field(default_factory=dict)
    """Scalars as they were typed, so that `1.10` can stay text."""
    repeats: list[tuple[Steps, int]] = field(default_factory=list)
    """Keys that a mapping gives again, with their lines."""

    def line(self, steps: Steps) -> int:
        """The line of a value, or else of the nearest one that holds it."""
        return next((self.lines[steps[:end]] for end in range(len(steps), 0, -1) if steps[:end] in self.lines), 1)


def layout_of(text: str) -> Layout:
    """The layout of a small text that `parse_data` has accepted, and so is within its limits."""
    import yaml

    layout = Layout()
    with suppress(yaml.YAMLError):  # some JSON is not YAML
        for root in yaml.compose_all(text, yaml.CBaseLoader):
            _record(layout, (), root)
    return layout


def _record(layout: Layout, steps: Steps, node: Any) -> None:
    if node.id == "scalar":
        layout.texts[steps] = node.value
    elif node.id == "sequence":
        for position, item in enumerate(node.value):
            layout.lines[*steps, position] = item.start_mark.line + 1
            _record(layout, (*steps, position), item)
    else:
        seen = set()
        for key, value in sorted(node.value, key=lambda pair: pair[0].value != "<<"):  # own keys override merged ones
            inner, line = (*steps, str(key.value)), key.start_mark.line + 1
            if key.value == "<<":
                for base in reversed(value.value if value.id == "sequence" else [value]):
                    _record(layout, steps, base)
                continue
            if inner in seen:
                layout.repeats.append((inner, line))
            seen.add(inner)
            layout.lines[inner] = line
            _record(layout, inner, value)
