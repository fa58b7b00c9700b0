"""Keep one object for each value, even where threads build graphs at once."""

import os
import threading
import weakref
from typing import Any, Generic, TypeVar

_Made = TypeVar("_Made")

_lock = threading.RLock()


def _unlock_in_child() -> None:
    """The thread that held the lock, if one did, is not in the child."""
    global _lock
    _lock = threading.RLock()


os.register_at_fork(after_in_child=_unlock_in_child)


class Interned(Generic[_Made]):
    """Weak values by key. No Python runs when one dies, since Ctrl-C would be lost in such a callback."""

    def __init__(self) -> None:
        self._references: dict[Any, weakref.KeyedRef[Any, _Made]] = {}
        self._dead: list[Any] = []

    def get(self, key: Any) -> _Made | None:
        reference = self._references.get(key)
        return None if reference is None else reference()

    def publish(self, key: Any, made: _Made) -> _Made:
        """Enter a finished object, unless another thread has entered an equal one. Gives the one that stands."""
        with _lock:
            while self._dead:
                if self.get(dead := self._dead.pop().key) is None:
                    self._references.pop(dead, None)
            if (known := self.get(key)) is not None:
                return known
            self._references[key] = weakref.KeyedRef(made, self._dead.append, key)
            return made
