"""A container finds a NaN if it is the same object, which only Python can tell."""

from collections import deque

import numpy as np
import pytest
from oracle import check_regions

import thalweg as tw


def without_nans(items):
    while np.nan in items:
        items.remove(np.nan)
    return len(items)


def distinct(items):
    found = []
    for item in items:
        if item not in found:
            found.append(item)
    return len(found)


def counted(items):
    return sum(items.count(item) for item in items[:2]) + deque(items).index(items[0])


def steps_to_settle(items):
    for step in range(50):
        old = items[:]
        for at in range(len(items)):
            if items[at] > 0.1:
                items[at] /= 2
        if old == items:
            return step


def pairs(items):
    return sum((item, 1) == (items[0], 1) for item in items), dict(enumerate(items)) == dict(enumerate(items))


@pytest.mark.parametrize("function", [without_nans, distinct, counted, steps_to_settle, pairs])
def test_a_nan_matches_itself(function):
    check_regions(function, make=lambda: ([np.nan, 1.0] * 150,))


@pytest.mark.parametrize("function", [distinct, counted, steps_to_settle, pairs])
def test_other_floats_are_searched_natively(function):
    assert tw.jit(function, strict=True)([2.0, 1.0] * 150) == function([2.0, 1.0] * 150)
