"""Matrix products, each as one contraction."""

import operator
from collections.abc import Sequence
from typing import Any

import numpy as np

from thalweg.frontend.context import Context
from thalweg.frontend.outside import supported_dtype
from thalweg.frontend.values import View
from thalweg.ir.nodes import Contract
from thalweg.ir.operators import accumulator
from thalweg.library.arrays import as_array, converted, copy_into, finished, require_writeable
from thalweg.library.broadcasting import common_shape, require_equal, spell_shape, stretch
from thalweg.library.reductions import settle_unit_axes
from thalweg.library.registry import define
from thalweg.symbolic.polynomial import ONE, Poly


def contract(context: Context, views: Sequence[View], inputs: Sequence[Sequence[int]], output: Sequence[int]) -> Any:
    """Sum the products of views whose axes, numbered from 0 without gaps, are known to agree in size."""
    dtype = supported_dtype(np.result_type(*(view.dtype for view in views)))
    views = [settle_unit_axes(context, converted(context, view, dtype)) for view in views]
    sizes: dict[int, Poly] = {}
    for view, axes in zip(views, inputs, strict=True):
        sizes |= {axis: size for axis, size in zip(axes, view.shape, strict=True) if sizes.get(axis) is not ONE}
    shape = tuple(sizes[axis] for axis in range(len(sizes)))
    result = context.allocate(dtype, [shape[axis] for axis in output])
    compute = accumulator(dtype) if accumulator(dtype) is not dtype else None
    node = Contract(shape, dtype, tuple(map(tuple, inputs)), tuple(output), compute=compute)
    context.step(node, [view.memlet for view in views], result.memlet)
    return finished(context, result)


def _require_aligned(context: Context, left: View, right: View) -> None:
    message = ["shapes ", *spell_shape(left.shape), " and ", *spell_shape(right.shape), " are not aligned"]
    require_equal(context, left.shape[-1], right.shape[-min(right.ndim, 2)], *message)


@define(np.matmul, operator.matmul)
def matmul(context: Context, a: Any, b: Any, /, out: Any = None) -> Any:
    left, right = as_array(context, a), as_array(context, b)
    if not left.ndim or not right.ndim:
        context.fail(ValueError, "matmul: an operand does not have enough dimensions")
    _require_aligned(context, left, right)
    batch = common_shape(context, (left.shape[:-2], right.shape[:-2]))
    left, right = (stretch(context, v, batch + v.shape[-2:], True) if v.ndim > 1 else v for v in (left, right))
    outer, inner = list(range(len(batch))), len(batch)
    rows = [inner + 1] if left.ndim > 1 else []
    columns = [inner + 1 + len(rows)] if right.ndim > 1 else []
    inputs = [*(outer if rows else ()), *rows, inner], [*(outer if columns else ()), inner, *columns]
    result = contract(context, (left, right), inputs, outer + rows + columns)
    if out is None:
        return result
    require_writeable(context, out, "output array")
    if not np.can_cast(result.dtype, out.dtype, "same_kind"):
        context.fail(TypeError, f"Cannot cast the output of matmul from {result.dtype} to {out.dtype}")
    for mine, theirs in zip(out.shape[::-1], getattr(result, "shape", ())[::-1], strict=False):
        require_equal(context, mine, theirs, "matmul: the output has the wrong shape")
    copy_into(context, out, result)
    return out


@define(operator.imatmul)
def matmul_in_place(context: Context, a: Any, b: Any) -> Any:
    return matmul(context, a, b, a if isinstance(a, View) else None)


@define(np.dot, method="dot", of=(np.ndarray,))
def dot(context: Context, a: Any, b: Any) -> Any:
    left, right = as_array(context, a), as_array(context, b)
    if not left.ndim or not right.ndim:
        return context.call(np.multiply, left, right)
    _require_aligned(context, left, right)
    inner, free = left.ndim - 1, list(range(left.ndim, left.ndim + right.ndim - 1))
    return contract(context, (left, right), (range(left.ndim), [*free[:-1], inner, *free[-1:]]), [*range(inner), *free])


@define(np.outer, composite=True)
def outer(a: Any, b: Any) -> Any:
    return np.ravel(a)[:, None] * np.ravel(b)[None, :]
