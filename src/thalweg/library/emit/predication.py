"""Compute what was made from selections under a mask at the mask's own positions, so that nothing need be packed.

A packed array has an axis that runs over the true elements, and its row is what it holds for one of them. If each
step that made an array works row by row, the steps can be emitted again for a single row, with a row of the dense
source in place of each selection. The packed steps stay, and are dead code unless something else needs them.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeVar

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import View
from thalweg.ir.dataflow import Step
from thalweg.ir.expressions import AXES, Array, Const, Expr, Memlet, Read
from thalweg.ir.nodes import Allocate, Contract, Elementwise, Operand, Reduce, Tasklet
from thalweg.ir.operators import OPERATORS
from thalweg.ir.traversal import Substitution, changed
from thalweg.library.emit.broadcasting import Shape
from thalweg.library.emit.element_loops import snapshot
from thalweg.library.emit.expansions import expand
from thalweg.library.emit.history import History, Mark, has_distinct_elements, marked, may_share
from thalweg.symbolic.polynomial import ZERO, Poly, poly

_TALLEST_FORMULA = 24

_Item = TypeVar("_Item")


class Masked(NamedTuple):
    """A view whose first axes are the mask's. In a selection they become one, at `place` among the free axes."""

    view: View
    mask: View
    place: int

    @property
    def free(self) -> Shape:
        return self.view.shape[self.mask.ndim :]

    def spliced(self, picked: _Item, free: Sequence[_Item]) -> tuple[_Item, ...]:
        return (*free[: self.place], picked, *free[self.place :])

    def row(self, positions: Sequence[Poly]) -> Memlet:
        return self.view.memlet.view([*positions, *AXES[: len(self.free)]], self.free)


class Packing(NamedTuple):
    """The note on the mark that fills `packed` with a selection."""

    source: Masked
    packed: Memlet


class Recipe(NamedTuple):
    """How to make a row of `result`. The mask and the sources hold now what they did when they were selected."""

    total: Poly
    mask: View
    steps: tuple[Step | Packing, ...]
    result: Memlet

    @property
    def is_cheap(self) -> bool:
        """Whether a row is one element, and costs less than a test of whether it is needed."""
        nodes = [step.node for step in self.steps if isinstance(step, Step)]
        return all(
            isinstance(node, Elementwise) and len(node.shape) == 1 and OPERATORS[node.operator].is_exact
            for node in nodes
        )


def _without(items: Sequence[_Item], at: int) -> tuple[_Item, ...]:
    return (*items[:at], *items[at + 1 :])


def _renumbered(axes: Sequence[int], dropped: int) -> tuple[int, ...]:
    return tuple(axis - (axis > dropped) for axis in axes if axis != dropped)


def _moves(data: Operand, shape: Shape, count: Poly) -> bool:
    """Whether an operand of this shape differs from row to row."""
    return any(size is count and axis in data.symbols for axis, size in zip(AXES, shape, strict=False))


def _is_by_rows(view: Memlet, count: Poly) -> bool:
    """Whether each row of the view lies in the same row of its array."""
    if view.shape.count(count) != 1 or view.array.shape.count(count) != 1:
        return False
    axis, own = AXES[view.shape.index(count)], view.array.shape.index(count)
    return view.indices[own] is poly(axis) and not any(axis in index.symbols for index in _without(view.indices, own))


def _works_by_rows(step: Step, count: Poly) -> bool:
    node, inputs, output = step
    if not isinstance(node, Elementwise | Reduce | Contract):
        return False
    if node.shape.count(count) != 1 or not _is_by_rows(output, count):
        return False
    if isinstance(node, Contract):
        # A matrix product is many times faster in tiles, which need its rows side by side.
        packed = node.shape.index(count)
        if any(axes.count(packed) != 1 and not set(axes).isdisjoint(node.output) for axes in node.inputs):
            return False
    if len(output.array.shape) == 1 and (len(output.shape) > 1 or output.part):
        return False
    return not any(_moves(data, node.shape, count) for data in inputs.values() if not isinstance(data, Memlet))


def _trace(history: History, view: Memlet, count: Poly) -> list[int] | None:
    """The ages of all the entries that made the view's rows, from first to last; None unless they can be repeated."""
    ages: set[int] = set()
    pending = [(view, -1)]
    while pending:
        data, reader = pending.pop()
        if not _is_by_rows(data, count) or (age := history.last_write(data.array, reader)) == len(history.entries):
            return None
        match history.entries[age]:
            case Mark(note=Packing(source, packed)) if packed.array is data.array:
                # A copy of every long row costs more than a list of the few that may be wanted.
                if source.free and not history.is_unchanged(source.view.memlet.array, age):
                    return None
            case Step(_, inputs, output) as step if output.array is data.array and _works_by_rows(step, count):
                views = [operand for operand in inputs.values() if isinstance(operand, Memlet)]
                if not all(_moves(v, v.shape, count) or history.is_unchanged(v.array, age) for v in views):
                    return None
                if age not in ages:
                    pending += [(v, age) for v in views if _moves(v, v.shape, count)]
                    pending += [] if output == output.array.whole else [(output.array.whole, age)]
            case Allocate(array) if array is data.array:
                continue
            case _:
                return None
        ages.add(age)
    return sorted(ages, reverse=True)


def recipe_for(context: Context, view: View, count: Poly, target: Masked | None = None) -> Recipe | None:
    """A way to make each row of the view here, even while the rows of the target are being written."""
    history = History(context)
    selections = [(age, note) for age, note in history.notes(Packing) if count in note.packed.shape]
    selections = [(age, note) for age, note in selections if note.packed.shape[note.source.place] is count]
    ages = _trace(history, view.memlet, count) if selections else None
    if ages is None:
        return None

    def kept(data: Memlet, age: int) -> Memlet:
        if not history.is_unchanged(data.array, age):
            with marked(context, history.entries[age]):
                return snapshot(context, View(data)).memlet
        is_at_risk = target and may_share(context, data.array, target.view.memlet.array)
        return snapshot(context, View(data)).memlet if is_at_risk else data

    def repeatable(age: int) -> Step | Packing:
        entry = history.entries[age]
        if isinstance(entry, Step):
            inputs = dict(entry.inputs)
            for name, data in inputs.items():
                if isinstance(data, Memlet) and not _moves(data, data.shape, count):
                    inputs[name] = _repeated(kept(_one_row(data, count), age), data.shape, count)
            return entry._replace(inputs=inputs)
        source, packed = entry.note
        dense = source.view.memlet
        # A row is read before it is written, and no other row shares its memory.
        is_in_place = target and dense == target.view.memlet and has_distinct_elements(context, dense)
        if not (is_in_place and history.is_unchanged(dense.array, age)):
            source = source._replace(view=View(kept(dense, age)))
        return Packing(source, packed)

    age, latest = selections[0]
    mask = target.mask if target else View(kept(latest.source.mask.memlet, age))
    return Recipe(count, mask, tuple(map(repeatable, ages)), view.memlet)


def _dropping(rank: int, dropped: int) -> list[Poly]:
    """Positions along so many axes, in terms of all of them but one."""
    return [ZERO if axis == dropped else poly(AXES[axis - (axis > dropped)]) for axis in range(rank)]


def _one_row(view: Memlet, count: Poly) -> Memlet:
    if count not in view.shape:
        return view
    axis = view.shape.index(count)
    return view.view(_dropping(len(view.shape), axis), _without(view.shape, axis))


def _repeated(row: Memlet, shape: Shape, count: Poly) -> Memlet:
    return row.view(_without(AXES[: len(shape)], shape.index(count)), shape) if count in shape else row


def _row_node(node: Any, axis: int) -> Any:
    node = changed(node, shape=_without(node.shape, axis))
    if isinstance(node, Reduce):
        return changed(node, axes=_renumbered(node.axes, axis))
    if isinstance(node, Contract):
        inputs = tuple(_renumbered(axes, axis) for axes in node.inputs)
        return changed(node, inputs=inputs, output=_renumbered(node.output, axis))
    return node


class Row:
    """Emits a recipe's steps for one position of the mask. A row of one element is a formula, and others are arrays."""

    def __init__(self, context: Context, recipe: Recipe, positions: Sequence[Poly]) -> None:
        self.context, self.count, self.result = context, recipe.total, recipe.result
        self.formulas: dict[Array, Expr] = {}
        self.arrays: dict[Array, Array] = {}
        location = context.location
        for step in recipe.steps:
            if isinstance(step, Step):
                context.location = step.node.location
                self._repeat(step)
            elif step.source.free:
                self._copy(step.source.row(positions), self._memlet(step.packed))
            else:
                self.formulas[step.packed.array] = Read(step.source.row(positions))
        context.location = location

    def value(self) -> Expr:
        """The result, if its row is one element."""
        return self._element(self.result)

    def copy_to(self, target: Memlet) -> None:
        if target.shape:
            self._copy(self._memlet(self.result), target)
        else:
            self.context.emit(Tasklet(target, self.value()))

    def _copy(self, source: Memlet, target: Memlet) -> None:
        self.context.step(Elementwise(target.shape, target.dtype, "cast"), [source], target)

    def _formula(self, array: Array) -> Expr:
        return self.formulas.get(array, Const(0, array.dtype))

    def _element(self, view: Memlet) -> Expr:
        is_formula = _moves(view, view.shape, self.count) and len(view.array.shape) == 1 and not view.part
        return self._formula(view.array) if is_formula else Read(self._memlet(view))

    def _memlet(self, view: Memlet) -> Memlet:
        """The view's row, in memory."""
        row, array = _one_row(view, self.count), view.array
        if not _moves(view, view.shape, self.count):
            return row
        axis = array.shape.index(self.count)
        if len(array.shape) == 1:
            cell = self.context.allocate(array.dtype, ()).memlet
            self.context.emit(Tasklet(cell, self._formula(array)))
            return row._replace(array=cell.array, indices=())
        if array not in self.arrays:
            made = self.context.allocate(array.dtype, _without(array.shape, axis), _renumbered(array.order, axis))
            self.arrays[array] = made.memlet.array
        return row._replace(array=self.arrays[array], indices=_without(row.indices, axis))

    def _repeat(self, step: Step) -> None:
        context, (node, inputs, output) = self.context, step
        assert not isinstance(node, Tasklet)
        axis = node.shape.index(self.count)
        moved = Substitution(dict(zip(AXES, _dropping(len(node.shape), axis), strict=False)))
        node, is_formula = _row_node(node, axis), len(output.array.shape) == 1
        row_of = self._element if is_formula and isinstance(node, Elementwise) else self._memlet
        inputs = {name: row_of(data) if isinstance(data, Memlet) else moved.expr(data) for name, data in inputs.items()}
        if not is_formula:
            context.step(node, inputs.values(), self._memlet(output))
        elif isinstance(node, Elementwise):
            (store,) = expand(Step(node, inputs, _one_row(output, self.count)), overlaps=False, repeats=False)
            assert isinstance(store, Tasklet)
            # A row in memory may be written again before the formula is used.
            is_final = store.value.height <= _TALLEST_FORMULA and not self.arrays
            self.formulas[output.array] = store.value if is_final else context.bind(store.value)
        else:
            context.step(node, inputs.values(), cell := context.allocate(output.dtype, ()).memlet)
            self.formulas[output.array] = context.load(cell).expr
