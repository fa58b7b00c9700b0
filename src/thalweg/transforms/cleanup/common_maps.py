"""Common subexpression elimination for whole maps: a reduction, or an array that nothing else writes.

s = map i: sum x[i]          s = map i: sum x[i]
t = map i: sum x[i]    ->    t = s
"""

import itertools
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import cast

from thalweg.analysis.aliasing import aliases_of
from thalweg.analysis.cost import size_of
from thalweg.analysis.effects import effects, effects_of
from thalweg.ir.expressions import Array, Memlet, Value
from thalweg.ir.nodes import Allocate, Body, Branch, Loop, Map, Node, Program, Return, Stage, Tasklet, Yield
from thalweg.ir.stages import needs
from thalweg.ir.traversal import (
    Substitution,
    bodies,
    bound_inside,
    changed,
    definitions,
    operands,
    reductions_of,
    walk,
    with_bodies,
)
from thalweg.transforms.cleanup.dead_code import remove_dead_code
from thalweg.transforms.cleanup.simplify import simplify

_MOST_ROUNDS, _MOST_REMEMBERED = 4, 64


@needs(Stage.LOOPS)
def share_repeated_maps(program: Program) -> Program:
    """The scalars between two maps become equal only once the first pair is one, so this goes round a few times."""
    for _ in range(_MOST_ROUNDS):
        sharer = _Sharer(program)
        if (made := changed(program, body=tuple(sharer.shared(program.body)))) is program:
            break
        program = remove_dead_code(simplify(made))
    return program


class _Sharer(Substitution):
    def __init__(self, program: Program) -> None:
        super().__init__()
        self.aliases = aliases_of(program)
        leaves = [node for node in walk(program.body) if not bodies(node) or isinstance(node, Loop)]
        handing = (node for node in leaves if not isinstance(node, Return | Tasklet))
        self.passed = {value.array for node in handing for value in operands(node) if isinstance(value, Memlet)}
        self.returned = effects_of(node for node in leaves if isinstance(node, Return)).passes

    def among(self, arrays: Iterable[Array], known: set[Array]) -> bool:
        return not known.isdisjoint(map(self.aliases.identity, arrays))

    def shared(self, body: Body) -> Iterator[Node]:
        writers = Counter(array for node in body for array in effects(node).writes)
        final = {n.array for n in body if isinstance(n, Allocate) and writers[n.array] == 1}
        final = {array for array in final if not self.among([array], self.passed)}
        earlier: list[Map] = []
        for node in body:
            found = effects(node)
            if not (found.uses.isdisjoint(self.expressions) and self.arrays.keys().isdisjoint(found.arrays)):
                found = effects(node := self.node(node))
            earlier = [
                old
                for old in earlier[-_MOST_REMEMBERED:]
                if not self.aliases.any_share(effects(old).reads, found.writes)
            ]
            earlier = [] if found.writes_unknown else earlier
            if isinstance(node, Map) and found.writes.keys() <= final and found.reads.keys().isdisjoint(found.writes):
                # Two results must not share memory.
                taken = self.returned if self.among(found.writes, self.returned) else set()
                if twin := next(
                    (o for o in earlier if not self.among(effects(o).writes, taken) and _are_alike(o, node)), None
                ):
                    taken.update(map(self.aliases.identity, effects(twin).writes))
                    self.arrays |= dict(zip(found.writes, effects(twin).writes, strict=True))
                    for result, known in zip(node.results, twin.results, strict=True):
                        self.bind(result, known)
                    continue
                earlier.append(node)
            yield node if isinstance(node, Map) else with_bodies(node, map(self.shared, bodies(node)))


def _are_alike(first: Map, second: Map) -> bool:
    mine, theirs = effects(first), effects(second)
    if size_of([first]) != size_of([second]) or mine.reads.keys() != theirs.reads.keys():
        return False
    layouts = ([(a.dtype, a.shape, a.strides) for a in found.writes] for found in (mine, theirs))
    if next(layouts) != next(layouts):
        return False
    renamer = Substitution()
    renamer.arrays |= dict(zip(theirs.writes, mine.writes, strict=True))
    for one, two in itertools.zip_longest(walk([first]), walk([second])):
        if type(one) is not type(two) or not isinstance(one, Map | Branch | Tasklet | Yield):
            return False
        if [*map(len, bodies(one)), reductions_of(one)] != [
            *map(len, bodies(two)),
            reductions_of(two),
        ]:
            return False
        if operands(one) != renamer.operands(operands(two)):
            return False
        for own, other in zip(*((*definitions(n), *bound_inside(n)) for n in (one, two)), strict=True):
            renamer.bind(cast(Value, other), cast(Value, own))
    return True
