"""Keeping secrets out of what a model or a person is shown."""

import html
import json
import re
from collections.abc import Callable, Iterable
from functools import cached_property
from urllib.parse import quote, quote_plus

from generator import Catalogue, Tool, words
from router.execution._secret_names import is_secret_name, secrecy, speaks_of_paging

MASK = "***"
LABELS = ("name", "key")
"""The fields that say what a `value` beside them is: `{"name": "PASSWORD", "value": ...}`."""
_SHORT = 6
_NAMED_VALUE = re.compile(r"""(?<![\w/-])([\w-]{3,60})(["']?[ \t]{0,3}[=:][ \t]{0,3}["']?|>)(?=([^\s"'&<,;]))""")
_VALUE = re.compile(r"""(?i:(?:bearer|basic) )?[^\s"'&<,;]+""")


class Echoes:
    """Masks a call's own credentials, in the spellings that an API may send them back in."""

    def __init__(self, private: Iterable[str]) -> None:
        secrets = {spelling for secret in private if secret for spelling in _spellings(secret)}
        self._secrets = sorted(secrets, key=len, reverse=True)

    def __call__(self, text: str) -> str:
        for secret in self._secrets:
            if secret in text:
                # A short one is masked only as a word, or it would spoil every id and token that happens to hold it.
                whole = len(secret) >= _SHORT
                text = text.replace(secret, MASK) if whole else re.sub(rf"\b{re.escape(secret)}\b", MASK, text)
        return text


def _spellings(secret: str) -> set[str]:
    if secret.isascii() and secret.replace("-", "").replace("_", "").isalnum():
        return {secret}
    raw = secret.encode(errors="replace")
    escaped = {quote(raw, safe=""), quote(raw), quote(raw, safe=":@*"), quote_plus(raw)}
    lowered = {re.sub("%..", lambda match: match[0].lower(), text) for text in escaped}
    in_json = json.dumps(secret)[1:-1]
    return {
        secret,
        html.escape(secret),
        in_json,
        in_json.replace("/", "\\/"),
        raw.decode("latin-1"),
        *escaped,
        *lowered,
    }


class SecretFields:
    """Which fields of an answer are masked for their names."""

    def __init__(self, catalogue: Catalogue, reveal: Iterable[str]) -> None:
        self._catalogue = catalogue
        self._revealed = {words(name) or name for name in reveal}

    def of(self, tool: Tool) -> Callable[[str, str], bool]:
        """A test of a field's name and its parent's."""

        def is_secret(name: str, parent: str) -> bool:
            if not is_secret_name(name) or words(name) in self._revealed or "*" in self._revealed:
                return False
            if secrecy(name) == "secret":
                return True
            if speaks_of_paging(parent):
                return False
            if len(words(name)) > 1:  # `file_token` is a handle where other tools take it as an argument
                return (tool.service, words(name)) not in self._arguments
            return not speaks_of_paging(tool.schema["properties"].get(name, {}).get("description", ""))

        return is_secret

    @cached_property
    def _arguments(self) -> set[tuple[str, tuple[str, ...]]]:
        return {
            (tool.service, words(slot.name))
            for tool in self._catalogue
            for slot in (tool.route.slots if tool.route else ())
            if slot.location in ("path", "query")
        }


def mask_text(text: str, is_secret: Callable[[str, str], bool]) -> str:
    """Mask named values in an answer that is not JSON: a form, XML, YAML or a log."""
    pieces, position = [], 0
    for match in _NAMED_VALUE.finditer(text):
        if match.start() >= position and is_secret(match[1], "") and (value := _VALUE.match(text, match.end())):
            pieces += [text[position : match.end()], MASK]
            position = value.end()
    return "".join(pieces) + text[position:]
