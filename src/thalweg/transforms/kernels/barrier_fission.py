"""Barrier fission: cut the body of a kernel at its barriers, into maps over the group that run one after another.

    map i in group:          map i in group: f(i)
        f(i)           ->    map i in group: g(i)
        barrier()
        g(i)

Control that holds a barrier, and whatever is the same for the whole group, moves outside those maps. A value that
differs between indices and outlives its map is computed again, or has an element in an array of the group's. Where
the indices might disagree about such control, a check sees that they do not.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from collections.abc import Sequence as Several
from dataclasses import dataclass, field
from typing import Any, cast

from thalweg.analysis.aliasing import Aliases, aliases_of
from thalweg.analysis.bounds import upper_bound
from thalweg.analysis.cost import size_of
from thalweg.analysis.effects import effects, effects_of
from thalweg.errors import Location, UnsupportedError
from thalweg.ir.dtypes import INT32
from thalweg.ir.expressions import Array, Const, Expr, Memlet, Read, Value, apply, from_poly, to_poly
from thalweg.ir.nodes import (
    Allocate,
    Barrier,
    Body,
    Branch,
    Break,
    Check,
    Constant,
    Definition,
    Failure,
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
from thalweg.ir.stages import needs
from thalweg.ir.traversal import (
    Substitution,
    bodies,
    changed,
    definitions,
    falls_through,
    inside_out,
    split_yield,
    walk,
    with_bodies,
    yielding,
)
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ZERO, Poly, maximum, poly
from thalweg.transforms.nests import is_scalar, perfect_nest, rebuild
from thalweg.transforms.primitives.fission import Sliced

_MOST_RECOMPUTED = 4


def _first_barrier(body: Iterable[Node]) -> Node | None:
    return next((node for node in walk(body) if isinstance(node, Barrier)), None)


@needs(Stage.TENSORS, Stage.LOOPS)
def split_at_barriers(program: Program) -> Program:
    """Afterwards a barrier only marks a place between maps, for the interpreter to tell races by."""
    if not _first_barrier(program.body):
        return program
    aliases = aliases_of(program)

    def rewrite(body: Body) -> Iterator[Node]:
        for node in body:
            if isinstance(node, Map) and node.origin == "group" and _first_barrier(node.body):
                yield from _Cutter([level for level in perfect_nest(node) if level.origin == "group"], aliases).run()
            else:
                yield with_bodies(node, map(rewrite, bodies(node)))

    return changed(program, body=tuple(rewrite(program.body)))


@needs(Stage.TENSORS, Stage.LOOPS)
def unmarked(program: Program) -> Program:
    return changed(program, body=inside_out(program.body, lambda node: [node] * (not isinstance(node, Barrier))))


@dataclass
class _Body:
    """`made` is what the group runs as one. `phase` is what each index is to run next."""

    made: list[Node] = field(default_factory=list)
    phase: list[Node] = field(default_factory=list)


class _Cutter:
    """It starts from the hope that all is the same for the group, and goes again for as long as it learns otherwise.

    `varying` is what differs between indices, `kept` the part of that which has a home, and `recipes` the rest.
    """

    def __init__(self, nest: Several[Map], aliases: Aliases) -> None:
        self.nest, self.aliases = nest, aliases
        self.place = [poly(level.index) for level in nest]
        self.varying: set[object] = {level.index for level in nest}
        self.kept: set[object] = set()
        self.recipes: dict[object, Node] = {}
        self.homes: dict[Any, Array] = {}
        self.exits: dict[Value, Sequence] = {}
        self.passed = effects(nest[0]).passes

    def run(self) -> Body:
        body = _with_tails_sunk(self.nest[-1].body)
        while True:
            known, self.homes, self.recipes = (len(self.varying), len(self.kept)), {}, {}
            made = self.body(body, ())
            if known == (len(self.varying), len(self.kept)):
                return *(
                    Allocate(home, location=self.nest[0].location) for home in dict.fromkeys(self.homes.values())
                ), *made

    def varies(self, *operands: Operand) -> bool:
        """For the operands of control, which read no memory."""
        return any(
            not self.varying.isdisjoint(o.symbols) or (isinstance(o, Memlet) and o.array in self.varying)
            for o in operands
        )

    def home(self, made: Definition) -> Array:
        if made not in self.homes:
            shape = [cast(Poly, upper_bound(level.stop, Facts(), level.stop.symbols)) for level in self.nest]
            group, own = list(range(len(shape))), list[int]()
            if isinstance(made, Array):
                own, shape = [len(shape) + axis for axis in made.order], [*shape, *made.shape]
            self.homes[made] = Array(
                made.name, made.dtype, shape, order=group + own if made in self.passed else own + group
            )
        return self.homes[made]

    def cell(self, value: Value) -> Memlet:
        return self.home(value).at(*self.place)

    def body(self, body: Body, receivers: Several[Definition]) -> Body:
        out = _Body()
        for at, node in enumerate(body):
            has_left = effects_of(out.phase).leaves
            is_tail = isinstance(body[-1], Break) and not _first_barrier(body[at:])
            if isinstance(node, Yield | Break) and not has_left:
                taken = self.exits[node.label].results if isinstance(node, Break) else receivers
                values = self.pass_on(out, node.values, taken, node.location)
                self.close(out, body[at:])
                out.made += [changed(node, values=values)] * (isinstance(node, Break) or bool(values))
            elif isinstance(node, Yield):
                self.close(out, body[at:])
                out.made += self.body(body[at:], receivers)
            elif isinstance(node, Barrier):
                self.close(out, body[at:])
                out.made.append(node)
            elif _first_barrier([node]) or (
                isinstance(node, Branch)
                and effects(node).leaves
                and not (is_tail or has_left or self.varies(node.condition))
            ):
                if has_left:
                    self.close(out, body[at:])
                self.control(out, node)
            elif self.can_go_ahead(node, out.phase):
                out.made.append(node)
            else:
                self.varying.update(definitions(node))
                inputs = effects(node).uses & self.varying
                if is_scalar(node) and not effects(node).reads and size_of([node]) <= _MOST_RECOMPUTED:
                    if inputs <= {*self.recipes, *(level.index for level in self.nest)}:
                        self.recipes[definitions(node)[0]] = node
                out.phase.append(node)
        self.close(out, ())
        return tuple(out.made)

    def can_go_ahead(self, node: Node, phase: Several[Node]) -> bool:
        """Whether the group can run the node once, before the phase."""
        found, earlier = effects(node), effects_of(phase)
        if found.writes or found.leaves or isinstance(node, Allocate) or not falls_through([node]):
            return False
        if not self.varying.isdisjoint(found.mentions - found.defines):
            return False
        if isinstance(node, Constant) or (is_scalar(node) and not found.reads):
            return True
        return not (earlier.raises or earlier.leaves or self.aliases.any_share(found.reads, earlier.writes))

    def pass_on(
        self, out: _Body, values: Several[Operand], receivers: Several[Definition], location: Location | None
    ) -> tuple[Operand, ...]:
        """Store what goes to receivers that vary, and give the rest."""
        self.varying.update(receiver for value, receiver in zip(values, receivers, strict=True) if self.varies(value))
        out.phase += self.stores(values, receivers, location)
        return tuple(value for value, receiver in zip(values, receivers, strict=True) if receiver not in self.varying)

    def stores(self, values: Several[Operand], receivers: Several[Definition], location: Location | None) -> list[Node]:
        pairs = [pair for pair in zip(values, receivers, strict=True) if pair[1] in self.varying]
        if any(isinstance(receiver, Array) for _, receiver in pairs):
            raise _array_refusal(location or self.nest[0].location)
        return [Tasklet(self.cell(cast(Value, to)), cast(Expr, value), location=location) for value, to in pairs]

    def uniform(self, made: Iterable[Any]) -> tuple[Any, ...]:
        return tuple(definition for definition in made if definition not in self.varying)

    def control(self, out: _Body, node: Node) -> None:
        barrier = _first_barrier([node])
        if isinstance(node, Branch):
            condition = self.agreed(out, node.condition, node.location, barrier)
            self.close(out, ())
            node = with_bodies(
                changed(node, condition=condition), [self.body(arm, node.results) for arm in bodies(node)]
            )
        elif isinstance(node, Sequence):
            self.close(out, ())
            self.exits[node.label] = node
            node = changed(node, body=self.body(node.body, node.results))
        elif isinstance(node, Loop):
            if node.stop is not None and self.varies(from_poly(node.start), from_poly(node.stop)):
                trips = self.agreed(out, from_poly(maximum(node.stop - node.start, 0)), node.location, barrier)
                shifted = Substitution({node.index: node.start + node.index}).body(node.body)
                node = changed(node, start=ZERO, stop=to_poly(trips), body=shifted)
            initial = self.pass_on(out, node.initial, node.carried, node.location)
            self.close(out, ())
            body = self.body(node.body, node.carried)
            for carried, result in zip(node.carried, node.results, strict=True):
                if carried in self.varying:
                    self.varying.add(result)
                    self.homes[result] = self.home(carried)
            node = changed(node, initial=initial, body=body, carried=self.uniform(node.carried))
        else:
            remedy = "Call it from the kernel's own statements or helpers."
            raise UnsupportedError("a barrier cannot stand inside an array operation", remedy, node.location)
        out.made.append(changed(node, results=self.uniform(definitions(node))))

    def agreed(self, out: _Body, value: Expr, location: Location | None, barrier: Node | None) -> Expr:
        """The value, which must be the same for every index."""
        if not self.varies(value):
            return value
        out.phase.append(Tasklet(self.cell(vote := Value("vote", value.dtype)), value, location=location))
        self.close(out, ())
        return self.count(out, vote, location, barrier)

    def count(self, out: _Body, vote: Value, location: Location | None, barrier: Node | None) -> Value:
        where = barrier.location.excerpt() if barrier and barrier.location else ""
        message = f"a divergent barrier: only some of a group reach this line\n{where}\nsince they part ways here"
        first = Tasklet(vote, Read(self.home(vote).at(*[0] * len(self.nest))), location=location)
        check = Check(
            apply("equal", Read(self.cell(vote)), vote), Failure("thalweg.RaceError", (message,)), location=location
        )
        out.made += Barrier(), first, *Substitution(renew=True).body(rebuild(self.nest, [check])), Barrier()
        return vote

    def close(self, out: _Body, rest: Several[Node]) -> None:
        """Make a map of the phase. If its indices may jump out, the group then goes where they all went."""
        nodes, out.phase = out.phase, []
        if not nodes:
            return
        found, goes_on = effects_of(nodes), falls_through(nodes)
        labels = [label for label in self.exits if label in found.breaks - found.defines]
        vote, end = Value("exit", INT32), Value("end")
        has_choice = len(labels) + goes_on > 1

        def ending(choice: int) -> list[Node]:
            return [Tasklet(self.cell(vote), Const(choice, INT32))] * has_choice

        def leave(node: Node) -> list[Node]:
            if not isinstance(node, Break) or node.label not in labels:
                return [node]
            self.varying.update(results := self.exits[node.label].results)
            return [*self.stores(node.values, results, node.location), *ending(labels.index(node.label)), Break(end)]

        own = [made for node in nodes for made in definitions(node) if made in self.kept]
        saves = [Tasklet(self.cell(made), made) for made in own if isinstance(made, Value)]
        body = [*inside_out(tuple(nodes), leave), *[*saves, *ending(len(labels))] * goes_on]
        out.made += self.as_map([Sequence(end, tuple(body))] if labels else body)
        if has_choice:
            parting = next(node for node in nodes if effects(node).leaves)
            self.count(out, vote, parting.location, _first_barrier((*rest, *(self.exits[at] for at in labels[::-1]))))
        for choice, label in enumerate(labels):
            is_last = not goes_on and label is labels[-1]
            jump = Break(label)
            out.made.append(jump if is_last else Branch(apply("equal", vote, Const(choice, INT32)), (jump,), ()))
        if not goes_on and not labels:
            out.made.append(Raise(Failure("RuntimeError", ("every index has raised",))))

    def as_map(self, body: Several[Node]) -> Body:
        found, loads = effects_of(body), dict[object, Node]()
        indices = {level.index for level in self.nest}

        def load(values: Iterable[Any]) -> None:
            for value in sorted(set(values) & self.varying - found.defines - indices, key=lambda value: value.serial):
                if recipe := self.recipes.get(value):
                    load(effects(recipe).uses)
                else:
                    self.kept.add(value)
                loads.setdefault(value, recipe or Tasklet(value, Read(self.cell(value))))

        load(found.uses)
        self.kept.update(array for array in found.arrays if array in self.varying and array not in found.defines)
        slicer = Sliced({})

        def visit(node: Node) -> list[Node]:
            for array in (made for made in definitions(node) if isinstance(made, Array) and made in self.kept):
                if not isinstance(node, Allocate) or any(size.constant is None for size in array.shape):
                    raise _array_refusal(node.location)
                return []
            return [node]

        for array in (array for array in found.arrays if array in self.kept):
            slicer.slices[array], slicer.arrays[array] = (self.home(array), self.place), self.home(array)
        nodes = slicer.body(inside_out(tuple(body), visit))
        return Substitution(renew=True).body(rebuild(self.nest, (*loads.values(), *nodes)))


def _array_refusal(location: Location | None) -> UnsupportedError:
    cause = "an array of an index's own that lives across a barrier must have a fixed size, and must not be replaced"
    return UnsupportedError(cause, "Make it once with a constant shape, and update it in place.", location)


def _with_tails_sunk(body: Body, label: Value | None = None) -> Body:
    """End each sequence with a break, and move what follows its last barrier into the branches that have one.

    An index that returns early, and so skips no barrier, then goes to the same place as those that go on.
    """
    if label is not None and falls_through(body):
        nodes, values = split_yield(body)
        body = (*nodes, Break(label, values))
    made: list[Node] = []
    for at, node in enumerate(body):
        if not _first_barrier([node]):
            made.append(node)
            continue
        rest = body[at + 1 :]
        if isinstance(node, Branch) and effects(node).leaves and not falls_through(rest) and not _first_barrier(rest):
            arms = [_followed_by(arm, node.results, rest) for arm in bodies(node)]
            return *made, with_bodies(changed(node, results=()), map(_with_tails_sunk, arms))
        own = node.label if isinstance(node, Sequence) else None
        made.append(with_bodies(node, [_with_tails_sunk(inner, own) for inner in bodies(node)]))
    return tuple(made)


def _followed_by(arm: Body, results: Several[Definition], rest: Body) -> Body:
    if not falls_through(arm):
        return arm
    nodes, values = split_yield(arm)
    return *nodes, *Substitution(renew=True).body((Sequence(Value("arm"), yielding((), values), tuple(results)), *rest))
