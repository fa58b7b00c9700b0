"""Loop fission of checks: make all of a map's checks before any of its work, which then cannot fail.

    for i: check(k[i]); t[i] = a[k[i]]    ->    for i: check(k[i])
                                                for i: t[i] = a[k[i]]

The second map may then be fused with one that writes the caller's memory.
"""

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.effects import effects
from thalweg.analysis.failures import is_seen
from thalweg.ir.nodes import Check, Map, Node, Raise, Tasklet
from thalweg.ir.traversal import Substitution, changed, inside_out, walk
from thalweg.transforms.cleanup.dead_code import needed_by_effects


def checks_of(node: Map) -> Map | None:
    """A copy that only fails as the map would. Assumes that it may; None if that depends on what it writes."""
    found = effects(node)
    written = found.writes.keys() - found.defines

    def unless_store(inner: Node) -> list[Node]:
        return [] if isinstance(inner, Tasklet) and not written.isdisjoint(effects(inner).writes) else [inner]

    (checks,) = needed_by_effects(inside_out((Substitution(renew=True).node(node),), unless_store))
    assert isinstance(checks, Map)
    return checks if written.isdisjoint(effects(checks).arrays) else None


def with_checks_first(node: Map, aliases: Aliases) -> tuple[Map, Map] | None:
    if not effects(node).writes or is_seen(node, aliases) or any(isinstance(inner, Raise) for inner in walk(node.body)):
        return None
    unchecked = changed(node, body=inside_out(node.body, lambda inner: [] if isinstance(inner, Check) else [inner]))
    return (checks, unchecked) if (checks := checks_of(node)) else None
