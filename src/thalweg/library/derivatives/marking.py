"""The functions that take derivatives. Each evaluates the user's function between the marks of `ir.marks`.

Cotangents are conjugated on the way in and out, as JAX's conventions ask.
"""

import contextlib
import functools
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import Scalar, Union, View, as_scalar, is_number, is_python_number, type_name
from thalweg.ir.dtypes import kind_of
from thalweg.ir.expressions import Array
from thalweg.ir.marks import mark
from thalweg.library.derivatives.trees import leaves_of, map_tree, with_leaves
from thalweg.library.emit.arrays import as_array, copy_into
from thalweg.library.emit.scalars import cast
from thalweg.library.registry import define
from thalweg.runtime import derivatives


def is_inexact(leaf: Any) -> bool:
    return kind_of((leaf if isinstance(leaf, View) else as_scalar(leaf)).dtype) in "fc"


def blank(context: Context, like: Any) -> View:
    if isinstance(like, View):
        return context.allocate(like.dtype, like.shape, like.memlet.order)
    return context.allocate(as_scalar(like).dtype, ())


def in_cell(context: Context, leaf: Any, like: Any = None) -> View:
    """A new array with the leaf in it, which must have the shape of `like`. None stands for zeros."""
    cell = blank(context, leaf if like is None else like)
    if like is not None and leaf is not None:
        shape = as_array(context, leaf).shape
        if len(shape) != cell.ndim:
            context.fail(ValueError, f"a tangent or cotangent has {len(shape)} dimensions, and its value {cell.ndim}")
        for own, wanted in zip(shape, cell.shape, strict=True):
            for low, high in ((own, wanted), (wanted, own)):
                context.check_order(
                    low, high, ValueError, "a tangent or cotangent has the size ", own, ", not ", wanted
                )
    copy_into(context, cell, 0 if leaf is None else leaf)
    return cell


def as_leaf(context: Context, cell: View, like: Any, python: bool = True) -> Any:
    return cell if isinstance(like, View) else Scalar(context.load(cell.memlet).expr, python and is_python_number(like))


def _arrays(cells: Sequence[View]) -> list[Array]:
    return [cell.memlet.array for cell in cells]


def conjugated(context: Context, leaf: Any) -> Any:
    is_complex = leaf is not None and (leaf if isinstance(leaf, View) else as_scalar(leaf)).dtype.kind == "c"
    return context.call(np.conjugate, leaf) if is_complex else leaf


def emit_mark(context: Context, name: str, *groups: Sequence[View], writes: int = -1) -> None:
    context.emit(mark(name, *map(_arrays, groups), writes=writes))


@contextlib.contextmanager
def deeper(context: Context, levels: int) -> Iterator[None]:
    context.derivative_order += levels
    try:
        yield
    finally:
        context.derivative_order -= levels


def last_leaves(context: Context, tree: Any, *others: Any) -> list[Any]:
    return [row[-1] for row in leaves_of(context, tree, *others)]


def _begin(context: Context, name: str, inputs: Any, tangents: Any, others: Any, once: bool) -> tuple[Any, list[View]]:
    """The inputs as the function is to get them, and their cells."""
    leaves = last_leaves(context, inputs)
    for leaf in leaves:
        if not is_inexact(leaf):
            kind = f"an array of {leaf.dtype}" if isinstance(leaf, View) else type_name(leaf)
            context.fail(TypeError, f"a derivative is taken by floats or complex numbers, not by {kind}")
    cells = [in_cell(context, leaf) for leaf in leaves]
    given = [] if name == "vjp" else last_leaves(context, inputs, tangents)
    seeds = [in_cell(context, one, leaf) for one, leaf in zip(given, leaves, strict=False)]
    kept = [leaf for leaf in others if isinstance(leaf, View)]
    emit_mark(context, name, cells, seeds, kept, cells[:1] if once else (), writes=0)
    return with_leaves(context, inputs, map(functools.partial(as_leaf, context), cells, leaves)), cells


def split_aux(context: Context, result: Any, has_aux: Any) -> tuple[Any, Any]:
    if not _flag(has_aux):
        return result, None
    pair = result if isinstance(result, tuple) else context.contents(result) if type_name(result) == "list" else ()
    if len(pair) != 2:
        context.fail(TypeError, f"with has_aux the function must give a pair, not {type_name(result)}")
    return pair[0], pair[1]


def _flag(value: Any) -> bool:
    if not isinstance(value, bool | int):
        raise UnsupportedError("has_aux must be known when the function is compiled", "Write True or False.")
    return bool(value)


def _settled(context: Context, value: Any) -> Any:
    """A total that starts as the int 0, or as a Python float, is of one type here."""
    if isinstance(value, Union) and all(map(is_number, value.alternatives)):
        dtype = np.result_type(
            *(
                one if type(one) in (int, float) else 0.0 if is_python_number(one) else one.dtype
                for one in value.alternatives
            ),
            0.0,
        )
        return context.split(value, lambda one: Scalar(cast(one, dtype)))
    return value


def pull(
    context: Context, call: Callable[[Any], Any], inputs: Any, others: Any, has_aux: Any, seeds_for: Any, once: bool
) -> tuple[Any, Any]:
    """What the call gives, and the cotangents of the inputs. `seeds_for` gives that of each leaf of its result."""
    given, cells = _begin(context, "vjp", inputs, None, others, once)
    with deeper(context, 1):
        value, aux = split_aux(context, call(given), has_aux)
    leaves = last_leaves(context, value := _settled(context, value))
    pairs = [
        (leaf, seed)
        for leaf, seed in zip(leaves, seeds_for(value), strict=True)
        if is_inexact(leaf) and seed is not None
    ]
    outputs, seeds = (
        [in_cell(context, leaf) for leaf, _ in pairs],
        [in_cell(context, conjugated(context, s), leaf) for leaf, s in pairs],
    )
    answers = [blank(context, cell) for cell in cells]
    emit_mark(context, "end", outputs, seeds, answers, writes=2)
    found = (
        conjugated(context, as_leaf(context, *pair, False))
        for pair in zip(answers, last_leaves(context, inputs), strict=True)
    )
    return (value, aux) if _flag(has_aux) else value, with_leaves(context, inputs, found)


def push(
    context: Context, call: Callable[[Any], Any], inputs: Any, tangents: Any, others: Any, has_aux: Any, once: bool
) -> tuple[Any, Any, Any]:
    """What the call gives, its tangent, and the aux."""
    given, _ = _begin(context, "jvp", inputs, tangents, others, once)
    with deeper(context, 1):
        value, aux = split_aux(context, call(given), has_aux)
    leaves = last_leaves(context, value := _settled(context, value))
    outputs = [in_cell(context, leaf) for leaf in leaves]
    answers = [blank(context, cell) for cell in outputs]
    emit_mark(context, "end", outputs, (), answers, writes=2)
    return (
        value,
        with_leaves(context, value, (as_leaf(context, *pair, False) for pair in zip(answers, leaves, strict=True))),
        aux,
    )


def chosen_arguments(
    context: Context, function: Any, argnums: Any, arguments: tuple[Any, ...], keywords: Any
) -> tuple[Any, list[Any], Callable[[Any], Any]]:
    """Those at `argnums`, the leaves of all the others, and what calls the function with others in their place."""
    is_one = not isinstance(argnums, tuple) and type_name(argnums) != "list"
    given = [argnums] if is_one else argnums if isinstance(argnums, tuple) else context.contents(argnums)
    numbers = [context.static_integer(number, "argnums") for number in given]
    if any(not -len(arguments) <= number < len(arguments) for number in numbers):
        context.fail(TypeError, f"argnums is {numbers}, but the call has {len(arguments)} positional arguments")
    positions, named = [number % len(arguments) for number in numbers], dict(context.contents(keywords))
    if len(set(positions)) < len(positions):
        context.fail(ValueError, f"argnums names an argument twice: {numbers}")

    def call(chosen: Any) -> Any:
        replaced = dict(zip(positions, [chosen] if is_one else chosen, strict=True))
        return context.call(function, *(replaced.get(at, old) for at, old in enumerate(arguments)), **named)

    rest = (*(one for at, one in enumerate(arguments) if at not in positions), *named.values())
    inputs = arguments[positions[0]] if is_one else tuple(arguments[at] for at in positions)
    return inputs, [one for one in rest if isinstance(one, View)], call


@define(derivatives.gradient, passes_on=True)
def _gradient(context: Context, function: Any, argnums: Any, has_aux: Any, arguments: Any, keywords: Any) -> Any:
    def seeds_for(value: Any) -> list[Any]:
        is_scalar = is_number(value) or (isinstance(value, View) and not value.ndim)
        if not is_scalar or as_array(context, value).dtype.kind == "c":
            kind = f"an array of {value.ndim} dimensions" if isinstance(value, View) else type_name(value)
            context.fail(TypeError, f"a gradient is that of a real scalar, and the function gives {kind}")
        return [1.0]

    inputs, others, call = chosen_arguments(context, function, argnums, arguments, keywords)
    return pull(context, call, inputs, others, has_aux, seeds_for, once=True)


def _as_tuple(context: Context, items: Any) -> tuple[Any, ...]:
    if type_name(items) not in ("tuple", "list"):
        context.fail(TypeError, f"primals and tangents are tuples or lists, not {type_name(items)}")
    return items if isinstance(items, tuple) else context.contents(items)


@define(derivatives.tangent, passes_on=True)
def _tangent(context: Context, function: Any, primals: Any, tangents: Any, has_aux: Any) -> Any:
    inputs, given = _as_tuple(context, primals), _as_tuple(context, tangents)
    found = push(context, lambda chosen: context.call(function, *chosen), inputs, given, (), has_aux, once=True)
    return found if _flag(has_aux) else found[:2]


@define(derivatives.cotangent, passes_on=True)
def _cotangent(context: Context, function: Any, primals: Any, seed: Any, has_aux: Any) -> Any:
    def call(chosen: Any) -> Any:
        return context.call(function, *chosen)

    return pull(context, call, primals, (), has_aux, lambda value: last_leaves(context, value, seed), once=False)[1]


@define(derivatives.value_on_copies, passes_on=True)
def _value_on_copies(context: Context, function: Any, primals: Any) -> Any:
    kept = map_tree(context, lambda leaf: in_cell(context, leaf) if isinstance(leaf, View) else leaf, primals)
    nothing = map_tree(context, lambda leaf: None, primals)
    return push(context, lambda chosen: context.call(function, *chosen), primals, nothing, (), False, False)[0], kept


define("thalweg.api.gradients._compiled", passes_on=True)(lambda context, inner, function, title: inner)
