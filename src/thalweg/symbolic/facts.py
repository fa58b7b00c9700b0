"""What is known about integers at one point of a program, and what follows from it.

A query is proved by eliminating its latest atom against a known bound, as in Fourier-Motzkin elimination, with
a limit on the work. False means "not proved", which forbids a rewrite and never permits one.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator

from thalweg.symbolic.polynomial import (
    ONE,
    OPERATIONS,
    ZERO,
    Atom,
    Compound,
    Poly,
    PolyLike,
    Symbol,
    maximum,
    minimum,
    poly,
)

_STEPS_PER_QUERY = 400
_BOUNDS_PER_ATOM = 12


def latest_atom(polynomial: Poly) -> Atom:
    return max(polynomial.atoms, key=lambda atom: atom.key)


class Facts:
    """An immutable set of polynomials that are known not to be negative, each filed under its latest atom."""

    __slots__ = ("_answers", "_bounds", "_extensions", "_steps")

    def __init__(self, bounds: dict[Atom, tuple[Poly, ...]] | None = None) -> None:
        self._bounds = bounds or {}
        self._answers: dict[Poly, bool] = {}
        self._extensions: dict[tuple[object, ...], Facts] = {}
        self._steps = 0

    def assume(self, *nonnegative: Poly) -> Facts:
        """The same facts give the same object, so what one pass has proved serves the next."""
        if (made := self._extensions.get(nonnegative)) is None:
            bounds = dict(self._bounds)
            for fact in nonnegative:
                _file(bounds, fact, derivations=2)
            made = self._extensions[nonnegative] = Facts(bounds)
        return made

    def within(self, index: Symbol, start: PolyLike, stop: PolyLike) -> Facts:
        """These facts, and `start <= index < stop`."""
        if (made := self._extensions.get(key := (index, start, stop))) is None:
            made = self._extensions[key] = self.assume(poly(index) - start, poly(stop) - 1 - index)
        return made

    def known(self) -> Iterator[Poly]:
        for facts in self._bounds.values():
            yield from facts

    def bounds_of(self, atom: Atom) -> tuple[Poly, ...]:
        return self._bounds.get(atom, ())

    def constant_bounds(self, polynomial: Poly, least: int, most: int) -> tuple[int, int]:
        """The bounds that are on file for a symbol plus a number, and otherwise those given."""
        offset = polynomial.offset
        if (symbol := (polynomial - offset).symbol) is None:
            return least, most
        low, high = least, most
        for slope, rest in (fact.split(symbol) for fact in self.bounds_of(symbol)):
            if rest.constant is not None and slope.constant in (1, -1):
                low, high = (max(low, -rest.constant), high) if slope is ONE else (low, min(high, rest.constant))
        return (low + offset, high + offset) if least <= low + offset and high + offset <= most else (least, most)

    def nonnegative(self, query: Poly) -> bool:
        self._steps = _STEPS_PER_QUERY
        return self._prove(query)

    def at_most(self, low: PolyLike, high: PolyLike) -> bool:
        return self.nonnegative(poly(high) - low)

    def less(self, low: PolyLike, high: PolyLike) -> bool:
        return self.nonnegative(poly(high) - low - 1)

    def equal(self, left: PolyLike, right: PolyLike) -> bool:
        gap = poly(left) - right
        return gap is ZERO or (self.nonnegative(gap) and self.nonnegative(-gap))

    def differ(self, left: PolyLike, right: PolyLike) -> bool:
        return self.less(left, right) or self.less(right, left)

    def minimum(self, left: PolyLike, right: PolyLike) -> Poly:
        return (
            poly(left)
            if self.at_most(left, right)
            else poly(right)
            if self.at_most(right, left)
            else minimum(left, right)
        )

    def maximum(self, left: PolyLike, right: PolyLike) -> Poly:
        return (
            poly(left)
            if self.at_most(right, left)
            else poly(right)
            if self.at_most(left, right)
            else maximum(left, right)
        )

    def floor_divide(self, dividend: Poly, divisor: Poly) -> Poly:
        if divisor is ONE or not self.less(0, divisor):
            return dividend // divisor
        whole = ZERO if len(divisor.terms) > 1 else _multiples(dividend - dividend.offset, divisor)
        rest = dividend - whole * divisor
        # The part that does not divide evenly may be small enough to vanish.
        candidates = [rest] if divisor.constant is None else [rest, rest - rest.offset // divisor.constant * divisor]
        for small in candidates:
            if self.nonnegative(small) and self.less(small, divisor):
                return whole + (rest - small) // divisor
        is_safe = whole is ZERO or self.fits(rest - rest.offset)
        return whole + rest // divisor if is_safe else dividend // divisor

    def fits(self, value: Poly) -> bool:
        """Whether the value is an int64, as each symbol is, so that computing it does not wrap."""
        limits = (limit for symbol in value.symbols for limit in (poly(symbol) + 2**63, 2**63 - 1 - poly(symbol)))
        facts = self.assume(*limits)
        return facts.less(value, 2**63) and facts.at_most(-(2**63), value)

    def simplify(self, polynomial: Poly) -> Poly:
        """Resolve each minimum, maximum and division that these facts decide."""
        if all(isinstance(atom, Symbol) for atom in polynomial.atoms):
            return polynomial
        decide = OPERATIONS | {"min": self.minimum, "max": self.maximum, "floordiv": self.floor_divide}

        def change(atom: Atom) -> Poly:
            if isinstance(atom, Symbol):
                return poly(atom)
            return decide[atom.operation](self.simplify(atom.left), self.simplify(atom.right))

        return self._without_unit_factors(polynomial.map_atoms(change))

    def _without_unit_factors(self, polynomial: Poly) -> Poly:
        """`i * min(last, 1)` is `i` for an index from 0 to `last`. It is the step along an axis that may repeat."""
        for monomial, factor in polynomial.terms:
            for unit, index in itertools.permutations(monomial) if len(monomial) == 2 else ():
                if isinstance(unit, Compound) and unit.operation == "min" and ONE in (unit.left, unit.right):
                    if self.nonnegative(poly(index)) and self.at_most(poly(index), unit.left + unit.right - 1):
                        polynomial += poly(index) * (ONE - poly(unit)) * factor
        return polynomial

    def _prove(self, query: Poly) -> bool:
        if query.constant is not None:
            return query.constant >= 0
        answer = self._answers.get(query)
        if answer is None:
            self._steps -= 1
            if self._steps < 0:
                return False
            self._answers[query] = False  # Stops a circular argument.
            answer = self._eliminate(query)
            if answer or self._steps >= 0:
                self._answers[query] = answer
            else:
                del self._answers[query]
        return answer

    def _eliminate(self, query: Poly) -> bool:
        if (common := math.gcd(*(factor for monomial, factor in query.terms if monomial))) > 1:
            return self._prove(query // common)
        atom = latest_atom(query)
        slope, rest = query.split(atom)
        sign = 1 if self._prove(slope) else -1 if self._prove(-slope) else 0
        for fact in reversed(self.bounds_of(atom)):
            factor = fact.split(atom)[0]
            if factor.constant is None:
                if factor is slope and self._prove(query - fact):
                    return True
            elif factor.constant * sign > 0:
                scale = abs(factor.constant)
                if self._prove(query * scale - fact * slope * sign + (scale - 1)):
                    return True
        if isinstance(atom, Symbol):
            return False
        if atom.operation == "floordiv":
            return sign != 0 and self._eliminate_division(atom, slope, rest, sign)
        cases = (self._prove(slope * side + rest) for side in (atom.left, atom.right))
        either_bounds_it = sign == (1 if atom.operation == "max" else -1)
        return any(cases) if either_bounds_it else all(cases)

    def _eliminate_division(self, atom: Compound, slope: Poly, rest: Poly, sign: int) -> bool:
        dividend, divisor = atom.left, atom.right
        if sign > 0 and self._prove(dividend) and self._prove(divisor) and self._prove(rest):
            return True
        if not self._prove(divisor - 1):
            return False
        # The quotient times the divisor lies between `dividend - divisor + 1` and `dividend`.
        bound = dividend - divisor + 1 if sign > 0 else dividend
        times = _multiples(slope, divisor) if len(divisor.terms) == 1 else poly(sign)
        if times * divisor is slope and self._prove(times * bound + rest):
            return True
        if self._prove(slope * bound + rest * divisor + divisor - 1):
            return True
        return sign < 0 and self._prove(dividend) and self._prove(slope * dividend + rest)


def _multiples(dividend: Poly, divisor: Poly) -> Poly:
    """The quotient of those terms of `dividend` that the single term `divisor` divides."""
    ((atoms, by),) = divisor.terms
    for atom in atoms:
        dividend = dividend.split(atom)[0]
    return Poly.from_terms({monomial: factor // by for monomial, factor in dividend.terms if factor % by == 0})


def _file(bounds: dict[Atom, tuple[Poly, ...]], fact: Poly, derivations: int) -> None:
    if fact.constant is not None:
        return
    atom = latest_atom(fact)
    filed = bounds.get(atom, ())
    gaps = [(fact - other).constant for other in filed]
    if any(gap is not None and gap >= 0 for gap in gaps):
        return
    kept = [other for other, gap in zip(filed, gaps, strict=True) if gap is None]
    if len(kept) >= _BOUNDS_PER_ATOM:
        del kept[_BOUNDS_PER_ATOM // 2]
    bounds[atom] = (*kept, fact)
    slope, rest = fact.split(atom)
    if not derivations or not slope.constant:
        return
    if isinstance(atom, Compound):
        if atom.operation == ("min" if slope.constant > 0 else "max"):
            _file(bounds, slope * atom.left + rest, derivations)
            _file(bounds, slope * atom.right + rest, derivations)
        elif atom.operation == "max" and slope is ONE and atom.left is ZERO and (rest.constant or 0) < 0:
            _file(bounds, atom.right + rest, derivations)
    for other in kept:
        factor = other.split(atom)[0].constant
        if factor and factor * slope.constant < 0:
            _file(bounds, fact * abs(factor) + other * abs(slope.constant), derivations - 1)
