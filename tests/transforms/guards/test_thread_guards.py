"""The rewrites for work that threads or groups share: one program that each takes, and the near misses."""

import pytest
from sketches import Sketch, table

from thalweg.errors import UnsupportedError
from thalweg.ir.dtypes import INT32, INT64
from thalweg.ir.nodes import Barrier
from thalweg.ir.traversal import walk
from thalweg.symbolic.polynomial import poly
from thalweg.transforms.gpu.barriers import with_barriers
from thalweg.transforms.kernels.barrier_fission import split_at_barriers, unmarked
from thalweg.transforms.kernels.races import refuse_races
from thalweg.transforms.reductions.atomics import as_reduction, free_updates, with_private_copies
from thalweg.transforms.reductions.scatters import in_parallel, is_scattering, scatter_levels


@table("""
    + map i in 8 { atomic x = a[k[i]] + b[i] }
    - b[i] => b[i]; check x < 0.5
    - b[i] => b[i]; atomic y = a[0] * 2.0
    - + b[i] => - b[i]
    - b[i] => a[0]
    - a[k[i]] + b[i] => p[k[i]] + q[i]
    - atomic => new a[4]; atomic
""")
def test_private_copies(sketch):
    def privatise(node, _, aliases):
        return (updates := dict(free_updates(node, aliases))) and with_private_copies(node, updates, poly(3))

    return sketch.replacing(privatise)


@table("""
    + map i in 8 { c[i] = 1; block out { atomic x = a[0] + b[i]; if b[i] > 0 { break out }; atomic y = a[0] + 1.0 } }
""")
def test_atomics_as_a_reduction(sketch):
    return sketch.replacing(lambda node, *_: as_reduction(node, sketch["a"].at(0), "add"))


@table("""
    + loop i in 12 { y = k[i]; h[y] += g[i] }
    + h[y] += g[i] => loop t in 2 { h[y] += g[i] }
    + h[y] += g[i] => loop t in 2 { x = g[t] }; h[y] += g[i]
    + h[y] += g[i] => loop t in y { h[y] += g[i] }
    + h[y] += g[i] => map t in 2 { H[y, t] += g[i] }
    + h[y] += g[i] => if y > 1 { h[y] += g[i] }
    + h[y] += g[i] => loop t in 2 { h[y] += 1 }; loop t in 2 { g[y] += 1 }
    + h[y] += g[i] => new w[4] int64; loop t in 2 { w[y] = t }; h[y] += w[y]
    - loop => map && y = k[i] => y = i
    - i in 12 => i in 0..
    - i in 12 => i in 12 with s = 0 && g[i] => s; yield s + 1
    - g[i] => g[i]; raise
    - y = => if i == 5 { return }; y =
    - y = => show; y =
    - y = => v = either(a, b); y =
    - y = => atomic x = a[0] + 1.0; y =
    - y = => check i > 0; assert i < 11; y =
    - h[y] => h[i]
    - h[y] => h[n]
    - loop => v = either(h, h); loop && g[i] => v[0]
    - h[y] += g[i] => r[y] = b[i]
    + h[y] += => h[y] -=
    + h[y] += g[i] => h[y] = g[i] + h[y]
    + h[y] += g[i] => x = h[y]; h[y] = maximum(x, g[i])
    + h[y] += g[i] => h[y] = h[y] * 3 + 1
    + h[y] += g[i] => h[y] = negative(h[y])
    + h[y] += g[i] => a[y] = tally(a[y], b[i])
    + h[y] += g[i] => f[y] = maximum(float64(f[y]), b[i])
    - h[y] += g[i] => h[y] = g[i] - h[y]
    - h[y] += g[i] => h[y] = h[y] * 3 + g[i]
    - h[y] += g[i] => h[y] = h[y] * (h[y] + g[i])
    - h[y] += g[i] => h[y] = h[y] // g[i]
    - h[y] += g[i] => h[y] = int32(h[y]) + int32(g[i] * 300000000)
    - h[y] += g[i] => h[y] = float64(h[y]) * b[i]
    - h[y] += g[i] => h[y] = where(g[i] > 0, h[y], g[i])
    - h[y] += g[i] => a[y] += b[i]
    - loop => new w[4] int32; loop && h[y] += g[i] => w[y] = maximum(int64(w[y]), g[i] * 300000000)
    - g[i] => h[0]
    - g[i] => g[i]; h[y] *= g[i]
    - g[i] => g[i]; g[i] = h[y]
    - g[i] => g[i]; if h[y] > 0 { g[i] = 1 }
    - h[y] += g[i] => x = h[y]; h[y] = add(x, g[i]); h[y] = add(x, 1)
    - h[y] += g[i] => x = h[y] & 7; h[y] += g[x]
    - h[y] += g[i] => x = h[0]; loop t in 2 { h[y] += x }
    + loop i in 12 { y = k[i]; a[y] = b[i] }
    + b[i] => b[0]
    + b[i] => b[0]; if i > 5 { a[3 - y] = 2 }
    + b[i] => b[i]; c[y] = b[i]; h[y] += 1; d[i] = 1
    + a[y] = b[i] => loop t in 2 { a[y] = A[i, t] }
    + a[y] = b[i] => loop t in y { a[y] = A[i, t] }
    + a[y] = b[i] => new w[1]; w[0] = b[i]; a[y] = w[0]
    + a[y] = b[i] => map t in 2 { A[y, t] = b[i] }
    - b[i] => a[i]
    - a[y] = b[i] => c[i] += 1; if c[i] > 1 { a[y] = b[i] }
    + loop i in 12 { y = k[i]; a[y] = 1; c[i] += 1 }
    + a[y] = 1 => loop t in 4 - y { a[y // 4] = A[i, t] } && c[i] += 1 =>
    - c[i] += 1 => atomic x = c[i] + 1.0
    - a[y] = 1 => h[y] = (h[y] + g[i]) * h[y]
    - a[y] = 1 => x = h[y] & 7; h[x] += 1
    + a[y] = 1 => h[y] += 1; h[3 - y] += 2
""")
def test_scattering(sketch):
    def scatter(loop, *known):
        return is_scattering(loop) and (levels := scatter_levels(loop)) and in_parallel(levels, *known)

    return sketch.replacing(scatter)


@pytest.mark.parametrize(
    "text",
    [
        "map i in 4 { a[i] = 1 }; barrier; map i in 4 { b[i] = a[3 - i] }",
        "map i in 4 { b[i] = a[3 - i] }; barrier; map i in 4 { a[i] = 1 }",
        "map i in 4 { p[i] = 1 }; barrier; map i in 4 { b[i] = q[i] }",
        "map i in 4 { a[i] = 1 }; map i in 4 { b[i] = 1 }",
        "map i in 4 { a[i] = 1 }; barrier; if n > 0 { map i in 4 { b[i] = 1 }; barrier }",
        "map i in 4 { a[i] = 1 }; barrier; if n > 0 { return }",
        "if n > 0 with x { map i in 4 { a[i] = 1 }; barrier; yield 1 } else { yield 2 }",
        "loop t in 3 { barrier; a[0] = 1; map i in 4 { b[i] = 1 }; barrier; x = a[0] }",
    ],
)
def test_barriers_stand_just_where_they_are_needed(text):
    wanted = (sketch := Sketch(text)).program.body[:-1]
    made = with_barriers(unmarked(sketch.program).body[:-1], sketch.aliases)
    assert [isinstance(node, Barrier) for node in walk(made)] == [isinstance(node, Barrier) for node in walk(wanted)]


@table("""
    + map i in 4 group { x = a[i]; a[i] = 0; barrier; b[i] = x }
    + x = => atomic y = c[0] + 1.0; x =
    + x = => if n < 0 { c[0] = 1 }; x =
    + x = => new w[2]; w[0] = a[i]; x = && = x => = w[0]
    + x = => check i < minus; y = c[far]; x = && = x => = x + y
    + x = => check i < minus; assert n < 0; x =
    + x = => check i < minus; loop t in 0.. { }; x =
    + x = a[i]; a[i] = 0 => if i == 3 { a[0] = 5 }; x = a[0]
    + x = a[i] => y = 2 * i; x = a[y]  && a[i] = 0 => a[y] = 0
    + barrier => loop t in 2 { barrier; c[i] += 1 }
    + barrier => if n > 0 { barrier; c[i] += 1 }
    + map i in 4 group { block out { barrier; if i < 9 { break out }; b[i] = c[far] } }
    + b[i] = c[far] => y = c[far]; b[i] = y
    + if i < 9 { break out }; b[i] = c[far] => if i < 2 { break out }; b[i] = 1
    + if i < 9 { break out }; b[i] = c[far] => if n > 0 { break out }; b[i] = 1; barrier; c[i] = 1
    + if i < 9 { break out }; b[i] = c[far] => block inner { if i < 2 { break inner }; b[i] = 1 }; c[i] = 1
    + barrier; if i < 9 { break out }; b[i] = c[far] => if n > 0 { barrier; if i < 2 { break out } }; b[i] = 1
    + barrier; if i < 9 { break out }; b[i] = c[far] => if n > 0 { barrier; break out }; b[i] = 1; barrier
    - barrier; =>
    + map i in 4 group { block out { barrier; b[i] = 1; if n > 0 { break out }; c[i] = 1 } }
    + if n > 0 { break out }; c[i] = 1 => raise
    + barrier => loop t in 0.. { barrier; if t > 1 { break out } } && ; b[i] = 1; if n > 0 { break out }; c[i] = 1 =>
    + barrier => if n > 0 { barrier } else { break out }
    + barrier => loop t in 2 { barrier; if t > 0 { break out } }
    + barrier => if n > 0 { if m > 0 { barrier; if i < 2 { break out } }; d[i] = 1 }
    + barrier => loop t in 2 with s = 0.0 { if n > 0 { barrier; if m < 0 { break out } }; d[i] += s; yield s + 1 }
    + barrier => if n > 0 { barrier; if i > 8 { break out } }; d[i] = a[3 - i]; barrier
    + map t in 2 { map i in 4 group { x = A[t, i]; barrier; B[t, i] = x } }
    + barrier => if i < 9 { barrier }
    + barrier => loop u in i..i + 2 { barrier; C[t, i] += float64(u) }
    + map i in 4 group { block out { if i < 2 { break out }; b[i] = 1 }; barrier }
    + map i in 4 group { block out { if i < 9 { break out }; barrier; b[i] = 1 } }
""")
def test_cutting_at_barriers(sketch):
    return split_at_barriers(sketch.program)


@pytest.mark.parametrize(
    "lines",
    [
        "new w[n]; w[0] = 1; barrier; b[i] = w[0]",
        "if i > 0 with v { yield a } else { yield c }; barrier; b[i] = v[0]",
        "new w[12]; loop t in 2 with v = w { barrier; yield a }",
    ],
)
def test_an_array_that_cannot_be_kept_across_a_barrier_is_refused(lines):
    with pytest.raises(UnsupportedError, match="lives across a barrier"):
        split_at_barriers(Sketch("map i in 4 group {" + lines + "}").program)


@pytest.mark.parametrize(("count", "dtype"), [("12", INT32), ("n", INT64)])
def test_the_ranks_of_a_scatter_fit_their_dtype(count, dtype):
    sketch = Sketch(f"loop i in {count} {{ a[k[i]] = b[i] }}")
    assert in_parallel(sketch.subjects, sketch.facts, sketch.aliases)[0].array.dtype is dtype


@table("""
    + map i in 8 group { a[0] = b[i] }
    - group =>
    - a[0] => a[i]
    - a[0] => a[7 - i]
    - a[0] => a[k[i]]
    - a[0] => a[i * i]
    - b[i] => b[0]
    - a[0] = b[i] => if i == 0 { a[0] = b[i] }
    - a[0] = b[i] => a[i] = 1; c[i + 1] = 2
    - a[0] = b[i] => a[i] = 1; a[i + 1] = 1
    - a[0] = b[i] => x = b[0]; a[0] = x; a[0] = x
    - a[0] = b[i] => x = b[i]; y = 2.0 * b[0]; a[0] = y
    - a[0] = b[i] => loop t in i..i + 1 { a[t] = b[i] }
    + a[0] = b[i] => loop t in 3 { a[t] = b[i] }
    + a[0] = b[i] => a[i] = 1; a[i + 1] = 2
    + a[0] = b[i] => x = b[i]; a[0] = x
    + a[0] = b[i] => if b[i] > 0 with x { yield 1.0 } else { yield 2.0 }; a[0] = x
    + a[0] = b[i] => a[0] += 1
    - a[0] = b[i] => y = i & 7; a[y] = b[i]
    + a[0] = b[i] => y = i >> 1; a[y] = b[i]
    + a[0] = b[i] => y = i & 3; a[y] = b[i]
    - a[0] = b[i] => y = i & 6; a[y] = b[i]
    - a[0] = b[i] => y = i >> 63; a[y] = b[i]
    - a[0] = b[i] => y = i & (0 - 2); a[y] = b[i]
    + a[0] = b[i] => x = g[i] & 1; y = g[i] >> 1; a[0] = b[i]
""")
def test_signing_for_stores_that_may_race(sketch):
    return refuse_races(sketch.program) is not sketch.program
