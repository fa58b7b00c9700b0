"""Draw a diagram as SVG. It is built as a tree of elements, so that the user's names and source stay text."""

import itertools
import re
from typing import Any
from xml.etree.ElementTree import Element, SubElement, tostring

from thalweg.errors import Location
from thalweg.pictures.diagram import Flow, Frame
from thalweg.pictures.layout import LINE, MARGIN, Point, arrow_text, clipped, place, size_of

COLOURS = {
    "graph": "#ffffff", "map": "#eef6ee", "threads": "#d9efd9", "loop": "#fdf1e3", "branch": "#f3eefa",
    "sequence": "#f5f5f5", "array": "#dcebfa", "library": "#ffe9a8", "tasklet": "#ffffff", "host": "#fbd9d9",
}  # fmt: skip
_GAP = 18
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def _add(parent: Element, tag: str, text: str | None = None, **attributes: Any) -> Element:
    spelled = {k.replace("_", "-"): f"{v:.1f}" if isinstance(v, float) else str(v) for k, v in attributes.items()}
    (made := SubElement(parent, tag, spelled)).text = text
    return made


def _described(parent: Element, detail: str, location: Location | None) -> Element:
    """A group with a tooltip, which the page also shows for a click."""
    where = f"{location.file}:{location.line}\n{location.text.strip()}\n\n" if location else ""
    _add(group := _add(parent, "g", **{"class": "node"}), "title", where + detail)
    return group


def _shape(group: Element, kind: str, corner: Point, size: Point, lines: list[str]) -> None:
    (x, y), (width, height) = corner, size
    radius = height / 2 if kind == "array" else 4
    _add(group, "rect", x=x, y=y, width=width, height=height, rx=radius, fill=COLOURS[kind], stroke="#667")
    for at, line in enumerate(lines, 1):
        _add(group, "text", line, x=x + MARGIN, y=y + at * LINE)


def _flow(group: Element, flow: Flow) -> Point:
    placed, sizes = place(flow), {box: size_of(clipped(box.label)) for box in flow.boxes}
    for arrow, route, label in zip(flow.arrows, placed.routes, placed.labels, strict=True):
        (x, y), *middle, (last_x, last_y) = route
        points = [(x, y + sizes[arrow.source][1] / 2), *middle, (last_x, last_y - sizes[arrow.target][1] / 2)]
        steps = "".join(
            f"C{a:.0f} {(b + d) / 2:.0f} {c:.0f} {(b + d) / 2:.0f} {c:.0f} {d:.0f}"
            for (a, b), (c, d) in itertools.pairwise(points)
        )
        _add(group, "path", d=f"M{x:.0f} {points[0][1]:.0f}{steps}l-3 -5m6 0l-3 5", fill="none", stroke="#889")
        if arrow.label:
            halo = {"stroke": "#fff", "stroke_width": 3, "paint_order": "stroke", "text_anchor": "middle"}
            own = _described(group, arrow.label, arrow.target.location)
            _add(own, "text", arrow_text(arrow.label), x=label[0], y=label[1] + 4, fill="#456", **halo)
    for box, (x, y) in placed.centres.items():
        corner = x - sizes[box][0] / 2, y - sizes[box][1] / 2
        _shape(_described(group, box.detail, box.location), box.kind, corner, sizes[box], clipped(box.label))
    return placed.width, placed.height


def _frame(group: Element, frame: Frame) -> Point:
    border, parts = _described(group, frame.detail, frame.location), []
    width, height = size_of(heading := clipped(frame.label, 90))
    for inner in frame.inside:
        own = _add(group, "g")
        parts.append((own, *(_frame(own, inner) if isinstance(inner, Frame) else _flow(own, inner))))
    width = max([width, *(own_width + 2 * MARGIN for _, own_width, _ in parts)])
    for at, (own, own_width, own_height) in enumerate(parts):
        if at:
            _add(group, "path", d=f"M{width / 2:.0f} {height - 5:.0f}v10l-4 -5m8 0l-4 5", fill="none", stroke="#334")
            height += _GAP - MARGIN
        own.set("transform", f"translate({(width - own_width) / 2:.1f} {height:.1f})")
        height += own_height + MARGIN
    _shape(border, frame.kind, (0, 0), (width, height), heading)
    return width, height


def as_svg(diagram: Frame) -> str:
    font = {"font-family": "DejaVu Sans Mono, Menlo, Consolas, monospace", "font-size": "12"}
    root = Element("svg", {"xmlns": "http://www.w3.org/2000/svg", **font})
    width, height = (round(side) + 2 for side in _frame(_add(root, "g"), diagram))
    root.attrib |= {"width": str(width), "height": str(height), "viewBox": f"-1 -1 {width} {height}"}
    return _NOT_IN_XML.sub("\ufffd", tostring(root, "unicode"))
