"""Cut a list of statements into phases, and rewrite each to work on one block with its halo.

A phase ends where a total is needed, or where its halo would cost too much. A block's window starts as valid all over.
Each statement runs only where what it reads is valid, so the valid part shrinks, and the halo is what is lost.
"""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from thalweg.analysis.effects import effects, effects_of
from thalweg.ir.expressions import Array, Const, Memlet, Value, apply, compare
from thalweg.ir.nodes import Allocate, Branch, Constant, Definition, Loop, Map, Node, Tasklet
from thalweg.ir.operators import identity
from thalweg.ir.traversal import Substitution, changed, definitions, inside_out
from thalweg.symbolic.polynomial import Poly, maximum, minimum, poly
from thalweg.transforms.chunks.dimensions import CannotSplit, Dimension, Motion
from thalweg.transforms.nests import each_element, rebuild

Margins = tuple[int, int]
_MOST_NESTS = 32


class Statement(NamedTuple):
    """`motions` are by the number of the dimension."""

    node: Node
    motions: dict[int, Motion]


@dataclass
class Phase:
    """`lost` has, for each dimension and array, how much is not valid at each end of the window."""

    statements: list[tuple[Statement, dict[int, Margins]]] = field(default_factory=list)
    halos: dict[int, Margins] = field(default_factory=dict)
    lost: dict[tuple[int, Array], Margins] = field(default_factory=dict)
    totals: dict[Definition, dict[int, str]] = field(default_factory=dict)

    @property
    def nodes(self) -> list[Node]:
        return [statement.node for statement, _ in self.statements]

    def margins(self, number: int, motion: Motion) -> Margins:
        """How far from the window's ends the statement's position must stay."""
        ends = [(self.lost.get((number, t.array), (0, 0)) if not t.writes else (0, 0), t) for t in motion.touches]
        return max(low - t.least for (low, _), t in ends), max(high + t.most for (_, high), t in ends)

    def halo(self, number: int, motion: Motion) -> Margins:
        low, high = self.margins(number, motion)
        needs = [(low + t.least, high - t.most) for t in motion.touches if t.writes] + [(low, high)] * bool(
            motion.totals
        )
        lows, highs = zip(self.halos.get(number, (0, 0)), *needs, strict=True)
        return max(lows), max(highs)

    def narrow_halos(self, outputs: Sequence[Definition]) -> None:
        """To what these and the totals need, once the phase is complete."""
        for number in self.halos:
            needs = [self.lost.get((number, made), (0, 0)) for made in outputs if isinstance(made, Array)]
            needs += [
                own[number] for (_, motions), own in self.statements if number in motions and motions[number].totals
            ]
            lows, highs = zip((0, 0), *needs, strict=True)
            self.halos[number] = max(lows), max(highs)

    def takes(self, statement: Statement, widest: Sequence[int]) -> bool:
        found = effects(statement.node)
        if any(total in found.uses or total in found.arrays for total in self.totals):
            return False
        halos = {n: sum(self.halo(n, motion)) for n, motion in statement.motions.items()}
        if any(halo > max(widest[n], sum(self.halos.get(n, (0, 0)))) for n, halo in halos.items()):
            return not any(map(sum, self.halos.values()))
        return not found.loops or sum(effects(node).loops for node in self.nodes) < _MOST_NESTS

    def add(self, statement: Statement) -> None:
        margins = {number: self.margins(number, motion) for number, motion in statement.motions.items()}
        for number, motion in statement.motions.items():
            self.halos[number], (low, high) = self.halo(number, motion), margins[number]
            for touch in (touch for touch in motion.touches if touch.writes):
                before = self.lost.get((number, touch.array), (0, 0))
                self.lost[number, touch.array] = max(before[0], low + touch.least), max(before[1], high - touch.most)
            for total, operator in motion.totals.items():
                self.totals.setdefault(total, {})[number] = operator
        self.statements.append((statement, margins))


def cut_into_phases(statements: Sequence[Statement], widest: Sequence[int]) -> list[Phase]:
    """`widest` is the most halo that pays in each dimension. An array is allocated in the phase that first uses it."""
    phases, waiting = [Phase()], dict[Array, Statement]()
    for statement in statements:
        if isinstance(statement.node, Allocate):
            waiting[statement.node.array] = statement
            continue
        if isinstance(statement.node, Constant):
            continue
        needed = [waiting.pop(array) for array in effects(statement.node).arrays if array in waiting]
        if not all(phases[-1].takes(one, widest) for one in (*needed, statement)):
            phases.append(Phase())
        for one in (*needed, statement):
            phases[-1].add(one)
    for unused in waiting.values():
        phases.append(Phase([(unused, {})]))
    return phases


def inputs_of(phase: Phase) -> list[Definition]:
    found = effects_of(phase.nodes)
    sizes = (symbol for array in found.arrays for size in array.shape for symbol in size.symbols)
    values = [used for used in {*found.uses, *sizes} if isinstance(used, Value)]
    needed: list[Definition] = [*sorted(values, key=lambda value: value.serial), *found.arrays]
    return [used for used in needed if used not in found.defines]


def outputs_of(phase: Phase) -> list[Definition]:
    made = [made for node in phase.nodes for made in definitions(node)]
    return list(dict.fromkeys([*made, *(a for a in effects_of(phase.nodes).writes if a in inputs_of(phase))]))


class Window(NamedTuple):
    """A block owns `start` to `stop` of a dimension, and its arrays begin at `base`."""

    start: Value
    stop: Value
    base: Value


class Windowed(Substitution):
    """Renames a phase's arrays to their windows, whose lengths are new values."""

    def __init__(self, phase: Phase, dimensions: Sequence[Dimension], constants: Container[Array]) -> None:
        super().__init__()
        self.phase, self.dimensions = phase, dimensions
        self.windows = {n: Window(*(Value(name, early=True) for name in Window._fields)) for n in sorted(phase.halos)}
        self.lengths: dict[tuple[int, Poly], Value] = {}
        inputs = inputs_of(phase)
        allocated = (node.array for node in phase.nodes if isinstance(node, Allocate))
        for array in (*allocated, *(made for made in inputs if isinstance(made, Array) and made not in constants)):
            shape = list(array.shape)
            for number, axis in self.axes_of(array):
                shape[axis] = poly(self.lengths.setdefault((number, shape[axis]), Value("length", early=True)))
            self.arrays[array] = Array(array.name, array.dtype, shape, order=None if array in inputs else array.order)

    def axes_of(self, array: Array) -> Iterator[tuple[int, int]]:
        return ((n, self.dimensions[n][array]) for n in self.windows if array in self.dimensions[n])

    def define(self, definition: Any) -> Any:
        return self.arrays.get(definition, definition)

    def memlet(self, memlet: Memlet) -> Memlet:
        indices = list(memlet.indices)
        for number, axis in self.axes_of(memlet.array):
            indices[axis] -= self.windows[number].base
        return memlet._replace(array=self.arrays.get(memlet.array, memlet.array), indices=tuple(indices))

    def statements(self) -> Iterator[Node]:
        for (node, motions), margins in self.phase.statements:
            for number, motion in motions.items():
                (start, stop, _), (before, after), (low, high) = (
                    self.windows[number],
                    self.phase.halos[number],
                    margins[number],
                )
                first, last = poly(start) - before + low, poly(stop) + after - high
                if motion.totals and any(touch.writes for touch in motion.touches):
                    raise CannotSplit("one loop both writes elements and adds them up", node.location)
                for total, operator in motion.totals.items():
                    if isinstance(total, Array):
                        yield Branch(compare("less", 0, start), (_filled(self.arrays[total], operator),), ())
                node = _between(node, motion, *((poly(start), poly(stop)) if motion.totals else (first, last)))
            yield self.node(node)


def _between(node: Node, motion: Motion, first: Poly, last: Poly) -> Node:
    if (loop := motion.loop) is None:
        is_inside = apply(
            "bitwise_and", compare("less_equal", first, motion.place), compare("less", motion.place, last)
        )
        return Branch(is_inside, (node,), (), location=node.location)

    def narrow(inner: Node) -> list[Node]:
        if isinstance(inner, Map | Loop) and inner.index is loop.index and inner.stop:
            return [changed(inner, start=maximum(inner.start, first), stop=minimum(inner.stop, last))]
        return [inner]

    return inside_out((node,), narrow)[0]


def _filled(array: Array, operator: str) -> Node:
    """Only the first block's part includes what the array held before."""
    at, nest = each_element(array, None)
    return rebuild(nest, [Tasklet(array.at(*at), Const(identity(operator, array.dtype), array.dtype))])[0]
