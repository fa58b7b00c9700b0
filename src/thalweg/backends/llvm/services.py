"""The native code that all kernels share, made once and kept on disk, and its settings."""

import ctypes
import functools
import os
import threading
from typing import Any

import numpy as np

from thalweg.backends.llvm import entry, machine, memory_pool, thread_pool
from thalweg.backends.llvm.builder import Module
from thalweg.runtime.store import Shelf
from thalweg.runtime.vectorcall import TABLE_OFFSET
from thalweg.target import host

_FOR_KERNELS = ("thalweg_acquire", "thalweg_retain", "thalweg_release", "thalweg_fork", "thalweg_poll", "thalweg_host")
_FOR_PYTHON = ("thalweg_entry", "thalweg_numpy", "thalweg_memory", "thalweg_threads")
_NUMPY_FUNCTIONS = {entry.NEW_FROM_DESCR: 94, entry.SET_BASE: 282, entry.NEW_SCALAR: 60}
_LARGEST_POOL = 2**30


def default_thread_count() -> int:
    for variable in ("THALWEG_NUM_THREADS", "OMP_NUM_THREADS"):
        # OpenMP takes a list, with a count for each level of nesting.
        if text := os.environ.get(variable, "").partition(",")[0].strip():
            if not text.isdecimal() or not int(text):
                raise ValueError(f"{variable} must be a positive integer, not {text!r}")
            return int(text)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _code() -> bytes:
    shelf = Shelf("services")
    for file, code in shelf.entries():
        shelf.mark_used(file)
        return code
    module = Module()
    memory_pool.generate(module)
    thread_pool.generate(module, host().is_x86)
    entry.generate(module)
    shelf.add(code := machine.object_file(str(module), host()))
    return code


def _numpy_api() -> Any:
    pointer = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(
        ("PyCapsule_GetPointer", ctypes.pythonapi)
    )
    capsule = np._core._multiarray_umath._ARRAY_API  # type: ignore[attr-defined]
    return ctypes.cast(pointer(capsule, None), ctypes.POINTER(ctypes.c_int64))


class Services:
    def __init__(self) -> None:
        self._library = machine.load(_code(), _FOR_KERNELS + _FOR_PYTHON, {})
        # Workers run this code until the process ends.
        self._library._dispose = lambda: None
        self.entry: int = self._library["thalweg_entry"]
        self.memory, self._threads = self._words("thalweg_memory", 8), self._words("thalweg_threads", thread_pool.WORDS)
        numpy, api = self._words("thalweg_numpy", 8), _numpy_api()
        numpy[entry.ARRAY_TYPE], numpy[entry.TABLE_OFFSET] = id(np.ndarray), TABLE_OFFSET
        for word, position in _NUMPY_FUNCTIONS.items():
            numpy[word] = api[position]
        installed = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
        self.memory[memory_pool.POOL_LIMIT] = min(_LARGEST_POOL, installed // 8)
        self.thread_count = default_thread_count()
        self._threads[thread_pool.MAIN_THREAD] = threading.main_thread().ident
        os.register_at_fork(after_in_child=self._forget_workers)

    def _words(self, name: str, count: int) -> Any:
        return (ctypes.c_int64 * count).from_address(self._library[name])

    @property
    def thread_count(self) -> int:
        return int(self._threads[thread_pool.THREAD_COUNT])

    @thread_count.setter
    def thread_count(self, count: int) -> None:
        self._threads[thread_pool.THREAD_COUNT] = min(count, thread_pool.MOST_THREADS)

    def _forget_workers(self) -> None:
        count = self.thread_count
        ctypes.memset(self._threads, 0, ctypes.sizeof(self._threads))
        self.thread_count, self._threads[thread_pool.MAIN_THREAD] = count, threading.get_ident()

    def load_kernel(self, code: bytes) -> tuple[int, Any]:
        """The kernel's address, and the object that keeps it loaded."""
        library = machine.load(code, ["kernel"], {name: self._library[name] for name in _FOR_KERNELS})
        return library["kernel"], library


@functools.cache
def services() -> Services:
    return Services()
