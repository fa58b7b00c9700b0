"""Conversions to and from float8_e4m3fn and float8_e5m2. Each is one expression in the compiler's input language."""

from typing import Any

import numpy as np

from thalweg.ir.dtypes import FLOAT_FORMATS

# What a number too large becomes, and what NaN does. The first format has no infinities, and only one NaN of each sign.
_OVERFLOW_AND_NAN = {"float8_e4m3fn": (0x7F, 0x7F), "float8_e5m2": (0x7C, 0x7E)}


def quarter_to_single(x: Any) -> Any:
    """Through float16, whose subnormal numbers the processor widens at full speed."""
    bits = x.view(np.uint8).astype(np.uint16)
    if x.dtype.name == "float8_e5m2":
        return (bits << 8).view(np.float16).astype(np.float32)
    magnitude = bits & 0x7F
    half = np.where(magnitude == 0x7F, 0x7E00, magnitude << 7) | ((bits & 0x80) << 8)
    # The biases of the exponents differ by 8.
    return half.view(np.float16).astype(np.float32) * 256.0


def single_to_quarter(x: Any, dtype: Any) -> Any:
    """Round to nearest, ties to even."""
    digits, least_exponent, _ = FLOAT_FORMATS[dtype.name]
    overflow, nan = _OVERFLOW_AND_NAN[dtype.name]
    dropped, magnitude = 24 - digits, np.abs(x)
    # This number's last place is the least subnormal number, so adding it rounds and leaves the code in the low bits.
    rounder = np.float32(2.0 ** (least_exponent + dropped))
    subnormal = (magnitude + rounder).view(np.int32) - rounder.view(np.int32)
    rebiased = magnitude.view(np.int32) - ((126 + least_exponent) << 23)
    # A carry out of the fraction raises the exponent, which is the right answer.
    normal = (rebiased + ((1 << (dropped - 1)) - 1) + ((rebiased >> dropped) & 1)) >> dropped
    code = np.where(magnitude < 2.0**least_exponent, subnormal, np.minimum(normal, overflow))
    return (np.where(x != x, nan, code) | ((x.view(np.int32) >> 24) & 0x80)).astype(np.uint8).view(dtype)
