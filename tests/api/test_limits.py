"""A program within the limits compiles, and one past them is refused, under caps on memory and processor time."""

import contextlib
import json
import linecache
import runpy

import numpy as np
import pytest
from oracle import assert_same, floats
from processes import python, script

import thalweg as tw
from thalweg.api.graphs import graph as graphs

CAPPED = """
    import resource
    resource.setrlimit(resource.RLIMIT_AS, (2**32, 2**32))
    resource.setrlimit(resource.RLIMIT_CPU, (100, 100))

    def refusal(action, *arguments):
        try:
            action(*arguments)
        except (tw.UnsupportedError, tw.InvalidGraphError) as error:
            print(error)
"""


def function_of(tmp_path, lines, helpers=""):
    body = "".join(f"    {line}\n" for line in lines)
    return runpy.run_path(str(script(tmp_path, helpers, f"def f(x, n):\n{body}")))["f"]


def nested_helpers(depth, calls=1):
    inner = (" + ".join([f"h{at}(x)"] * calls) for at in range(depth))
    return "def h0(x): return x + 1\n" + "".join(f"def h{at}(x): return {text}\n" for at, text in enumerate(inner, 1))


@pytest.mark.parametrize(
    "step",
    [
        "n = max(min(n + 1, len(x) - n), n - 2)",
        "x = x[n:][:-1]",
        "x = np.roll(x, n)",
        "x = np.pad(x, 1)[2:]",
        "n = n * n % 7 + n // 3",
    ],
)
def test_index_arithmetic_that_feeds_itself_stays_small(tmp_path, step):
    f = function_of(tmp_path, [step] * 25 + ["return x, n"])
    compiled = tw.jit(f)
    for size, n in (90, 1), (99, 2), (97, 2):
        assert_same(compiled(floats(size), n), f(floats(size), n))


def test_helpers_may_nest_deeply(tmp_path):
    f = function_of(tmp_path, ["return h80(x)"], nested_helpers(80))
    assert_same(tw.jit(f)(floats(3), 0), floats(3) + 1)


@pytest.mark.parametrize(
    ("program", "message"),
    [
        (nested_helpers(200) + "f = h200", "more than 96 calls deep"),
        (nested_helpers(40, 2).replace("x + 1", "1") + "f = h40", "too much"),
    ],
    ids=["depth", "steps"],
)
def test_a_program_past_a_limit_is_refused(tmp_path, program, message):
    assert message in python(script(tmp_path, CAPPED, program, "refusal(tw.jit(f, strict=True), np.ones(3))"))


def test_a_vast_constant_is_not_worked_out(tmp_path):
    program = "def f(x): return x + 9**9**9 + (1 << 10**12)\n"
    program += "try: tw.jit(f, strict=True)(1)\nexcept OverflowError as e: print(e)"
    assert "64 bits" in python(script(tmp_path, CAPPED, program))


def test_a_function_has_only_so_many_variants(monkeypatch):
    monkeypatch.setattr("thalweg.api.jit._MOST_VARIANTS", 3)
    strict, lenient = (tw.jit(lambda x, name: x + len(name), strict=strict) for strict in (True, False))
    for compiled in strict, lenient:
        assert [compiled(1, "a" * length) for length in range(3)] == [1, 2, 3]
    with pytest.raises(tw.UnsupportedError, match="compiled 3 times"):
        strict(1, "other")
    assert (strict(1, "a"), lenient(1, "other"), lenient.cache_info().variants) == (2, 6, 3)


def test_a_function_that_exec_made_is_the_users_own():
    linecache.cache["<made>"] = (0, None, [source := "def f(x): return x + 1\n"], "<made>")
    exec(compile(source, "<made>", "exec"), names := {})
    assert tw.jit(names["f"])(1) == 2


def stored(change):
    document = json.loads(tw.jit(lambda x: x + 1).graph(np.ones(3)).to_json())
    allocation = next(node for node in document["body"] if node["kind"] == "allocate")
    change(document, allocation["array"], document["interface"]["definitions"][0]["name"])
    return json.dumps(document)


def many_terms(document, array, size):
    array["shape"] = [[[[[1], [{"operation": "min", "of": [size, at]}]] for at in range(2, 60)]]]


def high_degree(document, array, size):
    array["shape"] = [[[size] * 1000]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (lambda: "[" * 10**6, "nested too deeply"),
        (lambda: stored(many_terms), "over 256 terms"),
        (lambda: stored(high_degree), "over 64 factors"),
    ],
)
def test_a_document_past_a_limit_is_refused(tmp_path, text, message):
    (tmp_path / "graph.json").write_text(text())
    assert message in python(script(tmp_path, CAPPED, "refusal(tw.Graph.load, 'graph.json')"), cwd=tmp_path)


def test_a_file_that_is_too_long_is_not_read(tmp_path):
    with (tmp_path / "graph.json").open("wb") as file:
        file.truncate(graphs.LONGEST_JSON + 1)
    with pytest.raises(tw.InvalidGraphError, match="over 1 GiB"):
        tw.Graph.load(tmp_path / "graph.json")


def test_a_graph_has_only_so_many_nodes_and_levels():
    wide, deep = tw.GraphBuilder("wide"), tw.GraphBuilder("deep")
    x = wide.argument("x", "float32", [3])
    for _ in range(100_001):
        wide.write(x, 0, 1.0)
    with contextlib.ExitStack() as loops:
        for _ in range(401):
            loops.enter_context(deep.loop(0, 2))
    for builder, message in (wide, "more than 100,000 nodes"), (deep, "more than 400 loops"):
        with pytest.raises(tw.InvalidGraphError, match=message):
            builder.finish().validate()
