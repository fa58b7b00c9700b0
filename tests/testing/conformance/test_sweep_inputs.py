"""The inputs have what they promise, and the second references are right."""

from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from thalweg.ir.dtypes import BOOL, DTYPE_NAMES, DTYPES, FLOAT16, FLOAT32, FLOAT64, kind_of
from thalweg.ir.operators import OPERATORS
from thalweg.testing.conformance import Signature
from thalweg.testing.conformance.inputs import Samples, bits_of, float_info, samples
from thalweg.testing.conformance.models import MODELS, nearest
from thalweg.testing.conformance.references import reference_for

EVERY = [DTYPES[name] for name in DTYPE_NAMES]
NARROW = [dtype for dtype in EVERY if dtype.itemsize <= 2 and dtype is not BOOL]


@pytest.mark.parametrize("arity", [1, 2, 3])
@pytest.mark.parametrize("dtype", NARROW, ids=str)
def test_a_narrow_type_has_every_value_and_every_pair(dtype, arity):
    operands = [bits_of(operand).astype(int) for operand in samples([dtype] * arity, 0, 8, 0).operands]
    assert all(len(np.unique(operand)) == 256**dtype.itemsize for operand in operands)
    if dtype.itemsize == 1 and arity > 1:
        assert len(np.unique(operands[-2] * 256 + operands[-1])) == 2**16


@pytest.mark.parametrize("dtype", [dtype for dtype in EVERY if kind_of(dtype) == "f"], ids=str)
def test_special_values_meet_in_every_pair(dtype):
    made, info = samples([dtype] * 2, 0, 64, 0), float_info(dtype)
    special = bits_of(np.array([0.0, -0.0, np.inf, -np.inf, np.nan, info.max, info.smallest_subnormal]).astype(dtype))
    pairs = set(zip(*(bits_of(operand[: made.varied]).tolist() for operand in made.operands), strict=True))
    assert pairs >= {(a, b) for a in special.tolist() for b in special.tolist()}


def test_the_seed_decides_the_inputs():
    first, again, other = (samples([FLOAT32], seed, 64, 0).operands[0].tobytes() for seed in (1, 1, 2))
    assert first == again != other


@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(st.floats(allow_nan=False, allow_infinity=False), st.sampled_from([FLOAT16, FLOAT32, FLOAT64]))
def test_rounding_agrees_with_numpy(value, dtype):
    with np.errstate(all="ignore"):
        assert nearest(Fraction(value), dtype) == float(dtype.type(value))


@pytest.mark.parametrize(
    ("value", "rounded"),
    [(2049, 2048), (2051, 2052), (2049 + Fraction(1, 10**30), 2050), (65519, 65504), (-65520, -np.inf),
     (Fraction(1, 2**25), 0), (Fraction(3, 2**25), 2**-23), (Fraction(1, 3), 1365 / 4096)],
)  # fmt: skip
def test_rounding_at_ties_and_ends(value, rounded):
    assert nearest(value, FLOAT16) == rounded


def test_each_model_is_of_a_row():
    assert MODELS.keys() <= OPERATORS.keys()


def judged(signature, spoil):
    made = samples(signature.operands, 0, 64, 0)
    reference = reference_for(signature, made, 64)
    with np.errstate(all="ignore"):
        actual = spoil(reference.values.astype(signature.result))
    return reference.judge(actual, np.arange(len(actual))).ok


def test_an_inexact_row_is_held_to_its_bound_and_no_further():
    def off_by(steps):
        return lambda x: np.where((x > 1e-9) & (x < 1e9), (bits_of(x) - steps).view(x.dtype), x)

    for dtype in ("float32", "float64"):
        signature, bound = Signature("exp", dtype, dtype), OPERATORS["exp"].ulp
        assert judged(signature, off_by(bound - 1))
        # Rounding has spent a part of the bound already.
        assert not judged(signature, off_by(bound))


def test_complex_results_are_held_in_norm():
    signature = Signature("multiply", "complex64", "complex64")
    assert judged(signature, lambda z: np.where(abs(z) < 1e30, z * np.float32(1 + 2**-22), z))
    assert not judged(signature, lambda z: z * np.float32(1 + 2**-18))
    assert not judged(signature, lambda z: np.where(np.isnan(z), 0, z))


def test_bits_are_compared_where_a_row_keeps_them():
    def plain_nan(x):
        return np.where(np.isnan(x), np.float32(np.nan), x)

    assert judged(Signature("negative", "float32", "float32"), plain_nan)
    assert not judged(Signature("reinterpret", "int32", "float32"), plain_nan)


def test_only_a_signalling_nan_may_spoil_a_power_of_zero():
    bases = np.array([0x7C43, 0x7E43], np.uint16).view(FLOAT16)
    made = Samples((bases, np.zeros_like(bases)), 2)
    reference = reference_for(Signature("power", "float16", "float16"), made, 2)
    results = [1, 1], [np.nan, 1], [1, np.nan]
    assert [reference.judge(np.array(each, FLOAT16), np.arange(2)).ok for each in results] == [True, True, False]
