"""Count the true elements of a mask, and list where they are. `transforms.indexing.masks` fuses what uses the list."""

from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.pending_nodes import flatten
from thalweg.frontend.state.values import View
from thalweg.ir.dataflow import Step
from thalweg.ir.dtypes import BOOL, INT32, INT64, limits
from thalweg.ir.expressions import AXES, Array, Memlet
from thalweg.ir.nodes import Allocate, Check, Constant, Nonzero, Reduce, Tasklet
from thalweg.library.emit.arrays import as_array, converted
from thalweg.library.numpy.shapes.reshaping import copied
from thalweg.library.registry import ARRAYS, define
from thalweg.symbolic.polynomial import ONE, ZERO, Poly, poly, product


def _recent_count(context: Context, mask: Memlet) -> Poly | None:
    """That of this very mask, if only new arrays were written since, so that a loop carries one size for both."""
    written: set[Array] = set()
    for entry in (inner for outer in reversed(context.region) for inner in reversed([*flatten([outer])])):
        match entry:
            case Step(Nonzero(), inputs, table) if inputs["in0"] == mask and not written:
                return table.shape[0]
            case Step(output=Memlet(array)) | Tasklet(Memlet(array)):
                written.add(array)
            case Allocate(array):
                written.discard(array)
            case _ if not isinstance(entry, Tasklet | Check | Constant):
                break
    return None


def _count(context: Context, mask: View) -> Poly:
    total, axes = context.allocate(INT64, ()).memlet, tuple(range(mask.ndim))
    context.step(Reduce(mask.shape, INT64, "add", axes, compute=INT64), [mask.memlet], total)
    count = context.polynomial(context.load(total).expr)
    context.facts, context.counted[count] = context.facts.assume(count, product(mask.shape) - count), mask.memlet
    return count


def _as_mask(context: Context, a: Any) -> View:
    return converted(context, as_array(context, a), BOOL)


def _coordinates(context: Context, mask: View, columns: int) -> View:
    """A row for each true element."""
    # The list of places is half as long if they fit 32 bits.
    context.surely(product(mask.shape), limits(INT32)[1])
    table = context.allocate(INT64, (_recent_count(context, mask.memlet) or _count(context, mask), poly(columns)))
    context.step(Nonzero((*mask.shape, *table.shape), INT64), [mask.memlet], table.memlet)
    return table


@define(np.argwhere)
def argwhere(context: Context, a: Any) -> View:
    mask = _as_mask(context, a)
    if not mask.ndim:
        return context.allocate(INT64, (context.polynomial(context.load(mask.memlet).expr), ZERO))
    return copied(context, _coordinates(context, mask, mask.ndim), order=(1, 0))


@define(np.nonzero, method="nonzero", of=ARRAYS)
def nonzero(context: Context, a: Any) -> tuple[View, ...]:
    mask = _as_mask(context, a)
    if not mask.ndim:
        context.fail(ValueError, "Calling nonzero on 0d arrays is not allowed.")
    table = _coordinates(context, mask, mask.ndim)
    return tuple(table.view((AXES[0], axis), table.shape[:1]) for axis in range(mask.ndim))


@define(np.flatnonzero)
def flatnonzero(context: Context, a: Any) -> View:
    mask = _as_mask(context, a)
    table = _coordinates(context, mask if mask.ndim else mask.view((), [ONE]), 1)
    return table.view((AXES[0], 0), table.shape[:1])
