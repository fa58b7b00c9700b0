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
        total += np.where(inside, values * values[at] + at, 0).sum() / np.float32(1 + np.count_nonzero(inside))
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


def of_each(values, labels, keys):
    return np.array([values[labels == key].sum() for key in keys])


@pytest.mark.parametrize(
    "keys",
    [[-7, -2, 3, 4, 6], [4, 1, 2], [1, 1, 5], [], [0.5, 1, 2.5, 3], [np.nan, 1], [0, np.inf]],
    ids=str,
)
def test_the_keys_may_be_any_array(keys):
    keys = np.array(keys and [*range(-20, -8), *keys])
    labels = integers(40, low=-3, high=8).astype(keys.dtype)
    if keys.dtype.kind == "f":
        labels[:5] = np.nan, np.inf, -np.inf, 2.5, -0.0
    check(of_each, floats(40), labels, keys, exact=False)


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize("function", [moments, spans, weighted_areas, relabelled, running])
@pytest.mark.parametrize(("dtype", "kind", "count"), [("f8", "i8", 14), ("f4", "i1", 19)])
def test_labels_may_be_missing_or_outside_the_range(function, dtype, kind, count):
    labels = integers(2100, low=-2, high=17, dtype=kind)
    check(function, (10 * floats(2100) + 15).astype(dtype), labels, count, exact=False, interpret=False)


@pytest.mark.parametrize("shape", [(40, 30), (11, 12, 4), (4, 0)], ids=str)
@pytest.mark.parametrize("order", "CF")
def test_an_image_has_a_label_for_each_pixel(shape, order):
    labels = np.asarray(integers(*shape, low=0, high=5), order=order)
    check(of_each, floats(*shape), labels, np.arange(0, 26, 2), exact=False, interpret=False)


def test_a_nan_reaches_only_its_own_label():
    values, labels = floats(50), np.arange(50) % 14
    values[5] = np.nan
    check(moments, values, labels, 14, exact=False)
    check(spans, values, labels, 14)


def test_the_trips_before_a_failure_are_complete():
    check(scaled, floats(50), np.arange(50) % 14, 14, floats(13), exact=False)


@pytest.mark.parametrize("function", [moments, spans, weighted_areas])
def test_the_work_does_not_grow_with_the_labels(function):
    arguments = floats(10**5), integers(10**5, low=0, high=50)
    few, many = (scheduled(function, *arguments, count, after="promote") for count in (15, 90))
    assert estimate(work(many.body)) < 2 * estimate(work(few.body))


def test_one_label_with_all_the_elements_is_summed_accurately():
    values = np.full(10**6, 0.1)
    means, _ = tw.jit(moments)(values, np.zeros(10**6, int), 20)
    assert means[0] == pytest.approx(math.fsum(values) / 10**6, rel=2e-14, abs=0)
