"""From text to terms: stems, pairs of Chinese characters, and the concepts and actions that the words name."""

import re
import threading
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeAlias

import Stemmer

from generator import HAN, ActionMap, Concept, singular

CONCEPT, CUE, ACTION = "=", "~", "!"
"""The marks of terms that are not plain words. A cue is a concept that a request only implies."""

Phrases: TypeAlias = dict[str, list[tuple[str, float]]]
"""For each phrase's tokens, joined by spaces, the terms that it stands for and how surely. Every start of a phrase
is a key too, so that a scan knows when to stop."""

_TOKEN = re.compile(rf"[{HAN}]|[A-Z]{{2,}}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[^\W\d_A-Za-z{HAN}]+|\d+")
_STOP_WORDS = frozenset(
    [
        "a",
        "an",
        "and",
        "ani",
        "are",
        "as",
        "at",
        "be",
        "been",
        "by",
        "can",
        "could",
        "d",
        "do",
        "doe",
        "for",
        "from",
        "had",
        "has",
        "have",
        "he",
        "her",
        "his",
        "how",
        "i",
        "if",
        "in",
        "into",
        "is",
        "it",
        "ll",
        "m",
        "me",
        "my",
        "need",
        "of",
        "on",
        "or",
        "our",
        "pleas",
        "re",
        "s",
        "she",
        "should",
        "so",
        "some",
        "t",
        "than",
        "that",
        "the",
        "their",
        "them",
        "then",
        "there",
        "these",
        "they",
        "this",
        "those",
        "to",
        "us",
        "use",
        "ve",
        "want",
        "was",
        "we",
        "were",
        "what",
        "when",
        "which",
        "will",
        "with",
        "would",
        "you",
        "your",
        "的",
        "了",
        "吗",
        "呢",
        "吧",
        "啊",
        "把",
        "我",
        "你",
        "是",
        "在",
        "个",
        "一",
        "下",
        "和",
        "请",
        "帮",
        "给",
        "这",
        "那",
    ]
)
# The stemmer would confuse each of these with an unrelated word: author, custom, product, set...
_NOT_STEMMED = frozenset(
    [
        "accounting",
        "activity",
        "authority",
        "booking",
        "community",
        "conversation",
        "customer",
        "department",
        "experiment",
        "general",
        "identity",
        "listing",
        "marketing",
        "meeting",
        "operator",
        "organization",
        "position",
        "production",
        "rating",
        "setting",
        "severity",
        "tracking",
        "training",
        "university",
    ]
)
_INSIDE_A_PHRASE = 0.4
_WORDING = 0.7
_stemmers = threading.local()


class Token(NamedTuple):
    text: str
    start: int
    end: int


class Found(NamedTuple):
    """A term, and the tokens that gave it."""

    term: str
    weight: float
    first: int
    last: int


@lru_cache(maxsize=2**16)
def _stem(word: str) -> str:
    word = word.lower()
    if singular(word) in _NOT_STEMMED:
        return singular(word)
    if not hasattr(_stemmers, "english"):
        _stemmers.english = Stemmer.Stemmer("english", 0)  # a stemmer must stay in one thread
    return str(_stemmers.english.stemWord(word))


def normalised(text: str) -> str:
    """Full-width letters and digits as ordinary ones."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text)


def tokenise(text: str) -> list[Token]:
    """Stemmed words, and single Chinese characters."""
    return [Token(_stem(match[0][:40]), match.start(), match.end()) for match in _TOKEN.finditer(text)]


def is_han(token: Token) -> bool:
    return "\u3400" <= token.text <= "\u9fff\uffff"


def word_terms(tokens: list[Token]) -> Iterator[Found]:
    for position, token in enumerate(tokens):
        if is_han(token):
            after = tokens[position + 1] if position + 1 < len(tokens) else token
            if after.start == token.end and is_han(after):
                yield Found(token.text + after.text, 1.0, position, position + 1)
            if token.text not in _STOP_WORDS:
                yield Found(token.text, 0.3, position, position)
        elif token.text not in _STOP_WORDS and not token.text.isdigit():
            yield Found(token.text, 1.0, position, position)


class Lexicon:
    """Finds the concepts and actions in a text."""

    def __init__(self, phrases: Phrases) -> None:
        self.phrases = phrases

    @classmethod
    def build(cls, concepts: Mapping[str, Concept], table: ActionMap) -> "Lexicon":
        meanings: dict[str, dict[str, float]] = defaultdict(dict)

        def add(phrases: tuple[str, ...], term: str, weight: float) -> None:
            for phrase in phrases:
                tokens = [token.text for token in tokenise(normalised(phrase))]
                for length in range(1, len(tokens)):
                    meanings[" ".join(tokens[:length])]
                if tokens:
                    meanings[" ".join(tokens)].setdefault(term, weight)

        for name, concept in concepts.items():
            add((name, *concept.same), CONCEPT + name, 1.0)
            add(concept.cues, CUE + name, 1.0)
        for name, action in table.actions.items():
            add(action.verbs, ACTION + name, 1.0)
            add(action.wording, ACTION + name, _WORDING)
        return cls({phrase: list(terms.items()) for phrase, terms in meanings.items()})

    def scan(self, tokens: list[Token]) -> Iterator[Found]:
        """A phrase inside a longer one counts for less: 合并请求 is a pull request rather than a merge."""
        covered = -1
        for first, token in enumerate(tokens):
            matches, phrase, last = [], token.text, first
            while (terms := self.phrases.get(phrase)) is not None:
                if terms:
                    matches.append((last, terms))
                last += 1
                if last == len(tokens) or (is_han(tokens[last]) and tokens[last].start > tokens[last - 1].end + 1):
                    break
                phrase += " " + tokens[last].text
            for last, terms in reversed(matches):
                share = _INSIDE_A_PHRASE if last <= covered else 1.0
                covered = max(covered, last)
                for term, weight in terms:
                    yield Found(term, weight * share, first, last)
