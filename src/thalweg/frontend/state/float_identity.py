"""Which floats are surely different objects. Tuples order two NaNs one way if they are one object, and another if not.

A float is *new* if Python would make it in this trip, by arithmetic or by reading an array.
"""

import contextlib
from collections.abc import Iterable, Iterator
from typing import Any

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.restarts import SHARES_FLOATS
from thalweg.frontend.state.values import Scalar, Site, View
from thalweg.ir.dtypes import kind_of
from thalweg.ir.expressions import Value, operator_of
from thalweg.ir.operators import OPERATORS

# Python's `min`, `max`, `+x` and `float` may hand on the object that they were given.
_MAKING = """add subtract multiply divide floor_divide remainder fmod system_fmod negative absolute square sqrt cast
    copysign floor ceil rint trunc complex fma product reciprocal deg2rad rad2deg sign nextafter""".split()


def is_new(context: Context, number: Any) -> bool:
    if not isinstance(number, Scalar):
        return False
    operator = operator_of(number.expr)
    is_made = number.expr in context.made or operator in _MAKING or bool(operator and OPERATORS[operator].ulp)
    return is_made and (not context.open_loops or _age(number) > context.trip_start)


def _age(number: Any) -> int:
    symbols = number.expr.symbols if isinstance(number, Scalar) else ()
    return max((symbol.serial for symbol in symbols if isinstance(symbol, Value)), default=0)


def are_distinct(context: Context, left: Any, right: Any) -> bool:
    older, younger = sorted((left, right), key=_age)
    return is_new(context, younger) and _age(older) < _age(younger)


def note_stored(context: Context, site: Site, parts: Iterable[Any]) -> None:
    """These are the parts of an item. What lies behind a reference may hold anything."""
    for part in parts:
        if isinstance(part, Scalar) and kind_of(part.dtype) in "fc":
            is_shared = not is_new(context, part) or (site, part.expr) in context.stored
            context.stored.add((site, part.expr))
        else:
            is_shared = isinstance(part, View) or (isinstance(part, float | complex) and part != part)
        if is_shared:
            context.restarts.note(site, SHARES_FLOATS)


@contextlib.contextmanager
def minding_nans(context: Context, minds: bool) -> Iterator[None]:
    outer, context.minds_nans = context.minds_nans, minds
    try:
        yield
    finally:
        context.minds_nans = outer
