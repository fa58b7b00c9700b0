"""What SciPy's composites are written with: checks of arguments, and arrays made element by element."""

from collections.abc import Callable
from typing import Any

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import UNBOUND, Scalar, View, integer, is_static
from thalweg.ir.expressions import Const, apply
from thalweg.ir.interface import Path
from thalweg.library.emit.compile_time import decline, known
from thalweg.library.emit.element_loops import in_parallel, store
from thalweg.library.emit.scalars import cast, dtype_argument
from thalweg.library.registry import LIBRARY, define

_MOST_UNROLLED = 4


def require(condition: Any, what: str) -> None:
    """Decline the call unless the condition follows from the arguments. SciPy then raises, if it objects."""
    if not known(condition):
        decline(what)


def one_axis(axis: Any, rank: int) -> int:
    require(isinstance(axis, (int, np.integer)), "this axis")
    found = [at for at in tuple(range(rank)) if known(axis == at) or known(axis == at - rank)]
    require(len(found) == 1, "this axis")
    return found[0]


def fields_of(context: Context, value: Any, path: Path | None, name: str, fields: str) -> tuple[Any, ...]:
    """Attributes of an instance of one of SciPy's own classes."""
    if not LIBRARY.owns(type(value)):
        raise UnsupportedError(f"`{name}` is of a subclass of one of SciPy's classes, which may change what it means")
    found = tuple(context.importer.look(value, path, ("field", field), name) for field in fields.split())
    if any(part is UNBOUND for part in found):
        raise UnsupportedError(f"`{name}` is not yet initialised")
    return found


def tabulated(function: Callable[..., Any], shape: Any, dtype: Any) -> Any:
    """The array in C order that has `function(*position)` at each position."""
    return np.array([function(*position) for position in np.ndindex(shape)]).astype(dtype).reshape(shape)


@define(tabulated)
def _tabulated(context: Context, function: Any, shape: tuple[Any, ...], dtype: Any) -> View:
    result = context.allocate(dtype_argument(dtype), [context.as_index(size) for size in shape])
    with in_parallel(context, result.shape, range(result.ndim)) as position:
        store(context, result, position, cast(context.call(function, *map(integer, position)), result.dtype))
    return result


def is_literal(*values: Any) -> bool:
    """Whether they are compiled in already."""
    return False


define(is_literal)(lambda context, *values: is_static(values))


def pinned(number: Any) -> Any:
    """The number as a literal. The code then serves only the calls in which it has this value."""
    return number


@define(pinned)
def _pinned(context: Context, number: Any) -> Any:
    if is_static(number):
        return number
    value = context.assumptions.sample(number.expr) if isinstance(number, Scalar) else None
    if value is None or not context.specialise(apply("equal", number.expr, Const(value, number.dtype))):
        decline("this function of a number that is known only at run time")
    return value.item()


def steps(count: int) -> Any:
    """`range(count)`. A short loop over it is unrolled, so that the formula around it can be inlined."""
    return tuple(range(count)) if is_literal(count) and count <= _MOST_UNROLLED else range(count)
