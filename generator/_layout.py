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
    pending: list[tuple[Steps, Any]] = []
    with suppress(yaml.YAMLError):  # some JSON is not YAML
        pending += [((), node) for node in yaml.compose_all(text, yaml.CBaseLoader)]
    for steps, node in pending:
        if isinstance(node, yaml.MappingNode):
            for key, _ in node.value:
                inner = (*steps, str(key.value))
                if inner in layout.lines:
                    layout.repeats.append((inner, key.start_mark.line + 1))
                layout.lines[inner] = key.start_mark.line + 1
            pending += {(*steps, str(key.value)): value for key, value in node.value}.items()
        elif isinstance(node, yaml.SequenceNode):
            layout.lines |= {(*steps, position): item.start_mark.line + 1 for position, item in enumerate(node.value)}
            pending += [((*steps, position), item) for position, item in enumerate(node.value)]
        else:
            layout.texts[steps] = node.value
    return layout
