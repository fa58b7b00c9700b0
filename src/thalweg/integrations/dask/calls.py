"""Compile a call for the whole shapes of its Dask arrays, and find along which dimensions it can be split."""

import inspect
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from thalweg.analysis.effects import effects, effects_of
from thalweg.backends.interpreter import build_result
from thalweg.driver import compiler
from thalweg.driver.dispatch import compiling
from thalweg.driver.placement import with_arrays_for_host_calls
from thalweg.errors import UnsupportedError
from thalweg.frontend.state.importer import supported_dtype
from thalweg.integrations.dask.arrays import ARRAYS, with_final_keys
from thalweg.integrations.dask.task_graph import TaskGraph, with_dask_arrays
from thalweg.ir.conditions import initial_facts
from thalweg.ir.expressions import Array, Const
from thalweg.ir.interface import Result, leaves_of, parts_of
from thalweg.ir.nodes import Constant, HostCall, Node, Program, Raise, Return
from thalweg.ir.traversal import bodies, changed, walk
from thalweg.runtime.failures import exception_for
from thalweg.runtime.host import is_listed_pure
from thalweg.runtime.interop.dlpack import array_at
from thalweg.runtime.objects import Call, resolve
from thalweg.schedule.fusion.fuse import inline_temporaries
from thalweg.schedule.pipeline import as_plain_maps
from thalweg.schedule.plan import Plan
from thalweg.target import host
from thalweg.transforms.calls.inline import without_calls
from thalweg.transforms.chunks.dimensions import CannotSplit, Dimension, Motion, as_dimension, axes_with, motion_of
from thalweg.transforms.chunks.phases import Statement, cut_into_phases
from thalweg.transforms.chunks.straighten import straightened
from thalweg.transforms.cleanup.dead_code import remove_dead_code
from thalweg.transforms.cleanup.simplify import simplify

# A halo may be so much of a block.
_HALO_SHARE = 8
# An array of fewer bytes may be joined into one chunk.
_MOST_JOINED = 2**27
# Dask arrays are looked for in four levels of an argument, under the two that hold the arguments of a call.
_DEEPEST = 6
# An array that stands in for a Dask array has no memory, and an address that no other has.
_NOWHERE, _SPACING = 2**60, 2**52


def _mapped(value: Any, change: Callable[[Any], Any]) -> Any:
    """With each Dask array changed, also in tuples, lists and dicts."""
    if isinstance(value, ARRAYS):
        return change(value)
    if not has_chunks(value):
        return value
    if isinstance(value, dict):
        return {key: _mapped(item, change) for key, item in value.items()}
    items = [_mapped(item, change) for item in value]
    return type(value)(*items) if hasattr(value, "_fields") else type(value)(items)


def has_chunks(value: Any, depth: int = _DEEPEST) -> bool:
    items = value.values() if isinstance(value, dict) else value if isinstance(value, tuple | list) else ()
    return isinstance(value, ARRAYS) or (depth > 0 and any(has_chunks(item, depth - 1) for item in items))


def call(function: Any, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
    originals: dict[int, Any] = {}

    def stand_in(array: Any) -> Any:
        if np.isnan(array.shape).any():
            raise UnsupportedError(
                "this Dask array has chunks of unknown size", "Call its compute_chunk_sizes() first."
            )
        if type(array._meta) is not np.ndarray and not isinstance(array._meta, np.generic):
            raise UnsupportedError(f"this Dask array has chunks of {type(array._meta).__name__}", "Make them ndarrays.")
        supported_dtype(array.dtype)
        made = array_at(_NOWHERE + len(originals) * _SPACING, array.shape, None, array.dtype, False, None)
        originals[id(made)] = with_final_keys(array)
        return made

    signature = inspect.signature(function.python_function, follow_wrapped=False)
    (real := signature.bind(*arguments, **keywords)).apply_defaults()
    arguments, keywords = _mapped((arguments, keywords), stand_in)
    bound = signature.bind(*arguments, **keywords)
    try:
        with compiling():
            program = compiler.export(function.python_function, bound, sizes_vary=False)
            given = Call(None, [bound.arguments[formal.name] for formal in program.interface.formals])
            found = {p.definition: resolve(p.path, given) for p in program.interface.parameters}
            values = {
                p.path: originals.get(id(found[p.definition]), found[p.definition])
                for p in program.interface.parameters
            }
            graph, results, form = _split(_prepared(program, values), values, function._options)
    except UnsupportedError as refusal:
        raise refusal.with_traceback(None) from None
    # An argument that is returned is the caller's own, as reading a stand-in would crash.
    returned = Call(None, [real.arguments[formal.name] for formal in program.interface.formals])
    # This may compute, and so waits until the compile lock, which every task needs, is free.
    return build_result(with_dask_arrays(form, [graph.collection(made) for made in results]), (), returned)


def _prepared(program: Program, values: dict[Any, Any]) -> Program:
    """As one list of statements, with cheap temporaries computed where they are read."""
    program = with_arrays_for_host_calls(without_calls(program, "on Dask arrays"), always=True)
    plan, written = Plan(host(), is_for_cluster=True), compiler.with_needed_guards(program)[1]
    for parameter in (parameter for parameter in program.interface.parameters if parameter.path in written):
        cause = f"this function writes to `{parameter.definition.name}`, which a call on Dask arrays cannot do"
        raise UnsupportedError(cause, "Write to a copy of it, and return that.", program.location)
    for node in walk(program.body):
        if isinstance(node, HostCall) and not is_listed_pure(node.function):
            cause = f"{node.function.lstrip('.')} would run once for each block of a Dask array"
            raise UnsupportedError(cause, "", node.location)
        if isinstance(node, HostCall) and any(leaf.kind == "object" for leaf in leaves_of(node.arguments)):
            cause = "in a call on Dask arrays, this function of NumPy can be given only arrays and numbers"
            raise UnsupportedError(cause, "", node.location)
    program = as_plain_maps(program, plan)
    given: dict[Any, Any] = {p.definition: values[p.path] for p in program.interface.parameters}
    chunked = [(a, at) for a, v in given.items() if isinstance(v, ARRAYS) for at, n in enumerate(v.numblocks) if n > 1]
    program = changed(program, body=tuple(straightened(program.body, chunked)))
    return remove_dead_code(simplify(inline_temporaries(remove_dead_code(simplify(program)), plan)))


def _split(program: Program, by_path: dict[Any, Any], options: dict[str, Any]) -> tuple[TaskGraph, list[Any], Result]:
    """The tasks, the values that are returned, and the form of the result."""
    values = {parameter.definition: by_path[parameter.path] for parameter in program.interface.parameters}
    *nodes, end = program.body
    if isinstance(end, Raise) and all(isinstance(part, str | Const) for part in end.failure.message):
        parts = [part if isinstance(part, str) else part.value for part in end.failure.message]  # type: ignore[union-attr]
        raise exception_for(end.failure.exception, parts, end.location)
    if (
        not isinstance(end, Return)
        or effects_of(nodes).returns
        or any(p.kind == "choice" for p in parts_of(end.result))
    ):
        raise UnsupportedError("what this function returns depends on the data of a Dask array", "", end.location)
    if any(part.kind == "encoded" for part in parts_of(end.result)):
        raise UnsupportedError("a call on Dask arrays cannot return times", "Return them as int64.", end.location)
    found = list(_dimensions(nodes, values, program))
    statements = [
        Statement(node, {n: motions[at] for n, (_, _, motions) in enumerate(found) if at in motions})
        for at, node in enumerate(nodes)
    ]
    try:
        phases = cut_into_phases(statements, [max(chunks) // _HALO_SHARE for _, chunks, _ in found])
        graph = TaskGraph(program, values, [one[0] for one in found], [one[1] for one in found], options)
        return graph, graph.run_all(phases, end), end.result
    except CannotSplit as refusal:
        raise _refused(refusal) from None


def _bytes_in(array: Any) -> int:
    return int(array.size * array.dtype.itemsize)


def _refused(refusal: CannotSplit) -> UnsupportedError:
    remedy = "Chunk the array along other axes only, or do this step in Dask and pass the result in."
    return UnsupportedError(f"this cannot be split between chunks: {refusal}", remedy, refusal.location)


def _dimensions(
    nodes: list[Node], values: dict[Any, Any], program: Program
) -> Iterator[tuple[Dimension, tuple[int, ...], dict[int, Motion]]]:
    """Each that can be split, with its chunks and the motion of each statement.

    The chunks of the others are joined, unless that would leave a large array, or the largest, in one piece.
    """
    arrays = {array: value for array, value in values.items() if isinstance(value, ARRAYS)}
    whole = (values.keys() - arrays.keys()) | {node.array for node in nodes if isinstance(node, Constant)}
    whole |= {made for node in nodes if bodies(node) for made in effects(node).defines}
    facts, seen, refusals, split = initial_facts(program.interface), set[Any](), list[Any](), set[Array]()
    for array, value in arrays.items():
        for axis, chunks in enumerate(value.chunks):
            if len(chunks) > 1 and (array, axis) not in seen and any(array in effects(node).arrays for node in nodes):
                seen |= (axes := axes_with((array, axis), nodes, whole))
                try:
                    dimension = as_dimension(axes, nodes)
                    motions = {at: own for at, node in enumerate(nodes) if (own := motion_of(node, dimension, facts))}
                except CannotSplit as refusal:
                    refusals.append((axes, refusal))
                    continue
                split.update(dimension)
                yield dimension, tuple(size for size in chunks if size) or (0,), motions
    largest = max((_bytes_in(value) for value in arrays.values()), default=0)
    for axes, reason in refusals:
        if any(a in arrays and a not in split and _bytes_in(arrays[a]) >= min(largest, _MOST_JOINED) for a, _ in axes):
            raise _refused(reason)
