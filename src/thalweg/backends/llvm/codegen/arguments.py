"""Emit the start of a kernel: read the inputs, and refuse a call that breaks what the program assumes."""

from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import combinations

from thalweg.backends.llvm.builder import WORD, Register
from thalweg.backends.llvm.codegen.arithmetic import register_type
from thalweg.backends.llvm.codegen.expressions import Buffer, Expressions
from thalweg.backends.llvm.runtime import frame
from thalweg.ir.dtypes import BOOL
from thalweg.ir.expressions import Array, Value
from thalweg.ir.interface import Interface
from thalweg.symbolic.polynomial import ONE, ZERO, Poly, maximum, minimum, product


def input_slots(definitions: Iterable[Value | Array], word: int) -> Iterator[frame.Slot]:
    for definition in definitions:
        yield frame.Slot(word, definition.dtype.name, len(definition.shape) if isinstance(definition, Array) else None)
        word += frame.input_words(definition)


def read_in(
    code: Expressions,
    definitions: Sequence[Value | Array],
    call: Register,
    first_word: int,
    open_sizes: Container[object],
) -> Register:
    """Define these from the frame, with the `open_sizes`. Gives whether every other size and stride is as declared."""
    f = code.f
    stated: list[tuple[Poly, Register, tuple[Poly, Poly] | None]] = []
    for definition, slot in zip(definitions, input_slots(definitions, first_word), strict=True):
        if isinstance(definition, Value):
            type = "i8" if definition.dtype is BOOL else register_type(definition.dtype)
            loaded = f.load(type, call.offset(slot.word * WORD))
            code.known[definition] = loaded.differs(0) if definition.dtype is BOOL else loaded
            continue
        code.known[definition] = Buffer(call[slot.word + frame.DATA].offset(0), call[slot.word + frame.OWNER])
        sizes, strides = call[slot.word + frame.SIZES], call[slot.word + frame.STRIDES]
        for axis, (size, stride) in enumerate(zip(definition.shape, definition.strides, strict=True)):
            stated.append((size, sizes[axis], None))
            if size is not ONE or stride.symbol:
                stated.append((stride, strides[axis], (size, product(definition.shape))))
    # A size may be a stride too, and must then come from a shape, since an empty array's strides mean nothing.
    for declared, actual, _ in sorted(stated, key=lambda entry: entry[2] is None):
        if declared.symbol in open_sizes:
            code.known[declared.symbol] = actual
    holds = f.constant("i1", "true")
    for declared, actual, counts in stated:
        if (expected := code.poly(declared)) is not actual:
            matches = actual.equals(expected)
            # A stride means nothing along an axis of one element, or in an empty array.
            holds &= matches | (code.poly(counts[0]) < 2) | code.poly(counts[1]).equals(0) if counts else matches
    return holds


def receive(code: Expressions, interface: Interface, call: Register, written: set[Value | Array]) -> None:
    f, parameters = code.f, [parameter.definition for parameter in interface.parameters]
    holds = read_in(code, parameters, call, frame.HEADER_WORDS, set(interface.definitions()) - set(parameters))
    for assumption in interface.assumptions:
        holds &= code.value(assumption)
    arrays = [(p.definition, p.overlap) for p in interface.parameters if isinstance(p.definition, Array)]
    for (left, group), (right, other_group) in combinations(arrays, 2):
        if (left in written or right in written) and (group is None or group != other_group):
            (low, high), (other_low, other_high) = _extent(code, left), _extent(code, right)
            is_empty = code.poly(product(left.shape)).equals(0) | code.poly(product(right.shape)).equals(0)
            holds &= (high <= other_low) | (other_high <= low) | is_empty
    with f.when(~holds, rarely=True):
        f.give(frame.MISMATCH)


def _extent(code: Expressions, array: Array) -> tuple[Register, Register]:
    """The first byte of the array's memory, and the one after its last."""
    low = ZERO
    high = product(array.shape) * array.dtype.itemsize
    if not array.is_dense:
        spans = [(size - 1) * stride for size, stride in zip(array.shape, array.strides, strict=True)]
        low, high = (
            sum((minimum(span, 0) for span in spans), low),
            sum((maximum(span, 0) for span in spans), low + array.dtype.itemsize),
        )
    data = code.known[array].data.convert("ptrtoint", "i64")
    return data + code.poly(low), data + code.poly(high)
