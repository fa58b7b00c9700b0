"""Bodies under construction.

What a branch yields or a `break` carries is known only once every path has been seen, so a body stays a list
until the end. A list inside a list is spliced in, and so can be filled later.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple, TypeAlias

from thalweg.ir.dataflow import BlockDraft, Step
from thalweg.ir.expressions import Array
from thalweg.ir.nodes import Allocate, Body, Constant, Node
from thalweg.ir.traversal import with_bodies

Region: TypeAlias = list[Any]


class PendingNode(NamedTuple):
    """A control node, and the regions that will be its bodies."""

    node: Node
    regions: tuple[Region, ...]


def flatten(region: Region) -> Iterator[Node | Step | PendingNode]:
    for entry in region:
        if isinstance(entry, list):
            yield from flatten(entry)
        else:
            yield entry


def is_empty(region: Region) -> bool:
    return next(flatten(region), None) is None


def freeze(region: Region) -> Body:
    """The finished body. A run of tensor operations becomes one block, which ends at a write in place."""
    body: list[Node] = []
    block = BlockDraft()
    unwritten: set[Array] = set()

    def close_block() -> None:
        nonlocal block
        if block.nodes:
            body.append(block.finish())
            block = BlockDraft()

    for entry in flatten(region):
        if isinstance(entry, Step):
            block.add(*entry)
            if entry.output.array not in unwritten:
                close_block()
            unwritten.discard(entry.output.array)
        elif isinstance(entry, Allocate | Constant):
            unwritten.add(entry.array)
            body.append(entry)
        else:
            close_block()
            body.append(
                with_bodies(entry.node, map(freeze, entry.regions)) if isinstance(entry, PendingNode) else entry
            )
    close_block()
    return tuple(body)
