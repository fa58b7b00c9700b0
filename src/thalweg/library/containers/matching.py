"""Equality of the items of containers, for which being one object is enough.

Compiled code cannot tell whether two NaNs are one object, so it leaves to Python whatever depends on that.
"""

from typing import Any

from thalweg.errors import UnsupportedError
from thalweg.frontend.evaluation import records
from thalweg.frontend.evaluation.iteration import unroll
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.float_identity import are_distinct, minding_nans
from thalweg.frontend.state.values import Scalar, is_named_tuple, is_number, python_scalar, python_type
from thalweg.ir.dtypes import kind_of
from thalweg.ir.expressions import FALSE, Expr, all_of, apply
from thalweg.library.registry import define
from thalweg.runtime.failures import NAN_AS_KEY


def matches(left: Any, right: Any) -> bool:
    """For a caller that sees to NaNs itself, outside its loop."""
    return left is right or bool(left == right)


def require_findable(is_nan: bool) -> None:
    """Numba finds no NaN, whichever object it is."""


@define(require_findable)
def _require_findable(context: Context, is_nan: Any) -> None:
    if not any(scope.function.source.rules for scope in context.scopes):
        context.call(require_no_nan, is_nan)


def require_distinct(left: Any, right: Any) -> None:
    """These differ, unless they are one NaN."""


@define(require_distinct)
def _require_distinct(context: Context, left: Any, right: Any) -> None:
    if context.minds_nans and is_number(left) and is_number(right) and not are_distinct(context, left, right):
        both = all_of(*(context.truth(context.call(has_nan, side)) for side in (left, right)))
        context.call(require_findable, python_scalar(both))


def minding(minds_nans: bool, action: Any, *arguments: Any) -> Any:
    """Call the action. If NaNs are not minded, the caller knows that no two of them are one object."""
    return action(*arguments)


@define(minding, passes_on=True)
def _minding(context: Context, minds_nans: bool, action: Any, *arguments: Any) -> Any:
    with minding_nans(context, minds_nans):
        return context.call(action, *arguments)


def all_match(pairs: Any) -> bool:
    are_equal, is_nan = True, False
    for left, right in pairs:
        if not matches(left, right):
            are_equal, is_nan = False, has_nan(left) and has_nan(right)
            break
    require_findable(is_nan)
    return are_equal


def has_nan(key: Any) -> bool:
    """Where a NaN goes, and whether it is found, depend on CPython's own steps and on which object it is."""
    return bool(key != key)


def require_no_nan(found: bool) -> None:
    pass


@define(has_nan)
def _has_nan(context: Context, key: Any) -> Any:
    parts = records.compared_fields(context, key, "__eq__")
    if parts is None and (type(key) is tuple or is_named_tuple(key)):
        parts = unroll(context, key)
    if parts is not None:
        found: Expr = FALSE
        for part in parts:
            found = apply("bitwise_or", found, context.truth(context.call(has_nan, part)))
        return python_scalar(found)
    if python_type(key) is list:
        return context.inline(any_nan, key)
    if isinstance(key, Scalar) and kind_of(key.dtype) in "fc":
        return python_scalar(apply("not_equal", key.expr, key.expr))
    return isinstance(key, float | complex) and key != key


def any_nan(items: Any) -> bool:
    found = False
    for item in items:
        found |= has_nan(item)
    return found


@define(require_no_nan)
def _require_no_nan(context: Context, found: Any) -> None:
    context.require(apply("invert", context.truth(found)), UnsupportedError, NAN_AS_KEY)
