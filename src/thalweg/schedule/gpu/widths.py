"""Guess how much of a nest can run side by side, and at which level."""

import math
from collections.abc import Iterable, Iterator, Sequence

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.cost import trips
from thalweg.analysis.effects import accesses, is_contiguous
from thalweg.ir.nodes import Map, Node
from thalweg.ir.traversal import bodies, walk
from thalweg.target import LARGEST_GROUP, SMALLEST_GROUP
from thalweg.transforms.nests import perfect_nest, sunk
from thalweg.transforms.summation import sensitive_orders

# One group does this much work in about the time of a launch.
GROUP_WORK = 2**16
_NARROWEST, _WORTH_A_GROUP = 8, 32
# Each total takes shared memory in proportion to the items.
_MOST_TOTALS, _MOST_TOTALS_IN_A_LARGE_GROUP = 20, 5
_ENOUGH_GROUPS, _TRIPS_PER_ITEM = 2048, 16


def levels_of(node: Map, aliases: Aliases) -> list[Map]:
    return perfect_nest(sunk(node, aliases)) or [node]


def count_of(nest: Iterable[Map]) -> int:
    return math.prod(map(trips, nest))


def can_be_shared(node: Node) -> bool:
    """Whether it is a map whose iterations the items of a group may divide between them."""
    if not isinstance(node, Map) or not sensitive_orders(node) <= {"lanes", "slots"}:
        return False
    return len(node.results) <= _MOST_TOTALS


def shareable_nests(body: Iterable[Node]) -> Iterator[list[Map]]:
    for node in walk(body):
        if isinstance(node, Map) and can_be_shared(node):
            nest = perfect_nest(node) or [node]
            if count_of(nest) >= _NARROWEST or any(level.extent.constant is None for level in nest):
                yield nest


def outermost_maps(body: Iterable[Node]) -> Iterator[Map]:
    for node in body:
        yield from [node] if isinstance(node, Map) else (m for inner in bodies(node) for m in outermost_maps(inner))


def has_users_groups(nest: Sequence[Map]) -> bool:
    return any(inner.origin == "group" for inner in outermost_maps(nest[-1].body))


def _neighbours(node: Map, level: Map) -> int:
    return sum(is_contiguous(element, level.index) for element, _ in accesses(node))


def is_along_memory(node: Map, around: Sequence[Map]) -> bool:
    """Whether neighbouring items had better take neighbouring iterations of this map than of the nest around it."""
    if orders := sensitive_orders(node):
        return orders <= {"lanes", "slots"}
    return not around or _neighbours(node, node) > _neighbours(node, around[-1])


def is_better_shared_inside(nest: Sequence[Map], enough: int) -> bool:
    """Whether items should share the maps in the nest's body. With `enough` iterations it can occupy them itself."""
    if has_users_groups(nest):
        return True
    wide = (inner for inner in shareable_nests(nest[-1].body) if count_of(inner) >= _WORTH_A_GROUP)
    return any(is_along_memory(inner[-1], nest) or count_of(nest) < min(enough, 16 * count_of(inner)) for inner in wide)


def group_size(body: Sequence[Node], groups: int) -> int:
    nests = list(shareable_nests(body))
    if not nests:
        return 1
    widest = max(map(count_of, nests)) // (_TRIPS_PER_ITEM if groups >= _ENOUGH_GROUPS else 1)
    has_many_totals = any(len(nest[0].results) > _MOST_TOTALS_IN_A_LARGE_GROUP for nest in nests)
    is_known = groups > 1 or all(level.extent.constant is not None for nest in nests for level in nest)
    return SMALLEST_GROUP if has_many_totals or (is_known and widest <= SMALLEST_GROUP) else LARGEST_GROUP
