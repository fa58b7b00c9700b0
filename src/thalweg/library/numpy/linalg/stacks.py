"""For the composites of linear algebra: stacks of matrices, and the choice between our own loops and NumPy's LAPACK."""

from typing import Any

import numpy as np
from numpy.linalg import _linalg as result_classes

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import Record, View
from thalweg.ir.expressions import AXES, compare
from thalweg.library.emit.broadcasting import result_order
from thalweg.library.emit.compile_time import decline, known
from thalweg.library.emit.element_loops import for_each
from thalweg.library.emit.scalars import dtype_argument
from thalweg.library.foreign.gufunc_loops import call_gufunc
from thalweg.library.foreign.routines import may_call_routines
from thalweg.library.registry import define
from thalweg.symbolic.polynomial import ZERO

# With more rows, LAPACK's vector kernels make up for the cost of calling it.
MOST_ROWS = 16


def small_size(size: int, dtype: Any, most: int = MOST_ROWS) -> int:
    """The size as a static number if our own loops take such a matrix, and else zero. Only compiled code calls this."""
    raise NotImplementedError


@define(small_size)
def _small_size(context: Context, size: Any, dtype: Any, most: int = MOST_ROWS) -> int:
    rows = context.as_index(size)
    # A graph that is kept must go on taking every size.
    if dtype_argument(dtype).kind == "c" or (context.importer.standalone and rows.constant is None):
        return 0
    return (context.specialise(compare("less_equal", rows, most)) and context.fixed(rows)) or 0


def has_lapack() -> bool:
    """A GPU and a stored graph have none."""
    return True


define(has_lapack)(may_call_routines)


def stack_like(stacks: tuple[Any, ...], rank: int, dtype: Any, *sizes: int) -> Any:
    """An array of these sizes, in C order, at each place of the leading axes, which keep the order that they have."""
    raise NotImplementedError


@define(stack_like)
def _stack_like(context: Context, stacks: tuple[View, ...], rank: int, dtype: Any, *sizes: Any) -> View:
    shape = stacks[0].shape[:rank]
    corners = [stack.view([*AXES[:rank], *[ZERO] * (stack.ndim - rank)], shape).memlet for stack in stacks]
    order = (*result_order(corners, shape), *range(rank, rank + len(sizes)))
    extents = (*shape, *map(context.as_index, sizes))
    return context.allocate(dtype_argument(dtype), extents, order if rank > 1 else None)


def for_each_matrix(a: Any, dtype: Any, *sizes: int) -> Any:
    return stack_like((a,), a.ndim - 2, dtype, *sizes)


def named_result(name: str, *values: Any) -> Any:
    return getattr(result_classes, name)(*values)


@define(named_result)
def _named_result(context: Context, name: str, *values: Any) -> Record:
    kind = getattr(result_classes, name)
    return Record(kind, (kind, kind._fields, *values))


def matrices(a: Any) -> Any:
    a = np.asarray(a)
    if a.ndim < 2:
        raise np.linalg.LinAlgError("Array must be at least two-dimensional")
    return a


def square_matrices(a: Any) -> Any:
    a = matrices(a)
    if known(a.shape[-1] != a.shape[-2]):
        raise np.linalg.LinAlgError("Last 2 dimensions of the array must be square")
    return a


def answer_dtype(*arrays: Any) -> Any:
    for array in arrays:
        if array.dtype.kind not in "biu" and array.dtype.char not in "fdFD":
            decline("linear algebra in this dtype")
    return np.result_type(*[array.dtype if array.dtype.kind in "fc" else np.float64 for array in arrays])


def real_dtype(dtype: Any) -> Any:
    return np.dtype(np.float32 if dtype.char in "fF" else np.float64)


def in_double(dtype: Any) -> Any:
    """NumPy works in double precision, whatever it is given."""
    return np.result_type(dtype, np.float64) if dtype.kind in "fc" else dtype


def lapack_fails(loop: str, inputs: tuple[Any, ...], outputs: tuple[Any, ...]) -> Any:
    """Run this loop of NumPy's."""
    dtype = in_double(answer_dtype(*inputs))
    wide = [out if out.dtype == in_double(out.dtype) else np.empty(out.shape, in_double(out.dtype)) for out in outputs]
    has_failed = call_numpy(loop, *[array.astype(dtype, copy=False) for array in inputs], *wide)
    for out, answer in zip(outputs, wide, strict=True):
        if out.dtype != answer.dtype:
            out[...] = answer
    return has_failed


def call_numpy(loop: str, *arrays: Any, updates: bool = False) -> Any:
    return call_gufunc("numpy.linalg._umath_linalg." + loop, *arrays, updates=updates)


def any_fails(n: int, rank: int, own: Any, lapack: Any, arrays: tuple[Any, ...], *, is_final: bool) -> Any:
    """Work on the matrices at each place of the first `rank` axes of the arrays, and say whether any has no answer.

    `own(n, *matrices)` takes them if `n` is not zero, and says whether it has the answer. Unless that `is_final`, those
    for which it has none go to `lapack(*arrays)`, which says whether it fails.
    """
    if not n:
        return lapack(*arrays)
    if not rank:
        return not own(n, *arrays) and (is_final or lapack(*arrays))
    is_open = stack_like(arrays[-1:], rank, np.bool_)

    def first(*at: Any) -> None:
        is_open[at] = not own(n, *[array[*at, ...] for array in arrays])

    def second(*at: Any) -> None:
        if is_open[at]:
            is_open[at] = lapack(*[array[*at, ...] for array in arrays])

    for_each(first, *is_open.shape)
    # The second pass is apart, since a call would keep the first from running across lanes.
    if not is_final:
        if not is_open.any():
            return np.False_
        for_each(second, *is_open.shape)
    return is_open.any()
