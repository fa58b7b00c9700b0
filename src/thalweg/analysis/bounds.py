"""Bound a polynomial by one that can be worked out earlier, from values that are defined outside some node."""

from collections.abc import Set

from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ONE, OPERATIONS, ZERO, Atom, Poly, Symbol, poly, product

# A bound this large says only that an integer has 64 bits.
_USELESS = 2**31 - 1


def likely_bound(polynomial: Poly, facts: Facts, hidden: Set[object], upper: bool = True) -> Poly | None:
    """It takes the factors of a product not to be negative, so whoever relies on it must prove it."""
    total = ZERO
    for monomial, factor in polynomial.terms:
        parts = [_of_atom(atom, facts, hidden, upper == (factor > 0)) for atom in monomial]
        if None in parts:
            return None
        total += product(filter(None, parts)) * factor
    return total


def upper_bound(polynomial: Poly, facts: Facts, hidden: Set[object]) -> Poly | None:
    bound = likely_bound(polynomial, facts, hidden)
    return bound if bound is polynomial or (bound and facts.at_most(polynomial, bound)) else None


def _of_atom(atom: Atom, facts: Facts, hidden: Set[object], upper: bool) -> Poly | None:
    if atom.symbols.isdisjoint(hidden):
        return poly(atom)
    if isinstance(atom, Symbol):
        for slope, rest in (fact.split(atom) for fact in facts.bounds_of(atom)):
            if slope is (-ONE if upper else ONE) and atom not in rest.symbols and abs(rest.offset) < _USELESS:
                if bound := likely_bound(rest if upper else -rest, facts, hidden, upper):
                    return bound
        return None
    left = likely_bound(atom.left, facts, hidden, upper)
    right = likely_bound(atom.right, facts, hidden, upper != (atom.operation == "floordiv"))
    if left and right:
        return OPERATIONS[atom.operation](left, right)
    return left or right if atom.operation == ("min" if upper else "max") else None
