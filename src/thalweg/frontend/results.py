"""Hand values to Python: as the function's result, or as the arguments of a host call."""

import types
from collections.abc import Callable
from typing import Any

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.context import Context
from thalweg.frontend.values import (
    Buffer,
    Container,
    Function,
    Handle,
    Outside,
    Record,
    Scalar,
    Structure,
    Union,
    View,
    is_static,
    type_name,
)
from thalweg.ir.dtypes import UINT64
from thalweg.ir.expressions import apply
from thalweg.ir.interface import Result
from thalweg.ir.nodes import Operand


class _Undecided(Exception):
    """The value holds a union, which is the argument."""


def hand_over(context: Context, value: Any, action: Callable[[tuple[Operand, ...], Result], Any]) -> Any:
    """Call the action with the operands and the recipe that make the value, once for each type that it may have."""

    def attempt(chosen: dict[int, Any]) -> Any:
        packer = _Packer(context, chosen)
        try:
            result = packer.pack(value)
        except _Undecided as undecided:
            (union,) = undecided.args
            return context.split(union, lambda alternative: attempt(chosen | {id(union): alternative}))
        return action(tuple(packer.operands), result)

    return attempt({})


class _Packer:
    def __init__(self, context: Context, chosen: dict[int, Any]) -> None:
        self.context, self.chosen = context, chosen
        self.operands: dict[Operand, int] = {}
        self._open: set[Container] = set()

    def leaf(self, kind: str, operand: Operand) -> Result:
        return Result(kind, self.operands.setdefault(operand, len(self.operands)))

    def compound(self, kind: str, *parts: Any) -> Result:
        return Result(kind, None, tuple(map(self.pack, parts)))

    def pack(self, value: Any) -> Result:
        is_frozen = self.context.importer.is_frozen
        match value:
            case Union():
                if id(value) not in self.chosen:
                    raise _Undecided(value)
                return self.pack(self.chosen[id(value)])
            case Scalar(expr, python) if expr.dtype.kind == "c":
                return self.compound("complex", *(Scalar(apply(name, expr), python) for name in ("real", "imag")))
            case Scalar(expr, True) if expr.dtype is UINT64:
                return self.compound("int", Scalar(expr))
            case Scalar(expr, python):
                return self.leaf("python" if python else "numpy", expr)
            case View(origin=path) | Container(origin=path) | Outside(path=path) if path and not is_frozen(path):
                return Result("object", path)
            case Function(path=path, scope=None) if path:
                return Result("literal", value.live) if is_frozen(path) else Result("object", path)
            case View():
                return self.array(value)
            case Handle(_, (reference, _)):
                return self.leaf("handle", reference.memlet) if isinstance(reference, View) else self.pack(reference)
            case Record(_, (origin, names, *fields)):
                return self.compound(
                    "record", origin, *(half for pair in zip(names, fields, strict=True) for half in pair)
                )
            case Structure(kind, parts) if kind is range:
                return self.compound("range", *parts)
            case Container():
                return self.container(value)
            case tuple():
                return self.compound("tuple", *value)
            case slice():
                return self.compound("slice", value.start, value.stop, value.step)
            case np.dtype():
                return self.compound("dtype", value.name)
            case Outside(type() as kind):
                return Result("literal", kind)
        if is_static(value) and not isinstance(value, types.ModuleType):
            return Result("literal", value)
        raise UnsupportedError(
            f"compiled code cannot hand a {type_name(value)} to Python",
            "Use arrays and numbers, alone or in tuples, lists, dicts and records.",
        )

    def container(self, container: Container) -> Result:
        if container in self._open:
            raise UnsupportedError(f"this {container.kind.__name__} contains itself")
        self._open.add(container)
        if isinstance(held := self.context.state.get(container), Buffer):
            flags = tuple((form.kind == "python", held.column_of(form)) for form in held.forms)
            made = self.compound("numbers", held.count, flags, held.tags, *held.columns)
        elif container.kind is list:
            made = self.compound("list", *self.context.contents(container))
        else:
            halves = [half for pair in self.context.contents(container) for half in pair]
            made = (
                self.compound("dict", *halves)
                if container.kind is dict
                else self.compound("record", container.of, *halves)
            )
        self._open.remove(container)
        return made

    def array(self, view: View) -> Result:
        memlet, context = view.memlet, self.context
        if any(constant.array is memlet.array for constant in context.importer.constants):
            memlet = context.call(np.copy, view).memlet
        elif not memlet.is_strided:
            raise UnsupportedError(
                "a reshaped view of a strided array cannot leave compiled code", "Take a copy of it."
            )
        may_be_argument = memlet.array.serial > 0 and memlet == memlet.array.whole
        return self.leaf("frozen" if view.writeable is False else "reference" if may_be_argument else "array", memlet)
