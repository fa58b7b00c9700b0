"""Make the plan for a length: how it is factored, and its roots of unity. Plans are kept until they fill a budget.

A plan is one block that holds no address, so a copy of it serves as well. Nothing is ever taken out of the cache,
which therefore needs no lock.
"""

import enum
import math

from thalweg.backends.llvm.builder import WORD, Function, Register, Variable, Word
from thalweg.backends.llvm.codegen.arithmetic import constant
from thalweg.backends.llvm.fourier.butterflies import LARGEST_RADIX, LENGTH, ORDER, PASSES, RADICES, roots_of
from thalweg.backends.llvm.fourier.vectors import Vectors, multiply_add, negated
from thalweg.ir.dtypes import FLOAT64

_BUCKETS = 251
# The bytes of all plans. Some room is saved for small ones, which a few large ones would otherwise shut out.
_BUDGET, _SAVED, _SMALL = 2**27, 2**24, 2**17
_LINE_BYTES = 64
# A line then has two vectors or more, of the widest kind.
_SHORTEST_SPLIT = 32
# In the time of one slot: starting on a panel.
_PANEL_COST = 4
# Both factors of such a multiple can be whole vectors.
_PADDING_UNIT = 64
# As a sum of two floats.
_RIGHT_ANGLE = math.pi / 2, 6.123233995736766e-17


class Plan(enum.IntEnum):
    """The words of a plan's head. Its tables follow, at the offsets that the head gives."""

    KEY = 0
    NEXT = enum.auto()
    BYTES = enum.auto()
    POINTS = enum.auto()  # The length of the complex transform: half that of an even real one.
    PADDED = enum.auto()  # The same, or for Bluestein's method the length of the convolution.
    HEIGHT = enum.auto()  # A line is taken as a matrix. It has one column if lines go side by side instead.
    WIDTH = enum.auto()
    PANEL_BYTES = enum.auto()
    WORK_BYTES = enum.auto()
    DOWN = enum.auto()  # The recipe for the height.
    ALONG = enum.auto()  # The recipe for the width.
    COARSE = enum.auto()  # For each panel of columns and each row, the root of the first lane.
    FINE = enum.auto()  # For each row, a slot with the root of each lane relative to the first.
    HALVES = enum.auto()  # What joins the even and the odd elements of a real line.
    QUARTERS = enum.auto()  # The rotations of a cosine transform.
    CHIRP = enum.auto()
    FILTER = enum.auto()  # The spectrum of the conjugate chirp.


def table(plan: Register, which: Plan) -> Register:
    return plan + plan[which]


def aligned(size: Register) -> Register:
    return (size + (_LINE_BYTES - 1)) & -_LINE_BYTES


def buffer_bytes(v: Vectors, padded: Register) -> Register:
    """The work of a line has two buffers, one more for Bluestein's method, and a last one for a cosine transform."""
    return aligned((padded + 1) * (2 * v.size))


def _ceil(count: Register, unit: int) -> Register:
    return (count + (unit - 1)) // unit


def _define_root(unit: Vectors) -> None:
    """`root(real, imag, k, n)` stores exp(-2 pi i k / n). The angle is reduced in integers, and its rounding mended."""
    with unit.function("root", 4) as v:
        f, (real, imag, k, n) = v.f, v.f.arguments
        quarters = (k * 8 + n) // (n * 2)
        top, bottom = ((k * 4 - quarters * n).convert("sitofp", "double"), n.convert("sitofp", "double"))
        high, low = (constant(f, part, FLOAT64) for part in _RIGHT_ANGLE)
        ratio = top.binary("fdiv", bottom)
        angle, rest = ratio.binary("fmul", high), multiply_add(negated(ratio), bottom, top).binary("fdiv", bottom)
        error = multiply_add(rest, high, multiply_add(ratio, low, multiply_add(ratio, high, negated(angle))))
        cosine, sine = (f.call("double", name, angle) for name in ("cos", "sin"))
        cosine, sine = multiply_add(negated(sine), error, cosine), multiply_add(cosine, error, sine)
        is_odd, is_opposite = (quarters & 1).differs(0), (quarters & 2).differs(0)
        parts = is_odd.select(negated(sine), cosine), negated(is_odd.select(cosine, sine))
        for part, place in zip(parts, (real, imag), strict=True):
            f.store(is_opposite.select(negated(part), part).convert("fptrunc", v.scalar), place.offset(0))


def _put_root(v: Vectors, roots: Register, index: Register, k: Register, n: Register) -> None:
    place = v.dense(roots).at(index).address
    v.f.call("void", "root", place, place + v.size, k, n)


def _define_fast_length(unit: Vectors) -> None:
    """`fast_length(n, largest)` is the least number from n on that has no prime factor above 5, or above 11."""
    with unit.function("fast_length", 2, "i64") as v:
        f, (least, largest) = v.f, v.f.arguments
        best = Variable(f, "i64", least * 2)

        def search(start: Word, prime: int, *smaller: int) -> None:
            product = Variable(f, "i64", start)
            with f.loop() as loop:
                loop.exit_if((now := product.get()) >= best.get())
                if smaller:
                    search(now, *smaller)
                    loop.exit_if(largest < prime)
                else:
                    best.set((now >= least).select(now, best.get()))
                product.set(now * prime)

        search(1, 11, 7, 5, 3, 2)
        f.give(best.get())


def _define_recipe(unit: Vectors) -> None:
    """`factor(recipe, n)` lists the radices, and gives what is left of n. `recipe(recipe, n)` adds the tables."""
    with unit.function("factor", 2, "i64") as v:
        f, (recipe, length) = v.f, v.f.arguments
        rest, recipe[LENGTH], recipe[PASSES] = Variable(f, "i64", length), length, 0

        def take(radix: Word) -> None:
            with f.loop() as loop:
                left = rest.get()
                # Two fours cost less than an eight and a two.
                loop.exit_if(left.binary("urem", radix).differs(0) | (f.word(radix).equals(8) & (left & 31).equals(16)))
                recipe[recipe[PASSES] + RADICES] = radix
                recipe[PASSES] += 1
                rest.set(left // radix)

        for radix in (8, 4, 2):
            take(radix)
        with f.counting(3, LARGEST_RADIX + 1, 2) as odd:
            take(odd)
        f.give(rest.get())

    with unit.function("recipe", 2) as v:
        f, (recipe, length) = v.f, v.f.arguments
        f.call("i64", "factor", recipe, length)
        order, done = recipe + ORDER * WORD, Variable(f, "i64", 1)
        order[0], order[length] = 0, length * (2 * v.bytes)
        with f.counting(0, recipe[PASSES]) as number:
            known = done.get()
            done.set(known * recipe[number + RADICES])
            with f.counting(known, more := done.get()) as at:
                order[at] = order[at - known] + length // more * (2 * v.bytes)
        with f.counting(0, length) as at:
            _put_root(v, roots_of(recipe), at, at, length)


def _best_height(v: Vectors, points: Register) -> Register:
    """The factor with which the fewest lanes idle, and of those the most square. It is `points` if there is none."""
    f = v.f
    best, least = Variable(f, "i64", points), Variable(f, "i64", points * _PANEL_COST)
    with f.loop() as search:
        with f.counting(2, None) as height:
            search.exit_if(height * height > points)
            width = points // height
            cost = _ceil(width, v.lanes) * (height + _PANEL_COST) + _ceil(height, v.lanes) * (width + _PANEL_COST)
            with f.when((width * height).equals(points) & (cost <= least.get())):
                best.set(height)
                least.set(cost)
    return best.get()


def _define_lay_out(unit: Vectors) -> None:
    """`lay_out(head, n, is_halved, is_cosine, side_by_side)` fills in the head."""
    with unit.function("lay_out", 5) as v:
        f, (head, n, is_halved, is_cosine, side_by_side) = v.f, v.f.arguments
        number, slot, points = 2 * v.size, 2 * v.bytes, n >> is_halved
        is_awkward = f.call("i64", "factor", f.stack(f"[{ORDER} x i64]").convert("ptrtoint", "i64"), points) > 1
        units = f.call("i64", "fast_length", _ceil(points * 2 - 1, _PADDING_UNIT), 5)
        padded = is_awkward.select(units * _PADDING_UNIT, points)
        is_split = is_awkward | (side_by_side.equals(0) & (points >= _SHORTEST_SPLIT))
        height = is_split.select(_best_height(v, padded), padded)
        width = padded // height
        head[Plan.POINTS], head[Plan.PADDED], head[Plan.HEIGHT], head[Plan.WIDTH] = points, padded, height, width
        head[Plan.PANEL_BYTES] = aligned((height.maximum(width) + 1) * slot) << is_cosine
        head[Plan.WORK_BYTES] = (width > 1).select(buffer_bytes(v, padded) * (is_awkward.select(3, 2) + is_cosine), 0)
        twiddled_rows = (width > 1).select(height, 0)
        sizes = {
            Plan.DOWN: height * (WORD + number) + (ORDER + 1) * WORD,
            Plan.ALONG: width * (WORD + number) + (ORDER + 1) * WORD,
            Plan.COARSE: twiddled_rows * _ceil(width, v.lanes) * number,
            Plan.FINE: twiddled_rows * slot,
            Plan.HALVES: is_halved * ((points >> 1) + 1) * number,
            Plan.QUARTERS: is_cosine * ((n >> 1) + 1) * number,
            Plan.CHIRP: is_awkward.select(points * number, 0),
            Plan.FILTER: is_awkward.select(padded * number, 0),
        }
        end = f.word(len(Plan) * WORD)
        for which, size in sizes.items():
            head[which] = aligned(end)
            end = aligned(end) + size
        head[Plan.BYTES] = end


def _define_fill(unit: Vectors) -> None:
    """`fill(plan, n, is_cosine, work, panel)` makes the tables."""
    with unit.function("fill", 5) as v:
        f, (plan, n, is_cosine, work, panel) = v.f, v.f.arguments
        points, padded, height, width = (plan[word] for word in (Plan.POINTS, Plan.PADDED, Plan.HEIGHT, Plan.WIDTH))
        f.call("void", "recipe", table(plan, Plan.DOWN), height)
        f.call("void", "recipe", table(plan, Plan.ALONG), width)
        with f.counting(0, (width > 1).select(height, 0)) as row:
            with f.counting(0, width, v.lanes) as column:
                _put_root(v, table(plan, Plan.COARSE), column // v.lanes * height + row, row * column, padded)
            with f.counting(0, v.lanes) as lane:
                place = table(plan, Plan.FINE) + row * (2 * v.bytes) + lane * v.size
                f.call("void", "root", place, place + v.bytes, row * lane, padded)
        with f.counting(0, (n > points).select((points >> 1) + 1, 0)) as k:
            _put_root(v, table(plan, Plan.HALVES), k, k * 2 + points, points * 4)
        with f.counting(0, is_cosine * ((n >> 1) + 1)) as k:
            _put_root(v, table(plan, Plan.QUARTERS), k, k, n * 4)
        with f.when(padded > points):
            spectrum, period = table(plan, Plan.FILTER), points * 2
            f.call("i64", "memset", spectrum, 0, padded * (2 * v.size))
            square = Variable(f, "i64", 0)
            with f.counting(0, points) as k:
                _put_root(v, table(plan, Plan.CHIRP), k, square.get(), period)
                square.set((square.get() + k * 2 + 1).binary("urem", period))
                chirp = v.load(v.dense(table(plan, Plan.CHIRP)).at(k), 1).conjugate()
                for at in (k, k.equals(0).select(0, padded - k)):
                    v.store(chirp, v.dense(spectrum).at(at), 1)
            scale = v.one().binary("fdiv", padded.convert("sitofp", "double"))
            f.call("void", "down_columns", plan, panel, 0, *v.dense(spectrum), work, 0, 1)
            f.call("void", "along_rows", plan, panel, 0, *v.dense(spectrum), work, 0, 1, scale)


def _cache(f: Function) -> Register:
    """The first plan of each bucket, and then the bytes of all."""
    return f.address_of(f.module.data("plans", f"internal global [{_BUCKETS + 1} x i64] zeroinitializer"))


def _bucket(key: Register) -> Register:
    return _cache(key.function).offset(key.binary("urem", _BUCKETS) * WORD)


def cached(key: Register) -> Register:
    """The plan with this key, or 0."""
    f = key.function
    plan = Variable(f, "i64", f.atomic_load(_bucket(key)))
    with f.loop() as loop:
        loop.exit_if(plan.get().equals(0))
        loop.exit_if(plan.get()[Plan.KEY].equals(key))
        plan.set(plan.get()[Plan.NEXT])
    return plan.get()


def keep_copy(plan: Register) -> None:
    f, size, bucket = plan.function, aligned(plan[Plan.BYTES]), _bucket(plan[Plan.KEY])
    used = _cache(f).offset(_BUCKETS * WORD)
    with f.when(f.atomic_load(used) + size <= (size <= _SMALL).select(_BUDGET, _BUDGET - _SAVED)):
        with f.when((copy := f.call("i64", "aligned_alloc", _LINE_BYTES, size)).differs(0)):
            f.atomic("add", used, size)
            f.call("i64", "memcpy", copy, plan, plan[Plan.BYTES])
            with f.loop() as loop:
                copy[Plan.NEXT] = first = f.atomic_load(bucket)
                loop.exit_if(f.swap_if(bucket, first, copy))


def define_plans(unit: Vectors) -> None:
    for define in (_define_root, _define_fast_length, _define_recipe, _define_lay_out, _define_fill):
        define(unit)
