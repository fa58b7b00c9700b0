"""Corners of Python's own semantics, where a short cut would give another answer without a word."""

import bisect
import collections
import copy
import dataclasses
import fractions
import functools
import itertools
import random

import numpy as np
import pytest
from oracle import assert_same, check, check_refused, check_regions, outcome

import thalweg as tw

MASK = 2**64 - 1
GOLDEN = 0x9E3779B97F4A7C15


def agrees(function, *arguments):
    """A quick comparison, for faults that lie in the frontend alone."""
    got, want = (
        outcome(version, [argument.copy() for argument in arguments])
        for version in (tw.jit(function, target="interpreter"), function)
    )
    assert_same(got, want)


def cases(*functions):
    return pytest.mark.parametrize("function", functions, ids=[function.__name__ for function in functions])


def enumerate_sees_later_writes(a):
    items = [a[0], a[1], a[2]]
    for at, item in enumerate(items):
        if at < 2:
            items[at + 1] += item
    return items


def enumerate_sees_appends(a):
    queue, total = [int(item) for item in a if item > 0], 0
    for at, item in enumerate(queue):
        total += at
        if item > 1:
            queue.append(item - 1)
    return total


def reversed_and_zip_see_writes(a):
    items, seen = [1, 2, 3], []
    for item, other in zip(reversed(items), a, strict=False):
        items[0] = 7
        seen.append(item + other)
    return seen


def zip_pulls_a_generator_lazily(a):
    for at, item in zip(range(1, 4), (a[at] * 2 for at in range(9)), strict=False):
        a[at] = item
    return sum(at * item for at, item in zip(itertools.count(), a, strict=False))


def strict_zip_of_a_generator(a):
    return sum(x * y for x, y in zip((item for item in a if item), a, strict=True))


def dict_views_are_live(a):
    table = {"a": a[0], "b": a[1]}
    values, seen = table.values(), []
    for _, value in table.items():
        table["b"] = 5.0
        seen.append(value)
    return sum(values), seen


def test_a_dict_may_not_grow_while_it_is_iterated():
    def grows():
        table = {"a": 0}
        for key in table:
            table[key + "b"] = 1

    with pytest.raises(RuntimeError, match="changed size"):
        tw.jit(grows)()


def product_takes_snapshots(a):
    items, total = [1, 2], 0
    for x, y, z in itertools.product(items, a, (item for item in items)):
        items[1] = a[1] = 9
        total += x * y * z
    return total


def many_number_types_meet(a):
    def mixed():
        for item in a:
            if item > 1:
                yield item
            yield 0.5

    total = 0
    for at, item in enumerate(mixed()):
        if at == 4:
            break
        total += item
    else:
        total = None
    return total


@cases(
    enumerate_sees_later_writes,
    enumerate_sees_appends,
    reversed_and_zip_see_writes,
    zip_pulls_a_generator_lazily,
    strict_zip_of_a_generator,
    dict_views_are_live,
    product_takes_snapshots,
    many_number_types_meet,
)
def test_iteration(function):
    agrees(function, np.array([3, 1, 2, 0]))


def shuffled_list(a):
    items = [1, 2, 3, 4, a[0]]
    np.random.default_rng(0).shuffle(items)
    return items


def list_sorted_by_insertion(a):
    items = [0.5]
    for item in a:
        bisect.insort(items, int(item))
    return items


def list_kept_by_python(a):
    table, items, rows = collections.defaultdict(list), [1], [[1], [2]]
    table[0] = items
    items.append(2)
    random.Random(1).choice(rows).append(5)
    return table[0], rows


def output_passed_by_position(a):
    out = np.zeros(2)
    np.median(a.reshape(2, 2), 0, out)
    return out + 1


def copies_keep_their_class(a):
    return type(set(a).copy()) is set, collections.deque(a, 2).copy().popleft()


def array_takes_over_from_a_list(a):
    items = [1, 2, 3, 4]
    items += a
    return items, a in [a, a + 1], max(zip(a, -a, strict=True)), (a[0], 1) < (a[0], 2)


def power_of_bools(a):
    return (a > 0) ** 2.0, (a > 0) ** 2, (a > 0) ** int(a[2]), (a > 0) ** int(a[0])


def size_whose_type_varies(a):
    size = 2 if a[0] > 0 else np.int32(3)
    return np.zeros([size, 2]), f"{a[0]}{a[1]}" in "0312"


def raises_an_instance(a):
    error = KeyError(a[0])
    raise error


@cases(
    shuffled_list,
    list_sorted_by_insertion,
    list_kept_by_python,
    output_passed_by_position,
    copies_keep_their_class,
    array_takes_over_from_a_list,
    power_of_bools,
    size_whose_type_varies,
    raises_an_instance,
)
def test_collections_and_host_calls(function):
    agrees(function, np.array([3, 1, 2, 0]))


def test_python_sees_changes_to_the_callers_list():
    def changed(items):
        items[0] = -5.0
        return np.median(items)

    agrees(changed, [3.0, 1.0, 2.0])


def test_objects_of_libraries_keep_their_meaning():
    def scaled(mode, share):
        return float(share) if mode == "half" else 1.0

    check_regions(scaled, np.str_("half"), fractions.Fraction(1, 2))


@dataclasses.dataclass
class Pair:
    first: object
    second: object


@pytest.mark.parametrize("target", ["interpreter", "cpu"])
def test_an_object_that_is_returned_twice_is_one_object(target):
    def twice(holder, x):
        row = [x]
        holder.first = rows = [row, row]
        pair = Pair(row, x)
        return rows, pair, pair

    holder = Pair(None, None)
    rows, pair, again = tw.jit(twice, target=target)(holder, 1.5)
    assert rows == [[1.5], [1.5]]
    assert rows is holder.first
    assert pair is again
    assert rows[0] is rows[1] is pair.first


def test_a_stored_graph_shares_a_list_between_choices():
    def twice(x):
        row = [x[0], x[1:]]
        return row if x[0] > 0 else None, row if x[1] > 0 else 2

    stored = tw.compile(tw.Graph.from_json(tw.jit(twice).graph(np.ones(3)).to_json()))
    first, second = stored(np.ones(3))
    assert first is second
    for x in (np.array([-1.0, 2, 3]), np.array([1.0, -2, 3])):
        assert_same(stored(x), twice(x))


def test_ints_are_not_rounded_before_they_are_divided_or_compared():
    def exact(pairs):
        quotients, orders = np.empty(len(pairs)), np.empty((len(pairs), 4), bool)
        for at in range(len(pairs)):
            x, y = int(pairs[at, 0]), int(pairs[at, 1])
            quotients[at] = x / y
            orders[at] = x == float(x), float(x) < x, x <= 2.0**63, float(x) == 2**53 + 1
        return quotients, orders

    rng = np.random.default_rng(0)
    large = rng.integers(-(2**63), 2**63, (12, 2)) >> rng.integers(0, 30, (12, 2))
    check(exact, np.array([[2**53 + 1, 3], [2**63 - 1, -7], [-(2**63), -1], [0, -(2**60)], [7, 2], *large]))


def wide_or_negative(a):
    state = int(a[0]) * GOLDEN
    state &= MASK
    small = (int(a[0]) * 5) & MASK
    return state if a[1] > 0 else -1, ~state & MASK, -state & 0xFFFF, state & -2, small // -2, np.array([small])


def sorted_hashes(a):
    hashes = [(int(item) * GOLDEN) & MASK for item in a if item]
    hashes.sort()
    return hashes[0], hashes[-1]


def masking_in_place_keeps_the_dtype(a):
    x = 0
    x = a.astype(np.int8) * 2
    x %= a + 1
    return x


@cases(wide_or_negative, sorted_hashes, masking_in_place_keeps_the_dtype)
def test_wide_integers(function):
    agrees(function, np.array([3, 1, 2, 0]))


class Base:
    def __init__(self, x):
        super().__init__()
        self.__x = x

    def value(self):
        return self.__x

    def __index__(self):
        return 2

    def __add__(self, other):
        return NotImplemented


class Derived(Base):
    def __init__(self, x):
        super().__init__(x + 1)
        self.__x = x

    def value(self):
        return super().value() * self.__x


def test_inheritance_and_private_names():
    def build(a):
        made = Derived(a)
        return made, made.value(), len(range(made))

    agrees(build, np.arange(3.0))


def test_a_record_sees_an_array_take_a_new_shape():
    def reshape(a):
        pair = Pair(b := a.copy(), 1)
        b.shape = (2, 2)
        return pair.first

    agrees(reshape, np.arange(4.0))


def test_a_method_that_is_hidden_later_is_noticed():
    compiled, instance = tw.jit(lambda instance: instance.value()), Base(1.0)
    assert compiled(instance) == 1.0
    instance.value = lambda: 2.0
    assert compiled(instance) == 2.0


def test_a_class_that_is_defined_again_is_noticed():
    def first(x):
        return kind(x, 2.0).a

    compiled = tw.jit(first)
    for make in (dataclasses.make_dataclass, collections.namedtuple):
        for names in (["a", "b"], ["b", "a"]):
            kind = make("Point", names)
            kind.__module__ = __name__
            assert compiled(1.0) == first(1.0)


def two_generators(a):
    return list(zip((x for x in a), (x for x in a), strict=True))


def not_implemented(a):
    return Base(a) + 1


def list_grows_under_zip(a):
    items = [item for item in a if item]
    for item, _ in zip(items, a, strict=False):
        items.append(item)
        a[0] += 1
    return items


def generator_returns(a):
    def inner():
        yield 1
        return 5

    def outer():
        yield (yield from inner())

    return list(outer())


@cases(generator_returns, two_generators, not_implemented, list_grows_under_zip)
def test_refusals(function):
    check_refused(r"corners.py., line", function, np.array([3, 1, 2, 0]))


Point = collections.namedtuple("Point", "x y")


class Watched:
    def __init__(self, array):
        self._array, self.writes = array, 0

    @property
    def array(self):
        return self._array

    @array.setter
    def array(self, value):
        self._array, self.writes = value, self.writes + 1


def named_tuples_are_tuples(a):
    point = Point(a[0], 2)
    return point * 2, point == (a[0], 2), point < (9, 9), [Point(item, 1) for item in a if item]


def ranges_are_not_arrays(a):
    span = range(int(a[0]) + 3)
    return list(span[1:3]), span[-1], span == range(6), span.stop, type(span[::-2]) is range, list(span[::-2])


def generators_read_variables_late(a):
    scale = 1
    lazy = [(item * scale for item in a) for _ in range(2)]
    if a[0] > 0:
        scale = 2
    return sum(lazy[0])


def augmented_assignment_always_assigns(a):
    array, watched = a.copy(), Watched(a)

    def rebind():
        nonlocal array
        array = a * 0
        return 1

    array += rebind()
    watched.array += 1
    return array, watched.writes


def dicts_from_python_and_merged(a):
    table = alias = {"a": a}
    table |= {"b": 1}
    return copy.deepcopy(alias)["a"], alias["b"], ",".join(str(item) for item in a)


def zero_to_a_negative_complex_power(a):
    return complex(a[3]) ** -1


def length_of_an_iterator(a):
    return len(zip(a, a, strict=True))


def next_of_a_list(a):
    return next([a])


@cases(
    named_tuples_are_tuples,
    ranges_are_not_arrays,
    generators_read_variables_late,
    augmented_assignment_always_assigns,
    dicts_from_python_and_merged,
    zero_to_a_negative_complex_power,
    length_of_an_iterator,
    next_of_a_list,
)
def test_each_type_keeps_its_own_operators(function):
    agrees(function, np.array([3, 1, 2, 0]))


def test_a_list_that_is_a_shape_may_change_its_length():
    compiled = tw.jit(lambda shape: np.zeros(shape), target="interpreter")
    for shape in ([1, 2], [1, 2, 3], [4], [2, 2, 2, 2]):
        assert compiled(shape).shape == tuple(shape)


def test_evaluation_has_a_budget(monkeypatch):
    def slow(words):
        return [first + second for first in words for second in words]

    monkeypatch.setattr("thalweg.frontend.state.restarts._MOST_STEPS", 100)
    check_refused(r"(?s)too much to work out.*in slow", slow, tuple("abcdefghijkl"))


@dataclasses.dataclass(order=True)
class Ranked:
    rank: object
    label: object = dataclasses.field(default=0, compare=False)


def dataclasses_compare_by_their_fields(a):
    one, other = Ranked(a[0], 1), Ranked(a[0], 2)
    return one == other, one != other, one < Ranked(a[1]), type(one) is Ranked, one.__class__ is Pair


def method_of_either_list(a):
    items = first = [1]
    for item in a:
        items = items + [item] if item > 1 else items  # noqa: RUF005
        items.append(0)
    return items, first


def mean_of_a_list_of_arrays(a):
    rows = [a * item for item in a if item]
    return np.mean(rows, axis=0), np.var(rows, axis=1)


@cases(dataclasses_compare_by_their_fields, method_of_either_list, mean_of_a_list_of_arrays)
def test_values_that_meet(function):
    agrees(function, np.array([3, 1, 2, 0]))


def test_sum_is_compensated_where_python_does_so(monkeypatch):
    def totals(a):
        return sum(float(item) for item in a), sum(a), sum([float(a[0]), 1.0, float(a[2]), a[1]])

    monkeypatch.setattr("thalweg.library.python.iterators._COMPENSATES", True)
    assert_same(tw.jit(totals)(np.array([1e16, 1.0, -1e16])), (1.0, np.float64(0.0), np.float64(2.0)))


@functools.cache
def cached_table(size):
    return np.ones(size)


def test_a_cached_array_is_the_one_in_the_cache():
    def writes(a):
        table = cached_table(4)
        table += a
        return table * 2

    def make():
        cached_table.cache_clear()
        return [np.arange(4)]

    check_refused("what the cache of `cached_table` holds", writes, make=make)
    assert cached_table(4).tolist() == [1, 2, 3, 4]


@pytest.mark.parametrize("target", ["interpreter", "cpu"])
def test_a_power_that_turns_complex_is_left_to_python(target):
    assert tw.jit(lambda base, exponent: base**exponent, target=target)(-8.0, 0.5) == (-8.0) ** 0.5


def test_a_strict_zip_raises_only_when_one_runs_out():
    def function(a, b, limit):
        for at, (p, q) in enumerate(zip(a[a > -9], b, strict=True)):
            b[at] = p + q
            if at == limit:
                return at
        return list(zip((1, 2), (3, 4, 5)[:limit], strict=True))

    for count, limit in (5, 1), (4, 2), (5, 7):
        got, want = [np.arange(4.0), np.ones(count), limit], [np.arange(4.0), np.ones(count), limit]
        assert_same(outcome(tw.jit(function, strict=True), got), outcome(function, want))
        assert_same(got, want)
