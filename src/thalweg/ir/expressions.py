"""Values, arrays, memlets, and the interned expression graphs inside tasklets.

    Expr = Const | Value | Index | Connector | Read | Apply | Lanes

An expression has a dtype and a number of lanes, which is 1 until scheduling. A scalar operand of a vector
operation stands for the same value in each lane.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from operator import call
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar, cast

import numpy as np

from thalweg.ir.dtypes import BOOL, INT64, UINT64, DType, holds
from thalweg.ir.operators import OPERATORS
from thalweg.ir.operators.comparisons import COMPARISONS
from thalweg.symbolic.interning import Interned
from thalweg.symbolic.polynomial import ZERO, Poly, PolyLike, Symbol, next_serial, poly

# A memlet's index is written over these: the position along each axis of what moves.
AXES = tuple(Symbol(f"${axis}", 2**62 + axis) for axis in range(64))
LANE = AXES[0]
_quietly: Any = np.errstate(all="ignore")(call)
_NO_READS: tuple[Read, ...] = ()


class Value(Symbol):
    """A scalar or vector that is defined once. An int64 value may appear in polynomials."""

    __slots__ = ("dtype", "lanes", "typical")
    __match_args__ = ("name",)
    reads = _NO_READS
    height = 0

    def __init__(self, name: str, dtype: DType = INT64, lanes: int = 1, early: bool = False) -> None:
        super().__init__(name, next_serial(early))
        self.dtype, self.lanes, self.typical = dtype, lanes, None

    def renewed(self, lanes: int | None = None) -> Value:
        made = Value(self.name, self.dtype, lanes or self.lanes)
        made.typical = self.typical
        return made


class Array:
    """A reference to memory that is defined once: its shape, its strides in bytes, and its axes from slow to fast."""

    __slots__ = ("dtype", "name", "order", "original", "serial", "shape", "strides")

    def __init__(
        self,
        name: str,
        dtype: DType,
        shape: Sequence[Poly],
        strides: Sequence[Poly] | None = None,
        order: Sequence[int] | None = None,
        early: bool = False,
    ) -> None:
        self.name, self.dtype, self.shape, self.serial = name, dtype, tuple(shape), next_serial(early)
        self.order = tuple(range(len(shape)) if order is None else order)
        self.strides = dense_strides(self.shape, self.order, dtype) if strides is None else tuple(strides)
        self.original: Array | None = None
        """The array that a pass made this one in place of."""

    @property
    def is_dense(self) -> bool:
        return self.strides == dense_strides(self.shape, self.order, self.dtype)

    @property
    def repeating(self) -> tuple[int, ...]:
        """The axes that it is broadcast along."""
        return () if self.is_dense else tuple(axis for axis, stride in enumerate(self.strides) if stride is ZERO)

    @property
    def whole(self) -> Memlet:
        return Memlet(self, tuple(poly(axis) for axis in AXES[: len(self.shape)]), self.shape)

    def at(self, *index: PolyLike) -> Memlet:
        return Memlet(self, tuple(map(poly, index)))

    def __repr__(self) -> str:
        return self.name


def dense_strides(shape: Sequence[Poly], order: Sequence[int], dtype: DType) -> tuple[Poly, ...]:
    strides, step = [ZERO] * len(shape), poly(dtype.itemsize)
    for axis in reversed(order):
        strides[axis], step = step, step * shape[axis]
    return tuple(strides)


class Memlet(NamedTuple):
    """The elements of an array that move: for each position in `shape`, the one at `indices`.

    It is a view of a tensor for a library node, one element for a tasklet, and one element a lane once vectorised.
    With `part`, only a dtype at an offset in bytes within each element moves, such as the imaginary part.
    """

    array: Array
    indices: tuple[Poly, ...]
    shape: tuple[Poly, ...] = ()
    part: tuple[DType, int] | None = None

    @property
    def dtype(self) -> DType:
        return self.part[0] if self.part else self.array.dtype

    @property
    def address(self) -> Poly:
        """In bytes from the array's first element."""
        steps = (index * stride for index, stride in zip(self.indices, self.array.strides, strict=True))
        return sum(steps, poly(self.part[1] if self.part else 0))

    @property
    def symbols(self) -> frozenset[Symbol]:
        return frozenset().union(*(part.symbols for part in (*self.indices, *self.shape)))

    def view(self, positions: Iterable[PolyLike], shape: Iterable[Poly] = ()) -> Memlet:
        """The view of this view that has the given shape, and finds its elements at `positions`."""
        values = {axis: poly(position) for axis, position in zip(AXES, positions, strict=False)}
        return self._replace(indices=tuple(index.substitute(values) for index in self.indices), shape=tuple(shape))

    def strides(self) -> tuple[Poly, ...]:
        """The step in bytes along each axis, of a view that `is_strided`."""
        address, origin = self.address, dict.fromkeys(AXES[: len(self.shape)], ZERO)
        first = address.substitute(origin)
        return tuple(address.substitute(origin | {axis: poly(1)}) - first for axis in origin)

    @property
    def is_strided(self) -> bool:
        """Whether a first element and a stride for each axis describe this view."""
        axes, address = AXES[: len(self.shape)], self.address
        return all((slope := address.slope(axis)) is not None and slope.symbols.isdisjoint(axes) for axis in axes)

    @property
    def order(self) -> tuple[int, ...]:
        """The view's axes from slow to fast, with those that do not move first."""
        paces = [self.pace(axis) or (1, 0) for axis in AXES[: len(self.shape)]]
        return tuple(sorted(range(len(paces)), key=paces.__getitem__, reverse=True))

    def pace(self, symbol: Symbol) -> tuple[int, int] | None:
        """A key that is larger the farther one more of `symbol` moves in memory; None if it does not move."""
        order = self.array.order
        moved = [axis for axis in order if symbol in self.indices[axis].symbols]
        linear = [axis for axis in moved if self.indices[axis].slope(symbol) is not None]
        axis = next(iter(linear or moved[::-1]), None)
        if axis is None or self.array.strides[axis] is ZERO:
            return None
        factor = self.indices[axis].split(symbol)[0]
        return -order.index(axis), abs(factor.constant) if factor.constant is not None else 2 ** (
            40 + len(factor.atoms)
        )


_interned: Interned[_Interned] = Interned()
_Node = TypeVar("_Node", bound="_Interned")


class _Interned:
    """`symbols` are the values that an expression uses, `reads` its loads, and `height` its longest path."""

    __slots__ = ("__weakref__", "dtype", "height", "lanes", "reads", "symbols")
    dtype: DType
    lanes: int
    height: int
    symbols: frozenset[Symbol]
    reads: tuple[Read, ...]

    @classmethod
    def _intern(
        cls: type[_Node], key: Any, dtype: DType, lanes: int, inside: Sequence[Expr] = (), **fields: Any
    ) -> _Node:
        made = _interned.get(key)
        if made is None:
            made = object.__new__(cls)
            made.dtype, made.lanes, made.height, made.symbols, made.reads = dtype, lanes, 0, frozenset(), _NO_READS
            for part in inside:
                made.height = max(made.height, part.height + 1)
                if not part.symbols <= made.symbols:
                    made.symbols = made.symbols | part.symbols if made.symbols else part.symbols
                if part.reads and part.reads is not made.reads:
                    made.reads = tuple(dict.fromkeys(made.reads + part.reads)) if made.reads else part.reads
            for name, field in fields.items():
                setattr(made, name, field)
            made._finish()
            return cast(_Node, _interned.publish(key, cast(_Interned, made)))
        return cast(_Node, made)

    def _finish(self) -> None:
        pass


class Const(_Interned):
    __slots__ = ("value",)
    __match_args__ = ("value",)
    value: Any

    def __new__(cls, value: Any, dtype: DType, lanes: int = 1) -> Const:
        if type(value) is not dtype.type:
            value = dtype.type(value) if dtype is INT64 and type(value) is int else _quietly(dtype.type, value)
        return cls._intern((dtype.char, value.tobytes(), lanes), dtype, lanes, value=value)


class Index(_Interned):
    """A polynomial as an int64. Make one with `from_poly`."""

    __slots__ = ("polynomial",)
    __match_args__ = ("polynomial",)
    polynomial: Poly

    def __new__(cls, polynomial: Poly, lanes: int = 1) -> Index:
        return cls._intern((polynomial, lanes), INT64, lanes, polynomial=polynomial, symbols=polynomial.symbols)


class Connector(_Interned):
    """Where an edge of a block meets a tasklet."""

    __slots__ = ("name",)
    __match_args__ = ("name",)
    name: str

    def __new__(cls, name: str, dtype: DType) -> Connector:
        return cls._intern(("connector", name, dtype.char), dtype, 1, name=name)


class Read(_Interned):
    """A connector with its memlet in place. Lanes that `mask` turns off touch no memory, and hold any value."""

    __slots__ = ("mask", "memlet")
    __match_args__ = ("memlet", "mask")
    memlet: Memlet
    mask: Expr | None

    def __new__(cls, memlet: Memlet, mask: Expr | None = None) -> Read:
        lanes = (memlet.shape[0].constant or 1) if memlet.shape else 1
        return cls._intern((memlet, mask), memlet.dtype, lanes, [mask] if mask else (), memlet=memlet, mask=mask)

    def _finish(self) -> None:
        self.symbols |= self.memlet.symbols
        self.reads += (self,)


class Apply(_Interned):
    """A row of the operator table, applied. Make one with `apply`, which checks types and folds."""

    __slots__ = ("operands", "operator")
    __match_args__ = ("operator", "operands")
    operator: str
    operands: tuple[Expr, ...]

    def __new__(cls, operator: str, operands: tuple[Expr, ...], dtype: DType) -> Apply:
        lanes = max(operand.lanes for operand in operands)
        key = (operator, operands, dtype.char)
        return cls._intern(key, dtype, lanes, operands, operator=operator, operands=operands)


class Lanes(_Interned):
    """An operation across lanes.

    `shuffle` takes the lanes `picks` from its operands laid end to end,
    `any` tells whether a lane is true, `count` how many are, and `bits` which.
    `matrix` takes two vectors of four words, each as two rows of eight signed bytes, and adds to the lanes of a third
    the dot product of each row of the first with each row of the second.
    `pinned` is its operand, computed at this point: LLVM may not move it or regroup the sum that it is part of.
    `ahead` is a read, with a hint for each further operand that the memory so many bytes on will be read soon.
    """

    __slots__ = ("operands", "operation", "picks")
    __match_args__ = ("operation", "operands", "picks")
    operation: Literal["shuffle", "any", "count", "bits", "matrix", "pinned", "ahead"]
    operands: tuple[Expr, ...]
    picks: tuple[int, ...]

    def __new__(cls, operation: str, operands: tuple[Expr, ...], picks: Iterable[int] = ()) -> Lanes:
        picks = tuple(picks)
        fields = {"operation": operation, "operands": operands, "picks": picks}
        dtype = {"count": INT64, "bits": UINT64}.get(operation, operands[0].dtype)
        lanes = len(picks) or (operands[0].lanes if operation in ("matrix", "pinned", "ahead") else 1)
        return cls._intern(tuple(fields.values()), dtype, lanes, operands, **fields)


Expr: TypeAlias = Const | Value | Index | Connector | Read | Apply | Lanes

TRUE, FALSE = Const(True, BOOL), Const(False, BOOL)


def from_poly(value: PolyLike, lanes: int = 1) -> Expr:
    polynomial = poly(value)
    if polynomial.constant is not None:
        return Const((polynomial.constant + 2**63) % 2**64 - 2**63, INT64)
    if isinstance(polynomial.symbol, Value):
        return polynomial.symbol
    widths = [symbol.lanes if isinstance(symbol, Value) else lanes for symbol in polynomial.symbols]
    return Index(polynomial, max(widths))


def to_poly(expr: Expr) -> Poly | None:
    if expr.dtype is not INT64:
        return None
    match expr:
        case Const(value):
            return poly(int(value))
        case Value():
            return poly(expr)
        case Index(polynomial):
            return polynomial
    return None


def operator_of(expr: Expr) -> str | None:
    return expr.operator if isinstance(expr, Apply) else None


def reads_in(data: Iterable[Expr | Memlet]) -> list[Read]:
    """The loads among operands. A view that is handed on is none."""
    return [read for part in data if not isinstance(part, Memlet) for read in part.reads]


def operands_of(expr: Expr) -> tuple[Expr, ...]:
    if isinstance(expr, Apply | Lanes):
        return expr.operands
    return (expr.mask,) if isinstance(expr, Read) and expr.mask else ()


def subexpressions(*roots: Expr) -> Iterator[Expr]:
    """Each distinct node once, operands first."""
    seen: set[Expr] = set()
    pending = [(root, False) for root in reversed(roots)]
    while pending:
        expr, ready = pending.pop()
        if ready:
            yield expr
        elif expr not in seen:
            seen.add(expr)
            pending.append((expr, True))
            pending += [(operand, False) for operand in reversed(operands_of(expr))]


def with_operands(expr: Expr, change: Callable[[Expr], Expr]) -> Expr:
    """The same operation on changed operands."""
    old = operands_of(expr)
    new = tuple(map(change, old))
    if new == old:
        return expr
    if isinstance(expr, Apply):
        return apply(expr.operator, *new, dtype=expr.dtype)
    if isinstance(expr, Lanes):
        return Lanes(expr.operation, tuple(spread(a, b.lanes) for a, b in zip(new, old, strict=True)), expr.picks)
    assert isinstance(expr, Read)
    return Read(expr.memlet, None if new[0] is TRUE else new[0])


def replace(expr: Expr, replacements: Mapping[Any, Expr]) -> Expr:
    """Swap whole nodes."""
    done: dict[Expr, Expr] = {}
    for node in subexpressions(expr):
        done[node] = replacements.get(node) or with_operands(node, done.__getitem__)
    return done[expr]


_EXTREMES = dict.fromkeys(("less", "less_equal"), ("minimum", "maximum"))
_EXTREMES |= dict.fromkeys(("greater", "greater_equal"), ("maximum", "minimum"))
_EXACT_ON_COMPLEX = ("cast", "narrow", "real", "imag", "where", "equal", "not_equal", "add", "subtract", "negative")


def apply(operator: str, *operands: Expr, dtype: DType | None = None) -> Expr:
    """Apply an operator, folding only what gives the same bits."""
    row = OPERATORS[operator]
    dtype = row.result([operand.dtype for operand in operands], dtype)
    # NumPy's complex arithmetic rounds otherwise than compiled code does.
    is_exact = row.is_exact and (operands[-1].dtype.kind != "c" or operator in _EXACT_ON_COMPLEX)
    is_exact &= row.alternative is None
    if is_exact and operator not in ("complex", "product") and all(type(operand) is Const for operand in operands):
        value = row.evaluate([cast(Const, operand).value for operand in operands], dtype)
        # A constant is stored by its value, which says nothing of a NaN's bits.
        if not (row.keeps_bits and row.rule == "conversion" and value != value):
            return Const(value, dtype, max(operand.lanes for operand in operands))
    return _identity(operator, operands, dtype) or Apply(operator, operands, dtype)


def _identity(operator: str, operands: tuple[Expr, ...], dtype: DType) -> Expr | None:
    match operator, operands:
        case "cast" | "narrow" | "reinterpret", (value,) if value.dtype is dtype:
            return value
        case "cast", (Apply("narrow", (exact,)),):
            return convert(exact, dtype)
        case "cast", (Apply("cast", (source,)) as wide,) if source.dtype is dtype and holds(wide.dtype, dtype):
            return source
        case "real" | "imag", (Apply("complex", parts),):
            return parts[operator == "imag"]
        case "reinterpret", (Apply("reinterpret", (bits,)),):
            return apply("reinterpret", bits, dtype=dtype)
        case "where" | "rarely", (Const(condition), chosen, otherwise):
            return chosen if condition else otherwise
        case "where" | "rarely", (_, chosen, otherwise) if chosen is otherwise:
            return chosen
        case "where", (_, Apply() as chosen, Apply() as otherwise) if _is_narrowed(otherwise, chosen):
            return chosen
        case comparison, (Apply("narrow", (wide,)) as narrow, Const(limit)) if (
            comparison in COMPARISONS and narrow.dtype.kind in "iu" and holds(wide.dtype, narrow.dtype)
        ):
            return apply(comparison, wide, Const(limit, wide.dtype))
        case "where", (condition, chosen, otherwise) if otherwise is FALSE or otherwise is condition:
            return apply("bitwise_and", condition, chosen)
        case "where", (condition, chosen, otherwise) if chosen is TRUE or chosen is condition:
            return apply("bitwise_or", condition, otherwise)
        case "where", (condition, chosen, otherwise) if chosen is FALSE:
            return apply("bitwise_and", apply("invert", condition), otherwise)
        case "where", (Apply(test, sides), chosen, otherwise) if (
            test in _EXTREMES and dtype.kind in "iu" and {*sides} == {chosen, otherwise}
        ):
            return apply(_EXTREMES[test][sides[0] is not chosen], otherwise, chosen)
        case "invert", (Apply("invert", (value,)),):
            return value
        case "bitwise_and" | "bitwise_or", (Const(known), other) | (other, Const(known)) if dtype is BOOL:
            return other if known == (operator == "bitwise_and") else Const(known, BOOL)
        case "bitwise_and" | "bitwise_or", (first, Apply(inner, parts) as whole) if (
            inner == operator and first in parts
        ):
            return whole
        case "right_shift" | "left_shift", (other, Const(0)):
            return other
        case "add", (Const(0), other) | (other, Const(0)) if dtype.kind in "iu":
            return other
        case "multiply", (Const(1), other) | (other, Const(1)) if dtype.kind != "c":
            return other
    return None


def _is_narrowed(one: Expr, other: Expr) -> bool:
    """Whether the one is the other with `narrow` for `cast`, as for a variable that is Python's number or NumPy's."""
    if one is other or not (isinstance(one, Apply) and isinstance(other, Apply)) or one.dtype is not other.dtype:
        return one is other
    if (one.operator, other.operator) == ("narrow", "cast"):
        return one.operands == other.operands
    return one.operator == other.operator and one.height <= 3 and all(map(_is_narrowed, one.operands, other.operands))


def convert(expr: Expr, dtype: DType) -> Expr:
    return expr if expr.dtype is dtype else apply("cast", expr, dtype=dtype)


def spread(expr: Expr, lanes: int) -> Expr:
    """A scalar in every lane."""
    if expr.lanes == lanes:
        return expr
    return Const(expr.value, expr.dtype, lanes) if isinstance(expr, Const) else Lanes("shuffle", (expr,), [0] * lanes)


def all_of(*conditions: Expr) -> Expr:
    result: Expr = TRUE
    for condition in conditions:
        result = apply("bitwise_and", result, condition)
    return result


def compare(operator: str, left: PolyLike, right: PolyLike, lanes: int = 1) -> Expr:
    return apply(operator, from_poly(left, lanes), from_poly(right, lanes))
