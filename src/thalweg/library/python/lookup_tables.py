"""Index a static tuple or list of numbers at run time, through an array instead of a branch for each item."""

from collections.abc import Sequence
from typing import Any

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import Scalar, as_scalar, is_number, python_type
from thalweg.ir.dtypes import INT64_MAX
from thalweg.library.emit.arrays import as_array
from thalweg.symbolic.polynomial import Poly

# Between two items, one branch chooses.
_SHORTEST = 3


def is_table(items: Sequence[Any]) -> bool:
    """Whether the items are numbers of one type, or tuples of such numbers."""
    if len(items) < _SHORTEST or len({python_type(item) for item in items}) > 1:
        return False
    if type(items[0]) is tuple:
        return len({len(item) for item in items}) == 1 and all(map(is_table, zip(*items, strict=True)))
    fits = all(is_number(item) and (type(item) is not int or abs(item) <= INT64_MAX) for item in items)
    return fits and len({as_scalar(item).dtype for item in items}) == 1


def look_up(context: Context, items: Sequence[Any], position: Poly) -> Any:
    if type(items[0]) is tuple:
        return tuple(look_up(context, column, position) for column in zip(*items, strict=True))
    first = as_scalar(items[0])
    table = as_array(context, tuple(items), first.dtype, is_private=True)
    return Scalar(context.load(table.memlet.view([position])).expr, first.python)
