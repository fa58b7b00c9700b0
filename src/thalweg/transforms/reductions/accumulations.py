"""Array reductions: steps that each add to a whole array of totals, as a row to column sums or a weight to a bin.

    for i in range(n):           map r in runs:
        h[k[i]] += w[i]    ->        for i in run: own[r, k[i]] += w[i]
                                 for r in runs: h += own[r]

Each run of steps then adds to totals of its own, so that runs are independent, and the runs' totals are combined in
turn. How long a run is depends on shapes alone, so a float sum has one order however many threads there are.
"""

from collections import Counter
from collections.abc import Callable, Set
from typing import NamedTuple, cast

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.effects import effects, has_loops
from thalweg.analysis.failures import exception_names
from thalweg.errors import Location
from thalweg.ir.expressions import Apply, Array, Expr, Memlet, Read, Value, apply, reads_in
from thalweg.ir.nodes import Body, Loop, Map, Node, Reduction, Tasklet, Yield
from thalweg.ir.operators import REDUCIBLE
from thalweg.ir.traversal import Substitution, bodies, changed, operands, walk
from thalweg.symbolic.polynomial import ONE, ZERO, Poly, PolyLike, ceil_divide, maximum, minimum, poly, product
from thalweg.transforms.loops.unroll import unroll_loop
from thalweg.transforms.nests import each_element, is_scalar, rebuild
from thalweg.transforms.primitives.fission import Sliced, stacked
from thalweg.transforms.summation import PANEL, in_sequence, sensitive_orders, start_value

_LEAST_RUN, _STEPS_PER_BIN, _MOST_RUNS = 8192, 16, 32


class Accumulation(NamedTuple):
    """`steps` shows what each step reads, and stands in for them all until they are placed.

    `clear` starts the totals of a run, `add` takes some of its steps, and `finish` is the rest of the original code.
    """

    steps: Map
    run_length: Poly
    partials: tuple[Array, ...]
    clear: Callable[[Poly], Body]
    add: Callable[[Poly, Poly, Poly], Body]
    finish: Body


class ColumnReduction(NamedTuple):
    """`rows` is in the body of `columns` with only scalars before it, and changes no memory."""

    columns: Map
    before: Body
    rows: Map | Loop
    after: Body


def as_column_reduction(node: Node) -> ColumnReduction | None:
    if not isinstance(node, Map) or node.reductions or node.schedule != "open":
        return None
    at = next((at for at, inner in enumerate(node.body) if not is_scalar(inner)), None)
    if at is None or not isinstance(rows := node.body[at], Map | Loop) or rows.stop is None or not rows.results:
        return None
    found = effects(rows)
    if found.writes or found.raises or found.passes or has_loops(rows.body):
        return None
    if not effects(node).defines.isdisjoint(rows.start.symbols | rows.stop.symbols):
        return None
    if isinstance(rows, Map) and sensitive_orders(rows) == {"sequence"}:
        rows = in_sequence(rows)
    if isinstance(rows, Map) and not sensitive_orders(rows) <= {"panels"}:
        return None
    return ColumnReduction(node, node.body[:at], rows, node.body[at + 1 :])


def by_rows(nest: ColumnReduction) -> Accumulation:
    """The user's own loop is one run."""
    (columns, before, rows, after), location = nest, nest.rows.location
    count = rows.extent
    length = poly(PANEL) if isinstance(rows, Map) else maximum(count, 1)
    loop, runs = in_sequence(rows) if isinstance(rows, Map) else rows, maximum(ceil_divide(count, length), 1)
    results = cast(tuple[Value, ...], rows.results)
    partials = tuple(
        Array(r.name, r.dtype, [runs if isinstance(rows, Map) else ONE, maximum(columns.extent, 0)]) for r in results
    )

    def places(run: PolyLike) -> list[Memlet]:
        return [
            partial.at(run if isinstance(rows, Map) else 0, poly(columns.index) - columns.start) for partial in partials
        ]

    def across(*body: Node) -> Map:
        return cast(Map, Substitution(renew=True).node(changed(columns, body=(*before, *body))))

    def clear(run: Poly) -> Body:
        return (across(*map(Tasklet, places(run), cast(tuple[Expr, ...], loop.initial))),)

    def add(run: Poly, first: Poly, stop: Poly) -> Body:
        some = changed(loop, start=rows.start + first, stop=rows.start + stop, initial=tuple(map(Read, places(run))))
        return (across(*(unroll_loop(some) if stop - first is ONE else [some]), *map(Tasklet, places(run), results)),)

    combined: Body = tuple(map(Tasklet, results, map(Read, places(0))))
    if isinstance(rows, Map) and runs is not ONE:
        reductions, run = tuple(r._replace(order="sequence") for r in rows.reductions), Value("run")
        combined = (
            Map(run, ZERO, runs, (Yield(tuple(map(Read, places(run)))),), reductions, results, location=location),
        )
    finish: Body = (across(*combined, *after),)
    if has_loops(after):
        # What follows may be a reduction down the columns too.
        finish = (
            across(*combined, *map(Tasklet, places(0), results)),
            across(*map(Tasklet, results, map(Read, places(0))), *after),
        )
    return Accumulation(_standing_for(add, count, location), length, partials, clear, add, finish)


def _standing_for(add: Callable[[Poly, Poly, Poly], Body], count: Poly, location: Location | None) -> Map:
    step = Value("step")
    return Map(step, ZERO, count, add(poly(step), poly(step), poly(step) + 1), location=location)


def as_tally(loop: Loop, local: Set[Array], aliases: Aliases) -> Accumulation | None:
    """A loop that only adds to elements of arrays that are `local`, which cost as much to make as to combine."""
    found = effects(loop)
    if loop.stop is None or loop.carried or found.leaves or found.calls or found.passes or found.has_atomics:
        return None
    if not found.writes or not found.writes.keys() <= local or len(exception_names(loop)) > 1:
        return None
    others = (array for array in found.reads if array not in found.writes)
    if aliases.any_share(found.writes, others) or (operators := updates_in(loop)) is None:
        return None
    inner = [node for node in walk(loop.body) if isinstance(node, Loop | Map)]
    sizes = [node.stop - node.start for node in inner if node.stop is not None]
    if len(sizes) < len(inner) or any(not size.symbols.isdisjoint(found.defines) for size in sizes):
        return None
    count, bins = loop.stop - loop.start, sum((product(array.shape) for array in operators), ZERO)
    runs = maximum(minimum(count * product(sizes) // (bins * _STEPS_PER_BIN + _LEAST_RUN), _MOST_RUNS), 1)
    length = maximum(ceil_divide(count, runs), 1)
    partials = {array: stacked(array, runs) for array in operators}

    def clear(run: Poly) -> Body:
        made: Body = ()
        for array, operator in operators.items():
            at, nest = each_element(array, loop.location)
            made += rebuild(
                nest, [Tasklet(partials[array].at(run, *at), start_value(Reduction(operator), array.dtype))]
            )
        return made

    def add(run: Poly, first: Poly, stop: Poly) -> Body:
        some = changed(loop, start=loop.start + first, stop=loop.start + stop)
        own = Sliced({array: (partial, [run]) for array, partial in partials.items()})
        return Substitution(renew=True).body(own.body(unroll_loop(some) if stop - first is ONE else [some]))

    finish: Body = ()
    for array, operator in operators.items():
        (at, nest), run = each_element(array, loop.location), Value("run")
        total, last = Value("total", array.dtype), Value("total", array.dtype)
        body = (Yield((apply(operator, total, Read(partials[array].at(run, *at))),)),)
        runs_in_turn = Loop(
            run, ZERO, maximum(ceil_divide(count, length), 1), body, (total,), (Read(array.at(*at)),), (last,)
        )
        finish += rebuild(nest, [runs_in_turn, Tasklet(array.at(*at), last)])
    return Accumulation(_standing_for(add, count, loop.location), length, tuple(partials.values()), clear, add, finish)


def updates_in(loop: Loop) -> dict[Array, str] | None:
    """The operator that each written array is updated with, if nothing else in the loop sees its elements."""
    written, operators, reads = effects(loop).writes, dict[Array, str](), 0
    uses = Counter(s for node in walk(loop.body) for value in operands(node) for s in value.symbols)
    for body in (loop.body, *(inner for node in walk(loop.body) for inner in bodies(node))):
        loaded: dict[Expr, Expr] = {}
        for node in body:
            reads += sum(r.memlet.array in written for r in reads_in(operands(node)))
            match node:
                case Tasklet(Value() as name, Read() as read) if uses[name] == 1:
                    loaded[name] = read
                case Tasklet(Memlet(array) as element, Apply(operator, (total, term))):
                    is_free = operator == "tally" or (operator in REDUCIBLE and array.dtype.kind in "biu")
                    operator = "add" if operator == "tally" else operator
                    if (
                        not is_free
                        or loaded.get(total, total) is not Read(element)
                        or total in {*term.symbols, *term.reads}
                    ):
                        return None
                    if operators.setdefault(array, operator) != operator:
                        return None
                    reads -= 1
                    loaded = {name: read for name, read in loaded.items() if read.reads[0].memlet.array is not array}
                case Tasklet(Memlet()):
                    return None
                case _ if effects(node).writes:
                    loaded = {}
    return None if reads else operators
