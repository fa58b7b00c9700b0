"""The rewrites that make or rearrange vectors: one program that each takes, and the near misses."""

from unittest import mock

import pytest
from sketches import Sketch, table
from structures import PROCESSORS

from thalweg.ir.dtypes import FLOAT64, INT64
from thalweg.ir.expressions import LANE, Array, Value
from thalweg.ir.traversal import changed
from thalweg.symbolic.polynomial import poly
from thalweg.transforms.vectors.interleave import field_number, gather_records, record_at
from thalweg.transforms.vectors.lane_order import keep_lanes_in_halves
from thalweg.transforms.vectors.spmd_lanes import why_not_widen
from thalweg.transforms.vectors.vectorise import vectorise, vectorise_nest


@table("""
    + map i in 11 { b[i] = a[i] + 1 }
    + i in 11 => i in 3
    + i in 11 => i in 6
    + i in 11 => i in 8
    + i in 11 => i in m
    + i in 11 => i in m - 3
    + b[i] => a[i]
    + b[i] = a[i] + 1 => a[i] += 1; b[i] = a[i]
    + b[i] = a[i] + 1 => if a[i] > 0 { a[i] += 1 }
    + b[i] = a[i] + 1 => if a[i] > 0 { a[i] += 1; b[i] = a[i] }
    + b[i] = a[i] + 1 => if a[i] > 0 { b[i] = 1 }
    + a[i] + 1 => float64(2 * i + 1)
    + a[i] => a[k[i]]
    + i in 11 => i in 6 && b[i] = a[i] + 1 => if a[i] > 0 { b[i] = 1 }
    + map i in 11 with s = add { yield g[i] }
    + i in 11 => i in 3
    + yield => g[i] += 1; yield
    + i in 11 => i in 3 && g[i] => H[i, 0]
    + i in 11 => i in 3 && yield g[i] => H[i, 0] += 1; yield H[i, 0]
    + g[i] => int64(g[i] > 0)
    + g[i] => int64(int32(g[i]))
    + g[i] => float64(g[i] > 0)
    + i in 11 => i in 3 && yield g[i] => atomic x = H[i, 0] + 1; yield x
    + map i in 11 with s = bitwise_or { yield where(g[i] > 0, uint64(1) << uint64(i), uint64(0)) }
    + i in 11 => i in 2..11
    + i in 11 => i in minus..8 && g[i] > 0 => g[i + 3] < 99
    + uint64(1) << => uint64(2) <<
    + yield where(g[i] > 0, uint64(1) << uint64(i), uint64(0)) => yield g[i]
""")
def test_vectorising(sketch):
    return sketch.replacing(lambda node, *known: vectorise(node, 8, 4, *known, PROCESSORS["avx2"]))


@table("""
    + map i in 7 { loop t in 3 { A[t, i] += b[t] } }
    + A[t, i] += => A[t, i] =
    + i in 7 => i in 3 && A[t, i] += => A[t, i] =
    + i in 7 => i in m
    + A[t, i] += b[t] => atomic x = a[t] + 1.0
    + t in 3 => t in i
    + A[t, i] += b[t] => if i > 20 { A[t, i] += b[far] }
    + A[t, i] += b[t] => block out { if A[t, i] > 0 { break out }; A[t, i] += b[t] }
    + A[t, i] += b[t] => if t > 0 { A[t, i] += b[t] }
    + A[t, i] += b[t] => if t > 5 { raise }; A[t, i] += b[t]
    + A[t, i] += b[t] => if i > 20 { loop u in 2 { A[t, i] += b[far] } }
    + { loop t in 3 { A[t, i] += b[t] } => { block out { loop t in 3 { if t > 1 { break out }; A[t, i] += 1 } }
    + { loop t in 3 { A[t, i] += b[t] } => { block out { loop t in 3 { if t > i { break out }; A[t, i] += 1 } }
    + { loop t in 3 { A[t, i] += b[t] } => { block out { loop t in 3 { if t > 0 { A[t, i] += 1 };
        if t > i { break out } } }
    + loop t => new w[20]; w[0] = 1; w[1] = 1; if i > 2 { w[i % 2] = 2 }; loop t && b[t] => w[0]
    + loop t => new w[20]; w[i] = 1; if i < 3 { w[8 * i] = 2; a[i] = w[8 * i] }; loop t
    + loop t => new w[20]; if i < 3 { loop u in 2 { w[8 * i] = 2; a[i] = w[8 * i] } }; loop t
    + i in 7 => i in 7 trips && b[t] => b[t]; check i < m
    - i in 7 => i in 7 trips && b[t] => b[t]; check A[t, i] < 1
    - b[t] => b[t]; x = b[lane]
    + loop t => new w[4]; w[0] = 1; w[1] = 2; loop t && b[t] => w[i % 2]
    + loop t => new w[20]; w[0] = 1; w[1] = 2; loop t && b[t] => w[i % 2]
    + loop t => new w[4]; w[0] = 1; if i > 20 { A[0, i] = w[far]; w[far] = 2 }; loop t
    - loop t => new w[i + 1]; w[i] = 1; loop t
    - loop t => new w[4]; v = either(w, w); loop t
    - loop t => v = either(a, b); loop t
    - loop t => new w[4]; w[0] = 1; atomic x = w[0] + 1.0; loop t
    + loop t => map t
    - loop t in 3 => map t in 3 threads
    - loop t in 3 { A[t, i] += b[t] } => map t in 3 with s = add { yield A[t, i] }; a[i] = s
""")
def test_vectorising_a_nest(sketch):
    return sketch.replacing(lambda node, *known: why_not_widen(node) or vectorise_nest(node, 4, True, *known))


@table("""
    + x = a[lane]; e[2 * lane] = x; y = b[lane]; e[2 * lane + 1] = y
    - y = b[lane] => y = e[lane]
    - y = b[lane] => y = e[2 * lane]
    - y = b[lane] => y = e[2 * lane + zero]
    + y = b[lane] => y = e[2 * lane + 1]
    + y = b[lane] => y = b[lane]; c[2 * lane] = y
    - e[2 * lane] => p[2 * lane] && b[lane] => q[2 * lane + 1] && e[2 * lane + 1] => p[2 * lane + 1]
    - y = => if n > 0 { return }; y =
    - y = => check n > 0; y =
    - x = => show e; x = && y = => if n > 0 { show }; y =
    - y = => v = either(c, d); y =
    - ] = x => ] = x if c[lane] > 0 && y = => c[lane] = 0; y =
    - e[2 * lane] => e[lane] && e[2 * lane + 1] => e[lane + 8]
""")
def test_gathering_the_fields_of_records(sketch):
    return gather_records(sketch.lowered())


@table("""
    + x = a[lane]; y = x > 0; e[2 * lane] = x; e[2 * lane + 1] = x
    - e[2 * lane] = x => e[0] = 1
    - e[2 * lane] = x => u = x
    - e[2 * lane] => e[lane]
    - e[2 * lane + 1] = x => u = x
    - e[2 * lane + 1] = x => check n > 0
    - e[2 * lane + 1] => b[2 * lane + 1]
    - e[2 * lane + 1] => e[2 * lane + 3]
    - e[2 * lane + 1] => e[2 * lane + n]
    - e[2 * lane + 1] = x => e[1] = 1
    - + 1] = x => + 1] = e[2 * lane]
    - + 1] = x => + 1] = x if y
    + ] = x => ] = x if y && + 1] = x => + 1] = x if y
    - ] = x => ] = x if e[2 * lane] > 0 && + 1] = x => + 1] = x if e[2 * lane] > 0
    - y = x > 0 => y = k[lane] && e[2 * lane] => e[2 * lane + 8 * y] && lane + 1] => lane + 8 * y + 1]
    - e[2 * lane] => e[lane * lane] && e[2 * lane + 1] => e[lane * lane + 1]
""")
def test_storing_a_record_at_once(sketch):
    return record_at(sketch.program.body, 2)


@table("""
    + y = a[lane]; loop i in 0..16 by 4 { x = X[i + lane, 0]; X[i + lane, 1] = x + b[0] }
    - b[0] => y
    - b[0] => float64(lane)
    - y = a[lane] => y = k[lane] && b[0] => float64(y + 1)
    - b[0] => b[lane]
    - b[0] => e[2 * lane]
    - b[0] => X[2 * lane, 0]
    - b[0] => float64(f[2 * lane])
    - b[0] => b[0] if x > 0
    + x + b[0] => shuffle(x, 0, 1, 2, 3)
    - x + b[0] => shuffle(x, 0, 2, 2, 1)
    - b[0] => b[0]; u = shuffle(x, 1, 2)
    - b[0] => b[0]; u = shuffle(x, 0, 1) + 1
    - x = X[i + lane, 0] => x = masked(X[i + lane, 0], n > 0)
    - x = X[i + lane, 0]; X[i + lane, 1] = x + b[0] => b[0] = 1
    - x = X[i + lane, 0]; X[i + lane, 1] = x + b[0] => Y[i + lane, 1] = Y[i + lane, 0]
    - b[0] => b[0]; if n > 0 { X[i + lane, 0] = x }
    - loop i in 0..16 by 4 => i = 0; if n > 0
""")
def test_keeping_lanes_in_halves(sketch):
    assert keep_lanes_in_halves(sketch.lowered(), PROCESSORS["avx512"]) is sketch.program
    return keep_lanes_in_halves(sketch.program, PROCESSORS["avx2"])


@pytest.mark.parametrize("line", ["N[i + lane, 1] = N[i + lane, 0]", "x = shuffle(X[i + lane, 0], 1, 2, 3, 4)"])
def test_lanes_that_are_narrower_than_a_word_or_leave_their_register_keep_their_order(line):
    with mock.patch("sketches.LANES", 16):
        program = Sketch("loop i in 0..32 by 16 {" + line + "}").lowered()
    assert keep_lanes_in_halves(program, PROCESSORS["avx2"]) is program


@pytest.mark.parametrize("change", [{"shape": (poly(8),)}, {"part": (INT64, 0)}])
def test_the_fields_of_a_record_have_one_width_and_dtype(change):
    first, second, _ = Sketch("e[2 * lane] = 1; e[2 * lane + 1] = 2").program.body
    assert record_at((first, second), 0)
    assert not record_at((first, changed(second, target=second.target._replace(**change))), 0)


@pytest.mark.parametrize(("size", "stride", "number"), [(2, 8, 1), (2, 512, None), (Value("size"), 8, None)])
def test_a_record_is_made_of_the_arrays_own_elements(size, stride, number):
    pairs = Array("pairs", FLOAT64, [poly(32), poly(size)], [poly(16), poly(stride)])
    assert field_number(pairs.at(LANE, 1)._replace(shape=(poly(4),))) == number
