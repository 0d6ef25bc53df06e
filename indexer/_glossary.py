"""A team's own words, which no encoder has seen."""

import re
from collections.abc import Mapping, Sequence


class Glossary:
    def __init__(self, entries: Mapping[str, Sequence[str]]) -> None:
        self.entries = {word: tuple(others) for word, others in entries.items()}
        self._meanings = {other.lower(): word for word, others in entries.items() for other in others if other.strip()}
        longest_first = sorted(self._meanings, key=len, reverse=True)
        self._pattern = re.compile("|".join(map(_whole_word, longest_first)), re.IGNORECASE | re.ASCII)

    def reworded(self, text: str) -> str:
        """The text in the documents' words."""
        if not self._meanings:
            return text
        return self._pattern.sub(lambda match: self._meaning(match[0].lower()) or match[0], text)

    def _meaning(self, said: str) -> str | None:
        return self._meanings.get(said) or self._meanings.get(said.removesuffix("s"))


def _whole_word(word: str) -> str:
    """Chinese has no spaces, so only a Latin end needs a boundary."""
    starts, ends = (letter.isascii() and letter.isalnum() for letter in (word[0], word[-1]))
    return r"\b" * starts + re.escape(word) + r"s?\b" * ends
