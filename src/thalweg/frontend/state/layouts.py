"""Which arrays one definition can stand for without changing the memory order of what is made from them.

An axis of length one has no place in the order, so this is no equivalence: a single row goes with either order.
"""

import graphlib
import itertools
from collections.abc import Sequence
from typing import Any

from thalweg.frontend.state.values import Union, View
from thalweg.ir.expressions import AXES, Memlet
from thalweg.symbolic.polynomial import ONE, ZERO


def repeating_axes(view: Memlet) -> set[int]:
    """The axes along which a view of several dimensions is broadcast."""
    if len(view.shape) < 2 or ZERO in view.shape:
        return set()
    return {axis for axis, size in enumerate(view.shape) if size is not ONE and view.pace(AXES[axis]) is None}


def stepping_axes(view: Memlet) -> list[int]:
    """From slow to fast."""
    repeating = repeating_axes(view)
    return [axis for axis in view.order if view.shape[axis] is not ONE and axis not in repeating]


def _pairs(view: Memlet) -> list[tuple[int, int]]:
    return [] if ZERO in view.shape else list(itertools.pairwise(stepping_axes(view)))


def is_laid_out_as(view: Memlet, order: Sequence[int], repeating: set[int]) -> bool:
    repeats_alike = repeating_axes(view) <= repeating and repeating.isdisjoint(stepping_axes(view))
    return repeats_alike and all(order.index(slow) < order.index(fast) for slow, fast in _pairs(view))


def common_order(views: Sequence[Memlet]) -> tuple[int, ...] | None:
    """An order of the axes that every view has, if there is one."""
    repeating = set().union(*map(repeating_axes, views))
    sorter = graphlib.TopologicalSorter[int](dict.fromkeys(range(len(views[0].shape)), ()))
    for slow, fast in (pair for view in views for pair in _pairs(view)):
        sorter.add(fast, slow)
    try:
        orders = views[-1].order, tuple(sorter.static_order())
    except graphlib.CycleError:
        return None
    return next((order for order in orders if all(is_laid_out_as(view, order, repeating) for view in views)), None)


def by_layout(views: Sequence[View]) -> list[list[View]]:
    """Groups that each have a common order, and of which no two together have."""
    groups: list[list[View]] = []
    for view in views:
        group = next((g for g in groups if common_order([one.memlet for one in (*g, view)]) is not None), None)
        if group is None:
            groups.append(group := [])
        group.append(view)
    return groups


def varies_in_layout(value: Any) -> bool:
    views = [one for one in value.alternatives if isinstance(one, View)] if isinstance(value, Union) else []
    return len({(view.dtype, view.ndim) for view in views}) < len(views)
