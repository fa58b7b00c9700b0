"""Emit polynomials, addresses and expression graphs."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from thalweg.backends.llvm.builder import Function, Register, Variable, lanes_of, vector
from thalweg.backends.llvm.codegen import accesses, arithmetic, division, estimates
from thalweg.backends.llvm.codegen.accesses import Place
from thalweg.backends.llvm.codegen.arithmetic import register_type, spread
from thalweg.backends.llvm.codegen.cold_paths import cold_value
from thalweg.backends.llvm.codegen.dot_products import dot_product
from thalweg.backends.llvm.codegen.masks import WideMasks, is_connective
from thalweg.ir.dtypes import BOOL, INT64
from thalweg.ir.expressions import LANE, Apply, Array, Const, Expr, Index, Lanes, Memlet, Read, Value, to_poly
from thalweg.ir.nodes import Tasklet
from thalweg.ir.operators import OPERATORS
from thalweg.ir.operators.comparisons import COMPARISONS
from thalweg.symbolic.polynomial import ONE, ZERO, Atom, Poly, Symbol
from thalweg.target import Processor
from thalweg.transforms.vectors.interleave import field_number

# What an addressing mode can multiply an offset by.
_LARGEST_SCALE = 8

# A prefetch of data, into every cache.
_TO_READ = 0, 3, 1


class Buffer(NamedTuple):
    """An array at run time: the address of its first element, and what keeps that memory alive."""

    data: Register
    owner: Register


class Expressions:
    """`known` has a register for each value in scope, and a buffer for each array."""

    def __init__(self, function: Function, processor: Processor) -> None:
        self.f, self.processor = function, processor
        self.known: dict[Any, Any] = {}
        self.streamed: frozenset[Array] = frozenset()
        self.has_streamed = False
        self.masks: WideMasks | None = None
        self._loads = object()

    def forget_loads(self) -> None:
        self._loads = object()

    def _atom(self, atom: Atom, lanes: int) -> Register:
        if atom is LANE:
            return Register(self.f, vector("i64", lanes), f"<{', '.join(f'i64 {at}' for at in range(lanes))}>")
        if isinstance(atom, Symbol):
            return self.known[atom]  # type: ignore[no-any-return]
        if atom.operation == "floordiv" and atom.right.constant:
            offset = atom.left.offset
            return division.divide_by_constant(self.poly(atom.left - offset, lanes), offset, atom.right.constant)
        left, right = self._widen(self.poly(atom.left, lanes), self.poly(atom.right, lanes))
        if atom.operation == "floordiv":
            return division.floor_divide(left, right)
        return left.minimum(right) if atom.operation == "min" else left.maximum(right)

    @staticmethod
    def _widen(*values: Register) -> list[Register]:
        lanes = max(lanes_of(value.type) for value in values)
        return [spread(value, lanes) for value in values]

    def _terms(self, polynomial: Poly, lanes: int) -> list[Register]:
        """The terms but for the constant, those that vary least first, so that partial sums leave loops."""

        def stability(value: Register) -> tuple[int, int]:
            return lanes_of(value.type), value.level

        terms = []
        for monomial, factor in polynomial.terms:
            if monomial:
                term, *rest = sorted((self._atom(atom, lanes) for atom in monomial), key=stability)
                term *= factor
                for other in rest:
                    term = Register.__mul__(*self._widen(term, other))
                terms.append(term)
        return sorted(terms, key=stability)

    def poly(self, polynomial: Poly, lanes: int = 1) -> Register:
        if polynomial.constant is not None:
            return self.f.word(polynomial.constant)
        total, *rest = self._terms(polynomial, lanes)
        total += polynomial.offset
        for term in rest:
            total = Register.__add__(*self._widen(total, term))
        return total

    def pointer(self, data: Register, address: Poly) -> Register:
        for term in self._terms(address, 1):
            data = data.offset(term)
        return data.offset(address.offset)

    def place(self, memlet: Memlet) -> Place:
        data, address, lanes = self.known[memlet.array].data, memlet.address, Read(memlet).lanes
        if lanes == 1:
            return Place(self.pointer(data, address), memlet.dtype.itemsize, memlet.dtype, 1)
        slope = address.slope(LANE)
        vectors = {symbol for symbol in address.symbols if isinstance(symbol, Value) and symbol.lanes > 1}
        if slope is None or vectors:
            varying = {m: by for m, by in address.terms if any(a.symbols & {LANE, *vectors} for a in m)}
            offsets, scale = Poly.from_terms(varying), math.gcd(*varying.values(), _LARGEST_SCALE)
            start = self.pointer(data, address - offsets)
            return Place(start, None, memlet.dtype, lanes, self.poly(offsets // scale, lanes), scale)
        stride = self.poly(slope) if slope.constant is None else slope.constant
        return Place(
            self.pointer(data, address - slope * LANE), stride, memlet.dtype, lanes, field=field_number(memlet)
        )

    def store_records(self, fields: Sequence[Tasklet]) -> None:
        """Stores that fill the gaps between each other's lanes, in order of address."""
        assert isinstance(fields[0].target, Memlet)
        place, mask = self.place(fields[0].target), fields[0].mask
        values = [self.value(field.value, place.lanes) for field in fields]
        accesses.store_records(place, values, self.value(mask, place.lanes) if mask else None, self.processor)
        self.forget_loads()

    def store(self, memlet: Memlet, value: Expr, mask: Expr | None) -> None:
        place, width = self.place(memlet), self.processor.vector_bytes
        assert value.lanes <= place.lanes, "a vector is stored in one element"
        if (
            memlet.array in self.streamed
            and not mask
            and place.stride == memlet.dtype.itemsize
            and memlet.dtype is not BOOL
        ):
            first = memlet.address.substitute({LANE: ZERO})
            if not (place.lanes * place.stride % width or any(factor % width for _, factor in first.terms)):
                self.f.emit(
                    f"store {self.value(value, place.lanes)}, {place.pointer}, align {width}, !nontemporal !{{i32 1}}"
                )
                self.has_streamed = True
                return self.forget_loads()
        accesses.store(
            place, self.value(value, place.lanes), self.value(mask, place.lanes) if mask else None, self.processor
        )
        self.forget_loads()

    def _key(self, expr: Expr) -> Any:
        return (expr, self._loads) if expr.reads else expr

    def recall(self, expr: Expr) -> Any:
        """The register that holds this expression already, or None."""
        return self.f.recall(self._key(expr))

    def value(self, expr: Expr, lanes: int = 0) -> Register:
        if isinstance(expr, Value):
            made: Register = self.known[expr]
        elif isinstance(expr, Const):
            made = arithmetic.constant(self.f, expr.value, expr.dtype, expr.lanes)
        else:
            if (made := self.recall(expr)) is None:
                made = spread(self._compute(expr), expr.lanes)
                self.f.remember(self._key(expr), made)
        return spread(made, lanes or expr.lanes)

    def _test_of_lanes(self, test: Apply) -> Register | None:
        """Compare many consecutive integers with one. Only their distance matters, and that fits a narrow type."""
        bits = 8 * max(4 * self.processor.vector_bytes // test.lanes, 1)
        if test.operator not in COMPARISONS or bits > 32:
            return None
        left, right = map(to_poly, test.operands)
        if left is None or right is None or any(s.lanes > 1 for s in left.symbols | right.symbols):
            return None
        if (slopes := (left.slope(LANE), right.slope(LANE))) not in ((ONE, ZERO), (ZERO, ONE)):
            return None
        way = 1 if slopes[0] == ONE else -1
        first, limit = (self.poly(side.substitute({LANE: ZERO})) for side in (left, right)[::way])
        distance = self.f.intrinsic("llvm.ssub.sat", limit, first).maximum(-1).minimum(test.lanes)
        numbers = self._atom(LANE, test.lanes).convert("trunc", vector(f"i{bits}", test.lanes))
        sides = numbers, spread(distance.convert("trunc", f"i{bits}"), test.lanes)
        return arithmetic.instruction(OPERATORS[test.operator].spelling(INT64) or "", sides[::way])

    def _compute(self, expr: Expr) -> Register:
        match expr:
            case Index(polynomial):
                return self.poly(polynomial, expr.lanes)
            case Read(memlet, mask):
                lanes_on = self.value(mask, expr.lanes) if mask else None
                return accesses.load(self.place(memlet), lanes_on, self.processor, self._loads)
            case Lanes("any", (mask,)):
                return arithmetic.any_lane(self.value(mask))
            case Lanes("count" | "bits" as operation, (mask,)):
                word = self.value(mask).convert("bitcast", f"i{mask.lanes}").convert("zext", "i64")
                return self.f.intrinsic("llvm.ctpop", word) if operation == "count" else word
            case Lanes("pinned", (operand,)):
                return arithmetic.pinned(self.value(operand), self.processor)
            case Lanes("ahead", (Read(memlet) as read, *distances)):
                for later in map(self.place(memlet).pointer.offset, map(self.value, distances)):
                    self.f.call("void", "llvm.prefetch.p0", later, *(self.f.word(flag, "i32") for flag in _TO_READ))
                return self.value(read)
            case Lanes("matrix", operands):
                return dot_product("matrix", [self.value(operand) for operand in operands], self.processor)
            case Apply(operator, operands) if self.processor.dot_lanes(operator):
                return dot_product(operator, [self.value(operand, expr.lanes) for operand in operands], self.processor)
            case Lanes(_, operands, picks):
                return arithmetic.shuffle([self.value(operand) for operand in operands], picks)
            case Apply("cast" | "narrow", (operand,)):
                return arithmetic.cast(self.value(operand), operand.dtype, expr.dtype, self.processor)
            case Apply("reinterpret", (operand,)):
                return self.value(operand).convert("bitcast", register_type(expr.dtype, expr.lanes))
            case Apply("rarely", (condition, slow, usual)):
                needed, common = self.value(condition), self.value(usual, expr.lanes)
                masks = self.masks if expr.dtype is BOOL and expr.lanes > 1 else None
                result = Variable(self.f, (held := masks.wide(common) if masks else common).type, held)
                with self.f.when(arithmetic.any_lane(needed), rarely=True):
                    mended = needed.select(cold_value(self, slow, expr.lanes, Expressions), common)
                    result.set(masks.wide(mended) if masks else mended)
                return masks.narrow(result.get()) if masks else result.get()
        assert isinstance(expr, Apply), f"{type(expr).__name__} cannot be emitted"
        if self.masks and is_connective(expr):
            return self.masks.connect(expr.operator, [self.value(operand, expr.lanes) for operand in expr.operands])
        if (narrowed := self._test_of_lanes(expr)) is not None:
            return narrowed
        last = expr.operands[-1]
        spelling = OPERATORS[expr.operator].spelling(last.dtype)
        assert spelling, f"{expr.operator} of {last.dtype} was not decomposed"
        registers = [self.value(operand, expr.lanes) for operand in expr.operands]
        if spelling.startswith("estimate"):
            _, function, bits = spelling.split()
            return estimates.estimate(function, int(bits), registers[0], expr.dtype, self.processor)
        return arithmetic.instruction(spelling, registers, isinstance(last, Const) and last.value not in (0, -1))
