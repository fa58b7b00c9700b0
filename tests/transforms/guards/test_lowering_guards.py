"""The rewrites that spell an operation another way: the inputs for which a cheaper spelling would be wrong."""

import numpy as np
import pytest
from numpy.lib.stride_tricks import as_strided
from oracle import assert_same, floats, interpreted, outcome
from sketches import Sketch, table
from structures import PROCESSORS

from thalweg.analysis.effects import expressions_in
from thalweg.driver.dispatch import compiling
from thalweg.frontend.translation import translate
from thalweg.ir.dataflow import BlockDraft
from thalweg.ir.dtypes import FLOAT16, FLOAT64, INT64
from thalweg.ir.expressions import AXES, Const, compare
from thalweg.ir.nodes import Branch, Elementwise, Reduce, Stage
from thalweg.ir.traversal import changed
from thalweg.library.catalogue import LIBRARY
from thalweg.runtime.objects import Call
from thalweg.symbolic.polynomial import poly
from thalweg.transforms.lowering.complex_numbers import split_complex
from thalweg.transforms.lowering.decompose import decompose_operators
from thalweg.transforms.lowering.expand import expand_blocks
from thalweg.transforms.lowering.whole_elements import access_whole_elements
from thalweg.transforms.products.dot_products import lower_dot_products, with_matrix_products
from thalweg.transforms.untrusted.guard_accesses import guard_accesses
from thalweg.transforms.untrusted.guard_overflow import guard_overflow


def operators_in(program):
    return {getattr(part, "operator", "") for part in expressions_in(program.body)}


@table("""
    + map i in 12 { h[i] = g[i] // 4 + g[i] % 4 }
    ? // 4 + g[i] % 4 => // 6 + g[i] % 6
    ? // 4 + g[i] % 4 => // (0 - 4)
    ? // 4 + g[i] % 4 => // n
    ? // 4 + g[i] % 4 => * 4
    ? h[i] = g[i] // 4 + g[i] % 4 => b[i] = a[i] * 9 // 4.0
    + map i in 12 { b[i] = power(a[i] + 1.5, 2.5) }
    ? 2.5 => 2.3
    ? 2.5 => 0.0
    ? 2.5 => 40.0
    ? 2.5 => c[i]
    ? power(a[i] + 1.5, 2.5) => arctan2(a[i], 2.0)
    + map i in 12 { h[i] = power(g[i], 3) }
    ? 3 => k[i]
    + map i in 12 { y = a[i]; x = hypot(y, 0.5); h[i] = x < 0.75 }
    ? y = a[i]; x = hypot(y, 0.5) => x = hypot(a[i], 0.5); a[i] = 9
    ? x = hypot(y, 0.5) => x = y * 2
    ? x = hypot(y, 0.5) => x = y; b[i] = hypot(y, 0.5)
    ? a[i] => o[i] * 600 && 0.75 => 300.0
    + x = g[lane]; a[lane] = float64(x)
    ? a[lane] = float64(x) => f[lane] = float32(x)
    ? g[lane] => f[lane]
    + x = a[lane] * 9; h[lane] = int64(x)
    ? int64(x) => int64(int32(x))
    ? a[lane] * 9 => uint64(g[lane])
    + map i in 12 { o[i] = float16(a[i]); b[i] = float64(o[i + 12]) }
    ? a[i] => a[i] > 0
    ? a[i] => g[i]
    ? a[i] => f[i]
    ? float16(a[i]) => sign(o[i])
    ? float16(a[i]) => fma(o[i], o[i], o[i])
    ? float16(a[i]) => fma(a[i], a[i], a[i])
    ? float16(a[i]) => copysign(bfloat16(1), sign(bfloat16(a[i] * 0)))
    ? float16(a[i]) => copysign(float16(1), sign(o[i] * 0))
    ? float16(a[i]) => bfloat16(g[i])
    ? float16(a[i]) => bfloat16(int32(g[i]))
""")
def test_decomposing(sketch):
    sketch.assert_equivalent(oldest := decompose_operators(sketch.lowered(), PROCESSORS["sse2"]))
    casts = (part for part in expressions_in(oldest.body) if getattr(part, "operator", "") == "cast")
    assert not any(FLOAT16 in (cast.dtype, cast.operands[0].dtype) for cast in casts)
    return decompose_operators(sketch.program, PROCESSORS["avx2"])


@table("""
    + map i in 5 with s = add { x = Z[0, i] * Z[1, i] + 1; Z[2, i] = x; yield x }; Z[3, 0] = s; return
    + s = add => s = multiply
    + Z[3, 0] = s => v = either(Z, Z); v[3, 0] = s
    - map i in 5 with s = multiply { x = a[i] + 1; yield x }
""")
def test_splitting_complex_numbers(sketch):
    return split_complex(sketch.program)


@table("""
    - x = a[0]; loop i in 3 { Z[0, i] = Z[1, i] }
""")
def test_whole_elements_stay_as_they_are(sketch):
    return access_whole_elements(sketch.program)


def expanded(function, make):
    with compiling():
        program = translate(Call(function, make()), LIBRARY, lambda _, sample: (False,) * len(sample), {})
    program = expand_blocks(program)
    assert_same(outcome(interpreted(program, function), make()), outcome(function, make()), exact=False)
    return program


@pytest.mark.parametrize("function", [lambda a, b: np.add(a, 1, out=a), lambda a, b: np.add(b, 1, out=a)])
def test_an_array_that_overlaps_itself_is_read_first_and_written_in_order(function):
    expanded(function, lambda: (as_strided(floats(8), (3, 3), (8, 8)), floats(3, 3)))


def test_a_shifted_copy_reads_first():
    expanded(lambda a: np.add(a[1:], 1, out=a[:-1]), lambda: (floats(8),))


def overwritten(a, b):
    a[1:] = a[:-1] * b[1:]


def other_terms(a, b):
    c = a + b
    terms = a * b
    return c.sum(), terms


def crosswise(a, b):
    terms = np.zeros(2 * len(a))
    np.multiply(a, b, out=terms[::2])
    return terms.sum()


@pytest.mark.parametrize(
    ("function", "is_contraction"),
    [
        (lambda a, b: (a * b).sum(), True),
        (lambda a, b: np.multiply(a, b, out=a).sum(), False),
        (lambda a, b: np.multiply(a.astype(np.float32), b, out=np.empty(8), dtype=np.float32).sum(), False),
        (lambda a, b: (a.astype(np.float32) * b.astype(np.float32)).sum(dtype=np.float64), False),
        (lambda a, b: np.multiply(a, a, out=b).sum(), False),
        (lambda a, b: ((terms := a * b).sum(), terms), False),
        (lambda a, b: ((a * 1j) * (b * 1j)).sum(), False),
        (lambda a, b: a.reshape(2, 4).prod(axis=0).sum(), False),
        (lambda a, b: np.cumsum(a * b), False),
        (lambda a, b: (a * b) + 1, False),
        (lambda a, b: (a * b).max(), False),
        (lambda a, b: (a + b).sum(), False),
        (lambda a, b: (a * 2).sum(), False),
        (lambda a, b: (a * b).sum(dtype=np.float32), False),
        (lambda a, b: (a.astype(np.float16) * b.astype(np.float16)).sum(), False),
        (lambda a, b: (a.astype(np.int64) * b.astype(np.int64)).sum(), False),
        (lambda a, b: np.multiply(a, b, out=np.empty(8), dtype=np.float32).sum(), False),
        (lambda a, b: np.multiply(a, b, out=np.empty(8)[::-1])[::2].sum(), False),
        (lambda a, b: (a * b).view(np.int64).sum(), False),
        (lambda a, b: (a * b).view(np.int64).sum(dtype=np.float64), False),
        (lambda a, b: a.reshape(2, 4).sum(axis=0).sum(), False),
        *((function, False) for function in (overwritten, other_terms, crosswise)),
    ],
)
def test_only_a_sum_of_whole_products_is_expanded_as_a_contraction(function, is_contraction):
    program = expanded(function, lambda: (floats(8), floats(8, seed=1)))
    assert ("product" in operators_in(program)) == is_contraction


@table("""
    + x = int32(g[0] * 987654321); y = int32(g[1] * 123456789); s = dot4(x, y, dot4(y, x, x + y))
    + dot4(x, y, dot4(y, x, x + y)) => dot4(x & 252645135, y, x)
""")
def test_lowering_dot_products(sketch):
    for name, lacking in (("sse2", "byte_pairs"), ("neon", "dot2")):
        sketch.assert_equivalent(lowered := lower_dot_products(sketch.program, PROCESSORS[name]))
        assert lacking not in operators_in(lowered)
    return lower_dot_products(sketch.program, PROCESSORS["avx2"])


def test_a_long_chain_of_dot_products_does_not_overflow():
    sketch = Sketch("x = int32(g[0] * 0 - 2139062144); s = " + "dot4(x, x, " * 150 + "x" + ")" * 150)
    sketch.assert_equivalent(lower_dot_products(sketch.program, PROCESSORS["avx2"]))


@table("""
    + u = int32(g[lane] * 987654321); v = u * u; x = int32(h[0] * 123456789); y = x * x;
        upper = dot4(u, x, dot4(v, y, u)); lower = dot4(u, y, dot4(v, x, v))
    - dot4(u, y, dot4(v, x, v)) => dot4(u, x, dot4(v, y, u))
    - dot4(v, y, u) => u && dot4(v, x, v) => v
    - dot4(v, x, v) => dot4(u, x, v)
    - h[0] => h[lane]
""")
def test_pairing_rows_of_dot_products(sketch):
    *before, upper, lower, end = sketch.program.body
    values = with_matrix_products(upper.value, lower.value)
    paired = (changed(node, value=value) for node, value in zip((upper, lower), values, strict=True))
    return changed(sketch.program, body=(*before, *paired, end))


@table("""
    + y = g[0]; loop i in y { h[0] = i * i }
    + loop i in y { h[0] = i * i } => loop i in 0.. { h[0] = i * i; check i < 3 }
    + loop i in y { h[0] = i * i } => check invert(add_overflows(y, g[1])); h[0] = y * y
    + loop i in y { h[0] = i * i } => check invert(add_overflows(g[1], y)); h[0] = y * y
""")
def test_checks_against_overflow_pass_for_small_numbers(sketch):
    return guard_overflow(sketch.program)


def with_block(sketch, *steps):
    """The program with a block of these steps before its last statement."""
    block, body = BlockDraft(), sketch.program.body
    for node, inputs, output in steps:
        block.add(node, {f"in{at}": data for at, data in enumerate(inputs)}, output)
    return changed(sketch.program, stage=Stage.TENSORS, body=(*body[:-2], block.finish(), *body[-2:]))


def test_a_product_that_is_computed_in_another_dtype_is_rounded_before_it_is_summed():
    sketch = Sketch("new w[12]; new s[]; x = s[()] + a[0]")
    a, w, s = (sketch[name].whole for name in "aws")
    steps = (Elementwise(a.shape, FLOAT64, "multiply", compute=FLOAT16), [a, a], w)
    program = with_block(sketch, steps, (Reduce(a.shape, FLOAT64, "add", (0,)), [w], s))
    assert sketch.outcome(expand_blocks(program))[0] == pytest.approx(sketch.outcome(program)[0], rel=1e-12)


def test_a_sum_that_is_computed_in_another_dtype_is_no_contraction():
    sketch = Sketch("new w[12]; new s[]; x = s[()] + a[0]")
    a, w, s = (sketch[name].whole for name in "aws")
    total = Reduce(a.shape, FLOAT64, "add", (0,), compute=FLOAT16)
    program = with_block(sketch, (Elementwise(a.shape, FLOAT64, "multiply"), [a, a], w), (total, [w], s))
    assert "product" not in operators_in(expand_blocks(program))


def test_a_sum_of_the_bits_of_products_is_no_contraction():
    sketch = Sketch("new w[12]; new s[]; x = s[()] + a[0]")
    a, w, s = (sketch[name].whole for name in "aws")
    total = Reduce(a.shape, FLOAT64, "add", (0,)), [w._replace(part=(INT64, 0))], s
    program = with_block(sketch, (Elementwise(a.shape, FLOAT64, "multiply"), [a, a], w), total)
    assert sketch.outcome(expand_blocks(program))[0] == pytest.approx(sketch.outcome(program)[0], rel=1e-12)


def test_a_small_array_that_is_set_on_one_path_holds_zeros_on_the_other():
    sketch = Sketch("new w[4]; x = w[3] + float64(zero)")
    fill = Elementwise(sketch["w"].shape, FLOAT64, "cast"), [Const(1, FLOAT64)], sketch["w"].whole
    allocation, block, *rest = with_block(sketch, fill).body
    seldom = Branch(compare("less", 0, poly(sketch["zero"])), (block,), ())
    assert sketch.outcome(guard_accesses(changed(sketch.program, body=(allocation, seldom, *rest))))[0] == 0


def test_a_small_array_that_a_graph_does_not_wholly_set_holds_zeros():
    sketch = Sketch("new w[4]; x = w[3]")
    whole, part = sketch["w"].whole, sketch["w"].whole._replace(shape=(poly(2),))
    in_place = with_block(sketch, (Elementwise(whole.shape, FLOAT64, "negative"), [whole], whole))
    partly = with_block(sketch, (Elementwise(part.shape, FLOAT64, "cast"), [Const(1, FLOAT64)], part))
    for program in (sketch.program, in_place, partly):
        assert sketch.outcome(guard_accesses(program))[0] == 0


def test_no_index_wraps_into_an_empty_array():
    sketch = Sketch("new w[zero]; map i in 3 { w[i % zero] = 1 }")
    assert sketch.outcome(guard_accesses(sketch.program)) == ["IndexError"]


def test_a_view_that_divides_a_loaded_number_is_checked_for_overflow():
    sketch = Sketch("new w[12]; y = k[0]; x = a[0]")
    whole = sketch["w"].whole
    view = sketch["a"].whole.view([(poly(AXES[0]) + sketch["y"]) // 2], whole.shape)
    sketch.assert_equivalent(
        guard_overflow(with_block(sketch, (Elementwise(whole.shape, FLOAT64, "cast"), [view], whole)))
    )
