"""Find out what `numpy.random` keeps private, by trying it on generators of our own against its public `state`.

Importing this imports `numpy.random`, so only a program that draws does.
"""

import ctypes
import functools
import random
import zlib
from typing import Any

import numpy as np
from numpy.random import MT19937, PCG64, PCG64DXSM, SFC64, Generator, Philox, RandomState

from thalweg.runtime.interop.generators import memory_of, routine_named

BIT_GENERATORS = PCG64, MT19937, PCG64DXSM, Philox, SFC64
# A generator that compiled code makes starts as a copy of one of these, for the addresses of its C functions.
pcg, twister = PCG64(0), MT19937(0)
_KNOWN_ANSWERS = 3971092552
_SPARE = 0.8125

Place = tuple[int, str, int]
"""The offset in bytes, the dtype and the length of an array inside an object."""


@functools.cache
def is_as_expected() -> bool:
    """Whether NumPy exports its routines and has the algorithms that we repeat, with no product and sum contracted."""
    try:
        for name in ("random_standard_normal", "log", "memmove"):
            routine_named(name)
    except (AttributeError, OSError):
        return False
    return type(pcg.lock).__name__ == "RLock" and _digest() == _KNOWN_ANSWERS


def _digest() -> int:
    rng = Generator(PCG64(1))
    answers: list[Any] = [
        rng.uniform(0.1, 0.8, 32),
        rng.normal(0.1, 0.7, 16),
        rng.integers(9, size=9),
        rng.permutation(9),
    ]
    answers += [rng.choice(20000, count, replace=False) for count in (400, 401)]
    answers += [rng.choice(3, 9, p=[0.2, 0.3, 0.5]), rng.random(3, np.float32)]
    return zlib.crc32(b"".join(answer.tobytes() for answer in answers))


@functools.cache
def is_shared(law: str) -> bool:
    """Whether `RandomState`, whose stream is frozen, still draws this as `Generator` does."""
    parameters: Any = {"poisson": [[[0.5], [9.0], [10.0], [500.0]]], "triangular": [0.0, 1.0, 3.0]}.get(law, [])
    old, new = (getattr(kind(SFC64(1)), law)(*parameters, size=(4, 256)) for kind in (RandomState, Generator))
    return np.array_equal(old, new)


@functools.cache
def place_of_state(kind: type, dtype: str) -> Place:
    """From the public `bitgen_t` of a bit generator to the end of the object."""
    sample = kind(0)
    offset = sample.ctypes.bit_generator.value - id(sample)
    return offset, dtype, (kind.__basicsize__ - offset) // np.dtype(dtype).itemsize


@functools.cache
def has_pcg_layout(head: int, state: int) -> bool:
    """Whether the words at `head` are the address of `state` and the buffer, and those at `state` the two numbers."""
    sample = PCG64(1)
    Generator(sample).random(dtype=np.float32)
    words, public = memory_of(sample, *place_of_state(PCG64, "uint64")), sample.state
    halves = [half for name in ("state", "inc") for half in divmod(public["state"][name], 2**64)[::-1]]
    pointers = [words.ctypes.data + 8 * at for at in (head, state)]
    found = [words[0], *words[head : head + 2], *words[state:]]
    return found == [*pointers, public["uinteger"] << 32 | 1, *halves]


@functools.cache
def has_twister_layout(key: int) -> bool:
    """Whether the key lies from this 32-bit word on, with the position after it."""
    sample = MT19937(1)
    sample.random_raw(5)
    words, public = memory_of(sample, *place_of_state(MT19937, "uint32")), sample.state["state"]
    is_there = words[:2].view(np.uint64)[0] == words.ctypes.data + 4 * key
    return bool(is_there) and words[key : key + 625].tolist() == [*public["key"], public["pos"]]


@functools.cache
def place_of_pythons_state() -> Place | None:
    """The position, and then the key."""
    sample, place = random.Random(1), (object.__basicsize__, "uint32", 625)
    sample.random()
    *key, position = sample.getstate()[1]
    fits = random.Random.__basicsize__ >= place[0] + 4 * 625
    return place if fits and memory_of(sample, *place).tolist() == [position, *key] else None


@functools.cache
def places_of_spare() -> tuple[Place, Place] | None:
    """Where a `RandomState` says that it has a normal variate left over, and where it has that."""
    sample = RandomState(twister)
    sample.set_state(sample.get_state(legacy=False) | {"has_gauss": 1, "gauss": _SPARE})
    words = memory_of(sample, 0, "float64", RandomState.__basicsize__ // 8)
    for at in np.flatnonzero(words == _SPARE).tolist():
        flag: Place = 8 * at - 8, "int32", 1
        before = memory_of(sample, *flag)[0]
        if sample.standard_normal() == _SPARE and (before, memory_of(sample, *flag)[0], words[at]) == (1, 0, 0):
            return flag, (8 * at, "float64", 1)
    return None


@functools.cache
def ziggurat(law: str, layer_shift: int, magnitude_shift: int, bits: int) -> tuple[Any, Any]:
    """Each layer's width, and a limit below which NumPy takes magnitude * width at once, from one word.

    A word has 8 bits of layer and so many of magnitude. The limit is just short of the ratio of two widths, and is
    zero unless NumPy has borne it out.
    """
    source = SFC64(0)
    draw = getattr(Generator(source), law)
    words = (ctypes.c_uint64 * 4).from_address(source.ctypes.state_address)

    def answer(layer: int, magnitude: int) -> tuple[float, bool]:
        # SFC64 gives the sum of its first two words and its last, which counts the draws.
        words[:] = [layer << layer_shift | magnitude << magnitude_shift, 0, 0, 0]
        return draw(), words[3] == 1

    widths = [answer(layer, 1)[0] for layer in range(256)]
    limits = [min(int(widths[at - 1] / widths[at] * (2**bits - 2**12)), 2**bits) for at in range(256)]
    holds = [answer(at, limit - 1) == ((limit - 1) * widths[at], True) for at, limit in enumerate(limits)]
    return np.array(widths), np.array(limits) * holds
