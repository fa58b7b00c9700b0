"""Print the kernels of a scheduled program. The schedule has decided everything; this only spells it.

A failed check writes its number and the values of its message to the mailbox, unless another has already. The item
then stops, its group stops at the next point where all its items meet, and later kernels do nothing. No branch or jump
ever goes around a barrier, since PoCL miscompiles those: the group passes it with its accesses and loops turned off.
"""

import contextlib
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.effects import effects
from thalweg.backends.gpu.arithmetic import from_bits, register_type, stored_type, to_bits
from thalweg.backends.gpu.dialects import Dialect
from thalweg.backends.gpu.expressions import Expressions
from thalweg.ir import nodes
from thalweg.ir.dtypes import INT64
from thalweg.ir.expressions import Array, Memlet, Read, Value
from thalweg.ir.traversal import walk
from thalweg.symbolic.polynomial import product

_SIGNATURES = {
    "f32_of_bits": "f32 {}(u32 a)",
    "bits_of_f32": "u32 {}(f32 a)",
    "f64_of_bits": "f64 {}(u64 a)",
    "bits_of_f64": "u64 {}(f64 a)",
    "widen_half": "f32 {}(u16 a)",
    "round_to_half": "u16 {}(f32 a)",
    "high_product": "i64 {}(i64 a, i64 b)",
    "dot4": "i32 {}(i32 a, i32 b, i32 c)",
    "floor_divide": "i64 {}(i64 a, i64 b)",
}
_FLOOR_DIVIDE = "return b == 0 ? 0 : b == -1 ? (i64)(0 - (u64)a) : a / b - (a % b != 0 && (a ^ b) < 0);"


class Launch(NamedTuple):
    """How to start a kernel. Its parameters are the arrays and then the values."""

    number: int
    items: int
    arrays: list[Array]
    values: list[Value]


class Source:
    """The kernels of one program. Those that print the same are one."""

    def __init__(self, dialect: Dialect, aliases: Aliases, mailbox: Array | None) -> None:
        """`mailbox` is given if any kernel may fail."""
        self.dialect, self.aliases, self.mailbox = dialect, aliases, mailbox
        self.failures: list[nodes.Check | nodes.Raise] = []
        self._texts: dict[tuple[int, str], int] = {}

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(f"kernel{number}" for number in self._texts.values())

    def add(self, kernel: nodes.Map) -> Launch:
        found, printer = effects(kernel), _Kernel(self, kernel)
        arrays = sorted({*found.arrays, *filter(None, [self.mailbox])} - found.defines, key=lambda a: a.serial)
        used = found.uses.union(*(part.symbols for array in found.arrays for part in array.strides))
        values = sorted((v for v in used - found.defines if isinstance(v, Value)), key=lambda value: value.serial)
        text = printer.function(arrays, values)
        return Launch(self._texts.setdefault((printer.items, text), len(self._texts)), printer.items, arrays, values)

    def __str__(self) -> str:
        dialect = self.dialect
        types = {"i8": dialect.char, "i16": "short", "i32": "int", "i64": dialect.long}
        types |= {f"u{name[1:]}": f"unsigned {native.removeprefix('signed ')}" for name, native in types.items()}
        types |= {"f32": "float", "f64": "double"}
        lines = [dialect.preamble]
        # Views may see the same bytes as different types.
        lines += (f"typedef {c} {n}; typedef {c} __attribute__((may_alias)) {n}_in_memory;" for n, c in types.items())
        for name, body in (dialect.primitives | {"floor_divide": _FLOOR_DIVIDE}).items():
            lines.append(f"{dialect.function} {_SIGNATURES[name].format(name)} {{ {body} }}")
        for name, (items, text) in zip(self.names, self._texts, strict=True):
            lines += ["", dialect.kernel.format(items=items, name=name) + text]
        return "\n".join([*lines, ""])


def _has_barriers(node: nodes.Node) -> bool:
    return any(isinstance(inner, nodes.Barrier) for inner in walk([node]))


class _Kernel(Expressions):
    def __init__(self, source: Source, kernel: nodes.Map) -> None:
        super().__init__(source.dialect)
        self.source, self.kernel = source, kernel
        inside = list(walk(kernel.body))
        spans = (node.stop.constant for node in inside if isinstance(node, nodes.Map) and node.schedule == "items")
        self.items = next(spans, None) or 1
        self.has_barriers = _has_barriers(kernel)
        self.skips_barriers = any(isinstance(n, nodes.Branch | nodes.Sequence) and _has_barriers(n) for n in inside)
        self.has_left: dict[Value, str] = {}
        """For each sequence that holds a barrier, the flag that a break sets in place of jumping."""
        self.declarations: list[str] = []
        self.exits: dict[Value, tuple[str, list[str]]] = {}
        self.way_out = "return;"
        self.is_masked = False
        """Whether this is code that a group runs alike, and passes through when it is turned off."""

    def function(self, arrays: Sequence[Array], values: Sequence[Value]) -> str:
        dialect, parameters = self.dialect, []
        for array in arrays:
            self.arrays[array] = name = self.name("a")
            parameters.append(dialect.array[0].format(name=name, restrict=dialect.restrict * self.is_alone(array)))
            self.lines += ["  " + dialect.array[1].format(name=name)] * bool(dialect.array[1])
        for value in values:
            parameters.append(f"u64 {(name := self.name('w'))}")
            self.known[value] = [self.define(register_type(value.dtype), from_bits(name, value.dtype))]
        if self.skips_barriers or (self.source.mailbox and self.has_barriers):
            self.emit("flag is_running = true;")
            self.is_masked = True
        if self.source.mailbox:
            self.skip_after_failure()
        self.known[self.kernel.index] = [self.define("i64", dialect.group)]
        self.body(self.kernel.body, ())
        return "\n".join([f"({', '.join(parameters)}) {{", *(f"  {d}" for d in self.declarations), *self.lines, "}"])

    def is_alone(self, array: Array) -> bool:
        """Whether no other pointer reaches what is written. Across a barrier, another item's pointer does."""
        found = effects(self.kernel)
        others = (other for other in (found.arrays if array in found.writes else found.writes) if other is not array)
        is_contended = array is self.source.mailbox or (array in found.writes and self.has_barriers)
        return not is_contended and not self.source.aliases.any_share([array], others)

    def mailbox_word(self, word: int) -> str:
        assert self.source.mailbox
        return self.pointer(self.source.mailbox.at(word))

    def skip_after_failure(self) -> None:
        if not self.has_barriers:
            return self.emit(f"if (*{self.mailbox_word(0)}) return;")
        # Another group may fail between the reads of two items, so one reads for all.
        self.declarations.append(f"{self.dialect.declare_shared} volatile int has_failed;")
        self.emit(f"if ({self.dialect.item} == 0) has_failed = *{self.mailbox_word(0)} != 0;")
        self.way_out = "is_running = false;"
        self.stop_together()

    def stop_together(self) -> None:
        self.emit(self.dialect.barrier)
        self.emit("is_running = is_running && !has_failed;")
        self.emit(self.dialect.barrier)

    def load(self, memlet: Memlet, lane: int) -> str:
        return f"is_running ? {super().load(memlet, lane)} : 0" if self.is_masked else super().load(memlet, lane)

    def while_running(self, test: str) -> str:
        return " && ".join(filter(None, ["is_running" * self.is_masked, test])) or "true"

    def fail(self, node: nodes.Check | nodes.Raise) -> None:
        self.source.failures.append(node)
        claim = self.dialect.swap_if["u64"].format(
            space=self.dialect.device_space, p=self.mailbox_word(0), a="(u64)0", b=f"(u64){len(self.source.failures)}"
        )
        with self.block(f"if ({claim} == 0)"):
            for word, part in enumerate((part for part in node.failure.message if not isinstance(part, str)), 1):
                self.emit(f"*{self.mailbox_word(word)} = {to_bits(self.value(part), part.dtype)};")
        self.emit(self.way_out)

    def variables(self, definitions: Iterable[nodes.Definition]) -> list[str]:
        names = []
        for made in definitions:
            names.append(self.name("r"))
            self.emit(f"{register_type(made.dtype)} {names[-1]} = 0;")
        return names

    def send(self, values: Sequence[nodes.Operand], variables: Sequence[str]) -> None:
        for variable, text in zip(variables, [self.value(value) for value in values], strict=True):  # type: ignore[arg-type]
            self.emit("if (is_running) " * self.is_masked + f"{variable} = {text};")

    def collect(self, definitions: Iterable[nodes.Definition], variables: Sequence[str]) -> None:
        """Each value is a copy, so that it stays the same when its variable changes."""
        self.forget_loads()
        for made, variable in zip(definitions, variables, strict=True):
            assert isinstance(made, Value)
            self.known[made] = [self.define(register_type(made.dtype), variable, object())]

    def body(self, body: nodes.Body, receivers: Sequence[str]) -> None:
        for node in body:
            if isinstance(node, nodes.Yield):
                self.send(node.values, receivers)
            else:
                self.node(node)

    def node(self, node: nodes.Node) -> None:
        match node:
            case nodes.Tasklet(Memlet() as target, value, None):
                with self.block("if (is_running)") if self.is_masked else contextlib.nullcontext():
                    self.store(target, value)
            case nodes.Atomic():
                self.atomic(node)
            case nodes.Tasklet(Value() as target, value):
                self.known[target] = [self.value(value, lane) for lane in range(target.lanes)]
            case nodes.Allocate(array, space):
                self.allocate(array, space)
            case nodes.Check(condition):
                with self.block(f"if ({self.while_running('!' + self.value(condition))})"):
                    self.fail(node)
            case nodes.Raise():
                with self.block(f"if ({self.while_running('')})"):
                    self.fail(node)
            case nodes.Barrier():
                self.emit(self.dialect.barrier)
                self.forget_loads()
            case nodes.Break(label, values) if label in self.has_left:
                self.send(values, self.exits[label][1])
                self.emit(f"{self.has_left[label]} |= is_running; is_running = false;")
            case nodes.Sequence(label, body, results) if _has_barriers(node):
                left, variables = self.exits[label] = self.name("left"), self.variables(results)
                self.has_left[label] = left
                self.emit(f"bool {left} = false;")
                self.body(body, variables)
                self.emit(f"is_running |= {left};")
                self.collect(results, variables)
            case nodes.Branch(condition, then, otherwise, results) if _has_barriers(node):
                variables, test = self.variables(results), self.value(condition)
                waits = self.define("bool", f"is_running && !{test}", object())
                self.emit(f"is_running = is_running && {test};")
                self.body(then, variables)
                goes_on = self.define("bool", "is_running", object())
                self.emit(f"is_running = {waits};")
                self.forget_loads()
                self.body(otherwise, variables)
                self.emit(f"is_running |= {goes_on};")
                self.collect(results, variables)
            case nodes.Break(label, values):
                self.send(values, self.exits[label][1])
                self.emit(f"goto {self.exits[label][0]};")
            case nodes.Sequence(label, body, results):
                end, variables = self.exits[label] = self.name("after"), self.variables(results)
                with self.block():
                    self.body(body, variables)
                self.emit(f"{end}:;")
                self.collect(results, variables)
            case nodes.Branch(condition, then, otherwise, results):
                variables = self.variables(results)
                with self.block(f"if ({self.value(condition)})"):
                    self.body(then, variables)
                if otherwise:
                    with self.block("else"):
                        self.body(otherwise, variables)
                self.collect(results, variables)
            case nodes.Loop():
                self.loop(node)
            case nodes.Map(schedule="items"):
                self.for_each_item(node)
            case _:
                raise AssertionError(f"{type(node).__name__} was not lowered")

    def loop(self, loop: nodes.Loop) -> None:
        variables, counter = self.variables(loop.carried), self.name("k")
        self.send(loop.initial, variables)
        test = self.while_running(f"{counter} < {self.poly(loop.stop)}" if loop.stop else "")
        with self.block(f"for (i64 {counter} = {self.poly(loop.start)}; {test}; {counter} += {loop.step})"):
            self.known[loop.index] = [counter]
            self.collect(loop.carried, variables)
            self.body(loop.body, variables)
        self.collect(loop.results, variables)

    def for_each_item(self, node: nodes.Map) -> None:
        outside, must_agree = (self.way_out, self.is_masked), self.is_masked and effects(node).raises
        self.known[node.index], end = [self.define(register_type(INT64), self.dialect.item)], self.name("done")
        with self.block("if (is_running)" * self.is_masked):
            self.way_out, self.is_masked = f"has_failed = 1; goto {end};" if must_agree else "return;", False
            self.body(node.body, ())
        self.way_out, self.is_masked = outside
        if must_agree:
            self.emit(f"{end}:;")
            self.stop_together()
        self.forget_loads()

    def allocate(self, array: Array, space: str) -> None:
        size = (product(array.shape[space == "registers" :]) * array.dtype.itemsize).constant
        assert size is not None
        self.arrays[array], self.spaces[array] = (name := self.name("a")), space
        unit = min(array.dtype.itemsize, 8)
        declaration = f"u{8 * unit}_in_memory {name}[{max(size // unit, 1)}] __attribute__((aligned(16)));"
        self.declarations.append(f"{self.dialect.declare_shared} " * (space == "shared") + declaration)

    def atomic(self, node: nodes.Atomic) -> None:
        target, variables = node.target, self.variables([node.before])
        operator, term = node.update or ("", node.value)
        spelling = self.dialect.atomics.get((operator.replace("tally", "add"), stored_type(target.dtype)), "")
        with self.block("if (is_running)" * self.is_masked):
            fields = {"p": self.pointer(target), "space": self.qualifier(target.array), "before": variables[0]}
            if self.spaces.get(target.array) in ("stack", "registers"):
                self.send([Read(target)], variables)
                self.collect([node.before], variables)
                self.store(target, node.value)
            else:
                self.emit(spelling.format(a=self.value(term), **fields)) if spelling else None
                if not spelling.endswith(";"):
                    self.swap_until_done(node, fields)
        self.collect([node.before], variables)

    def swap_until_done(self, node: nodes.Atomic, fields: dict[str, str]) -> None:
        """An element under 32 bits is swapped with the rest of its word. No block of memory ends within a word."""
        dtype, seen, space = node.target.dtype, self.name("r"), fields["space"]
        word, shift = f"u{max(8 * dtype.itemsize, 32)}", ""
        with self.block():
            if dtype.itemsize < 4:
                byte = self.define("u32", f"(u64){fields['p']} & 3")
                fields, shift = fields | {"p": f"(({space}char*){fields['p']} - {byte})"}, f"8 * {byte}"
            self.emit(f"{word} {seen} = *({space}{word}_in_memory*){fields['p']};")
            with self.block("for (;;)"):
                bits = self.define(word, seen, object())
                self.emit(f"{fields['before']} = {from_bits(f'({bits} >> {shift})' if shift else bits, dtype)};")
                self.collect([node.before], [fields["before"]])
                after = to_bits(self.value(node.value), dtype)
                if shift:
                    after = f"{bits} ^ (u32)({after} ^ {to_bits(fields['before'], dtype)}) << {shift}"
                self.emit(f"{seen} = {self.dialect.swap_if[word].format(a=bits, b=after, **fields)};")
                self.emit(f"if ({seen} == {bits}) break;")
