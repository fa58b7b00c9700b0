"""Give the backward sweep what it needs of the forward one: compute it again if that can be done, and else store it.

    for t: a = f(u); u[:] = g(a)    ->    for t: a = f(u); tape[t] = a; u[:] = g(a)
                                          for t backwards: a = tape[t]; ...

What a trip computes from memory that is never overwritten is computed again, so nests over pairs store nothing.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from thalweg.analysis.dependences import Reach, distinct, may_meet, may_meet_earlier, reaches
from thalweg.analysis.effects import effects, effects_of
from thalweg.errors import Location
from thalweg.ir.conditions import with_facts
from thalweg.ir.expressions import Array, Memlet, Read, Value
from thalweg.ir.nodes import Allocate, Body, Check, Definition, Loop, Map, Node, Tasklet
from thalweg.ir.traversal import definitions, inside_out
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import Compound, Poly, maximum, poly
from thalweg.transforms.derivatives.arrays import NotStructuredError, filled
from thalweg.transforms.nests import each_element, rebuild
from thalweg.transforms.primitives.fission import Sliced

_Slices = dict[Array, tuple[Array, Sequence[Poly]]]


@dataclass
class Frame:
    """A place in a body. `facts` has what is known before each of its nodes."""

    owner: Node | None
    body: Body
    facts: list[Facts]
    at: int = 0
    own: set[Definition] = field(default_factory=set)

    @staticmethod
    def of(owner: Node | None, body: Body, facts: Facts) -> "Frame":
        own = {made for node in body for made in definitions(node)}
        return Frame(owner, body, [facts, *(known for _, known in with_facts(body, facts))][1:], 0, own)


def is_overwritten(read: Reach, frames: Sequence[Frame]) -> bool:
    """Whether the element may change, from the node at which the innermost frame stands to the end of its array."""
    array = read.memlet.array

    def writes(body: Body, facts: Facts) -> list[Reach]:
        return distinct(reach for reach in reaches(body, facts, array) if reach.writes)

    for frame in reversed(frames):
        for at in range(frame.at + (frame is not frames[-1]), len(frame.body)):
            if array in (found := effects(node := frame.body[at])).writes:
                if any(
                    may_meet(write, read, found.defines, lambda _: ()) for write in writes((node,), frame.facts[at])
                ):
                    return True
        if array in frame.own:
            return False
        if isinstance(loop := frame.owner, Loop) and array in effects(loop).writes:
            private = effects(loop).defines
            if any(may_meet_earlier(write, read, loop.index, private) for write in writes(frame.body, frame.facts[0])):
                return True
    return False


class Step(NamedTuple):
    """A node of the forward sweep. `replica` does the same later on, if the `loose` arrays are as they were then."""

    node: Node
    replica: Node
    loose: frozenset[Array] = frozenset()


class Split(NamedTuple):
    tapes: list[Node]
    forward: list[Node]
    backward: list[Node]


def _replayable(steps: Sequence[Step], own: set[Array]) -> tuple[set[Node], set[Array]]:
    """The nodes that can run again, and the arrays that those fill as they did. Other stores are left out."""
    arrays = set(own)
    while True:
        able = set()
        for node, replica, loose in steps:
            found = effects(replica)
            updated = (found.writes.keys() & found.reads.keys()) - (found.defines - own)
            if not found.calls and (loose | updated) <= arrays:
                able.add(node)
        lost = {a for node, *_ in steps if node not in able for a in (*effects(node).writes, *definitions(node))}
        if arrays.isdisjoint(lost):
            return able, arrays
        arrays -= lost


def split(steps: Sequence[Step], backward: Sequence[Node], owner: Node, carried: Sequence[Definition]) -> Split:
    """For one body of a loop, a map or a branch. The tapes are to be made before it."""
    where, forward = owner.location, [step.node for step in steps]
    defined = {*carried, *(made for node in forward for made in definitions(node))}
    own = {made for made in defined if isinstance(made, Array)}
    (able, replayed), needed = _replayable(steps, own), effects_of(backward).mentions

    def trimmed(node: Node, inner: set[Definition]) -> Iterator[Node]:
        is_store = isinstance(node, Tasklet) and isinstance(node.target, Memlet)
        if not (isinstance(node, Check) or (is_store and not effects(node).writes.keys() <= replayed | inner)):
            yield node

    again: list[Node] = []
    for node, replica, _ in reversed(steps):
        gives = {
            made for made in (*definitions(node), *effects(node).writes) if made in defined - own or made in replayed
        }
        if node in able and not needed.isdisjoint(gives):
            inner = effects(replica).defines - defined
            again[:0] = (kept := inside_out((replica,), lambda part: trimmed(part, inner)))  # noqa: B023
            needed |= effects_of(kept).mentions
    stored = sorted((needed & defined) - effects_of(again).defines, key=lambda made: made.serial)
    place = [poly(owner.index) - owner.start] if isinstance(owner, Loop | Map) else []
    tapes = {made: _tape_for(made, owner, defined) for made in stored}  # type: ignore[arg-type]
    arrays: _Slices = {made: (tape, place) for made, tape in tapes.items() if isinstance(made, Array)}
    # An array that only the backward sweep reads is written straight to its tape.
    allocated = {node.array for node in forward if isinstance(node, Allocate)} - effects_of(forward).passes
    direct = {array: arrays[array] for array in arrays if array in allocated and array not in effects_of(forward).reads}
    forward = list(
        Sliced(direct).body(node for node in forward if not (isinstance(node, Allocate) and node.array in direct))
    )
    loads: list[Node] = []
    for made, tape in tapes.items():
        if isinstance(made, Value):
            forward.append(Tasklet(tape.at(*place), made, location=where))
            loads.append(Tasklet(made, Read(tape.at(*place)), location=where))
        elif isinstance(made, Array) and made not in direct:
            at, nest = each_element(made, where)
            forward += rebuild(nest, [Tasklet(tape.at(*place, *at), Read(made.at(*at)), location=where)])
    if any(array in effects_of([*again, *backward]).passes for array in arrays):
        again, backward = _with_copies(arrays, again, backward, where)
        arrays = {}
    allocations: list[Node] = [Allocate(tape, location=where) for tape in tapes.values()]
    return Split(allocations, forward, [*loads, *Sliced(arrays).body([*again, *backward])])


def _with_copies(
    arrays: _Slices, again: list[Node], backward: Sequence[Node], where: Location | None
) -> tuple[list[Node], Sequence[Node]]:
    """A call takes a whole array, and no slice of a tape."""
    made: list[Node] = []
    for array, (tape, place) in arrays.items():
        made += Allocate(array, location=where), *filled(array, lambda at: Read(tape.at(*place, *at)), where)  # noqa: B023
    return [*made, *again], backward


def _tape_for(made: Definition, owner: Node, defined: set[Definition]) -> Array:
    shape, order = (made.shape, made.order) if isinstance(made, Array) else ((), ())
    if isinstance(owner, Loop | Map):
        index, ends = owner.index, (owner.start, owner.end - 1)
        if any(size.slope(index) is None and not _is_clamped(size, index) for size in shape):
            raise NotStructuredError
        largest = (maximum(maximum(*(size.substitute({index: end}) for end in ends)), 0) for size in shape)
        shape, order = (maximum(owner.extent, 0), *largest), (0, *(axis + 1 for axis in order))
    if any(not size.symbols.isdisjoint(defined) for size in shape):
        raise NotStructuredError
    return Array(made.name + "_tape", made.dtype, shape, order=order)


def _is_clamped(size: Poly, index: Value) -> bool:
    """Whether it is the larger of two sizes that each move one way, and so is largest at an end of the range."""
    atom = next(iter(size.atoms)) if len(size.terms) == 1 == len(size.atoms) and size.terms[0][1] == 1 else None
    sides = (atom.left, atom.right) if isinstance(atom, Compound) and atom.operation == "max" else None
    return sides is not None and all(side.slope(index) is not None or _is_clamped(side, index) for side in sides)
