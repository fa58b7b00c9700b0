"""The hash table behind dicts and sets: rows of entries in the order of their coming, and an index into them.

`_end` counts the rows in use, holes included, `_count` the entries, and `_fill` the slots of the index that are not
empty. A slot holds some bits of a hash, which are zero once the entry has gone, and then the entry's row plus one.
Slots are probed as in CPython's set. A set whose order is seen also grows as that does, and so has its order.
"""

from typing import Any

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.evaluation.row_shapes import MERGED, REARRANGED
from thalweg.frontend.evaluation.statements import spelled
from thalweg.frontend.state import rows as memory
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.table import RunTimeTable
from thalweg.frontend.state.values import Given, Site, python_type
from thalweg.library.containers.hashing import has_own_hash, hash_of
from thalweg.library.containers.matching import has_nan, require_no_nan
from thalweg.library.containers.storage import as_count
from thalweg.library.registry import define
from thalweg.runtime.containers.rows import HOLE
from thalweg.runtime.traces import apart

TABLES = (RunTimeTable,)
ORDERED = "ordered"
"""Noted of sets whose order is seen."""
_SLOTS_AS_IN_PYTHON, _FEWEST_SLOTS, _LINEAR_PROBES, _LARGE = 8, 16, 9, 50_000
_ROW, _SPREAD = 2**40 - 1, 0x61C8864680B583EB


def is_ordered(table: Any) -> bool:
    return isinstance(table, set)


def is_given(table: Any) -> bool:
    """Whether it is the caller's, whose entries `runtime.containers.columns` has put in buckets."""
    return False


def note(table: Any, use: str) -> None:
    pass


def missing(key: Any) -> Any:
    raise KeyError(key)


def _note_key(table: Any, key: Any) -> None:
    pass


define(is_ordered)(lambda context, table: context.restarts.is_noted(memory.origin_of(table), ORDERED))
define(is_given)(lambda context, table: isinstance(memory.field_of(context, table, "_rows"), Given))
define(note)(lambda context, table, use: context.restarts.note(memory.origin_of(table), use))
define(_note_key)(lambda context, table, key: None if has_own_hash(key) else context.call(note, table, MERGED))


@define(missing)
def _missing(context: Context, key: Any) -> None:
    parts = [repr(key)] if isinstance(key, str) else spelled(key)
    context.fail(KeyError, *([] if None in parts else parts))


@define(method="__new__", of=TABLES, passes_on=True)
def make(context: Context, kind: type, site: Site, expected: Any = 0, **fields: Any) -> Any:
    """It has room for the `expected` number of entries, unless that would change its order."""
    is_exact = context.restarts.is_noted(site, ORDERED)
    size = _SLOTS_AS_IN_PYTHON
    if not is_exact:
        arguments: Any = expected, _FEWEST_SLOTS, 2
        size = _slots_for(*arguments) if type(expected) is int else context.inline(_slots_for, *arguments)
    rows = memory.new_rows(context, site, context.as_index(context.inline(_rows_for, size)))
    own = {"_end": 0, "_count": 0, "_fill": 0, "_rows": rows, "_index": context.inline(_new_index, rows, size)}
    return memory.new_object(context, kind, site, own | fields)


def _slots_for(count: int, least: int, factor: int) -> int:
    size = least
    if count:
        while as_count(size) <= as_count(count) * factor:
            size = 2 * size
    return as_count(size)


def _rows_for(slots: int) -> int:
    return as_count(slots * 3 // 5 + 1)


def _new_index(rows: Any, size: int) -> Any:
    index = rows.blank(size, "index")
    index.set(0, "word", np.int64(0))
    index.zero()
    return index


def _probes(hashed: Any, size: int) -> Any:
    mask, perturbation = size - 1, hashed.astype(np.uint64)
    slot = as_count(int(hashed & mask))
    last = slot + _LINEAR_PROBES if slot + _LINEAR_PROBES <= mask else slot
    start = slot
    while True:
        yield as_count(slot)
        if slot < last:
            slot = as_count(slot) + 1
        else:
            perturbation >>= 5
            start = slot = as_count(int((np.int64(start) * 5 + 1 + perturbation.astype(np.int64)) & mask))
            last = slot + _LINEAR_PROBES if slot + _LINEAR_PROBES <= mask else slot


def _mark(hashed: Any) -> Any:
    return hashed * _SPREAD & ~_ROW | _ROW + 1


def find(table: Any, key: Any) -> tuple[int, int, Any]:
    """The key's row or -1, the slot where it is or would go, and its hash."""
    require_no_nan(has_nan(key))
    if is_given(table):
        return _find_given(table._rows, table._first, len(table), key, hash_of(key)), 0, 0
    return apart(_probe, table._rows, table._index, key, is_ordered(table))  # type: ignore[no-any-return]


def _probe(rows: Any, index: Any, key: Any, reuses_slots: bool) -> tuple[int, int, Any]:
    mark, free = _mark(hashed := hash_of(key)), -1
    for slot in _probes(hashed, len(index)):
        word = index[slot, "word"]
        if word & ~_ROW == mark:
            row = as_count(int((word & _ROW) - 1))
            if rows[row, "key"] == key:
                return row, slot, hashed
        elif word == 0:
            return -1, slot if free < 0 else free, hashed
        elif reuses_slots and word & ~_ROW == 0:
            free = slot
    raise AssertionError


def _find_given(rows: Any, first: int, count: int, key: Any, hashed: Any) -> int:
    if count and _is_like_given(key):
        bucket = first + as_count(int(hashed.astype(np.uint64) % np.uint64(count)))
        for at in range(rows[bucket, "bucket"], rows[bucket + 1, "bucket"]):
            if rows[row := as_count(rows[at, "member"]), "key"] == key:
                return row
    return -1


def _is_like_given(key: Any) -> bool:
    return True


@define(_is_like_given)
def _require_numbers(context: Context, key: Any) -> bool:
    if not has_own_hash(key) and python_type(key) is not str:
        raise UnsupportedError("only strings, numbers and tuples of numbers are found in a table of the caller's")
    return True


def enter(table: Any, key: Any, slot: int, hashed: Any, *value: Any) -> None:
    """Add a key that `find` has not found. The slot of one that has gone brings its row with it."""
    _note_key(table, key)
    rows, index, row = table._rows, table._index, table._end
    if is_ordered(table) and index[slot, "word"] != 0:
        row = as_count(int(index[slot, "word"] - 1))
    else:
        table._end, table._fill = row + 1, table._fill + 1
    index.set(slot, "word", _mark(hashed) | row + 1)
    rows.set(row, "hash", hashed)
    rows.set(row, "key", key)
    if value:
        rows.set(row, "value", value[0])
    table._count += 1
    if table._fill * 5 >= (len(index) - 1) * 3:
        table._rows, table._index = apart(_rebuilt, rows, index, table._end, count := table._count, is_ordered(table))
        table._end = table._fill = count


def _rebuilt(old: Any, old_index: Any, end: int, count: int, keeps_order: bool) -> tuple[Any, Any]:
    """Rows with no holes, and an index for them. Each old row is left with the number of its new one."""
    size = _slots_for(count, _SLOTS_AS_IN_PYTHON, 2 if count > _LARGE else 4)
    rows, kept = old.blank(_rows_for(size)), 0
    for row in range(end):
        if old[row, "hash"] != HOLE:
            rows.move(kept, old, row)
            old.set(row, "hash", np.int64(kept))
            kept = as_count(kept) + 1
    index = _new_index(rows, size)
    for at in range(len(old_index) if keeps_order else count):
        row = at
        if keeps_order:
            if (word := old_index[at, "word"]) & ~_ROW == 0:
                continue
            row = as_count(int(old[(word & _ROW) - 1, "hash"]))
        hashed = rows[row, "hash"]
        for slot in _probes(hashed, size):
            if index[slot, "word"] == 0:
                index.set(slot, "word", _mark(hashed) | row + 1)
                break
    return rows, index


def leave(table: Any, row: int, slot: int) -> None:
    table._count -= 1
    table._index.set(slot, "word", np.int64(row + 1))
    table._rows.set(row, "hash", np.int64(HOLE))
    table._rows.clear(row, row + 1)


def row_in(table: Any, slot: int) -> int:
    """That of the slot's entry, or -1."""
    word = table._index[slot, "word"]
    return int((word & _ROW) - 1) if word & ~_ROW else -1


def live_rows(table: Any) -> Any:
    """In the order of their coming."""
    if is_given(table):
        yield from range(table._first, table._end)
    else:
        for row in range(table._end):
            if table._rows[row, "hash"] != HOLE:
                yield row


@define(RunTimeTable, composite=True)
def entries(table: Any, part: str) -> Any:
    """`members` are the keys in any order."""
    count, end, is_set = len(table), table._end, isinstance(table, set) and not is_given(table)
    for row in _in_set_order(table) if is_set and part == "keys" else live_rows(table):
        rows = table._rows
        yield (
            (rows[row, "key"], rows[row, "value"])
            if part == "items"
            else rows[row, "value" if part == "values" else "key"]
        )
        if len(table) != count or table._end != end:
            raise RuntimeError("this container changed size during iteration")


def _in_set_order(table: Any) -> Any:
    see_order(table)
    for slot in range(len(table._index)):
        if (row := row_in(table, slot)) >= 0:
            yield row


def see_order(table: Any) -> None:
    pass


@define(see_order)
def _see_order(context: Context, table: Any) -> None:
    if context.restarts.is_noted(site := memory.origin_of(table), MERGED):
        raise UnsupportedError("only Python knows the order of this set", "Sort it.")
    context.restarts.note(site, ORDERED)


@define(method="__len__", of=TABLES, composite=True)
def size(table: Any) -> Any:
    return as_count(table._end - table._first) if is_given(table) else table._count


@define(method="__bool__", of=TABLES, composite=True)
def is_filled(table: Any) -> bool:
    return len(table) > 0


@define(method="__contains__", of=TABLES, composite=True)
def contains(table: Any, key: Any) -> bool:
    return find(table, key)[0] >= 0


@define(method="clear", of=TABLES, composite=True)
def clear(table: Any, /) -> None:
    note(table, REARRANGED)
    table._end = table._count = table._fill = 0
    table._rows = table._rows.blank(_rows_for(_SLOTS_AS_IN_PYTHON))
    table._index = _new_index(table._rows, _SLOTS_AS_IN_PYTHON)
