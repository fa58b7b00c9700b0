"""Transform an array along one axis: share its lines among threads, which call the native routines.

Which way a line is transformed, and so its bits, follows from the shapes and the strides alone.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from thalweg.frontend.evaluation.prange.loops import promised_loop
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.table import NoLoweringError
from thalweg.frontend.state.values import View
from thalweg.ir.dataflow import Step
from thalweg.ir.dtypes import DTYPES, INT64, DType, complex_dtype, real_dtype
from thalweg.ir.expressions import AXES, FALSE, TRUE, Expr, Memlet, Value, all_of, apply, compare, from_poly
from thalweg.ir.nodes import Elementwise, ForeignCall
from thalweg.library.emit.arrays import copy_into
from thalweg.library.emit.element_loops import element, repeat, unravelled
from thalweg.library.foreign.routines import may_call_routines
from thalweg.library.numpy.shapes.reshaping import kept_order
from thalweg.runtime.fourier import ALL_PHASES, JOB_WORDS, PHASES, ROUTINES, SCRATCH_BYTES, Kind
from thalweg.symbolic.polynomial import ONE, ZERO, Poly, PolyLike, ceil_divide, maximum, minimum, poly, product

# With fewer lines, most lanes would idle if each had one.
_FEWEST_SIDE_BY_SIDE = 8
# Longer rows are done alone, in the first-level cache. Columns would then be gathered, so their panel may have 4 MiB.
_LONGEST_ROW, _LONGEST_COLUMN = 1024, 2**15
# One call takes about so many elements, and whole vectors of the widest kind.
_CALL_ELEMENTS, _VECTOR_BYTES = 2048, 64
# A lone line of this length is worth a parallel region for each phase, with a part for each so many elements.
_SHORTEST_SHARED, _PART_ELEMENTS = 2**15, 2**13
# The cost model charges a routine for one element what the transform of so many takes.
_ELEMENTS_PER_CHARGE = 32
_BYTE = DTYPES["uint8"]


class Transform(NamedTuple):
    """`length` is that of the real side, if there is one."""

    axis: int
    length: Poly
    kind: Kind
    scale: Expr

    def _side(self, is_inverse: bool) -> Poly:
        is_half = self.kind & (Kind.HALF | Kind.COSINE) == Kind.HALF and (Kind.INVERSE in self.kind) == is_inverse
        return self.length // 2 + 1 if is_half else self.length

    @property
    def taken(self) -> Poly:
        return self._side(is_inverse=True)

    @property
    def given(self) -> Poly:
        return self._side(is_inverse=False)


def routine(context: Context, name: str, *arguments: Any, writes: tuple[Memlet, ...] = ()) -> Poly:
    """Gives its result, which means nothing if it has none."""
    if not may_call_routines(context):
        raise NoLoweringError("a Fourier transform in a stored graph or on a GPU")
    for view in writes:
        context.note_effect(view.array)
    values = tuple(from_poly(value) if isinstance(value, int | Poly) else value for value in arguments)
    written = frozenset(at for at, value in enumerate(values) if any(value is view for view in writes))
    answer = Value("answer")
    results = (answer,) if name.startswith(("prepare", "fast_length")) else ()
    context.emit(ForeignCall(f"{ROUTINES} {name}", "routine", values, results, written))
    return poly(answer)


def part_of(view: View, axis: int, start: PolyLike, stop: Poly) -> View:
    positions = [
        position + start if at == axis else position for at, position in enumerate(map(poly, AXES[: view.ndim]))
    ]
    return View(view.memlet.view(positions, with_size(view.shape, axis, stop - start)), view.writeable)


def with_size(shape: tuple[Poly, ...], axis: int, size: Poly) -> tuple[Poly, ...]:
    return (*shape[:axis], size, *shape[axis + 1 :])


def fill_padded(context: Context, target: View, source: View, axis: int) -> None:
    """The source is no longer than the target."""
    copy_into(context, part_of(target, axis, 0, source.shape[axis]), source)
    if target.shape[axis] is not source.shape[axis]:
        copy_into(context, part_of(target, axis, source.shape[axis], target.shape[axis]), 0)


def _was_just_computed(context: Context, view: View) -> bool:
    match context.region[-1:]:
        case [Step(Elementwise(), _, output)]:
            return output.array is view.memlet.array and output.array in context.fresh
    return False


def transform_lines(context: Context, transform: Transform, source: View, target: View | DType, order: Any) -> View:
    """Into a target, which may be the source, or into a new array of this dtype and order."""
    axis, is_formula = transform.axis, _was_just_computed(context, source)
    if isinstance(target, View):
        result = target
    else:
        result = context.allocate(target, with_size(source.shape, axis, transform.given), order)
    is_real = source.dtype.kind != "c" and transform.kind != Kind.HALF | Kind.INVERSE
    precision = real_dtype(result.dtype)
    dtype = precision if is_real else complex_dtype(precision)
    is_whole = context.specialise(compare("less_equal", transform.taken, source.shape[axis]))
    kept = transform.taken if is_whole else context.facts.simplify(minimum(transform.taken, source.shape[axis]))
    source = part_of(source, axis, 0, kept)
    needs_copy = not is_whole or source.dtype is not dtype or not source.memlet.is_strided
    kind = transform.kind | Kind.REAL_SOURCE if is_real else transform.kind
    batch = _Batch(context, transform._replace(kind=kind), source, result, dtype)
    batch.emit(needs_copy, is_formula)
    return result


def _in_order(context: Context, count: Poly, trip: Callable[[Poly], Any]) -> None:
    repeat(context, ZERO, count, lambda index, _: trip(index))


class _Batch:
    """The fastest of the other axes, as far as they have one stride together, are the `group`. It numbers the lines."""

    def __init__(self, context: Context, transform: Transform, source: View, target: View, dtype: DType) -> None:
        self.context, self.transform, self.source, self.target, self.dtype = context, transform, source, target, dtype
        self.variant = f"{real_dtype(dtype).name} {'cosine' if Kind.COSINE in transform.kind else 'fourier'}"
        self.others = [at for at in kept_order(target) if at != transform.axis and target.shape[at] is not ONE]

    def emit(self, needs_copy: bool, is_formula: bool) -> None:
        context, axis, target = self.context, self.transform.axis, self.target
        is_few = compare("less", product(target.shape[at] for at in self.others), _FEWEST_SIDE_BY_SIDE)
        is_shared = all_of(is_few, compare("less_equal", _SHORTEST_SHARED, self.transform.length))
        if (truth := context.specialise(is_shared)) is not None:
            is_shared = TRUE if truth else FALSE
        # Rows that need a copy get it a few at a time, and the formula that makes them is then computed there.
        has_rows = bool(self.others) and kept_order(target)[-1] == axis and is_shared is FALSE
        is_staged = has_rows and (needs_copy or is_formula)
        if needs_copy and not is_staged:
            copy = context.allocate(self.dtype, with_size(target.shape, axis, self.transform.taken), kept_order(target))
            fill_padded(context, copy, self.source, axis)
            self.source = copy
        self._choose_group([target] if is_staged else [target, self.source])
        side_by_side = context.polynomial(all_of(apply("invert", is_few), self._fits_a_panel()))
        self._prepare(side_by_side, context.polynomial(is_shared))
        context.branch(is_shared, self._in_phases, lambda: self._in_calls(side_by_side, is_staged))

    def _fits_a_panel(self) -> Expr:
        axis, length, kind, _ = self.transform
        is_row = compare("equal", self.target.memlet.strides()[axis], self.target.dtype.itemsize)
        longest = apply("where", is_row, from_poly(_LONGEST_ROW), from_poly(_LONGEST_COLUMN))
        return apply("less_equal", from_poly(length // 2 if Kind.HALF in kind else length), longest)

    def _choose_group(self, views: list[View]) -> None:
        def follows(outer: int, inner: int) -> bool:
            return all(v.memlet.strides()[outer] is v.memlet.strides()[inner] * v.shape[inner] for v in views)

        start = max(len(self.others) - 1, 0)
        while start and follows(self.others[start - 1], self.others[start]):
            start -= 1
        self.outer, self.group = self.others[:start], self.others[start:]
        self.count = product(self.target.shape[at] for at in self.group)

    def _prepare(self, *options: Poly) -> None:
        context, (_, length, kind, _) = self.context, self.transform
        self.job = context.allocate(INT64, [poly(JOB_WORDS)])
        job = self.job.memlet
        size = routine(context, f"prepare {self.variant}", job, length, int(kind), *options, writes=(job,))
        self.memory = context.allocate(_BYTE, [maximum(size, 0)]).memlet
        routine(context, f"begin {self.variant}", job, self.memory, writes=(job, self.memory))
        self.scratch_bytes = maximum(self._word(SCRATCH_BYTES), 0)

    def _word(self, at: int) -> Poly:
        return self.context.polynomial(element(self.context, self.job, [poly(at)]).expr)

    def _named(self, number: Poly) -> Poly:
        return self.context.polynomial(from_poly(number), longest=1)

    def _each_piece(self, loop: Callable[..., Any], pieces: Poly, action: Callable[[list[Poly], Poly], Any]) -> None:
        """One loop over so many pieces of every group, so that threads find enough even if an axis is short."""
        shape = (*(self.target.shape[at] for at in self.outer), pieces)

        def trip(number: Poly) -> None:
            *places, piece = map(self._named, unravelled(number, shape)) if self.outer else [number]
            action(
                [places[self.outer.index(at)] if at in self.outer else ZERO for at in range(self.target.ndim)], piece
            )

        if product(shape) is ONE:
            return trip(ZERO)
        loop(self.context, product(shape), trip)

    def _in_calls(self, side_by_side: Poly, is_staged: bool) -> None:
        length, lanes = self.transform.length, _VECTOR_BYTES // real_dtype(self.dtype).itemsize
        unit = side_by_side * (lanes - 1) + 1
        each = maximum(self._named(ceil_divide(poly(_CALL_ELEMENTS), length * unit) * unit), 1)

        def call(positions: list[Poly], piece: Poly) -> None:
            first = piece * each
            count = minimum(self.count - first, each)
            if is_staged:
                source = self._staged(positions, first, count, each)
            else:
                source = self._side(self.source, positions, first)
            self._run((ALL_PHASES, 0, 1, count), source, positions, first, minimum(self.count, each) * length)

        self._each_piece(promised_loop, ceil_divide(self.count, each) if self.group else ONE, call)

    def _in_phases(self) -> None:
        context, parts, phases = self.context, self.transform.length // _PART_ELEMENTS, self._word(PHASES)

        def one_line(positions: list[Poly], line: Poly) -> None:
            source, size = self._side(self.source, positions, line), poly(_PART_ELEMENTS)

            def one_phase(phase: Poly) -> None:
                promised_loop(context, parts, lambda k: self._run((phase, k, parts, 1), source, positions, line, size))

            _in_order(context, phases, one_phase)

        self._each_piece(_in_order, self.count, one_line)

    def _side(self, view: View, positions: list[Poly], first: Poly) -> tuple[Any, ...]:
        axes, strides = [*self.group, self.transform.axis], view.memlet.strides()
        places = [AXES[axes.index(at)] if at in axes else position for at, position in enumerate(positions)]
        lines = view.memlet.view(places, [view.shape[at] for at in axes])
        return lines, strides[axes[-1]], strides[self.group[-1]] if self.group else ZERO, first

    def _staged(self, positions: list[Poly], first: Poly, count: Poly, each: Poly) -> tuple[Any, ...]:
        source, axis = self.source, self.transform.axis
        rows = self.context.allocate(self.dtype, [each, self.transform.taken])
        line = unravelled(first + AXES[0], tuple(source.shape[at] for at in self.group))
        places = dict(enumerate(positions)) | dict(zip(self.group, line, strict=True)) | {axis: poly(AXES[1])}
        given = View(source.memlet.view(places.values(), [count, source.shape[axis]]))
        fill_padded(self.context, part_of(rows, 0, 0, count), given, 1)
        return rows.memlet, *rows.memlet.strides()[::-1], ZERO

    def _run(self, share: Any, source: tuple[Any, ...], positions: list[Poly], first: Poly, elements: Poly) -> None:
        context, job, memory = self.context, self.job.memlet, self.memory
        scratch = context.allocate(_BYTE, [self.scratch_bytes]).memlet
        target = self._side(self.target, positions, first)
        charge = job.view([0], [elements // _ELEMENTS_PER_CHARGE + 1])
        writes = (scratch, target[0]) if share[0] is ALL_PHASES else (scratch, target[0], memory)
        arguments = job, memory, scratch, *share, *source, *target, charge, self.transform.scale
        routine(context, f"run {self.variant}", *arguments, writes=writes)
