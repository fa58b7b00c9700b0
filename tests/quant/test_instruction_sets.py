"""Each processor's kernels: in the interpreter, in assembly, and natively where this processor can run them."""

import os
from unittest import mock

import numpy as np
import pytest
from oracle import interpreted, programs
from quantised import product

import thalweg as tw
from thalweg import quant
from thalweg.backends.llvm.machine import machine_assembly
from thalweg.driver import compiler
from thalweg.runtime.objects import Call
from thalweg.target import LEVELS, Processor, native
from thalweg.testing import assert_close


def x86(level, *features):
    wide = {"evex512"} & native().features if level.endswith("4") else set()
    return Processor("x86_64-unknown-linux-gnu", level, LEVELS[level] | wide | set(features))


def arm(*features):
    return Processor("aarch64-unknown-linux-gnu", "generic", frozenset({"neon", "fp-armv8", *features}))


# With the instruction that each should use for int4, int8 and bfloat16.
PROCESSORS = {
    "sse2": (x86("x86-64"), "pmaddwd", "pmaddwd", "mulpd"),
    "ssse3": (x86("x86-64-v2"), "pmaddubsw", "pmaddwd", "mulpd"),
    "avx2": (x86("x86-64-v3"), "vpmaddubsw", "vpmaddwd", "vfmadd"),
    "avxvnni": (x86("x86-64-v3", "avxvnni"), "vpdpbusd", "vpdpbusd", "vfmadd"),
    "avx512": (x86("x86-64-v4"), "vpmaddubsw", "vpmaddwd", "vfmadd"),
    "avx512vnni": (x86("x86-64-v4", "avx512vnni", "avx512bf16"), "vpdpbusd", "vpdpbusd", "vdpbf16ps"),
    "neon": (arm(), "mla", "mla", "fmla"),
    "sdot": (arm("dotprod"), "sdot", "sdot", "fmla"),
    "smmla": (arm("dotprod", "i8mm"), "smmla", "smmla", "fmla"),
}
ELEMENTS = ("int4", "int8", "bfloat16")


def extremes(element, rows, outputs, inputs):
    """Activations and weights at the ends of their ranges, whose product float32 holds exactly, and that product."""
    random, top = np.random.default_rng(0), 7 if element == "int4" else 127
    x, codes = np.float32(random.choice([-127, 127], (rows, inputs))), random.choice([-top - 1, top], (outputs, inputs))
    x[0], x[-1], codes[0], codes[-1] = 127, -127, top, -top - 1
    if element == "bfloat16":
        q = quant.quantize(codes, element)
    else:
        format = quant.Format(element, (1, 32), kind="quantised_per_group")
        q = quant.Weights(format.pack(codes, scales=np.ones((outputs, inputs // 32))), format, codes.shape)
    return x, q, np.float32(product(x, codes, np.ones(codes.shape), "group")[0])


def multiply(x, q):
    return quant.matmul(x, q)


@pytest.mark.parametrize("element", ELEMENTS)
@pytest.mark.parametrize("name", PROCESSORS)
def test_the_schedule_is_exact_at_the_extremes(name, element):
    x, q, want = extremes(element, 3, 18, 64)
    *_, scheduled = programs(multiply, (x, q), processor=PROCESSORS[name][0]).values()
    assert_close(interpreted(scheduled, multiply)(x, q), want)


@pytest.mark.parametrize("element", ELEMENTS)
@pytest.mark.parametrize("name", PROCESSORS)
def test_the_instruction_is_chosen(name, element):
    (x, q, _), processor = extremes(element, 4, 32, 64), PROCESSORS[name][0]
    with mock.patch.object(compiler, "host", lambda: processor):
        program, _ = compiler.specialise(Call(multiply, (x, q)), [], True, lambda _: False)
        assembly = machine_assembly(compiler.build(program, "cpu").code.assembly, processor)
    assert PROCESSORS[name][1 + ELEMENTS.index(element)] in assembly


@pytest.mark.parametrize("element", ELEMENTS)
@pytest.mark.parametrize("name", PROCESSORS)
def test_native_code_is_exact_at_the_extremes(name, element):
    processor = PROCESSORS[name][0]
    if missing := processor.features - native().features:
        is_required = name in os.environ.get("THALWEG_REQUIRE", "").split(",")
        (pytest.fail if is_required else pytest.skip)(f"this processor has no {min(missing)}")
    with mock.patch.object(compiler, "host", lambda: processor):
        for rows in (1, 13):
            x, q, want = extremes(element, rows, 101, 512)
            compiled = tw.jit(multiply)
            compiled.is_stored = False
            assert_close(compiled(x, q), want)
