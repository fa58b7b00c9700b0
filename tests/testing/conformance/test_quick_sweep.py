import pytest

from thalweg.testing.conformance import Sweep

DTYPES = ["bool int*", "uint*", "*float16 float8*", "float32", "float64", "complex*"]


def test_no_dtype_is_left_out():
    assert Sweep(dtypes=" ".join(DTYPES).split()).cases == Sweep().cases


@pytest.mark.parametrize("dtypes", DTYPES)
def test_every_operator_conforms(dtypes):
    results = Sweep(dtypes=dtypes.split(), quick=True, seed=1).run()
    assert results.ok, str(results)
    assert all(outcome.results > 10 for outcome in results.outcomes)


def test_kernels_and_formulas_conform():
    operators, forms = ["add", "exp", "gelu_tanh", "where", "cast", "rarely"], ["kernel", "formula"]
    types = ["int8", "bfloat16"]
    results = Sweep(operators, types, types, ["cpu", "interpreter"], forms).run()
    assert results.ok, results
    assert {(o.case.target, o.case.form) for o in results.outcomes} == {
        ("cpu", "kernel"),
        ("cpu", "formula"),
        ("interpreter", "kernel"),
    }
    assert {o.case.signature.operator for o in results.outcomes} == set(operators[:-1])
