"""The fused multiply-add of processors that lack one, under NumPy and compiled, against the exact reference."""

import itertools

import numpy as np
import pytest
from oracle import assert_same, floats, jit_symbolic
from structures import PROCESSORS, scheduled

from thalweg.backends.llvm.codegen.kernel import emit_kernel
from thalweg.backends.llvm.machine import machine_assembly
from thalweg.driver import compiler
from thalweg.driver.dispatch import compiling
from thalweg.ir.exact import fused_multiply_add
from thalweg.ir.operators.primitives import fma
from thalweg.library.software.fma import software_fma
from thalweg.target import native

COUNT = 4000
each_dtype = pytest.mark.parametrize("dtype", [np.float32, np.float64])


def hard_operands(dtype):
    """Three rows: any bits, special values, cancellation at every scale, and ties that a far smaller term breaks."""
    random, info = np.random.default_rng(0), np.finfo(dtype)
    values = [0, info.smallest_subnormal, info.tiny, 0.5, 1, 1 + info.eps, 2 - info.eps, info.max, np.inf]
    values = [np.nan, *values, *(-float(value) for value in values)]
    found = [
        np.frombuffer(random.bytes(3 * COUNT * info.bits // 8), dtype).reshape(3, -1),
        np.array(list(itertools.product(values, repeat=3)), dtype).T,
    ]

    def sparse(exponent):
        """Numbers with long runs of ones and zeros, whose products lie near ties."""
        terms = random.choice([-1, 0, 1], (3, COUNT)) * 2.0 ** -random.integers(1, info.nmant + 1, (3, COUNT))
        return np.ldexp((1 + terms.sum(axis=0)) * random.choice([-1, 1], COUNT), exponent).astype(dtype)

    def dense(exponent):
        return np.ldexp(random.normal(size=COUNT), exponent).astype(dtype)

    low, high = info.minexp, info.maxexp
    subnormal = low - random.integers(0, info.nmant, COUNT)
    scales = [(0, 0), (low // 2, low // 2), (low // 2, low // 2 + 62), (high // 2, high // 2), (high - 1, -9)]
    with np.errstate(all="ignore"):
        for draw, exponents in itertools.product((sparse, dense), [*scales, (subnormal, high // 2)]):
            a, b = map(draw, exponents)
            near = np.frexp(a * b)[1] + random.integers(-2 * info.nmant - 9, info.nmant + 9, COUNT)
            found += [(*factors, c) for factors in ((a, b), (b, a)) for c in (-a * b, draw(near))]
    return np.concatenate(found, axis=1)


@each_dtype
def test_the_definition_rounds_once(dtype):
    operands = hard_operands(dtype)
    with np.errstate(all="ignore"):
        assert_same(software_fma(*operands), fused_multiply_add(*operands))


def each_fma(a, b, c):
    out = np.empty_like(a)
    for i in range(len(a)):
        out[i] = fma(a[i], b[i], c[i])
    return out


@each_dtype
@pytest.mark.parametrize("level", native().levels)
def test_compiled_code_rounds_once_at_every_level(level, dtype, monkeypatch):
    monkeypatch.setattr(compiler, "host", lambda: native().limited_to(level))
    operands = tuple(map(np.copy, hard_operands(dtype)))
    compiled = jit_symbolic(each_fma, operands)
    assert_same(compiled(*operands), fused_multiply_add(*operands))


def sse2_assembly(function, *arguments):
    program = scheduled(function, *arguments, processor="sse2")
    with compiling():
        return machine_assembly(emit_kernel(program, set(), PROCESSORS["sse2"])[0], PROCESSORS["sse2"])


@each_dtype
@pytest.mark.parametrize("function", [lambda a, b: a @ b, lambda a, b: (a * b).sum(), lambda a, b: a[0] @ b[0]])
def test_sums_of_products_multiply_and_add(function, dtype):
    assembly = sse2_assembly(function, floats(64, 64, dtype=dtype), floats(64, 64, dtype=dtype))
    suffix = "ps" if dtype is np.float32 else "pd"
    assert "fma" not in assembly
    assert "mul" + suffix in assembly
    assert "cvtps2pd" not in assembly


def test_single_precision_math_calls_no_library():
    assert "fma" not in sse2_assembly(lambda x: np.exp(x) + np.log(x), floats(64, dtype=np.float32))
