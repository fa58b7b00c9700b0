"""Bring a program to one list of statements, with its loops over steps unrolled and its results in whole arrays."""

from collections.abc import Container, Iterable, Iterator

from thalweg.analysis.effects import accesses, effects, has_loops
from thalweg.errors import UnsupportedError
from thalweg.ir.expressions import Array, Expr, Memlet, Read, Value, from_poly
from thalweg.ir.nodes import Allocate, Body, Definition, Loop, Node, Operand, Return, Tasklet
from thalweg.ir.traversal import Substitution, changed, split_yield, walk
from thalweg.transforms.chunks.dimensions import Axis, axes_with
from thalweg.transforms.nests import each_element, rebuild

MOST_STEPS = 10_000


def straightened(body: Body, chunked: Iterable[Axis]) -> list[Node]:
    """A loop along one of these axes, or along any that goes with them, is not over steps."""
    linked = set[Axis]().union(*(axes_with(axis, body, ()) for axis in chunked))
    indices = (
        at for node in body for e, _ in accesses(node) for axis, at in enumerate(e.indices) if (e.array, axis) in linked
    )
    along = frozenset[object]().union(*(index.symbols for index in indices))
    steps = {n.index for n in walk(body) if isinstance(n, Loop) and _is_over_steps(n) and n.index not in along}
    return list(_unrolled(body, Substitution(renew=True), steps))


def _is_over_steps(node: Loop) -> bool:
    handed = *node.initial, *split_yield(node.body)[1]
    is_whole = all(not isinstance(value, Memlet) or value == value.array.whole for value in handed)
    return has_loops(node.body) and not effects(node).leaves and is_whole


def _unrolled(body: Body, names: Substitution, steps: Container[Value]) -> Iterator[Node]:
    for original in body:
        node = names.node(original)
        if isinstance(node, Return):
            yield from _with_whole_results(node)
        elif not (isinstance(node, Loop) and isinstance(original, Loop) and original.index in steps and node.stop):
            yield node
        elif (count := (node.stop - node.start).constant) is None:
            yield node
        elif count > MOST_STEPS:
            remedy = "Call the function several times, with fewer steps."
            raise UnsupportedError(f"a loop on Dask arrays has at most {MOST_STEPS:,} steps", remedy, node.location)
        else:
            values = node.initial
            for trip in range(count):
                own = Substitution(names.polynomials, renew=True)
                own.arrays, own.expressions = dict(names.arrays), _of_values(names)
                own.bind(original.index, from_poly(node.start + trip))
                yield from _passed(original.carried, values, own)
                nodes, values = split_yield(original.body)
                yield from _unrolled(nodes, own, steps)
                values = own.operands(values)
            names.expressions = _of_values(names)
            yield from _passed(original.results, values, names)


def _of_values(names: Substitution) -> dict[Expr, Expr]:
    """What it has remembered of larger expressions may be outdated by the next binding."""
    return {key: value for key, value in names.expressions.items() if isinstance(key, Value)}


def _passed(receivers: tuple[Definition, ...], values: tuple[Operand, ...], names: Substitution) -> Iterator[Node]:
    for receiver, value in zip(receivers, values, strict=True):
        if isinstance(receiver, Array) and isinstance(value, Memlet):
            names.arrays[receiver] = value.array
        elif isinstance(receiver, Value) and not isinstance(value, Memlet):
            yield Tasklet(names.define(receiver), value)


def _with_whole_results(end: Return) -> Iterator[Node]:
    values: list[Operand] = []
    for value in end.values:
        if not isinstance(value, Memlet):
            yield Tasklet(name := Value("result", value.dtype), value, location=end.location)
            values.append(name)
            continue
        if value != value.array.whole:
            at, nest = each_element(copy := Array("result", value.dtype, value.shape), end.location)
            yield from (
                Allocate(copy),
                *rebuild(nest, [Tasklet(copy.at(*at), Read(value.view(at)), location=end.location)]),
            )
            value = copy.whole
        values.append(value)
    yield changed(end, values=tuple(values))
