"""Dot products of the bytes or the halves of a 32-bit word, as processors have instructions for them.

Programs use `dot4` and `dot2_bfloat16`. The rest are what the schedule makes of those on x86.
"""

from typing import Any

import numpy as np

from thalweg.ir.operators.primitives import fma
from thalweg.ir.operators.rows import primitive

_ON_WORDS: dict[str, Any] = {"only": ("int32",), "keeps_bits": True}
_SMALLEST_NORMAL = 2.0**-126


def _parts(word: Any, dtype: Any) -> Any:
    """Along a new last axis, lowest first, and wide enough that nothing overflows."""
    return np.array(word, np.int32)[..., None].view(dtype).astype(np.int64)


def _word(halves: Any) -> Any:
    return np.ascontiguousarray(halves.astype(np.int16)).view(np.int32)[..., 0][()]


def _signed(word: Any, at: int) -> Any:
    return (word << (24 - 8 * at)) >> 24


def _unsigned(word: Any, at: int) -> Any:
    return (word >> (8 * at)) & 255


def _dot4(a: Any, b: Any, total: Any) -> Any:
    return total + sum([_signed(a, at) * _signed(b, at) for at in (0, 1, 2, 3)])


@primitive("i", definition=_dot4, **_ON_WORDS)
def dot4(a: Any, b: Any, total: Any) -> Any:
    """Add to the total the products of the signed bytes of two words."""
    return ((_parts(a, np.int8) * _parts(b, np.int8)).sum(-1) + total).astype(np.int32)


def _dot4_unsigned(a: Any, b: Any, total: Any) -> Any:
    return total + sum([_unsigned(a, at) * _signed(b, at) for at in (0, 1, 2, 3)])


@primitive("i", definition=_dot4_unsigned, **_ON_WORDS)
def dot4_unsigned(a: Any, b: Any, total: Any) -> Any:
    """The same, but the bytes of `a` have no sign."""
    return ((_parts(a, np.uint8) * _parts(b, np.int8)).sum(-1) + total).astype(np.int32)


def _pair(a: Any, b: Any, at: int) -> Any:
    total = _unsigned(a, at) * _signed(b, at) + _unsigned(a, at + 1) * _signed(b, at + 1)
    return np.minimum(np.maximum(total, -32768), 32767)


def _byte_pairs(a: Any, b: Any) -> Any:
    return (_pair(a, b, 0) & 0xFFFF) | (_pair(a, b, 2) << 16)


@primitive("i", definition=_byte_pairs, **_ON_WORDS)
def byte_pairs(a: Any, b: Any) -> Any:
    """Each half is the sum of two products of a byte of `a`, with no sign, and one of `b`. It saturates."""
    products = _parts(a, np.uint8) * _parts(b, np.int8)
    return _word(np.clip(products[..., ::2] + products[..., 1::2], -32768, 32767))


def _add_halves(a: Any, b: Any) -> Any:
    return ((a + b) & 0xFFFF) | (((a >> 16) + (b >> 16)) << 16)


@primitive("i", definition=_add_halves, **_ON_WORDS)
def add_halves(a: Any, b: Any) -> Any:
    """Add each half by itself, wrapping."""
    return _word(_parts(a, np.int16) + _parts(b, np.int16))


def _dot2(a: Any, b: Any) -> Any:
    return ((a << 16) >> 16) * ((b << 16) >> 16) + (a >> 16) * (b >> 16)


@primitive("i", definition=_dot2, **_ON_WORDS)
def dot2(a: Any, b: Any) -> Any:
    """The sum of the products of the signed halves of two words."""
    return (_parts(a, np.int16) * _parts(b, np.int16)).sum(-1).astype(np.int32)


def high_half(pair: Any) -> Any:
    return (pair.view(np.int32) & -65536).view(np.float32)


def low_half(pair: Any) -> Any:
    return (pair.view(np.int32) << 16).view(np.float32)


def _dot2_bfloat16(a: Any, b: Any, total: Any) -> Any:
    return fma(low_half(a), low_half(b), fma(high_half(a), high_half(b), total))


def _flushed(x: Any) -> Any:
    return np.where(abs(x) < _SMALLEST_NORMAL, np.copysign(np.float32(0), x), x)


def _flushing(a: Any, b: Any, total: Any) -> Any:
    for half in (high_half, low_half):
        total = _flushed(fma(_flushed(half(a)), _flushed(half(b)), _flushed(total)))
    return total


@primitive("f", definition=_dot2_bfloat16, alternative=_flushing, only=("float32",))
def dot2_bfloat16(a: Any, b: Any, total: Any) -> Any:
    """Add to the total the products of two pairs of bfloat16. AVX-512's instruction takes subnormal numbers for 0."""
    return _dot2_bfloat16(a, b, total)
