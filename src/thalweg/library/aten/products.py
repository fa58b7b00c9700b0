"""Matrix products, with a plain right factor or one that is packed in blocks."""

from typing import Any

import numpy as np

from thalweg.library.aten.table import lowers
from thalweg.library.own.packed_products import matmul, sums
from thalweg.library.registry import define

BLOCK = 16


@lowers("mm.default bmm.default", "xx", "heavy")
def mm(a: Any, b: Any) -> Any:
    return a @ b


@lowers("addmm.default", "xxx", "heavy")
def addmm(bias: Any, a: Any, b: Any, beta: Any, alpha: Any) -> Any:
    y = a @ b if alpha == 1 else a @ b * alpha
    return y if beta == 0 else y + (bias if beta == 1 else bias * beta)


def in_blocks(matrices: Any) -> Any:
    """Each (inputs, outputs) matrix as (blocks, inputs, 16), which a register tile reads as it lies."""
    *batch, inputs, outputs = matrices.shape
    blocks = (outputs + BLOCK - 1) // BLOCK
    whole = np.pad(matrices, [(0, 0)] * (matrices.ndim - 1) + [(0, blocks * BLOCK - outputs)])
    return np.ascontiguousarray(whole.reshape(*batch, inputs, blocks, BLOCK).swapaxes(-2, -3))


def times_blocks(rows: Any, blocks: Any, outputs: int) -> Any:
    def step(m: int, n: int, k: int) -> Any:
        return [(rows[m, k], blocks[n // BLOCK, k, n % BLOCK])]

    return sums(step, len(rows), outputs, rows.shape[1], rows.dtype)


@lowers("thalweg.linear", "x-x", "heavy")
def linear(x: Any, packed: Any, bias: Any, outputs: int) -> Any:
    if x.ndim == 3:
        return linear(x.reshape(len(x) * x.shape[1], x.shape[2]), packed, bias, outputs).reshape(*x.shape[:2], outputs)
    y = times_blocks(x, packed, outputs) if isinstance(packed, np.ndarray) else _quantised(x, packed)
    return y if bias is None else y + bias


@lowers("thalweg.columns", role="part")
def columns(x: Any, start: int, stop: int) -> Any:
    """One layer's share of a product that was made for several."""
    return x[:, start:stop]


def _quantised(x: Any, weights: Any) -> Any:
    raise NotImplementedError("it exists only in compiled code")


define(_quantised)(matmul)
