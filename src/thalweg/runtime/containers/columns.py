"""Turn a container of the caller's into arrays that compiled code can read, with one array for each part of an item.

The *kind* of some items says what they all are, and so which columns they have:

    number, dtype, is Python's      the numbers
    string                          where each starts and the last ends; then all their code points
    None                            none, as there are no items or they are all None
    choice, options...              which option each is, and its position among those; then the options'
    tuple, items...                 the items'
    record, class, names, fields... the fields'
    array, dtype, rank, flags       a row of words for each: its owner, address, sizes and strides
    list, items                     where each starts and the last ends; then those of all their items
    set, keys                       as for a list; then where each bucket starts, and the keys in order of bucket
    dict, keys, values              as for a set, and then the values'

A table has as many buckets as keys. `columns_of` raises ValueError or TypeError for items of another kind.
"""

import ctypes
import enum
import gc
import itertools
import operator
from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

import numpy as np

from thalweg.runtime.containers.rows import WRITEABLE, over_memory, words_at
from thalweg.runtime.containers.texts import columns_of_strings, hashes_of

Kind: TypeAlias = tuple[Any, ...]
CONTIGUOUS = 1
WITHOUT_NANS = "without NaNs"
_PYTHON = {bool: "bool", int: "int64", float: "float64", complex: "complex128"}
_CONTAINERS = {list: "list", set: "set", dict: "dict"}
_DEEPEST, _MOST_PARTS, _WRITTEN_IN_PYTHON = 6, 16, 1 << 9
# The words of an ndarray.
_CLASS, _DATA, _RANK, _SIZES, _STRIDES, _DESCRIPTOR, _FLAGS = 1, 2, 3, 4, 5, 7, 8


def kind_of(items: Sequence[Any], depth: int = 0) -> Kind:
    """Raises ValueError if they have none."""
    classes = sorted(set(map(type, items)), key=name_of)
    _require(depth <= _DEEPEST)
    if len(classes) > 1:
        _require(len(classes) <= 3 and all(map(_is_number_or_none, classes)))
        return "choice", *(kind_of([next(item for item in items if type(item) is one)]) for one in classes)
    if classes in ([], [type(None)]):
        return ("None",)
    (kind,), first = classes, items[0]
    if _is_number_or_none(kind):
        return "number", _PYTHON.get(kind) or np.dtype(kind).name, kind in _PYTHON
    if kind is str:
        return ("string",)
    if kind is np.ndarray:
        flags = CONTIGUOUS * all(a.flags.c_contiguous for a in items) | WRITEABLE * all(
            a.flags.writeable for a in items
        )
        _require(first.dtype.kind in "biufc" and first.dtype.isnative)
        return "array", first.dtype.name, first.ndim, flags
    if kind in (list, set, dict):
        return _CONTAINERS[kind], *(kind_of(part, depth + 1) for part in _inner_items(items, kind is dict))
    names = () if kind is tuple else getattr(kind, "_fields", None) or _attribute_names(first)
    parts = tuple(
        kind_of(part, depth + 1) for part in _parts(items, names, len(first) if kind is tuple else len(names))
    )
    return ("tuple", *parts) if kind is tuple else ("record", name_of(kind), names, *parts)


def name_of(kind: type) -> str:
    return f"{kind.__module__}.{kind.__qualname__}"


def _attribute_names(instance: Any) -> tuple[str, ...]:
    bases = type(instance).__mro__[:-1]
    _require(all(base.__flags__ & _WRITTEN_IN_PYTHON and "__getattribute__" not in vars(base) for base in bases))
    _require(not isinstance(instance, enum.Enum))
    names = tuple(getattr(instance, "__dict__", None) or getattr(instance, "__dataclass_fields__", ()))
    _require(names)
    return names


def _is_number_or_none(kind: type) -> bool:
    is_numpy = kind.__module__ == "numpy" and issubclass(kind, np.generic) and np.dtype(kind).char in "?bhilBHILefdFD"
    return kind in _PYTHON or kind is type(None) or is_numpy


def _require(condition: object) -> None:
    if not condition:
        raise ValueError("the items are not of the kind that was compiled for")


def _inner_items(containers: Sequence[Any], has_values: bool) -> Iterator[list[Any]]:
    yield list(itertools.chain.from_iterable(containers))
    if has_values:
        yield list(itertools.chain.from_iterable(map(dict.values, containers)))


def _parts(items: Sequence[Any], names: tuple[str, ...], count: int) -> Iterator[list[Any]]:
    _require(count <= _MOST_PARTS and (names or set(map(len, items)) <= {count}))
    try:
        getters: Any = map(operator.attrgetter, names) if names else map(operator.itemgetter, range(count))
        yield from (list(map(getter, items)) for getter in getters)
    except AttributeError as error:
        raise ValueError(error) from None


def columns_of(kind: Kind, container: Any) -> tuple[Any, ...]:
    """After the columns come the classes of the records."""
    if kind[0] == WITHOUT_NANS:
        columns = columns_of(kind[1], container)
        _require(not any(column.dtype.kind in "fc" and np.isnan(column).any() for column in columns))
        return columns
    made = list(_columns(kind, [container]))
    return tuple(sorted(made, key=lambda part: isinstance(part, type)))


def lies_outside(value: Any, container: Any) -> bool:
    """Whether the value is nowhere inside a container whose items have a kind."""
    level = [container]
    for _ in range(2 * _DEEPEST + 2):
        level = list(itertools.filterfalse(type.__instancecheck__.__get__(type), gc.get_referents(*level)))
        if any(map(operator.is_, level, itertools.repeat(value))):
            return False
    return True


def _class_of(kind: Kind) -> Any:
    if kind[0] == "number":
        return next(c for c, name in _PYTHON.items() if name == kind[1]) if kind[2] else np.dtype(kind[1]).type
    return {"None": type(None), "string": str, "tuple": tuple, "list": list, "set": set, "dict": dict}.get(kind[0])


def _columns(kind: Kind, items: Sequence[Any]) -> Iterator[Any]:
    name, *details = kind
    if name == "array":
        yield _arrays(tuple(items), *details)
        return
    if name == "choice":
        classes = list(map(_class_of, details))
        tags = np.fromiter(map(classes.index, map(type, items)), np.int64, len(items))
        yield from (tags, np.choose(tags, [np.cumsum(tags == tag) - 1 for tag in range(len(details))]))
        for tag, option in enumerate(details):
            # Each option is read whichever an item is.
            own = [item for item in items if type(item) is classes[tag]]
            yield from (np.resize(column, max(len(items), 1)) for column in _columns(option, own))
        return
    seen = set(map(type, items))
    _require(list(map(name_of, seen)) == details[:1] if name == "record" else seen <= {_class_of(kind)})
    if name == "number":
        try:
            yield np.fromiter(items, details[0], len(items))
        except OverflowError as error:
            raise ValueError(error) from None
    elif name == "string":
        yield from columns_of_strings(items)
    elif name in ("tuple", "record"):
        yield from seen if name == "record" else ()
        names, kinds = (details[1], details[2:]) if name == "record" else ((), details)
        for own, part in zip(kinds, _parts(items, names, len(kinds)), strict=True):
            yield from _columns(own, part)
    elif name != "None":
        yield (starts := np.cumsum([0, *map(len, items)]))
        inner = [items[0]] if len(items) == 1 and name == "list" else list(_inner_items(items, name == "dict"))
        yield from _columns(details[0], inner[0])
        if name != "list":
            yield from _buckets(starts, inner[0], details[0] == ("string",))
        if name == "dict":
            yield from _columns(details[1], inner[1])


def _buckets(starts: Any, keys: list[Any], are_strings: bool) -> Iterator[Any]:
    hashes = hashes_of(keys) if are_strings else np.fromiter(map(hash, keys), np.int64, len(keys))
    counts, hashes = np.diff(starts), hashes.view(np.uint64)
    buckets = np.repeat(starts[:-1], counts) + (hashes % np.repeat(counts, counts).view(np.uint64)).view(np.int64)
    yield np.concatenate([[0], np.cumsum(np.bincount(buckets, minlength=len(keys)))])
    yield np.argsort(buckets)


def _arrays(arrays: tuple[Any, ...], dtype: str, rank: int, flags: int) -> Any:
    """Their fields are read from memory, as NumPy would take a microsecond for each."""
    rows = np.zeros((len(arrays), 2 + 2 * rank), np.int64)
    addresses = over_memory(id(arrays) + tuple.__basicsize__, (len(arrays),), np.int64)
    _require((words_at(addresses + 8 * _CLASS, 1) == id(np.ndarray)).all())
    fields = words_at(addresses, _FLAGS + 1)
    _require(((fields[:, _RANK] & 0xFFFFFFFF == rank) & (fields[:, _FLAGS] & flags == flags)).all())
    descriptors = set(fields[fields[:, _DESCRIPTOR] != id(np.dtype(dtype)), _DESCRIPTOR].tolist())
    _require(all(ctypes.cast(address, ctypes.py_object).value == dtype for address in descriptors))
    rows[:, 0], rows[:, 1] = addresses | 1, fields[:, _DATA]
    if rank:
        rows[:, 2 : 2 + rank], rows[:, 2 + rank :] = (words_at(fields[:, at], rank) for at in (_SIZES, _STRIDES))
    return over_memory(rows.ctypes.data, rows.shape, np.int64, keeps=(rows, arrays))
