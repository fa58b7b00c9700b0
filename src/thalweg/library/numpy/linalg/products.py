"""Matrix products, each as one contraction."""

import operator
from collections.abc import Hashable, Sequence
from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.importer import supported_dtype
from thalweg.frontend.state.table import NoLoweringError
from thalweg.frontend.state.values import View, is_number, type_name
from thalweg.ir.dtypes import DType, accumulator
from thalweg.ir.nodes import Contract
from thalweg.library.emit.arrays import as_array, converted, copy_into, finished
from thalweg.library.emit.axes import axes_argument, axis_argument, one_or_many
from thalweg.library.emit.broadcasting import common_shape, require_equal, result_order, spell_shape, stretch
from thalweg.library.emit.contiguity import is_contiguous
from thalweg.library.emit.folding import out_argument
from thalweg.library.numbers.arithmetic import statically
from thalweg.library.numpy.reductions.totals import settle_unit_axes
from thalweg.library.numpy.shapes.reshaping import copied, ravel
from thalweg.library.numpy.shapes.views import moveaxis
from thalweg.library.registry import define
from thalweg.symbolic.polynomial import ONE, Poly

Labels = Sequence[Hashable]


def common_dtype(context: Context, *views: View) -> DType:
    return supported_dtype(statically(context, np.result_type, *(view.dtype for view in views)))


def contract(
    context: Context,
    views: Sequence[View],
    inputs: Sequence[Labels],
    output: Labels,
    dtype: DType | None = None,
    order: Sequence[int] | None = None,
) -> View:
    """Sum the products of views over the labels that the output lacks. Axes of one label are known to agree in size."""
    dtype = dtype or common_dtype(context, *views)
    views = [settle_unit_axes(context, converted(context, view, dtype)) for view in views]
    sizes: dict[Hashable, Poly] = {}
    for view, labels in zip(views, inputs, strict=True):
        sizes |= {label: size for label, size in zip(labels, view.shape, strict=True) if sizes.get(label) is not ONE}
    *axes, kept = (tuple(map(list(sizes).index, labels)) for labels in (*inputs, output))
    result = context.allocate(dtype, [sizes[label] for label in output], order)
    compute = accumulator(dtype) if accumulator(dtype) is not dtype else None
    memlets = [
        view.memlet._replace(shape=tuple(sizes[label] for label in labels))
        for view, labels in zip(views, inputs, strict=True)
    ]
    context.step(Contract(tuple(sizes.values()), dtype, tuple(axes), kept, compute=compute), memlets, result.memlet)
    return result


def _require_aligned(context: Context, left: View, right: View, mine: int, theirs: int) -> None:
    message = ["shapes ", *spell_shape(left.shape), " and ", *spell_shape(right.shape), " are not aligned"]
    require_equal(context, left.shape[mine], right.shape[theirs], *message)


def _batched(context: Context, ufunc: np.ufunc, views: Sequence[View], cores: Sequence[str], output: str) -> View:
    """Contract the last axes, which have the labels `cores`, and broadcast the others."""
    dtype = supported_dtype(statically(context, ufunc.resolve_dtypes, (*(view.dtype for view in views), None))[-1])
    batch = common_shape(context, (view.shape[: -len(core)] for view, core in zip(views, cores, strict=True)))
    outer, operands, inputs, stacks = range(len(batch)), [], list[Labels](), []
    for view, core in zip(views, cores, strict=True):
        has_batch = view.ndim > len(core)
        operands.append(stretch(context, view, batch + view.shape[-len(core) :], True) if has_batch else view)
        inputs.append([*outer, *core] if has_batch else core)
        stacks += [operands[-1].memlet] if has_batch else []
    order = [*result_order(stacks, batch), *range(len(batch), len(batch) + len(output))]
    return contract(context, operands, inputs, [*outer, *output], dtype, order)


def _deliver(context: Context, result: View, out: Any) -> Any:
    if (out := out_argument(context, out)) is None:
        return finished(context, result)
    if not np.can_cast(result.dtype, out.dtype, "same_kind"):
        context.fail(TypeError, f"Cannot cast the product from {result.dtype} to {out.dtype}")
    if out.ndim != result.ndim:
        raise NoLoweringError("a product into an array of another rank")
    for mine, theirs in zip(out.shape, result.shape, strict=True):
        require_equal(context, mine, theirs, "the output of a product has the wrong shape")
    copy_into(context, out, result)
    return out


@define(np.matmul, np.linalg.matmul)
def matmul(context: Context, a: Any, b: Any, /, out: Any = None) -> Any:
    left, right = as_array(context, a), as_array(context, b)
    if not left.ndim or not right.ndim:
        context.fail(ValueError, "matmul: an operand does not have enough dimensions")
    _require_aligned(context, left, right, -1, -min(right.ndim, 2))
    rows, columns = "i" * (left.ndim > 1), "j" * (right.ndim > 1)
    result = _batched(context, np.matmul, (left, right), (rows + "k", "k" + columns), rows + columns)
    return _deliver(context, result, out)


@define(operator.matmul)
def matmul_operator(context: Context, a: Any, b: Any) -> Any:
    if not isinstance(a, View) and not isinstance(b, View):
        context.fail(TypeError, f"unsupported operand type(s) for @: '{type_name(a)}' and '{type_name(b)}'")
    return matmul(context, a, b)


@define(operator.imatmul)
def matmul_in_place(context: Context, a: Any, b: Any) -> Any:
    if not isinstance(a, View):
        return matmul_operator(context, a, b)
    if (right := as_array(context, b)).ndim < 2 or right.ndim > max(a.ndim, 2):
        context.fail(ValueError, "the product does not have the shape of the array that it is to replace")
    return matmul(context, a, right, a)


def _conjugated(context: Context, view: View) -> View:
    return as_array(context, context.call(np.conjugate, view)) if view.dtype.kind == "c" else view


@define(np.vecdot, np.linalg.vecdot)
def vecdot(context: Context, x1: Any, x2: Any, /, *, axis: Any = -1) -> Any:
    left, right = (moveaxis(context, x, axis, -1) for x in (x1, x2))
    _require_aligned(context, left, right, -1, -1)
    return finished(context, _batched(context, np.vecdot, (_conjugated(context, left), right), "kk", ""))


def _paired(context: Context, left: View, right: View, mine: Sequence[int], theirs: Sequence[int]) -> View:
    """Sum over these pairs of axes. The result has the others, the left operand's first."""
    for pair in zip(mine, theirs, strict=True):
        _require_aligned(context, left, right, *pair)
    labels = [mine[theirs.index(axis)] if axis in theirs else left.ndim + axis for axis in range(right.ndim)]
    output = [label for label in (*range(left.ndim), *labels) if label not in mine]
    return contract(context, (left, right), (range(left.ndim), labels), output)


def _dot_along(context: Context, left: View, right: View, axis: int) -> View:
    if not left.ndim or not right.ndim:
        scaled = as_array(context, context.call(np.multiply, left, right))
        # NumPy gives to BLAS what BLAS can take, and that answers in C order.
        is_for_blas = scaled.ndim == 2 and scaled.dtype.char in "fdFD"
        return copied(context, scaled) if is_for_blas else scaled
    return _paired(context, left, right, [left.ndim - 1], [axis_argument(context, axis, right.ndim)])


@define(np.dot, method="dot", of=(np.ndarray,))
def dot(context: Context, a: Any, b: Any, out: Any = None) -> Any:
    left, right = as_array(context, a), as_array(context, b)
    result = _dot_along(context, left, right, -min(right.ndim, 2))
    if isinstance(out, View):
        if not (out.ndim and left.ndim and right.ndim):
            raise NoLoweringError("numpy.dot of a scalar, or into one")
        if out.dtype is not result.dtype or not is_contiguous(context, out):
            context.fail(ValueError, "output array is not acceptable (must have the right datatype, and be a C-Array)")
    return _deliver(context, result, out)


@define(np.inner)
def inner(context: Context, a: Any, b: Any, /) -> Any:
    return finished(context, _dot_along(context, as_array(context, a), as_array(context, b), -1))


@define(np.vdot)
def vdot(context: Context, a: Any, b: Any, /) -> Any:
    return inner(context, _conjugated(context, ravel(context, a)), ravel(context, b))


@define(np.tensordot)
def tensordot(context: Context, a: Any, b: Any, axes: Any = 2) -> View:
    left, right, sides = as_array(context, a), as_array(context, b), one_or_many(context, axes)
    if is_number(axes):
        count = context.static_integer(axes, "a number of axes")
        sides = tuple(range(-count, 0)), tuple(range(count))
    if len(sides) != 2:
        context.fail(ValueError, "`axes` must be a number, or a pair")
    mine, theirs = axes_argument(context, sides[0], left.ndim), axes_argument(context, sides[1], right.ndim)
    if len(mine) != len(theirs):
        context.fail(ValueError, "shape-mismatch for sum")
    return _paired(context, left, right, mine, theirs)
