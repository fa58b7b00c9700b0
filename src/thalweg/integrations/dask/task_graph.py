"""Make Dask's tasks for the phases of a program: one for each block, with its halos, and trees that combine totals."""

import bisect
import itertools
import math
import operator
import pickle
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import dask
import dask.array as da
import numpy as np
from dask.base import tokenize
from dask.task_spec import DataNode, List, Task, TaskRef

from thalweg.analysis.effects import effects_of
from thalweg.api.graphs.adaptation import for_any_caller
from thalweg.backends.interpreter import build_result
from thalweg.integrations.dask import tasks
from thalweg.integrations.dask.arrays import ARRAYS, array_over
from thalweg.ir.expressions import Array, Const, Memlet, Read
from thalweg.ir.interface import (
    ARRAY_RESULTS,
    SCALAR_RESULTS,
    Formal,
    Guard,
    Interface,
    Parameter,
    Path,
    Result,
    leaves_of,
)
from thalweg.ir.nodes import Allocate, Constant, Definition, Node, Program, Return, Tasklet
from thalweg.ir.storage.json_writer import to_data
from thalweg.runtime.objects import Call, describe
from thalweg.transforms.chunks.dimensions import Dimension
from thalweg.transforms.chunks.phases import Phase, Windowed, inputs_of, outputs_of

_PARTS_AT_ONCE = 8
_VALUES = SCALAR_RESULTS + ARRAY_RESULTS
# Results that cannot hold a Dask array in place of a number.
_NEED_NUMBERS = ("numbers", "rows", "box", "range", "slice")


class Blocks(NamedTuple):
    """A value or an array, as Dask's keys `(name, *position)`. `edges` has those of the blocks of each split axis."""

    name: str
    edges: dict[int, list[int]]


def _rank(made: Definition) -> int:
    return len(made.shape) if isinstance(made, Array) else 0


def _is_boxed(made: Definition) -> bool:
    """A program takes and gives only real numbers, so a complex one passes between phases in an array with no axes."""
    return not isinstance(made, Array) and made.dtype.kind == "c"


class TaskGraph:
    def __init__(
        self,
        program: Program,
        values: dict[Any, Any],
        dimensions: list[Dimension],
        chunks: list[tuple[int, ...]],
        options: dict[str, Any],
    ) -> None:
        self.name, self.dimensions, self.options = program.name, dimensions, options
        self.constants = {node.array: node for node in program.body if isinstance(node, Constant)}
        self.tasks: dict[Any, Any] = {}
        self.sources: list[Any] = []
        self.checks: list[Any] = []
        """Tasks that give nothing, but may raise."""
        self.blocks = {made: self.source(made, value) for made, value in values.items()}
        self.edges = []
        for dimension, sizes in zip(dimensions, chunks, strict=True):
            longest = max(array.shape[axis].constant or 0 for array, axis in dimension.items())
            self.edges.append([0, *itertools.accumulate(sizes[:-1]), longest])

    def split_axes(self, made: Definition) -> dict[int, int]:
        """The number of the dimension of each axis that is split."""
        return {own[made]: number for number, own in enumerate(self.dimensions) if made in own}

    def source(self, made: Definition, value: Any) -> Blocks:
        if not isinstance(value, ARRAYS):
            key: Any = (f"argument-{tokenize(value := np.array(value))}", *[0] * value.ndim)
            self.tasks[key] = DataNode(key, value)
            return Blocks(key[0], {})
        split = self.split_axes(made)
        name = f"input-{tokenize(value.name, value.chunks, value.dtype, sorted(split))}"
        self.sources.append(value)
        # The blocks along an axis that is not split are joined.
        groups = [[[at] for at in range(n)] if axis in split else [range(n)] for axis, n in enumerate(value.numblocks)]
        for position in np.ndindex(*map(len, groups)):
            rows = list(map(operator.getitem, groups, position))
            members = list(itertools.product(*rows))
            shapes = [tuple(map(operator.getitem, value.chunks, member)) for member in members]
            layout = DataNode(None, (tuple(map(len, rows)), value.dtype, shapes))
            self.add((name, *position), tasks.admitted, layout, List(*(TaskRef((value.name, *at)) for at in members)))
        return Blocks(name, {axis: [0, *itertools.accumulate(value.chunks[axis])] for axis in split})

    def add(self, key: Any, function: Any, *arguments: Any) -> Any:
        self.tasks[key] = Task(key, function, *arguments)
        return TaskRef(key)

    def run_all(self, phases: list[Phase], end: Return) -> list[Any]:
        """Gives what stands for each value that is returned."""
        results: list[Any] = [value.array if isinstance(value, Memlet) else value for value in end.values]
        live, needed = set(results), []
        for phase in reversed(phases):
            needed.append([made for made in outputs_of(phase) if made in live])
            live |= set(inputs_of(phase))
        for phase, outputs in zip(phases, reversed(needed), strict=True):
            phase.narrow_halos(outputs)
            self.run(phase, outputs)
        return results

    def collection(self, made: Any) -> Any:
        if made in self.constants:
            return da.from_array(
                np.frombuffer(self.constants[made].data, made.dtype).reshape([s.constant for s in made.shape])
            )
        if isinstance(made, Const):
            return da.from_array(np.array(made.value))
        name, edges = self.blocks[made]
        sizes = [math.nan if size.constant is None else size.constant for size in getattr(made, "shape", ())]
        chunks = tuple(
            tuple(np.diff(edges[axis]).tolist()) if axis in edges else (size,) for axis, size in enumerate(sizes)
        )
        own = f"{self.name}-{tokenize(name, [check.key for check in self.checks])}"
        names = {
            (own, *at): Task((own, *at), tasks.after, TaskRef((name, *at)), *self.checks)
            for at in np.ndindex(*map(len, chunks))
        }
        return array_over(own, self.tasks | names, self.sources, chunks, made.dtype)

    def stored(self, windowed: Windowed, inputs: list[Definition], outputs: list[Definition]) -> bytes:
        """The phase as a program. It takes the bounds of its windows, their lengths, and then its inputs."""
        numbers = [*(value for window in windowed.windows.values() for value in window), *windowed.lengths.values()]
        guards, parameters = list[Guard](), []
        boxes: dict[Any, Array] = {m: Array(m.name, m.dtype, ()) for m in (*inputs, *outputs) if _is_boxed(m)}
        for at, made in enumerate([*numbers, *(boxes.get(made) or windowed.define(made) for made in inputs)]):
            path: Path = (("argument", at),)
            kind = np.ndarray if isinstance(made, Array) else int if at < len(numbers) else made.dtype.type
            guards.append(Guard(path, "type", describe(kind)))
            guards += [Guard(path, "array", (made.dtype.name, _rank(made), True))] * isinstance(made, Array)
            parameters.append(Parameter(path, made))
        formals = tuple(Formal(f"x{at}") for at in range(len(parameters)))
        constants = [
            windowed.node(self.constants[a]) for a in effects_of(windowed.phase.nodes).arrays if a in self.constants
        ]
        body: list[Node] = [*constants, *(Tasklet(m, Read(boxes[m].at())) for m in boxes if m in inputs)]
        body += windowed.statements()
        body += (node for m in boxes if m in outputs for node in (Allocate(boxes[m]), Tasklet(boxes[m].at(), m)))
        returned = [boxes.get(made) or windowed.define(made) for made in outputs]
        values = tuple(made.whole if isinstance(made, Array) else made for made in returned)
        kinds = (Result("array" if isinstance(made, Array) else "numpy", at) for at, made in enumerate(returned))
        body.append(Return(values, Result("tuple", None, tuple(kinds))))
        program = Program(self.name, Interface(formals, tuple(guards), tuple(parameters)), tuple(body))
        return pickle.dumps((to_data(for_any_caller(program)), self.options["target"], self.options["fastmath"]))

    def run(self, phase: Phase, outputs: list[Definition]) -> None:
        windowed, inputs = (
            Windowed(phase, self.dimensions, self.constants),
            [m for m in inputs_of(phase) if m not in self.constants],
        )
        if not outputs and not effects_of(phase.nodes).raises:
            return
        stored, written, numbers = (
            self.stored(windowed, inputs, outputs),
            effects_of(phase.nodes).writes,
            list(windowed.windows),
        )
        token = tokenize(stored, [self.blocks[made].name for made in inputs], self.edges)
        name, code = f"{self.name}_phase-{token}", f"code-{tokenize(stored)}"
        self.tasks[code], found = DataNode(code, stored), [dict[Any, Any]() for _ in outputs]
        for position in itertools.product(*(range(len(self.edges[number]) - 1) for number in numbers)):
            own = {n: (self.edges[n][at], self.edges[n][at + 1]) for n, at in zip(numbers, position, strict=True)}
            spans = {
                n: (max(start - phase.halos[n][0], 0), stop + phase.halos[n][1]) for n, (start, stop) in own.items()
            }
            bounds = [bound for n in numbers for bound in (*own[n], spans[n][0])]
            bounds += [max(min(spans[n][1], size.constant or 0) - spans[n][0], 0) for n, size in windowed.lengths]
            givens, pieces = (
                zip(*(self.gathered(made, spans, made in written) for made in inputs), strict=True)
                if inputs
                else ((), ())
            )
            subscripts = [self.inner(made, own, spans) for made in outputs]
            plan = DataNode(None, (givens, subscripts))
            whole = self.add((name, *position), tasks.run_phase, TaskRef(code), tuple(bounds), plan, *pieces)
            self.checks += [whole] * (not outputs)
            for parts in found:
                parts[position] = whole
        for at, made in enumerate(outputs):
            self.blocks[made] = self.finished(
                f"{self.name}_part-{at}{token}", at, made, found[at], numbers, phase.totals.get(made, {})
            )

    def inner(self, made: Definition, own: dict[int, Any], spans: dict[int, Any]) -> tuple[slice, ...] | None:
        if not (split := {axis: n for axis, n in self.split_axes(made).items() if n in own}):
            return None
        cuts = {axis: slice(own[n][0] - spans[n][0], own[n][1] - spans[n][0]) for axis, n in split.items()}
        return tuple(cuts.get(axis, slice(None)) for axis in range(_rank(made)))

    def gathered(self, made: Definition, spans: dict[int, Any], is_written: bool) -> tuple[tasks.Given, Any]:
        """The pieces of blocks that a window covers."""
        (name, edges), split = self.blocks[made], self.split_axes(made)
        rows = [list(_overlaps(edges[a], *spans[split[a]])) if a in split else [(0, None)] for a in range(_rank(made))]
        shape: tuple[int | None, ...] | None = () if _is_boxed(made) else None
        if isinstance(made, Array):
            sizes = (size.constant for size in made.shape)
            shape = tuple(
                max(min(spans[split[a]][1], s or 0) - spans[split[a]][0], 0) if a in split else s
                for a, s in enumerate(sizes)
            )
        pieces = []
        for choice in itertools.product(*rows):
            block, cuts = (name, *(at for at, _ in choice)), tuple(cut for _, cut in choice)
            if any(cuts):
                subscript = DataNode(None, tuple(slice(*cut or (None,)) for cut in cuts))
                pieces.append(
                    self.add((f"halo-{tokenize(name, cuts)}", *block[1:]), tasks.piece, TaskRef(block), subscript)
                )
            else:
                pieces.append(TaskRef(block))
        return tasks.Given(tuple(map(len, rows)), made.dtype, shape, is_written), List(*pieces)

    def finished(
        self, name: str, at: int, made: Definition, found: dict[Any, Any], numbers: list[int], totals: dict[int, str]
    ) -> Blocks:
        """Along a dimension that it lacks, its parts are combined, or else are all the same."""
        split, groups = self.split_axes(made), dict[Any, list[Any]]()
        lengths = {axis: made.shape[axis].constant or 0 for axis in split}  # type: ignore[union-attr]
        edges = {a: [e for e in self.edges[n][:-1] if e < lengths[a] or not e] + [lengths[a]] for a, n in split.items()}
        edges |= {axis: [0, lengths[axis]] for axis, number in split.items() if number not in numbers}
        for position, whole in found.items():
            places = dict(zip(numbers, position, strict=True))
            block = tuple(places.get(split[axis], 0) if axis in split else 0 for axis in range(_rank(made)))
            is_repeated = any(place and n not in totals and n not in split.values() for n, place in places.items())
            if not is_repeated and all(block[axis] < len(edges[axis]) - 1 for axis in split):
                key = (f"{name}-of", *position) if totals else (name, *block)
                groups.setdefault(block, []).append(self.add(key, operator.getitem, whole, at))
        for block, parts in groups.items() if totals else ():
            (combiner,) = set(totals.values())
            while len(parts) > _PARTS_AT_ONCE:
                starts = range(0, len(parts), _PARTS_AT_ONCE)
                parts = [
                    self.add(
                        (f"{name}-{len(parts)}", *block, first),
                        tasks.combined,
                        combiner,
                        List(*parts[first : first + _PARTS_AT_ONCE]),
                    )
                    for first in starts
                ]
            self.add((name, *block), tasks.combined, combiner, List(*parts))
        return Blocks(name, edges)


def _overlaps(edges: Sequence[int], start: int, stop: int) -> Iterator[tuple[int, tuple[int, int] | None]]:
    """Each block that meets the span, and the part of it that does, unless that is all."""
    for at in range(bisect.bisect(edges, start) - 1, min(bisect.bisect_left(edges, stop), len(edges) - 1)):
        first, last = max(start, edges[at]) - edges[at], min(stop, edges[at + 1]) - edges[at]
        if first < last:
            yield at, None if last - first == edges[at + 1] - edges[at] else (first, last)


def with_dask_arrays(form: Result, values: list[Any]) -> Result:
    """The form of the result, with a literal for each value. A number is a Dask array with no axes, where one fits."""
    if form.kind in _VALUES:
        return Result("literal", values[form.detail])
    if form.kind in _NEED_NUMBERS:
        (known,) = dask.compute({leaf.detail: values[leaf.detail] for leaf in leaves_of(form) if leaf.kind in _VALUES})
        computed = tuple(np.asarray(known.get(at))[()] for at in range(len(values)))
        return Result("literal", build_result(form, computed, Call(None, ())))
    items = tuple(with_dask_arrays(item, values) for item in form.items)
    if form.kind == "complex":
        real, imag = (item.detail for item in items)
        meta = np.empty((), np.result_type(real.dtype, np.complex64))
        return Result("literal", da.map_blocks(tasks.complex_number, real, imag, dtype=meta.dtype, meta=meta))
    return items[0] if form.kind == "int" else form._replace(items=items)
