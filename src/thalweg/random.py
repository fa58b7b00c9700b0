"""Counter-based random numbers: pure functions of a key and a counter, so the same on every target and thread count.

Philox and Threefry are from Salmon, Moraes, Dror and Shaw, "Parallel random numbers: as easy as 1, 2, 3" (SC'11).
Each function takes integers or arrays of them, in a kernel, in a compiled function or in plain Python.
"""

from typing import Any

import numpy as np

__all__ = ["bits", "normal", "philox", "threefry", "uniform"]

Words = tuple[Any, ...]


def _require_integers(value: Any, message: str) -> None:
    if isinstance(value, int):
        return
    if value is None or isinstance(value, tuple | list | float) or value.dtype.kind not in "biu":
        raise TypeError(message)


def _word(value: Any) -> Any:
    """The low 32 bits of any integer."""
    _require_integers(value, "the words of a counter and a key are integers, or arrays of them")
    return np.uint32(value & 0xFFFFFFFF) if isinstance(value, int) else value.astype(np.uint32)


def philox(counter: Words, key: Words) -> Words:
    """Philox4x32-10: four uint32 from a counter of four words and a key of two."""
    # Each word is the low half of a uint64, so that vectors of them multiply with no shuffling.
    a, b, c, d = [_word(part).astype(np.uint64) for part in counter]
    first, second = [_word(part).astype(np.uint64) for part in key]
    for _ in (0, 1, 2, 3, 4, 5, 6, 7, 8, 9):
        left, right = (a & 0xFFFFFFFF) * 0xD2511F53, (c & 0xFFFFFFFF) * 0xCD9E8D57
        a, b, c, d = (right >> 32) ^ b ^ first, right, (left >> 32) ^ d ^ second, left
        first, second = first + 0x9E3779B9, second + 0xBB67AE85
    return _word(a), _word(b), _word(c), _word(d)


def _mixed(a: Any, b: Any, distance: int) -> Words:
    total = np.add(a, b)
    return total, ((b << distance) | (b >> (32 - distance))) ^ total


def threefry(counter: Words, key: Words) -> Words:
    """Threefry2x32-20 or Threefry4x32-20: as many uint32 as the counter and the key each have words."""
    if len(counter) != len(key) or len(key) not in (2, 4):
        raise ValueError("Threefry takes a counter and a key of two words each, or of four")
    keys = [_word(part) for part in key]
    keys.append(np.uint32(0x1BD11BDA) ^ keys[0] ^ keys[1] ^ (keys[2] ^ keys[3] if len(key) == 4 else 0))
    x = [np.add(_word(part), keys[at]) for at, part in enumerate(counter)]
    for turn in (1, 2, 3, 4, 5):
        if len(key) == 2:
            for distance in (13, 15, 26, 6) if turn % 2 else (17, 29, 16, 24):
                x[0], x[1] = _mixed(x[0], x[1], distance)
        else:
            distances = ((10, 26), (11, 21), (13, 27), (23, 5)) if turn % 2 else ((6, 20), (17, 11), (25, 10), (18, 20))
            for near, far in distances:
                (x[0], x[3]), (x[2], x[1]) = _mixed(x[0], x[1], near), _mixed(x[2], x[3], far)
        x = [np.add(part, keys[(turn + at) % len(keys)]) for at, part in enumerate(x)]
        x[-1] = np.add(x[-1], np.uint32(turn))
    return tuple(x)


def _long(value: Any) -> Any:
    _require_integers(
        value, "the seed, the index and the draw are integers, or arrays of them: for a grid, pass `i * columns + j`"
    )
    return np.uint64(value & 0xFFFFFFFFFFFFFFFF) if isinstance(value, int) else value.astype(np.uint64)


def bits(seed: Any, index: Any, draw: Any = 0) -> Words:
    """Four uint32 from Philox, whose key is the seed and whose counter is the index and the draw, low words first."""
    seed, index, draw = _long(seed), _long(index), _long(draw)
    return philox((index, index >> 32, draw, draw >> 32), (seed, seed >> 32))


def _fraction(high: Any, low: Any) -> Any:
    return ((high >> 5).astype(np.int32) * 2.0**26 + (low >> 6).astype(np.int32)) * 2.0**-53


def _fractions(seed: Any, index: Any, draw: Any, dtype: Any) -> Words:
    a, b, c, d = bits(seed, index, draw)
    if np.dtype(dtype) == np.float64:
        return _fraction(a, b), _fraction(c, d)
    if np.dtype(dtype) != np.float32:
        raise TypeError("random numbers are float32 or float64")
    return tuple([(word >> 8).astype(np.int32).astype(np.float32) * 2.0**-24 for word in (a, b, c, d)])


def _first(numbers: Words, count: int | None) -> Any:
    if count is None:
        return numbers[0]
    if not 0 < count <= len(numbers):
        raise ValueError("one draw gives up to two float64 or four float32")
    return numbers[:count]


def uniform(seed: Any, index: Any, draw: Any = 0, dtype: Any = np.float64, count: int | None = None) -> Any:
    """A number in [0, 1), or a tuple of `count` independent ones for the same cost."""
    return _first(_fractions(seed, index, draw, dtype), count)


def _box_muller(u: Any, v: Any) -> Words:
    radius, angle = np.sqrt(-2 * np.log(1 - u)), 2 * np.pi * v
    return radius * np.cos(angle), radius * np.sin(angle)


def normal(seed: Any, index: Any, draw: Any = 0, dtype: Any = np.float64, count: int | None = None) -> Any:
    """A standard normal number, or a tuple of `count` independent ones."""
    u = _fractions(seed, index, draw, dtype)
    return _first(_box_muller(u[0], u[1]) + (_box_muller(u[2], u[3]) if len(u) == 4 else ()), count)
