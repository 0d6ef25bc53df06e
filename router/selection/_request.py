"""A request, taken apart: its clauses and its history, with the values that would swamp them removed."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from generator import HAN, well_formed
from indexer import Glossary, Passage, Span, normalised
from router._errors import QueryError

MAX_QUERY_CHARS = 1200
MAX_CLAUSES = 6
_MAX_MESSAGE_CHARS = 240
_PASSAGE_TOKENS = 110
_WORDY_TOKENS = 40
_TERSE_TOKENS = 30  # below this, punctuation is worth its time

_VALUE = re.compile(
    r"""(?ax)(?P<url>https?://[!-~]+) | (?P<email>\b[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+)
    | (?P<ip>\b\d{1,3}(?:\.\d{1,3}){3}(?:/\d+)?)
    | (?P<id>[#!]?(?<![\w.:/-])(?:\d[\d.:/-]*(?!\w) | (?=[\w-]{0,40}\d)[\w-]{7,}))"""
)
_QUOTED = re.compile(
    r"""(?<![A-Za-z])(?:"[^"]{1,300}"|'[^']{1,300}'(?![A-Za-z]))|“[^”]{1,300}”|「[^」]{1,300}」|《[^》]{1,80}》"""
)
_BREAK = re.compile(
    r"(?i)[.!?](?=\s)|[;。\n]|(?<![a-z])[!?]|,(?!\d)|\b(?:and then|after that|as well as|and|then|also|plus)\b"
    r"|然后|顺便|顺手|另外|并且|同时|还有|以及|接着|再(?=[把给帮将查看])|并(?!不|没|发|行|请求)"
)
# The encoder's time goes by tokens, and in a long request these are a third of them.
_FILLER = re.compile(
    r"(?i)\b(?:a|an|the|please|kindly|i|i'm|i'd|we|you|me|need|want|would|could|can|like to|help|to|of|for|with|"
    r"is|are|be|been|am|that|which|some|also|just|really|additionally|finally|"
    r"lastly|in|on|at|as|by)(?: |(?=,))|[的请]|帮我|一下|一个"
)
_ONE_WORD = re.compile(rf"[{HAN}]|[^\W\d_{HAN}]+")
_POINTS_BACK = re.compile(
    r"(?i)\b(?:it|that|those|them|this|these|same|one|too|again|instead|yes|ok|okay|sure|what about)\b"
    r"|[它他她那这也呢]|刚才|好的|同样|第[一二三]"
)


@dataclass(frozen=True, slots=True)
class Text:
    """Text to match tools with. Part 0 is all of it, and the others are its `spans`."""

    text: str
    spans: Sequence[Span] = ()
    quoted: Sequence[Span] = ()

    def passages(self) -> list[Passage]:
        """The text in pieces that an encoder reads whole, with each span in one of them."""
        length = _token_estimate(self.text)
        if not self.spans or length <= _PASSAGE_TOKENS:
            return [Passage(self.text, self.spans, words_only=length > _TERSE_TOKENS)]
        groups: list[list[Span]] = [[]]
        for span in self.spans:
            if groups[-1] and _token_estimate(self.text[groups[-1][0][0] : span[1]]) > _PASSAGE_TOKENS:
                groups.append([])
            groups[-1].append(span)
        return [
            Passage(self.text[g[0][0] : g[-1][1]], [(a - g[0][0], b - g[0][0]) for a, b in g], words_only=True)
            for g in groups
        ]


@dataclass(frozen=True, slots=True)
class Request:
    query: Text
    history: Text | None
    """Its one span is the latest exchange."""
    gives_id: bool
    points_back: bool


def read_request(query: str, history: Iterable[Any] | None, glossary: Glossary) -> Request:
    if not isinstance(query, str):
        raise QueryError(f"The query must be text, not {type(query).__name__}. Earlier messages go in `history`.")
    if not query.strip():
        raise QueryError("The query is empty. Give the request in words, such as: list my orders.")
    query = glossary.reworded(_shortened(query, MAX_QUERY_CHARS))
    text = _without_values(query)
    quoted = [match.span() for match in _QUOTED.finditer(text) if len(match[0]) < len(text) * 0.8]
    gives_id = any(match.lastgroup == "id" for match in _VALUE.finditer(query))
    return Request(
        Text(text, _clauses(text, quoted), quoted),
        _history(history, glossary),
        gives_id,
        bool(_POINTS_BACK.search(text)),
    )


def read_phrase(phrase: str, glossary: Glossary, limit: int = _MAX_MESSAGE_CHARS) -> Text:
    return Text(_without_values(glossary.reworded(_shortened(phrase, limit))))


def _shortened(text: str, limit: int) -> str:
    """People put the request before or after what they paste, so both ends are kept."""
    text = text.strip()
    text = text if len(text) <= limit else f"{text[: limit // 2]}\n{text[-limit // 2 :]}"
    return normalised(well_formed(text))[: 2 * limit]


def _without_values(text: str) -> str:
    cleaned = _VALUE.sub(lambda match: " " if match.lastgroup == "id" else f" {match.lastgroup} ", text)
    if _token_estimate(cleaned) > _WORDY_TOKENS:
        cleaned = _FILLER.sub("", cleaned)
    return re.sub(r" {2,}", " ", cleaned).strip() or text


def _clauses(text: str, quoted: Sequence[Span]) -> list[Span]:
    spans: list[Span] = []
    start = 0
    cuts = [cut.span() for cut in _BREAK.finditer(text) if not any(a < cut.start() < b for a, b in quoted)]
    for end, after in (*cuts, (len(text), len(text))):
        if _token_estimate(text[start:end]) >= 2.5 and len(_ONE_WORD.findall(text, start, end)) >= 2:
            spans.append((start, end))
            start = after
    if spans and start < len(text):
        spans[-1] = spans[-1][0], len(text)
    while len(spans) > MAX_CLAUSES:
        # The shortest neighbours are joined, within a sentence where that is possible.
        at = min(range(len(spans) - 1), key=lambda i: (text[spans[i][1]] in ".!?;。\n", spans[i + 1][1] - spans[i][0]))
        spans[at : at + 2] = [(spans[at][0], spans[at + 1][1])]
    return spans if len(spans) > 1 else []


def _token_estimate(text: str) -> float:
    wide = (len(text.encode()) - len(text)) / 2
    return wide * 0.8 + (len(text) - wide) / 4


def _history(messages: Iterable[Any] | None, glossary: Glossary) -> Text | None:
    if messages is None:
        return None
    if isinstance(messages, str | Mapping) or not isinstance(messages, Iterable):
        raise QueryError('The history must be a list of chat messages, such as [{"role": "user", "content": "..."}].')
    asked: list[str] = []
    answer = ""
    for message in reversed(list(messages)):
        role = _field(message, "role")
        if not isinstance(role, str):
            raise QueryError('Each message of the history needs a "role", as in {"role": "user", "content": "..."}.')
        role = normalised(role).strip(" .").lower()  # in a typed file it may be "User"
        if role == "user" and (text := _message_text(message)):
            asked.append(read_phrase(text, glossary).text)
            if len(asked) == 2:
                break
        elif role == "assistant" and not asked and not answer:
            answer = read_phrase(_message_text(message), glossary, _MAX_MESSAGE_CHARS // 2).text
    # Newest first, since an encoder drops the end of a long text.
    latest = " ".join(filter(None, (*asked[:1], answer)))
    return Text("\n".join((latest, *asked[1:])), [(0, len(latest))]) if latest else None


def _message_text(message: Any) -> str:
    content = _field(message, "content")
    if isinstance(content, list | tuple):
        content = " ".join(text for part in content if isinstance(text := _field(part, "text"), str))
    return content.strip() if isinstance(content, str) else ""


def _field(message: Any, name: str) -> Any:
    """Messages come as dictionaries or as the SDK's objects."""
    return message.get(name) if isinstance(message, Mapping) else getattr(message, name, None)
