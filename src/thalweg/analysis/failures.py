"""What the caller can see once code has raised, or Ctrl-C has stopped it. Rewrites must leave that as Python would."""

from collections.abc import Iterable

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.effects import effects
from thalweg.ir.expressions import Array
from thalweg.ir.nodes import Check, Loop, Map, Node, Raise
from thalweg.ir.traversal import bodies, walk


def exception_names(*nodes: Node) -> set[str]:
    return {node.failure.exception for node in walk(nodes) if isinstance(node, Check | Raise)}


def is_seen(node: Node, aliases: Aliases) -> bool:
    """Whether it writes memory that outlasts an exception."""
    return any(map(aliases.is_exposed, effects(node).writes))


def fails_in_order(node: Node) -> bool:
    """Whether it is a map that may fail, and must then do so as the loop that it was."""
    return isinstance(node, Map) and node.was_loop and effects(node).raises


def written_before_failing(body: Iterable[Node]) -> set[Array]:
    """The arrays that may have been written by the time that the body fails."""
    found, written = set[Array](), set[Array]()
    for node in body:
        if effects(node).raises:
            found |= written
            if isinstance(node, Loop | Map):
                found.update(effects(node).writes)
            found.update(*map(written_before_failing, bodies(node)))
        written.update(effects(node).writes)
    return found
