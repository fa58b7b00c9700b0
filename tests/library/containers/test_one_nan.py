"""A container finds a NaN if it is the same object, which only Python can tell."""

import bisect
import heapq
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


def top_of_heap(items, counts):
    heap = []
    for at, item in enumerate(items):
        heapq.heappush(heap, (item, -at))
        counts[0] += 1
    return heap[0][1]


def top_of_twins(items, counts):
    heap = []
    for at in range(len(items)):
        item = items[at] * 2
        heapq.heappush(heap, (item, at))
        heapq.heappush(heap, (item, -at))
        counts[0] += 1
    return [heapq.heappop(heap)[1] for _ in range(20)]


def least(items, counts):
    counts[0] += 1
    pairs = [(item, -at) for at, item in enumerate(items)]
    return min(pairs)[1], pairs[2] < pairs[0], pairs[:1] <= pairs[:1], bisect.bisect(pairs[::-2], pairs[101])


@pytest.mark.parametrize("function", [top_of_heap, top_of_twins, least])
@pytest.mark.parametrize("in_place", [False, True])
def test_tuples_are_ordered_past_a_nan_that_they_share(function, in_place):
    def anew(items, counts):
        return function(items, np.zeros(1))

    items = [np.nan] * 300
    assert tw.jit(function if in_place else anew)(items, np.zeros(1)) == function(items, np.zeros(1))


def test_a_heap_of_the_callers_is_ordered_past_its_nans():
    def drain(heap, counts):
        for _ in range(100):
            counts[0] += 1
            when, at = heapq.heappop(heap)
            heapq.heappush(heap, (when + 1.5, at))
            counts[1] += at * counts[0]

    compiled = tw.jit(drain)
    for when in (1.0, np.nan):
        got, want = np.zeros(2), np.zeros(2)
        compiled([(when, -at) for at in range(300)], got)
        drain([(when, -at) for at in range(300)], want)
        assert got.tolist() == want.tolist()
        assert compiled._tables


def test_a_search_that_updates_arrays_keeps_its_heap_native():
    def relax(weights, distances):
        heap = [(0.0, 0)]
        while heap:
            distance, node = heapq.heappop(heap)
            for other, weight in enumerate(weights[node]):
                if (through := distance + weight) < distances[other]:
                    distances[other] = through
                    heapq.heappush(heap, (through, other))

    compiled, weights = tw.jit(relax), np.random.default_rng(0).random((30, 30))
    compiled(weights, got := np.full(30, np.inf))
    relax(weights, want := np.full(30, np.inf))
    assert got.tolist() == want.tolist() and compiled._fallback is None


def test_a_nan_that_a_conditional_passes_on_is_still_one_object():
    def first(xs, x):
        heap = []
        for i in range(len(xs)):
            heapq.heappush(heap, (x if xs[i] >= 0 else 1.0, -i))
        return heap[0][1]

    assert tw.jit(first)(np.ones(300), float("nan")) == first(np.ones(300), float("nan")) == -299
