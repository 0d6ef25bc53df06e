"""Keeping numpy's matrix products on the calling thread while a selection runs.

They are too small to gain from more, and BLAS's workers would go on spinning on the cores that the encoder needs next.
A product that is shared out also rounds differently, so scores would depend on the thread that asks.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from threadpoolctl import ThreadpoolController

_lock = threading.Lock()
_users = 0
_sizes: list[int] = []


@cache
def _pools() -> Any:
    return ThreadpoolController().select(threading_layer="pthreads").lib_controllers


def _resize(sizes: list[int]) -> None:
    for pool, size in zip(_pools(), sizes, strict=True):
        # From 3.8, threadpoolctl silently ignores every thread but the first one that set a size.
        release = getattr(pool, "clear_controlling_thread", lambda force: None)
        release(force=True)
        pool.set_num_threads(size)
        release(force=True)


@contextmanager
def one_blas_thread() -> Iterator[None]:
    """The setting is the whole process's, so the first selection in sets it and the last one out restores it."""
    global _users
    with _lock:
        if not _users:
            _sizes[:] = [pool.num_threads for pool in _pools()]
            _resize([1] * len(_sizes))
        _users += 1
    try:
        yield
    finally:
        with _lock:
            _users -= 1
            if not _users:
                _resize(_sizes)
