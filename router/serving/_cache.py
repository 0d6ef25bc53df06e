"""A bounded cache of things that take long to make."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable
from typing import Generic, TypeVar

_Value = TypeVar("_Value")


class Cache(Generic[_Value]):
    """Callers who ask at once share one making. The least recently used entries go when `capacity` is passed."""

    def __init__(self, capacity: int) -> None:
        self._room = capacity
        self._entries: OrderedDict[Hashable, tuple[asyncio.Future[_Value], int]] = OrderedDict()

    async def get(self, key: Hashable, make: Callable[[], Awaitable[_Value]], weight: int = 1) -> _Value:
        if key not in self._entries:
            self._entries[key] = asyncio.ensure_future(make()), weight
            self._room -= weight
            while self._room < 0 and len(self._entries) > 1:
                self._drop(next(iter(self._entries)))
        self._entries.move_to_end(key)
        entry = self._entries[key]
        try:
            return await asyncio.shield(entry[0])  # one caller's leaving must not end the work that others wait for
        except Exception:
            if self._entries.get(key) is entry:
                self._drop(key)
            raise

    def _drop(self, key: Hashable) -> None:
        self._room += self._entries.pop(key)[1]
