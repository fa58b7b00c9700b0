"""Exact answers about sets of integer points, from isl, which is imported on first need.

A product of unknowns, or a division by one, is taken as an unknown of its own. Like a query that takes too long, that
can only turn a proof into "not proved".
"""

import functools
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from thalweg.symbolic.polynomial import Atom, Compound, Monomial, Poly, Symbol

_MOST_OPERATIONS = 60_000
# Each minimum or maximum doubles the pieces of a set.
_MOST_CHOICES = 5


class Points(NamedTuple):
    """The points at which, for some values of `hidden`, no `nonnegative` is negative and each `zero` is zero."""

    nonnegative: Sequence[Poly]
    zero: Sequence[Poly] = ()
    hidden: frozenset[Symbol] = frozenset()


def is_affine(polynomial: Poly, variables: frozenset[Symbol] | set[Any]) -> bool:
    """Whether isl follows exactly how the polynomial changes with the variables."""
    for monomial, _ in polynomial.terms:
        if any(not atom.symbols.isdisjoint(variables) for atom in monomial):
            atom = monomial[0]
            if _is_opaque(monomial) or (
                isinstance(atom, Compound)
                and not (is_affine(atom.left, variables) and is_affine(atom.right, variables))
            ):
                return False
    return True


def _is_opaque(monomial: Monomial) -> bool:
    atom = monomial[0]
    return len(monomial) > 1 or (
        isinstance(atom, Compound) and atom.operation == "floordiv" and not atom.right.constant
    )


def _choices(polynomial: Poly) -> set[Atom]:
    inner = (atom for atom in polynomial.atoms if isinstance(atom, Compound))
    return {found for atom in inner for found in (atom, *_choices(atom.left), *_choices(atom.right))}


def bearing_on(facts: Iterable[Poly], symbols: Iterable[Symbol]) -> list[Poly]:
    """The facts that constrain the symbols, directly or through others, nearest first and as far as they are cheap."""
    reached, waiting, found, choices = set(symbols), list(facts), [], set[Atom]()
    while near := [fact for fact in waiting if not fact.symbols.isdisjoint(reached)]:
        waiting = [fact for fact in waiting if fact.symbols.isdisjoint(reached)]
        for fact in near:
            if len(choices | (own := _choices(fact))) <= _MOST_CHOICES:
                found.append(fact)
                choices |= own
                reached |= fact.symbols
    return found


class _Speller:
    def __init__(self) -> None:
        self.names: dict[Monomial, str] = {}

    def monomial(self, monomial: Monomial) -> str:
        atom = monomial[0]
        if isinstance(atom, Symbol) or _is_opaque(monomial):
            return self.names.setdefault(monomial, f"x{len(self.names)}")
        if atom.operation == "floordiv":
            return f"floor(({self.poly(atom.left)})/{atom.right.constant})"
        return f"{atom.operation}({self.poly(atom.left)}, {self.poly(atom.right)})"

    def poly(self, polynomial: Poly) -> str:
        terms = (f"{factor}*{self.monomial(atoms)}" if atoms else str(factor) for atoms, factor in polynomial.terms)
        return " + ".join(terms) or "0"

    def points(self, points: Points) -> str:
        tests = [f"{self.poly(part)} >= 0" for part in points.nonnegative]
        text = " and ".join(tests + [f"{self.poly(part)} = 0" for part in points.zero]) or "true"
        hidden = [name for atoms, name in self.names.items() if atoms[0] in points.hidden]
        return f"exists ({', '.join(hidden)}: {text})" if hidden else text


def is_covered(points: Points, covers: Sequence[Points] = ()) -> bool:
    """Whether each of the points is in one of the covers, which must be affine in what they hide."""
    speller = _Speller()
    texts = [speller.points(part) for part in (points, *covers)]
    hidden = frozenset().union(*(cover.hidden for cover in covers))
    space = ", ".join(name for atoms, name in speller.names.items() if atoms[0] not in hidden)
    return _is_covered(tuple(f"{{ [{space}] : {text} }}" for text in texts))


def is_empty(points: Points) -> bool:
    return is_covered(points)


@functools.cache
def _context() -> Any:
    import islpy

    context = islpy.Context()
    context.set_max_operations(_MOST_OPERATIONS)
    context.set_on_error(islpy.on_error.CONTINUE)
    return context


@functools.lru_cache(maxsize=4096)
def _is_covered(texts: tuple[str, ...]) -> bool:
    import islpy

    context = _context()
    context.reset_operations()
    try:
        rest, *covers = (islpy.Set.read_from_str(context, text) for text in texts)
        return bool(functools.reduce(islpy.Set.subtract, covers, rest).is_empty())
    except islpy.Error:
        return False
