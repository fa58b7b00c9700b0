"""Whether axes of a view walk memory at one steady stride, which decides between a view and a copy."""

import itertools
from collections.abc import Callable, Sequence
from typing import Any

from thalweg.errors import UnsupportedError
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import View
from thalweg.ir.expressions import AXES, all_of, compare
from thalweg.library.emit.broadcasting import are_equal
from thalweg.symbolic.polynomial import ONE, ZERO, Poly, poly


def _resized(view: View, sizes: dict[int, Poly]) -> View:
    """The view with some of its sizes spelled otherwise."""
    shape = [sizes.get(axis, size) for axis, size in enumerate(view.shape)]
    return view.view([ZERO if size is ONE else AXES[axis] for axis, size in enumerate(shape)], shape)


def if_steady(
    context: Context,
    view: View,
    runs: Sequence[Sequence[int]],
    then: Callable[[View], Any],
    otherwise: Callable[[], Any],
    dense: bool = False,
) -> Any:
    """Branch on whether each run of axes, from slow to fast, has one stride: with `dense`, the size of an element.

    `then` is given the view with its sizes spelled so that the strides cancel when the axes of a run are merged.
    """
    if not runs or not view.memlet.is_strided:
        return otherwise() if runs else then(view)
    strides = view.memlet.strides()

    def decide(view: View, longer: frozenset[int]) -> Any:
        moving = [[axis for axis in run if view.shape[axis] is not ONE] for run in runs]
        pairs = [pair for run in moving for pair in itertools.pairwise(run)]
        demands = [(strides[slow], strides[fast] * view.shape[fast]) for slow, fast in pairs]
        demands += [(strides[run[-1]], poly(view.dtype.itemsize)) for run in moving if run and dense]
        if all(left is right for left, right in demands):
            return then(view)
        # The stride of an axis of length one does not count.
        for axis in (axis for run in moving for axis in run if axis not in longer):
            is_one = are_equal(context, view.shape[axis], ONE)
            arms = (
                lambda at=axis: decide(_resized(view, {at: ONE}), longer),
                lambda at=axis: decide(view, longer | {at}),
            )
            return (
                context.branch(compare("equal", view.shape[axis], 1), *arms) if is_one is None else arms[not is_one]()
            )
        answers = [are_equal(context, *demand) for demand in demands]
        if False in answers:
            return otherwise()
        ratios = {fast: (context.facts.floor_divide(strides[slow], strides[fast]), slow) for slow, fast in pairs}
        exact = {
            fast: ratio for fast, (ratio, slow) in ratios.items() if ratio * strides[fast] is strides[slow] is not ZERO
        }
        tests = [compare("equal", *demand) for demand, answer in zip(demands, answers, strict=True) if answer is None]
        return context.branch(all_of(*tests), lambda: then(_resized(view, exact)), otherwise)

    answer = decide(view, frozenset())
    context.layout_uses.note_decision(view, answer)
    return answer


def if_contiguous(context: Context, view: View, then: Callable[[View], Any], otherwise: Callable[[], Any]) -> Any:
    return if_steady(context, view, [range(view.ndim)], then, otherwise, dense=True)


def is_contiguous(context: Context, view: View) -> bool:
    answer = if_contiguous(context, view, lambda _: True, lambda: False)
    if not isinstance(answer, bool):
        raise UnsupportedError(
            "whether this array is contiguous depends on sizes that are known only at run time",
            "Take a copy of the array first.",
        )
    return answer
