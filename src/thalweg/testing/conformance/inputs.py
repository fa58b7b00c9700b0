"""Operands that find faults. They depend only on the dtypes, the seed and the count, so any case can be run again."""

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

from thalweg.ir.dtypes import BOOL, DType, kind_of, real_dtype

Values = NDArray[Any]

# Edge values of several operands are combined in every way if there are no more ways than this many for each sample.
_COMBINATIONS_PER_SAMPLE = 16


class Samples(NamedTuple):
    """An array for each operand. The first `varied` positions have some of every kind of value."""

    operands: tuple[Values, ...]
    varied: int


float_info: Callable[[Any], Any] = ml_dtypes.finfo


def bits_of(values: Values) -> Values:
    """Unsigned integers of the same width; two for each complex number."""
    return values.view(f"u{real_dtype(values.dtype).itemsize}")


def _converted(values: Any, dtype: DType) -> Values:
    with np.errstate(all="ignore"):
        return np.asarray(values).astype(dtype)


def _distinct(values: Values) -> Values:
    return np.unique(bits_of(values)).view(values.dtype)


def _paired(real: Values, imag: Values, dtype: DType) -> Values:
    return np.stack([real, imag], axis=-1).view(dtype).ravel()


def _combinations(sets: Sequence[Values]) -> list[Values]:
    positions = np.indices([len(values) for values in sets]).reshape(len(sets), -1)
    return [values[at] for values, at in zip(sets, positions, strict=True)]


def extreme_values(dtype: DType) -> Values:
    """The few values that every operator must get right in every combination."""
    if dtype is BOOL:
        return np.array([False, True])
    if dtype.kind == "c":
        real, imag = _combinations([extreme_values(real_dtype(dtype))] * 2)
        return _paired(real, imag, dtype)
    if dtype.kind in "iu":
        low, high, bits = int(np.iinfo(dtype).min), int(np.iinfo(dtype).max), 8 * dtype.itemsize
        numbers = [0, 1, 2, 3, 7, bits - 1, bits, high // 2 + 1, high - 1, high, -1, -2, -7, low + 1, low]
        return np.array([number for number in dict.fromkeys(numbers) if number >= low], dtype)
    info = float_info(dtype)
    sizes = np.array([0, 0.5, 1, 2, 3, math.inf, float(info.smallest_subnormal), float(info.tiny), float(info.max)])
    return _distinct(_converted([*sizes, *-sizes, math.nan], dtype))


def edge_values(dtype: DType) -> Values:
    """Values at which some operator changes its behaviour, with their neighbours."""
    if dtype.kind in "bc":
        return extreme_values(dtype)
    if dtype.kind in "iu":
        powers = [sign * 2**bit + step for bit in range(65) for sign in (1, -1) for step in (-1, 0, 1)]
        info = np.iinfo(dtype)
        return _distinct(np.array([number for number in (0, *powers) if info.min <= number <= info.max], dtype))
    formats = [float_info(each) for each in (dtype, np.float16, np.float32)]
    ends = [float(end) for info in formats for end in (info.smallest_subnormal, info.tiny, info.max)]
    sizes = [
        *(0, 0.5, 1, 1.5, 2, 2.5, 3, 6, 10, math.e, math.sqrt(0.5), math.sqrt(2), math.inf),
        *(math.pi * quarters / 4 for quarters in (1, 2, 3, 4, 8)),
        # The ends of the integer types, and where floats stop holding halves and odd numbers.
        *(2.0**bit for bit in (7, 8, 10, 11, 15, 16, 22, 23, 24, 31, 32, 51, 52, 53, 63, 64)),
        # Where conversions, squares and exponentials overflow and underflow.
        *(function(end) for end in ends for function in (float, math.sqrt, math.log, math.log2, math.log10)),
    ]
    bits = bits_of(_converted(sizes, dtype))
    near = np.concatenate([bits - 1, bits, bits + 1])
    return _distinct(np.concatenate([near, near ^ (1 << (8 * dtype.itemsize - 1))]).view(dtype))


def random_bits(dtype: DType, count: int, rng: np.random.Generator) -> Values:
    if dtype is BOOL:
        return rng.random(count) < 0.5
    return np.frombuffer(rng.bytes(count * dtype.itemsize), dtype).copy()


def ordinary_values(dtype: DType, count: int, rng: np.random.Generator) -> Values:
    """Integers of every length. Floats within 1, within 10, whole or half, and of a few decades either way."""
    if dtype.kind == "c":
        real, imag = (ordinary_values(real_dtype(dtype), count, rng) for _ in range(2))
        return _paired(real, imag, dtype)
    if kind_of(dtype) != "f":
        values, width = random_bits(dtype, count, rng), 8 * dtype.itemsize
        kept = np.where(rng.random(count) < 0.5, rng.integers(1, 8, count), rng.integers(1, width, count))
        return values if dtype is BOOL else values >> (width - kept).astype(dtype)
    unit = rng.uniform(-1, 1, count)
    kinds = [unit, 10 * unit, np.rint(40 * unit) / 2, unit * 2.0 ** rng.integers(-16, 17, count)]
    return _converted(np.choose(rng.integers(len(kinds), size=count), kinds), dtype)


def near_ties(dtype: DType, count: int, rng: np.random.Generator) -> Values:
    """Values on and beside the midpoint of two numbers of some shorter precision, where rounding twice shows."""
    if dtype is BOOL:
        return random_bits(dtype, count, rng)
    bits = bits_of(ordinary_values(dtype, count, rng))
    digits: Any
    if dtype.kind in "iu":
        digits = np.frexp(np.abs(bits.view(dtype).astype(np.float64)))[1]
    else:
        digits = float_info(real_dtype(dtype)).nmant + 1
    precisions = rng.choice([3, 4, 8, 11, 24, 53], len(bits))
    dropped = np.where(precisions < digits, digits - precisions, rng.integers(1, 4, len(bits))).astype(bits.dtype)
    tie = (bits >> dropped << dropped) | (bits.dtype.type(1) << (dropped - 1))
    made: Values = (tie + rng.integers(-1, 2, len(bits)).astype(bits.dtype)).view(dtype)
    return made


def _related(dtypes: Sequence[DType], count: int, rng: np.random.Generator) -> list[Values]:
    """The last operand equals or cancels the one before it, or the product of two, or just fails to."""
    *others, last = (ordinary_values(dtype, count, rng) for dtype in dtypes)
    if not others or last.dtype is BOOL:
        return [*others, last]
    with np.errstate(all="ignore"):
        base = np.prod([other for other in others if other.dtype == last.dtype], axis=0, dtype=last.dtype)
        bits = bits_of(np.where(rng.random(count) < 0.5, base, -base))
    return [*others, (bits + rng.choice([-1, 0, 0, 1], len(bits)).astype(bits.dtype)).view(last.dtype)]


def _random(dtypes: Sequence[DType], count: int, rng: np.random.Generator) -> list[list[Values]]:
    """A run of each kind, so that whole vectors of ordinary values occur."""
    runs = [[kind(dtype, count, rng) for dtype in dtypes] for kind in (random_bits, ordinary_values, near_ties)]
    return [*runs, _related(dtypes, count, rng)]


def _exhaustive(dtypes: Sequence[DType], rng: np.random.Generator) -> list[Values]:
    """Every value of a type of 8 or 16 bits in each operand, and of 8 bits every pair in the last two."""
    dtype = dtypes[-1]
    if dtype is BOOL or dtype.itemsize > 2:
        return [np.zeros(0, each) for each in dtypes]
    every = np.arange(256**dtype.itemsize, dtype=f"u{dtype.itemsize}").view(dtype)
    made = _combinations([every] * min(len(dtypes), 2)) if dtype.itemsize == 1 else [every]
    for other in dtypes[: -len(made)][::-1]:
        made.insert(0, rng.permutation(made[-1]) if other is dtype else random_bits(other, len(made[-1]), rng))
    return made


def _edges(dtypes: Sequence[DType], count: int, rng: np.random.Generator) -> list[Values]:
    """Combinations of the extremes, and each edge value in each operand against others."""
    sets = [extreme_values(dtype) for dtype in dtypes]
    if math.prod(map(len, sets)) <= (most := _COMBINATIONS_PER_SAMPLE * count):
        extremes = _combinations(sets)
    else:
        extremes = [rng.choice(values, most) for values in sets]
    edges = [edge_values(dtype) for dtype in dtypes]
    size = len(edges[-1]) if len(dtypes) == 1 else max(len(edges[-1]), count)
    mixed = [rng.permutation(np.resize(values, size)) for values in edges]
    return [np.concatenate(pair) for pair in zip(extremes, mixed, strict=True)]


def samples(dtypes: Sequence[DType], seed: int, count: int, bulk: int) -> Samples:
    """The edge values and `count` of each random kind. Then every value of a narrow dtype, and `bulk` of each kind."""
    rng = np.random.default_rng(seed)
    varied = [_edges(dtypes, count, rng), *_random(dtypes, count, rng)]
    parts = [*varied, _exhaustive(dtypes, rng), *_random(dtypes, bulk if dtypes[-1].itemsize > 1 else 0, rng)]
    operands = tuple(np.concatenate(pieces) for pieces in zip(*parts, strict=True))
    return Samples(operands, sum(len(part[0]) for part in varied))
