"""Which arrays may share memory.

An allocation shares memory with nothing older. An array that a loop or a branch defines is one of those passed to
it, and two defined together are compared arrival by arrival, so that swapped buffers stay apart. One that a
pass has since made in place of such an array shares whatever its original does. Two fields of one array are apart.
One that is fetched is any that was kept in its group, or that may have been kept out of sight.
"""

import functools
from collections import Counter, defaultdict
from collections.abc import Iterable, Set

from thalweg.ir.dtypes import BOOL
from thalweg.ir.expressions import Array, Memlet
from thalweg.ir.nodes import (
    OUTSIDE,
    Body,
    Fetch,
    Function,
    FunctionCall,
    HostCall,
    Keep,
    Loop,
    Node,
    Operand,
    Pick,
    Program,
)
from thalweg.ir.traversal import arrivals, as_operands, bodies, definitions, walk_program


class Aliases:
    def __init__(self, program: Program) -> None:
        self._overlap = {p.definition: p.overlap for p in program.interface.parameters if p.overlap is not None}
        self._parameters = {parameter.definition for parameter in program.interface.parameters}
        self._age: dict[Array, int] = {}
        self._sources: dict[Array, tuple[object, list[Array]]] = {}
        self._fields: dict[Array, dict[Array, range]] = {}
        """For a field, the bytes that hold it in each array of records that it is part of."""
        self._answers: dict[tuple[Array, Array], bool] = {}
        # What Python can reach: the arguments, all that host calls are given, and memory of its own.
        self._exposed = [p.definition for p in program.interface.parameters if isinstance(p.definition, Array)]
        self._exposed.append(Array("python", BOOL, (), early=True))
        self._kept: dict[int, list[Array]] = defaultdict(list)
        self._found: list[tuple[Array, Fetch | None]] = []
        self._handed: list[tuple[list[Array], list[Array]]] = []
        """Arrays that may get references, and those that the references may lead to."""
        fetches_outside = any(isinstance(node, Fetch) and node.group == OUTSIDE for node in walk_program(program))
        self._given = self._exposed[0 if fetches_outside or isinstance(program, Function) else -1 :]
        """What a reference may lead to that the program did not keep."""
        self._unseen = list(self._given) if isinstance(program, Function) else []
        self._scan(program.body)
        self.kept = [*self._unseen, *(array for group in self._kept.values() for array in group)]
        """All that the program's own references may lead to."""
        for array, fetch in self._found:
            self._sources[array] = array, self._referred_to(fetch)

    def _referred_to(self, fetch: Fetch | None) -> list[Array]:
        """What an array may be that is fetched here, or else in a function."""
        if fetch is None or fetch.group == OUTSIDE:
            return self._given + (self.kept if fetch is None else [])
        if not self._unseen or not fetch.is_rows:
            return self._kept[fetch.group] + (self._unseen and self._unseen + self._given)
        alike = (one for one in self._unseen if one.dtype is fetch.array.dtype and len(one.shape) == 2)
        return [*self._kept[fetch.group], self._given[-1], *alike]

    def _scan(self, body: Body) -> None:
        for node in body:
            if isinstance(node, Loop):
                self._define(node, node.carried, arrivals(node))
            for inner in bodies(node):
                self._scan(inner)
            if isinstance(node, HostCall):
                self._exposed += [value.array for value in node.values if isinstance(value, Memlet)]
                self._define(node, node.results, None)
                for made in node.results if node.aliases else ():
                    if isinstance(made, Array):
                        self._sources[made] = made, self._exposed
            elif isinstance(node, FunctionCall):
                self._define_results(node)
            elif isinstance(node, Keep):
                self._kept[node.group] += [node.view.array] if node.view else []
                self._handed += [([node.place.array], [node.view.array])] if node.view else []
            elif isinstance(node, Fetch):
                self._define(node, [node.array], None)
                self._found.append((node.array, node))
            elif isinstance(node, Pick):
                self._define(node, [node.array], None)
                self._sources[node.array] = node, list(node.choices)
                if node.offset is not None:
                    self._fields[node.array] = self._fields.get(node.choices[0], {}) | {
                        node.choices[0]: node.field_bytes
                    }
            elif isinstance(node, Loop):
                self._define(node.index, node.results, [as_operands(node.carried)])
            elif any(isinstance(made, Array) for made in definitions(node)):
                self._define(node, definitions(node), arrivals(node) if bodies(node) else None)

    def _define(
        self, site: Node | object, made: Iterable[object], passed: "Iterable[Iterable[Operand]] | None"
    ) -> None:
        rows = [list(row) for row in passed or ()]
        for at, array in enumerate(made):
            if isinstance(array, Array):
                self._age[array] = len(self._age)
                if passed is not None:
                    self._sources[array] = site, [view.array for row in rows if isinstance(view := row[at], Memlet)]

    def _define_results(self, call: FunctionCall) -> None:
        """Memory that the function makes has a stand-in here, unless a single result is all that has it."""
        origins = dict(enumerate(value.array for value in call.values if isinstance(value, Memlet)))
        arrays = [made for made in call.results if isinstance(made, Array)]
        sources = call.summary.sources if call.summary else [frozenset([*origins, -1])] * len(arrays)
        counts = Counter(source for own in sources for source in own)
        stand_ins = {source: Array("made", BOOL, ()) for source in sorted(counts) if source < 0}
        self._define(call, [*stand_ins.values(), *arrays], None)
        if call.summary and call.summary.refers:
            self._unseen += [*origins.values(), *arrays, self._given[-1]]
            self._found += [(array, None) for array in arrays]
            self._handed.append(([*origins.values()], [*origins.values(), *arrays]))
        for array, own in zip(arrays, sources, strict=True):
            if any(source >= 0 or counts[source] > 1 for source in own):
                self._sources[array] = array, [(origins | stand_ins)[source] for source in sorted(own)]

    def identity(self, array: Array) -> Array:
        """The array that was there when the program was scanned, if a pass has since made this one in its place."""
        earlier: Array | None = array
        while earlier and earlier not in self._age and earlier not in self._parameters:
            earlier = earlier.original
        return earlier or array

    def may_share(self, left: Array, right: Array) -> bool:
        left, right = self.identity(left), self.identity(right)
        if left is right:
            return True
        if left not in self._sources and right not in self._sources:
            return left in self._overlap and self._overlap[left] == self._overlap.get(right)
        if (left, right) not in self._answers:
            self._answers[left, right] = self._search(left, right)
        return self._answers[left, right]

    def _search(self, left: Array, right: Array) -> bool:
        pending, seen = [(left, right)], set()
        while pending:
            older, newer = pair = tuple(sorted(pending.pop(), key=lambda array: self._age.get(array, -1)))
            if pair in seen or self._are_other_fields(older, newer):
                continue
            seen.add(pair)
            if older is newer or newer not in self._age:
                if self.may_share(older, newer):
                    return True
            elif newer in self._sources:
                site, sources = self._sources[newer]
                together = older in self._sources and self._sources[older][0] is site
                pending += zip(self._sources[older][1] if together else [older] * len(sources), sources, strict=True)
        return False

    def _are_other_fields(self, left: Array, right: Array) -> bool:
        others = self._fields.get(right, {})
        return any(
            (own.stop <= others[records].start or others[records].stop <= own.start) and not self.may_repeat(records)
            for records, own in self._fields.get(left, {}).items()
            if records in others
        )

    def roots(self, array: Array) -> set[Array]:
        """The parameters, allocations and constants whose memory the array may be."""
        array = self.identity(array)
        pending, seen = [array], {array}
        for current in pending:
            for source in self._sources.get(current, (None, ()))[1]:
                if source not in seen:
                    seen.add(source)
                    pending.append(source)
        return seen - self._sources.keys()

    def is_made_by(self, array: Array, defined: Set[object]) -> bool:
        """Whether all the memory that the array may be is among these definitions, or they are copies of it."""
        roots = self.roots(array)
        return roots <= defined or (array in defined and roots == {self.identity(array)})

    def is_exposed(self, array: Array) -> bool:
        """Whether Python may hold its memory, or memory that refers to it."""
        return not self._exposed_roots.isdisjoint(self.roots(array))

    @functools.cached_property
    def _exposed_roots(self) -> set[Array]:
        def roots_of(arrays: list[Array]) -> set[Array]:
            return {root for array in arrays for root in self.roots(array)}

        exposed, count = roots_of(self._exposed), 0
        links = [(roots_of(holders), roots_of(held)) for holders, held in self._handed]
        while count < (count := len(exposed)):
            for holders, held in links:
                exposed |= held if not exposed.isdisjoint(holders) else set()
        return exposed

    def may_repeat(self, array: Array) -> bool:
        """Whether two of the array's own elements may be the same memory."""
        return not array.is_dense and any(root in self._overlap and not root.is_dense for root in self.roots(array))

    def any_share(self, some: Iterable[Array], others: Iterable[Array]) -> bool:
        others = list(others)
        return any(self.may_share(one, other) for one in some for other in others)


def aliases_of(program: Program) -> Aliases:
    """Kept with the program, for all the passes that leave it as it is."""
    if "aliases" not in vars(program):
        vars(program)["aliases"] = Aliases(program)
    found: Aliases = vars(program)["aliases"]
    return found
