"""The interpreter exposes the faults of a pass that compiled code would hide."""

import numpy as np
import pytest
from structures import array, each, read, store

import thalweg as tw
from thalweg.backends.interpreter import Interpreter, OutOfBoundsAccess
from thalweg.ir.dtypes import DTYPES

a = array("a", 4)


@pytest.mark.parametrize("index", [-1, 4])
def test_an_access_that_no_check_guards_is_reported(index):
    with pytest.raises(OutOfBoundsAccess):
        Interpreter({a: np.zeros(4)}).node(store(a, 0, value=read(a, index)))


def test_a_map_runs_backwards():
    values = np.arange(4.0)
    Interpreter({a: values}).node(each(3, lambda i: [store(a, i + 1, value=read(a, i))]))
    assert values.tolist() == [0, 0, 1, 2]


@pytest.mark.parametrize("target", ["interpreter", "cpu"])
def test_a_contraction_of_16_bit_floats_with_no_compute_type(target):
    builder = tw.GraphBuilder("norm")
    x = builder.argument("x", "bfloat16", [9])
    builder.returns(builder.contract("i,i->", x, x))
    assert tw.compile(builder.finish(), target)(np.arange(9).astype(DTYPES["bfloat16"])) == 204
