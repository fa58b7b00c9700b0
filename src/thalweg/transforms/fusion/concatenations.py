"""Recognise an array that is written piece by piece, as by `np.concatenate` or `np.stack`, as one formula.

    map i in range(n): t[i] = a[i]
    map i in range(m): t[n + i] = b[i]    ->    t[i] = a[i] if i < n else b[i - n]

Assumes that blocks are expanded.
"""

from collections.abc import Sequence
from typing import NamedTuple

from thalweg.ir.expressions import AXES, Expr, Memlet, apply, compare
from thalweg.ir.nodes import Node, Tasklet
from thalweg.ir.traversal import Substitution
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ONE, ZERO, Poly, Symbol, maximum, minimum, poly
from thalweg.transforms.fusion.inline import Formula
from thalweg.transforms.nests import perfect_nest


class Piece(NamedTuple):
    """A formula for a box of an array, whose indices count from the box's corner."""

    formula: Formula
    corner: tuple[Poly, ...]
    shape: tuple[Poly, ...]

    def at(self, positions: Sequence[Poly]) -> Expr:
        pairs = zip(self.formula.indices, positions, strict=True)
        return Substitution({index: position for index, position in pairs if index}).expr(self.formula.value)


class Join(NamedTuple):
    """Pieces that lie end to end along an axis, and fill their array."""

    axis: int
    pieces: tuple[Piece, ...]


def as_piece(node: Node) -> Piece | None:
    """The piece, if all that the node does is to set every element of one box."""
    nest = perfect_nest(node)
    store, *others = nest[-1].body or (None,) if nest else (node,)
    if others or not isinstance(store, Tasklet) or not isinstance(store.target, Memlet):
        return None
    extents: dict[Symbol, Poly] = {level.index: level.stop for level in nest if level.start is ZERO}
    moving = [list(position.symbols & extents.keys()) for position in store.target.indices]
    if sorted(index.serial for some in moving for index in some) != sorted(level.index.serial for level in nest):
        return None
    indices = tuple(some[0] if some else None for some in moving)
    corner = tuple(position - (index or 0) for position, index in zip(store.target.indices, indices, strict=True))
    if any(not first.symbols.isdisjoint(extents) for first in corner):
        return None
    shape = tuple(extents[index] if index else ONE for index in indices)
    return Piece(Formula(store.target.array, indices, store.value), corner, shape)


def as_join(pieces: Sequence[Piece], facts: Facts) -> Join | None:
    """Each piece must have an element, since the formula reads all of them wherever it is."""
    sizes = pieces[0].formula.array.shape
    cut = {
        axis
        for piece in pieces
        for axis, size in enumerate(sizes)
        if piece.corner[axis] is not ZERO or not facts.equal(piece.shape[axis], size)
    }
    if len(cut) != 1:
        return None
    (axis,), ordered, end = cut, list[Piece](), ZERO
    for _ in pieces:
        piece = next((piece for piece in pieces if facts.equal(piece.corner[axis], end)), None)
        if piece is None or not facts.less(0, piece.shape[axis]):
            return None
        ordered.append(piece)
        end += piece.shape[axis]
    return Join(axis, tuple(ordered)) if facts.equal(end, sizes[axis]) else None


def as_one_formula(join: Join) -> Formula:
    axis, (first, *_, last) = join
    array = first.formula.array
    indices = AXES[: len(array.shape)]

    def value(piece: Piece) -> Expr:
        positions = list(map(poly, indices))
        inside = positions[axis] - piece.corner[axis]
        inside = inside if piece is last else minimum(inside, piece.shape[axis] - 1)
        positions[axis] = inside if piece is first else maximum(inside, 0)
        return piece.at(positions)

    chosen = value(last)
    for piece in join.pieces[-2::-1]:
        is_before_end = compare("less", indices[axis], piece.corner[axis] + piece.shape[axis])
        chosen = apply("where", is_before_end, value(piece), chosen)
    return Formula(array, indices, chosen)
