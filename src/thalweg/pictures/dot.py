"""Write a diagram in Graphviz's language, with a cluster for each frame."""

import itertools
from collections.abc import Iterator

from thalweg.pictures.diagram import Box, Flow, Frame
from thalweg.pictures.layout import arrow_text, clipped
from thalweg.pictures.svg import COLOURS


def _quoted(lines: list[str]) -> str:
    escapes = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;"})
    return '"' + "\\n".join("".join(filter(str.isprintable, line)).translate(escapes) for line in lines) + '"'


def as_dot(diagram: Frame) -> str:
    numbers, names = itertools.count(), dict[Box, str]()
    # Dashed edges keep the parts of a body in order.
    order: list[str] = []

    def lines(part: Frame | Flow) -> Iterator[str]:
        if isinstance(part, Frame):
            yield f"subgraph cluster{next(numbers)} {{"
            yield f'label={_quoted(clipped(part.label))}; bgcolor="{COLOURS[part.kind]}"'
            yield from (line for inner in part.inside for line in lines(inner))
            yield "}"
            return
        for box in part.boxes:
            names[box], shape = f"n{next(numbers)}", "ellipse" if box.kind == "array" else "box"
            yield f'{names[box]} [label={_quoted(clipped(box.label))}, shape={shape}, fillcolor="{COLOURS[box.kind]}"]'
        for source, target, label in part.arrows:
            yield f"{names[source]} -> {names[target]} [label={_quoted([arrow_text(label)])}]"
        order.extend(names[box] for box in part.boxes[:1] + part.boxes[-1:])

    body = [*lines(diagram), *(f"{a} -> {b} [style=dashed]" for a, b in zip(order[1::2], order[2::2], strict=False))]
    return "\n".join(["digraph {", "node [style=filled, fontname=monospace]", *body, "}\n"])
