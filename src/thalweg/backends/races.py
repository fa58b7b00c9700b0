"""An interpreter that watches the indices of a user's kernel, and the trips of a `prange`, for data races.

Two accesses race if they touch one element, one of them writes, they are by different indices, and no barrier of a
group that both are in lies between them. Atomics do not race with each other, nor do stores of the same value.
"""

from typing import Any, NamedTuple

import numpy as np

from thalweg.backends.interpreter import Interpreter
from thalweg.errors import Location, RaceError
from thalweg.ir import nodes
from thalweg.ir.dataflow import Step
from thalweg.ir.expressions import Array, Memlet
from thalweg.runtime.devices import address_of
from thalweg.runtime.objects import Call


class _Access(NamedTuple):
    """`local` is empty outside the maps over a group's indices, where the work is that of them all."""

    grid: tuple[int, ...]
    local: tuple[int, ...]
    barriers: int
    action: str
    stored: bytes
    location: Location | None

    def who(self, has_groups: bool) -> str:
        grid, local = (numbers[0] if len(numbers) == 1 else numbers for numbers in self[:2])
        return (
            f"index {grid}"
            if not has_groups
            else f"{f'index {local}' if self.local else 'every index'} of group {grid}"
        )


class RaceChecker(Interpreter):
    """`history` has, for each address, a few accesses of each kind: enough to show any race with a later one."""

    def __init__(self, values: dict[Any, Any], call: Call | None = None) -> None:
        super().__init__(values, call)
        self.indices: dict[str, tuple[int, ...]] = {"grid": (), "group": (), "arrays": ()}
        self.history: dict[int, dict[tuple[str, bytes], list[_Access]]] = {}
        self.barriers, self.group_size = 0, 0
        self.location: Location | None = None
        self.is_atomic = self.is_in_prange = False
        self._allocated: list[Any] = []

    def node(self, node: nodes.Node) -> Any:
        self.location, self.is_atomic = node.location or self.location, isinstance(node, nodes.Atomic)
        self.barriers += isinstance(node, nodes.Barrier)
        if isinstance(node, nodes.Map) and node.origin == "grid" and not self.indices["grid"]:
            self.history, self._allocated, self.group_size = {}, [], 0
        elif isinstance(node, nodes.Map) and node.origin == "group":
            self.group_size = self.integer(node.extent) * (self.group_size if self.indices["group"] else 1)
        return super().node(node)

    def step(self, step: Step) -> Any:
        self.location = step.node.location or self.location
        return super().step(step)

    def iteration(self, node: nodes.Map, index: int) -> tuple[Any, ...]:
        outer = self.indices
        self.indices = outer | {node.origin: (*outer[node.origin], index)}
        terms = super().iteration(node, index)
        self.indices = outer
        return terms

    def loop(self, loop: nodes.Loop) -> Any:
        if isinstance(loop, nodes.ParallelLoop) and not self.indices["grid"]:
            self.history, self._allocated, self.group_size = {}, [], 0
        return super().loop(loop)

    def trip(self, loop: nodes.Loop, index: int) -> Any:
        if not isinstance(loop, nodes.ParallelLoop) or self.indices["grid"]:
            return super().trip(loop, index)
        self.indices["grid"], self.is_in_prange = (index,), True
        ending = super().trip(loop, index)
        self.indices["grid"], self.is_in_prange = (), False
        return ending

    def allocate(self, array: Array) -> Any:
        """While a kernel runs, no array gets the address of an earlier one."""
        made = super().allocate(array)
        self._allocated += [made] * bool(self.indices["grid"])
        return made

    def load(self, memlet: Memlet, mask: Any = True) -> Any:
        if not self.is_atomic:
            self.record(memlet, "reads")
        return super().load(memlet, mask)

    def store(self, memlet: Memlet, value: Any, mask: Any = True) -> None:
        super().store(memlet, value, mask)
        self.record(memlet, "atomically updates" if self.is_atomic else "writes")

    def record(self, memlet: Memlet, action: str) -> None:
        if not self.indices["grid"]:
            return
        array, indices, _ = self.locate(memlet)
        for place in zip(*map(np.atleast_1d, indices), strict=True) if indices else [()]:
            stored = array[place].tobytes() if action == "writes" else b""
            access = _Access(self.indices["grid"], self.indices["group"], self.barriers, action, stored, self.location)
            address = address_of(array) + sum(int(at) * step for at, step in zip(place, array.strides, strict=True))
            kinds = self.history.setdefault(address, {})
            for kind, earlier in kinds.items():
                for other in earlier if kind != (action, stored) else ():
                    if self.are_unordered(other, access):
                        raise self.error(f"{memlet.array.name}[{', '.join(map(str, place))}]", other, access)
            if action == "writes":
                # Whatever races with an earlier store of this index races with a change of the element too.
                stale = [kind for kind in kinds if kind[0] == action and kind[1] != stored]
                for kind in stale[1:]:
                    del kinds[kind]
            known = kinds.setdefault((action, stored), [])
            if not known or known[-1][:3] != access[:3]:
                known[:] = [*known[:1], *known[1:][-1:], access]

    def are_unordered(self, earlier: _Access, later: _Access) -> bool:
        if earlier.grid != later.grid:
            return True
        return earlier.barriers == later.barriers and earlier.local != later.local and self.group_size > 1

    def error(self, element: str, *accesses: _Access) -> RaceError:
        lines = (access.location.excerpt() if access.location else "" for access in accesses)
        who = [access.who(self.group_size > 0) for access in accesses]
        remedy = "Give each index elements of its own, use atomics, or within a group put a barrier between the two."
        if self.is_in_prange:
            who, remedy = ["one trip", "a later trip"], "Give each trip elements of its own, or use `range`."
        parts = (f"{one} {a.action} it\n{line}" for one, a, line in zip(who, accesses, lines, strict=True))
        return RaceError("\n".join([f"a data race on {element}: " + "\nand ".join(parts), remedy]))
