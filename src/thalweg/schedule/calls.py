"""Choose the calls to inline. The frontend has left only those that are recursive, or repeated."""

import functools

from thalweg.analysis.cost import size_of
from thalweg.analysis.effects import has_loops
from thalweg.errors import UnsupportedError
from thalweg.ir.nodes import Block, Fetch, Function, FunctionCall, Keep, Loop, Map, Pick, Program, Stage
from thalweg.ir.stages import needs
from thalweg.ir.traversal import changed, walk, walk_program, with_each_part
from thalweg.schedule.plan import Plan
from thalweg.schedule.tuning import TUNING
from thalweg.target import GPU
from thalweg.transforms.calls.inline import inline_calls, without_calls
from thalweg.transforms.calls.link import calls_in, link


@needs(Stage.TENSORS, Stage.LOOPS)
def choose_calls(program: Program, plan: Plan) -> Program:
    for node in walk_program(program) if plan.processor is GPU else ():
        if isinstance(node, Keep | Fetch):
            cause = "a container that grows cannot hold arrays or other containers on a GPU"
            raise UnsupportedError(cause, "Fill an array instead.", node.location)
    if not program.functions:
        return program
    if plan.processor is GPU:
        return without_calls(program, "on a GPU")
    program = link(program)
    while slight := {function.name: function for function in program.functions if _is_slight(function)}:
        program = link(with_each_part(program, functools.partial(inline_calls, functions=slight)))
    recursive = {function.name for function in program.functions if function.is_recursive}
    for call in (call for part in (program, *program.functions) for call in calls_in(part)):
        how = "by native recursion" if call.function in recursive else "which is compiled once for all its calls"
        plan.note(call.location, f"calls `{call.function.partition('.')[0]}`, {how}")
    return link(changed(program, functions=tuple(map(_unrolled, program.functions))))


def _is_slight(function: Function) -> bool:
    """Such a function was made only so that the frontend evaluates it once."""
    nodes = list(walk(function.body))
    is_scalar = not any(isinstance(node, Block | Pick | Map | FunctionCall) for node in nodes)
    return is_scalar and sum(isinstance(node, Loop) for node in nodes) <= 1


def _unrolled(function: Function) -> Program:
    own_calls = sum(call.function == function.name for call in calls_in(function))
    # A pick is among whole arrays, and a copy would have views in place of its parameters.
    is_brief = not has_loops(function.body) and not any(isinstance(node, Block | Pick) for node in walk(function.body))
    if is_brief and size_of(function.body) * (1 + own_calls) <= TUNING.most_unrolled_size:
        return inline_calls(function, {function.name: function})
    return function
