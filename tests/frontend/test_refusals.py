import numpy as np
import pytest
from oracle import check_regions

import thalweg as tw


def grows_a_dict(x):
    counts = {}
    for label in x:
        counts[label] = lambda: 1


def catches(x):
    try:
        return x[x[0]]
    except IndexError:
        return 0


def asks_for_exceptions(x):
    with np.errstate(divide="raise"):
        return 1 / x


def uses_a_generator_twice(x):
    squares = (value * value for value in x)
    return sum(squares) + sum(squares)


def uses_strings(x):
    return x.astype("U3")


@pytest.mark.parametrize(
    ("function", "cause", "marked"),
    [
        (grows_a_dict, "cannot hold this function", "counts[label] = lambda: 1"),
        (catches, "handler of this `try` may run", "try:"),
        (asks_for_exceptions, "no floating-point errors", 'np.errstate(divide="raise")'),
        (uses_a_generator_twice, "second time", "sum(squares)"),
        (uses_strings, "dtype <U3", 'x.astype("U3")'),
    ],
)
def test_a_refusal_gives_the_cause_the_line_and_a_remedy(function, cause, marked):
    with pytest.raises(tw.UnsupportedError) as caught:
        tw.jit(function, strict=True)(np.zeros(40, np.int64))
    first, place, text, carets, remedy = str(caught.value).splitlines()
    assert cause in first
    assert place.startswith(f'  File "{__file__}", line ') and place.endswith(f", in {function.__name__}")
    assert "".join(letter for letter, mark in zip(text, carets, strict=False) if mark == "^") == marked
    assert remedy.endswith(".")
    assert not any("frontend" in str(entry.path) and "src" in str(entry.path) for entry in caught.traceback)


@pytest.mark.parametrize("function", [grows_a_dict, catches, asks_for_exceptions, uses_a_generator_twice])
@pytest.mark.parametrize("size", [0, 40])
def test_without_strict_python_gives_the_answer(function, size):
    check_regions(function, np.arange(size))
