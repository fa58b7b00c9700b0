"""Operators on bits."""

from typing import Any

import numpy as np

from thalweg.ir.operators.rows import add_row, operator

add_row("bitwise_and", "biu", llvm={"biu": "and"})
add_row("bitwise_or", "biu", llvm={"biu": "or"})
add_row("bitwise_xor", "biu", llvm={"biu": "xor"})
add_row("invert", "biu", llvm={"biu": "not"})
add_row("left_shift", "iu", llvm={"iu": "shift shl"})
add_row("right_shift", "iu", llvm={"i": "shift ashr", "u": "shift lshr"})
add_row(
    "shift_right_logical",
    "iu",
    reference=lambda x, count: (unsigned_bits(x) >> unsigned_bits(count)).view(x.dtype),
    llvm={"iu": "shift lshr"},
    operands=("x", "count"),
    doc="Shift right and fill with zeros, in signed dtypes too. A count outside the width gives 0.",
)


def signed_bits(x: Any) -> Any:
    return x.view({1: np.int8, 2: np.int16, 4: np.int32, 8: np.int64}[x.itemsize])


def unsigned_bits(x: Any) -> Any:
    return x.view({1: np.uint8, 2: np.uint16, 4: np.uint32, 8: np.uint64}[x.itemsize])


@operator("biu", reference=lambda a, b: (a | b) ^ b)
def and_not(a: Any, b: Any) -> Any:
    """Return `a & ~b`."""
    return a & ~b


@operator("iu", rule="count", cost=12)
def bitwise_count(x: Any) -> Any:
    # Each step adds the counts in neighbouring fields, and the product gathers those of all bytes in the top one.
    counts, ones = unsigned_bits(np.abs(x)), 256**x.itemsize // 255
    for width, mask in ((1, 0x55), (2, 0x33), (4, 0x0F)):
        counts = (counts & (mask * ones)) + ((counts >> width) & (mask * ones))
    return (np.multiply(counts, ones) >> (8 * x.itemsize - 8)).astype(np.uint8)
