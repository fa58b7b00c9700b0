"""Propagate what is known forwards: constants, copies, decided conditions, and the contents of memory.

Never changes the bits of a result. Leaves what it makes unused to `dead_code`.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from thalweg.analysis.aliasing import Aliases, aliases_of
from thalweg.analysis.cost import expression_cost
from thalweg.analysis.dependences import is_in_bounds
from thalweg.analysis.effects import effects, effects_of, expressions_in
from thalweg.analysis.induction import carried_bounds
from thalweg.ir.conditions import decide, facts_after, facts_inside, initial_facts, settled_by
from thalweg.ir.dtypes import BOOL
from thalweg.ir.expressions import (
    FALSE,
    TRUE,
    Apply,
    Array,
    Const,
    Expr,
    Index,
    Memlet,
    Read,
    Value,
    apply,
    compare,
    from_poly,
    to_poly,
    with_operands,
)
from thalweg.ir.nodes import (
    Atomic,
    Body,
    Branch,
    Check,
    Constant,
    Definition,
    Fetch,
    ForeignCall,
    FunctionCall,
    HostCall,
    Keep,
    Loop,
    Map,
    Node,
    Operand,
    Program,
    Raise,
    Sequence,
    Stage,
    Tasklet,
    Yield,
)
from thalweg.ir.operators.comparisons import COMPARISONS
from thalweg.ir.stages import needs
from thalweg.ir.traversal import Substitution, bodies, changed, falls_through, split_yield, yielding
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import LONGEST_UNNAMED, Poly
from thalweg.transforms.nests import is_scalar
from thalweg.transforms.summation import start_values

_MOST_SPECULATED, _TALLEST_TEST = 12, 4
# Every store is held against each array whose contents are known, so the oldest of them are dropped.
_MOST_TRACKED = 128


@needs(Stage.LOOPS)
def simplify(program: Program, name_reads: bool = False, bound_carried: bool = False) -> Program:
    """With `name_reads`, every read becomes a tasklet of its own, so that equal reads are made once.

    With `bound_carried`, it works out the ranges of the integers that loops carry, which takes longer.
    """
    simplifier = _Simplifier(aliases_of(program), initial_facts(program.interface), name_reads)
    simplifier.bound_carried = bound_carried
    return changed(program, body=simplifier.nested(program.body, simplifier.facts))


@dataclass
class _Store:
    """A store that was emitted into `slot`, which a later read or a later store may still change."""

    node: Tasklet
    slot: list[Node]
    home: list[Any]
    was_read: bool = False

    def value(self) -> Expr:
        if not isinstance(self.node.value, Value | Const):
            named = Value("stored", self.node.value.dtype)
            computed, self.node = changed(self.node, target=named), changed(self.node, value=named)
            self.slot[-1:] = [computed, self.node]
        return self.node.value


class _Simplifier(Substitution):
    bound_carried = False

    def __init__(self, aliases: Aliases, facts: Facts, name_reads: bool) -> None:
        super().__init__()
        self.aliases, self.facts, self.name_reads = aliases, facts, name_reads
        self.memory: dict[Array, dict[tuple[Poly, ...], Expr | _Store]] = {}
        self.available: dict[Expr, Expr] = {}
        """What has a name already, and the conditions whose truth is known. None of them reads memory."""
        self.constants: dict[Array, Any] = {}
        self.fetched: dict[Value, Array] = {}
        self.out: list[Any] = []
        self.current: Node | None = None
        self._done: dict[Expr, Expr] = {}

    def poly(self, polynomial: Poly) -> Poly:
        return self.facts.simplify(super().poly(polynomial))

    def define(self, definition: Any) -> Any:
        if isinstance(definition, Value) or all(
            s not in self.polynomials for p in definition.shape + definition.strides for s in p.symbols
        ):
            return definition
        return super().define(definition)

    def expr(self, expr: Expr) -> Expr:
        if isinstance(expr, Value | Const):
            return self.expressions.get(expr, expr)
        # What an expression comes to depends on where it stands, so answers last for one node only.
        if (made := self._done.get(expr)) is None:
            if isinstance(expr, Read):
                made = self.read(expr)
            elif isinstance(expr, Index):
                made = from_poly(self.poly(expr.polynomial), expr.lanes)
            else:
                made = with_operands(expr, self.expr)
                if made.dtype is BOOL and isinstance(made, Apply) and (truth := decide(self.facts, made)) is not None:
                    made = Const(truth, BOOL)
                made = self.available.get(made, made)
            self._done[expr] = made
        return made

    def read(self, read: Read) -> Expr:
        memlet = self.memlet(read.memlet)
        if memlet.shape:
            self.note_reads([memlet.array])
            return Read(memlet, read.mask and self.expr(read.mask))
        known = self.memory.get(memlet.array, {}).get(memlet.indices)
        if known is not None:
            return known.value() if isinstance(known, _Store) else known
        position = memlet.address.constant
        if position is not None and 0 <= position < len(data := self.constants.get(memlet.array, b"")):
            return Const(np.frombuffer(data, memlet.dtype, 1, position)[0], memlet.dtype)
        self.note_reads([memlet.array])
        if not self.name_reads:
            return Read(memlet)
        named = Value(memlet.array.name + "_i", memlet.dtype)
        self.out.append(Tasklet(named, Read(memlet), location=self.current.location if self.current else None))
        self.memory.setdefault(memlet.array, {})[memlet.indices] = named
        return named

    def note_reads(self, arrays: Iterable[Array] | None) -> None:
        """Stores to these arrays, or to all, can no longer be dropped as overwritten."""
        for array, contents in self.memory.items():
            if arrays is None or any(self.aliases.may_share(array, other) for other in arrays):
                for known in contents.values():
                    if isinstance(known, _Store):
                        known.was_read = True

    def note_failure(self) -> None:
        """An exception here would show the caller the stores so far."""
        self.note_reads([array for array in self.memory if self.aliases.is_exposed(array)])

    def forget(self, written: Iterable[Array]) -> None:
        written = list(written)
        if len(self.memory) > _MOST_TRACKED:
            self.note_reads(None)
            self.memory = dict(list(self.memory.items())[-_MOST_TRACKED // 2 :])
        self.memory = {
            a: known for a, known in self.memory.items() if not any(self.aliases.may_share(a, w) for w in written)
        }

    def store(self, node: Tasklet, target: Memlet) -> None:
        contents = self.memory.get(target.array, {})
        self.forget([target.array])
        if target.shape or node.mask or self.aliases.may_repeat(target.array):
            self.out.append(node)
            return
        earlier = contents.get(target.indices)
        if isinstance(earlier, _Store) and not earlier.was_read and earlier.home is self.out:
            earlier.slot.pop()
        apart = {
            at: known
            for at, known in contents.items()
            if any((a - b).constant for a, b in zip(at, target.indices, strict=True))
        }
        slot: list[Node] = [node]
        self.memory[target.array] = apart | {target.indices: _Store(node, slot, self.out)}
        self.out.append(slot)

    def nested(self, body: Body, facts: Facts, settled: Iterable[tuple[Expr, Expr]] = ()) -> Body:
        saved = self.out, self.facts, self.memory, self.current, self.available
        self.available = self.available | dict(settled)
        self.out, self.facts, self.memory = [], facts, {array: dict(known) for array, known in self.memory.items()}
        self.splice(body)
        made = tuple(node for entry in self.out for node in (entry if isinstance(entry, list) else [entry]))
        self.out, self.facts, self.memory, self.current, self.available = saved
        return made

    def splice(self, body: Iterable[Node]) -> bool:
        """Emit the nodes here. False if control does not reach their end."""
        for self.current in body:
            self._done = {}
            if not self.statement(self.current):
                return False
        return True

    def emit(self, node: Node) -> bool:
        self.out.append(node)
        self.facts = facts_after(node, self.facts)
        if self.memory and effects(node).raises:
            self.note_failure()
        if isinstance(node, Check):
            self.available.update(settled_by(node.condition, True))
        elif isinstance(node, Branch) and falls_through(node.then) != falls_through(node.otherwise):
            self.available.update(settled_by(node.condition, falls_through(node.then)))
        return falls_through([node])

    def name(self, target: Value, value: Expr, node: Node) -> None:
        polynomial = to_poly(value)
        is_short = polynomial and len(polynomial.terms) <= 8 and polynomial.length <= LONGEST_UNNAMED
        is_simple = polynomial and is_short and not polynomial.divides_by_unknown
        if isinstance(value, Value | Const) or is_simple or _tests_indices(value):
            self.bind(target, value)
            return
        self.emit(Tasklet(target, value, location=node.location))
        if not value.reads:
            self.available[value] = target
        if isinstance(value, Read) and not value.memlet.shape:
            self.memory.setdefault(value.memlet.array, {})[value.memlet.indices] = target

    def can_inline(self, results: Iterable[Definition]) -> bool:
        return all(isinstance(result, Value) for result in results)

    def inline(self, body: Body, results: Iterable[Any], node: Node) -> bool:
        """Emit a body that runs exactly once, in place of the node that held it."""
        nodes, values = split_yield(body)
        if not self.splice(nodes):
            return False
        self._done = {}
        for result, value in zip(results, self.operands(values), strict=True):
            assert not isinstance(value, Memlet)
            self.name(result, value, node)
        return True

    def statement(self, node: Node) -> bool:
        match node:
            case Tasklet(Value() as target, value):
                self.name(target, self.expr(value), node)
            case Tasklet():
                made = self.node(node)
                assert isinstance(made, Tasklet) and isinstance(made.target, Memlet)
                self.store(made, made.target)
            case Check(condition, failure):
                if (test := self.expr(condition)) is FALSE:
                    return self.emit(Raise(self.failure(failure), location=node.location))
                return test is TRUE or self.emit(self.node(node))
            case Branch():
                return self.branch(node)
            case Sequence(label, body, results) if label not in effects(node).breaks and self.can_inline(results):
                return self.inline(body, results, node)
            case Sequence(_, body, results):
                self.enter(node, repeats=False)
                return self.leave(
                    changed(node, body=self.nested(body, self.facts), results=self.defines(results)), node
                )
            case Loop() | Map():
                return self.repetition(node)
            case Fetch():
                return self.fetch(node)
            case Keep():
                return self.keep(node)
            case FunctionCall() | ForeignCall() | HostCall() | Atomic():
                made = self.node(node)
                self.enter(node, repeats=False)
                return self.leave(made, node)
            case _:
                if isinstance(node, Constant):
                    self.constants[node.array] = node.data
                return self.emit(self.node(node))
        return True

    def keep(self, node: Keep) -> bool:
        """It writes two words of a row."""
        made = self.node(node)
        assert isinstance(made, Keep)
        self.enter(made, repeats=False)
        array, column = made.place.array, made.place.indices[-1]
        held = self.memory.get(array, {}).items()
        others = {at: known for at, known in held if (at[-1] - column).constant not in (None, 0, 1)}
        self.forget([array])
        self.memory[array] = others
        return self.emit(made)

    def fetch(self, node: Fetch) -> bool:
        """Two fetches of a place that has not changed give one array."""
        made = self.node(node)
        assert isinstance(made, Fetch)
        self.enter(made, repeats=False)
        # A reference is never read as a number, so a name with no definition can stand for it.
        word = self.memory.setdefault(made.place.array, {}).setdefault(made.place.indices, Value("reference"))
        assert isinstance(word, Value)
        new, old = made.array, self.fetched.setdefault(word, made.array)
        if old is new or (old.dtype, old.shape, old.strides) != (new.dtype, new.shape, new.strides):
            return self.emit(made)
        self.arrays[node.array] = old
        return True

    def enter(self, node: Node, repeats: bool) -> None:
        found = effects(node)
        reads_any = found.leaves or found.calls_host or found.writes_unknown
        self.note_reads(None if reads_any else [*found.reads, *found.passes])
        if repeats:
            self.forget(self.memory if found.writes_unknown else found.writes)

    def leave(self, made: Node, node: Node) -> bool:
        self.forget(self.memory if effects(node).writes_unknown else effects(node).writes)
        return self.emit(made)

    def branch(self, node: Branch) -> bool:
        condition = self.expr(node.condition)
        if isinstance(condition, Const):
            taken = node.then if condition.value else node.otherwise
            if self.can_inline(node.results):
                return self.inline(taken, node.results, node)
            return self.statement(Sequence(Value("taken"), taken, node.results, location=node.location))
        self.enter(node, repeats=False)
        tested = changed(node, condition=condition)
        arms = [
            self.nested(arm, facts, settled_by(condition, arm_is_first))
            for arm, facts, arm_is_first in zip(
                bodies(node), facts_inside(tested, self.facts), (True, False), strict=True
            )
        ]
        if not node.results and _are_one_store(*arms):
            return self.leave(arms[0][0], node)
        if self.name_reads and not node.results and (sunk := _with_store_sunk(tested, *arms)):
            if self.can_speculate(bodies(sunk[0]), condition):
                return self.splice(sunk)
        if not self.can_inline(node.results) or not self.can_speculate(arms, condition):
            return self.leave(
                changed(tested, then=arms[0], otherwise=arms[1], results=self.defines(node.results)), node
            )
        (then, chosen), (otherwise, others) = map(split_yield, arms)
        self.splice(then + otherwise)
        for result, *values in zip(node.results, chosen, others, strict=True):
            # The condition may have a part that an arm has just named.
            choice = apply("where", condition, *values)  # type: ignore[arg-type]
            self.name(result, self.settle(choice) if then or otherwise else choice, node)  # type: ignore[arg-type]
        return True

    def can_speculate(self, arms: Iterable[Body], condition: Expr) -> bool:
        """What both arms compute, or the condition does, is free. An early read could be a false dependence."""
        then, otherwise = arms
        for arm in (then, otherwise):
            if not all(map(is_scalar, split_yield(arm)[0])):
                return False
            elements = (element for elements in effects_of(arm).reads.values() for element in elements)
            if not all(self.name_reads and not one.shape and is_in_bounds(one, self.facts) for one in elements):
                return False
        parts = [list(expressions_in(arm)) for arm in (then, otherwise)]
        shared = condition, *set(parts[0]).intersection(parts[1])
        extras = (expression_cost(*shared, *own) - expression_cost(*shared) for own in parts)
        return all(len(arm) + extra <= _MOST_SPECULATED for arm, extra in zip((then, otherwise), extras, strict=True))

    def repetition(self, node: Loop | Map) -> bool:
        start, stop = self.poly(node.start), node.stop and self.poly(node.stop)
        initial = self.operands(node.initial) if isinstance(node, Loop) else ()
        if stop is not None and self.can_inline(node.results):
            if self.facts.at_most(stop, start):
                return self.inline(
                    (Yield(start_values(node) if isinstance(node, Map) else initial),), node.results, node
                )
            if (stop - start).constant == 1 and not (isinstance(node, Map) and node.reductions):
                self.bind(node.index, from_poly(start))
                self.inline((Yield(initial),), node.carried if isinstance(node, Loop) else (), node)
                return self.inline(node.body, node.results, node)
        self.enter(node, repeats=True)
        made = changed(node, start=start, stop=stop)
        if isinstance(made, Loop):
            made = changed(made, initial=initial, carried=self.defines(made.carried))
            for carried, result, first in _never_changed(made):
                self.bind(carried, first)
                self.bind(result, first)
        (inside,) = facts_inside(made, self.facts)
        if self.bound_carried and isinstance(made, Loop) and made.carried and (effects(node).raises or stop is None):
            formulas, bounds = carried_bounds(made, self.facts)
            inside = inside.assume(*bounds)
            for carried, formula in formulas.items():
                self.bind(carried, from_poly(formula))
        made = changed(made, body=self.nested(node.body, inside), results=self.defines(node.results))
        if isinstance(made, Map) and not falls_through(made.body):
            # Its first iteration raises, and every later pass expects a map to yield its terms.
            self.leave(Loop(made.index, start, made.stop, made.body, location=node.location), node)
            return self.inline((Yield(start_values(made)),), made.results, node)
        going_on = self.leave(made, node)
        if isinstance(made, Loop) and going_on:
            for result, value in _final_values(made):
                self.name(last := result.renewed(), self.settle(value), node)
                self.bind(result, self.expressions.get(last, last))
        return going_on

    def settle(self, expr: Expr) -> Expr:
        self._done = {}
        return self.expr(expr)


def _are_one_store(then: Body, otherwise: Body) -> bool:
    """As are the arms that tell a Python number from NumPy's, only to store it."""
    match then, otherwise:
        case (Tasklet(Memlet()) as left,), (Tasklet(Memlet()) as right,):
            return (left.target, left.value, left.mask) == (right.target, right.value, right.mask)
    return False


def _tests_indices(value: Expr) -> bool:
    """A name would hide from the prover what such a condition says."""
    if not isinstance(value, Apply) or value.dtype is not BOOL or value.height > _TALLEST_TEST:
        return False
    is_comparison = value.operator in COMPARISONS and all(map(to_poly, value.operands))
    return is_comparison or (value.operator == "bitwise_and" and all(map(_tests_indices, value.operands)))


def _with_store_sunk(node: Branch, then: Body, otherwise: Body) -> tuple[Branch, Tasklet] | None:
    """If both arms end by storing one element, a branch that gives the value, and the store."""
    match then, otherwise:
        case (*one, Tasklet(Memlet() as target, first, None) as store), (*two, Tasklet(same, second, None)):
            if target == same and not target.shape and target.symbols.isdisjoint(effects_of(then).defines):
                stored = Value("stored", first.dtype)
                arms = {"then": yielding(one, [first]), "otherwise": yielding(two, [second])}
                return changed(node, **arms, results=(stored,)), changed(store, value=stored)
    return None


def _never_changed(loop: Loop) -> Iterator[tuple[Value, Value, Expr]]:
    """Each carried value that stays the constant which it starts as, with its result."""
    if loop.carried and all(isinstance(carried, Value) for carried in loop.carried):
        rows: Iterable[Any] = zip(loop.carried, loop.results, loop.initial, split_yield(loop.body)[1], strict=False)
        yield from (row[:3] for row in rows if isinstance(row[2], Const) and row[3] in (row[0], row[2]))


def _final_values(loop: Loop) -> Iterator[tuple[Value, Expr]]:
    """The results that follow from the bounds alone, such as the loop's own variable. They need not be carried."""
    inside = effects(loop).defines - {loop.index}
    values: Iterable[tuple[Definition, Operand, Operand]] = zip(
        loop.results, loop.initial, split_yield(loop.body)[1], strict=False
    )
    # A size or a stride must go on being passed beside its array.
    layouts = [part for made in loop.results if isinstance(made, Array) for part in made.shape + made.strides]
    for result, first, following in values:
        if any(result in part.symbols for part in layouts):
            continue
        if isinstance(result, Value) and not isinstance(first, Memlet) and not isinstance(following, Memlet):
            if (
                loop.stop is not None
                and loop.step == 1
                and not (first.reads or following.reads)
                and following.symbols.isdisjoint(inside)
            ):
                last = Substitution({loop.index: loop.stop - 1}).expr(following)
                yield result, apply("where", compare("less", loop.start, loop.stop), last, first)
