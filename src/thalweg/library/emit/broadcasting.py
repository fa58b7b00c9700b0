"""NumPy's rules for the shape and the memory order of a result."""

import itertools
from collections.abc import Iterable, Sequence

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.emitter import Message
from thalweg.frontend.state.layouts import stepping_axes
from thalweg.frontend.state.values import View
from thalweg.ir.expressions import AXES, Expr, Memlet, apply, compare, from_poly
from thalweg.symbolic.polynomial import ONE, ZERO, Poly, PolyLike, Symbol, minimum, poly

Shape = tuple[Poly, ...]


def spell_shape(shape: Sequence[Poly]) -> list[Message]:
    inside: list[Message] = [part for size in shape for part in (",", size)]
    return ["(", *inside[1:], ",)" if len(shape) == 1 else ")"]


def are_equal(context: Context, left: Poly, right: Poly) -> bool | None:
    """Whether two sizes are equal; None if that is known only at run time."""
    if left is right:
        return True
    answer = context.specialise(compare("equal", left, right))
    if answer is None and context.surely(left, right) and context.surely(right, left):
        return True
    return answer


def _assume_like_sources(context: Context, left: Poly, right: Poly) -> None:
    """Like slices of two arrays prove equal later on, once the arrays are known to be equally long."""
    sizes = context.assumptions.sizes
    mine, theirs = (
        sorted((one.symbols - two.symbols) & sizes, key=lambda s: s.serial)
        for one, two in ((left, right), (right, left))
    )
    for test in (compare("equal", *pair) for pair in zip(mine, theirs, strict=False)):
        if context.assumptions.speculate and context.assumptions.sample(test):
            context.specialise(test)


def require_equal(context: Context, left: Poly, right: Poly, *message: Message) -> None:
    if (answer := are_equal(context, left, right)) is None:
        _assume_like_sources(context, left, right)
    if not answer:
        context.check(compare("equal", left, right), ValueError, *message)


def _fits(size: Poly, wanted: Poly) -> Expr:
    return apply("bitwise_or", compare("equal", size, wanted), compare("equal", size, 1))


def _common_size(context: Context, left: Poly, right: Poly, message: list[Message]) -> Poly:
    if left is ONE or right is ONE:
        return right if left is ONE else left
    if are_equal(context, left, right):
        return right if right.constant is not None else left
    left_is_one, right_is_one = are_equal(context, left, ONE), are_equal(context, right, ONE)
    if left_is_one or right_is_one:
        return right if left_is_one else left
    if left_is_one is False or right_is_one is False:
        size, other = (left, right) if left_is_one is False else (right, left)
    else:
        _assume_like_sources(context, left, right)
        size = context.polynomial(apply("where", compare("equal", left, 1), from_poly(right), from_poly(left)))
        context.facts, other = context.facts.assume(size), right
    if left_is_one is False and right_is_one is False:
        context.check(compare("equal", left, right), ValueError, *message)
    context.check(_fits(other, size), ValueError, *message)
    return size


def common_shape(context: Context, shapes: Iterable[Shape]) -> Shape:
    shapes = list(shapes)
    message: list[Message] = ["operands could not be broadcast together with shapes"]
    message += [part for shape in shapes for part in (" ", *spell_shape(shape))]
    rank = max(map(len, shapes), default=0)
    sizes = [ONE] * rank
    for shape in shapes:
        for axis, size in enumerate(shape, rank - len(shape)):
            sizes[axis] = _common_size(context, sizes[axis], size, message)
    return tuple(sizes)


def stretch(context: Context, view: View, shape: Shape, checked: bool = False) -> View:
    """The view broadcast to the shape. `checked` says that it is known to fit."""
    message = [
        "could not broadcast input array from shape ",
        *spell_shape(view.shape),
        " into shape ",
        *spell_shape(shape),
    ]
    positions = []
    for axis, size in enumerate(view.shape, len(shape) - view.ndim):
        wanted = shape[axis] if axis >= 0 else ONE
        if size is not ONE and are_equal(context, size, wanted):
            positions.append(poly(AXES[axis]) if axis >= 0 else ZERO)
        elif is_one := are_equal(context, size, ONE):
            positions.append(ZERO)
        else:
            if not checked:
                context.check(
                    compare("equal", size, wanted) if is_one is False else _fits(size, wanted), ValueError, *message
                )
            positions.append(
                ZERO if axis < 0 else poly(AXES[axis]) * (ONE if is_one is False else minimum(size - 1, 1))
            )
    return view.view(positions, shape)


def as_broadcast(context: Context, views: list[Memlet]) -> list[Memlet]:
    """An axis that repeats has no say in the order of a result. Where views disagree, find out which ones do."""
    pairs = [{*itertools.combinations(stepping_axes(view), 2)} for view in views] if len(views) > 1 else []
    every = set().union(*pairs)
    if all(pair[::-1] not in every for pair in every):
        return views

    def position(view: Memlet, axis: Symbol) -> PolyLike:
        slopes = [index.slope(axis) for index in view.indices if axis in index.symbols]
        is_open = len(slopes) == 1 and slopes[0] is not None and slopes[0].symbols.isdisjoint(AXES)
        return ZERO if is_open and context.fork(compare("equal", slopes[0] or ZERO, 0)) else axis

    return [view.view([position(view, axis) for axis in AXES[: len(view.shape)]], view.shape) for view in views]


def result_order(views: Iterable[Memlet], shape: Shape) -> tuple[int, ...]:
    """The axes of a new array from slow to fast: as the operands have them, and as in C where they disagree."""
    paces = [
        [view.pace(axis) if size is not ONE else None for axis, size in zip(AXES, shape, strict=False)]
        for view in views
    ]
    fast_first: list[int] = []
    for axis in reversed(range(len(shape))):
        place = len(fast_first)
        for position in reversed(range(len(fast_first))):
            pairs = [(pace[axis], pace[fast_first[position]]) for pace in paces]
            votes = [mine < theirs for mine, theirs in pairs if mine and theirs]
            if not all(votes):
                break
            place = position if votes else place
        fast_first.insert(place, axis)
    return tuple(reversed(fast_first))
