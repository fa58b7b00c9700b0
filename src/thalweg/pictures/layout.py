"""Place the boxes and arrows of a dataflow graph in layers, with `grandalf`."""

from types import SimpleNamespace
from typing import Any, NamedTuple

from grandalf.graphs import Edge, Graph, Vertex
from grandalf.layouts import SugiyamaLayout

from thalweg.pictures.diagram import Box, Flow

LETTER, LINE, MARGIN = 7.3, 15, 8
_MOST_LETTERS, _MOST_ARROW_LETTERS = 64, 30
Point = tuple[float, float]


class Placed(NamedTuple):
    """Boxes have their centres. An arrow has the points that it passes, and one for its label."""

    width: float
    height: float
    centres: dict[Box, Point]
    routes: list[list[Point]]
    labels: list[Point]


def clipped(text: str, most: int = _MOST_LETTERS) -> list[str]:
    return [line if len(line) <= most else f"{line[: most - 1]}…" for line in text.split("\n")]


def arrow_text(label: str) -> str:
    first, *others = clipped(label, _MOST_ARROW_LETTERS)
    return f"{first} +{len(others)}" if others else first


def size_of(lines: list[str]) -> Point:
    return max(map(len, lines)) * LETTER + 2 * MARGIN, len(lines) * LINE + MARGIN


def _vertex(data: Any, size: Point) -> Any:
    vertex = Vertex(data)
    vertex.view = SimpleNamespace(w=size[0], h=size[1], xy=(0, 0))
    return vertex


def place(flow: Flow) -> Placed:
    vertices = {box: _vertex(box, size_of(clipped(box.label))) for box in flow.boxes}
    # A label is laid out as a vertex of its own, so that it has room.
    labels = [
        _vertex(at, (len(arrow_text(a.label)) * LETTER, LINE * bool(a.label))) for at, a in enumerate(flow.arrows)
    ]
    halves, bends = [], dict[Any, list[Point]]()
    for arrow, label in zip(flow.arrows, labels, strict=True):
        halves.append((Edge(vertices[arrow.source], label), Edge(label, vertices[arrow.target])))
    for edge in (edge for pair in halves for edge in pair):
        edge.view = SimpleNamespace(setpath=lambda points, edge=edge: bends.update({edge: points}))
    left = height = 0.0
    for part in Graph([*vertices.values(), *labels], [edge for pair in halves for edge in pair]).C:
        (layout := SugiyamaLayout(part)).xspace, layout.yspace, layout.dh, layout.dw = 14, 9, 1, 4
        layout.init_all(inverted_edges=[])
        layout.draw()
        views, points = [vertex.view for vertex in part.sV], [point for edge in part.sE for point in bends[edge]]
        xs = [view.xy[0] + side * view.w / 2 for view in views for side in (-1, 1)] + [x for x, _ in points]
        ys = [view.xy[1] + side * view.h / 2 for view in views for side in (-1, 1)]
        dx, dy = left - min(xs), -min(ys)
        for view in views:
            view.xy = view.xy[0] + dx, view.xy[1] + dy
        bends |= {edge: [(x + dx, y + dy) for x, y in bends[edge]] for edge in part.sE}
        left, height = max(xs) + dx + 2 * MARGIN, max(height, max(ys) + dy)
    routes = [
        [*bends[first][:-1], label.view.xy, *bends[second][1:]]
        for (first, second), label in zip(halves, labels, strict=True)
    ]
    centres = {box: vertex.view.xy for box, vertex in vertices.items()}
    return Placed(left - 2 * MARGIN, height, centres, routes, [label.view.xy for label in labels])
