"""A function has Numba's answer when it is compiled, when Python runs it, and when Python runs it around regions."""

import functools
import itertools
import math
import operator

import numba
import numpy as np
import pytest
from numba.core.registry import cpu_target

import thalweg as tw
import thalweg.numba as ours
from thalweg.ir.nodes import ParallelLoop
from thalweg.ir.traversal import walk
from thalweg.runtime.numba import promotion
from thalweg.runtime.numba.machine import PythonMachine
from thalweg.runtime.numba.meanings import MEANINGS
from thalweg.runtime.numba.rules import Rules


def assert_same(got, wanted):
    assert type(got) is type(wanted)
    if isinstance(wanted, tuple | list):
        assert len(got) == len(wanted)
        for mine, theirs in zip(got, wanted, strict=True):
            assert_same(mine, theirs)
    else:
        np.testing.assert_array_equal(got, wanted, strict=True)


def outcome(function, arguments):
    arguments = [np.copy(one) if isinstance(one, np.ndarray) else one for one in arguments]
    try:
        return function(*arguments), arguments
    except (ZeroDivisionError, TypeError) as error:
        return type(error).__name__, arguments


def check(function, *calls, signatures=None, **options):
    numbas = numba.jit(signatures, **options)(function)
    compiled = ours.jit(signatures, strict=True, **options)(function)
    in_python = ours.jit(signatures, **options)(function).fallback().original()
    caller = tw.jit(lambda *arguments: numbas(*arguments), strict=True)
    for arguments in calls:
        wanted = outcome(numbas, arguments)
        for version in (compiled, in_python, caller):
            assert_same(outcome(version, arguments), wanted)


_BINARY = [getattr(operator, name) for name in "add sub mul truediv floordiv mod and_ rshift lshift lt eq".split()]
_UNARY = [operator.neg, operator.invert, int, float, round, math.floor, math.sqrt, math.erf, np.sqrt, np.abs]


@pytest.mark.parametrize("function", [*_BINARY, max, math.atan2, np.maximum, *_UNARY], ids=lambda f: f.__name__)
def test_types_are_those_that_numba_infers(function):
    context, machine = cpu_target.typing_context, PythonMachine(Rules(), None)
    cpu_target.target_context.refresh()
    samples = [dtype.type(1) for dtype in sorted(promotion.NUMBERS, key=str)]
    compared = 0
    for operands in itertools.product(samples, repeat=1 if function in _UNARY else 2):
        arrays = [(np.array(operands[:1]), *operands[1:])] if function in _BINARY[:6] else []
        for given in (operands, *arrays):
            try:
                found = context.resolve_function_type(
                    context.resolve_value_type(function), tuple(map(numba.typeof, given)), {}
                ).return_type
            except (numba.TypingError, NotImplementedError):
                continue
            got = MEANINGS[function](machine, function, *given)
            assert np.asarray(got).dtype.name == getattr(found, "dtype", found).name, given
            compared += 1
    assert compared > 8


def test_integers_wrap():
    def mix(x, k):
        h = 1469598103934665603
        for i in range(len(x)):
            h = (h ^ x[i]) * 1099511628211 + (h >> 7) + (h << k)
        return h, k + 9223372036854775807, -h, abs(h), h // 7, h % 10, h**2, k**41, k ** (1 - k), 2**-1

    check(mix, (np.arange(9, dtype=np.uint8), 3), (np.arange(5), 1))


def test_small_integers_widen_and_stores_narrow():
    def blend(a, b, out):
        for i in range(len(a)):
            out[i] = a[i] * b[i] + 300
            out[i] += 200.7
        return a[1] - b[1], a[2] + b[2], np.int8(a[2] * 3), a + b, a + 1, a * np.float32(2)

    a, b = np.array([1, 2, 200], np.uint8), np.array([9, 250, 100], np.uint8)
    check(blend, (a, b, np.zeros(3, np.int8)))


def test_a_python_float_is_not_weak():
    def scale(x):
        y = x[0] * 0.1
        return y, x[0] * x[1] * x[2], x[0] == 0.1, 0 < x[0] <= 0.1, x * 0.1, x * 3, np.where(x > 0.1, x, 0.0), x[1] ** 3

    check(scale, (np.array([0.1, 0.7, 1.3], np.float32),))


def test_a_variable_has_one_type():
    def least(x, k):
        best, count, last = np.inf, 0, 0
        for i in range(len(x)):
            if x[i] < best:
                best = x[i]
                last = k[i]
            count += x[i]
        return best * x[0], count, last - k[0], max(x[0], 0), min(k[0], 2.5)

    check(least, (np.array([0.7, 0.3, 0.9], np.float32), np.array([9, 2, 5], np.uint8)))


def test_results_have_one_type():
    def pick(x):
        if x[0] > 0:
            return 1
        return x[0] if x[1] > 0 else 0

    for x in ([1.0, 1.0], [-1.5, 1.0], [-1.5, -1.0]):
        assert_same(ours.njit(pick, strict=True)(np.array(x)), float(pick(x)))


def test_a_literal_on_a_path_that_is_not_taken_counts():
    def weigh(x, flag, weights):
        scale = 1.0
        if flag:
            scale = x[0]
        if weights is None:
            weight = 1.0
        else:
            weight = weights[0]
        if x[0] < 0:
            return 0.5, 0.5, 0.5
        return scale * x[1], weight * x[1], 1 if flag else 0

    x = np.array([0.7, 0.3], np.float32)
    check(weigh, (x, True, x), (x, False, None))


def test_math_has_no_domain_and_conversions_no_range():
    def edges(x):
        return math.sqrt(x), math.log(x + 1), math.exp(-1000 * x), int(x * 2.5), np.uint8(x), round(x * 2.5), x**0.5

    check(edges, (-1.0,))


def test_functions_and_members():
    def mixed(x, k):
        rounded, whole = np.empty_like(x), np.zeros(3, np.int32)
        np.round(x, 1, rounded)
        whole += k
        x *= 0.1
        return rounded, whole, sum(x), (x[0] * 2.0).item(), [0, 1.5], math.gcd(k, 4), divmod(x[0], 0.25)

    check(mixed, (np.array([0.12, 0.76, 0.3], np.float32), 6))


@pytest.mark.parametrize("parallel", [False, True])
def test_prange_is_a_promise_only_with_parallel(parallel):
    def spread(x, places):
        out = np.zeros_like(x)
        for i in ours.prange(len(x)):
            out[places[i]] = np.exp(x[i])
        return out

    def by_thread(x, places):
        out = np.zeros((ours.get_num_threads(), len(x)))
        for i in ours.prange(len(x)):
            out[ours.get_thread_id(), places[i]] = np.exp(x[i])
        return out.sum(0)

    x, places = np.zeros(400_000), np.arange(400_000)[::-1]
    for function, is_shared in ((spread, parallel), (by_thread, False)):
        compiled = ours.njit(function, parallel=parallel, strict=True)
        assert (compiled(x, places) == 1).all()
        graph = tw.jit(lambda x, places, f: f(x, places)).graph(x, places, compiled)
        assert any(isinstance(node, ParallelLoop) for node in walk(graph.program.body)) == is_shared


def test_fastmath_frees_the_order_of_a_sum():
    def total(x):
        s = 0.0
        for i in range(len(x)):
            s += x[i]
        return s

    x = np.full(1000, 0.1)
    assert ours.njit(total)(x) == total(x) != ours.njit(total, fastmath=True)(x) == pytest.approx(100, rel=1e-15)


@pytest.mark.parametrize("model", ["python", "numpy"])
def test_error_model(model):
    def divide(x, k):
        return x[0] / x[1], k[0] // k[1], k[0] % k[1], x / x[1]

    check(
        divide, (np.array([1.0, 0.0]), np.array([7, 0])), (np.array([1.0, 2.0]), np.array([-7, 2])), error_model=model
    )


@pytest.mark.parametrize("module", [numba, ours])
def test_a_helper_takes_its_callers_error_model_and_loses_its_signature_if_inlined(module):
    inverse, strict = module.njit(lambda x: 1 / x), module.njit(error_model="python")(lambda x: 1 / x)
    inlined = module.njit("int8(int8)", inline="always")(lambda k: k + 1)

    def caller(x, k):
        return inverse(x), strict(k), inlined(k)

    check(caller, (0.0, 300), (0.0, 0), error_model="numpy")


def test_signatures_convert_and_choose():
    def twice(x, y=1.5):
        return x * 2654435761 + y

    signatures = ["int32(int64, int8)", numba.float32(numba.float32, numba.float64), "f8[:](f8[:], f8)"]
    check(twice, (77, 300), (0.1, 0.1), (np.ones(2), 2), (np.ones(2, np.int8), 2), signatures=signatures)


def test_a_signature_may_leave_out_the_result():
    check(lambda x, k: x * k, (0.1, 300), signatures=(numba.float32, numba.int8))


def test_a_kernel_sets_the_thread_count():
    def on_one_thread(x):
        ours.set_num_threads(1)
        return x + 1

    before = ours.get_num_threads()
    try:
        assert ours.njit(on_one_thread)(1) == 2 and ours.njit(lambda: ours.get_num_threads())() == 1
    finally:
        ours.set_num_threads(before)


def test_locals_convert():
    def total(x, n):
        s = 0
        for i in range(len(x)):
            s += x[i]
            small, n = i * 100, n + 100
        return s, small, n

    check(total, (np.full(5, 0.1), 300), locals={"s": numba.float32, "small": numba.int8, "n": numba.uint8})


def test_a_counter_cannot_wrap_and_so_needs_no_bounds_check():
    def pack(a):
        out = np.zeros_like(a)
        k = 0
        for i in range(len(a)):
            if a[i] > 0:
                out[k] = a[i]
                k += 1
        return out, k

    def failures(function):
        return {fault.exception for fault in function._native((signs,), {}).layout.faults}

    check(pack, (signs := np.array([1.0, -2.0, 3.0]),))
    assert failures(ours.njit(pack)) <= failures(tw.jit(pack)) - {"IndexError"}


_pause = functools.cache(lambda: None)


@ours.njit
def _square(x):
    return x * x


@numba.njit
def _cube(x):
    return x * x * x


def test_statements_in_python_keep_the_rules(monkeypatch):
    def noisy(x, counts):
        h, s = 1, 0
        for i in range(len(x)):
            h = h * 6364136223846793005 + 1442695040888963407
            s += x[i] * 0.1
        _pause()
        for i in range(len(x)):
            counts[i % 3] += h >> 40
        return h * h, s, _square(x[1]) * x[2], _cube(x[1]) * x[2], np.zeros(1, numba.int16)

    arguments = np.linspace(0, 1, 50_000, dtype=np.float32), np.zeros(3, np.uint8)
    with pytest.warns(tw.FallbackWarning, match="runs in Python, around its regions: only Python"):
        got = outcome(function := ours.njit(noisy), arguments)
    assert function.cache_info().variants
    monkeypatch.setitem(globals(), "_pause", numba.njit(lambda: None))
    assert_same(got, outcome(numba.njit(noisy), arguments))


def test_fields_are_attributes_and_wrap():
    def grow(cells, more):
        for cell in cells:
            cell.size += more
            cell["age"] = cell.age * more + cells.size
            cell.at[1] = cell.size / 2
        cells[0].age = -1
        return cells.age.sum(), cells[1].size

    check(grow, (np.array([(100, 7, (1, 2)), (3, 200, (3, 4))], [("size", "i1"), ("age", "u1"), ("at", "f4", 2)]), 99))
