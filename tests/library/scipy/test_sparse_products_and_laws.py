from unittest import mock

import numpy as np
import pytest
from oracle import assert_same, check_regions, floats, function_from, integers, outcome
from scipy import sparse, stats
from structures import nests, scheduled

import thalweg as tw
from thalweg.library.scipy.stats.laws import LAWS

POINTS = np.array([-np.inf, -30, -1, 0, 1e-9, 0.2, 0.5, 0.9, 1, 2, 3.5, 10, 40, np.inf, np.nan])


def check_native(text, *cases, exact=True):
    function = function_from(f"def call(a, x):\n    return {text}\n", np=np, stats=stats)
    compiled = tw.jit(function, strict=True)
    for arguments in cases:
        got, want = (outcome(lambda *given, f=f: f(*given), arguments) for f in (compiled, function))
        assert_same(*(one if isinstance(one, Exception) else one[0] for one in (got, want)), exact)


def scattered(rows, columns, seed=0):
    return floats(rows, columns, seed=seed) * (integers(rows, columns, seed=seed) > 20)


@pytest.mark.parametrize("kind", [sparse.csr_array, sparse.csc_matrix])
def test_products_give_scipys_bits(kind):
    first, second = (kind(scattered(7, 9, seed).astype(np.float32)) for seed in range(2))
    check_native("a @ x[0], a.dot(x.T), x[:, :7] @ a, a.T @ x[0, :7]", *((a, floats(3, 9)) for a in (first, second)))
    check_native("a @ x", (first, floats(8)))


def test_a_star_is_a_product_only_for_the_matrix_classes():
    check_native("a * x", (sparse.csr_matrix(scattered(4, 4)), floats(4)))
    a, x = sparse.csr_array(scattered(4, 4)), floats(4)
    assert_same(tw.jit(lambda a, x: (a * x).toarray())(a, x), (a * x).toarray())


def power_iteration(a, steps):
    x = np.ones(a.shape[1])
    for _ in range(steps):
        x = a @ x
        x /= np.linalg.norm(x)
    return x


def test_an_iteration_is_one_call_that_sees_changes_to_the_matrix():
    compiled, a = tw.jit(power_iteration, strict=True), sparse.csr_array(scattered(30, 30))
    for _ in range(2):
        assert_same(compiled(a, 5), power_iteration(a, 5), exact=False)
        a.data = a.data**2
    assert compiled.cache_info().compiles == 1
    assert "loop threads" in nests(scheduled(power_iteration, sparse.eye_array(10**5, format="csr"), 5).body)


def test_a_subclass_keeps_its_own_meaning():
    class Doubled(sparse.csr_array):
        def __matmul__(self, other):
            return 2 * super().__matmul__(other)

    class Flat(type(stats.norm)):
        def _pdf(self, x):
            return x * 0

    a, law = Doubled(scattered(4, 4)), Flat()
    check_regions(lambda x: law.pdf(x) + a @ x, floats(4))


@pytest.mark.parametrize("name", LAWS)
def test_each_law_inside_and_outside_its_support_with_good_and_bad_parameters(name):
    law = LAWS[name]
    density = "pmf" if law.is_discrete else "pdf"
    methods = sorted({density, f"log{density}", *law.functions} - {"allows", "highest"})
    parameters = "".join(f"a[{at}], " for at in range(len(law.shapes))) + ("a[2]" if law.is_discrete else "a[2], a[3]")
    function = function_from(
        f"def call(a, x):\n    law = stats.{name}({parameters})\n"
        f"    return {', '.join(f'law.{method}(x)' for method in methods)}\n",
        stats=stats,
    )
    compiled = tw.jit(function, strict=True)
    for given in ([10, 0.3, 0, 1], [1, 1, -1, 2], [-1, 2, 0, 1], [2.5, 0.5, np.nan, 1], [3, 0.5, 0, 0]):
        with np.errstate(all="ignore"):
            want = function(np.array(given, float), POINTS)
        np.testing.assert_allclose(compiled(np.array(given, float), POINTS), want, rtol=1e-12)


def test_the_forms_of_a_call_of_a_law():
    check_native("stats.norm.cdf(x, scale=a), stats.t.sf(x, df=3)", (2, 0.5), (2.0, floats(3, 4).T), exact=False)
    check_native("a.logpdf(x)", (stats.gamma(2, scale=3.0), 1.5), (stats.gamma(2, scale=0.5), 1.5), exact=False)
    check_regions(lambda x: stats.gamma.pdf(x), floats(3))


def test_a_matrix_or_a_law_may_be_chosen_at_run_time():
    cases = [(sparse.csr_array(scattered(5, 5)), sign * np.arange(1.0, 6)) for sign in (1, -1)]
    check_native("(a if x[0] > 0 else a.T).T @ x", *cases)
    check_native("(stats.norm if x[0] > 0 else stats.laplace)(1).pdf(x)", *cases, exact=False)


def test_a_matrix_that_python_makes_is_used_in_a_region():
    def solve(n):
        a = sparse.diags_array([1.0, 2.0], offsets=[0, 1], shape=(n, n)).tocsr()
        return power_iteration(a.T, 3)

    check_regions(solve, 6, exact=False)


def test_a_method_that_is_patched_on_a_law_is_called():
    compiled, frozen = tw.jit(lambda law, x: law.pdf(x)), stats.norm()
    assert_same(compiled(frozen, POINTS), frozen.pdf(POINTS), exact=False)
    for owner, method in ((frozen, "pdf"), (frozen.dist, "_pdf")):
        with mock.patch.object(owner, method, lambda x: 3 * x):
            assert_same(compiled(frozen, POINTS), frozen.pdf(POINTS), exact=False)


def test_a_transpose_has_views_of_its_own():
    def parts(matrix):
        return matrix.T.data is matrix.data, matrix.T.indices is matrix.indices, matrix.T.indptr is matrix.indptr

    matrix = sparse.csr_array(np.eye(3))
    assert tw.jit(parts, strict=True)(matrix) == parts(matrix)
