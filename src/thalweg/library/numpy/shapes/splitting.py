"""Split an array into a list of views."""

import functools
import itertools
import operator
from typing import Any

import numpy as np

from thalweg.frontend.evaluation.iteration import MOST_UNROLLED, unroll
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.table import NoLoweringError
from thalweg.frontend.state.values import Container, View
from thalweg.ir.expressions import compare
from thalweg.library.emit.arrays import as_array, is_sequence
from thalweg.library.emit.axes import axis_argument
from thalweg.library.emit.compile_time import fixed_integer
from thalweg.library.numpy.shapes.views import box, require_rank
from thalweg.library.registry import define
from thalweg.symbolic.polynomial import ZERO, poly


def _split(evenly: bool, context: Context, ary: Any, indices_or_sections: Any, axis: Any = 0) -> Container:
    view, cuts = as_array(context, ary), indices_or_sections
    along = axis_argument(context, axis, view.ndim)
    if is_sequence(cuts) or (isinstance(cuts, View) and cuts.ndim):
        ends = itertools.pairwise((None, *unroll(context, cuts), None))
        indices = [(*[slice(None)] * along, slice(*pair)) for pair in ends]
        return context.container(list, [context.call(operator.getitem, view, index) for index in indices])
    count = fixed_integer(context, context.call(int, cuts), "a number of sections")
    if count <= 0:
        context.fail(
            ZeroDivisionError if evenly and not count else ValueError, "number sections must be larger than 0."
        )
    if count > MOST_UNROLLED:
        raise NoLoweringError(f"a split into {count} sections")
    facts, size = context.facts, view.shape[along]
    length = facts.floor_divide(size, poly(count))
    longer = size - length * count
    if evenly:
        context.check(compare("equal", longer, 0), ValueError, "array split does not result in an equal division")
    starts = [length * at + (ZERO if evenly else facts.minimum(longer, at)) for at in range(count + 1)]
    spans = [(start, stop - start) for start, stop in itertools.pairwise(starts)]
    context.facts = context.facts.assume(*(extent for _, extent in spans))
    return context.container(list, [box(view, {along: span}) for span in spans])


define(np.split)(functools.partial(_split, True))
define(np.array_split)(functools.partial(_split, False))


def _split_along(axis: int, least_rank: int, context: Context, ary: Any, indices_or_sections: Any) -> Container:
    require_rank(context, view := as_array(context, ary), least_rank)
    return _split(True, context, view, indices_or_sections, min(axis, view.ndim - 1))


define(np.vsplit)(functools.partial(_split_along, 0, 2))
define(np.hsplit)(functools.partial(_split_along, 1, 1))
define(np.dsplit)(functools.partial(_split_along, 2, 3))
