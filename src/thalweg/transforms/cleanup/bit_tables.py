"""Table lookup for a short loop of shifts and conditional exclusive ors, as in a checksum or an LFSR.

    for _ in range(8):                              c = (c >> 8) ^ table[c & 255]
        c = (c >> 1) ^ (P if c & 1 else 0)    ->

Each bit that such a loop gives is the exclusive or of some that it was given, so each byte's share can be tabulated.
"""

import functools
from collections.abc import Iterator
from typing import Any, cast

import numpy as np

from thalweg.analysis.effects import effects, effects_of
from thalweg.ir.dtypes import BOOL, INT64, UINT64, DType
from thalweg.ir.expressions import Apply, Array, Const, Expr, Index, Read, Value, all_of, apply, convert, from_poly
from thalweg.ir.nodes import Body, Branch, Check, Constant, Loop, Node, Tasklet
from thalweg.ir.traversal import as_operands, renewed, split_yield, yielding
from thalweg.symbolic.polynomial import Compound, Poly, poly

# A bit is the set of input bits whose exclusive or it is. The lowest member stands for a constant one.
_Bits = list[int]
_MOST_TABLES, _MOST_TRIPS, _SMALL_BITS = 2, 64, 32


class _NotLinearError(Exception):
    pass


def as_tables(loop: Loop) -> Body | None:
    """If the loop has checks, the tables serve while its inputs are small, and the loop itself otherwise."""
    count, found = loop.stop and (loop.stop - loop.start).constant, effects(loop)
    steady = sorted(effects_of(loop.body).uses - found.defines, key=lambda value: value.serial)
    inputs = [value for value in (*loop.carried, *steady) if isinstance(value, Value) and value.dtype.kind in "iu"]
    if not count or not 4 <= count <= _MOST_TRIPS or not loop.carried or inputs != [*loop.carried, *steady]:
        return None
    firsts = [*map(Value.renewed, inputs[: len(loop.carried)]), *inputs[len(loop.carried) :]]
    small = [first for first in firsts if found.raises and first.dtype is INT64]
    state = [
        [(2 << (64 * at + bit)) * (bit < _SMALL_BITS or first not in small) for bit in range(_width(first.dtype))]
        for at, first in enumerate(firsts)
    ]
    try:
        for trip in range(count):
            known: dict[Any, _Bits] = dict(zip(inputs, state, strict=True))
            known[loop.index] = _bits(from_poly(trip + (loop.start.constant or 0)), {})
            state[: len(loop.carried)] = _run(loop.body, known)
    except _NotLinearError:
        return None
    made, totals = list[Node](), list[Expr]()
    for result, bits in zip(cast(tuple[Value, ...], loop.results), state, strict=False):
        total: Expr = _constant(_column(bits, 1), result.dtype)
        for at, first in enumerate(firsts):
            own = [bit >> (64 * at + 1) & (2**64 - 1) for bit in bits]
            for nodes, term in _shares(first, own, result.dtype):
                made += nodes
                total = term if total is Const(0, result.dtype) else apply("bitwise_xor", total, term)
        totals.append(total)
    if loop.start.constant is None or sum(isinstance(node, Constant) for node in made) > _MOST_TABLES:
        return None
    named = tuple(map(Tasklet, firsts, cast(tuple[Expr, ...], loop.initial)))
    fits = all_of(*(apply("less", convert(first, UINT64), Const(2**_SMALL_BITS, UINT64)) for first in small))
    slow = renewed(loop)
    arms = yielding(made, totals), yielding([slow], as_operands(slow.results))
    return *named, Branch(fits, *arms, loop.results, True, location=loop.location)


def _run(body: Body, known: dict[Any, _Bits]) -> list[_Bits]:
    """What the body yields. Its checks must pass whatever the bits are."""
    nodes, following = split_yield(body)
    for node in nodes:
        match node:
            case Tasklet(Value() as target, value):
                known[target] = _bits(value, known)
            case Branch(condition, then, otherwise, results):
                test, arms = _bits(condition, known), (_run(arm, dict(known)) for arm in (then, otherwise))
                known.update(zip(results, (_chosen(test, *pair) for pair in zip(*arms, strict=True)), strict=True))
            case Check(condition) if _bits(condition, known) == [1]:
                pass
            case _:
                raise _NotLinearError
    return [_bits(cast(Expr, value), known) for value in following]


def _chosen(test: _Bits, chosen: _Bits, otherwise: _Bits) -> _Bits:
    return [other ^ _both(test[0], one ^ other) for one, other in zip(chosen, otherwise, strict=True)]


def _width(dtype: DType) -> int:
    return 1 if dtype is BOOL else 8 * dtype.itemsize


def _column(bits: _Bits, member: int) -> int:
    return sum(1 << at for at, bit in enumerate(bits) if bit & member)


def _constant(value: int, dtype: DType) -> Expr:
    return Const(np.uint64(value).astype(dtype), dtype)


def _shifted(bits: _Bits, right: int, is_signed: bool, width: int = 0) -> _Bits:
    fill = bits[-1] if is_signed else 0
    return [0 if at < 0 else bits[at] if at < len(bits) else fill for at in range(right, right + (width or len(bits)))]


def _shares(source: Value, bits: _Bits, dtype: DType) -> Iterator[tuple[Body, Expr]]:
    """What one input adds to the result: the bits that only move, and a table for each byte of the others."""
    own, is_signed = [1 << at for at in range(_width(source.dtype))], source.dtype.kind == "i"

    def moved(right: int) -> _Bits:
        return [bit & kept for bit, kept in zip(bits, _shifted(own, right, is_signed), strict=True)]

    def bytes_left(taken: _Bits) -> list[int]:
        used = functools.reduce(int.__or__, map(int.__xor__, bits, taken))
        return [at for at in range(0, len(own), 8) if used >> at & 255]

    taken = [0] * len(bits)
    if source.dtype is dtype and len(bytes_left(taken)) > 1:
        right = min(range(1 - len(own), len(own)), key=lambda right: len(bytes_left(moved(right))))
        shift = apply("right_shift" if right > 0 else "left_shift", source, Const(abs(right), dtype))
        yield (), apply("bitwise_and", shift, _constant(_column(taken := moved(right), -1), dtype))
    for low in bytes_left(taken):
        entries = [0]
        for at in range(low, low + 8):
            column = _column(list(map(int.__xor__, bits, taken)), 1 << at)
            entries += [entry ^ column for entry in entries]
        table, byte = Array("table", dtype, [poly(256)]), Value("byte")
        picked = apply(
            "bitwise_and", convert(apply("right_shift", source, Const(low, source.dtype)), INT64), Const(255, INT64)
        )
        yield (
            (Constant(table, np.array(entries, np.uint64).astype(dtype).tobytes()), Tasklet(byte, picked)),
            Read(table.at(byte)),
        )


def _bits(expr: Expr, known: dict[Any, _Bits]) -> _Bits:
    if expr not in known:
        known[expr] = _derived(expr, known)
    return known[expr]


def _derived(expr: Expr, known: dict[Any, _Bits]) -> _Bits:
    if expr.dtype.kind not in "biu":
        raise _NotLinearError
    match expr:
        case Const(value):
            return [int(value) >> at & 1 for at in range(_width(expr.dtype))]
        case Index(polynomial) if polynomial.symbols <= (fixed := _fixed(polynomial, known)).keys():
            return _bits(from_poly(polynomial.substitute(fixed)), known)
        case Index(polynomial) if isinstance(value := (-polynomial).symbol, Value):
            return _bits(Apply("negative", (value,), INT64), known)
        case Index(polynomial) if len(polynomial.terms) == 1 and len(polynomial.terms[0][0]) == 1:
            (((atom,), factor),) = polynomial.terms
            inner, divisor = (atom.left, atom.right.constant or 0) if isinstance(atom, Compound) else (poly(atom), 1)
            if (
                getattr(atom, "operation", "floordiv") == "floordiv"
                and factor > 0
                and (factor * divisor).bit_count() == 1
            ):
                halved = _shifted(_bits(from_poly(inner), known), divisor.bit_length() - 1, True)
                return _shifted(halved, 1 - factor.bit_length(), True)
        case Apply(operator, operands):
            return _applied(operator, [_bits(operand, known) for operand in operands], expr)
    raise _NotLinearError


def _fixed(polynomial: Poly, known: dict[Any, _Bits]) -> dict[Any, Poly]:
    """The symbols that are the same for all inputs, as the loop's index is, and not negative."""
    rows = ((symbol, known[symbol]) for symbol in polynomial.symbols)
    return {symbol: poly(_column(bits, 1)) for symbol, bits in rows if max(bits) <= 1 and not bits[-1]}


def _applied(operator: str, operands: list[_Bits], expr: Apply) -> _Bits:
    first, last, is_signed = operands[0], operands[-1], expr.operands[0].dtype.kind == "i"
    match operator, expr.operands[-1]:
        case "bitwise_xor", _:
            return list(map(int.__xor__, first, last))
        case "invert", _:
            return [bit ^ 1 for bit in first]
        case "bitwise_and", _:
            return list(map(_both, first, last))
        case "bitwise_or", _:
            return [one ^ two ^ _both(one, two) for one, two in zip(first, last, strict=True)]
        case "right_shift" | "left_shift", _ if max(last) <= 1 and (amount := _column(last, 1)) < len(first):
            return _shifted(first, amount if operator == "right_shift" else -amount, is_signed)
        case "cast", _ if expr.dtype is not BOOL:
            return _shifted(first, 0, is_signed, _width(expr.dtype))
        case "cast" | "not_equal" | "equal", _:
            differing = set(first if operator == "cast" else map(int.__xor__, first, last)) - {0}
            if len(differing) == 1:
                return [differing.pop() ^ (operator == "equal")]
        case "where", _:
            return _chosen(*operands)
        case "negative", _ if not any(first[1:]):
            return first[:1] * len(first)
        case "multiply_overflows", Const(2) if first[-1] == first[-2]:
            return [0]
    raise _NotLinearError


def _both(one: int, two: int) -> int:
    if min(one, two) > 1:
        raise _NotLinearError
    return one * two
