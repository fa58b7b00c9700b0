"""Remove what no result, write or exception depends on: values, carried state, and whole arrays with their stores."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from thalweg.analysis.effects import effects
from thalweg.ir import nodes
from thalweg.ir.expressions import Array, Memlet, Value
from thalweg.ir.nodes import Body, Definition, Node, Operand, Program, Stage
from thalweg.ir.stages import needs
from thalweg.ir.traversal import bodies, carried_by, changed, definitions, operands, walk, with_bodies


@needs(Stage.TENSORS, Stage.LOOPS, Stage.LOWERED)
def remove_dead_code(program: Program) -> Program:
    return changed(program, body=needed_by_effects(program.body))


def needed_by_effects(body: Body) -> Body:
    return tuple(_Liveness(body).sweep(body, ()))


class _Liveness:
    """`needs` says what must stay if a node or a definition stays."""

    def __init__(self, body: Body) -> None:
        self.local = {node.array for node in walk(body) if isinstance(node, nodes.Allocate)}
        self.program = program = object()
        self.needs: dict[Any, list[Any]] = {program: []}
        self.exits: dict[Value, Sequence[Definition]] = {}
        self.scan(body, program, ())
        self.live: set[Any] = {program}
        pending: list[Any] = [program]
        while pending:
            for needed in self.needs.get(pending.pop(), ()):
                if needed not in self.live:
                    self.live.add(needed)
                    pending.append(needed)

    def need(self, user: Any, *needed: Any) -> None:
        self.needs.setdefault(user, []).extend(needed)

    def use(self, user: Any, used: Iterable[Operand]) -> None:
        for operand in used:
            arrays = [operand.array] if isinstance(operand, Memlet) else [read.memlet.array for read in operand.reads]
            self.need(user, *operand.symbols, *arrays)

    def pass_on(self, values: Sequence[Operand], receivers: Sequence[Definition]) -> None:
        for value, receiver in zip(values, receivers, strict=True):
            self.use(receiver, [value])

    def scan(self, body: Body, parent: Any, receivers: Sequence[Definition]) -> None:
        for node in body:
            self.need(node, parent)
            for made in (*definitions(node), *carried_by(node)):
                self.need(made, node)
                if isinstance(made, Array):
                    self.need(made, *(symbol for part in made.shape + made.strides for symbol in part.symbols))
            match node:
                case nodes.Yield(values):
                    self.pass_on(values, receivers)
                    for receiver in receivers:
                        self.need(receiver, parent)
                    continue
                case nodes.Break(label, values):
                    self.pass_on(values, self.exits[label])
                    self.need(self.program, node)
                    continue
                case nodes.Sequence(label, _, results):
                    self.exits[label] = results
                case nodes.Loop(carried=carried):
                    self.pass_on(node.initial, carried)
                    for inner, result in zip(carried, node.results, strict=True):
                        self.need(inner, result)
                        self.need(result, inner)
                    if node.stop is None:
                        self.need(self.program, node)
                case nodes.Tasklet(Memlet(array)) | nodes.Atomic(Memlet(array)) | nodes.Keep(Memlet(array)):
                    self.need(array if array in self.local else self.program, node)
                case nodes.Block():
                    for array in effects(node).writes:
                        self.need(array if array in self.local and not effects(node).raises else self.program, node)
                case (
                    nodes.Check()
                    | nodes.Raise()
                    | nodes.Return()
                    | nodes.Poll()
                    | nodes.FunctionCall()
                    | nodes.ForeignCall()
                    | nodes.HostCall()
                ):
                    self.need(self.program, node)
            self.use(node, operands(node)[: 2 if isinstance(node, nodes.Loop) else None])
            for inner_body in bodies(node):
                self.scan(inner_body, node, node.carried if isinstance(node, nodes.Loop) else definitions(node))

    def kept(self, values: Iterable[Any], receivers: Iterable[Definition]) -> tuple[Any, ...]:
        return tuple(value for value, receiver in zip(values, receivers, strict=True) if receiver in self.live)

    def sweep(self, body: Body, receivers: Sequence[Definition]) -> Iterator[Node]:
        for node in body:
            if isinstance(node, nodes.Yield):
                if values := self.kept(node.values, receivers):
                    yield changed(node, values=values)
            elif isinstance(node, nodes.Break):
                yield changed(node, values=self.kept(node.values, self.exits[node.label]))
            elif node in self.live and bodies(node):
                results = definitions(node)
                node = with_bodies(node, (self.sweep(inner, results) for inner in bodies(node)))
                fields = [name for name in ("results", "carried", "initial", "reductions") if hasattr(node, name)]
                yield changed(node, **{name: self.kept(getattr(node, name), results) for name in fields})
            elif node in self.live:
                yield node
