"""End the program with a Python value."""

from typing import Any, NoReturn

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.context import Context
from thalweg.frontend.emitter import PathEnds
from thalweg.frontend.values import Container, Outside, Scalar, Union, View, type_name
from thalweg.ir.expressions import apply
from thalweg.ir.interface import Result
from thalweg.ir.nodes import Operand, Return


def return_to_caller(context: Context, value: Any) -> NoReturn:
    """Each combination of types that the value may have gets a return of its own."""
    _return(context, value, {})
    raise PathEnds


class _Undecided(Exception):
    """The value holds a union, which is the argument."""


def _return(context: Context, value: Any, chosen: dict[int, Any]) -> None:
    values: dict[Operand, int] = {}

    def shape(part: Any) -> Result:
        match part:
            case Union():
                if id(part) not in chosen:
                    raise _Undecided(part)
                return shape(chosen[id(part)])
            case Scalar(expr, python) if expr.dtype.kind == "c":
                return Result(
                    "complex", None, tuple(shape(Scalar(apply(name, expr), python)) for name in ("real", "imag"))
                )
            case Scalar(expr, python):
                return Result("python" if python else "numpy", values.setdefault(expr, len(values)))
            case View(origin=path) | Container(origin=path) | Outside(path=path) if not context.importer.is_frozen(
                path or None
            ):
                return Result("object", path)
            case View():
                return _array(context, part, values)
            case tuple():
                return Result("tuple", None, tuple(map(shape, part)))
            case Container(kind):
                items = context.contents(part)
                flat = items if kind is list else [half for pair in items for half in pair]
                return Result("list" if kind is list else "dict", None, tuple(map(shape, flat)))
            case None | bool() | int() | float() | complex() | str():
                return Result("literal", part)
        raise UnsupportedError(
            f"a compiled function cannot return a {type_name(part)}",
            "Return arrays and numbers, alone or in tuples, lists and dicts.",
        )

    try:
        result = shape(value)
    except _Undecided as undecided:
        (union,) = undecided.args
        context.split(union, lambda alternative: _return(context, value, chosen | {id(union): alternative}))
    else:
        context.emit(Return(tuple(values), result))
        raise PathEnds


def _array(context: Context, view: View, values: dict[Operand, int]) -> Result:
    memlet = view.memlet
    if any(constant.array is memlet.array for constant in context.importer.constants):
        memlet = context.call(context.library.methods[np.ndarray, "copy"], view).memlet
    elif not memlet.is_strided:
        raise UnsupportedError("a reshaped view of a strided array cannot be returned", "Return a copy of it.")
    position = values.setdefault(memlet, len(values))
    may_be_argument = memlet.array.serial > 0 and memlet == memlet.array.whole
    return Result("frozen" if view.writeable is False else "reference" if may_be_argument else "array", position)
