"""Count the trips of a range whose bounds may lie near an end of the integers.

Proofs take polynomials to be exact, and compiled code wraps. The two agree on the differences of moderate bounds.
"""

import math
from collections.abc import Container

from thalweg.ir.conditions import LARGEST_SIZE
from thalweg.ir.dtypes import INT64, INT64_MAX, INT64_MIN, UINT64
from thalweg.ir.expressions import Const, Expr, apply, convert, from_poly
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ONE, Atom, Compound, Poly, poly

_LARGEST_MODERATE = 2**61


def is_moderate(bound: Poly, facts: Facts, sizes: Container[object]) -> bool:
    """Whether a sum of a few such bounds fits in 64 bits. Sizes, and what they bound, are taken to be small."""

    def of_atom(atom: Atom) -> int:
        if isinstance(atom, Compound):
            return max(magnitude(atom.left), 0 if atom.operation == "floordiv" else magnitude(atom.right))
        if atom in sizes:
            return 1
        most = max(map(abs, facts.constant_bounds(poly(atom), INT64_MIN, INT64_MAX)))
        return 1 if most >= LARGEST_SIZE and is_within(poly(atom), LARGEST_SIZE) else most

    def magnitude(polynomial: Poly) -> int:
        return sum(abs(factor) * math.prod(map(of_atom, atoms)) for atoms, factor in polynomial.terms)

    def is_within(polynomial: Poly, most: int) -> bool:
        return facts.at_most(polynomial, most) and facts.at_most(-most, polynomial)

    return magnitude(bound) <= _LARGEST_MODERATE or is_within(bound, _LARGEST_MODERATE)


def trip_count(start: Poly, stop: Poly, step: Poly = ONE, most: int = INT64_MAX) -> Expr:
    """The length of the range, or `most` if that is less. Any distance between two int64 fits in a uint64."""
    first, last, stride = map(from_poly, (start, stop, step))
    is_forward, one = apply("greater", stride, Const(0, INT64)), Const(1, UINT64)
    low, high = apply("where", is_forward, first, last), apply("where", is_forward, last, first)
    count = apply("subtract", convert(apply("maximum", low, high), UINT64), convert(low, UINT64))
    if step is not ONE:
        steps = apply("floor_divide", apply("subtract", count, one), convert(apply("absolute", stride), UINT64))
        count = apply("where", apply("less", low, high), apply("add", steps, one), Const(0, UINT64))
    return convert(apply("minimum", count, Const(most, UINT64)), INT64)
