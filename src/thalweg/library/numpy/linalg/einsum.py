"""`np.einsum`, as a view or as contractions of two operands at a time."""

import itertools
import re
from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.table import NoLoweringError
from thalweg.frontend.state.values import View
from thalweg.ir.dtypes import accumulator, is_ml_float
from thalweg.ir.expressions import AXES
from thalweg.library.emit.arrays import as_array, converted, finished
from thalweg.library.emit.broadcasting import common_shape, require_equal, result_order, stretch
from thalweg.library.numpy.linalg.products import common_dtype, contract
from thalweg.library.numpy.shapes.reshaping import permuted
from thalweg.library.registry import define
from thalweg.symbolic.polynomial import Poly

_TERM = re.compile(r"([a-zA-Z]*)(\.\.\.)?([a-zA-Z]*)")


class _Factor(NamedTuple):
    """An operand, with a label for each axis: a letter, or a position from the end of an ellipsis."""

    view: View
    labels: tuple[Hashable, ...]


def _labels(context: Context, term: str, hidden: int) -> tuple[Hashable, ...]:
    """`hidden` is the number of axes that the ellipsis must stand for."""
    if (parts := _TERM.fullmatch(term)) is None:
        context.fail(ValueError, f"invalid subscripts {term!r} in einstein sum")
    if hidden < 0 or (hidden and not parts[2]):
        context.fail(ValueError, f"the subscripts {term!r} in einstein sum do not match the number of dimensions")
    return *parts[1], *range(-hidden, 0), *parts[3]


def _parse(context: Context, subscripts: str, views: Sequence[View]) -> tuple[list[_Factor], tuple[Hashable, ...]]:
    given, arrow, wanted = subscripts.replace(" ", "").partition("->")
    terms = given.split(",")
    if len(terms) != len(views):
        context.fail(ValueError, f"einstein sum has {len(terms)} terms of subscripts, but {len(views)} operands")
    hidden = [view.ndim - len(term.replace("...", "")) for view, term in zip(views, terms, strict=True)]
    factors = [_Factor(view, _labels(context, terms[at], hidden[at])) for at, view in enumerate(views)]
    if not arrow:
        wanted = "..." + "".join(sorted(letter for letter in given if letter.isalpha() and given.count(letter) == 1))
    output = _labels(context, wanted, max(hidden))
    if len(set(output)) < len(output) or not set(output) <= {label for factor in factors for label in factor.labels}:
        context.fail(ValueError, "an output subscript of einstein sum is repeated, or appears in no input")
    return factors, output


def _on_diagonals(context: Context, factor: _Factor) -> _Factor:
    """The factor with one axis for each label."""
    sizes: dict[Hashable, Poly] = {}
    for label, size in zip(factor.labels, factor.view.shape, strict=True):
        message = f"dimensions in an operand for collapsing index {label!r} don't match"
        require_equal(context, sizes.setdefault(label, size), size, message)
    return _spread(factor, sizes)


def _spread(factor: _Factor, sizes: dict[Hashable, Poly]) -> _Factor:
    """The factor with exactly the axes of `sizes`, which include its own."""
    labels = tuple(sizes)
    return _Factor(factor.view.view([AXES[labels.index(label)] for label in factor.labels], sizes.values()), labels)


def _broadcast(context: Context, factors: Sequence[_Factor]) -> tuple[list[_Factor], dict[Hashable, Poly]]:
    seen: dict[Hashable, list[tuple[Poly]]] = {}
    for view, labels in factors:
        for label, size in zip(labels, view.shape, strict=True):
            seen.setdefault(label, []).append((size,))
    sizes = {label: common_shape(context, shapes)[0] for label, shapes in seen.items()}
    return [
        _Factor(stretch(context, view, tuple(sizes[label] for label in labels), checked=True), labels)
        for view, labels in factors
    ], sizes


def _contract_cheapest_pair(context: Context, factors: list[_Factor], output: Sequence[Hashable]) -> list[_Factor]:
    """The choice goes by labels and never by sizes, so that each variant of a function rounds alike."""

    def plan(pair: tuple[int, ...]) -> tuple[tuple[bool, int, int], tuple[int, ...], tuple[Hashable, ...]]:
        left, right = (factors[at].labels for at in pair)
        needed = {*output, *(label for at, factor in enumerate(factors) if at not in pair for label in factor.labels)}
        every = dict.fromkeys(left + right)
        kept = tuple(label for label in every if label in needed)
        is_outer = len(every) > max(len(left), len(right)) and set(left).isdisjoint(right)
        return (is_outer, len(every), len(kept)), pair, kept

    _, pair, kept = min(map(plan, itertools.combinations(range(len(factors)), 2)))
    made = contract(context, [factors[at].view for at in pair], [factors[at].labels for at in pair], kept)
    return [_Factor(made, kept), *(factor for at, factor in enumerate(factors) if at not in pair)]


@define(np.einsum)
def einsum(context: Context, subscripts: Any, /, *operands: Any, optimize: Any = False) -> Any:
    views = [as_array(context, operand) for operand in operands] if isinstance(subscripts, str) else []
    if not views or any(is_ml_float(view.dtype) for view in views):
        raise NoLoweringError("this form of numpy.einsum")
    factors, output = _parse(context, subscripts, views)
    factors, sizes = _broadcast(context, [_on_diagonals(context, factor) for factor in factors])
    if len(factors) == 1 and len(output) == len(sizes):
        return finished(context, permuted(factors[0].view, [factors[0].labels.index(label) for label in output]))
    space = {label: sizes[label] for label in (*output, *sizes)}
    order = result_order([_spread(factor, space).view.memlet for factor in factors], tuple(space.values()))
    dtype = common_dtype(context, *views)
    working = accumulator(dtype) if len(factors) > 2 else dtype
    factors = [_Factor(converted(context, view, working), labels) for view, labels in factors]
    while len(factors) > 2:
        factors = _contract_cheapest_pair(context, factors, output)
    views, inputs = [factor.view for factor in factors], [factor.labels for factor in factors]
    result = contract(context, views, inputs, output, working, [axis for axis in order if axis < len(output)])
    return finished(context, converted(context, result, dtype))
