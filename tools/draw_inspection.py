"""Make the pictures of docs/inspecting.md."""

import io
import re
from pathlib import Path

import numpy as np
from rich.console import Console

import thalweg as tw

DOCS = Path(__file__).parent.parent / "docs"


@tw.jit
def blend(a, b):
    total = a + b.T
    return np.abs(total) - 1


@tw.jit
def softmax(x):
    e = np.exp(x - x.max(axis=-1, keepdims=True))
    return e / e.sum(axis=-1, keepdims=True)


def save(name, text):
    """With no web font, and no folder of this machine."""
    text = re.sub(r"@font-face \{.*?\}", "", text, flags=re.DOTALL)
    (DOCS / f"{name}.svg").write_text(text.replace(f"{Path(__file__).parent}/", ""), "utf-8")


a, b = np.random.default_rng(0).random((2, 2048, 2048))
for name in "profile", "explain":
    (console := Console(file=io.StringIO(), record=True, width=116)).print(getattr(blend, name)(a, b))
    save(name, console.export_svg(title=f"blend.{name}(a, b)"))
softmax.graph(a).save(DOCS / "graph.svg")
save("graph", (DOCS / "graph.svg").read_text("utf-8"))
