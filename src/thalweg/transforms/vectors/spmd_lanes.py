"""SPMD on SIMD: rewrite the body of a map so that it runs several iterations at once, one in each lane.

    if x[i] > 0:                mask = x[i : i + 8] > 0
        y[i] = f(x[i])    ->    y[i : i + 8] = f(x[i : i + 8]) where mask

A value that is the same in every lane stays scalar. Control that differs between lanes becomes masks: both arms of
a branch run, and a loop goes on while any lane is in it. A lane that is off never loads, stores or raises, and code
that would read memory for all lanes at once runs only if some lane is on. An array that each iteration makes gains an
axis for the lanes, which is its fastest. If a lane of the user's own loop fails, the vector's trips run again in order.
"""

from __future__ import annotations

import functools
import itertools
import math
from collections.abc import Callable, Iterable
from typing import Any, cast

from thalweg.analysis.cost import size_of
from thalweg.analysis.effects import accesses, effects, effects_of, expressions_in
from thalweg.analysis.failures import fails_in_order, written_before_failing
from thalweg.ir.dtypes import BOOL, INT32
from thalweg.ir.expressions import (
    FALSE,
    LANE,
    TRUE,
    Apply,
    Array,
    Const,
    Expr,
    Index,
    Lanes,
    Memlet,
    Read,
    Value,
    all_of,
    apply,
    compare,
    convert,
    from_poly,
    spread,
)
from thalweg.ir.nodes import (
    Allocate,
    Atomic,
    Body,
    Branch,
    Break,
    Check,
    Failure,
    Loop,
    Map,
    Node,
    Raise,
    Sequence,
    Tasklet,
)
from thalweg.ir.operators import OPERATORS
from thalweg.ir.traversal import (
    Substitution,
    bodies,
    changed,
    definitions,
    falls_through,
    inside_out,
    split_yield,
    walk,
    yielding,
)
from thalweg.library.emit.element_loops import flat_position
from thalweg.symbolic.polynomial import ZERO, Poly, minimum, poly
from thalweg.transforms.loops.checks_first import checks_of
from thalweg.transforms.loops.peel import as_loop
from thalweg.transforms.loops.unroll import unroll_loop
from thalweg.transforms.reductions.atomics import unused_readings
from thalweg.transforms.refusals import Refusal
from thalweg.transforms.summation import sensitive_orders

_ALIVE = "alive"
_MOST_UNGUARDED, _MOST_UNROLLED_TURNS, _MOST_SLOTS = 24, 16, 16


def why_not_widen(node: Map) -> Refusal | None:
    found = effects(node)
    if found.calls:
        return Refusal(node.location, "it calls a function")
    if _fails_after_updating(node) and not checks_of(node):
        return Refusal(node.location, "whether a trip fails depends on what it has written")
    if any(element.shape for element, _ in accesses(node)):
        return Refusal(node.location, "a loop inside it uses the lanes")
    for inner in walk(node.body):
        if isinstance(inner, Allocate) and effects(inner).uses.isdisjoint(found.defines):
            continue
        if isinstance(inner, Atomic) and inner.target.array in found.defines:
            return Refusal(inner.location, "each iteration has totals of its own")
        if any(isinstance(made, Array) for made in definitions(inner)):
            return Refusal(inner.location, "each iteration makes an array of its own")
        if isinstance(inner, Map) and (inner.schedule != "open" or "lanes" in sensitive_orders(inner)):
            return Refusal(inner.location, "a loop inside it uses the lanes")
    return None


def any_lane(mask: Expr) -> Expr:
    return Lanes("any", (mask,)) if mask.lanes > 1 else mask


def widen(
    node: Map, first: Poly, lanes: int, mask: Expr = TRUE, last: Poly | None = None
) -> tuple[list[Node], list[Expr]]:
    """The iterations from `first` on, and the terms that they yield. At least one lane of the mask must be on.

    Lanes that would go beyond `last` repeat it.
    """

    def run(source: Map, on_failure: Break | None = None) -> tuple[list[Node], list[Expr]]:
        widener = _Widener(lanes, mask)
        widener.unused, widener.on_failure = unused_readings(source), on_failure
        widener.polynomials[source.index] = first + LANE if last is None else minimum(first + LANE, last)
        terms = widener.run(source.body)
        return widener.out, terms

    def attempt(source: Map) -> tuple[list[Node], list[Expr]]:
        blanks = (Const(0, cast(Expr, term).dtype) for term in split_yield(source.body)[1])
        made, terms = run(source, Break(label := Value("failed"), (FALSE, *blanks)))
        passed, results = Value("passed", BOOL), [Value("term", term.dtype, term.lanes) for term in terms]
        tried = Sequence(label, yielding(made, (TRUE, *terms)), (passed, *results), location=node.location)
        return [tried, Branch(passed, (), _replay(node, first, lanes), (), True, location=node.location)], [*results]

    if _fails_after_updating(node):
        made, terms = run(node)
        return attempt(cast(Map, checks_of(node)))[0] + made, terms
    return attempt(node) if _must_replay(node) else run(node)


def _fails_after_updating(node: Map) -> bool:
    """Then a trip cannot run twice, and the vector's checks are all made first."""
    found = effects(node)
    return fails_in_order(node) and not (written_before_failing(node.body) - found.defines).isdisjoint(found.reads)


def _must_replay(node: Map) -> bool:
    """The first lane to fail a lone check is the earliest, and if nothing is stored there is nothing to complete."""
    if not fails_in_order(node):
        return False
    failing = [inner for inner in node.body if effects(inner).raises]
    is_lone = sum(isinstance(inner, Check | Raise) for inner in walk(failing)) == 1 and not effects_of(failing).loops
    return not is_lone or not effects(node).writes.keys() <= effects(node).defines


def _replay(node: Map, first: Poly, lanes: int) -> Body:
    """One of these trips is known to fail, so the `Raise` after them is never reached."""
    trips = Loop(
        node.index, first, minimum(first + lanes, node.stop), split_yield(node.body)[0], location=node.location
    )
    plain = inside_out((trips,), lambda inner: [as_loop(inner) if isinstance(inner, Map) else inner])
    return *Substitution(renew=True).body(plain), Raise(Failure("RuntimeError", ("a check failed only in a vector",)))


class _Widener(Substitution):
    """`state` has the mask of lanes that are on, and for each open sequence the lanes that left it and their values."""

    def __init__(self, lanes: int, mask: Expr) -> None:
        super().__init__(renew=True)
        self.lanes = lanes
        self.out: list[Node] = []
        self.state: dict[Any, Expr] = {_ALIVE: mask}
        self.is_certain = True
        """Whether some lane is known to be on."""
        self.unused: set[Value] = set()
        """What atomics have read, and nothing else uses."""
        self.way_out: Callable[[], Break] | None = None
        """The jump out of the loop around, if every lane that is still in that loop is on."""
        self.on_failure: Break | None = None
        self.owners: dict[Array, Expr] = {}
        """The lanes that were on when each array was made. What it holds for the others is never seen."""

    @property
    def mask(self) -> Expr | None:
        return None if self.state[_ALIVE] is TRUE else self.state[_ALIVE]

    def varies(self, *polynomials: Poly) -> bool:
        return any(s is LANE or s.lanes > 1 for part in polynomials for s in part.symbols)

    def expr(self, expr: Expr) -> Expr:
        if isinstance(expr, Index) or expr in self.polynomials:
            return from_poly(self.poly(expr.polynomial if isinstance(expr, Index) else poly(expr)), self.lanes)  # type: ignore[arg-type]
        return super().expr(expr)

    def element(self, memlet: Memlet) -> Memlet:
        element = self.memlet(memlet)
        own = (poly(LANE),) * (len(element.array.shape) - len(element.indices))
        return element._replace(indices=element.indices + own, shape=(poly(self.lanes),))

    def read(self, read: Read) -> Expr:
        element = self.element(read.memlet)
        if read.memlet.array in self.arrays:
            if slots := self.slots(element):
                first: Expr = Read(slots[0][1])
                return functools.reduce(
                    lambda rest, slot: apply("where", slot[0], Read(slot[1]), rest), slots[1:], first
                )
            if self.is_certain and not self.varies(*element.indices[:-1]):
                return Read(element)
        if self.is_certain and not self.varies(*element.indices):
            return Read(element._replace(shape=()))
        return Read(element, self.mask)

    def value(self, expr: Any) -> Expr:
        """An expression as of here. Its reads depend on the mask, so none is remembered."""
        made = self.expr(expr)
        for stale in [known for known in self.expressions if known.reads] if expr.reads else ():
            del self.expressions[stale]
        return made

    def name(self, expr: Expr, name: str = "mask") -> Expr:
        if isinstance(expr, Value | Const):
            return expr
        self.out.append(Tasklet(value := Value(name, expr.dtype, expr.lanes), expr))
        return value

    def assign(self, targets: Iterable[Any], values: Iterable[Expr]) -> None:
        for target, value in zip(targets, values, strict=True):
            self.bind(target, self.name(value, target.name))

    def run(self, body: Body) -> list[Expr]:
        """Emit a body, and give what it yields."""
        nodes, yielded = split_yield(body)
        for node in nodes:
            self.statement(node)
        return [self.value(value) for value in yielded]

    def apart(self, action: Callable[[], list[Expr]]) -> tuple[list[Node], list[Expr], dict[Any, Expr]]:
        """What the action emits and gives, and the state after it. Here it is as if it had not run."""
        saved = self.out, self.state, self.is_certain, dict(self.expressions), dict(self.polynomials)
        self.out, self.state = [], dict(self.state)
        values = action()
        made = self.out, values, self.state
        self.out, self.state, self.is_certain, self.expressions, self.polynomials = saved
        return made

    def statement(self, node: Node) -> None:
        match node:
            case Tasklet(Value() as target, value):
                self.assign([target], [self.value(value)])
            case Tasklet(Memlet() as target, value) if target.array in self.arrays:
                self.store_own(node, self.element(target), self.value(value))
            case Tasklet(Memlet() as target, value):
                self.out.append(changed(node, target=self.element(target), value=self.value(value), mask=self.mask))
            case Atomic():
                self.atomic(node)
            case Allocate(array):
                shape, order = (*self.polys(array.shape), poly(self.lanes)), (*array.order, len(array.shape))
                self.arrays[array] = Array(array.name, array.dtype, shape, order=order)
                self.owners[self.arrays[array]] = self.state[_ALIVE]
                self.out.append(changed(node, array=self.arrays[array]))
            case Check(condition, failure):
                self.check(node, apply("invert", self.value(condition)), failure)
            case Raise(failure):
                self.check(node, TRUE, failure)
                self.state[_ALIVE], self.is_certain = FALSE, False
            case Break(label, values):
                alive = self.state[_ALIVE]
                for key, value in zip(self.exit_keys([label]), [TRUE, *map(self.value, values)], strict=True):
                    self.state[key] = self.name(apply("where", alive, value, self.state[key]), "left")
                self.state[_ALIVE], self.is_certain = FALSE, False
            case Sequence():
                self.sequence(node)
            case Branch():
                self.branch(node)
            case Loop():
                self.loop(node)
            case Map():
                self.loop(as_loop(node))
            case _:
                raise AssertionError(f"{type(node).__name__} cannot be widened")

    def slots(self, element: Memlet) -> list[tuple[Expr, Memlet]] | None:
        """If lanes pick different elements of a small array of their own: each element, and which lanes pick it."""
        *sizes, _ = (size.constant or _MOST_SLOTS + 1 for size in element.array.shape)
        if not self.varies(*element.indices[:-1]) or math.prod(sizes) > _MOST_SLOTS:
            return None
        # In 32 bits the tests take half the instructions. A lane that is on has been checked.
        flat = self.name(
            convert(from_poly(flat_position(element.indices[:-1], element.array.shape[:-1]), self.lanes), INT32)
        )
        places = itertools.product(*(map(poly, range(size)) for size in sizes))
        return [
            (apply("equal", flat, Const(at, INT32)), element._replace(indices=(*place, poly(LANE))))
            for at, place in enumerate(places)
        ]

    def store_own(self, node: Tasklet, element: Memlet, value: Expr) -> None:
        """No other thread sees the array, so whole vectors are blended, which costs far less than a masked store."""
        if slots := self.slots(element):
            value = self.name(value, "stored")
            for test, slot in slots:
                blend = apply("where", all_of(self.state[_ALIVE], test), value, Read(slot))
                self.out.append(changed(node, target=slot, value=blend))
        elif self.mask and not self.varies(*element.indices[:-1]):
            if self.mask is not self.owners[element.array]:
                value = apply("where", self.mask, value, Read(element))
            store = changed(node, target=element, value=value)
            self.out.append(store if self.is_certain else Branch(any_lane(self.mask), (store,), ()))
        else:
            self.out.append(changed(node, target=element, value=value, mask=self.mask))

    def atomic(self, node: Atomic) -> None:
        """The lanes take turns, since two may name one element. Their operands wait in small arrays."""
        lane, whole, one = Value("lane"), poly(self.lanes), Substitution(renew=True)
        one.arrays = dict(self.arrays)
        loads: list[Node] = []

        def own(vector: Expr) -> Expr:
            if vector.lanes == 1:
                return vector
            table = Array("lanes", vector.dtype, [whole])
            self.out += Allocate(table, "stack"), Tasklet(table.whole, vector)
            loads.append(Tasklet(value := Value("own", vector.dtype), Read(table.at(lane))))
            return value

        alive = own(self.state[_ALIVE])
        for used in sorted(effects(node).uses - {node.before}, key=lambda symbol: symbol.serial):
            one.bind(cast(Value, used), own(self.name(self.value(used), used.name)))
        results, made = Array("before", node.before.dtype, [whole]), cast(Atomic, one.node(node))
        is_used, tests = node.before not in self.unused, loads[: alive is not self.state[_ALIVE]]
        turn: Body = (*loads[len(tests) :], made, *[Tasklet(results.at(lane), made.before)] * is_used)
        masked = turn if alive is TRUE else (*tests, Branch(alive, turn, ()))
        turns: Node = Loop(lane, ZERO, whole, masked, location=node.location)
        if self.lanes <= _MOST_UNROLLED_TURNS:
            is_full = apply("invert", any_lane(apply("invert", self.state[_ALIVE])))
            turns = Branch(is_full, tuple(unroll_loop(Loop(lane, ZERO, whole, turn))), (turns,) * (alive is not TRUE))
        self.out += *[Allocate(results, "stack")] * is_used, turns
        if is_used:
            self.assign([node.before], [Read(results.whole)])

    def check(self, node: Node, fails: Expr, failure: Failure) -> None:
        """The numbers in the message are those of the first lane that fails."""
        failing = self.name(all_of(self.state[_ALIVE], fails))

        def report() -> list[Expr]:
            parts = [p if isinstance(p, str) else self.first_of(self.value(p), failing) for p in failure.message]
            self.out.append(Raise(Failure(failure.exception, tuple(parts)), location=node.location))
            return []

        ending = (self.on_failure,) if self.on_failure else tuple(self.apart(report)[0])
        self.out.append(Branch(any_lane(failing), ending, (), location=node.location))

    def first_of(self, value: Expr, mask: Expr) -> Expr:
        mask = spread(mask, value.lanes) if value.lanes > 1 else mask
        while value.lanes > 1:
            evens, odds = range(0, value.lanes, 2), range(1, value.lanes, 2)
            earlier = Lanes("shuffle", (mask,), evens)
            value = apply("where", earlier, Lanes("shuffle", (value,), evens), Lanes("shuffle", (value,), odds))
            mask = apply("bitwise_or", earlier, Lanes("shuffle", (mask,), odds))
        return value

    def exit_keys(self, labels: Iterable[Value]) -> list[Any]:
        return [key for key in self.state if key is not _ALIVE and key[0] in labels]

    def changing_keys(self, *nodes: Node) -> list[Any]:
        found = effects_of(nodes)
        return [_ALIVE, *self.exit_keys(found.breaks - found.defines)] if found.leaves else []

    def sequence(self, node: Sequence) -> None:
        entry, was_certain, way_out, self.way_out = self.state[_ALIVE], self.is_certain, self.way_out, None
        self.state |= {
            (node.label, at): Const(0, dtype) for at, dtype in enumerate([BOOL, *(r.dtype for r in node.results)])
        }
        yielded, self.way_out = self.run(node.body), way_out
        left, *values = (self.state.pop(key) for key in self.exit_keys([node.label]))
        self.assign(
            node.results,
            [apply("where", left, *pair) for pair in zip(values, yielded, strict=True)] if yielded else values,
        )
        if effects(node).leaves:
            self.state[_ALIVE] = self.name(apply("bitwise_or", self.state[_ALIVE], left))
        else:
            self.state[_ALIVE], self.is_certain = entry, was_certain

    def choose(
        self,
        condition: Expr,
        arms: list[Callable[[], list[Expr]]],
        keys: list[Any],
        results: Any,
        is_likely: bool = False,
    ) -> list[Expr]:
        """Emit a branch that all lanes take together."""
        made = [self.apart(arm) for arm in arms]
        rows = [
            (values or [Const(0, r.dtype) for r in results]) + [state[key] for key in keys] for _, values, state in made
        ]
        merged = [
            Value("chosen", pair[0].dtype, max(value.lanes for value in pair)) for pair in zip(*rows, strict=True)
        ]
        then, otherwise = (yielding(nodes, row) for (nodes, _, _), row in zip(made, rows, strict=True))
        self.out.append(Branch(condition, then, otherwise, tuple(merged), is_likely))
        self.state |= dict(zip(keys, merged[len(results) :], strict=True))
        self.is_certain &= not keys
        return list(merged[: len(results)])

    def branch(self, node: Branch) -> None:
        condition, keys = self.name(self.value(node.condition)), self.changing_keys(node)
        if condition.lanes == 1 and self.way_out and falls_through(node.then) != falls_through(node.otherwise):
            jump, (stays, leaves) = self.way_out, sorted(bodies(node), key=falls_through, reverse=True)

            def leave() -> list[Expr]:
                self.run(leaves)
                self.out.append(jump())
                return []

            test = condition if leaves is node.then else apply("invert", condition)
            self.out.append(Branch(test, tuple(self.apart(leave)[0]), ()))
            self.assign(node.results, self.run(stays))
            return
        if condition.lanes == 1:
            arms = [lambda: self.run(node.then), lambda: self.run(node.otherwise)]
            self.assign(node.results, self.choose(condition, arms, keys, node.results, node.is_likely))
            return
        if node.is_likely:
            # The other arm is right for every lane, so they all take it if one must.
            is_usual = apply("invert", any_lane(all_of(self.state[_ALIVE], apply("invert", condition))))
            arms = [lambda: self.run(node.then), lambda: self.run(node.otherwise)]
            self.assign(node.results, self.choose(is_usual, arms, keys, node.results, True))
            return
        entry, was_certain = self.state[_ALIVE], self.is_certain
        rows, survivors, way_out, self.way_out = [], [], self.way_out, None
        for arm, test in ((node.then, condition), (node.otherwise, apply("invert", condition))):
            self.state[_ALIVE], self.is_certain = self.name(all_of(entry, test)), False
            rows.append(
                [self.name(value, "arm") for value in self.masked(arm, node.results)]
                or [Const(0, r.dtype) for r in node.results]
            )
            survivors.append(self.state[_ALIVE])
        self.assign(node.results, [apply("where", condition, *pair) for pair in zip(*rows, strict=True)])
        self.state[_ALIVE] = self.name(apply("bitwise_or", *survivors)) if keys else entry
        self.is_certain, self.way_out = was_certain and not keys, way_out

    def masked(self, arm: Body, results: Any) -> list[Expr]:
        """Emit an arm that may have no lane on, skipping it then if it is costly."""
        if size_of(arm) <= _MOST_UNGUARDED and not any(map(bodies, arm)):
            return self.run(arm)

        def taken() -> list[Expr]:
            self.is_certain = True
            return self.run(arm)

        return self.choose(any_lane(self.state[_ALIVE]), [taken, list], self.changing_keys(*arm), results)

    def loop(self, node: Loop) -> None:
        start, stop = self.poly(node.start), node.stop and self.poly(node.stop)
        is_ragged = self.varies(start, stop or ZERO)
        keys, initial = self.changing_keys(node), [self.value(value) for value in node.initial]
        may_empty = bool(keys) or is_ragged or not self.is_certain
        initial += [self.state[key] for key in keys]
        widths = [
            self.lanes if is_ragged or at >= len(node.carried) else value.lanes for at, value in enumerate(initial)
        ]
        index, label = node.index.renewed(), Value("done")
        names = [definition.name for definition in node.carried] + ["mask"] * len(keys)

        # The numbers of a lane that has left would run away, and keep sending math functions down their rare paths.
        # They stop one trip late, which keeps the test for leaving out of the chain from trip to trip.
        has_rare_paths = keys and any(
            isinstance(p, Apply) and OPERATORS[p.operator].ulp for p in expressions_in(node.body)
        )

        def leave() -> Break:
            return Break(label, (*carried[: len(node.carried)], *(self.state[key] for key in keys)))

        def trip() -> list[Expr]:
            self.assign(node.carried, carried[: len(node.carried)])
            self.state |= dict(zip(keys, carried[len(node.carried) :], strict=True))
            self.polynomials[node.index] = start + index if is_ragged else poly(index)
            entry = self.state[_ALIVE]
            inside = self.name(compare("less", start + index, stop, self.lanes)) if is_ragged and stop else TRUE
            self.state[_ALIVE] = self.name(all_of(entry, inside))
            if may_empty:
                self.out.append(Branch(any_lane(self.state[_ALIVE]), (), (Break(label, tuple(carried)),)))
            self.is_certain, outer = True, self.way_out
            self.way_out = leave if keys and not is_ragged else None
            values, self.way_out = self.run(node.body) or carried[: len(node.carried)], outer
            self.state[_ALIVE] = apply("where", inside, self.state[_ALIVE], entry)
            kept = [apply("where", inside, value, old) for value, old in zip(values, carried, strict=False)]
            for at, value in enumerate(kept) if has_rare_paths else ():
                if value.lanes > 1 and value.dtype.kind == "f":
                    kept[at] = apply("where", entry, value, carried[at])
            return kept + [self.state[key] for key in keys]

        while True:
            carried = [Value(*fields) for fields in zip(names, (value.dtype for value in initial), widths, strict=True)]
            nodes, following, _ = self.apart(trip)
            if all(value.lanes <= width for value, width in zip(following, widths, strict=True)):
                break
            widths = [max(value.lanes, width) for value, width in zip(following, widths, strict=True)]
        results = tuple(value.renewed() for value in carried)
        bounds = (ZERO, None) if is_ragged else (start, stop)
        made: Node = Loop(
            index, *bounds, yielding(nodes, following), tuple(carried), tuple(initial), results, location=node.location
        )
        if may_empty:
            ending = (made,) if bounds[1] is None else yielding((made,), results)
            made = Sequence(label, ending, results := tuple(value.renewed() for value in results))
        self.out.append(made)
        self.assign(node.results, results[: len(node.results)])
        self.state |= dict(zip(keys, results[len(node.results) :], strict=True))
        self.is_certain &= not keys


def tail_mask(node: Map, first: Value, lanes: int) -> tuple[Tasklet, Value]:
    left = convert(from_poly(minimum(node.stop - first, lanes)), INT32)
    test = apply("less", convert(from_poly(LANE, lanes), INT32), left)
    mask = Value("tail", test.dtype, lanes)
    return Tasklet(mask, test), mask
