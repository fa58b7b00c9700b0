"""Recursion over numbers and arrays is a function of the graph."""

import signal
import threading

import numpy as np
import pytest
from oracle import assert_same, check, check_refused, floats, integers, programs

import thalweg as tw
from thalweg.ir.nodes import FunctionCall


def fibonacci(n):
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)


def fill(grid, i, j, old, new):
    if i < 0 or j < 0 or i >= grid.shape[0] or j >= grid.shape[1] or grid[i, j] != old:
        return 0
    grid[i, j] = new
    return 1 + sum(fill(grid, i + di, j + dj, old, new) for di, dj in ((1, 0), (-1, 0), (0, 1), (0, -1)))


def quicksort(a, low, high):
    if low < high:
        pivot, i = a[high], low
        for j in range(low, high):
            if a[j] < pivot:
                a[i], a[j] = a[j], a[i]
                i += 1
        a[i], a[high] = a[high], a[i]
        quicksort(a, low, i - 1)
        quicksort(a, i + 1, high)


def sorted_by_masks(a):
    if len(a) <= 1:
        return a
    return np.concatenate((sorted_by_masks(a[a < a[0]]), a[a == a[0]], sorted_by_masks(a[a > a[0]])))


def pairwise(a):
    return a.sum() if len(a) < 3 else pairwise(a[: len(a) // 2]) + pairwise(a[len(a) // 2 :])


def fourier(x):
    n = len(x)
    if n == 1:
        return x.astype(complex)
    even, odd = fourier(x[::2]), fourier(x[1::2]) * np.exp(-2j * np.pi * np.arange(n // 2) / n)
    return np.concatenate((even + odd, even - odd))


def is_even(n):
    return True if n == 0 else is_odd(n - 1)


def is_odd(n):
    return False if n == 0 else is_even(n - 1)


def ackermann(m, n):
    return n + 1 if m == 0 else ackermann(m - 1, 1) if n == 0 else ackermann(m - 1, ackermann(m, n - 1))


def root_of(parents, k):
    if parents[k] != k:
        parents[k] = root_of(parents, parents[k])
    return parents[k]


def queens(n):
    columns, count = np.zeros(n, np.int64), 0

    def place(row):
        nonlocal count
        if row == n:
            count += 1
            return
        for column in range(n):
            if all(columns[k] != column and abs(columns[k] - column) != row - k for k in range(row)):
                columns[row] = column
                place(row + 1)

    place(0)
    return count


def in_order(left, right):
    def visit(node, seen):
        if node >= 0:
            visit(left[node], seen)
            seen.append(node)
            visit(right[node], seen)

    seen = []
    visit(left.dtype.type(0), seen)
    return seen


def simpson(f, a, b, whole, tolerance):
    middle = (a + b) / 2
    halves = [(hi - lo) / 6 * (f(lo) + 4 * f((lo + hi) / 2) + f(hi)) for lo, hi in ((a, middle), (middle, b))]
    if abs(halves[0] + halves[1] - whole) < tolerance:
        return halves[0] + halves[1]
    return simpson(f, a, middle, halves[0], tolerance / 2) + simpson(f, middle, b, halves[1], tolerance / 2)


def integral(scale):
    return simpson(lambda x: scale / (1 + x * x), 0.0, 3.0, 0.0, 1e-4)


def search(a, value, low, high):
    if low >= high:
        return None
    middle = (low + high) // 2
    if a[middle] == value:
        return middle, a[middle:]
    return search(a, value, low, middle) if value < a[middle] else search(a, value, middle + 1, high)


def spiral(z, n):
    return z if n <= 0 else spiral(z * (0.5 + 0.5j), n - 1) + 1


def swapped(a, b, n):
    a += 1
    return (a, b) if n[0] < a[0] else swapped(b, a, n)


class Tree:
    def __init__(self, children, weights):
        self.children, self.weights = children, weights

    def weight(self, node):
        total = self.weights[node]
        for child in self.children[node]:
            if child > 0:
                total += self.weight(child)
        return total


TREE = Tree(np.array([[1, 2], [3, 0], [0, 0], [0, 0]]), floats(4))
LEFT, RIGHT = np.array([1, 3, -1, -1, -1]), np.array([2, 4, -1, -1, -1])
CALLS = {
    "fibonacci": (fibonacci, 11),
    "flood fill": (fill, integers(6, 7, low=0, high=5) // 4, 2, 2, 0, 7),
    "quicksort": (quicksort, floats(20), 0, 19),
    "masks": (sorted_by_masks, integers(12)),
    "halves": (pairwise, integers(200)),
    "new arrays": (fourier, floats(64)),
    "mutual": (is_even, 81),
    "nested": (ackermann, 2, 6),
    "path compression": (root_of, np.array([0, 0, 1, 2, 3, 5]), 4),
    "closure": (queens, 5),
    "list": (in_order, LEFT, RIGHT),
    "callback": (integral, 2.0),
    "found": (search, np.arange(40) * 3, 33, 0, 40),
    "not found": (search, np.arange(40) * 3, 34, 0, 40),
    "complex": (spiral, 1 + 2j, 70),
    "swaps": (swapped, np.zeros(3), np.ones(3), np.array([4])),
    "method": (lambda node: TREE.weight(node), 0),
}


@pytest.mark.parametrize("name", CALLS)
def test_it_is_native(name):
    function, *arguments = CALLS[name]
    check(function, *arguments, strict=True, exact=name != "new arrays")
    assert any(made.is_recursive for made in programs(function, arguments, symbolic=True)["choose calls"].functions)


def test_an_argument_that_comes_back_is_the_same_object():
    a, b = np.zeros(3), np.ones(3)
    first, second = tw.jit(swapped, strict=True)(a, b, np.array([4]))
    assert first is b and second is a


def test_arguments_that_overlap_are_seen_to():
    def make():
        whole = np.zeros(5)
        return whole[1:], whole[:4], np.array([6])

    def shifted(a, b, n):
        a[:] = b + 1
        return 0 if a[-1] > n[0] else shifted(b, a, n) + 1

    check(shifted, make=make, strict=True)


def test_a_recursion_that_ends_soon_is_inlined():
    def power(x, n):
        return x if n == 1 else x * power(x, n - 1)

    assert not programs(power, (floats(5), 4))["frontend"].functions


def descend(marks, n):
    marks[0] += 1
    return 0 if n == 0 else descend(marks, n - 1) + 1


@pytest.mark.parametrize("stack_size", [0, 2**18])
def test_it_raises_before_the_stack_ends(stack_size):
    function, marks, seen = tw.jit(descend), np.zeros(1, np.int64), []
    assert function(marks, 100) + function(marks, 101) == 201

    def run():
        with pytest.raises(RecursionError, match="maximum recursion depth") as raised:
            function(marks, -1)
        seen.extend([raised.value, function(marks, 500)])

    usual = threading.stack_size(stack_size)
    try:
        (thread := threading.Thread(target=run)).start()
    finally:
        threading.stack_size(usual)
    thread.join()
    run()
    assert seen[1::2] == [500, 500] and marks[0] > 3000


def test_a_failure_deep_inside_names_its_line_and_keeps_the_writes():
    def walk(a, k):
        a[k] = k
        return walk(a, k + 1) if a[k] < 100 else 0

    with pytest.raises(IndexError, match=r"a\[k\] = k"):
        tw.jit(walk, strict=True)(a := np.zeros(80), 0)
    assert_same(a, np.arange(80.0))


def test_a_result_beyond_64_bits_is_pythons():
    def factorial(n):
        return 1 if n == 0 else n * factorial(n - 1)

    def remembered(n, calls):
        calls[0] += 1
        return 1 if n == 0 else n * remembered(n - 1, calls)

    assert tw.jit(factorial)(100) == factorial(100)
    assert tw.jit(remembered)(100, calls := np.zeros(1)) == factorial(100)
    assert calls[0] == 101


def test_ctrl_c_stops_it():
    function = tw.jit(fibonacci, strict=True)
    assert [function(20), function(21)] == [6765, 10946]
    previous = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_REAL, 0.05)
            function(80)
    finally:
        signal.signal(signal.SIGALRM, previous)


def test_what_assigns_to_the_callers_objects_is_left_to_python():
    def count(n, tally, a):
        tally["calls"] += 1
        return a.sum() if a[n] > 1.9 or n == 0 else count(n - 1, tally, a)

    check_refused("cannot assign to the caller's objects", count, 90, {"calls": 0}, floats(100), exact=False)


def test_it_shows_in_text_pictures_explain_and_profile(tmp_path):
    function, arguments = tw.jit(quicksort), (floats(2000), 0, 1999)
    graph = function.graph(*arguments)
    assert "function quicksort(" in str(graph) and len(graph.nodes(FunctionCall)) >= 2 and graph.clone() == graph
    graph.save(tmp_path / "graph.svg")
    assert "function quicksort(" in (tmp_path / "graph.svg").read_text()
    assert "by native recursion" in str(function.explain(*arguments))
    assert "calls of quicksort" in str(function.profile(*arguments))


def leaves_out_a_default(n, depth=0):
    return depth if n <= 0 else leaves_out_a_default(n - 1, depth + 1) + leaves_out_a_default(n - 2)


def reorders_keywords(n, a=0, *, b=1):
    if n <= 0:
        return a - b
    return reorders_keywords(n - 1, a=a, b=n) + reorders_keywords(n - 2, b=b, a=n) + reorders_keywords(n - 3, b=2)


def starts_without_bounds(n, low=0, high=None):
    high = n if high is None else high
    middle = (low + high) // 2
    return low if high - low < 2 else starts_without_bounds(n, low, middle) + starts_without_bounds(n, middle, high)


def varies_its_stars(n, *rest):
    return sum(rest) if n <= 0 else varies_its_stars(n - 1, n) + varies_its_stars(n - 2, n, len(rest))


def passes_options_on(n, **options):
    return options["start"] if n <= 0 else passes_options_on(n - 1, **options) + passes_options_on(n - 2, start=n)


@pytest.mark.parametrize("function", [leaves_out_a_default, reorders_keywords, starts_without_bounds, varies_its_stars])
def test_calls_that_spell_their_arguments_differently_share_a_function(function):
    compiled = tw.jit(function, strict=True)
    assert [compiled(n) for n in (9, 2, 12)] == [function(n) for n in (9, 2, 12)]


def test_a_recursion_passes_on_its_keywords():
    compiled = tw.jit(passes_options_on, strict=True)
    assert [compiled(n, start=3) for n in (9, 2, 12)] == [passes_options_on(n, start=3) for n in (9, 2, 12)]


def gains_a_dimension(a, n):
    return a.sum() if n == 0 else gains_a_dimension(np.stack([a, a]), n - 1)


@pytest.mark.filterwarnings("ignore:nothing in")
def test_a_recursion_whose_rank_grows_runs_in_python():
    compiled = tw.jit(gains_a_dimension)
    assert [compiled(np.ones(2), n) for n in (7, 2, 5)] == [256, 8, 64]
