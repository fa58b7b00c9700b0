"""The table of ATen operators that have a native form.

A lowering takes the arguments of its operator's schema in order, but for those that say where and how the result is
stored. It may stop short of the last ones. It computes values alone: the caller converts the result to the dtype that
PyTorch gives it, and lays it out. One with the keyword `dtype` is told that dtype.
"""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple, TypeVar

import numpy as np

from thalweg.library.emit.element_loops import static_range
from thalweg.library.registry import define

_F = TypeVar("_F", bound=Callable[..., Any])

Role = Literal["view", "part", "light", "heavy"]
"""A view moves no data, and is repeated wherever it is used. A part is a view that PyTorch must see as a new tensor.

A heavy operator starts a stage, which light ones join.
"""


class Lowering(NamedTuple):
    """`casts` has an `x` for each argument that is converted first: to the result's dtype, with narrow floats as
    float32, or if it `compares` to the operands' common one. `accepts` is given the arguments, with tensors that have
    only a shape and a dtype.
    """

    function: Callable[..., Any]
    role: Role
    casts: str
    compares: bool
    accepts: Callable[..., Any] | None


ATEN: dict[str, Lowering] = {}
"""By the operator's name, which stands for all its overloads that write to no argument, or by `name.overload`."""


def lowers(
    names: str, casts: str = "", role: Role = "light", compares: bool = False, accepts: Callable[..., Any] | None = None
) -> Callable[[_F], _F]:
    def register(function: _F) -> _F:
        ATEN.update(dict.fromkeys(names.split(), Lowering(function, role, casts, compares, accepts)))
        return define(function, composite=True)(function)

    return register


def cast(value: Any, dtype: str) -> Any:
    return np.asarray(np.asarray(value), dtype)


def laid_out(x: Any, order: tuple[int, ...]) -> Any:
    """A copy whose axes lie in this order, slowest first."""
    made = np.moveaxis(np.empty([x.shape[axis] for axis in order], x.dtype), static_range(x.ndim), order)
    made[...] = x
    return made


for _function in (cast, laid_out):
    define(_function, composite=True)(_function)


def axes_of(x: Any, dims: Any) -> tuple[int, ...]:
    """No axes mean all. A scalar counts as having one, which is left out."""
    dims = (dims,) if isinstance(dims, int) else dims
    return tuple(dim % x.ndim for dim in dims) if dims and x.ndim else tuple(range(x.ndim))


def along(axis: int, index: Any) -> tuple[Any, ...]:
    return (slice(None),) * axis + (index,)


def per_channel(vector: Any, x: Any) -> Any:
    return vector.reshape(-1, *(1,) * (x.ndim - 2))


def each_of(sizes: Any, count: int) -> tuple[int, ...]:
    """One size may stand for all the axes."""
    return tuple(sizes) * (count // len(sizes))


def has_axes(x: Any, *rest: Any) -> bool:
    return bool(x.ndim)


def is_float(x: Any, *rest: Any) -> bool:
    return bool(x.dtype.is_floating_point)
