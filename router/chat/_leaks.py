"""Calls that a model wrote into its text instead of making them. Such text is never shown."""

import re
from collections.abc import Callable, Container, Mapping

_MARKUP = re.compile(
    r"<\s{0,3}/?\s{0,3}[|｜]{1,4}\s{0,3}(?:DSML|tool[▁_ ]call)|[|｜]{1,4}\s{0,3}DSML\s{0,3}[|｜]"
    r"|<(?:tool_calls?>|function_calls>|function=|invoke name=)"
)
_NAME = re.compile(r"[A-Za-z0-9_-]+")
# What may stand between a name and its arguments when nothing else is being said.
_DIRECT_ARGUMENTS = re.compile(
    r"""(?i)[\s"'`*:：,，(（\]]{0,12}(?:(?:json|arguments|args|parameters|input)[\s"'`*:：=]{0,12}){0,2}\\?\{\s*["'}\\]"""
)
_LATER_ARGUMENT = re.compile(r"""[^{}]{0,40}\{\s*["']([^"'\n]{1,100})["']|\(\s*(\w+)\s*=""")
_NAME_FIELD = re.compile(r"""["'](?:name|tool|tool_name|function|action)["']\s*:\s*["']([\w-]+)["']""")
_ARGUMENTS_FIELD = re.compile(r"""["'](?:arguments|args|parameters|input)["']\s*:""")
_OPENER = re.compile(r"<(?!\s{0,3}[\d=])|[{｜]|```|\|\s{0,3}DSML")
_UNFINISHED_WORD = re.compile(r"[`|\s]*[A-Za-z0-9_-]*$")


def _loose(name: str) -> str:
    """A model that miswrites a call may misspell the name too."""
    return name.lower().replace("_", "").replace("-", "")


class LeakDetector:
    """`arguments` gives, for each tool's name, the names of its arguments."""

    def __init__(self, arguments: Mapping[str, Container[str]]) -> None:
        self._arguments = {_loose(name): names for name, names in arguments.items()}

    def holds_call(self, text: str) -> bool:
        if _MARKUP.search(text):
            return True
        if _ARGUMENTS_FIELD.search(text) and any(_loose(name) in self._arguments for name in _NAME_FIELD.findall(text)):
            return True
        return any(self._is_called(word) for word in _NAME.finditer(text) if _loose(word[0]) in self._arguments)

    def first_doubt(self, text: str) -> int | None:
        """Where a call might begin."""
        names = (word for word in _NAME.finditer(text) if _loose(word[0]) in self._arguments)
        return min((found.start() for found in (_OPENER.search(text), next(names, None)) if found), default=None)

    def without_call(self, text: str) -> str:
        return text[: self.first_doubt(text) or 0].rstrip() if self.holds_call(text) else text

    def _is_called(self, name: re.Match[str]) -> bool:
        if _DIRECT_ARGUMENTS.match(name.string, name.end()):
            return True
        later = _LATER_ARGUMENT.match(name.string, name.end())
        return later is not None and (later[1] or later[2]) in self._arguments[_loose(name[0])]


class TextGate:
    """Passes streamed text on until a call might begin. The rest waits until the whole reply has been judged."""

    def __init__(self, detector: LeakDetector, show: Callable[[str], None]) -> None:
        self._detector, self._show = detector, show
        self.restart()

    def restart(self) -> None:
        self._shown, self._waiting, self._closed = 0, "", False

    def feed(self, piece: str) -> None:
        if self._closed:
            return
        text = self._waiting + piece
        unfinished = _UNFINISHED_WORD.search(text, max(len(text) - 200, 0))
        end = unfinished.start() if unfinished else len(text)
        if (doubt := self._detector.first_doubt(text)) is not None and doubt < end:
            end, self._closed = doubt, True
        self._waiting = text[end:]
        self._pass(text[:end])

    def finish(self, accepted: str) -> None:
        """Show what is left of the text that was accepted."""
        self._pass(accepted[self._shown :])

    def _pass(self, text: str) -> None:
        if text:
            self._shown += len(text)
            self._show(text)
