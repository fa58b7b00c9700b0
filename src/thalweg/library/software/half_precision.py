"""Conversions to and from the 16-bit floats, where the processor has no instruction for them.

Written in the compiler's input language, like the definitions of operators: each function reduces to one expression.
"""

from typing import Any

import numpy as np

Real = Any

# Between the formats, a magnitude moves by 13 bits and its exponent by the difference of the biases.
_SHIFT = 13
_REBIAS = (127 - 15) << 23
_HALF_INFINITY = 0x7C00
_HALF_QUIET_NAN = 0x7E00
_SINGLE_INFINITY = 0x7F800000


def half_to_single(x: Real) -> Real:
    """Widen float16 to float32, with integer operations only."""
    bits = x.view(np.uint16).astype(np.int32)
    magnitude = bits & 0x7FFF
    # A binary search brings a subnormal number's leading one up to bit 10, and leaves normal numbers alone.
    normalised = magnitude
    rebias = np.where(magnitude >= _HALF_INFINITY, np.int32(2 * _REBIAS), np.int32(_REBIAS))
    for step in (8, 4, 2, 1):
        fits = normalised < (0x800 >> step)
        normalised = np.where(fits, normalised << step, normalised)
        rebias = np.where(fits, rebias - (step << 23), rebias)
    widened = np.where(magnitude == 0, 0, (normalised << _SHIFT) + rebias)
    return (widened | ((bits & 0x8000) << 16)).view(np.float32)


def single_to_half(x: Real) -> Real:
    """Round float32 to the nearest float16, ties to even, with integer operations only."""
    bits = x.view(np.int32)
    magnitude = bits & 0x7FFFFFFF
    # A subnormal result drops one more bit for each binade below 2**-14. From 25 bits on, nothing is left.
    subnormal = magnitude < _REBIAS + (1 << 23)
    dropped = np.where(subnormal, 126 - (magnitude >> 23), _SHIFT)
    dropped = np.where(dropped > 25, 25, dropped)
    unrounded = np.where(subnormal, (magnitude & 0x7FFFFF) | 0x800000, magnitude - _REBIAS)
    # A carry out of the fraction raises the exponent, which is the right answer.
    almost_half = (1 << (dropped - 1)) - 1
    rounded = (unrounded + almost_half + ((unrounded >> dropped) & 1)) >> dropped
    rounded = np.where(rounded > _HALF_INFINITY, _HALF_INFINITY, rounded)
    narrowed = np.where(magnitude > _SINGLE_INFINITY, _HALF_QUIET_NAN | ((magnitude >> _SHIFT) & 0x3FF), rounded)
    return (narrowed | ((bits >> 16) & 0x8000)).astype(np.uint16).view(np.float16)


def double_to_odd_single(x: Real) -> Real:
    """Narrow float64 to float32, rounding to odd, so that a further conversion to a narrow float rounds only once."""
    nearest = x.astype(np.float32)
    widened = nearest.astype(np.float64)
    bits = nearest.view(np.uint32)
    truncated = np.where(np.abs(widened) > np.abs(x), bits - 1, bits)
    return np.where(widened == x, bits, truncated | 1).view(np.float32)


def long_to_odd_double(x: Any) -> Real:
    """Convert a 64-bit integer to float64, so that a further conversion to bfloat16 rounds only once."""
    # Where float64 would round, the low 12 bits shrink to one that tells whether any was set.
    sticky = (x & ~x.dtype.type(0xFFF)) | ((x & 0xFFF != 0).astype(x.dtype) << 11)
    return np.where((x >= 2**53) | (x <= -(2**53)), sticky, x).astype(np.float64)


def brain_to_single(x: Real) -> Real:
    """A bfloat16 is the upper half of a float32."""
    return (x.view(np.uint16).astype(np.uint32) << 16).view(np.float32)


def single_to_brain_bits(x: Real) -> Real:
    """The bits of the nearest bfloat16, ties to even. A NaN is made quiet, so that it cannot round to infinity."""
    bits = x.view(np.uint32)
    rounded = bits + 0x7FFF + ((bits >> 16) & 1)
    return (np.where(x != x, bits | 0x400000, rounded) >> 16).astype(np.uint16)
