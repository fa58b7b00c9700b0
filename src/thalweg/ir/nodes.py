"""The control tree and its leaves.

    Node = Block | Tasklet | Atomic | Allocate | Constant         the leaves
         | Pick | Check | FunctionCall | ForeignCall | HostCall | Barrier
         | Keep | Fetch                                           references in memory
         | Sequence | Branch | Loop | Map                         control
         | Yield | Break | Return | Raise                         ends of a body
         | Release | Poll                                         added by scheduling

Nodes are immutable, and a pass returns the same object for a subtree that it leaves alone. A definition is in
scope for the rest of its body. Arrays pass in and out of control nodes by reference; sizes and strides that vary
pass beside them, as values listed earlier.
"""

from __future__ import annotations

import enum
import math
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias, dataclass_transform

from thalweg.errors import Location
from thalweg.ir.dtypes import DType
from thalweg.ir.expressions import Apply, Array, Connector, Expr, Memlet, Value
from thalweg.ir.interface import Interface, Result
from thalweg.symbolic.polynomial import Poly

Definition: TypeAlias = Value | Array
Operand: TypeAlias = Expr | Memlet
Body: TypeAlias = tuple["Node", ...]
Implementation: TypeAlias = Literal["auto", "loops"]
"""With `loops`, a contraction stays the plain nest that it expands to, and is not tiled."""
Origin: TypeAlias = Literal["arrays", "grid", "group", "prange"]
_BRIEF_FIELDS = "operator function array index start stop shape dtype compute implementation axes inputs output".split()


@dataclass_transform(eq_default=False, frozen_default=True, field_specifiers=(field,))
def _node(cls: Any) -> Any:
    return dataclass(frozen=True, eq=False, repr=False)(cls)


@_node
class Located:
    location: Location | None = field(default=None, kw_only=True)

    def __repr__(self) -> str:
        """The fields that are brief. Printing the graph shows the rest."""
        named = ((name, getattr(self, name)) for name in self.__dataclass_fields__ if name in _BRIEF_FIELDS)
        return f"{type(self).__name__}({', '.join(f'{name}={value}' for name, value in named)})"


@_node
class Tasklet(Located):
    """Computes an expression graph into a value or one element.

    Inside a block it has connectors. Standing alone it is a block of one node, with its memlets written in place.
    """

    target: Value | Memlet | Connector
    value: Expr
    mask: Expr | None = None


@_node
class Atomic(Located):
    """Reads one element into `before` and stores `value`, with nothing in between. `value` reads no memory.

    Iterations of a map that meet only in these count as independent.
    """

    target: Memlet
    before: Value
    value: Expr

    @property
    def update(self) -> tuple[str, Expr] | None:
        """The operator and the term, if the value is `before <operator> term`."""
        match self.value:
            case Apply(operator, (self.before, term)) if self.before not in term.symbols:
                return operator, term
        return None


@_node
class Access(Located):
    """One version of an array. Of two for the same array in a block, the one listed first is the earlier."""

    array: Array


@_node
class LibraryNode(Located):
    """An operation on tensors, from connectors `in0`, `in1`, ... to `out`. It reads everything before it writes.

    `shape` is the space that it iterates over and `dtype` the type of its output. With `compute`, the inputs are
    converted to that type first and the result to `dtype` last.
    """

    shape: tuple[Poly, ...]
    dtype: DType
    compute: DType | None = field(default=None, kw_only=True)
    implementation: Implementation = field(default="auto", kw_only=True)


@_node
class Elementwise(LibraryNode):
    operator: str


@_node
class Reduce(LibraryNode):
    operator: str
    axes: tuple[int, ...]


@_node
class Contract(LibraryNode):
    """A sum of products. Each input, and the output, lists the axes of `shape` that it runs along."""

    inputs: tuple[tuple[int, ...], ...]
    output: tuple[int, ...]


@_node
class Scan(LibraryNode):
    """The running results of an operator along an axis, from the first element on. A float sum may be regrouped."""

    operator: str
    axis: int


@_node
class Indexed(LibraryNode):
    """Moves elements between a tensor and the places in a *table* that arrays of integers name.

    `shape` is the tensor's, followed by the length of each axis of the table that an index picks along. `table` lists
    the axes of `shape` that the table runs along, and the indices `in1`, `in2`, ... run along all the others. A
    negative index counts from the end. One out of range raises an IndexError, which calls its axis by its `numbers`.
    """

    table: tuple[int, ...]
    numbers: tuple[int, ...]

    @property
    def rank(self) -> int:
        return len(self.shape) - len(self.numbers)

    @property
    def index_axes(self) -> tuple[int, ...]:
        return tuple(axis for axis in range(self.rank) if axis not in self.table)


@_node
class Gather(Indexed):
    """From the table `in0` to the output."""


@_node
class Scatter(Indexed):
    """From `in0` into the output, which is the table, going through the tensor's axes in this `order`.

    With an operator, each element is combined with what is there. Nothing is written if an index is out of range.
    """

    order: tuple[int, ...]
    operator: str | None = None


@_node
class Nonzero(LibraryNode):
    """The coordinates of the true elements of the mask `in0`, a row for each, in C order.

    `shape` is the mask's, followed by the output's: the number of true elements, and the mask's rank. With one
    column instead, a row has the element's position in C order.
    """

    @property
    def rank(self) -> int:
        return len(self.shape) - 2


CodeNode: TypeAlias = Tasklet | Elementwise | Reduce | Contract | Scan | Gather | Scatter | Nonzero


class Edge(NamedTuple):
    """Joins an access node to a connector, or the reverse. With no source, it carries a scalar to every position."""

    source: Access | CodeNode | None
    target: Access | CodeNode
    connector: str
    data: Operand


@_node
class Block(Located):
    nodes: tuple[Access | CodeNode, ...]
    edges: tuple[Edge, ...]


@_node
class Allocate(Located):
    """Defines a dense array whose elements are not yet set. A `streamed` one is written past the cache, and a
    `zeroed` one starts with no bit set.

    In a program for a GPU, the heap is the device's memory and each item has a stack. The items of a group all see a
    `shared` array, and each sees only its own row of one in `registers`. The host reads only the `mailbox`.
    """

    array: Array
    space: Literal["heap", "stack", "streamed", "zeroed", "shared", "registers", "mailbox"] = "heap"
    references: int = 0
    """Each row of such an array of words starts with so many references, of two words each: see `Keep`."""


@_node
class Constant(Located):
    """Defines a dense array that nothing writes."""

    array: Array
    data: bytes


@_node
class Pick(Located):
    """Defines a reference to the one of the `choices` that `index` numbers, or else to the last.

    They all have its shape and strides. With an `offset` it is a field instead: the one choice has the bytes of a
    record along its last axis, and the array has dense axes of its own in place of that, from so many bytes on.

    A stored graph has no such node, as each of its arrays is fitted on its own.
    """

    array: Array
    index: Poly
    choices: tuple[Array, ...]
    offset: int | None = None

    @property
    def field_shape(self) -> tuple[int, ...]:
        return tuple(size.offset for size in self.array.shape[len(self.choices[0].shape) - 1 :])

    @property
    def field_bytes(self) -> range:
        """Where a field lies within each record."""
        assert self.offset is not None
        return range(self.offset, self.offset + math.prod(self.field_shape) * self.array.dtype.itemsize)


@_node
class Keep(Located):
    """Stores a reference to the view, or to nothing, at `place`. Its memory lives until that is replaced or freed.

    The view's sizes and strides are no part of it. A stored graph has no such node, and neither has a GPU's.
    """

    place: Memlet
    view: Memlet | None
    group: int


@_node
class Fetch(Located):
    """Defines the array that `place` refers to, which a `Keep` of the same `group` has put there.

    In the group `OUTSIDE` the caller has put it there, and it may share memory with any argument.
    """

    array: Array
    place: Memlet
    group: int
    is_rows: bool = False
    """Whether it is known to be an array of words that the program made."""
    is_borrowed: bool = False
    """Whether scheduling has found that it needs no reference of its own."""


OUTSIDE = -1


class Failure(NamedTuple):
    """An exception, by name, and its message in pieces."""

    exception: str
    message: tuple[str | Expr, ...]


@_node
class Check(Located):
    condition: Expr
    failure: Failure


class Summary(NamedTuple):
    """What a function does with memory. The arrays that it is given count from 0, and those that it makes from -1 down.

    `sources` has, for each array that it gives back, those whose memory that may be. One that `refers` keeps or
    fetches references, and so may reach any array that was ever kept. One that `drops` references may free any.
    """

    written: frozenset[int]
    sources: tuple[frozenset[int], ...]
    refers: bool = False
    recurs: bool = False
    drops: bool = False


@_node
class FunctionCall(Located):
    """Calls one of the program's functions, by name. It is never moved or dropped.

    Until `transforms.calls.link` has given it a summary, it may write every array that it passes, and give any back.
    """

    function: str
    values: tuple[Operand, ...]
    results: tuple[Definition, ...] = ()
    summary: Summary | None = None


@_node
class ForeignCall(Located):
    """Calls a C function, with no Python. It is never moved or dropped, and no stored graph has it.

    In the `c` convention the first value is its address, an array is passed as a pointer to its first element, and
    there is at most one result. It may also touch the caller's arrays, or anything else outside the program.

    The others are found by name when the code is loaded (`runtime.interop.foreign`), and touch only what they are
    given. A `routine` is called as a C function is. A `ufunc` loop takes vectors of one length, scalars that stand for
    all their elements, and `results` if there is no vector. A `gufunc` loop takes stacks of one length and then the
    sizes of its signature, and its result says whether it flagged an invalid operation. `gil` calls nothing,
    but takes the GIL back, which guards the array that it is given: other threads may have changed that meanwhile.
    A `mark` is no call either: see `ir.marks`.
    """

    function: str
    convention: Literal["c", "routine", "ufunc", "gufunc", "gil", "mark"]
    values: tuple[Operand, ...]
    results: tuple[Value, ...] = ()
    written: frozenset[int] = frozenset()
    """The positions of the arrays that it may write."""

    @property
    def is_pure(self) -> bool:
        return self.convention != "c"


@_node
class HostCall(Located):
    """Calls a Python function, which `runtime.host` finds by name. It is never moved, dropped or run in a map.

    `arguments` builds a tuple of the positional arguments and a dict of keywords from `values`. The first result
    is the position in `outcomes` of the form that the answer had, whose leaves are positions in `results`; with no
    outcomes the answer is ignored. A size or stride that is one of the results is defined by the answer, and any
    other is checked. The call may read whatever it was ever given. With `writes` it may change that too, and with
    `aliases` its answer may share memory with that or with the program's arguments.
    """

    function: str
    values: tuple[Operand, ...]
    arguments: Result
    results: tuple[Definition, ...] = ()
    outcomes: tuple[Result, ...] = ()
    writes: bool = False
    aliases: bool = False


@_node
class Sequence(Located):
    """A body that a `Break` with its label leaves early. `break`, `continue` and an inlined `return` are all this."""

    label: Value
    body: Body
    results: tuple[Definition, ...] = ()


@_node
class Branch(Located):
    condition: Expr
    then: Body
    otherwise: Body
    results: tuple[Definition, ...] = ()
    is_likely: bool = False
    """Whether scheduling made it, with `then` as a quicker way to do the usual cases of `otherwise`."""


@_node
class Loop(Located):
    """Runs its body for each index in order, or without end if `stop` is None. The body yields the next `carried`."""

    index: Value
    start: Poly
    stop: Poly | None
    body: Body
    carried: tuple[Definition, ...] = ()
    initial: tuple[Operand, ...] = ()
    results: tuple[Definition, ...] = ()
    step: int = 1

    @property
    def end(self) -> Poly:
        """Its `stop`, for one that is known to have one."""
        assert self.stop is not None
        return self.stop

    @property
    def extent(self) -> Poly:
        return self.end - self.start


@_node
class ParallelLoop(Loop):
    """A loop of which the user promises that no trip touches an element that another writes."""


class Reduction(NamedTuple):
    """How a map combines what its iterations yield.

    A float sum must not depend on the schedule, so it names one of the fixed orders in `transforms.summation`.
    """

    operator: str
    order: Literal["lanes", "sequence", "panels", "slots"] = "lanes"
    in_sequence_to: int = 0
    """On a CPU, so few terms are added from the first to the last instead."""


@_node
class Map(Located):
    """Iterations that are independent, but for the terms that they yield to the reductions.

    A map over `groups` is a GPU kernel. The maps over `items` in it have one iteration for each item of a group, and
    every item runs the rest of its body alike.

    `origin` marks the maps of a user's SPMD kernel, whose independence is the user's word: those over the `grid` of
    indices or of groups, and those over the indices of one `group`. So is that of a `prange`.
    """

    index: Value
    start: Poly
    stop: Poly
    body: Body
    reductions: tuple[Reduction, ...] = ()
    results: tuple[Value, ...] = ()
    schedule: Literal["open", "serial", "threads", "groups", "items"] = "open"
    origin: Origin = "arrays"
    was_loop: bool = False
    """If so, the earliest iteration that fails is the one that raises, and those before it are complete."""
    is_interruptible: bool = True
    """Whether Ctrl-C may stop it between the chunks that threads take."""

    @property
    def end(self) -> Poly:
        return self.stop

    @property
    def extent(self) -> Poly:
        return self.stop - self.start


@_node
class Yield(Located):
    values: tuple[Operand, ...]


@_node
class Break(Located):
    label: Value
    values: tuple[Operand, ...] = ()


@_node
class Return(Located):
    values: tuple[Operand, ...]
    result: Result


@_node
class Raise(Located):
    failure: Failure


@_node
class Release(Located):
    """The array is not used again."""

    array: Array


@_node
class Poll(Located):
    """Accounts for work about to be done, so that a long call gives up the GIL and answers Ctrl-C."""

    work: Poly
    may_stop: bool = True
    """Not in the middle of a statement that writes the caller's memory."""


@_node
class Barrier(Located):
    """Waits until what came before is done and can be seen: by the items of a group, or else by the host.

    Before scheduling, it only marks where a user's kernel has one, between the maps that it has been cut into.
    """


Node: TypeAlias = (
    Block | Tasklet | Atomic | Allocate | Constant | Pick | Keep | Fetch | Check | FunctionCall | ForeignCall | HostCall
    | Sequence | Branch | Loop | Map | Yield | Break | Return | Raise | Release | Poll | Barrier
)  # fmt: skip


class Stage(enum.Enum):
    """How far a program has come on its way to a backend."""

    TENSORS = enum.auto()
    """It may have blocks. A frontend makes this, and only this is stored."""
    LOOPS = enum.auto()
    """Every leaf works on single elements, so a pass can follow what memory holds."""
    LOWERED = enum.auto()
    """An access may take a part of an element, or be atomic among a GPU's items. No pass may follow memory now."""
    SCHEDULED = enum.auto()
    """Its arrays have their places and lifetimes. A backend takes this."""


@_node
class Program(Located):
    name: str
    interface: Interface
    body: Body
    functions: tuple[Function, ...] = ()
    stage: Stage = Stage.TENSORS
    remarks: tuple[tuple[Location | None, str], ...] = field(default=(), kw_only=True)
    """For `explain`: what its derivatives keep. A stored graph has none."""


@_node
class Function(Program):
    """A program that only its own program and the other functions of that call. It sees nothing but its parameters.

    Sizes and strides that vary are parameters too, listed before their arrays, and each call must prove the
    assumptions. It makes no host call, and returns only at its end, with values that fit `results`.
    """

    results: tuple[Definition, ...] = ()
    is_recursive: bool = False

    @property
    def parameters(self) -> tuple[Definition, ...]:
        return tuple(parameter.definition for parameter in self.interface.parameters)
