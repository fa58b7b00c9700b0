"""Replace every block by maps and tasklets.

A node reads all its inputs before it writes, so one whose output overlaps an input is staged through a new array.
A sum whose terms are products that nothing else reads is expanded as the contraction that it amounts to.
"""

import functools
from collections import Counter

from thalweg.analysis.aliasing import aliases_of
from thalweg.analysis.dependences import views_may_meet
from thalweg.analysis.effects import effects
from thalweg.ir.conditions import descend, rewritten, with_facts
from thalweg.ir.dataflow import Step, kept_axes, steps
from thalweg.ir.expressions import Array, Memlet, Value
from thalweg.ir.nodes import Allocate, Block, Body, Contract, Elementwise, Loop, Map, Node, Program, Reduce, Stage
from thalweg.ir.stages import needs
from thalweg.ir.traversal import operands, walk
from thalweg.library.emit.expansions import expand
from thalweg.symbolic.facts import Facts


@needs(Stage.TENSORS, Stage.LOOPS, gives=Stage.LOOPS)
def expand_blocks(program: Program) -> Program:
    aliases, uses = aliases_of(program), _count_uses(program.body)

    def overlaps(step: Step, facts: Facts) -> bool:
        in_step = isinstance(step.node, Elementwise) and not aliases.may_repeat(step.output.array)
        views = (data for data in step.inputs.values() if isinstance(data, Memlet))
        return any(views_may_meet(step.output, v, facts, aliases) for v in views if not (in_step and v == step.output))

    def rewrite(body: Body, facts: Facts, around: frozenset[Value] = frozenset()) -> list[Node]:
        made: list[Node] = []
        previous: Step | None = None
        fresh = {node.array for node in body if isinstance(node, Allocate)}
        for node, known in with_facts(body, facts):
            if not isinstance(node, Block):
                inside = around | {node.index} if isinstance(node, Loop | Map) else around
                made.append(descend(node, known, functools.partial(rewrite, around=inside)))
                previous = None if effects(node).writes or effects(node).calls else previous
                continue
            for step in steps(node):
                if previous and previous.output.array in fresh and uses[previous.output.array] == 2:
                    step = _as_contraction(previous, step) or step
                repeats, is_seen = aliases.may_repeat(step.output.array), aliases.is_exposed(step.output.array)
                made += expand(step, overlaps(step, known), repeats, around, is_seen)
                previous = step
        return made

    return rewritten(program, rewrite)


def _count_uses(body: Body) -> Counter[Array]:
    uses = Counter[Array]()
    for node in walk(body):
        for data in operands(node):
            uses.update([data.array] if isinstance(data, Memlet) else (read.memlet.array for read in data.reads))
    return uses


def _as_contraction(terms: Step, total: Step) -> Step | None:
    node, summed, factors = total.node, total.inputs.get("in0"), list(terms.inputs.values())
    if not (isinstance(node, Reduce) and node.operator == "add" and not node.compute and node.dtype.char in "fd"):
        return None
    if not (isinstance(terms.node, Elementwise) and terms.node.operator in ("multiply", "square")):
        return None
    if not (isinstance(summed, Memlet) and summed.array is terms.output.array and not summed.part):
        return None
    views = [data for data in (factors[0], factors[-1]) if isinstance(data, Memlet) and data.dtype is node.dtype]
    if len(views) < 2 or terms.node.compute or terms.output != terms.output.array.whole:
        return None
    every = tuple(range(len(node.shape)))
    made = Contract(node.shape, node.dtype, (every, every), kept_axes(node), location=node.location)
    return Step(made, {f"in{at}": view.view(summed.indices, node.shape) for at, view in enumerate(views)}, total.output)
