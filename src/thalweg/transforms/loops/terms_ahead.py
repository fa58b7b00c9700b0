"""Loop distribution: what does not depend on a recurrence runs ahead of it, in a map that lanes and threads can take.

    for i in range(n):                for each block of i:
        s += exp(x[i]) * y[i]    ->       map i: t[i] = exp(x[i]) * y[i]
                                          for i: s += t[i]

The recurrence keeps its order, and so its bits. It may as well be a running minimum, a filter or a histogram.
"""

from collections.abc import Iterator
from typing import NamedTuple, cast

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.cost import expression_cost
from thalweg.analysis.dependences import is_in_bounds, reaches
from thalweg.analysis.effects import effects, effects_of, expressions_in
from thalweg.analysis.failures import is_seen
from thalweg.ir.conditions import facts_inside
from thalweg.ir.dtypes import BOOL
from thalweg.ir.expressions import FALSE, TRUE, Apply, Array, Expr, Index, Memlet, Read, Value, apply, with_operands
from thalweg.ir.nodes import (
    Allocate,
    Body,
    Branch,
    Check,
    Loop,
    Map,
    Node,
    Tasklet,
    Yield,
)
from thalweg.ir.traversal import Substitution, as_operands, changed, definitions, inside_out, renewed, walk, yielding
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ONE, poly
from thalweg.transforms.cleanup.dead_code import needed_by_effects
from thalweg.transforms.nests import is_scalar
from thalweg.transforms.primitives.ranges import strip_mine
from thalweg.transforms.refusals import Refusal

# What costs no more than this is computed twice, and not stored.
_CHEAP = 2


class Distributed(NamedTuple):
    tables: tuple[Array, ...]
    ahead: Map
    whole: Body


def with_terms_ahead(loop: Loop, block: int, facts: Facts, aliases: Aliases) -> Distributed | Refusal:
    found = effects(loop)
    if loop.stop is None or loop.step != 1 or found.leaves:
        return Refusal(loop.location, "it may stop early")
    if found.calls or found.passes or found.has_atomics:
        return Refusal(loop.location, "it has a call, or hands arrays on")
    blocks = strip_mine(loop, poly(block))
    inner, following = cast(Loop, blocks.body[0]), blocks.body[1:]
    if facts.at_most(loop.extent, block):
        inner = loop
    flag, (inside,) = Array("failed", BOOL, [ONE]).at(0), facts_inside(loop, facts)
    for is_bold in (True, False):
        sides = _Sides(loop, aliases, is_bold)
        body = tuple(sides.sorted(loop.body, inside))
        early, late = (effects_of(sides.side(body, is_early)) for is_early in (True, False))
        is_tried = early.raises and is_seen(loop, aliases)
        if not late.raises and not (is_tried and not _can_go_on(tuple(sides.side(body, True)), flag, inside)):
            break
    if not early.defines.isdisjoint(late.arrays):
        return Refusal(loop.location, "its recurrence needs an array that each trip makes")
    crossing = sorted((early.defines & late.uses) - late.defines, key=lambda value: value.serial)
    if any(isinstance(value, Value) and value.lanes > 1 for value in crossing):
        return Refusal(loop.location, "its parts share vectors")
    for value in crossing:
        sides.places[value] = Array(value.name, value.dtype, [poly(block)]).at(poly(loop.index) - inner.start)
    ahead = Map(
        loop.index, inner.start, inner.end, tuple(sides.side(body, True)), was_loop=True, location=loop.location
    )
    if not (kept := needed_by_effects(Substitution(renew=True).body([ahead]))):
        return Refusal(loop.location, "all of it depends on earlier trips")
    tables = tuple(place.array for place in sides.places.values())
    rest = changed(inner, body=tuple(sides.side(body, False)))
    both: Body = *kept, rest
    if is_tried:
        # The trips before one that fails must be complete, so its block runs as it was written.
        usual, plain = (yielding([way], as_operands(way.results)) for way in map(renewed, (rest, inner)))
        either = Branch(apply("invert", Read(flag)), usual, plain, inner.results, True, location=loop.location)
        both = Allocate(flag.array), Tasklet(flag, FALSE), *_flagging(kept, flag), either
    whole = both if inner is loop else (changed(blocks, body=both + following),)
    return Distributed(tables, cast(Map, kept[0]), (*(Allocate(t, location=loop.location) for t in tables), *whole))


def _flagging(body: Body, flag: Memlet) -> Body:
    """The body setting a flag and going on, where it would have failed."""

    def visit(node: Node) -> Iterator[Node]:
        yield Branch(node.condition, (), (Tasklet(flag, TRUE),), (), True) if isinstance(node, Check) else node

    return inside_out(body, visit)


def _can_go_on(body: Body, flag: Memlet, facts: Facts) -> bool:
    """Whether it does no harm to ignore the body's checks."""
    found = effects_of(body := _flagging(body, flag))
    reads = (reach for array in found.reads for reach in reaches(body, facts, array))
    divides = any(isinstance(part, Index) and part.polynomial.divides_by_unknown for part in expressions_in(body))
    return not (found.raises or found.loops or divides) and all(is_in_bounds(one.memlet, one.facts) for one in reads)


class _Sides:
    """Sorts a loop's statements into the early, which need no earlier trip, and the late.

    Unless it `is_bold`, nothing early may fail, or rely on a check.
    """

    def __init__(self, loop: Loop, aliases: Aliases, is_bold: bool) -> None:
        self._aliases, self._is_bold = aliases, is_bold
        self._private = {node.array for node in walk(loop.body) if isinstance(node, Allocate)}
        self._written = [array for array in effects(loop).writes if array not in self._private]
        self._late: set[object] = set(loop.carried)
        self._computed: set[object] = set()
        self._early: set[Node] = set()
        self._shared: set[Node] = set()
        """Cheap scalars, and branches that have something of both sides inside."""
        self.places: dict[object, Memlet] = {}

    def _is_early(self, node: Node, facts: Facts) -> bool:
        found = effects(node)
        if isinstance(node, Yield) or not self._late.isdisjoint(found.mentions):
            return False
        if not found.writes.keys() <= self._private or self._aliases.any_share(found.reads, self._written):
            return False
        reads = (reach for array in found.reads for reach in reaches([node], facts, array))
        return self._is_bold or not (found.raises or not all(is_in_bounds(r.memlet, r.facts) for r in reads))

    def sorted(self, body: Body, facts: Facts) -> Iterator[Node]:
        """The body with a name for each early part of a late expression."""
        for node in body:
            if self._is_early(node, facts):
                yield self._as_early(node)
                continue
            named: list[Node] = []
            match node:
                case Tasklet():
                    node = changed(node, value=self._with_names(node.value, facts, named))
                case Check():
                    node = changed(node, condition=self._with_names(node.condition, facts, named))
                case Yield(values):
                    node = changed(node, values=tuple(self._with_names(cast(Expr, v), facts, named) for v in values))
                case Branch():
                    node = self._branch(node, facts, named)
            self._late.update(definitions(node))
            yield from (*named, node)

    def _branch(self, node: Branch, facts: Facts, named: list[Node]) -> Branch:
        made = changed(node, condition=self._with_names(node.condition, facts, named))
        if self._is_early(Tasklet(Value("test", BOOL), node.condition), facts):
            then, otherwise = map(tuple, map(self.sorted, (node.then, node.otherwise), facts_inside(node, facts)))
            self._shared.add(made := changed(made, then=then, otherwise=otherwise))
        return made

    def _is_cheap(self, value: Expr) -> bool:
        is_own = not self._private.isdisjoint(read.memlet.array for read in value.reads)
        return expression_cost(value) <= _CHEAP and self._computed.isdisjoint(value.symbols) and not is_own

    def _as_early(self, node: Node) -> Node:
        if is_scalar(node) and self._is_cheap(cast(Tasklet, node).value):
            self._shared.add(node)
        else:
            self._early.add(node)
            self._computed.update(definitions(node))
        return node

    def _with_names(self, expr: Expr, facts: Facts, named: list[Node]) -> Expr:
        def visit(part: Expr) -> Expr:
            if isinstance(part, Apply | Read) and part not in done:
                if not self._is_early(term := Tasklet(name := Value("term", part.dtype), part), facts):
                    done[part] = with_operands(part, visit)
                elif not self._is_cheap(part):
                    named.append(self._as_early(term))
                    done[part] = name
            return done.get(part, part)

        done: dict[Expr, Expr] = {}
        return visit(expr)

    def side(self, body: Body, is_early: bool) -> Iterator[Node]:
        for node in body:
            if node in self._early:
                stored = [(cast(Value, made), self.places[made]) for made in definitions(node) if made in self.places]
                if is_early:
                    yield node
                    yield from (Tasklet(place, value, location=node.location) for value, place in stored)
                else:
                    yield from (Tasklet(value, Read(place), location=node.location) for value, place in stored)
            elif node in self._shared and isinstance(node, Branch):
                then, otherwise = (tuple(self.side(arm, is_early)) for arm in (node.then, node.otherwise))
                yield changed(node, then=then, otherwise=otherwise, results=() if is_early else node.results)
            elif node in self._shared or not is_early:
                yield node
