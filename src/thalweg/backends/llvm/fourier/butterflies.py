"""Transform a panel: a row of slots, each lane of which belongs to a transform of its own.

It is Cooley and Tukey's decimation in time, in place, so the input must lie in digit-reversed order.
"""

from collections.abc import Sequence

from thalweg.backends.llvm.builder import WORD, Register, Variable, Word
from thalweg.backends.llvm.fourier.vectors import Complex, Vectors, negated

UNROLLED = (8, 4, 2, 3, 5)
LARGEST_RADIX = 127
"""A radix costs in proportion to its size, and a larger one more than Bluestein's convolution does."""

# For a fraction of a turn, correctly rounded.
_ROOTS = {
    (1, 3): (-0.5, 0.8660254037844386),
    (1, 5): (0.30901699437494745, 0.9510565162951535),
    (2, 5): (-0.8090169943749475, 0.5877852522924731),
    (1, 8): (0.7071067811865476, 0.7071067811865476),
}

LENGTH, PASSES, RADICES, ORDER = 0, 1, 2, 48
"""The words of a panel's recipe. Radices are listed from the last pass. The order has the offset of each input's slot
and of one more, and the roots of unity follow it."""


def roots_of(recipe: Register) -> Register:
    return recipe + (recipe[LENGTH] + (ORDER + 1)) * WORD


def _cosine_and_sine(v: Vectors, turns: int, of: int) -> tuple[Register, Register]:
    cosine, sine = _ROOTS[min(turns % of, -turns % of), of]
    return v.number(cosine), v.number(sine if 2 * (turns % of) < of else -sine)


def _of_power_of_two(v: Vectors, x: Sequence[Complex]) -> list[Complex]:
    if len(x) == 1:
        return list(x)
    low, high = [], []
    for at, (even, odd) in enumerate(zip(_of_power_of_two(v, x[::2]), _of_power_of_two(v, x[1::2]), strict=True)):
        quarters, eighths = divmod(8 * at // len(x), 2)
        odd = odd.turned() if quarters else odd
        if eighths:
            odd, factor = odd + odd.turned(), _cosine_and_sine(v, 1, 8)[0]
            low.append(odd.plus_scaled(factor, even))
            high.append(odd.plus_scaled(negated(factor), even))
        else:
            low.append(even + odd)
            high.append(even - odd)
    return low + high


def _of_prime(v: Vectors, x: Sequence[Complex]) -> list[Complex]:
    """The cosines meet only the sums of opposite inputs, and the sines only their differences."""
    half, y = range(1, len(x) // 2 + 1), list(x)
    y[0] = sum((x[j] + x[-j] for j in half), x[0])
    for k in half:
        even, odd = x[0], None
        for j in half:
            cosine, sine = _cosine_and_sine(v, j * k, len(x))
            even = (x[j] + x[-j]).plus_scaled(cosine, even)
            odd = (x[j] - x[-j]).plus_scaled(sine, odd) if odd else (x[j] - x[-j]).scaled(sine)
        assert odd
        y[k], y[-k] = even + odd.turned(), even - odd.turned()
    return y


def _unrolled(v: Vectors, radix: int, first: Register, apart: Register, roots: Register, turn: Register | None) -> None:
    """One butterfly. Input q lies `q * apart` bytes after the first, and its root `q * turn` bytes into the table."""
    x = [v.read_slot(first.offset(apart * q)) for q in range(radix)]
    if turn:
        x[1:] = [x[q] * v.broadcast(roots.offset(turn * q)) for q in range(1, radix)]
    for q, value in enumerate((_of_prime if radix % 2 else _of_power_of_two)(v, x)):
        v.write_slot(value, first.offset(apart * q))


class _Total:
    def __init__(self, v: Vectors, start: Complex) -> None:
        self._parts = Variable(v.f, v.type, start.real), Variable(v.f, v.type, start.imag)

    def get(self) -> Complex:
        return Complex(*(part.get() for part in self._parts))

    def set(self, value: Complex) -> None:
        self._parts[0].set(value.real)
        self._parts[1].set(value.imag)


def _looped(
    v: Vectors, radix: Register, first: Register, apart: Register, roots: Register, turn: Register, sector: Register
) -> None:
    """The butterfly of `_of_prime` for a radix that is known at run time, whose own roots are `sector` bytes apart."""
    f, slot, half = v.f, 2 * v.bytes, (radix >> 1) + 1
    pairs = f.stack(f"[{2 * LARGEST_RADIX + 2} x {v.type}]", align=v.bytes)

    def twiddled(q: Register) -> Complex:
        return v.read_slot(first.offset(apart * q)) * v.broadcast(roots.offset(turn * q))

    total = _Total(v, head := v.read_slot(first))
    with f.counting(1, half) as j:
        one, opposite = twiddled(j), twiddled(radix - j)
        v.write_slot(one + opposite, pairs.offset(j * 2 * slot))
        v.write_slot(one - opposite, pairs.offset(j * 2 * slot + slot))
        total.set(total.get() + (one + opposite))
    v.write_slot(total.get(), first)
    with f.counting(1, half) as k:
        even, odd, angle = _Total(v, head), _Total(v, Complex(v.number(0), v.number(0))), Variable(f, "i64", 0)
        with f.counting(1, half) as j:
            further = angle.get() + sector * k
            angle.set(further - (further >= sector * radix).select(sector * radix, 0))
            root = v.broadcast(roots.offset(angle.get()))
            even.set(v.read_slot(pairs.offset(j * 2 * slot)).plus_scaled(root.real, even.get()))
            odd.set(v.read_slot(pairs.offset(j * 2 * slot + slot)).plus_scaled(root.imag, odd.get()))
        v.write_slot(even.get() - odd.get().turned(), first.offset(apart * k))
        v.write_slot(even.get() + odd.get().turned(), first.offset(apart * (radix - k)))


def define_butterflies(unit: Vectors) -> None:
    """`butterflies(recipe, panel)`"""
    slot = 2 * unit.bytes
    with unit.function("butterflies", 2) as v:
        f, (recipe, panel) = v.f, v.f.arguments
        done, length, roots = Variable(f, "i64", 1), recipe[LENGTH], roots_of(recipe)
        with f.counting(0, passes := recipe[PASSES]) as number:
            span, radix = done.get(), recipe[passes - number + (RADICES - 1)]
            done.set(span * radix)
            groups, apart = length // done.get(), span * slot
            turn = groups * (2 * v.size)

            def start(group: Register, size: Word) -> Register:
                return panel.offset(group * (apart * size))

            for size in f.switch(radix, UNROLLED):
                with f.counting(0, groups) as group:
                    _unrolled(v, size, start(group, size), apart, roots, None)
                    with f.counting(1, span) as at:
                        _unrolled(v, size, start(group, size).offset(at * slot), apart, roots, turn * at)
            with f.when((radix > max(size for size in UNROLLED if size % 2)) & (radix & 1).differs(0)):
                with f.counting(0, groups) as group, f.counting(0, span) as at:
                    _looped(v, radix, start(group, radix).offset(at * slot), apart, roots, turn * at, turn * span)
