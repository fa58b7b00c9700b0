"""Forward mode: each active value and array gets a shadow, which goes wherever it goes and holds its tangent.

    y = sin(x) * w    ->    dy = cos(x) * dx * w + sin(x) * dw
                            y = sin(x) * w

Control stays as it is, so this takes any program.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from thalweg.analysis.effects import effects_of
from thalweg.errors import Location, UnsupportedError
from thalweg.ir import nodes
from thalweg.ir.expressions import Array, Expr, Memlet, Read, Value
from thalweg.ir.interface import Parameter
from thalweg.ir.marks import as_rule
from thalweg.ir.nodes import Body, Definition, Function, Node, Operand, Tasklet
from thalweg.ir.traversal import Substitution, as_operands, changed
from thalweg.transforms.derivatives.activity import Active
from thalweg.transforms.derivatives.arrays import applied, copied, like, zeros
from thalweg.transforms.derivatives.linearisation import push_forward


class Shadows:
    """`functions` gains one for each that is called. Those also take the `hidden` arrays."""

    hidden: tuple[Array, ...] = ()

    def __init__(self, active: Active, functions: dict[str, Function]) -> None:
        self.active, self.functions, self.derived = active, functions, dict[str, str]()
        self.shadows: dict[Any, Any] = {}
        self.exits: dict[Value, Sequence[Definition]] = {}
        self.out: list[Node] = []

    def run(self, body: Body, given: Mapping[Array, Array], location: Location | None) -> list[Node]:
        """`given` has the first contents of some shadows. Any other array from outside is constant so far."""
        made, found = list[Node](), effects_of(body)
        for array in dict.fromkeys((*found.arrays, *given)):
            if array in self.active and array not in found.defines:
                if not array.is_dense and array in found.passes:
                    cause = f"`{array.name}` is strided, and takes turns with an array that has a derivative"
                    raise UnsupportedError(cause, "Copy it first.", location)
                self.shadows[array] = shadow = like(array, "d_")
                made += nodes.Allocate(shadow, location=location), *copied(given.get(array), shadow, location)
        return made + self.body(body, ())

    def of_leaf(self, leaf: Expr) -> Expr | None:
        if isinstance(leaf, Read):
            return Read(self.view(leaf.memlet)) if leaf.memlet.array in self.active else None
        return self.shadows.get(leaf)

    def derive(self, expr: Expr) -> Expr:
        return push_forward(expr, self.of_leaf)

    def view(self, memlet: Memlet) -> Memlet:
        return memlet._replace(array=self.shadows[memlet.array])

    def define(self, made: Iterable[Any]) -> tuple[Any, ...]:
        """The shadows of those that are active."""
        for one in (active := [one for one in made if one in self.active]):
            if isinstance(one, Value):
                self.shadows[one] = Value("d_" + one.name, one.dtype)
            else:
                self.shadows[one] = Array("d_" + one.name, one.dtype, one.shape, one.strides, one.order)
        return tuple(self.shadows[one] for one in active)

    def beside(self, values: Sequence[Operand], receivers: Sequence[Definition]) -> tuple[Operand, ...]:
        wanted = (value for value, receiver in zip(values, receivers, strict=True) if receiver in self.active)
        return *values, *(self.view(value) if isinstance(value, Memlet) else self.derive(value) for value in wanted)

    def body(self, body: Body, receivers: Sequence[Definition]) -> list[Node]:
        outer, self.out = self.out, []
        for node in body:
            made = self.node(node, receivers)
            self.out += made
        inner, self.out = self.out, outer
        return inner

    def rule(self, node: nodes.Branch, name: str, inputs: list[Array], outputs: list[Array]) -> Iterable[Node]:
        if name == "pushforward":
            made, answers = applied(node, [self.shadows.get(array) for array in inputs])
            for output, answer in zip(outputs, answers, strict=True):
                made += copied(answer, self.shadows[output], node.location) if output in self.active else ()
            yield from made
        yield node

    def node(self, node: Node, receivers: Sequence[Definition]) -> list[Node]:
        if (rule := as_rule(node)) and isinstance(node, nodes.Branch):
            is_needed = not self.active.isdisjoint(rule.groups[1])
            return [*self.rule(node, rule.name, *rule.groups[:2])] if is_needed else [node]
        match node:
            case Tasklet(Value() as target, value) if target in self.active:
                tangent = self.derive(value)
                return [changed(node, target=self.define([target])[0], value=tangent), node]
            case Tasklet(Memlet(array) as target, value) if array in self.active:
                return [changed(node, target=self.view(target), value=self.derive(value)), node]
            case nodes.Allocate(array) if array in self.active:
                return [node, changed(node, array=self.define([array])[0])]
            case nodes.Constant(array) if array in self.active:
                return [node, *zeros(self.define([array])[0], node.location)]
            case nodes.Pick(array, _, choices) if array in self.active:
                return [
                    node,
                    changed(node, array=self.define([array])[0], choices=tuple(map(self.shadows.get, choices))),
                ]
            case nodes.Keep(place, view) if place.array in self.active:
                return [node, changed(node, place=self.view(place), view=view and self.view(view))]
            case nodes.Fetch(array, place) if array in self.active:
                return [node, changed(node, array=self.define([array])[0], place=self.view(place))]
            case nodes.Yield(values) | nodes.Return(values) if receivers:
                return [changed(node, values=self.beside(values, receivers))]
            case nodes.Break(label, values) if label in self.exits:
                return [changed(node, values=self.beside(values, self.exits[label]))]
            case nodes.Sequence(label, body, results):
                self.exits[label] = results
                return [changed(node, body=tuple(self.body(body, results)), results=results + self.define(results))]
            case nodes.Branch(_, then, otherwise, results):
                arms = {"then": tuple(self.body(then, results)), "otherwise": tuple(self.body(otherwise, results))}
                return [changed(node, **arms, results=results + self.define(results))]
            case nodes.Loop(_, _, _, body, carried, initial, results):
                for pair in zip(carried, results, strict=True):
                    self.active.update(() if self.active.isdisjoint(pair) else pair)
                entry = {"initial": self.beside(initial, carried), "carried": carried + self.define(carried)}
                inner = tuple(self.body(body, carried))
                return [changed(node, **entry, body=inner, results=results + self.define(results))]
            case nodes.Map(body=body, reductions=reductions, results=totals):
                more = tuple(one for one, total in zip(reductions, totals, strict=True) if total in self.active)
                inner = tuple(self.body(body, totals))
                return [changed(node, body=inner, reductions=reductions + more, results=totals + self.define(totals))]
            case nodes.FunctionCall(name, values, results):
                given = *self.beside(values, self.functions[name].parameters), *as_operands(self.hidden)
                return [
                    nodes.FunctionCall(
                        self.function(name), given, results + self.define(results), location=node.location
                    )
                ]
            case nodes.HostCall() | nodes.ForeignCall():
                shadows = self.define(node.results)
                return [
                    node,
                    *(part for one in shadows if isinstance(one, Array) for part in zeros(one, node.location)),
                ]
        return [node]

    def function(self, name: str) -> str:
        if name not in self.derived:
            function = self.functions[name]
            self.derived[name] = title = f"{name}_derived{len(self.functions)}"
            self.functions[title], interface = function, function.interface
            own = [parameter for parameter in interface.parameters if parameter.definition in self.active]
            shadows = (*self.define(parameter.definition for parameter in own), *self.hidden)
            more = tuple(Parameter((), one) for one in shadows)
            results, body = function.results + self.define(function.results), self.body(function.body, function.results)
            interface = interface._replace(parameters=interface.parameters + more)
            made = changed(function, name=title, interface=interface, body=tuple(body), results=results)
            self.functions[title] = Substitution(renew=True).program(made)
        return self.derived[name]
