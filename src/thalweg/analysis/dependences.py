"""Whether two accesses can meet. Every answer errs towards "they may"."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Set
from math import gcd
from typing import NamedTuple, cast

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.effects import Effects, accesses, effects, effects_of
from thalweg.analysis.privacy import private_arrays
from thalweg.ir.conditions import facts_inside, with_facts
from thalweg.ir.expressions import AXES, Array, Memlet, Value
from thalweg.ir.nodes import Body, Loop, Map, Node
from thalweg.ir.traversal import bodies
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.integer_sets import Points, bearing_on, is_affine, is_empty
from thalweg.symbolic.polynomial import ZERO, Poly, Symbol, poly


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
            for memlet, writes in accesses(node):
                if memlet.array is array:
                    yield Reach(memlet, writes, _along_axes(memlet, known))
            continue
        for inner, inside in zip(bodies(node), facts_inside(node, known), strict=True):
            yield from reaches(inner, inside, array)
        own = getattr(node, "initial", None) or [getattr(node, "condition", None)]
        for read in (read for operand in own for read in getattr(operand, "reads", ())):
            if read.memlet.array is array:
                yield Reach(read.memlet, False, known)


def _along_axes(view: Memlet, facts: Facts) -> Facts:
    """A call is given a view, which stands for each of its elements."""
    for axis, size in zip(AXES, view.shape, strict=False):
        facts = facts.within(axis, ZERO, size)
    return facts


def is_in_bounds(element: Memlet, facts: Facts) -> bool:
    axes = zip(element.indices, element.array.shape, strict=True)
    return all(facts.nonnegative(index) and facts.less(index, size) for index, size in axes)


def _apart(left: Memlet, right: Memlet, facts: Facts) -> bool:
    return any(
        facts.differ(one, other) or _never_zero(one - other)
        for one, other in zip(left.indices, right.indices, strict=True)
    ) or facts.differ(left._replace(part=None).address, right._replace(part=None).address)


def _never_zero(gap: Poly) -> bool:
    """Even and odd indices never meet."""
    step = gcd(*(factor for monomial, factor in gap.terms if monomial))
    return step > 1 and gap.offset % step != 0


def may_meet(
    first: Reach, second: Reach, private: Set[object], when: Callable[[Callable[[Value], Poly]], Iterable[Poly]]
) -> bool:
    """Whether the two accesses may touch one element, when each has values of its own for those that are `private`.

    `when` gives what is not negative in the cases of interest. It is passed a function that names the first's values.
    """
    names: dict[Symbol, Poly] = {}
    private = {*private, *AXES} if first.memlet.shape else private

    def theirs(value: Value) -> Poly:
        return names.get(value) or names.setdefault(value, poly(Value(value.name)))

    symbols = (first.memlet.symbols | second.memlet.symbols).union(*(fact.symbols for fact in when(poly)))
    ours, others = (bearing_on(reach.facts.known(), symbols) for reach in (second, first))
    mentioned = first.memlet.symbols.union(*(fact.symbols for fact in others))
    for value in sorted(mentioned & private, key=lambda value: value.serial):
        theirs(cast(Value, value))
    stated = [*(fact.substitute(names) for fact in others), *when(theirs)]
    element = first.memlet._replace(indices=tuple(index.substitute(names) for index in first.memlet.indices))
    gaps = list(map(Poly.__sub__, element.indices, second.memlet.indices))
    if is_empty(Points(list(dict.fromkeys((*ours, *stated))), gaps)):
        return False
    unknowns = frozenset().union(*(gap.symbols for gap in gaps))
    # isl knows nothing of products, such as those of a flattened index.
    return all(is_affine(gap, unknowns) for gap in gaps) or not _apart(
        element, second.memlet, second.facts.assume(*stated)
    )


def may_meet_earlier(first: Reach, second: Reach, index: Value, private: Set[object]) -> bool:
    """Whether `second`, in some iteration, may touch what `first` touches in a later one."""
    private = {*private, *AXES} if first.memlet.shape or second.memlet.shape else private
    for one, other in zip(first.memlet.indices, second.memlet.indices, strict=True):
        gap, varying = (other - one).constant, one.symbols & private
        if gap is not None and varying <= {index} and (slope := one.slope(index)) and slope.constant is not None:
            if gap % slope.constant or gap // slope.constant <= 0 if slope.constant else gap:
                return False
    if first.memlet == second.memlet and index not in first.memlet.symbols and _is_free(index, first.facts, private):
        return True
    return may_meet(first, second, private, lambda theirs: [theirs(index) - index - 1])


def _is_free(index: Value, facts: Facts, private: Set[object]) -> bool:
    """Whether the index bounds no other loop."""
    return all(fact.symbols & private <= {index} for fact in facts.known() if index in fact.symbols)


def why_not_independent(node: Loop | Map, facts: Facts, aliases: Aliases) -> str | None:
    """Why one trip may touch memory that another writes."""
    assert node.stop is not None
    found, inside = effects(node), facts.within(node.index, node.start, node.stop)
    private = (found.calls and private_arrays(node)) or set()
    for written, other in conflicting_arrays(found, found, aliases):
        if written in private or other in private:
            continue
        # An array that a trip defines is its own, unless it may be one from before the loop.
        if (written in found.defines or other in found.defines) and aliases.is_made_by(written, found.defines):
            continue
        if written is not other or written in found.defines or aliases.may_repeat(written):
            return f"`{written.name}` and `{other.name}` may share memory"
        pairs = itertools.product(distinct(reaches(node.body, inside, written)), repeat=2)
        for first, second in sorted(pairs, key=lambda pair: pair[0] is not pair[1]):
            if (first.writes or second.writes) and may_meet_earlier(first, second, node.index, found.defines):
                return f"a trip may touch an element of `{written.name}` that another writes"
    return None


def conflict_between(
    first: Body,
    second: Body,
    loop: Loop,
    facts: Facts,
    aliases: Aliases,
    when: Callable[[Callable[[Value], Poly]], Iterable[Poly]],
) -> Array | None:
    """An array in which two parts of the loop may meet, on trips that `when` relates as for `may_meet`."""
    private, inside = effects(loop).defines, facts.within(loop.index, loop.start, loop.end)
    for array, other in conflicting_arrays(effects_of(first), effects_of(second), aliases):
        if aliases.is_made_by(array, private) and aliases.is_made_by(other, private):
            continue
        pairs = itertools.product(*(distinct(reaches(body, inside, array)) for body in (first, second)))
        meetings = (may_meet(one, two, private, when) for one, two in pairs if one.writes or two.writes)
        if array is not other or aliases.may_repeat(array) or any(meetings):
            return array
    return None


def distinct(found: Iterable[Reach]) -> list[Reach]:
    """A read adds no conflict to a write of the same element in the same place."""
    kept: dict[tuple[Memlet, Facts], Reach] = {}
    for reach in found:
        if reach.writes or (reach.memlet, reach.facts) not in kept:
            kept[reach.memlet, reach.facts] = reach
    return list(kept.values())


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
