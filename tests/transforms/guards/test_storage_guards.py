"""The rewrites that change where a value is kept: one program that each takes, and the near misses."""

from sketches import table

from thalweg.analysis.effects import effects
from thalweg.ir.nodes import Map
from thalweg.ir.traversal import changed, walk
from thalweg.transforms.cleanup.common_maps import share_repeated_maps
from thalweg.transforms.fusion.concatenations import as_join, as_one_formula, as_piece
from thalweg.transforms.fusion.inline import Inliner, as_formula, why_not_inline
from thalweg.transforms.storage.array_contraction import shrink_arrays
from thalweg.transforms.storage.copy_before_update import with_thin_reads_copied
from thalweg.transforms.storage.double_buffer import with_second_buffer
from thalweg.transforms.storage.packing import with_column_staged
from thalweg.transforms.storage.privatise import privatise_arrays
from thalweg.transforms.storage.rotation import as_rotation
from thalweg.transforms.storage.scalar_promotion import carry_recurrences, promote_elements


def inlined(sketch, formula):
    """The subjects make the array, and all that follows them may read it."""
    body = sketch.program.body
    rest = body[body.index(sketch.subjects[-1]) + 1 :]
    if not formula or why_not_inline(formula, rest, sketch.aliases):
        return None
    return changed(sketch.program, body=(*body[: -len(rest)], *Inliner({formula.array: formula}).body(rest)))


@table("""
    + new w[8]; @map i in 8 { w[i] = a[i] * 2 }; b[0] = w[0] + w[7]
    - @map => @loop
    - * 2 => * 2; w[i] += 1
    - w[i] = a[i] * 2 => check i < n
    - w[i] = a[i] * 2 => x = a[i]
    - i in 8 => i in 7
    - i in 8 => i in 1..8
    - w[i] = => w[7 - i] =
    - b[0] = => a[0] = 5; b[0] =
    - a[i] => p[i] && b[0] = => q[1] = 5; b[0] =
    - new => show a; new && b[0] = => bump; b[0] =
    + new => show a; new && b[0] = => bump; b[0] = && a[i] * 2 => i
    + new w[1, 8]; @map i in 8 { w[0, i] = a[i] }; b[0] = w[0, 7]
    - w[1, 8] => w[2, 8] && w[0, 7] => w[1, 7]
    - w[0, i] => w[n - 8, i]
    - { w[0, i] = a[i] } => { map j in zero { w[0, i] = a[i] } }
""")
def test_inlining(sketch):
    return inlined(sketch, as_formula(sketch.subjects[0]))


@table("""
    + map i in 3 { a[i + 2] = b[i] }
    - i + 2 => 2 * i
""")
def test_a_piece_is_a_box(sketch):
    return as_piece(sketch.subjects[0])


@table("""
    + new w[8]; @map i in 3 { w[i] = a[i] }; @map i in 5 { w[i + 3] = b[i] }; map i in 8 { c[i] = w[i] }
    - = a[i] => = a[i]; w[i] += 1
    - w[i] = a[i] => check i < n
    - w[i] = a[i] => x = a[i]
    - { w[i] = a[i] } => { map j in zero { w[i] = a[i] } }
    - w[i] = a[i] => w[2 * i] = a[i]
    - w[i] = a[i] => w[i // 2] = a[i]
    - w[i + 3] => w[i + 2]
    - i in 5 => i in 4
    - i in 3 => i in 0 && i in 5 => i in 8 && w[i + 3] => w[i]
    - new w[2, 8]; @map i in 3 { w[0, i] = a[i] }; @map i in 5 { w[0, i + 3] = b[i] }; map i in 8 { c[i] = w[1, i] }
    - new w[n + 5]; @map i in n { w[i] = a[i] }; @map i in 5 { w[i + n] = b[i] }; c[0] = w[1]
""")
def test_inlining_pieces(sketch):
    pieces = list(map(as_piece, sketch.subjects))
    join = all(pieces) and as_join(pieces, sketch.facts)
    return inlined(sketch, join and as_one_formula(join))


def rotated(rotation):
    return rotation and rotation.around((rotation.loop,))


@table("""
    + loop t in 5 { new w[10]; map i in 10 { w[i] = a[i] + a[i + 2] }; map j in 10 { a[j + 1] = w[j] * 0.5 } }
    + 0.5 } => 0.5 }; a[0] = a[1]
    - t in 5 => t in 0..
    - t in 5 => t in 5 with s = 0.0 && 0.5 } => s }; yield s + 1
    - 0.5 } => 0.5 }; v = either(b, c)
    - 0.5 } => 0.5 }; if t == 2 { return }
    - loop t => show a; loop t && 0.5 } => 0.5 }; show
    - loop t in 5 { new w[10]; => new w[10]; loop t in 5 { && 0.5 } } => 0.5 } }; b[0] = w[0]
    - map j => loop j
    - map j in 10 { a[j + 1] = w[j] * 0.5 } => a[1] = w[0]
    - w[j] * 0.5 => w[j] * 0.5; b[j] = 1
    - w[j] * 0.5 => w[j] * 0.5; a[j + 1 + zero] += 1
    - a[j + 1] = => x =
    + w[i] = a[i] + => w[i] = a[i] + b[i] + && 0.5 } => 0.5 }; b[t] = a[t]
    - a[j + 1] = => if j > 3 { a[j + 1] = && 0.5 } => 0.5 } }
    - a[j + 1] = => check j < 9 + n; a[j + 1] =
    - 0.5 } => 0.5 }; b[t] = w[0]
    - w[j] * 0.5 => w[j] * w[0]
    - a[i] + a[i + 2] => b[i]
    - a[i] + a[i + 2] => p[i] + q[i + 2] && a[j + 1] => p[j + 1]
    - a[i] + a[i + 2] => r[i] + r[i + 2] && a[j + 1] => r[j + 1]
    - new w[10]; => new a[12]; new w[10];
    - j in 10 => j in n
    - loop t in 5 { new w[12]; map i in 12 { w[i] = A[i, 1] }; map j in 12 { A[j, 0] = w[j] } }
""")
def test_second_buffer(sketch):
    return sketch.replacing(lambda loop, _, aliases: rotated(with_second_buffer(loop, aliases)))


@table("""
    + loop t in 5 with u = a, v = b { map i in 12 { v[i] += u[i] }; yield v, u }
    - t in 5 => t in 0..
    - with u = a, v = b => && map i in 12 { v[i] += u[i] }; yield v, u => a[t] = 1
    + v = b => v = b, s = 0.0 && yield v, u => yield v, u, s + 1
    - yield => x = either(u, v); yield
    - yield => if t == 2 { return }; yield
    - v = b => v = b, x = g, y = h && yield v, u => yield v, u, y, x
    - u = a, v = b => u = e[1:13], v = e[20:32]
    - u = a => u = a[zero:zero + 12]
    - yield v, u => yield v, v
    - yield v, u => yield c, u
    - v = b => v = b, x = c, y = d && yield v, u => yield v, x, y, u
    + loop t in 5 with u = a, v = b { new w[12]; map i in 12 { w[i] = u[i] + v[i] }; yield w, u }
    - yield w => v[0] += 1; yield w
    - yield w, u => yield w, w
    - yield w, u => yield w, v
    - new x[12]; loop t in 5 with u = a, v = x { new w[12]; map i in 12 { w[i] = u[i] + 1 }; yield w, c }
""")
def test_rotation(sketch):
    return sketch.replacing(lambda loop, *_: rotated(as_rotation(loop)))


@table("""
    + map j in 8 { loop t in 2 { loop i in 12 { A[i, j] += b[i] } } }
    - A[i, j] += => d[j] +=
    - { loop t => { new A[12, 12]; loop t
    - { loop t => { v = either(A, B); loop t
    - { loop t => { check j < n; loop t
    - in 8 => in 8 with s = add && } } } => } }; yield A[0, j] }
    - A[i, j] += b[i] => A[i, j] += b[i]; atomic x = A[0, j] + 1.0
    - A[i, j] += b[i] => Z[i, j] += 1
    - A[i, j] += b[i] => B[j, i] += R[i, j]
    - j in 8 => j in 1 && A[i, j] += b[i] => P[i, j] += Q[i, j]
    - A[i, j] += b[i] => A[j, i] += b[i]
    - A[i, j] += b[i] => B[j, i] += A[i, j + min(max(t, 0), 1)]
    - j in 8 => j in far && A[i, j] += b[i] => if j < 12 { B[j, i] += A[i, j] }
    - j in 8 => j in 4 && b[i] => b[i]; A[i, j + 4] = 1
    + j in 8 => j in 4 && b[i] => A[i, j + 4]
    - j in 8 => j in 1 && b[i] => A[0, zero]
    - i in 12 => i in 3
    - j in 8 => j in 8 threads && i in 12 => i in 3
    - A[i, j] += b[i] => if i == t { A[i, j] += b[i] }
    + j in 8 => j in 8 threads && A[i, j] += b[i] => if i == t { A[i, j] += b[i] }
    - t in 2 => t in n
    - t in 2 => t in 0..
    + i in 12 => i in 3 && A[i, j] += b[i] => B[j, i] += A[i, j]
""")
def test_staging_a_column(sketch):
    def stage(node, *known):
        arrays = effects(node).arrays
        return with_column_staged(node, next(a for name in "AdZRP" for a in arrays if a.name == name), *known)

    return sketch.replacing(stage)


@table("""
    + loop t in 5 { a[0] += b[t] }
    - b[t] => b[t]; if t == 2 { return }
    - loop => show a; loop && b[t] => b[t]; show
    - t in 5 => t in 0..
    - a[0] += => new w[1]; w[0] =
    - b[t] => b[t]; v = either(a, c)
    - a[0] += b[t] => r[0] += r[1]
    - a[0] += b[t] => p[0] += q[t]
    - a[0] += => a[lane] +=
    - a[0] => a[t]
    - b[t] => a[t]
    + b[t] => a[t + 1]
    + a[0] => a[m]
    + b[t] => b[t]; map i in 8 { c[i] += a[0] }
    - t in 5 => t in zero && a[0] => a[far]
    - a[0] += => check far < 12 + t * g[0] * 0; a[far] +=
    - a[0] += b[t] => if far < 12 { a[far] += b[t] }
    + a[0] += b[t] => if b[t] > 0 { loop i in 2 { a[0] += b[t] } }
    - a[0] += b[t] => map i in 1 { a[0] += b[t] }
    - a[0] += b[t] => atomic x = a[0] + 1.0
    - a[0] += b[t] => if t > 1 { map i in 1 { a[0] += b[t] } }
    - a[0] += b[t] => block out { if t > 1 { a[0] += b[t]; break out } }
    - a[0] += b[t] => if b[t] > 5 { a[0] += 1; raise }
    + map i in 8 { @loop t in 5 { if b[t] > 0 { a[i] += b[t] } } }
    - if b[t] > 0 { a[i] => if i == 3 { a[0]
    - a[i] += b[t] } => a[i] += b[t] } }; loop t in 5 { if i < 0 { a[i + 1] = 0 }
    + @loop => new a[12]; a[0] = 0; @loop && a[i] += => a[0] +=
""")
def test_promotion(sketch):
    around = [node for node in walk(sketch.program.body) if isinstance(node, Map) and sketch.subjects[0] in node.body]
    return sketch.replacing(lambda loop, *known: promote_elements(loop, around, *known))


@table("""
    + loop i in 1..9 { x = a[i - 1]; a[i] = x + b[i] }
    - 1..9 => 1.. && x = => check i < 9; x =
    - 1..9 => 1..9 by 2
    - loop => show a; loop && + b[i] => + b[i]; bump
    - + b[i] => + b[i]; raise
    - + b[i] => + b[i]; a[i - 0 + zero] = 7
    - a[i - 1] => a[i - 1 + lane] && a[i] => a[i + lane]
    - a[i - 1] => A[i - 1, min(max(lane, 0), 3)] && a[i] => A[i, min(max(lane, 0), 3)]
    - x = a[i - 1]; a[i] = => y = k[i]; x = a[i - 1 + y]; a[i + y] =
    - x = a[i - 1]; a[i] = => y = k[i]; x = A[i - 1, min(max(y, 0), 3)]; A[i, min(max(y, 0), 3)] =
    - a[i - 1] => a[0] && a[i] => a[0]
    - x = a[i - 1]; a[i] = x + b[i] => a[i * zero] = b[i]; c[i] = a[(i - 1) * zero]
    - a[i - 1] => A[i - 1, (i - 1) // 2] && a[i] => A[i, i // 2]
    - a[i - 1] => a[i + 1]
    - 1..9 => 0..9 && x = a[i - 1]; a[i] = x + b[i] => if i > 0 { b[i] = a[i - 1] }; a[i] = 1
    - a[i] = x + b[i] => if x > 0 { a[i] = x + b[i] }
    - a[i] = x + b[i] => y = a[i]; if x > 0 { a[i] = x + y }
    - a[i - 1] => p[i - 1] && a[i] = x + b[i] => y = p[i]; q[i + 1] = x + y
    - a[i - 1] => r[i - 1] && a[i] => r[i]
    + a[i] = x + b[i] => y = a[i]; b[i] = x + y
    - a[i] = x + b[i] => b[i] = x + a[i]
    - a[i] = x + b[i] => b[i] = a[i]; c[i] = x
""")
def test_carrying_neighbours(sketch):
    return sketch.replacing(carry_recurrences)


@table("""
    + map i in 8 { map j in 8 { B[i, j] = A[0, j] } }
    - map i => loop i
    - B[i, j] = A[0, j] => if j < 3 { B[i, j] = A[0, 4 * j] }
    - A[0, j] => A[i, j]
    - A[0, j] => A[k[i], j]
""")
def test_snapshots(sketch):
    def copy(node, *_):
        return (made := with_thin_reads_copied(node, [sketch["A"]])) and (*made[0], made[1])

    return sketch.replacing(copy)


@table("""
    + new w[8]; w[0] = 1; map i in 8 { w[i] = a[i]; b[i] = w[i] }
    - b[i] = w[i] } => b[i] = w[i] }; c[0] = w[3]
    - w[i] = a[i] => w[i] += a[i]
    - map i => loop i
    - w[0] = 1; =>
    - map i in 8 { w[i] = a[i]; b[i] = w[i] } => map i in 1 { w[0] = a[i]; b[i] = w[0] }
    - w[0] = 1 => v = either(w, w) && b[i] = w[i] } => b[i] = w[i] }; c[0] = v[3]
""")
def test_privatising(sketch):
    return privatise_arrays(sketch.program, lambda _: True)


@table("""
    + new w[8]; loop i in 8 { w[i] = a[i]; b[i] = w[i] }
    - b[i] = w[i] } => b[i] = w[i] }; c[0] = w[3]
    - new w[8]; => new u[1]; new w[8]; && b[i] = w[i] => b[i] = w[0]
    - b[i] = w[i] => v = either(w, w); b[i] = v[0]
    - i in 8 => i in 8 with s = w[0] && w[i] = a[i]; b[i] = w[i] => yield s
    - w[i] = a[i]; b[i] = w[i] => if i == 0 { w[0] = a[0] }; b[i] = w[0]
    - w[i] = a[i]; b[i] = w[i] => if i % 2 == 0 { w[i // 2] = a[i] }; b[i] = w[i // 2]
    - loop i in 8 { w[i] = a[i]; b[i] = w[i] } => if n > 0 { w[0] = a[0]; b[0] = w[0] }
""")
def test_shrinking(sketch):
    return shrink_arrays(sketch.program)


@table("""
    + new v[8]; new w[8]; map i in 8 { v[i] = a[i] * 2 }; map j in 8 { w[j] = a[j] * 2 }; b[0] = v[1] + w[2]
    - map j => a[2] = 5; map j
    - new v => show a; new v && map j => bump; map j
    - b[0] = => w[1] = 5; b[0] =
    - b[0] = => x = either(w, w); x[1] = 5; b[0] =
    - a[j] * 2 => a[j] * 3
    - a[j] * 2 => c[j] * 2
    - a[j] * 2 => a[j] * 2 + 1
    - new w[8] => new w[9]
    - v[i] = a[i] * 2 => v[i] += a[i] && w[j] = a[j] * 2 => w[j] += a[j]
    - v[i] = a[i] * 2 => v[i] = a[i]; v[i] += 1 && w[j] = a[j] * 2 => w[j] = a[j]; w[j] = v[j] + 1
    - map j => loop j
    - b[0] = v[1] + w[2] => return v, w
    + map i in 8 with s = add { yield a[i] }; map j in 8 with u = add { yield a[j] }
    - u = add => u = maximum
    - yield a[i] => check i < n; yield a[i] && yield a[j] => assert j < n; yield a[j]
    - yield a[i] => x = a[i]; yield x && yield a[j] => map l in 0 { }; yield a[j]
    - map i in 8 with s = add { loop t in 2 with x = 1.0 { yield x + a[i] }; yield x };
        map i in 8 with u = add { loop t in 2 by 2 with x = 1.0 { yield x + a[i] }; yield x }
""")
def test_sharing_repeated_maps(sketch):
    return share_repeated_maps(sketch.program)
