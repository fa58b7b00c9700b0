"""The estimates keep their bound over the whole range, and are the processor's own instructions."""

import numpy as np
import pytest
from floating import beyond_ulps, bound_against_wider, edge_values, wider
from oracle import assert_same
from structures import PROCESSORS, scheduled

from thalweg import ops
from thalweg.backends.llvm.codegen.kernel import emit_kernel
from thalweg.backends.llvm.machine import machine_assembly
from thalweg.driver.dispatch import compiling


def everywhere(dtype):
    """Random bits, which reach every binade, and the ends of the range that the instructions take."""
    bits = np.random.default_rng(0).bytes(100_003 * np.dtype(dtype).itemsize)
    ends = np.ldexp([[1 - 2.0**-24], [1], [1 + 2.0**-23]], [-149, -128, -127, -126, 125, 126, 127]).ravel()
    return np.concatenate([np.frombuffer(bits, dtype), edge_values(np.dtype(dtype)), ends.astype(dtype)])


@pytest.mark.parametrize("bits", [8, 11])
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_the_relative_error_is_within_the_bound(dtype, bits):
    x = everywhere(dtype)
    with np.errstate(all="ignore"):
        for function, true in ((ops.reciprocal_approx, 1 / wider(x)), (ops.rsqrt_approx, 1 / np.sqrt(wider(x)))):
            got, rounded = function(x, bits=bits), true.astype(dtype)
            is_ordinary = np.isfinite(rounded) & (rounded != 0)
            assert np.abs(got / true - 1)[is_ordinary].max() <= 2.0**-bits
            assert_same(got[~is_ordinary], rounded[~is_ordinary])


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_rsqrt_rounds_only_once(dtype):
    x = everywhere(dtype)
    with np.errstate(all="ignore"):
        assert not beyond_ulps(ops.rsqrt(x), 1 / np.sqrt(wider(x)), bound_against_wider(x.dtype, 0.51)).any()


def estimates(single, double, small):
    return (
        ops.reciprocal_approx(single),
        ops.rsqrt_approx(double),
        ops.rsqrt_approx(single[0], 8),
        ops.rsqrt_approx(small),
    )


@pytest.mark.parametrize(
    ("processor", "instructions"),
    [
        ("sse2", "rcpps rsqrtps"),
        ("avx2", "vrcpps vrsqrtps"),
        ("avx512", "vrcp14ps vrsqrt14ps"),
        ("neon", "frecpe frecps frsqrte frsqrts"),
    ],
)
def test_each_processor_uses_its_own_instructions(processor, instructions):
    program = scheduled(estimates, np.ones(99, "f4"), np.ones(99), np.ones(3, "f4"), processor=processor)
    with compiling():
        text = machine_assembly(emit_kernel(program, set(), PROCESSORS[processor])[0], PROCESSORS[processor])
    assert set(instructions.split()) <= set(text.split())
