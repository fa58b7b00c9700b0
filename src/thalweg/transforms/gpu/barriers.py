"""Put a barrier wherever an item of a group may touch memory that another has touched, and one of them writes it.

Items also meet before control that they must all take alike, if they have been apart. That costs little, and a compiler
that runs a group as loops over its items, as PoCL does, gets other shapes of control wrong.
"""

from typing import NamedTuple

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.effects import effects
from thalweg.ir.expressions import Array
from thalweg.ir.nodes import Allocate, Barrier, Body, Loop, Map, Node, Sequence, Yield
from thalweg.ir.traversal import bodies, walk, with_bodies


class _Touched(NamedTuple):
    reads: frozenset[Array] = frozenset()
    writes: frozenset[Array] = frozenset()
    is_apart: bool = False

    def joined(self, other: "_Touched") -> "_Touched":
        return _Touched(self.reads | other.reads, self.writes | other.writes, self.is_apart or other.is_apart)


def with_barriers(body: Body, aliases: Aliases) -> Body:
    """For the body of a kernel."""
    private = {n.array for n in walk(body) if isinstance(n, Allocate) and n.space in ("stack", "registers")}

    def touched_by(node: Node) -> _Touched:
        found = effects(node)
        return _Touched(frozenset(found.reads) - private, frozenset(found.writes) - private, isinstance(node, Map))

    def rewrite(nodes: Body, since: _Touched, must_meet: bool) -> tuple[Body, _Touched]:
        """`since` is what may have happened since the last barrier. Within control, that is only reads on entry."""
        made: list[Node] = []
        for node in nodes:
            holds_items = not isinstance(node, Map) and any(isinstance(inner, Map) for inner in walk([node]))
            own = touched_by(with_bodies(node, [()] * len(bodies(node))) if holds_items else node)
            jumps = not isinstance(node, Map) and effects(node).leaves
            conflicts = aliases.any_share(own.reads | own.writes, since.writes) or aliases.any_share(
                own.writes, since.reads
            )
            if conflicts or (since.is_apart and (holds_items or jumps or isinstance(node, Yield))):
                made.append(Barrier())
                since = _Touched()
            since = since.joined(own)
            if holds_items:
                arms = [rewrite(inner, since, True) for inner in bodies(node)]
                # A trip may follow another, and a sequence may be left from anywhere in it.
                ends = (
                    [touched_by(node)._replace(writes=frozenset())]
                    if isinstance(node, Sequence)
                    else [end for _, end in arms]
                )
                before = since
                for end in ends:
                    since = since.joined(end)
                if isinstance(node, Loop) and since != before:
                    arms = [rewrite(node.body, since, True)]
                node = with_bodies(node, (arm for arm, _ in arms))
            made.append(node)
        if must_meet and since.is_apart:
            return (*made, Barrier()), _Touched()
        return tuple(made), since

    return rewrite(body, _Touched(), False)[0]
