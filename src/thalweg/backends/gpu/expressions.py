"""Print polynomials, addresses and expression graphs as C, with a constant for each step.

No name comes from the user's program, so none of its text can become code.
"""

import itertools
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from thalweg.backends.gpu import arithmetic
from thalweg.backends.gpu.arithmetic import literal, register_type, stored_type
from thalweg.backends.gpu.dialects import Dialect
from thalweg.ir.dtypes import BOOL, INT64
from thalweg.ir.expressions import LANE, Apply, Array, Const, Expr, Index, Memlet, Read, Value
from thalweg.ir.operators import OPERATORS
from thalweg.symbolic.polynomial import ZERO, Atom, Poly, Symbol, poly

_NATIVE_NAMES = {"8": "char", "16": "short", "32": "int", "64": "long"}


class Expressions:
    """`known` has the text of each lane of each value, and `spaces` the space of each array that is not a parameter."""

    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        self.lines: list[str] = []
        self.known: dict[Value, list[str]] = {}
        self.arrays: dict[Array, str] = {}
        self.spaces: dict[Array, str] = {}
        self._scopes: list[dict[Any, str]] = [{}]
        self._numbers = itertools.count()
        self._loads = object()

    def name(self, stem: str = "v") -> str:
        return f"{stem}{next(self._numbers)}"

    def emit(self, line: str) -> None:
        self.lines.append("  " * len(self._scopes) + line)

    def forget_loads(self) -> None:
        self._loads = object()

    @contextmanager
    def block(self, head: str = "") -> Iterator[None]:
        self.emit(f"{head} {{".lstrip())
        self._scopes.append({})
        yield
        self._scopes.pop()
        self.emit("}")

    def _recall(self, key: Any) -> str | None:
        return next((scope[key] for scope in reversed(self._scopes) if key in scope), None)

    def define(self, type: str, text: str, key: Any = None) -> str:
        """Equal text is computed once, unless it reads memory and so has a key of its own."""
        if not (made := self._recall(key := key or (type, text))):
            made = self._scopes[-1][key] = self.name()
            self.emit(f"const {type} {made} = {text};")
        return made

    def _atom(self, atom: Atom, lane: int) -> str:
        if isinstance(atom, Symbol):
            return str(lane) if atom is LANE else self.value(atom, lane)  # type: ignore[arg-type]
        if atom.operation == "floordiv" and (by := atom.right.constant):
            # The sum of the dividend and its offset may not fit, so it is never formed.
            offset, left = atom.left.offset, self.poly(atom.left - atom.left.offset, lane)
            is_shift = by & (by - 1) == 0
            text = f"{left} >> {by.bit_length() - 1}" if is_shift else f"floor_divide({left}, {literal(by, INT64)})"
            quotient = self.define("i64", text)
            rest = f"(u64){left} - (u64){quotient} * {by}U"
            return self.define("i64", f"{quotient} + ({rest} >= {by - offset}U)") if offset else quotient
        left, right = self.poly(atom.left, lane), self.poly(atom.right, lane)
        if atom.operation == "floordiv":
            return self.define("i64", f"floor_divide({left}, {right})")
        return self.define("i64", f"{left} {'<' if atom.operation == 'min' else '>'} {right} ? {left} : {right}")

    def poly(self, polynomial: Poly, lane: int = 0) -> str:
        """Arithmetic is unsigned, so that it wraps."""
        if polynomial.constant is not None:
            return literal((polynomial.constant + 2**63) % 2**64 - 2**63, INT64)
        if polynomial.symbol:
            return self._atom(polynomial.symbol, lane)
        text = ""
        for monomial, factor in sorted(polynomial.terms, key=lambda term: not term[0]):
            factors = [f"(u64){self._atom(atom, lane)}" for atom in monomial]
            factors += [f"{abs(factor) % 2**64}U"] * (abs(factor) != 1 or not monomial)
            text += f" {'-' if factor < 0 else '+'} {' * '.join(factors)}"
        return self.define("i64", text.removeprefix(" +").strip())

    def qualifier(self, array: Array) -> str:
        spellings = {"heap": self.dialect.device_space, "shared": self.dialect.shared_space}
        return spellings.get(self.spaces.get(array, "heap"), "")

    def pointer(self, memlet: Memlet, lane: int = 0) -> str:
        if self.spaces.get(memlet.array) == "registers":
            memlet = memlet._replace(indices=(ZERO, *memlet.indices[1:]))
        qualifier = self.qualifier(memlet.array)
        offset = self.poly(memlet.address.substitute({LANE: poly(lane)}), lane)
        first = f"({qualifier}char*){self.arrays[memlet.array]}"
        return f"({qualifier}{stored_type(memlet.dtype)}_in_memory*)({first} + {offset})"

    def _vector_fields(self, memlet: Memlet) -> dict[str, Any]:
        name = stored_type(memlet.dtype)
        native = {"f32": "float", "f64": "double"}.get(name) or "u" * (name[0] == "u") + _NATIVE_NAMES[name[1:]]
        pointer = f"({self.dialect.device_space}{name}*){self.pointer(memlet)}"
        return {"name": name, "native": native, "lanes": memlet.shape[0].constant, "p": pointer}

    def load(self, memlet: Memlet, lane: int) -> str:
        """The lanes of a vector lie side by side."""
        if not memlet.shape:
            text = f"*{self.pointer(memlet)}"
        else:
            type, lane_of, load, _ = self.dialect.vector
            fields = self._vector_fields(memlet)
            vector = self.define(type.format(**fields), load.format(**fields), (memlet, self._loads))
            text = lane_of.format(vector=vector, lane=lane)
        return text + " != 0" * (memlet.dtype is BOOL)

    def store(self, memlet: Memlet, value: Expr) -> None:
        if not memlet.shape:
            self.emit(f"*{self.pointer(memlet)} = {self.value(value)};")
        else:
            type, lane_of, _, store = self.dialect.vector
            fields, vector = self._vector_fields(memlet), self.name()
            values = [self.value(value, lane) for lane in range(fields["lanes"])]
            self.emit(f"{type.format(**fields)} {vector};")
            for lane, text in enumerate(values):
                self.emit(f"{lane_of.format(vector=vector, lane=lane)} = {text};")
            self.emit(store.format(vector=vector, **fields))
        self.forget_loads()

    def value(self, expr: Expr, lane: int = 0) -> str:
        lane *= expr.lanes > 1
        if isinstance(expr, Value):
            return self.known[expr][lane]
        if isinstance(expr, Const):
            return literal(expr.value, expr.dtype)
        if isinstance(expr, Index):
            return self.poly(expr.polynomial, lane)
        key = expr, lane, self._loads if expr.reads else None
        return self._recall(key) or self.define(register_type(expr.dtype), self._compute(expr, lane), key)

    def _compute(self, expr: Expr, lane: int) -> str:
        match expr:
            case Read(memlet, None):
                return self.load(memlet, lane)
            case Apply("cast" | "narrow", (operand,)):
                return arithmetic.cast(self.value(operand, lane), operand.dtype, expr.dtype)
            case Apply("reinterpret", (operand,)):
                return arithmetic.from_bits(arithmetic.to_bits(self.value(operand, lane), operand.dtype), expr.dtype)
            case Apply("dot4", operands):
                return f"dot4({', '.join(self.value(operand, lane) for operand in operands)})"
            case Apply("rarely", (condition, slow, usual)):
                self.emit(f"{register_type(expr.dtype)} {(result := self.name())} = {self.value(usual, lane)};")
                with self.block(f"if ({self.value(condition, lane)})"):
                    self.emit(f"{result} = {self.value(slow, lane)};")
                return result
        assert isinstance(expr, Apply), f"{type(expr).__name__} cannot be printed"
        dtype = expr.operands[-1].dtype
        spelling = OPERATORS[expr.operator].spelling(dtype)
        assert spelling, f"{expr.operator} of {dtype} was not decomposed"
        return arithmetic.instruction(spelling, [self.value(operand, lane) for operand in expr.operands], dtype)
