"""Interprocedural analysis: tell each call what its function does with memory, and each function what may overlap.

Both only grow, so this goes round until nothing changes. Functions that nothing calls are dropped.
"""

from collections.abc import Iterable, Mapping
from itertools import combinations

from thalweg.analysis.aliasing import aliases_of
from thalweg.analysis.effects import effects_of
from thalweg.ir.expressions import AXES, Array, Memlet
from thalweg.ir.nodes import Allocate, Fetch, Function, FunctionCall, Keep, Node, Program, Return, Summary
from thalweg.ir.traversal import changed, inside_out, walk, with_each_part
from thalweg.symbolic.polynomial import ONE


def link(program: Program) -> Program:
    if not program.functions:
        return program
    functions = {function.name: function for function in program.functions}
    called = reached_from(program, functions)
    kept = (
        changed(f, is_recursive=f.name in reached_from(f, functions)) for f in program.functions if f.name in called
    )
    program = changed(program, functions=tuple(kept))
    summaries = {f.name: Summary(frozenset(), (frozenset(),) * len(_arrays(f.results))) for f in program.functions}
    while True:
        program = with_each_part(program, lambda part: _with_summaries(part, summaries))  # noqa: B023
        found = {function.name: _summary_of(function) for function in program.functions}
        overlapping = _with_overlaps(program)
        if found == summaries and overlapping is program:
            return program
        program, summaries = overlapping, found


def calls_in(program: Program) -> list[FunctionCall]:
    return [node for node in walk(program.body) if isinstance(node, FunctionCall)]


def reached_from(program: Program, functions: Mapping[str, Function]) -> set[str]:
    """The functions that it calls, directly or not."""
    names = list(dict.fromkeys(call.function for call in calls_in(program)))
    for name in names:
        names += {call.function for call in calls_in(functions[name])}.difference(names)
    return set(names)


def _arrays(parts: Iterable[object]) -> list[Array]:
    return [part.array if isinstance(part, Memlet) else part for part in parts if isinstance(part, Memlet | Array)]


def _with_summaries(program: Program, summaries: Mapping[str, Summary]) -> Program:
    def visit(node: Node) -> list[Node]:
        return [changed(node, summary=summaries[node.function]) if isinstance(node, FunctionCall) else node]

    return changed(program, body=inside_out(program.body, visit))


def _summary_of(function: Function) -> Summary:
    aliases, last = aliases_of(function), function.body[-1]
    numbers = {array: at for at, array in enumerate(_arrays(function.parameters))}
    roots = {root for array in effects_of(function.body).writes for root in aliases.roots(array)}
    written = frozenset(numbers[root] for root in roots if root in numbers)
    # What it makes is numbered by the first result that may have it.
    sources = [frozenset[int]()] * len(_arrays(function.results))
    for at, array in enumerate(_arrays(last.values if isinstance(last, Return) else ())):
        sources[at] = frozenset(numbers.setdefault(root, -1 - at) for root in aliases.roots(array))
    refers = effects_of(function.body).writes_unknown or any(isinstance(n, Keep | Fetch) for n in walk(function.body))
    recurs = function.is_recursive or any(call.summary.recurs for call in calls_in(function) if call.summary)
    own = {node.array for node in walk(function.body) if isinstance(node, Allocate)}
    drops = any(isinstance(node, Keep) and node.place.array not in own for node in walk(function.body))
    drops |= any(not call.summary or call.summary.drops for call in calls_in(function))
    return Summary(written, tuple(sources), refers, recurs, drops)


def _with_overlaps(program: Program) -> Program:
    sharing: dict[str, set[tuple[int, int]]] = {function.name: set() for function in program.functions}
    for caller in (program, *program.functions):
        aliases = aliases_of(caller)
        for call in calls_in(caller):
            views = [(at, value) for at, value in enumerate(call.values) if isinstance(value, Memlet)]
            pairs = sharing[call.function]
            pairs |= {
                (i, j) for (i, one), (j, two) in combinations(views, 2) if aliases.may_share(one.array, two.array)
            }
            pairs |= {(at, at) for at, view in views if aliases.may_repeat(view.array) or _may_repeat(view)}
    return changed(
        program, functions=tuple(_marked(function, sharing[function.name]) for function in program.functions)
    )


def _may_repeat(view: Memlet) -> bool:
    """A broadcast, or windows that slide over one another."""
    moving = [index.symbols.intersection(AXES) for index in view.indices]
    axes = (axis for axis, size in zip(AXES, view.shape, strict=False) if size is not ONE)
    return not all({axis} in moving for axis in axes)


def _marked(function: Function, pairs: set[tuple[int, int]]) -> Function:
    """Parameters that may overlap get the position of the first of them as their group."""
    parameters = function.interface.parameters
    groups = {at: parameter.overlap for at, parameter in enumerate(parameters) if parameter.overlap is not None}
    for first, second in sorted(pairs):
        merged = {groups.setdefault(first, first), groups.setdefault(second, second)}
        groups = {at: min(merged) if group in merged else group for at, group in groups.items()}
    parameters = tuple(parameter._replace(overlap=groups.get(at)) for at, parameter in enumerate(parameters))
    return changed(function, interface=function.interface._replace(parameters=parameters))
