"""Strings as the vectors of code points that compiled code reads."""

import ctypes
import functools
from collections.abc import Sequence
from typing import Any

import numpy as np

HASH_BASE = 0x9E3779B97F4A7C15
_CODEC = "utf-32-le", "surrogatepass"


def code_points(text: str) -> Any:
    return np.frombuffer(text.encode(*_CODEC), np.uint32)


def string_of(codes: Any) -> str:
    return str(codes.tobytes(), *_CODEC)


_from_words = ctypes.PYFUNCTYPE(ctypes.py_object, ctypes.c_int, ctypes.c_void_p, ctypes.c_ssize_t)
string_at = functools.partial(_from_words(("PyUnicode_FromKindAndData", ctypes.pythonapi)), 4)
"""The string of the code points at an address, given how many they are."""


def columns_of_strings(texts: Sequence[str]) -> tuple[Any, Any]:
    """Where each starts and the last ends, and all their code points."""
    return np.cumsum([0, *map(len, texts)]), code_points("".join(texts))


def hashes_of(texts: Sequence[str]) -> Any:
    """A polynomial in the code points. Python's own hash changes from one process to the next."""
    starts, codes = columns_of_strings(texts)
    lengths = np.diff(starts)
    powers = np.cumprod(np.full(lengths.max(initial=0), HASH_BASE, np.uint64))
    terms = (codes + np.uint64(1)) * powers[np.repeat(starts[1:], lengths) - np.arange(len(codes)) - 1]
    state = np.diff(np.concatenate([np.zeros(1, np.uint64), np.cumsum(terms)])[starts])
    return ((state ^ state >> 32) >> 1).view(np.int64)
