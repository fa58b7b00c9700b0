"""Append nodes to the body under construction, keeping track of what is known where it ends."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, NoReturn

from thalweg.errors import Location, UnsupportedError
from thalweg.frontend.state.assumptions import Assumptions
from thalweg.frontend.state.layout_uses import LayoutUses
from thalweg.frontend.state.pending_nodes import Region
from thalweg.frontend.state.values import Scalar, View, type_name
from thalweg.ir.conditions import assume, decide
from thalweg.ir.dataflow import Step
from thalweg.ir.dtypes import INT64, INT64_MAX, INT64_MIN, UINT64, DType
from thalweg.ir.expressions import (
    Array,
    Const,
    Expr,
    Memlet,
    Read,
    Value,
    apply,
    compare,
    convert,
    from_poly,
    to_poly,
)
from thalweg.ir.nodes import (
    Allocate,
    Atomic,
    Check,
    CodeNode,
    Constant,
    Contract,
    Failure,
    HostCall,
    Keep,
    Loop,
    Map,
    Nonzero,
    Operand,
    Raise,
    Reduce,
    Scan,
    Scatter,
    Tasklet,
)
from thalweg.ir.traversal import changed
from thalweg.runtime.failures import LEFT_TO_PYTHON, TOO_LARGE
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import LONGEST_UNNAMED, Poly, PolyLike, poly

State = dict[Any, Any]
Message = str | Expr | Poly
WEIGHTS: dict[type, int] = {Contract: 16, Nonzero: 8, Reduce: 3, Scan: 3, Scatter: 3, Loop: 3, Map: 1}
_OUR_OWN = (TOO_LARGE,), *LEFT_TO_PYTHON


class PathEnds(Exception):
    """Control never goes past this point: the body being built has ended in a break, a return or a raise."""


class Position(NamedTuple):
    """A point of the program, to which the evaluator can come back."""

    region: Region
    state: State
    facts: Facts
    assumed: int


class Emitter:
    def __init__(self, assumptions: Assumptions) -> None:
        self.assumptions = assumptions
        self.region: Region = []
        self.body = self.region
        self.state: State = {}
        self.location: Location | None = None
        self.emitted = 0
        """How many nodes have been emitted, also those that were taken back."""
        self.weight = 0
        """What the nodes cost to compile, as a count of element-wise operations."""
        self.fresh: set[Array] = set()
        """The arrays that were made with memory of their own."""
        self.made: set[Expr] = set()
        """The elements that were read from arrays, for each of which Python would make a number."""
        self.counted: dict[Poly, Memlet] = {}
        """The mask that each count of true elements was taken of."""
        self.counts_read: dict[Memlet, Poly] = {}
        """Loads from memory that never changes. Each is in scope where it is known not to be negative."""
        self.layout_uses = LayoutUses()
        self.failures = 0
        """How many of the nodes can raise where Python would."""
        self.effects: list[Array | None] = []
        """The array that each write went to, or None for any other effect."""
        self.in_order: set[Array] = set()
        """The arrays that trips which share them must write in order, whatever was promised: states of generators."""
        self.seen_effects = 0
        """How many of the effects the caller may see."""
        self._facts, self._assumed = Facts(), 0

    @property
    def facts(self) -> Facts:
        # An assumption holds everywhere, also at positions that were saved before it was made.
        if self._assumed < len(assumed := self.assumptions.facts):
            self._facts, self._assumed = self._facts.assume(*assumed[self._assumed :]), len(assumed)
        return self._facts

    @facts.setter
    def facts(self, facts: Facts) -> None:
        self._facts = facts

    @property
    def position(self) -> Position:
        return Position(self.region, self.state, self._facts, self._assumed)

    @position.setter
    def position(self, position: Position) -> None:
        self.region, self.state, self._facts, self._assumed = position

    def emit(self, node: Any) -> None:
        self.emitted += 1
        if isinstance(node, HostCall) or (isinstance(node, Check | Raise) and node.failure.message not in _OUR_OWN):
            self.failures += 1
        if isinstance(node, HostCall):
            self.note_effect(None)
        elif isinstance(node, Tasklet | Atomic) and isinstance(node.target, Memlet):
            self.note_effect(node.target.array)
        elif isinstance(node, Keep):
            self.note_effect(node.place.array)
        self.region.append(changed(node, location=self.location))

    def note_effect(self, array: Array | None) -> None:
        self.effects.append(array)
        self.seen_effects += array not in self.fresh

    def step(self, node: CodeNode, inputs: Iterable[Operand], output: Memlet) -> None:
        self.note_effect(output.array)
        self.weight += WEIGHTS.get(type(node), 1)
        connected = {f"in{position}": data for position, data in enumerate(inputs)}
        self.region.append(Step(changed(node, location=self.location), connected, output))

    def bind(self, expr: Expr, name: str = "t") -> Expr:
        """Compute the expression here, once."""
        if isinstance(expr, Value | Const):
            return expr
        value = Value(name, expr.dtype)
        self.emit(Tasklet(value, expr))
        return value

    def load(self, element: Memlet) -> Scalar:
        self.made.add(value := self.bind(Read(element), element.array.name + "_i"))
        return Scalar(value)

    def allocate(self, dtype: DType, shape: Sequence[Poly], order: Sequence[int] | None = None) -> View:
        """An `order` that was asked for by name is None or a range. Any other follows from some array's."""
        if any(extent.offset > INT64_MAX for extent in shape):
            self.fail(ValueError, "Maximum allowed dimension exceeded")
        array = Array("t", dtype, shape, order=order)
        if len(shape) > 1 and not isinstance(order, range | None):
            self.layout_uses.inherited.add(array)
        self.emit(Allocate(array))
        self.fresh.add(array)
        return View(array.whole)

    def constant(self, dtype: DType, data: Any) -> View:
        array = Array("constant", dtype, [poly(size) for size in data.shape])
        self.emit(Constant(array, data.tobytes()))
        self.fresh.add(array)
        return View(array.whole, writeable=False)

    def polynomial(self, expr: Expr, longest: int = LONGEST_UNNAMED) -> Poly:
        """An integer expression as a polynomial, which may name it."""
        polynomial = to_poly(expr := convert(expr, INT64))
        return polynomial if polynomial and polynomial.length <= longest else poly(self.bind(expr))  # type: ignore[arg-type]

    def as_index(self, value: Any) -> Poly:
        """What `operator.index` makes of the value, or the nearest int64, which is beyond the end of any axis too."""
        if isinstance(value, View) and not value.ndim:
            value = self.load(value.memlet)
        if isinstance(value, int):
            # One that does not fit must not wrap round into an array.
            return poly(max(INT64_MIN, min(int(value), INT64_MAX)))
        if isinstance(value, Scalar) and value.dtype.kind in ("biu" if value.python else "iu"):
            if value.dtype is UINT64:
                return self.polynomial(apply("minimum", value.expr, Const(INT64_MAX, UINT64)))
            return self.polynomial(value.expr)
        self.fail(TypeError, f"'{type_name(value)}' object cannot be interpreted as an integer")

    def specialise(self, condition: Expr) -> bool | None:
        """The truth of the condition, if need be by compiling for the callers for which it is as it is now."""
        truth = decide(self.facts, condition)
        return self.assumptions.settle(condition) if truth is None else truth

    def fixed(self, value: Poly) -> int | None:
        """The value as a static integer, if need be by compiling for that value alone.

        On a path that this call cannot take, the value that it has in this call may be ruled out.
        """
        sample = self.assumptions.sample(from_poly(value := self.facts.simplify(value)))
        return int(sample) if sample is not None and self.specialise(compare("equal", value, int(sample))) else None

    def static_integer(self, value: Any, role: str) -> int:
        known = value if type(value) is int else self.fixed(self.as_index(value))
        if known is None:
            raise UnsupportedError(f"{role} must be known when the function is called", "Pass it as an argument.")
        return known

    def surely(self, low: PolyLike, high: PolyLike, for_shape: bool = False) -> bool:
        """Whether `low <= high` always holds here, if need be under a new assumption."""
        return self.assumptions.secure(self.facts, poly(high) - low, for_shape)

    def _failure(self, exception: type[BaseException], message: Iterable[Message]) -> Failure:
        name = f"{exception.__module__}.{exception.__qualname__}".removeprefix("builtins.")
        parts = (from_poly(part) if isinstance(part, Poly) else part for part in message)
        return Failure(name, tuple(parts))

    def fail(self, exception: type[BaseException], *message: Message) -> NoReturn:
        """The program raises here."""
        self.emit(Raise(self._failure(exception, message)))
        raise PathEnds

    def check(self, condition: Expr, exception: type[BaseException], *message: Message) -> None:
        """The program raises here unless the condition holds."""
        truth = decide(self.facts, condition)
        if truth is None:
            self.emit(Check(condition, self._failure(exception, message)))
            self.facts = assume(self.facts, condition)
        elif not truth:
            self.fail(exception, *message)

    def check_order(self, low: PolyLike, high: PolyLike, exception: type[BaseException], *message: Message) -> None:
        if not self.surely(low, high):
            self.check(compare("less_equal", low, high), exception, *message)
