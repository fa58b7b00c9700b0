"""Have a group of items compute one tile of a product, from slabs of its factors that they load together.

Each item keeps a block of totals in registers. Its columns are spread out, so that neighbouring items touch
neighbouring memory. Every total takes its terms in the order that the product had.
"""

import itertools
from collections.abc import Callable, Sequence
from typing import NamedTuple, cast

from thalweg.analysis.effects import is_contiguous
from thalweg.ir.expressions import Array, Const, Expr, Read, Value, all_of, apply, compare, from_poly, replace
from thalweg.ir.nodes import Allocate, Body, Branch, Loop, Map, Node, Tasklet, Yield
from thalweg.ir.traversal import Substitution
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ZERO, Poly, ceil_divide, maximum, minimum, poly
from thalweg.transforms.gpu.slot_totals import for_each_item
from thalweg.transforms.products.recognition import Product
from thalweg.transforms.summation import PANEL, sensitive_orders, start_values

SIDE = 16
ITEMS = SIDE * SIDE
# Rows of a slab are this much longer, so that a column of it lies in different banks.
_PADDING = 4

Lower = Callable[[Body, Value], Body]
"""Makes code fit to be run by one item."""


class SharedTiling(NamedTuple):
    """The rows and columns of an item's block, and the steps in a slab."""

    rows: int
    columns: int
    steps: int


class Tiles:
    def __init__(self, product: Product, tiling: SharedTiling, facts: Facts, lower: Lower) -> None:
        self.product, self.tiling, self.facts, self.lower = product, tiling, facts, lower
        rows, columns = product.rows, product.columns
        # The columns of a triangle are those that any row has.
        self.first_column = columns.start.substitute({rows.index: rows.start})
        self.last_column = columns.stop.substitute({rows.index: rows.stop - 1})
        self.height, self.width = SIDE * tiling.rows, SIDE * tiling.columns
        self.down = facts.maximum(ceil_divide(rows.extent, self.height), 0)
        self.across = facts.maximum(ceil_divide(self.last_column - self.first_column, self.width), 0)
        self.places = list(itertools.product(range(tiling.rows), range(tiling.columns)))

    def registers(self) -> list[Array]:
        return [Array(total.name, total.dtype, [poly(ITEMS), poly(len(self.places))]) for total in self.product.totals]

    def for_each_total(self, change: Callable[[int, Value, int], Sequence[Node]]) -> Map:
        item, totals = Value("item"), range(len(self.product.totals))
        places = itertools.product(totals, range(len(self.places)))
        return for_each_item(item, ITEMS, [node for total, at in places for node in change(total, item, at)])

    def tile(self, down: Poly, across: Poly) -> Body:
        product, depth = self.product, self.product.depth
        self.top, self.left = product.rows.start + down * self.height, self.first_column + across * self.width
        totals, stop = self.registers(), depth.end
        self.slabs = {
            name: Array("slab", name.dtype, [poly(self.tiling.steps), poly(size + _PADDING)])
            for side, size in ((product.lefts, self.height), (product.rights, self.width))
            for name in side
        }
        made: list[Node] = [Allocate(slab, "shared") for slab in self.slabs.values()]
        made += *(Allocate(total, "registers") for total in totals), self.start(totals)
        if isinstance(depth, Loop) or not sensitive_orders(depth) or self.facts.at_most(product.steps, PANEL):
            made.append(self.sweep(totals, depth.start, stop))
        else:
            panel, parts = Value("panel"), self.registers()

            def add(total: int, item: Value, at: int) -> list[Node]:
                whole, part = totals[total].at(item, at), parts[total].at(item, at)
                return [Tasklet(whole, apply(depth.reductions[total].operator, Read(whole), Read(part)))]

            sweep = self.sweep(parts, poly(panel), minimum(poly(panel) + PANEL, stop))
            made += (Allocate(part, "registers") for part in parts)
            made.append(
                Loop(panel, depth.start, stop, (self.start(parts), sweep, self.for_each_total(add)), step=PANEL)
            )
        made.append(self.finish(totals))
        if not product.is_triangular:
            return tuple(made)
        rows, columns = product.rows.index, product.columns
        reaches = compare("less", self.left, columns.stop.substitute({rows: self.top + self.height - 1}))
        begins = compare("less", columns.start.substitute({rows: self.top}), self.left + self.width)
        return (Branch(all_of(reaches, begins), tuple(made), ()),)

    def for_each_output(self, item: Value, body: Callable[[Value], Sequence[Node]]) -> Node:
        """A loop over those of the item's places that the product has."""
        rows, columns, tiling, at = self.product.rows, self.product.columns, self.tiling, Value("place")
        row = self.top + poly(item) // SIDE * tiling.rows + poly(at) // tiling.columns
        column = self.left + poly(item) % SIDE + poly(at) % tiling.columns * SIDE
        named = Tasklet(rows.index, from_poly(row)), Tasklet(columns.index, from_poly(column))
        tests = ("less", rows.index, rows.stop), ("less", columns.index, columns.stop)
        is_inside = all_of(*(compare(*test) for test in tests), compare("less_equal", columns.start, columns.index))
        guarded = Branch(is_inside, tuple(body(at)), ())
        loop = Loop(at, ZERO, poly(len(self.places)), (*named, guarded))
        return self.lower((Substitution(renew=True).node(loop),), item)[0]

    def on_the_stack(self) -> list[Array]:
        """Registers take only constant indices, so a loop over the places works on a copy."""
        return [Array(total.name, total.dtype, [poly(len(self.places))]) for total in self.product.totals]

    def start(self, totals: Sequence[Array]) -> Map:
        depth = self.product.depth
        if isinstance(depth, Map):
            starts = start_values(depth)
            return self.for_each_total(lambda total, item, at: [Tasklet(totals[total].at(item, at), starts[total])])
        item, copies, every = Value("item"), self.on_the_stack(), range(len(self.places))
        firsts = list(zip(copies, cast(Sequence[Expr], depth.initial), strict=True))
        body: list[Node] = [Allocate(copy, "stack") for copy in copies]
        body += (Tasklet(copy.at(at), Const(0, copy.dtype)) for copy in copies for at in every)
        body.append(
            self.for_each_output(item, lambda at: [*self.product.before, *(Tasklet(c.at(at), v) for c, v in firsts)])
        )
        body += (Tasklet(t.at(item, at), Read(c.at(at))) for t, c in zip(totals, copies, strict=True) for at in every)
        return for_each_item(item, ITEMS, body)

    def finish(self, totals: Sequence[Array]) -> Map:
        product, item, copies, every = self.product, Value("item"), self.on_the_stack(), range(len(self.places))
        before = product.before if isinstance(product.depth, Map) else ()
        results = list(zip(cast(Sequence[Value], product.depth.results), copies, strict=True))
        body: list[Node] = [Allocate(copy, "stack") for copy in copies]
        body += (Tasklet(c.at(at), Read(t.at(item, at))) for t, c in zip(totals, copies, strict=True) for at in every)
        last = self.for_each_output(
            item, lambda at: [*before, *(Tasklet(r, Read(c.at(at))) for r, c in results), *product.after]
        )
        return for_each_item(item, ITEMS, [*body, last])

    def sweep(self, totals: Sequence[Array], start: Poly, stop: Poly) -> Loop:
        slab, item = Value("slab"), Value("item")
        loads = [self.load(name, item, poly(slab), stop) for name in self.slabs]
        steps = minimum(stop - slab, self.tiling.steps)
        return Loop(
            slab, start, stop, (for_each_item(item, ITEMS, loads), self.update(totals, steps)), step=self.tiling.steps
        )

    def load(self, name: Value, item: Value, first_step: Poly, stop: Poly) -> Loop:
        product, steps, turn = self.product, self.tiling.steps, Value("turn")
        is_left, depth = name in product.lefts, product.depth.index
        factor, level = (product.lefts[name], product.rows) if is_left else (product.rights[name], product.columns)
        size, first, end = (self.height, self.top, level.stop) if is_left else (self.width, self.left, self.last_column)
        number = poly(turn) * ITEMS + item
        along_depth = any(is_contiguous(read.memlet, depth) for read in factor.reads)
        step, at = (number % steps, number // steps) if along_depth else (number // size, number % size)
        placed = Substitution({depth: first_step + step, level.index: first + at})
        tests = [compare("less", first_step + step, stop), compare("less", first + at, end)]
        tests += [placed.expr(compare("less", ZERO, product.columns.extent))] * (is_left and product.is_triangular)
        place = self.slabs[name].at(step, at)
        arms = (Tasklet(place, placed.expr(factor)),), (Tasklet(place, Const(0, name.dtype)),)
        return Loop(turn, ZERO, maximum(size * steps // ITEMS, 1), (Branch(all_of(*tests), *arms),))

    def update(self, totals: Sequence[Array], steps: Poly) -> Map:
        product, item, step = self.product, Value("item"), Value("step")
        homes = [total.at(item, at) for at in range(len(self.places)) for total in totals]
        carried, results = ([Value("total", home.dtype) for home in homes] for _ in range(2))
        following: list[Expr] = []
        for at, (row, column) in enumerate(self.places):
            down, across = poly(item) // SIDE * self.tiling.rows + row, poly(item) % SIDE + column * SIDE
            known: dict[Expr, Expr] = {
                name: Read(slab.at(step, down if name in product.lefts else across))
                for name, slab in self.slabs.items()
            }
            known |= zip(product.totals, carried[at * len(totals) :], strict=False)
            following += (replace(update, known) for update in product.updates)
        loop = Loop(
            step, ZERO, steps, (Yield(tuple(following)),), tuple(carried), tuple(map(Read, homes)), tuple(results)
        )
        return for_each_item(item, ITEMS, [loop, *map(Tasklet, homes, results)])
