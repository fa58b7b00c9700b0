"""Find the dimensions of a list of statements, and how each statement moves along one, from its memlets.

A dimension is a set of axes of arrays that loops go through together. Arrays that every block has whole are left out.
"""

import bisect
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from thalweg.analysis.cost import trips
from thalweg.analysis.dependences import Reach, reaches
from thalweg.analysis.effects import accesses, effects
from thalweg.errors import Location
from thalweg.ir.dtypes import DType, holds, kind_of
from thalweg.ir.expressions import Apply, Array, Memlet, Read, Value, convert
from thalweg.ir.nodes import Definition, Loop, Map, Node, Tasklet, Yield
from thalweg.ir.traversal import bodies, definitions, operands, walk
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import Poly

Axis = tuple[Array, int]
Dimension = dict[Array, int]
"""The axis that each of its arrays has in it."""

COMBINERS = ("add", "multiply", "minimum", "maximum", "fmin", "fmax", "bitwise_and", "bitwise_or", "bitwise_xor")
_WIDEST_WINDOW = 4096


class CannotSplit(Exception):
    def __init__(self, reason: str, location: Location | None) -> None:
        super().__init__(reason)
        self.location = location


class Touch(NamedTuple):
    """An access lies between these offsets from its statement's position, both included."""

    array: Array
    writes: bool
    least: int
    most: int


class Motion(NamedTuple):
    """A statement goes along a dimension with the index of `loop`, or stays at `place`.

    Of each of `totals` it makes only a part, which that operator combines with the parts from other blocks.
    """

    loop: Map | Loop | None
    place: int
    touches: tuple[Touch, ...]
    totals: dict[Definition, str]


def _loops_in(node: Node) -> dict[object, Map | Loop]:
    return {inner.index: inner for inner in walk([node]) if isinstance(inner, Map | Loop)}


def _leader(index: Poly, loops: dict[object, Map | Loop]) -> Map | Loop | None:
    """Of the loops that move an index, the longest. The others make a window around it."""
    return max((loops[symbol] for symbol in index.symbols if symbol in loops), key=trips, default=None)


def axes_with(first: Axis, statements: Sequence[Node], whole: Container[Array]) -> set[Axis]:
    links: dict[object, set[object]] = {}
    for node in statements:
        loops = _loops_in(node)
        for element, _ in accesses(node):
            for axis, index in enumerate(() if element.array in whole else element.indices):
                if loop := _leader(index, loops):
                    links.setdefault(loop.index, set()).add((element.array, axis))
                    links.setdefault((element.array, axis), set()).add(loop.index)
    found, pending = set[object](), list[object]([first])
    while pending:
        if (member := pending.pop()) not in found:
            found.add(member)
            pending += links.get(member, ())
    return {member for member in found if isinstance(member, tuple)}


def as_dimension(axes: set[Axis], statements: Sequence[Node]) -> Dimension:
    dimension: Dimension = {}
    for array, axis in axes:
        place = next((node.location for node in statements if array in effects(node).writes), None)
        if dimension.setdefault(array, axis) != axis:
            raise CannotSplit("each of its elements meets every other", place)
        if array.shape[axis].constant is None:
            raise CannotSplit("the length of a result depends on the data", place)
    return dimension


def motion_of(node: Node, dimension: Dimension, facts: Facts) -> Motion | None:
    """None if the statement has nothing to do with the dimension."""
    found, loops = effects(node), _loops_in(node)
    if not any(array in dimension for array in found.arrays):
        return None
    if found.calls:
        raise CannotSplit("this call of NumPy needs the whole array", node.location)
    if found.leaves or any(array in dimension for array in found.passes):
        raise CannotSplit("the course of the program depends on the data", node.location)
    reached = [reach for array in found.arrays if array in dimension for reach in reaches([node], facts, array)]
    indices = [reach.memlet.indices[dimension[reach.memlet.array]] for reach in reached]
    loop, *others = dict.fromkeys(_leader(index, loops) for index in indices)
    if others or (loop is None and indices[0].constant is None):
        raise CannotSplit("it needs elements from all over the array at once", node.location)
    place = 0 if loop else indices[0].constant or 0
    touches = tuple(
        _touch(r, index - (loop.index if loop else place), node) for r, index in zip(reached, indices, strict=True)
    )
    totals = dict(made := list(_totals(node, loop, dimension)))
    if any(totals[total] != operator for total, operator in made):
        raise CannotSplit("one array holds totals of two kinds", node.location)
    longest = max(array.shape[axis].constant or 0 for array, axis in dimension.items())
    if totals and loop and not (loop.stop and facts.at_most(0, loop.start) and facts.at_most(loop.stop, longest)):
        raise CannotSplit("the range of this total is not that of the array's own indices", node.location)
    if loop is None and (totals or definitions(node) or any(abs(touch.least) > _WIDEST_WINDOW for touch in touches)):
        raise CannotSplit("it takes single elements far from where they lie", node.location)
    written = {touch.array: touch for touch in touches if touch.writes}
    if any(touch[2:] != (written[touch.array].least,) * 2 for touch in touches if touch.array in written and loop):
        raise CannotSplit("each element depends on the one before", node.location)
    if isinstance(loop, Loop) and loop.carried:
        raise CannotSplit("a value is carried from each element to the next", node.location)
    return Motion(loop, place, touches, totals)


def _touch(reach: Reach, offset: Poly, node: Node) -> Touch:
    least = most = offset.constant
    if least is None or most is None:
        span = range(-_WIDEST_WINDOW, _WIDEST_WINDOW + 1)
        least = span.start - 1 + bisect.bisect(span, False, key=lambda bound: not reach.facts.at_most(bound, offset))
        most = span.start + bisect.bisect(span, False, key=lambda bound: reach.facts.at_most(offset, bound))
        if least not in span or most not in span:
            raise CannotSplit("it reads or writes elements that are not its neighbours", node.location)
    return Touch(reach.memlet.array, reach.writes, least, most)


def _totals(node: Node, loop: Map | Loop | None, dimension: Dimension) -> Iterator[tuple[Definition, str]]:
    """What the statement makes that lacks the dimension. Each must be a plain reduction over it."""
    every, found = list(walk([node])), effects(node)
    parts = (
        {total: own.operator for own, total in zip(loop.reductions, loop.results, strict=True)}
        if isinstance(loop, Map)
        else {}
    )
    allowed = set[Node]()
    for outer in reversed(every):
        if isinstance(outer, Map) and outer.reductions and isinstance(end := outer.body[-1], Yield):
            for term, own, total in zip(end.values, outer.reductions, outer.results, strict=True):
                if parts.get(term) == own.operator:  # type: ignore[arg-type]
                    parts[total] = own.operator
                    allowed.add(end)
    inside = set(walk(loop.body if loop else ()))
    for store in every:
        if not (isinstance(store, Tasklet) and isinstance(target := store.target, Memlet)):
            continue
        if target.array not in dimension and target.array not in found.defines:
            if operator := _accumulator(store, node) if store in inside else _stored_part(store, parts):
                allowed.add(store)
                yield target.array, operator
            else:
                raise CannotSplit("it is not a sum, a product, a minimum or a maximum of the elements", store.location)
    for inner in every:
        if inner not in allowed and any(not parts.keys().isdisjoint(used.symbols) for used in operands(inner)):
            raise CannotSplit("it uses a total in the middle of its loops", inner.location)
    for made in definitions(node):
        if not isinstance(made, Value) or parts.get(made, "") not in COMBINERS:
            raise CannotSplit("it is not a sum, a product, a minimum or a maximum of the elements", node.location)
        yield made, parts[made]


def _stored_part(store: Tasklet, parts: dict[Value, str]) -> str | None:
    """The operator, if the store is of a block's part of a total."""
    alike = (part for part, operator in parts.items() if _converts_by_parts(operator, part.dtype, store.value.dtype))
    found = next((parts[part] for part in alike if store.value is convert(part, store.value.dtype)), "")
    return found if found in COMBINERS else None


def _converts_by_parts(operator: str, source: DType, target: DType) -> bool:
    """Rounding each part of a float is no worse than another order of the terms, but an integer must be exact."""
    if kind_of(source) != kind_of(target):
        return False
    if source.kind not in "iu" or operator.startswith("bitwise"):
        return True
    return target.itemsize <= source.itemsize if operator in ("add", "multiply") else holds(target, source)


def _accumulator(store: Tasklet, node: Node) -> str | None:
    """The operator, if the store is `a[k] = a[k] <operator> term` and nothing else in the statement reads `a`."""
    assert isinstance(store.target, Memlet)
    own, array = Read(store.target), store.target.array
    readers = [inner for inner in walk([node]) if not bodies(inner) and array in effects(inner).reads]
    names = [r.target for r in readers if isinstance(r, Tasklet) and r.value is own and isinstance(r.target, Value)]
    users = [inner for inner in walk([node]) if any(name in used.symbols for name in names for used in operands(inner))]
    match store.value:
        case Apply(operator, (first, term)) if first in (own, *names):
            # A tally is a sum whose order is fixed only within a block.
            operator = "add" if operator == "tally" else operator
            is_apart = term.symbols.isdisjoint(names) and all(read.memlet.array is not array for read in term.reads)
            return (
                operator
                if operator in COMBINERS and is_apart and len({*readers, *users, store}) == 1 + len(names)
                else None
            )
    return None
