"""Write LLVM assembly with structured control.

An instruction with no effects is emitted once, outside as many loops as its operands allow, which leaves LLVM's
own optimiser little to do. Variables are stack slots, which LLVM turns into registers.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, TypeAlias

WORD = 8


@dataclass(eq=False, slots=True)
class Register:
    """A typed operand, defined in the scope at depth `level`. Python's operators act on signed integers."""

    function: Function
    type: str
    text: str
    level: int = 0

    def __str__(self) -> str:
        return f"{self.type} {self.text}"

    def binary(self, instruction: str, other: Word) -> Register:
        other = self.function.word(other, self.type)
        type = with_element(self.type, "i1") if "cmp" in instruction else self.type
        return self.function.pure(type, f"{instruction} {self}, {other.text}", self, other)

    def convert(self, instruction: str, type: str) -> Register:
        return self if type == self.type else self.function.pure(type, f"{instruction} {self} to {type}", self)

    def select(self, chosen: Word, otherwise: Word) -> Register:
        type = next((side.type for side in (chosen, otherwise) if isinstance(side, Register)), "i64")
        sides = [self.function.word(side, type) for side in (chosen, otherwise)]
        return self.function.pure(type, f"select {self}, {sides[0]}, {sides[1]}", self, *sides)

    def __add__(self, other: Word) -> Register:
        return self if other == 0 else self.binary("add", other)

    def __sub__(self, other: Word) -> Register:
        return self.binary("sub", other)

    def __mul__(self, other: Word) -> Register:
        return self if other == 1 else self.binary("mul", other)

    def __floordiv__(self, other: Word) -> Register:
        """For operands that are not negative."""
        return self.binary("udiv", other)

    def __and__(self, other: Word) -> Register:
        return self.binary("and", other)

    def __or__(self, other: Word) -> Register:
        return self.binary("or", other)

    def __invert__(self) -> Register:
        return self.binary("xor", -1)

    def __lshift__(self, other: Word) -> Register:
        return self.binary("shl", other)

    def __rshift__(self, other: Word) -> Register:
        return self.binary("ashr", other)

    def __lt__(self, other: Word) -> Register:
        return self.binary("icmp slt", other)

    def __le__(self, other: Word) -> Register:
        return self.binary("icmp sle", other)

    def __gt__(self, other: Word) -> Register:
        return self.binary("icmp sgt", other)

    def __ge__(self, other: Word) -> Register:
        return self.binary("icmp sge", other)

    def equals(self, other: Word) -> Register:
        return self.binary("icmp eq", other)

    def differs(self, other: Word) -> Register:
        return self.binary("icmp ne", other)

    def minimum(self, other: Word) -> Register:
        return self.function.intrinsic("llvm.smin", self, self.function.word(other, self.type))

    def maximum(self, other: Word) -> Register:
        return self.function.intrinsic("llvm.smax", self, self.function.word(other, self.type))

    def offset(self, bytes: Word) -> Register:
        """The pointer this many bytes on."""
        base, step = self.convert("inttoptr", "ptr"), self.function.word(bytes)
        if step.text == "0":
            return base
        return self.function.pure(with_element(step.type, "ptr"), f"getelementptr i8, {base}, {step}", base, step)

    def __getitem__(self, word: Word) -> Register:
        """The 64-bit word at this position from the address."""
        return self.function.load("i64", self.offset(word * WORD))

    def __setitem__(self, word: Word, value: Word) -> None:
        self.function.store(self.function.word(value), self.offset(word * WORD))


Word: TypeAlias = Register | int


def lanes_of(type: str) -> int:
    return int(type[1:].split()[0]) if type.startswith("<") else 1


def element_of(type: str) -> str:
    return type[:-1].split()[2] if type.startswith("<") else type


def vector(element: str, lanes: int) -> str:
    return element if lanes == 1 else f"<{lanes} x {element}>"


def with_element(type: str, element: str) -> str:
    return vector(element, lanes_of(type))


def mangle(type: str) -> str:
    element = {"float": "f32", "double": "f64", "ptr": "p0"}.get(element_of(type), element_of(type))
    return f"v{lanes_of(type)}{element}" if type.startswith("<") else element


class Variable:
    def __init__(
        self, function: Function, type: str, initial: Word | None = None, slot: Register | None = None
    ) -> None:
        self.function, self.type, self.slot = function, type, slot or function.stack(type)
        if initial is not None:
            self.set(initial)

    def get(self) -> Register:
        return self.function.load(self.type, self.slot)

    def set(self, value: Word) -> None:
        self.function.store(self.function.word(value, self.type), self.slot)


@dataclass
class _Scope:
    """`before` is where instructions go that do not vary in this scope, if it is a loop."""

    before: list[Any] | None = None
    is_cold: bool = False
    known: dict[Any, Any] = field(default_factory=dict)


@dataclass
class Loop:
    function: Function
    head: str
    end: str

    def exit_if(self, condition: Register) -> None:
        following = self.function.label()
        self.function.emit(f"br {condition}, label %{self.end}, label %{following}")
        self.function.begin(following)


class Module:
    def __init__(self, attributes: str = "") -> None:
        self.attributes = attributes
        self.functions: dict[str, Function] = {}
        self.declarations: dict[str, str] = {}
        self.cold_paths: dict[Any, Function] = {}

    def function(self, name: str, result: str, parameters: Sequence[str], linkage: str = "") -> Function:
        self.functions[name] = Function(self, name, result, parameters, linkage)
        return self.functions[name]

    def data(self, name: str, definition: str) -> str:
        self.declarations[name] = f"@{name} = {definition}"
        return f"@{name}"

    def __str__(self) -> str:
        declared = [text for name, text in self.declarations.items() if name not in self.functions]
        footer = [f"attributes #0 = {{ nounwind {self.attributes} }}", '!0 = !{!"branch_weights", i32 1, i32 2000}']
        footer.append('!1 = !{!"branch_weights", i32 2000, i32 1}')
        return "\n".join([*declared, *map(str, self.functions.values()), *footer, ""])


class Function:
    def __init__(self, module: Module, name: str, result: str, parameters: Sequence[str], linkage: str) -> None:
        self.module, self.name, self.result, self.linkage = module, name, result, linkage
        self.arguments: list[Register] = []
        for type in parameters:
            self.add_parameter(type)
        self.prologue: list[str] = []
        self._lines: list[Any] = [self.prologue]
        self._scopes = [_Scope()]
        self._numbers = itertools.count()

    def __str__(self) -> str:
        lines = (line for entry in self._lines for line in ([entry] if isinstance(entry, str) else entry))
        flags = "noinline " if self.linkage else ""
        header = f"define {self.linkage} {self.result} @{self.name}({', '.join(map(str, self.arguments))}) {flags}#0 {{"
        return "\n".join([header, *(x if x.endswith(":") else "  " + x for x in lines), "  unreachable", "}"])

    def add_parameter(self, type: str) -> Register:
        self.arguments.append(Register(self, type, f"%a{len(self.arguments)}"))
        return self.arguments[-1]

    def word(self, value: Word, type: str = "i64") -> Register:
        if isinstance(value, Register):
            return value
        return self.constant(type, str((value + 2**63) % 2**64 - 2**63))

    def constant(self, type: str, text: str) -> Register:
        return Register(self, type, f"splat ({element_of(type)} {text})" if type.startswith("<") else text)

    def address_of(self, symbol: str) -> Register:
        return Register(self, "i64", f"ptrtoint (ptr {symbol} to i64)")

    def emit(self, line: str) -> None:
        self._lines.append(line)

    def define(self, type: str, instruction: str) -> Register:
        made = Register(self, type, f"%v{next(self._numbers)}", len(self._scopes) - 1)
        self.emit(f"{made.text} = {instruction}")
        return made

    def recall(self, key: Any) -> Any:
        """What was remembered at a point that dominates this one."""
        for scope in reversed(self._scopes):
            if key in scope.known:
                return scope.known[key]
        return None

    def forget(self) -> None:
        """For code that is reached from anywhere before it."""
        for scope in self._scopes:
            scope.known.clear()

    def remember(self, key: Any, value: Register) -> None:
        self._scopes[value.level].known[key] = value

    def would_hoist(self, *operands: Register) -> bool:
        """Whether these stay the same throughout the innermost loop."""
        return any(scope.before is not None for scope in self._scopes[max(each.level for each in operands) + 1 :])

    def pure(self, type: str, instruction: str, *operands: Register) -> Register:
        if made := self.recall(instruction):
            return made  # type: ignore[no-any-return]
        level, lines = len(self._scopes) - 1, self._lines
        for depth in range(level, max((operand.level for operand in operands), default=0), -1):
            scope = self._scopes[depth]
            if scope.is_cold:
                break
            if scope.before is not None:
                level, lines = depth - 1, scope.before
        made = Register(self, type, f"%v{next(self._numbers)}", level)
        lines.append(f"{made.text} = {instruction}")
        self.remember(instruction, made)
        return made

    def call(self, result: str, callee: str | Register, *arguments: Word, pure: bool = False) -> Register:
        operands = [self.word(argument) for argument in arguments]
        if isinstance(callee, str):
            types = ", ".join(operand.type for operand in operands)
            self.module.declarations[callee] = f"declare {result} @{callee}({types})"
        target = f"@{callee}" if isinstance(callee, str) else callee.convert("inttoptr", "ptr").text
        instruction = f"call {result} {target}({', '.join(map(str, operands))})"
        if result == "void":
            self.emit(instruction)
            return self.word(0)
        return self.pure(result, instruction, *operands) if pure else self.define(result, instruction)

    def intrinsic(self, name: str, *operands: Register) -> Register:
        type = operands[0].type
        return self.call(type, f"{name}.{mangle(type)}", *operands, pure=True)

    def stack(self, type: str, align: int = 0) -> Register:
        slot = Register(self, "ptr", f"%v{next(self._numbers)}")
        self.prologue.append(f"{slot.text} = alloca {type}" + (f", align {align}" if align else ""))
        return slot

    def load(self, type: str, pointer: Register, aligned: bool = True) -> Register:
        return self.define(type, f"load {type}, {pointer}" + ("" if aligned else ", align 1"))

    def store(self, value: Register, pointer: Register, aligned: bool = True) -> None:
        self.emit(f"store {value}, {pointer}" + ("" if aligned else ", align 1"))

    def atomic_load(self, pointer: Register) -> Register:
        return self.define("i64", f"load atomic i64, {pointer} seq_cst, align 8")

    def atomic_store(self, pointer: Register, value: Word) -> None:
        self.emit(f"store atomic {self.word(value)}, {pointer} release, align 8")

    def atomic(self, operation: str, pointer: Register, value: Word) -> Register:
        """Gives the word as it was before."""
        return self.define("i64", f"atomicrmw {operation} {pointer}, {self.word(value)} seq_cst")

    def swap_if(self, pointer: Register, expected: Word, value: Word) -> Register:
        pair = self.define("{i64, i1}", f"cmpxchg {pointer}, {self.word(expected)}, {self.word(value)} seq_cst seq_cst")
        return self.define("i1", f"extractvalue {pair}, 1")

    def label(self) -> str:
        return f"b{next(self._numbers)}"

    def begin(self, label: str) -> None:
        self.emit(f"{label}:")

    def jump(self, label: str) -> None:
        """What is emitted next is unreachable until a label begins."""
        self.emit(f"br label %{label}")
        self.begin(self.label())

    def arrive(self, label: str) -> None:
        self.emit(f"br label %{label}")
        self.begin(label)

    def give(self, value: Word | None = None) -> None:
        self.emit("ret void" if value is None else f"ret {self.word(value, self.result)}")
        self.begin(self.label())

    @contextmanager
    def scope(self, before: list[Any] | None = None, is_cold: bool = False) -> Iterator[None]:
        self._scopes.append(_Scope(before, is_cold))
        yield
        self._scopes.pop()

    @contextmanager
    def when(self, condition: Register, rarely: bool = False, usually: bool = False) -> Iterator[None]:
        inside, after = self.label(), self.label()
        self.emit(f"br {condition}, label %{inside}, label %{after}" + ", !prof !0" * rarely + ", !prof !1" * usually)
        self.begin(inside)
        with self.scope(is_cold=rarely):
            yield
        self.arrive(after)

    @contextmanager
    def loop(self) -> Iterator[Loop]:
        loop, before = Loop(self, self.label(), self.label()), list[Any]()
        self._lines.append(before)
        self.arrive(loop.head)
        with self.scope(before):
            yield loop
        self.emit(f"br label %{loop.head}")
        self.begin(loop.end)

    @contextmanager
    def counting(self, start: Word, stop: Word | None, step: int = 1) -> Iterator[Register]:
        counter = Variable(self, "i64", start)
        with self.loop() as loop:
            index = counter.get()
            if stop is not None:
                loop.exit_if(index >= stop)
            yield index
            counter.set(index.binary("add nsw", step))

    def switch(self, value: Register, cases: Iterable[int]) -> Iterator[int]:
        """Yields each case while its code is to be emitted."""
        labels, after = {case: self.label() for case in cases}, self.label()
        arms = " ".join(f"{value.type} {case}, label %{label}" for case, label in labels.items())
        self.emit(f"switch {value}, label %{after} [{arms}]")
        for case, label in labels.items():
            self.begin(label)
            with self.scope(is_cold=True):
                yield case
            self.emit(f"br label %{after}")
        self.begin(after)
