"""ACTION_MAP: the actions that operations perform, and the words for them. The table is `data/action_map.yaml`."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from generator._errors import ConfigError, suggest
from generator._files import read_data
from generator._route import Value
from generator._settings import ActionAddition
from generator._text import has_han, words

DATA = Path(__file__).with_name("data")


class Action(Value, frozen=True):
    writes: bool
    label: dict[str, str]
    template: dict[str, str]
    verbs: tuple[str, ...] = ()
    """How documents name it."""
    wording: tuple[str, ...] = ()
    """How people ask for it."""
    via: tuple[str, ...] = ()
    """Broader actions whose operations often carry it out."""


class _Table(Value, frozen=True):
    shapes: dict[str, str]
    plain_reads: frozenset[str]
    plain_writes: frozenset[str]
    actions: dict[str, Action]


@cache
def _built_in() -> _Table:
    return msgspec.convert(read_data(DATA / "action_map.yaml"), _Table)


class ActionMap:
    def __init__(self, additions: Mapping[str, ActionAddition] | None = None) -> None:
        table = _built_in()
        self.shapes, self.plain_reads, self.plain_writes = table.shapes, table.plain_reads, table.plain_writes
        self.actions = dict(table.actions)
        self.action_of = {verb: name for name, action in self.actions.items() for verb in action.verbs}
        for name, addition in (additions or {}).items():
            self.actions[name] = self._extended(name, addition)
            self.action_of |= {verb.lower(): name for verb in addition.verbs}
        for name, action in self.actions.items():
            for broader in set(action.via) - self.actions.keys():
                raise ConfigError(
                    f"actions.{name}.via: there is no action {broader!r}.{suggest(broader, self.actions)}"
                )
        chinese = sorted(filter(has_han, self.action_of), key=len, reverse=True)
        self._chinese_verb = re.compile(f"({'|'.join(map(re.escape, chinese))})")

    def tokens(self, text: str) -> list[str]:
        """The words of a text, with Chinese cut on both sides of each verb."""
        if text.isascii():
            return list(words(text))
        return [part for word in words(text) for part in self._chinese_verb.split(word) if part]

    def writes(self, word: str) -> bool:
        return word in self.action_of and self.actions[self.action_of[word]].writes

    def reads(self, word: str) -> bool:
        return word in self.action_of and not self.actions[self.action_of[word]].writes

    def _extended(self, name: str, addition: ActionAddition) -> Action:
        label = addition.label.get("zh", name)
        template = {"zh": f"用于{label}{{resource}}", "en": f"Use it to {name} {{resource}}"}
        base = self.actions.get(name) or Action(True, {"zh": label, "en": name}, template)
        return replace(
            base,
            writes=base.writes if addition.writes is None else addition.writes,
            label=base.label | addition.label,
            template=base.template | addition.template,
            verbs=base.verbs + addition.verbs,
            wording=base.wording + addition.wording,
            via=base.via + addition.via,
        )
