"""Reverse mode by a tape (a Wengert list), for what `reverse` declines: recursion, lists that grow, ragged loops.

The shadow of a number holds, in its bits, the position of the entry that made it. An entry has a position, that of one
operand, and the partial derivative. Going through them backwards, one at a time, gives the gradient.
"""

import functools
from collections.abc import Iterable, Sequence

from thalweg.errors import Location, UnsupportedError
from thalweg.ir import nodes
from thalweg.ir.dtypes import FLOAT64, INT32, INT64, DType
from thalweg.ir.expressions import (
    Apply,
    Array,
    Const,
    Expr,
    Memlet,
    Read,
    Value,
    apply,
    convert,
    from_poly,
    subexpressions,
)
from thalweg.ir.nodes import Allocate, Body, Branch, Definition, Fetch, Function, Keep, Loop, Map, Node, Tasklet
from thalweg.ir.traversal import Substitution, bodies, inside_out, operands
from thalweg.symbolic.polynomial import ZERO, Poly, poly, product
from thalweg.transforms.derivatives.activity import Active
from thalweg.transforms.derivatives.arrays import filled, like, zeros
from thalweg.transforms.derivatives.forward import Shadows
from thalweg.transforms.derivatives.linearisation import carries_bits, is_inexact, plus, pull_back, times
from thalweg.transforms.loops.peel import as_loop

_FIRST_ROOM, _GROUP = 1024, 2**30
_MADE, _OPERAND, _PARTIAL = range(3)


def _words(dtype: DType) -> DType:
    return INT64 if dtype is FLOAT64 else INT32


def _in_bits(position: Expr, dtype: DType) -> Expr:
    return apply("reinterpret", convert(position, _words(dtype)), dtype=dtype)


def _position(shadow: Expr) -> Expr:
    return convert(apply("reinterpret", shadow, dtype=_words(shadow.dtype)), INT64)


class Tape(Shadows):
    """`holder` refers to the entries, and `counts` has how many there are and how many fit. Position 0 is nobody's."""

    def __init__(self, active: Active, functions: dict[str, Function], location: Location | None) -> None:
        super().__init__(active, functions)
        self.holder, self.counts = self.hidden = (
            Array("tape", INT64, [poly(1), poly(2)]),
            Array("counts", INT64, [poly(2)]),
        )
        self.location = location
        if any(one.dtype.kind == "c" or (is_inexact(one.dtype) and one.dtype.itemsize < 4) for one in active):
            cause = "a gradient of complex or narrow floats cannot pass through recursion, lists or arrays that vary"
            raise UnsupportedError(cause, "Fill one array of a fixed size instead.", location)

    def named(self, expr: Expr, name: str) -> Value:
        self.out.append(Tasklet(value := Value(name, expr.dtype), expr, location=self.location))
        return value

    def fetched(self) -> Array:
        entries = Array("entries", INT64, [poly(self.named(Read(self.counts.at(1)), "room")), poly(3)])
        self.out.append(Fetch(entries, self.holder.at(0, 0), _GROUP, location=self.location))
        return entries

    def with_room(self, size: Poly) -> tuple[Array, Body]:
        entries = Array("entries", INT64, [size, poly(3)])
        kept = Keep(self.holder.at(0, 0), entries.whole, _GROUP), Tasklet(self.counts.at(1), from_poly(size))
        return entries, (Allocate(entries, location=self.location), *kept)

    def derive(self, expr: Expr) -> Expr:
        if not is_inexact(expr.dtype) or not isinstance(expr, Apply) or carries_bits(expr):
            return super().derive(expr)
        if not (found := pull_back(expr, Const(1, expr.dtype), self.active)):
            return Const(0, expr.dtype)
        first = poly(self.named(Read(self.counts.at(0)), "first"))
        is_full, outer, self.out = apply("less", Read(self.counts.at(1)), from_poly(first + len(found))), self.out, []
        old, (new, growth), row, column = self.fetched(), self.with_room(2 * first + len(found)), Value("i"), Value("j")
        copy = Map(
            row, ZERO, first, (Map(column, ZERO, poly(3), (Tasklet(new.at(row, column), Read(old.at(row, column))),)),)
        )
        outer.append(Branch(is_full, (*self.out, growth[0], copy, *growth[1:]), ()))
        self.out = outer
        entries = self.fetched()
        for at, (leaf, partial) in enumerate(found.items()):
            bits = apply("reinterpret", convert(partial, FLOAT64), dtype=INT64)
            fields = from_poly(first), _position(self.of_leaf(leaf) or leaf), bits
            self.out += (Tasklet(entries.at(first + at, field), value) for field, value in enumerate(fields))
        self.out.append(Tasklet(self.counts.at(0), from_poly(first + len(found))))
        return _in_bits(from_poly(first), expr.dtype)

    def body(self, body: Body, receivers: Sequence[Definition]) -> list[Node]:
        return super().body(tuple(as_loop(n) if isinstance(n, Map) else n for n in body), receivers)

    def rule(self, node: nodes.Branch, name: str, inputs: list[Array], outputs: list[Array]) -> Iterable[Node]:
        cause = "this function has a derivative of its own, which cannot go with recursion or a list that grows"
        raise UnsupportedError(cause, "Fill an array of a fixed size instead.", node.location)

    def gradient(
        self, body: Body, inputs: list[Array], outputs: list[Array], seeds: list[Array], answers: list[Array]
    ) -> Body:
        where, start, numbered = self.location, poly(1), dict[Array, Array]()
        made: list[Node] = [Allocate(self.holder, references=1), Allocate(self.counts)]
        made += filled(self.holder, lambda at: Const(0, INT64), where)
        starts = []
        for array in inputs:
            starts.append(start)
            numbered[array] = like(array)
            made += (
                Allocate(numbered[array]),
                *filled(numbered[array], functools.partial(_numbers, numbered[array], start), where),
            )
            start += product(array.shape)
        made += Tasklet(self.counts.at(0), from_poly(start)), *self.with_room(start + _FIRST_ROOM)[1]
        made += self.run(body, numbered, where)
        self.out = made
        count, entries = poly(self.named(Read(self.counts.at(0)), "count")), self.fetched()
        made += zeros(totals := Array("cotangents", FLOAT64, [count]), where)
        for output, seed in zip(outputs, seeds, strict=True):
            if output in self.active:
                at, place = [Value("i") for _ in output.shape], Value("place")
                step: Body = (
                    Tasklet(place, _position(Read(self.shadows[output].at(*at)))),
                    Tasklet(totals.at(place), plus(Read(totals.at(place)), convert(Read(seed.at(*at)), FLOAT64))),
                )
                for index, size in zip(at, output.shape, strict=True):
                    step = (Loop(index, ZERO, size, step, location=where),)
                made += step
        back, own, other = Value("back"), Value("made"), Value("operand")
        row = count - 1 - back
        partial = apply("reinterpret", Read(entries.at(row, _PARTIAL)), dtype=FLOAT64)
        step = (
            Tasklet(own, Read(entries.at(row, _MADE))),
            Tasklet(other, Read(entries.at(row, _OPERAND))),
            Tasklet(totals.at(other), plus(Read(totals.at(other)), times(Read(totals.at(own)), partial))),
        )
        made.append(Loop(back, ZERO, count - start, step, location=where))
        for answer, first in zip(answers, starts, strict=True):
            made += filled(answer, lambda at: convert(Read(totals.at(first + _flat(answer, at))), answer.dtype), where)  # noqa: B023
        return tuple(made)


def _numbers(array: Array, first: Poly, at: list[Value]) -> Expr:
    return _in_bits(from_poly(first + _flat(array, at)), array.dtype)


def _flat(array: Array, at: list[Value]) -> Poly:
    return array.at(*at).address // array.dtype.itemsize


def with_bits_named(body: Body) -> Body:
    """So that an expression either computes floats or moves bits."""

    def visit(node: Node) -> Iterable[Node]:
        namer = Substitution()
        for part in subexpressions(
            *(value for value in operands(node) if not isinstance(value, Memlet) and not bodies(node))
        ):
            if isinstance(part, Apply) and part.operator == "reinterpret":
                for inner in (part.operands[0], part):
                    if isinstance(inner, Apply) and is_inexact(inner.dtype) and inner not in namer.expressions:
                        yield Tasklet(name := Value("number", inner.dtype), namer.expr(inner), location=node.location)
                        namer.expressions[inner] = name
        yield namer.node(node) if namer.expressions else node

    return inside_out(body, visit)
