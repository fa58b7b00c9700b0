"""Recognise a nest that amounts to a matrix product: any totals of any formula in a left and a right factor.

The totals are a map's reductions, or what the user's own loop carries, whose order and rounding are then kept.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple, cast

from thalweg.analysis.dependences import is_in_bounds
from thalweg.analysis.effects import accesses, effects, effects_of, has_loops
from thalweg.analysis.failures import fails_in_order
from thalweg.ir.expressions import Apply, Expr, Memlet, Read, Value, compare, subexpressions
from thalweg.ir.nodes import Body, Branch, Loop, Map, Node
from thalweg.ir.traversal import Substitution, bodies, changed
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ONE, ZERO, Poly, ceil_divide, poly
from thalweg.transforms.nests import as_expressions
from thalweg.transforms.summation import accumulate, sensitive_orders

_MOST_FACTORS, _MOST_TOTALS = 4, 4
# Packed weights lie in blocks of so many columns, side by side.
BLOCK = 16


class Product(NamedTuple):
    """Each step of `depth` turns the `totals` into the `updates`, which name the factors.

    `lefts` vary with the rows but not the columns, and `rights` the other way round. One bound of the columns may
    move with the rows. `before` and `after` are the rest of what is done for each row and column.
    """

    rows: Map
    columns: Map
    depth: Map | Loop
    totals: tuple[Value, ...]
    updates: tuple[Expr, ...]
    lefts: dict[Value, Expr]
    rights: dict[Value, Expr]
    before: Body
    after: Body

    @property
    def steps(self) -> Poly:
        return self.depth.extent

    @property
    def is_blocked(self) -> bool:
        """Whether the right factors are computed from memory that already lies as a register tile reads it."""
        reads = [read.memlet for factor in self.rights.values() for read in factor.reads]
        is_plain = self.columns.start is ZERO and not self.is_triangular and isinstance(self.depth, Map)
        return is_plain and bool(reads) and all(lane_in_block(element, self.columns.index) for element in reads)

    @property
    def is_triangular(self) -> bool:
        return self.rows.index in self.columns.start.symbols | self.columns.stop.symbols


def is_stored(factor: Expr) -> bool:
    """Whether it takes a load and nothing more."""
    match factor:
        case Read() | Apply("reinterpret", (Read(),)):
            return True
    return False


def lane_in_block(element: Memlet, column: Value) -> Poly | None:
    """The last index of the block's first column, if one index is the column's block and it has the last axis."""
    others = [index for index in element.indices[:-1] if index is not poly(column) // BLOCK]
    if len(others) != len(element.indices) - 2 or not element.array.is_dense:
        return None
    first = element.indices[-1] - poly(column) % BLOCK
    is_along = element.array.order[-1] == len(element.indices) - 1
    return first if is_along and all(column not in index.symbols for index in (*others, first)) else None


def reads_blocks(node: Node) -> bool:
    return any(lane_in_block(e, index) for e, _ in accesses(node) for index in e.symbols if isinstance(index, Value))


def has_whole_blocks(product: Product, facts: Facts) -> bool:
    """Whether a blocked product may read the columns that fill its last block."""
    block, lane, (columns, depth) = Value("block"), Value("lane"), product[1:3]
    facts = facts.within(block, 0, ceil_divide(columns.stop, BLOCK)).within(lane, 0, BLOCK)
    facts = facts.within(depth.index, depth.start, depth.end)
    elements = {read.memlet for factor in product.rights.values() for read in factor.reads}
    hidden = Substitution()
    hidden.expressions |= {
        read: Value("loaded", read.dtype) for factor in product.rights.values() for read in factor.reads
    }

    def anywhere(element: Memlet) -> Memlet:
        others = (poly(block) if columns.index in index.symbols else index for index in element.indices[:-1])
        return element._replace(indices=(*others, cast(Poly, lane_in_block(element, columns.index)) + lane))

    is_plain = all(columns.index not in hidden.expr(factor).symbols for factor in product.rights.values())
    return is_plain and all(is_in_bounds(anywhere(element), facts) for element in elements)


def as_product(node: Node) -> Product | None:
    if "product" not in vars(node):
        vars(node)["product"] = _as_product(node) or _with_one_row(node)
    return cast(Product | None, vars(node)["product"])


def _with_one_row(columns: Node) -> Product | None:
    """A row against packed weights is a product too, though it has no map over rows."""
    if not (isinstance(columns, Map) and _is_plain(columns) and has_loops(columns.body)):
        return None
    if not any(lane_in_block(element, columns.index) for element, _ in accesses(columns)):
        return None
    found = _as_product(Map(Value("row"), ZERO, ONE, (columns,), location=columns.location))
    return found if found and found.is_blocked else None


def products_in(*nodes: Node) -> Iterator[Product]:
    for node in nodes:
        if found := as_product(node):
            yield found
        else:
            yield from products_in(*(inner for body in bodies(node) for inner in body))


def _is_plain(node: Node) -> bool:
    return isinstance(node, Map) and not node.reductions and node.schedule == "open"


def _as_product(rows: Node) -> Product | None:
    if not (isinstance(rows, Map) and _is_plain(rows) and len(rows.body) == 1 and _is_plain(rows.body[0])):
        return None
    columns = cast(Map, rows.body[0])
    sums = [at for at, inner in enumerate(columns.body) if isinstance(inner, Loop | Map) and inner.results]
    if len(sums) != 1 or has_loops(bodies(columns.body[sums[0]])[0]):
        return None
    columns = _aligned(columns, rows.index, columns.body[sums[0]])
    before, depth, after = columns.body[: sums[0]], cast(Loop | Map, columns.body[sums[0]]), columns.body[sums[0] + 1 :]
    moves = {bound.slope(rows.index) for bound in (columns.start, columns.stop)}
    if depth.stop is None or ZERO not in moves or not moves <= {ZERO, ONE}:
        return None
    if not {rows.index, columns.index}.isdisjoint(depth.start.symbols | depth.stop.symbols):
        return None
    inside, around = effects_of(depth.body), effects_of(before)
    used = inside.mentions | depth.start.symbols | depth.stop.symbols
    if not used.isdisjoint(around.defines) or not inside.reads.keys().isdisjoint(effects(columns).writes):
        return None
    # The factors are packed before any check could keep their reads in bounds.
    if around.raises:
        return None
    # Tiles finish in another order than the user's loops, so a failure would not find the earlier trips complete.
    if fails_in_order(rows) or fails_in_order(columns):
        return None
    # The user's loop is started by code that runs long before the rest.
    if isinstance(depth, Loop) and not effects_of(after).mentions.isdisjoint(around.defines):
        return None
    if (values := as_expressions(depth.body)) is None or (
        isinstance(depth, Map) and "lanes" in sensitive_orders(depth)
    ):
        return None
    carried = cast(tuple[Value, ...], depth.carried if isinstance(depth, Loop) else ())
    if not all(
        map((factors := _Factors(rows.index, columns.index, depth.index, carried, rows.extent is ONE)).visit, values)
    ):
        return None
    values = tuple(map(factors.expr, values))
    if isinstance(depth, Map):
        carried = tuple(result.renewed() for result in depth.results)
        values = tuple(map(accumulate, depth.reductions, carried, values))
        if "sequence" in sensitive_orders(depth):
            return None
    dtypes = {part.dtype for part in (*carried, *factors.lefts, *factors.rights)}
    is_complex = any(part.dtype.kind == "c" for part in subexpressions(*values))
    if is_complex or len(carried) > _MOST_TOTALS or any(dtype.itemsize < 4 for dtype in dtypes):
        return None
    made = Product(rows, columns, depth, carried, values, factors.lefts, factors.rights, before, after)
    sides = (made.lefts, rows.index), (made.rights, columns.index)
    is_usual = all(
        len(side) <= _MOST_FACTORS and any({index, depth.index} <= factor.symbols for factor in side.values())
        for side, index in sides
    )
    return made if is_usual or made.is_blocked else None


def _aligned(columns: Map, row: Value, depth: Node) -> Map:
    """A slice that starts at the row, such as `x[:, i:]`, is counted from the start of the axis instead."""
    moving = (i for element, _ in accesses(depth) for i in element.indices if i.slope(columns.index) is ONE)
    if {index.slope(row) for index in moving} != {ONE}:
        return columns
    body = Substitution({columns.index: poly(columns.index) - row}).body(columns.body)
    return changed(columns, start=columns.start + row, stop=columns.stop + row, body=body)


class _Factors(Substitution):
    """Names the largest parts of a formula that do not vary with both the row and the column."""

    def __init__(self, row: Value, column: Value, step: Value, carried: tuple[Value, ...], is_one_row: bool) -> None:
        super().__init__()
        self.row, self.column, self.step, self.carried = row, column, step, carried
        self.is_one_row = is_one_row
        self.lefts: dict[Value, Expr] = {}
        self.rights: dict[Value, Expr] = {}

    def visit(self, expr: Expr) -> bool:
        is_mixed = {self.row, self.column} <= expr.symbols or not expr.symbols.isdisjoint(self.carried)
        if self.is_one_row:
            is_mixed |= {self.column in read.symbols for read in expr.reads} == {True, False}
        if expr in self.expressions or expr in self.carried:
            return True
        if is_mixed or (isinstance(expr, Apply) and expr.operator == "product"):
            return isinstance(expr, Apply) and all(map(self.visit, expr.operands))
        if expr.reads or not expr.symbols.isdisjoint((self.row, self.column, self.step)):
            self.expressions[expr] = name = Value("factor", expr.dtype)
            (self.rights if self.column in expr.symbols else self.lefts)[name] = expr
        return True


def as_one_triangle(product: Product) -> Product | None:
    """`X @ X.T` is computed on and below its diagonal, and each total then serves both of its places."""
    rows, columns, depth = product[:3]
    if isinstance(depth, Loop) or (rows.start, rows.stop) != (columns.start, columns.stop) or product.before:
        return None
    mirror = Substitution({rows.index: columns.index, columns.index: rows.index}, renew=True)
    match as_expressions(depth.body):
        case (Apply("product", (left, right)),) if mirror.expr(left) is right:
            other = Branch(compare("less", columns.index, rows.index), mirror.body(product.after), ())
            return product._replace(columns=changed(columns, stop=poly(rows.index) + 1), after=(*product.after, other))
    return None
