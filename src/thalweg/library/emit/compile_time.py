"""What a composite may ask of the compiler. Each body says what the call means under plain NumPy."""

import operator
from typing import Any, NoReturn

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.table import NoLoweringError
from thalweg.ir.dtypes import INT64
from thalweg.ir.expressions import AXES, from_poly
from thalweg.library.emit.arrays import compute
from thalweg.library.emit.axes import axes_argument
from thalweg.library.registry import define


def known(condition: Any) -> bool:
    """The condition, made static if it follows from the arguments, so that only one arm of an `if` is compiled."""
    return bool(condition)


def fixed(number: Any, role: str) -> int:
    """An integer that must be static. The call is left to NumPy if it is not."""
    return operator.index(number)


def axis_numbers(axes: Any, rank: int) -> tuple[int, ...]:
    """One axis or several, checked and counted from zero."""
    return tuple(np.lib.array_utils.normalize_axis_tuple(axes, rank))


def counting(count: int) -> Any:
    """The int64 array 0, 1, ... of a length that is not negative."""
    return np.arange(count)


def decline(what: str) -> NoReturn:
    """Leave this form of the call to NumPy."""
    raise NoLoweringError(what)


@define(known)
def _known(context: Context, condition: Any) -> Any:
    truth = context.specialise(context.truth(condition))
    return condition if truth is None else truth


@define(fixed)
def fixed_integer(context: Context, number: Any, role: str) -> int:
    value = context.fixed(context.as_index(number))
    if value is None:
        raise NoLoweringError(f"{role} that is known only at run time")
    return value


define(axis_numbers)(axes_argument)
define(counting)(
    lambda context, count: compute(context, "cast", [from_poly(AXES[0])], (context.as_index(count),), INT64)
)
define(decline)(lambda context, what: decline(what))
