"""Many values whose type varies cost no more than their number."""

import dataclasses
import math

import numpy as np
import pytest
from oracle import assert_same, check, check_regions, floats, programs

import thalweg as tw
from thalweg.ir.traversal import walk

MANY = 24


def clamped(x):
    return [max(x[at], 0) for at in tuple(range(MANY))]


def twelve(x):
    return (
        max(x[0], 0), max(x[1], 0), max(x[2], 0), max(x[3], 0), max(x[4], 0), max(x[5], 0),
        max(x[6], 0), max(x[7], 0), max(x[8], 0), max(x[9], 0), max(x[10], 0), max(x[11], 0),
    )  # fmt: skip


def in_dict(x):
    return {key: value for key, value in zip("abcdefghijkl", twelve(x), strict=True)}  # noqa: C416


def by_keyword(x):
    a, b, c, d, e, f, g, h, i, j, k, m = twelve(x)
    return dict(a=a, b=b, c=c, d=d, e=e, f=f, g=g, h=h, i=i, j=j, k=k, m=m)  # noqa: C408


def rearranged(x):
    values = twelve(x)
    return values[3], values[::-1], values + values[:2], len(values), list(enumerate(values)), values == twelve(-x)


def reduced(x):
    values = twelve(x)
    return max(*values), min(values), sum(values)


def as_arrays(x):
    return np.array(twelve(x)), np.array(list(twelve(x)), np.float32), x[:12] + twelve(x)


def optional_arrays(x):
    made = [(x * at if x[at] > 0 else None) for at in (0, 1, 2, 3)]
    return (
        made,
        [(x[at:] if x[at] > 0 else at) for at in (4, 5, 6, 7)],
        [([x[at]] if x[at] > 0 else "") for at in (8, 9)],
    )


def rebound_dict(x):
    totals = {"a": 0, "b": 0, "c": 0, "d": 0, "e": 0, "f": 0}
    for i in range(3):
        for j in range(len(x)):
            totals["a"], totals["b"], totals["c"] = totals["b"] + x[j], totals["a"] + i, max(totals["c"], x[j])
            totals.update({"d": min(totals["d"], x[j]), "e": totals["d"], "f": totals["e"] * 2})
    return totals


def signs():
    return floats(MANY), -np.ones(MANY), np.ones(MANY)


@pytest.mark.parametrize(
    "function", [clamped, twelve, in_dict, by_keyword, rearranged, reduced, as_arrays, optional_arrays, rebound_dict]
)
def test_results_of_mixed_type_are_compiled_once(function):
    compiled, graph = tw.jit(function, strict=True), tw.jit(function).graph(floats(MANY))
    assert len(graph.nodes(tw.nodes.Return)) == 1
    assert len(graph.nodes()) < 2000
    stored = tw.compile(tw.Graph.from_json(graph.to_json()))
    for x in signs():
        for run in compiled, stored, tw.jit(function, target="interpreter"):
            assert_same(run(x), function(x))


def test_results_of_mixed_type_come_from_every_target(targets):
    for target in targets:
        for function in twelve, optional_arrays:
            compiled = tw.jit(function, target=target)
            for x in signs():
                assert_same(compiled(x), function(x))


def test_an_optional_array_is_a_tensor_for_a_tensor():
    def function(x):
        doubled = x * 2
        return doubled if x[0] > 0 else None, doubled if x[1] > 0 else 1

    first, second = tw.jit(function)(tw.tensor([1.0, 2.0]))
    assert first is second and first.tolist() == [2, 4]
    assert tw.jit(function)(tw.tensor([-1.0, -2.0])) == (None, 1)


def test_many_values_are_printed_and_formatted_by_one_call(capsys):
    def function(x):
        print(*twelve(x))
        a, b, c, d, e, f, *_ = twelve(x)
        return f"{a} {b} {c} {d} {e} {f}"

    def measured(x):
        a, b, c, d, e, f, *_ = twelve(x)
        return math.hypot(a, b, c, d, e, f), np.sort((a, b, c, d, e, f))

    check_regions(measured, floats(MANY), exact=False)
    assert len(list(walk(programs(function, (floats(MANY),))["frontend"].body))) < 200
    compiled = tw.jit(function)
    for x in signs():
        want, text = function(x), capsys.readouterr().out
        assert_same(compiled(x), want, exact=False)
        assert capsys.readouterr().out == text


@dataclasses.dataclass
class Totals:
    a: float = 0
    b: float = 0
    c: float = 0


def test_attributes_of_mixed_type_are_written_back_by_one_return():
    def function(x, left, right):
        left.a, left.b, left.c, right.a, right.b, right.c = twelve(x)[:6]
        if x[6] > 0:
            left.extra = x[6]
        if x[7] > 0:
            right.extra = max(x[8], 0)

    body = programs(function, (floats(MANY), Totals(), Totals()))["frontend"].body
    assert sum(isinstance(node, tw.nodes.Return) for node in walk(body)) == 1
    compiled = tw.jit(function)
    for x in signs():
        got, want = (Totals(), Totals()), (Totals(), Totals())
        compiled(x, *got), function(x, *want)
        assert_same(list(map(vars, got)), list(map(vars, want)))


def test_what_is_not_chosen_is_not_built():
    def function(x, places):
        at = places[0]
        row = x[at] if 0 <= at < len(x) else None
        return row, row, range(0, 5, at) if at else None, str(x[0, 0]) if at > 1 else None

    compiled = tw.jit(function)
    for at in 0, 2, 10**12:
        check(function, floats(3, 4), np.array([at]), stored=False)
        first, second, *_ = compiled(floats(3, 4), np.array([at]))
        assert first is second


def test_a_view_that_is_not_chosen_is_not_checked_in_a_stored_graph():
    def function(x, at):
        return x[at] if 0 <= at < len(x) else None

    for at in 1, 7:
        check(function, floats(3, 4), np.int64(at))


def test_a_list_is_one_object_in_and_out_of_a_choice():
    def function(x):
        items = [x[0]]
        return items, items if x[0] > 0 else None

    first, second = tw.jit(function)(np.ones(1))
    assert first is second
    assert tw.jit(function)(-np.ones(1)) == ([-1], None)


def test_a_key_may_vary_beside_values_that_do():
    def function(x):
        table = {"a": max(x[0], 0), "b": max(x[1], 0)}
        return table.get("a" if x[2] > 0 else "b", min(x[3], 0))

    check(function, floats(4))


def replaced_dict(x):
    table = {"a": 0, "b": 0.0, "c": np.float32(0)}
    for i in range(len(x)):
        for j in range(len(x)):
            if x[j] > 0:
                table = {"a": table["b"] + x[i], "b": table["c"] + 1, "c": max(table["a"], x[j])}
            table["b"] += 1
    return table


def mapped_dict(x):
    table = {"a": 0, "b": 1}
    for item in x:
        table = {key: max(value, item) for key, value in table.items()} if item > 0 else table
    return table


def replaced_instance(x):
    totals = Totals()
    for item in x:
        totals = Totals(totals.b + item, totals.a, max(totals.c, item))
    return totals.a, totals.b, totals.c


def best_so_far(x):
    best = None
    for item in x:
        if item > 0 and (best is None or item > best["item"]):
            best = {"item": item, "excess": max(item - 1, 0)}
    return best


@pytest.mark.parametrize("function", [replaced_dict, mapped_dict, replaced_instance, best_so_far])
def test_a_loop_may_replace_a_dict_or_an_instance(function):
    compiled = tw.jit(function, strict=True)
    assert len(compiled.graph(floats(MANY)).nodes()) < 300
    for x in signs():
        assert_same(compiled(x), function(x))


def under_two_names(x):
    table = first = {"a": 0}
    if x[0] > 0:
        table = {"a": x[0]}
    table["a"] += 1
    return first, table


def kept_from_the_last_trip(x):
    table = last = {"a": 0}
    for item in x:
        last = table
        if item > 0:
            table = {"a": item}
        table["a"] += 1
    return last, table


def while_it_is_read(x):
    table, seen = {"a": 0, "b": 0}, 0
    for value in table.values():
        if x[0] > 0:
            table = {"a": 1, "b": 1}
        table["b"] += 5
        seen += value
    return seen, table


@pytest.mark.parametrize("function", [under_two_names, kept_from_the_last_trip, while_it_is_read])
def test_a_dict_that_something_else_refers_to_stays_itself(function):
    compiled = tw.jit(function)
    for x in signs():
        assert_same(compiled(x[:3]), function(x[:3]))


def test_lists_of_tuples_of_any_length_meet_at_a_join():
    def pick(x):
        rows = [(x[0],), (x[1], x[2], x[0])] if x[0] > 0 else [(x[1],), (x[2], x[0], x[1])]
        if x[1] > 0:
            rows = [(x[2],), (x[0], x[0], x[0])]
        return rows[0][0] + rows[1][2]

    for seed in range(4):
        check_regions(pick, floats(3, seed=seed))
