"""The rewrites that regroup totals or take a nest apart: one program that each takes, and the near misses."""

from unittest import mock

from sketches import Sketch, table
from structures import PROCESSORS

from thalweg.ir.nodes import Allocate, Map
from thalweg.symbolic.polynomial import poly
from thalweg.transforms.blocking.row_panels import in_groups
from thalweg.transforms.gpu import shared_tiles
from thalweg.transforms.gpu.shared_tiles import SharedTiling, Tiles
from thalweg.transforms.gpu.slot_totals import in_slots, with_runs_spelled
from thalweg.transforms.loops.unroll import unroll
from thalweg.transforms.nests import distribute_map, perfect_nest, sunk
from thalweg.transforms.primitives.fission import fission, with_runs_apart
from thalweg.transforms.products.recognition import as_one_triangle, as_product, has_whole_blocks
from thalweg.transforms.products.register_tiling import Tiling, tile
from thalweg.transforms.reductions import scans
from thalweg.transforms.reductions.accumulations import as_column_reduction, as_tally, by_rows
from thalweg.transforms.summation import stage_terms


def accumulated(sums):
    return sums and (*map(Allocate, sums.partials), *in_groups([sums], [], poly(2), 2), *sums.finish)


@table("""
    + map j in 8 { x = b[j]; map i in 5 with s = add/panels { yield A[i, j] * x }; a[j] = s }
    + add/panels => add/sequence
    - add/panels => add/lanes
    - map j => loop j
    - j in 8 => j in 8 with u = add && a[j] = s => yield s
    - j in 8 => j in 8 threads
    - map i in 5 with s = add/panels { yield A[i, j] * x }; a[j] = s => y = x
    - map i => c[j] = 1; map i
    - with s = add/panels { yield A[i, j] * x }; a[j] = s => { y = x }
    - yield => B[i, j] += 1; yield
    - yield => check i < n; yield
    - yield => v = either(B, C); yield
    - yield => loop t in 2 { y = x }; yield
    - i in 5 => i in j
    + map j in 8 { loop i in 5 with s = 1.0 { yield s * A[i, j] }; a[j] = s }
    - i in 5 => i in 0..
""")
def test_reducing_by_rows(sketch):
    return sketch.replacing(lambda node, *_: (nest := as_column_reduction(node)) and accumulated(by_rows(nest)))


@table("""
    + new w[4] int64; map j in 4 { w[j] = j }; @loop i in 12 { y = k[i]; w[y] += g[i] }; map j in 4 { h[j] = w[j] }
    + w[y] += g[i] => x = w[y]; w[y] = x + g[i]
    - i in 12 => i in 0..
    - i in 12 => i in 12 with s = 0 && g[i] => s; yield s + 1
    - y = => if i == 5 { return }; y =
    - @loop => show w; @loop && y = => show; y =
    - y = => v = either(a, b); y =
    - y = => atomic x = w[0] + 1; y =
    - w[y] += g[i] => x = y
    - w[y] += => h[y] +=
    - y = => check i < 20 - n; assert i < 30 - n; y =
    - @loop => v = either(w, w); @loop && g[i] => v[0]
    - w[y] += g[i] => loop t in 0.. { w[y] += g[i]; check t < 3 }
    - w[y] += g[i] => loop t in y { w[y] += g[i] }
    - w[y] += g[i] => w[y] -= g[i]
    - w[4] int64 => w[4] && g[i] => a[i] && h[j] => b[j]
    - w[y] += g[i] => w[y] = w[0] + g[i]
    - w[y] += g[i] => x = w[y]; w[y] = x + x % 3
    - w[y] += g[i] => w[y] += g[i]; w[y] *= 2
    - w[y] += g[i] => w[y] = g[i]
    - w[y] += g[i] => w[y] += w[0]
    - g[i] => w[y]
    - w[y] += g[i] => x = w[y]; w[y] = x + 1; if x > 3 { w[0] += 1 }
    - w[y] += g[i] => x = w[y]; if i > 3 { w[y] += 1 }; w[y] = x + 1
""")
def test_tallying(sketch):
    return sketch.replacing(lambda loop, _, aliases: accumulated(as_tally(loop, {sketch["w"]}, aliases)))


@table("""
    + loop i in 11 with s = 3 { x = g[i]; h[i] = s + x; yield s ^ x }
    + i in 11 => i in n
    - i in 11 => i in 0..
    - with s = 3 => && s + x; yield s ^ x => x
    - h[i] = s + x; =>
    - h[i] = s + x => if x > 0 { h[i] = s + x }
    - s = 3 => s = 3, v = a && s ^ x => s ^ x, b
    - x = g[i] => x = h[i]
    - s ^ x => (s >> 1) ^ x
    - h[i] = => h[i // 8] =
""")
def test_scanning(sketch):
    def scan(loop, facts, aliases):
        return (split := scans.as_scan(loop, facts, aliases)) and scans.in_chunks(loop, *split, facts, 2)

    with mock.patch.object(scans, "CHUNK", 3):
        return sketch.replacing(scan)


@table("""
    + map i in 3 { new w[8]; map j in 8 { w[j] = A[i, j] }; map j in 8 { B[i, j] = w[7 - j] } }
    - w[8] => w[8 + i]
    - ; map j in 8 { B => ; v = either(w, w); map j in 8 { B && w[7 - j] => v[7 - j]
    - ; map j in 8 { B[i, j] = w[7 - j] } =>
""")
def test_fission(sketch):
    return sketch.replacing(lambda node, *_: fission([node]))


@table("""
    + map i in 3 { x = a[i]; map j in 8 with s = add { B[i, j] = x; yield A[i, j] * x }; b[i] = s }
    - x = => c[i] += 1; x =
    - j in 8 => j in i
    - x = a[i] => x = B[i, 7] + 1 && B[i, j] = x => B[i, j] += x
""")
def test_reducing_runs_apart(sketch):
    def apart(node, _, aliases):
        fold = next(inner for inner in node.body if isinstance(inner, Map))
        return with_runs_apart([node], node.body, fold, 3, True, aliases)

    return sketch.replacing(apart)


@table("""
    + map i in 3 { x = a[i]; map j in 8 { A[i, j] = x } }
    - map i => loop i
    - x = a[i]; map j in 8 { A[i, j] = x } =>
    - map j => loop j
    - j in 8 => j in 8 with s = add && = x => = x; yield x
    - x = => b[i] += 1; x =
    - x = => y = k[i]; x = && j in 8 => j in y
    - a[i] => A[i, 7] + 1
""")
def test_sinking_scalars(sketch):
    return sketch.replacing(lambda node, _, aliases: sunk(node, aliases))


@table("""
    + map i in 3 { map j in 8 { A[i, j] = 1 } }
    - map j => loop j
    - j in 8 => j in 8 with s = add && = 1 => = 1; yield 1
    - j in 8 => j in 8 threads
    - j in 8 => j in i
    - = 1 } => = 1 }; a[i] = 1
""")
def test_perfect_nests(sketch):
    return len(perfect_nest(sketch.subjects[0])) == 2


@table("""
    + map i in 3 { x = a[i]; map j in 8 { A[i, j] = x }; b[i] = A[i, 0] + x }
    - i in 3 => i in 3 with s = add && + x => + x; yield x
    - x = a[i] => x = b[i]
    - i in 3 => i in 3 trips && b[i] = => check i < n; b[i] =
    - j in 8 => j in 8 with s = add && = x } => = x; yield x } && + x => + s
""")
def test_distribution(sketch):
    return sketch.replacing(lambda node, _, aliases: distribute_map(node, 1, aliases))


def tiled(product, facts):
    return product and tile(product, Tiling(2, 1, 4, 2, 2, 1, 1, True), facts)


@table("""
    + map i in 3 { map j in 5 { map t in 4 with s = add/panels { yield A[i, t] * B[t, j] }; C[i, j] = s } }
    - map i => loop i
    - i in 3 => i in 3 threads
    - i in 3 => i in 3 with u = add && = s } => = s }; yield 1
    - = s } => = s }; a[i] = 1
    - map j => loop j
    - j in 5 => j in 5 with u = add && C[i, j] = s => yield s
    - C[i, j] = s => map t in 4 with u = add { yield a[t] }; C[i, j] = s + u
    - yield A[i, t] => map l in 2 with u = add { yield a[l] }; yield u * A[i, t]
    + j in 5 => j in i + 1
    + j in 5 => j in i..5
    - j in 5 => j in i..i + 3
    - j in 5 => j in 2 * i
    - t in 4 => t in j
    - map t => x = D[i, j]; map t && yield => yield x *
    - A[i, t] => A[i, t] * C[i, 9]
    - map t => check j < n; map t
    + = s } => = s; check j < n }
    - = s } => = s; check j < n } && i in 3 => i in 3 trips
    - = s } => = s; check j < n } && j in 5 => j in 5 trips
    - yield => check t < n; yield
    - yield => D[i, j] = 1; yield
    - B[t, j] => B[k[t], j]
    - add/panels => add/lanes
    - add/panels => add/sequence
    - B[t, j] => B[t, j] * D[i, j]
    - A[i, t] * B[t, j] => absolute(complex(A[i, t], B[t, j]))
    - A[i, t] * B[t, j] => float32(E[i, t] * E[t, j]) && add/panels => maximum
    - A[i, t] => A[i, 0]
    + map i in 3 { map j in 5 { x = C[i, j]; loop t in 4 with s = x { yield s * A[i, t] + B[t, j] }; C[i, j] = s } }
    + t in 4 => t in 300 && s * A[i, t] + B[t, j] => s + float64(i + t) * float64(j + t)
    - t in 4 => t in 0..
    - ] = s => ] = s + x
    - s = x => s = x, v = a && B[t, j] => B[t, j], b
""")
def test_tiling_a_product(sketch):
    return sketch.replacing(lambda node, facts, _: tiled(as_product(node), facts))


@table("""
    + map i in 3 { map j in 5 { map t in 4 with s = add/panels { yield A[i, t] * B[t, j] }; C[i, j] = s } }
    + map t => loop t && add/panels => 1.0 && yield A[i, t] * => yield s * A[i, t] +
""")
def test_a_tile_that_a_group_shares(sketch):
    def shared(node, facts, _):
        return Tiles(as_product(node), SharedTiling(1, 1, 16), facts, lambda body, _: body).tile(poly(0), poly(0))

    with mock.patch.object(shared_tiles, "PANEL", 2):
        return sketch.replacing(shared)


@table("""
    + map i in 5 { map j in 5 { map t in 4 with s = add/panels { yield product(A[i, t], A[j, t]) }; C[i, j] = s } }
    - A[j, t] => B[j, t]
    - j in 5 => j in 6
    - map t => x = D[i, j]; map t && ] = s => ] = s + x
    - map t => loop t && add/panels => 0.0
""")
def test_computing_one_triangle(sketch):
    return sketch.replacing(lambda node, facts, _: tiled(as_one_triangle(as_product(node)), facts))


@table("""
    + map i in 3 { map j in 20 { map t in 4 with s = add/panels { yield A[i, t] * W[j // 16, t, j % 16] };
        e[20 * i + j] = s } }
    - j in 20 => j in 1..20
    - j in 20 => j in i + 17
    - map t => loop t && add/panels => 0.0 && yield => yield s +
    - W[j // 16, t, j % 16] => B[t, j // 2]
    - W[j // 16, t, j % 16] => W[0, t, j % 16]
    - W[j // 16, t, j % 16] => W[j // 16, t + j // 4, j % 16]
    - W[j // 16, t, j % 16] => W[j // 16, t, j % 8]
    - W[j // 16, t, j % 16] => W[j // 16, t, j % 16] * float64(j)
    - W[j // 16, t, j % 16] => float64(t + j)
    - W[ => U[
    - W[ => V[
    - j in 20 => j in 12 && j % 16 => j % 16 + 2
    + map j in 20 { map t in 4 with s = add/panels { yield a[t] * W[j // 16, t, j % 16] }; e[j] = s }
    - map j => loop j
    - j in 20 => j in 20 threads
    - a[t] * W[j // 16, t, j % 16] => a[t] * W[j // 16, t, j % 16] * W[0, t, j // 2]
""")
def test_reading_packed_weights_in_place(sketch):
    def in_place(node, facts, _):
        is_blocked = (product := as_product(node)) and product.is_blocked and has_whole_blocks(product, facts)
        return is_blocked and tile(product, Tiling(2, 1, 4, 2, 2, 1, 1, True, packs_right=False), facts)

    return sketch.replacing(in_place)


@table("""
    + map i in 3 { map j in 20 { map t in 4 with s = add/panels { yield A[i, t] * W[j // 16, t, j % 16] }; x = s } }
    - j in 20 => j in i + 17
    - W[j // 16, t, j % 16] => float64(t + j)
""")
def test_only_a_rectangle_of_packed_weights_is_blocked(sketch):
    return as_product(sketch.subjects[0]).is_blocked


@table("""
    + map j in 20 { map t in 4 with s = add/panels { yield a[t] * W[j // 16, t, j % 16] }; e[j] = s }
    - a[t] * W[j // 16, t, j % 16] => a[t] * W[j // 16, t, j % 16] * W[0, t, j // 2]
    - map j => loop j
""")
def test_one_row_is_a_product_only_against_packed_weights(sketch):
    return as_product(sketch.subjects[0])


def test_a_product_that_is_fused_into_its_sum_is_not_rounded_as_a_factor():
    sums = "map t in 4 with s = add/panels, u = add/panels { yield product(A[i, t], a[t]), product(A[i, t], B[t, j]) }"
    sketch = Sketch("map i in 3 { map j in 5 {" + sums + "} }")
    assert [update.operator for update in as_product(sketch.subjects[0]).updates] == ["multiply_add"] * 2


@table("""
    + map i in 8 with s = add { yield a[i] }
    + a[i] => a[i] * 2
    + yield => a[i] += 1; y = k[i]; yield && yield a[i] => yield e[i + y]
""")
def test_staging_terms(sketch):
    return sketch.replacing(lambda node, *_: stage_terms(node))


@table("""
    + a[1] = 1e20; a[2] = 0.0 - 1e20; map i in 4 with s = add/sequence { yield a[i] }
    + add/sequence => maximum
""")
def test_unrolling_keeps_the_order_of_a_sum(sketch):
    return sketch.replacing(lambda node, *_: unroll(node, PROCESSORS["avx2"]))


@table("""
    + map i in 5 with s = add/slots { yield float64(i) }
    + i in 5 => i in 300
""")
def test_summing_in_slots(sketch):
    return sketch.replacing(lambda node, facts, _: in_slots(node, facts))


@table("""
    + map i in 5000 with s = add { yield float64(i) }
    - 5000 => 4096
    - add => add/sequence
""")
def test_only_a_long_sum_is_cut_into_runs(sketch):
    return isinstance(with_runs_spelled(sketch.subjects[0], sketch.facts).body[0], Map)
