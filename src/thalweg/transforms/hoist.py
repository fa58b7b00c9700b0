"""Move out of a loop the reads, and the values made from them, that are the same on every trip.

Assumes that reads are named. A read moves only if it would have happened, or is in bounds whatever happens.
"""

from collections.abc import Iterator

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.dependences import is_in_bounds
from thalweg.analysis.effects import effects
from thalweg.ir.conditions import descend, initial_facts, with_facts
from thalweg.ir.expressions import Memlet, Value
from thalweg.ir.nodes import Body, Loop, Map, Node, Program, Tasklet
from thalweg.ir.traversal import changed
from thalweg.symbolic.facts import Facts


def hoist_invariants(program: Program) -> Program:
    aliases = Aliases(program)

    def rewrite(body: Body, facts: Facts) -> Iterator[Node]:
        for node, known in with_facts(body, facts):
            node = descend(node, known, rewrite)
            yield from _hoist(node, known, aliases) if isinstance(node, Loop | Map) else (node,)

    return changed(program, body=tuple(rewrite(program.body, initial_facts(program.interface))))


def _hoist(loop: Loop | Map, facts: Facts, aliases: Aliases) -> Iterator[Node]:
    found, kept = effects(loop), []
    varying, is_reached = set(found.defines), loop.stop is None or facts.less(loop.start, loop.stop)

    def is_steady(element: Memlet) -> bool:
        is_written = (
            found.writes_unknown or element.array in varying or aliases.any_share([element.array], found.writes)
        )
        return not is_written and not element.shape and (is_reached or is_in_bounds(element, facts))

    for node in loop.body:
        if isinstance(node, Tasklet) and isinstance(node.target, Value) and node.value.symbols.isdisjoint(varying):
            if all(is_steady(read.memlet) for read in node.value.reads):
                varying.discard(node.target)
                yield node
                continue
        kept.append(node)
        is_reached &= not (effects(node).raises or effects(node).leaves)
    yield changed(loop, body=tuple(kept))
