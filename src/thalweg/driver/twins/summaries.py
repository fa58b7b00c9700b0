"""What the syntax of a statement says about its work, and what that comes to for the values at hand.

This is the first of two estimates, and errs upwards. It needs no evaluation, so that glue costs no compile, and it
runs nothing of the user's. `analysis.python_time` makes the second from the region's graph.
"""

from __future__ import annotations

import ast
import itertools
import math
import types
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np

from thalweg.errors import Location
from thalweg.frontend.syntax.outline import Loop, Outline, callee_name, head_of, is_arithmetic, is_other_call
from thalweg.frontend.syntax.trees import children, walk
from thalweg.runtime.devices import DeviceView
from thalweg.runtime.tensors import Viewed

MANY = 10**4
"""Stands for a count of trips that nothing tells."""

# In nanoseconds: an operator on Python's numbers, and one on arrays apart from its elements.
_SCALAR_TIME, _ARRAY_TIME = 100, 500
# A function that is not looked into counts as so many operators.
_OPERATIONS_PER_CALL = 8
_KEEP_THE_COUNT = {*"range prange len enumerate zip reversed sorted list tuple items keys values min max int".split()}
_OUTER = {"newaxis", "outer", "meshgrid", "mgrid", "ogrid", "eye", "kron", "reshape", "tile", "repeat", "zeros", "ones"}
# A call must save so many nanoseconds for each so many nodes, which repays their compile in some hundreds of calls.
_WORTH_A_COMPILE, _NODES_OF_A_COMPILE = 200_000, 60
_MOST_ITEMS_SEEN = 24
_UNKNOWN = object()

Chain = tuple[Any, ...]
"""A name, followed by the attributes and, each in a tuple, the constant subscripts that are taken from it."""


class Trips(NamedTuple):
    """A loop's count is taken to be the largest of these lengths and numbers, or else their product."""

    chains: tuple[Chain, ...]
    constant: int
    multiplies: bool = False


class Summary(NamedTuple):
    """`around` are the loops that the statement is in, and `inside` those in it. One that is None has no known count.

    `operations` are those of the whole stretch. With `counts`, its numbers may be the sizes of new arrays, and with
    `spreads` a result may be as large as the product of two operands.
    """

    location: Location
    around: tuple[Trips | None, ...]
    is_guarded: bool
    reads: tuple[Chain, ...] = ()
    operations: int = 0
    has_arithmetic: bool = False
    inside: tuple[Trips | None, ...] = ()
    counts: int = 0
    spreads: bool = False


def _chain(node: ast.AST) -> Chain | None:
    match node:
        case ast.Name(name):
            return (name,)
        case ast.Attribute(owner, name):
            return (chain := _chain(owner)) and (*chain, name)
        case ast.Subscript(owner, ast.Constant(key)):
            return (chain := _chain(owner)) and (*chain, (key,))
        case ast.Subscript(owner, ast.UnaryOp(ast.USub(), ast.Constant(int(back)))):
            return (chain := _chain(owner)) and (*chain, (-back,))
    return None


def _chains(nodes: Iterable[ast.AST]) -> Iterator[Chain]:
    for node in nodes:
        if isinstance(node, ast.Call):
            # A method reads its object, and a function is no data.
            callee = [node.func.value] if isinstance(node.func, ast.Attribute) else []
            yield from _chains([*callee, *node.args, *node.keywords])
        elif chain := _chain(node):
            yield chain
        else:
            yield from _chains(children(node))


def _largest_constant(parts: Iterable[ast.AST]) -> int:
    return max((part.value for part in parts if isinstance(part, ast.Constant) and type(part.value) is int), default=0)


def trips_of(source: ast.expr | None) -> Trips | None:
    if isinstance(source, ast.Tuple | ast.List):
        return Trips((), len(source.elts))
    parts = list(walk(source)) if source else []
    calls = (part for part in parts if isinstance(part, ast.Call))
    is_power = any(isinstance(part, ast.Pow | ast.LShift) for part in parts)
    if not source or is_power or any(callee_name(call) not in _KEEP_THE_COUNT for call in calls):
        return None
    return Trips(tuple(_chains([source])), _largest_constant(parts), any(isinstance(p, ast.Mult) for p in parts))


def _loops_in(parts: Iterable[ast.AST]) -> tuple[Trips | None, ...]:
    return tuple(trips_of(getattr(part, "iter", None)) for part in parts if isinstance(part, Loop | ast.comprehension))


def summarise_call(outline: Outline, statement: ast.stmt, location: Location, inside: Iterable[ast.AST]) -> Summary:
    """`inside` are the loops of comprehensions that the call is in."""
    loops = *outline.loops_around[statement], *([statement] if isinstance(statement, ast.While) else []), *inside
    return Summary(location, _loops_in(loops), statement in outline.guarded)


def summarise(outline: Outline, statement: ast.stmt, location: Location, counts: dict[ast.stmt, list[int]]) -> Summary:
    """`counts` keeps each statement's operators and calls, for the other stretches that hold it."""
    for member in outline.stretches[statement]:
        if member not in counts:
            parts = list(walk(member))
            indexing = sum(isinstance(part, ast.Subscript) for part in parts)
            counts[member] = [sum(map(is_arithmetic, parts)), sum(map(is_other_call, parts)), indexing]
    operators, calls, indexing = map(sum, zip(*map(counts.__getitem__, outline.stretches[statement]), strict=True))
    own = [statement] if isinstance(statement, Loop) else head_of(statement)
    parts = [part for node in own for part in walk(node)]
    names = {getattr(part, "attr", None) for part in parts}
    makes_arrays = any(
        isinstance(part, ast.Attribute) and _chain(part.value) in (("np",), ("numpy",)) for part in parts
    )
    return summarise_call(outline, statement, location, ())._replace(
        reads=tuple(dict.fromkeys(_chains(own))),
        operations=operators + indexing + _OPERATIONS_PER_CALL * calls,
        has_arithmetic=operators > 0,
        inside=_loops_in(parts),
        counts=max(1, _largest_constant(parts)) if makes_arrays else 0,
        spreads=bool(names & _OUTER) or any(isinstance(part, ast.Constant) and part.value is None for part in parts),
    )


def _step(value: Any, step: Any) -> Any:
    """Only what is stored is read: no property runs, and no method."""
    if type(step) is tuple:
        if type(value) is dict:
            return value.get(step[0], _UNKNOWN)
        is_item = type(value) in (list, tuple) and type(step[0]) is int and -len(value) <= step[0] < len(value)
        return value[step[0]] if is_item else _UNKNOWN
    if type(value) is np.ndarray and step in ("shape", "size", "ndim"):
        return getattr(value, step)
    if isinstance(slot := vars(type(value)).get(step), types.MemberDescriptorType):
        return getattr(value, step, _UNKNOWN)
    stored = attributes_of(value)
    return stored.get(step, stored.get(f"_{step}", _UNKNOWN) if isinstance(slot, property) else _UNKNOWN)


def attributes_of(value: Any) -> dict[str, Any]:
    if not type(value).__dictoffset__ or issubclass(type(value), types.FunctionType | type | types.ModuleType):
        return {}
    try:
        return object.__getattribute__(value, "__dict__")  # type: ignore[no-any-return]
    except AttributeError:
        return {}


def _found(chain: Chain, closure: types.FunctionType) -> tuple[Any, bool]:
    """The last object that the chain can be followed to, and whether that is its end."""
    names = closure.__code__.co_freevars
    try:
        value = closure.__closure__[names.index(chain[0])].cell_contents if chain[0] in names else None  # type: ignore[index]
    except ValueError:
        return _UNKNOWN, False
    value = value if chain[0] in names else closure.__globals__.get(chain[0], _UNKNOWN)
    for step in chain[1:]:
        if (further := _step(value, step)) is _UNKNOWN:
            return value, False
        value = further
    return value, True


def _size(value: Any, depth: int) -> int:
    """The elements of the largest array in it, or -1 if there is none. A list of numbers counts as one."""
    kind = type(value)
    if kind is np.ndarray or issubclass(kind, np.memmap | np.recarray | DeviceView):
        return value.size if value.dtype.kind in "biufcmMV" else -1
    if issubclass(kind, Viewed):
        return math.prod(value.shape)
    if not depth:
        return -1
    items = value if kind in (list, tuple) else (value if kind is dict else attributes_of(value)).values()
    return max((_size(item, depth - 1) for item in list(itertools.islice(items, _MOST_ITEMS_SEEN))), default=-1)


def count_trips(loops: Iterable[Trips | None], closure: types.FunctionType) -> int:
    total = 1
    for loop in loops:
        counts = [loop.constant or 1] if loop else [MANY]
        for value, is_end in (_found(chain, closure) for chain in (loop.chains if loop else ())):
            if is_end and type(value) in (list, tuple, dict, set, str, range):
                counts.append(len(value))
            elif type(value) is np.ndarray:
                counts.append(max(value.shape, default=1))
            else:
                counts.append(abs(int(value)) if is_end and issubclass(type(value), int | np.integer) else MANY)
        total *= math.prod(counts) if loop and loop.multiplies else max(counts)
    return total


class Estimate(NamedTuple):
    """The nanoseconds that Python takes at most. `grows` says that larger values of these `kinds` may take longer."""

    time: int
    grows: bool
    kinds: tuple[Any, ...]


class Gain(NamedTuple):
    """The nanoseconds that each run of a region saves, and the nodes that must be compiled for that."""

    time: float
    nodes: int = 0


class Need(NamedTuple):
    """A region must save so much `time` in each run, and enough in the `runs` of one call to be worth its compile."""

    time: int
    runs: int

    def is_met_by(self, gain: Gain) -> bool:
        price = _WORTH_A_COMPILE * max(1, gain.nodes / _NODES_OF_A_COMPILE)
        return gain.time >= self.time and gain.time * self.runs >= price


def estimate(summary: Summary, closure: types.FunctionType) -> Estimate:
    values = [_found(chain, closure)[0] for chain in summary.reads]
    size = max((_size(value, 2) for value in values), default=-1)
    if summary.counts:
        size = max(size, summary.counts, *(value for value in values if type(value) is int))
    has_numbers = any(issubclass(type(value), int | float | complex | np.number) for value in values)
    each = (
        _ARRAY_TIME + size ** (1 + summary.spreads)
        if size >= 0
        else _SCALAR_TIME * (has_numbers or bool(summary.inside))
    )
    time = each * summary.operations * count_trips(summary.inside, closure)
    kinds = tuple((value.dtype, value.ndim) if type(value) is np.ndarray else type(value) for value in values)
    return Estimate(time, summary.has_arithmetic and (size >= 0 or bool(summary.inside)), kinds)


def cells_read(summary: Summary, closure: types.FunctionType) -> Iterator[int]:
    names = closure.__code__.co_freevars
    return (names.index(root) for root in dict.fromkeys(chain[0] for chain in summary.reads) if root in names)
