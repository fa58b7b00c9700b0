"""Index-set splitting: find where the body of a map is not linear in its index, and straighten it on each side.

    map i in range(n):                       map i in range(n - 1):
        y[i] = x[min(i + 1, n - 1)]    ->        y[i] = x[i + 1]
                                             y[n - 1] = x[n - 1]

A split point is a minimum, a maximum, a comparison or a wrap-around of the index. On each of its sides it is a linear
function, or a constant. Assumes that blocks are expanded, and that the body defines no arrays.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal, NamedTuple

from thalweg.ir.conditions import decide, facts_inside
from thalweg.ir.dtypes import BOOL, INT64
from thalweg.ir.expressions import (
    Apply,
    Const,
    Expr,
    Index,
    Memlet,
    Read,
    Value,
    from_poly,
    subexpressions,
    to_poly,
    with_operands,
)
from thalweg.ir.nodes import Body, Branch, Check, Loop, Map, Node, Tasklet
from thalweg.ir.operators.comparisons import COMPARISONS
from thalweg.ir.traversal import (
    Substitution,
    bodies,
    carried_by,
    definitions,
    falls_through,
    operands,
    split_yield,
    with_bodies,
)
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import OPERATIONS, Atom, Compound, Poly, Symbol, maximum, minimum, poly

_QUOTIENTS = (0, 1, -1)
_MOST_TERMS = 16
_AS_POLYNOMIAL = {
    "add": Poly.__add__,
    "subtract": Poly.__sub__,
    "multiply": Poly.__mul__,
    "floor_divide": Poly.__floordiv__,
    "remainder": Poly.__mod__,
    "minimum": minimum,
    "maximum": maximum,
}

Side = tuple[Poly, ...]
"""Holds where none of these is negative. Each has a constant slope, and uses nothing else that the map defines."""


class SplitPoint(NamedTuple):
    """The first side of a clamp is the one on which it follows the index."""

    kind: Literal["clamp", "order", "equality", "wrap"]
    sides: tuple[Side, ...]
    in_address: bool
    atom: Compound | None = None


def compounds_in(polynomial: Poly, index: Symbol) -> Iterator[Compound]:
    """The atoms that depend on the index, inner before outer."""
    for atom in sorted(polynomial.atoms, key=lambda atom: atom.key):
        if isinstance(atom, Compound) and index in atom.symbols:
            yield from compounds_in(atom.left, index)
            yield from compounds_in(atom.right, index)
            yield atom


def _parts(node: Node) -> Iterator[Expr | Memlet]:
    """What the node itself computes and touches. A check that passes steers nothing."""
    used = () if isinstance(node, Check) else operands(node)
    yield from (operand for operand in used if isinstance(operand, Memlet))
    for part in subexpressions(*(operand for operand in used if not isinstance(operand, Memlet))):
        yield part.memlet if isinstance(part, Read) else part


def may_have_split_points(body: Body, index: Value) -> bool:
    """A quick test, which spares most maps any proof."""
    for node in body:
        for part in _parts(node):
            if index not in part.symbols:
                continue
            if isinstance(part, Apply):
                bends = part.operator in (*COMPARISONS, "minimum", "maximum", "remainder", "floor_divide")
                if bends and part.operands[0].dtype is INT64 and not part.reads:
                    return True
            elif isinstance(part, Memlet | Index):
                if any(compounds_in(part.address if isinstance(part, Memlet) else part.polynomial, index)):
                    return True
        if any(may_have_split_points(inner, index) for inner in bodies(node)):
            return True
    return False


def split_points_in(body: Body, index: Value) -> list[SplitPoint]:
    """Of a body that has been straightened, so that no name hides a function of the index."""
    return list(dict.fromkeys(_split_points(body, index, (), set())))


def _split_points(body: Body, index: Value, loops: tuple[Loop | Map, ...], private: set[Any]) -> Iterator[SplitPoint]:
    for node in body:
        for part in _parts(node):
            for point in _split_points_of(part, index) if index in part.symbols else ():
                sides = tuple(tuple(_on_every_trip(gap, loops) for gap in side) for side in point.sides)
                if all(_is_ramp(gap, index) and gap.symbols.isdisjoint(private) for side in sides for gap in side):
                    is_steady = point.atom and point.atom.symbols.isdisjoint(private)
                    yield point._replace(sides=sides, atom=point.atom if is_steady else None)
        around = loops
        if isinstance(node, Loop | Map):
            around = (node, *loops)
            private.update((node.index, *carried_by(node)))
        for inner in bodies(node):
            yield from _split_points(inner, index, around, private)
        private.update(definitions(node))


def _slope(value: Poly, index: Symbol) -> int | None:
    slope = value.slope(index)
    return None if slope is None else slope.constant


def _is_ramp(value: Poly, index: Symbol) -> bool:
    return bool(_slope(value, index))


def _on_every_trip(gap: Poly, loops: Iterable[Loop | Map]) -> Poly:
    """The least that the gap is in these loops, given from the inside out."""
    for loop in loops:
        if (slope := _slope(gap, loop.index)) and loop.stop is not None:
            gap = gap.substitute({loop.index: loop.start if slope > 0 else loop.stop - 1})
    return gap


def _split_points_of(part: Expr | Memlet, index: Value) -> Iterator[SplitPoint]:
    if isinstance(part, Memlet | Index):
        in_address = isinstance(part, Memlet)
        for atom in compounds_in(part.address if isinstance(part, Memlet) else part.polynomial, index):
            slopes = _slope(atom.left, index), _slope(atom.right, index)
            if atom.operation == "floordiv":
                if slopes in ((1, 0), (-1, 0)):
                    yield SplitPoint("wrap", tuple(_with_quotient(atom, q) for q in _QUOTIENTS), in_address, atom)
            elif slopes[0] is not None and slopes[1] is not None:
                follows_left = (abs(slopes[0]), slopes[0]) > (abs(slopes[1]), slopes[1])
                gap = (atom.left - atom.right) * (1 if follows_left == (atom.operation == "max") else -1)
                yield SplitPoint("clamp", ((gap,), (-gap,)), in_address)
    elif isinstance(part, Apply) and part.operator in COMPARISONS:
        left, right = map(to_poly, part.operands)
        if left is None or right is None:
            return
        if part.operator in ("equal", "not_equal"):
            yield SplitPoint("equality", ((left - right - 1,), (right - left - 1,)), False)
        else:
            gap = left - right if part.operator in ("less", "greater_equal") else right - left
            yield SplitPoint("order", ((gap,), (-gap - 1,)), False)


def _with_quotient(division: Compound, quotient: int) -> Side:
    remainder = division.left - quotient * division.right
    return remainder, division.right - 1 - remainder


def straightened(body: Body, index: Value, facts: Facts, known: Mapping[Atom, Poly] | None = None) -> Body:
    """The body without the split points that the facts decide, and with `known` values for some others."""
    return tuple(_Straightener(index, facts, known or {}).statements(body))


def without_division(body: Body, index: Value, facts: Facts) -> Body:
    """The body with clamps in place of the divisions that wrap the index by no more than one period."""
    clamps: dict[Atom, Poly] = {}
    for atom in (
        point.atom for point in split_points_in(body, index) if point.atom and point.atom.right.constant is None
    ):
        if facts.at_most(-atom.right, atom.left) and facts.less(atom.left, 2 * atom.right):
            over, under = maximum(minimum(atom.left - atom.right + 1, 1), 0), minimum(maximum(atom.left, -1), 0)
            clamps[atom] = facts.simplify(over + under)
    return straightened(body, index, facts, clamps) if clamps else body


class _Straightener(Substitution):
    def __init__(self, index: Value, facts: Facts, known: Mapping[Atom, Poly]) -> None:
        super().__init__()
        self.index, self.facts, self.known = index, facts, known
        self._atoms = dict(known)

    def poly(self, polynomial: Poly) -> Poly:
        polynomial = super().poly(polynomial)
        return polynomial.map_atoms(self.atom) if self.index in polynomial.symbols else polynomial

    def atom(self, atom: Atom) -> Poly:
        if isinstance(atom, Symbol) or self.index not in atom.symbols:
            return poly(atom)
        if atom not in self._atoms:
            self._atoms[atom] = self.decided(atom)
        return self._atoms[atom]

    def decided(self, atom: Compound) -> Poly:
        left, right = self.poly(atom.left), self.poly(atom.right)
        if (left, right) != (atom.left, atom.right):
            return self.poly(OPERATIONS[atom.operation](left, right))
        if atom.operation != "floordiv":
            return (self.facts.minimum if atom.operation == "min" else self.facts.maximum)(left, right)
        found = (q for q in _QUOTIENTS if all(map(self.facts.nonnegative, _with_quotient(atom, q))))
        quotient = next(found, None)
        return self.facts.floor_divide(left, right) if quotient is None else poly(quotient)

    def expr(self, expr: Expr) -> Expr:
        if isinstance(expr, Apply) and expr not in self.expressions:
            self.expressions[expr] = self.folded(with_operands(expr, self.expr))
        return super().expr(expr)

    def folded(self, expr: Expr) -> Expr:
        if not isinstance(expr, Apply):
            return expr
        if expr.dtype is BOOL and self.index in expr.symbols and (truth := decide(self.facts, expr)) is not None:
            return Const(truth, BOOL)
        if expr.operator in _AS_POLYNOMIAL:
            left, right = map(to_poly, expr.operands)
            if left is not None and right is not None and len(left.terms) * len(right.terms) <= _MOST_TERMS:
                exact = _AS_POLYNOMIAL[expr.operator](left, right)
                divides = expr.operator in ("floor_divide", "remainder")
                if self.facts.less(0, right) if divides else self.facts.fits(exact):
                    return from_poly(self.poly(exact))
        return expr

    def statements(self, body: Iterable[Node]) -> Iterator[Node]:
        for node in body:
            made = self.node(with_bodies(node, [()] * len(bodies(node))))
            if isinstance(made, Branch) and isinstance(made.condition, Const):
                if falls_through(arm := bodies(node)[not made.condition.value]):
                    nodes, values = split_yield(arm)
                    named = (Tasklet(*pair, location=node.location) for pair in zip(made.results, values, strict=True))  # type: ignore[arg-type]
                    yield from self.statements((*nodes, *named))
                    continue
            if isinstance(made, Tasklet) and isinstance(made.target, Value):
                polynomial = to_poly(made.value)
                if isinstance(made.value, Const) or (
                    polynomial is not None and self.index in polynomial.symbols and len(polynomial.terms) <= _MOST_TERMS
                ):
                    self.bind(made.target, made.value)
                    continue
            yield with_bodies(made, map(self.nested, bodies(node), facts_inside(made, self.facts)))

    def nested(self, body: Body, facts: Facts) -> Iterator[Node]:
        inner = _Straightener(self.index, facts, self.known)
        inner.polynomials, inner.expressions = dict(self.polynomials), dict(self.expressions)
        return inner.statements(body)
