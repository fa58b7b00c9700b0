"""Emit the start of a kernel: read the inputs, and refuse a call that breaks what the program assumes."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import combinations_with_replacement

from thalweg.backends.llvm.builder import WORD, Function, Register, Variable
from thalweg.backends.llvm.codegen.arithmetic import register_type
from thalweg.backends.llvm.codegen.expressions import Buffer, Expressions
from thalweg.backends.llvm.runtime import frame
from thalweg.ir.dtypes import BOOL
from thalweg.ir.expressions import Array, Value
from thalweg.ir.interface import Interface
from thalweg.symbolic.polynomial import ONE, ZERO, Poly, maximum, minimum, product

_FEWEST_IN_A_LOOP = 4

_Stated = tuple[Poly, Register, tuple[Poly, Poly] | None]
"""A size or a stride as declared and as found. A stride has the length of its axis and of its array too."""


def input_slots(definitions: Iterable[Value | Array], word: int) -> Iterator[frame.Slot]:
    for definition in definitions:
        yield frame.Slot(word, definition.dtype.name, len(definition.shape) if isinstance(definition, Array) else None)
        word += frame.input_words(definition)


def word_from(f: Function, words: Sequence[int], index: Register) -> Register:
    """One of these numbers, from a table."""
    numbers = ", ".join(f"i64 {word}" for word in words)
    table = f.module.data(f"words{len(f.module.declarations)}", f"private constant [{len(words)} x i64] [{numbers}]")
    return Register(f, "ptr", table)[index]


def read_in(
    code: Expressions, placed: Mapping[Value | Array, int], call: Register, open_sizes: Container[object]
) -> Register:
    """Define these from their words, with the `open_sizes`. Gives whether the other sizes and strides are right."""
    stated: list[_Stated] = []
    for definition, word in placed.items():
        define(code, definition, call, word)
        stated += _stated(definition, call + word * WORD) if isinstance(definition, Array) else ()
    # A size may be a stride too, and must then come from a shape, since an empty array's strides mean nothing.
    for declared, actual, _ in sorted(stated, key=lambda entry: entry[2] is None):
        if declared.symbol in open_sizes:
            code.known[declared.symbol] = actual
    return _all_hold(code, stated)


def define(code: Expressions, definition: Value | Array, call: Register, word: int) -> None:
    if isinstance(definition, Array):
        code.known[definition] = Buffer(call[word + frame.DATA].offset(0), call[word + frame.OWNER])
        return
    type = "i8" if definition.dtype is BOOL else register_type(definition.dtype)
    loaded = code.f.load(type, call.offset(word * WORD))
    code.known[definition] = loaded.differs(0) if definition.dtype is BOOL else loaded


def _stated(array: Array, words: Register) -> Iterator[_Stated]:
    sizes, strides = words[frame.SIZES], words[frame.STRIDES]
    for axis, (size, stride) in enumerate(zip(array.shape, array.strides, strict=True)):
        yield size, sizes[axis], None
        if size is not ONE or stride.symbol:
            yield stride, strides[axis], (size, product(array.shape))


def _all_hold(code: Expressions, stated: Iterable[_Stated]) -> Register:
    holds = code.f.constant("i1", "true")
    for declared, actual, counts in stated:
        if (expected := code.poly(declared)) is not actual:
            matches = actual.equals(expected)
            # A stride means nothing along an axis of one element, or in an empty array.
            holds &= matches | (code.poly(counts[0]) < 2) | code.poly(counts[1]).equals(0) if counts else matches
    return holds


def receive(
    code: Expressions,
    interface: Interface,
    framed: Mapping[Value | Array, int],
    call: Register,
    written: Container[object],
) -> None:
    """Many arrays that are alike are tested in a loop, so that the code does not grow with them."""
    f, alike = code.f, defaultdict[object, list[Array]](list)
    overlaps = {array: overlap for _, array, overlap in interface.parameters if isinstance(array, Array)}
    for array, overlap in overlaps.items():
        alike[array.dtype, array.shape, array.strides, array in written, overlap].append(array)
    groups = [g for like in alike.values() for g in ([like] if len(like) >= _FEWEST_IN_A_LOOP else [[a] for a in like])]
    followers = {array for group in groups for array in group[1:]}
    leaders = {definition: word for definition, word in framed.items() if definition not in followers}
    holds = read_in(code, leaders, call, set(interface.definitions()) - framed.keys())
    for assumption in interface.assumptions:
        holds &= code.value(assumption)
    verdict = Variable(f, "i1", holds)

    @contextmanager
    def each(group: list[Array]) -> Iterator[Register]:
        if len(group) == 1:
            yield call + framed[group[0]] * WORD
            return
        with f.counting(0, len(group)) as at:
            yield call + word_from(f, [framed[array] for array in group], at) * WORD

    for group in (group for group in groups if len(group) > 1):
        for array in group[1:]:
            define(code, array, call, framed[array])
        with each(group) as words:
            verdict.set(verdict.get() & _all_hold(code, _stated(group[0], words)))
    for some, others in combinations_with_replacement(groups, 2):
        left, right = some[0], others[0]
        may_overlap = overlaps[left] is not None and overlaps[left] == overlaps[right]
        if (left in written or right in written) and not may_overlap and (left is not right or len(some) > 1):
            with each(some) as words, each(others) as other_words:
                (low, high), (other_low, other_high) = _extent(code, left, words), _extent(code, right, other_words)
                is_apart = (high <= other_low) | (other_high <= low)
                is_apart |= code.poly(product(left.shape)).equals(0) | code.poly(product(right.shape)).equals(0)
                verdict.set(verdict.get() & (is_apart | words.equals(other_words) if left is right else is_apart))
    with f.when(~verdict.get(), rarely=True):
        f.give(frame.MISMATCH)


def _extent(code: Expressions, array: Array, words: Register) -> tuple[Register, Register]:
    """The first byte of the array's memory, and the one after its last."""
    low = ZERO
    high = product(array.shape) * array.dtype.itemsize
    if not array.is_dense:
        spans = [(size - 1) * stride for size, stride in zip(array.shape, array.strides, strict=True)]
        low, high = (
            sum((minimum(span, 0) for span in spans), low),
            sum((maximum(span, 0) for span in spans), low + array.dtype.itemsize),
        )
    data = words[frame.DATA]
    return data + code.poly(low), data + code.poly(high)
