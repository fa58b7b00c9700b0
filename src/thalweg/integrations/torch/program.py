"""A compiled graph: a frozen part, which runs for new weights, and a driver that makes its native calls."""

import itertools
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
from thalweg.integrations.torch.stages import Schedule, Stage, schedule
from thalweg.integrations.torch.traces import compiled, trace_of, trace_of_all
from thalweg.runtime.traces import Trace


class Program:
    """`frozen` are the positions of the inputs that seldom change. Other tensors there are frozen apart."""

    def __init__(self, module: GraphModule, frozen: Sequence[int], options: Options) -> None:
        graph, self.frozen = Graph(), frozen
        graph.output(graph.graph_copy(module.graph, {}))
        inputs = graph.find_nodes(op="placeholder")
        weights = [inputs[at] for at in frozen]
        rewrite_layers(graph, constants_of(graph, weights), options)
        constants = constants_of(graph, weights)
        driver = _Driver(plan := schedule(graph, constants), inputs, constants, options.precision == "float32")
        self.run = _as_function(module, driver.finished(graph.output_node().args[0]))
        self.constants = Frozen(GraphModule(module, driver.preparation(graph, weights)))
        # AOTAutograd then passes one list, which may be emptied.
        self._boxed_call = True
        report(plan, len(driver.traces), driver.calls)

    def __call__(self, arguments: list[Any]) -> Any:
        weights = [arguments[at] for at in self.frozen]
        if (prepared := self.constants.current(weights)) is not None:
            return self._run_with(prepared, arguments)
        # The first call compiles, and a collection after that would walk all of PyTorch's objects.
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

    def __init__(self, plan: Schedule, inputs: list[Node], constants: set[Node], may_join: bool) -> None:
        """Quantised weights are objects, which no function of a graph takes. So their stages may not be joined."""
        self.graph, self.constants, self.plan = Graph(), constants, plan
        self.tensors = {node: self.graph.placeholder(f"input_{at}") for at, node in enumerate(inputs)}
        self.arrays: dict[Node, Node] = {}
        self.prepared, self.wanted = self.graph.placeholder("prepared"), list[tuple[Node, bool]]()
        self.traces: set[Trace] = set()
        self.calls = 0

        def group_of(step: Stage | Node) -> object:
            is_on_cpu = isinstance(step, Stage) and all(tensor.is_cpu for tensor in tensors_in(step.nodes))
            return None if may_join and is_on_cpu else step

        for key, steps in itertools.groupby(plan.steps, group_of):
            if isinstance(key, Node):
                self.tensors[key] = self.graph.node_copy(key, self.tensor)
            else:
                self.run(list(steps))

    def run(self, stages: list[Stage]) -> None:
        traces, whole = [trace_of(stage, self.plan.tensors) for stage in stages], self.plan.joined(stages)
        self.traces.update(traces)
        self.calls += 1
        function = compiled(trace_of_all(whole, stages, traces) if len(stages) > 1 else traces[0])
        made = self.call(function, *map(self.array, whole.inputs))
        self.arrays |= {node: self.call(operator.getitem, made, at) for at, node in enumerate(whole.outputs)}
        # With no tensor to tell it the device, a stage has run on the CPU.
        for node in () if tensors_in(whole.inputs) else whole.outputs:
            if (device := value_of(node).device).type != "cpu":
                self.tensors[node] = self.graph.call_method("to", (self.tensor(node), device))
                del self.arrays[node]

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
