"""Polynomials and the prover, against trying every value."""

import itertools
import operator
import sys
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given, settings, strategies

from thalweg.ir.expressions import Const, from_poly
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import Symbol, ceil_divide, maximum, minimum, next_serial, poly

SYMBOLS = n, m, i = [Symbol(name, next_serial()) for name in "nmi"]
GRID = dict(zip(SYMBOLS, np.array(list(itertools.product(range(-7, 8), repeat=3)), object).T, strict=True))


def _divide(left, right):
    return np.where(right == 0, 0, left // np.where(right == 0, 1, right))


OPERATIONS = [
    *[(operator.add,) * 2, (operator.sub,) * 2] * 2,
    (operator.mul,) * 2,
    (operator.floordiv, _divide),
    (operator.mod, lambda left, right: left - _divide(left, right) * right),
    (minimum, np.minimum),
    (maximum, np.maximum),
]

seeds = strategies.randoms(use_true_random=True)
repeatably = settings(max_examples=300, derandomize=True, deadline=None, database=None)


def formula(rng, depth):
    """A polynomial, and its value at each point of the grid as plain arithmetic finds it."""
    if not depth or rng.random() < 0.2:
        leaf = rng.choice([*SYMBOLS, *SYMBOLS, -3, -1, 0, 1, 2, 2, 3, 4])
        return poly(leaf), GRID[leaf] if leaf in GRID else GRID[n] * 0 + leaf
    operations, sides = rng.choice(OPERATIONS), (formula(rng, depth - 1), formula(rng, rng.randrange(depth)))
    return tuple(operation(*operands) for operation, *operands in zip(operations, *sides, strict=True))


def situation(rng):
    """Some facts, and the points at which they hold."""
    facts, holds = Facts(), np.ones(len(GRID[n]), bool)
    if rng.random() < 0.6:
        facts = facts.assume(poly(m) - 1).within(i, 0, n)
        holds = (GRID[m] >= 1) & (GRID[i] >= 0) & (GRID[i] < GRID[n])
    for _ in range(rng.randrange(4)):
        fact, values = formula(rng, 2)
        if (holds & (values >= 0)).any():
            facts, holds = facts.assume(fact), holds & (values >= 0)
    return facts, holds


@repeatably
@given(seeds)
def test_a_polynomial_has_the_value_of_the_arithmetic_that_made_it(rng):
    polynomial, values = formula(rng, 4)
    assert (polynomial.evaluate(GRID) == values).all()


@repeatably
@given(seeds)
def test_substitution_commutes_with_evaluation(rng):
    (outer, _), (inner, values) = formula(rng, 3), formula(rng, 2)
    assert np.all(outer.substitute({i: inner}).evaluate(GRID) == outer.evaluate(GRID | {i: values}))


@repeatably
@given(seeds)
def test_no_bound_is_proved_that_some_point_breaks(rng):
    facts, holds = situation(rng)
    for _ in range(4):
        query, values = formula(rng, 3)
        # One past each extreme is the false claim that is nearest to being true.
        assert not facts.less(int(values[holds].min()), query)
        assert not facts.less(query, int(values[holds].max()))


@repeatably
@given(seeds)
def test_simplifying_keeps_the_value_wherever_the_facts_hold(rng):
    facts, holds = situation(rng)
    for _ in range(3):
        polynomial, values = formula(rng, 3)
        assert (facts.simplify(polynomial).evaluate(GRID) == values)[holds].all()


def test_equal_polynomials_are_one_object():
    assert (poly(n) + 1) * (poly(n) - 1) is poly(n) * n - 1
    assert minimum(n, m) is minimum(m, n)
    assert poly(i) // n * n + poly(i) % n is poly(i)


@pytest.mark.parametrize(
    ("low", "high"),
    [
        (0, poly(n) - 1 - i),
        (poly(i) // 2, poly(n) - 1),
        (poly(i) % m, poly(m) - 1),
        (poly(i) * m + m, poly(n) * m),
        (n, ceil_divide(n, 8) * 8),
        (minimum(poly(i) + 1, poly(n) - 1), poly(n) - 1),
        (maximum(poly(i) - 1, 0), i),
    ],
)
def test_the_bounds_that_loops_need_are_proved(low, high):
    assert Facts().assume(poly(m) - 1).within(i, 0, n).at_most(low, high)


def test_threads_that_make_equal_polynomials_get_one_object():
    def make(_):
        return [from_poly(minimum(poly(n) * k, m) // 3 + k) for k in range(1000, 2000)]

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as pool:
            first, *others = pool.map(make, range(4))
    finally:
        sys.setswitchinterval(interval)
    assert all(other == first for other in others)


def test_no_python_runs_when_an_interned_object_dies():
    """Ctrl-C would be lost there."""
    calls, made = [], Const(1.23456789, np.dtype(float))
    watch = weakref.ref(made)
    sys.setprofile(lambda frame, event, _: calls.append(event))
    del made
    sys.setprofile(None)
    assert watch() is None and "call" not in calls
