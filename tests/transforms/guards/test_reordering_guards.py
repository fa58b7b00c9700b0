"""The rewrites that change the order of a loop's trips: one program that each takes, and the near misses."""

from sketches import table

from thalweg.ir.nodes import Loop
from thalweg.ir.traversal import changed
from thalweg.symbolic.polynomial import poly
from thalweg.transforms.blocking.blocked_elimination import in_step_blocks
from thalweg.transforms.blocking.blocked_factorisation import in_row_blocks, in_tasks, right_looking
from thalweg.transforms.blocking.right_looking_update import push_terms
from thalweg.transforms.loops.unroll_and_jam import jam, why_not_jam
from thalweg.transforms.primitives.distribution import before_failing, distribute
from thalweg.transforms.primitives.interchange import in_strips, interchange
from thalweg.transforms.primitives.wavefront import by_diagonals, jammed, least_skew
from thalweg.transforms.reductions.row_sums import order_row_sums
from thalweg.transforms.refusals import Refusal


def unless_refused(answer, rewrite):
    return answer if isinstance(answer, Refusal) else rewrite(answer)


@table("""
    + loop t in 4 { map i in 8 { a[i] += b[t] } }
    - map i in 8 { a[i] += b[t] } => x = b[t]
    - loop => new a[8]; loop && { map i in 8 => { check t < 3; map i in zero
    - 8 { a[i] += b[t] } => 8 with s = add { a[i] += b[t]; yield a[i] }
    - in 4 => in 0..
    - in 4 => in 4 with v = c && b[t] } => v[t] }; yield d
    - in 8 => in t
    - in 8 => in 8 threads
    - b[t] } => b[t] }; map j in 9 { c[j] += 1 }
    + in 4 => in 4 with s = 0.0 && b[t] } => s }; yield s + c[0]
    - in 4 => in 4 with s = 0.0 && in 8 => in 1 && b[t] } => s + 1 }; yield s + a[0]
    - a[i] += => check t < n; a[i] +=
    + loop => new a[8]; loop && a[i] += => check t < n; a[i] =
    - loop => new a[8]; loop && a[i] += => check t < n; a[i] = && i in 8 => i in 8 trips
    - loop => new a[8]; loop && a[i] += => assert i + t > 0; check i + t < 9; a[i] =
    - a[i] += => a[i + t] =
""")
def test_interchange(sketch):
    return sketch.replacing(lambda *given: unless_refused(interchange(*given), lambda made: (made[0], *made[1])))


@table("""
    + loop t in 4 { x = b[t]; map i in 8 { a[i] += x } }
    - a[i] += => a[i + t] =
""")
def test_interchange_in_strips(sketch):
    return sketch.replacing(lambda loop, *known: in_strips(loop, poly(3), *known))


@table("""
    + loop t in 8 { new w[8]; x = A[t, t]; map j in 8 { w[j] = A[t, j] * x };
        map i in t + 1..8 { y = A[i, t]; map j in 8 { A[i, j] -= y * w[j] } } }
    - t in 8 => t in 0..
    - t in 8 => t in 8 with s = 0.0 && w[j] } } => w[j] } }; yield s + x
    - x = => check A[7, 7] != D[0, 0]; x =
    + x = => check t < n; x =
    + x = => check t != 4; x =
    - y = => check i < n; y =
    - x = => if t == 4 { return }; x =
    + x = => v = either(B, C); x =
    - map i => loop i
    - ..8 { => ..8 with s = add { && w[j] } } => w[j] }; yield y }
    - ..8 { => ..8 threads {
    - A[i, j] -= => B[8 - i, j] -=
    - x = => s = k[t]; x = && A[i, j] -= => B[i + s, j] -=
    + x = => s = k[t]; x = && t + 1..8 => t + 1 - s..8 - s && A[i, t] => A[i + s, t] && A[i, j] => A[i + s, j]
    - t + 1..8 => t + 1..12 - t
    - t + 1..8 => t + 2..8
    - w[8] => w[8 + t]
    - x = => constant u; x = && y * => u[i] *
    + y = A[i, t] => new u[1]; u[0] = A[i, t]; y = u[0]
    - x = A[t, t] => x = A[7, t]
    - x = A[t, t] => x = A[t, t]; A[7, 0] = x
    + x = A[t, t] => x = A[t, t] + A[9, 9] && y * w[j] => y * w[j] * A[9, 9]
    - x = A[t, t] => x = Q[t + 3, 0] && A[i, j] -= => P[i, j] -=
    - x = A[t, t] => x = R[t, 0] && map j in 8 { A[i, j] -= y * w[j] } => R[i, 2] -= y
    - loop t in 6 { x = A[t, t]; B[0, 0] = x; map i in t + 1..8 { A[i, 0] -= B[0, 0] } }
""")
def test_elimination(sketch):
    return sketch.replacing(lambda loop, *known: in_step_blocks(loop, 3, *known))


@table("""
    + loop i in 9 { loop j in i { A[i, j] -= A[j, j] * b[j] }; A[i, i] += A[i, 0] }
    - j in i => j in 3
    + j in i => j in i // 2..i
    - i in 9 => i in 0..
    + i in 9 => i in 9 with s = 0.0 && A[i, 0] => s; yield s + A[i, i]
    - i in 9 => i in 9 with s = 0.0 && b[j] => s && A[i, 0] => s; yield s + 1
    + j in i => j in i with s = 0.0 && b[j] => s; yield s + 1
    + A[i, i] += => check i < n; A[i, i] +=
    + A[i, i] += => if i == 5 { check i < 0 }; A[i, i] +=
    - A[i, i] += => check i < n; A[9, 9] +=
    - A[i, j] -= => check j < n; A[i, j] -=
    - A[i, i] += => if i == 4 { return }; A[i, i] +=
    - A[i, i] += => v = either(B, C); A[i, i] +=
    - A[j, j] => A[i - 1, j]
    + loop i in 11 { x = b[i]; loop j in i with s = 0.0 { yield s + A[i, j] * a[j] }; a[i] = x - s }
    - a[i] = => a[0] =
    - x = b[i] => x = a[i // 2]
    + x = => new w[1]; w[0] = b[i]; x = && * a[j] => * w[0] && x - s => w[0] - s
""")
def test_row_blocks(sketch):
    def in_blocks(loop, facts, aliases):
        at = next(at for at, node in enumerate(loop.body) if isinstance(node, Loop))
        if isinstance(made := in_row_blocks(loop, at, 4, facts, aliases), Refusal):
            return made
        within = right_looking(made.within, made.facts, aliases)
        within = made.within if isinstance(within, Refusal) else within
        within = changed(within, body=before_failing(within.body, made.amends))
        return changed(made.blocks, body=(*made.setup, in_tasks(made.ahead, 2, True), within, *made.blocks.body[1:]))

    return sketch.replacing(in_blocks)


@table("""
    + loop i in 1..9 { x = a[i] * 2; b[i] = b[i - 1] + x }
    - x = a[i] => x = b[i - 1]
    + x = a[i] => x = b[i + 1]
    - b[i] = => if x > 0 { return }; b[i] =
    + 1..9 => 1..9 with s = 0.0 && + x => + x * s; yield s + x
    - 1..9 => 1..9 with s = 0.0 && * 2 => * s && + x => + x; yield b[i]
    + x = a[i] * 2 => new w[1] && b[i] = => w[0] = a[i]; b[i] = && + x => + w[0]
    - x = a[i] * 2 => new w[i] && b[i] = => w[0] = a[i]; b[i] = && + x => + w[0]
""")
def test_distribution(sketch):
    def in_two(loop, *known):
        return unless_refused(distribute(loop, 1, poly(8), *known), lambda made: (*made.tables, *made[1:]))

    return sketch.replacing(in_two)


@table("""
    + loop i in 9 { x = b[i]; map j in i with s = add/panels { yield A[j, i] * a[j] }; a[i] = x - s }
    - j in i => j in 2 * i // 3
    - j in i => j in i + 2 && a[j] => c[j]
    - i in 9 => i in 0..
    - i in 9 => i in 9 with u = 0.0 && x - s => u - s; yield u + 1
    - j in i => j in i // 2..i
    - x = => check i < n; x =
    - x = => if i == 4 { return }; x =
    - yield A => B[j, i] += 1; yield A
    - yield A => new w[1]; w[0] = 1; yield A
    - add/panels => add/lanes
    - * a[j] => * x
    - x = => new w[1]; w[0] = b[i]; x = && * a[j] => * w[0]
    - a[i] = => a[0] =
    + i in 9 => i in 0 - 5..7 && b[i] => b[0] && j in i => j in 0 - 5..i && A[j, i] * a[j] => b[j + 5]
        && a[i] = => a[i + 5] =
    + i in 9 => i in 3..9 && A[j, i] => A[j, i - 3]
    + i in 9 => i in 1..9 && j in i => j in 1..i && A[j, i] => A[j, i - j]
""")
def test_pushing_terms(sketch):
    def push(loop, *known):
        return push_terms(loop, next(at for at, n in enumerate(loop.body) if hasattr(n, "reductions")), 4, *known)

    return sketch.replacing(push)


@table("""
    + loop i in 11 { map j in i with s = add { yield A[i, j] * a[j] }; a[i] = s }
    - loop i => map i && a[i] = => b[i] =
    - loop i in 11 { => loop i in 11 { loop t in 2 { && = s => = s }
    - s = add => s = multiply
    - A[i, j] * a[j] => H[i, j] * h[j]
    - j in i => j in 9
    - yield A[i, j] * => map t in 2 with u = add { yield b[t] }; yield u * A[i, j] *
    - A[i, j] => A[j, 0]
    - a[j] => a[0]
""")
def test_only_the_growing_rows_of_a_substitution_are_summed_in_runs(sketch):
    return order_row_sums(sketch.program)


@table("""
    + loop i in 1..7 { loop j in 1..7 { A[i, j] += A[i - 1, j + 1] * A[i, j - 1] } }
    - loop j => map j && A[i, j - 1] => b[j]
    - } } => }; b[i] = A[i, 3] }
    - i in 1..7 => i in 1..
    - j in 1..7 => j in 1..
    - i in 1..7 => i in 1..7 with s = 0.0 && } } => }; yield s + 1 }
    - j in 1..7 => j in 1..7 with s = 0.0 && } } => + s; yield s + 1 } }
    - A[i, j] += => assert i + j != 7; check i != 2; A[i, j] +=
    - A[i, j] += => if j == 4 { return }; A[i, j] +=
    - A[i, j] += => v = either(B, C); A[i, j] +=
    - j in 1..7 => j in 1..i
    - j + 1] => j + 4]
""")
def test_diagonals(sketch):
    def skew(loop, *known):
        return unless_refused(least_skew(loop, *known), lambda by: by_diagonals(loop, by, 3, [loop.body[0].body]))

    return sketch.replacing(skew)


@table("""
    + loop i in 1..8 { loop j in 1..7 { A[i, j] += A[i - 1, j + 1] * A[i, j - 1] } }
    + j in 1..7 => j in 1..3
    + j + 1] => j - 1]
    - j + 1] => j + 4]
""")
def test_interleaved_rows(sketch):
    def interleave(loop, facts, aliases):
        return unless_refused(least_skew(loop, facts, aliases), lambda by: jammed(loop, by, 3, facts))

    return sketch.replacing(interleave)


@table("""
    + map i in 7 { x = a[i]; loop j in 5 with s = x { yield s * A[i, j] }; b[i] += s }
    - i in 7 => i in 7 trips && x = => check i < n; x =
    - b[i] += s => atomic y = b[0] + s
    - x = a[i] => new w[1]; w[0] = a[i]; x = w[0]
    - yield s => if s > 0 { B[i, j] += 1 }; yield s
    - b[i] += s => if s > 0 { b[i] += s }
    + b[i] += s => if s > 0 with y { yield s } else { yield x }; b[i] += y
    - j in 5 => j in i
    - x = a[i] => x = a[i]; y = k[i] && j in 5 => j in y
    - b[i] += s => loop t in 0.. { check t < 3 }
    - map i in 7 { loop j in 3 with s = i { loop t in s { A[i, t] += 1 }; yield s + 1 } }
    - map i in 7 { block out { loop j in 5 { if A[i, j] > 0 { break out } } } }
    + loop j in 5 { if A[i, j] > 0 { break out } } => if a[i] > 0 { break out }
""")
def test_unroll_and_jam(sketch):
    return sketch.replacing(lambda node, *_: why_not_jam(node) or jam(node, 3))
