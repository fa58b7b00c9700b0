"""Look back at what has been emitted, to learn what an array holds and whether it has changed since.

The view reaches out of branches and inlined calls, but not out of a loop, whose later nodes run before its earlier
ones. So all that it sees has run, once and in order, and is in scope.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.pending_nodes import Continuation, PendingNode, Region, flatten
from thalweg.ir.dataflow import Step
from thalweg.ir.dtypes import INT64
from thalweg.ir.expressions import AXES, Array, Memlet, to_poly
from thalweg.ir.nodes import Allocate, Atomic, Barrier, Elementwise, FunctionCall, HostCall, Operand, Tasklet
from thalweg.ir.traversal import Substitution
from thalweg.symbolic.polynomial import ZERO, Poly, product

# How many steps back an operand is followed.
_DEEPEST_FORMULA = 8

_Note = TypeVar("_Note")


class Mark(list[Any]):
    """A region that history sees as one entry, with a note of what it does."""

    note: Any = None


@contextmanager
def marked(context: Context, mark: Mark | None = None) -> Iterator[Mark]:
    """What is emitted inside goes into a new mark, or onto the end of an earlier one."""
    outer = context.region
    if mark is None:
        outer.append(mark := Mark())
    context.region = mark
    try:
        yield mark
    finally:
        context.region = outer


# Looking back takes longer the more has been emitted, and so counts towards the limit on evaluation.
_ENTRIES_PER_STEP, _WRITES_PER_STEP = 64, 4


def _backwards(region: Region) -> Iterator[Any]:
    for entry in reversed(region):
        if isinstance(entry, list) and not isinstance(entry, Mark):
            yield from _backwards(entry)
        else:
            yield entry


def _writes(entry: Any) -> Iterator[Array | None]:
    """The arrays that an entry writes. None stands for any."""
    match entry:
        case Step(output=Memlet(array)) | Tasklet(Memlet(array)) | Atomic(Memlet(array)):
            yield array
        case HostCall(writes=True) | FunctionCall() | Barrier():
            yield None
        case PendingNode(_, regions):
            yield from _writes(list(regions))
        case list():
            yield from (array for inner in flatten(entry) for array in _writes(inner))


def may_share(context: Context, left: Array, right: Array) -> bool:
    """New memory is shared with nothing older. What a loop, a branch or Python hands over may be anything."""
    older, newer = sorted((left, right), key=lambda array: array.serial)
    if older is newer or newer in context.fresh:
        return older is newer
    return newer.serial >= 0 or not context.importer.hold_apart(left, right)


def has_distinct_elements(context: Context, view: Memlet) -> bool:
    """Whether no two of the view's elements can be the same memory."""
    axes = [axis for axis, size in zip(AXES, view.shape, strict=False) if size.constant != 1]
    moved = [(index, index.symbols.intersection(AXES)) for index in view.indices]
    # A graph that is kept may be called with any strides.
    is_dense = view.array in context.fresh or (view.array.is_dense and not context.importer.standalone)
    return is_dense and all(
        any(own == {axis} and (slope := index.slope(axis)) and slope.constant for index, own in moved) for axis in axes
    )


class History:
    """`entries` go from the latest to the earliest. The age of one is its position there, and now is age -1."""

    def __init__(self, context: Context) -> None:
        self.context, region = context, context.region
        self.entries = list(_backwards(region))
        while isinstance(region, Continuation):
            self.entries += _backwards(region := region.before)
        context.restarts.count_step(len(self.entries) // _ENTRIES_PER_STEP)
        self._written: dict[int, set[Array | None]] = {}
        self._meanings: dict[tuple[Operand, int, int], int] = {}
        self._numbers: dict[Any, int] = {}

    def notes(self, kind: type[_Note]) -> Iterator[tuple[int, _Note]]:
        for age, entry in enumerate(self.entries):
            if isinstance(entry, Mark) and isinstance(entry.note, kind):
                yield age, entry.note

    def last_write(self, array: Array, age: int = -1) -> int:
        """The age of the last entry before this one that may write the array or that makes it, or one beyond all."""
        for earlier in range(age + 1, len(self.entries)):
            entry = self.entries[earlier]
            if earlier not in self._written:
                written = [entry.array] if isinstance(entry, Allocate) else list(_writes(entry))
                self.context.restarts.count_step(len(written) // _WRITES_PER_STEP)
                self._written[earlier] = set(written)
            if any(other is None or may_share(self.context, array, other) for other in self._written[earlier]):
                return earlier
        return len(self.entries)

    def is_unchanged(self, array: Array, age: int) -> bool:
        """Whether the array holds now what it did before the entry of this age."""
        return self.last_write(array) > age

    def meaning(self, data: Operand, age: int = -1, depth: int = _DEEPEST_FORMULA) -> int:
        """A number for what the operand holds before the entry of this age. Equal numbers mean equal elements."""
        if (data, age, depth) not in self._meanings:
            made = self._formula(data, age, depth) if isinstance(data, Memlet) else data
            self._meanings[data, age, depth] = self._numbers.setdefault(made, len(self._numbers))
        return self._meanings[data, age, depth]

    def polynomial(self, data: Operand, age: int = -1, depth: int = _DEEPEST_FORMULA) -> Poly | None:
        """What the operand holds in terms of its own axes, if it was worked out from them as `np.arange` is."""
        if not isinstance(data, Memlet):
            return to_poly(data)
        written = self.last_write(data.array, age)
        if not depth or data.dtype is not INT64 or data.part or not (step := self._step(data, written)):
            return None
        node, operands = step
        terms = [term for part in operands if (term := self.polynomial(part, written, depth - 1)) is not None]
        if len(terms) < len(operands) or node.operator not in ("cast", "add", "multiply"):
            return None
        return product(terms) if node.operator == "multiply" else sum(terms, ZERO)

    def _step(self, view: Memlet, age: int) -> tuple[Elementwise, list[Operand]] | None:
        """The entry of this age and its operands for the view's elements, if it fills the array element by element."""
        match self.entries[age : age + 1]:
            case [Step(Elementwise() as node, inputs, output)] if output == view.array.whole:
                moved = Substitution(dict(zip(AXES, view.indices, strict=False)))
                return node, [
                    data.view(view.indices, view.shape) if isinstance(data, Memlet) else moved.expr(data)
                    for data in inputs.values()
                ]
        return None

    def _formula(self, view: Memlet, age: int, depth: int) -> tuple[Any, ...]:
        written = self.last_write(view.array, age)
        if not depth or not (step := self._step(view, written)):
            return view, written
        node, operands = step
        meanings = tuple(self.meaning(part, written, depth - 1) for part in operands)
        return node.operator, node.dtype, node.compute, view.shape, view.part, meanings
