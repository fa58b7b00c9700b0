"""Loop fusion: merge two maps of equal extent into one.

    map i: t[i] = f(x[i])          map i:
    map i: y[i] = g(t[i])    ->        t[i] = f(x[i])
                                       y[i] = g(t[i])

Assumes that blocks are expanded. Keeps each element's order of operations, and each reduction's.
"""

from collections.abc import Sequence
from itertools import product

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.dependences import conflicting_arrays, distinct, is_in_bounds, may_meet_earlier, reaches
from thalweg.analysis.effects import effects, effects_of
from thalweg.analysis.failures import exception_names, fails_in_order, is_seen
from thalweg.ir.nodes import Allocate, Body, Map, Node
from thalweg.ir.traversal import Substitution, changed, definitions, split_yield, walk, yielding
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import poly
from thalweg.transforms.refusals import Refusal
from thalweg.transforms.summation import sensitive_orders, terms_of, with_reads_made


def must_precede(first: Node, second: Node, aliases: Aliases) -> bool:
    before, after = effects(first), effects(second)
    # A check may be what makes a later access safe. One inside a map says nothing of the size of a later array.
    guards = before.raises and not (isinstance(first, Map) and isinstance(second, Allocate))
    if guards or before.leaves or after.leaves or after.calls or (after.raises and is_seen(first, aliases)):
        return True
    if any(made in after.uses or after.touches(made) for made in definitions(first)):  # type: ignore[arg-type]
        return True
    return next(conflicting_arrays(before, after, aliases), None) is not None


def make_adjacent(
    first: Map, between: Sequence[Node], second: Map, aliases: Aliases
) -> tuple[list[Node], list[Node]] | Refusal:
    """The nodes between two maps, as those that can go before both and those that can go after."""
    needed: list[Node] = [second]
    after: list[Node] = []
    for node in reversed(between):
        if not any(must_precede(node, later, aliases) for later in needed):
            after.append(node)
        elif must_precede(first, node, aliases):
            return Refusal(node.location, "what comes between them needs all of the first")
        else:
            needed.append(node)
    return needed[:0:-1], after[::-1]


def body_in_step(first: Map, second: Map) -> Body:
    """The second map's body, over the first's index."""
    return Substitution({second.index: poly(first.index) - first.start + second.start}).body(second.body)


def _why_not_together(first: Map, other: Body, facts: Facts, aliases: Aliases) -> Refusal | None:
    """Why the map, and another body over its index, may conflict at different iterations."""
    before, after = effects_of(first.body), effects_of(other)
    private = before.defines | after.defines | {first.index}
    for array, theirs in conflicting_arrays(before, after, aliases):
        if array is not theirs or aliases.may_repeat(array):
            return Refusal(first.location, f"`{array.name}` and `{theirs.name}` may share memory")
        for one, two in product(*(distinct(reaches(body, facts, array)) for body in (first.body, other))):
            orders = ((one, two), (two, one)) if one.writes or two.writes else ()
            if any(may_meet_earlier(*pair, first.index, private) for pair in orders):
                return Refusal(first.location, f"they touch the elements of `{array.name}` at different steps")
    return None


def _has_unchecked_access(node: Map, facts: Facts) -> bool:
    """Whether an index that the map loads may be in bounds only thanks to the checks of an earlier map."""
    loaded = {made for inner in walk(node.body) for made in definitions(inner)}
    return any(
        not reach.memlet.symbols.isdisjoint(loaded) and not is_in_bounds(reach.memlet, reach.facts)
        for array in effects(node).reads | effects(node).writes
        for reach in reaches([node], facts, array)
    )


def hides_failure(failing: Map, other: Map, aliases: Aliases) -> bool:
    """Whether the caller could tell from the first one's failure that the two ran in step."""
    is_rival = fails_in_order(failing) and (effects(other).raises or bool(sensitive_orders(other)))
    return effects(failing).raises and (is_rival or is_seen(other, aliases))


def fuse(first: Map, second: Map, facts: Facts, aliases: Aliases) -> Map | Refusal:
    """Assumes that the maps are adjacent, and of equal extent."""
    if not effects(second).uses.isdisjoint(first.results):
        return Refusal(second.location, "it needs the finished reduction")
    if effects(first).calls or effects(second).calls:
        return Refusal(second.location, "one of them calls a function")
    if len(exception_names(first, second)) > 1:
        return Refusal(second.location, "they may raise different exceptions")
    if effects(first).raises and _has_unchecked_access(second, facts):
        return Refusal(second.location, "its indices must all be checked first")
    if hides_failure(first, second, aliases) or hides_failure(second, first, aliases):
        return Refusal(second.location, "one may fail, and must find the other either finished or not begun")
    moved = body_in_step(first, second)
    if refusal := _why_not_together(first, moved, facts.within(first.index, first.start, first.stop), aliases):
        return refusal
    (head, head_terms), (tail, tail_terms) = terms_of(first), split_yield(moved)
    # The first map's terms are read from memory as it was before the second's body ran.
    loads, head_terms = with_reads_made(head_terms, first.location)
    body = yielding(head + loads + tail, (*head_terms, *tail_terms))
    reductions, results = first.reductions + second.reductions, first.results + second.results
    was_loop = (first.was_loop or second.was_loop) and not (sensitive_orders(first) or sensitive_orders(second))
    return changed(first, body=body, reductions=reductions, results=results, was_loop=was_loop)
