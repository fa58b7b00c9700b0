"""Divide a program between the host and the device.

Every array is on the device. A wide map is a kernel, and the host runs the control around it. All other work that
touches memory is gathered into kernels of one group, loops too. A scalar that a kernel makes stays in a cell of the
mailbox, where later kernels read it, and the host waits for it only to take a size, a branch or a result from it.
"""

from collections.abc import Iterable, Iterator, Sequence, Set
from typing import cast

from thalweg.analysis.aliasing import Aliases, aliases_of
from thalweg.analysis.bounds import likely_bound
from thalweg.analysis.cost import work
from thalweg.analysis.effects import effects, effects_of
from thalweg.ir import nodes
from thalweg.ir.conditions import decide, facts_after, facts_inside, initial_facts, with_facts
from thalweg.ir.dtypes import BOOL, DTYPES, UINT64, kind_of
from thalweg.ir.expressions import TRUE, Array, Expr, Memlet, Read, Value, all_of, apply, compare, convert
from thalweg.ir.nodes import Allocate, Barrier, Body, Branch, Loop, Map, Node, Program, Stage, Tasklet, Yield
from thalweg.ir.stages import needs
from thalweg.ir.traversal import (
    Substitution,
    bodies,
    changed,
    definitions,
    falls_through,
    inside_out,
    operands,
    split_yield,
    walk,
    with_bodies,
    yielding,
)
from thalweg.schedule.gpu.grids import Kernel, kernel_for_map, kernel_for_sequence, launch
from thalweg.schedule.gpu.groups import has_bounded_arrays, in_order
from thalweg.schedule.gpu.widths import GROUP_WORK
from thalweg.schedule.plan import Plan
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import poly
from thalweg.transforms.nests import is_scalar
from thalweg.transforms.storage.reuse_buffers import copy_of
from thalweg.transforms.summation import sensitive_orders, stage_terms

# OpenCL promises a kernel 128 words of parameters, and an array takes two.
_MOST_PARAMETERS = 96
_ALWAYS = poly(2**20)


@needs(Stage.LOWERED)
def offload(program: Program, plan: Plan) -> Program:
    program = changed(program, body=_with_constants_first(program.body))
    mailbox = _Mailbox(program)
    body = _Body(mailbox, aliases_of(program), plan, {}, initial_facts(program.interface)).run(program.body)
    may_fail = any(_is_kernel(node) and effects(node).raises for node in walk(body))
    if may_fail:
        body = tuple(_with_failures_seen(body, False))
    if may_fail or mailbox.cells:
        size = mailbox.first_cell + len(set(mailbox.cells.values()))
        body = Substitution({mailbox.size: size}).body((Allocate(mailbox.array, "mailbox"), *body))
    return changed(program, body=body)


def _is_kernel(node: Node) -> bool:
    return isinstance(node, Map) and node.schedule == "groups"


def _with_constants_first(body: Body) -> Body:
    """A constant is loaded with the kernels. Under another name it may be written, so it is then copied."""
    constants, passed = list[Node](), effects_of(body).passes

    def visit(node: Node) -> Sequence[Node]:
        if not isinstance(node, nodes.Constant):
            return [node]
        array = node.array
        original = Array(array.name, array.dtype, array.shape, order=array.order) if array in passed else array
        constants.append(changed(node, array=original))
        return [Allocate(array), *copy_of(original, array, None)] if array in passed else []

    rest = inside_out(body, visit)
    return *constants, *rest


def _with_failures_seen(body: Body, is_unseen: bool) -> Iterator[Node]:
    """Python must not go on as if a kernel that failed had not."""
    for node in body:
        if isinstance(node, nodes.HostCall | nodes.Return) and is_unseen:
            yield Barrier()
        may_fail = any(_is_kernel(inner) and effects(inner).raises for inner in walk([node]))
        is_unseen = may_fail or (is_unseen and not isinstance(node, nodes.HostCall | Barrier))
        yield node if _is_kernel(node) else with_bodies(node, (_with_failures_seen(b, is_unseen) for b in bodies(node)))


class _Mailbox:
    """Its first word numbers the check that failed, and the next hold the values of that check's message."""

    def __init__(self, program: Program) -> None:
        failures = (node.failure for node in walk(program.body) if isinstance(node, nodes.Check | nodes.Raise))
        self.first_cell = 1 + max((sum(not isinstance(p, str) for p in f.message) for f in failures), default=0)
        self.size = Value("words")
        self.array = Array("mailbox", UINT64, [poly(self.size)])
        self.cells: dict[Value, int] = {}

    def store(self, cell: Value, value: Expr) -> Tasklet:
        self.cells.setdefault(cell, self.first_cell + len(set(self.cells.values())))
        bits = (
            value
            if value.dtype is BOOL
            else apply("reinterpret", value, dtype=DTYPES[f"uint{8 * value.dtype.itemsize}"])
        )
        return Tasklet(self.array.at(self.cells[cell]), convert(bits, UINT64))

    def load(self, value: Value) -> Tasklet:
        word, dtype = Read(self.array.at(self.cells[value])), value.dtype
        bits = convert(word, dtype if dtype is BOOL else DTYPES[f"uint{8 * dtype.itemsize}"])
        return Tasklet(value, bits if dtype is BOOL else apply("reinterpret", bits, dtype=dtype))


class _Body:
    """One body of the host's.

    `pending` waits to become a kernel of one group. `on_device` are the values that are only in their cells, and
    `verdicts` says of some loops whether one group is to run them.
    """

    def __init__(
        self, mailbox: _Mailbox, aliases: Aliases, plan: Plan, verdicts: dict[Node, bool], facts: Facts
    ) -> None:
        self.mailbox, self.aliases, self.plan, self.verdicts = mailbox, aliases, plan, verdicts
        self.facts = self.facts_before_pending = facts
        self.made: list[Node] = []
        self.pending: list[Node] = []
        self.on_device: dict[Value, None] = {}
        self.rest: list[Node] = []
        self.current: Node = Barrier()

    def run(self, body: Body, in_cells: Sequence[Value | None] = ()) -> Body:
        """`in_cells` has, for each value that the body yields, the one whose cell takes it instead."""
        self.on_device, self.rest = dict.fromkeys(filter(None, in_cells)), list(reversed(body))
        while self.rest:
            self.current = node = self.rest.pop()
            if replacement := self.place(node, in_cells):
                self.rest += reversed(replacement)
            else:
                self.facts = facts_after(node, self.facts)
        self.current = Barrier()
        self.flush()
        return tuple(self.made)

    def is_needed(self, value: object) -> bool:
        return any(value in effects(node).uses for node in (self.current, *self.rest))

    def unknown(self) -> Set[object]:
        """The values that the host does not have."""
        return {*self.on_device, *(made for node in self.pending for made in definitions(node))}

    def place(self, node: Node, in_cells: Sequence[Value | None]) -> Sequence[Node] | None:
        """Gives other nodes to place instead, if need be."""
        found = effects(node)
        has_maps = any(isinstance(inner, Map) for inner in walk([node]))
        is_device_work = bool(found.reads or found.writes or has_maps) or not found.uses.isdisjoint(self.unknown())
        if is_device_work and self.can_be_in_a_kernel(node):
            is_narrow = self.test_of_narrowness(node)
            answer = self.verdicts.get(node, is_narrow and decide(self.facts, is_narrow))
            if answer or (isinstance(node, Map) and node.reductions):
                self.postpone(node)
                return None
            if isinstance(node, Map):
                self.launch_map(node)
                return None
            if answer is None and is_narrow and any(isinstance(inner, Loop) for inner in walk([node])):
                return [self.both_ways(node, is_narrow)]
        if isinstance(node, Map):
            return stage_terms(node) if sensitive_orders(node) - {"sequence"} else in_order(node, self.facts)
        if reads := [read for part in operands(node) if not isinstance(part, Memlet) for read in part.reads]:
            return self.with_reads_named(node, reads)
        self.on_host(node, in_cells)
        return None

    def can_be_in_a_kernel(self, node: Node) -> bool:
        found = effects(node)
        if found.passes or found.calls or found.leaves or isinstance(node, Allocate | Yield):
            return False
        return falls_through([node]) and has_bounded_arrays([node], self.facts, found.defines)

    def test_of_narrowness(self, node: Node) -> Expr | None:
        """Whether one group does each map in the node about as soon as a launch would. None if the host cannot tell."""
        hidden = effects(node).defines | self.unknown()

        def tests(body: Iterable[Node], facts: Facts) -> Iterator[Expr | None]:
            for inner, known in with_facts(body, facts):
                if isinstance(inner, Map):
                    amount = likely_bound(work([inner]), known, hidden)
                    yield compare("less_equal", amount, GROUP_WORK) if amount else None
                elif effects(inner).loops:
                    for part, inside in zip(bodies(inner), facts_inside(inner, known), strict=True):
                        yield from tests(part, inside)

        found = list(dict.fromkeys(tests([node], self.facts)))
        return None if None in found else all_of(*cast(list[Expr], found)) if found else TRUE

    def both_ways(self, node: Node, is_narrow: Expr) -> Branch:
        copies = [Substitution(renew=True).node(node) for _ in range(2)]
        self.verdicts |= zip(copies, (True, False), strict=True)
        narrow, wide = (yielding([copy], cast(Sequence[Value], definitions(copy))) for copy in copies)
        self.verdicts[branch := Branch(is_narrow, narrow, wide, definitions(node), location=node.location)] = False
        return branch

    def with_reads_named(self, node: Node, reads: Sequence[Read]) -> list[Node]:
        namer, loads = Substitution(), []
        for read in dict.fromkeys(reads):
            loads.append(Tasklet(name := Value("loaded", read.dtype), read, location=node.location))
            namer.expressions[read] = name
        own = namer.node(with_bodies(node, [()] * len(bodies(node))))
        self.verdicts[named := with_bodies(own, bodies(node))] = False
        return [*loads, named]

    def postpone(self, node: Node) -> None:
        found = effects_of([*self.pending, node])
        # The host sizes a node's arrays, from values that it can fetch and facts that it has.
        has_arrays = any(isinstance(made, Array) for made in effects(node).defines)
        if has_arrays and not has_bounded_arrays([*self.pending, node], self.facts_before_pending, found.defines):
            self.flush()
        if 2 * len(found.arrays) + len(found.uses - found.defines) > _MOST_PARAMETERS:
            self.flush()
        if isinstance(node, Loop | nodes.Sequence) and effects(node).loops:
            self.plan.note(node.location, "runs inside one kernel")
        self.facts_before_pending = self.facts_before_pending if self.pending else self.facts
        self.pending.append(node)

    def loads_for(self, body: Iterable[Node]) -> list[Node]:
        used = effects_of(body).uses
        return [self.mailbox.load(value) for value in self.on_device if value in used]

    def live(self, is_needed: Set[object] | None = None) -> list[Node]:
        """What is pending, without the scalars that nothing needs any more."""
        kept, used = list[Node](), set[object]()
        for node in reversed(self.pending):
            target = definitions(node)[0] if is_scalar(node) else None
            if not target or target in used or (self.is_needed(target) if is_needed is None else target in is_needed):
                kept.append(node)
                used |= effects(node).uses
        return kept[::-1]

    def flush(self) -> None:
        waiting, self.pending = self.live(), []
        if not waiting:
            return
        kept = [cast(Value, made) for node in waiting for made in definitions(node) if self.is_needed(made)]
        stores = [self.mailbox.store(value, value) for value in kept]
        kernel = kernel_for_sequence([*waiting, *stores], self.facts_before_pending, self.aliases)
        self.start(kernel, [], waiting)
        self.on_device |= dict.fromkeys(kept)

    def start(self, kernel: Kernel, riders: Sequence[Node], work: Sequence[Node]) -> None:
        if not kernel.sizes.isdisjoint(self.on_device):
            self.fetch(effects_of([*riders, *work]).uses | kernel.sizes)
        self.made += launch(kernel, [*self.loads_for([*riders, *work]), *riders], self.facts)

    def fetch(self, also: Set[object] = frozenset()) -> None:
        wanted = [value for value in self.on_device if value in also or self.is_needed(value)]
        self.made += Barrier(), *map(self.mailbox.load, wanted)
        self.on_device = {}

    def need(self, symbols: Set[object]) -> None:
        """Bring these to the host."""
        if symbols.isdisjoint(self.unknown()):
            return
        if not all(is_scalar(node) and not effects(node).reads for node in self.pending):
            self.flush()
        waiting, self.pending = self.live(), []
        self.fetch(effects_of(waiting).uses)
        self.made += waiting

    def launch_map(self, node: Map) -> None:
        """Scalars that are pending ride along in its kernel, if that saves one of their own."""
        kernel = kernel_for_map(node, self.facts, self.aliases, self.plan)
        self.need(kernel.sizes)
        reads, later = effects_of(self.pending).reads, effects_of(self.rest).uses
        is_last_use = later.isdisjoint(effects_of(self.pending).defines)
        may_ride = not reads or (is_last_use and not self.aliases.any_share(reads, effects(node).writes))
        if not (may_ride and all(map(is_scalar, self.pending))):
            self.flush()
        self.start(kernel, self.live(effects(node).uses), [node])
        self.pending = self.pending * (not reads)

    def on_host(self, node: Node, in_cells: Sequence[Value | None]) -> None:
        cells = self.carried_on_device(node) if isinstance(node, Loop) else in_cells if isinstance(node, Yield) else ()
        stores: list[Node] = []
        if any(cells):
            passed = node.initial if isinstance(node, Loop) else cast(Yield, node).values
            stores = [self.mailbox.store(c, cast(Expr, v)) for c, v in zip(cells, passed, strict=True) if c]
            names = ("carried", "initial", "results") if isinstance(node, Loop) else ("values",)
            kept = {n: tuple(v for c, v in zip(cells, getattr(node, n), strict=True) if not c) for n in names}
            whole, node = node, changed(node, **kept)
        self.need(effects(node).uses - effects(node).defines)
        self.pending += stores
        is_harmless = is_scalar(node) or isinstance(node, Allocate | nodes.Constant)
        if not (is_harmless or (isinstance(node, nodes.Check) and not effects_of(self.pending).raises)):
            self.current = node
            self.flush()
        arms = [
            _Body(self.mailbox, self.aliases, self.plan, self.verdicts, inside).run(body, cells)
            for body, inside in zip(bodies(node), facts_inside(node, self.facts), strict=True)
        ]
        if isinstance(node, Loop):
            arms = [(nodes.Poll(_ALWAYS), *arms[0])]
            for cell, result in zip(cells, whole.results if stores else (), strict=False):  # type: ignore[union-attr]
                if cell and isinstance(result, Value):
                    self.mailbox.cells[result], self.on_device[result] = self.mailbox.cells[cell], None
        self.made += [with_bodies(node, arms)] * (not isinstance(node, Yield) or bool(node.values))

    def carried_on_device(self, loop: Loop) -> list[Value | None]:
        """The floats that come from memory on each trip, unless the host waits on each trip anyway."""
        body, following = split_yield(loop.body)
        if effects(loop).leaves or effects(loop).calls or not falls_through(loop.body):
            return [None] * len(loop.carried)
        loaded: set[object] = set()
        for node in body:
            loaded.update(definitions(node) if effects(node).reads or not loaded.isdisjoint(effects(node).uses) else ())
        return [
            carried
            if isinstance(carried, Value)
            and kind_of(carried.dtype) == "f"
            and (cast(Expr, value).reads or not loaded.isdisjoint(value.symbols))
            else None
            for carried, value in zip(loop.carried, following, strict=True)
        ]
