import concurrent.futures

import numpy as np
import pytest
from oracle import assert_same, check, floats, function_from, integers, jit_symbolic, outcome
from processes import python, script
from structures import nodes_of, scheduled

import thalweg as tw
from thalweg.ir.nodes import Allocate, ForeignCall, HostCall, Map
from thalweg.target import native

# Each unrolled radix, radices in a loop, both sides of each threshold, and primes that need a convolution.
LENGTHS = [*range(1, 41), 49, 63, 64, 66, 120, 127, 131, 254, 262, 512, 1000, 1026, 1331, 2050, 4099]
LONG = [32768, 33075, 32771, 65542]


def waves(*shape, dtype=np.complex128):
    return (floats(*shape) + 1j * floats(*shape, seed=1)).astype(dtype)


def error(got, want):
    """In units of the precision."""
    assert got.shape == want.shape
    return np.linalg.norm((got - want).ravel()) / np.linalg.norm(want.ravel()) / np.finfo(got.dtype).eps


def check_transform(text, *arguments, make=None, interpret=False):
    function = function_from(f"def transform(x, n=None):\n    return {text}\n", np=np)
    make = make or (lambda: [np.copy(x, "K") if isinstance(x, np.ndarray) else x for x in arguments])
    check(function, make=make, exact=False, interpret=interpret, stored=False, strict=True)
    got, want = (outcome(each, make()) for each in (tw.jit(function), function))
    if not isinstance(want, Exception):
        assert got[0].strides == want[0].strides or 0 in want[0].shape


def every_kind(z, x, n):
    return np.fft.fft(z), np.fft.ifft(x), np.fft.rfft(x), np.fft.irfft(z[:, : n // 2 + 1], n)


@pytest.mark.skipif(np.finfo(np.longdouble).eps > 1e-18, reason="there is no wider reference")
@pytest.mark.parametrize("dtype", [np.complex128, np.complex64])
def test_error_at_every_kind_of_length(dtype):
    def arguments(lines, n):
        z = waves(lines, n, dtype=dtype)
        return z, z.real.copy(), n

    compiled = jit_symbolic(every_kind, arguments(3, 40))
    for lines, n in [*((lines, n) for n in LENGTHS for lines in (2, 19)), *((2, n) for n in LONG)]:
        z, x, _ = given = arguments(lines, n)
        wide = every_kind(z.astype(np.clongdouble), x.astype(np.longdouble), n)
        results = compiled(*given)
        # For these lengths pocketfft's own error is between 2 and 4.4.
        assert max(map(error, results, wide)) < (3 if n in (131, 262, 4099, 32771, 65542) else 1.5), (lines, n)
        assert not results[2][:, 0].imag.any()
    assert compiled.cache_info().compiles <= 3


@pytest.mark.parametrize(
    ("text", "x"),
    [
        ("np.fft.fft(x, n, 0, 'ortho')", waves(9, 11)),
        ("np.fft.ifft(x, n + 30, norm='forward')", integers(3, 5, 8, dtype=np.int16)),
        ("np.fft.rfft(x * 2, n)", floats(2, 10, 20, dtype=np.float32)),
        ("np.fft.irfft(x, n, axis=1)", np.asfortranarray(floats(3, 4, 5))),
        ("np.fft.hfft(x[::-1, ::2])", waves(9, 70)),
        ("np.fft.ihfft(x.T, norm='ortho')", floats(66, 3)),
        ("np.fft.fft2(x, (n, -1), (1, 0))", floats(12, 10) > 0),
        ("np.fft.ifftn(x, axes=[0, 2, 0])", waves(4, 3, 6, dtype=np.complex64)),
        ("np.fft.rfftn(x.transpose(1, 2, 0))", floats(6, 9, 10)),
        ("np.fft.irfftn(x, (4, n), (0, -1))", waves(5, 2, 9)),
        ("np.fft.rfft(np.broadcast_to(x, (9, 4)), axis=1) + np.arange(3)", floats(9, 1)),
        ("np.fft.fft([1, 2.5, n])", None),
        ("np.fft.fft(x, n * 4 + int(x[0] > -9))", floats(21)),
        ("np.fft.fft(x, out=x)", waves(3, 8)),
        ("np.fft.rfft(x)", floats(0, 6)),
        ("np.fft.fft(x, n - 7)", floats(4)),
        ("np.fft.irfft(x)", waves(1)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_lengths_axes_norms_and_layouts(text, x):
    check_transform(text, x, 7)


def test_each_pass_keeps_the_answer():
    check_transform("np.fft.irfft2(np.fft.rfft2(x * x, (n, 12)) * 2j)", floats(9, 10), 8, interpret=True)


@pytest.mark.parametrize(
    "call", ["fft(x, axis=2)", "rfft(x * 1j)", "fft(x, norm='unit')", "fft(x, 4.0)", "fft2(x, [3])"]
)
def test_bad_arguments_raise_as_in_numpy(call):
    function = function_from(f"def transform(x):\n    return np.fft.{call}\n", np=np)
    want = outcome(function, [floats(3, 4)])
    assert isinstance(want, Exception)
    assert_same(outcome(tw.jit(function), [floats(3, 4)]), want)


def test_a_line_that_is_not_finite_spoils_no_other():
    x = floats(20, 48)
    x[3, 5], x[4] = np.nan, x[4] * 1e200
    x[9, 0] = np.inf
    got, want = tw.jit(lambda x: np.fft.rfft(x), strict=True)(x), np.fft.rfft(x)
    np.testing.assert_array_equal(np.isfinite(got), np.isfinite(want))
    assert np.isnan(got[3]).all()
    assert max(error(got[row], want[row]) for row in (2, 5, 8, 10)) < 2


def test_threads_share_plans_and_change_no_bit():
    compiled = jit_symbolic(lambda z: np.fft.fft(z), [waves(5)])
    signals = [waves(n) for n in (40000, 777, 2018, 777, 40000, 2018)]
    with concurrent.futures.ThreadPoolExecutor(3) as pool:
        together = list(pool.map(compiled, signals))
    count = tw.get_num_threads()
    try:
        tw.set_num_threads(1)
        assert_same([compiled(z) for z in signals], together)
    finally:
        tw.set_num_threads(count)


def test_lengths_that_change_in_a_loop_and_rows_of_a_prange():
    def spectra(x):
        peaks = np.zeros((len(x), 40))
        for row in tw.prange(len(x)):
            for n in range(1, 41):
                peaks[row, n - 1] = np.abs(np.fft.rfft(x[row], n * 3)).max()
        return peaks

    check(spectra, floats(6, 50), exact=False, interpret=False, stored=False, strict=True)


@pytest.mark.skipif("x86-64" not in native().levels, reason="it needs x86")
def test_a_processor_with_narrow_vectors_and_no_masks(tmp_path):
    program = """
        def transforms(x):
            return np.fft.fft(x), np.fft.rfft(x, axis=0), np.fft.irfft(x[0]), np.fft.ifft(x[1], 131)

        x = np.random.default_rng(0).normal(size=(11, 45))
        print(max(abs(a - b).max() for a, b in zip(tw.jit(transforms, strict=True)(x), transforms(x))) < 1e-13)
    """
    assert python(script(tmp_path, program), THALWEG_CPU="x86-64").strip() == "True"


def test_a_window_is_applied_to_a_few_rows_at_a_time():
    program = scheduled(lambda x, w: np.fft.rfft(x * w), floats(400, 256), floats(256))
    (rows,) = nodes_of(program, Map, schedule="threads")
    assert nodes_of(rows, ForeignCall)
    large = [node.array for node in nodes_of(program, Allocate) if node.array.shape[0].constant == 400]
    assert [array.dtype.name for array in large] == ["complex128"]


def test_a_loop_of_small_transforms_stays_on_its_thread_and_out_of_python():
    def diffuse(u, decay, steps):
        for _ in range(steps):
            u = np.fft.irfft(np.fft.rfft(u) * decay)
        return u

    program = scheduled(diffuse, floats(256), floats(129), 50)
    assert not nodes_of(program, HostCall)
    assert not nodes_of(program, Map, schedule="threads")


def test_a_long_line_is_shared_among_threads():
    assert nodes_of(scheduled(lambda z: np.fft.fft(z), waves(2**16)), Map, schedule="threads")


def test_a_stored_graph_calls_numpy():
    graph = tw.jit(lambda x: np.fft.rfft(x)).graph(floats(8))
    assert [node.function for node in graph.nodes() if isinstance(node, HostCall)] == ["numpy.fft.rfft"]
