"""A loop that reduces the elements of each label in turn goes through them once."""

import math

import numpy as np
import pytest
from oracle import check, floats, integers
from structures import scheduled

import thalweg as tw
from thalweg.analysis.cost import estimate, work


def moments(values, labels, count):
    means, deviations = np.empty((2, count), np.result_type(values, np.float32))
    for label in range(count):
        members = values[labels == label]
        means[label], deviations[label] = members.mean(), members.std()
    return means, deviations


def spans(values, labels, count):
    return np.array([values[labels == label].max() - values[label == labels].min() for label in range(1, count)])


def weighted_areas(values, labels, count):
    total = 0.0
    for at in range(count):
        inside = (labels == at + 1) & (values > 0)
        total += np.where(inside, values * values + at, 0).sum() / np.float32(1 + np.count_nonzero(inside))
    return total


def relabelled(values, labels, count):
    sums = np.zeros(count, values.dtype)
    for label in range(count):
        sums[label] = values[labels == label].sum()
        labels[label] = label + 1
    return sums


def running(values, labels, count):
    level = 0.0
    for label in range(count):
        level = (values - level)[labels == label].sum() / 100
    return level


def scaled(values, labels, count, factors):
    for label in range(count):
        factors[label] = (values * factors[label])[labels == label].sum()


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize("function", [moments, spans, weighted_areas, relabelled, running])
@pytest.mark.parametrize(("dtype", "kind", "count"), [("f8", "i8", 5), ("f4", "i1", 9), ("i4", "u1", 0)])
def test_labels_may_be_missing_or_outside_the_range(function, dtype, kind, count):
    labels = integers(2100, low=-2, high=7, dtype=kind)
    check(function, (10 * floats(2100) + 15).astype(dtype), labels, count, exact=False, interpret=dtype == "f8")


def test_a_nan_reaches_only_its_own_label():
    values, labels = floats(50), np.arange(50) % 4
    values[5] = np.nan
    check(moments, values, labels, 4, exact=False)
    check(spans, values, labels, 4)


def test_the_trips_before_a_failure_are_complete():
    check(scaled, floats(50), np.arange(50) % 4, 4, floats(3), exact=False)


@pytest.mark.parametrize("function", [moments, spans, weighted_areas])
def test_the_work_does_not_grow_with_the_labels(function):
    arguments = floats(10**5), integers(10**5, low=0, high=50)
    few, many = (scheduled(function, *arguments, count, after="promote") for count in (10, 50))
    assert estimate(work(many.body)) < 2 * estimate(work(few.body))


def test_one_label_with_all_the_elements_is_summed_accurately():
    values = np.full(10**6, 0.1)
    means, _ = tw.jit(moments)(values, np.zeros(10**6, int), 3)
    assert means[0] == pytest.approx(math.fsum(values) / 10**6, rel=2e-14, abs=0)
