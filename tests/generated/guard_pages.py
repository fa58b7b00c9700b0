"""Put buffers against pages that cannot be touched, so that an access past one is a crash."""

import ctypes
import itertools
import mmap

import numpy as np

from thalweg.api.inspection.copies import Copies
from thalweg.backends.llvm.runtime import memory_pool
from thalweg.backends.llvm.runtime.memory_pool import CAPACITY, DATA, HEADER_BYTES, LIVE_BLOCKS, REFERENCES
from thalweg.backends.llvm.runtime.services import services

PAGE = mmap.PAGESIZE
_mprotect = ctypes.CDLL(None).mprotect
_mprotect.argtypes = ctypes.c_void_p, ctypes.c_size_t, ctypes.c_int
_at_start = itertools.cycle([False, False, True])


class _BetweenPages:
    """It touches one of its two guards, or is a byte away if it was at an odd address."""

    def __init__(self, nbytes, alignment, offset):
        size = (nbytes // PAGE + 1) * PAGE
        self._pages = np.frombuffer(mmap.mmap(-1, size + 2 * PAGE), np.uint8)
        for guard in (0, PAGE + size):
            assert _mprotect(self._pages.ctypes.data + guard, PAGE, 0) == 0
        self._start = PAGE + (offset % 2 if next(_at_start) else size - nbytes - (nbytes + offset) % 2)

    def view(self, shape, dtype, at, strides):
        return np.ndarray(shape, dtype, self._pages, self._start + at, strides)


def guarded(arguments):
    """A copy with the same strides and overlap."""
    return Copies(arguments, _BetweenPages).values


def _mapped_bytes(capacity):
    return ((capacity + HEADER_BYTES) & -PAGE) + PAGE


def guard_the_pool():
    """From now on each temporary and each result ends at a guard. This needs a new process and an empty cache."""
    free_plainly = memory_pool._free

    def take(f):
        pool, wanted = f.arguments
        with f.when(wanted.binary("icmp ugt", 2**32)):
            f.give(0)
        size = _mapped_bytes(capacity := (wanted.maximum(1) + HEADER_BYTES - 1) & -HEADER_BYTES)
        how = mmap.PROT_READ | mmap.PROT_WRITE, mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS, -1
        start = f.call("i64", "mmap", 0, size + PAGE, *(f.word(flags, "i32") for flags in how), 0)
        with f.when(start.equals(-1)):
            f.give(0)
        f.call("i32", "mprotect", start + size, PAGE, f.word(0, "i32"))
        block = start + size - capacity - HEADER_BYTES
        block[REFERENCES], block[CAPACITY], block[DATA] = 1, capacity, block + HEADER_BYTES
        block[memory_pool._POOL] = pool
        f.atomic("add", memory_pool._word(pool, LIVE_BLOCKS), 1)
        f.give(block)

    def free(f, block):
        is_foreign = memory_pool.is_foreign(block)
        with f.when(is_foreign):
            free_plainly(f, block)
        with f.when(~is_foreign):
            f.atomic("sub", memory_pool._word(block[memory_pool._POOL], LIVE_BLOCKS), 1)
            size = _mapped_bytes(block[CAPACITY])
            f.call("i32", "munmap", block + HEADER_BYTES + block[CAPACITY] - size, size + PAGE)

    assert not services.cache_info().currsize
    memory_pool._take, memory_pool._free = take, free
    services().limit_pool(0)


def live_blocks():
    """Those that wait in the pool are not in use."""
    services().trim()
    return services().memory[LIVE_BLOCKS]
