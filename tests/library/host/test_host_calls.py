import numpy as np
import pytest
import scipy.linalg
import scipy.ndimage
import scipy.sparse
import scipy.special
import scipy.stats
from oracle import assert_same, check, check_refused, check_regions, floats, integers

import thalweg as tw


def test_linear_algebra():
    def factor(a, b):
        spd = a @ a.T + np.eye(len(a))
        values, _ = np.linalg.eigh(spd)
        singular = np.linalg.svd(b, full_matrices=False).S
        return (
            np.linalg.solve(spd, b) + b,
            np.linalg.cholesky(spd),
            values,
            singular,
            np.linalg.det(spd),
            scipy.linalg.expm(a / 9),
        )

    check(factor, floats(20, 20), floats(20, 3), exact=False, stored=False)


def test_fft_in_a_loop_of_a_stored_graph():
    def diffuse(u, steps):
        for _ in range(steps):
            spectrum = np.fft.rfft(u)
            u = np.fft.irfft(spectrum * np.exp(-0.01 * np.arange(len(spectrum))), len(u))
        return u

    stored = tw.compile(tw.Graph.from_json(tw.jit(diffuse).graph(floats(50), 3).to_json()))
    assert_same(stored(floats(50), 3), diffuse(floats(50), 3), exact=False)


def test_sorting_and_sizes_that_depend_on_values():
    def rank(x, labels):
        kinds, counts = np.unique(labels, return_counts=True)
        ordered = x.copy()
        ordered.sort()
        x[1:].sort()
        return np.sort(x) - ordered, x.argsort(), np.median(x), kinds * counts, labels.tolist()

    check(rank, floats(30), integers(30, low=0, high=9))


def test_a_result_may_turn_complex():
    compiled = tw.jit(lambda p: np.roots(p) * 2)
    for p in (np.array([1.0, 0, -1]), np.array([1.0, 0, 1]), np.array([1.0, 0, -4])):
        assert compiled(p).dtype == np.roots(p).dtype
        np.testing.assert_array_equal(compiled(p), np.roots(p) * 2)


def test_eigenvalues_and_distributions():
    for matrix in (floats(8, 8), np.diag(floats(8))):
        check(lambda a: np.abs(np.linalg.eigvals(a)), matrix, exact=False)
        check_regions(lambda a: scipy.stats.t.sf(np.abs(np.linalg.eigvals(a)), 4), matrix, exact=False)


def test_generators_draw_the_same_numbers_once():
    def sample(rng, n, seed):
        own, total = np.random.default_rng(seed), np.zeros(n)
        for _ in range(20):
            total += rng.standard_normal(n) * own.random() + own.integers(5)
        rng.shuffle(total)
        return total, rng.choice(n, 4, p=np.ones(n) / n), rng.random()

    check_regions(sample, np.random.default_rng(1), 30, 7)


def test_compiling_leaves_the_global_random_state_alone():
    compiled = tw.jit(lambda n: np.random.rand(n) + np.random.randint(9))
    np.random.seed(3)
    got = compiled(5)
    np.random.seed(3)
    np.testing.assert_array_equal(got, compiled.python_function(5))


def test_a_host_call_may_write_and_alias():
    def scribble(x):
        before = x * 2
        np.put(x, [0, 2], 9.0)
        raw = x.view(np.uint8)
        raw[7] = 0
        return before + x, scipy.ndimage.uniform_filter(x, 3), scipy.special.j0(x)

    check_regions(scribble, floats(8))


def test_an_exception_passes_through_with_the_users_line():
    with pytest.raises(np.linalg.LinAlgError) as caught:
        tw.jit(lambda a: np.linalg.eigvals(a * np.inf))(floats(3, 3))
    assert "np.linalg.eigvals(a * np.inf)" in caught.value.__notes__[0]


def test_arguments_that_the_function_rejects_give_its_own_exception():
    check(lambda a: np.linalg.eigvals(a), floats(3, 4))


def test_explain_lists_host_calls_and_strict_refuses_them():
    def phases(x):
        return np.unwrap(x * 2)

    assert "host call: numpy.unwrap" in str(tw.jit(phases).explain(floats(5)))
    with pytest.raises(tw.UnsupportedError, match=r"numpy\.unwrap has no native form"):
        tw.jit(phases, strict=True)(floats(5))


def test_files_are_never_touched_while_compiling(tmp_path):
    def save(x, name):
        np.save(name, x)

    with pytest.raises(tw.UnsupportedError, match=r"numpy\.save"):
        tw.jit(save, strict=True)(floats(3), str(tmp_path / "x"))
    tw.jit(save).explain(floats(3), str(tmp_path / "x"))
    assert not list(tmp_path.iterdir())


def test_an_ellipsis_for_out_asks_for_an_array():
    check_regions(lambda x: (np.add(x[0], 1, out=...), np.add.reduce(x, out=...)), floats(5))


def test_resizing_is_left_to_python():
    def grown(x):
        doubled = x * 2
        doubled.resize(8)
        return doubled

    check_regions(lambda x: np.resize(x, 8), floats(5))
    check_refused("resize", grown, floats(5))


def test_a_masked_array_that_the_function_makes_keeps_its_mask():
    def summary(a):
        m = np.ma.masked_less(a, 0.1)
        return m.mean(), np.mean(m), m.std(), np.average(m), m.mean(axis=0).filled(0), np.diff(m).sum(), m.T.max()

    check_regions(summary, np.linspace(-1, 2, 20).reshape(4, 5), exact=False)


def test_a_matrix_that_the_function_makes_keeps_its_product_and_its_rank():
    def gram(a):
        m = np.asmatrix(a)
        return np.asarray(m.T * m), np.asarray(m.mean(0))

    check_regions(gram, floats(4, 5), exact=False)


def test_a_size_that_must_match_a_sparse_matrix():
    def twice(a, x):
        matrix = scipy.sparse.csr_array(a)
        return matrix @ (matrix @ x)

    check_regions(twice, floats(7, 7), floats(7), exact=False)


@pytest.mark.parametrize("dtype", [np.uint32, np.complex128])
def test_a_wider_view_of_bytes_whose_count_depends_on_data(dtype):
    check_regions(lambda data: data[data > 0].view(dtype), np.arange(49, dtype=np.uint8))


def test_iterating_over_bytes_and_text_that_python_made():
    def digest(x):
        total = 0
        for byte in x.tobytes():
            total = (total * 31 + byte) % 65521
        return total, [int(digit) for digit in str(total)]

    check_regions(digest, floats(3))


def test_vectorize_keeps_a_mask():
    check_regions(lambda x: np.vectorize(lambda t: t + 1)(np.ma.masked_less(x, 0)).sum(), floats(5))
