"""The routines that compiled code calls, which `runtime.fourier` describes."""

import functools
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from thalweg.backends.llvm import machine
from thalweg.backends.llvm.builder import WORD, Module, Register, Variable
from thalweg.backends.llvm.fourier.butterflies import define_butterflies
from thalweg.backends.llvm.fourier.cosines import define_cosines
from thalweg.backends.llvm.fourier.lines import define_lines
from thalweg.backends.llvm.fourier.panels import define_moves
from thalweg.backends.llvm.fourier.plans import Plan, aligned, buffer_bytes, cached, define_plans, keep_copy, table
from thalweg.backends.llvm.fourier.real_data import define_conversions
from thalweg.backends.llvm.fourier.vectors import Run, Vectors, define_copy, real_run
from thalweg.backends.llvm.runtime.services import StoredCode
from thalweg.ir.dtypes import DTYPES
from thalweg.runtime.fourier import ALL_PHASES, JOB_WORDS, PHASES, SCRATCH_BYTES, Kind
from thalweg.target import Processor, host

_PLAN, _LENGTH, _KIND, _HEAD = range(PHASES + 1, PHASES + 5)
assert _HEAD + len(Plan) <= JOB_WORDS
_SLACK = 64
_EXPORTS = "prepare", "begin", "run", "fast_length"


def _has(kind: Register, flag: Kind) -> Register:
    return (kind & int(flag)).differs(0)


def _bit(kind: Register, flag: Kind) -> Register:
    return _has(kind, flag).select(1, 0)


def _define_preparation(unit: Vectors) -> None:
    with unit.function("prepare", 5, "i64") as v:
        f, (job, n, kind, side_by_side, is_shared) = v.f, v.f.arguments
        is_halved, is_cosine, head = _bit(kind, Kind.HALF) & ~n, _bit(kind, Kind.COSINE), job + _HEAD * WORD
        found = cached(key := n * 8 + is_cosine * 4 + is_halved * 2 + side_by_side)
        with f.when(is_new := found.equals(0), rarely=True):
            head[Plan.KEY] = key
            f.call("void", "lay_out", head, n, is_halved, is_cosine, side_by_side)
        plan = is_new.select(head, found)
        panel, work = plan[Plan.PANEL_BYTES], plan[Plan.WORK_BYTES]
        job[_PLAN], job[_LENGTH], job[_KIND] = found, n, kind
        job[SCRATCH_BYTES] = panel + work * is_shared.equals(0).select(1, 0) + _SLACK
        job[PHASES] = (plan[Plan.PADDED] > plan[Plan.POINTS]).select(7, 2) + _bit(kind, Kind.HALF) + is_cosine * 2
        f.give(is_new.select(work + panel + plan[Plan.BYTES], work * is_shared) + _SLACK)

    with unit.function("begin", 2) as v:
        f, (job, memory) = v.f, v.f.arguments
        with f.when(job[_PLAN].equals(0)):
            head, work = job + _HEAD * WORD, aligned(memory)
            panel = work + head[Plan.WORK_BYTES]
            job[_PLAN] = plan = f.call("i64", "memcpy", panel + head[Plan.PANEL_BYTES], head, len(Plan) * WORD)
            f.call("void", "fill", plan, job[_LENGTH], _bit(job[_KIND], Kind.COSINE), work, panel)
            keep_copy(plan)


def _chosen(condition: Register, one: Run, other: Run) -> Run:
    return Run(*map(condition.select, one, other))


class _Transform:
    """Emits `run`."""

    def __init__(self, v: Vectors, has_cosines: bool) -> None:
        self.v, self.f = v, v.f
        job, memory, scratch, self.phase, part, parts, self.count, *sides, _, self.scale = v.f.arguments
        source, source_step, self.source_pitch, source_first, target, target_step, self.target_pitch, first = sides
        source, target = source + self.source_pitch * source_first, target + self.target_pitch * first
        self.plan, self.n, kind, self.share = job[_PLAN], job[_LENGTH], job[_KIND], (part, parts)
        is_half, is_inverse = _has(kind, Kind.HALF), _has(kind, Kind.INVERSE)
        self.to_half, self.from_half = is_half & ~is_inverse, is_half & is_inverse
        self.flip, self.points, self.panel = is_inverse.select(v.bytes, 0), self.plan[Plan.POINTS], aligned(scratch)
        self.work = self.phase.equals(ALL_PHASES).select(self.panel + self.plan[Plan.PANEL_BYTES], aligned(memory))
        self.source = self._run(source, source_step, _has(kind, Kind.REAL_SOURCE))
        self.is_cosine, self.is_orthogonal = has_cosines, _bit(kind, Kind.ORTHOGONAL)
        self.target = self._run(target, target_step, is_half if has_cosines else self.from_half)
        self.steps = source_step, target_step
        self.passed = Variable(self.f, "i64")

    def _run(self, address: Register, step: Register, is_real: Register) -> Run:
        reals = _chosen(self.n > self.points, Run(address, step * 2, step), real_run(address, step))
        return _chosen(is_real, reals, Run(address, step, self.f.word(self.v.size)))

    def emit(self) -> None:
        f = self.f
        with f.when(self.plan[Plan.WIDTH].equals(1)):
            with f.counting(0, self.count, self.v.lanes) as first:
                self._side_by_side((self.count - first).minimum(self.v.lanes), *self._lines(first))
            f.give()
        with f.counting(0, self.count) as line:
            self.passed.set(0)
            (self._cosine if self.is_cosine else self._fourier)(*self._lines(line))

    def _lines(self, index: Register) -> list[Run]:
        sides = (self.source, self.source_pitch), (self.target, self.target_pitch)
        return [run._replace(address=run.address + pitch * index) for run, pitch in sides]

    def _side_by_side(self, lanes: Register, source: Run, target: Run) -> None:
        f, plan, panel, recipe = self.f, self.plan, self.panel, table(self.plan, Plan.DOWN)
        outside, flip, half = panel, self.flip, (self.n >> 1) + 1
        if self.is_cosine:
            outside, flip, half = panel + (plan[Plan.PANEL_BYTES] >> 1), f.word(0), self.points
        cosine = plan, self.n, self.flip, self.is_orthogonal, panel, outside
        taken, given = (side.select(half, self.points) for side in (self.from_half, self.to_half))
        f.call("void", "fetch", outside, flip, taken, *source, self.source_pitch, lanes, recipe)
        if self.is_cosine:
            f.call("void", "cosine_before_panel", *cosine)
        with f.when(self.from_half):
            f.call("void", "before_panel", plan, self.n, panel)
        f.call("void", "butterflies", recipe, panel)
        with f.when(self.to_half):
            f.call("void", "after_panel", plan, self.n, panel)
        if self.is_cosine:
            f.call("void", "cosine_after_panel", *cosine)
        f.call("void", "deliver", outside, flip, given, *target, self.target_pitch, lanes, self.scale)

    @contextmanager
    def _next_phase(self) -> Iterator[None]:
        self.passed.set((number := self.passed.get()) + 1)
        with self.f.when(self.phase.equals(ALL_PHASES) | self.phase.equals(number)):
            yield

    def _call(self, name: str, *arguments: Any, scale: Register | None = None) -> None:
        with self._next_phase():
            self.f.call("void", name, *arguments, *self.share, *([scale] if scale else []))

    def _four_steps(self, source: Run, work: Run, target: Run, flip: Register | int, scale: Register) -> None:
        self._call("down_columns", self.plan, self.panel, flip, *source, work.address)
        self._call("along_rows", self.plan, self.panel, flip, *target, work.address, scale=scale)

    def _cosine(self, source: Run, target: Run) -> None:
        f, v = self.f, self.v
        last = self.work + self.plan[Plan.WORK_BYTES] - buffer_bytes(v, self.plan[Plan.PADDED])

        def cosine_step(line: Run, step: Register, rotates: Register) -> None:
            with self._next_phase():
                sides = last, line.address, step, *self.share
                with f.when(rotates):
                    f.call("void", "rotate_line", self.plan, self.n, self.flip, self.is_orthogonal, *sides)
                with f.when(~rotates):
                    f.call("void", "sort_line", self.n, self.flip, *sides)

        def inside(is_real: Register) -> Run:
            return self._run(last, is_real.select(v.size, 2 * v.size), is_real)

        cosine_step(source, self.steps[0], self.from_half)
        self._fourier(inside(self.to_half), inside(self.from_half))
        cosine_step(target, self.steps[1], self.to_half)

    def _fourier(self, source: Run, target: Run) -> None:
        f, v, plan, flip, padded = self.f, self.v, self.plan, self.flip, self.plan[Plan.PADDED]
        first, second, third = (v.dense(self.work + buffer_bytes(v, padded) * at) for at in range(3))
        with f.when(self.from_half):
            self._call("convert_line", plan, self.n, flip, *second, *source)
        given, wanted = _chosen(self.from_half, second, source), _chosen(self.to_half, first, target)
        with f.when(padded.equals(self.points)):
            self._four_steps(given, first, wanted, flip, self.scale)
        # Bluestein: between two products with a chirp, the transform is a convolution, which may be padded.
        with f.when(padded > self.points):
            with self._next_phase():
                with f.when(self.share[0].equals(0)):
                    f.call("i64", "memset", third.at(self.points).address, 0, (padded - self.points) * third.step)
                chirp = table(plan, Plan.CHIRP), self.points, flip
                f.call("void", "multiply", *third, *given, *chirp, *self.share, v.one())
            self._four_steps(third, first, first, 0, v.one())
            self._call("multiply", *first, *first, table(plan, Plan.FILTER), padded, flip, scale=v.one())
            self._four_steps(first, third, third, v.bytes, v.one())
            self._call("multiply", *wanted, *third, table(plan, Plan.CHIRP), self.points, flip, scale=self.scale)
        with f.when(self.to_half):
            self._call("convert_line", plan, self.n, flip, *target, *first)


def emit_routines(dtype: str, has_cosines: bool, processor: Processor) -> str:
    """Cosine transforms are a third of the code, which other programs do not wait for."""
    unit = Vectors(Module(machine.function_attributes(processor)), DTYPES[dtype], processor)
    for define in (define_copy, define_butterflies, define_moves, define_lines, define_conversions, define_plans):
        define(unit)
    if has_cosines:
        define_cosines(unit)
    _define_preparation(unit)
    with unit.function("run", 16, scales=True) as v:
        _Transform(v, has_cosines).emit()
    for name, function in unit.module.functions.items():
        function.linkage = "" if name in _EXPORTS else "internal"
    return str(unit.module)


@functools.cache
def _library(dtype: str, family: str) -> Any:
    code = StoredCode(f"{family} {dtype}", lambda: emit_routines(dtype, family == "cosine", host()))
    library = machine.load(code.wait(), _EXPORTS, {})
    # Kernels hold its addresses until the process ends.
    library._dispose = lambda: None
    return library


def address_of(name: str) -> int:
    """Of a routine, a precision and a family, as in "run float64 fourier" or "begin float32 cosine"."""
    routine, *variant = name.split()
    return int(_library(*variant)[routine])
