"""SPMD kernels: a launch is a nest of maps around the inlined body, and these are the functions that the body calls."""

import functools
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.evaluation.iteration import unroll
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.importer import supported_dtype
from thalweg.frontend.state.merges import same
from thalweg.frontend.state.pending_nodes import PendingNode, Region, freeze
from thalweg.frontend.state.table import Entry, SpmdKernel
from thalweg.frontend.state.values import (
    Function,
    Scalar,
    Structure,
    View,
    alternatives_of,
    integer,
    is_number,
    is_python_number,
    python_type,
    type_name,
)
from thalweg.ir.dtypes import ATOMIC_DTYPES, accumulator
from thalweg.ir.expressions import Apply, Array, Expr, Memlet, Read, Value, apply, convert
from thalweg.ir.nodes import Allocate, Atomic, Barrier, HostCall, Map, Reduction, Tasklet, Yield
from thalweg.ir.traversal import walk
from thalweg.library.emit.arrays import is_sequence, require_writeable
from thalweg.library.emit.axes import shape_argument
from thalweg.library.emit.basic_indexing import index_parts, is_integer, select
from thalweg.library.emit.element_loops import flat_position
from thalweg.library.emit.scalars import cast, coerce, dtype_argument
from thalweg.library.registry import define
from thalweg.symbolic.polynomial import ZERO, Poly, ceil_divide, minimum, poly, product

_SPMD = "thalweg.api.spmd"


@dataclass
class _Launch:
    """The first five are named for the function that gives it. `shared` is where a group's arrays are allocated."""

    index: list[Poly]
    grid_size: list[Poly]
    group_index: list[Poly]
    local_index: list[Poly]
    group_size: list[Poly]
    full_size: list[Poly]
    shared: Region


@define(method="__getitem__", of=(SpmdKernel,))
def _with_grid(context: Context, kernel: Structure, grid: Any) -> Structure:
    return Structure(functools.partial, (Entry(_launch), (*kernel.parts, grid), None))


def _launch(context: Context, body: Function, group: Any, grid: Any, /, *arguments: Any, **keywords: Any) -> None:
    if context.launch:
        raise UnsupportedError("a kernel cannot launch another", "Write a loop, or launch both from a jit function.")
    caller, context.location = context.location, body.source.locate(body.definition, body.name)._replace(end=0)
    sizes = [context.as_index(size) for size in (unroll(context, grid) if is_sequence(grid) else [grid])]
    full = [poly(context.static_integer(size, "a group's size")) for size in unroll(context, group)]
    if not sizes or (full and len(full) != len(sizes)):
        need = f"as many axes as its `group`, which has {len(full)}" if full else "an axis"
        context.fail(ValueError, f"the grid of `{body.name}` needs {need}, but has {len(sizes)}")
    for size in sizes:
        context.check_order(0, size, ValueError, "a grid cannot have a negative size, such as ", size)
    before, start = dict(context.state), len(context.region)
    with ExitStack() as maps:
        counts = list(map(ceil_divide, sizes, full)) or sizes
        outer = [maps.enter_context(context.parallel(count, "grid")) for count in counts]
        context.region.append(shared := list[Any]())
        rests = [(most, size - at * most) for size, at, most in zip(sizes, outer, full, strict=False)]
        # Whoever needs a bound on a group's size finds it in the extent itself.
        extents = [most if context.facts.at_most(most, rest) else minimum(most, rest) for most, rest in rests]
        local = [maps.enter_context(context.parallel(extent, "group")) for extent in extents]
        index = [at * most + own for at, most, own in zip(outer, full, local, strict=False)] or outer
        context.launch = _Launch(index, sizes, outer, local, extents, full, shared)
        maps.callback(setattr, context, "launch", None)
        if any(option is not None for option in alternatives_of(context.call(body, *arguments, **keywords))):
            raise UnsupportedError(
                f"the kernel `{body.name}` returns a value", "Store it in an array that you pass in."
            )
        for key, held in context.state.items():
            if not same(held, before.get(key, context.importer.initial.get(key, held))):
                cause = f"the kernel `{body.name}` changes a list, an object or a variable that all its indices share"
                raise UnsupportedError(cause, "Write to an array instead.")
    for call in (node for node in walk(freeze(context.region[start:])) if isinstance(node, HostCall)):
        cause = f"a kernel cannot call Python, as {call.function.removeprefix('builtins.')} needs"
        raise UnsupportedError(cause, "Do that outside it, or debug it with target='python'.", call.location)
    context.state, context.location = before, caller


def _current(context: Context, function: str, needs_groups: bool = True) -> _Launch:
    if not context.launch:
        context.fail(RuntimeError, f"thalweg.{function} works only inside a kernel")
    if needs_groups and not context.launch.full_size:
        context.fail(RuntimeError, f"thalweg.{function} needs groups: give the kernel a size, as in kernel(group=64)")
    return context.launch  # type: ignore[no-any-return]


def _position(name: str, context: Context, *extra: Any) -> Any:
    if extra:
        context.fail(TypeError, f"thalweg.{name} takes no argument, and gives a tuple if the grid has several axes")
    numbers = tuple(map(integer, getattr(_current(context, name, not name.startswith(("index", "grid"))), name)))
    return numbers if len(numbers) > 1 else numbers[0]


for _name in ("index", "grid_size", "group_index", "local_index", "group_size"):
    define(f"{_SPMD}.{_name}")(functools.partial(_position, _name))


def _group_array(launch: _Launch, context: Context, array: Array) -> Memlet:
    launch.shared.append(Allocate(array, location=context.location))
    context.fresh.add(array)
    return array.whole


@define(f"{_SPMD}.shared")
def shared(context: Context, shape: Any, dtype: Any = None) -> View:
    launch = _current(context, "shared")
    sizes = [context.static_integer(integer(size), "a shared array's shape") for size in shape_argument(context, shape)]
    # It is older than any control around the call, and so need not be passed through that.
    return View(
        _group_array(launch, context, Array("shared", dtype_argument(dtype), list(map(poly, sizes)), early=True))
    )


@define(f"{_SPMD}.barrier")
def barrier(context: Context) -> None:
    _current(context, "barrier")
    context.emit(Barrier())


def _across_group(name: str, combination: str, context: Context, value: Any) -> Scalar:
    """The value may have another type in each index, and they must still meet at one barrier."""
    launch = _current(context, name)
    for option in (option for option in alternatives_of(value) if not is_number(option)):
        context.fail(TypeError, f"thalweg.{name} takes a number, not a {type_name(option)}")
    kinds = (python_type(one)() if is_python_number(one) else one.dtype for one in alternatives_of(value))
    dtype = supported_dtype(_AS_NUMPY[combination](np.zeros(1, np.result_type(*kinds))).dtype)
    working = accumulator(dtype) if combination == "add" else dtype
    own = context.split(value, lambda one: Scalar(cast(one, working))).expr
    terms = _group_array(launch, context, Array("terms", own.dtype, [product(launch.full_size)], early=True)).array
    context.emit(Tasklet(terms.at(flat_position(launch.local_index, tuple(launch.group_size))), own))
    context.emit(Barrier())
    term, total = Value("term"), Value("total", own.dtype)
    fold = Map(
        term, ZERO, product(launch.group_size), (), (Reduction(combination),), (total,), location=context.location
    )
    context.region.append(PendingNode(fold, ([Yield((Read(terms.at(term)),))],)))
    context.emit(Barrier())
    return Scalar(convert(total, dtype))


_AS_NUMPY: dict[str, Any] = {
    "add": np.sum,
    "minimum": np.min,
    "maximum": np.max,
    "bitwise_or": np.any,
    "bitwise_and": np.all,
}
_COMBINATIONS = {"sum": "add", "min": "minimum", "max": "maximum", "any": "bitwise_or", "all": "bitwise_and"}
for _name, _combination in _COMBINATIONS.items():
    define(f"{_SPMD}.group_{_name}", takes_unions=True)(
        functools.partial(_across_group, f"group_{_name}", _combination)
    )


def _atomic(context: Context, array: Any, index: Any, operands: list[Any], after: Callable[..., Expr]) -> Scalar:
    if not isinstance(array, View) or array.dtype not in ATOMIC_DTYPES:
        what = f"an array of {array.dtype}" if isinstance(array, View) else f"a {type_name(array)}"
        context.fail(TypeError, f"an atomic needs an array of integers or floats of 32 or 64 bits, not {what}")
    if len(parts := index_parts(context, index)) != array.ndim or not all(map(is_integer, parts)):
        context.fail(IndexError, f"an atomic needs one integer for each of the array's {array.ndim} axes")
    if not all(map(is_number, operands)):
        context.fail(TypeError, "an atomic takes numbers")
    require_writeable(context, array)
    target, before = select(context, array, parts)[0].memlet, Value("before", array.dtype)
    values = [context.bind(coerce(context, operand, array.dtype), "operand") for operand in operands]
    context.emit(Atomic(target, before, after(before, *values)))
    return Scalar(before)


def _update(combination: str, context: Context, array: Any, index: Any, value: Any) -> Scalar:
    if combination.startswith("bitwise") and isinstance(array, View) and array.dtype.kind == "f":
        context.fail(TypeError, f"{combination} takes integers, not {array.dtype}")
    return _atomic(context, array, index, [value], lambda *sides: Apply(combination, sides, array.dtype))


for _name, _combination in {"add": "add", "min": "minimum", "max": "maximum"}.items():
    define(f"{_SPMD}.atomic_{_name}")(functools.partial(_update, _combination))
for _name in ("and", "or", "xor"):
    define(f"{_SPMD}.atomic_{_name}")(functools.partial(_update, f"bitwise_{_name}"))


@define(f"{_SPMD}.atomic_exchange")
def exchange(context: Context, array: Any, index: Any, value: Any) -> Scalar:
    return _atomic(context, array, index, [value], lambda _, new: new)


@define(f"{_SPMD}.atomic_compare_exchange")
def compare_exchange(context: Context, array: Any, index: Any, expected: Any, value: Any) -> Scalar:
    return _atomic(
        context,
        array,
        index,
        [expected, value],
        lambda old, wanted, new: apply("where", apply("equal", old, wanted), new, old),
    )
