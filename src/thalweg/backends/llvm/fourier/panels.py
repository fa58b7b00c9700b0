"""Move lines between an array and a panel, in which each has a lane.

Lines are `pitch` bytes apart. A `flip` of one vector's bytes swaps the two parts of each slot on the way in and out,
which makes the transform the inverse one.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from thalweg.backends.llvm.builder import Register
from thalweg.backends.llvm.fourier.butterflies import ORDER
from thalweg.backends.llvm.fourier.vectors import Complex, Run, Vectors


class Panel:
    """With a `recipe` its slots lie in the order that the butterflies take, and otherwise as they leave them."""

    def __init__(self, v: Vectors, address: Register, flip: Register, recipe: Register | None = None) -> None:
        self.v, self.recipe = v, recipe
        self.starts = address + flip, address + v.bytes - flip

    def places(self, index: Register) -> list[Register]:
        offset = self.recipe[index + ORDER] if self.recipe else index * (2 * self.v.bytes)
        return [start.offset(offset) for start in self.starts]

    def get(self, index: Register) -> Complex:
        return Complex(*map(self.v.read, self.places(index)))

    def put(self, index: Register, value: Complex) -> None:
        for part, place in zip((value.real, value.imag), self.places(index), strict=True):
            self.v.write(part, place)

    # An index is one slot, so it reads the same in both directions and alone.
    get_down = get_one = get
    put_down = put_one = put

    def roots(self, table: Register, index: Register) -> Complex:
        return self.v.broadcast(self.v.dense(table).at(index).address)

    @contextmanager
    def each(self, start: int, stop: Register) -> Iterator[Register]:
        with self.v.f.counting(start, stop) as index:
            yield index


def _squares(
    v: Vectors, line: Run, length: Register, pitch: Register, lanes: Register
) -> Iterator[tuple[list[Register], list[Register]]]:
    """Lines with no gaps move a vector each at a time, after which the function returns. The last square may overlap.

    For complex and then for real lines, it gives a square's indices and its rows. Spare lanes repeat the last line.
    """
    f = v.f
    for parts, applies in (2, v.is_dense(line)), (1, line.step.equals(v.size) & ~line.is_complex):
        with f.when(applies & (length >= (count := v.lanes // parts))):
            with f.counting(0, length, count) as index:
                first = index.minimum(length - count)
                start = line.address.offset(first * (parts * v.size))
                rows = [start.offset(pitch * (lanes - 1).minimum(lane)) for lane in range(v.lanes)]
                yield [first + at for at in range(count)], rows
            f.give()


def define_moves(unit: Vectors) -> None:
    """`fetch(panel, flip, length, line, pitch, lanes, recipe)`, and `deliver`, with a scale in place of the recipe."""
    with unit.function("fetch", 9) as v:
        address, flip, length, *run, pitch, lanes, recipe = v.f.arguments
        panel, line = Panel(v, address, flip, recipe), Run(*run)
        for indices, rows in _squares(v, line, length, pitch, lanes):
            parts = iter(v.transposed([v.read(row) for row in rows]))
            for index in indices:
                panel.put(index, Complex(next(parts), next(parts) if len(indices) < len(rows) else v.number(0)))
        with v.f.counting(0, length) as index:
            panel.put(index, v.load(line.at(index)._replace(step=pitch), lanes))

    with unit.function("deliver", 8, scales=True) as v:
        address, flip, length, *run, pitch, lanes, scale = v.f.arguments
        panel, line, scale = Panel(v, address, flip), Run(*run), v.everywhere(scale)
        for indices, rows in _squares(v, line, length, pitch, lanes):
            values = [panel.get(index).scaled(scale) for index in indices]
            columns = [part for value in values for part in (value.real, value.imag)[: len(rows) // len(indices)]]
            # From the last lane down, so that the last line is overwritten by its own.
            for part, row in reversed(list(zip(v.transposed(columns), rows, strict=True))):
                v.write(part, row)
        with v.f.counting(0, length) as index:
            v.store(panel.get(index).scaled(scale), line.at(index)._replace(step=pitch), lanes)
