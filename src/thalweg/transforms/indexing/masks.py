"""Mask fusion (predication in place of compress and expand): work on a selection where its elements lie.

    k = nonzero(m); t = x[k]
    u = f(t)                         ->    map i: if m[i]: y[i] = f(x[i])
    j = nonzero(m); y[j] = u

    k = nonzero(m); s = sum(x[k])    ->    s = map i: sum where(m[i], x[i], 0)

Value numbering gives equal masks one count and one list of places, so a count stands for its mask, and the checks that
two selections are equally long fold. What cannot be fused goes through that list, with no check of its indices.
The packed steps stay, and are dead code unless something else needs them.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

from thalweg.ir.conditions import decide, rewritten
from thalweg.ir.dataflow import Step, block_of
from thalweg.ir.dtypes import BOOL, INT32, INT64, limits
from thalweg.ir.expressions import AXES, Array, Const, Expr, Memlet, Read, Value
from thalweg.ir.nodes import (
    Allocate,
    Body,
    Branch,
    Check,
    Gather,
    Indexed,
    Loop,
    Map,
    Node,
    Nonzero,
    Operand,
    Program,
    Reduce,
    Scatter,
    Stage,
    Tasklet,
)
from thalweg.ir.operators import identity
from thalweg.ir.stages import needs
from thalweg.ir.traversal import Substitution, changed, walk
from thalweg.library.emit.broadcasting import result_order
from thalweg.library.emit.nonzero import coordinates, fill_table, list_places, located
from thalweg.library.emit.ordered_nests import Space, element_of
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ZERO, Poly, minimum, poly, product
from thalweg.transforms.cleanup.dead_code import remove_dead_code
from thalweg.transforms.indexing.history import History
from thalweg.transforms.indexing.rows import (
    Packing,
    Row,
    copy,
    dense_row,
    has_distinct_elements,
    kept,
    row_at,
    row_of,
    without,
)


@needs(Stage.TENSORS, Stage.LOOPS)
def fuse_masks(program: Program) -> Program:
    return remove_dead_code(rewritten(program, _Fuser(program).body))


class _Count(NamedTuple):
    """The note on the load of a count. `elements` are the mask's shape and formula."""

    total: Value
    elements: tuple[tuple[Poly, ...], Expr]


class _Listing(NamedTuple):
    """The note on a `Nonzero`, which is the entry of this time."""

    mask: Memlet
    time: int
    places: Array
    table: Array

    @property
    def total(self) -> Poly:
        return self.places.shape[0]


class _Renamer(Substitution):
    """Where two counts have become one, neither selection is broadcast against the other."""

    def __init__(self) -> None:
        super().__init__()
        self.extents: dict[Value, Poly] = {}

    def memlet(self, memlet: Memlet) -> Memlet:
        made = super().memlet(memlet)
        ranges = *zip(AXES, made.shape, strict=False), *self.extents.items()
        plain = {minimum(size - 1, 1) * index: poly(index) for index, size in ranges if size.symbol}
        return made._replace(indices=tuple(plain.get(index, index) for index in made.indices))


class _Fuser(History):
    def __init__(self, program: Program) -> None:
        super().__init__(program)
        self.names = _Renamer()
        self.own = {node.array for node in walk(program.body) if isinstance(node, Allocate)}

    def renamed(self, node: Node) -> Node:
        made = self.names.node(node) if self.names.polynomials else node
        if isinstance(made, Loop | Map) and made.stop and made.start.constant == 0 and self.names.polynomials:
            self.names.extents[made.index] = made.stop
        return made

    def notes(self, kind: type[Any]) -> list[Any]:
        return [entry.note for entry in self.entries if isinstance(entry.note, kind)]

    def rewrite(self, part: Step | Node, facts: Facts) -> tuple[Any, Iterable[Node]] | None:
        match part:
            case Tasklet(Value() as name, Value() as same) if any(same is c.total for c in self.notes(_Count)):
                return self.equate(name, same)
            case Tasklet(Value() as name, Read(cell)) if elements := self.counted(cell):
                earlier = next((count for count in self.notes(_Count) if count.elements == elements), None)
                return self.equate(name, earlier.total) if earlier else (_Count(name, elements), [part])
            case Check(condition) if counts := [c.total for c in self.notes(_Count) if c.total in condition.symbols]:
                # A graph from a file checks that each size is not negative, which would keep a count alive.
                return (None, ()) if decide(facts.assume(*map(poly, counts)), condition) else None
            case Step(Nonzero() as node, {"in0": Memlet() as mask}, table):
                return self.list_once(node, mask, table, facts)
            case Step(Gather() as node, {"in0": Memlet() as table}, packed):
                found = self.selection(node, part, table, facts)
                # A row that does not lie together is better copied in the order of the result.
                if found and packed.order[0] == node.index_axes[0] and not self.may_meet(table, packed):
                    return Packing(found[1], packed), self.through_places(node, *found, packed)
            case Step(Scatter(operator=None) as node, {"in0": source}, table):
                if (found := self.selection(node, part, table, facts)) and not self.may_meet(source, table):
                    return None, self.assign(node, *found, source)
            case Step(Reduce((_,), axes=(0,)) as node, {"in0": Memlet() as terms}, total) if not _is_count(node, terms):
                if made := self.reduce(node, terms, total):
                    return None, located(made, node.location)
        return None

    def may_meet(self, source: Operand, target: Memlet) -> bool:
        if isinstance(source, Memlet):
            return self.aliases.may_share(source.array, target.array)
        return bool(source.reads or source.symbols.intersection(AXES))

    def equate(self, name: Value, count: Value) -> tuple[None, Body]:
        self.names.polynomials[name] = poly(count)
        self.names.expressions.clear()
        return None, ()

    def counted(self, cell: Memlet) -> tuple[tuple[Poly, ...], Expr] | None:
        """The elements of the mask whose count the cell holds."""
        match self.note_at(time := self.last_write(cell.array)) if cell.dtype is INT64 and not cell.indices else None:
            case Step(Reduce() as node, {"in0": mask}, output) if output == cell and _is_count(node, mask):
                return node.shape, self.formula(mask, time)
        return None

    def list_once(self, node: Nonzero, mask: Memlet, table: Memlet, facts: Facts) -> tuple[_Listing, Body] | None:
        count = table.shape[0]
        body: Body = ()
        # A graph from a file may claim any count.
        if (count.symbol, (mask.shape, self.formula(mask))) not in self.notes(_Count) or table != table.array.whole:
            return None
        if not (places := next((known.places for known in self.notes(_Listing) if known.total is count), None)):
            places = Array("places", INT32 if facts.at_most(product(mask.shape), limits(INT32)[1]) else INT64, [count])
            body = Allocate(places, location=node.location), *list_places(mask, mask.shape, places, node.location)
        listing = _Listing(mask, len(self.entries), places, table.array)
        return listing, (*body, *fill_table(table, places, mask.shape, node.location))

    def selection(self, node: Indexed, step: Step, table: Memlet, facts: Facts) -> tuple[_Listing, Memlet] | None:
        """If the indices are the coordinates in a mask that fits the table: that, and the table with its axes first."""
        columns, listings = list[int | None](), list[_Listing]()
        for index in list(step.inputs.values())[1:]:
            match self.formula(index):
                case Read(Memlet(version, (row, column), _, None)) if row is poly(AXES[0]):
                    array, time = self.versions.get(version, (None, -1))
                    if isinstance(note := self.note_at(time), _Listing) and note.table is array:
                        columns, listings = [*columns, column.constant], [*listings, note]
        if len(node.index_axes) != 1 or len(listings) != len(node.numbers) or not listings or node.compute:
            return None
        (place,), shape = node.index_axes, listings[0].mask.shape
        if len(columns) != len(shape) or set(columns) != set(range(len(shape))):
            return None
        axes = [*(node.rank + columns.index(at) for at in range(len(shape))), *without(range(node.rank), place)]
        fits = all(facts.at_most(size, node.shape[axis]) for size, axis in zip(shape, axes, strict=False))
        if not fits or any(listing.total is not node.shape[place] for listing in listings):
            return None
        sizes = *shape, *without(node.shape[: node.rank], place)
        return listings[0], table.view((AXES[axes.index(axis)] for axis in node.table), sizes)

    def through_places(self, node: Indexed, listing: _Listing, dense: Memlet, packed: Memlet) -> Body:
        ranks = Space(listing.places.shape, [0], node.location)
        place, position = coordinates(listing.places, ranks.at[0], listing.mask.shape)
        rows = dense_row(dense, position), row_of(packed, node.index_axes[0], ranks.at[0])
        (source, target), written = (rows, packed) if isinstance(node, Gather) else (rows[::-1], dense)
        return self.nest(ranks, (place, copy(source, target, node.location)), written)

    def nest(self, space: Space, body: Iterable[Node], written: Memlet) -> Body:
        return located(space.nest(tuple(body), Map if has_distinct_elements(self, written) else Loop), space.location)

    def assign(self, node: Scatter, listing: _Listing, dense: Memlet, source: Operand) -> Body:
        (place,), rank = node.index_axes, len(listing.mask.shape)
        if isinstance(source, Memlet) and AXES[place] in source.symbols:
            space = Space(listing.mask.shape, range(rank), node.location)
            row = row_at(self, source, listing.total, space.at, node.location, dense)
        else:
            # The same values go to each place, so the mask's axes need not be outermost.
            space = Space(dense.shape, dense.order, node.location)
            value = element_of(source, [*space.at[rank:][:place], ZERO, *space.at[rank:][place:]])
            row = Row(value, listing.total, node.location)
        if row is None:
            assert isinstance(source, Memlet)
            return self.through_places(node, listing, dense, source)
        is_true, target = Read(kept(self, listing.mask, listing.time, dense).view(space.at)), dense_row(dense, space.at)
        # An element that is not selected may be stored again, so that an array of our own can live in a register.
        if node.rank == 1 and not dense.part and self.aliases.identity(dense.array) in self.own:
            nodes, value = row.chosen(is_true, Read(target))
            return self.nest(space, (*nodes, Tasklet(target, value)), dense)
        test = Value("t", BOOL)
        return self.nest(space, (Tasklet(test, is_true), Branch(test, row.copied_to(target), ())), dense)

    def reduce(self, node: Reduce, packed: Memlet, total: Memlet) -> Body | None:
        listing = next((known for known in reversed(self.notes(_Listing)) if known.total is node.shape[0]), None)
        # To multiply by 1 + 0j changes an infinity.
        if listing is None or (packed.dtype.kind == "c" and node.operator != "add"):
            return None
        shape = listing.mask.shape
        space = Space(shape, order := result_order([listing.mask], shape), node.location)
        if (row := row_at(self, packed, listing.total, space.at, node.location)) is None:
            return None
        terms, mask = Array("t", packed.dtype, shape, order=order), kept(self, listing.mask, listing.time, None)
        nodes, term = row.chosen(Read(mask.view(space.at)), Const(identity(node.operator, terms.dtype), terms.dtype))
        dense = block_of(changed(node, shape=shape, axes=tuple(range(len(shape)))), [terms.whole], total)
        return Allocate(terms), *space.nest((*nodes, Tasklet(terms.at(*space.at), term))), dense


def _is_count(node: Reduce, mask: Operand) -> bool:
    return (node.operator, node.compute, mask.dtype) == ("add", INT64, BOOL)
