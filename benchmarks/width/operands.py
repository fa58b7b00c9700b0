"""The arrays that the calls name, for a size, a dtype and a layout."""

import functools
import math
from typing import Any

import numpy as np

SHAPES = {10: (2, 4), 10**4: (100, 100), 10**7: (2500, 4000)}
# NumPy takes minutes over a larger product of integers or halves.
FACTOR_SIDES = {10: 3, 10**4: 100, 10**7: 400}
DTYPES = ("int32", "float16", "float64", "complex128")
LAYOUTS = ("C", "F", "strided", "mixed")
NAMES = frozenset("a b out p q u row column triples mask positions places labels edges".split())
# Where the layout is mixed, these are in Fortran order and the others in C order.
SECOND_OPERANDS = frozenset({"b", "q", "out"})
VECTORS = frozenset("u row column places labels edges".split())


def _values(shape: tuple[int, ...], dtype: str, seed: str) -> Any:
    """Numbers from 1 to 9, or around 1, so that products stay finite and most functions defined."""
    count, draw = math.prod(shape), np.random.default_rng(list(seed.encode()))
    length = min(count, 100_003)
    if np.dtype(dtype).kind in "iub":
        piece = draw.integers(dtype != "bool", 2 if dtype == "bool" else 10, length)
    elif np.dtype(dtype).kind == "c":
        piece = np.exp(draw.uniform(-0.1, 0.1, length) + 1j * draw.uniform(-1, 1, length))
    else:
        piece = np.exp(draw.uniform(-0.5, 0.5, length))
    return np.resize(piece.astype(dtype), shape)


def _in_c_order(name: str, size: int, dtype: str) -> Any:
    rows, columns = shape = SHAPES[size]
    limits = {"positions": (shape, rows), "places": (rows * columns,) * 2, "labels": (rows * columns, columns)}
    if name in limits:
        return np.random.default_rng(0).integers(limits[name][1], size=limits[name][0])
    if name == "mask":
        return _values(shape, "bool", name)
    if name == "edges":
        return np.linspace(0.5, 9.5, 32)
    square = (FACTOR_SIDES[size],) * 2
    shapes = {"p": square, "q": square, "u": (rows * columns,), "row": (columns,), "column": (rows,)}
    return _values((size // 3, 3) if name == "triples" else shapes.get(name, shape), dtype, name)


@functools.lru_cache(len(NAMES))
def operand(name: str, size: int, dtype: str, layout: str) -> Any:
    array = _in_c_order(name, size, dtype)
    if layout == "strided":
        return np.repeat(array, 2, axis=-1)[..., ::2]
    return np.asfortranarray(array) if layout == "F" or (layout == "mixed" and name in SECOND_OPERANDS) else array
