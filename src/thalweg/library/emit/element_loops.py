"""Emit loops over the elements of arrays, for the functions that no library node describes."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import Scalar, View, integer
from thalweg.ir.dtypes import DType
from thalweg.ir.expressions import AXES, Expr, Value
from thalweg.ir.nodes import Loop, Map, Tasklet, Yield
from thalweg.library.emit.arrays import as_array, compute, finished
from thalweg.library.emit.broadcasting import Shape
from thalweg.library.emit.scalars import cast, dtype_argument
from thalweg.library.registry import define
from thalweg.symbolic.polynomial import ONE, ZERO, Poly

Carried = tuple[Expr, ...]


def element(context: Context, view: View, positions: Sequence[Poly]) -> Scalar:
    return context.load(view.memlet.view(positions))


def store(context: Context, view: View, positions: Sequence[Poly], value: Expr) -> None:
    context.emit(Tasklet(view.memlet.view(positions), value))


def snapshot(context: Context, view: View, dtype: DType | None = None) -> View:
    """The elements as they are now. The copy is fused away unless something overwrites them before they are used."""
    return compute(context, "cast", [view.memlet], view.shape, dtype or view.dtype)


@contextmanager
def in_parallel(
    context: Context, shape: Shape, axes: Sequence[int], kind: type[Map | Loop] = Map
) -> Iterator[list[Poly]]:
    """A map for each of the axes, outermost first.  Gives a position in the shape, which is zero on the others."""
    positions = [ZERO] * len(shape)
    with ExitStack() as maps:
        for axis in axes:
            if shape[axis] is not ONE:
                level = kind(Value("i"), ZERO, shape[axis], (), location=context.location)
                positions[axis] = maps.enter_context(context.inside(level))
        yield positions


def mapped(function: Callable[..., Any], dtype: Any, *arrays: Any) -> Any:
    """For a composite: a function of scalars, applied in one map to the elements of arrays of one shape."""
    return np.vectorize(function, [dtype])(*arrays)


@define(mapped)
def _mapped(context: Context, function: Any, dtype: Any, *arrays: Any) -> Any:
    views = [as_array(context, array) for array in arrays]
    result = context.allocate(dtype_argument(dtype), views[0].shape)
    with in_parallel(context, result.shape, range(result.ndim)) as positions:
        value = context.call(function, *(element(context, view, positions) for view in views))
        store(context, result, positions, cast(value, result.dtype))
    return finished(context, result)


def repeat(
    context: Context, start: Poly, stop: Poly, trip: Callable[[Poly, Carried], Carried | None], initial: Carried = ()
) -> Carried:
    """A loop that carries scalars. Gives their last values."""
    carried = tuple(Value("running", value.dtype) for value in initial)
    results = tuple(value.renewed() for value in carried)
    loop = Loop(Value("k"), start, stop, (), carried, initial, results, location=context.location)
    with context.inside(loop) as index:
        if following := trip(index, carried):
            context.region.append(Yield(following))
    return results


def flat_position(positions: Sequence[Poly], shape: Shape) -> Poly:
    """How many elements come before this one in C order."""
    flat = ZERO
    for position, size in zip(positions, shape, strict=True):
        flat = flat * size + position
    return flat


def unravelled(flat: Poly, shape: Shape) -> list[Poly]:
    """The position of the element that this many come before in C order."""
    positions = []
    for size in shape[:0:-1]:
        flat, position = flat // size, flat % size
        positions.append(position)
    return [flat, *positions[::-1]][: len(shape)]


def for_each(action: Callable[..., Any], *counts: int) -> None:
    """For a composite: call it with each position in a grid, in any order. No call may read what another writes."""
    for position in np.ndindex(counts):
        action(*position)


@define(for_each)
def _for_each(context: Context, action: Any, *counts: Any) -> None:
    shape = tuple(map(context.as_index, counts))
    with in_parallel(context, shape, range(len(shape))) as positions:
        context.call(action, *map(integer, positions))


def static_range(count: int) -> tuple[int, ...]:
    """For a composite: a loop over it is unrolled."""
    return tuple(range(count))


@define(static_range)
def _static_range(context: Context, count: Any) -> tuple[int, ...]:
    return static_range(context.static_integer(count, "the length of a window"))


def is_surely(condition: bool) -> bool:
    """For a composite: a test of sizes that is settled when it is compiled, or else taken to fail."""
    return condition


@define(is_surely)
def _is_surely(context: Context, condition: Any) -> bool:
    return bool(context.specialise(context.truth(condition)))


def peek(array: Any, *position: Any) -> Any:
    """For a composite: an element, or a part of an array, whose position is known to be in range."""
    return array[position]


@define(peek)
def _peek(context: Context, array: View, *position: Any) -> Any:
    indices, rest = [context.as_index(at) for at in position], array.shape[len(position) :]
    return array.view([*indices, *AXES[: len(rest)]], rest) if rest else element(context, array, indices)


def poke(array: Any, position: Any, value: Any) -> None:
    """Store one element at such a position, which is a tuple unless the array is a vector."""
    array[position] = value


@define(poke)
def _poke(context: Context, array: View, position: Any, value: Any) -> None:
    indices = map(context.as_index, position if type(position) is tuple else [position])
    store(context, array, list(indices), cast(value, array.dtype))
