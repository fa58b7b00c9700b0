import itertools

import pytest
from hypothesis import given, settings, strategies
from structures import array, each, in_order, program_of, read, store

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.dependences import views_may_meet
from thalweg.ir.dtypes import INT64
from thalweg.ir.expressions import AXES, Value, compare
from thalweg.ir.nodes import Allocate, Branch, Loop, Tasklet, Yield
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ZERO, poly
from thalweg.transforms.loops.parallelise import as_map
from thalweg.transforms.refusals import Refusal

a, b, c = (array(name, 100) for name in "abc")
repeatably = settings(max_examples=200, derandomize=True, deadline=None, database=None)
small = strategies.integers(-3, 3)


def carrying(initial, following):
    carried, results = ([array(name, 100) for name in "xy"] for _ in range(2))
    body = following(*carried)
    return Loop(Value("i"), ZERO, poly(9), body, tuple(carried), tuple(v.whole for v in initial), tuple(results))


def is_parallel(loop, *parameters):
    return not isinstance(as_map(loop, Facts(), Aliases(program_of(parameters, loop))), Refusal)


def test_parameters_share_memory_only_where_the_call_said_so():
    aliases = Aliases(program_of([a, b, c], overlapping=[a, b]))
    assert aliases.may_share(a, b) and not aliases.may_share(a, c)


def test_swapped_buffers_stay_apart_but_may_be_either_original():
    loop = carrying([a, b], lambda x, y: (Yield((y.whole, x.whole)),))
    aliases = Aliases(program_of([a, b, c], loop))
    assert not aliases.may_share(*loop.carried) and not aliases.may_share(*loop.results)
    assert aliases.roots(loop.results[0]) == {a, b}
    assert aliases.may_share(loop.carried[0], b) and not aliases.may_share(loop.carried[0], c)


def test_carried_arrays_that_become_one_share_memory():
    loop = carrying([a, b], lambda x, y: (Yield((x.whole, x.whole)),))
    assert Aliases(program_of([a, b], loop)).may_share(*loop.carried)


def test_a_new_array_is_apart_from_the_one_that_the_last_trip_made():
    new = array("new", 100)
    loop = carrying([a, b], lambda x, y: (Allocate(new), Yield((new.whole, x.whole))))
    aliases = Aliases(program_of([a, b], loop))
    assert not aliases.may_share(new, loop.carried[0]) and not aliases.may_share(*loop.carried)


def test_the_result_of_a_branch_may_be_that_of_either_arm():
    n, chosen = Value("n"), array("chosen", 100)
    branch = Branch(compare("less", n, 0), (Yield((a.whole,)),), (Yield((b.whole,)),), (chosen,))
    aliases = Aliases(program_of([a, b, c, n], branch))
    assert [aliases.may_share(chosen, other) for other in (a, b, c)] == [True, True, False]


@repeatably
@given(small, small, small, small, strategies.integers(1, 5), strategies.integers(1, 5))
def test_views_that_meet_are_never_said_to_be_apart(first, step, other_first, other_step, size, other_size):
    spans = (first, step, size), (other_first, other_step, other_size)
    views = [a.whole.view([poly(AXES[0]) * by + 50 + at], [poly(count)]) for at, by, count in spans]
    one, other = ({at + by * k for k in range(count)} for at, by, count in spans)
    assert one.isdisjoint(other) or views_may_meet(*views, Facts(), Aliases(program_of([a])))


@repeatably
@given(strategies.tuples(small, small, small), strategies.tuples(small, small, small), strategies.integers(1, 3))
def test_a_loop_whose_trips_meet_is_never_made_a_map(written, loaded, inner):
    def index(factors, i, j):
        return 50 + factors[0] * i + factors[1] * j + factors[2]

    def row(i):
        return [in_order(inner, lambda j: [store(a, index(written, i, j), value=read(a, index(loaded, i, j)))])]

    writes, reads = ([{index(f, i, j) for j in range(inner)} for i in range(4)] for f in (written, loaded))
    meet = any(writes[i] & (writes[k] | reads[k]) for i, k in itertools.permutations(range(4), 2))
    assert not (meet and is_parallel(in_order(4, row), a))


@pytest.mark.parametrize(
    ("written", "loaded", "expected"),
    [
        (lambda i: i, lambda i: i, True),
        (lambda i: 2 * i, lambda i: 2 * i + 3, True),
        (lambda i: i, lambda i: i + 40, True),
        (lambda i: i, lambda i: i + 39, False),
        (lambda i: i // 2, lambda i: i + 50, False),
    ],
)
def test_which_loops_are_parallel(written, loaded, expected):
    assert is_parallel(in_order(40, lambda i: [store(a, written(i), value=read(a, loaded(i)))]), a) == expected


def test_an_offset_that_each_trip_loads_is_not_the_same_in_two_trips():
    offsets, offset = array("offsets", 40, dtype=INT64), Value("offset")
    scatter = in_order(40, lambda i: [Tasklet(offset, read(offsets, i)), store(a, i + offset, value=read(b, i))])
    assert not is_parallel(scatter, a, b, offsets)
    assert is_parallel(in_order(40, lambda i: [store(a, i + offset, value=read(b, i))]), a, b, offset)


def test_rows_of_a_flat_array_are_independent():
    def row(i):
        return [each(10, lambda j: [store(a, 10 * i + j, value=read(a, 10 * i + 9 - j))])]

    assert is_parallel(in_order(10, row), a)
