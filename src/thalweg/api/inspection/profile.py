"""Run a call on copies of its arguments, and say where its time goes."""

import itertools
import json
import operator
import os
import time
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from thalweg.analysis.effects import effects, expressions_in
from thalweg.api.devices import synchronize
from thalweg.api.inspection import machine_limits as limits
from thalweg.api.inspection.copies import Copies, assignable, fields_of
from thalweg.api.inspection.generators import named_by, rewinder
from thalweg.api.tensors.tensor import Tensor
from thalweg.api.threads import get_num_threads
from thalweg.backends.llvm.codegen import profiling
from thalweg.driver import compiler
from thalweg.driver.binding import bind, pass_guards
from thalweg.driver.dispatch import Dispatcher, compiling
from thalweg.driver.function import CompiledFunction
from thalweg.driver.rendering import Rendered
from thalweg.driver.variants import Native, Variant
from thalweg.errors import FallbackWarning, Location
from thalweg.ir.nodes import FunctionCall, HostCall, Node
from thalweg.ir.traversal import schedule_of, walk
from thalweg.runtime import staging
from thalweg.runtime.devices import address_of
from thalweg.runtime.objects import Call, resolve
from thalweg.runtime.vectorcall import with_vectorcall

_BUDGET_SECONDS, _LEAST_RUNS, _MOST_RUNS = 1.0, 3, 50
_MOST_LINES, _LEAST_SHARE = 6, 0.005


class Region(NamedTuple):
    """A nest of loops, a kernel, a host call, a transfer or all that Python ran, over all its runs in one call.

    `bytes` is the memory that each run touches, and `flops` the arithmetic that was executed, within functions such as
    `exp` too. `limit` is the least time in which this machine could do either, and `bound` says which that is.
    """

    kind: str
    lines: tuple[Location, ...]
    seconds: float
    runs: int
    bytes: int
    flops: int
    limit: float | None
    bound: str


class Profile(Rendered):
    """`seconds` is the time of the call without the clocks. The regions are slowest first."""

    def __init__(self, title: str, regions: list[Region], events: Any, seconds: float, compile_seconds: float) -> None:
        self._title, self._events, self._numbered = title, events, regions
        self.seconds, self.compile_seconds = seconds, compile_seconds
        self.regions = sorted((region for region in regions if region.runs), key=lambda region: -region.seconds)
        self.transfer_seconds = sum(region.seconds for region in regions if region.kind == "transfer")
        self.python_seconds = sum(region.seconds for region in regions if region.kind == "Python")

    def save(self, path: str | os.PathLike[str]) -> None:
        """As a Chrome trace, which Perfetto and chrome://tracing open. It holds the first 20,000 runs of regions."""
        events, start = [], 0.0
        for number, end in self._events:
            region = self._numbered[number]
            name = region.lines[0].text.strip() if region.lines else region.kind
            lines = [f"{line.file}:{line.line}" for line in region.lines]
            common = {"name": name, "cat": region.kind, "ph": "X", "pid": 0, "tid": 0, "args": {"lines": lines}}
            events.append(common | {"ts": start, "dur": end / 1e3 - start})
            start = end / 1e3
        Path(path).write_text(json.dumps({"traceEvents": events}))

    def __rich__(self) -> Any:
        from rich.console import Group
        from rich.table import Table
        from rich.text import Text

        table, total = Table(box=None, pad_edge=False), sum(region.seconds for region in self.regions)
        for heading in "Time", "Share", "Runs", "GB/s", "GFLOP/s":
            table.add_column(heading, justify="right", no_wrap=True)
        for heading in "Of the limit", "Region":
            table.add_column(heading)
        shown = [region for region in self.regions if region.seconds > _LEAST_SHARE * total]
        for region in shown:
            rates = (
                f"{amount / region.seconds / 1e9:.1f}" if amount else "" for amount in (region.bytes, region.flops)
            )
            lines = [f"\n{Path(at.file).name}:{at.line}  {at.text.strip()}" for at in region.lines[:_MOST_LINES]]
            table.add_row(
                *(_duration(region.seconds), f"{region.seconds / total:.0%}", f"{region.runs:,}", *rates),
                f"{region.limit / region.seconds:.0%} of {region.bound}" if region.limit else "",
                Text.assemble((region.kind, "bold"), *lines, "\n..." * (len(region.lines) > _MOST_LINES)),
            )
        apart = f"Compiling takes {_duration(self.compile_seconds)} more, once."
        apart += f" Transfers take {_duration(self.transfer_seconds)} of the call." if self.transfer_seconds else ""
        apart += f" {rest} brief regions are not shown." if (rest := len(self.regions) - len(shown)) else ""
        return Group(Text(f"{self._title}: {_duration(self.seconds)}", "bold"), table, Text(apart))


def _duration(seconds: float) -> str:
    scale, unit = (1, "s") if seconds >= 0.9995 else (1e3, "ms") if seconds >= 0.9995e-3 else (1e6, "us")
    return f"{seconds * scale:.3g} {unit}"


@with_vectorcall
class _Fixed(Dispatcher):
    """Runs the one variant that it is given."""

    def __init__(self, function: Any, variant: Variant) -> None:
        super().__init__(None)
        self.function, self.variant = function, variant

    def _as_call(self, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Call:
        return Call(self.function, (*arguments, *keywords.values()), tuple(keywords))

    def _variant_for(self, call: Call) -> Variant:
        bind(self.variant.interface, self.variant.written, call)
        return self.variant


def _shared_arguments(variant: Variant, call: Call) -> list[Any]:
    """The objects among the arguments that the function also finds for itself. A copy would not pass for one."""
    guards = (guard for guard in variant.interface.guards if guard.test == "same")
    return [resolve(guard.path, call) for guard in guards if "callee" in (guard.path[0][0], guard.expected[0][0])]


def _contents(value: Any) -> dict[Any, Any]:
    return dict(enumerate(value) if type(value) is list else value if type(value) is dict else fields_of(value) or {})


class _Outside:
    """What the function can change although it is given a copy of its arguments, as it was at first."""

    def __init__(self, call: Call, views: list[Any], found: list[Any]) -> None:
        self._arrays = [(array, array.copy()) for array in map(assignable, views)]
        self._rewind = rewinder(call.function, call.arguments, found)
        self._objects = [(value, _contents(value)) for value in found if not isinstance(value, Tensor)]

    def restore(self) -> None:
        self._rewind()
        for array, saved in self._arrays:
            array[...] = saved
        for owner, saved in self._objects:
            now = _contents(owner)
            if list(now) == list(saved) and all(map(operator.is_, now.values(), saved.values())):
                continue
            if type(owner) is list:
                owner[:] = saved.values()
            elif type(owner) is dict:
                owner.clear()
                owner.update(saved)
            else:
                for name in now.keys() - saved.keys():
                    object.__delattr__(owner, name)
                for name, value in saved.items():
                    object.__setattr__(owner, name, value)


def _timed(function: Any, given: tuple[Any, Any], outside: _Outside) -> float:
    synchronize()
    start = time.perf_counter()
    try:
        function(*given[0], **given[1])
        synchronize()
        return time.perf_counter() - start
    finally:
        outside.restore()


def _rounds() -> Iterator[int]:
    start = time.perf_counter()
    return itertools.takewhile(
        lambda done: done < _LEAST_RUNS or time.perf_counter() - start < _BUDGET_SECONDS, range(_MOST_RUNS)
    )


class _Clocked:
    """A region that notes in `spans` when each of its runs began and ended."""

    def __init__(self, region: Any, spans: list[tuple[Any, float, float]]) -> None:
        self._region, self._spans, self.why_not = region, spans, region.why_not

    def __call__(self, cells: Any) -> Any:
        start = time.perf_counter()
        if at := self._region(cells):
            synchronize()
            self._spans.append((self._region, start, time.perf_counter()))
        return at


def profile_around_regions(function: CompiledFunction, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Profile:
    """For a call that runs in Python. Two copies of the function take it, one of them with a clock on each region."""
    call, spans = function._as_call(arguments, keywords), list[tuple[Any, float, float]]()
    found = [item for _, item in named_by(call.function)]
    outside = _Outside(call, [item for item in found if isinstance(item, np.ndarray) and item.flags.writeable], found)
    plain, clocked = function._another(), function._another()
    regions = clocked.fallback()
    regions.wrap = lambda region: _Clocked(region, spans)

    def run(version: CompiledFunction) -> tuple[float, float, list[Any]]:
        given = Copies((arguments, keywords)).values
        spans.clear()
        return time.perf_counter(), _timed(version, given, outside), list(spans)

    with warnings.catch_warnings(action="ignore", category=FallbackWarning):
        first, _ = run(plain)[1], run(clocked)
        times, runs = zip(*((run(plain)[1], run(clocked)) for _ in _rounds()), strict=True)
    start, whole, ran = min(runs, key=lambda one: one[1])
    numbers = {region: number for number, region in enumerate(dict.fromkeys(span[0] for span in ran), 1)}
    rows, events = [], list[tuple[int, float]]()
    for region in numbers:
        own = [end - begin for one, begin, end in ran if one is region]
        rows.append(Region("compiled region", region.lines(), sum(own), len(own), 0, 0, None, ""))
    for region, begin, end in ran[: profiling.MOST_EVENTS // 2]:
        events += (0, (begin - start) * 1e9), (numbers[region], (end - start) * 1e9)
    python = Region("Python", (), whole - sum(row.seconds for row in rows), len(ran) + 1, 0, 0, None, "")
    title = f"{call.function.__qualname__} in Python, around its regions"
    return Profile(title, [python, *rows], [*events, (0, whole * 1e9)], min(times), max(first - min(times), 0))


def profile(function: Any, variant: Variant, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Profile:
    call, counters = function._as_call(arguments, keywords), profiling.Counters()
    if not isinstance(variant.code, Native):
        raise ValueError("the interpreter has no speed to profile: use another target")
    with compiling():
        start = time.perf_counter()
        timed = compiler.rebuild(call, variant, function._options, counters=counters)
        compile_seconds = time.perf_counter() - start
    plain, counted = (_Fixed(call.function, own) for own in (variant, timed))
    shared = _shared_arguments(variant, call)
    copied = call._replace(arguments=Copies(call.arguments, shared=shared).values)
    written = [(resolve(path, call), resolve(path, copied)) for path in variant.written]
    found = [value for guard, value in pass_guards(variant.interface, call) if value is resolve(guard.path, copied)]
    outside = _Outside(call, [view for view, twin in written if address_of(view) == address_of(twin)], found)

    def run(version: _Fixed) -> float:
        given = Copies((arguments, keywords), shared=shared).values
        counters.table[...] = 0
        return _timed(version, given, outside)

    times, runs = list[float](), list[Any]()
    for _ in _rounds():
        times.append(run(plain))
        runs.append(
            (run(counted), counters.table.copy(), counters.events[: counters.table[0, profiling.EVENTS]].copy())
        )
    whole, (clock, *rows), events = min(runs, key=lambda found: found[0])
    device = variant.code.on_device.device if variant.code.on_device else "cpu"
    regions = [_region(node, row, device == "cpu") for node, row in zip(counters.regions, rows, strict=True)]
    if any(region.kind == "transfer" for region in regions):
        # The results come back after the last region.
        regions.append(Region("transfer", (), whole - sum(region.seconds for region in regions), 1, 0, 0, None, ""))
    title = f"{call.function.__qualname__} on {device}" + f", {get_num_threads()} threads" * (device == "cpu")
    return Profile(title, regions, (events - [1, clock[profiling.FIRST_READING]]).tolist(), min(times), compile_seconds)


def _lines(region: Node) -> Iterator[Location]:
    yield from sorted({at[:2]: at for node in walk([region]) if (at := node.location)}.values())


def _kind(region: Node) -> str:
    if isinstance(region, HostCall):
        is_transfer = region.function.startswith(staging.__name__)
        return "transfer" if is_transfer else f"host call of {region.function.lstrip('.')}"
    nodes = list(walk([region]))
    for call in (node for node in nodes if isinstance(node, FunctionCall)):
        return f"calls of {call.function.partition('.')[0]}"
    if any(schedule_of(node) == "groups" for node in nodes):
        return "kernel"
    is_shared = any(schedule_of(node) == "threads" for node in nodes)
    is_wide = any(part.lanes > 1 for part in expressions_in([region]))
    threads, lanes = "all threads" if is_shared else "one thread", "in vectors" if is_wide else "an element at a time"
    return f"loops on {threads}, {lanes}"


def _region(node: Node, row: Any, is_on_cpu: bool) -> Region:
    (nanoseconds, runs, size, flops), limit, bound = row.tolist(), None, ""
    if is_on_cpu and runs and not effects(node).calls:
        arithmetic = flops and flops / limits.flops_per_second(profiling.is_double(node), get_num_threads())
        traffic = size / limits.bytes_per_second(size // runs, get_num_threads())
        limit, bound = max((arithmetic, "arithmetic"), (traffic, "memory"))
    return Region(_kind(node), tuple(_lines(node)), nanoseconds / 1e9, runs, size, flops, limit, bound)
