"""Write the tables that the native entry walks, for the objects of one call."""

from __future__ import annotations

import array
import ctypes
import functools
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np

from thalweg.backends.host_calls import host_function
from thalweg.backends.llvm import entry, frame, objects
from thalweg.backends.llvm.builder import WORD
from thalweg.backends.llvm.entry import Step
from thalweg.ir.dtypes import COMPLEX64, COMPLEX128, DTYPES
from thalweg.ir.interface import ARRAY_RESULTS, Guard, Path, Result, parts_of
from thalweg.runtime.devices import Device
from thalweg.runtime.failures import exception_for
from thalweg.runtime.objects import FUNCTION_FIELDS, Call, item_kinds, resolve
from thalweg.runtime.pending import PENDING, settle
from thalweg.runtime.results import BUILDERS
from thalweg.runtime.tensors import VERSIONED, Viewed, count_write, view_of

_FETCHERS = {
    "item": (Step.OWN, "PySequence_GetItem"),
    "key": (Step.OWN, "PyObject_GetItem"),
    "field": (Step.OWN, "PyObject_GetAttr"),
    "class": (Step.OWN, "PyObject_Type"),
    "code": (Step.BORROW, "PyFunction_GetCode"),
    "defaults": (Step.BORROW, "PyFunction_GetDefaults"),
    "keyword_defaults": (Step.BORROW, "PyFunction_GetKwDefaults"),
}
_ARRAY_FLAGS = {"array": objects.WRITEABLE, "reference": objects.WRITEABLE | objects.MAY_BE_ARGUMENT}
_PAIR_TESTS: dict[str, Callable[[tuple[Any, Any]], bool]] = {
    "items": lambda pair: tuple(item_kinds(pair[0])) == pair[1],
    "same": lambda pair: pair[0] is pair[1],
    "distinct": lambda pair: pair[0] is not pair[1],
}
_NEW_NUMBER = {"bool": Step.NEW_BOOL, "int64": Step.NEW_INT, "float64": Step.NEW_FLOAT}
_COMPLEX_DTYPES = {
    (("python", "float64"),) * 2: 0,
    (("numpy", "float64"),) * 2: id(COMPLEX128),
    (("numpy", "float32"),) * 2: id(COMPLEX64),
}


@functools.cache
def _python_function(name: str) -> int:
    return ctypes.cast(getattr(ctypes.pythonapi, name), ctypes.c_void_p).value or 0


class Memory:
    """Keeps alive every object and list of words whose address it hands out."""

    def __init__(self) -> None:
        self._kept: list[Any] = []

    def object(self, value: Any) -> int:
        self._kept.append(value)
        return id(value)

    def words(self, values: Iterable[int]) -> int:
        self._kept.append(block := array.array("q", [*values, 0]))
        return block.buffer_info()[0]


def dispatch_table(variants: Sequence[VariantTable], fallback: str) -> tuple[int, Memory]:
    """The table's address, which is good for as long as the memory lives."""
    memory = Memory()
    memory.object(tuple(variants))
    return memory.words([id(memory), memory.object(fallback), *(variant.address for variant in variants)]), memory


class VariantTable(Memory):
    """`guards` has the object that passed each guard, which another thread may have unbound since."""

    def __init__(
        self,
        guards: Sequence[tuple[Guard, Any]],
        inputs: Sequence[Path],
        written: frozenset[Path],
        layout: frame.Layout,
        kernel: tuple[int, Any],
        call: Call,
        device: Device | None = None,
    ) -> None:
        super().__init__()
        self._device = device
        self._call, self._steps, self._count = call, list[int](), 0
        self._registers: dict[Any, int] = {}
        self.object(kernel)
        slots = dict(zip(inputs, layout.inputs, strict=True))
        for guard, value in guards:
            self._test(guard, value, slots.get(guard.path))
        for path in inputs:
            if path in written and path[-1][0] == "view":
                self._define(Step.CALL_IF_ANY, id(count_write), self._fetch(path), id(VERSIONED))
        tests = self._finish(self._define(Step.CONSTANT, id(None)))
        fetched, exits = dict(self._registers), []
        for exit in layout.exits:
            self._registers = dict(fetched)
            exits.append(self._finish(self._hand_over(exit)))
        callbacks = []
        for callback in layout.callbacks:
            self._registers = dict(fetched)
            callbacks.append(self._finish(self._call_back(callback)))
        header = {
            entry.POSITIONAL: len(call.arguments) - len(call.keywords),
            entry.KEYWORDS: self.object(call.keywords) if call.keywords else 0,
            entry.KERNEL: kernel[0],
            entry.REGISTERS: self._count,
            entry.FRAME_WORDS: layout.words,
            entry.GUARDS: tests,
            entry.EXITS: self.words(exits),
            entry.CALLBACKS: self.words(callbacks),
            entry.ON_FAULT: self.object(functools.partial(_exception, layout.faults, device)),
        }
        self.address = self.words(header[word] for word in sorted(header))
        del self._call

    def _step(self, step: Step, register: int, *operands: int) -> None:
        self._steps += [step, register, *operands, 0, 0, 0][: entry.STEP_WORDS]

    def _define(self, step: Step, *operands: int) -> int:
        self._step(step, self._count, *operands)
        self._count += 1
        return self._count - 1

    def _finish(self, register: int) -> int:
        self._step(Step.END, register)
        steps, self._steps = self._steps, []
        return self.words(steps)

    def _apply(self, function: str, source: int, argument: int = 0, step: Step = Step.OWN) -> int:
        return self._define(step, source, _python_function(function), argument)

    def _fetch(self, path: Path) -> int:
        if path not in self._registers:
            kind, key = path[-1]
            if kind == "argument":
                register = self._define(Step.ARGUMENT, key)
            elif kind == "callee":
                register = self._define(Step.CONSTANT, self.object(self._call.function))
            elif kind == "global":
                builtins = resolve(path[:-1], self._call).__builtins__
                register = self._define(Step.GLOBAL, self._fetch(path[:-1]), self.object(key), self.object(builtins))
            elif kind == "view" and isinstance(resolve(path[:-1], self._call), Viewed):
                if settle not in self._registers:
                    self._registers[settle] = self._define(
                        Step.CALL_IF_ANY, id(settle), self._fetch(path[:-1]), id(PENDING)
                    )
                register = self._fetch((*path[:-1], ("field", "_view")))
            elif kind == "view":
                register = self._define(Step.CALL, self.object(view_of), self._fetch(path[:-1]))
            elif kind == "cell":
                cells = self._apply("PyFunction_GetClosure", self._fetch(path[:-1]), step=Step.BORROW)
                register = self._apply("PyCell_Get", self._apply("PyTuple_GetItem", cells, key, Step.BORROW))
            else:
                step, function = _FETCHERS[kind]
                register = self._apply(
                    function, self._fetch(path[:-1]), key if kind == "item" else self.object(key), step
                )
            self._registers[path] = register
        return self._registers[path]

    def _test(self, guard: Guard, value: Any, slot: frame.Slot | None) -> None:
        kind = guard.path[-1][0]
        if value is None and kind in FUNCTION_FIELDS:
            # The C functions that fetch these give nothing where Python gives None.
            register = self._fetch((*guard.path[:-1], ("field", FUNCTION_FIELDS[kind])))
        else:
            register = self._fetch(guard.path)
        match guard.test:
            case "is" if isinstance(value, np.dtype):
                # Each unpickled array brings a dtype object of its own.
                self._step(Step.TYPE, register, self.object(type(value)))
                self._step(Step.EQUALS, register, self.object(value))
            case "is":
                self._step(Step.IS, register, self.object(value))
            case "type":
                if kind != "callee":
                    self._step(Step.TYPE, register, self.object(type(value)))
                if slot and slot.rank is None:
                    self._step(Step.INT if isinstance(value, int) else Step.BITS, register, slot.word)
            case "equals":
                self._step(Step.EQUALS, register, self.object(value))
            case "length":
                self._step(Step.LENGTH, register, guard.expected)
            case "keys":
                self._step(Step.EQUALS, self._apply("PySequence_Tuple", register), self.object(guard.expected))
            case "items" | "same" | "distinct":
                other = (
                    self._define(Step.CONSTANT, self.object(guard.expected))
                    if guard.test == "items"
                    else self._fetch(guard.expected)
                )
                pair = self._define(Step.NEW_TUPLE, self.words([register, other]), 2)
                self._step(Step.IS, self._define(Step.CALL, id(_PAIR_TESTS[guard.test]), pair), id(True))
            case "array":
                assert slot, "only a parameter is guarded as an array"
                traits = objects.expected_traits(DTYPES[guard.expected[0]], *guard.expected[1:])
                self._step(Step.ARRAY, register, *traits, slot.word)

    def _call_back(self, callback: frame.Callback) -> int:
        packed = self._hand_over(callback.arguments)
        answers = self._define(Step.CALL, self.object(host_function(callback.site, self._device)), packed)
        for position, slot in enumerate(callback.results):
            answer = self._apply("PyTuple_GetItem", answers, position, Step.BORROW)
            self._step(Step.BITS if slot.rank is None else Step.ADOPT, answer, slot.word)
        return answers

    def _hand_over(self, exit: frame.Exit) -> int:
        """The kernel gives a reference with each array, so one that the result leaves out is wrapped and dropped."""
        built = self._build(exit.result, exit.slots)
        for position, slot in enumerate(exit.slots):
            if slot.rank is not None:
                self._build(Result("frozen", position), exit.slots)
        return built

    def _choose(self, choice: Result, slots: Sequence[frame.Slot]) -> int:
        """Each option has a table of its own. What must be made just once is made before, whichever is chosen."""
        for part in parts_of(choice):
            if part.kind in (*ARRAY_RESULTS, "call", "shared"):
                self._build(part, slots)
        (tag, *options), steps, registers, tables = choice.items, self._steps, self._registers, []
        for option in options:
            self._steps, self._registers = [], dict(registers)
            tables.append(self._finish(self._build(option, slots)))
        self._steps, self._registers = steps, registers
        return self._define(Step.CHOOSE, slots[tag.detail].word, self.words(tables), len(tables) - 1)

    def _build(self, result: Result, slots: Sequence[frame.Slot]) -> int:
        if result.kind == "object":
            return self._fetch(result.detail)
        if result.kind == "literal":
            return self._define(Step.CONSTANT, self.object(result.detail))
        if result.kind == "choice":
            return self._choose(result, slots)
        if result.kind == "shared":
            if (number := result.items[0]) not in self._registers:
                self._registers[number] = self._build(result.items[1], slots)
            return self._registers[number]
        if result.kind == "complex" and all(part.kind in ("python", "numpy") for part in result.items):
            forms = tuple((part.kind, slots[part.detail].dtype) for part in result.items)
            if forms in _COMPLEX_DTYPES:
                words = (slots[part.detail].word for part in result.items)
                return self._define(Step.NEW_COMPLEX, *words, _COMPLEX_DTYPES[forms])
        if result.detail is None:
            if result.kind == "call" and (id(result),) in self._registers:
                return self._registers[id(result),]
            items = [self._build(item, slots) for item in result.items]
            packed = self._define(Step.NEW_TUPLE, self.words(items), len(items))
            if result.kind == "tuple":
                return packed
            # A call is made once, however often the result names it.
            self._registers[id(result),] = self._define(Step.CALL, self.object(BUILDERS[result.kind]), packed)
            return self._registers[id(result),]
        word, dtype, rank = slots[result.detail]
        if result.kind == "python":
            return self._define(_NEW_NUMBER[dtype], word)
        if rank is None:
            return self._define(Step.NEW_SCALAR, word, id(DTYPES[dtype]))
        if result.kind == "handle" and word not in self._registers:
            self._registers[word] = self._define(Step.NEW_HANDLE, word)
        if word not in self._registers:
            flags = _ARRAY_FLAGS.get(result.kind, 0)
            types = self.words([id(self._device.view_class if self._device else np.ndarray), id(DTYPES[dtype])])
            self._registers[word] = self._define(Step.NEW_ARRAY, word, types, rank | flags)
        return self._registers[word]


def _exception(faults: Sequence[frame.Fault], device: Device | None, words: bytes) -> BaseException:
    status, driver_status = np.frombuffer(words, np.int64)[[frame.STATUS, frame.DRIVER_STATUS]].tolist()
    if device and status in (frame.OUT_OF_MEMORY, frame.DRIVER_FAILED):
        return device.error(driver_status if status == frame.DRIVER_FAILED else 0)
    if status == frame.OUT_OF_MEMORY:
        return MemoryError("compiled code could not allocate an array")
    exception, message, location = faults[frame.FIRST_FAILURE - status]
    parts = (p if isinstance(p, str) else np.frombuffer(words, DTYPES[p.dtype], 1, p.word * WORD)[0] for p in message)
    return exception_for(exception, parts, location)
