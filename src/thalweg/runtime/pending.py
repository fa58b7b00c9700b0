"""The work on tensors that has been asked for and not yet done. `api.tensors.formulas` decides what may wait."""

import threading
from collections.abc import Callable
from typing import Any

# Either of compiling and pending work may lead to the other, so they share a lock.
LOCK = threading.RLock()

PENDING: set[Callable[[], Any]] = set()
"""Weak references to what has `_clear_the_way`. One leaves only once it is done, or when its object dies."""


def settle(_: object = None) -> None:
    """Do all of it. The native entry passes an argument."""
    with LOCK:
        for entry in [*PENDING]:
            if (work := entry()) is not None:
                work._clear_the_way()
            PENDING.discard(entry)
