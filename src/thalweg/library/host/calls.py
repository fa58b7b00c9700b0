"""Deal with a call for which the library has no graph: work it out now, make it a host call, or refuse it."""

import functools
import inspect
import sys
from typing import Any

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.evaluation.host import call_host
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.table import NoLoweringError
from thalweg.frontend.state.values import View, is_number, is_static
from thalweg.library.emit.arrays import as_array, as_operand, is_sequence
from thalweg.library.emit.axes import one_or_many
from thalweg.library.emit.broadcasting import common_shape, result_order, stretch
from thalweg.library.host.table import ROWS, NoRuleError, array, refuse, several
from thalweg.library.numpy.elementwise.ufuncs import operand_kinds, with_ufunc_options
from thalweg.library.python.constants import folded, is_foldable
from thalweg.library.registry import LIBRARY
from thalweg.runtime.objects import describe

_NOT_GIVEN = inspect.signature(np.sum).parameters["keepdims"].default


def public_name(function: Any) -> str:
    """A name by which another process finds the same function, or else the empty string."""
    name, owner = getattr(function, "__name__", ""), getattr(function, "__self__", None)
    name = f"{owner.__name__}.{name}" if isinstance(owner, np.ufunc) else name
    home = (getattr(function, "__module__", None) or type(function).__module__).lstrip("_").split(".")
    for module in [*(".".join(home[:depth]) for depth in range(1, len(home) + 1)), "scipy.special"]:
        found = functools.reduce(lambda at, part: getattr(at, part, None), name.split("."), sys.modules.get(module))
        if callable(found) and found == function and LIBRARY.owns(sys.modules[module]):
            return f"{module}.{name}"
    return ""


def call_by_table(context: Context, function: Any, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
    if is_foldable(function) and is_static((arguments, tuple(keywords.values()))):
        return folded(context, function, *arguments, **keywords)
    name = public_name(function)
    is_element_wise = isinstance(function, np.ufunc) and not function.signature
    if not (name in ROWS or (name and is_element_wise)):
        raise UnsupportedError(f"`{(name or describe(function)).removeprefix('builtins.')}` has no compiled form")
    if context.strict:
        raise UnsupportedError(f"{name} has no native form here, and strict=True refuses a host call", "Leave it out.")
    call = _call_ufunc if is_element_wise else _call_row
    try:
        return context.forking(lambda: call(context, name, function, arguments, keywords))
    except NoRuleError as reason:
        raise NoLoweringError(f"{name} with {reason}") from None


def _call_ufunc(context: Context, name: str, ufunc: Any, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
    if len(arguments) != ufunc.nin or keywords.keys() - {"out"}:
        refuse("options")
    if keywords:
        return with_ufunc_options(ufunc, lambda *operands: ufunc(*operands), context, *arguments, **keywords)
    operands = [as_operand(context, context.chosen(argument)) for argument in arguments]
    views = [operand for operand in operands if isinstance(operand, View)]
    if not views and context.open_loops and not context.importer.standalone:
        refuse("single numbers in a loop, where a host call is slower than Python,")
    try:
        dtypes = ufunc.resolve_dtypes((*operand_kinds(operands), *[None] * ufunc.nout))[ufunc.nin :]
    except TypeError:
        refuse("these dtypes")
    shape = common_shape(context, (view.shape for view in views))
    order = result_order([stretch(context, view, shape, checked=True).memlet for view in views], shape)
    answers = [array(dtype, shape, order) for dtype in dtypes]
    return call_host(context, name, operands, {}, answers if ufunc.nout == 1 else [several(*answers)])


def _call_row(context: Context, title: str, function: Any, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
    rule, passes = ROWS[title]
    try:
        bound = inspect.signature(function).bind(*arguments, **keywords)
    except TypeError as error:
        refuse(f"these arguments ({error})")
    real, (_, *formals) = bound.signature.parameters, inspect.signature(rule).parameters.values()
    leading = [formal for formal in formals if formal.kind is formal.POSITIONAL_ONLY]
    taken = dict(zip(real, leading, strict=False)) | {f.name: f for f in formals[len(leading) :] if f.name in real}
    for name, value in bound.arguments.items():
        kind = taken[name].annotation if name in taken else None
        if value is real[name].default:
            continue
        if name not in taken and name not in passes:
            refuse(f"`{name}`")
        if kind in (bool, str) and type(value) not in (bool, int, str):
            refuse(f"this value of `{name}`")
        bound.arguments[name] = as_array(context, context.chosen(value)) if kind is View else _plain(context, value)
    given = {name: bound.arguments.get(name, real[name].default) for name in taken}
    first = [given.pop(name) for name in list(real)[: len(leading)]]
    forms = rule(context, *first, **{name: value for name, value in given.items() if value is not _NOT_GIVEN})
    return call_host(context, title, bound.args, bound.kwargs, forms if isinstance(forms, list) else [forms])


def _plain(context: Context, value: Any) -> Any:
    """Numbers, arrays and options, and sequences of them. None of the user's code can run on their behalf."""
    value = context.chosen(value)
    if context.is_run_time_list(value):
        return as_array(context, value)
    if is_sequence(value):
        items = [_plain(context, item) for item in one_or_many(context, value)]
        return tuple(items) if isinstance(value, tuple) else context.container(list, items)
    if not (is_number(value) or is_static(value) or isinstance(value, View)):
        refuse("an object for an argument")
    return value
