"""The chain rule within one expression, forwards and backwards.

The cotangent of a complex number has the derivatives by its real and imaginary parts as its own parts.
"""

import functools
from collections.abc import Callable, Iterator
from typing import NamedTuple

from thalweg.ir.dtypes import DType, kind_of
from thalweg.ir.expressions import Apply, Array, Const, Expr, Read, Value, apply, convert, subexpressions
from thalweg.ir.operators import OPERATORS
from thalweg.ir.tracing import partials

Linear = Callable[[Expr], Expr]
CONVERSIONS = ("cast", "narrow", "saturating_cast")


class Link(NamedTuple):
    """How a change of one operand moves the result, and the transpose of that."""

    operand: Expr
    push: Linear
    pull: Linear


def is_inexact(dtype: DType) -> bool:
    return kind_of(dtype) in "fc"


def zero(dtype: DType) -> Expr:
    return Const(0, dtype)


def is_zero(expr: Expr) -> bool:
    return isinstance(expr, Const) and bool(expr.value == 0)


def plus(left: Expr | None, right: Expr) -> Expr:
    return right if left is None or is_zero(left) else left if is_zero(right) else apply("add", left, right)


def times(change: Expr, factor: Expr) -> Expr:
    if isinstance(change, Const):
        change, factor = factor, change
    if isinstance(factor, Const) and abs(factor.value) < float("inf"):
        if factor.value in (0, -1):
            return apply("negative", change) if factor.value else factor
        return apply("multiply", change, factor)
    return apply("multiply" if change.dtype.kind == "c" else "strong_multiply", change, factor)


def _as(dtype: DType, value: Expr) -> Expr:
    return convert(apply("real", value) if value.dtype.kind == "c" != dtype.kind else value, dtype)


def _conjugate(value: Expr) -> Expr:
    return apply("conjugate", value) if value.dtype.kind == "c" else value


def _parts_of(operand: Expr, real: Expr, imag: Expr) -> Link:
    """For a real function of a complex number, with these derivatives by its parts."""
    return Link(
        operand,
        lambda change: plus(times(apply("real", change), real), times(apply("imag", change), imag)),
        lambda change: apply("complex", times(change, real), times(change, imag)),
    )


def links(expr: Apply) -> Iterator[Link]:
    """For a result that is real or complex. Those operands are left out that it does not vary with."""
    operator, dtype, first, last = expr.operator, expr.dtype, expr.operands[0], expr.operands[-1]
    if not is_inexact(last.dtype) or operator == "reinterpret":
        return
    nothing, one = zero(dtype), Const(1, dtype)
    if OPERATORS[operator].rule == "choice":
        yield Link(expr.operands[1], *[lambda change: apply("where", first, change, nothing)] * 2)
        yield Link(last, *[lambda change: apply("where", first, nothing, change)] * 2)
    elif operator in CONVERSIONS:
        yield Link(first, functools.partial(_as, dtype), functools.partial(_as, first.dtype))
    elif operator == "conjugate":
        yield Link(first, _conjugate, _conjugate)
    elif operator == "complex":
        yield Link(first, lambda change: apply("complex", change, zero(first.dtype)), lambda c: apply("real", c))
        yield Link(last, lambda change: apply("complex", zero(first.dtype), change), lambda c: apply("imag", c))
    elif operator in ("real", "imag"):
        yield _parts_of(first, *((one, nothing) if operator == "real" else (nothing, one)))
    elif operator == "absolute" and first.dtype.kind == "c":
        yield _parts_of(first, *partials(Apply("hypot", (apply("real", first), apply("imag", first)), dtype)))
    elif operator == "sign" and dtype.kind == "c":
        yield Link(apply("divide", first, convert(apply("absolute", first), dtype)), *[lambda change: change] * 2)
    else:
        for operand, factor in zip(expr.operands, partials(expr), strict=True):
            if not is_zero(factor):
                pull = functools.partial(times, factor=_conjugate(factor))
                yield Link(operand, functools.partial(times, factor=factor), pull)


def carries_bits(expr: Apply) -> tuple[Expr, ...]:
    """The operands whose bits it hands on. That is how a list keeps floats, in words."""
    if expr.operator == "reinterpret" or (expr.operator in CONVERSIONS and expr.dtype.kind in "iu"):
        return expr.operands if expr.operator == "reinterpret" or expr.operands[0].dtype.kind in "iu" else ()
    return expr.operands[1:] if expr.operator == "where" and expr.dtype.kind in "iu" else ()


def _feeding(expr: Expr) -> tuple[Expr, ...]:
    if not isinstance(expr, Apply) or expr.dtype.kind == "b":
        return ()
    if bits := carries_bits(expr):
        return bits
    if not is_inexact(expr.dtype):
        return tuple(operand for operand in expr.operands if operand.dtype.kind in "iu")
    if expr.operator == "straight_through":
        return expr.operands[1:]
    is_flat = expr.operator in ("floor", "ceil", "trunc", "rint", "floor_divide")
    return () if is_flat else tuple(operand for operand in expr.operands if is_inexact(operand.dtype))


def sources(expr: Expr) -> set[Value | Array]:
    """The values and arrays that it may vary with."""
    found, pending, seen = set[Value | Array](), [expr], {expr}
    for part in pending:
        if isinstance(part, Value | Read):
            found.add(part if isinstance(part, Value) else part.memlet.array)
        pending += (new := [operand for operand in _feeding(part) if operand not in seen])
        seen.update(new)
    return found


def pull_back(expr: Expr, seed: Expr, active: set[Value | Array]) -> dict[Expr, Expr]:
    """The cotangent of each active value and read in the expression, given that of the whole."""
    varying, order, edges = set[Expr](), list[Expr](), dict[Expr, list[Link]]()

    def search(root: Expr) -> None:
        for part in subexpressions(root):
            if part not in edges:
                edges[part] = []
                if isinstance(part, Apply) and not varying.isdisjoint(_feeding(part)) and is_inexact(part.dtype):
                    for link in links(part):
                        search(link.operand)
                        edges[part] += [link] if link.operand in varying else []
                if edges[part] or (part.memlet.array if isinstance(part, Read) else part) in active:
                    varying.add(part)
                    order.append(part)

    search(expr)
    found = {expr: seed} if expr in varying else {}
    for part in reversed(order):
        for link in edges[part] if part in found else ():
            found[link.operand] = plus(found.get(link.operand), link.pull(found[part]))
    return {leaf: change for leaf, change in found.items() if isinstance(leaf, Value | Read) and not is_zero(change)}


def push_forward(expr: Expr, tangent_of: Callable[[Expr], Expr | None]) -> Expr:
    """The tangent of the expression, given that of each value and read that has one."""
    found: dict[Expr, Expr] = {}
    for part in subexpressions(expr):
        total = tangent_of(part) if isinstance(part, Value | Read) else None
        if isinstance(part, Apply) and not found.keys().isdisjoint(_feeding(part)):
            if bits := carries_bits(part):
                moved = (found.get(operand, zero(operand.dtype)) for operand in bits)
                total = apply(part.operator, *part.operands[: -len(bits)], *moved, dtype=part.dtype)
            for link in links(part) if is_inexact(part.dtype) else ():
                own = link.operand in part.operands
                change = found.get(link.operand) if own else push_forward(link.operand, tangent_of)
                total = total if change is None else plus(total, link.push(change))
        if total is not None:
            found[part] = total
    return found.get(expr, zero(expr.dtype))
