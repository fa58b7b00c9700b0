"""Integers, slices, new axes and the ellipsis: the indices that give a view."""

from collections.abc import Sequence
from typing import Any

from thalweg.frontend.evaluation.iteration import unroll
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import Scalar, View, python_type
from thalweg.ir.expressions import AXES, all_of, apply, compare, from_poly
from thalweg.library.emit.ordered_nests import out_of_bounds
from thalweg.symbolic.polynomial import LONGEST_UNNAMED, ONE, ZERO, Poly, ceil_divide, maximum, minimum

# A name hides a bound from the proofs that remove checks, so it is given late.
_LONGEST_BOUND = 3 * LONGEST_UNNAMED
# No axis is this long, so a slice with such a step has one element at most.
_LONGEST_STEP = 2**62


def from_end(context: Context, index: Poly, size: Poly, for_shape: bool) -> Poly:
    """The index, with the size added if it is negative."""
    if context.surely(0, index, for_shape):
        return index
    if context.surely(index, -1, for_shape):
        return index + size
    return context.polynomial(apply("where", compare("less", index, 0), from_poly(index + size), from_poly(index)))


def position(context: Context, value: Any, size: Poly, axis: int) -> Poly:
    """Where an integer index points, once it is checked."""
    index = context.as_index(value)
    found = from_end(context, index, size, False)
    tests = [] if context.surely(0, found) else [compare("greater_equal", found, 0)]
    tests += [] if context.surely(found + 1, size) else [compare("less", found, size)]
    context.check(all_of(*tests), IndexError, *out_of_bounds(index, axis, size))
    return found


def _clamp(context: Context, bound: Poly, low: Poly, high: Poly) -> Poly:
    bound = bound if context.surely(low, bound, True) else context.facts.maximum(bound, low)
    return bound if context.surely(bound, high, True) else context.facts.minimum(bound, high)


def _span(context: Context, part: slice, size: Poly, step: Poly, forward: bool) -> tuple[Poly, Poly]:
    """The first index and the length of a slice whose direction is known."""
    low, high = (ZERO, size) if forward else (-ONE, size - 1)
    ends = [low, high] if forward else [high, low]
    for which, bound in enumerate((part.start, part.stop)):
        if bound is not None:
            ends[which] = _clamp(context, from_end(context, context.as_index(bound), size, True), low, high)
    distance = ends[1] - ends[0] if forward else ends[0] - ends[1]
    if forward and type(part.start) is int and 0 <= part.start < _LONGEST_STEP and ends[0].constant is None:
        # So that `x[1:]` and `x[:-1]` plainly have one length.
        distance = ends[1] - part.start
    distance = distance if context.surely(0, distance, True) else context.facts.maximum(distance, 0)
    exact = context.facts.simplify(ceil_divide(distance, step if forward else -step))
    first, count = (context.polynomial(from_poly(part), _LONGEST_BOUND) for part in (ends[0], exact))
    if count is not exact:
        context.facts = context.facts.assume(count)
    return first, count


def slice_axis(context: Context, part: slice, size: Poly) -> tuple[Poly, Poly, Poly]:
    """The first index, the step and the length of a slice."""
    step = ONE if part.step is None else context.as_index(part.step)
    if step.constant is not None and abs(step.constant) >= _LONGEST_STEP:
        first, count = _span(context, part, size, unit := ONE if step.constant > 0 else -ONE, step.constant > 0)
        return first, unit, context.facts.minimum(count, 1)
    forward = context.specialise(compare("greater", step, 0))
    if not forward:
        context.check(compare("not_equal", step, 0), ValueError, "slice step cannot be zero")
    if forward is not None:
        first, count = _span(context, part, size, step, forward)
        return first, step, count
    sign = maximum(minimum(step, 1), 0)
    up, down = _span(context, part, size, step, True), _span(context, part, size, step, False)
    first, count = (sign * rising + (1 - sign) * falling for rising, falling in zip(up, down, strict=True))
    context.facts = context.facts.assume(count)
    return first, step, count


def index_parts(context: Context, index: Any) -> tuple[Any, ...]:
    """Any tuple, a named one too, has a part for each axis."""
    return unroll(context, index) if issubclass(python_type(index), tuple) else (index,)


def is_integer(part: Any) -> bool:
    if isinstance(part, Scalar) or (isinstance(part, View) and not part.ndim):
        return part.dtype.kind in "iu"
    return type(part) is int


def is_basic(part: Any) -> bool:
    return is_integer(part) or part is None or part is Ellipsis or isinstance(part, slice)


def skipped_axes(context: Context, parts: Sequence[Any], used: int, rank: int) -> int:
    """How many axes the ellipsis stands for, when the other parts index `used` of them."""
    if sum(part is Ellipsis for part in parts) > 1:
        context.fail(IndexError, "an index can only have a single ellipsis ('...')")
    if used > rank:
        context.fail(IndexError, f"too many indices for array: array is {rank}-dimensional, but {used} were indexed")
    return rank - used


def select(context: Context, array: View, index: Sequence[Any]) -> tuple[View, bool]:
    """The view that the parts of a basic index pick, and whether they name a single element."""
    parts = list(index)
    used = sum(part is not None and part is not Ellipsis for part in parts)
    gaps = [at for at, part in enumerate(parts) if part is Ellipsis]
    at = gaps[0] if gaps else len(parts)
    parts[at : at + 1] = [slice(None)] * skipped_axes(context, parts, used, array.ndim)
    positions: list[Poly] = []
    shape: list[Poly] = []
    for part in parts:
        if part is None:
            shape.append(ONE)
        elif isinstance(part, slice):
            first, step, count = slice_axis(context, part, array.shape[len(positions)])
            positions.append(first + step * AXES[len(shape)])
            shape.append(count)
        else:
            positions.append(position(context, part, array.shape[len(positions)], len(positions)))
    return array.view(positions, shape), not shape and not gaps
