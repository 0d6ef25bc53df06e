"""Turning a document's prose and identifiers into plain text and words."""

import html
import re
from functools import lru_cache

HAN = "\u3400-\u9fff"
_HAS_HAN = re.compile(f"[{HAN}]")
_WORD = re.compile(rf"[A-Z]{{2,}}s(?![a-z])|[A-Z]+(?![a-z])[0-9]*|[A-Z]?[a-z]+[0-9]*|[0-9]+[a-z]*|[{HAN}]+")
_CONTROLS = re.compile("\x1b\\[[0-9;?]*[ -/]*[@-~]|[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff]")
_TAGS = (
    "a|b|blockquote|br|center|code|details|div|em|font|h[1-6]|hr|i|img|kbd|li|ol|p|pre|script|small|span|strong|style"
    "|sub|summary|sup|table|tbody|td|th|thead|tr|tt|u|ul"
)
_MAY_HOLD_MARKUP = re.compile(r"[<\[`*#>|&~]|__|--|\n\s*[-+]")
_MARKUP = [
    (re.compile(r"(?is)```.*?(?:```|$)|<!--.*?(?:-->|$)|<(script|style)\b.*?(?:</\1>|$)"), " "),
    (re.compile(rf"(?i)</?(?:{_TAGS})(?:\s[^<>]*)?/?>"), " "),
    (re.compile(r"\[![A-Z]+\]|!\[[^\[\]]*\]\([^()]*\)"), " "),
    (re.compile(r"\[([^\[\]]*)\]\([^()]*\)"), r"\1"),
    (re.compile(r"(?m)^[ \t]*(?:#{1,6} |>+|[-*+] |[-=|: ]{3,}$)"), " "),
    (re.compile(r"\*\*|`|~~|(?<!\w)[*]([^*\s][^*\n]{0,200})[*](?!\w)|(?<!\w)__([^_\n]{1,200})__(?!\w)"), r"\1\2"),
]
_SENTENCE_END = re.compile(r"[.!?](?=\s)|[。！？；]")


def has_han(text: str) -> bool:
    return _HAS_HAN.search(text) is not None


@lru_cache(maxsize=2**15)
def words(identifier: str) -> tuple[str, ...]:
    """The lower-case words of a name, path or phrase, whatever its case and separators."""
    return tuple(word.lower() for word in _WORD.findall(identifier))


def singular(word: str) -> str:
    if word.endswith("ies"):
        return word[:-3] + "y"
    if word.endswith(("sses", "xes", "ches", "shes", "uses")):
        return word[:-2]
    return word[:-1] if word.endswith("s") and not word.endswith(("ss", "us", "is")) else word


def well_formed(text: str) -> str:
    """The text without lone surrogates, which no encoder takes."""
    return text.encode(errors="replace").decode()


def printable(text: str) -> str:
    """The text without anything that could steer a terminal."""
    return _CONTROLS.sub("", text)


@lru_cache(maxsize=2**15)
def plain(text: str, limit: int) -> str:
    """One line without markup, cut to `limit` characters."""
    text = text[: limit * 4 + 200]
    if _MAY_HOLD_MARKUP.search(text):
        for pattern, replacement in _MARKUP:
            text = pattern.sub(replacement, text)
        text = re.sub(r"&#?\w{1,8};", lambda entity: html.unescape(entity[0]), text)
    text = " ".join(text.split())
    return shorten(text if text.isprintable() else printable(text), limit)


def shorten(text: str, limit: int) -> str:
    """Cut to `limit` characters: at a sentence's end where one is near, else at a word's."""
    if len(text) <= limit:
        return text
    if limit < 2:
        return ""
    ends = [match.end() for match in _SENTENCE_END.finditer(text, 0, limit + 1) if match.end() <= limit]
    if ends and ends[-1] >= limit // 4:
        return text[: ends[-1]]
    head = text[: limit - 1]
    return (head[:space] if (space := head.rfind(" ")) > limit // 2 else head) + "…"
