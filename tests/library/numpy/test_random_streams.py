"""Draws from NumPy's and Python's generators: the stream, the state that is left, and the lock."""

import os
import random
import threading
from unittest import mock

import numpy as np
import pytest
from numpy.random import MT19937, PCG64, SFC64, Generator, Philox, RandomState, default_rng
from oracle import assert_same, check_refused, check_regions, function_from, interpreted, outcome, programs
from structures import nodes_of, scheduled

import thalweg as tw
from thalweg.ir.nodes import Allocate, ForeignCall, HostCall, Map
from thalweg.runtime.interop import numpy_random

GENERATORS = {
    "pcg": default_rng,
    "legacy": RandomState,
    "python": random.Random,
    "philox": lambda seed: Generator(Philox(seed)),
    "twister": lambda seed: Generator(MT19937(seed)),
    "legacy sfc": lambda seed: RandomState(SFC64(seed)),
}


def state_of(rng):
    if isinstance(rng, random.Random):
        return rng.getstate()
    with np.printoptions(threshold=1000):
        return repr(rng.bit_generator.state if isinstance(rng, Generator) else rng.get_state(legacy=False))


def check_stream(kind, function, *cases, compiled=None):
    """One generator goes through all the cases, so that each meets what the one before has left over."""
    compiled, ours, theirs = compiled or tw.jit(function, strict=True), GENERATORS[kind](1), GENERATORS[kind](1)
    for case in cases:
        got, want = (outcome(one, (rng, *case)) for one, rng in ((compiled, ours), (function, theirs)))
        assert_same(*(answer if isinstance(answer, Exception) else answer[0] for answer in (got, want)))
        assert state_of(ours) == state_of(theirs), case


def drawing(expression, parameters="n"):
    return function_from(f"def draw(rng, {parameters}):\n    return {expression}\n", np=np, random=random)


COUNTS = [(count,) for count in (5, 0, 1, 2, 1025, 5003, -1)]


@pytest.mark.parametrize(
    ("kind", "expression"),
    [
        ("pcg", "rng.random(n), rng.random(), rng.random(n, np.float32), rng.uniform(-1, 2, (n, 2))"),
        ("pcg", "rng.normal(1, 2, n), rng.standard_exponential(n), rng.lognormal(), rng.standard_normal(n, 'f')"),
        ("pcg", "rng.integers(3 << 30, size=n), rng.integers(7), rng.integers(9, size=n, dtype=np.uint8)"),
        ("pcg", "rng.choice(3, n, p=[0.2, 0, 0.8]), rng.choice(20000, n, replace=False), rng.choice([1.5, 2.5])"),
        ("legacy", "rng.randn(n), rng.standard_normal(), rng.rand()"),
        ("legacy", "rng.randint(2, 7, n), rng.randint(2**40), rng.exponential(2, n)"),
        ("philox", "rng.random(n), rng.normal(), rng.integers(5, size=n), rng.integers(5)"),
        ("twister", "rng.standard_normal(n), rng.integers(5)"),
        ("legacy sfc", "rng.randn(n), rng.permutation(n)"),
        ("python", "[rng.gauss(0, 1) for _ in range(n)], rng.randint(1, 6), rng.randrange(2**40), rng.uniform(1, 2)"),
        ("python", "rng.sample(range(90), min(n, 30)), rng.choices('AC', [1, 2], k=3), rng.normalvariate(0, 1)"),
    ],
)
def test_any_count_of_draws(kind, expression):
    check_stream(kind, drawing(expression), *COUNTS)


PAIRS = (2.5, 0.7), (0.3, 0.4), (1.0, 1.0), (1e-3, 1e-3), (40.0, 0.2), (0.0, 1.0), (1.0, -0.0), (-1.0, 1.0)


@pytest.mark.parametrize("kind", ["pcg", "legacy"])
@pytest.mark.parametrize(
    "laws",
    [
        "gamma(a,b,99) beta(a,b,99) standard_t(a) f(a,b) chisquare(a) standard_cauchy()",
        "weibull(a) pareto(a) power(a) rayleigh(a) geometric(b,9) poisson(a,9) binomial(int(9*a),b,99) laplace(a,b)",
        "dirichlet(np.array([a,b/50]),3) multinomial(90,np.array([b,b/2,0]),2)",
    ],
)
def test_distributions_and_their_bad_parameters(kind, laws):
    check_stream(kind, drawing(", ".join(f"rng.{law}" for law in laws.split()), "a, b"), *PAIRS)


def test_arrays_of_parameters_broadcast_in_c_order():
    table = np.arange(12.0).reshape(3, 4).T
    draw = drawing("rng.normal(a, b), rng.poisson(a, (2, 4, 3)), rng.integers(a.astype(int), 20)", "a, b")
    check_stream("pcg", draw, (table, np.ones(3)), (table, -np.ones(3)), (table, np.ones(4)))


@pytest.mark.parametrize(("dtype", "kind"), [("np.int32", "pcg"), ("np.uint64", "pcg"), ("int", "legacy")])
def test_bounds_at_the_ends_of_a_dtype(dtype, kind):
    draw = drawing(f"rng.{'integers' if kind == 'pcg' else 'randint'}(a, b, dtype={dtype})", "a, b")
    bounds = (3, 4), (3, 3), (-(2**31), 2**31), (0, 2**32), (0, 2**32 + 1), (-(2**63), 2**63 - 1), (0, 2**64)
    check_stream(kind, draw, *bounds)


def shuffled(rng, n):
    vector, rows, items = np.arange(n), np.arange(2 * n).reshape(n, 2), list(range(n))
    rng.shuffle(vector)
    rng.shuffle(rows)
    rng.shuffle(items)
    return vector, rows, items


@pytest.mark.parametrize("kind", ["pcg", "python"])
def test_shuffles(kind):
    check_stream(kind, shuffled, (5,), (3000,), (0,))


def test_generators_that_are_made_and_seeded_inside():
    def draw(rng, seed):
        rng.seed(abs(seed) % 2**32)
        own = default_rng(seed)
        made = own.normal(size=500), Generator(PCG64([seed, 1, 2, seed])).gamma(2), RandomState(seed % 99).poisson(3)
        return made, random.Random(-seed).gauss(0, 1), rng.randn()

    check_stream("legacy", draw, (3,), (0,), (2**40 + 1,), (-1,))


@pytest.mark.parametrize("kind", ["legacy", "python"])
def test_the_state_after_an_exception(kind):
    def draw(rng, n):
        made = np.empty(7)
        for i in range(n):
            made[i] = rng.gauss(0, 1) if isinstance(rng, random.Random) else rng.randn()

    check_stream(kind, draw, (9,), (3,), (9,), (9,))


def test_the_interpreter_draws_the_same_after_each_pass():
    draw = drawing("rng.random(n), rng.normal(), rng.integers(9, size=n), np.random.default_rng(n).poisson(3)")
    for program in dict.fromkeys(programs(draw, (default_rng(1), 3), symbolic=True).values()):
        check_stream("pcg", draw, (3,), compiled=interpreted(program, draw))


def test_the_global_generators_and_a_patch_of_one():
    def draw(n):
        np.random.seed(n)
        random.seed(n)
        return np.random.rand(), np.random.uniform(), random.random(), random.choice((1, 2, 3))

    compiled = tw.jit(draw, strict=True)
    got = compiled(4), np.random.rand(), random.random()
    assert got == (draw(4), np.random.rand(), random.random())
    with mock.patch("random.random", random.Random(7).random):
        assert compiled(4)[2] == random.Random(7).random()


def test_two_names_for_one_stream():
    def draw(rng, shares):
        return compiled(rng, Generator(rng.bit_generator) if shares else default_rng(2))

    def both(one, other):
        return one.random(), other.random(), one.random()

    for shares in (False, True):
        compiled, rng = both, default_rng(1)
        want = draw(rng, shares), rng.random()
        compiled, rng = tw.jit(both, strict=True), default_rng(1)
        assert (draw(rng, shares), rng.random()) == want


def test_a_prange_keeps_the_order_of_a_shared_stream_and_shares_out_private_ones():
    def shared(rng, n):
        made = np.empty(n)
        for i in tw.prange(n):
            made[i] = rng.normal()
        return made

    def private(n):
        made = np.empty(n)
        for i in tw.prange(n):
            rng, made[i] = default_rng(i), 0
            for _ in range(200):
                made[i] += rng.normal()
        return made

    check_stream("pcg", shared, (10**5,))
    assert not nodes_of(scheduled(shared, default_rng(1), 10**5), Map, schedule="threads")
    assert nodes_of(scheduled(private, 10**4), Map, schedule="threads")
    assert_same(tw.jit(private, strict=True)(300), private(300))


def test_uniform_variates_of_pcg64_take_threads_and_one_array_and_no_call():
    program = scheduled(drawing("rng.uniform(1, 2, n)"), default_rng(1), 10**6)
    assert nodes_of(program, Map, schedule="threads")
    assert not nodes_of(program, ForeignCall) + nodes_of(program, HostCall)
    assert [node.array.dtype.kind for node in nodes_of(program, Allocate)].count("f") == 1


def test_threads_that_share_generators_in_any_order_lose_no_draw():
    def draw(one, other, n):
        total = 0.0
        for _ in range(n):
            total += one.random() + other.random()
        return total

    compiled, pair, count = tw.jit(draw, strict=True), (default_rng(1), default_rng(2)), 10**5
    work = [lambda: compiled(*pair, count), lambda: compiled(*pair[::-1], count), lambda: draw(*pair, 100)]
    threads = [threading.Thread(target=lambda one=one: [one() for _ in range(10)]) for one in work]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    for seed, rng in enumerate(pair, 1):
        assert rng.bit_generator.state == PCG64(seed).advance(10 * (2 * count + 100)).state


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_child_can_draw_though_a_call_held_the_lock_at_the_fork():
    def draw(rng, n):
        for _ in range(n):
            rng.random()

    compiled, rng = tw.jit(draw, strict=True), default_rng(1)
    (thread := threading.Thread(target=compiled, args=(rng, 10**8))).start()
    while thread.is_alive() and rng.bit_generator.lock.acquire(False):
        rng.bit_generator.lock.release()
        thread.join(0.001)
    if not (child := os.fork()):
        os._exit(not rng.bit_generator.lock.acquire(False))
    thread.join()
    assert os.waitpid(child, 0)[1] == 0


def test_a_generator_that_python_needs_is_made_there_and_the_loop_is_compiled():
    def draw(seed, n):
        rng, total = default_rng(seed), 0.0
        for _ in range(n):
            total += rng.random()
        return total, rng

    assert "compiled" in str(check_regions(draw, 1, 50).explain(1, 50))


def test_a_layout_that_is_not_borne_out_is_not_used():
    draw = drawing("rng.random(n), rng.normal()")
    with mock.patch.object(numpy_random, "has_pcg_layout", return_value=False):
        assert nodes_of(scheduled(draw, default_rng(1), 3), ForeignCall)
        check_stream("pcg", draw, (3,))
    with mock.patch.object(numpy_random, "is_as_expected", return_value=False):
        check_refused("does not work as compiled code expects", drawing("rng.random() * n"), default_rng(1), 3)


def test_a_method_of_a_subclass_is_its_own():
    class Loaded(random.Random):
        def random(self):
            return 0.25

    check_refused("no compiled form", lambda rng: rng.uniform(0, 8), make=lambda: (Loaded(),))


def test_a_helper_of_numbas_keeps_its_own_stream():
    helper = pytest.importorskip("numba").njit(lambda: np.random.rand())
    with pytest.raises(tw.UnsupportedError, match="Numba's own"):
        tw.jit(lambda: helper(), strict=True)()


def test_a_range_of_all_64_bit_ints_draws_65_bits():
    check_stream("python", drawing("[rng.randint(-(2**63), 2**63 - 1) for _ in range(n)]"), (9,))
    check_stream("python", drawing("rng.randint(a, b)", "a, b"), (1, 6), *[(-(2**63), 2**63 - 1)] * 4)


def _sum_of_wide_draws(rng, n):
    total = 0
    for _ in range(n):
        total += rng.getrandbits(62)
    return total


def _square_of_a_wide_draw(rng, n):
    witness = rng.randrange(2, 2**n)
    return witness * witness % n


def _digits_between_draws(rng, n):
    number, total = 1, 0.0
    for _ in range(2 * n):
        total += rng.random()
        number = number * 3 + int(rng.random() * 5)
        total += rng.gauss(0, 1)
    return number, total


@pytest.mark.parametrize("target", ["cpu", "interpreter"])
@pytest.mark.parametrize("kind", GENERATORS)
def test_python_runs_a_call_again_from_the_state_before_its_draws(kind, target):
    function = drawing("rng.uniform(0, 1), 2 ** int(n * rng.random()), rng.random()")
    check_stream(kind, function, (10**4,), (5,), (10**4,), compiled=tw.jit(function, target=target))


def test_a_thread_in_python_and_a_compiled_call_never_get_the_same_number():
    def draw(rng, out):
        for at in range(len(out)):
            out[at] = rng.getrandbits(30)

    compiled, rng, ours, theirs = tw.jit(draw, strict=True), random.Random(1), np.empty(10**7, np.int32), []
    compiled(random.Random(), ours)
    thread = threading.Thread(target=compiled, args=(rng, ours))
    thread.start()
    while thread.is_alive():
        theirs.append(rng.getrandbits(30))
    again = random.Random(1)
    again.getrandbits(32 * (len(ours) + len(theirs)))
    assert rng.getstate() == again.getstate()


@pytest.mark.filterwarnings("ignore::thalweg.FallbackWarning")
@pytest.mark.parametrize("function", [_sum_of_wide_draws, _square_of_a_wide_draw, _digits_between_draws])
def test_an_int_outgrows_64_bits_after_a_draw(function):
    check_stream("python", function, (60,), (61,), compiled=tw.jit(function))
