"""The statements that can run a block at a time, and the near misses. The arrays in `CHUNKED` are cut into blocks."""

import pytest
from sketches import Sketch, table

from thalweg.errors import UnsupportedError
from thalweg.ir.nodes import Map, Return
from thalweg.ir.traversal import walk
from thalweg.transforms.chunks.dimensions import CannotSplit, as_dimension, motion_of
from thalweg.transforms.chunks.phases import Statement, Windowed, cut_into_phases
from thalweg.transforms.chunks.straighten import straightened

CHUNKED = "abgAe"


def dimension_of(sketch):
    return {array: 0 for name, array in sketch.parameters.items() if name in CHUNKED}


def statements_of(sketch):
    nodes = (node for node in sketch.program.body if not isinstance(node, Return))
    motions = ((node, motion_of(node, dimension_of(sketch), sketch.facts)) for node in nodes)
    return [Statement(node, {0: motion} if motion else {}) for node, motion in motions]


@table("""
    + map i in 1..11 { b[i] = a[i - 1] + a[i + 1] }
    - a[i + 1] => a[0]
    - a[i + 1] => a[i + n]
    - a[i + 1] => a[i + max(n, 0)]
    - a[i + 1] => a[i + min(n, 0)]
    - map i => loop i && a[i - 1] => b[i - 1]
    - map i => loop i && a[i + 1] => a[i + 1]; show
    - map i => loop i && a[i + 1] => a[i + 1]; if n > 0 { return }
    - a[i + 1] => a[i + 1]; v = either(a, b)
    - map i in 1..11 => loop i in 1..11 with s = 0.0 && a[i + 1] => s; yield s + 1
    + a[i + 1] => a[i + 1]; new w[1]; w[0] = 1
    - a[i + 1] => a[i + 1]; c[0] = 1
    + @a[0] = a[1]
    - a[0] = a[1] => a[n] = a[n]
    - a[0] = a[1] => a[min(max(n, 0), 3)] = 1
    - a[0] = a[1] => x = a[1]
    - a[1] => a[5000]
    - a[0] = a[1] => map j in 2 { c[j] += a[1] }
    - a[0] = a[1] => c[0] = 1
    + map i in 12 with s = add { yield a[i] }
    - i in 12 => i in 13
    - i in 12 => i in minus..12
    - yield a[i] => b[i] = 1; yield a[i]
    + map j in 3 { map i in 12 with s = add { yield A[i, j] }; c[j] = s }
    - c[j] = s => c[j] = s * 2
    - s = add => s = add, u = maximum && A[i, j] => A[i, j], A[i, j] && c[j] = s => c[j] = s; c[j + 3] = u
    - map i in 12 with s = add { yield A[i, j] }; c[j] = s => loop i in 12 with s = 0.0 { A[i, j] = s; yield s + 1 }
    - c[j] = s => c[j] = s; check s < 99
    - c[j] => h[j]
    + A[i, j] => g[i] && c[j] => h[j]
    - A[i, j] => int32(g[i]) && c[j] => h[j]
    + A[i, j] => int32(g[i]) && c[j] => h[j] && add => maximum
    - map j in 3 with u = maximum { map i in 12 with s = add { yield A[i, j] }; yield s }
    - map j in 3 with u = add { map i in 12 with s = add { yield A[i, j] }; yield 1 }
    + loop i in 12 { h[g[i]] += 1 }
    - i in 12 => i in 0..
    - += 1 => -= 1
    - += 1 => += h[0]
    - += 1 => += 1; h[0] *= 2
    - += 1 => += 1; b[i] = h[0]
    - h[g[i]] += 1 => x = h[0]; h[0] = add(x, x + g[i])
    - h[g[i]] += 1 => x = h[0]; h[0] = add(x, g[i]); check x < 5
""")
def test_moving_along_a_dimension(sketch):
    try:
        (phase,) = cut_into_phases(statements_of(sketch), [4])
        return phase.halos and list(Windowed(phase, [dimension_of(sketch)], ()).statements())
    except CannotSplit:
        return None


def test_only_the_loop_along_the_dimension_is_cut_to_the_window():
    sketch = Sketch("map i in 12 { map j in 3 { A[i, j] = 1 } }")
    (phase,) = cut_into_phases(statements_of(sketch), [4])
    made = walk(list(Windowed(phase, [dimension_of(sketch)], ()).statements()))
    assert [node.extent.constant for node in made if isinstance(node, Map)] == [None, 3]


@table("""
    + map i in 1..11 { b[i] = a[i + 1] }; map i in 1..11 { e[i] = b[i] }
    - = b[i] } => = b[i + 9] }
    + a[i + 1] => a[i] && = b[i] } => = b[i + 9] }
    - 1..11 { b[i] = a[i + 1] } => 12 with s = add { yield a[i] } && = b[i] => = s
    - map i in 1..11 { b[i] = a[i + 1] } => loop i in 12 { h[g[i]] += 1 } && = b[i] => = h[0]
""")
def test_sharing_a_phase(sketch):
    return len(cut_into_phases(statements_of(sketch), [4])) == 1


@pytest.mark.parametrize(("text", "axes"), [("new w[8, 8]", (0, 1)), ("new w[n]", (0,))])
def test_a_dimension_has_one_axis_of_an_array_and_a_fixed_length(text, axes):
    sketch = Sketch(text)
    with pytest.raises(CannotSplit):
        as_dimension({(sketch["w"], axis) for axis in axes}, sketch.program.body)


@table("""
    + loop t in 2 with u = a { map i in 12 { b[i] += u[i] }; yield c }
    + u = a => u = a, s = 0.0 && yield c => yield c, s + 1
    - t in 2 => t in n
    - t in 2 => t in 0..
    - map i in 12 { b[i] += u[i] } => b[0] += u[0]
    - yield => if t > 0 { return }; yield
    - u = a => u = e[4:16]
    - b[i] += => b[t] +=
""")
def test_unrolling_steps(sketch):
    body = straightened(sketch.program.body, [(sketch["b"], 0)])
    return not any(hasattr(node, "carried") for node in body)


def test_too_many_steps_are_refused():
    with pytest.raises(UnsupportedError, match="at most 10,000 steps"):
        straightened(Sketch("loop t in 10001 { map i in 12 { } }").program.body, [])
