"""Tensors where NumPy has scalars, and beside objects that are no numbers."""

import enum
import fractions
import operator

import numpy as np
import pytest

import thalweg as tw


class Row(enum.IntEnum):
    SECOND = 1


PICKS = {
    "argmax": lambda x, k: x[k.argmax()],
    "arithmetic": lambda x, k: x[(k.argmax() - 1).astype(np.int8), 1:],
    "an element": lambda x, k: x[:, k[1].copy()],
    "a product": lambda x, k: x[k @ k - 4],
    "a function": lambda x, k: x[np.take(k, 2)],
    "one element with an ellipsis": lambda x, k: x[k[1], k[2], ...],
    "an enum": lambda x, k: x[Row.SECOND],
    "a conjugate": lambda x, k: x.conj(),
    "an answer of NumPy's own": lambda x, k: np.apply_over_axes(lambda a, _: a[::-1], x, 0),
    "copy, by an array with no axes": lambda x, k: x[k[1, ...]],
    "copy, by where": lambda x, k: x[np.where(k[1] > 0, 1, 0)],
    "copy, by a bool": lambda x, k: x[k.any()],
    "copy of one element": lambda x, k: x[k[1], k[2]],
}


@pytest.mark.parametrize("name", PICKS)
def test_a_view_is_one_where_numpys_is(device, name):
    def changed(make):
        x, k = make(np.arange(9.0).reshape(3, 3)), make([0, 2, 1])
        picked = PICKS[name](x, k)
        picked += 1
        return x.tolist(), picked.tolist()

    assert changed(lambda values: tw.tensor(values, device)) == changed(np.array)


def test_an_index_from_a_reduction_gives_a_view_in_compiled_code_too(device):
    @tw.jit
    def bump(x, at):
        row = x[at]
        row += 1

    x, k = tw.zeros((3, 1), device=device), tw.tensor([0, 2, 1], device)
    bump(x, k.argmax()), bump(x, k[0, ...]), bump(x, k[1])
    assert x.tolist() == [[0], [1], [1]]


def test_a_scalar_is_not_changed_in_place_and_an_array_is(device):
    k = tw.tensor([1, 2], device)
    total = kept = k.sum()
    total += 0.5
    k[0] += 1.5
    assert (total.item(), kept.item(), k.tolist()) == (3.5, 3, [2, 2])
    for array in tw.zeros((), device=device).astype(np.int64), tw.asarray(k.min() * 0):
        operator.iadd(array, 1)
        assert array.item() == 1


@pytest.mark.parametrize("reduce", [np.sum, np.any, np.argmax, lambda x: x[0] * 1j])
def test_compiled_code_does_not_change_a_scalar_in_place(device, reduce):
    def bump(s):
        s += True
        return s

    values = np.zeros(3, np.float32)
    scalar, want = reduce(tw.tensor(values, device)), bump(reduce(values))
    got = tw.jit(bump, strict=True)(scalar)
    assert (scalar.item(), got.item(), got.dtype) == (0, want, want.dtype)


def test_rows_are_permuted_as_numpy_shuffles_them(device):
    tensor = tw.tensor(array := np.arange(16.0).reshape(8, 2), device)
    tensor[...] = np.random.default_rng(0).permutation(tensor)
    np.random.default_rng(0).shuffle(array)
    assert tensor.tolist() == array.tolist()


OBJECTS = [None, "a", object(), fractions.Fraction(1), [None, 1], np.array(["a", "b"]), np.ma.masked_less([0, 1], 1)]


@pytest.mark.parametrize("other", OBJECTS, ids=lambda other: type(other).__name__)
def test_a_comparison_with_any_object_is_numpys(device, other):
    def answers(x):
        for compare in operator.eq, operator.ne, operator.lt, operator.ge:
            for pair in (x, other), (other, x):
                try:
                    yield compare(*pair).tolist()
                except TypeError:
                    yield TypeError

    assert list(answers(tw.tensor([0, 1], device))) == list(answers(np.array([0, 1])))


@pytest.mark.filterwarnings("ignore:divide by zero")
@pytest.mark.parametrize("name", ["add", "sub", "mul", "truediv", "mod", "pow", "lshift", "matmul"])
@pytest.mark.parametrize("other", OBJECTS, ids=lambda other: type(other).__name__)
def test_arithmetic_with_any_object_is_numpys(device, other, name):
    def answers(make):
        plain, in_place = getattr(operator, name), getattr(operator, f"i{name}")
        for use in (lambda x: plain(x, other), lambda x: plain(other, x), lambda x: in_place(x, other)):
            try:
                answer = use(x := make([2, 3]))
                yield np.asarray(answer).dtype, np.asarray(answer).tolist(), answer is x, x.tolist()
            except (TypeError, ValueError):
                yield "refused"

    assert list(answers(lambda values: tw.tensor(values, device))) == list(answers(np.array))


def test_an_object_that_opts_out_compares_for_itself():
    assert (tw.ones(2) == pytest.approx([1, 1])) is True
    assert isinstance(tw.ones(2) != None, tw.Tensor) and None not in tw.ones(2)  # noqa: E711
