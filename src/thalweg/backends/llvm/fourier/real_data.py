"""What comes after a complex transform to make it one of real data, or before it to make it one that gives such.

A real line of even length is taken as half as many complex numbers. Two lines never share a transform, since the
rounding errors and the NaNs of one would reach the other.
"""

from typing import TypeVar

from thalweg.backends.llvm.builder import Register
from thalweg.backends.llvm.fourier.lines import Line
from thalweg.backends.llvm.fourier.panels import Panel
from thalweg.backends.llvm.fourier.plans import Plan, table
from thalweg.backends.llvm.fourier.vectors import Complex, Run, Vectors, negated

_Store = TypeVar("_Store", Line, Panel)


def _convert(v: Vectors, target: _Store, source: _Store, plan: Register, n: Register, is_inverse: Register) -> None:
    f, points, first, zero = v.f, plan[Plan.POINTS], v.f.word(0), v.number(0)
    head, middle = source.get_one(first), (points >> 1) + 1
    with f.when(n.equals(points)):
        target.put_one(first, Complex(head.real, zero))
        with target.each(1, middle) as k:
            target.put(k, value := source.get(k))
            with f.when(is_inverse):
                target.put_down(points - k, value.conjugate())
        f.give()
    with f.when(is_inverse):
        last = source.get_one(points).real
        target.put_one(first, Complex(head.real.binary("fadd", last), head.real.binary("fsub", last)))
    with f.when(~is_inverse):
        target.put_one(first, Complex(head.real.binary("fadd", head.imag), zero))
        target.put_one(points, Complex(head.real.binary("fsub", head.imag), zero))
    weight, halves = is_inverse.select(v.number(1), v.number(0.5)), table(plan, Plan.HALVES)
    with target.each(1, middle) as k:
        low, high, root = source.get(k), source.get_down(points - k).conjugate(), source.roots(halves, k)
        even = (low + high).scaled(weight)
        odd = (low - high) * Complex(root.real, is_inverse.select(negated(root.imag), root.imag))
        target.put(k, odd.plus_scaled(weight, even))
        target.put_down(points - k, Complex(*_mirrored(even, odd.scaled(weight))))


def _mirrored(even: Complex, odd: Complex) -> tuple[Register, Register]:
    """The conjugate of the difference, with no -0.0 where the parts cancel."""
    return (even - odd).real, (odd - even).imag


def define_conversions(unit: Vectors) -> None:
    """`before_panel(plan, n, panel)`, `after_panel`, and `convert_line(plan, n, flip, target, source, part, parts)`."""
    for name, is_inverse in (("before_panel", True), ("after_panel", False)):
        with unit.function(name, 3) as v:
            plan, n, address = v.f.arguments
            panel = Panel(v, address, v.f.word(is_inverse * v.bytes), table(plan, Plan.DOWN) if is_inverse else None)
            _convert(v, panel, panel, plan, n, v.f.word(int(is_inverse)).differs(0))
    with unit.function("convert_line", 11) as v:
        plan, n, flip, *runs, part, parts = v.f.arguments
        target, source = (Line(v, Run(*run), part, parts) for run in (runs[:3], runs[3:]))
        _convert(v, target, source, plan, n, flip.differs(0))
