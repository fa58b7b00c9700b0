"""Producer inlining: compute the elements of a temporary where they are read, so that it is never stored.

    map i: t[i] = f(x[i])
    map i: y[i] = t[i + 1] - t[i]    ->    map i: y[i] = f(x[i + 1]) - f(x[i])

Assumes that blocks are expanded. Keeps each element's operations and their order.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.effects import effects
from thalweg.ir.expressions import Array, Expr, Memlet, Read, Value
from thalweg.ir.nodes import Node, Tasklet
from thalweg.ir.traversal import Substitution
from thalweg.symbolic.polynomial import ONE, ZERO, Symbol
from thalweg.transforms.nests import perfect_nest
from thalweg.transforms.refusals import Refusal


class Formula(NamedTuple):
    """Every element of an array, as an expression of the index along each axis. An axis of one element has none."""

    array: Array
    indices: tuple[Symbol | None, ...]
    value: Expr


def as_formula(node: Node) -> Formula | None:
    """The formula, if all that the node does is to set every element of one array."""
    nest = perfect_nest(node)
    if not nest or len(nest[-1].body) != 1:
        return None
    store = nest[-1].body[0]
    if not isinstance(store, Tasklet) or not isinstance(store.target, Memlet):
        return None
    array, extents = store.target.array, {level.index: level.stop for level in nest if level.start is ZERO}
    for index, size in zip(store.target.indices, array.shape, strict=True):
        symbol = index.symbol
        if not (index is ZERO and size is ONE) and not (
            isinstance(symbol, Value) and extents.pop(symbol, None) is size
        ):
            return None
    indices = tuple(index.symbol for index in store.target.indices)
    return Formula(array, indices, store.value) if len(list(filter(None, indices))) == len(nest) else None


def why_not_inline(formula: Formula, until_last_read: Sequence[Node], aliases: Aliases) -> Refusal | None:
    """Given the nodes after the formula's own, up to the last that reads its array."""
    sources = {read.memlet.array for read in formula.value.reads}
    for node in until_last_read:
        if effects(node).writes_unknown and sources:
            return Refusal(node.location, "a call into Python may change what it reads")
        for written in effects(node).writes:
            if changes := next((source for source in sources if aliases.may_share(source, written)), None):
                return Refusal(node.location, f"`{changes.name}` changes before it is used")
    return None


class Inliner(Substitution):
    def __init__(self, formulas: Mapping[Array, Formula]) -> None:
        super().__init__()
        self.formulas = formulas

    def read(self, read: Read) -> Expr:
        formula = self.formulas.get(read.memlet.array)
        if formula is None:
            return super().read(read)
        positions = {
            symbol: index for symbol, index in zip(formula.indices, read.memlet.indices, strict=True) if symbol
        }
        return Substitution(positions).expr(formula.value)
