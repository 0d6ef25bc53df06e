"""The description that a model reads."""

from collections.abc import Iterable

from generator._text import has_han, shorten
from generator._tool import Language

MAX_DESCRIPTION = 500
_MAX_DETAILS = 220  # a model chooses by the opening sentences, and pays for the rest on every request
_DEPRECATED = {"zh": "已弃用", "en": "Deprecated"}


def language_of(texts: Iterable[str]) -> Language:
    """Chinese when a fair share of the texts is: Chinese documents leave many summaries as English method names."""
    written = [has_han(text) for text in texts if text]
    return "zh" if sum(written) * 4 > len(written) else "en"


def describe(summary: str, details: str, purpose: str, operation: str, deprecated: bool, language: Language) -> str:
    if summary and details.rstrip(".。").casefold().startswith(summary.rstrip(".。").casefold()):
        summary = ""
    elif details.rstrip(".。").casefold() in summary.casefold():
        details = ""
    head = _sentences([_DEPRECATED[language] if deprecated else "", summary], language)
    tail = _sentences([shorten(purpose, 80)], language) + shorten(operation, 200)
    room = min(MAX_DESCRIPTION - len(head) - len(tail) - 2, _MAX_DETAILS)
    return head + _sentences([shorten(details, room)], language) + tail


def _sentences(texts: list[str], language: Language) -> str:
    stop, gap = ("。", "") if language == "zh" else (".", " ")
    return "".join(text + ("" if text[-1] in ".。!！?？…" else stop) + gap for text in texts if text)
