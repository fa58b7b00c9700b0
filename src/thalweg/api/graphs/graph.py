"""The graph as users hold it."""

from __future__ import annotations

import json
import os
from pathlib import Path
from typing import Any, TypeVar, overload

from thalweg.driver.dispatch import compiling
from thalweg.errors import InvalidGraphError
from thalweg.ir.nodes import Access, Block, CodeNode, Node, Program
from thalweg.ir.storage.json_format import is_special
from thalweg.ir.storage.json_reader import from_data
from thalweg.ir.storage.json_writer import to_data
from thalweg.ir.text import format_program
from thalweg.ir.traversal import Substitution, changed, walk_program, with_each_part
from thalweg.ir.validation.limits import LONGEST_JSON
from thalweg.ir.validation.validator import validate
from thalweg.runtime.system.files import replacing

_Kind = TypeVar("_Kind")
_PICTURES = ".html", ".svg", ".dot"


def _require_plain_paths(program: Program) -> None:
    for kind, name in (step for guard in program.interface.guards for step in guard.path):
        if kind in ("field", "global") and is_special(name):
            raise InvalidGraphError(
                f"this graph reads `{name}` through an argument, which a stored graph may not. "
                "Pass the arrays and numbers themselves."
            )


def _require_short(length: int) -> None:
    if length > LONGEST_JSON:
        raise InvalidGraphError("the graph's JSON is over 1 GiB: pass large constants as arguments")


def _parsed(text: str | bytes) -> Any:
    try:
        return json.loads(text.encode(errors="replace") if isinstance(text, str) else text)
    except ValueError as error:
        raise InvalidGraphError(f"the graph is not JSON: {error}") from None


class Graph:
    """An unscheduled dataflow graph. It is immutable, and two are equal if they differ only in source lines."""

    __module__ = "thalweg"

    def __init__(self, program: Program) -> None:
        self.program = program

    @property
    def name(self) -> str:
        return self.program.name

    @overload
    def nodes(self) -> list[Node | Access | CodeNode]: ...
    @overload
    def nodes(self, kind: type[_Kind]) -> list[_Kind]: ...
    def nodes(self, kind: type = object) -> list[Any]:
        """Every node, or every one of a class in `thalweg.nodes`; outer before inner, with those inside blocks."""
        parts = ((node, *(node.nodes if isinstance(node, Block) else ())) for node in walk_program(self.program))
        return [part for group in parts for part in group if isinstance(part, kind)]

    def validate(self) -> None:
        """Raise InvalidGraphError, naming the node and the rule, unless the graph is well formed."""
        with compiling():
            validate(self.program)

    def clone(self) -> Graph:
        """An equal graph that shares no value or array with this one."""
        with compiling():
            return Graph(with_each_part(self.program, Substitution(renew=True).program))

    def expand(self) -> Graph:
        """The graph with each library node replaced by maps and tasklets."""
        with compiling():
            from thalweg.api.graphs.adaptation import with_overlap
            from thalweg.schedule.pipeline import with_masks_fused
            from thalweg.transforms.calls.link import link
            from thalweg.transforms.lowering.expand import expand_blocks

            def expanded(part: Program) -> Program:
                # The graph may yet be called with arrays that share memory.
                return expand_blocks(changed(with_masks_fused(with_overlap(part)), interface=part.interface))

            validate(self.program)
            return Graph(with_each_part(link(self.program), expanded))

    def to_json(self, indent: int | None = None) -> str:
        with compiling():
            validate(self.program)
            _require_plain_paths(self.program)
            text = json.dumps(to_data(self.program), indent=indent, allow_nan=False)
        _require_short(len(text))
        return text

    @classmethod
    def from_json(cls, text: str | bytes) -> Graph:
        """Read and validate a graph. Bytes may be UTF-8, UTF-16 or UTF-32."""
        _require_short(len(text))
        try:
            with compiling():
                validate(program := from_data(_parsed(text)))
        except RecursionError:
            raise InvalidGraphError("the graph is nested too deeply") from None
        return cls(program)

    def save(self, path: str | os.PathLike[str], scheduled: bool = False) -> None:
        """Store it as JSON, or draw it if the name ends in .html, .svg or .dot.

        The page shows it before and after scheduling for this processor. The other two show one, by `scheduled`.
        """
        suffix = Path(path).suffix.lower()
        if suffix not in _PICTURES and (scheduled or suffix in (".png", ".pdf", ".jpg")):
            raise ValueError(f"a picture, and a scheduled graph, is saved as {', '.join(_PICTURES)}, not as {path}")
        text = self._picture(suffix, scheduled) if suffix in _PICTURES else self.to_json()
        with replacing(path) as draft:
            draft.write_text(text, "utf-8", "replace")

    def _scheduled(self) -> Program:
        with compiling():
            from thalweg.driver import compiler

            validate(self.program)
            return compiler.schedule(self.program)

    def _picture(self, suffix: str, scheduled: bool = False) -> str:
        from thalweg.pictures import diagram, dot, page, svg

        if suffix == ".html":
            return page.as_page(self.name, self._picture(".svg"), self._picture(".svg", True))
        with compiling():
            drawn = diagram.diagram_of(self._scheduled() if scheduled else self.program)
            return svg.as_svg(drawn) if suffix == ".svg" else dot.as_dot(drawn)

    def _repr_html_(self) -> str:
        from thalweg.pictures.page import as_frame

        return as_frame(self._picture(".html"))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Graph:
        try:
            _require_short(Path(path).stat().st_size)
            return cls.from_json(Path(path).read_bytes())
        except InvalidGraphError as error:
            raise InvalidGraphError(f"{os.fspath(path)}: {error}") from None

    def _identity(self) -> str:
        with compiling():
            return json.dumps(to_data(self.program, locations=False))

    def __eq__(self, other: object) -> bool:
        return self._identity() == other._identity() if isinstance(other, Graph) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._identity())

    def __reduce__(self) -> tuple[object, ...]:
        return Graph.from_json, (self.to_json(),)

    def __str__(self) -> str:
        return format_program(self.program)

    __repr__ = __str__
