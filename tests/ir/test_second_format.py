"""A graph that was saved in version 2 of the format, from `everything`, and what that version added."""

import json
from pathlib import Path

import numpy as np
import pytest
from oracle import assert_same, check, floats, integers

import thalweg as tw

SAMPLE = Path(__file__).with_name("graph-2.json")


def halved(a, low, high):
    return a[low] if high - low < 2 else halved(a, low, (low + high) // 2) - halved(a, (low + high) // 2, high)


def everything(a, picks):
    a[picks[::-1]] = np.cumsum(a[picks])
    np.maximum.at(a, picks // 2, 0.5)
    return halved(a, 0, len(a))


def arguments():
    return floats(9), integers(6, low=-9, high=9)


def test_it_opens_and_runs():
    graph = tw.Graph.load(SAMPLE)
    kinds = tw.nodes.Gather, tw.nodes.Scatter, tw.nodes.Scan, tw.nodes.FunctionCall
    assert [len(graph.nodes(kind)) for kind in kinds] == [1, 2, 1, 3]
    ours, theirs = arguments(), arguments()
    assert_same((tw.compile(graph)(*ours), ours), (everything(*theirs), theirs))
    with pytest.raises(IndexError, match="index 9 is out of bounds for axis 0 with size 9"):
        tw.compile(graph)(floats(9), np.array([1, 9]))


def test_a_graph_of_version_1_is_saved_in_version_2_whole():
    old = json.loads(SAMPLE.with_name("graph-1.json").read_text())
    graph = tw.Graph.from_json(json.dumps(old))
    new = json.loads(graph.to_json())
    assert (old["version"], new["version"], new["functions"]) == (1, 2, [])
    assert tw.Graph.from_json(json.dumps(new)) == graph and new.keys() == {*old, "functions"}


def test_an_array_of_what_a_loop_has_counted_needs_no_host_call():
    def history(board, steps):
        counts = []
        for _ in range(steps):
            board = board[::-1] * np.array([1, 0, 1]) - 1
            counts.append(np.count_nonzero(board))
        return np.array(counts)

    check(history, integers(4, 3), 3, strict=True)
    assert not tw.Graph.from_json(tw.jit(history).graph(integers(4, 3), 3).to_json()).nodes(tw.nodes.HostCall)


def first(document, kind):
    if isinstance(document, dict) and document.get("kind") == kind:
        return document
    parts = document.values() if isinstance(document, dict) else document if isinstance(document, list) else ()
    return next(filter(None, (first(part, kind) for part in parts)), None)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda d: first(d, "functioncall").update(function="other"), "there is no function 'other'"),
        (lambda d: first(d, "functioncall")["values"].pop(), "it passes 3 values where 4 are taken"),
        (lambda d: d["functions"].append(d["functions"][0]), "two functions have one name"),
        (lambda d: d["functions"][0]["results"].clear(), "values where 0 are taken"),
        (lambda d: d["functions"][0]["body"].pop(), "its body must end in a return"),
        (lambda d: first(d, "gather").update(table=[0]), "its table has the wrong axes"),
        (lambda d: first(d, "scatter").update(order=[1]), "its order must have each axis once"),
        (lambda d: first(d, "scan").update(axis=1), "axis 1 does not fit rank 1"),
        (lambda d: first(d, "scan").update(operator="sqrt"), "sqrt"),
    ],
)
def test_damage_is_named(damage, message):
    damage(document := json.loads(SAMPLE.read_text()))
    with pytest.raises(tw.InvalidGraphError, match=message):
        tw.Graph.from_json(json.dumps(document))


class Scaler:
    def __init__(self, weights):
        self.weights = weights

    def scaled(self, x):
        return x * self.weights

    def __call__(self, x):
        return self.scaled(x)

    def __getitem__(self, at):
        return self.weights[at]


def test_a_graph_that_calls_a_method_of_its_argument_opens_again():
    x = np.arange(3.0)
    text = tw.jit(lambda model, x: model(x)).graph(Scaler(x), x).to_json()
    assert tw.compile(tw.Graph.from_json(text))(Scaler(x + 1), x).tolist() == [0, 2, 6]


def test_a_graph_that_could_not_be_opened_is_not_saved():
    x = np.arange(3.0)
    graph = tw.jit(lambda model, x: model[0] * x).graph(Scaler(x), x)
    with pytest.raises(tw.InvalidGraphError, match="reads `__getitem__` through an argument"):
        graph.to_json()
