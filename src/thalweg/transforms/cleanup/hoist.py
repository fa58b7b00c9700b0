"""Loop-invariant code motion, of values, reads, checks and whole arrays.

    for i in range(n):                 t = f(a[0])
        y[i] = x[i] * f(a[0])    ->    for i in range(n): y[i] = x[i] * t

A read moves only if it would have happened, or is in bounds whatever happens. A check that moves still passes when the
loop has no trips, and never overtakes another. If it fails, the caller still sees the writes that came before it.
"""

from collections.abc import Iterator

from thalweg.analysis.aliasing import Aliases, aliases_of
from thalweg.analysis.dependences import is_in_bounds, reaches
from thalweg.analysis.effects import effects, effects_of, expressions_in, has_loops
from thalweg.analysis.failures import is_seen
from thalweg.analysis.lifetimes import MOST_PROLONGED, large
from thalweg.ir.conditions import descend, rewritten, with_facts
from thalweg.ir.dtypes import BOOL
from thalweg.ir.expressions import Apply, Array, Expr, Value, all_of, apply, compare
from thalweg.ir.nodes import (
    Allocate,
    Body,
    Branch,
    Check,
    Failure,
    Fetch,
    Loop,
    Map,
    Node,
    Pick,
    Program,
    Raise,
    Stage,
    Tasklet,
)
from thalweg.ir.stages import needs
from thalweg.ir.traversal import Substitution, as_operands, bodies, changed, with_bodies, yielding
from thalweg.symbolic.facts import Facts
from thalweg.transforms.cleanup.invariant_calls import with_calls_ahead


@needs(Stage.LOOPS)
def hoist_scalars(program: Program) -> Program:
    """Only pure calls and what reads no memory, and only out of whole nests of maps, which stay perfect."""
    aliases = aliases_of(program)

    def rewrite(body: Body) -> Iterator[Node]:
        for node in body:
            if isinstance(node, Map):
                yield from _name_steady_parts(node)
                continue
            node = with_bodies(node, map(rewrite, bodies(node)))
            if isinstance(node, Loop) and (ahead := with_calls_ahead(node, aliases)):
                yield from ahead
                continue
            if isinstance(node, Loop) and not has_loops(node.body):
                *named, node = _name_steady_parts(node)
                yield from named
            yield from _Hoister(node, Facts(), aliases, moves_reads=False).run() if isinstance(node, Loop) else (node,)

    return changed(program, body=tuple(rewrite(program.body)))


def _name_steady_parts(loop: Loop | Map) -> Iterator[Node]:
    """Each part gets a name, so that two formulas that are equal come to have one."""
    varying, namer = effects(loop).defines, Substitution()
    for expr in expressions_in(loop.body):
        if isinstance(expr, Apply) and not expr.reads and expr.symbols.isdisjoint(varying) and expr.symbols:
            if expr.operator not in ("product", "complex") and expr.dtype is not BOOL:
                yield Tasklet(name := Value("steady", expr.dtype), namer.expr(expr), location=loop.location)
                namer.expressions[expr] = name
    yield namer.node(loop) if namer.expressions else loop


@needs(Stage.LOOPS)
def hoist_invariants(program: Program) -> Program:
    """Assumes that reads are named."""
    aliases = aliases_of(program)

    def rewrite(body: Body, facts: Facts) -> Iterator[Node]:
        for node, known in with_facts(body, facts):
            node = descend(node, known, rewrite)
            for made in _Hoister(node, known, aliases).run() if isinstance(node, Loop | Map) else (node,):
                yield _after_first_trip(made, known, aliases) if isinstance(made, Loop) else made

    return rewritten(program, rewrite)


def _after_first_trip(loop: Loop, facts: Facts, aliases: Aliases) -> Node:
    """Peel the first trip, if that lets a fetch move which stands behind a check. The trip shows that it is safe."""
    if loop.stop is None or loop.step != 1 or has_loops(loop.body) or Fetch not in map(type, loop.body):
        return loop
    first = Substitution(renew=True).node(changed(loop, stop=loop.start + 1))
    assert isinstance(first, Loop)
    results = Substitution(renew=True).defines(loop.results)
    rest = changed(loop, start=loop.start + 1, initial=tuple(as_operands(first.results)), results=results)
    moved = tuple(_Hoister(rest, facts, aliases, has_run=True).run())
    if Fetch not in map(type, moved):
        return loop
    arms = yielding((first, *moved), as_operands(results)), yielding((), loop.initial)
    return Branch(compare("less", loop.start, loop.stop), *arms, loop.results, location=loop.location)


def _as_check(node: Node, aliases: Aliases) -> Check | None:
    """A branch that writes for the caller to see and then raises, as `ahead` makes, is a check too."""
    match node:
        case Branch(condition, (*_, Raise(failure)), ()) if is_seen(node, aliases) and not effects(node).leaves:
            return Check(apply("invert", condition), Failure(failure.exception, ()))
    return node if isinstance(node, Check) else None


class _Hoister:
    """A loop that `has_run` follows a whole trip of its body."""

    def __init__(
        self, loop: Loop | Map, facts: Facts, aliases: Aliases, moves_reads: bool = True, has_run: bool = False
    ) -> None:
        self.loop, self.facts, self.aliases, self.found = loop, facts, aliases, effects(loop)
        self.varying, self.written = set(self.found.defines), set(self.found.writes)
        self.has_run, self.is_reached = has_run, has_run or loop.stop is None or facts.less(loop.start, loop.stop)
        self.moves_reads, self.kept = moves_reads, list[Node]()
        self.pending: list[tuple[Check, Node, int]] = []
        """The checks that are on their way out, each with its node and with how many nodes were kept before it."""

    def run(self) -> Iterator[Node]:
        loop, aliases, is_first = self.loop, self.aliases, True
        for node in loop.body:
            if isinstance(node, Pick) and self.is_steady(node) and self.varying.isdisjoint(node.choices):
                self.varying.discard(node.array)
                yield node
            elif isinstance(node, Fetch) and self.is_reached and self.is_steady(node):
                self.varying.discard(node.array)
                yield from self.ahead()
                yield node
            elif self.has_run and isinstance(node, Check) and self.is_steady(node):
                continue
            elif isinstance(node, Tasklet) and isinstance(node.target, Value) and self.is_steady(node):
                self.varying.discard(node.target)
                yield from self.ahead() if effects(node).reads else ()
                yield node
            elif (
                is_first and (check := _as_check(node, aliases)) and not effects(check).reads and self.is_steady(check)
            ):
                self.pending.append((check, node, len(self.kept)))
                if not any(is_seen(earlier, aliases) for earlier in (*self.kept, *(one[1] for one in self.pending))):
                    yield changed(check, condition=self.or_idle(self.pending.pop()[0].condition))
            elif isinstance(node, Map | Loop) and (allocations := self.filled_by(node)) and self.is_steady(node):
                yield from self.ahead()
                self.kept = [other for other in self.kept if other not in allocations]
                self.varying -= (arrays := {allocation.array for allocation in allocations})
                self.written -= arrays
                yield from allocations
                yield node
            else:
                self.kept.append(node)
                if effects(node).raises or effects(node).leaves:
                    self.is_reached, is_first = self.has_run, False
        yield from self.ahead()
        yield changed(loop, body=tuple(self.kept))

    def or_idle(self, condition: Expr) -> Expr:
        loop = self.loop
        return (
            condition
            if loop.stop is None
            else apply("bitwise_or", condition, compare("less_equal", loop.stop, loop.start))
        )

    def ahead(self) -> Iterator[Node]:
        """One test of the pending checks, for before the loop. It fails by running the first trip as far as them."""
        if not self.pending:
            return
        loop, (last, source, reached) = self.loop, self.pending[-1]
        trip, ending = self.kept[:reached], Raise(last.failure, location=source.location)
        for _, node, position in reversed(self.pending):
            trip.insert(position, node)
        passes, self.pending = self.or_idle(all_of(*(check.condition for check, *_ in self.pending))), []
        state = (loop.carried, loop.initial, loop.results) if isinstance(loop, Loop) else ((), (), ())
        first = Loop(loop.index, loop.start, loop.start + 1, (*trip, ending), *state, location=loop.location)
        arm = Substitution(renew=True).body((first, ending))
        yield Branch(apply("invert", passes), arm, (), location=source.location)

    def is_steady(self, node: Node) -> bool:
        own = effects(node)
        if not (own.uses - own.defines).isdisjoint(self.varying):
            return False
        sources = [array for array in own.reads if array not in own.defines]
        if not sources:
            return True
        if not self.moves_reads or self.found.writes_unknown or not self.varying.isdisjoint(sources):
            return False
        reads = (reach for array in sources for reach in reaches([node], self.facts, array))
        return not self.aliases.any_share(sources, self.written) and all(
            not reach.memlet.shape and (self.is_reached or is_in_bounds(reach.memlet, reach.facts)) for reach in reads
        )

    def filled_by(self, node: Map | Loop) -> list[Allocate]:
        """The allocations of all that the node writes, if those are the loop's own and nothing else changes them."""
        own = effects(node)
        arrays = own.writes.keys() - own.defines
        allocations = [other for other in self.kept if isinstance(other, Allocate) and other.array in arrays]
        if (
            not self.moves_reads
            or node.results
            or own.raises
            or own.leaves
            or own.passes
            or node.stop is None
            or len(allocations) < len(arrays)
        ):
            return []
        others = effects_of(other for other in self.loop.body if other is not node)
        held = large(others.reads.keys() & (self.found.defines - self.varying | arrays))
        if len(held) > MOST_PROLONGED and not held.isdisjoint(arrays):
            return []
        is_final = arrays.isdisjoint(others.writes) and arrays.isdisjoint(self.found.passes)
        is_safe = self.is_reached or all(self.is_harmless(node, array) for array in arrays)
        return allocations if is_final and is_safe and all(map(self.is_steady, allocations)) else []

    def is_harmless(self, node: Map | Loop, array: Array) -> bool:
        """Whether the array can be made and filled even if the loop would not have got that far."""
        known = [size for other in self.found.arrays if other not in self.found.defines for size in other.shape]
        return all(
            self.facts.nonnegative(size)
            and (size.constant is not None or any(self.facts.at_most(size, other) for other in known))
            for size in array.shape
        ) and all(is_in_bounds(reach.memlet, reach.facts) for reach in reaches([node], self.facts, array))
