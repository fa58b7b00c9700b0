"""Bring code to the forms that can be run backwards: counted loops and branches, between which only scalars pass.

    while c: f()    ->    n = the count of trips, from a trial on copies
                          for _ in range(n): f()

A break becomes a flag, and an array that is handed on becomes a copy, where nothing can tell the difference.
"""

from collections.abc import Iterator, Sequence, Set
from typing import cast

from thalweg.analysis.cost import trips
from thalweg.analysis.effects import effects, effects_of
from thalweg.ir import nodes
from thalweg.ir.dtypes import BOOL, INT64
from thalweg.ir.expressions import (
    TRUE,
    Array,
    Expr,
    Memlet,
    Read,
    Value,
    all_of,
    apply,
    convert,
    from_poly,
    to_poly,
)
from thalweg.ir.marks import as_mark, as_rule
from thalweg.ir.nodes import (
    Allocate,
    Body,
    Branch,
    Break,
    Definition,
    Loop,
    Map,
    Node,
    Operand,
    Reduction,
    Tasklet,
    Yield,
)
from thalweg.ir.rebinding import Rebinding
from thalweg.ir.traversal import (
    Substitution,
    bodies,
    carried_by,
    changed,
    definitions,
    falls_through,
    inside_out,
    renewed,
    split_yield,
    walk,
    with_bodies,
    yielding,
)
from thalweg.symbolic.polynomial import maximum, poly
from thalweg.transforms.derivatives.arrays import NotStructuredError, copied, like
from thalweg.transforms.derivatives.linearisation import is_inexact, zero
from thalweg.transforms.storage.rotation import as_rotation
from thalweg.transforms.summation import in_sequence, terms_of, with_reads_made

_LEAST_ROTATED_TRIPS = 32


def with_only_sums(body: Body) -> Iterator[Node]:
    """A product becomes a loop. An extreme takes the derivative of the mean of the terms that equal it."""
    for node in body:
        floats = zip(node.reductions, node.results, strict=True) if isinstance(node, Map) else ()
        operators = {reduction.operator for reduction, total in floats if is_inexact(total.dtype)} - {"add"}
        if not isinstance(node, Map) or not operators:
            yield with_bodies(node, map(with_only_sums, bodies(node)))
        elif operators == {"multiply"} or len(node.results) > 1 or effects(node).writes:
            yield from with_only_sums((in_sequence(node),))
        else:
            (result,) = node.results
            yield changed(node, results=(best := result.renewed(),))
            yield (count := renewed(_sum_of_ties(node, best, counts=True)))
            yield from with_only_sums((total := renewed(_sum_of_ties(node, best, counts=False)),))
            mean = apply("divide", total.results[0], convert(count.results[0], result.dtype))
            yield Tasklet(result, apply("straight_through", best, mean), location=node.location)


def _sum_of_ties(node: Map, best: Value, counts: bool) -> Map:
    before, (term,) = terms_of(node)
    if (
        before
        and isinstance(inner := before[-1], Map)
        and (inner.results, inner.reductions) == ((term,), node.reductions)
    ):
        before = *before[:-1], (inner := _sum_of_ties(inner, best, counts))
        term = inner.results[0]
    else:
        is_tie = apply("equal", term, best)
        term = convert(is_tie, INT64) if counts else apply("where", is_tie, term, zero(term.dtype))
    body, total = yielding(before, [term]), Value("ties", term.dtype)
    return changed(node, body=body, reductions=(Reduction("add", node.reductions[0].order),), results=(total,))


def structured(body: Body) -> Body:
    found = effects_of(body)
    for node in walk(body):
        is_shared = isinstance(node, nodes.Pick) and not found.writes.keys().isdisjoint((node.array, *node.choices))
        if is_shared or isinstance(node, nodes.Keep | nodes.FunctionCall | nodes.Return):
            raise NotStructuredError
    body = inside_out(_without_plain_sequences(body), _in_turns)
    body = _Copies(body).body(body, (), frozenset())
    return inside_out(tuple(_Flags().body(body, ())), _with_reads_named)


def _in_turns(node: Node) -> Body:
    """Arrays that swap in a long loop need not be copied on each trip."""
    rotation = as_rotation(node) if isinstance(node, Loop) and trips(node) >= _LEAST_ROTATED_TRIPS else None
    return rotation.around((rotation.loop,)) if rotation and effects(node).writes.keys() & carried_by(node) else (node,)


def _without_plain_sequences(body: Body) -> Body:
    made, renamer = list[Node](), Rebinding()
    for node in body:
        node = renamer.node(node) if renamer.views or renamer.expressions else node
        node = with_bodies(node, map(_without_plain_sequences, bodies(node)))
        if not isinstance(node, nodes.Sequence) or node.label in effects(node).breaks or not falls_through([node]):
            made.append(node)
            continue
        inner, values = split_yield(node.body)
        made += inner
        for result, value in zip(node.results, values, strict=True):
            if isinstance(value, Memlet) or to_poly(value) is not None:
                renamer.receive([result], [value])
            else:
                made.append(Tasklet(result, value, location=node.location))  # type: ignore[arg-type]
    return tuple(made)


def _arrays(parts: Sequence[Definition]) -> list[Array]:
    return [part for part in parts if isinstance(part, Array)]


class _Copies:
    """A copy serves if the source is not touched again, or if no name for that memory is written again."""

    def __init__(self, whole: Body) -> None:
        self.exits: dict[Value, tuple[Sequence[Definition], Set[Array], Set[Array]]] = {}
        received = {
            array for node in walk(whole) if bodies(node) for array in _arrays((*definitions(node), *carried_by(node)))
        }
        self.are_written = not received.isdisjoint(effects_of(whole).writes)
        self.renamer = Substitution()

    def hand_on(
        self,
        node: Node,
        values: Sequence[Operand],
        receivers: Sequence[Definition],
        later: Set[Array],
        written: Set[Array],
    ) -> tuple[list[Node], tuple[Operand, ...]]:
        """The copies, and the scalars that are left to pass. `later` and `written` are what happens afterwards."""
        pairs = [
            (v, r) for v, r in zip(values, receivers, strict=True) if isinstance(v, Memlet) and isinstance(r, Array)
        ]
        given = [view.array for view, _ in pairs]
        is_moved = later.isdisjoint(given) and len(set(given)) == len(given)
        if not is_moved and (self.are_written or not written.isdisjoint(given)):
            raise NotStructuredError
        moves = [(self.renamer.memlet(view), self.renamer.arrays[receiver]) for view, receiver in pairs]
        moves = [(view, buffer) for view, buffer in moves if view != buffer.whole]
        scalars = self.renamer.operands(value for value in values if not isinstance(value, Memlet))
        made, named = with_reads_made(scalars, node.location) if moves else ((), scalars)  # type: ignore[arg-type]
        while moves:
            free = next((move for move in moves if all(move[1] is not view.array for view, _ in moves)), None)
            if free is None:
                at = next(at for at, (view, _) in enumerate(moves) if view.array is moves[0][1])
                view, spare = moves[at][0], like(moves[at][1])
                made += Allocate(spare, location=node.location), *copied(view, spare, node.location)
                moves[at] = spare.whole, moves[at][1]
            else:
                moves.remove(free)
                made += copied(*free, node.location)
        return list(made), tuple(named)

    def body(
        self, body: Body, receivers: Sequence[Definition], later: Set[Array], written: Set[Array] = frozenset()
    ) -> Body:
        made: list[Node] = []
        for at, node in enumerate(body):
            if isinstance(node, Yield | Break):
                wanted = self.exits.get(node.label) if isinstance(node, Break) else (receivers, later, written)
                copies, values = self.hand_on(node, node.values, *wanted) if wanted else ([], node.values)
                made += *copies, *([changed(node, values=values)] if values or isinstance(node, Break) else [])
            elif not bodies(node) or (
                not any(_arrays(definitions(n)) for n in walk([node]) if bodies(n)) and not effects(node).leaves
            ):
                made.append(self.renamer.node(node))
            else:
                rest = effects_of(body[at + 1 :])
                made += self.control(node, {*later, *rest.arrays}, {*written, *rest.writes})
        return tuple(made)

    def control(self, node: Node, later: Set[Array], written: Set[Array]) -> Iterator[Node]:
        found, results = effects(node), definitions(node)
        receivers = node.carried if isinstance(node, Loop) else results
        for receiver, result in zip(_arrays(receivers), _arrays(results), strict=True):
            if any(not size.symbols.isdisjoint(found.defines) for size in receiver.shape):
                raise NotStructuredError
            self.renamer.arrays[receiver] = self.renamer.arrays[result] = like(receiver)
            yield Allocate(self.renamer.arrays[receiver], location=node.location)
        fields: dict[str, object] = {"results": tuple(one for one in results if isinstance(one, Value))}
        if isinstance(node, Loop | Map):
            again = effects_of(node.body)
            touched = {array for array in again.arrays if array not in found.defines}
            later, written = {*later, *touched}, {*written, *(touched & again.writes.keys())}
        if isinstance(node, Loop):
            copies, fields["initial"] = self.hand_on(node, node.initial, receivers, later, written)
            fields["carried"] = tuple(one for one in receivers if isinstance(one, Value))
            yield from copies
        elif isinstance(node, nodes.Sequence):
            self.exits[node.label] = results, later, written
        elif isinstance(node, Branch):
            fields["condition"] = self.renamer.expr(node.condition)
        yield with_bodies(
            changed(node, **fields), [self.body(inner, receivers, later, written) for inner in bodies(node)]
        )


class _Flags:
    """Each sequence has a cell that says whether it has been left, and one for each result."""

    def __init__(self) -> None:
        self.cells: dict[Value, list[Array]] = {}

    def goes_on(self, node: Node) -> Expr:
        labels = sorted(effects(node).breaks - effects(node).defines, key=lambda label: label.serial)
        if not self.cells.keys() >= set(labels):
            raise NotStructuredError
        return all_of(*(apply("invert", Read(self.cells[label][0].at())) for label in labels))

    def body(self, body: Body, receivers: Sequence[Definition]) -> Iterator[Node]:
        blanks = [zero(receiver.dtype) for receiver in receivers]
        for at, node in enumerate(body):
            if isinstance(node, Break):
                cells = (cell.at() for cell in self.cells[node.label])
                yield from yielding(map(Tasklet, cells, (TRUE, *node.values)), blanks)  # type: ignore[arg-type]
            elif not effects(node).breaks:
                yield node
            else:
                yield from self.control(node)
                if not falls_through([node]):
                    yield from yielding((), blanks)
                elif effects(node).leaves and body[at + 1 :]:
                    results = tuple(Value(receiver.name, receiver.dtype) for receiver in receivers)
                    arms = tuple(self.body(body[at + 1 :], receivers)), yielding((), blanks)
                    yield from yielding([Branch(self.goes_on(node), *arms, results, location=node.location)], results)
                    return

    def control(self, node: Node) -> Iterator[Node]:
        if isinstance(node, nodes.Sequence):
            cells = self.cells[node.label] = [
                Array("left", BOOL, ()),
                *(Array(r.name, r.dtype, ()) for r in node.results),
            ]
            yield from (part for cell in cells for part in (Allocate(cell), Tasklet(cell.at(), zero(cell.dtype))))
            inner, values = split_yield(node.body)
            yield from self.body((*inner, *([Break(node.label, values)] if values else [])), ())
            yield from (Tasklet(r, Read(cell.at())) for r, cell in zip(node.results, cells[1:], strict=True))  # type: ignore[arg-type]
            return
        made = with_bodies(node, (self.body(inner, carried_by(node) or definitions(node)) for inner in bodies(node)))
        if isinstance(made, Loop) and effects(node).leaves:
            yield from (
                *(trial := _trial(made, self.goes_on(node))),
                changed(made, stop=made.start + cast(Value, definitions(trial[-1])[0])),
            )
        else:
            yield made


def _trial(loop: Loop, goes_on: Expr) -> Body:
    """Its last node defines the count of trips. It changes nothing."""
    found, copier, made = effects(loop), Substitution(renew=True), list[Node]()
    if found.writes_unknown or any(
        isinstance(n, nodes.ForeignCall) and n.convention == "routine" for n in walk([loop])
    ):
        raise NotStructuredError
    for array in found.writes:
        if array not in found.defines:
            copier.arrays[array] = copy = like(array)
            made += Allocate(copy, location=loop.location), *copied(array, copy, loop.location)

    def quietly(node: Node) -> list[Node]:
        is_output = isinstance(node, nodes.HostCall) and not node.results and not node.function.endswith("throw")
        return [] if is_output or as_rule(node) or (as_mark(node) and not definitions(node)) else [node]

    inner, following = split_yield(inside_out(loop.body, quietly))
    done, trips = Value("done"), from_poly(poly(loop.index) - loop.start + 1)
    leave = Branch(goes_on, (), (Break(done, (trips,)),))
    tried = changed(loop, body=yielding((*inner, leave), following))
    whole = (tried,) if loop.stop is None else (tried, Yield((from_poly(maximum(loop.extent, 0)),)))
    return *made, copier.node(nodes.Sequence(done, whole, (Value("trips"),), location=loop.location))


def _with_reads_named(node: Node) -> Iterator[Node]:
    """Only tasklets read memory afterwards."""
    field = {Yield: "values", Loop: "initial", Branch: "condition"}.get(Loop if isinstance(node, Loop) else type(node))
    if field:
        old = getattr(node, field)
        loads, new = with_reads_made([old] if field == "condition" else old, node.location)
        yield from loads
        node = changed(node, **{field: new[0] if field == "condition" else tuple(new)})
    yield node
