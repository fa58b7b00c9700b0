"""Activity analysis: find the values and arrays that vary with the inputs, and that the outputs vary with.

Only those get derivatives. Where such a path leads through a call that has no rule, the program is refused, so that a
derivative is never silently zero.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from thalweg.errors import UnsupportedError
from thalweg.ir.expressions import Apply, Array, Memlet, Read, Value, subexpressions
from thalweg.ir.marks import as_mark, as_rule
from thalweg.ir.nodes import (
    Atomic,
    Body,
    Definition,
    Fetch,
    ForeignCall,
    Function,
    FunctionCall,
    HostCall,
    Keep,
    Loop,
    Node,
    Operand,
    Pick,
    Return,
    Tasklet,
)
from thalweg.ir.traversal import arrivals, bodies, carried_by, definitions
from thalweg.transforms.derivatives.linearisation import carries_bits, is_inexact, sources

REMEDY = "Give it a derivative with thalweg.custom_vjp, or hold it constant with thalweg.stop_gradient."
Active = set[Value | Array]


def active_in(
    body: Body, inputs: Iterable[Array], outputs: Iterable[Array], functions: Mapping[str, Function]
) -> Active:
    flows = _Flows(functions)
    flows.scan(body)
    active = _reached(inputs, flows.forward) & _reached(outputs, flows.backward)
    for barrier, (node, name) in flows.barriers.items():
        if barrier in active:
            raise UnsupportedError(f"a derivative cannot pass through {name}", REMEDY, node.location)
    return active


def _reached(start: Iterable[Array], edges: Mapping[Definition, list[Definition]]) -> Active:
    found: Active = set(pending := list[Definition](start))
    for current in pending:
        pending += (new := [other for other in edges.get(current, ()) if other not in found])
        found.update(new)
    return found


def _origins(operand: Operand) -> Active:
    return {operand.array} if isinstance(operand, Memlet) else sources(operand)


class _Flows:
    """Each of the `barriers` stands for a step that has no derivative."""

    def __init__(self, functions: Mapping[str, Function]) -> None:
        self.functions, self.scanned = functions, set[str]()
        self.forward: dict[Definition, list[Definition]] = defaultdict(list)
        self.backward: dict[Definition, list[Definition]] = defaultdict(list)
        self.barriers: dict[Value, tuple[Node, str]] = {}
        self.bits: set[Definition] = set()
        """The integers that are the bits of floats, or that were computed from those and are `scrambled`."""
        self.scrambled: set[Definition] = set()

    def flow(self, origins: Iterable[Definition], *targets: Definition) -> None:
        for origin in origins:
            self.forward[origin] += targets
            for target in targets:
                self.backward[target].append(origin)

    def tie(self, one: Definition, other: Definition) -> None:
        self.flow([one], other)
        self.flow([other], one)

    def pass_on(self, values: Sequence[Operand], receivers: Sequence[Definition]) -> None:
        for value, receiver in zip(values, receivers, strict=True):
            self.tie(value.array, receiver) if isinstance(value, Memlet) else self.flow(sources(value), receiver)

    def block(self, node: Node, name: str, origins: Iterable[Definition], targets: Iterable[Definition]) -> None:
        self.barriers[barrier := Value("barrier")] = node, name
        self.flow(origins, barrier)
        self.flow([barrier], *targets)

    def scan(self, body: Body) -> None:
        for node in body:
            if rule := as_rule(node):
                self.flow(rule.groups[0], *rule.groups[1])
            elif bodies(node):
                for row in filter(None, arrivals(node)):
                    self.pass_on(row, node.carried if isinstance(node, Loop) else definitions(node))
                for inner, result in zip(carried_by(node), definitions(node), strict=False):
                    self.tie(inner, result)
                for inner_body in bodies(node):
                    self.scan(inner_body)
            elif not as_mark(node):
                self.leaf(node)

    def leaf(self, node: Node) -> None:
        match node:
            case Tasklet(Value() | Memlet() as target, value):
                own = target.array if isinstance(target, Memlet) else target
                self.flow(origins := sources(value), own)
                if self.makes_floats_of_scrambled_bits(node, own):
                    self.block(node, "arithmetic on the bits of a float", origins, [own])
            case Atomic(target, before, value):
                self.block(node, "an atomic update", {*sources(value), target.array}, [target.array, before])
            case Keep(place, Memlet(array)) | Fetch(array, place):
                self.tie(place.array, array)
            case Pick(array, _, choices):
                for choice in choices:
                    self.tie(array, choice)
            case FunctionCall(name, values, results):
                function = self.functions[name]
                self.pass_on(values, function.parameters)
                for result, own in zip(results, function.results, strict=True):
                    self.tie(result, own)
                if name not in self.scanned:
                    self.scanned.add(name)
                    self.scan(function.body)
                    if isinstance(last := function.body[-1], Return):
                        self.pass_on(last.values, function.results)
            case HostCall() | ForeignCall():
                writes = (node.writes if isinstance(node, HostCall) else at in node.written for at in range(2**30))
                changed = [v.array for v, w in zip(node.values, writes, strict=False) if w and isinstance(v, Memlet)]
                made = (one for one in (*node.results, *changed) if is_inexact(one.dtype))
                name = f"`{node.function.lstrip('.')}`" if isinstance(node, HostCall) else "this function"
                self.block(node, name, set().union(*map(_origins, node.values)), made)

    def makes_floats_of_scrambled_bits(self, node: Tasklet, own: Definition) -> bool:
        bits, scrambled, found = set[object](), set[object](), False
        for part in subexpressions(node.value):
            if isinstance(part, Read) and part.dtype.kind in "iu":
                bits.update([part] if part.memlet.array in self.bits else [])
                scrambled.update([part] if part.memlet.array in self.scrambled else [])
            elif isinstance(part, Apply):
                operands = carries_bits(part) or (() if is_inexact(part.dtype) else part.operands)
                has_bits = part.operator == "reinterpret" and is_inexact(part.operands[0].dtype)
                has_bits |= any(one in bits or one in self.bits for one in operands)
                is_scrambled = any(one in scrambled or one in self.scrambled for one in operands)
                found |= is_scrambled and is_inexact(part.dtype)
                if has_bits and part.dtype.kind in "iu":
                    bits.add(part)
                    scrambled.update([part] if is_scrambled or not carries_bits(part) else [])
        self.bits.update([own] if node.value in bits or node.value in self.bits else [])
        self.scrambled.update([own] if node.value in scrambled or node.value in self.scrambled else [])
        return found
