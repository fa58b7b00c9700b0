"""For composites: go through the lines of an array, and put one in order with NumPy's own routines."""

from collections.abc import Callable
from typing import Any

import numpy as np

from thalweg.frontend.evaluation.prange.loops import promised_nest
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import View, integer
from thalweg.ir.expressions import AXES
from thalweg.library.emit.arrays import copy_into
from thalweg.library.emit.compile_time import decline
from thalweg.library.emit.element_loops import in_parallel
from thalweg.library.foreign.routines import call_routine
from thalweg.library.registry import define
from thalweg.runtime.interop.sorting import address_of
from thalweg.symbolic.polynomial import ONE, Poly

# The scheduler takes a routine to spend on each element of its last array what these spend on so many.
_ELEMENTS_PER_UNIT = 16


def with_settings(composite: Callable[..., Any], *settings: Any) -> Callable[..., Any]:
    """A handler for a composite that serves several functions, and is told which by its first arguments."""
    return lambda context, /, *arguments, **options: context.inline(composite, *settings, *arguments, **options)


def as_sortable(a: Any) -> Any:
    a = np.asarray(a)
    if a.dtype.kind not in "biu" and a.dtype not in (np.float32, np.float64):
        decline("putting an array of this dtype in order")
    return a


def widened(dtype: Any) -> Any:
    """A dtype that holds this one, and that NumPy has vector routines for."""
    return dtype if dtype.itemsize >= 4 else np.dtype(np.int32)


def is_worth(condition: Any) -> bool:
    """Whether a length calls for a method that is more code. In a loop, one that the data decide is mostly short."""
    return bool(condition)


@define(is_worth)
def _is_worth(context: Context, condition: Any) -> Any:
    truth = context.specialise(context.truth(condition))
    return condition if truth is None and not context.open_loops else bool(truth)


def each_line(action: Callable[..., Any], rank: int, *arrays: Any, is_formula: bool = False) -> None:
    """Call it with what the arrays have at each position of their first `rank` axes, in any order.

    An action that `is_formula` calls no routine and makes no array, so that it may fuse and take lanes.
    """
    for position in np.ndindex(arrays[0].shape[:rank]):
        action(*(array[(*position, ...)] for array in arrays))


@define(each_line)
def _each_line(context: Context, action: Any, rank: int, *arrays: View, is_formula: bool = False) -> None:
    def trip(position: list[Poly]) -> None:
        context.call(action, *(x.view([*position, *AXES[: x.ndim - rank]], x.shape[rank:]) for x in arrays))

    shape, order = arrays[0].shape[:rank], [axis for axis in arrays[0].memlet.order if axis < rank]
    if is_formula:
        with in_parallel(context, shape, order) as position:
            trip(position)
    else:
        promised_nest(context, shape, order, trip)


def _is_dense(line: View) -> bool:
    return line.memlet.is_strided and line.memlet.strides()[0] is ONE * line.dtype.itemsize


def densely(action: Callable[[Any], Any], line: Any) -> None:
    """Let the action write the line, or else a stand-in whose elements lie side by side."""
    action(line)


@define(densely)
def _densely(context: Context, action: Any, line: View) -> None:
    dense = line if _is_dense(line) else context.allocate(line.dtype, line.shape)
    context.call(action, dense)
    copy_into(context, line, dense)


def dense(line: Any) -> Any:
    """The line, or else a copy whose elements lie side by side."""
    return np.ascontiguousarray(line)


define(dense)(lambda context, line: line if _is_dense(line) else context.call(np.copy, line))


def rearrange(action: str, line: Any, *rest: Any) -> Any:
    """Call a routine on a dense line. `rest` has the places to reorder instead, if any, and then the `kth`, if any."""
    raise NotImplementedError


@define(rearrange)
def _rearrange(context: Context, action: str, line: View, *rest: Any) -> None:
    arrays, kth = [line, *(x for x in rest if isinstance(x, View))], [x for x in rest if not isinstance(x, View)]
    count = arrays[-1].shape[0]
    # No routine reads this last argument.
    measure = line.view(AXES[:1], [count // _ELEMENTS_PER_UNIT])
    numbers = (integer(size) for size in (count, *map(context.as_index, kth)))
    arguments, name = (*arrays, *numbers, measure), f"{action} {line.dtype.name}"
    if not address_of(name):
        decline("a sort that this NumPy has no routine for")
    context.inline(_call, name, arguments, len(arrays) - 1, action.startswith("stable"))


def _call(name: str, arguments: tuple[Any, ...], written: int, allocates: bool) -> None:
    if not allocates:
        call_routine(address_of, name, *arguments, writes=(written,))
    elif call_routine(address_of, name, *arguments, writes=(written,), gives="int32") < 0:
        raise MemoryError


def has_own_order(line: Any) -> Any:
    """Whether it has elements that tie and yet differ, which each algorithm leaves in an order of its own."""
    return line.dtype.kind == "f" and np.count_nonzero(np.isnan(line) | ((line == 0) & np.signbit(line))) > 0
