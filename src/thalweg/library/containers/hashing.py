"""CPython's hashes of numbers and tuples. Equal keys of different types then meet, and a set has Python's order."""

import enum
import zlib
from typing import Any

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.evaluation import records
from thalweg.frontend.evaluation.iteration import unroll
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.merges import leaves
from thalweg.frontend.state.values import is_named_tuple, is_number, is_static, python_type, type_name
from thalweg.library.containers.strings import hash_of_string
from thalweg.library.registry import define
from thalweg.runtime.containers.texts import hashes_of
from thalweg.runtime.objects import describe

_BITS = 61
_MODULUS, _INFINITY = 2**_BITS - 1, 314159
# Those of xxHash, and what CPython adds for the length and gives in place of -1.
_FIRST, _SECOND, _FIFTH = 11400714785074694791, 14029467366897019727, 2870177450012600261
_FOR_LENGTH, _FOR_MINUS_ONE = 3527539, 1546275796


def hash_of(key: Any) -> Any:
    return np.int64(hash(key))


def has_own_hash(key: Any) -> bool:
    """Whether `hash_of` gives what `hash` does, which for a string changes from one process to the next."""
    return all(map(is_number, leaves(key)))


@define(hash_of)
def _hash_by_type(context: Context, key: Any) -> Any:
    kind, parts = python_type(key), None
    if kind.__hash__ is None:
        context.fail(TypeError, f"unhashable type: '{type_name(key)}'")
    if records.is_instance(context, key) and records.has_written_method(kind, "__hash__"):
        return context.inline(_of_int, context.call(records.member(context, key, "__hash__")))
    if type(key) is tuple or is_named_tuple(key):
        parts = unroll(context, key)
    elif records.is_frozen(kind) and all(field.hash is None for field in kind.__dataclass_fields__.values()):  # type: ignore[attr-defined]
        parts = records.compared_fields(context, key, "__eq__")
    if parts is not None:
        return context.inline(_of_tuple, parts)
    if kind is str:
        return (
            context.call(np.int64, int(hashes_of([key])[0])) if is_static(key) else context.inline(hash_of_string, key)
        )
    if is_static(key) and (is_number(key) or key is None or isinstance(key, bytes)):
        return context.call(np.int64, hash(key) if is_number(key) else zlib.crc32(repr(key).encode()))
    if isinstance(key, enum.Enum) and not isinstance(key, int | float | str):
        return context.call(np.int64, zlib.crc32(describe(key).encode()))
    if is_number(key) and key.dtype.kind != "c":
        return context.inline(_of_int if key.dtype.kind in "biu" else _of_float, key)
    raise UnsupportedError(f"compiled code cannot use a {type_name(key)} as a key", "Use a number, or a tuple.")


def _signed(magnitude: Any, is_negative: Any) -> Any:
    signed = -np.int64(magnitude) if is_negative else np.int64(magnitude)
    return np.int64(-2) if signed == -1 else signed


def _of_int(number: Any) -> Any:
    if 0 <= number < _MODULUS:
        return np.int64(number)
    magnitude = np.uint64(0) - np.int64(number).astype(np.uint64) if number < 0 else np.uint64(number)
    return _signed(magnitude % _MODULUS, number < 0)


def _of_float(number: Any) -> Any:
    """Modulo 2**61 - 1, a product with a power of two is a rotation."""
    bits = np.float64(number).view(np.uint64)
    exponent, fraction = np.int64(bits >> 52 & 0x7FF), bits & (2**52 - 1)
    whole = fraction | 2**52 if exponent else fraction << 1
    turn = np.uint64((exponent - 1075) % _BITS)
    rotated = (whole << turn) & _MODULUS | whole >> (_BITS - turn)
    return _signed(np.uint64(_INFINITY) if exponent == 0x7FF else rotated, number < 0)


def _of_tuple(parts: Any) -> Any:
    state = np.uint64(_FIFTH)
    for part in parts:
        state += hash_of(part).astype(np.uint64) * _SECOND
        state = (state << 31 | state >> 33) * _FIRST
    signed = (state + (len(parts) ^ _FIFTH ^ _FOR_LENGTH)).astype(np.int64)
    return np.int64(_FOR_MINUS_ONE) if signed == -1 else signed
