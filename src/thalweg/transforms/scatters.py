"""Run in parallel a loop that writes to places which its data chooses.

Updates in any order become atomic. Plain stores first agree on the last trip for each place, which alone stores.
"""

from collections.abc import Callable, Iterable
from typing import cast

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.effects import effects
from thalweg.ir.dtypes import INT64
from thalweg.ir.expressions import Apply, Array, Const, Memlet, Read, apply, from_poly
from thalweg.ir.nodes import Allocate, Body, Branch, Loop, Map, Node, Tasklet
from thalweg.ir.traversal import Substitution, bodies, changed, falls_through, inside_out, walk
from thalweg.symbolic.polynomial import ZERO, Poly
from thalweg.transforms.accumulations import updates_in
from thalweg.transforms.atomics import atomic_update
from thalweg.transforms.nests import is_scalar
from thalweg.transforms.parallelise import exception_names
from thalweg.transforms.summation import with_reads_made


def _stores(loop: Loop) -> list[Tasklet]:
    return [node for node in walk(loop.body) if isinstance(node, Tasklet) and isinstance(node.target, Memlet)]


def _is_plain(node: Node) -> bool:
    found = effects(node)
    has_trips = isinstance(node, Loop) and node.stop is not None and not node.carried and falls_through(node.body)
    is_tied = found.leaves or found.calls_host or found.passes or found.has_atomics
    return has_trips and not is_tied and len(exception_names(node)) < 2


def is_scattering(loop: Loop) -> bool:
    computed = {cast(Tasklet, node).target for node in walk(loop.body) if is_scalar(node)}
    return _is_plain(loop) and any(not store.target.symbols.isdisjoint(computed) for store in _stores(loop))


def _as_maps(loop: Loop, replace_store: Callable[[Tasklet], Body]) -> Body:
    def visit(node: Node) -> Iterable[Node]:
        if isinstance(node, Loop) and _is_plain(node) and effects(node).writes:
            return [Map(node.index, node.start, cast(Poly, node.stop), node.body, location=node.location)]
        return replace_store(node) if isinstance(node, Tasklet) and not is_scalar(node) else [node]

    return Substitution(renew=True).body(inside_out((loop,), visit))


def with_atomic_updates(loop: Loop, aliases: Aliases) -> Body | None:
    """Assumes that it is scattering."""
    found = effects(loop)
    if any(array.dtype.itemsize < 4 or array in found.defines for array in found.writes) or not updates_in(loop):
        return None
    if any(aliases.any_share([array], set(found.arrays) - {array}) for array in found.writes):
        return None

    def atomic(store: Tasklet) -> Body:
        update = cast(Apply, store.value)
        loads, (term,) = with_reads_made(update.operands[1:], store.location)
        return *loads, atomic_update(cast(Memlet, store.target), update.operator, term, store.location)

    return _as_maps(loop, atomic)


def _rank_of(store: Tasklet, loop: Loop) -> Poly | None:
    """A number that grows from each trip that reaches the store to the next."""
    rank, node = ZERO, cast(Node, loop)
    while node is not store:
        if isinstance(node, Loop):
            if not _is_plain(node) or not effects(loop).defines.isdisjoint(
                node.start.symbols | cast(Poly, node.stop).symbols
            ):
                return None
            rank = rank * (cast(Poly, node.stop) - node.start) + node.index - node.start
        node = next(inner for body in bodies(node) for inner in body if effects(inner).writes)
    return rank


def with_last_store_winning(loop: Loop, aliases: Aliases) -> Body | None:
    """Assumes that it is scattering."""
    found, (store, *others) = effects(loop), _stores(loop)
    target = cast(Memlet, store.target).array
    if others or target in found.defines or aliases.any_share([target], found.reads):
        return None
    if store.value.symbols.isdisjoint(found.defines):
        # Every trip stores the same.
        return _as_maps(loop, lambda same: (same,))
    if (rank := _rank_of(store, loop)) is None or aliases.may_repeat(target):
        return None
    winners = Array("winners", INT64, target.shape, order=target.order)
    last, own = winners.at(*cast(Memlet, store.target).indices), from_poly(rank)
    steps = (
        changed(store, target=last, value=Const(-1, INT64)),
        atomic_update(last, "maximum", own, store.location),
        Branch(apply("equal", Read(last), own), (store,), ()),
    )
    passes = (_as_maps(loop, {store: (step,)}.__getitem__) for step in steps)
    return Allocate(winners, location=loop.location), *(node for nodes in passes for node in nodes)
