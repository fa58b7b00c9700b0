import numpy as np
import pytest
from oracle import floats

import thalweg as tw
from thalweg.runtime.system.settings import every_region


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


def item_past_the_short(n, x):
    return (x[0], x[1], x[2], x[3], x[4], x[5])[n] if n > 3 else -1.0


def tuple_of_the_long(n, x):
    return sum(tuple(x[:n])) if n > 3 else -1.0


def mask_of_the_large(n, x):
    return (int(x[0] * 1000) * 2**61 + 7) % n if n > 3 else -1


def unlike_items_of_the_long(n, x):
    total = 0.0
    if n > 3:
        for at in range(n):
            total += len(str(at)) + x[at]
    return total


@pytest.mark.parametrize(
    "function", [item_past_the_short, tuple_of_the_long, mask_of_the_large, unlike_items_of_the_long]
)
def test_a_path_that_the_call_cannot_take_is_not_compiled_for_its_numbers(function):
    compiled, x = tw.jit(function), floats(6)
    with every_region():
        for n in (1, 2, 2, 5, 4, 3):
            assert compiled(n, x) == function(n, x)


def test_a_list_is_copied_whole_on_the_path_that_its_length_ruled_out_at_first():
    def copied(rows):
        if len(rows) < 30:
            rows.append(rows[0])
        rows = rows.copy()
        return rows

    compiled = tw.jit(copied)
    with every_region():
        for count in (8, 4, 30):
            assert len(compiled([np.ones(3) for _ in range(count)])) == min(count + 1, 30)


def edit_distance(a, b):
    if len(a) < len(b):
        a, b = b, a
    previous = list(range(len(b) + 1))
    for i, x in enumerate(a, 1):
        row = [i]
        for j, y in enumerate(b, 1):
            row += [min(previous[j] + 1, row[-1] + 1, previous[j - 1] + (x != y))]
        previous = row
    return previous[-1]


def test_a_long_list_of_data_is_not_unrolled_around_a_loop():
    compiled, word = tw.jit(edit_distance, strict=True), [at * 7 % 50 for at in range(100)]
    for other in (word[::-1], [3]):
        assert compiled(word, other) == edit_distance(word, other)
    assert compiled.source(word, [3]).count("\n") < 20_000
