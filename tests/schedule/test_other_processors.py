"""Schedules for vectors of 16, 32 and 64 bytes give NumPy's answer on the interpreter, and LLVM compiles them."""

import copy

import numpy as np
import pytest
from oracle import assert_same, floats, integers, interpreted, jit_symbolic, outcome
from structures import PROCESSORS, scheduled

from thalweg.backends.llvm.codegen.kernel import emit_kernel
from thalweg.backends.llvm.machine import machine_assembly, object_file
from thalweg.driver import compiler
from thalweg.driver.dispatch import compiling
from thalweg.target import host


def elementwise(a, small, halves):
    a[::-1] += np.exp(a)
    small *= 3
    halves += a.astype(np.float16)
    return (small > 0) ^ (a > 1)


def reductions(a, small):
    return a.sum(), a.max(axis=1), a.sum(axis=0), small.sum(), (small > 40).sum(), small.min()


def layer(x, weights):
    return np.maximum(x @ weights + 1, 0)


def divergent(a, places):
    out = np.zeros(len(a))
    for i in range(len(a)):
        x = a[i]
        while x < 9:
            x += abs(a[places[i]]) + 1
            if x > a[i - 1] + 4:
                break
        if x > 3:
            out[i] = x
    return out


def stencil(u):
    u[1:-1, 1:-1] += (u[2:, 1:-1] + u[:-2, 1:-1] + u[1:-1, 2:]) / 8


CALLS = {
    elementwise: (floats(71, dtype=np.float32), integers(71, dtype=np.int8), floats(71, dtype=np.float16)),
    reductions: (floats(9, 37) + 1, integers(150, dtype=np.int8)),
    layer: (floats(14, 9), floats(9, 35)),
    divergent: (floats(37), integers(37, low=-37, high=37)),
    stencil: (floats(9, 21),),
}


def assembly_for(program, processor):
    with compiling():
        return emit_kernel(program, set(), PROCESSORS[processor])[0]


@pytest.mark.parametrize("symbolic", [False, True])
@pytest.mark.parametrize("processor", PROCESSORS)
@pytest.mark.parametrize("function", CALLS, ids=lambda function: function.__name__)
def test_the_schedule_is_right_and_compiles(function, processor, symbolic):
    program = scheduled(function, *CALLS[function], symbolic=symbolic, processor=processor)
    got, want = (outcome(run, copy.deepcopy(CALLS[function])) for run in (interpreted(program, function), function))
    assert_same(got, want, exact=False)
    assert object_file(assembly_for(program, processor), PROCESSORS[processor]).startswith(b"\x7fELF")


@pytest.mark.parametrize("processor", PROCESSORS)
@pytest.mark.parametrize("function", CALLS, ids=lambda function: function.__name__)
def test_the_llvm_code_is_right_when_lowered_for_the_host(function, processor, monkeypatch):
    """LLVM splits vectors that are too wide and expands masked accesses, so this runs all but its last step."""
    monkeypatch.setattr(compiler, "host", lambda: PROCESSORS[processor])
    monkeypatch.setattr(compiler, "object_file", lambda assembly, _: object_file(assembly, host()))
    compiled = jit_symbolic(function, CALLS[function])
    got, want = (outcome(run, copy.deepcopy(CALLS[function])) for run in (compiled, function))
    assert_same(got, want, exact=False)
    assert compiled.cache_info() == (0, 0, 1)


@pytest.mark.parametrize(
    ("processor", "instruction", "register"),
    [("avx2", "vfmadd", "ymm"), ("avx512", "vfmadd", "zmm"), ("neon", "fmla", ".2d")],
)
def test_a_product_uses_the_full_width(processor, instruction, register):
    program = scheduled(layer, floats(48, 64), floats(64, 64), processor=processor)
    lines = machine_assembly(assembly_for(program, processor), PROCESSORS[processor]).splitlines()
    assert sum(instruction in line and register in line for line in lines) >= 12
