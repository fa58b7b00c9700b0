"""Make Python's objects from the rows of words in which compiled code holds a container's items.

A *shape* says how to read one value from a row. It is a tuple that starts with one of these names:

    number     word, the dtype that the word holds, the value's dtype, whether it is Python's
    complex    real, imaginary
    constant   value
    choice     word, options...
    tuple      items...
    record     class, names, fields...
    array      word, dtype, flags, order, sizes, strides or None
    string     word, length
    encoded    storage, dtype, class
    box        word, width, a shape for the one row there
    container  kind, first, end, word, width, entries, arguments...

A `word` is a position in the row. At that of a reference lies its owner, and then its address. `entries` is the
word that marks the holes, or None, and the shape of an item. Each function here takes a whole column at a time.
"""

import collections
import ctypes
import itertools
import operator
import types
from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

import numpy as np

from thalweg.runtime.containers.texts import string_at

Shape: TypeAlias = tuple[Any, ...]
HOLE = -1
"""In place of the hash of an entry that has been removed. No object has it."""
WRITEABLE, MAY_BE_ARGUMENT = 0x400, 0x800
"""An array's flags. The first is NumPy's own."""


def over_memory(address: int, shape: tuple[int, ...], dtype: Any, strides: Any = None, keeps: object = None) -> Any:
    interface = {"version": 3, "data": (address, False), "shape": shape, "strides": strides}
    interface["typestr"] = f"V{np.dtype(dtype).itemsize}"
    return np.asarray(types.SimpleNamespace(__array_interface__=interface, keeps=keeps)).view(dtype)


_MEMORY = over_memory(8, (2**54,), np.int64)


def words_at(addresses: Any, width: int) -> Any:
    return _MEMORY[addresses[:, None] // 8 + np.arange(-1, width - 1)]


def array_at(owner: int, address: int, dtype: Any, shape: tuple[int, ...], strides: Any, flags: int = WRITEABLE) -> Any:
    """What the interpreter has kept, in this layout."""
    kept = ctypes.cast(owner - 1, ctypes.py_object).value
    array = kept if (kept.dtype, kept.shape) == (dtype, shape) else over_memory(address, shape, dtype, strides, kept)
    return array if flags & WRITEABLE else np.broadcast_to(array, shape)


class Heap:
    """What follows references while one result is built. `made` has the objects so far, by where they lie."""

    def __init__(self, array_at: Callable[..., Any], release: Callable[[int], Any] = id) -> None:
        self.array_at, self.release, self.made = array_at, release, dict[Any, Any]()


def the_one_array(heap: Heap, array: Any) -> Any:
    """The object that has been made for these elements already, or else this one."""
    if type(array) is not np.ndarray or not array.size:
        return array
    key = array.ctypes.data, array.dtype, array.shape, array.strides, array.flags.num & WRITEABLE
    return heap.made.setdefault(key, array)


def new_record(kind: Any, names: Iterable[str], values: Iterable[Any]) -> Any:
    """An instance whose `__init__` compiled code has run."""
    if issubclass(kind, tuple):
        return tuple.__new__(kind, values)
    made = object.__new__(kind)
    for name, value in zip(names, values, strict=True):
        object.__setattr__(made, name, value)
    return made


def decoded(parts: tuple[Any, ...]) -> Any:
    """Records or times from their storage, dtype and class. The rest are the caller's, of which they may be one."""
    storage, dtype, kind, *given = parts
    storage, *indices = storage if type(storage) is tuple else (storage,)
    if dtype.names and (storage.shape[-1] != dtype.itemsize or any(map(operator.ge, indices, storage.shape))):
        return None  # It stands in for what another path gives.
    storage = storage[*indices] if indices else storage
    made = storage.view(dtype)[..., 0] if dtype.names else storage.view(dtype)
    made = made if kind == "ndarray" else made.view(np.recarray) if kind == "recarray" else made[()]
    return next((one for one in given if _place(one) == _place(made)), made)


def _place(value: Any) -> tuple[Any, ...]:
    array = np.asarray(value)
    steps = [stride for size, stride in zip(array.shape, array.strides, strict=True) if size > 1]
    return array.ctypes.data, array.shape, steps


_MAKERS: dict[str, Callable[..., Any]] = {
    "list": lambda items: items,
    "deque": collections.deque,
    "set": set,
    "dict": dict,
    "defaultdict": lambda pairs, factory: collections.defaultdict(factory, pairs),
    "Counter": lambda pairs: collections.Counter(dict(pairs)),
}


def container_of(parts: tuple[Any, ...]) -> Any:
    kind, first, end, words, (hashes, item), heap, *arguments = parts
    rows = words[first:end]
    return _MAKERS[kind](values_in(item, rows if hashes is None else rows[rows[:, hashes] != HOLE], heap), *arguments)


def value_of(parts: tuple[Any, ...]) -> Any:
    """From a shape, the one row that a box has, and the heap."""
    (_, _, width, shape), words, heap = parts
    return _boxes(np.array([[0, words.ctypes.data]]), heap, 0, width, shape)[0]


def values_in(shape: Shape, rows: Any, heap: Heap) -> list[Any]:
    return _READERS[shape[0]](rows, heap, *shape[1:]) if len(rows) else []


def _together(shapes: Iterable[Shape], rows: Any, heap: Heap) -> Iterable[tuple[Any, ...]]:
    columns = [values_in(shape, rows, heap) for shape in shapes]
    return zip(*columns, strict=True) if columns else [()] * len(rows)


def _numbers(rows: Any, heap: Heap, word: int, held: Any, dtype: Any, is_python: bool) -> list[Any]:
    bits = rows[:, word]
    numbers = bits.astype(held) if held.kind in "biu" else bits.astype(f"u{held.itemsize}").view(held)
    return numbers.astype(dtype).tolist() if is_python else list(numbers.astype(dtype))


def _complex(rows: Any, heap: Heap, *parts: Shape) -> list[Any]:
    *_, dtype, is_python = parts[0]
    kind = complex if is_python else np.result_type(dtype, np.complex64).type
    return [kind(complex(*pair)) for pair in _together(parts, rows, heap)]


def _choices(rows: Any, heap: Heap, word: int, *options: Shape) -> list[Any]:
    tags = rows[:, word]
    columns = [iter(values_in(option, rows[tags == tag], heap)) for tag, option in enumerate(options)]
    return [next(columns[tag]) for tag in tags.tolist()]


def _arrays(rows: Any, heap: Heap, word: int, dtype: Any, flags: int, order: Any, sizes: Any, steps: Any) -> list[Any]:
    def array(owner: int, address: int, shape: tuple[int, ...], strides: Any) -> Any:
        if steps is None:
            strides, step = list(shape), dtype.itemsize
            for axis in reversed(order):
                strides[axis], step = step, step * shape[axis]
        if (key := (address, dtype, shape, tuple(strides), flags & WRITEABLE)) not in heap.made:
            heap.made[key] = heap.array_at(owner, *key[:-1], flags)
        return heap.made[key]

    layouts = _together(sizes, rows, heap), _together(steps or (), rows, heap)
    return list(map(array, rows[:, word].tolist(), rows[:, word + 1].tolist(), *layouts))


def _boxes(rows: Any, heap: Heap, word: int, width: int, shape: Shape) -> list[Any]:
    addresses = rows[:, word + 1].tolist()
    new = [address for address in dict.fromkeys(addresses) if address not in heap.made]
    heap.made.update(zip(new, values_in(shape, words_at(np.array(new, np.int64), width), heap), strict=True))
    return list(map(heap.made.__getitem__, addresses))


def _containers(rows: Any, heap: Heap, kind: str, *shapes: Any) -> list[Any]:
    first, end, word, width, (hashes, item), *arguments = shapes
    starts, ends = (np.array(values_in(bound, rows, heap)) for bound in (first, end))
    owners = np.repeat(np.arange(len(rows)), counts := ends - starts)
    positions = np.arange(len(owners)) + (ends - np.cumsum(counts))[owners]
    inner = words_at(rows[owners, word + 1] + positions * (8 * width), width)
    if hashes is not None:
        is_live = inner[:, hashes] != HOLE
        inner, counts = inner[is_live], np.bincount(owners[is_live], minlength=len(rows))
    items, bounds = values_in(item, inner, heap), itertools.pairwise([0, *np.cumsum(counts).tolist()])
    more = _together(arguments, rows, heap)
    return [_MAKERS[kind](items[low:high], *own) for (low, high), own in zip(bounds, more, strict=True)]


_READERS: dict[str, Callable[..., list[Any]]] = {
    "number": _numbers,
    "complex": _complex,
    "constant": lambda rows, heap, value: [value] * len(rows),
    "choice": _choices,
    "tuple": lambda rows, heap, *items: list(_together(items, rows, heap)),
    "record": lambda rows, heap, kind, names, *own: [new_record(kind, names, v) for v in _together(own, rows, heap)],
    "array": _arrays,
    "string": lambda rows, heap, word, size: list(
        map(string_at, rows[:, word + 1].tolist(), values_in(size, rows, heap))
    ),
    "encoded": lambda rows, heap, storage, *form: [decoded((one, *form)) for one in values_in(storage, rows, heap)],
    "box": _boxes,
    "container": _containers,
}
