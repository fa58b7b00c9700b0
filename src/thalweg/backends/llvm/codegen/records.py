"""Shuffle between vectors of records, as memory holds them, and one vector for each field.

An AVX2 shuffle is cheap only within each half of a register. So there a register is filled half by half, from the
chunks of memory that make every shuffle stay within its half. For other processors LLVM finds good code itself.
"""

from collections.abc import Callable, Sequence

from thalweg.backends.llvm.builder import Register, lanes_of
from thalweg.backends.llvm.codegen.arithmetic import shuffle
from thalweg.target import Processor

_HALF_BYTES = 16

Load = Callable[[int, int], Register]
"""Loads from a position so many neighbouring elements."""


def _joined(parts: Sequence[Register]) -> Register:
    """Vectors of one type end to end, and then spare lanes up to a power of two of them."""
    while len(parts) > 1:
        picks = range(2 * lanes_of(parts[0].type))
        parts = [shuffle(parts[at : at + 2], picks) for at in range(0, len(parts), 2)]
    return parts[0]


def chunk_lanes(itemsize: int, lanes: int, processor: Processor) -> int:
    """How many neighbouring elements move to or from memory together. LLVM has networks of its own for bytes."""
    is_in_halves = processor.vector_bytes == 2 * _HALF_BYTES and itemsize > 1 and lanes >= processor.lanes(itemsize)
    return _HALF_BYTES // itemsize if is_in_halves else lanes


def _within_halves(parts: Sequence[Register], picks: Sequence[int]) -> Register:
    """The same shuffle in both halves. The picks count through one half of each part in turn."""
    chunk = len(picks)
    places = [at // chunk * 2 * chunk + half * chunk + at % chunk for half in (0, 1) for at in picks]
    return shuffle([_joined(parts)], places)


def _field_in_halves(parts: Sequence[Register], field: int, chunk: int) -> Register:
    """Taking every other element, again and again, lets the fields share steps."""
    while len(parts) % 2 == 0:
        picks = range(field % 2, 2 * chunk, 2)
        parts, field = [_within_halves(parts[at : at + 2], picks) for at in range(0, len(parts), 2)], field // 2
    return _within_halves(parts, range(field, len(parts) * chunk, len(parts))) if len(parts) > 1 else parts[0]


def field_of(load: Load, count: int, field: int, lanes: int, chunk: int) -> Register:
    """One field of records of `count` elements."""
    if chunk == lanes:
        return shuffle([load(0, count * lanes)], range(field, count * lanes, count))
    vectors, half = [], count * chunk
    for start in range(0, count * lanes, 2 * half):
        parts = [_joined([load(at, chunk), load(at + half, chunk)]) for at in range(start, start + half, chunk)]
        vectors.append(_field_in_halves(parts, field, chunk))
    return _joined(vectors)


def every_nth(load: Load, count: int, lanes: int) -> Register:
    """The last load is moved back to end at the last lane, so there must be at least `count` lanes."""
    last = (count - 1) * lanes
    whole = _joined([load(first, lanes) for first in (*range(0, last, lanes), last - count + 1)])
    return shuffle([whole], [at if at < last else at + count - 1 for at in range(0, count * lanes, count)])


def _weaving(count: int, lanes: int) -> list[int]:
    return [at % count * lanes + at // count for at in range(count * lanes)]


def _woven_in_halves(fields: Sequence[Register], chunk: int) -> list[Register]:
    if len(fields) % 2:
        picks = _weaving(len(fields), chunk)
        return [_within_halves(fields, picks[at : at + chunk]) for at in range(0, len(picks), chunk)]
    pairs = zip(_woven_in_halves(fields[::2], chunk), _woven_in_halves(fields[1::2], chunk), strict=True)
    picks = _weaving(2, chunk)
    return [_within_halves(pair, picks[at : at + chunk]) for pair in pairs for at in (0, chunk)]


def records_of(fields: Sequence[Register], chunk: int) -> list[Register]:
    """Vectors that hold the records when they are laid end to end."""
    count, lanes = len(fields), lanes_of(fields[0].type)
    if chunk == lanes:
        return [shuffle([_joined(fields)], _weaving(count, lanes))]
    vectors = []
    for start in range(0, lanes, 2 * chunk):
        woven = _woven_in_halves([shuffle([field], range(start, start + 2 * chunk)) for field in fields], chunk)
        vectors += [shuffle([part], range(first, first + chunk)) for first in (0, chunk) for part in woven]
    return vectors
