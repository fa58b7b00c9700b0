"""Reduction recognition: find what a loop carries from terms that each trip computes alone.

    k += f(i)                          a total
    if test(i): found = True           a latch, which trips leave alone or set to one value
    if f(i) > best: best = f(i)        an extreme, which passes over NaN and keeps the first of two zeros

A float sum is none, since the order of the user's own operations is kept.
"""

import math
from collections.abc import Set
from typing import Any, NamedTuple

from thalweg.analysis.effects import effects
from thalweg.ir.dtypes import BOOL, INT64, INT64_MAX
from thalweg.ir.expressions import (
    Apply,
    Const,
    Expr,
    Index,
    Value,
    apply,
    compare,
    convert,
    from_poly,
    operands_of,
    operator_of,
    replace,
)
from thalweg.ir.nodes import Loop
from thalweg.ir.operators import REDUCIBLE, identity
from thalweg.symbolic.polynomial import poly

# A choice is walked as a tree, which may be exponentially larger than its graph.
_DEEPEST_LATCH = 12


class Share(NamedTuple):
    operator: str
    term: Expr
    result: Value


class Total(NamedTuple):
    """`final` is in terms of the shares' results, and of the carried values as they are at the start."""

    shares: tuple[Share, ...]
    final: Expr


def as_total(own: Value, update: Expr, sums: tuple[str, ...]) -> Total | None:
    """`sums` are the float additions whose order is free."""
    free = REDUCIBLE if own.dtype.kind in "biu" else sums if own.dtype.char in "fd" else ()
    # Adding nothing to a negative zero would change it.
    for operator in () if update is own and own.dtype.kind == "f" else free:
        if (term := _term(update, own, operator)) is not None:
            if own.dtype.kind == "f" and "add" in sums and operator_of(term) == "multiply":
                term = apply("product", *operands_of(term))
            share = Share("add" if operator == "tally" else operator, term, Value(own.name, own.dtype))
            return Total((share,), apply(share.operator, own, share.result))
    return None


def as_latch(own: Value, update: Expr, varying: Set[object]) -> Total | None:
    setting, *others = _choices(update) - {own} or [own]
    if others or setting.reads or not setting.symbols.isdisjoint(varying):
        return None
    share = Share("bitwise_or", _is_set(update, own), Value(own.name, BOOL))
    return Total((share,), apply("where", share.result, setting, own))


def extremes_among(updates: dict[Value, Expr], loop: Loop) -> dict[Any, Total]:
    """The running extremes of floats, and the latches that are set with them, as the type of a Python variable is."""
    found: dict[Any, Total] = {}
    for own, update in updates.items():
        match update:
            case Apply("maximum" | "minimum" as operator, pair) if own.dtype.char in "fd" and own in pair:
                share = Share(operator, pair[pair[0] is own], Value(own.name, own.dtype))
                found[own] = Total((share,), apply(operator, own, share.result))
            case Apply("where", (Apply("greater" | "less", pair) as test, term, same)) if (
                own.dtype.char in "fd" and same is own and {*pair} == {own, term}
            ):
                is_greatest = (test.operator == "greater") == (pair[0] is term)
                shares, best = _first_extreme(term, is_greatest, poly(loop.index) - loop.start)
                wins = apply("greater" if is_greatest else "less", best, own)
                found[own] = Total(shares, apply("where", wins, best, own))
                for other, choice in updates.items():
                    if other is not own and (final := _set_with(other, choice, test, wins, loop)):
                        found[other] = Total((), final)
    return found


def _set_with(latch: Value, update: Expr, test: Expr, wins: Expr, loop: Loop) -> Expr | None:
    """Its last value, if the test sets it and other trips leave it alone, or spell out again the value that it has."""
    setting, kept = (replace(update, {test: Const(passes, BOOL)}) for passes in (True, False))
    if setting.reads or not setting.symbols.isdisjoint(effects(loop).defines):
        return None
    states = () if kept is latch else _choices(kept) | {setting}
    if kept.symbols != {latch} or not all(isinstance(s, Const) and replace(kept, {latch: s}) is s for s in states):
        return None
    return apply("where", wins, setting, apply("where", compare("greater", loop.extent, 0), kept, latch))


def _first_extreme(term: Expr, is_greatest: bool, trip: Any) -> tuple[tuple[Share, ...], Expr]:
    dtype, zero = term.dtype, Const(0, term.dtype)
    worst, extreme = Const(-math.inf if is_greatest else math.inf, dtype), Value("extreme", dtype)
    number = apply("where", apply("equal", term, term), term, worst)
    share = Share("maximum" if is_greatest else "minimum", number, extreme)
    if operator_of(term) in ("absolute", "square"):
        return (share,), extreme
    # The first zero, by its trip and then its sign.
    place = apply("add", from_poly(2 * trip), convert(apply("signbit", term), INT64))
    first = Share("minimum", apply("where", apply("equal", term, zero), place, Const(INT64_MAX, INT64)), Value("zero"))
    signed = apply("where", compare("equal", poly(first.result) % 2, 1), Const(-0.0, dtype), zero)
    return (share, first), apply("where", apply("equal", extreme, zero), signed, extreme)


def _term(value: Expr, total: Value, operator: str) -> Expr | None:
    """The `term` of `value = total <operator> term`."""
    match value:
        case Value() if value is total:
            return Const(identity(operator, total.dtype), total.dtype)
        case Index(polynomial) if operator == "add" and total not in (polynomial - total).symbols:
            return from_poly(polynomial - total)
        case Apply("where", (condition, chosen, otherwise)):
            terms = [_term(arm, total, operator) for arm in (chosen, otherwise)]
            return apply("where", condition, terms[0], terms[1]) if terms[0] and terms[1] else None
        case Apply(name, (left, right)) if name == operator:
            running, other = (left, right) if total in left.symbols else (right, left)
            return (term := _term(running, total, operator)) and _combined(operator, term, other)
        case Apply("subtract", (left, right)) if operator == "add" and total in left.symbols:
            return (term := _term(left, total, operator)) and _combined(operator, term, apply("negative", right))
    return None


def _combined(operator: str, term: Expr, other: Expr) -> Expr:
    """A sum whose order is free need not start each term from zero."""
    return other if term.dtype.kind == "f" and term is Const(0, term.dtype) else apply(operator, term, other)


def _choices(value: Expr) -> set[Expr]:
    is_choice = isinstance(value, Apply) and value.operator == "where" and value.height <= _DEEPEST_LATCH
    return set().union(*map(_choices, operands_of(value)[1:])) if is_choice else {value}


def _is_set(value: Expr, latch: Value) -> Expr:
    if latch not in value.symbols or value is latch:
        return Const(value is not latch, BOOL)
    test, *arms = operands_of(value)
    return apply("where", test, *(_is_set(arm, latch) for arm in arms))
