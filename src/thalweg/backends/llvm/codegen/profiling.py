"""Emit a program that times its regions and counts its arithmetic. The program itself is not changed.

The caller's thread reads the clock after each region, and the time since the last reading goes to that region.
"""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from thalweg.analysis.cost import bytes_touched, work
from thalweg.analysis.effects import effects
from thalweg.backends.llvm.builder import WORD, Function, Register, Variable
from thalweg.backends.llvm.codegen.kernel import Code, Unit
from thalweg.backends.llvm.runtime.thread_pool import read_clock
from thalweg.ir import nodes
from thalweg.ir.dtypes import kind_of
from thalweg.ir.expressions import Apply, Memlet, subexpressions
from thalweg.ir.nodes import Body, Map, Node, Program
from thalweg.ir.traversal import bodies, operands, schedule_of, walk

# A region's row of the table, and the row of the clock, which comes first.
NANOSECONDS, RUNS, BYTES, FLOPS = range(4)
LAST_READING, EVENTS, FIRST_READING, PENDING_FLOPS = range(4)
MOST_EVENTS = 20_000
# Reading the clock must cost little beside a region.
_LEAST_WORK = 20_000
_FLOPS = dict.fromkeys(("add", "subtract", "multiply", "product", "divide", "sqrt", "minimum", "maximum"), 1)
_FLOPS |= {"fma": 2, "multiply_add": 2, "dot2_bfloat16": 4}


def regions_of(body: Body, functions: Mapping[str, nodes.Function]) -> Iterator[Node]:
    """Nests, host calls and recursions. Control around several is looked into, unless they are too brief."""
    for node in body:
        if isinstance(node, nodes.FunctionCall) and not functions[node.function].is_recursive:
            yield from regions_of(functions[node.function].body, functions)
        elif effects(node).loops or effects(node).calls:
            parts = () if isinstance(node, Map) else bodies(node)
            inner = [found for own in parts for found in regions_of(own, functions)]
            is_long = any(effects(one).calls or _is_long(one) for one in inner)
            yield from inner if is_long and (len(inner) > 1 or effects(node).calls) else [node]


def _is_long(node: Node) -> bool:
    return schedule_of(node) in ("threads", "groups") or (work([node]).constant or 0) >= _LEAST_WORK


class Counters:
    """What a profiled program writes to. Each event is the number of a region, and the time at which it ended."""

    def __init__(self) -> None:
        self.regions: list[Node] = []
        self.table, self.events = np.zeros((1, 4), np.int64), np.zeros((MOST_EVENTS, 2), np.int64)

    def watching(self, program: Program, base: type[Code]) -> Any:
        """A class that emits the program as `base` does, with these counters."""
        self.regions = list(dict.fromkeys(regions_of(program.body, {f.name: f for f in program.functions})))
        self.table = np.zeros((1 + len(self.regions), 4), np.int64)
        rows = {node: at for at, node in enumerate(self.regions, 1)}
        return type("Profiled", (_Counting, base), {"counters": self, "rows": rows})


def _own_flops(node: Node) -> Iterator[Apply]:
    parts = subexpressions(*(operand for operand in operands(node) if not isinstance(operand, Memlet)))
    return (part for part in parts if isinstance(part, Apply) and kind_of(part.dtype) == "f")


def is_double(region: Node) -> bool:
    return any(part.dtype.itemsize == 8 for node in walk([region]) for part in _own_flops(node))


class _Counting(Code):
    counters: Counters
    rows: dict[Node, int]

    def __init__(self, kernel: Unit, function: Function, call: Register) -> None:
        super().__init__(kernel, function, call)
        self.flops, self.clock = Variable(function, "i64", 0), function.word(self.counters.table.ctypes.data)

    def now(self) -> Register:
        self.wait()
        return read_clock(self.f)

    def program(self, program: Program, written: Any) -> Any:
        self.clock[FIRST_READING] = self.clock[LAST_READING] = self.now()
        return super().program(program, written)

    def body(self, body: Body, receivers: Any) -> None:
        parts = {part for node in body for part in _own_flops(node)}
        if count := sum(_FLOPS.get(part.operator, 0) * part.lanes for part in parts):
            self.flops.set(self.flops.get() + count)
        super().body(body, receivers)

    def finish(self) -> None:
        self.f.arrive(self.cleanup)
        self.f.forget()
        self.cleanup = self.f.label()
        with self.f.when(self.flops.get().differs(0)):
            self.f.atomic("add", self.clock.offset(PENDING_FLOPS * WORD), self.flops.get())
        super().finish()

    def node(self, node: Node) -> None:
        if (number := self.rows.pop(node, None)) is None:
            return super().node(node)
        super().node(node)
        f, clock, now = self.f, self.clock, self.now()
        row, flops = clock + number * 4 * WORD, self.flops.get() + clock[PENDING_FLOPS]
        for word, more in enumerate((now - clock[LAST_READING], f.word(1), self.poly(bytes_touched(node)), flops)):
            row[word] = row[word] + more
        with f.when((count := clock[EVENTS]) < MOST_EVENTS):
            event = count * 2 * WORD + self.counters.events.ctypes.data
            event[0], event[1], clock[EVENTS] = number, now, count + 1
        clock[LAST_READING], clock[PENDING_FLOPS] = now, 0
        self.flops.set(0)
