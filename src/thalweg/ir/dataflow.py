"""Assemble a block, and find an order in which to run it."""

from __future__ import annotations

import heapq
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from thalweg.ir.dtypes import DType
from thalweg.ir.expressions import Array, Connector, Memlet, subexpressions
from thalweg.ir.nodes import (
    Access,
    Block,
    CodeNode,
    Contract,
    Edge,
    Elementwise,
    Gather,
    Nonzero,
    Operand,
    Reduce,
    Scan,
    Scatter,
    Tasklet,
)
from thalweg.ir.operators import OPERATORS
from thalweg.symbolic.polynomial import Poly


class Step(NamedTuple):
    """A code node with what its edges carry."""

    node: CodeNode
    inputs: dict[str, Operand]
    output: Memlet


def input_shapes(node: CodeNode) -> dict[str, tuple[Poly, ...]]:
    """The node's input connectors, and the shape that each takes."""
    match node:
        case Tasklet(value=value):
            return {leaf.name: () for leaf in subexpressions(value) if isinstance(leaf, Connector)}
        case Elementwise(shape, operator=operator):
            return {f"in{position}": shape for position in range(OPERATORS[operator].arity)}
        case Gather(shape) | Scatter(shape):
            first = node.table if isinstance(node, Gather) else range(node.rank)
            runs = enumerate([first, *[node.index_axes] * len(node.numbers)])
            return {f"in{position}": tuple(shape[axis] for axis in axes) for position, axes in runs}
        case Reduce(shape) | Scan(shape):
            return {"in0": shape}
        case Nonzero(shape):
            return {"in0": shape[: node.rank]}
        case Contract(shape, inputs=inputs):
            return {f"in{position}": tuple(shape[axis] for axis in axes) for position, axes in enumerate(inputs)}


def kept_axes(node: Elementwise | Reduce | Contract | Scan | Gather | Scatter | Nonzero) -> tuple[int, ...]:
    """The axes of its shape that its output runs along."""
    match node:
        case Contract(output=axes) | Scatter(table=axes):
            return axes
        case Nonzero():
            return node.rank, node.rank + 1
        case Reduce(shape, axes=reduced):
            return tuple(axis for axis in range(len(shape)) if axis not in reduced)
    return tuple(range(node.rank if isinstance(node, Gather) else len(node.shape)))


def output_of(node: CodeNode) -> tuple[str, DType, tuple[Poly, ...]]:
    """The name, dtype and shape of the node's output connector."""
    if isinstance(node, Tasklet):
        return node.target.name if isinstance(node.target, Connector) else "out", node.value.dtype, ()
    return "out", node.dtype, tuple(node.shape[axis] for axis in kept_axes(node))


def title(node: Access | CodeNode) -> str:
    if isinstance(node, Access):
        return f"access {node.array.name}"
    kind = type(node).__name__.lower()
    return (
        f"{kind} {node.operator}" if isinstance(node, Elementwise | Reduce | Scan | Scatter) and node.operator else kind
    )


class BlockDraft:
    """A block in the making. A read sees the latest write to its array."""

    def __init__(self) -> None:
        self.nodes: list[Access | CodeNode] = []
        self.edges: list[Edge] = []
        self._latest: dict[Array, Access] = {}

    def _access(self, array: Array, new_version: bool) -> Access:
        if new_version or array not in self._latest:
            self._latest[array] = Access(array)
            self.nodes.append(self._latest[array])
        return self._latest[array]

    def add(self, node: CodeNode, inputs: Mapping[str, Operand], output: Memlet) -> None:
        for connector, data in inputs.items():
            source = self._access(data.array, False) if isinstance(data, Memlet) else None
            self.edges.append(Edge(source, node, connector, data))
        self.nodes.append(node)
        self.edges.append(Edge(node, self._access(output.array, True), output_of(node)[0], output))

    def finish(self) -> Block:
        return Block(tuple(self.nodes), tuple(self.edges))


def block_of(node: CodeNode, inputs: Iterable[Operand], output: Memlet) -> Block:
    block = BlockDraft()
    block.add(node, dict(zip(input_shapes(node), inputs, strict=True)), output)
    return block.finish()


def _precedences(block: Block) -> Iterator[tuple[Access | CodeNode, Access | CodeNode]]:
    readers: dict[object, list[Access | CodeNode]] = {}
    writers: dict[object, list[Access | CodeNode]] = {}
    for source, target, _, _ in block.edges:
        if source is not None:
            yield source, target
            readers.setdefault(source, []).append(target)
            writers.setdefault(target, []).append(source)
    previous: dict[Array, Access] = {}
    for access in block.nodes:
        if isinstance(access, Access):
            if earlier := previous.get(access.array):
                # Whatever uses one version is done before the next is written.
                for writer in writers.get(access, [access]):
                    yield from ((user, writer) for user in [earlier, *readers.get(earlier, ())] if user is not writer)
            previous[access.array] = access


def _ordered(block: Block) -> list[Access | CodeNode]:
    """The nodes in an order that the edges allow, and otherwise as listed, but for those that a cycle holds up."""
    position = {node: at for at, node in enumerate(block.nodes)}
    waiting = [0] * len(block.nodes)
    followers: list[list[int]] = [[] for _ in block.nodes]
    for first, second in _precedences(block):
        waiting[position[second]] += 1
        followers[position[first]].append(position[second])
    ready, ordered = [at for at, count in enumerate(waiting) if not count], []
    while ready:
        at = heapq.heappop(ready)
        ordered.append(block.nodes[at])
        for follower in followers[at]:
            waiting[follower] -= 1
            if not waiting[follower]:
                heapq.heappush(ready, follower)
    return ordered


def cycle_in(block: Block) -> list[Access | CodeNode]:
    """The nodes of one cycle in order, from a code node on; or none."""
    stuck = set(block.nodes).difference(_ordered(block))
    if not stuck:
        return []
    before = {second: first for first, second in _precedences(block) if first in stuck}
    trail = [next(node for node in block.nodes if node in stuck)]
    while before[trail[-1]] not in trail:
        trail.append(before[trail[-1]])
    cycle = trail[trail.index(before[trail[-1]]) :][::-1]
    first = next((at for at, node in enumerate(cycle) if not isinstance(node, Access)), 0)
    return cycle[first:] + cycle[:first]


def steps(block: Block) -> list[Step]:
    """The code nodes of a valid block, in the order in which they run."""
    inputs: dict[object, dict[str, Operand]] = {node: {} for node in block.nodes}
    outputs: dict[object, Memlet] = {}
    for source, target, connector, data in block.edges:
        if isinstance(target, Access) and isinstance(data, Memlet):
            outputs[source] = data
        else:
            inputs[target][connector] = data
    return [
        Step(node, {name: inputs[node][name] for name in input_shapes(node)}, outputs[node])
        for node in _ordered(block)
        if not isinstance(node, Access)
    ]
