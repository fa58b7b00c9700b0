"""The native code that all kernels share, made once and kept on disk, and its settings."""

import contextlib
import ctypes
import functools
import os
import struct
import threading
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from thalweg.backends.llvm import machine
from thalweg.backends.llvm.builder import WORD, Module
from thalweg.backends.llvm.runtime import entry, memory_pool, objects, stacks, thread_pool
from thalweg.backends.llvm.runtime.perf_map import announce
from thalweg.runtime.containers.rows import Heap
from thalweg.runtime.native_types import DEALLOCATE, GET_BUFFER, NOT_INSTANTIABLE, keep_forever, native_type
from thalweg.runtime.system.disk_cache import Shelf
from thalweg.runtime.system.quotas import usable_memory
from thalweg.runtime.system.settings import default_thread_count
from thalweg.runtime.vectorcall import TABLE_OFFSET
from thalweg.target import Processor, host

_FOR_MEMORY = "memory", "acquire", "set_aside", "release_spares", "clear", "retain", "release"
_FOR_KERNELS = tuple(
    f"thalweg_{name}" for name in (*_FOR_MEMORY, "fork", "poll", "unlock", "claim", "host", "stack_floor")
)
_FOR_OWNERS = {DEALLOCATE: "thalweg_drop_owner", GET_BUFFER: "thalweg_lend_owner"}
_FOR_PYTHON: tuple[str, ...] = ("thalweg_entry", "thalweg_trim", "thalweg_new_owner", "thalweg_share_array")
_FOR_PYTHON += ("thalweg_python", "thalweg_threads")
_NUMPY_FUNCTIONS = {objects.NEW_FROM_DESCR: 94, objects.SET_BASE: 282, objects.NEW_SCALAR: 60}
_LARGEST_POOL = 2**30


def emit_services(processor: Processor) -> str:
    module = Module()
    memory_pool.generate(module)
    thread_pool.generate(module, processor)
    stacks.generate(module, processor)
    objects.generate(module)
    entry.generate(module)
    return str(module)


class StoredCode:
    """The object file for assembly that is the same for every program. If it is not on disk, a thread compiles it."""

    def __init__(self, name: str, emit: Callable[[], str]) -> None:
        self._shelf, self._emit = Shelf(name), emit
        self.code: bytes | None = None
        for file, code in self._shelf.entries():
            self.code = code
            self._shelf.mark_used(file)
            return
        self._thread = threading.Thread(target=self._compile, args=(emit(),), name="thalweg")
        with contextlib.suppress(RuntimeError):
            self._thread.start()

    def _compile(self, assembly: str) -> None:
        self.code = machine.object_file(assembly, host())
        self._shelf.add(self.code)

    def wait(self) -> bytes:
        if self.code is None and self._thread.is_alive():
            self._thread.join()
        if self.code is None:
            # No thread could be started, or this is the child of a fork.
            self._compile(self._emit())
        assert self.code
        return self.code


@functools.cache
def _own_code() -> StoredCode:
    return StoredCode("services", lambda: emit_services(host()))


@functools.cache
def _stopgap() -> Any:
    entry.generate_stopgap(module := Module())
    library = machine.load(machine.object_file(str(module), host(), effort=0), ["thalweg_stopgap"], {})
    library._dispose = lambda: None
    return library


def first_entry() -> int:
    """An entry for a call that no variant takes. LLVM then compiles the services while Python compiles the function."""
    if services.cache_info().currsize or Shelf("services").files():
        return services().entry
    address: int = _stopgap()["thalweg_stopgap"]
    _own_code()
    return address


def _numpy_api() -> Any:
    pointer = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(
        ("PyCapsule_GetPointer", ctypes.pythonapi)
    )
    capsule = np._core._multiarray_umath._ARRAY_API  # type: ignore[attr-defined]
    return ctypes.cast(pointer(capsule, None), ctypes.POINTER(ctypes.c_int64))


class _DataHandler(ctypes.Structure):
    """NumPy's `PyDataMem_Handler`."""

    _fields_ = (
        ("name", ctypes.c_char * 127),
        ("version", ctypes.c_uint8),
        ("context", ctypes.c_void_p),
        ("functions", ctypes.c_void_p * 4),
    )


def _data_handler(functions: list[int]) -> object:
    handler, name = _DataHandler(b"thalweg", 1, None, tuple(functions)), b"mem_handler"
    make = ctypes.PYFUNCTYPE(ctypes.py_object, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_void_p)
    capsule = make(("PyCapsule_New", ctypes.pythonapi))(ctypes.addressof(handler), name, None)
    keep_forever((handler, name, capsule))
    return capsule


class Services:
    def __init__(self) -> None:
        if object.__basicsize__ != objects.PAYLOAD * WORD:
            raise RuntimeError("thalweg's native code needs a 64-bit build of CPython that is not free-threaded")
        thread_count = default_thread_count()
        code = _own_code().wait()
        self._library = machine.load(
            code, (*_FOR_KERNELS, *_FOR_OWNERS.values(), *_FOR_PYTHON, *objects.HANDLER_FUNCTIONS), {}
        )
        # Workers run this code until the process ends.
        self._library._dispose = lambda: None
        self.entry: int = self._library["thalweg_entry"]
        announce(code, "thalweg_entry", self.entry, "runtime")
        self.memory, self._threads = self._words("thalweg_memory", 8), self._words("thalweg_threads", thread_pool.WORDS)
        python, api = self._words("thalweg_python", 8), _numpy_api()
        slots = {slot: self._library[name] for slot, name in _FOR_OWNERS.items()}
        self.owner_class = native_type("thalweg.Memory", object, 1, NOT_INSTANTIABLE, slots)
        self.new_owner = ctypes.PYFUNCTYPE(ctypes.py_object, *[ctypes.c_int64] * 2)(self._library["thalweg_new_owner"])
        self._release = ctypes.PYFUNCTYPE(None, ctypes.c_int64)(self._library["thalweg_release"])
        share = ctypes.PYFUNCTYPE(ctypes.py_object, ctypes.c_char_p, ctypes.py_object, ctypes.c_int64)
        self._share_array = share(self._library["thalweg_share_array"])
        python[objects.OWNER_TYPE] = id(self.owner_class)
        python[objects.ARRAY_TYPE], python[objects.TABLE_OFFSET] = id(np.ndarray), TABLE_OFFSET
        python[objects.HANDLER] = id(_data_handler([self._library[name] for name in objects.HANDLER_FUNCTIONS]))
        for word, position in _NUMPY_FUNCTIONS.items():
            python[word] = api[position]
        self.memory[memory_pool.POOL_LIMIT] = min(_LARGEST_POOL, usable_memory() // 8)
        self.thread_count, self._soloists = thread_count, set[object]()
        self._threads[thread_pool.MAIN_THREAD] = threading.main_thread().ident
        os.register_at_fork(after_in_child=self._forget_threads)

    def _words(self, name: str, count: int) -> Any:
        return (ctypes.c_int64 * count).from_address(self._library[name])

    @property
    def thread_count(self) -> int:
        return int(self._threads[thread_pool.THREAD_COUNT])

    @thread_count.setter
    def thread_count(self, count: int) -> None:
        self._threads[thread_pool.THREAD_COUNT] = min(count, thread_pool.MOST_THREADS)

    @contextlib.contextmanager
    def borrowing(self, count: int, parallel: int, number: int) -> Iterator[None]:
        """Meanwhile, this thread's calls use so many threads: OpenMP's, if the addresses of its entries are given."""
        words = self._threads
        words[thread_pool.BORROWED_COUNT] = min(count, thread_pool.MOST_THREADS)
        words[thread_pool.OPENMP_NUMBER], words[thread_pool.OPENMP_PARALLEL] = number, parallel
        words[thread_pool.BORROWER] = threading.get_ident()
        try:
            yield
        finally:
            words[thread_pool.BORROWER] = 0

    @contextlib.contextmanager
    def alone(self) -> Iterator[None]:
        """Meanwhile every call stays on its caller's thread, as when a scheduler has a task on each core."""
        self._soloists.add(token := object())
        self._threads[thread_pool.SOLOISTS] = 1
        try:
            yield
        finally:
            self._soloists.discard(token)
            self._threads[thread_pool.SOLOISTS] = len(self._soloists)

    def extend_uninterrupted(self, results: list[Any], calls: Iterator[Any]) -> None:
        """`results.extend(calls)`, during which native code runs no signal handler."""
        words = self._threads
        if (main := words[thread_pool.MAIN_THREAD]) != threading.get_ident():
            return results.extend(calls)
        try:
            words[thread_pool.MAIN_THREAD] = 0
            results.extend(calls)
        finally:
            words[thread_pool.MAIN_THREAD] = main

    def array_at(self, owner: int, address: int, dtype: Any, shape: Any, strides: Any, flags: int) -> Any:
        """An ndarray for a reference that compiled code has kept."""
        words = struct.pack(f"{2 + 2 * len(shape)}q", owner, address, *shape, *strides)
        return self._share_array(words, dtype, flags | len(shape))

    def new_heap(self) -> Heap:
        return Heap(self.array_at, self._release)

    def limit_pool(self, size: int) -> None:
        self.memory[memory_pool.POOL_LIMIT] = min(self.memory[memory_pool.POOL_LIMIT], size)

    def trim(self, pool: int = 0) -> None:
        """Give the system every block that waits in a device's pool, or else in the host's."""
        ctypes.CFUNCTYPE(None, ctypes.c_int64)(self._library["thalweg_trim"])(pool or ctypes.addressof(self.memory))

    def _forget_threads(self) -> None:
        self.memory[memory_pool.IS_AGEING] = 0
        self.trim()
        count, self._soloists = self.thread_count, set()
        ctypes.memset(self._threads, 0, ctypes.sizeof(self._threads))
        self.thread_count, self._threads[thread_pool.MAIN_THREAD] = count, threading.get_ident()

    def load_kernel(self, code: bytes, **imports: int) -> tuple[int, Any]:
        """The kernel's address, and the object that keeps it loaded."""
        library = machine.load(code, ["kernel"], {name: self._library[name] for name in _FOR_KERNELS} | imports)
        return library["kernel"], library


@functools.cache
def services() -> Services:
    return Services()
