"""`np.nditer` without buffers: arrays that broadcast together, visited one element at a time.

Its parts are the operands, their views in the order of the walk, the axis of the operands that each axis of the walk
is and whether it runs backwards, the flags, and a cursor. That holds the place, or nothing once the iterator is closed.
"""

import operator
from typing import Any

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.evaluation.iteration import Series, iterator, unroll
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.table import ITEMS, NoLoweringError
from thalweg.frontend.state.values import Structure, View, integer, python_scalar, python_type
from thalweg.ir.expressions import AXES, compare
from thalweg.library.emit.arrays import as_array
from thalweg.library.emit.broadcasting import as_broadcast, common_shape, require_equal, result_order, stretch
from thalweg.library.emit.contiguity import is_contiguous
from thalweg.library.emit.element_loops import flat_position
from thalweg.library.numpy.indexing.flat_indexing import line_of, positions_along
from thalweg.library.numpy.shapes.reshaping import order_letter, permuted, transpose
from thalweg.library.numpy.shapes.views import with_rank
from thalweg.library.registry import define
from thalweg.symbolic.polynomial import ONE, ZERO, Poly, product

_FLAGS = {"multi_index", "c_index", "f_index", "zerosize_ok", "refs_ok"}
_MODES = (("readonly",), ("readwrite",), ("writeonly",))
_OF = (np.nditer,)


def _is_list(value: Any) -> bool:
    return python_type(value) in (list, tuple)


def _written(context: Context, op_flags: Any, count: int) -> list[bool]:
    """One list of flags serves for every operand."""
    modes = ("readonly",) if op_flags is None else unroll(context, op_flags)
    each = [unroll(context, mode) for mode in modes] if all(map(_is_list, modes)) else [modes] * count
    if len(each) != count or not all(mode in _MODES for mode in each):
        raise NoLoweringError("numpy.nditer with these op_flags")
    return [mode != ("readonly",) for mode in each]


def _holds(context: Context, test: str, stride: Poly) -> bool:
    truth = context.specialise(condition := compare(test, stride, 0))
    return context.fork(condition) if truth is None else truth


def _walk(context: Context, order: Any, arrays: list[View], views: list[View]) -> tuple[tuple[int, bool], ...]:
    """The axes from slow to fast, and whether each runs backwards."""
    shape, order = views[0].shape, order_letter(order)
    if order not in ("C", "F", "A", "K"):
        raise NoLoweringError("numpy.nditer in this order")
    for array in arrays if order in "AK" else ():
        context.layout_uses.note_decision(array)
    if order == "A":
        order = "F" if all(is_contiguous(context, transpose(context, array)) for array in arrays) else "C"
    if order != "K":
        return tuple((axis, False) for axis in range(len(shape))[:: 1 if order == "C" else -1])
    if not all(view.memlet.is_strided for view in views):
        raise NoLoweringError("numpy.nditer over a reshaped view of a strided array")

    def is_backward(axis: int) -> bool:
        strides = [view.memlet.strides()[axis] for view in views]
        if shape[axis] is ONE or any(_holds(context, "greater", stride) for stride in strides):
            return False
        return any(_holds(context, "less", stride) for stride in strides)

    axes = result_order(as_broadcast(context, [view.memlet for view in views]), shape)
    return tuple((axis, is_backward(axis)) for axis in axes)


@define(np.nditer)
def make_iterator(context: Context, op: Any, flags: Any = None, op_flags: Any = None, *, order: Any = "K") -> Structure:
    given = [context.chosen(one) for one in unroll(context, op)] if _is_list(op) else [op]
    flags = () if flags is None else unroll(context, flags)
    if not given or not _FLAGS.issuperset(flags) or {"c_index", "f_index"}.issubset(flags):
        raise NoLoweringError("numpy.nditer with these flags")
    arrays, written = [as_array(context, one) for one in given], _written(context, op_flags, len(given))
    for one, array in (pair for pair, is_written in zip(zip(given, arrays), written, strict=True) if is_written):  # noqa: B905
        if array is not one or array.writeable is None:
            raise NoLoweringError("numpy.nditer writing to this operand")
        if not array.writeable:
            context.fail(ValueError, "operand array with iterator write flag set is read-only")
    shape, views = common_shape(context, (array.shape for array in arrays)), []
    for array, is_written in zip(arrays, written, strict=True):
        for own, size in zip(with_rank(array, len(shape)).shape, shape, strict=True) if is_written else ():
            require_equal(context, own, size, "non-broadcastable output operand doesn't match the broadcast shape")
        views.append(View(stretch(context, array, shape, checked=True).memlet, is_written))
    for size in () if "zerosize_ok" in flags else shape:
        context.check_order(1, size, ValueError, "Iteration of zero-sized operands is not enabled")
    walk = _walk(context, order, arrays, views)
    flipped = [shape[axis] - 1 - AXES[axis] if is_backward else AXES[axis] for axis, is_backward in sorted(walk)]
    walked = tuple(permuted(view.view(flipped, shape), [axis for axis, _ in walk]) for view in views)
    return iterator(context, np.nditer, tuple(arrays), walked, walk, flags, context.container(object, (0,)))


def _views(it: Structure) -> tuple[View, ...]:
    if not all(isinstance(view, View) for view in it.parts[1]):
        raise NoLoweringError("a numpy.nditer whose layout varies")
    return it.parts[1]  # type: ignore[no-any-return]


def _size(it: Structure) -> Poly:
    return product(_views(it)[0].shape)


def _cursor(context: Context, it: Structure, may_be_in_loop: bool = True) -> Poly:
    """A `for` loop keeps the place itself, and leaves none behind."""
    *_, cursor, used = it.parts
    is_in_loop = may_be_in_loop and any(used in containers for containers in context.iterated)
    held = context.state.get(cursor)
    if type(held) is not tuple or not held or not (is_in_loop or context.state.get(used) == ()):
        raise UnsupportedError("this numpy.nditer may be closed, or be moved by a `for` loop", "Make a new one.")
    return context.as_index(held[0])


def _place(context: Context, it: Structure) -> Poly:
    context.check_order((at := _cursor(context, it)) + 1, _size(it), ValueError, "Iterator is past the end")
    return at


def _elements(context: Context, it: Structure, at: Poly) -> tuple[View, ...]:
    return tuple(line_of(context, view).view([at]) for view in _views(it))


def _single(elements: tuple[View, ...]) -> Any:
    return elements if len(elements) > 1 else elements[0]


@define(method=ITEMS, of=_OF)
def items(context: Context, it: Structure) -> Series:
    def item(at: Poly) -> Any:
        context.state[it.parts[-2]] = (integer(at),)
        return _single(_elements(context, it, at))

    return Series(_cursor(context, it), _size(it), item)


@define(attribute="value", of=_OF)
def value(context: Context, it: Structure) -> Any:
    return _single(_elements(context, it, _place(context, it)))


@define(method="__getitem__", of=_OF)
def read(context: Context, it: Structure, index: Any) -> Any:
    if python_type(index) is not int:
        raise NoLoweringError("this index of a numpy.nditer")
    return context.call(operator.getitem, _elements(context, it, _place(context, it)), index)


@define(method="__setitem__", of=_OF)
def write(context: Context, it: Structure, index: Any, value: Any) -> None:
    element = read(context, it, index)
    if not isinstance(element, View) or not element.writeable:
        raise NoLoweringError("an assignment to this operand of a numpy.nditer")
    context.call(operator.setitem, element, ..., value)


def _position(context: Context, it: Structure, *flags: str) -> list[tuple[Poly, Poly]]:
    """The index and the size along each of the operands' axes."""
    view, (walk, given) = _views(it)[0], it.parts[2:4]
    if not set(flags).intersection(given):
        raise NoLoweringError(f"the index of a numpy.nditer that has no flag '{flags[0]}'")
    along = zip(walk, positions_along(context, _place(context, it), view.shape), view.shape, strict=True)
    found = {axis: (size - 1 - index if is_backward else index, size) for (axis, is_backward), index, size in along}
    return [found[axis] for axis in sorted(found)]


@define(attribute="multi_index", of=_OF)
def multi_index(context: Context, it: Structure) -> tuple[Any, ...]:
    return tuple(integer(index) for index, _ in _position(context, it, "multi_index"))


@define(attribute="index", of=_OF)
def index(context: Context, it: Structure) -> Any:
    axes = _position(context, it, "c_index", "f_index")[:: 1 if "c_index" in it.parts[3] else -1]
    return integer(flat_position([index for index, _ in axes], tuple(size for _, size in axes)))


@define(attribute="finished", of=_OF)
def finished(context: Context, it: Structure) -> Any:
    return python_scalar(compare("greater_equal", _cursor(context, it), _size(it)))


@define(method="iternext", of=_OF)
def advance(context: Context, it: Structure) -> Any:
    following = _cursor(context, it, may_be_in_loop=False) + 1
    context.state[it.parts[-2]] = (integer(following),)
    return python_scalar(compare("less", following, _size(it)))


@define(method="reset", of=_OF)
def reset(context: Context, it: Structure) -> None:
    if any(it.parts[-1] in containers for containers in context.iterated) or not context.state.get(it.parts[-2]):
        raise NoLoweringError("resetting a numpy.nditer that is closed, or that a loop is going through,")
    context.state[it.parts[-2]], context.state[it.parts[-1]] = (integer(ZERO),), ()


@define(method="close", of=_OF)
def close(context: Context, it: Structure) -> None:
    context.state[it.parts[-2]] = ()


define(attribute="iterindex", of=_OF)(lambda context, it: integer(_place(context, it)))
define(attribute="itersize", of=_OF)(lambda context, it: integer(_size(it)))
define(attribute="operands", of=_OF)(lambda context, it: it.parts[0])
define(attribute="nop", method="__len__", of=_OF)(lambda context, it: len(it.parts[0]))
