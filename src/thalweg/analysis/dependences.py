"""Whether two accesses can meet. Every answer errs towards "they may"."""

from collections.abc import Iterable, Iterator
from math import gcd
from typing import NamedTuple

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.effects import Effects, effects
from thalweg.ir.conditions import facts_inside, with_facts
from thalweg.ir.expressions import AXES, Array, Memlet, Value
from thalweg.ir.nodes import Node
from thalweg.ir.traversal import bodies
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import Poly, Symbol, poly


class Reach(NamedTuple):
    """An access, and all that is known where it happens."""

    memlet: Memlet
    writes: bool
    facts: Facts


def reaches(body: Iterable[Node], facts: Facts, array: Array) -> Iterator[Reach]:
    for node, known in with_facts(body, facts):
        found = effects(node)
        if array not in found.reads and array not in found.writes:
            continue
        if not bodies(node):
            yield from (Reach(memlet, False, known) for memlet in found.reads.get(array, ()))
            yield from (Reach(memlet, True, known) for memlet in found.writes.get(array, ()))
            continue
        for inner, inside in zip(bodies(node), facts_inside(node, known), strict=True):
            yield from reaches(inner, inside, array)
        own = getattr(node, "initial", None) or [getattr(node, "condition", None)]
        for read in (read for operand in own for read in getattr(operand, "reads", ())):
            if read.memlet.array is array:
                yield Reach(read.memlet, False, known)


def is_in_bounds(element: Memlet, facts: Facts) -> bool:
    axes = zip(element.indices, element.array.shape, strict=True)
    return all(facts.nonnegative(index) and facts.less(index, size) for index, size in axes)


def _renamed(reach: Reach, private: Iterable[object]) -> tuple[Reach, dict[Symbol, Poly]]:
    """The access as another iteration makes it, with values of its own in place of the private ones."""
    values = sorted((value for value in private if isinstance(value, Value)), key=lambda value: value.serial)
    mentioned = reach.memlet.symbols.union(*(fact.symbols for fact in reach.facts.known()))
    names: dict[Symbol, Poly] = {value: poly(value.renewed()) for value in values if value in mentioned}
    indices = tuple(index.substitute(names) for index in reach.memlet.indices)
    facts = Facts().assume(
        *(fact.substitute(names) for fact in reach.facts.known() if not fact.symbols.isdisjoint(names))
    )
    return Reach(reach.memlet._replace(indices=indices), reach.writes, facts), names


def _apart(left: Memlet, right: Memlet, facts: Facts) -> bool:
    return any(
        facts.differ(one, other) or _never_zero(one - other)
        for one, other in zip(left.indices, right.indices, strict=True)
    ) or facts.differ(left._replace(part=None).address, right._replace(part=None).address)


def _never_zero(gap: Poly) -> bool:
    """Even and odd indices never meet."""
    step = gcd(*(factor for monomial, factor in gap.terms if monomial))
    return step > 1 and gap.offset % step != 0


def may_meet_earlier(first: Reach, second: Reach, index: Value, private: set[Value | Array], distance: int = 0) -> bool:
    """Whether `second`, in some iteration, may touch what `first` touches more than `distance` later."""
    for one, other in zip(first.memlet.indices, second.memlet.indices, strict=True):
        if one is other and (one.symbols & private) == {index} and (slope := one.slope(index)) and slope.constant:
            return False
    later, names = _renamed(first, private)
    facts = second.facts.assume(*later.facts.known(), names.get(index, poly(index.renewed())) - index - 1 - distance)
    return not _apart(later.memlet, second.memlet, facts)


def conflicting_arrays(first: Effects, second: Effects, aliases: Aliases) -> Iterator[tuple[Array, Array]]:
    """Pairs that may share memory, of which one side writes its own."""
    for mine in first.writes:
        yield from ((mine, theirs) for theirs in second.reads | second.writes if aliases.may_share(mine, theirs))
    for theirs in second.writes:
        yield from (
            (mine, theirs) for mine in first.reads if mine not in first.writes and aliases.may_share(mine, theirs)
        )


def views_may_meet(left: Memlet, right: Memlet, facts: Facts, aliases: Aliases) -> bool:
    if left.array is not right.array or aliases.may_repeat(left.array):
        return aliases.may_share(left.array, right.array)
    elements = []
    for view in (left, right):
        positions = [Value(axis.name) for axis in AXES[: len(view.shape)]]
        for position, size in zip(positions, view.shape, strict=True):
            facts = facts.within(position, 0, size)
        elements.append(view.view(positions))
    return not _apart(elements[0], elements[1], facts)
