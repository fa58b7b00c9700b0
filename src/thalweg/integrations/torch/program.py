"""A compiled graph: a frozen part, which runs for new weights, and a driver that calls its stages in order."""

import operator
from collections.abc import Sequence
from typing import Any

import torch
from torch.fx import Graph, GraphModule, Node

from thalweg.backends.llvm.runtime.services import services
from thalweg.driver.dispatch import without_collections
from thalweg.integrations.torch.freezing import Frozen
from thalweg.integrations.torch.nodes import tensors_in, value_of
from thalweg.integrations.torch.options import Options
from thalweg.integrations.torch.reporting import report
from thalweg.integrations.torch.rewrites import constants_of, rewrite_layers
from thalweg.integrations.torch.sharing import as_array, as_tensor, openmp_entries
from thalweg.integrations.torch.spelling import compiled
from thalweg.integrations.torch.stages import Schedule, Stage, schedule


class Program:
    """`frozen` are the positions of the inputs that seldom change. Other tensors there are frozen apart."""

    def __init__(self, module: GraphModule, frozen: Sequence[int], options: Options) -> None:
        graph, self.frozen = Graph(), frozen
        graph.output(graph.graph_copy(module.graph, {}))
        inputs = graph.find_nodes(op="placeholder")
        weights = [inputs[at] for at in frozen]
        rewrite_layers(graph, constants_of(graph, weights), options)
        constants = constants_of(graph, weights)
        driver = _Driver(plan := schedule(graph, constants), inputs, constants)
        self.run = _as_function(module, driver.finished(graph.output_node().args[0]))
        self.constants = Frozen(GraphModule(module, driver.preparation(graph, weights)))
        # AOTAutograd then passes one list, which may be emptied.
        self.stages, self._boxed_call = driver.stages, True
        report(plan, len(set(driver.stages)))

    def __call__(self, arguments: list[Any]) -> Any:
        weights = [arguments[at] for at in self.frozen]
        if (prepared := self.constants.current(weights)) is not None:
            return self._run_with(prepared, arguments)
        # The first call compiles each stage, and a collection after each would walk all of PyTorch's objects.
        with without_collections():
            return self._run_with(self.constants.renewed(weights), arguments)

    def _run_with(self, prepared: list[Any], arguments: list[Any]) -> Any:
        arguments.append(prepared)
        with services().borrowing(torch.get_num_threads(), *openmp_entries()):
            return self.run(arguments)


def _as_function(module: GraphModule, graph: Graph) -> Any:
    """It takes a list of arguments and empties it, so that each value is freed after its last use."""
    graph.set_codegen(torch.fx.graph._BoxedCodeGen())
    return GraphModule(module, graph).forward


class _Driver:
    """Builds the graph that calls the stages. A value may exist as PyTorch's tensor, as our array, or as both."""

    def __init__(self, plan: Schedule, inputs: list[Node], constants: set[Node]) -> None:
        self.graph, self.constants = Graph(), constants
        self.tensors = {node: self.graph.placeholder(f"input_{at}") for at, node in enumerate(inputs)}
        self.arrays: dict[Node, Node] = {}
        self.prepared, self.wanted = self.graph.placeholder("prepared"), list[tuple[Node, bool]]()
        self.stages: list[Any] = []
        for step in plan.steps:
            if isinstance(step, Stage):
                self.stages.append(function := compiled(step, plan.tensors))
                made = self.call(function, *map(self.array, step.inputs))
                self.arrays |= {node: self.call(operator.getitem, made, at) for at, node in enumerate(step.outputs)}
                # With no tensor to tell it the device, a stage has run on the CPU.
                for node in () if tensors_in(step.inputs) else step.outputs:
                    if (device := value_of(node).device).type != "cpu":
                        self.tensors[node] = self.graph.call_method("to", (self.tensor(node), device))
                        del self.arrays[node]
            else:
                self.tensors[step] = self.graph.node_copy(step, self.tensor)

    def call(self, function: Any, *arguments: Any) -> Node:
        return self.graph.call_function(function, arguments)

    def held(self, value: Any, is_array: bool = False) -> Node:
        self.wanted.append((value, is_array))
        return self.call(operator.getitem, self.prepared, len(self.wanted) - 1)

    def tensor(self, node: Node) -> Node:
        if node not in self.tensors:
            is_held = node in self.constants
            self.tensors[node] = self.held(node) if is_held else self.call(as_tensor, self.arrays[node])
        return self.tensors[node]

    def array(self, node: Node) -> Node:
        if node not in self.arrays:
            is_held = node in self.constants
            self.arrays[node] = self.held(node, True) if is_held else self.call(as_array, self.tensors[node])
        return self.arrays[node]

    def finished(self, results: Any) -> Graph:
        self.graph.output(torch.fx.map_arg(results, self.tensor))
        return self.graph

    def preparation(self, source: Graph, weights: list[Node]) -> Graph:
        graph = Graph()
        copies = {node: graph.placeholder(f"weight_{at}") for at, node in enumerate(weights)}
        for node in source.nodes:
            if node in self.constants and node not in copies:
                copies[node] = graph.node_copy(node, copies.__getitem__)
        graph.output(
            [graph.call_function(as_array, (copies[n],)) if is_array else copies[n] for n, is_array in self.wanted]
        )
        return graph
