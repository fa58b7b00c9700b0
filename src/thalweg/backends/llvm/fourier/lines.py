"""Transform one line with all the lanes, by Bailey's four steps: down the columns of a matrix, and then along its rows.

Each function does one `part` of so many `parts`, which threads may share.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from thalweg.backends.llvm.builder import Register, Word
from thalweg.backends.llvm.fourier.panels import Panel
from thalweg.backends.llvm.fourier.plans import Plan, table
from thalweg.backends.llvm.fourier.vectors import Complex, Run, Vectors, negated


@contextmanager
def _share(v: Vectors, count: Register, part: Register, parts: Register) -> Iterator[Register]:
    """The first of each vector's elements, among this part's."""
    each = (count + parts * v.lanes - 1) // (parts * v.lanes) * v.lanes
    with v.f.counting(each * part, (each * (part + 1)).minimum(count), v.lanes) as first:
        yield first


class Line:
    """It is used as a `Panel` is, but an index stands for a vector of neighbours, upwards or downwards."""

    def __init__(self, v: Vectors, run: Run, part: Register, parts: Register) -> None:
        self.v, self.run, self.part, self.parts = v, run, part, parts

    def get(self, index: Register) -> Complex:
        return self.v.load(self.run.at(index), self.v.lanes)

    def put(self, index: Register, value: Complex) -> None:
        self.v.store(value, self.run.at(index), self.v.lanes)

    def get_down(self, index: Register) -> Complex:
        return self.v.reversed(self.get(index - (self.v.lanes - 1)))

    def put_down(self, index: Register, value: Complex) -> None:
        self.put(index - (self.v.lanes - 1), self.v.reversed(value))

    def get_one(self, index: Register) -> Complex:
        return self.v.load(self.run.at(index), 1)

    def put_one(self, index: Register, value: Complex) -> None:
        self.v.store(value, self.run.at(index), self.part.equals(0).select(1, 0))

    def roots(self, table: Register, index: Register) -> Complex:
        return self.v.load(self.v.dense(table).at(index), self.v.lanes)

    @contextmanager
    def each(self, start: Word, stop: Register) -> Iterator[Register]:
        """The last vector may overlap the one before it."""
        with _share(self.v, stop - start, self.part, self.parts) as first:
            yield (first + start).minimum(stop - self.v.lanes)


def define_lines(unit: Vectors) -> None:
    """`down_columns(plan, panel, flip, line, work, part, parts)` leaves the twiddled matrix in `work`, transposed.

    `along_rows`, with a scale besides, takes it from there to the line, which may be `work` itself.
    `multiply(target, source, factors, count, flip, part, parts, scale)` conjugates the factors if there is a flip.
    """
    with unit.function("down_columns", 9) as v:
        f, (plan, panel, flip, *run, work, part, parts) = v.f, v.f.arguments
        line, height, width, recipe = Run(*run), plan[Plan.HEIGHT], plan[Plan.WIDTH], table(plan, Plan.DOWN)
        slots, fine, matrix = Panel(v, panel, f.word(0)), table(plan, Plan.FINE), v.dense(work)
        with _share(v, width, part, parts) as column:
            lanes = (width - column).minimum(v.lanes)
            f.call("void", "fetch", panel, flip, height, *line.at(column).every(width), line.step, lanes, recipe)
            f.call("void", "butterflies", recipe, panel)
            coarse = v.dense(table(plan, Plan.COARSE)).at(column // v.lanes * height).address
            with slots.each(1, height) as row:
                slots.put(row, slots.get(row) * (v.read_slot(fine + row * (2 * v.bytes)) * slots.roots(coarse, row)))
            rows = matrix.at(column * height)
            f.call("void", "deliver", panel, flip, height, *rows, matrix.step * height, lanes, v.one())

    with unit.function("along_rows", 9, scales=True) as v:
        f, (plan, panel, flip, *run, work, part, parts, scale) = v.f, v.f.arguments
        line, height, width, recipe = Run(*run), plan[Plan.HEIGHT], plan[Plan.WIDTH], table(plan, Plan.ALONG)
        with _share(v, height, part, parts) as row:
            lanes, matrix = (height - row).minimum(v.lanes), v.dense(work)
            f.call("void", "fetch", panel, flip, width, *matrix.at(row).every(height), matrix.step, lanes, recipe)
            f.call("void", "butterflies", recipe, panel)
            f.call("void", "deliver", panel, flip, width, *line.at(row).every(height), line.step, lanes, scale)

    with unit.function("multiply", 11, scales=True) as v:
        *runs, factors, count, flip, part, parts, scale = v.f.arguments
        target, source = (Line(v, Run(*run), part, parts) for run in (runs[:3], runs[3:]))
        with target.each(0, count) as index:
            factor = target.roots(factors, index)
            factor = Complex(factor.real, flip.differs(0).select(negated(factor.imag), factor.imag))
            target.put(index, (source.get(index) * factor).scaled(v.everywhere(scale)))
