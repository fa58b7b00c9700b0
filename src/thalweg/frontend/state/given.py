"""Read a container of the caller's from the columns that `runtime.columns` makes of it on each call."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Protocol

import numpy as np

from thalweg.errors import Location, UnsupportedError
from thalweg.frontend.state.emitter import Emitter
from thalweg.frontend.state.restarts import Restarts
from thalweg.frontend.state.values import (
    Borrowed,
    Buffer,
    Container,
    Given,
    Inline,
    Record,
    Rows,
    Scalar,
    Site,
    Union,
    View,
    integer,
)
from thalweg.ir.conditions import sizes_are_counts
from thalweg.ir.dtypes import DTYPES, INT64_MAX, INT64_MIN
from thalweg.ir.expressions import Array
from thalweg.ir.interface import Path
from thalweg.ir.nodes import OUTSIDE, Fetch
from thalweg.runtime import columns as runtime
from thalweg.runtime.columns import CONTIGUOUS, Kind
from thalweg.runtime.objects import item_kinds
from thalweg.runtime.rows import WRITEABLE
from thalweg.symbolic.polynomial import Poly

_CLASSES: dict[str, type] = {"list": list, "set": set, "dict": dict}
_NAMES = {kind: name for name, kind in _CLASSES.items()}
FIELDS = "_first", "_end", "_rows"
LONGEST_STATIC, _LONGEST_RAGGED = 256, 12


class _Importer(Protocol):
    emitter: Emitter
    restarts: Restarts
    standalone: bool

    def varies(self, path: Path, sizes: tuple[int, ...], /) -> tuple[bool, ...]: ...
    def follow(self, value: Any, path: Path | None, *steps: tuple[Any, Any], name: str = "x") -> Any: ...
    def guard(self, path: Path | None, test: Any, expected: Any) -> None: ...


class Conversions:
    """The caller's containers that are too long, or vary too much, to be static. The program may only read them."""

    def __init__(self, importer: _Importer) -> None:
        self._importer = importer
        self._found: dict[Container, tuple[Any, Kind | None]] = {}
        self._made: dict[Container, tuple[Buffer, Location | None]] = {}
        self.swept: set[Path] = set()
        """Those of which enough is read to pay for the conversion."""

    def __contains__(self, container: Any) -> bool:
        return container in self._found

    def container(self, value: Any, path: Path) -> Container | None:
        """None if it is better static, or can only be so. A list of Python's numbers needs no kind."""
        importer, kind = self._importer, None
        is_wanted = importer.restarts.is_promoted(Site(path))
        classes = set(map(type, value))
        is_plain = type(value) is list and classes in ({int}, {float})
        if (importer.standalone and not is_plain) or importer.restarts.is_promoted((path, "length")):
            return None
        if not (is_wanted or len(value) > LONGEST_STATIC or self._is_unwieldy(value, path, classes)):
            return None
        try:
            if not is_plain:
                runtime.columns_of(kind := runtime.kind_of([value]), value)
        except ValueError:
            return None
        self._found[made := Container(type(value), path)] = value, kind
        return made

    def _is_unwieldy(self, value: Any, path: Path, classes: set[type]) -> bool:
        if type(value) is not list:
            return type(value) is set or not classes <= {int, str}
        if not value or self._importer.standalone:
            return False
        if classes <= {np.ndarray, list, set} and len(value) > _LONGEST_RAGGED:
            shapes = {item.shape if isinstance(item, np.ndarray) else len(item) for item in value}
            if len(shapes) > 1 or (np.ndarray not in classes and sum(map(len, value)) > LONGEST_STATIC):
                return True
        return self._importer.varies(path, (len(value),))[0]

    def keep_static(self, path: Path, most: int = LONGEST_STATIC) -> None:
        """Compile for this container as it is after all, unless it has more than so many numbers."""
        for value, kind in (found for container, found in self._found.items() if container.origin == path):
            is_long = len(value) > most and (not kind or kind[1][0] == "number")
            if not is_long and type(value) is not set and not self._importer.restarts.is_promoted(Site(path)):
                self._importer.restarts.promote((path, "length"))

    def keep_any_static(self) -> None:
        for container in (container for container in self._made if self._found[container][1]):
            self.keep_static(container.origin or ())

    def buffer(self, container: Container) -> Buffer:
        if container not in self._made:
            (value, kind), path = self._found[container], container.origin or ()
            rows = self._of_kind(value, path, kind) if kind else self._of_numbers(value, path)
            if (count := _count_of(rows.parts[1][1])) is None:
                self.keep_static(path)
                raise UnsupportedError("compiled code cannot tell what this container will hold", "Pass an array.")
            self._made[container] = Buffer(FIELDS, (0, integer(count), rows)), self._importer.emitter.location
        return self._made[container][0]

    def _of_numbers(self, value: list[Any], path: Path) -> Given:
        self._importer.guard(path, "items", tuple(item_kinds(value)))
        dtype = "int64" if type(value[0]) is int else "float64"
        if dtype == "int64" and not INT64_MIN <= min(value) <= max(value) <= INT64_MAX:
            self.keep_static(path)
            raise UnsupportedError("the ints in a long list must fit 64 bits", "Pass an array.")
        column = self._importer.follow(value, path, ("numbers", dtype), name="items")
        return Given(Rows, (Site((path, dtype)), ("item", ("number", column, Site((dtype, True))))))

    def _of_kind(self, value: Any, path: Path, kind: Kind) -> Given:
        made, inner = runtime.columns_of(kind, value), (*path, ("columns", kind))
        parts = [self._importer.follow(made, inner, ("item", at), name="items") for at in range(len(made))]
        classes = {runtime.name_of(one): part for one, part in zip(made, parts, strict=True) if isinstance(one, type)}
        return _tree_of(kind, path, iter(parts), classes.__getitem__)[2]  # type: ignore[no-any-return]

    def require_sound(self, changed: Iterable[type]) -> None:
        """An object that the program changes may be among those that were copied, if they are of its class."""
        names = {_NAMES.get(kind) or runtime.name_of(kind) for kind in changed}
        for container, (_, location) in self._made.items():
            path, kind = container.origin or (), self._found[container][1]
            if path not in self.swept:
                self.keep_static(path)
                cause = "converting this long container would cost more than reading a few of its items"
                raise UnsupportedError(cause, "Pass an array.", location)
            if kind and not names.isdisjoint(_leaves(kind[1:])):
                self.keep_static(path)
                raise UnsupportedError("this container may hold an object that the function changes", location=location)


def _leaves(kind: Any) -> Iterator[Any]:
    yield from (leaf for part in kind for leaf in _leaves(part)) if isinstance(kind, tuple) else [kind]


def _tree_of(kind: Kind, path: Path, columns: Iterator[View], class_of: Callable[[str], Any]) -> tuple[Any, ...]:
    """The kind, with its columns in their places. What is static in it is wrapped in a site."""
    name, *details = kind

    def inner(kinds: list[Kind]) -> list[Any]:
        return [_tree_of(one, path, columns, class_of) for one in kinds]

    if name in ("number", "array"):
        return name, next(columns), Site(tuple(details))
    if name == "choice":
        return name, next(columns), next(columns), *inner(details)
    if name == "record":
        return name, class_of(details[0]), details[1], *inner(details[2:])
    if name not in _CLASSES:
        return name, *inner(details)
    starts, named = next(columns), {"item" if name == "list" else "key": inner(details[:1])[0]}
    if name != "list":
        named |= {part: ("number", next(columns), Site(("int64", True))) for part in ("bucket", "member")}
    named |= {"value": inner(details[1:])[0]} if name == "dict" else {}
    return name, starts, Given(Rows, (Site((path, kind)), *named.items()))


def _count_of(tree: tuple[Any, ...]) -> Poly | None:
    """How many items the columns hold, if there are any columns."""
    if tree[0] not in ("tuple", "record", "None"):
        return tree[1].shape[0] - (tree[0] in _CLASSES)  # type: ignore[no-any-return]
    counts = (_count_of(part) for part in tree[3 if tree[0] == "record" else 1 :])
    return next((count for count in counts if count is not None), None)


def read(emitter: Emitter, tree: tuple[Any, ...], at: Poly) -> Any:
    def word(column: View, *place: Any) -> Poly:
        return emitter.polynomial(emitter.load(column.memlet.view(place)).expr)

    match tree:
        case "number", column, Site((_, is_python)):
            return Scalar(emitter.load(column.memlet.view([at])).expr, is_python)
        case "choice", tags, positions, *options:
            position = word(positions, at)
            return Union(word(tags, at), tuple(read(emitter, option, position) for option in options))
        case "tuple", *items:
            return tuple(read(emitter, item, at) for item in items)
        case "record", of, names, *fields:
            return (Record if issubclass(of.value, tuple) else Borrowed)(
                of.value, (of, names, *(read(emitter, field, at) for field in fields))
            )
        case "array", rows, Site((dtype, rank, flags)):
            shape = [word(rows, at, 2 + axis) for axis in range(rank)]
            strides = None if flags & CONTIGUOUS else [word(rows, at, 2 + rank + axis) for axis in range(rank)]
            array = Array("item", DTYPES[dtype], shape, strides)
            emitter.emit(Fetch(array, rows.memlet.view([at, 0]), OUTSIDE))
            emitter.facts = sizes_are_counts(emitter.facts, [array])
            return View(array.whole, bool(flags & WRITEABLE) or None, None, frozenset(["itself"]))
        case name, starts, rows:
            bounds = (integer(word(starts, at + after)) for after in range(2))
            return Inline(_CLASSES[name], (rows.site, *bounds, rows))
    return None
