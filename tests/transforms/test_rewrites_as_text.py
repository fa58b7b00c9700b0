"""Each rewrite alone: a few nodes in, text out."""

import numpy as np
import pytest
from oracle import programs
from structures import PROCESSORS, array, assert_text, each, in_order, program_of, read, store

from thalweg.analysis.aliasing import Aliases
from thalweg.ir.dtypes import FLOAT64, INT64
from thalweg.ir.expressions import Const, Value, all_of, apply, compare
from thalweg.ir.nodes import Allocate, Branch, Break, Check, Failure, Loop, Map, Reduction, Sequence, Tasklet, Yield
from thalweg.schedule.fusion.fuse import fuse_maps, inline_temporaries
from thalweg.schedule.loops.nests import find_maps, flatten_nests, unroll_short_reductions
from thalweg.schedule.plan import Plan
from thalweg.schedule.storage.stack_and_heap import plan_memory
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ZERO, poly
from thalweg.transforms.cleanup.dead_code import remove_dead_code
from thalweg.transforms.cleanup.hoist import hoist_invariants
from thalweg.transforms.cleanup.simplify import simplify
from thalweg.transforms.cleanup.structure import structure_breaks
from thalweg.transforms.fusion.fuse import fuse
from thalweg.transforms.lowering.complex_numbers import split_complex
from thalweg.transforms.storage.array_contraction import shrink_arrays

n = Value("n", early=True)
a, b, t = (array(name, 100) for name in "abt")
counts = array("counts", 100, dtype=INT64)
grid, rows = array("grid", 10, 20), array("rows", 10, 20)
ONE, TWO = Const(1, FLOAT64), Const(2, FLOAT64)
FAILURE = Failure("IndexError", ("outside",))


def given(*body, overlapping=()):
    return program_of([a, b, counts, grid, n], *body, overlapping=overlapping)


def run(rewrite, *body, **options):
    return rewrite(given(*body, **options), Plan(PROCESSORS["avx2"]))


def test_a_store_is_forwarded_and_an_overwritten_one_dropped():
    body = store(a, 0, value=ONE), store(b, 0, value=read(a, 0)), store(a, 0, value=TWO)
    assert_text(simplify(given(*body)), "b[0] = 1.0\na[0] = 2.0")


def test_nothing_is_forwarded_or_dropped_past_what_may_be_the_same_memory():
    body = store(a, 0, value=ONE), store(b, 0, value=read(b, 1)), store(grid, 0, 0, value=read(a, 0))
    assert_text(
        simplify(given(*body, store(a, 0, value=TWO), overlapping=[a, b])),
        "a[0] = 1.0\nb[0] = b[1]\ngrid[0, 0] = a[0]\na[0] = 2.0",
    )


def test_a_store_that_an_unknown_index_may_read_stays():
    body = store(a, 0, value=ONE), store(b, 0, value=read(a, n)), store(a, 0, value=TWO)
    assert_text(simplify(given(*body)), "a[0] = 1.0\nb[0] = a[n]\na[0] = 2.0")


def test_a_check_that_the_bounds_prove_goes():
    loop = in_order(n, lambda i: [Check(compare("less", i, n), FAILURE), Check(compare("less", i, 9), FAILURE)])
    assert_text(simplify(given(loop)), "loop i in 0..n:\n  check i < 9 else IndexError('outside')")


def test_a_map_that_always_raises_becomes_a_loop():
    i, total = Value("i"), Value("total", FLOAT64)
    body = Check(compare("less", i, 0), FAILURE), Yield((read(a, i),))
    assert_text(
        simplify(given(Map(i, ZERO, poly(n), body, (Reduction("add"),), (total,)), store(b, 0, value=total))),
        "loop i in 0..n:\n  raise IndexError('outside')\nb[0] = 0.0",
    )


def test_an_array_that_nothing_reads_goes_with_its_loop():
    body = Allocate(t), each(100, lambda i: [store(t, i, value=read(a, i))]), store(b, 0, value=ONE)
    assert_text(remove_dead_code(given(*body)), "b[0] = 1.0")


def test_a_read_leaves_a_loop_only_if_it_is_safe_and_unchanged():
    safe, unsafe, changing = (Value(name, FLOAT64) for name in ("safe", "unsafe", "changing"))
    reads = Tasklet(safe, read(a, 3)), Tasklet(unsafe, read(a, n)), Tasklet(changing, read(b, 0))
    assert_text(
        hoist_invariants(given(in_order(n, lambda i: [*reads, store(b, i, value=safe)]))),
        """
        safe: float64 = a[3]
        loop i in 0..n:
          unsafe: float64 = a[n]
          changing: float64 = b[0]
          b[i] = safe
        """,
    )


def test_a_continue_becomes_a_branch():
    label = Value("trip")
    body = Branch(compare("less", n, 0), (Break(label),), ()), store(a, 0, value=ONE)
    assert_text(simplify(structure_breaks(given(Sequence(label, body)))), "if n < 0:\n  pass\nelse:\n  a[0] = 1.0")


def test_an_integer_total_becomes_a_reduction_and_a_float_one_does_not():
    def total_of(source):
        i, total, result = Value("i"), Value("total", source.dtype), Value("result", source.dtype)
        body = (Yield((apply("add", total, read(source, i)),)),)
        return Loop(i, ZERO, poly(100), body, (total,), (Const(5, source.dtype),), (result,))

    assert_text(
        run(find_maps, total_of(counts), total_of(a)),
        """
        total: int64 = map i in 0..100 reducing add/lanes:
          yield counts[i]
        result: int64 = 5 + total
        result'1: float64 = loop i'1 in 0..100 carrying total'1 = 5.0:
          yield total'1 + a[i'1]
        """,
    )


def test_loops_are_ordered_by_stride_and_collapsed():
    nest = in_order(20, lambda j: [in_order(10, lambda i: [store(grid, i, j, value=ONE)])], name="j")
    ordered = run(find_maps, nest)
    assert_text(ordered, "map i in 0..10:\n  map j in 0..20:\n    grid[i, j] = 1.0")
    assert_text(run(flatten_nests, *ordered.body), "map ij in 0..200:\n  grid[(ij // 20), ij - 20 * (ij // 20)] = 1.0")


def test_a_temporary_is_computed_where_it_is_read_unless_its_source_changes():
    fill = Allocate(t), each(100, lambda i: [store(t, i, value=apply("add", read(a, i), ONE))])
    assert_text(
        run(inline_temporaries, *fill, each(100, lambda i: [store(b, i, value=read(t, 99 - i))])),
        "map i in 0..100:\n  b[i] = a[99 - i] + 1.0",
    )
    in_place = *fill, each(100, lambda i: [store(a, i, value=read(t, 99 - i))])
    assert run(inline_temporaries, *in_place).body == in_place


def test_maps_fuse_only_if_they_meet_in_the_same_iteration():
    first = each(99, lambda i: [store(a, i, value=ONE)])
    assert_text(
        run(fuse_maps, first, each(99, lambda i: [store(b, i, value=read(a, i))])),
        "map i in 0..99:\n  a[i] = 1.0\n  b[i] = a[i]",
    )
    assert len(run(fuse_maps, first, each(99, lambda i: [store(b, i, value=read(a, i + 1))])).body) == 2


def test_a_gather_does_not_run_ahead_of_the_map_that_checks_its_indices():
    checked, used = Value("checked"), Value("used")
    inside = all_of(compare("less_equal", 0, checked), compare("less", checked, 100))
    checks = each(100, lambda i: [Tasklet(checked, read(counts, i)), Check(inside, FAILURE)])
    gather = each(100, lambda i: [Tasklet(used, read(counts, 99 - i)), store(b, i, value=read(a, used))])
    assert fuse(checks, gather, Facts(), Aliases(given())).reason == "its indices must all be checked first"


def test_a_temporary_loses_the_axis_that_tells_trips_apart():
    def row(i):
        fill = each(20, lambda j: [store(rows, i, j, value=read(grid, i, j))], name="j")
        return [fill, each(20, lambda k: [store(grid, i, k, value=read(rows, i, 19 - k))], name="k")]

    assert_text(
        shrink_arrays(given(Allocate(rows), each(10, row))),
        """
        map i in 0..10:
          allocate rows: float64[20]
          map j in 0..20:
            rows[j] = grid[i, j]
          map k in 0..20:
            grid[i, k] = rows[19 - k]
        """,
    )


def test_a_temporary_that_one_trip_leaves_to_the_next_keeps_its_size():
    body = Allocate(t), in_order(100, lambda i: [store(t, i, value=ONE), store(a, i, value=read(t, i // 2))])
    assert shrink_arrays(given(*body)).body == body


def test_a_short_sum_is_unrolled():
    i, total = Value("i"), Value("total", INT64)
    fold = Map(i, ZERO, poly(3), (Yield((read(counts, i),)),), (Reduction("add"),), (total,))
    assert_text(run(unroll_short_reductions, fold), "total: int64 = (counts[0] + counts[1]) + counts[2]")


def test_a_value_that_an_index_uses_keeps_its_definition():
    place = Value("place")
    gather = each(100, lambda i: [Tasklet(place, read(counts, i)), store(b, i, value=read(a, place))])
    assert run(unroll_short_reductions, gather).body == (gather,)


def test_a_small_array_goes_on_the_stack_and_a_large_one_is_released_after_its_last_use():
    large = array("large", 100_000)
    body = Allocate(t), Allocate(large), store(t, 0, value=read(large, 0)), store(a, 0, value=read(t, 0))
    assert_text(
        run(lambda program, plan: plan_memory(split_complex(program), plan), *body),
        """
        allocate t: float64[100] on the stack
        allocate large: float64[100000]
        t[0] = large[0]
        release large
        a[0] = t[0]
        """,
    )


def test_a_pass_that_follows_memory_refuses_a_program_whose_elements_are_split():
    made = programs(lambda z: z * z, (np.ones(5, complex),))
    assert [made[name].stage.name for name in ("frontend", "expand", "plan memory")] == [
        "TENSORS",
        "LOOPS",
        "SCHEDULED",
    ]
    for name in ("frontend", "split complex numbers"):
        with pytest.raises(AssertionError, match="simplify cannot take a program at the stage"):
            simplify(made[name])
