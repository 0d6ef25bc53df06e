"""Passing a tool's likelihood on to the lookups that supply its ids."""

import numpy as np

from generator import Catalogue, Lookup, words
from indexer import Floats, Ints

_SLOTS = 8
_KINDS = 5
_ID_WORDS = frozenset({"id", "ids", "uuid", "sid", "number", "index", "no", "key"})


class Prerequisites:
    def __init__(self, catalogue: Catalogue) -> None:
        rows = {tool.name: row for row, tool in enumerate(catalogue)}
        self._size = len(rows)
        self.suppliers: Ints = np.full((self._size, _SLOTS), self._size)
        """For each tool, the rows of its lookups, padded with one past the last row."""
        self._kinds = np.zeros((self._size, _SLOTS, _KINDS), dtype=np.float32)
        for row, tool in enumerate(catalogue):
            innermost_first = tool.lookups[::-1]
            lookups = sorted(innermost_first, key=lambda lookup: lookup.optional)
            links = [
                (rows[name], _kind(lookup, innermost=lookup is lookups[0]), rank)
                for lookup in lookups
                for rank, name in enumerate(lookup.tools)
                if name in rows
            ]
            for slot, (supplier, kind, rank) in enumerate(links[:_SLOTS]):
                self.suppliers[row, slot] = supplier
                self._kinds[row, slot, kind] = 0.5**rank

    def support(self, candidates: Ints, likelihood: Floats) -> Floats:
        """By kind of link and candidate, the likelihood of the tools that it is a lookup for."""
        places = np.full(self._size + 1, len(candidates))
        places[candidates] = np.arange(len(candidates))
        cells = places[self.suppliers[candidates]][:, :, None] * _KINDS + np.arange(_KINDS)
        shares = self._kinds[candidates] * likelihood[:, None, None]
        totals = np.bincount(cells.ravel(), shares.ravel(), _KINDS * (len(candidates) + 1))
        return totals.reshape(-1, _KINDS)[:-1].T.astype(np.float32)


def _kind(lookup: Lookup, *, innermost: bool) -> int:
    """People know names and outer ids by heart more often than the innermost id, so these are weighed apart."""
    is_id = not _ID_WORDS.isdisjoint(words(lookup.argument)[-1:])
    return 4 if lookup.optional else 2 * innermost + is_id
