"""Build a dense layer as a graph, with no frontend; save it, load it, and run it."""

import tempfile
from pathlib import Path

import numpy as np

import thalweg as tw

b = tw.GraphBuilder("layer")
x = b.argument("x", "float32", ["rows", "inputs"])
weights = b.argument("weights", "float32", ["inputs", "outputs"])
bias = b.argument("bias", "float32", ["outputs"])
hidden = b.elementwise("add", b.contract("ri,io->ro", x, weights), bias)
b.returns(b.cast(b.relu(hidden), "float16"))
graph = b.finish()

graph.validate()
print(graph)
print(graph.nodes(tw.nodes.Contract))

with tempfile.TemporaryDirectory() as folder:
    graph.save(Path(folder, "layer.json"))
    loaded = tw.Graph.load(Path(folder, "layer.json"))
assert loaded == graph

layer = tw.compile(loaded)
rng = np.random.default_rng(0)
for rows in (3, 200):
    x, weights, bias = (rng.standard_normal(shape, np.float32) for shape in ((rows, 64), (64, 32), (32,)))
    expected = np.maximum(x @ weights + bias, 0).astype(np.float16)
    np.testing.assert_allclose(layer(x, weights, bias=bias), expected, rtol=1e-3, atol=1e-4)
print("The answers agree.")
