"""Compute one row of a packed array at the mask's own position, so that nothing need be packed.

A packed array has an axis that runs over the true elements, and its row is what it holds for one of them. If each
step that made an array works row by row, the steps can be repeated for a single row, with a row of the dense
source in place of each selection.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from thalweg.errors import Location
from thalweg.ir.dataflow import Step, block_of
from thalweg.ir.expressions import AXES, Array, Const, Expr, Memlet, Read, Value, apply
from thalweg.ir.nodes import Allocate, Branch, CodeNode, Contract, Elementwise, Node, Operand, Reduce, Tasklet, Yield
from thalweg.ir.operators import OPERATORS
from thalweg.ir.traversal import changed
from thalweg.library.emit.expansions import elementwise
from thalweg.library.emit.ordered_nests import element_of
from thalweg.symbolic.polynomial import ZERO, Poly, poly
from thalweg.transforms.indexing.history import History
from thalweg.transforms.storage.array_contraction import contracted

_TALLEST_FORMULA = 24

_Item = TypeVar("_Item")


class Packing(NamedTuple):
    """The note on a gather under a mask. The first axes of `dense` are the mask's, and the others those of a row."""

    dense: Memlet
    packed: Memlet


def without(items: Sequence[_Item], at: int) -> tuple[_Item, ...]:
    return (*items[:at], *items[at + 1 :])


def _renumbered(axes: Sequence[int], dropped: int) -> tuple[int, ...]:
    return tuple(axis - (axis > dropped) for axis in axes if axis != dropped)


def _positions(rank: int, axis: int, at: Poly = ZERO) -> list[Poly]:
    """Positions along so many axes, in terms of all of them but one."""
    return [at if own == axis else poly(AXES[own - (own > axis)]) for own in range(rank)]


def row_of(view: Memlet, axis: int, at: Poly = ZERO) -> Memlet:
    return view.view(_positions(len(view.shape), axis, at), without(view.shape, axis))


def dense_row(dense: Memlet, position: Sequence[Poly]) -> Memlet:
    return dense.view([*position, *AXES], dense.shape[len(position) :])


def copy(source: Memlet, target: Memlet, location: Location | None) -> Node:
    return block_of(Elementwise(target.shape, target.dtype, "cast", location=location), [source], target)


def _moves(data: Operand, shape: Sequence[Poly], count: Poly) -> bool:
    """Whether an operand of this shape differs from row to row."""
    return any(size is count and axis in data.symbols for axis, size in zip(AXES, shape, strict=False))


def _is_by_rows(view: Memlet, count: Poly) -> bool:
    """Whether each row of the view lies in the same row of its array."""
    if view.shape.count(count) != 1 or view.array.shape.count(count) != 1:
        return False
    axis, own = AXES[view.shape.index(count)], view.array.shape.index(count)
    return view.indices[own] is poly(axis) and not any(axis in index.symbols for index in without(view.indices, own))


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
    scalars = [data for data in inputs.values() if not isinstance(data, Memlet)]
    return not any(data.reads or isinstance(node, Contract) or _moves(data, node.shape, count) for data in scalars)


def _trace(history: History, view: Memlet, count: Poly) -> list[int] | None:
    """The times of all the entries that made the view's rows, from first to last; None unless they can be repeated."""
    times: set[int] = set()
    pending = [(view, len(history.entries))]
    while pending:
        data, reader = pending.pop()
        if not _is_by_rows(data, count):
            return None
        match history.note_at(time := history.last_write(data.array, reader)):
            case Packing(dense, packed) if packed == data.array.whole:
                # A copy of every long row costs more than a list of the few that may be wanted.
                if len(packed.shape) > 1 and not history.is_unchanged(dense.array, time):
                    return None
            case Step(_, inputs, output) as step if output.array is data.array and _works_by_rows(step, count):
                views = [operand for operand in inputs.values() if isinstance(operand, Memlet)]
                if not all(_moves(v, v.shape, count) or history.is_unchanged(v.array, time) for v in views):
                    return None
                if time not in times:
                    pending += [(v, time) for v in views if _moves(v, v.shape, count)]
                    pending += [] if output == output.array.whole else [(output.array.whole, time)]
            case Allocate():
                continue
            case _:
                return None
        times.add(time)
    return sorted(times)


def has_distinct_elements(history: History, view: Memlet) -> bool:
    """Whether no two of the view's elements can be the same memory."""
    axes = [axis for axis, size in zip(AXES, view.shape, strict=False) if size.constant != 1]
    moved = [(index, index.symbols.intersection(AXES)) for index in view.indices]
    return not history.aliases.may_repeat(view.array) and all(
        any(own == {axis} and (slope := index.slope(axis)) and slope.constant for index, own in moved) for axis in axes
    )


def kept(history: History, view: Memlet, time: int, target: Memlet | None) -> Memlet:
    """What the view held at this time, to be read now and while the target is written."""
    if history.is_unchanged(view.array, time) and not (target and history.aliases.may_share(view.array, target.array)):
        return view
    saved, location = Array("kept", view.dtype, view.shape, order=view.order), history.entries[time].node.location
    history.entries[time].before.extend((Allocate(saved, location=location), copy(view, saved.whole, location)))
    return saved.whole


def row_at(
    history: History,
    view: Memlet,
    count: Poly,
    at: Sequence[Poly],
    location: Location | None,
    target: Memlet | None = None,
) -> "Row | None":
    """The view's row for this position of the mask, even while the rows of the dense target are being written."""
    if (times := _trace(history, view, count)) is None:
        return None
    row = Row(view, count, location)
    for time in times:
        note = history.note_at(time)
        if isinstance(note, Step):
            inputs = [
                kept(history, row.one(data), time, target)
                if isinstance(data, Memlet) and not _moves(data, data.shape, count)
                else data
                for data in note.inputs.values()
            ]
            row.repeat(note.node, inputs, note.output)
        else:
            # A row is read before it is written, and no other row shares its memory.
            is_in_place = note.dense == target and has_distinct_elements(history, note.dense)
            dense = kept(history, note.dense, time, None if is_in_place else target)
            row.select(dense_row(dense, at), note.packed)
    return row


class Row:
    """The `nodes` that make a row of `result`. A row of one element is a formula, and others are arrays."""

    def __init__(self, result: Operand, count: Poly, location: Location | None) -> None:
        self.result, self.count, self.location = result, count, location
        self.nodes: list[Node] = []
        self.is_cheap = True
        """Whether a row is one element, and costs less than a test of whether it is needed."""
        self._formulas: dict[Array, Expr] = {}
        self._arrays: dict[Array, Array] = {}

    def chosen(self, is_true: Expr, other: Expr) -> tuple[list[Node], Expr]:
        """The result or else another. A cheap one is computed whether or not it is wanted, which leaves one formula."""
        value = self._element(self.result)
        if self.is_cheap:
            return self.nodes, apply("where", is_true, value, other)
        test, mine, theirs, result = (Value("t", one.dtype) for one in (is_true, value, other, other))
        branch = Branch(test, (*self.nodes, Tasklet(mine, value), Yield((mine,))), (Yield((theirs,)),), (result,))
        return [Tasklet(theirs, other), Tasklet(test, is_true), branch], result

    def copied_to(self, target: Memlet) -> tuple[Node, ...]:
        if target.shape and isinstance(self.result, Memlet):
            store = copy(self._memlet(self.result), target, self.location)
        else:
            store = Tasklet(target, self._element(self.result))
        return *self.nodes, store

    def one(self, view: Memlet) -> Memlet:
        return row_of(view, view.shape.index(self.count)) if self.count in view.shape else view

    def _allocate(self, array: Array) -> Memlet:
        self.nodes.append(Allocate(array))
        return array.whole

    def _bind(self, value: Expr) -> Value:
        self.nodes.append(Tasklet(name := Value("t", value.dtype), value))
        return name

    def _element(self, view: Operand) -> Expr:
        if not isinstance(view, Memlet):
            return view
        is_formula = _moves(view, view.shape, self.count) and len(view.array.shape) == 1 and not view.part
        return self._formulas.get(view.array, Const(0, view.dtype)) if is_formula else Read(self._memlet(view))

    def _memlet(self, view: Memlet) -> Memlet:
        """The view's row, in memory."""
        row, array = self.one(view), view.array
        if not _moves(view, view.shape, self.count):
            return row
        axis = array.shape.index(self.count)
        if len(array.shape) == 1:
            cell = self._allocate(Array("t", array.dtype, ()))
            self.nodes.append(Tasklet(cell, self._element(array.whole)))
            return row._replace(array=cell.array, indices=())
        if array not in self._arrays:
            self._arrays[array] = self._allocate(contracted(array, [axis]).array).array
        return row._replace(array=self._arrays[array], indices=without(row.indices, axis))

    def select(self, source: Memlet, packed: Memlet) -> None:
        if source.shape:
            self.nodes.append(copy(source, self._memlet(packed), self.location))
        else:
            self._formulas[packed.array] = Read(source)

    def repeat(self, node: CodeNode, inputs: Sequence[Operand], output: Memlet) -> None:
        assert not isinstance(node, Tasklet)
        axis, is_formula = node.shape.index(self.count), len(output.array.shape) == 1
        self.is_cheap &= isinstance(node, Elementwise) and is_formula and OPERATORS[node.operator].is_exact
        if is_formula and isinstance(node, Elementwise):
            value = elementwise(node, list(map(self._element, inputs)))
            # A row in memory may be written again before the formula is used.
            is_final = value.height <= _TALLEST_FORMULA and not self._arrays
            self._formulas[output.array] = value if is_final else self._bind(value)
            return
        moved = _positions(len(node.shape), axis)
        rows = [self._memlet(data) if isinstance(data, Memlet) else element_of(data, moved) for data in inputs]
        node = changed(node, shape=without(node.shape, axis))
        if isinstance(node, Reduce):
            node = changed(node, axes=_renumbered(node.axes, axis))
        elif isinstance(node, Contract):
            runs = tuple(_renumbered(axes, axis) for axes in node.inputs)
            node = changed(node, inputs=runs, output=_renumbered(node.output, axis))
        target = self._allocate(Array("t", output.dtype, ())) if is_formula else self._memlet(output)
        self.nodes.append(block_of(node, rows, target))
        if is_formula:
            self._formulas[output.array] = self._bind(Read(target))
