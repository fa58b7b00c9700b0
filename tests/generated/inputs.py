"""The arguments of generated programs, and a NumPy that refuses what has more than one right answer."""

import numpy as np


class AmbiguousError(Exception):
    """The answer depends on something that compiled code is free to choose."""


def data(seed, dtype, *shape, with_nan=False):
    """Small multiples of a half, so that most sums are exact in any order."""
    rng = np.random.default_rng(seed)
    values, kind = rng.integers(-6, 7, shape), np.dtype(dtype).kind
    if kind in "fc":
        values = np.where(with_nan & (rng.random(shape) < 0.05), np.nan, values / 2)
    if kind == "c":
        values = values + 1j * rng.integers(-3, 4, shape)
    return np.array(values > 0 if kind == "b" else np.abs(values) if kind == "u" else values, dtype)


def unaligned(array):
    moved = np.zeros(array.nbytes + 1, np.uint8)[1:].view(array.dtype).reshape(array.shape)
    moved[...] = array
    return moved


def _magnitudes(array):
    """In eighths, which each element must be a whole number of."""
    array = np.nan_to_num(np.asarray(array).astype(np.complex128)) * 8
    if (array != np.round(array)).any():
        raise AmbiguousError
    return np.abs(array.real) + np.abs(array.imag)


def _exact_sum(function):
    def checked(*operands, **options):
        result = function(*operands, **options)
        if result.dtype.kind in "fc":
            bound = function(*map(_magnitudes, operands), **options)
            if np.any(bound > 2.0 ** np.finfo(result.dtype).nmant):
                raise AmbiguousError
        return result

    return staticmethod(checked)


class UnambiguousNumPy:
    """Stands in for `np` while a program is written, and accepts a float sum only if no order rounds it."""

    sum, matmul, dot = map(_exact_sum, (np.sum, np.matmul, np.dot))

    def __getattr__(self, name):
        return getattr(np, name)
