"""Cut a graph into stages, each of which becomes a function, compiled once for all that are alike.

A heavy operator starts a stage, and a light one joins the latest of those that make its inputs. So a product keeps its
bias, activation, residual and normalisation, and layers that are alike give stages that are alike. Views are
repeated wherever they are used, so only whole buffers pass between stages.
"""

import operator
from dataclasses import dataclass, field

import torch
from torch.fx import Graph, Node

from thalweg.integrations.torch.nodes import native_form, tensors_in, typical

# It bounds the time that one stage takes to compile.
_MOST_NODES = 48


@dataclass(eq=False)
class Stage:
    """`nodes` are in order, with those that it repeats."""

    nodes: list[Node] = field(default_factory=list)
    inputs: list[Node] = field(default_factory=list)
    outputs: list[Node] = field(default_factory=list)


@dataclass
class Schedule:
    """A step that is a node runs in PyTorch. `tensors` are what those and the caller need with PyTorch's strides."""

    steps: list[Stage | Node]
    tensors: set[Node]

    def joined(self, stages: list[Stage]) -> Stage:
        """What a run of stages takes from before it, and leaves for after it."""
        if len(stages) == 1:
            return stages[0]
        made = {node: None for stage in stages for node in stage.outputs}
        inputs = dict.fromkeys(node for stage in stages for node in stage.inputs if node not in made)
        later = (step for step in self.steps[self.steps.index(stages[-1]) + 1 :] if isinstance(step, Stage))
        needed = self.tensors.union(*(stage.inputs for stage in later))
        return Stage([], list(inputs), [node for node in made if node in needed])


def _is_number(node: Node) -> bool:
    return isinstance(node.meta.get("val"), int | float | torch.SymInt | torch.SymFloat | torch.SymBool)


def _has_gaps(node: Node) -> bool:
    """Whether its tensor takes only part of its storage. A stage's results take all of theirs."""
    if node.target is operator.getitem or not isinstance(tensor := node.meta.get("val"), torch.Tensor):
        return False
    last = tensor.storage_offset() + sum((n - 1) * step for n, step in zip(tensor.shape, tensor.stride(), strict=True))
    return typical(last) + 1 != typical(tensor.numel())


def schedule(graph: Graph, constants: set[Node]) -> Schedule:
    nodes = [node for node in graph.nodes if node.op == "call_function" and node not in constants]
    forms = {node: form for node in nodes if (form := native_form(node))}
    views = {node for node, form in forms.items() if form.role == "view"}
    tensors = set(graph.output_node().all_input_nodes)
    for node in reversed(nodes):
        if node in tensors and node in forms and node not in views and _has_gaps(node):
            del forms[node]
        if node not in forms or (node in views and node in tensors):
            tensors.update(node.all_input_nodes)
    # Nothing is ever written, so a copy or a constant need not exist unless PyTorch is to have it.
    repeated = views | {n for n in forms if n not in tensors and (forms[n].role == "part" or not tensors_in(n.args))}

    steps: list[Stage | Node] = []
    early: list[Stage | Node] = []
    made_at: dict[Node, int] = {}
    ready_at: dict[Node, int] = {}
    for node in nodes:
        ready_at[node] = latest = max((ready_at.get(source, -1) for source in node.all_input_nodes), default=-1)
        if node not in forms or (node in views and node in tensors):
            if _is_number(node) and latest < 0 and views.isdisjoint(node.all_input_nodes):
                early.append(node)
                continue
            steps.append(node)
            ready_at[node] = latest if node in views else len(steps) - 1
        elif node not in repeated:
            joins = latest >= 0 and isinstance(last := steps[latest], Stage) and len(last.nodes) < _MOST_NODES
            if node.target is not operator.getitem and (forms[node].role == "heavy" or not joins):
                steps.append(Stage())
                latest = len(steps) - 1
            ready_at[node] = made_at[node] = latest
            steps[latest].nodes.append(node)

    shared = tensors.union(*(_complete(step, repeated) for step in steps if isinstance(step, Stage)))
    for node, at in made_at.items():
        if node in shared:
            steps[at].outputs.append(node)
    return Schedule(early + steps, tensors)


def _complete(stage: Stage, repeated: set[Node]) -> list[Node]:
    """Add the nodes that it repeats, and find its inputs."""
    own, seen = set(stage.nodes), dict[Node, None]()

    def visit(node: Node) -> None:
        if node not in seen:
            for source in node.all_input_nodes if node in own or node in repeated else ():
                visit(source)
            seen[node] = None

    for node in stage.nodes:
        visit(node)
    stage.nodes = [node for node in seen if node in own or node in repeated]
    stage.inputs = [node for node in seen if node not in own and node not in repeated]
    return stage.inputs
