"""Reduction by key: one pass over the data serves every trip of a loop that each reduces the elements of one label.

    for k in keys:                               for i in range(n): totals[find(keys, label[i])] += x[i]
        s = sum(where(label == k, x, 0))   ->    for at in range(len(keys)): s = totals[at]

The keys must ascend, which is tested at run time. Each block of elements has its own totals, which keeps threads apart
and a float sum's error small. That is another order of the sum, so it is fixed here, on grounds that are the same in
every variant.
"""

import itertools
from collections.abc import Iterator, Set
from typing import NamedTuple, cast

from thalweg.analysis.aliasing import Aliases, aliases_of
from thalweg.analysis.effects import accesses, effects, effects_of
from thalweg.frontend.evaluation.like_things.rolling import UNROLLED_FOR_LISTS
from thalweg.ir.dtypes import BOOL, FLOAT64, INT64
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
    replace,
    subexpressions,
    to_poly,
)
from thalweg.ir.nodes import (
    Allocate,
    Body,
    Branch,
    Break,
    Loop,
    Map,
    Node,
    Program,
    Reduction,
    Sequence,
    Stage,
    Tasklet,
    Yield,
)
from thalweg.ir.stages import needs
from thalweg.ir.traversal import Substitution, changed, definitions, inside_out, renewed, walk
from thalweg.symbolic.polynomial import ZERO, ceil_divide, maximum, minimum, poly
from thalweg.transforms.fusion.inline import Formula, Inliner, as_formula
from thalweg.transforms.nests import as_expressions, collapse, is_scalar
from thalweg.transforms.summation import is_order_sensitive, start_value

_LEAST_BLOCK, _ELEMENTS_PER_KEY = 1024, 16


class _Keyed(NamedTuple):
    """A reduction whose `term` counts only where the element's `label` is the trip's `key`."""

    reduction: Reduction
    label: Expr
    key: Expr
    term: Expr


@needs(Stage.LOOPS)
def reduce_by_key(program: Program, most_unrolled: int) -> Program:
    """Reductions of so few terms may have been unrolled already."""

    def visit(node: Node) -> Iterator[Node]:
        if isinstance(node, Loop) and node.stop is not None and any(map(_is_reduction, node.body)):
            if not (effects(node).leaves or effects(node).writes_unknown):
                yield from _Grouper(node, aliases_of(program), most_unrolled).run()
                return
        yield node

    return changed(program, body=inside_out(program.body, visit))


def _is_reduction(node: Node) -> bool:
    return isinstance(node, Map) and len(node.reductions) == 1 and node.reductions[0].operator != "multiply"


def _flat(node: Map) -> Map:
    """A reduction over several axes, as one map."""
    match node.body:
        case (Map() as inner, Yield(values)) if values == inner.results and inner.reductions == node.reductions:
            if node.start is inner.start is ZERO and node.index not in inner.stop.symbols:
                return _flat(changed(collapse(node, inner), reductions=node.reductions, results=node.results))
    return node


def _search(keys: Array, label: Expr, slot: Value) -> Body:
    """Define the position of the label among ascending keys, if it is one. Most keys count up one by one."""
    count, first = keys.shape[0], Read(keys.at(0))
    guess, low, left, middle, found = (Value(name) for name in ("guess", "low", "left", "middle", "found"))
    distance = apply("maximum", convert(apply("subtract", label, first), INT64), from_poly(0))
    is_inside = all_of(apply("less", first, label), apply("less_equal", label, Read(keys.at(count - 1))))
    step = (
        Branch(compare("less_equal", left, 1), (Break(done := Value("done"), (low,)),), ()),
        Tasklet(middle, from_poly(poly(low) + poly(left) // 2)),
        Yield(
            (
                apply("where", apply("less_equal", Read(keys.at(middle)), label), middle, low),
                from_poly(left - poly(left) // 2),
            )
        ),
    )
    bisection = Loop(
        Value("step"), ZERO, None, step, (low, left), (from_poly(0), from_poly(count)), (Value("low"), Value("left"))
    )
    is_missed = all_of(apply("not_equal", Read(keys.at(guess)), label), is_inside)
    return (
        Tasklet(guess, apply("minimum", distance, from_poly(count - 1))),
        Branch(is_missed, (Sequence(done, (bisection,), (found,)), Yield((found,))), (Yield((guess,)),), (slot,)),
    )


class _Grouper:
    """`early` has what could be computed for every trip before the loop, `waiting` the reductions that the next pass
    over the data makes, and `tests` what must hold for the passes to run."""

    def __init__(self, loop: Loop, aliases: Aliases, most_unrolled: int) -> None:
        self.loop, self.aliases, self.found, self.most_unrolled = loop, aliases, effects(loop), most_unrolled
        self.count, self.slot = maximum(loop.extent, 0), poly(loop.index) - loop.start
        self.length = maximum(self.count * _ELEMENTS_PER_KEY, _LEAST_BLOCK)
        self.index, self.is_grouped = Value("i"), Value("is_grouped", BOOL)
        self.early: list[Node] = []
        self.waiting: list[tuple[Map, _Keyed]] = []
        self.tables: dict[_Keyed, Array] = {}
        self.keys: tuple[Expr, Array] | None = None
        # A shorter loop may have been unrolled in another variant.
        self.tests = [compare("less", UNROLLED_FOR_LISTS, self.count)]
        self.allocations: list[Node] = []
        self.passes: list[Node] = []

    def run(self) -> Iterator[Node]:
        body, formulas, loop = list[Node](), dict[Array, Formula](), self.loop
        writers = [array for node in loop.body for array in effects(node).writes]
        for node in loop.body:
            spelled = Inliner(formulas).node(node) if formulas and isinstance(node, Map) else node
            if (formula := as_formula(spelled)) and writers.count(formula.array) == 1:
                if formula.array in self.found.defines - self.found.passes:
                    formulas[formula.array] = formula
            if is_scalar(node) and self.is_known(node):
                self.early.append(node)
            elif _is_reduction(spelled) and self.is_known(spelled) and (keyed := self.keyed(cast(Map, spelled))):
                self.early += (quick := self.from_table(cast(Map, spelled), keyed))
                results = cast(Map, node).results
                arms = (Substitution(renew=True).body((*arm, Yield(results))) for arm in (quick, [node]))
                node = Branch(self.is_grouped, next(arms), next(arms), results, True, location=node.location)
            body.append(node)
        if self.keys:
            self.make_pass()
            yield from self.preparation(*self.keys)
        yield changed(loop, body=tuple(body))

    def preparation(self, key: Expr, keys: Array) -> Iterator[Node]:
        yield from (Allocate(keys, location=self.loop.location), *self.allocations)
        ascend: Expr = TRUE
        fill: Body = (self.each_key(*self.needed_for(key.symbols), Tasklet(keys.at(self.slot), key)),)
        if not self.counts_up(key):
            test = apply("less", Read(keys.at(at := Value("at"))), Read(keys.at(poly(at) + 1)))
            ascend = Value("ascend", BOOL)
            fill += (Map(at, ZERO, self.count - 1, (Yield((test,)),), (Reduction("bitwise_and"),), (ascend,)),)
        yield Branch(all_of(*self.tests), (*fill, Yield((ascend,))), (Yield((FALSE,)),), (self.is_grouped,))
        yield Branch(self.is_grouped, tuple(self.passes), ())

    def counts_up(self, key: Expr) -> bool:
        whole = to_poly(key)
        return whole is not None and (whole - self.loop.index).symbols.isdisjoint(self.found.defines)

    def is_known(self, node: Node) -> bool:
        own = effects(node)
        needed = (own.mentions - own.defines) & self.found.defines
        is_ready = needed <= effects_of(self.early).defines | {self.loop.index}
        is_steady = not own.raises and not self.aliases.any_share(own.reads, self.found.writes)
        return is_ready and is_steady and self.bounds(node) is not None

    def bounds(self, node: Node) -> list[Expr] | None:
        """The tests that its reads are in bounds in every trip, as a check in the loop may be what keeps them so."""
        levels: list[Loop | Map] = [self.loop, *(inner for inner in walk([node]) if isinstance(inner, Map))]
        ends = [[(level.index, level.start), (level.index, level.end - 1)] for level in levels]
        tests: list[Expr] = []
        for element, _ in accesses(node):
            for index, size in zip(element.indices, element.array.shape, strict=True):
                slopes = (index.slope(level.index) for level in levels)
                corners = {index.substitute(dict(corner)): None for corner in itertools.product(*ends)}
                if None in slopes or any(not corner.symbols.isdisjoint(self.found.defines) for corner in corners):
                    return None
                tests += (all_of(compare("less_equal", 0, at), compare("less", at, size)) for at in corners)
        return tests

    def keyed(self, node: Map) -> _Keyed | None:
        node = _flat(node)
        terms, (reduction,) = as_expressions(node.body), node.reductions
        if not terms or node.start is not ZERO or not node.stop.symbols.isdisjoint(self.found.defines):
            return None
        term = Substitution({node.index: self.index}).expr(terms[0])
        for test in subexpressions(term) if term.dtype.kind != "c" else ():
            if not (isinstance(test, Apply) and test.operator == "equal" and test.operands[0].dtype.kind in "iuf"):
                continue
            for label, key in (test.operands, test.operands[::-1]):
                is_apart = label.symbols.isdisjoint(self.found.defines) and self.index in label.symbols - key.symbols
                is_own = key is self.keys[0] if self.keys else not key.symbols.isdisjoint(self.found.defines)
                if is_apart and is_own and replace(term, {test: FALSE}) is start_value(reduction, term.dtype):
                    return _Keyed(reduction, label, key, replace(term, {test: TRUE}))
        return None

    def from_table(self, node: Map, keyed: _Keyed) -> Body:
        self.keys = self.keys or (keyed.key, Array("keys", keyed.key.dtype, [self.count]))
        needed = self.needed_for(keyed.term.symbols | keyed.key.symbols)
        for part in (node, *filter(is_scalar, needed)):
            self.tests += self.bounds(part) or ()
        self.tests += (compare("less", self.most_unrolled, n.extent) for n in walk([node]) if isinstance(n, Map))
        node = _flat(node)
        for first, other in self.waiting[:1]:
            is_late = any(effects_of(needed).touches(self.tables[each]) for _, each in self.waiting)
            if is_late or node.stop is not first.stop or keyed.label is not other.label:
                self.make_pass()
        (result,), block = node.results, Value("block")
        if all(keyed != other for _, other in self.waiting):
            dtype = FLOAT64 if is_order_sensitive(keyed.reduction, result.dtype) else result.dtype
            self.tables[keyed] = Array("totals", dtype, (ceil_divide(node.stop, self.length), self.count))
            self.waiting.append((node, keyed))
        table = self.tables[keyed]
        total, term = Value("total", table.dtype), Yield((Read(table.at(block, self.slot)),))
        blocks = changed(node, index=block, stop=table.shape[0], body=(term,), results=(total,))
        return blocks, Tasklet(result, convert(total, result.dtype), location=node.location)

    def needed_for(self, symbols: Set[object]) -> list[Node]:
        wanted, nodes = set(symbols), list[Node]()
        for node in reversed(self.early):
            if not wanted.isdisjoint(definitions(node)):
                wanted |= effects(node).uses
                nodes.append(node)
        return nodes[::-1]

    def each_key(self, *body: Node) -> Map:
        return renewed(Map(self.loop.index, self.loop.start, self.loop.end, body, location=self.loop.location))

    def make_pass(self) -> None:
        assert self.keys
        loop, (first, keyed), (key, keys), block = self.loop, self.waiting[0], self.keys, Value("block")
        reductions, self.waiting = [each for _, each in self.waiting], []
        used = frozenset().union(*(each.term.symbols for each in reductions))
        scalars = {
            value: Array(value.name, value.dtype, [self.count])
            for node in self.early
            for value in definitions(node)
            if isinstance(value, Value) and value in used
        }
        clears, adds = list[Node](), [Tasklet(value, Read(table.at(self.slot))) for value, table in scalars.items()]
        for each in reductions:
            place = self.tables[each].at(block, self.slot)
            clears.append(Tasklet(place, start_value(each.reduction, place.dtype)))
            adds.append(Tasklet(place, apply(each.reduction.operator, Read(place), convert(each.term, place.dtype))))
        label, slot = Value("label", key.dtype), Value("slot")
        if self.counts_up(key):
            least = Substitution({loop.index: loop.start}).expr(key)
            find: Body = (Tasklet(slot, apply("subtract", label, least)),)
            is_key = all_of(compare("less_equal", 0, slot), compare("less", slot, self.count))
        else:
            find, is_key = _search(keys, label, slot), apply("equal", Read(keys.at(slot)), label)
        add = Branch(is_key, Substitution({loop.index: loop.start + slot}).body(adds), ())
        start, where = poly(block) * self.length, first.location
        step = Tasklet(label, keyed.label), *find, add
        elements = Loop(self.index, start, minimum(start + self.length, first.stop), step, location=where)
        tables = [self.tables[each] for each in reductions]
        self.allocations += (Allocate(array, location=where) for array in (*scalars.values(), *tables))
        self.passes += (
            self.each_key(*self.needed_for(used), *(Tasklet(t.at(self.slot), value) for value, t in scalars.items())),
            renewed(Map(block, ZERO, tables[0].shape[0], (self.each_key(*clears), elements), location=where)),
        )
