"""Arrange the updates of cotangents so that they run in parallel, with no atomics and in one order.

    for i: dx[i - 1] += f(i); dx[i + 1] += g(i)    ->    map k: dx[k] += f(k + 1) + g(k - 1)
    for i, j: dx[j] += a[i, j] * s[i]              ->    map j: dx[j] += sum(a[i, j] * s[i] for i)

A stencil turns into a stencil, and a broadcast into a sum. Where that would repeat costly work, or the indices come
from data, each run of trips adds to copies of its own.
"""

import functools
import itertools
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, cast

from thalweg.analysis.cost import expression_cost, work
from thalweg.analysis.dependences import Reach, distinct, is_in_bounds, may_meet, may_meet_earlier, reaches
from thalweg.analysis.effects import effects, is_contiguous
from thalweg.errors import Location
from thalweg.ir.conditions import descend, facts_inside, with_facts
from thalweg.ir.dtypes import BOOL, INT64
from thalweg.ir.expressions import (
    TRUE,
    Apply,
    Array,
    Expr,
    Memlet,
    Read,
    Value,
    all_of,
    apply,
    compare,
    from_poly,
    subexpressions,
)
from thalweg.ir.nodes import Allocate, Body, Branch, Loop, Map, Node, Reduction, Tasklet, Yield
from thalweg.ir.traversal import (
    Substitution,
    as_kind,
    bodies,
    changed,
    inside_out,
    split_yield,
    walk,
    yielding,
)
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ONE, ZERO, Poly, ceil_divide, maximum, minimum, poly, product
from thalweg.transforms.cleanup.dead_code import needed_by_effects
from thalweg.transforms.derivatives.arrays import zeros
from thalweg.transforms.derivatives.linearisation import is_zero, plus, zero
from thalweg.transforms.fusion.inline import as_formula
from thalweg.transforms.loops.peel import as_loop
from thalweg.transforms.nests import collapse, each_element, perfect_nest, rebuild
from thalweg.transforms.primitives.fission import Sliced, stacked

_CHEAP_TERM, _WORK_PER_RUN, _WORK_PER_BIN, _MOST_RUNS = 8, 50_000, 40, 32


class Unordered(Loop):
    """Its trips meet only in updates, which may come in any order."""


class _Update(Tasklet):
    @property
    def place(self) -> Memlet:
        return cast(Memlet, self.target)

    @property
    def term(self) -> Expr:
        return cast(Apply, self.value).operands[1]


def accumulate(place: Memlet, term: Expr, location: Location | None) -> Node:
    return _Update(place, Apply("add", (Read(place), term), term.dtype), location=location)


def arranged(body: Body, facts: Facts, has_choices: bool) -> Body:
    """Without choices in the forward code, no NaN can hide in what a product is given."""
    made = _Arranger(has_choices).body(body, facts, False)
    return inside_out(made, lambda node: [as_kind(node, Tasklet) if isinstance(node, _Update) else node])


class _Statement(NamedTuple):
    """An update with the loops around it, and with no names in its term."""

    node: _Update
    levels: tuple[Loop, ...]
    term: Expr

    @property
    def axes(self) -> tuple[Loop | None, ...] | None:
        """The loop that moves along each axis, if each element is reached once by the loops that move it."""
        moving = [[level for level in self.levels if level.index in i.symbols] for i in self.node.place.indices]
        used = [level for levels in moving for level in levels]
        slopes = (
            i.slope(level.index) for i, levels in zip(self.node.place.indices, moving, strict=True) for level in levels
        )
        is_plain = max(map(len, moving), default=0) <= 1 and len(set(used)) == len(used)
        return (
            tuple(next(iter(levels), None) for levels in moving)
            if is_plain and all(s and s.constant for s in slopes)
            else None
        )


def _as_map(level: Loop, body: Sequence[Node] = ()) -> Map:
    return Map(level.index, level.start, level.end, tuple(body), location=level.location)


def _only_updated(node: Node, array: Array) -> bool:
    leaves = (inner for inner in walk([node]) if effects(inner).touches(array) and not bodies(inner))
    return all(
        isinstance(n, _Update) and n.place.array is array and all(r.memlet.array is not array for r in n.term.reads)
        for n in leaves
    )


def _statements(nest: Loop) -> Iterator[_Statement]:
    """The updates that could be made before anything else in the nest."""
    inliner, found, stored = Substitution(), effects(nest), set[Array]()

    def search(levels: tuple[Loop, ...]) -> Iterator[_Statement]:
        inner = found.defines - {level.index for level in levels}
        for node in levels[-1].body:
            if isinstance(node, Unordered) and found.defines.isdisjoint(node.start.symbols | node.end.symbols):
                yield from search((*levels, node))
            elif isinstance(node, Tasklet):
                value = inliner.expr(node.term if isinstance(node, _Update) else node.value)
                is_known = value.symbols.isdisjoint(inner)
                is_known &= all(r.memlet.array not in inner for r in value.reads)
                is_known &= stored.isdisjoint(effects(node).reads.keys() - effects(node).writes.keys())
                if is_known and isinstance(node.target, Value) and node.target.dtype is not INT64:
                    inliner.bind(node.target, value)
                elif (
                    is_known and isinstance(node, _Update) and inner.isdisjoint({node.place.array, *node.place.symbols})
                ):
                    yield _Statement(node, levels, value)
            stored.update(effects(node).writes)

    return search((nest,))


class _Arranger:
    def __init__(self, has_choices: bool) -> None:
        self.has_choices = has_choices

    def body(self, body: Body, facts: Facts, is_nested: bool) -> Body:
        made: list[Node] = []
        for node, known in with_facts(body, facts):
            if isinstance(node, Unordered):
                apart, rest = self.distributed(node, known)
                made += apart
                for loop in needed_by_effects(rest):
                    inner = descend(loop, known, lambda part, inside: self.body(part, inside, True))
                    made += _in_parallel(cast(Loop, inner), known, is_nested)
            else:
                made.append(descend(node, known, lambda part, inside: self.body(part, inside, is_nested)))
        return tuple(_without_first_zeros(made))

    def distributed(self, nest: Loop, facts: Facts) -> tuple[list[Node], Body]:
        groups: dict[object, list[_Statement]] = defaultdict(list)
        for one in _statements(nest):
            if one.axes is not None and self.is_apart(one, nest, facts):
                place = one.node.place
                is_whole = {*one.axes} >= {*one.levels}
                shifts = tuple(
                    index - index.offset if level else index
                    for index, level in zip(place.indices, one.axes, strict=True)
                )
                groups[place.array, one.levels, shifts if is_whole else place].append(one)
        updates = sum(isinstance(node, _Update) for node in walk([nest]))
        are_all_direct = (
            sum(len(g) for g in groups.values() if _is_cheap(g) or {*g[0].levels} <= {*(g[0].axes or ())}) == updates
        )
        made, taken = list[Node](), set[Node]()
        for group in groups.values():
            is_stencil = len({one.node.place for one in group}) > 1
            if is_stencil and not _moves_forwards(group[0]):
                continue
            if is_stencil or are_all_direct or len(group) == updates or _is_cheap(group):
                made += Substitution(renew=True).body(_staged(group) if is_stencil else self.summed(group))
                taken.update(one.node for one in group)
        return made, inside_out((nest,), lambda node: [] if node in taken else [node])

    @staticmethod
    def is_apart(one: _Statement, nest: Loop, facts: Facts) -> bool:
        """From the elements that the nest reads or clears."""
        array = one.node.place.array
        if _only_updated(nest, array):
            return True

        def reached_by(keeps: Callable[[Node], bool]) -> list[Reach]:
            return list(reaches(inside_out((nest,), lambda n: [n] if bodies(n) or keeps(n) else []), facts, array))

        own, others = (
            reached_by(lambda node: node is one.node),
            reached_by(lambda node: not isinstance(node, _Update)),
        )
        return not any(may_meet(own[0], other, effects(nest).defines, lambda _: ()) for other in others)

    def summed(self, group: list[_Statement]) -> Body:
        first, where = group[0], group[0].node.location
        place, term = first.node.place, functools.reduce(plus, (one.term for one in group))
        axes = cast(tuple[Loop | None, ...], first.axes)
        kept = [_as_map(level) for axis in place.array.order if (level := axes[axis])]
        if not (summed := [level for level in first.levels if level not in axes]):
            return rebuild(kept, [accumulate(place, term, where)])
        moving = [read.memlet for read in term.reads]
        is_product = isinstance(term, Apply) and term.operator == "strong_multiply"
        is_product = is_product and all(isinstance(factor, Read) for factor in cast(Apply, term).operands)
        rows = [{level.index for level in kept} & element.symbols for element in moving]
        widest = max(moving, key=lambda e: sum(level.index in e.symbols for level in first.levels), default=place)
        is_along = is_contiguous(widest, summed[-1].index) or not kept
        is_matrix = is_product and bool(rows[0] - rows[-1] and rows[-1] - rows[0])
        reduction = Reduction("add", "lanes" if is_along and not is_matrix else "panels")

        def nest_of(term: Expr, finish: Tasklet) -> Body:
            levels = [_as_map(level) for level in summed]
            body: Body = (Yield((term,)),)
            while reduction.order == "panels" and len(levels) > 1:
                outer, inner = (changed(level, stop=level.start + maximum(level.extent, 0)) for level in levels[-2:])
                levels[-2:] = [merged := collapse(outer, changed(inner, body=body))]
                body = merged.body
            for level in reversed(levels):
                made = changed(level, body=body, reductions=(reduction,), results=(Value("total", term.dtype),))
                body = made, Yield(made.results)
            return Substitution(renew=True).body(rebuild(kept, [made, _with(finish, total, made.results[0])]))

        total = Value("total", term.dtype)
        is_run = all_of(*(compare("less", level.start, level.end) for level in summed))
        quick = apply("product", *cast(Apply, term).operands) if is_product else term
        if not (is_product and self.has_choices):
            body = nest_of(quick, cast(Tasklet, accumulate(place, total, where)))
        else:
            sums = Array("sums", term.dtype, [maximum(level.extent, 0) for level in kept])
            own, is_bad = sums.at(*(poly(level.index) - level.start for level in kept)), Value("is_bad", BOOL)
            search: Body = (Yield((apply("not_equal", Read(own), Read(own)),)),)
            for axis in reversed(kept):
                flags = (is_bad.renewed(),)
                search = changed(axis, body=search, reductions=(Reduction("bitwise_or"),), results=flags), Yield(flags)
            tests, (has_nan,) = split_yield(Substitution(renew=True).body(search))
            body = (
                Allocate(sums, location=where),
                *nest_of(quick, Tasklet(own, total, location=where)),
                *tests,
                Branch(
                    apply("invert", cast(Expr, has_nan)),
                    (),
                    nest_of(term, Tasklet(own, total, location=where)),
                    (),
                    True,
                ),
                *Substitution(renew=True).body(rebuild(kept, [accumulate(place, Read(own), where)])),
            )
        return body if is_run is TRUE else (Branch(is_run, body, (), location=where),)


def _with(node: Tasklet, old: Value, new: Value) -> Node:
    renamer = Substitution()
    renamer.bind(old, new)
    return renamer.node(node)


def _is_cheap(group: list[_Statement]) -> bool:
    return expression_cost(*(one.term for one in group)) <= _CHEAP_TERM


def _moves_forwards(one: _Statement) -> bool:
    pairs = zip(one.node.place.indices, one.axes or (), strict=True)
    return all(index.slope(level.index) is ONE for index, level in pairs if level)


def _staged(group: list[_Statement]) -> Body:
    """A costly factor of several terms is stored, since each would compute it again at its own shift."""
    levels, where, renamer, made = group[0].levels, group[0].node.location, Substitution(), list[Node]()
    counts = Counter(part for one in group for part in subexpressions(one.term) if part.reads)
    shared = [part for part, count in counts.items() if count > 1 and expression_cost(part) > 2 * _CHEAP_TERM]
    for part in shared:
        if part.dtype.kind in "fc" and not any(part in subexpressions(other) for other in shared if other is not part):
            array = Array("factor", part.dtype, [maximum(level.extent, 0) for level in levels])
            element = array.at(*(poly(level.index) - level.start for level in levels))
            fill = rebuild([_as_map(level) for level in levels], [Tasklet(element, part, location=where)])
            made += Allocate(array, location=where), *Substitution(renew=True).body(fill)
            renamer.expressions[part] = Read(element)
    return *made, *_gathered([one._replace(term=renamer.expr(one.term)) for one in group])


def _gathered(group: list[_Statement]) -> Body:
    """The inside needs no test. Two slabs along each axis take the terms that exist there."""
    first, where = group[0], group[0].node.location
    axes = [(axis, level) for axis in first.node.place.array.order if (level := (first.axes or ())[axis])]
    shifts = [[(one.node.place.indices[a] - first.node.place.indices[a]).offset for a, _ in axes] for one in group]
    lows, highs = ([pick(column) for column in zip(*shifts, strict=True)] for pick in (min, max))
    inside = [(level.start + high, level.end + low) for (_, level), low, high in zip(axes, lows, highs, strict=True)]
    whole = [(level.start + low, level.end + high) for (_, level), low, high in zip(axes, lows, highs, strict=True)]

    def nest(ranges: list[tuple[Poly, Poly]], first_tested: int) -> Body:
        total: Expr | None = None
        for one, shift in zip(group, shifts, strict=True):
            moved, tests = {}, list[Expr]()
            for at, (_, level) in enumerate(axes):
                moved[level.index] = index = poly(level.index) - shift[at]
                if at >= first_tested and lows[at] < highs[at]:
                    tests += compare("less_equal", level.start, index), compare("less", index, level.end)
                    moved[level.index] = minimum(maximum(index, level.start), level.end - 1)
            term = Substitution(moved).expr(one.term)
            total = plus(total, apply("where", all_of(*tests), term, zero(term.dtype)))
        levels = [changed(_as_map(level), start=a, stop=b) for (_, level), (a, b) in zip(axes, ranges, strict=True)]
        return Substitution(renew=True).body(rebuild(levels, [accumulate(first.node.place, cast(Expr, total), where)]))

    body = nest(inside, len(axes))
    for at, ((start, stop), (near, far)) in enumerate(zip(whole, inside, strict=True)):
        for slab in ((start, near), (maximum(far, near), stop)) if lows[at] < highs[at] else ():
            body += nest([*inside[:at], slab, *whole[at + 1 :]], at)
    is_run = all_of(*(compare("less", level.start, level.end) for _, level in axes))
    return body if is_run is TRUE else (Branch(is_run, body, (), location=where),)


def _in_parallel(loop: Loop, facts: Facts, is_nested: bool) -> Iterator[Node]:
    """What every trip adds to one element becomes a reduction."""
    found, where, inside = effects(loop), loop.location, facts_inside(loop, facts)[0]
    updated = [a for a in found.writes if a not in found.defines and _only_updated(loop, a)]
    direct = {node.place for node in loop.body if isinstance(node, _Update)}
    steady = (place for array in updated for place in found.writes[array] if place.symbols.isdisjoint(found.defines))
    cells = {place: Array("term", place.dtype, ()) for place in steady if place in direct or is_in_bounds(place, facts)}

    def to_cells(node: Node) -> list[Node]:
        is_moved = isinstance(node, _Update) and node.place in cells
        return (
            [accumulate(cells[node.place].at(), node.term, node.location)]
            if isinstance(node, _Update) and is_moved
            else [node]
        )

    body = (*(part for cell in cells.values() for part in zeros(cell, where)), *inside_out(loop.body, to_cells))
    totals = tuple(Value("total", cell.dtype) for cell in cells.values())
    body = yielding(body, (Read(cell.at()) for cell in cells.values()))
    made = changed(_as_map(loop, body), reductions=(Reduction("add"),) * len(cells), results=totals)

    def is_shared(array: Array) -> bool:
        pairs = itertools.product(distinct(reaches(body, inside, array)), repeat=2)
        return any((a.writes or b.writes) and may_meet_earlier(a, b, loop.index, found.defines) for a, b in pairs)

    shared = [array for array in effects(made).writes if array not in effects(made).defines and is_shared(array)]
    bins = sum((product(array.shape) for array in shared), ZERO)
    runs = maximum(minimum(minimum(work([made]) // (bins * _WORK_PER_BIN + _WORK_PER_RUN), _MOST_RUNS), loop.extent), 1)
    if not shared and not found.calls:
        yield made
    elif is_nested or found.calls or runs is ONE or not {*shared} <= {*updated}:
        yield as_loop(made)
    else:
        yield from _in_runs(made, shared, runs)
    adds = tuple(accumulate(place, total, where) for place, total in zip(cells, totals, strict=True))
    are_safe = all(is_in_bounds(place, facts) for place in cells)
    yield from adds if are_safe else [Branch(compare("less", loop.start, loop.end), adds, (), location=where)]


def _in_runs(node: Map, shared: list[Array], runs: Poly) -> Iterator[Node]:
    """How many there are depends on sizes alone."""
    where, run, count = node.location, Value("run"), Value("runs")
    count.typical = _MOST_RUNS
    if runs.constant is None:
        yield Tasklet(count, from_poly(runs), location=where)
        runs = maximum(poly(count), 1)
    copies, length, clears = (
        {array: stacked(array, runs) for array in shared},
        ceil_divide(node.extent, runs),
        list[Node](),
    )
    for array, copy in copies.items():
        yield Allocate(copy, location=where)
        at, nest = each_element(array, where)
        clears += rebuild(nest, [Tasklet(copy.at(run, *at), zero(array.dtype), location=where)])
    first, partials = node.start + length * run, tuple(total.renewed() for total in node.results)
    some = as_loop(changed(node, start=first, stop=minimum(first + length, node.stop), results=partials))
    own = Sliced({array: (copy, [poly(run)]) for array, copy in copies.items()}).node(some)
    yield changed(node, index=run, start=ZERO, stop=runs, body=yielding((*clears, own), partials))
    for array, copy in copies.items():
        (at, nest), each, total = each_element(array, where), Value("run"), Value("total", array.dtype)
        terms = Map(
            each,
            ZERO,
            runs,
            (Yield((Read(copy.at(each, *at)),)),),
            (Reduction("add", "sequence"),),
            (total,),
            location=where,
        )
        yield from rebuild(nest, [terms, accumulate(array.at(*at), total, where)])


def _without_first_zeros(body: Sequence[Node]) -> Iterator[Node]:
    """An update of all of an array of zeros is a plain store, which can then be computed where it is read."""
    cleared: dict[Array, Node] = {}
    for node in body:
        nest = perfect_nest(node)
        last = nest[-1].body[-1] if nest and nest[-1].body else node
        formula = as_formula(rebuild(nest, [last])[0]) if isinstance(last, Tasklet) else None
        if formula and isinstance(last, _Update) and formula.array in cleared and _only_updated(node, formula.array):
            if sum(formula.array in effects(inner).writes for inner in nest[-1].body) == 1:
                del cleared[formula.array]
                (node,) = rebuild(nest, [*nest[-1].body[:-1], Tasklet(last.place, last.term, location=last.location)])
        ends = isinstance(node, Yield) or effects(node).leaves
        yield from (cleared.pop(array) for array in list(cleared) if ends or effects(node).touches(array))
        if formula and is_zero(formula.value) and len(nest[-1].body) == 1:
            cleared[formula.array] = node
        else:
            yield node
    yield from cleared.values()
