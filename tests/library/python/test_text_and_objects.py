"""Text made of run-time numbers, and objects that compiled code can only pass on."""

import collections
import contextlib
import copy
import decimal
import fractions
import math
import operator
import re
import sys
import warnings

import numpy as np
import pytest
import scipy.sparse
from oracle import check, floats, function_from

import thalweg as tw


def test_text_is_formatted_from_the_values_that_it_was_made_of():
    def describe(x, count):
        lines = f"{x} of {x.shape} and {x.dtype}", str(x[0]), repr(x[1])
        label = "none"
        for step in range(count):
            x *= 2
            if x[0] > 1:
                label = f"step {step:3d}: {x.sum():{count}.2f}"
        return lines, label + "!", "%s and %5.1f" % (count, x[0]), "{a!r}".format(a=x[1]), ", ".join(lines)  # noqa: UP031, UP032

    check(describe, np.array([0.25, -1.0]), 5, stored=False, strict=True)


def test_text_is_printed_and_raised(capsys):
    def solve(x):
        for step in range(len(x)):
            if x[step] > 1:
                print(f"{step}: {x[step]:.1e}", [step, x[:1]], file=sys.stderr, end=";")
        raise ArithmeticError(f"residual {x.max():.3f}", len(x))

    seen = []
    for version in (solve, tw.jit(solve, strict=True)):
        with pytest.raises(ArithmeticError) as caught:
            version(floats(20))
        seen.append((caught.value.args, capsys.readouterr()))
    assert seen[0] == seen[1]


@pytest.mark.parametrize(
    "text", ["f'{x[0]:d}'", "'%d' % x[0]", "f'{x:.2f}'", "f'{int(x[0]):c}'", "f'{x[0]}' == 'a'", "len(str(x[0]))"]
)
def test_text_that_may_raise_or_is_read_is_refused(text):
    function = function_from(f"def call(x):\n    {text}\n")
    with pytest.raises(tw.UnsupportedError):
        tw.jit(function, strict=True)(np.array([np.nan]))


class Duck:
    def __array__(self, dtype=None, copy=None):
        return np.array([1, 0])

    def __array_ufunc__(self, *_, **__):
        return "quack"

    def __array_function__(self, *_):
        return "quack"


OBJECTS = [
    collections.OrderedDict(a=1),
    collections.deque([1, 0]),
    collections.Counter("aab"),
    {0, 1},
    frozenset(),
    bytearray(b"\1\0"),
    np.poly1d([1, 2]),
    np.str_("1"),
    np.datetime64("2020"),
    np.ma.masked_less([1, 0], 1),
    np.array(["a", "b"]),
    scipy.sparse.eye_array(2).tocsr(),
    fractions.Fraction(1, 2),
    decimal.Decimal(1),
    Duck(),
]
OPERATIONS = """
    o + 1; 1 + o; x * o; o @ x; x @ o; -o; o == 1; o != None; o == "1"; o == o; o < x; bool(o); len(o); o[0]; x[o]
    x[:o]; x[0, o]; (1, 2)[o]; 0 in o; o in (1, 2); o in x; list(o); tuple(o); float(o); int(o); complex(o); round(o)
    abs(o); range(o); o(1); o.shape; o.copy(); o.get("a"); sum(o); max(o); min(o, 1); reversed(o) and 1; dict(o)
    str(o); f"{o}"; [*zip(o, x)]; [1] * o; [1] + o; divmod(o, 1); math.sqrt(o); math.floor(o); np.sum(o); np.shape(o)
    np.ndim(o); np.isscalar(o); np.asarray(o); np.array([o, o]); np.add(x, o); np.add(x, 1, out=o); np.sqrt(o)
    np.zeros(o); np.zeros((o, 1)); np.full(2, o); np.float64(o); np.where(x > 0, o, x); np.concatenate([x, o])
    np.stack(o); np.dot(x, o); x.dot(o); x.sum(axis=o); x.reshape(o); x.fill(o); np.clip(x, o, o); np.sort(o)
    np.result_type(o); np.iscomplexobj(o); np.copyto(o, x); np.mean(x, out=o); np.roll(x, o); np.take(x, o)
    operator.setitem(x, 0, o); operator.setitem(o, 0, 1); operator.iadd(x, o); operator.iadd(o, x); o is None
    isinstance(o, (dict, str)); np.einsum("i->", o); np.diff(o); np.linalg.norm(o); np.polyval(o, x); np.size(o)
"""


@pytest.mark.parametrize("given", OBJECTS, ids=lambda given: type(given).__name__)
def test_an_object_is_refused_or_else_treated_as_python_would(given):
    def result(function):
        try:
            with warnings.catch_warnings(action="ignore"):
                return function(copy.deepcopy(given), np.array([1.0, 2.0]))
        except tw.UnsupportedError:
            raise
        except Exception as error:
            return type(error)

    wrong = []
    for text in re.split(r"; |\n +", OPERATIONS.strip()):
        function = function_from(f"def call(o, x):\n    return {text}\n", np=np, math=math, operator=operator)
        with contextlib.suppress(tw.UnsupportedError):
            got, want = result(tw.jit(function, strict=True, target="interpreter")), result(function)
            wrong += [] if repr(got) == repr(want) else [(text, got, want)]
    assert not wrong
