"""Cutting a body to a size, at item boundaries. Secrets are masked on the way, so the work is bounded by the size."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

from msgspec import Raw

from generator import size_of
from router.execution._excerpt import main_collection
from router.execution._json import RECORD_WIDTH, is_collection, opened
from router.execution._masking import LABELS, MASK, mask_text
from router.execution._secret_names import describes_a_secret

_ALL = 10**9
_MAX_DEPTH = 60


class Cut(NamedTuple):
    path: str
    kept: int
    total: int
    unit: str


class Fitted(NamedTuple):
    body: Any
    cuts: list[Cut]
    """The cut of the main list, if there is one, comes first."""
    items: int | None = None
    """How many items of the main list are shown, where it was cut."""


@dataclass(frozen=True)
class _Caps:
    characters: int = _ALL
    items: int = _ALL
    keys: int = _ALL
    depth: int = _MAX_DEPTH


class _TooLargeError(Exception):
    pass


class Fitter:
    def __init__(self, body: Any, is_secret: Callable[[str, str], bool], scrub: Callable[[str], str]) -> None:
        self._body, self._is_secret, self._scrub = body, is_secret, scrub
        self._main: Any = None
        self._caps, self._shown, self._room = _Caps(), _ALL, 0
        self._cuts: list[Cut] = []
        self._opened: dict[int, tuple[Raw, Any]] = {}

    def whole(self, size: int) -> Fitted | None:
        return self._attempt(size, _Caps(), _ALL)

    def cut(self, size: int) -> Fitted:
        """As many whole items of the main list as fit; only when not even one does is the rest cut too."""
        self._main = main_collection(self._body)
        for caps in _tightening(size):
            if fitted := self._attempt(size, caps, 1):
                counts = range(2, min(len(self._main or ()), size) + 1)
                more = bisect_left(counts, True, key=lambda n: self._attempt(size, caps, n) is None)
                return self._attempt(size, caps, 1 + more) or fitted
        return Fitted(None, [Cut("", 0, size_of(self._body), "characters")])

    def _attempt(self, size: int, caps: _Caps, shown: int) -> Fitted | None:
        self._caps, self._shown, self._room, self._cuts = caps, shown, size, []
        try:
            body = self._view(self._body, "", "", 0)
        except _TooLargeError:
            return None
        if size_of(body) > size:
            return None
        return Fitted(body, self._cuts, shown if shown < len(self._main or ()) else None)

    def _view(self, value: Any, path: str, name: str, depth: int, *, secret: bool = False) -> Any:
        if isinstance(value, Raw):
            if id(value) not in self._opened:
                self._opened[id(value)] = value, opened(value)
            value = self._opened[id(value)][1]
        if isinstance(value, dict | list):
            if depth >= self._caps.depth and value:
                self._cuts.append(Cut(path, 0, len(value), "items"))
                return "…"
            self._spend(2)
            if isinstance(value, dict):
                return self._object(value, path, name, depth, secret)
            kept = self._kept(value, path, self._caps.items, "items")
            return [self._view(item, f"{path}[]", name, depth + 1, secret=secret) for item in value[:kept]]
        if isinstance(value, str):
            return self._text(MASK if secret and value else value, path)
        self._spend(2)
        if type(value) is int and abs(value) > 999 and (secret or self._scrub(str(value)) == MASK):
            return MASK
        return value

    def _object(self, value: dict[str, Any], path: str, name: str, depth: int, secret: bool) -> dict[str, Any]:
        keys: Any = value
        if (kept := self._kept(value, path, self._caps.keys, "fields")) < len(value):
            # Plain fields first: they hold the code, the message and the total.
            keys = sorted(islice(value, 20_000), key=lambda key: is_collection(value[key]))[:kept]
        labels = [opened(value.get(key)) for key in LABELS] if "value" in value else []
        labelled = any(isinstance(label, str) and self._is_secret(label, name) for label in labels)
        names = "\n".join(keys)
        self._spend(len(names) + 2 * kept)
        echoed, shown = self._scrub(names) != names, {}
        for key in keys:
            item = value[key]
            hidden = (
                self._is_secret(key, name) or (labelled and key == "value") or (secret and not describes_a_secret(key))
            )
            if not (item is None or type(item) in (bool, float) or (type(item) is int and -999 <= item <= 999)):
                item = self._view(item, f"{path}.{key}" if path else key, key, depth + 1, secret=hidden)
            shown[self._scrub(key) if echoed else key] = item
        return shown

    def _text(self, text: str, path: str) -> str:
        # Masking looks well past the cut, so that no secret is cut in two and missed.
        most = min(self._caps.characters, self._room)
        shown = self._scrub(text[: most + 20_000])
        if text is self._body or text.startswith(("{", "[")):  # a document, or settings kept as JSON text
            shown = mask_text(shown, self._is_secret)
        if len(shown) > self._caps.characters or len(text) > most + 20_000:
            if self._caps.characters > self._room:
                raise _TooLargeError
            shown = shown[:most]
            shown = (shown[:end] if (end := shown.rfind("\n")) > most * 0.8 else shown) + "…"
            self._cuts.append(Cut(path, len(shown) - 1, len(text), "characters"))
        self._spend(len(shown) + 2)
        return shown

    def _kept(self, collection: Any, path: str, cap: int, unit: str) -> int:
        main = collection is self._main
        kept = min(len(collection), self._shown if main else cap)
        if kept < len(collection):
            self._cuts.insert(0 if main else len(self._cuts), Cut(path, kept, len(collection), unit))
        return kept

    def _spend(self, characters: int) -> None:
        self._room -= characters
        if self._room < 0:
            raise _TooLargeError


def _tightening(size: int) -> Iterator[_Caps]:
    yield _Caps()
    characters = size * 9 // 10
    while characters > 100:
        yield _Caps(characters, max(1, characters // 30), max(RECORD_WIDTH, characters // 10))
        characters = characters * 2 // 3
    for keys, depth in ((100, 6), (60, 5), (40, 4), (20, 4), (10, 4), (10, 2), (5, 1)):
        yield _Caps(80, 1, keys, depth)
