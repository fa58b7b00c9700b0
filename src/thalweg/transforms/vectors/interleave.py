"""Interleaved stores: put side by side those that fill the gaps between each other's lanes, to be made as one.

    z[2 * lanes] = a              b = g()
    b = g()                 ->    z[2 * lanes] = a
    z[2 * lanes + 1] = b          z[2 * lanes + 1] = b

Assumes that the program is vectorised. A store only moves down, and only past nodes that do not touch its bytes.
"""

from collections.abc import Iterable, Iterator

from thalweg.analysis.aliasing import Aliases, aliases_of
from thalweg.analysis.effects import LONGEST_NEAR_STEP, effects
from thalweg.ir.expressions import LANE, Const, Memlet, Value
from thalweg.ir.nodes import Body, Branch, Node, Program, Stage, Tasklet
from thalweg.ir.stages import needs
from thalweg.ir.traversal import bodies, changed, with_bodies


def lane_stride(memlet: Memlet) -> int | None:
    """The bytes from one lane to the next, if that is a constant."""
    if not memlet.shape or any(isinstance(symbol, Value) and symbol.lanes > 1 for symbol in memlet.symbols):
        return None
    slope = memlet.address.slope(LANE)
    return None if slope is None else slope.constant


def field_count(stride: int, itemsize: int) -> int:
    """How many elements fill the bytes from one lane to the next, if they are few; else 1."""
    count, rest = divmod(abs(stride), itemsize)
    return count if 1 < count <= LONGEST_NEAR_STEP and not rest else 1


def _fields(memlet: Memlet) -> int:
    return field_count(lane_stride(memlet) or 0, memlet.dtype.itemsize)


def field_number(memlet: Memlet) -> int | None:
    """Which field of a record each lane is, if the array's own elements fill the bytes from one lane to the next."""
    array, before = memlet.array, memlet.part[1] if memlet.part else 0
    length, stride = array.dtype.itemsize, abs(lane_stride(memlet) or 0)
    for axis in reversed(array.order):
        position, size = memlet.indices[axis].constant, array.shape[axis].constant
        if length >= stride or position is None or size is None or array.strides[axis].constant != length:
            break
        before, length = before + position * length, length * size
    return before // memlet.dtype.itemsize if length == stride else None


def _target(node: Node) -> Memlet | None:
    return node.target if isinstance(node, Tasklet) and isinstance(node.target, Memlet) else None


def _distance(one: Memlet, other: Memlet) -> int | None:
    return (other.address - one.address).constant if one.array is other.array and one.shape == other.shape else None


def record_at(body: Body, at: int) -> list[Tasklet]:
    """The stores from here on by address, if together they write every byte of their lanes' records once; else none."""
    first = _target(body[at])
    if first is None or (count := _fields(first)) == 1:
        return []
    fields: dict[int, Tasklet] = {}
    for node in body[at : at + count]:
        if not (isinstance(node, Tasklet) and isinstance(node.target, Memlet)) or node.target.dtype is not first.dtype:
            return []
        distance = _distance(first, node.target)
        if distance is None or node.value.reads or node.mask is not getattr(body[at], "mask", None):
            return []
        if node.mask and node.mask.reads:
            return []
        fields[distance] = node
    wanted = range(min(fields), min(fields) + count * first.dtype.itemsize, first.dtype.itemsize)
    return [fields[distance] for distance in wanted] if sorted(fields) == list(wanted) else []


@needs(Stage.LOWERED)
def gather_records(program: Program) -> Program:
    return changed(program, body=tuple(_gather(program.body, aliases_of(program))))


def _are_apart(field: Memlet, other: Memlet) -> bool:
    distance, stride = _distance(field, other), abs(lane_stride(field) or 0)
    return distance is not None and field.dtype.itemsize <= distance % stride <= stride - other.dtype.itemsize


def _may_pass(store: Memlet, node: Node, aliases: Aliases) -> bool:
    found = effects(node)
    if not isinstance(node, Tasklet | Branch) or found.leaves or found.calls or found.passes:
        return False
    shared = (array for array in found.arrays if aliases.may_share(array, store.array))
    return all(_are_apart(store, other) for array in shared for other in found.accesses(array))


def _gather(body: Body, aliases: Aliases) -> Iterator[Node]:
    """`waiting` has the stores of each unfinished record. No two of them touch the same byte."""
    waiting: list[list[tuple[Memlet, Tasklet]]] = []

    def release(records: Iterable[list[tuple[Memlet, Tasklet]]]) -> Iterator[Node]:
        for record in list(records):
            waiting.remove(record)
            yield from (store for _, store in record)

    for node in body:
        yield from release(r for r in waiting if not all(_may_pass(field, node, aliases) for field, _ in r))
        target = _target(node)
        if target is None or not isinstance(node, Tasklet) or _fields(target) == 1 or (node.mask and node.mask.reads):
            yield with_bodies(node, (_gather(inner, aliases) for inner in bodies(node)))
            continue
        if not isinstance(node.value, Value | Const):
            named = Value("field", node.value.dtype, node.value.lanes)
            yield Tasklet(named, node.value, location=node.location)
            node = changed(node, value=named)
        record = next((record for record in waiting if _is_beside(record[0][0], target)), None)
        if record is None:
            waiting.append(record := [])
        record.append((target, node))
        if len(record) == _fields(target):
            yield from release([record])
    yield from release(waiting)


def _is_beside(one: Memlet, other: Memlet) -> bool:
    distance = _distance(one, other)
    return distance is not None and abs(distance) < abs(lane_stride(one) or 0)
