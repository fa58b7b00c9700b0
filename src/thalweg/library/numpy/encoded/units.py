"""Convert times between units. A time is a count of ticks, of which the least stands for NaT."""

import contextlib
from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.table import NoLoweringError
from thalweg.frontend.state.values import Encoded, Scalar, View, as_scalar, is_number, python_type
from thalweg.ir.dtypes import INT64, INT64_MIN, DType
from thalweg.ir.expressions import Const, apply, convert
from thalweg.library.emit.arrays import as_operand
from thalweg.library.numpy.encoded.storage import at_places, stored
from thalweg.library.registry import define

NAT = INT64_MIN
_DAYS, _MONTHS = np.dtype("M8[D]"), np.dtype("M8[M]")
# The Gregorian calendar repeats every 400 years. Years here start in March, so that the leap day comes last.
_DAYS_IN_CYCLE, _DAYS_BEFORE_1970, _MONTHS_BEFORE_1970 = 146_097, 719_468, 1970 * 12 - 2


def either(condition: Any, chosen: Any, otherwise: Any) -> Any:
    """As `np.where`, but scalars give a scalar of the last one's dtype."""
    return np.where(condition, chosen, otherwise)[()]


@define(either)
def _either(context: Context, *operands: Any) -> Any:
    if not all(map(is_number, operands)):
        return context.call(np.where, *operands)
    condition, chosen, otherwise = (as_scalar(operand).expr for operand in operands)
    return Scalar(apply("where", condition, convert(chosen, otherwise.dtype), otherwise))


def truncated(number: Any) -> Any:
    return either(~(np.abs(number) < 2.0**63), NAT, number.astype(np.int64))


def _scaled(ticks: Any, times: int, per: int, wraps: bool) -> Any:
    """Rounds down. NumPy's casts do that by a subtraction, which `wraps` for the earliest times."""
    product = ticks * times
    if per == 1 or not wraps:
        return product // per
    lowered = either(ticks < 0, product - (per - 1), product)
    return either(lowered < 0, lowered + (per - 1), lowered) // per


def _days_before(year: Any) -> Any:
    return year * 365 + year // 4 - year // 100 + year // 400


def _days_of_months(months: Any) -> Any:
    year, month = divmod(months + _MONTHS_BEFORE_1970, 12)
    return _days_before(year) + (153 * month + 2) // 5 - _DAYS_BEFORE_1970


def _months_of_days(days: Any) -> Any:
    cycle, day = divmod(days + _DAYS_BEFORE_1970, _DAYS_IN_CYCLE)
    guess = day // 365
    year = either(_days_before(guess) > day, guess - 1, guess)
    return (cycle * 400 + year) * 12 + (5 * (day - _days_before(year)) + 2) // 153 - _MONTHS_BEFORE_1970


def _keeping_nat(before: Any, after: Any) -> Any:
    return either(before == NAT, NAT, after)


def unit_of(dtype: DType) -> str:
    return np.datetime_data(dtype)[0]


def _rescaled(context: Context, ticks: Any, source: DType, target: DType, wraps: bool = False) -> Any:
    """Each unit is so many of the longest that divides both."""
    steps = [np.ones((), dtype.str.replace("M8", "m8")) for dtype in (source, target)]
    try:
        times, per = (int(step.astype(np.result_type(*steps)).view(INT64)) for step in steps)
    except (TypeError, OverflowError):
        raise NoLoweringError(f"a conversion of {source} to {target}") from None
    return ticks if times == per else context.inline(_scaled, ticks, times, per, wraps)


def _in_unit(context: Context, ticks: Any, source: DType, target: DType, wraps: bool = True) -> Any:
    if source.kind != target.kind or unit_of(target) == "generic" != unit_of(source):
        raise NoLoweringError(f"a conversion of {source} to {target}")
    if source.str == target.str or unit_of(source) == "generic":
        return ticks
    before = ticks = as_operand(context, ticks)
    by_month = [unit_of(dtype) in ("Y", "M") for dtype in (source, target)]
    if source.kind == "M" and by_month == [True, False]:
        ticks, source = context.inline(_days_of_months, _rescaled(context, ticks, source, _MONTHS)), _DAYS
    elif source.kind == "M" and by_month == [False, True]:
        ticks, source = context.inline(_months_of_days, _rescaled(context, ticks, source, _DAYS)), _MONTHS
    return context.inline(_keeping_nat, before, _rescaled(context, ticks, source, target, wraps))


def scalar_in(context: Context, time: Encoded, dtype: DType) -> Encoded:
    """As a constructor or a store converts it, which is not quite a cast."""
    if not np.can_cast(time.dtype, dtype, "same_kind"):
        raise NoLoweringError(f"a conversion of {time.dtype} to {dtype}")
    return at_places(dtype, _in_unit(context, time.storage, time.dtype, dtype, wraps=dtype.kind == "m"))


def constant(kind: Any, *arguments: Any) -> Encoded:
    """What `np.datetime64` or `np.timedelta64` makes of static arguments."""
    if not any(
        isinstance(text, str | bytes) and any(word in str(text).lower() for word in ("now", "today"))
        for text in arguments
    ):
        with contextlib.suppress(ArithmeticError, TypeError, ValueError):
            value = kind(*arguments)
            return at_places(value.dtype, Scalar(Const(value.view(INT64), INT64)))
    raise NoLoweringError(f"numpy.{kind.__name__}{arguments}")


def ticks_in(context: Context, value: Any, dtype: DType) -> Any:
    """A time, an integer or a string as ticks of this dtype: an int64 scalar or array, which may be the value's own."""
    if isinstance(value, str):
        value = constant(dtype.type, value)
    if isinstance(value, Encoded):
        return _in_unit(context, stored(context, value), value.dtype, dtype)
    is_integer = value.dtype.kind in "biu" if isinstance(value, View | Scalar) else python_type(value) in (int, bool)
    if not is_integer or dtype == np.dtype("M8"):
        raise NoLoweringError(f"a conversion of this to {dtype}")
    return context.call(np.int64, value)
