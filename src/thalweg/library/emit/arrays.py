"""Make arrays from Python values, and copy between them."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.evaluation.iteration import iterate, length, unroll
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.importer import supported_dtype
from thalweg.frontend.state.table import NoLoweringError
from thalweg.frontend.state.values import (
    Container,
    Outside,
    Scalar,
    Structure,
    Union,
    View,
    alternatives_of,
    as_scalar,
    is_number,
    is_python_number,
    type_name,
)
from thalweg.ir.dtypes import UINT64, DType
from thalweg.ir.expressions import AXES, FALSE, TRUE, Const, Expr, Memlet, apply, compare
from thalweg.ir.nodes import Elementwise, Operand, Tasklet
from thalweg.library.emit.broadcasting import Shape, as_broadcast, require_equal, result_order, stretch
from thalweg.library.emit.scalars import cast, coerce
from thalweg.symbolic.polynomial import poly


def is_sequence(value: Any) -> bool:
    if isinstance(value, Container | Structure):
        return issubclass(value.kind, list | range | tuple)
    return isinstance(value.value if isinstance(value, Outside) else value, tuple)


def as_operand(context: Context, value: Any) -> Any:
    """A number, or an array of at least one dimension."""
    if is_number(value):
        return value
    view = as_array(context, value)
    return view if view.ndim else context.load(view.memlet)


def as_array(context: Context, value: Any, dtype: DType | None = None, is_private: bool = False) -> View:
    """The value if it is an array, else a new array of it, which has the dtype if one is given.

    An array that `is_private` is only read here, so constants need no copy.
    """
    if isinstance(value, View):
        return value
    if (whole := _as_one_run(context, value, dtype)) is not None:
        return whole
    leaves: list[tuple[tuple[int, ...], Any]] = []
    shape = _nesting(context, value, (), leaves)
    dtype = dtype or _common_dtype(context, [leaf for _, leaf in leaves])

    def coerced(number: Any) -> Scalar:
        return Scalar(coerce(context, number, dtype))

    numbers = [None if isinstance(leaf, View) else context.split(leaf, coerced).expr for _, leaf in leaves]
    if len(numbers) > 1 and all(isinstance(number, Const) for number in numbers):
        data = np.array([number.value for number in numbers if isinstance(number, Const)], dtype)
        constant = context.constant(dtype, data.reshape([size.constant or 0 for size in shape]))
        return constant if is_private else compute(context, "cast", [constant.memlet], shape, dtype)
    result = context.allocate(dtype, shape)
    for (position, leaf), number in zip(leaves, numbers, strict=True):
        rest = shape[len(position) :]
        place = result.view([*position, *AXES[: len(rest)]], rest)
        if number is None:
            copy_into(context, place, leaf)
        else:
            context.emit(Tasklet(place.memlet, number))
    return result


def _as_one_run(context: Context, value: Any, dtype: DType | None) -> View | None:
    """A range or a run-time list needs no unrolling."""
    if context.is_run_time_list(value):
        return _of_list(context, value, dtype)
    if (
        isinstance(value, Structure)
        and value.kind is range
        and context.surely(1, length(context, iterate(context, value)))
    ):
        return context.call(np.arange, *value.parts, dtype=dtype)  # type: ignore[no-any-return]
    return None


def _of_list(context: Context, items: Any, dtype: DType | None) -> View:
    """That of an empty list has one axis, and by default is float64."""
    with context.tentative() as take_back:
        if isinstance(made := context.inline(array_of_list, items, dtype), View):
            return made
        take_back()
    size = context.as_index(context.call(len, items))
    is_filled = context.surely(1, size, for_shape=True) or context.fork(compare("less", 0, size))
    if not isinstance(
        made := context.inline(stacked_items, items, dtype) if is_filled else context.call(np.empty, 0, dtype), View
    ):
        raise NoLoweringError("an array whose dtype depends on which numbers a list holds")
    return made


def array_of_list(items: Any, dtype: Any) -> Any:
    return stacked_items(items, dtype) if items else np.empty(0, dtype)


def stacked_items(items: Any, dtype: Any) -> Any:
    shape = np.shape(items[0])
    if dtype is None:
        dtype = np.asarray(items[0]).dtype
        for item in items:
            dtype = np.promote_types(dtype, np.asarray(item).dtype)
    array = np.empty((len(items), *shape), dtype)
    for at, item in enumerate(items):
        if np.shape(item) != shape:
            raise ValueError("setting an array element with a sequence: the parts have different shapes")
        array[at] = np.asarray(item, dtype) if shape else item
    return array


def _nesting(context: Context, value: Any, position: tuple[int, ...], leaves: list[Any]) -> Shape:
    if all(map(is_number, alternatives_of(value))) or isinstance(value, View):
        leaves.append((position, value))
        return value.shape if isinstance(value, View) else ()
    if context.is_run_time_list(value):
        raise NoLoweringError("an array made of lists whose lengths vary")
    if not is_sequence(value):
        what = "a value whose type varies" if isinstance(value, Union) else f"a {type_name(value)}"
        raise NoLoweringError(f"an array made of {what}")
    shapes = [_nesting(context, item, (*position, at), leaves) for at, item in enumerate(unroll(context, value))]
    ragged = "setting an array element with a sequence: the parts have different shapes"
    for shape in shapes[1:]:
        if len(shape) != len(shapes[0]):
            context.fail(ValueError, ragged)
        for first, other in zip(shapes[0], shape, strict=True):
            require_equal(context, first, other, ragged)
    return (poly(len(shapes)), *(shapes[0] if shapes else ()))


def _common_dtype(context: Context, leaves: Sequence[Any]) -> DType:
    """Only which dtypes occur matters, so there is a branch for each dtype and not for each number."""
    occurs: dict[DType, Expr] = {}
    for leaf in leaves:
        for position, one in enumerate(alternatives_of(leaf)):
            if isinstance(one, Scalar) and one.python and one.dtype is UINT64:
                raise NoLoweringError("an array whose dtype depends on how large its Python ints are")
            dtype = np.asarray(one).dtype if type(one) is int else dtype_of(one)
            is_this = compare("equal", leaf.tag, position) if isinstance(leaf, Union) else TRUE
            occurs[dtype] = apply("bitwise_or", occurs.get(dtype, FALSE), is_this)
    # With leaves, some dtype occurs, whatever the facts can prove.
    dtypes = [dtype for dtype, condition in occurs.items() if context.fork(condition)] or list(occurs)
    return supported_dtype(np.result_type(*dtypes) if dtypes else np.dtype(float))


def dtype_of(value: Any) -> DType:
    return value.dtype if isinstance(value, View | Scalar) else as_scalar(value).dtype


def require_writeable(context: Context, view: View, role: str = "assignment destination") -> None:
    if view.writeable is None:
        raise UnsupportedError(
            "this array is read-only on some paths, is kept by a cache, or is not an argument of the graph",
            "Write to a copy of it.",
        )
    if not view.writeable:
        context.fail(ValueError, f"{role} is read-only")
    context.layout_uses.note("written", view)


def copy_into(context: Context, target: View, value: Any) -> None:
    """Broadcast an array or a number into the target, as an assignment does."""
    source: Operand
    if is_number(value):
        source = coerce(context, value, target.dtype)
    else:
        source = stretch(context, as_array(context, value, target.dtype), target.shape).memlet
    if source == target.memlet:
        return
    if target.ndim or isinstance(source, Memlet):
        context.step(Elementwise(target.shape, target.dtype, "cast"), [source], target.memlet)
    else:
        context.emit(Tasklet(target.memlet, source))


def compute(context: Context, operator: str, inputs: Sequence[Operand], shape: Shape, dtype: DType) -> View:
    """A new array that holds an operator applied to inputs of its own shape."""
    views = [data for data in inputs if isinstance(data, Memlet)]
    result = context.allocate(dtype, shape, result_order(as_broadcast(context, views), shape))
    context.step(Elementwise(shape, dtype, operator), inputs, result.memlet)
    return result


def converted(context: Context, view: View, dtype: DType) -> View:
    return view if view.dtype is dtype else compute(context, "cast", [view.memlet], view.shape, dtype)


def operand_in(context: Context, value: Any, dtype: DType) -> Expr | View:
    """An operand of a ufunc in the dtype of its loop. A Python int must fit."""
    if isinstance(value, View):
        return converted(context, value, dtype)
    return coerce(context, value, dtype) if is_python_number(value) else cast(value, dtype)


def finished(context: Context, result: View) -> Any:
    """NumPy turns a result of no dimensions into a scalar."""
    return result if result.ndim else context.load(result.memlet)
