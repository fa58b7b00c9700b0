"""Reaching definitions and value numbering for tensors, for a pass that goes through a program step by step.

The history reaches out of branches, but not out of a loop, whose later nodes run before its earlier ones. So all
that it has in it has run, once and in order, and is in scope.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

from thalweg.analysis.aliasing import aliases_of
from thalweg.analysis.effects import effects
from thalweg.ir.conditions import descend, facts_after
from thalweg.ir.dataflow import Step, block_of, steps
from thalweg.ir.expressions import Array, Expr, Memlet, Read
from thalweg.ir.nodes import Allocate, Block, Body, Elementwise, Loop, Map, Node, Operand, Program
from thalweg.ir.traversal import changed
from thalweg.library.emit.expansions import elementwise
from thalweg.library.emit.ordered_nests import element_of
from thalweg.symbolic.facts import Facts

# How many steps back an operand is followed.
_DEEPEST_FORMULA = 8


class Entry(NamedTuple):
    """`note` says what it does, and nodes can still be added `before` it."""

    note: Any
    node: Node
    before: list[Node]


class History:
    """A *time* is a position in `entries`, and stands for the moment before that entry."""

    def __init__(self, program: Program) -> None:
        self.aliases = aliases_of(program)
        self.entries: list[Entry] = []
        self.versions: dict[Array, tuple[Array, int]] = {}
        """What each array in a formula stands for: an array, as the entry of some time left it."""
        self._names: dict[tuple[Array, int], Array] = {}
        self._formulas: dict[tuple[Memlet, int, int], Expr] = {}

    def renamed(self, node: Node) -> Node:
        return node

    def rewrite(self, part: Step | Node, facts: Facts) -> tuple[Any, Iterable[Node]] | None:
        """A note on the step or the node, and what replaces it, if a subclass has either."""
        raise NotImplementedError

    def body(self, body: Body, facts: Facts) -> Body:
        """Only a branch or a sequence runs at most once, so the body of anything else starts with no history."""
        made: list[Iterable[Node]] = []
        for node in map(self.renamed, body):
            parts: Iterable[Step | Node] = steps(node) if isinstance(node, Block) else [node]
            for part in parts:
                own = as_block(part) if isinstance(part, Step) else part
                note, nodes = self.rewrite(part, facts) or (part, [self._descend(own, facts)])
                self.entries.append(entry := Entry(note, own, []))
                made += entry.before, nodes
            facts = facts_after(node, facts)
        return tuple(node for nodes in made for node in nodes)

    def _descend(self, node: Node, facts: Facts) -> Node:
        def inside(body: Body, known: Facts) -> Body:
            outer = self.entries, self._formulas
            self.entries, self._formulas = [] if isinstance(node, Loop | Map) else list(self.entries), {}
            made = self.body(body, known)
            self.entries, self._formulas = outer
            return made

        return descend(node, facts, inside)

    def last_write(self, array: Array, time: int | None = None) -> int:
        """The time of the last entry before this time or now that makes the array or may write it, or else -1."""
        for earlier in reversed(range(len(self.entries) if time is None else time)):
            if isinstance(node := self.entries[earlier].node, Allocate) and node.array is array:
                return earlier
            if effects(node).writes_unknown or self.aliases.any_share([array], effects(node).writes):
                return earlier
        return -1

    def note_at(self, time: int) -> Any:
        return self.entries[time].note if time >= 0 else None

    def is_unchanged(self, array: Array, time: int) -> bool:
        return self.last_write(array) < time

    def formula(self, data: Operand, time: int | None = None, depth: int = _DEEPEST_FORMULA) -> Expr:
        """An element at this time or now, in terms of its axes and `versions`. Equal formulas mean equal elements."""
        if not isinstance(data, Memlet):
            return Read(Array("unknown", data.dtype, ()).whole) if data.reads else data
        written = self.last_write(data.array, time)
        if (key := (data, written, depth)) not in self._formulas:
            match self.note_at(written):
                case Step(Elementwise() as node, inputs, output) if (
                    depth and output == data.array.whole and not data.part
                ):
                    views = (
                        part.view(data.indices, data.shape)
                        if isinstance(part, Memlet)
                        else element_of(part, data.indices)
                        for part in inputs.values()
                    )
                    self._formulas[key] = elementwise(node, [self.formula(view, written, depth - 1) for view in views])
                case _:
                    version = Array("version", data.array.dtype, data.array.shape)
                    version = self._names.setdefault((data.array, written), version)
                    self.versions[version] = data.array, written
                    self._formulas[key] = Read(data._replace(array=version, shape=()))
        return self._formulas[key]


def as_block(step: Step) -> Block:
    return changed(block_of(step.node, step.inputs.values(), step.output), location=step.node.location)
