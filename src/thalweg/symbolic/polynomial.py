"""Interned integer polynomials whose atoms are symbols, floor divisions, minima and maxima.

Equal polynomials are one object. A remainder is spelled `a - b * (a // b)`, so that an index which was split
over axes cancels when it is flattened again. A division by zero gives zero.

Compiled code wraps, which harms no sum or product whose value fits. The operands of an atom must fit as well.
"""

from __future__ import annotations

import functools
import itertools
import math
import operator
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, TypeAlias

from thalweg.symbolic.interning import Interned

_serials = itertools.count(1)
_early_serials = itertools.count(-(2**62))


def next_serial(early: bool = False) -> int:
    """Serials order values by definition. Parameters are found late but defined first, so theirs are early."""
    return next(_early_serials if early else _serials)


class Symbol:
    """An unknown, equal only to itself."""

    __slots__ = ("key", "name", "serial", "symbols")
    length = 1
    lanes = 1
    typical: int | None = None
    """A guess at its value, for the cost model."""

    def __init__(self, name: str, serial: int) -> None:
        self.name = name
        self.serial = serial
        self.key: tuple[Any, ...] = (serial, 0)
        self.symbols: frozenset[Symbol] = frozenset((self,))

    def __repr__(self) -> str:
        return self.name


Operation: TypeAlias = Literal["floordiv", "min", "max"]


class Compound:
    """An atom that is not polynomial in its operands. It sorts after every atom inside it."""

    __slots__ = ("__weakref__", "key", "left", "length", "operation", "right", "symbols")

    def __init__(self, operation: Operation, left: Poly, right: Poly) -> None:
        self.operation, self.left, self.right = operation, left, right
        self.symbols: frozenset[Symbol] = left.symbols | right.symbols
        self.length: int = 1 + left.length + right.length
        inner = [atom.key for atom in (*left.atoms, *right.atoms)]
        height = 1 + max(key[1] for key in inner)
        self.key: tuple[Any, ...] = (max(inner)[0], height, operation, left.key, right.key)


Atom: TypeAlias = Symbol | Compound
Monomial: TypeAlias = tuple[Atom, ...]

# A longer polynomial is kept behind a name, or else a chain of statements could double it with each.
LONGEST_UNNAMED = 48

_polynomials: Interned[Poly] = Interned()
_compounds: Interned[Compound] = Interned()


# A compile repeats the same few sums and products many times.
_remembered = functools.lru_cache(maxsize=2**14)


def _atom_key(atom: Atom) -> tuple[Any, ...]:
    return atom.key


class Poly:
    """A sum of terms, each an integer times a product of atoms. `constant` is its value, if it has no atoms.

    `length` is the number of atoms that it takes to write it out, with those inside other atoms.
    """

    __slots__ = ("__weakref__", "atoms", "constant", "key", "length", "symbols", "terms")
    length: int
    terms: tuple[tuple[Monomial, int], ...]
    atoms: frozenset[Atom]
    symbols: frozenset[Symbol]
    constant: int | None
    key: tuple[Any, ...]

    @staticmethod
    def from_terms(terms: Mapping[Monomial, int]) -> Poly:
        identity = frozenset(terms.items() if all(terms.values()) else [term for term in terms.items() if term[1]])
        known = _polynomials.get(identity)
        if known is not None:
            return known
        made = Poly()
        keyed = sorted([(tuple([atom.key for atom in term[0]]), term) for term in identity], key=operator.itemgetter(0))
        made.terms = tuple([term for _, term in keyed])
        made.key = tuple([(key, term[1]) for key, term in keyed])
        atoms = [atom for monomial, _ in made.terms for atom in monomial]
        made.atoms, made.length = frozenset(atoms), sum([atom.length for atom in atoms])
        made.symbols = frozenset().union(*[atom.symbols for atom in atoms])
        made.constant = None if atoms else made.offset
        return _polynomials.publish(identity, made)

    @property
    def is_atom(self) -> bool:
        return len(self.terms) == 1 and self.terms[0][1] == 1 and len(self.terms[0][0]) == 1

    @property
    def symbol(self) -> Symbol | None:
        """The symbol that this polynomial is, if it is nothing more."""
        return atom if self.is_atom and isinstance(atom := self.terms[0][0][0], Symbol) else None

    @property
    def offset(self) -> int:
        return self.terms[0][1] if self.terms and not self.terms[0][0] else 0

    @property
    def divides_by_unknown(self) -> bool:
        """Proofs about such a polynomial are costly and seldom succeed, so it is better kept behind a name."""
        return any(
            (atom.operation == "floordiv" and atom.right.constant is None)
            or atom.left.divides_by_unknown
            or atom.right.divides_by_unknown
            for atom in self.atoms
            if isinstance(atom, Compound)
        )

    @_remembered
    def _plus(self, other: Poly, scale: int) -> Poly:
        if not other.terms:
            return self
        terms = dict(self.terms)
        for monomial, factor in other.terms:
            terms[monomial] = terms.get(monomial, 0) + scale * factor
        return Poly.from_terms(terms)

    def __add__(self, other: PolyLike) -> Poly:
        return self._plus(poly(other), 1)

    __radd__ = __add__

    def __sub__(self, other: PolyLike) -> Poly:
        return self._plus(poly(other), -1)

    def __rsub__(self, other: PolyLike) -> Poly:
        return poly(other)._plus(self, -1)

    def __neg__(self) -> Poly:
        return ZERO._plus(self, -1)

    def __mul__(self, other: PolyLike) -> Poly:
        return self._times(poly(other))

    @_remembered
    def _times(self, other: Poly) -> Poly:
        terms: dict[Monomial, int] = {}
        for left, left_factor in self.terms:
            for right, right_factor in other.terms:
                monomial = tuple(sorted(left + right, key=_atom_key)) if left and right else left or right
                terms[monomial] = terms.get(monomial, 0) + left_factor * right_factor
        return Poly.from_terms(terms)

    __rmul__ = __mul__

    def __floordiv__(self, other: PolyLike) -> Poly:
        return self._over(poly(other))

    @_remembered
    def _over(self, divisor: Poly) -> Poly:
        if divisor.constant is None:
            return ZERO if self is ZERO else _compound("floordiv", self, divisor)
        if divisor.constant <= 0:
            return (-self) // -divisor if divisor.constant else ZERO
        by = divisor.constant
        whole = Poly.from_terms({m: factor // by for m, factor in self.terms if not m or factor % by == 0})
        rest = self - whole * by
        if rest.constant is None and not (rest - rest.offset).is_atom:
            # The dividend fits in a machine word. Without some of its terms it may not.
            whole, rest = poly(whole.offset), self - whole.offset * by
        if rest.constant is not None:
            return whole
        common = math.gcd(by, *(factor for m, factor in rest.terms if m))
        rest = Poly.from_terms({m: factor // common for m, factor in rest.terms}) if common > 1 else rest
        return whole + _compound("floordiv", rest, poly(by // common))

    def __mod__(self, other: PolyLike) -> Poly:
        return self - (self // other) * other

    @_remembered
    def split(self, atom: Atom) -> tuple[Poly, Poly]:
        """The `a` and `b` of `a * atom + b`, where no term of `b` has the atom as a factor."""
        if atom not in self.atoms:
            return ZERO, self
        having: dict[Monomial, int] = {}
        lacking: dict[Monomial, int] = {}
        for monomial, factor in self.terms:
            if atom in monomial:
                at = monomial.index(atom)
                having[monomial[:at] + monomial[at + 1 :]] = factor
            else:
                lacking[monomial] = factor
        return Poly.from_terms(having), Poly.from_terms(lacking)

    def slope(self, symbol: Symbol) -> Poly | None:
        """How much one more of `symbol` adds, or None if that varies with it."""
        slope, rest = self.split(symbol)
        return None if symbol in slope.symbols or symbol in rest.symbols else slope

    def map_atoms(self, change: Callable[[Atom], Poly]) -> Poly:
        terms: dict[Monomial, int] = {}
        for monomial, factor in self.terms:
            for changed, scale in product(change(atom) for atom in monomial).terms:
                terms[changed] = terms.get(changed, 0) + factor * scale
        return Poly.from_terms(terms)

    def substitute(self, values: Mapping[Any, Poly]) -> Poly:
        if values.keys().isdisjoint(self.symbols):
            return self

        def change(atom: Atom) -> Poly:
            if isinstance(atom, Symbol):
                return values[atom] if atom in values else poly(atom)
            return OPERATIONS[atom.operation](atom.left.substitute(values), atom.right.substitute(values))

        return self.map_atoms(change)

    def evaluate(self, values: Mapping[Any, Any]) -> Any:
        """The value, where each symbol is an integer or a NumPy array of them."""
        total: Any = 0
        for monomial, factor in self.terms:
            term: Any = factor
            for atom in monomial:
                term = term * (values[atom] if isinstance(atom, Symbol) else _evaluate(atom, values))
            total = total + term
        return total

    def format(self, name: Callable[[Any], str] = repr) -> str:
        def spell(atom: Atom) -> str:
            if isinstance(atom, Symbol):
                return name(atom)
            left, right = atom.left.format(name), atom.right.format(name)
            if atom.operation != "floordiv":
                return f"{atom.operation}({left}, {right})"
            return "({} // {})".format(*(f"({side})" if " " in side else side for side in (left, right)))

        text = ""
        for monomial, factor in sorted(self.terms, key=lambda term: (term[1] < 0, not term[0])):
            factors = [str(abs(factor))] * (abs(factor) != 1 or not monomial) + [spell(atom) for atom in monomial]
            text += (" - " if factor < 0 else " + ") + " * ".join(factors)
        return "0" if not text else text[3:] if text[1] == "+" else "-" + text[3:]

    def __repr__(self) -> str:
        return self.format()


PolyLike: TypeAlias = Poly | Atom | int


def poly(value: PolyLike) -> Poly:
    if type(value) is Poly:
        return value
    return _lone(value)


@_remembered
def _lone(value: int | Atom) -> Poly:
    return Poly.from_terms({(): int(value)} if isinstance(value, int) else {(value,): 1})


ZERO, ONE = poly(0), poly(1)


def _compound(operation: Operation, left: Poly, right: Poly) -> Poly:
    atom = _compounds.get((operation, left, right))
    if atom is None:
        atom = _compounds.publish((operation, left, right), Compound(operation, left, right))
    return poly(atom)


def _evaluate(atom: Compound, values: Mapping[Any, Any]) -> Any:
    # No branches, so that an array serves as well as a number.
    left, right = atom.left.evaluate(values), atom.right.evaluate(values)
    if atom.operation == "floordiv":
        return left // (right + (right == 0)) * (right != 0)
    return right + (left - right) * (left < right if atom.operation == "min" else left > right)


def _extreme(operation: Operation, left: Poly, right: Poly) -> Poly:
    gap = (left - right).constant
    if gap is not None:
        return left if (gap < 0) == (operation == "min") else right
    return _compound(operation, *sorted((left, right), key=lambda side: side.key))


def minimum(left: PolyLike, right: PolyLike) -> Poly:
    return _extreme("min", poly(left), poly(right))


def maximum(left: PolyLike, right: PolyLike) -> Poly:
    return _extreme("max", poly(left), poly(right))


def product(factors: Iterable[PolyLike]) -> Poly:
    result = ONE
    for factor in factors:
        result = result * factor
    return result


def ceil_divide(dividend: PolyLike, divisor: PolyLike) -> Poly:
    return (poly(dividend) + divisor - 1) // divisor


OPERATIONS: dict[str, Callable[[Poly, Poly], Poly]] = {"floordiv": Poly.__floordiv__, "min": minimum, "max": maximum}
