"""The quick way to turn a definition into an expression must agree with the frontend, or decline."""

import numpy as np
import pytest

from thalweg.frontend.translation import trace_scalar
from thalweg.ir.dtypes import FLOAT32, FLOAT64
from thalweg.ir.expressions import Value
from thalweg.ir.operators import OPERATORS
from thalweg.ir.tracing import trace_directly
from thalweg.library.catalogue import LIBRARY


@pytest.mark.parametrize("name", [name for name, row in OPERATORS.items() if row.ulp and row.definition])
def test_an_elementary_function_is_what_the_frontend_makes_of_it(name):
    row = OPERATORS[name]
    for dtype in (FLOAT32, FLOAT64):
        operands = [Value("x", dtype) for _ in range(row.arity)]
        assert trace_directly(row.definition, operands) is trace_scalar(row.definition, LIBRARY, operands)


@pytest.mark.parametrize(
    "function",
    [lambda x: x if x > 0 else -x, lambda x: x**2, lambda x: np.clip(x, 0, 1), lambda x: x.real, np.modf, float],
)
def test_what_takes_the_frontend_is_declined(function):
    with pytest.raises(TypeError):
        trace_directly(function, [Value("x", FLOAT64)])
