"""The functions of `thalweg.ops`, in compiled code."""

import functools
from typing import Any

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.table import Entry
from thalweg.frontend.state.values import Scalar, View, is_number, is_static, python_type, type_name
from thalweg.ir.expressions import convert
from thalweg.ir.public_operators import PUBLIC_OPERATORS, Arguments, PublicOperator
from thalweg.library.emit.arrays import as_operand, converted, operand_in
from thalweg.library.emit.folding import out_argument
from thalweg.library.numbers.arithmetic import statically
from thalweg.library.numpy.elementwise.ufuncs import elementwise, promotes_as
from thalweg.library.registry import define


def _known(context: Context, value: Any, name: str) -> Any:
    if isinstance(value, Scalar) and issubclass(python_type(value), int | np.integer):
        return context.static_integer(value, f"`{name}`")
    if not is_static(value):
        raise UnsupportedError(f"a {type_name(value)} cannot serve as `{name}` in compiled code")
    return value


def _call(operator: PublicOperator, context: Context, /, *arguments: Any, **keywords: Any) -> Any:
    if operator.ufunc:
        return context.call(operator.ufunc, *arguments, **keywords)
    given = statically(context, operator.bind, arguments, keywords)
    # The array of a list that may be empty has one of two dtypes, and a call is made for each.
    operands = (v if is_number(v) or isinstance(v, View) else context.call(np.asarray, v) for v in given.operands)
    return context.call(Entry(functools.partial(_apply, operator, given)), *operands)


def _apply(operator: PublicOperator, given: Arguments, context: Context, *arrays: Any) -> Any:
    values = [as_operand(context, value) for value in arrays]
    options = {name: _known(context, value, name) for name, value in given.options.items()}
    # A lone Python int is an int64 or a uint64 by its value, as it is to `np.asarray`.
    kinds = [np.asarray(v).dtype if type(v) is int and len(values) == 1 else promotes_as(v) for v in values]
    loop = statically(context, operator.loop, kinds, options, _known(context, given.target, "dtype"))
    if out := out_argument(context, given.out):
        statically(context, operator.require_output, loop.result, out.dtype)
    operands = [operand_in(context, value, loop.working) for value in values]
    if loop.computed is loop.result:
        return elementwise(context, loop.row.name, operands, out, loop.result)
    wide = elementwise(context, loop.row.name, operands)
    rounded = converted(context, wide, loop.result) if isinstance(wide, View) else convert(wide.expr, loop.result)
    if out is None:
        return rounded if isinstance(rounded, View) else Scalar(rounded)
    return elementwise(context, "positive", [rounded], out)


for _name, _operator in PUBLIC_OPERATORS.items():
    define(f"thalweg.ops.{_name}")(functools.partial(_call, _operator))
