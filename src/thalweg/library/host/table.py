"""The table of host calls. A function that has neither a graph nor a row here is refused.

A row's function only reads its arguments, and answers with new memory. Its rule gives the form of that answer for
every call that does not raise, from the dtypes, shapes and layouts of the arguments. It never sees their elements.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, NoReturn, TypeVar

import numpy as np

from thalweg.frontend.evaluation.host import Form
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import View, as_scalar, is_number
from thalweg.ir.dtypes import DType, canonical, is_ml_float
from thalweg.library.emit.axes import one_or_many
from thalweg.symbolic.polynomial import Poly

Size = Poly | None
Rule = TypeVar("Rule", bound=Callable[..., Form | list[Form]])


class Row(NamedTuple):
    """`passes` names the parameters that have no bearing on the form of the answer."""

    rule: Callable[..., Form | list[Form]]
    passes: frozenset[str]


ROWS: dict[str, Row] = {}


def row(module: str, names: str, passes: str = "") -> Callable[[Rule], Rule]:
    """After the context, a rule takes the function's first parameters by position, and others by their names.

    One that it declares a `View` is made an array, and a `bool` or a `str` must be static. A parameter that it
    neither takes nor passes, such as `out`, must have its default. A list of forms says that the data decide.
    """

    def register(rule: Rule) -> Rule:
        ROWS.update({f"{module}.{name}": Row(rule, frozenset(passes.split())) for name in names.split()})
        return rule

    return register


class NoRuleError(Exception):
    """The message says what about the call."""


def refuse(what: str) -> NoReturn:
    raise NoRuleError(what)


def array(dtype: Any, shape: Iterable[Size], order: Iterable[int] | None = None) -> Form:
    """With no axes it is a NumPy scalar. `order` has the axes from slow to fast."""
    sizes = tuple(shape)
    if (known := canonical(np.dtype(dtype))) is None:
        refuse(f"a result of {np.dtype(dtype)}")
    return Form("array" if sizes else "numpy", known, sizes, tuple(range(len(sizes)) if order is None else order))


def several(*items: Form, named: type[tuple[Any, ...]] = tuple) -> Form:
    return Form("tuple", items=items, named=named)


def of_rank(view: View, least: int, most: int = 64) -> View:
    if not least <= view.ndim <= most:
        refuse(f"an array of {view.ndim} dimensions")
    return view


def ordinary(*views: View, kinds: str = "biufc") -> DType:
    """The dtype that they promote to. Each function has ways of its own with floats under 32 bits."""
    for dtype in (view.dtype for view in views):
        if is_ml_float(dtype) or dtype == np.float16 or dtype.kind not in kinds:
            refuse(f"an array of {dtype}")
    return np.result_type(*(view.dtype for view in views))


def inexact(dtype: DType) -> DType:
    return dtype if dtype.kind in "fc" else np.dtype(np.float64)


def real(dtype: DType) -> DType:
    return np.finfo(dtype).dtype


def as_complex(dtype: DType) -> DType:
    return np.result_type(dtype, np.complex64)


def require_elements(context: Context, *views: View) -> None:
    """For a function that answers in another form when it is given an empty array."""
    if not all(context.surely(1, size, for_shape=True) for view in views for size in view.shape):
        refuse("an array that may be empty")


def number(context: Context, value: Any) -> Poly:
    if not is_number(value) or as_scalar(value).dtype.kind not in "iu":
        refuse("something else for an integer")
    return context.as_index(value)


def count(context: Context, value: Any) -> Size:
    """A size that is asked for. A negative one may mean anything."""
    size = number(context, value)
    return size if context.surely(0, size) else None


def axes_of(context: Context, axes: Any, rank: int) -> list[int]:
    """None stands for all. What is wrong with them is left for the function to say, in its own way."""
    if axes is None:
        return list(range(rank))
    given = [context.fixed(number(context, at)) for at in one_or_many(context, axes)]
    found = [at % rank for at in given if at is not None and -rank <= at < rank]
    if len(set(found)) < len(given):
        refuse("these axes")
    return found


def resized(shape: Sequence[Size], sizes: dict[int, Size]) -> list[Size]:
    return [sizes.get(axis, size) for axis, size in enumerate(shape)]
