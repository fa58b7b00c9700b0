"""Python's own pure functions of static values, which are worked out at compile time, and sets that never change."""

import operator
import types
from typing import Any

from thalweg.frontend.evaluation.iteration import unroll
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.table import NoLoweringError
from thalweg.frontend.state.values import Structure, is_number, is_static
from thalweg.library.numbers.arithmetic import statically
from thalweg.library.python.built_ins import static_key
from thalweg.library.registry import define

_BUILTINS = (ascii, bin, chr, complex, float, frozenset, hex, int, issubclass, oct, ord, pow, round)


def is_foldable(function: Any) -> bool:
    if isinstance(function, types.MethodDescriptorType):
        return function.__objclass__ in (str, bytes, int, float)
    is_math = isinstance(function, types.BuiltinFunctionType) and function.__module__ in ("math", "cmath")
    return is_math or any(function is builtin for builtin in _BUILTINS)


def folded(context: Context, function: Any, /, *arguments: Any, **keywords: Any) -> Any:
    answer = statically(context, function, *arguments, **keywords)
    return context.new_list(answer) if type(answer) is list else context.importer.bring(answer, None, "answer")


@define(set)
def make_set(context: Context, iterable: Any = ()) -> Structure:
    """It can be searched and counted. The order of its items would differ from one process to the next."""
    items = unroll(context, iterable)
    if not all(is_static(item) or is_number(item) for item in items):
        raise NoLoweringError("a set of objects")
    return Structure(set, tuple(statically(context, dict.fromkeys, [static_key(context, item) for item in items])))


@define(method="__len__", of=(set,))
def size(context: Context, members: Structure) -> int:
    return len(members.parts)


@define(method="__bool__", of=(set,))
def is_filled(context: Context, members: Structure) -> bool:
    return bool(members.parts)


@define(method="__contains__", of=(set,))
def contains(context: Context, members: Structure, item: Any) -> Any:
    if not (is_number(item) or item is None or isinstance(item, str | tuple)):
        raise NoLoweringError("a search of a set for this object")
    return context.call(operator.contains, members.parts, item)
