"""Keep one object for each value, even where threads build graphs at once."""

import os
import threading
import weakref
from typing import Any, TypeVar

_Made = TypeVar("_Made")

_lock = threading.RLock()


def _unlock_in_child() -> None:
    """The thread that held the lock, if one did, is not in the child."""
    global _lock
    _lock = threading.RLock()


os.register_at_fork(after_in_child=_unlock_in_child)


def publish(table: "weakref.WeakValueDictionary[Any, _Made]", key: Any, made: _Made) -> _Made:
    """Enter a finished object, unless another thread has entered an equal one. Gives the one that stands."""
    with _lock:
        return table.setdefault(key, made)
