"""`reduce`, `accumulate`, `reduceat`, `outer` and `at`, for every ufunc."""

import functools
from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import Scalar, View, integer, is_python_number
from thalweg.ir.dtypes import COMPLEX128, FLOAT64, kind_of
from thalweg.ir.expressions import AXES, Const, Expr, convert
from thalweg.library.emit.arrays import as_array, converted, copy_into, require_writeable
from thalweg.library.emit.axes import axis_argument
from thalweg.library.emit.basic_indexing import index_parts, is_basic, select
from thalweg.library.emit.broadcasting import result_order, stretch
from thalweg.library.emit.element_loops import Carried, element, in_parallel, repeat, snapshot, store
from thalweg.library.emit.folding import as_operator, combined, deliver, folding_dtype, out_argument, require_lowering
from thalweg.library.numpy.indexing.advanced_indexing import selection, walk
from thalweg.library.numpy.indexing.taking import as_indices
from thalweg.library.numpy.reductions.scans import accumulate, moved
from thalweg.library.numpy.reductions.totals import reduce, settle_unit_axes
from thalweg.library.numpy.shapes.reshaping import with_new_axes
from thalweg.library.registry import define
from thalweg.symbolic.polynomial import ZERO, Poly, poly

_OUTER_KEEPS_NUMBERS_WEAK = np.add.outer(np.ones(1, np.int8), 1).dtype == np.int8


def outer(ufunc: np.ufunc, context: Context, a: Any, b: Any, /, **options: Any) -> Any:
    require_lowering(context, ufunc)
    if _OUTER_KEEPS_NUMBERS_WEAK and (is_python_number(a) or is_python_number(b)):
        return context.call(ufunc, a, b, **options)
    left, right = as_array(context, a), as_array(context, b)
    return context.call(ufunc, with_new_axes(left, range(left.ndim, left.ndim + right.ndim)), right, **options)


def _one_by_one(ufunc: np.ufunc, a: Any, indices: Any, *others: Any) -> None:
    """For a ufunc that is no one operator."""
    places = [np.broadcast_to(counts, a.shape)[indices] for counts in np.indices(a.shape, sparse=True)]
    operands = [np.broadcast_to(other, places[0].shape).ravel() for other in others]
    columns = [column.ravel() for column in places]
    for k in range(len(columns[0])):
        place = tuple([column[k] for column in columns])
        a[place] = np.asarray(ufunc(a[place], *[operand[k] for operand in operands]))


def at(ufunc: np.ufunc, context: Context, a: Any, indices: Any, b: Any = None, /) -> None:
    """Unlike `a[indices] += b`, an element is updated as often as it is named."""
    require_lowering(context, ufunc)
    if not isinstance(a, View):
        context.fail(TypeError, "first operand must be array")
    if (b is None) != (ufunc.nin == 1):
        context.fail(ValueError, f"{ufunc.__name__}.at takes {ufunc.nin} operands")
    require_writeable(context, a)
    others, parts = [] if b is None else [snapshot(context, as_array(context, b))], index_parts(context, indices)

    def require_rank(rank: int) -> None:
        if any(other.ndim > rank for other in others):
            context.fail(ValueError, "array is not broadcastable to correct shape")

    if all(map(is_basic, parts)):
        view, _ = select(context, a, parts)
        require_rank(view.ndim)
        copy_into(context, view, as_array(context, context.call(ufunc, view, *others)))
        return
    path = walk(context, selection(context, a, parts), to_write=True)
    require_rank(len(path.shape))
    settle_unit_axes(context, a.view([0] * a.ndim, path.shape))
    if ufunc is np.power:
        # A negative exponent raises before anything is written.
        context.call(ufunc, Scalar(Const(1, a.dtype)), stretch(context, others[0], path.shape))
    if others and (found := as_operator(context, ufunc, a.dtype, others[0].dtype)):
        path.scatter(context, others[0], *found)
    else:
        context.inline(_one_by_one, ufunc, a, indices, *others)


def _segment_ends(starts: Any, size: int) -> Any:
    if starts.ndim != 1:
        raise ValueError("the indices of reduceat must have one dimension")
    if np.any((starts < 0) | (starts >= size)):
        raise IndexError(f"an index of reduceat is out of bounds for size {size}")
    ends = np.full_like(starts, size)
    ends[:-1] = starts[1:]
    return ends


def reduceat(
    ufunc: np.ufunc, context: Context, array: Any, indices: Any, axis: Any = 0, dtype: Any = None, out: Any = None
) -> Any:
    require_lowering(context, ufunc)
    view, out = as_array(context, array), out_argument(context, out)
    if not view.ndim:
        context.fail(TypeError, "cannot reduceat on a scalar")
    along = axis_argument(context, axis, view.ndim)
    view = converted(context, view, folding_dtype(context, ufunc, view.dtype, dtype, out))
    starts = context.call(np.array, context.inline(as_indices, indices))
    ends = context.inline(_segment_ends, starts, integer(view.shape[along]))
    # A long sum from left to right needs more digits to be as good as NumPy's pairwise one.
    working = {"f": FLOAT64, "c": COMPLEX128}.get(kind_of(view.dtype), view.dtype) if ufunc is np.add else view.dtype
    shape = tuple(moved(list(view.shape), along, starts.shape[0]))
    # NumPy takes no hint from the array about where the reduced axis goes in memory.
    order = result_order([view.memlet.view(moved(list(map(poly, AXES[: view.ndim])), along, ZERO), shape)], shape)
    result = context.allocate(view.dtype, shape, order)
    with in_parallel(context, shape, order) as positions:

        def term(index: Poly) -> Expr:
            return convert(element(context, view, moved(positions, along, index)).expr, working)

        def trip(index: Poly, carried: Carried) -> Carried:
            return (combined(context, ufunc, carried[0], term(index)),)

        start, end = (context.polynomial(element(context, side, [positions[along]]).expr) for side in (starts, ends))
        (total,) = repeat(context, start + 1, end, trip, (term(start),))
        store(context, result, positions, convert(total, view.dtype))
    return deliver(context, result, out)


for _ufunc in vars(np).values():
    if isinstance(_ufunc, np.ufunc) and _ufunc.signature is None and _ufunc.nout == 1:
        for _method in (at, reduce, accumulate, reduceat, outer) if _ufunc.nin == 2 else (at,):
            define(getattr(_ufunc, _method.__name__))(functools.partial(_method, _ufunc))
