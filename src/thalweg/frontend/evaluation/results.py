"""Hand values to Python: as the function's result, or as the arguments of a host call."""

import collections
import itertools
import types
from collections.abc import Callable
from typing import Any, cast

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.evaluation import records
from thalweg.frontend.evaluation.row_shapes import contents_shape, shape_of_box
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.layouts import repeating_axes
from thalweg.frontend.state.merges import possible, reachable, same
from thalweg.frontend.state.restarts import ONE_OBJECT
from thalweg.frontend.state.values import (
    Borrowed,
    Box,
    Buffer,
    Characters,
    Container,
    Encoded,
    Function,
    Outside,
    Record,
    Scalar,
    Structure,
    Text,
    Union,
    View,
    alternatives_of,
    is_static,
    type_name,
)
from thalweg.ir.dtypes import UINT64
from thalweg.ir.expressions import FALSE, TRUE, Array, Expr, Memlet, all_of, apply, compare, from_poly
from thalweg.ir.interface import Result, called, parts_of
from thalweg.ir.nodes import Operand
from thalweg.runtime.containers.rows import the_one_array
from thalweg.runtime.containers.texts import string_of
from thalweg.symbolic.polynomial import ONE, ZERO

HEAP = Result("shared", None, (Result("literal", -1), Result("heap")))


def hand_over(
    context: Context, value: Any, action: Callable[[tuple[Operand, ...], Result], Any], is_result: bool = False
) -> Any:
    """Call the action with the operands and the recipe that make the value."""
    packer = _Packer(context, [], is_result)
    recipe = packer.pack(value)
    if repeated := [part for part, count in packer.made.items() if count > 1]:
        packer = _Packer(context, repeated, is_result)
        recipe = packer.pack(value)
    return action(packer.operands(), recipe)


def with_one_object_for_each_array(context: Context, values: tuple[Operand, ...], recipe: Result) -> Result:
    """An array that a return gives may be another that it gives, or lie in a container that it gives or writes back."""
    parts = list(parts_of(recipe))
    arrays = {part: cast(Memlet, values[part.detail]).array for part in parts if part.kind in ("array", "reference")}
    if not (context.restarts.loans or any(part is HEAP for part in parts)):
        own = {part: array for part, array in arrays.items() if part.kind == "reference"}
        pairs = (dict(pair) for pair in itertools.combinations(own.items(), 2))
        arrays = {part: pair[part] for pair in pairs if _may_be_one(context, *pair.values()) for part in pair}

    def unique(part: Result) -> Result:
        if part in arrays:
            return called(the_one_array, HEAP, part)
        return part._replace(items=tuple(map(unique, part.items))) if part.items and part is not HEAP else part

    return unique(recipe) if arrays and not context.importer.standalone else recipe


def _may_be_one(context: Context, left: Array, right: Array) -> bool:
    are_alike = left.dtype is right.dtype and len(left.shape) == len(right.shape)
    return are_alike and not context.fresh.issuperset((left, right))


def recipe_of(context: Context, value: Any) -> Result:
    """For one that has no run-time part."""
    return _Packer(context, [], True).pack(value)


def changes_outside(context: Context) -> list[Any]:
    """The keys of the caller's attributes, lists and dicts that the program has assigned to by now."""
    initial = context.importer.initial
    return [key for key, value in context.state.items() if key in initial and not same(value, initial[key])]


def _empty_like(context: Context, view: Memlet) -> View:
    """One that can share a definition with the view."""
    repeating = () if _is_constant(context, view) else repeating_axes(view)
    return context.allocate(view.dtype, [ONE if axis in repeating else ZERO for axis in range(len(view.shape))])


def _is_constant(context: Context, memlet: Memlet) -> bool:
    return any(constant.array is memlet.array for constant in context.importer.constants)


class _Packer:
    """`shared` has the `id` of each object that occurs twice. `condition` says when the part at hand is built."""

    def __init__(self, context: Context, shared: list[int], is_result: bool) -> None:
        self.context, self.is_result, self.condition = context, is_result, cast(Expr, TRUE)
        self.made: collections.Counter[int] = collections.Counter()
        """How often each object that can change has been packed, by its `id`."""
        self._shared = {part: number for number, part in enumerate(shared)}
        self._positions: dict[Operand, int] = {}
        self._needed: dict[Memlet, Expr] = {}
        self._open: set[Container] = set()
        # The caller's objects learn of their changes only on return.
        self._unwritten = [] if is_result else changes_outside(context)

    def once(self, value: Any, recipe: Result) -> Result:
        self.made[id(value)] += 1
        number = self._shared.get(id(value))
        return recipe if number is None else Result("shared", None, (Result("literal", number), recipe))

    def operands(self) -> tuple[Operand, ...]:
        return tuple(self._memory(one) if isinstance(one, Memlet) else one for one in self._positions)

    def _memory(self, memlet: Memlet) -> Memlet:
        """A constant leaves as a copy. A view that is not chosen may lie outside its array, so an empty one leaves."""
        context = self.context
        is_constant = _is_constant(context, memlet)
        if memlet == memlet.array.whole and not is_constant:
            return memlet
        leaving: View = context.branch(
            self._needed[memlet],
            lambda: context.call(np.copy, View(memlet)) if is_constant else View(memlet),
            lambda: _empty_like(context, memlet),
        )
        return leaving.memlet

    def _is_stale(self, value: Any) -> bool:
        if not self._unwritten or not isinstance(value, Container):
            return False
        state = self.context.state
        inside = reachable(state.get(value, self.context.importer.initial.get(value)), state)
        return value in self._unwritten or any(map(self._is_stale, inside))

    def _lacks_changes(self, value: Any) -> bool:
        """Whether it may be, or hold, a container that is written back only at the end."""
        may_hold = isinstance(value, Container) or records.is_instance(self.context, value)
        return may_hold and not self.is_result and bool(self.context.restarts.loans)

    def leaf(self, kind: str, operand: Operand) -> Result:
        if isinstance(operand, Memlet):
            self._needed[operand] = apply("bitwise_or", self._needed.get(operand, FALSE), self.condition)
        return Result(kind, self._positions.setdefault(operand, len(self._positions)))

    def compound(self, kind: str, *parts: Any) -> Result:
        return Result(kind, None, tuple(map(self.pack, parts)))

    def pack(self, value: Any) -> Result:
        is_frozen = self.context.importer.is_frozen
        if isinstance(value, View) and self.is_result:
            self.context.layout_uses.note("returned", value)
        match value:
            case Union():
                return self.choice(value)
            case Container(origin=path) | Outside(path=path) if path and self._lacks_changes(value):
                raise UnsupportedError(f"Python would see this {type_name(value)} without the function's changes")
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
            case Encoded(_, (_, View(origin=path))) if path:
                return Result("object", path[:-1])
            case Encoded(kind, (dtype, storage)):
                options = (one for one in alternatives_of(storage) if isinstance(one, View))
                rivals = self.context.importer.alike(value) if any("itself" in one.may_be for one in options) else ()
                return self.once(value, self.compound("encoded", storage, dtype, kind.__name__, *rivals))
            case Box():
                return Result("box", None, (self.pack(shape_of_box(self.context, value)), self.pack(value.words), HEAP))
            case Characters():
                return self.compound("text", string_of, value.codes)
            case Text(_, parts):
                return self.compound("text", *parts)
            case Record(kind, (origin, names, *fields)) if not isinstance(value, Borrowed):
                made = self.compound("record", origin, *itertools.chain(*zip(names, fields, strict=True)))
                return made if issubclass(kind, tuple) or records.is_frozen(kind) else self.once(value, made)
            case Structure(kind, parts) if kind is range:
                return self.compound("range", *parts)
            case Container():
                return self.container(value)
            case tuple():
                return self.compound("tuple", *value)
            case slice():
                return self.compound("slice", value.start, value.stop, value.step)
            case np.dtype() if value.names is None and value.isnative and value.kind not in "SU":
                return self.compound("dtype", value.name)
            case types.ModuleType() if (path := self.context.importer.path_of(value)) and not is_frozen(path):
                return Result("object", path)
            case Outside(type() as kind):
                return Result("literal", kind)
        if is_static(value) and not isinstance(value, types.ModuleType):
            return Result("literal", value)
        raise UnsupportedError(
            f"compiled code cannot hand a {type_name(value)} to Python",
            "Use arrays and numbers, alone or in tuples, lists, dicts and records.",
        )

    def choice(self, union: Union) -> Result:
        """An alternative that cannot be the one here is not looked at, since it may have no recipe."""
        outer, options = self.condition, {}
        for position, alternative in possible(self.context.facts, union).items():
            self.condition = all_of(outer, compare("equal", union.tag, position))
            options[position] = self.pack(alternative)
        self.condition = outer
        if len(options) == 1:
            return options.popitem()[1]
        items = (options.get(position, Result("literal")) for position in range(len(union.alternatives)))
        return Result("choice", None, (self.leaf("python", from_poly(union.tag)), *items))

    def container(self, container: Container) -> Result:
        if container in self._open:
            raise UnsupportedError(f"this {container.kind.__name__} contains itself")
        self._open.add(container)
        self.context.restarts.note(container.site, ONE_OBJECT)
        if isinstance(held := self.context.state.get(container), Buffer):
            fields = dict(zip(held.kind, held.parts, strict=True))
            first, end, rows, entries, *arguments = contents_shape(self.context, container.kind, container.site, fields)
            heap = HEAP if self.context.restarts.forms.layout(rows.site).references else Result("literal")
            parts = map(self.pack, (container.kind.__name__, first, end, rows.words, entries))
            made = Result("rows", None, (*parts, heap, *map(self.pack, arguments)))
        elif container.kind is set:
            self.context.promote(container)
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
        return self.once(container, made)

    def array(self, view: View) -> Result:
        memlet = view.memlet
        if not memlet.is_strided and not _is_constant(self.context, memlet):
            raise UnsupportedError(
                "a reshaped view of a strided array cannot leave compiled code", "Take a copy of it."
            )
        if len(view.merged) > 1 and self.is_result and not (self.context.strict or self.context.importer.standalone):
            raise UnsupportedError("compiled code cannot tell whether this is an argument or a view of all of one")
        may_be_argument = memlet.array.serial > 0 and memlet == memlet.array.whole and "view" not in view.merged
        return self.leaf("frozen" if view.writeable is False else "reference" if may_be_argument else "array", memlet)
