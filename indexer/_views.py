"""The texts by which a tool is found."""

import re
from dataclasses import dataclass

from generator import Catalogue, Schema, Tool, literal_words, plain, resolve, shorten, words

_FIRST_SENTENCE = re.compile(r"(?<=[.!?])\s|(?<=[。！？])")
_MAX_ARGUMENTS = 40


@dataclass(frozen=True, slots=True)
class Views:
    headline: str
    """What the tool does, in a line."""
    overview: str
    """The headline with the path, the purpose and some details."""
    names: tuple[str, ...]
    """The path's segments, or a plain function's name."""
    title: str
    labels: str
    details: str
    arguments: tuple[str, ...]
    examples: tuple[str, ...]


def views_of(tool: Tool, catalogue: Catalogue) -> Views:
    definitions = catalogue.services[tool.service].definitions
    members = {
        name: resolve(member, definitions) for name, member in list(tool.schema["properties"].items())[:_MAX_ARGUMENTS]
    }
    name = " ".join(words(tool.name)) or tool.name
    first_sentence = shorten(_FIRST_SENTENCE.split(tool.details, 1)[0], 120)
    if tool.route:
        names = tuple(" ".join(segment) for segment in literal_words(tool.route.path))
        title = tool.summary or first_sentence or name
        headline = title
        overview = _joined(tool.summary, tool.purpose, " ".join(names), shorten(tool.details, 160))
        labels = _joined(name, tool.group, tool.purpose)
    else:
        names, title, labels = (name,), "", ""
        headline = _joined(name, shorten(tool.details, 300))
        described = (
            plain(member.get("description", ""), 60) or " ".join(words(key)) for key, member in members.items()
        )
        overview = shorten(_joined(name, shorten(tool.details, 200), *described), 360)
    arguments = tuple(_argument_text(key, member) for key, member in members.items())
    return Views(headline, overview, names, title, labels, tool.details, arguments, tool.examples)


def _argument_text(name: str, schema: Schema) -> str:
    values = [value for value in schema.get("enum", ())[:20] if isinstance(value, str)]
    return " ".join(
        (name, plain(schema.get("description", ""), 100), *values, *list(schema.get("properties", ()))[:10])
    )


def _joined(*texts: str) -> str:
    return ". ".join(text.rstrip(".。") for text in texts if text)
