"""Keeping numpy's matrix products on the calling thread while a selection runs.

They are too small to gain from more, and BLAS's workers would go on spinning on the cores that the encoder needs next.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from threadpoolctl import ThreadpoolController

_lock = threading.Lock()
_users = 0
_limit: Any = None


@cache
def _pools() -> Any:
    return ThreadpoolController().select(threading_layer="pthreads")


@contextmanager
def one_blas_thread() -> Iterator[None]:
    """The setting is the whole process's, so the first selection in sets it and the last one out restores it."""
    global _users, _limit
    with _lock:
        if not _users:
            _limit = _pools().limit(limits=1)
        _users += 1
    try:
        yield
    finally:
        with _lock:
            _users -= 1
            if not _users:
                _limit.restore_original_limits()
