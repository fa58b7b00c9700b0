"""An object that the evaluator has no model of may reach any operation, most of all as a variable of a region."""

import array
import collections
import datetime
import decimal
import fractions
import functools
import itertools
import math
import operator
import re
import types
import weakref

import numpy as np
import pytest
from oracle import assert_same, outcome

import thalweg as tw

NUMBERS = [3.0, 1.0, 2.0]
TABLE = np.array(NUMBERS)
OBJECTS = {
    "generator": lambda: (item for item in NUMBERS),
    "enumerate": lambda: enumerate(NUMBERS),
    "zip": lambda: zip(NUMBERS, NUMBERS, strict=True),
    "map": lambda: map(abs, NUMBERS),
    "reversed": lambda: reversed(tuple(NUMBERS)),
    "iterator": lambda: iter(NUMBERS),
    "chain": lambda: itertools.chain(NUMBERS, NUMBERS),
    "keys": lambda: {1: 2.0, 2: 3.0}.keys(),
    "values": lambda: {1: 2.0, 2: 3.0}.values(),
    "items": lambda: {1: 2.0, 2: 3.0}.items(),
    "set": lambda: {1, 2},
    "frozenset": lambda: frozenset({1, 2}),
    "deque": lambda: collections.deque(NUMBERS),
    "counter": lambda: collections.Counter({1: 2}),
    "default dict": lambda: collections.defaultdict(float, {0: 1.0}),
    "proxy": lambda: types.MappingProxyType({1: 2.0}),
    "array": lambda: array.array("d", NUMBERS),
    "bytearray": lambda: bytearray(b"abc"),
    "flat": lambda: np.array(NUMBERS).flat,
    "ndindex": lambda: np.ndindex(2, 2),
    "ndenumerate": lambda: np.ndenumerate(np.array(NUMBERS)),
    "polynomial": lambda: np.poly1d(NUMBERS),
    "finfo": lambda: np.finfo(np.float32),
    "fraction": lambda: fractions.Fraction(3, 2),
    "decimal": lambda: decimal.Decimal(2),
    "duration": lambda: datetime.timedelta(1),
    "getter": lambda: operator.itemgetter(1),
    "weak reference": lambda: weakref.ref(TABLE),
    "namespace": lambda: types.SimpleNamespace(eps=2.0),
}


def loops(it, x):
    total = 0
    for _ in it:
        total += 1
    return total


def unpacks(it, x):
    _, *rest = it
    return rest


def updates(it, x):
    x += it
    return x


def stores(it, x):
    x[:] = it


def is_updated(it, x):
    it += [1]


def is_stored_in(it, x):
    it[1] = 5


USES = [
    loops, unpacks, updates, stores, is_updated, is_stored_in,
    lambda it, x: sum(it),
    lambda it, x: max(it),
    lambda it, x: min(it, default=0),
    lambda it, x: any(it),
    lambda it, x: list(it),
    lambda it, x: tuple(it),
    lambda it, x: dict(it),
    lambda it, x: sorted(it),
    lambda it, x: len(it),
    lambda it, x: next(it),
    lambda it, x: next(iter(it)),
    lambda it, x: 1 if it else 2,
    lambda it, x: 2 in it,
    lambda it, x: it in (1, 2),
    lambda it, x: it == 2,
    lambda it, x: it[1],
    lambda it, x: it[:2],
    lambda it, x: it(x),
    lambda it, x: it.eps,
    lambda it, x: it * 2,
    lambda it, x: [*it],
    lambda it, x: {**it},
    lambda it, x: [(item,) for item in it],
    lambda it, x: list(enumerate(it)),
    lambda it, x: list(zip(it, x, strict=False)),
    lambda it, x: list(reversed(it)),
    lambda it, x: list(map(bool, it)),
    lambda it, x: list(itertools.chain(it, x)),
    lambda it, x: list(itertools.product(it, (1, 2))),
    lambda it, x: functools.reduce(operator.add, it),
    lambda it, x: math.prod(it),
    lambda it, x: float(it),
    lambda it, x: isinstance(it, list | dict | set),
    lambda it, x: hasattr(it, "__len__"),
    lambda it, x: np.fromiter(it, float),
    lambda it, x: np.array(it, float),
    lambda it, x: np.zeros(it),
    lambda it, x: x[it],
]  # fmt: skip


@pytest.mark.parametrize("kind", OBJECTS)
def test_any_use_has_pythons_meaning(kind):
    def seen(function):
        found = outcome(function, [it := OBJECTS[kind](), np.array(NUMBERS)])
        rest = list(it) if hasattr(it, "__next__") else re.sub("0x[0-9a-f]+", "", repr(it))
        return found if isinstance(found, Exception) else repr((found[0], found[1][1], rest))

    for use in USES:
        got, want = seen(tw.jit(use, target="interpreter")), seen(use)
        assert_same(got, want, path=f"line {use.__code__.co_firstlineno}")
