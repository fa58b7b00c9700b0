"""Index a static tuple or list of numbers at run time, through an array instead of a branch for each item."""

from typing import Any

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.table import LookUp
from thalweg.frontend.state.values import Scalar, as_scalar
from thalweg.library.emit.arrays import as_array
from thalweg.library.registry import define


@define(LookUp)
def look_up(context: Context, items: tuple[Any, ...], position: Any) -> Scalar:
    first = as_scalar(items[0])
    table = as_array(context, items, first.dtype, is_private=True)
    return Scalar(context.load(table.memlet.view([context.as_index(position)])).expr, first.python)
