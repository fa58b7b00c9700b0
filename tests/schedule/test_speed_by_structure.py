"""What makes programs fast, as seen in their schedules."""

import re

import numpy as np
import pytest
from oracle import check, floats, integers
from structures import nodes_of, scheduled

import thalweg as tw
from benchmarks.program import load_program
from thalweg.analysis.effects import effects
from thalweg.ir.dtypes import FLOAT16
from thalweg.ir.expressions import Memlet
from thalweg.ir.nodes import Allocate, Check, Loop, Map, Poll, Raise, Tasklet
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import poly
from thalweg.target import host

either_sizes = pytest.mark.parametrize("symbolic", [False, True])


def benchmark(name):
    program = load_program(name)
    return program.function, *program.arguments("cache")


def stores(program):
    return [node for node in nodes_of(program, Tasklet) if isinstance(node.target, Memlet)]


def chain(a, b):
    scaled = np.exp(a * 2 - b)
    return np.where(scaled > 1, scaled, np.sqrt(b * b + 1)) / 3


@either_sizes
def test_an_elementwise_chain_is_one_parallel_loop_with_no_temporary(symbolic):
    program = scheduled(chain, floats(300, 200), floats(300, 200), symbolic=symbolic)
    assert len(nodes_of(program, Allocate)) == len(nodes_of(program, Map, schedule="threads")) == 1
    assert all(node.target.shape for node in stores(program))


def test_small_work_stays_on_one_thread_and_is_not_polled():
    program = scheduled(chain, floats(40), floats(40))
    assert not nodes_of(program, Map, schedule="threads") and not nodes_of(program, Poll)


@either_sizes
def test_softmax_keeps_one_row_at_a_time(symbolic):
    function, x = benchmark("softmax")
    program = scheduled(function, x, symbolic=symbolic)
    (result,) = [node.array for node in program.body if isinstance(node, Allocate)]
    (region,) = nodes_of(program, Map, schedule="threads")
    assert result.shape[1:] in [node.array.shape for node in nodes_of(region, Allocate)]
    assert all(len(node.array.shape) == 1 for node in nodes_of(region, Allocate))


@either_sizes
def test_the_epilogue_of_a_product_runs_on_its_tiles(symbolic):
    program = scheduled(*benchmark("dense_layer"), symbolic=symbolic)
    arrays = [node.array for node in program.body if isinstance(node, Allocate)]
    (result,) = [array for array in arrays if array.name not in ("packed_left", "packed_right", "tile")]
    (kernel,) = [node for node in program.body if result in effects(node).writes]
    assert result.dtype is FLOAT16 and kernel.schedule == "threads"
    assert {"packed_right", "tile"} <= {array.name for array in effects(kernel).reads}


@pytest.mark.skipif(not host().has_fma, reason="the processor has no fused multiply-add")
def test_a_product_uses_fused_multiply_adds_and_plain_arithmetic_does_not():
    def plain(a, b):
        return a * b + a

    function, *arguments = benchmark("dense_layer")
    assert len(re.findall(r"vfmadd\d+ps|fmla", tw.jit(function).assembly(*arguments))) >= 12
    assert not re.search("fmadd|fmla", tw.jit(plain).assembly(floats(100), floats(100)))


@pytest.mark.parametrize("size", [64, 67])
def test_an_update_in_place_does_its_tail_once_with_no_mask(size):
    def double(a):
        a *= 2

    assert all(node.mask is None and node.target.shape for node in stores(scheduled(double, floats(size))))
    tw.jit(double)(doubled := floats(size))
    assert np.array_equal(doubled, floats(size) * 2)


def test_a_tail_that_may_run_twice_overlaps_and_needs_no_mask():
    (only,) = stores(scheduled(chain, floats(67), floats(67)))
    assert only.mask is None and only.target.shape


@either_sizes
def test_no_check_is_left_in_a_loop_whose_bounds_prove_it(symbolic):
    def smooth(a):
        out = np.zeros_like(a)
        for i in range(1, a.shape[0] - 1):
            for j in range(a.shape[1] - 1):
                out[i, j] = a[i - 1, j] + a[i + 1, j + 1] + a[-1 - i, j]
        return out

    program = scheduled(smooth, floats(200, 200), symbolic=symbolic)
    assert not any(nodes_of(loop, Check | Raise) for loop in nodes_of(program, Loop | Map))
    assert all(node.target.shape for node in stores(program))


def test_a_divergent_while_loop_runs_across_lanes():
    def escape_times(c):
        out = np.zeros(len(c))
        for i in range(len(c)):
            z, steps = 0.0, 0.0
            while z * z < 4 and steps < 50:
                z, steps = z * z + c[i], steps + 1
            out[i] = steps
        return out

    loops = nodes_of(scheduled(escape_times, floats(256)), Loop, stop=None)
    assert any(value.name == "z" and value.lanes > 1 for loop in loops for value in loop.carried)


def test_a_stencil_in_place_keeps_a_ring_of_rows_for_its_temporary():
    def diffuse(u):
        u[1:-1, 1:-1] += 0.2 * (u[2:, 1:-1] + u[:-2, 1:-1] + u[1:-1, 2:] + u[1:-1, :-2] - 4.0 * u[1:-1, 1:-1])

    (ring,) = nodes_of(scheduled(diffuse, u := floats(500, 500)), Allocate)
    assert ring.array.shape[0].constant < len(u) // 4 and ring.array.shape[1] is poly(len(u) - 2)


def test_buffers_that_swap_in_a_time_loop_need_no_temporary():
    def relax(u, v, steps):
        for _ in range(steps):
            v[1:-1] = (u[2:] + u[:-2]) / 2
            u, v = v, u

    assert not nodes_of(scheduled(relax, floats(500), floats(500), 10), Allocate)


def running_total(a, b):
    total = 0.0
    for i in range(len(a)):
        total += a[i]
    return total


def recurrence(a, b):
    for i in range(1, len(a)):
        a[i] = a[i - 1] * 2


def search(a, b):
    for i in range(len(a)):
        if a[i] > 5:
            break
        a[i] = 0


def scatter(a, b):
    for i in range(len(a)):
        a[b[i]] = i


def centre(a, b):
    return a - a.sum()


@pytest.mark.parametrize(
    ("function", "reason"),
    [
        (running_total, "runs in order: `total` is carried from one trip to the next"),
        (recurrence, "runs in order: a trip may touch an element of `a` that another writes"),
        (search, "runs in order: it may stop early"),
        (scatter, "runs in order: a trip may touch an element of `a` that another writes"),
        (centre, "not fused with"),
        (chain, "fused into what uses it"),
        (chain, "shared between threads"),
        (chain, "vectorised"),
    ],
)
def test_explain_gives_the_reason(function, reason):
    assert reason in str(tw.jit(function).explain(floats(50_000), integers(50_000)))


def test_a_long_loop_over_vectors_that_stay_in_place_is_polled():
    def iterate(x):
        for i in range(len(x)):
            for _ in range(10**10):
                x[i] = x[i] * x[i] - 1

    loops = nodes_of(scheduled(iterate, floats(64)), Loop, stop=poly(10**10))
    assert loops and all(isinstance(loop.body[0], Poll) for loop in loops)


def test_a_count_over_a_long_range_needs_no_memory_for_each_trip():
    def count(a, trips):
        total = np.int64(0)
        for i in range(trips):
            x = np.int64(i)
            while x > a[0]:
                x >>= 7
            total += x
        return total

    program = scheduled(count, np.array([5]), 10**10)
    assert nodes_of(program, Map, schedule="threads")
    sizes = [node.array.shape[0] for node in nodes_of(program, Allocate)]
    assert all(Facts().at_most(size, 2**20) for size in sizes)
    x = np.arange(2**21 + 5)
    while (x > 5).any():
        x = np.where(x > 5, x >> 7, x)
    assert tw.jit(count)(np.array([5]), len(x)) == x.sum()


@either_sizes
def test_gathers_share_a_loop_with_what_uses_them(symbolic):
    def blend(values, some, others):
        return values[some] * 2 + values[others]

    program = scheduled(blend, floats(60), integers(500), integers(500, seed=1), symbolic=symbolic)
    assert len(nodes_of(program, Allocate)) == 1


@either_sizes
def test_large_arrays_in_different_orders_meet_in_tiles(symbolic):
    def blend(a, b):
        return a + b.T

    a, b = floats(700, 900), floats(900, 700)
    maps = nodes_of(scheduled(blend, a, b, symbolic=symbolic, after="tile transposes"), Map)
    assert poly(16) in [node.extent for node in maps]
    check(blend, a, b, interpret=False)


def test_a_strided_matrix_is_reduced_by_rows():
    a = floats(600, 1000)[:, ::2]
    for function, x in (lambda a: a.min(0), a), (lambda a: a[:, ::2].sum(0), a.base):
        assert "walks its matrix by rows" in str(tw.jit(function).explain(x))
        check(function, x, exact=False, interpret=False)


def test_a_reshape_by_a_size_that_a_loop_carries_is_split():
    function, *arguments = benchmark("fft_stages")
    assert "split into a nest" in str(tw.jit(function).explain(*arguments))


def sparse_result(n):
    made = np.zeros((n, 2), np.complex64)
    made[3, 1] = 5
    return made


@pytest.mark.parametrize("rows", [5000, 2**21 + 3])
def test_zeros_that_no_loop_touches_are_left_to_the_allocator(rows):
    for symbolic in (False, True):
        assert nodes_of(scheduled(sparse_result, rows, symbolic=symbolic), Allocate, space="zeroed")
    compiled = tw.jit(sparse_result)
    for _ in range(3):
        made = compiled(rows)
        assert np.flatnonzero(made).tolist() == [7]
        made[...] = 1  # The next call takes this block from the pool.
        del made


def test_a_clearing_store_that_an_unrolled_loop_repeats_stays():
    def counted(places):
        made = np.zeros(20_000)
        for k in range(len(places)):
            made[0] = 0
            made[places[k]] += 1
        return made

    assert np.flatnonzero(tw.jit(counted)(np.array([0, 1]))).tolist() == [1]


@pytest.mark.parametrize("function", [lambda a: np.full(a.shape, -0.0), lambda a: np.diag(a[0]), np.ones_like])
def test_other_fills_stay(function):
    assert not nodes_of(scheduled(lambda a: function(a), floats(100, 100)), Allocate, space="zeroed")


def bands(a, k):
    j = np.arange(a.shape[1])
    return np.eye(*a.shape, k, np.float16), np.tri(*a.shape, k, bool), j != k, k > j, j > k, j >= k


@pytest.mark.parametrize("k", [0, -3, 63, 64, 130, 2**16 + 5, -(2**32), 2**40])
def test_many_lane_numbers_compare_in_a_narrow_type(k):
    check(bands, floats(5, 200), k, interpret=False, stored=False)


@pytest.mark.parametrize("dtype", [np.float64, np.complex128])
def test_a_product_down_long_columns_walks_by_rows(dtype):
    def products(a):
        return a.prod(0)

    a = (1 + floats(300, 700) / 50).astype(dtype) * (1 if dtype is np.float64 else 1j)
    check(products, a, exact=dtype is np.float64, interpret=False)
    assert "by rows" in str(tw.jit(products).explain(a))


def test_the_rows_of_a_complex_extreme_are_shared_out():
    def extremes(a):
        return a.max(), np.nanmin(a)

    a = (floats(300, 400).round() + 1j * floats(300, 400, seed=1))[:, :-3]
    check(extremes, a, interpret=False)
    a[200, 5], a[250, 1] = complex(1, np.nan), complex(np.nan, 2)
    check(extremes, a, interpret=False)
    assert nodes_of(scheduled(lambda a: a.max(), a), Map, schedule="threads")


def short_strided_sums(a, ends):
    return [a[: ends[at]].sum() for at in range(3)]


def test_the_last_vector_of_a_strided_total_is_no_call():
    arguments = integers(80)[::3], np.array([1, 7, 27])
    check(short_strided_sums, *arguments, interpret=False)
    assert "copy_lanes" not in tw.jit(short_strided_sums).source(*arguments)


def test_a_count_in_a_python_int_is_a_reduction():
    def count(x):
        n = 0
        for value in x.flat:
            if value > 0:
                n += 2
        return n

    check(count, floats(9, 37))
    assert not nodes_of(scheduled(count, floats(9, 37), after="find maps"), Loop)


def test_light_work_on_fields_takes_no_lanes():
    def widths(step):
        def update(parcels):
            for parcel in parcels:
                if parcel["alive"]:
                    parcel["x"] = step(parcel["x"])

        program = scheduled(update, np.zeros(99, [("x", "f8"), ("alive", "?")]))
        return max(node.value.lanes for node in nodes_of(program, Tasklet))

    assert widths(np.negative) == 1 < widths(np.tanh)


def test_maps_that_share_data_only_through_a_later_one_all_fuse():
    program = scheduled(*benchmark("lennard_jones"))
    assert all(len(node.array.shape) == 1 for node in nodes_of(program, Allocate))


def test_a_small_stencil_goes_to_a_second_buffer_and_back():
    heat = load_program("heat_2d")
    (steps,) = nodes_of(scheduled(heat.function, *heat.arguments("small"), after="tile across time"), Loop)[:1]
    assert steps.extent.constant == 10 and not nodes_of(steps, Allocate)


def test_the_totals_of_a_small_product_fit_the_registers():
    product = load_program("batched_product")
    program = scheduled(product.function, *product.arguments("small"))
    assert max(sum(total.lanes for total in loop.carried) for loop in nodes_of(program, Loop)) <= 16 * 4
