"""Check that each polynomial of a graph that is not trusted fits in 64 bits.

Proofs about bounds take polynomials to be exact, and compiled code wraps. One over the sizes of arguments and the
indices of loops over them is bounded once, at the start. Any other is checked where it is used. The checks compute in
floating point, so that no pass can prove them away with the facts that they are there to secure.
"""

import functools
from collections.abc import Callable, Iterable, Iterator, Mapping

from thalweg.errors import Location
from thalweg.ir.conditions import descend, initial_facts, sizes_are_counts, with_facts
from thalweg.ir.dtypes import FLOAT64, INT64_MAX, INT64_MIN
from thalweg.ir.expressions import (
    AXES,
    TRUE,
    Apply,
    Array,
    Const,
    Expr,
    Index,
    Memlet,
    Read,
    all_of,
    apply,
    convert,
    from_poly,
    subexpressions,
    to_poly,
)
from thalweg.ir.nodes import Allocate, Body, Check, Failure, Loop, Map, Node, Operand, Program, Raise, Stage
from thalweg.ir.stages import needs
from thalweg.ir.traversal import changed, operands
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import Atom, Compound, Poly, Symbol, poly

_FAILURE = Failure("OverflowError", ("an index or a size does not fit in 64 bits",))
# Just under 2**63; and the largest terms whose sum, in floating point, is still far nearer than 2**64 to the truth.
_LARGEST, _LARGEST_TERMS = 9.2e18, 2.0**108

_Use = tuple[Poly, tuple[Poly, ...]]
"""A polynomial, and the shape over which the axes in it range."""


@needs(Stage.TENSORS, Stage.LOOPS)
def guard_overflow(program: Program) -> Program:
    interface = program.interface
    arrays = [made for made in interface.definitions() if isinstance(made, Array)]
    guard = _Guard(size.symbol for array in arrays for size in array.shape if size.symbol)
    stated: list[Operand] = [*interface.assumptions, *(array.whole for array in arrays)]
    first = tuple(guard.checks(stated, sizes_are_counts(Facts(), arrays), program.location))
    body = tuple(guard.body(program.body, initial_facts(interface)))
    return changed(program, body=(*guard.at_start.values(), *first, *body))


def _secured(condition: Expr) -> Iterator[Poly]:
    """What the graph's own check shows to fit."""
    match condition:
        case Apply("invert", (Apply(operator, (one, other)),)) if (left := to_poly(one)) and (right := to_poly(other)):
            results = {"add": left + right, "subtract": left - right, "multiply": left * right}
            yield from (result for name, result in results.items() if operator == f"{name}_overflows")


def _used_by(node: Node) -> Iterable[Operand | Poly]:
    """All that a proof may rest on, which the numbers in a message are not."""
    match node:
        case Check() | Raise():
            reads = [read for part in operands(node) if not isinstance(part, Memlet) for read in part.reads]
            return [node.condition, *reads] if isinstance(node, Check) else reads
        case Allocate(array):
            return array.shape
        case Map(_, start, stop) | Loop(_, start, stop):
            return [start, stop or start, *operands(node)]
    return operands(node)


def _uses(operand: Operand | Poly) -> Iterator[_Use]:
    if isinstance(operand, Poly):
        yield operand, ()
        return
    if isinstance(operand, Memlet):
        yield from ((size, ()) for size in operand.shape)
        # An index that is in bounds fits, so only what it divides and compares is left.
        yield from ((poly(atom), operand.shape) for index in operand.indices for atom in _atoms(index))
        return
    for part in subexpressions(operand):
        if isinstance(part, Read):
            yield from _uses(part.memlet)
        elif isinstance(part, Index) and part.symbols.isdisjoint(AXES):
            yield part.polynomial, ()


def _atoms(polynomial: Poly) -> list[Atom]:
    return sorted(polynomial.atoms, key=lambda atom: atom.key)


def _may_wrap(polynomial: Poly) -> Iterator[Poly]:
    """The polynomial and those inside it, inner first, but for those that are no more than an atom."""
    for atom in _atoms(polynomial):
        if isinstance(atom, Compound):
            # A division by a constant never adds the offset of its dividend.
            is_split = atom.operation == "floordiv" and atom.right.constant is not None
            yield from _may_wrap(atom.left - atom.left.offset if is_split else atom.left)
            yield from _may_wrap(atom.right)
            if atom.operation == "floordiv" and atom.right.constant is None:
                # The least integer divided by -1 is its own negation.
                yield -atom.left
    if all(poly(atom) is not polynomial for atom in polynomial.atoms):
        yield polynomial


def _real(value: Poly | Atom) -> Expr:
    return convert(from_poly(value), FLOAT64)


def _total(polynomial: Poly, of_factor: Callable[[int], int], of_atom: Callable[[Atom], Expr]) -> Expr:
    terms = (
        functools.reduce(functools.partial(apply, "multiply"), map(of_atom, atoms), _constant(of_factor(factor)))
        for atoms, factor in polynomial.terms
    )
    return functools.reduce(functools.partial(apply, "add"), terms, _constant(0))


def _constant(value: float) -> Expr:
    return Const(max(min(value, 2**1000), -(2**1000)), FLOAT64)


def _magnitude(polynomial: Poly, bounds: Mapping[Symbol, Expr]) -> Expr:
    """A bound on the absolute value. A symbol with no bound stands for itself."""

    def of_atom(atom: Atom) -> Expr:
        if isinstance(atom, Symbol):
            return bounds.get(atom) or apply("absolute", _real(atom))
        left = _magnitude(atom.left, bounds)
        return left if atom.operation == "floordiv" else apply("maximum", left, _magnitude(atom.right, bounds))

    return _total(polynomial, abs, of_atom)


def _below(value: Expr, limit: float) -> Expr:
    return apply("less", value, _constant(limit))


class _Guard:
    """`bounds` has the symbols whose magnitude follows from the sizes of the arguments."""

    def __init__(self, sizes: Iterable[Symbol]) -> None:
        self.bounds = {size: _real(size) for size in sizes}
        self.at_start: dict[Expr, Check] = {}
        self.exact: set[Poly] = set()

    def body(self, body: Body, facts: Facts) -> Iterator[Node]:
        outer = set(self.exact)
        for node, known in with_facts(body, facts):
            yield from self.checks(_used_by(node), known, node.location)
            if isinstance(node, Check):
                self.exact.update(_secured(node.condition))
            if (
                isinstance(node, Map | Loop)
                and node.stop
                and node.start.symbols | node.stop.symbols <= self.bounds.keys()
            ):
                ends = (_magnitude(end, self.bounds) for end in (node.start, node.stop))
                self.bounds[node.index] = apply("maximum", *ends)
            yield descend(node, known, self.body)
        self.exact = outer

    def checks(self, used: Iterable[Operand | Poly], facts: Facts, location: Location | None) -> Iterator[Check]:
        for whole, shape in (use for operand in used for use in _uses(operand)):
            for polynomial in _may_wrap(whole):
                if polynomial in self.exact or (
                    facts.at_most(polynomial, INT64_MAX) and facts.at_most(INT64_MIN, polynomial)
                ):
                    continue
                if (fits := self._fits(polynomial, shape)) is TRUE:
                    continue
                check = Check(fits, _FAILURE, location=location)
                if polynomial.symbols.union(*(size.symbols for size in shape)).difference(AXES) <= self.bounds.keys():
                    self.at_start.setdefault(fits, check)
                else:
                    yield check
                if not shape:
                    self.exact.add(polynomial)

    def _fits(self, polynomial: Poly, shape: tuple[Poly, ...]) -> Expr:
        if shape or polynomial.symbols <= self.bounds.keys():
            axes = {axis: _magnitude(size, self.bounds) for axis, size in zip(AXES, shape, strict=False)}
            return _below(_magnitude(polynomial, self.bounds | axes), _LARGEST)
        # Wrapping moves a value by a multiple of 2**64.
        error = apply("subtract", _total(polynomial, int, _real), _real(polynomial))
        return all_of(_below(apply("absolute", error), 2.0**62), _below(_magnitude(polynomial, {}), _LARGEST_TERMS))
