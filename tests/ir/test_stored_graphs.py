import codecs
import json
import pickle
import re

import numpy as np
import pytest
from oracle import assert_same, floats

import thalweg as tw

WEIGHTS = np.array([0.5, -np.inf, np.nan])


class Counter:
    def __init__(self):
        self.calls = 1


def rich(x, z, limits, owner, steps=2, *, größe=-0.0):
    u, v, limit = x * 1, x + größe, limits[0]
    for _ in range(steps):
        u, v = v, u
        if u[0, 0] > limit:
            break
    owner.calls += 1
    spectrum = np.linalg.eigvalsh(x.T @ x)
    return {
        "spectrum": spectrum,
        "gram": (x @ x.T).astype(np.float16),
        "rest": (u.sum(0) + WEIGHTS, z.imag * 1, z + 1j, owner, 1.5),
    }


def arguments():
    return floats(4, 3), np.arange(3) * 1j, (9.0,), Counter()


@pytest.fixture(scope="module")
def graph():
    return tw.jit(rich).graph(*arguments())


def fields(value, path="graph"):
    """Each field's path, the object or list that holds it, and its key there."""
    for key in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        inner = f"{path}.{key}" if isinstance(key, str) else f"{path}[{key}]"
        yield inner, value, key
        yield from fields(value[key], inner)


def distinct_fields(document):
    """One of each kind, since a document repeats itself."""
    kinds = {}
    for path, holder, key in fields(document):
        kind = isinstance(holder, dict) and holder.get("kind")
        kinds.setdefault(
            (tuple(re.sub(r"\d+", "", path).split(".")[-2:]), kind, type(holder[key])), (path, holder, key)
        )
    return kinds.values()


def complaint(document):
    with pytest.raises(tw.InvalidGraphError) as caught:
        tw.Graph.from_json(json.dumps(document))
    return str(caught.value)


def test_round_trip(graph):
    loaded = tw.Graph.from_json(graph.to_json(indent=1))
    assert loaded == graph == graph.clone() == pickle.loads(pickle.dumps(graph)) and hash(loaded) == hash(graph)
    assert loaded.to_json() == graph.to_json() and str(loaded) == str(graph)
    assert [node.location for node in loaded.nodes()] == [node.location for node in graph.nodes()]
    assert "x.T @ x" in loaded.nodes(tw.nodes.Contract)[0].location.text
    assert_same(tw.compile(loaded)(*arguments()), rich(*arguments()), exact=False)


def test_lines_take_no_part_in_equality_and_all_else_does(graph):
    assert tw.Graph.from_json(re.sub(r'"line": \d+', '"line": 1', graph.to_json())) == graph
    assert tw.Graph.from_json(graph.to_json().replace('"auto"', '"loops"', 1)) != graph


@pytest.mark.parametrize("form", [tw.Graph.clone, tw.Graph.expand])
def test_each_missing_field_is_named(graph, form):
    document = json.loads(form(graph).to_json())
    for path, holder, key in distinct_fields(document):
        if isinstance(key, str):
            kept = holder.pop(key)
            assert complaint(document).startswith(f"{path}: the field is missing"), path
            holder[key] = kept


@pytest.mark.parametrize("form", [tw.Graph.clone, tw.Graph.expand])
def test_each_ill_typed_field_is_named(graph, form):
    document = json.loads(form(graph).to_json())
    for path, holder, key in distinct_fields(document):
        kept, holder[key] = holder[key], {"unknown": 1}
        assert complaint(document).startswith(path), path
        holder[key] = kept


def test_any_other_value_is_refused_or_makes_a_graph(graph):
    document = json.loads(graph.to_json())
    for _, holder, key in distinct_fields(document):
        kept = holder[key]
        for holder[key] in (None, True, -1, 0.5, "é", []):
            try:
                loaded = tw.Graph.from_json(json.dumps(document))
            except tw.InvalidGraphError:
                continue
            assert str(loaded).startswith("graph ")
        holder[key] = kept


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "not JSON"),
        ('{"format": "thalweg.graph", "vers', "not JSON"),
        (b"\xff\x00\xfe", "not JSON"),
        ("[" * 100_000, "nested too deeply"),
        ("[]", "graph: expected an object, found a list"),
        ('{"format": "onnx"}', 'graph.format: expected "thalweg.graph", found "onnx"'),
        ('{"format": "thalweg.graph", "version": 1.0}', "graph.version: expected an integer, found 1.0"),
        ('{"format": "thalweg.graph", "version": 3}', "version 3.*upgrade"),
    ],
    ids=lambda text: ascii(text)[:30],
)
def test_other_documents(text, message):
    with pytest.raises(tw.InvalidGraphError, match=message):
        tw.Graph.from_json(text)


def test_files_as_editors_save_them(graph, tmp_path):
    graph.save(file := tmp_path / "graph.json")
    text = json.dumps(json.loads(file.read_text()), indent=1, ensure_ascii=False).replace("\n", "\r\n")
    for data in (codecs.BOM_UTF8 + text.encode(), text.encode("utf-16"), text.encode("utf-16-be")):
        file.write_bytes(data)
        assert tw.Graph.load(file).to_json() == graph.to_json()
    assert tw.Graph.from_json("\ufeff" + text) == graph
    file.write_bytes(text.encode("cp1252"))
    with pytest.raises(tw.InvalidGraphError, match=r"graph\.json: the graph is not JSON: 'utf-8'"):
        tw.Graph.load(file)


@pytest.mark.parametrize("function", ["os.getcwd", "builtins.eval", "numpy.load", "numpy.linalg.test", ".tofile"])
def test_a_file_names_only_pure_functions(graph, function):
    document = json.loads(graph.to_json())
    document["body"].insert(0, {"kind": "hostcall", "function": function})
    assert complaint(document) == "graph.body[0].function: it is not one of the pure functions"


def test_a_file_reaches_only_the_arguments(graph):
    for path in ([["callee", None]], [["argument", 0], ["field", "__class__"]], [["argument", 9]]):
        document = json.loads(graph.to_json())
        document["interface"]["guards"][0]["path"] = path
        assert complaint(document).startswith("graph.interface.guards[0].path[")


def test_the_name_of_an_exception_is_not_imported(tmp_path, monkeypatch):
    (tmp_path / "named_in_a_graph.py").write_text("raise SystemExit")
    monkeypatch.syspath_prepend(tmp_path)
    text = tw.jit(lambda x: x[7]).graph(np.ones(8)).to_json().replace("IndexError", "named_in_a_graph.Error")
    with pytest.raises(RuntimeError, match="out of bounds"):
        tw.compile(tw.Graph.from_json(text))(np.ones(3))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda guards, parameters: guards.reverse(), "must follow one on its class"),
        (lambda guards, parameters: guards.pop(1), "`x` needs a guard on its dtype and rank"),
        (lambda guards, parameters: guards[2].update(expected="str"), "`k` needs a guard on its class"),
        (lambda guards, parameters: parameters[1].update(path=parameters[0]["path"]), "shares its name or its path"),
    ],
)
def test_parameters_keep_their_guards(change, message):
    document = json.loads(tw.jit(lambda x, k: x * k).graph(np.ones(8), 2.0).to_json())
    change(document["interface"]["guards"], document["interface"]["parameters"])
    assert message in complaint(document)


def test_a_nan_keeps_its_sign():
    def signed(x):
        return np.copysign(x, -np.nan), complex(1, -np.nan), -np.nan

    loaded = tw.Graph.from_json(tw.jit(signed).graph(np.ones(2)).to_json())
    array, pair, number = tw.compile(loaded)(np.ones(2))
    assert array.tolist() == [-1, -1] and pair.real == 1 and np.signbit([pair.imag, number]).all()
