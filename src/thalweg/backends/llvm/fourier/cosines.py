"""Makhoul's cosine transform (1980): a real Fourier transform of the even elements and then the odd ones backwards,
with each result rotated by a quarter of its frequency. That is type 2, and the steps in reverse give type 3.
"""

import math

from thalweg.backends.llvm.builder import Register
from thalweg.backends.llvm.fourier.lines import Line
from thalweg.backends.llvm.fourier.panels import Panel
from thalweg.backends.llvm.fourier.plans import Plan, table
from thalweg.backends.llvm.fourier.vectors import Complex, Run, Vectors, negated, real_run


class _Reals:
    """The real numbers in a panel: two to a slot if their count is even, and otherwise one."""

    def __init__(self, panel: Panel, n: Register) -> None:
        self.panel, self.v, self.is_halved = panel, panel.v, ~n & 1

    def _places(self, index: Register) -> list[Register]:
        real, imag = self.panel.places(index >> self.is_halved)
        return [
            own := (index & self.is_halved).equals(0).select(real, imag),
            self.is_halved.equals(0).select(imag, own),
        ]

    def get(self, index: Register) -> Complex:
        return Complex(self.v.read(self._places(index)[0]), self.v.number(0))

    def put(self, index: Register, value: Complex) -> None:
        own, spare = self._places(index)
        self.v.write(self.v.number(0), spare)
        self.v.write(value.real, own)

    get_down = get_one = get
    put_down = put_one = put


def _rotate(
    spectrum: Line | Panel, reals: Line | _Reals, plan: Register, n: Register, way: Register, edge: Register
) -> None:
    """From the spectrum to the reals, or back if `way` is not 0. The first is multiplied by `edge`."""
    v, first, roots = spectrum.v, spectrum.v.f.word(0), table(plan, Plan.QUARTERS)
    with v.f.when(way.equals(0)):
        reals.put_one(first, spectrum.get_one(first).scaled(edge))
        with spectrum.each(1, (n >> 1) + 1) as k:
            value = spectrum.get(k) * spectrum.roots(roots, k)
            reals.put_down(n - k, Complex(v.number(0).binary("fsub", value.imag), value.real))
            reals.put(k, value)
    with v.f.when(way.differs(0)):
        spectrum.put_one(first, reals.get_one(first).scaled(edge))
        with spectrum.each(1, (n >> 1) + 1) as k:
            value = Complex(reals.get(k).real, negated(reals.get_down(n - k).real))
            spectrum.put(k, value * spectrum.roots(roots, k).conjugate())


def _edge(v: Vectors, way: Register, is_orthogonal: Register) -> Register:
    weight = way.equals(0).select(v.number(math.sqrt(0.5)), v.number(math.sqrt(2)))
    return is_orthogonal.equals(0).select(v.number(1), weight)


def _define_for_panels(unit: Vectors) -> None:
    for name, is_before in (("cosine_before_panel", True), ("cosine_after_panel", False)):
        with unit.function(name, 6) as v:
            f, (plan, n, flip, is_orthogonal, inside, outside) = v.f, v.f.arguments
            recipe = table(plan, Plan.DOWN) if is_before else None
            panel, line = Panel(v, inside, flip, recipe), _Reals(Panel(v, outside, f.word(0), recipe), n)
            with f.when(flip.differs(0) if is_before else flip.equals(0)):
                _rotate(panel, line, plan, n, f.word(int(is_before)), _edge(v, flip, is_orthogonal))
                f.give()
            with f.counting(0, n) as j:
                place = (j * 2).minimum((n - j) * 2 - 1)
                if is_before:
                    _Reals(panel, n).put(j, line.get(place))
                else:
                    line.put(place, _Reals(panel, n).get(j))


def define_cosines(unit: Vectors) -> None:
    """`cosine_before_panel(plan, n, flip, is_orthogonal, panel, other)` starts from the other panel, and
    `cosine_after_panel` ends there. `rotate_line` and `sort_line` go between the user's line and the work.
    """
    _define_for_panels(unit)
    with unit.function("rotate_line", 9) as v:
        plan, n, flip, is_orthogonal, work, address, step, *share = v.f.arguments
        spectrum, line = Line(v, v.dense(work), *share), Line(v, real_run(address, step), *share)
        _rotate(spectrum, line, plan, n, flip, _edge(v, flip, is_orthogonal))
    with unit.function("sort_line", 7) as v:
        f, (n, flip, work, address, step, *share) = v.f, v.f.arguments
        pairs, line = (Line(v, run, *share) for run in (Run(address, step * 2, step), real_run(address, step)))
        inside = Line(v, real_run(work, v.size), *share)
        with f.when(flip.equals(0)):
            with f.when((n & 1).differs(0)):
                inside.put_one(n >> 1, line.get_one(n - 1))
            with pairs.each(0, n >> 1) as j:
                inside.put(j, pair := pairs.get(j))
                inside.put_down(n - 1 - j, Complex(pair.imag, pair.real))
        with f.when(flip.differs(0)):
            with f.when((n & 1).differs(0)):
                line.put_one(n - 1, inside.get_one(n >> 1))
            with pairs.each(0, n >> 1) as j:
                pairs.put(j, Complex(inside.get(j).real, inside.get_down(n - 1 - j).real))
