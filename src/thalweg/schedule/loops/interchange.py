"""Choose which of the user's loops go inside the maps that they hold, or run on a strip of them at a time."""

import functools
import itertools
from collections.abc import Iterator
from typing import cast

from thalweg.analysis.aliasing import aliases_of
from thalweg.analysis.cost import is_slow, size_of, trips
from thalweg.analysis.effects import accesses, expressions_in, has_loops, is_contiguous
from thalweg.analysis.failures import is_seen
from thalweg.ir.conditions import descend, rewritten, with_facts
from thalweg.ir.nodes import Body, Branch, Loop, Map, Node, Program, Stage
from thalweg.ir.stages import needs
from thalweg.ir.traversal import changed
from thalweg.schedule.interrupts import in_short_spells, is_one_statement
from thalweg.schedule.loops.nests import by_stride
from thalweg.schedule.plan import Plan
from thalweg.schedule.tuning import TUNING
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ONE, ZERO, Poly, ceil_divide, maximum
from thalweg.target import GPU
from thalweg.transforms.loops.unroll import unroll
from thalweg.transforms.nests import perfect_nest
from thalweg.transforms.primitives.interchange import in_strips, interchange
from thalweg.transforms.products.recognition import products_in
from thalweg.transforms.reductions.scatters import is_scattering
from thalweg.transforms.refusals import Refusal


@needs(Stage.LOOPS)
def sink_loops(program: Program, plan: Plan) -> Program:
    aliases = aliases_of(program)

    def sink(loop: Loop, facts: Facts) -> list[Node]:
        inner = next((node for node in loop.body if isinstance(node, Map)), None)
        if inner and (scalars := _as_scalars(loop, plan)):
            return [scalars]
        if inner is None or not _pays_to_sink(loop, inner) or (plan.processor is GPU and is_scattering(loop)):
            return [loop]
        if isinstance(made := interchange(loop, facts, aliases), Refusal):
            return [loop]
        plan.note(loop.location, "runs inside the loop over elements")
        outer, rest = made
        return [descend(outer, facts, lambda body, known: sink(cast(Loop, body[0]), known)), *rest]

    def arranged(node: Node, facts: Facts) -> Body:
        def in_order(made: Node) -> Node:
            is_deep = len(perfect_nest(made)) > 2 and not any(found.is_blocked for found in products_in(made))
            return by_stride(made, aliases) if isinstance(made, Map) and (made is not node or is_deep) else made

        return tuple(map(in_order, sink(node, facts) if isinstance(node, Loop) else (node,)))

    def rewrite(body: Body, facts: Facts) -> Iterator[Node]:
        for node, known in with_facts(body, facts):
            made = arranged(node := descend(node, known, rewrite), known)
            if isinstance(node, Loop) and made[0] is not node:
                sunk[made[0]] = node, made
            yield from made

    def in_spells(body: Body, facts: Facts) -> Iterator[Node]:
        """Only the outermost of the loops that have been sunk need be cut."""
        replaced: Body = ()
        for node, known in with_facts(body, facts):
            if node in sunk and is_seen(node, aliases) and sunk[node][0].location in plan.users_loops:
                loop, replaced = sunk[node]
                yield from in_short_spells(loop, replaced, functools.partial(arranged, facts=known))
            elif node not in replaced:
                yield node if isinstance(node, Map) else descend(node, known, in_spells)

    sunk: dict[Node, tuple[Loop, Body]] = {}
    program = rewritten(program, rewrite)
    return rewritten(program, in_spells) if sunk and plan.processor is not GPU else program


def _as_scalars(loop: Loop, plan: Plan) -> Loop | None:
    """A loop over small vectors, if each element would have to repeat the slow work on their norm or the like."""
    maps = [node for node in loop.body if isinstance(node, Map)]
    is_small = all(
        (node.extent.constant or 0) in range(1, TUNING.small_vector + 1) and not has_loops(node.body) for node in maps
    )
    if not is_small or not any(map(is_slow, expressions_in(node for node in loop.body if node not in maps))):
        return None
    spelled = (unroll(node, plan.processor) if isinstance(node, Map) else [node] for node in loop.body)
    return changed(loop, body=tuple(itertools.chain(*spelled)))


def _pays_to_sink(loop: Loop, inner: Map) -> bool:
    starts = (node.start for node in inner.body if isinstance(node, Loop | Map))
    if any(start.slope(loop.index) not in (ZERO, ONE, -ONE) for start in starts):
        return False  # The loop goes through groups of rows, and is outside on purpose.
    if has_loops(inner.body) or trips(inner) <= TUNING.few_elements:
        return True
    moving = [(element, is_write) for element, is_write in accesses(inner) if inner.index in element.symbols]
    if any(is_contiguous(element, loop.index) and not is_contiguous(element, inner.index) for element, _ in moving):
        return True
    accumulates = any(is_write and loop.index not in element.symbols for element, is_write in moving)
    is_masked = any(isinstance(node, Branch) for node in inner.body)
    return accumulates and (is_masked or size_of(inner.body) <= TUNING.longest_sunk)


@needs(Stage.LOOPS)
def split_into_strips(program: Program, plan: Plan) -> Program:
    """A loop around long maps forks once, and a strip's state stays in the cache from one trip to the next."""
    aliases, cores = aliases_of(program), plan.processor.cores

    def rewrite(body: Body, facts: Facts) -> Iterator[Node]:
        for node, known in with_facts(body, facts):
            inner = next((n for n in node.body if isinstance(n, Map)), None) if isinstance(node, Loop) else None
            if (
                isinstance(node, Loop)
                and inner
                and not is_one_statement(inner)
                and trips(inner) >= 2 * TUNING.narrowest_strip
            ):
                width = strip_width(inner.extent, TUNING.narrowest_strip, TUNING.widest_strip, cores)
                if not isinstance(made := in_strips(node, width, known, aliases), Refusal):
                    plan.note(node.location, "runs on one strip of its arrays at a time")
                    again = functools.partial(in_strips, width=width, facts=known, aliases=aliases)
                    yield from in_short_spells(node, made, again) if is_seen(node, aliases) else made
                    continue
            yield node if isinstance(node, Map) else descend(node, known, rewrite)

    return rewritten(program, rewrite)


def strip_width(count: Poly, least: int, most: int, cores: int) -> Poly:
    """A multiple of `least`, up to `most`, that shares so many elements evenly between the cores."""
    rounds = maximum(ceil_divide(count, most * cores), 1)
    return maximum(ceil_divide(ceil_divide(ceil_divide(count, cores), rounds), least), 1) * least
