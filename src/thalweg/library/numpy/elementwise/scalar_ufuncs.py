"""Define a ufunc that is no row of the operator table, by a function of scalars in the input language."""

import sys
from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.importer import supported_dtype
from thalweg.frontend.state.table import NoLoweringError
from thalweg.frontend.state.values import Scalar, View
from thalweg.ir.dtypes import DType, accumulator, kind_of
from thalweg.ir.expressions import Expr, convert
from thalweg.library.emit.arrays import as_operand, operand_in
from thalweg.library.emit.broadcasting import common_shape, result_order, stretch
from thalweg.library.emit.element_loops import element, in_parallel, store
from thalweg.library.numbers.arithmetic import statically
from thalweg.library.numpy.elementwise.ufuncs import operand_kinds
from thalweg.library.registry import define

_F = TypeVar("_F", bound=Callable[..., Any])


def scalar_ufunc(*ufuncs: np.ufunc | str, kinds: str = "biuf") -> Callable[[_F], _F]:
    """The function is given NumPy scalars of the dtypes of the ufunc's loop, if those are of `kinds`.

    It is given float32 in place of a narrower float, and its result is rounded once.
    """

    def register(function: _F) -> _F:
        for ufunc in ufuncs:
            define(ufunc, composite=True)(_composite(ufunc, function, kinds))
        return function

    return register


def _composite(ufunc: Any, function: Any, kinds: str) -> Callable[..., Any]:
    def whole(*operands: Any) -> Any:
        return _as_ufunc(ufunc, function, kinds, operands)

    return whole


def _loop_dtypes(context: Context, ufunc: np.ufunc, values: list[Any]) -> list[DType]:
    kinds = (*operand_kinds(values), *[None] * ufunc.nout)
    return list(map(supported_dtype, statically(context, ufunc.resolve_dtypes, kinds)))


def _as_ufunc(*arguments: Any) -> Any:
    """Apply a function of scalars as a ufunc would. Only compiled code calls this."""
    raise NotImplementedError


@define(_as_ufunc)
def _apply_as_ufunc(context: Context, ufunc: Any, function: Any, kinds: str, arguments: tuple[Any, ...]) -> Any:
    if isinstance(ufunc, str):
        module, _, name = ufunc.rpartition(".")
        ufunc = getattr(sys.modules[module], name)
    if len(arguments) != ufunc.nin:
        raise NoLoweringError(f"this form of {ufunc.__name__}")
    values = [as_operand(context, argument) for argument in arguments]
    dtypes = _loop_dtypes(context, ufunc, values)
    if kind_of(dtypes[0]) not in kinds:
        raise NoLoweringError(f"{ufunc.__name__} of {dtypes[0]}")
    operands = [operand_in(context, value, dtype) for value, dtype in zip(values, dtypes, strict=False)]
    targets = dtypes[ufunc.nin :]

    def answers(inputs: list[Any]) -> list[Expr]:
        found = context.call(function, *(Scalar(convert(x, accumulator(x.dtype))) for x in inputs))
        parts = found if ufunc.nout > 1 else (found,)
        return [convert(part.expr, dtype) for part, dtype in zip(parts, targets, strict=True)]

    if shape := common_shape(context, (x.shape for x in operands if isinstance(x, View))):
        operands = [stretch(context, x, shape, checked=True) if isinstance(x, View) else x for x in operands]
        order = result_order((x.memlet for x in operands if isinstance(x, View)), shape)
        results: list[Any] = [context.allocate(dtype, shape, order) for dtype in targets]
        with in_parallel(context, shape, order) as positions:
            elements = [element(context, x, positions).expr if isinstance(x, View) else x for x in operands]
            for result, answer in zip(results, answers(elements), strict=True):
                store(context, result, positions, answer)
    else:
        results = list(map(Scalar, answers(operands)))
    return tuple(results) if ufunc.nout > 1 else results[0]
