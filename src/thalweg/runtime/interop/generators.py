"""What compiled draws need at run time: the memory of a generator, its lock, and NumPy's compiled distributions."""

import ctypes
import importlib
import os
import types
from collections.abc import Sequence
from typing import Any

import numpy as np

WANTED: list[Any] = []
"""The locks that compiled calls hold or wait for."""


def memory_of(owner: Any, offset: int, dtype: str, count: int) -> Any:
    """An array over a part of the object itself, which keeps it alive."""
    layout = {"data": (id(owner) + offset, False), "shape": (count,), "typestr": np.dtype(dtype).str, "version": 3}
    return np.asarray(types.SimpleNamespace(owner=owner, __array_interface__=layout))


def restore(saved: tuple[Any, int, bytes]) -> None:
    """Take back a call's draws. The bytes are the object's own from before it, up to the end of the state."""
    owner, offset, before = saved
    ctypes.memmove(id(owner) + offset, before[offset:], len(before) - offset)


def acquire_all(locks: Sequence[Any]) -> None:
    """It holds none while it waits for one, so it cannot deadlock with a thread that takes them in another order."""
    held: list[Any] = []
    awaited = locks[0]
    try:
        while True:
            awaited.acquire()
            held.append(awaited)
            for awaited in locks:
                if not awaited.acquire(False):
                    break
                held.append(awaited)
            else:
                held.pop(0).release()
                return
            while held:
                held.pop().release()
    except BaseException:
        for lock in held:
            lock.release()
        raise


def _free_locks_of_lost_threads() -> None:
    for lock in WANTED:
        if not lock._is_owned():
            lock._at_fork_reinit()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_free_locks_of_lost_threads)


def routine_named(name: str) -> int:
    """One of NumPy's distributions, or a function of the very C library that those call."""
    library = ctypes.CDLL(importlib.import_module("numpy.random._generator").__file__)
    return ctypes.cast(getattr(library, name), ctypes.c_void_p).value or 0
