"""Each way to share work out gives NumPy's answer, on a device and in the interpreter, and has the shape it should."""

import copy

import numpy as np
import pytest
from generated.nests import compare_nest
from generated.on_devices import compare_on_device, most_trips, recorded_grids, scheduled
from generated.soak import for_each_case
from generated.trial import compare
from oracle import assert_same, floats, integers, interpreted
from processes import python

import thalweg as tw
from benchmarks.answers import answer_of, why_wrong
from benchmarks.program import load_program, program_names
from thalweg.backends.gpu.arithmetic import SPELLINGS
from thalweg.ir.nodes import Barrier, Loop, Map
from thalweg.ir.operators import OPERATORS
from thalweg.ir.traversal import bodies


def softmax(x):
    e = np.exp(x - x.max(-1, keepdims=True))
    return e / e.sum(-1, keepdims=True)


def scatter(a, places, values):
    a[places] = values


def relax(u):
    for i in range(1, len(u) - 1):
        for j in range(1, u.shape[1] - 1):
            u[i, j] = (u[i - 1, j] + u[i, j - 1] + u[i + 1, j + 1]) / 3


def lower_update(c, a):
    for i in range(len(c)):
        for k in range(a.shape[1]):
            c[i, : i + 1] += a[i, k] * a[: i + 1, k]


def solve(lower, b):
    for i in range(len(b)):
        b[i] = (b[i] - lower[i, :i] @ b[:i]) / 9


def smooth_rows(x):
    out = np.empty(len(x))
    for i in range(len(x)):
        row = np.cumsum(x[i, : i % 7 + 290])
        out[i] = row[i % 5] - row[::-1][i % 3]
    return out


def power_method(a, x):
    drift = 0.0
    for _ in range(6):
        y = a @ x
        norm = np.sqrt((y * y).sum())
        x[:] = y / norm
        drift = drift * 0.5 + norm
    return drift


CASES = {
    "elements": (lambda a, b: a * b + (a > 0), [floats(40_003, dtype=np.float32)] * 2, True),
    "group of": (softmax, [floats(300, 130)], False),
    "too few iterations": (softmax, [floats(3, 20_000, dtype=np.float32)], False),
    "run of 4096": (lambda x: (x.sum(), x.max(), (x > 0).sum()), [floats(50_001)], False),
    "run of 256": (lambda x: x.var(0), [floats(9_000, 5)], False),
    "shared tiles": (lambda a, b: np.maximum(a @ b.T, 0), [floats(70, 300), floats(45, 300)], False),
    "matrix product": (lower_update, [floats(75, 75), floats(75, 41)], True),
    "parallel scan": (lambda x: (np.cumsum(x), x[x > 0]), [floats(20_000) + 1], False),
    "atomic": (lambda k, w: (np.bincount(k), np.bincount(k, w)), [integers(5_000, low=0), floats(5_000) + 3], False),
    "last store": (scatter, [floats(60, 3), integers(4_000), floats(4_000, 3)], True),
    "diagonals": (relax, [floats(300, 20)], True),
    "inside one kernel": (solve, [floats(60, 60) / 9, floats(60)], False),
    "each iteration": (smooth_rows, [floats(70, 300)], True),
    "a kernel": (power_method, [floats(300, 300), floats(300)], False),
}


# The groups and items of the kernel that does the most, for the sizes above.
GRIDS = {
    "elements": (40, 256),
    "group of": (300, 256),
    "too few iterations": (15, 256),
    "run of 4096": (13, 256),
    "run of 256": (3, 64),
    "shared tiles": (6, 256),
    "matrix product": (9, 256),
    "parallel scan": (5, 64),
    "atomic": (20, 256),
    "last store": (63, 64),
    "diagonals": (1, 256),
    "inside one kernel": (1, 256),
    "each iteration": (2, 64),
    "a kernel": (300, 256),
}


@pytest.mark.parametrize("note", CASES)
def test_each_way_gives_numpys_answer_and_the_same_bits_for_any_size(gpu, note):
    function, arguments, exact = CASES[note]
    with recorded_grids(gpu) as grids:
        notes = compare_on_device(function, lambda: copy.deepcopy(arguments), gpu, exact=exact)
    assert GRIDS[note] in grids and any(note in text for text in notes)


@pytest.mark.parametrize(("note", "most"), [("run of 256", 600), ("diagonals", 700), ("inside one kernel", 300)])
def test_the_interpreter_runs_the_gpu_schedule_and_no_item_does_much_of_it(note, most):
    assert most_trips(*CASES[note][:2], exact=CASES[note][2]) <= most


@pytest.mark.parametrize("axis", [0, 1])
def test_a_few_lines_whose_length_varies_are_cut_into_runs(gpu, axis):
    compiled = tw.jit(lambda x: x.sum(axis), target=gpu)
    with recorded_grids(gpu) as grids:
        for length in (10, 20, 0, 200_000):
            grids.clear()
            x = integers(*((length, 3), (3, length))[axis]).astype(float)
            assert_same(compiled(x), x.sum(axis))
    assert compiled.cache_info().compiles < 4 and max(groups for groups, _ in grids) > 3


def host_nodes(body):
    for node in body:
        yield node
        yield from () if isinstance(node, Map) else (inner for part in bodies(node) for inner in host_nodes(part))


def count(kind, body):
    return sum(isinstance(node, kind) for node in host_nodes(body))


def test_fused_rows_and_small_recurrences_are_one_kernel_that_the_host_does_not_wait_for():
    for note in ("elements", "group of", "inside one kernel", "diagonals"):
        body = scheduled(*CASES[note][:2]).body
        assert (count(Map, body), count(Barrier, body), count(Loop, body)) == (1, 0, 0)


def test_scalars_stay_on_the_device_from_trip_to_trip():
    body = scheduled(*CASES["a kernel"][:2]).body
    (loop,) = (node for node in body if isinstance(node, Loop))
    assert (count(Barrier, loop.body), count(Barrier, body)) == (0, 1)


def test_a_sum_has_the_same_bits_in_a_group_in_one_item_and_alone(gpu):
    rows = floats(3_000, 27, dtype=np.float32)

    def each_row(x):
        return (x * 3).sum(1)

    together = tw.jit(each_row, target=gpu)(rows)
    np.testing.assert_array_equal(tw.jit(each_row, target=gpu)(rows[:2]), together[:2])
    assert tw.jit(lambda x: (x * 3).sum(), target=gpu)(rows[1]) == together[1]


def test_a_long_float32_sum_is_as_accurate_as_a_pairwise_one(gpu):
    x = np.random.default_rng(0).random(3_000_000, np.float32)
    assert abs(tw.jit(lambda x: x.sum(), target=gpu)(x) / x.sum(dtype=np.float64) - 1) < 3e-7


def test_a_group_that_fails_between_barriers_stops(gpu):
    def chase(table, links):
        for step in range(len(links)):
            table[:] = table[::-1] + table[links[step]].sum()

    links = integers(9, 40, low=0, high=40)
    links[4, 33] = 40
    with pytest.raises(IndexError, match="index 40"):
        tw.jit(chase, target=gpu)(floats(40), links)


def test_every_spelling_of_the_table_has_one_in_c():
    spellings = {text for row in OPERATORS.values() for text in row.llvm.values()}
    # On a GPU the high half of a product is decomposed.
    assert spellings - SPELLINGS.keys() == {"cast", "bitcast", "branch", "high"}


@pytest.mark.parametrize("name", program_names()[::3])
def test_benchmark_programs(gpu, name):
    program = load_program(name)
    got = answer_of(tw.jit(program.function, target=gpu), program.arguments("small"))
    assert why_wrong(got, answer_of(program.function, program.arguments("small"))) is None


@pytest.mark.parametrize("seed", range(2))
def test_generated_programs(gpu, seed, tmp_path):
    for_each_case(12, seed, lambda case: compare(case, tmp_path, target=gpu))

    def on_device(nest):
        compare_nest(nest, tmp_path, target=gpu)

    with recorded_grids(gpu) as grids:
        for_each_case(5, seed, on_device, "nests")
    assert any(items > 1 for _, items in grids)


def test_operators_conform(gpu):
    chosen = (
        "--operator",
        "exp",
        "floor_divide",
        "*shift*",
        "*_saturate",
        "maximum",
        "--dtype",
        "float16",
        "int8",
        "int64",
    )
    assert "failed" not in python("-m", "thalweg", "conformance", "--quick", "--target", gpu, *chosen)


def test_a_table_serves_every_part_of_a_nest_that_is_cut():
    def weighted(x):
        out = np.empty_like(x)
        for i in range(len(x)):
            weights, total = np.array([1.0, 2, 3]), x[i].sum()
            for j in range(x.shape[1]):
                out[i, j] = weights[j % 3] * total
        return out

    scheduled(weighted, (floats(3, 50_000),))


def test_a_scatter_beside_an_atomic_update_makes_that_once():
    @tw.kernel
    def mark(out, places, time, counts):
        i = tw.index()
        out[places[i]] = time + i
        tw.atomic_add(counts, places[i] & 3, 1)

    def marks(out, places, counts):
        for time in range(10):
            mark[40](out, places, time, counts)

    arguments = np.zeros(40), np.arange(40), np.zeros(4, np.int64)
    interpreted(scheduled(marks, arguments), marks)(*arguments)
    assert (arguments[0] == np.arange(40) + 9).all() and (arguments[2] == 100).all()
