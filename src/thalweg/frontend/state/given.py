"""Read a container of the caller's from the columns that `runtime.containers.columns` makes of it on each call."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable, Collection, Iterator
from typing import Any, Protocol

import numpy as np

from thalweg.errors import Location, UnsupportedError
from thalweg.frontend.state.emitter import Emitter
from thalweg.frontend.state.restarts import HEAP, Restarts
from thalweg.frontend.state.table import RUN_TIME
from thalweg.frontend.state.values import (
    Borrowed,
    Box,
    Buffer,
    Characters,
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
from thalweg.ir.expressions import AXES, Array, Read, from_poly
from thalweg.ir.interface import Guard, Path
from thalweg.ir.nodes import OUTSIDE, Fetch
from thalweg.runtime.containers import columns as runtime
from thalweg.runtime.containers import lending
from thalweg.runtime.containers.columns import CONTIGUOUS, Kind
from thalweg.runtime.containers.rows import WRITEABLE
from thalweg.runtime.failures import NAN_AS_KEY
from thalweg.runtime.objects import item_kinds
from thalweg.symbolic.polynomial import ZERO, Poly

_CLASSES: dict[str, type] = {"list": list, "set": set, "dict": dict}
_NAMES = {kind: name for name, kind in _CLASSES.items()}
_SETTINGS: dict[type, dict[str, str]] = {deque: {"_most": "maxlen"}, defaultdict: {"_factory": "default_factory"}}
_UNLIKE = "unlike"
"""The kind of a list whose items have none."""
FIELDS = "_first", "_end", "_rows"
LONGEST_STATIC, _LONGEST_RAGGED = 256, 12


class _Importer(Protocol):
    emitter: Emitter
    restarts: Restarts
    standalone: bool
    strict: bool
    has_unguarded_miss: bool

    def journal(self, path: Path) -> Array: ...
    def path_of(self, value: Any) -> Path | None: ...
    def has_journal(self, path: Path) -> bool: ...
    def varies(self, path: Path, sizes: tuple[int, ...], /) -> tuple[bool, ...]: ...
    def follow(self, value: Any, path: Path | None, *steps: tuple[Any, Any], name: str = "x") -> Any: ...
    def guard(self, path: Path | None, test: Any, expected: Any) -> None: ...


class Conversions:
    """The caller's containers that are too long, or vary too much, to be static."""

    def __init__(self, importer: _Importer) -> None:
        self._importer = importer
        self._found: dict[Container, tuple[Any, Kind | None]] = {}
        self._made: dict[Container, tuple[Buffer, Location | None]] = {}
        self._strings: list[Path] = []
        self._journals: dict[Path, Path] = {}
        self.swept: set[Path] = set()
        """Those of which enough is read to pay for the conversion."""
        self.boxes: dict[Container, Box] = {}
        """The copy of each that the program changes."""

    def __contains__(self, container: Any) -> bool:
        return isinstance(container, Container) and container in self._found

    def container(self, value: Any, path: Path) -> Container | None:
        """None if it is better static, or can only be so. A list of Python's numbers needs no kind."""
        importer, kind = self._importer, None
        is_wanted = importer.restarts.is_promoted(Site(path)) or path in importer.restarts.loans
        classes = set(map(type, value))
        is_plain = type(value) is list and classes in ({int}, {float}) and path not in importer.restarts.loans
        if (importer.standalone and not is_plain) or (
            importer.restarts.is_promoted((path, "length")) and not is_wanted
        ):
            return None
        if not (is_wanted or len(value) > LONGEST_STATIC or self._is_unwieldy(value, path, classes)):
            return None
        try:
            if not is_plain:
                runtime.columns_of(kind := runtime.kind_of([copy := self._source(value, path)[0]]), copy)
        except ValueError:
            # It may yet be appended to.
            if not is_wanted or type(value) is not list or importer.restarts.is_promoted((path, _UNLIKE)):
                return None
            kind = (_UNLIKE,)
        own = type(value) if type(value) in RUN_TIME else dict if hasattr(value, "keys") else list
        self._found[made := Container(own, path, Site(path))] = value, kind
        return made

    def want_characters(self, text: str) -> None:
        """A string is read by position. If it is the caller's, it had better not be compiled in."""
        restarts, path = self._importer.restarts, self._importer.path_of(text)
        is_argument = path is not None and path[0][0] == "argument" and not self._importer.standalone
        if is_argument and not restarts.is_promoted(Site(path)):
            restarts.promote(Site(path))

    def characters(self, text: str, path: Path) -> Characters | None:
        restarts = self._importer.restarts
        if not restarts.is_promoted(Site(path)) or restarts.is_promoted((path, "length")):
            return None
        self._strings.append(path)
        codes = self._importer.follow(text, path, ("numbers", "uint32"), name="text")
        return Characters(str, (View(codes.memlet, writeable=False),))

    def _source(self, value: Any, path: Path) -> tuple[Any, Path]:
        """What the columns are made of."""
        if type(value) in _NAMES and path not in self._importer.restarts.loans:
            return value, path
        return lending.plain_copy(value), (*path, ("copy", None))

    def is_lent_heap(self, path: Path) -> bool:
        """Such a list is copied in only if it holds no NaN."""
        return path in self._importer.restarts.loans and self._importer.restarts.is_noted(Site(path), HEAP)

    def is_read(self, container: Container) -> bool:
        return container in self._made

    def has_items(self, container: Container) -> bool:
        """If it has none, so has it in all calls."""
        if not (value := self._found[container][0]) and not self._importer.restarts.loans[container.origin].only_grows:
            self._importer.guard((*(container.origin or ()), ("copy", None)), "length", 0)
        return bool(value)

    def can_lend(self, path: Path, only_grows: bool) -> bool:
        """A copy cannot stand for an item that has an identity of its own."""
        value, kind = next(found for container, found in self._found.items() if container.origin == path)
        if self._importer.standalone or type(value) not in RUN_TIME:
            return False
        self.journal_path(path)
        return only_grows or kind is None or (kind != (_UNLIKE,) and all(map(_is_immutable, kind[1:])))

    def journal_path(self, path: Path) -> Path:
        if path not in self._journals:
            importer, loan = self._importer, self._importer.restarts.loans.get(path)
            place = loan.location if loan else importer.emitter.location
            if lending.is_overdrawn(account := (path, None if importer.strict or not place else place[:2])):
                importer.has_unguarded_miss = True
                raise UnsupportedError("copying this container has cost more than it has saved", "Pass an array.")
            self._journals[path] = (("loan", account),)
        return self._journals[path]

    def journal(self, path: Path) -> Array:
        return self._importer.journal(self.journal_path(path))

    def accounts(self) -> list[tuple[Path, Path]]:
        return [(path, journal) for path, journal in self._journals.items() if self._importer.has_journal(journal)]

    def settings(self, container: Container) -> dict[str, Any]:
        """The fields that some classes have beside their items."""
        named = _SETTINGS.get(container.kind, {}).items()
        value, path = self._found[container][0], container.origin
        return {name: self._importer.follow(value, path, ("field", field), name=field) for name, field in named}

    def _is_unwieldy(self, value: Any, path: Path, classes: set[type]) -> bool:
        if type(value) is not list:
            return type(value) is not dict or not classes <= {int, str} or _hold_much(value.values())
        if not value or self._importer.standalone:
            return False
        if classes <= {np.ndarray, list, set} and len(value) > _LONGEST_RAGGED:
            if len({item.shape if isinstance(item, np.ndarray) else len(item) for item in value}) > 1:
                return True
        return _hold_much(value) or self._importer.varies(path, (len(value),))[0]

    def keep_static(self, path: Path, most: int = LONGEST_STATIC) -> None:
        """Compile for this container as it is after all, unless it has more than so many numbers."""
        for value, kind in (found for container, found in self._found.items() if container.origin == path):
            is_long = len(value) > most and (not kind or kind[1][0] == "number")
            if (
                not is_long
                and type(value) in (list, dict)
                and path not in self._importer.restarts.loans
                and not self._importer.restarts.is_promoted(Site(path))
            ):
                self._importer.restarts.promote((path, "length"))

    def keep_any_static(self) -> None:
        if self._strings:
            self._importer.restarts.promote(*((path, "length") for path in self._strings))
        for container in (container for container in self._made if self._found[container][1]):
            self.keep_static(container.origin or ())

    def buffer(self, container: Container) -> Buffer:
        if container not in self._made:
            (value, kind), path = self._found[container], container.origin or ()
            if kind == (_UNLIKE,):
                self._importer.restarts.promote((path, _UNLIKE))
            rows = self._of_kind(value, path, kind) if kind else self._of_numbers(value, path)
            if (count := _count_of(rows.parts[1][1]) if value else ZERO) is None:
                self.keep_static(path)
                raise UnsupportedError("compiled code cannot tell what this container will hold", "Pass an array.")
            more = self.settings(container)
            held = Buffer((*FIELDS, *more), (0, integer(count), rows, *more.values()))
            self._made[container] = held, self._importer.emitter.location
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
        value, source = self._source(value, path)
        wanted = (runtime.WITHOUT_NANS, kind) if self.is_lent_heap(path) else kind
        try:
            made, inner = runtime.columns_of(wanted, value), (*source, ("columns", wanted))
        except ValueError:
            self._importer.has_unguarded_miss = True
            raise UnsupportedError(NAN_AS_KEY) from None
        if not value:
            self._importer.guard(source, "length", 0)
        parts = [self._importer.follow(made, inner, ("item", at), name="items") for at in range(len(made))]
        classes = {runtime.name_of(one): part for one, part in zip(made, parts, strict=True) if isinstance(one, type)}
        return _tree_of(kind, path, iter(parts), classes.__getitem__)[2]  # type: ignore[no-any-return]

    def require_gain(self) -> None:
        for container, (_, location) in self._made.items():
            path = container.origin or ()
            if path not in self.swept and path not in self._journals and self._found[container][0]:
                self.keep_static(path)
                cause = "converting this long container would cost more than reading a few of its items"
                raise UnsupportedError(cause, "Pass an array.", location)

    def guards_against(self, value: Any, path: Path) -> Iterator[Guard]:
        """An object that the program changes must not be among those that were copied."""
        name = _NAMES.get(type(value)) or runtime.name_of(type(value))
        for container, (_, location) in self._made.items():
            (other, kind), outer = self._found[container], container.origin or ()
            if kind and name in _leaves(kind[1:]):
                if not runtime.lies_outside(value, other):
                    self.keep_static(outer)
                    raise UnsupportedError(
                        "this container holds an object that the function changes", location=location
                    )
                yield Guard(path, "outside", outer)


def _hold_much(items: Collection[Any]) -> bool:
    """Whether they are many containers of data. Those of arrays are a model's weights, and better static."""
    if len(items) <= _LONGEST_RAGGED or not set(map(type, items)) <= {list, set, dict}:
        return False
    inner = [part for item in items for part in (item.values() if type(item) is dict else item)]
    return len(inner) > LONGEST_STATIC and set(map(type, inner)).isdisjoint((np.ndarray, dict))


def _is_immutable(kind: Kind) -> bool:
    """Or an array, which is held by reference."""
    inner = kind[1:] if kind[0] == "tuple" else ()
    return kind[0] not in ("record", *_CLASSES) and all(map(_is_immutable, inner))


def _leaves(kind: Any) -> Iterator[Any]:
    yield from (leaf for part in kind for leaf in _leaves(part)) if isinstance(kind, tuple) else [kind]


def _tree_of(kind: Kind, path: Path, columns: Iterator[View], class_of: Callable[[str], Any]) -> tuple[Any, ...]:
    """The kind, with its columns in their places. What is static in it is wrapped in a site."""
    name, *details = kind

    def inner(kinds: list[Kind]) -> list[Any]:
        return [_tree_of(one, path, columns, class_of) for one in kinds]

    if name in ("number", "array"):
        return name, next(columns), Site(tuple(details))
    if name == "string":
        return name, next(columns), next(columns)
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
        return tree[1].shape[0] - (tree[0] in ("string", *_CLASSES))  # type: ignore[no-any-return]
    counts = (_count_of(part) for part in tree[3 if tree[0] == "record" else 1 :])
    return next((count for count in counts if count is not None), None)


def read(emitter: Emitter, tree: tuple[Any, ...], at: Poly) -> Any:
    def word(column: View, *place: Any) -> Poly:
        """A size or a position is read once, so that two arrays which are one have one shape."""
        known = emitter.counts_read.get(element := column.memlet.view(place))
        if known is None or not emitter.facts.nonnegative(known):
            known = emitter.counts_read[element] = emitter.polynomial(emitter.load(element).expr)
            emitter.facts = emitter.facts.assume(known)
        return known

    match tree:
        case "number", column, Site((_, is_python)):
            return Scalar(emitter.bind(Read(column.memlet.view([at])), "item"), is_python)
        case "string", starts, codes:
            first = word(starts, at)
            size = emitter.polynomial(from_poly(word(starts, at + 1) - first), 0)
            emitter.facts = emitter.facts.assume(first, size)
            return Characters(str, (View(codes.memlet.view([first + AXES[0]], [size]), writeable=False),))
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
            strides = (
                None
                if flags & CONTIGUOUS
                else [
                    emitter.polynomial(emitter.load(rows.memlet.view([at, 2 + rank + axis])).expr)
                    for axis in range(rank)
                ]
            )
            array = Array("item", DTYPES[dtype], shape, strides)
            emitter.emit(Fetch(array, rows.memlet.view([at, 0]), OUTSIDE))
            emitter.facts = sizes_are_counts(emitter.facts, [array])
            return View(array.whole, bool(flags & WRITEABLE) or None, None, frozenset(["itself"]))
        case name, starts, rows:
            bounds = (integer(word(starts, at + after)) for after in range(2))
            return Inline(_CLASSES[name], (rows.site, *bounds, rows))
    return None
