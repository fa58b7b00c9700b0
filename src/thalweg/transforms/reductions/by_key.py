"""Reduction by key: one pass over the data serves every trip of a loop that each reduces the elements of one label.

    for k in range(K):                           for i in range(n): totals[label[i]] += x[i]
        s = sum(where(label == k, x, 0))   ->    for k in range(K): s = totals[k]

Each block of elements has its own totals, which keeps threads apart and a float sum's error small. That is another
order of the sum, so it is fixed here, before any pass could treat two variants differently.
"""

from collections.abc import Iterator
from typing import NamedTuple, cast

from thalweg.analysis.aliasing import Aliases, aliases_of
from thalweg.analysis.dependences import is_in_bounds, reaches
from thalweg.analysis.effects import effects, effects_of
from thalweg.ir.conditions import descend, facts_inside, rewritten, with_facts
from thalweg.ir.dtypes import FLOAT64, INT64
from thalweg.ir.expressions import (
    FALSE,
    TRUE,
    Apply,
    Array,
    Expr,
    Read,
    Value,
    all_of,
    apply,
    compare,
    convert,
    from_poly,
    operands_of,
    replace,
    subexpressions,
    to_poly,
)
from thalweg.ir.nodes import Allocate, Body, Branch, Loop, Map, Node, Program, Reduction, Stage, Tasklet, Yield
from thalweg.ir.stages import needs
from thalweg.ir.traversal import Substitution, changed, definitions, renewed
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ONE, ZERO, ceil_divide, maximum, minimum, poly
from thalweg.transforms.fusion.inline import Formula, Inliner, as_formula
from thalweg.transforms.nests import as_expressions, is_scalar
from thalweg.transforms.summation import is_order_sensitive, start_value

_LEAST_BLOCK, _ELEMENTS_PER_KEY = 1024, 16


class _Keyed(NamedTuple):
    """A reduction whose term counts only in the trip `key`. Both are of its element at `index`."""

    reduction: Reduction
    key: Expr
    term: Expr


@needs(Stage.LOOPS)
def reduce_by_key(program: Program) -> Program:
    def rewrite(body: Body, facts: Facts) -> Iterator[Node]:
        for node, known in with_facts(body, facts):
            found = effects(node := descend(node, known, rewrite) if effects(node).loops else node)
            is_plain = not (found.leaves or found.writes_unknown)
            if isinstance(node, Loop) and node.stop is not None and is_plain and any(map(_is_reduction, node.body)):
                yield from _Grouper(node, facts_inside(node, known)[0], aliases_of(program)).run()
            else:
                yield node

    return rewritten(program, rewrite)


def _is_reduction(node: Node) -> bool:
    return isinstance(node, Map) and len(node.reductions) == 1 and node.reductions[0].operator != "multiply"


class _Grouper:
    """`early` has the part of a trip that could be run for every trip before the loop, and `waiting` the reductions
    that the next pass over the data will make."""

    def __init__(self, loop: Loop, facts: Facts, aliases: Aliases) -> None:
        self.loop, self.facts, self.aliases, self.found = loop, facts, aliases, effects(loop)
        self.count, self.slot = maximum(loop.extent, 0), poly(loop.index) - loop.start
        self.length = maximum(self.count * _ELEMENTS_PER_KEY, _LEAST_BLOCK)
        self.early: list[Node] = []
        self.waiting: list[tuple[Map, _Keyed]] = []
        self.tables: dict[_Keyed, Array] = {}
        self.passes: list[Node] = []
        self.index = Value("i")

    def run(self) -> Iterator[Node]:
        body, formulas = list[Node](), dict[Array, Formula]()
        writers = [array for node in self.loop.body for array in effects(node).writes]
        for node in self.loop.body:
            spelled = Inliner(formulas).node(node) if formulas and isinstance(node, Map) else node
            if (formula := as_formula(spelled)) and writers.count(formula.array) == 1:
                if formula.array in self.found.defines - self.found.passes:
                    formulas[formula.array] = formula
            if _is_reduction(spelled) and (keyed := self.keyed(cast(Map, spelled))):
                self.early += (scalar for scalar in body if self.is_new(scalar) and self.is_known(scalar))
                if self.is_known(spelled):
                    body += (total := self.from_table(cast(Map, spelled), keyed))
                    self.early += total
                    continue
            body.append(node)
        self.make_pass()
        yield from self.passes
        yield changed(self.loop, body=tuple(body))

    def is_new(self, node: Node) -> bool:
        return is_scalar(node) and not effects(node).reads and node not in self.early

    def is_known(self, node: Node) -> bool:
        own = effects(node)
        needed = (own.mentions - own.defines) & self.found.defines
        is_ready = needed <= effects_of(self.early).defines | {self.loop.index}
        if not is_ready or own.raises or self.aliases.any_share(own.reads, self.found.writes):
            return False
        reads = (
            reach for array in own.reads.keys() - self.found.defines for reach in reaches([node], self.facts, array)
        )
        return all(is_in_bounds(reach.memlet, reach.facts) for reach in reads)

    def keyed(self, node: Map) -> _Keyed | None:
        terms, (reduction,), trip = as_expressions(node.body), node.reductions, self.loop.index
        if not terms or node.start is not ZERO or not node.stop.symbols.isdisjoint(self.found.defines):
            return None
        term = Substitution({node.index: self.index}).expr(terms[0])
        # A read that moves with the trip may need a check in one variant and not in another.
        if term.dtype.kind == "c" or any(not read.symbols.isdisjoint(self.found.defines) for read in term.reads):
            return None
        for test in subexpressions(term):
            for label, other in _equated(test):
                wanted = to_poly(other)
                if not (wanted and wanted.slope(trip) is ONE and self.index not in wanted.symbols and label.reads):
                    continue
                is_steady = (label.symbols | (wanted - trip).symbols).isdisjoint(self.found.defines)
                if is_steady and replace(term, {test: FALSE}) is start_value(reduction, term.dtype):
                    key = apply("subtract", label, from_poly(wanted - trip))
                    return _Keyed(reduction, key, replace(term, {test: TRUE}))
        return None

    def from_table(self, node: Map, keyed: _Keyed) -> Body:
        if any(not self.may_join(node, keyed, *other) for other in self.waiting[:1]):
            self.make_pass()
        (result,), block = node.results, Value("block")
        is_wide = is_order_sensitive(keyed.reduction, result.dtype)
        if all(keyed != other for _, other in self.waiting):
            shape = ceil_divide(node.stop, self.length), self.count
            self.tables[keyed] = Array("totals", FLOAT64 if is_wide else result.dtype, shape)
            self.waiting.append((node, keyed))
        table = self.tables[keyed]
        total, term = Value("total", table.dtype), Yield((Read(table.at(block, self.slot)),))
        blocks = changed(node, index=block, stop=table.shape[0], body=(term,), results=(total,))
        return blocks, Tasklet(result, convert(total, result.dtype), location=node.location)

    def may_join(self, node: Map, keyed: _Keyed, first: Map, other: _Keyed) -> bool:
        pending = [self.tables[each] for _, each in self.waiting]
        is_free = not any(map(effects_of(self.needed_for(keyed.term.symbols)).touches, pending))
        return is_free and node.stop is first.stop and keyed.key is other.key

    def needed_for(self, symbols: frozenset[object]) -> list[Node]:
        wanted, nodes = set(symbols), list[Node]()
        for node in reversed(self.early):
            if not wanted.isdisjoint(definitions(node)):
                wanted |= effects(node).uses
                nodes.append(node)
        return nodes[::-1]

    def make_pass(self) -> None:
        if not self.waiting:
            return
        loop, (first, keyed), block = self.loop, self.waiting[0], Value("block")
        reductions, self.waiting = [each for _, each in self.waiting], []
        used = frozenset().union(*(each.term.symbols for each in reductions))
        scalars = {
            value: Array(value.name, value.dtype, [self.count])
            for node in self.early
            for value in definitions(node)
            if isinstance(value, Value) and value in used
        }
        stores = (Tasklet(table.at(self.slot), value) for value, table in scalars.items())
        clears, adds = list[Node](), list[Node]()
        for each in reductions:
            place = self.tables[each].at(block, self.slot)
            clears.append(Tasklet(place, start_value(each.reduction, place.dtype)))
            adds.append(Tasklet(place, apply(each.reduction.operator, Read(place), convert(each.term, place.dtype))))
        loads = (Tasklet(value, Read(table.at(self.slot))) for value, table in scalars.items())
        is_wanted = all_of(compare("less_equal", loop.start, loop.index), compare("less", loop.index, loop.end))
        step = Tasklet(loop.index, keyed.key), Branch(is_wanted, (*loads, *adds), ())
        start, place = poly(block) * self.length, first.location
        elements = Loop(self.index, start, minimum(start + self.length, first.stop), step, location=place)

        def each_key(*body: Node) -> Map:
            return Map(loop.index, loop.start, loop.end, body, location=place)

        tables = [self.tables[each] for each in reductions]
        self.passes += (Allocate(array, location=place) for array in (*scalars.values(), *tables))
        blocks = Map(block, ZERO, tables[0].shape[0], (renewed(each_key(*clears)), elements), location=place)
        self.passes += map(renewed, (each_key(*self.needed_for(used), *stores), blocks))


def _equated(test: Expr) -> list[tuple[Expr, ...]]:
    is_equality = isinstance(test, Apply) and test.operator == "equal" and test.operands[0].dtype is INT64
    return [operands_of(test), operands_of(test)[::-1]] if is_equality else []
