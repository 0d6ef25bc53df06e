"""Passing a tool's likelihood on to the lookups that supply its ids."""

import numpy as np

from generator import Catalogue, words
from indexer import Floats, Ints

_SLOTS = 6
_ID_WORDS = ("id", "ids", "uuid", "sid", "number", "index", "no", "key")


class Prerequisites:
    def __init__(self, catalogue: Catalogue) -> None:
        rows = {tool.name: row for row, tool in enumerate(catalogue)}
        self._size = len(rows)
        self.suppliers: Ints = np.full((self._size, _SLOTS), self._size)
        """For each tool, the rows of its lookups, padded with one past the last row."""
        self._kinds = np.zeros((self._size, _SLOTS, 4), dtype=np.float32)
        for row, tool in enumerate(catalogue):
            links = [
                (rows[name], 2 * (depth > 0) + (words(lookup.argument)[-1:] not in [(w,) for w in _ID_WORDS]), rank)
                for depth, lookup in enumerate(reversed(tool.lookups))
                for rank, name in enumerate(lookup.tools)
                if name in rows
            ]
            # People know names and outer ids by heart more often than the innermost id, so the kinds are kept apart.
            for slot, (supplier, kind, rank) in enumerate(links[:_SLOTS]):
                self.suppliers[row, slot] = supplier
                self._kinds[row, slot, kind] = 0.5**rank

    def support(self, candidates: Ints, likelihood: Floats) -> Floats:
        """By candidate and kind of link, the likelihood of the tools that it is a lookup for."""
        places = np.full(self._size + 1, len(candidates))
        places[candidates] = np.arange(len(candidates))
        cells = places[self.suppliers[candidates]][:, :, None] * 4 + np.arange(4)
        shares = self._kinds[candidates] * likelihood[:, None, None]
        totals = np.bincount(cells.ravel(), shares.ravel(), 4 * len(candidates) + 4)
        return totals.reshape(-1, 4)[:-1].astype(np.float32)
