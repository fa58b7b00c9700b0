"""A program as nested frames of control, around dataflow graphs of arrays, code and memlets."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from thalweg.analysis.effects import effects_of
from thalweg.errors import Location
from thalweg.ir.dataflow import title
from thalweg.ir.expressions import Array, Memlet, Value
from thalweg.ir.nodes import Access, Allocate, Block, Body, Constant, HostCall, Node, Poll, Program, Release, Tasklet
from thalweg.ir.text import Printer, heading
from thalweg.ir.traversal import bodies, changed, definitions, schedule_of, with_bodies

_MOST_STATEMENTS = 6


@dataclass(eq=False)
class Box:
    """`detail` is all that the label is short for."""

    kind: Literal["array", "library", "tasklet", "host"]
    label: str
    detail: str
    location: Location | None


class Arrow(NamedTuple):
    source: Box
    target: Box
    label: str


@dataclass(eq=False)
class Flow:
    boxes: list[Box] = field(default_factory=list)
    arrows: list[Arrow] = field(default_factory=list)


class Frame(NamedTuple):
    """What is inside runs from top to bottom."""

    kind: str
    label: str
    detail: str
    location: Location | None
    inside: list[Frame | Flow]


def diagram_of(program: Program) -> Frame:
    drafter = _Drafter(program)
    declared = "\n".join(drafter.printer.declare(p.definition) for p in program.interface.parameters)
    label, inside = heading(program, drafter.printer).removeprefix("graph "), list(drafter.body(program.body))
    return Frame("graph", label, declared, program.location, [*inside, *map(diagram_of, program.functions)])


def _is_straight(node: Node) -> bool:
    return not bodies(node) and not isinstance(node, Block)


class _Drafter:
    def __init__(self, program: Program) -> None:
        self.program, self.printer = program, Printer()

    def text(self, node: Node) -> list[str]:
        return list(self.printer.node(node, self.program))

    def body(self, body: Body) -> Iterator[Frame | Flow]:
        shown = (node for node in body if not isinstance(node, Allocate | Constant | Release | Poll))
        for is_straight, run in itertools.groupby(shown, _is_straight):
            if is_straight:
                yield self.statements(list(run))
            else:
                for node in run:
                    yield from [self.block(node)] if isinstance(node, Block) else self.control(node)

    def control(self, node: Node) -> Iterator[Frame]:
        emptied = with_bodies(node, [()] * len(bodies(node)))
        detail = "\n".join(self.text(emptied)[:-1])
        label = self.text(changed(emptied, results=()))[-2].removesuffix(":")
        kind = "threads" if schedule_of(node) in ("threads", "groups") else type(node).__name__.lower()
        for words, inner in zip((label, "else"), bodies(node), strict=False):
            if inner or words is label:
                yield Frame(kind, words, detail, node.location, list(self.body(inner)))

    def array(self, array: Array, location: Location | None) -> Box:
        return Box("array", self.printer.name(array), self.printer.declare(array), location)

    def memlet(self, memlet: Memlet) -> str:
        return self.printer.operand(memlet).removeprefix(self.printer.name(memlet.array))

    def details(self, block: Block) -> Iterator[str]:
        """The text of each code node. One that uses the block's named expressions has their definitions too."""
        lines = self.text(block)
        heading = lines.index("block:")
        for line in map(str.strip, lines[heading + 1 :]):
            yield "\n".join([*lines[:heading], line]) if "%" in line else line

    def block(self, block: Block) -> Flow:
        details, boxes = self.details(block), {}
        for node in block.nodes:
            if isinstance(node, Access):
                boxes[node] = self.array(node.array, None)
            else:
                kind: Literal["tasklet", "library"] = "tasklet" if isinstance(node, Tasklet) else "library"
                boxes[node] = Box(kind, title(node).removeprefix("elementwise "), next(details), node.location)  # type: ignore[index]
        arrows = []
        for source, target, _, data in block.edges:
            if source and isinstance(data, Memlet):
                arrows.append(Arrow(boxes[source], boxes[target], self.memlet(data)))  # type: ignore[index]
                for box in arrows[-1][:2]:
                    box.location = box.location or target.location or source.location
        return Flow(list(boxes.values()), arrows)

    def statements(self, nodes: list[Node]) -> Flow:
        """The statements of one source line are one tasklet, between the arrays that they read and write."""
        flow, latest, makers = Flow(), dict[Array, Box](), dict[object, Box]()
        for _, run in itertools.groupby(
            nodes, lambda node: (node.location and node.location[:2], isinstance(node, HostCall))
        ):
            own = list(run)
            lines, location = [line for node in own for line in self.text(node)], own[0].location
            label = lines if len(lines) <= _MOST_STATEMENTS else [*lines[:2], f"... {len(lines) - 4} more", *lines[-2:]]
            code = Box(
                "host" if isinstance(own[0], HostCall) else "tasklet", "\n".join(label), "\n".join(lines), location
            )
            found = effects_of(own)
            for source in dict.fromkeys(makers[value] for value in makers if value in found.uses):
                flow.arrows.append(Arrow(source, code, ""))
            for array in dict.fromkeys((*found.reads, *sorted(found.passes, key=lambda array: array.serial))):
                if array not in latest:
                    flow.boxes.append(latest.setdefault(array, self.array(array, location)))
                flow.arrows.append(Arrow(latest[array], code, self.memlets(found.reads.get(array, {}))))
            flow.boxes.append(code)
            for array, memlets in found.writes.items():
                latest[array] = self.array(array, location)
                flow.boxes.append(latest[array])
                flow.arrows.append(Arrow(code, latest[array], self.memlets(memlets)))
            makers |= {made: code for node in own for made in definitions(node) if isinstance(made, Value)}
        return flow

    def memlets(self, memlets: dict[Memlet, None]) -> str:
        return "\n".join(map(self.memlet, memlets))
