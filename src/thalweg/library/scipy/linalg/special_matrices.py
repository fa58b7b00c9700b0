"""The matrices that `scipy.linalg` puts together from their parts."""

from typing import Any

import numpy as np

from thalweg.library.emit.element_loops import is_surely
from thalweg.library.registry import define
from thalweg.library.scipy.kernels import require, tabulated


@define("scipy.linalg.block_diag", composite=True)
def block_diag(*arrs: Any) -> Any:
    blocks = tuple(np.atleast_2d(block) for block in arrs)
    require(len(blocks) > 0 and all(block.ndim == 2 for block in blocks), "these blocks")
    shape = sum(len(block) for block in blocks), sum(block.shape[1] for block in blocks)
    result, top, left = np.zeros(shape, np.result_type(*blocks)), 0, 0
    for block in blocks:
        result[top : top + len(block), left : left + block.shape[1]] = block
        top, left = top + len(block), left + block.shape[1]
    return result


@define("scipy.linalg.toeplitz", composite=True)
def toeplitz(c: Any, r: Any = None) -> Any:
    column = np.asarray(c)
    require(column.dtype.kind in "iufc", "a matrix of this dtype")
    row = column.conj() if r is None else np.asarray(r)
    require(column.ndim == row.ndim == 1 and is_surely(len(row) > 0) and is_surely(len(column) > 0), "these edges")
    edge = np.concatenate((column[::-1], row[1:]))
    return tabulated(lambda i, j: edge[len(column) - 1 - i + j], (len(column), len(row)), edge.dtype)
