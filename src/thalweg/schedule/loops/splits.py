"""Choose what to do with the loops that are not maps as they stand: cut their ranges, or take their exits ahead."""

import functools
from collections.abc import Iterator

from thalweg.analysis.aliasing import Aliases, aliases_of
from thalweg.analysis.cost import size_of
from thalweg.analysis.effects import accesses, effects, has_loops
from thalweg.ir.conditions import descend, facts_inside, rewritten, with_facts
from thalweg.ir.nodes import Body, Loop, Map, Node, Program, Stage
from thalweg.ir.stages import needs
from thalweg.ir.traversal import changed
from thalweg.schedule.loops.nests import by_stride, freedoms_of
from thalweg.schedule.plan import Plan
from thalweg.schedule.tuning import TUNING
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ONE, Poly
from thalweg.target import GPU
from thalweg.transforms.loops.index_set_splitting import may_have_split_points, split_points_in, straightened
from thalweg.transforms.loops.parallelise import as_map
from thalweg.transforms.loops.peel import threshold
from thalweg.transforms.loops.scalars_ahead import with_exits_ahead
from thalweg.transforms.primitives.ranges import split_range
from thalweg.transforms.refusals import Refusal


@needs(Stage.LOOPS)
def split_loops(program: Program, plan: Plan) -> Program:
    aliases = aliases_of(program)

    def rewrite(body: Body, facts: Facts, depth: int = 0, in_map: bool = False) -> Iterator[Node]:
        for node, known in with_facts(body, facts):
            if effects(node).loops:
                inside = {"depth": depth + isinstance(node, Loop), "in_map": in_map or isinstance(node, Map)}
                node = descend(node, known, functools.partial(rewrite, **inside))  # type: ignore[arg-type]
            made = None
            if isinstance(node, Loop) and not in_map:
                made = _split(node, known, aliases, plan) if depth else None
                if not made and _is_time_loop(node) and plan.processor is not GPU:
                    made = with_exits_ahead(node, TUNING.clock_ticks, aliases)
            yield from made or (node,)

    return rewritten(program, rewrite)


def _is_time_loop(loop: Loop) -> bool:
    """Whether each trip goes over the same arrays."""
    written = (element for element, is_write in accesses(loop) if is_write)
    is_steady = any(loop.index not in element.symbols for element in written)
    return is_steady and any(isinstance(node, Map) and not node.reductions for node in loop.body)


def _split(loop: Loop, facts: Facts, aliases: Aliases, plan: Plan) -> Body | None:
    """At the diagonal, where its body tests for that or a trip writes what all the others read."""
    if loop.stop is None or effects(loop).leaves or effects(loop).passes or size_of(loop.body) > TUNING.largest_split:
        return None
    tested = _tested_points(loop, facts) if has_loops(loop.body) else []
    points = tested or _pivots(loop)
    if not points or not all(facts.at_most(loop.start, point) and facts.at_most(point, loop.stop) for point in points):
        return None
    parts, rest = list[Loop](), loop
    for point in points:
        before, rest = split_range(rest, point, facts)
        parts.append(before)
    made: list[Node] = []
    for part in (*parts, rest):
        part = changed(part, body=straightened(part.body, part.index, facts_inside(part, facts)[0]))
        is_short = facts.at_most(part.extent, 1)
        if is_short or isinstance(whole := as_map(part, facts, aliases, freedoms_of(plan)), Refusal):
            if not (is_short or tested):
                return None
            made.append(part)
        else:
            made += by_stride(whole[0], aliases), *whole[1:]
    plan.note(loop.location, "cut at the diagonal, and each side scheduled apart")
    return tuple(made)


def _tested_points(loop: Loop, facts: Facts) -> list[Poly]:
    """The one place that the body's tests and clamps single out, and the next if a test is for equality."""
    if not may_have_split_points(loop.body, loop.index):
        return []
    found = split_points_in(straightened(loop.body, loop.index, facts_inside(loop, facts)[0]), loop.index)
    tests = [point for point in found if point.kind in ("order", "equality")] or found
    places = {threshold(side[0], loop.index)[0] for point in tests if not point.atom for side in point.sides[:2]}
    least = next((place for place in places if places <= {place, place + 1}), None)
    return [place for place in (least, least + 1) if place in places] if least and least.symbols else []


def _pivots(loop: Loop) -> list[Poly]:
    """The one trip that writes a row or an element which every trip reads, and the next."""
    found = effects(loop)
    places = {
        theirs - mine + loop.index
        for array in found.writes
        for written in found.writes[array]
        for read in found.reads.get(array, ())
        for mine, theirs in zip(written.indices, read.indices, strict=True)
        if mine.slope(loop.index) is ONE and loop.index not in read.symbols
    }
    steady = [place for place in places if place.symbols.isdisjoint(found.defines)]
    return [steady[0], steady[0] + 1] if len(steady) == 1 else []
