"""The rewrites that merge maps or run them side by side: one program that each takes, and the near misses."""

from sketches import table

from thalweg.ir.nodes import Allocate, Map
from thalweg.ir.traversal import Substitution, changed
from thalweg.symbolic.polynomial import poly
from thalweg.transforms.blocking.time_tiling import as_sweep, time_tile
from thalweg.transforms.fusion.fuse import fuse, make_adjacent, must_precede
from thalweg.transforms.loops.checks_first import with_checks_first
from thalweg.transforms.loops.parallelise import Freedoms, as_map
from thalweg.transforms.refusals import Refusal
from thalweg.transforms.storage.reuse_buffers import with_fixed_buffers


def spliced(sketch, made):
    """The program with these nodes in place of the subjects and all between them."""
    body = sketch.program.body
    first, last = body.index(sketch.subjects[0]), body.index(sketch.subjects[-1])
    return changed(sketch.program, body=(*body[:first], *made, *body[last + 1 :]))


@table("""
    + @a[0] = 1; @b[0] = c[0]
    - c[0] => a[0]
    - @a[0] = 1 => @check far < 12 && c[0] => c[far]
    - @a[0] = 1 => @if n > 0 { return }
    - @b[0] = c[0] => @if n > 0 { return }
    - @a => show a; @a && @b[0] = c[0] => @show
    - @b[0] = c[0] => @check n < 0
    - @a[0] = 1 => @x = float64(n) && @b[0] = c[0] => @show
    - @a[0] = 1 => @x = a[0] && c[0] => x
    - @a[0] = 1 => @new w[1] && b[0] => w[0]
    + @map i in 8 { check i < n }; @new w[8]
""")
def test_swapping_two_nodes(sketch):
    return not must_precede(*sketch.subjects, sketch.aliases) and spliced(sketch, sketch.subjects[::-1])


@table("""
    + @map i in 8 { a[i] += 1 }; x = c[0]; @map j in 8 { b[j] = a[j] }
    + = a[j] => = a[j] + x
    + c[0] => a[3]
    - c[0] => a[3] && = a[j] => = a[j] + x
    - a[j] => a[j + 1]
    - a[j] => a[7 - j]
    - a[i] += => p[i] += && a[j] => q[j]
    - a[i] += 1 => b[i] = r[i] && b[j] = a[j] => r[j] = 5
    - i in 8 => i in 8 with s = add && += 1 => += 1; yield a[i] && a[j] => s
    - a[i] += 1 => check i > 0 && b[j] = a[j] => assert j < 7
    - a[i] += 1 => y = g[i]; check y < 12 && b[j] = a[j] => y = g[7 - j]; w[j] = a[y] && x = c => new w[8]; x = c
    + a[i] += 1 => check i < n && b[j] => w[j] && x = c[0] => new w[8]
    - a[i] += 1 => check i < n
    - b[j] = a[j] => check j < n
    + @map i in 8 { check i < n }; @map j in 8 with s = add { yield g[j] }
    + yield g[j] => check j < m; yield g[j]
    - yield g[j] => assert j < m; yield g[j]
    - yield g[j] => h[j] = 1; yield g[j]
    - i < n => g[i] < 12 && yield g[j] => yield h[g[7 - j]]
    - i in 8 => i in 8 trips && yield g[j] => check j < m; yield g[j]
    - i in 8 => i in 8 trips && g[j] => a[j]
    - check i < n => h[i] = 1 && yield g[j] => check j < m; yield g[j]
""")
def test_fusion(sketch):
    body, (first, second) = sketch.program.body, sketch.subjects
    placed = make_adjacent(first, body[body.index(first) + 1 : body.index(second)], second, sketch.aliases)
    fused = placed if isinstance(placed, Refusal) else fuse(first, second, sketch.facts, sketch.aliases)
    return isinstance(fused, Map) and spliced(sketch, (*placed[0], fused, *placed[1]))


@table("""
    + loop i in 8 { a[i] = b[i] }
    - i in 8 => i in 0..
    - a[i] = => if i == 3 { return }; a[i] =
    - b[i] => b[i]; raise
    - b[i] => b[i]; show
    + a[i] = => check i > 0; assert i < 7; a[i] =
    - b[i] => a[i + 1]
    + loop i in 8 with s = 0 { x = g[i]; y = s ^ x; yield y }
    + yield y => yield where(x > 0, y, s)
    + yield y => yield where(x > 0, 3, s)
    - yield y => yield where(x > 0, x, s)
    - yield y => yield where(s > 0, 3, s)
    - yield y => yield where(x > 0, 3, where(x < 0, 4, s))
    - yield y => yield where(x > 0, 1, y)
    - yield y => yield where(x > 0, y, 1)
    - yield y => yield where(s > 0, y, s)
    - yield y => h[i] = y; yield y
    - yield y => if y > 0 { h[i] = 1 }; yield y
    - s ^ x => s ^ h[i] && yield y => h[i] = 0; yield y
    - s ^ x => (s >> 1) ^ x
    - s = 0 => s = 0.0 && g[i] => a[i] && s ^ x => s + x
    - s = 0 => s = 0, v = a && yield y => yield y, b
""")
def test_parallelising(sketch):
    return sketch.replacing(as_map)


@table("""
    + loop i in 8 { check i > 0; check i < 7; a[i] = b[i] }
    - check i < 7 => assert i < 7
""")
def test_parallelising_where_any_failure_may_come_first(sketch):
    return sketch.replacing(lambda *given: as_map(*given, Freedoms(orders_failures=False)))


@table("""
    + loop i in 8 { a[i] = 1 }
    - a[i] = => check i < m; a[i] =
    + a[i] = 1 => check i < m
""")
def test_parallelising_where_later_trips_must_not_be_seen(sketch):
    return sketch.replacing(lambda *given: as_map(*given, Freedoms(hides_later_trips=True)))


@table("""
    + new w[8]; map i in 8 { y = k[i]; check y < n; w[i] = a[y] }
    - w[i] = => b[i] =
    - ; w[i] = a[y] =>
    - check y < n => if y > n { raise }
    - y = k[i] => w[i] = 1; y = int64(w[i])
""")
def test_making_checks_first(sketch):
    return sketch.replacing(lambda node, _, aliases: with_checks_first(node, aliases))


@table("""
    + @map i in 1..11 { a[i] = b[i - 1] + b[i + 1] }; @map j in 1..11 { b[j] = a[j - 1] + a[j + 1] }
    + @map j => @a[0] = a[1]; @map j
    - a[i] = => p[i] = && a[j - 1] + a[j + 1] => q[j + 1]
    - a[i] = => r[i] += && a[j - 1] + a[j + 1] => r[j]
    - @map j => @loop j
    - j in 1..11 => j in 1..11 with s = add && a[j + 1] => a[j + 1]; yield 1
    - j in 1..11 => j in 1..11 threads
    - b[j] = => check j < n; b[j] =
    - b[j] = => x =
    - a[j + 1] => a[11 - j]
    - a[i] = => e[i] = && a[j + 1] => e[j + 20]
    - b[j] = a[j - 1] + a[j + 1] => y = k[j]; b[y] = 1
    - i in 1..11 => i in 1..m
    - @map j => @if n > 0 { a[0] = 1 }; @map j
    - a[i] = b[i - 1] + b[i + 1] => a[11 - i] = 1
    + @map i in 1..11 { map l in 3 { A[i, l] = b[i] } }; @map j in 3 { A[0, j] = A[1, j] }
""")
def test_time_tiling(sketch):
    sweep = as_sweep(sketch.subjects, {sketch.parameters.get("m")}, sketch.aliases)
    return not isinstance(sweep, Refusal) and spliced(sketch, time_tile(sweep, poly(2), poly(1), sketch.facts))


@table("""
    + new x[12]; map i in 12 { x[i] = a[i] };
        loop t in m with u = x { new w[12]; map i in 12 { w[i] = u[11 - i] * 2 }; yield w }
    - t in m => t in 0..
    - with u = x => && u[11 - i] => a[i] && ; yield w =>
    - yield w => raise
    - yield w => if t == 2 { return }; yield w
    - yield w => show; yield w
    - new w[12] => new w[13] && yield w => yield w[1:13]
    - u = x => u = x[zero:zero + 12]
    - u = x => u = x, v = b && t in m => t in 5 && yield w => yield w, w
    - yield w => v = either(u, u); yield w
    - yield w => v = either(w, w); yield w
    - yield w => yield b
    - u = x => u = a
    + u = x => u = a && t in m => t in 5
    - u = x => u = a && t in m => t in 5 && yield w => u[0] = 1; yield w
    - * 2 => * x[0] && yield w => u[0] += 1; yield w
    - u = x => u = x, v = x && yield w => new y[12]; u[0] += 1; map i in 12 { y[i] = v[i] }; yield w, y
    - u = x => u = x, s = 0.0 && yield w => yield w, u[0]
    - with u = x => with s = 0.0 && u[11 - i] => s && yield w => yield s + 1
""")
def test_fixed_buffers(sketch):
    loop, body = sketch.subjects[0], sketch.program.body
    made = with_fixed_buffers(loop, {node.array for node in body if isinstance(node, Allocate)}, sketch.facts)
    if made:
        renamer = Substitution()
        renamer.arrays |= made[1]
        return changed(sketch.program, body=(*body[: body.index(loop)], *made[0], renamer.node(body[-1])))


@table("""
    + new w[64, 2]; @map i in 64 { w[i, 0] = e[i] }; @map j in 63 { f[j] = w[j, 0] + w[j + 1, 0] }
    + new w => new v[64, 2]; new w
    - w[64, 2] => w[64] && w[i, 0] => w[i] && w[j, 0] + w[j + 1, 0] => w[j] + w[j + 1]
    - w[64, 2] => w[64, 64] && w[i, 0] => w[0, i] && w[j, 0] + w[j + 1, 0] => w[0, j] + w[0, j + 1]
    - @map j => @w[30, 0] = 5; @map j
""")
def test_keeping_a_ring_of_rows(sketch):
    own = [node.array for node in sketch.program.body if isinstance(node, Allocate)]
    made = time_tile(as_sweep(sketch.subjects, set(), sketch.aliases), poly(2), poly(1), sketch.facts, own=own)
    sketch.assert_equivalent(spliced(sketch, made))
    return any(isinstance(node, Allocate) for node in made)
