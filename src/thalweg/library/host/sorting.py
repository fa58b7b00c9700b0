"""The rows of sorting, order statistics and sets."""

import functools
from typing import Any

import numpy as np
from numpy.lib import _arraysetops_impl as results

from thalweg.frontend.evaluation.host import Form
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import View, is_python_number
from thalweg.ir.dtypes import DType
from thalweg.library.emit.arrays import as_array, is_sequence
from thalweg.library.emit.axes import one_or_many
from thalweg.library.host.table import (
    array,
    axes_of,
    inexact,
    of_rank,
    ordinary,
    refuse,
    require_elements,
    resized,
    row,
    several,
)
from thalweg.library.numpy.shapes.reshaping import kept_order
from thalweg.symbolic.polynomial import ONE, product

_HOW = "kth kind stable"
_PICKS_AN_ELEMENT = ("lower", "higher", "nearest", "inverted_cdf", "closest_observation")
_INDICES = array(np.intp, [None])


@row("numpy", "sort partition", passes=_HOW)
def rearranged(context: Context, a: View, /, axis: Any) -> Form:
    return array(a.dtype, [product(a.shape)]) if axis is None else array(a.dtype, of_rank(a, 1).shape, kept_order(a))


@row("numpy", "argsort argpartition", passes=_HOW)
def positions(context: Context, a: View, /, axis: Any) -> Form:
    return array(np.intp, [product(a.shape)] if axis is None else of_rank(a, 1).shape)


@row("numpy", "lexsort", passes="axis")
def positions_by_keys(context: Context, keys: Any, /) -> Form:
    if not is_sequence(keys):
        return array(np.intp, of_rank(as_array(context, keys), 2).shape[1:])
    return array(np.intp, of_rank(as_array(context, (*one_or_many(context, keys), None)[0]), 1).shape)


def _reduced(context: Context, a: View, dtype: DType, axis: Any, keepdims: bool, keeps_order: bool) -> Form:
    """Several axes are first merged into one, by a copy in C order."""
    axes = axes_of(context, axis, of_rank(a, 1).ndim)
    kept = [at for at in range(a.ndim) if keepdims or at not in axes]
    order = [kept.index(at) for at in kept_order(a) if at in kept] if keeps_order and len(axes) == 1 else None
    return array(dtype, [ONE if at in axes else a.shape[at] for at in kept], order)


@row("numpy", "median")
def median(context: Context, a: View, /, axis: Any, keepdims: bool) -> Form:
    return _reduced(context, a, inexact(ordinary(a)), axis, keepdims, True)


@row("numpy", "nanmedian")
def median_of_numbers(context: Context, a: View, /, axis: Any, keepdims: bool = False) -> Form:
    return _reduced(context, a, inexact(ordinary(a, kinds="iuf")), axis, keepdims, True)


def _quantile(name: str, context: Context, a: View, q: Any, /, axis: Any, method: str, keepdims: bool = False) -> Form:
    levels, dtype = of_rank(as_array(context, q), 0, 1), ordinary(a, kinds="iuf")
    if name.endswith("quantile"):
        ordinary(levels, kinds="f")
    if method not in _PICKS_AN_ELEMENT:
        is_weak = is_python_number(q) and dtype.kind == "f"
        dtype = dtype if is_weak else np.result_type(dtype, inexact(ordinary(levels, kinds="iuf")))
    if name.startswith("nan"):
        require_elements(context, a, levels)
        if a.dtype.kind == "f" and dtype != a.dtype:
            refuse("levels of another dtype, which a slice of NaNs would not have")
    each = _reduced(context, a, dtype, axis, keepdims, False)
    shape = *levels.shape, *each.shape
    # The NaNs are skipped along one line at a time, whose levels then lie side by side.
    return array(dtype, shape, (*range(1, len(shape)), 0) if name.startswith("nan") and levels.ndim else None)


for _name in ("quantile", "percentile", "nanquantile", "nanpercentile"):
    row("numpy", _name)(functools.partial(_quantile, _name))


@row("numpy", "unique", passes="equal_nan sorted")
def unique(
    context: Context, a: View, /, return_index: bool, return_inverse: bool, return_counts: bool, axis: Any
) -> Form:
    values, inverse = array(a.dtype, [None]), array(np.intp, of_rank(a, 1).shape)
    if axis is not None:
        (at,) = axes_of(context, (axis,), a.ndim)
        values = array(ordinary(a), resized(a.shape, {at: None}), [at, *range(at), *range(at + 1, a.ndim)])
        inverse = array(np.intp, [a.shape[at]])
    extras = zip((_INDICES, inverse, _INDICES), (return_index, return_inverse, return_counts), strict=True)
    wanted = [form for form, is_wanted in extras if is_wanted]
    return several(values, *wanted) if wanted else values


def _unique_named(named: Any, context: Context, a: View, /) -> Form:
    fields = getattr(named, "_fields", ())
    form = unique(context, a, "indices" in fields, "inverse_indices" in fields, "counts" in fields, None)
    return form._replace(named=named)


row("numpy", "unique_values")(functools.partial(_unique_named, tuple))
for _name in ("all", "counts", "inverse"):
    row("numpy", f"unique_{_name}")(functools.partial(_unique_named, getattr(results, f"Unique{_name.title()}Result")))


@row("numpy", "union1d setxor1d intersect1d", passes="assume_unique")
def combined(context: Context, a: View, b: View, /, return_indices: bool = False) -> Form:
    values = array(ordinary(a, b), [None])
    return several(values, _INDICES, _INDICES) if return_indices else values


@row("numpy", "setdiff1d", passes="assume_unique")
def difference(context: Context, a: View, b: View, /) -> Form:
    return array(a.dtype, [None])


@row("numpy", "isin", passes="assume_unique invert kind")
def members(context: Context, a: View, b: View, /) -> Form:
    return array(bool, of_rank(a, 1).shape)
