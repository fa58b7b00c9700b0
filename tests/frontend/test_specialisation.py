import numpy as np
from oracle import floats

import thalweg as tw


def test_a_thousand_shapes_cost_at_most_eight_compiles():
    def centre(x):
        return (x - x.mean(axis=0))[1:] * 2 + x.sum(axis=1, keepdims=True)[:-1]

    compiled, rng = tw.jit(centre), np.random.default_rng(0)
    for shape in [*rng.integers(1, 60, (996, 2)), (1, 1), (2, 2), (1, 9), (9, 1)]:
        x = floats(*shape)
        np.testing.assert_allclose(compiled(x), centre(x), atol=1e-12)
    assert compiled.cache_info().compiles <= 8


def test_floats_are_never_compiled_in_and_integers_once():
    compiled = tw.jit(lambda x, gain, count: x[:count] * gain)
    for count in range(2, 30):
        np.testing.assert_array_equal(compiled(np.ones(30), count / 7, count), np.full(count, count / 7))
    assert compiled.cache_info().compiles == 2


def test_explain_says_why_a_variant_was_compiled():
    compiled = tw.jit(lambda x: x + 1)
    compiled(np.ones(3))
    assert "compiled because `x` has shape (4,), not (3,)" in str(compiled.explain(np.ones(4)))


def test_a_list_of_numbers_of_any_length_is_one_variant():
    compiled = tw.jit(lambda values: np.array(values) * len(values))
    for length in range(12):
        np.testing.assert_array_equal(compiled([0.5] * length), np.full(length, length / 2))
    assert compiled.cache_info().compiles <= 3


def test_two_counts_of_coordinates_stay_fixed_and_a_third_is_symbolic():
    compiled = tw.jit(lambda points: (points * points).sum(axis=1))
    for count, declared in ((2, "[50, 2]"), (3, "[50, 3]"), (4, "points_n1]")):
        points = np.arange(50.0 * count).reshape(50, count)
        np.testing.assert_array_equal(compiled(points), (points * points).sum(axis=1))
        assert declared in str(compiled.explain(points))
