"""Reverse mode: a forward sweep that leaves residuals, and then a backward sweep through the same loops.

    for i in range(n):               for i in reversed(range(n)):
        y[i] = f(y[i - 1])    ->         s = dy[i]; dy[i] = 0
                                         dy[i - 1] += s * f'(y[i - 1])

Assumes `structure`'s forms. `residuals` decides what is stored, and `accumulation` how the updates run in parallel.
A long loop whose residuals are arrays is cut into blocks, and only the state before each is kept (checkpointing).
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import cast

from thalweg.analysis.cost import estimate, work
from thalweg.analysis.dependences import distinct, reaches
from thalweg.analysis.effects import effects, effects_of
from thalweg.errors import Location
from thalweg.ir.conditions import facts_inside
from thalweg.ir.dtypes import FLOAT64, INT64
from thalweg.ir.expressions import (
    Apply,
    Array,
    Const,
    Expr,
    Memlet,
    Read,
    Value,
    all_of,
    apply,
    compare,
    convert,
    from_poly,
)
from thalweg.ir.marks import as_rule
from thalweg.ir.nodes import Allocate, Body, Branch, Definition, Loop, Map, Node, Operand, Tasklet
from thalweg.ir.nodes import Sequence as Labelled
from thalweg.ir.traversal import (
    Substitution,
    bodies,
    changed,
    definitions,
    falls_through,
    renewed,
    split_yield,
    walk,
    yielding,
)
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ZERO, Poly, ceil_divide, maximum, minimum, poly, product
from thalweg.transforms.derivatives.accumulation import Unordered, accumulate, arranged
from thalweg.transforms.derivatives.activity import Active
from thalweg.transforms.derivatives.arrays import NotStructuredError, added, applied, copied, filled, like, zeros
from thalweg.transforms.derivatives.linearisation import is_inexact, is_zero, plus, pull_back, sources, zero
from thalweg.transforms.derivatives.residuals import Frame, Split, Step, is_overwritten, split

# More residuals than this leave the caches, so running a block again costs less than storing them all.
_MOST_TAPED_BYTES, _LEAST_TRIP_BYTES, _MOST_STATE_PER_TRIP = 2**25, 2**14, 16
_Box = tuple[Array, tuple[Poly | None, ...]]
"""A part of an array, with one index or else all along each axis."""


def _bytes(arrays: Iterable[Array]) -> Poly:
    return sum((product(array.shape) * array.dtype.itemsize for array in arrays), ZERO)


def _box(element: Memlet, inner: set[Definition]) -> _Box:
    fixed = (not element.shape and index.symbols.isdisjoint(inner) for index in element.indices)
    return element.array, tuple(
        index if is_fixed else None for index, is_fixed in zip(element.indices, fixed, strict=True)
    )


def _part(box: _Box) -> Array:
    array, axes = box[0], [axis for axis, index in enumerate(box[1]) if index is None]
    order = [axes.index(axis) for axis in array.order if axis in axes]
    return Array(array.name, array.dtype, [array.shape[axis] for axis in axes], order=order)


class _FromSnapshots(Substitution):
    def __init__(self, snapshots: dict[_Box, Array], inner: set[Definition]) -> None:
        super().__init__()
        self.snapshots, self.inner = snapshots, inner

    def source(self, memlet: Memlet) -> Memlet:
        if (snapshot := self.snapshots.get(box := _box(memlet, self.inner))) is None:
            return memlet
        indices = (own for own, fixed in zip(memlet.indices, box[1], strict=True) if fixed is None)
        return memlet._replace(array=snapshot, indices=tuple(indices))

    def read(self, read: Read) -> Expr:
        return Read(self.source(read.memlet))

    def operand(self, operand: Operand) -> Operand:
        return self.source(operand) if isinstance(operand, Memlet) else self.expr(operand)


class Reverser:
    """`cells` has the cotangents of the values from around the body at hand, and `frozen` the arrays that a node
    around it will have copied. Nothing reads the cotangent of a `fresh` array once its store is undone."""

    def __init__(self, active: Active, has_choices: bool) -> None:
        if not all(is_inexact(one.dtype) for one in active):
            raise NotStructuredError
        self.active, self.has_choices = active, has_choices
        self.adjoints: dict[Array, Array] = {}
        self.cells: dict[Value, Array] = {}
        self.frames: list[Frame] = []
        self.frozen: frozenset[Array] = frozenset()
        self.fresh: frozenset[Array] = frozenset()
        self.blocks: set[Value] = set()
        self.notes: list[tuple[Location | None, str]] = []

    def gradient(self, body: Body, facts: Facts, seeds: dict[Array, Array], answers: dict[Array, Array]) -> Body:
        where, found, start = body[0].location if body else None, effects_of(body), list[Node]()
        for array in dict.fromkeys((*seeds, *answers, *(a for a in found.arrays if a not in found.defines))):
            if array in self.active:
                self.adjoints[array] = adjoint = answers.get(array) or like(array, "d_")
                start += [] if array in answers else [Allocate(adjoint, location=where)]
                start += copied(seeds.get(array), adjoint, where)
        steps, backward, _ = self.body(None, body, facts, [])
        for array, answer in answers.items():
            backward += () if array in self.active else copied(None, answer, where)
        known = Frame.of(None, (*body, Tasklet(Value("end"), from_poly(0))), facts).facts[-1]
        return *(step.node for step in steps), *arranged((*start, *backward), known, self.has_choices)

    def body(
        self, owner: Node | None, body: Body, facts: Facts, seeds: Sequence[Expr | None]
    ) -> tuple[list[Step], list[Node], dict[Value, Expr]]:
        """Also gives the cotangents of what the body does not define, but for those that have cells."""
        (nodes, yielded), pending, backward = split_yield(body), dict[Value, Expr](), list[Node]()
        self.frames.append(frame := Frame.of(owner, nodes, facts))
        for value, seed in zip(yielded, seeds, strict=False):
            if seed is not None:
                backward += self.spread(pull_back(cast(Expr, value), seed, self.active), pending, body[-1].location)
        steps: list[list[Step]] = [[] for _ in nodes]
        snapshots: dict[_Box, tuple[Array, int]] = {}
        made = set(self.adjoints) if owner is None else set()

        def take_snapshots(boxes: Iterable[_Box]) -> None:
            for box in list(boxes):
                array, at = snapshots.pop(box)
                steps[at][:0] = self.snapshot(box, array, frame.facts[at], nodes[at])

        for frame.at, node in reversed(list(enumerate(nodes))):
            take_snapshots(box for box in snapshots if box[0] in effects(node).writes)
            for array in effects(node).arrays:
                if array in frame.own and array in self.active and array not in made:
                    made.add(array)
                    self.adjoints[array] = like(array, "d_")
                    backward += zeros(self.adjoints[array], node.location)
            loose = self.loose_reads(node)
            before, forward, undone, copyable = self.statement(node, loose, pending)
            inner = effects_of(undone).defines
            reads = (
                e for array in copyable for e in effects_of(undone).reads.get(array, ()) if bodies(node) or e in loose
            )
            for box in dict.fromkeys(_box(element, inner) for element in reads):
                snapshots[box] = snapshots[box][0] if box in snapshots else _part(box), frame.at
            taken = {box: array for box, (array, at) in snapshots.items() if at == frame.at}
            backward += _FromSnapshots(taken, inner).body(undone) if taken else undone
            replica = _FromSnapshots(taken, effects(forward).defines).node(forward) if taken else forward
            still = {e.array for e in loose if e.array not in copyable or _box(e, effects(node).defines) not in taken}
            steps[frame.at] += (*(Step(part, part) for part in before), Step(forward, replica, frozenset(still)))
        take_snapshots(snapshots)
        self.frames.pop()
        return [step for group in steps for step in group], backward, pending

    def loose_reads(self, node: Node) -> set[Memlet]:
        """What it reads of arrays from outside it that may be overwritten."""
        found, facts, loose = effects(node), self.frames[-1].facts[self.frames[-1].at], set[Memlet]()
        for array in found.reads.keys() - found.defines - self.frozen:
            if bodies(node) and array in found.writes:
                loose.update(found.reads[array])
            elif any(array in effects(frame.owner).writes for frame in self.frames if frame.owner) or any(
                array in effects(later).writes for later in self.frames[0].body[self.frames[0].at :]
            ):
                reads = distinct(reach for reach in reaches([node], facts, array) if not reach.writes)
                loose.update(read.memlet for read in reads if is_overwritten(read, self.frames))
        return loose

    def snapshot(self, box: _Box, part: Array, facts: Facts, reader: Node) -> list[Step]:
        (array, fixed), where = box, reader.location

        def element(at: list[Value]) -> Memlet:
            return array.at(*(at.pop(0) if index is None else index for index in fixed))

        (copy,) = filled(part, lambda at: Read(element(list(at))), where)
        if bodies(reader):
            sizes = ((index, size) for index, size in zip(fixed, array.shape, strict=True) if index is not None)
            tests = (all_of(compare("less_equal", 0, index), compare("less", index, size)) for index, size in sizes)
            if not isinstance(test := all_of(*tests), Const) or not test.value:
                copy = Branch(test, (copy,), (), location=where)
        allocation = Allocate(part, location=where)
        return [Step(allocation, allocation), Step(copy, copy, frozenset([array]))]

    def spread(self, changes: dict[Expr, Expr], pending: dict[Value, Expr], where: Location | None) -> Iterator[Node]:
        for leaf, change in changes.items():
            if isinstance(leaf, Read):
                yield accumulate(leaf.memlet._replace(array=self.adjoints[leaf.memlet.array]), change, where)
            elif leaf in self.cells:
                yield accumulate(self.cells[leaf].at(), change, where)
            elif isinstance(leaf, Value):
                total = plus(pending.get(leaf), change)
                pending[leaf] = total if isinstance(total, Value) else Value("d_" + leaf.name, leaf.dtype)
                yield from (
                    [] if total is pending[leaf] else [Tasklet(cast(Value, pending[leaf]), total, location=where)]
                )

    def statement(
        self, node: Node, loose: set[Memlet], pending: dict[Value, Expr]
    ) -> tuple[Sequence[Node], Node, list[Node], set[Array]]:
        """What must come before it, the node itself, its backward code, and the arrays to copy if that reads them."""
        found, arrays, where = effects(node), {element.array for element in loose}, node.location
        if rule := as_rule(node):
            inputs, outputs, _ = rule.groups
            if rule.name != "pullback" or self.active.isdisjoint(outputs):
                return (), node, [], set()
            made, answers = applied(cast(Branch, node), [self.adjoints.get(array) for array in outputs])
            for array, answer in zip(inputs, answers, strict=True):
                made += added(answer, self.adjoints[array], where) if array in self.active else ()
            return (), node, made, arrays
        is_needed = not pending.keys().isdisjoint(definitions(node))
        if not is_needed and self.active.isdisjoint(found.writes.keys() - found.defines):
            if (
                not bodies(node)
                and not isinstance(node, Allocate)
                and not self.active.isdisjoint(found.passes & set(getattr(node, "choices", ())))
            ):
                raise NotStructuredError
            return (), node, [], set()
        outer = self.frozen, self.fresh, self.cells
        self.fresh |= self.first_written(node)
        try:
            if isinstance(node, Tasklet):
                return (), node, list(self.tasklet(node, pending)), arrays
            if not isinstance(node, Loop | Map | Branch):
                if isinstance(node, Labelled):
                    raise NotStructuredError
                return (), node, [], set()
            copyable = self.worth_copying(node, arrays)
            free = cast(set[Value], (found.uses - found.defines - self.cells.keys()) & self.active)
            cells = {one: Array("d_" + one.name, one.dtype, ()) for one in sorted(free, key=lambda one: one.serial)}
            self.frozen, self.cells = self.frozen | copyable, self.cells | cells
            seeds = [pending.pop(cast(Value, result), None) for result in node.results]
            before, forward, undone = self.branch(node, seeds) if isinstance(node, Branch) else self.loop(node, seeds)
        finally:
            self.frozen, self.fresh, self.cells = outer
        made = [*(part for cell in cells.values() for part in zeros(cell, where)), *undone]
        made += self.spread({value: Read(cell.at()) for value, cell in cells.items()}, pending, where)
        return before, forward, made, copyable

    def first_written(self, node: Node) -> set[Array]:
        frame, found = self.frames[-1], effects(node)
        arrays = (found.writes.keys() & frame.own) - found.reads.keys()
        stores = [inner for inner in walk([node]) if not isinstance(inner, Map | Branch)] if arrays else []
        untouched = (a for a in arrays if not any(effects(earlier).touches(a) for earlier in frame.body[: frame.at]))
        return {array for array in untouched if sum(array in effects(store).writes for store in stores) == 1}

    def worth_copying(self, node: Node, arrays: set[Array]) -> set[Array]:
        """One copy before the loops, in place of a residual for each trip."""
        found = effects(node)
        if isinstance(node, Branch) or not (arrays := arrays - found.writes.keys()):
            return set()
        sizes = {a: _bytes(_part(box) for box in {_box(e, found.defines) for e in found.reads[a]}) for a in arrays}
        return {array for array, size in sizes.items() if estimate(size) <= 8 * estimate(work([node]))}

    def tasklet(self, node: Tasklet, pending: dict[Value, Expr]) -> Iterator[Node]:
        target, where = node.target, node.location
        if isinstance(target, Value):
            yield from self.spread(pull_back(node.value, pending.pop(target), self.active), pending, where)
            return
        assert isinstance(target, Memlet)
        place = target._replace(array=self.adjoints[target.array])
        yield Tasklet(seed := Value("seed", target.dtype), Read(place), location=where)
        changes = pull_back(node.value, seed, self.active)
        own = changes.pop(Read(target), zero(target.dtype))
        if own is not seed and not (is_zero(own) and target.array in self.fresh):
            yield Tasklet(place, own, location=where)
        yield from self.spread(changes, pending, where)

    def branch(self, node: Branch, seeds: list[Expr | None]) -> tuple[list[Node], Node, list[Node]]:
        arms: list[Split] = []
        for arm, facts in zip(bodies(node), facts_inside(node, self.facts), strict=True):
            if not falls_through(arm):
                arms.append(Split([], list(arm), []))
                continue
            steps, backward, _ = self.body(node, arm, facts, seeds)
            tapes, forward, backward = split(steps, backward, node, ())
            arms.append(Split(tapes, list(yielding(forward, split_yield(arm)[1])), backward))
        undone = renewed(Branch(node.condition, *(tuple(arm.backward) for arm in arms), location=node.location))  # type: ignore[arg-type]
        made = changed(node, then=tuple(arms[0].forward), otherwise=tuple(arms[1].forward))
        return arms[0].tapes + arms[1].tapes, made, [undone]

    @property
    def facts(self) -> Facts:
        return self.frames[-1].facts[self.frames[-1].at]

    def loop(self, node: Loop | Map, seeds: list[Expr | None]) -> tuple[list[Node], Node, list[Node]]:
        where, carried = node.location, node.carried if isinstance(node, Loop) else ()
        passed = {
            at: Value("d_" + one.name, one.dtype)
            for at, one in enumerate(carried)
            if one in self.active and not _only_adds(cast(Loop, node), at)
        }
        inner_seeds = [passed.get(at, seed) for at, seed in enumerate(seeds)]
        steps, backward, pending = self.body(node, node.body, facts_inside(node, self.facts)[0], inner_seeds)
        following = [pending.get(cast(Value, carried[at]), zero(one.dtype)) for at, one in passed.items()]
        tapes, forward, backward = split(steps, yielding(backward, following), node, carried)
        stored = [cast(Allocate, tape).array for tape in tapes]
        if isinstance(node, Loop) and (blocked := self.in_blocks(node, stored)):
            before, made, undone = self.loop(blocked[1], seeds)
            return [*blocked[0], *before], made, undone
        self.notes += ((where, f"keeps `{tape.name.split('_tape')[0]}` of each trip") for tape in stored)
        results = tuple(one.renewed() for one in passed.values())
        outside = effects(node).writes.keys() - effects(node).defines
        if isinstance(node, Map) or not (passed or self.active & outside):
            last: Loop = renewed(Unordered(node.index, node.start, node.stop, tuple(backward), location=where))
        else:
            index = Value(node.index.name)
            body = Substitution({node.index: node.end - 1 - index}).body(backward)
            initial = tuple(seeds[at] or zero(one.dtype) for at, one in passed.items())
            last = renewed(
                Loop(index, ZERO, node.extent, body, tuple(passed.values()), initial, results, location=where)
            )
        undone, finals = [last], iter(last.results)
        for at, start in enumerate(node.initial if isinstance(node, Loop) else ()):
            if (change := next(finals) if at in passed else seeds[at]) is not None:
                undone += self.spread(pull_back(cast(Expr, start), cast(Expr, change), self.active), {}, where)
        return tapes, changed(node, body=yielding(forward, split_yield(node.body)[1])), undone

    def in_blocks(self, loop: Loop, tapes: list[Array]) -> tuple[Body, Loop] | None:
        """Each block works on copies of the loop's state, and so can run again. Its length makes memory least."""
        found, where, count = effects(loop), loop.location, maximum(loop.extent, 1)
        state = [array for array in found.writes if array in found.reads and array not in found.defines]
        trip = sum((product(tape.shape[1:]) * tape.dtype.itemsize for tape in tapes), ZERO)
        size, kept = estimate(trip), estimate(_bytes(state)) + 8 * len(loop.carried)
        is_long = estimate(trip * count) > _MOST_TAPED_BYTES or (count.constant is None and size > _LEAST_TRIP_BYTES)
        if found.calls or loop.index in self.blocks or not is_long or kept > _MOST_STATE_PER_TRIP * size:
            return None
        before, ratio = list[Node](), max(kept / size, 1)
        if count.constant is None:
            root = apply("sqrt", convert(from_poly(count * math.ceil(ratio)), FLOAT64))
            before.append(Tasklet(name := Value("length"), apply("maximum", convert(root, INT64), from_poly(1))))
            name.typical, length = math.isqrt(estimate(count)), poly(name)
        else:
            length = poly(math.ceil(math.sqrt(count.constant * ratio)))
        block, renamer, enter, leave = Value("block"), Substitution(), list[Node](), list[Node]()
        for array in state:
            saved, own = like(array), like(array)
            enter += Allocate(saved, location=where), *copied(array, saved, where)
            enter += Allocate(own, location=where), *copied(saved, own, where)
            leave += copied(own, array, where)
            renamer.arrays[array] = own
            self.active.update((saved, own) if array in self.active else ())
        entry, ends = (tuple(cast(Value, one).renewed() for one in loop.carried) for _ in range(2))
        self.active.update(
            new for old, *pair in zip(loop.carried, entry, ends, strict=True) if old in self.active for new in pair
        )
        self.blocks |= {loop.index, block}
        first = loop.start + length * block
        inner = changed(
            renamer.node(loop), start=first, stop=minimum(first + length, loop.end), initial=entry, results=ends
        )
        self.notes.append((where, f"keeps its state every {length.constant or 'few'} trips, and runs those again"))
        body = yielding((*enter, inner, *leave), ends)
        return tuple(before), Loop(
            block, ZERO, ceil_divide(loop.extent, length), body, entry, loop.initial, loop.results, location=where
        )


def _only_adds(loop: Loop, position: int) -> bool:
    """Whether the carried value is a plain total, whose cotangent is then the same in every trip."""
    chain: set[Definition] = {loop.carried[position]}

    def weight(expr: Expr) -> int:
        """How often the total enters as a term. Any other use counts as many."""
        if chain.isdisjoint(sources(expr)):
            return 0
        match expr:
            case Value():
                return 1
            case Apply("add", (left, right)):
                return weight(left) + weight(right)
            case Apply("subtract", (term, *others)) | Apply("multiply_add", (*others, term)):
                return weight(term) + 2 * sum(map(weight, others))
            case Apply("where", (_, chosen, otherwise)) if weight(chosen) == weight(otherwise):
                return weight(chosen)
        return 2

    def follow(body: Body, count: int) -> list[int] | None:
        nodes, yielded = split_yield(body)
        for node in nodes:
            if chain.isdisjoint(effects(node).uses):
                continue
            if isinstance(node, Tasklet):
                weights: list[int] | None = [weight(node.value) * (1 + isinstance(node.target, Memlet))]
            elif isinstance(node, Loop):
                weights = [weight(cast(Expr, value)) for value in node.initial]
                chain.update(one for one, own in zip(node.carried, weights, strict=True) if own)
                weights = weights if follow(node.body, len(weights)) == weights else None
            else:
                arms = [follow(arm, len(definitions(node))) for arm in bodies(node) if falls_through(arm)] or [[]]
                is_even = all(arm == arms[0] for arm in arms) and not (isinstance(node, Map) and any(arms[0] or ()))
                weights = arms[0] if is_even else None
            if weights is None or max(weights, default=0) > 1:
                return None
            chain.update(made for made, own in zip(definitions(node), weights, strict=False) if own)
        return [weight(cast(Expr, value)) for value in yielded] or [0] * count

    return follow(loop.body, 0) == [int(at == position) for at in range(len(loop.carried))]
