"""The rewrites that move, drop or regroup scalar work: one program that each takes, and the near misses."""

from sketches import Sketch, table

from thalweg.ir.expressions import Read
from thalweg.ir.traversal import changed
from thalweg.symbolic.polynomial import ZERO
from thalweg.transforms.cleanup.bit_tables import as_tables
from thalweg.transforms.cleanup.dead_code import remove_dead_code
from thalweg.transforms.cleanup.fixed_points import stop_at_fixed_point
from thalweg.transforms.cleanup.hoist import hoist_invariants, hoist_scalars
from thalweg.transforms.cleanup.index_tests import clipped, shorten_index_checks, with_checks_ahead
from thalweg.transforms.cleanup.reassociation import shorten_chains
from thalweg.transforms.cleanup.simplify import simplify
from thalweg.transforms.cleanup.structure import structure_breaks
from thalweg.transforms.loops.index_set_splitting import split_points_in, straightened, without_division
from thalweg.transforms.loops.normalise import normalise_loops
from thalweg.transforms.loops.peel import Part, in_segments


@table("""
    + loop t in 4 { x = a[0]; b[t] = x }
    - a[0] => a[t]
    - b[t] => a[t] && = x => = x + 1
    - a[0] => p[0] && b[t] => q[t] && = x => = x + 1
    - loop => show a; loop && = x => = x; bump
    - x = a[0] => new w[1]; w[0] = b[t]; x = w[0]
    - t in 4 => t in 4 with v = a && a[0] => v[0] && = x => = x; yield c
    - t in 4 => t in zero && a[0] => a[far]
    + a[0] => a[m]
    - x = a[0] => check t > 0; x = a[far]
    - x = a[0] => if t == 0 { return }; x = a[far]
    - x = a[0]; b[t] => x = a[lane]; b[lane]
    - x = a[0]; b[t] = x => b[0] = 1
    + loop t in zero { check n < 0; b[t] = 1 }
    + zero => 4 && check n < 0; b[t] = 1 => b[t] = 1; check n < 0; c[t] = 1
    + zero => 4 && check n < 0; b[t] = 1 => loop i in 3 with s = 1.0 { A[t, i] = s; check n < 0; yield s + 1 }
    + zero => 4 && check n < 0 => if n > 0 { c[t] = 1; raise }
    - zero => 4 && check n < 0 => if n < 0 { c[t] = 1; raise } else { c[t] = 2 }
    - zero => 4 && check n < 0 => if n > 0 { c[t] = 1; if m > 0 { return }; raise }
    - zero => 4 && check n < 0 => if n > 0 { raise }
    - n < 0 => t < n
    - n < 0 => a[0] < 0
    - zero => 4 && check => assert t > 0; check
    + loop t in 4 { new w[8]; map i in 8 { w[i] = a[i] }; b[t] = w[t] }
    - a[i] => A[t, i]
    - w[8] => w[8 + t]
    - i in 8 => i in 8 with s = add && a[i] => a[i]; yield 1.0 && w[t] => w[t] + s
    - t in 4 => t in zero && a[i] => a[i]; check i < minus
    - map i => loop i && a[i] => a[i]; if n > 0 { return } && new => c[t] = 1; new
    - a[i] => a[i]; v = either(c, d)
    - map i in 8 { w[i] = a[i] } => loop i in 0.. { w[0] = 1 }
    - a[i] => a[i]; c[i] = 1 && t in 4 => t in zero
    - w[t] => w[t]; w[t + 1] = 5
    - w[t] => w[t]; v = either(w, w); v[t + 1] = 5
    + t in 4 => t in zero
    - t in 4 => t in zero && i in 8 => i in far && a[i] => 1
    - t in 4 => t in zero && w[8] => w[min(minus, 8)] && i in 8 => i in min(minus, 8) && a[i] => 1
    - t in 4 => t in zero && w[8] => w[max(most, 0)] && i in 8 => i in 0 && a[i] => 1
""")
def test_hoisting(sketch):
    return hoist_invariants(sketch.program)


@table("""
    + loop t in 4 { b[t] = b[t] * (float64(n) + 1) }
    - float64(n) + 1 => a[0] * float64(n + t)
    - float64(n) + 1 => b[0] + b[n]
    - float64(n) + 1 => exp(1.0)
    - b[t] * (float64(n) + 1) => where(n > 0, b[t], 1.0)
    - b[t] = b[t] * (float64(n) + 1) => x = a[0]; b[t] = x
    - b[t] = b[t] * (float64(n) + 1) => new w[8]; map i in 8 { w[i] = 1 }; b[t] = w[t]
    - x = a[0]; loop t in 4 { b[t] = product(x, x) }
""")
def test_hoisting_scalars(sketch):
    return hoist_scalars(sketch.program)


@table("""
    + loop t in 6 with s = a[0] { y = s < 0.5; if y with x { yield s + 0.5 } else { yield s }; yield x }
    + if y with x { yield s + 0.5 } else { yield s }; yield x => yield where(y, s + 0.5, s)
    - s < 0.5 => t > 2
    - s < 0.5 => a[t] < 0.5
    - yield s } => yield s + 1 }
    - yield s } => b[t] = 1; yield s }
    - yield x => b[t] = 1; yield x
    - yield x => check t < n; yield x
    - yield x => if t > 4 { b[t] = 1 }; yield x
    - s = a[0] => s = a[0], v = b && yield x => yield x, v
    - yield s + => if t == 3 { return }; yield s +
    - yield s + => show; yield s +
    - y = s < 0.5 => y = s < b[0] && yield s + => b[0] = s; yield s +
    - y = s < 0.5; if y => if s < b[0] && yield s + => b[0] = s; yield s +
    - loop t in 6 { if n > 0 { a[t] = 1 } }
    - loop t in 6 with s = 0.0 { if s < 1 { } else { b[t] = 1 }; if s < 1 { b[t] = 2 }; yield s }
""")
def test_stopping_at_a_fixed_point(sketch):
    return sketch.replacing(lambda loop, _, aliases: stop_at_fixed_point(loop, aliases))


@table("""
    + loop t in 8 with s = uint8(g[0]) { x = s >> 1; yield where((s & 1) == 1, x ^ 29, x) }
    - t in 8 => t in n
    - t in 8 => t in 2
    - t in 8 => t in 65
    - uint8(g[0]) => uint8(g[0]), y = 0.5 && 29, x) => 29, x), y
    - x = => h[0] = 1; x =
    - uint8(g[0]) => uint8(g[0]), y = n < 0 && 29, x) => 29, x), 0 < 1
    - s >> 1 => s + 1
    - s >> 1 => s & (s >> 1)
    - s >> 1 => s >> (s & 1)
    - s >> 1 => s >> 8
    - s >> 1 => uint8(float32(s) + 1)
    - (s & 1) == 1 => (s & 3) == 1
    + loop t in 8 with s = g[0] { yield s // 2 }
    + s // 2 => s * 2
    - s // 2 => s // 3
    - s // 2 => s * 3
    - s // 2 => s * (0 - 2)
    - s // 2 => s // (0 - 2)
    - s // 2 => s * 2 + 1
    - s // 2 => s * s
    - s // 2 => min(s, 2)
    - s // 2 => max(s, 1)
    - s // 2 => max(2, s // 2)
    - s // 2 => int64(float32(s))
    - g[0] => g[0], u = g[1] && s // 2 => s + u, u
    + g[0] => g[0], u = uint16(g[1]) && s // 2 => int64(u), u
    - s // 2 => s ^ (s >> 5) ^ (s << 3)
""")
def test_bit_tables(sketch):
    return sketch.replacing(lambda loop, *_: as_tables(loop))


@table("""
    + loop i in 8 with s = g[0] { yield (s + g[i]) + h[i] }
    + yield (s + g[i]) + h[i] => x = s * g[i]; h[i] = (x + g[i]) + h[i]; yield x
    - s = g[0] => s = a[0] && g[i]) + h[i] => a[i]) + b[i]
    - (s + g[i]) + h[i] => (s - g[i]) - h[i]
    - (s + g[i]) + h[i] => h[i] + (g[i] * s)
""")
def test_shortening_chains(sketch):
    return sketch.replacing(lambda loop, *_: shorten_chains(loop))


@table("""
    + map i in 12 { x = b[i]; if i < 5 { a[i] = x } }
    + i < 5 => i > 5
    - map i => loop i
    - x = b[i]; if i < 5 { a[i] = x } =>
    - if i < 5 { a[i] = x } => a[i] = x
    - x = => c[i] = 1; x =
    - = x } => = x } else { a[i] = 0 }
    - i < 5 => 2 * i > 5
    - x = => y = k[i]; x = && i < 5 => i < y
    - x = => y = k[i]; x = && i < 5 => i < min(max(y, 0), 5)
    - i < 5 => i <= max(most, 0)
    - i < 5 => i > max(most, 0)
""")
def test_clipping_a_range_to_its_guard(sketch):
    return sketch.replacing(lambda node, facts, _: clipped(node, facts))


@table("""
    + loop i in 5 { check i < n; a[i] = 1 }
    + i in 5 => i in 12
    + i < n => i < most
    - i < n => 2 * i < n
    - i < n => i < 3
    - i < n => i < n * m
    - i < n => i + n * m > 0
    - check i < n => y = k[i]; check i < y
    - i in 5 => i in 5 with v = a && a[i] = 1 => v[i] = 1; yield b
""")
def test_checking_ahead(sketch):
    return sketch.replacing(lambda node, facts, _: with_checks_ahead(node, facts))


@table("""
    + loop i in 8 { y = g[i]; x = where(y < 0, y + 12, y); check (0 <= x) & (x < 12); b[i] = a[x] }
    - x < 12 => x < 3
    - (x < 12) => (x < 12) & (a[i] < 0)
    - check (0 <= x) & (x < 12) => check i < n; c[i] = 1 && y + 12, y) => y + 12, y); c[i] = 2
    - y + 12, y => y + 12, 1
    - y + 12, y => h[0], y
    - y = g[i]; x = where(y < 0, y + 12, y) => x = where(g[i] < 0, 12, g[i])
""")
def test_shortening_index_checks(sketch):
    return shorten_index_checks(sketch.program)


def with_body(rewrite):
    def rewritten(node, facts, _):
        return changed(node, body=rewrite(node.body, node.index, facts.within(node.index, node.start, node.stop)))

    return rewritten


@table("""
    + map i in 1..8 { b[i] = a[max(i - 1, 0)] }
    - 1..8 => 8
    - map i in 8 { h[i] = int64(add(i, most) > 0) }
    - add(i, most) > 0 => subtract(least, i) > 0
    - add(i, most) > 0 => add(g[i], i) > add(i, g[i])
    - int64(add(i, most) > 0) => remainder(i, minus)
    - int64(add(i, most) > 0) => floor_divide(i, zero)
    - int64(add(i, most) > 0) => bitwise_and(i, n)
    ? map i in 8 { if i < 9 { raise }; b[i] = 1 }
    ? i < 9 => i < n
    ? if i < 9 { raise }; =>
""")
def test_straightening(sketch):
    return sketch.replacing(with_body(straightened))


@table("""
    + check n > 7; map i in 8 { b[i] = a[(i + 3) % n] }
    - i + 3 => i + 20
    - i + 3 => i - 20
""")
def test_wrapping_without_division(sketch):
    return sketch.replacing(with_body(without_division))


@table("""
    + map i in 8 { y = k[i]; b[i] = a[min(i, 5)] }
    - min(i, 5) => min(i, y)
    - min(i, 5) => min(i, i + n)
    - min(i, 5) => min(i * n, 5)
    - min(i, 5) => min(i * i, 5)
    - min(i, 5) => min(5, i * n + 1)
    + a[min(i, 5)] => where(i < 5, 1.0, 2.0)
    + b[i] = a[min(i, 5)] => loop t in 3 { b[i] = a[min(i, 5)] }
    - b[i] = a[min(i, 5)] => loop t in 0.. { b[i] = a[min(i, t)] }
    - a[min(i, 5)] => where(i < k[i], 1.0, 2.0)
    - a[min(i, 5)] => where(k[i] < i, 1.0, 2.0)
""")
def test_finding_split_points(sketch):
    return split_points_in(sketch.subjects[0].body, sketch.subjects[0].index)


@table("""
    + a[0] = 1; x = b[0]; a[0] = 2
    ? x = b[0] => x = a[zero]
    ? x = b[0] => check n < 0
    ? x = b[0] => if n > 0 { raise }
    ? x = b[0] => loop t in 9 { check t < n }
    ? a[0] = 1 => p[0] = 1 && b[0] => q[1] && a[0] => p[0]
    ? a[0] = 1; x = b[0]; a[0] = 2 => r[0] = 1; r[1] = 2; x = r[0]
    ? a[0] = 2 => if n < 0 { a[0] = 2 }
    ? a[0] = 2 => a[0] = 2 if n < 0
    - x = b[0] => if n > 0 { return }
    - a[0] = 1 => show a; a[0] = 1 && x = b[0] => show
    - a[0] = 1; x = b[0]; a[0] = 2 => a[lane] = b[lane]; a[lane] = 2 if lane < 2; c[0] = a[1]
    - a[0] = 1; x = b[0]; a[0] = 2 => a[lane] = b[lane]; a[lane + 1] = 2; a[lane] = 3
    + a[0] = 1; b[0] = a[0]
    - b[0] = => a[zero] = 2; b[0] =
    - b[0] = => loop t in n { a[t] = 2 }; b[0] =
    - a[0] = 1 => show a; a[0] = 1; bump
    ? a[0] = 1; b[0] = a[0] => x = a[0] + 1; a[0] = 5; y = a[zero]; c[0] = y
    ? a[0] = 1; b[0] = a[0] => x = a[n] + b[n]; a[m + 3] = 5; y = a[n] + b[n]
    - a[0] = 1; b[0] = a[0] => check a[n] < 5; a[m + 3] = 9; check a[n] < 5
    + if n > 0 with x { y = float64(n); yield y } else { yield 0.0 }
    ? n > 0 => far < 12 && float64(n) => a[far]
    ? n > 0 => n < 0 && y = => a[0] = 1; y =
    ? n > 0 => n < 0 && y = => check n < 0 - m; y =
    - y = float64(n); yield y } else { yield 0.0 => yield a } else { yield b
    ? if 1 > 0 with v { yield a } else { yield b }; v[0] = 1
    ? block out with v { yield a }; v[0] = 1
    - block out { if n > 0 { break out }; a[0] = 1 }
    ? block out { raise }; a[0] = 1
    ? loop t in 1 with v = a { yield b }; v[0] = 1
    ? loop t in 0 with v = a { yield b }; v[0] = 1
    - loop t in n { a[t] = 1 }
    ? map i in 1 with s = multiply { yield a[0] }
    ? map i in 1 with s = add { yield negative(0.0) }; a[0] = copysign(1.0, s)
    - loop t in 0.. with s = 0 { check t < n; yield t }
    ? check n < 0; a[0] = 1
    ? loop t in zero with s = 1.0 { raise }
    + loop t in n with s = 0.0 { a[t] += 1; yield float64(t) }
    - t in n => t in n by 3
    - s = 0.0 => s = a[0]
    - t in n => t in zero && float64(t) => b[t]
    - float64(t) => s + 1
    - s = 0.0 => s = b && float64(t) => c
""")
def test_simplifying(sketch):
    return simplify(sketch.program)


def test_a_vector_of_one_element_does_not_stand_for_that_element():
    first, *rest = (sketch := Sketch("x = a[lane]; b[0] = a[0]")).program.body
    first = changed(first, value=Read(first.value.memlet._replace(indices=(ZERO,))))
    sketch.program = changed(sketch.program, body=(first, *rest))
    sketch.assert_equivalent(simplify(sketch.program))


@table("""
    + loop i in most - 5.. { loop j in i..i + 2 { a[j - i] += 1 }; check a[0] < 2 }
    - most - 5 => 0
""")
def test_counting_from_zero(sketch):
    return normalise_loops(sketch.program)


@table("""
    + new w[8]; w[0] = 1
    - w[0] = 1 => w[0] = 1; a[0] = w[0]
    - w[0] = 1 => v = either(w, w); v[0] = 1; a[0] = w[0]
    - loop t in 0.. { }
    - loop t in 4 { check t < n }
""")
def test_removing_dead_code(sketch):
    return remove_dead_code(sketch.program)


@table("""
    + block out { if n > 0 { break out }; a[0] = 1 }
    - break out => if m > 0 { break out }
    - if n > 0 { break out } => loop t in 3 { if t > 0 { break out } }
    - if n > 0 { break out }; a[0] = 1 => if n < 0 with x { break out } else { yield 1.0 }; a[0] = x
    - break out => a[1] = 1
    + break out }; a[0] = 1 => break out }
    - block out { block inner { if n > 0 { if m > 0 { break inner } }; break out }; a[0] = 1 }
""")
def test_turning_breaks_into_branches(sketch):
    return structure_breaks(sketch.program)


@table("""
    + map i in n { b[i] = a[(i + 3) % n] }
    + in n => in zero && % n => % zero
""")
def test_cutting_a_range_at_its_wraps(sketch):
    def cut(node, facts, _):
        wraps = [point.atom for point in split_points_in(node.body, node.index)]
        segments = in_segments(Part(node, facts.within(node.index, node.start, node.stop)), wraps, facts)
        assert not segments.stop.evaluate(dict.fromkeys(node.stop.symbols, 0)), "it divides by zero"
        return segments

    return sketch.replacing(cut)
