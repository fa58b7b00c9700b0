"""Hand values to Python: as the function's result, or as the arguments of a host call."""

import collections
import itertools
import types
from collections.abc import Callable
from typing import Any

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend import records
from thalweg.frontend.context import Context
from thalweg.frontend.joins import reachable, same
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

Share = Callable[[tuple[Operand, ...], Result], Any]


class _Undecided(Exception):
    """The value holds a union, which is the argument."""


def hand_over(
    context: Context, value: Any, action: Callable[[tuple[Operand, ...], Result], Any], share: Share | None = None
) -> Any:
    """Call the action with the operands and the recipe that make the value, once for each type that it may have.

    A recipe is a tree. For the function's result, `share` turns the recipe of a part that occurs twice into a handle.
    """

    def attempt(chosen: dict[int, Any]) -> Any:
        packer = _Packer(context, chosen, is_result=share is not None)
        try:
            result = packer.pack(value)
        except _Undecided as undecided:
            (union,) = undecided.args
            return context.split(union, lambda alternative: attempt(chosen | {id(union): alternative}))
        if share and (part := packer.first_repeated()):
            packer = _Packer(context, chosen, is_result=True)
            recipe = packer.compound("tuple", (part,), 0)
            return attempt(chosen | {id(part): share(tuple(packer.operands), recipe)})
        return action(tuple(packer.operands), result)

    return attempt({})


def changes_outside(context: Context) -> list[Any]:
    """The keys of the caller's attributes, lists and dicts that the program has assigned to by now."""
    initial = context.importer.initial
    return [key for key, value in context.state.items() if key in initial and not same(value, initial[key])]


class _Packer:
    """`chosen` has, by `id`, the alternative that is taken for a union and the handle for a shared object."""

    def __init__(self, context: Context, chosen: dict[int, Any], is_result: bool) -> None:
        self.context, self.chosen = context, chosen
        self.operands: dict[Operand, int] = {}
        self._open: set[Container] = set()
        self._made: list[Any] = []
        # The caller's objects learn of their changes only on return.
        self._unwritten = [] if is_result else changes_outside(context)

    def first_repeated(self) -> Any:
        """An object that can change and has been packed twice, and that holds no other such."""
        counts = collections.Counter(map(id, self._made))
        return next((part for part in self._made if counts[id(part)] > 1), None)

    def _is_stale(self, value: Any) -> bool:
        if not self._unwritten or not isinstance(value, Container):
            return False
        state = self.context.state
        inside = reachable(state.get(value, self.context.importer.initial.get(value)), state)
        return value in self._unwritten or any(map(self._is_stale, inside))

    def leaf(self, kind: str, operand: Operand) -> Result:
        return Result(kind, self.operands.setdefault(operand, len(self.operands)))

    def compound(self, kind: str, *parts: Any) -> Result:
        return Result(kind, None, tuple(map(self.pack, parts)))

    def pack(self, value: Any) -> Result:
        is_frozen = self.context.importer.is_frozen
        match value:
            case Union() | Container() | Record() if id(value) in self.chosen:
                return self.pack(self.chosen[id(value)])
            case Union():
                raise _Undecided(value)
            case Container(origin=path) if path and self._is_stale(value):
                return self.container(value)
            case Outside() if self._unwritten and records.is_instance(self.context, value):
                raise UnsupportedError(
                    f"Python would see this {type_name(value)} without the changes that the function has made",
                    "Pass its fields instead.",
                )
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
            case Record(kind, (origin, names, *fields)):
                made = self.compound("record", origin, *itertools.chain(*zip(names, fields, strict=True)))
                self._made += [] if issubclass(kind, tuple) or records.is_frozen(kind) else [value]
                return made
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
        self._made.append(container)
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
