"""Strings that are known only at run time, as vectors of code points. They serve as keys, items and sequences."""

import operator
from collections import Counter, deque
from typing import Any

import numpy as np

from thalweg.frontend.evaluation.iteration import Series
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.table import ITEMS, NoLoweringError, RunTimeString
from thalweg.frontend.state.values import Characters, View, python_type
from thalweg.ir.dtypes import DTYPES
from thalweg.ir.expressions import AXES
from thalweg.library.containers.sequences import position_in, positions_in
from thalweg.library.containers.storage import as_count, is_constant
from thalweg.library.registry import LIBRARY, define
from thalweg.runtime.containers.texts import HASH_BASE, code_points
from thalweg.symbolic.polynomial import ONE, ZERO

_STRINGS = (RunTimeString,)
_COMPARISONS = ("lt", "le", "gt", "ge")

LIBRARY.take_strings.update(
    (len, bool, ord, str, enumerate, zip, reversed, list, tuple, set, sorted, min, max, Counter, deque),
    (getattr(operator, name) for name in ("eq", "ne", *_COMPARISONS, "add", "contains", "getitem", "truth")),
    (operator.delitem, list.extend, list.pop, dict.pop, dict.update),
)


def codes(text: str) -> Any:
    """Its code points."""


def spelled(codes: Any) -> str:
    """The string of a vector that nothing will write to."""
    return ""


@define(codes)
def _codes(context: Context, text: Any) -> View:
    if python_type(text) is not str:
        context.fail(TypeError, "a string is needed here")
    if isinstance(text, Characters):
        return text.codes
    if not isinstance(text, str):
        raise NoLoweringError("reading a string that is formatted at run time")
    context.importer.conversions.want_characters(text)
    return context.constant(DTYPES["uint32"], code_points(text))


define(spelled)(lambda context, codes: Characters(str, (View(codes.memlet, writeable=False),)))
define(method="__len__", of=_STRINGS)(lambda context, text: context.call(len, text.codes))
define(method="__bool__", of=_STRINGS)(lambda context, text: context.call(bool, context.call(len, text)))


@define(method=ITEMS, of=_STRINGS)
def characters(context: Context, text: Characters) -> Series:
    def one(at: Any) -> Characters:
        return Characters(str, (text.codes.view([at + AXES[0]], [ONE]),))

    return Series(ZERO, text.codes.shape[0], one)


@define(method="__getitem__", of=_STRINGS, composite=True)
def read(text: str, index: Any) -> str:
    held = codes(text)
    if not isinstance(index, slice):
        return _part(held, as_count(position_in(len(held), operator.index(index))), 1)
    picked = positions_in(len(held), index)
    if index.step is None:
        return _part(held, as_count(picked.start), as_count(len(picked)))
    return spelled(held[index].copy())


def _part(codes: Any, start: int, count: int) -> str:
    return ""


@define(_part)
def _view(context: Context, codes: View, start: Any, count: Any) -> Characters:
    return Characters(str, (codes.view([context.as_index(start) + AXES[0]], [context.as_index(count)]),))


@define(ord, composite=True)
def code_of(character: Any, /) -> int:
    if is_constant(character):
        return _static_code(character)
    if len(character) != 1:
        raise TypeError("ord() expected a character")
    return int(codes(character)[0])


def _static_code(character: Any) -> int:
    return ord(character)


@define(_static_code)
def _ord(context: Context, character: Any) -> int:
    if not isinstance(character, str | bytes) or len(character) != 1:
        context.fail(TypeError, "ord() expected a character")
    return ord(character)


@define(chr, composite=True)
def character_of(code: Any, /) -> str:
    if not 0 <= operator.index(code) < 0x110000:
        raise ValueError("chr() arg not in range(0x110000)")
    return _static_character(code) if is_constant(code) else spelled(np.full(1, code, np.uint32))


def _static_character(code: int) -> str:
    return chr(code)


define(_static_character)(lambda context, code: chr(code))


def _common(left: Any, start: int, right: Any, count: int) -> int:
    """How many code points match, of so many."""
    for at in range(count):
        if left[start + at] != right[at]:
            return at
    return count


def _lies_at(text: str, start: int, part: str) -> bool:
    """There must be room for it."""
    return _common(codes(text), start, codes(part), len(part)) == len(part)


def _are_equal(left: str, right: str) -> bool:
    return len(left) == len(right) and _lies_at(left, 0, right)


def _compare(test: Any, left: str, right: str) -> bool:
    mine, theirs, shorter = codes(left), codes(right), min(len(left), len(right))
    at = _common(mine, 0, theirs, shorter)
    return bool(test(mine[at], theirs[at]) if at < shorter else test(len(left), len(right)))


def _concatenate(left: str, right: str) -> str:
    return spelled(np.concatenate((codes(left), codes(right))))


def operate(context: Context, name: str, left: Any, right: Any = None) -> Any:
    """An operator, of which some operand is a run-time string."""
    if python_type(left) is not python_type(right):
        is_plain = {python_type(left), python_type(right)} <= {str, int, float, bool, tuple, type(None)}
        if is_plain and name in ("eq", "ne"):
            return name == "ne"
    elif name in ("eq", "ne"):
        return context.call(operator.eq, context.inline(_are_equal, left, right), name == "eq")
    elif name in _COMPARISONS:
        return context.inline(_compare, getattr(operator, name), left, right)
    elif name == "add":
        return context.inline(_concatenate, left, right)
    raise NoLoweringError("this operator on a string that is known only at run time")


@define(method="find", of=_STRINGS, composite=True)
def find(text: str, part: str, /) -> int:
    for start in range(len(text) - len(codes(part)) + 1):
        if _lies_at(text, start, part):
            return start
    return -1


@define(method="__contains__", of=_STRINGS, composite=True)
def contains(text: str, part: str) -> bool:
    return find(text, part) >= 0


@define(method="startswith", of=_STRINGS, composite=True)
def starts_with(text: str, part: Any, /) -> bool:
    if isinstance(part, tuple):
        return any(starts_with(text, one) for one in part)
    return len(codes(part)) <= len(text) and _lies_at(text, 0, part)


@define(method="endswith", of=_STRINGS, composite=True)
def ends_with(text: str, part: Any, /) -> bool:
    if isinstance(part, tuple):
        return any(ends_with(text, one) for one in part)
    return len(codes(part)) <= len(text) and _lies_at(text, len(text) - len(part), part)


def joined(separator: str, pieces: Any) -> str:
    parts = list(pieces)
    made, end = np.empty(sum(len(codes(part)) + len(separator) for part in parts), np.uint32), 0
    for part in parts:
        for piece in (part, separator) if not is_constant(separator) or separator else (part,):
            for code in codes(piece):
                made[end] = code
                end = as_count(end) + 1
    return spelled(made[: max(end - len(separator), 0)])


def hash_of_string(text: str) -> Any:
    """As `runtime.containers.texts.hashes_of`."""
    state = np.uint64(0)
    for code in codes(text):
        state = (state + code + 1) * HASH_BASE
    return ((state ^ state >> 32) >> 1).astype(np.int64)
