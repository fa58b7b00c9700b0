"""What a subtree reads, writes and needs from around it. Each answer is kept with its node."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from thalweg.ir.expressions import Array, Expr, Memlet, Value, subexpressions
from thalweg.ir.nodes import (
    Access,
    Atomic,
    Block,
    Break,
    Check,
    Fetch,
    ForeignCall,
    FunctionCall,
    HostCall,
    Indexed,
    Keep,
    Loop,
    Map,
    Node,
    Pick,
    Poll,
    Raise,
    Return,
    Scatter,
    Tasklet,
)
from thalweg.ir.traversal import bodies, bound_inside, definitions, operands, walk
from thalweg.symbolic.polynomial import Symbol

# Lanes at most so many elements apart move as one run of memory, which is then shuffled.
LONGEST_NEAR_STEP = 8


@dataclass
class Effects:
    """Arrays and values that the subtree defines for its own use are listed too; `defines` tells them apart."""

    reads: dict[Array, dict[Memlet, None]] = field(default_factory=dict)
    writes: dict[Array, dict[Memlet, None]] = field(default_factory=dict)
    passes: set[Array] = field(default_factory=set)
    """Arrays whose reference is handed on, so that another name may reach them."""
    uses: set[Symbol] = field(default_factory=set)
    defines: set[Value | Array] = field(default_factory=set)
    breaks: set[Value] = field(default_factory=set)
    loops: bool = False
    returns: bool = False
    raises: bool = False
    has_atomics: bool = False
    calls: bool = False
    """Whether it has a call of any kind or a `Keep`, which stay where they are, and in their order."""
    calls_host: bool = False
    """A host call may read any array that one was ever given."""
    writes_unknown: bool = False
    """And some may write those, as a C function may the caller's, and one that follows references all that was kept."""

    @property
    def leaves(self) -> bool:
        """Whether control may go somewhere other than the next node, short of raising."""
        return self.returns or not self.breaks <= self.defines

    @property
    def arrays(self) -> list[Array]:
        """Each that is read, written or handed on, once."""
        return list(dict.fromkeys((*self.reads, *self.writes, *self.passes)))

    @property
    def mentions(self) -> set[Symbol | Array]:
        """The values and the arrays that must be in scope, or be among `defines`."""
        return {*self.uses, *self.arrays}

    def touches(self, array: Array) -> bool:
        return array in self.reads or array in self.writes or array in self.passes

    def accesses(self, array: Array) -> list[Memlet]:
        return [*self.reads.get(array, ()), *self.writes.get(array, ())]

    def add(self, other: "Effects") -> None:
        for mine, theirs in ((self.reads, other.reads), (self.writes, other.writes)):
            for array, memlets in theirs.items():
                mine[array] = mine[array] | memlets if array in mine else memlets
        self.passes |= other.passes
        self.uses |= other.uses
        self.defines |= other.defines
        self.breaks |= other.breaks
        self.loops |= other.loops
        self.returns |= other.returns
        self.raises |= other.raises
        self.has_atomics |= other.has_atomics
        self.calls |= other.calls
        self.calls_host |= other.calls_host
        self.writes_unknown |= other.writes_unknown


def effects_of(nodes: Iterable[Node]) -> Effects:
    total = Effects()
    for node in nodes:
        total.add(effects(node))
    return total


def effects(node: Node) -> Effects:
    known = vars(node)
    if "effects" not in known:
        known["effects"] = _own_effects(node)
        for body in bodies(node):
            for inner in body:
                known["effects"].add(effects(inner))
    return known["effects"]  # type: ignore[no-any-return]


def _own_effects(node: Node) -> Effects:
    found = Effects(returns=isinstance(node, Return), calls=isinstance(node, FunctionCall | ForeignCall | HostCall))
    found.raises = found.calls or isinstance(node, Check | Raise | Poll)
    found.loops, found.has_atomics = isinstance(node, Loop | Map), isinstance(node, Atomic)
    if isinstance(node, Pick):
        # It may have hundreds of choices, which all have the same sizes.
        found.passes.update(node.choices)
        found.uses |= node.index.symbols
    for operand in () if isinstance(node, Pick) else operands(node):
        found.uses |= operand.symbols
        if not isinstance(operand, Memlet):
            for read in operand.reads:
                found.reads.setdefault(read.memlet.array, {})[read.memlet] = None
        elif isinstance(node, Tasklet | Atomic):
            for table in (found.writes, found.reads)[: 1 + isinstance(node, Atomic)]:
                table[operand.array] = {operand: None}
        elif not isinstance(node, Block):
            found.passes.add(operand.array)
    for edge in node.edges if isinstance(node, Block) else ():
        if isinstance(edge.data, Memlet):
            (found.writes if isinstance(edge.target, Access) else found.reads).setdefault(edge.data.array, {})[
                edge.data
            ] = None
            if isinstance(edge.source, Scatter):
                # What it leaves alone still counts.
                found.reads.setdefault(edge.data.array, {})[edge.data] = None
        found.raises |= isinstance(edge.target, Indexed)
    if isinstance(node, HostCall):
        found.calls_host, found.writes_unknown = True, node.writes
    if isinstance(node, FunctionCall) and node.summary:
        found.writes_unknown = node.summary.refers
    if isinstance(node, Keep | Fetch):
        found.calls = isinstance(node, Keep)
        (found.writes if found.calls else found.reads)[node.place.array] = {node.place: None}
    if isinstance(node, ForeignCall):
        found.writes_unknown = not node.is_pure
        for at, value in enumerate(node.values):
            if isinstance(value, Memlet):
                for table in (found.reads, found.writes)[: 1 + (at in node.written)]:
                    table.setdefault(value.array, {})[value] = None
    if isinstance(node, FunctionCall | HostCall):
        for at, view in enumerate(value for value in node.values if isinstance(value, Memlet)):
            found.reads.setdefault(view.array, {})[view] = None
            if node.writes if isinstance(node, HostCall) else node.summary is None or at in node.summary.written:
                found.writes.setdefault(view.array, {})[view] = None
    found.defines.update(definitions(node), bound_inside(node))
    for array in found.defines:
        if isinstance(array, Array):
            found.uses.update(*(part.symbols for part in array.shape + array.strides))
    if isinstance(node, Break):
        found.breaks.add(node.label)
    return found


def accesses(node: Node) -> Iterator[tuple[Memlet, bool]]:
    """Each element that the node touches, and whether it is written."""
    found = effects(node)
    for table in (found.reads, found.writes):
        yield from ((memlet, table is found.writes) for memlets in table.values() for memlet in memlets)


def expressions_in(body: Iterable[Node]) -> Iterator[Expr]:
    """Every distinct part of what the body computes."""
    return subexpressions(*(value for node in walk(body) for value in operands(node) if not isinstance(value, Memlet)))


def has_opaque_calls(node: Node) -> bool:
    """Whether it has any call but those of ufuncs' loops."""
    calls = (inner for inner in walk([node]) if effects(inner).calls and not bodies(inner))
    return effects(node).calls and not all(isinstance(call, ForeignCall) and call.is_pure for call in calls)


def has_loops(body: Iterable[Node]) -> bool:
    return any(effects(node).loops for node in body)


def runs_along_rows(element: Memlet, index: Symbol, other: Symbol) -> bool:
    """Whether one more of the index stays close by in memory, and one more of the other goes farther."""
    if is_contiguous(element, index):
        return not is_contiguous(element, other)
    own, others, fastest = element.pace(index), element.pace(other), 1 - len(element.indices)
    if own is None or others is None or element.address.slope(index) is None:
        return False
    return own[0] == fastest < others[0] and own[1] <= LONGEST_NEAR_STEP


def is_contiguous(element: Memlet, index: Symbol) -> bool:
    """Whether one more of the index moves to a neighbour in memory."""
    slope = element.address.slope(index)
    return slope is not None and slope.constant in (element.array.dtype.itemsize, -element.array.dtype.itemsize)
