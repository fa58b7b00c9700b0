"""A program compiled for one kind of call, and its form on disk."""

from __future__ import annotations

import contextlib
import dataclasses
import pathlib
import pickle
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from thalweg.backends.llvm.runtime.frame import Layout
from thalweg.driver.twins.summaries import Gain
from thalweg.errors import InvalidGraphError, Location, UnsupportedError
from thalweg.ir.interface import Interface, Path
from thalweg.ir.nodes import Program
from thalweg.ir.storage.json_reader import from_data
from thalweg.ir.storage.json_writer import to_data
from thalweg.runtime.system.disk_cache import Shelf
from thalweg.schedule.plan import Note

Sizes = dict[Path, tuple[int | None, ...]]
"""The sizes of each array, and the value of each integer, that were compiled in. None marks a symbolic one."""

Observer = Callable[[Program], object]
"""Is shown each scheduled program that has become native code."""


@dataclass(frozen=True)
class DeviceCode:
    """What the host's code expects to find on a device: the source of its kernels, their names, and its constants."""

    device: str
    source: str
    kernels: tuple[str, ...]
    constants: tuple[bytes, ...]


@dataclass(frozen=True)
class Native:
    assembly: str
    code: bytes
    layout: Layout
    on_device: DeviceCode | None = None


@dataclass(frozen=True, eq=False)
class Variant:
    """`code` is native code, or the program itself for the interpreter. `cause` says why another variant was needed.

    One that `is_pure` can be run again by Python: until it returns, it only writes copies of containers, generators
    and arrays that it never reads. If it also `is_brief`, that is done after any failure. In any other, `outgrowing`
    has the places where an `int` may well overflow. `gain` is what a region saves.
    """

    interface: Interface
    written: frozenset[Path]
    code: Native | Program
    notes: tuple[Note, ...] = ()
    sizes: Sizes = field(default_factory=dict)
    cause: str = ""
    name: str = ""
    is_pure: bool = False
    outgrowing: tuple[Location, ...] = ()
    is_brief: bool = False
    gain: Gain | None = None


@dataclass(frozen=True)
class Heading:
    """As much of a stored variant as the search for one needs."""

    interface: Interface
    written: frozenset[Path] = frozenset()
    sizes: Sizes = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Refused(Heading):
    """Stands on disk for the calls that have no variant, so that another process need not find that out again."""

    refusal: UnsupportedError


Earlier = Sequence[Variant | Heading]
_headings: dict[str, Heading] = {}


def encode(variant: Variant | Refused) -> bytes:
    """A graph's format has no place for what is done after a failure."""
    interface: Any = to_data(Program("", variant.interface, ())), variant.interface.unwinding
    return pickle.dumps(dataclasses.replace(variant, interface=interface))


def decode(data: bytes) -> Variant:
    graph, unwinding = (stored := pickle.loads(data)).interface
    interface = from_data(graph, trusted=True).interface._replace(unwinding=unwinding)
    return dataclasses.replace(stored, interface=interface)  # type: ignore[no-any-return]


def put_on(shelf: Shelf, variant: Variant | Refused) -> None:
    """A variant that holds an object which does not pickle, such as a local class, stays in memory only."""
    with contextlib.suppress(pickle.PicklingError, AttributeError, TypeError, InvalidGraphError):
        shelf.add(encode(variant))


def _load(shelf: Shelf, file: pathlib.Path) -> Any:
    # It may name an object that has gone since, and unpickling can then fail in any way.
    with contextlib.suppress(Exception):
        return (data := shelf.read(file)) and decode(data)


def variants_on(shelf: Shelf, fits: Callable[[Heading], bool]) -> Iterator[Any]:
    """Those that fit. A shelf may be searched many times, so each entry's heading is kept."""
    for file in shelf.files():
        if found := file.name not in _headings and _load(shelf, file):
            is_refused = isinstance(found, Refused)
            _headings[file.name] = found if is_refused else Heading(found.interface, found.written, found.sizes)
        if (heading := _headings.get(file.name)) and fits(heading):
            if found := heading if isinstance(heading, Refused) else found or _load(shelf, file):
                shelf.mark_used(file)
                yield found


def symbolic_sizes(earlier: Earlier, path: Path, sample: tuple[int, ...]) -> tuple[bool, ...]:
    """Which sizes to leave symbolic: those that have changed, and then the array's other long axes too."""
    seen = [sizes for variant in earlier if len(sizes := variant.sizes.get(path, ())) == len(sample)]
    others = [{sizes[axis] for sizes in seen} - {size} for axis, size in enumerate(sample)]
    # Two lengths of a very short axis, such as two and three coordinates, each get code of their own.
    changed = [
        bool(other) and not (len(sample) > 1 and len(other) == 1 and other | {size} <= _COORDINATE_COUNTS)
        for other, size in zip(others, sample, strict=True)
    ]
    return tuple(
        own or (any(changed) and size > _LONGEST_FIXED_AXIS) for own, size in zip(changed, sample, strict=True)
    )


# An axis this short is likely to be coordinates or channels, and is worth unrolling.
_LONGEST_FIXED_AXIS = 8
_COORDINATE_COUNTS = {2, 3, 4}
