"""Conditions on the caller's sizes and numbers that hold in this call, and that the compiled code may rely on."""

import math
from typing import Any

import numpy as np

from thalweg.ir.conditions import LARGEST_SIZE, implications
from thalweg.ir.dtypes import INT64_MAX
from thalweg.ir.expressions import Apply, Const, Expr, Index, Value, apply, compare, subexpressions
from thalweg.ir.operators import OPERATORS
from thalweg.symbolic.facts import Facts, latest_atom
from thalweg.symbolic.polynomial import Compound, Poly, Symbol, poly

# Products of two such numbers, and sums of a few, cannot overflow.
_MODEST = 2**30
# Nor can sums of these, which reach past the end of any array in memory.
_LARGE = 2**48
_SEARCH_DEPTH = 8


class Assumptions:
    """`samples` has the value that each parameter has in this call, and `facts` all that has been assumed."""

    def __init__(self, speculate: bool) -> None:
        self.speculate = speculate
        self.samples: dict[Symbol, Any] = {}
        self.sizes: set[Symbol] = set()
        self.conditions: dict[Expr, None] = {}
        self.facts: list[Poly] = []

    def introduce(self, value: Value, sample: Any, is_size: bool = False) -> None:
        self.samples[value] = sample
        if is_size:
            self.sizes.add(value)
            self.facts += [poly(value), LARGEST_SIZE - poly(value)]
        if type(sample) is int and self.speculate and abs(sample) <= _MODEST:
            self.add(compare("less_equal", value, _MODEST))
            if not is_size:
                self.add(compare("greater_equal", value, -_MODEST))

    def add(self, condition: Expr) -> None:
        if condition not in self.conditions:
            self.conditions[condition] = None
            self.facts += implications(Facts(), condition)

    def known(self) -> Facts:
        """What holds everywhere."""
        return Facts().assume(*self.facts)

    def sample(self, expr: Expr) -> Any:
        """The value in this call, or None unless it follows from the parameters alone."""
        if expr.reads or not expr.symbols <= self.samples.keys():
            return None
        values: dict[Expr, Any] = {}
        for part in subexpressions(expr):
            match part:
                case Const(value):
                    values[part] = value
                case Value():
                    values[part] = part.dtype.type(self.samples[part])
                case Index(polynomial):
                    values[part] = np.int64((polynomial.evaluate(self.samples) + 2**63) % 2**64 - 2**63)
                case Apply(operator, operands) if OPERATORS[operator].is_exact:
                    values[part] = OPERATORS[operator].evaluate([values[o] for o in operands], part.dtype)
                case _:
                    return None
        return values[expr]

    def settle(self, condition: Expr) -> bool | None:
        """The truth of the condition in this call, which is assumed from now on."""
        truth = self.sample(condition)
        if truth is None:
            return None
        self.add(condition if truth else apply("invert", condition))
        return bool(truth)

    def secure(self, facts: Facts, query: Poly, for_shape: bool) -> bool:
        """Make `query >= 0` true by assuming something that holds in this call.

        This takes a check out of every loop around it. A graph that is to be kept assumes only the lower limits
        on sizes that keep its shapes simple.
        """
        needs = self._sufficient(facts, query, _SEARCH_DEPTH)
        if needs is None or not (self.speculate or all(for_shape and need.symbols <= self.sizes for need in needs)):
            return False
        for need in needs:
            self.add(compare("greater_equal", need - need.offset, -need.offset))
        return True

    def _sufficient(self, facts: Facts, query: Poly, depth: int) -> list[Poly] | None:
        if facts.nonnegative(query):
            return []
        if query.symbols <= self.samples.keys():
            modest = all(len(monomial) <= 2 and abs(factor) <= _MODEST for monomial, factor in query.terms)
            tests = [query]
            if (query - query.offset).symbol is None and (query.offset - query).symbol is None:
                # The test itself must not wrap, in this call or in another.
                large = (poly(s) for s in query.symbols - self.sizes if abs(self.samples[s]) > _MODEST)
                tests += sorted((_LARGE + side for value in large for side in (value, -value)), key=lambda p: p.key)
            holds = all(0 <= need.evaluate(self.samples) <= INT64_MAX + need.offset for need in tests)
            return tests if modest and holds else None
        if not depth:
            return None
        atom = latest_atom(query)
        slope, rest = query.split(atom)
        if isinstance(atom, Compound) and atom.operation == "floordiv" and (by := atom.right.constant or 0) > 0:
            # The quotient times the divisor lies between the dividend and `by - 1` less.
            if times := slope.constant:
                common, bound = math.gcd(times, by), atom.left - (by - 1) * (times > 0)
                undivided = (rest + 1) * (by // common) - 1 + bound * (times // common)
                if (needs := self._sufficient(facts, undivided, depth - 1)) is not None:
                    return needs
        for sign in (1, -1):
            if (signed := self._sufficient(facts, slope * sign, depth - 1)) is None:
                continue
            splits = (fact.split(atom) for fact in facts.bounds_of(atom))
            options = [[other * -sign] for factor, other in splits if factor.constant == sign]
            if isinstance(atom, Compound) and atom.operation != "floordiv":
                either = sign == (1 if atom.operation == "max" else -1)
                options += [[atom.left], [atom.right]] if either else [[atom.left, atom.right]]
            for bounds in options:
                each = [self._sufficient(facts, slope * bound + rest, depth - 1) for bound in bounds]
                if None not in each:
                    return signed + [need for some in each for need in some or ()]
        return None
