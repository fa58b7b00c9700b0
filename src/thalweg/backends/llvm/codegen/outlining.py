"""Cut a long body into parts, each of which becomes a function. LLVM's time grows faster than a function's loops do."""

from collections.abc import Iterable, Iterator, Set
from typing import NamedTuple

from thalweg.analysis.effects import effects, effects_of
from thalweg.ir.expressions import Array, Value
from thalweg.ir.nodes import (
    Allocate,
    Body,
    Constant,
    Definition,
    FunctionCall,
    HostCall,
    Loop,
    Map,
    Node,
    Pick,
    Release,
    Yield,
)
from thalweg.ir.traversal import bodies, changed, definitions, inside_out, schedule_of, walk

_LOOPS_IN_A_PART, _MOST_LOOPS_UNCUT = 32, 128
# Each is a way out, at which every array that the function holds may be live.
_LOOPS_PER_CALL = 3


class Part(NamedTuple):
    """`lasting` is what the caller defines first, since its memory must outlive the function."""

    lasting: Body
    body: Body
    results: list[Definition]


def needs(body: Body, framed: Set[Definition] = frozenset()) -> list[Definition]:
    """What the body uses and does not define, in a fixed order. It picks `framed` arrays from the frame."""
    if framed and any(isinstance(node, Pick) for node in walk(body)):
        picks = {n for n in walk(body) if isinstance(n, Pick) and n.offset is None and framed >= {*n.choices}}
        body = inside_out(body, lambda n: [changed(n, choices=()) if n in picks else n])
    inside = effects_of(body)
    layouts = (part.symbols for array in inside.arrays for part in array.shape + array.strides)
    values = {value for value in inside.uses.union(*layouts) if isinstance(value, Value)}
    return sorted(values.union(inside.arrays) - inside.defines, key=lambda definition: definition.serial)


def released(body: Iterable[Node]) -> list[Array]:
    return list(dict.fromkeys(node.array for node in walk(body) if isinstance(node, Release)))


def _loop_count(node: Node) -> int:
    if isinstance(node, HostCall | FunctionCall):
        return _LOOPS_PER_CALL
    found = effects(node)
    if not (found.loops or found.calls_host) or schedule_of(node) == "threads":
        return int(found.loops)
    return isinstance(node, Loop | Map) + sum(_loop_count(inner) for body in bodies(node) for inner in body)


def _must_stay(node: Node) -> bool:
    return effects(node).leaves or isinstance(node, Yield)


def _is_lasting(node: Node) -> bool:
    return isinstance(node, Constant) or (isinstance(node, Allocate) and node.space == "stack")


def _runs(body: Body) -> Iterator[tuple[Body, bool]]:
    """The body in pieces, and whether each is worth a function."""
    first = loops = 0
    for at, node in enumerate(body):
        if _must_stay(node):
            yield body[first : at + 1], False
            first, loops = at + 1, 0
        elif (loops := loops + _loop_count(node)) >= _LOOPS_IN_A_PART:
            yield body[first : at + 1], True
            first, loops = at + 1, 0
    yield body[first:], False


def cut(body: Body) -> list[Part | Body]:
    if sum(map(_loop_count, body)) <= _MOST_LOOPS_UNCUT:
        return [body]
    pieces: list[Part | Body] = []
    later: set[Definition] = set()
    for run, is_part in reversed(list(_runs(body))):
        inside = tuple(node for node in run if not _is_lasting(node))
        results = [made for node in inside for made in definitions(node) if made in later]
        pieces.append(Part(tuple(filter(_is_lasting, run)), inside, results) if is_part else run)
        later.update(needs(run))
    return pieces[::-1]
