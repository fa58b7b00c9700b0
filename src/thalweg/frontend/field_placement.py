"""Define each field of an array of records once, straight after that array.

    for i in range(n):                  x = field at 8 of a
        x = field at 8 of a       ->    for i in range(n):
        y = field at 8 of a                 x[i] = x[i] + 1
        y[i] = x[i] + 1

Every access to a field is then to one array, whose indices the dependence test can compare.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from thalweg.ir.nodes import Body, Definition, Node, Pick, Program
from thalweg.ir.rebinding import Rebinding
from thalweg.ir.traversal import bodies, bound_inside, changed, definitions, walk, with_bodies


def with_fields_placed(program: Program) -> Program:
    picks = {node: None for node in walk(program.body) if isinstance(node, Pick) and node.offset is not None}
    fields, renaming = defaultdict[Definition, dict[Any, Pick]](dict), Rebinding()
    for pick in picks:
        records = renaming.arrays.get(pick.choices[0], pick.choices[0])
        key = pick.offset, pick.array.dtype, pick.field_shape
        renaming.arrays[pick.array] = fields[records].setdefault(key, pick).array

    def fields_of(defined: Iterable[Definition]) -> Iterator[Node]:
        for pick in (pick for made in defined for pick in fields[made].values()):
            yield pick
            yield from fields_of([pick.array])

    def placed(body: Body, defined: Iterable[Definition]) -> Iterator[Node]:
        yield from fields_of(defined)
        for node in (node for node in body if node not in picks):
            yield with_bodies(node, (placed(inner, bound_inside(node)) for inner in bodies(node)))
            yield from fields_of(definitions(node))

    return (
        changed(program, body=renaming.body(placed(program.body, program.interface.definitions())))
        if picks
        else program
    )
