"""Write the tables that the native entry walks, for the objects of one call."""

from __future__ import annotations

import _thread
import array
import ctypes
import functools
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import numpy as np

from thalweg.backends.host_calls import host_function
from thalweg.backends.llvm.builder import WORD
from thalweg.backends.llvm.runtime import entry, frame, objects
from thalweg.backends.llvm.runtime.entry import Measure, Step
from thalweg.backends.llvm.runtime.services import Services, services
from thalweg.ir.dtypes import COMPLEX64, COMPLEX128, DTYPES
from thalweg.ir.interface import ARRAY_RESULTS, Guard, Interface, Path, Result, is_state, parts_of
from thalweg.ir.journal import undoing
from thalweg.runtime import error_state
from thalweg.runtime.containers import lending
from thalweg.runtime.containers.columns import lies_outside
from thalweg.runtime.containers.rows import MAY_BE_ARGUMENT, WRITEABLE
from thalweg.runtime.devices import Device
from thalweg.runtime.failures import exception_for
from thalweg.runtime.interop import generators
from thalweg.runtime.interop.dynamo import leave_untraced
from thalweg.runtime.interop.foreign import READERS
from thalweg.runtime.objects import (
    FUNCTION_FIELDS,
    Call,
    follow,
    item_kinds,
    new_journal,
    open_classes,
    resolve,
    storage_reader,
)
from thalweg.runtime.pending import PENDING, settle
from thalweg.runtime.results import BUILDERS
from thalweg.runtime.tensors import VERSIONED, Viewed, count_write, view_of

_FETCHERS = {
    "item": (Step.OWN, "PySequence_GetItem"),
    "key": (Step.OWN, "PyObject_GetItem"),
    "field": (Step.OWN, "PyObject_GetAttr"),
    "class": (Step.OWN, "PyObject_Type"),
    "closure": (Step.BORROW, "PyFunction_GetClosure"),
    "code": (Step.BORROW, "PyFunction_GetCode"),
    "defaults": (Step.BORROW, "PyFunction_GetDefaults"),
    "keyword_defaults": (Step.BORROW, "PyFunction_GetKwDefaults"),
}
_BASES = "__mro__"
_ARRAY_FLAGS = {"array": WRITEABLE, "reference": WRITEABLE | MAY_BE_ARGUMENT}
_PAIR_TESTS: dict[str, Callable[[tuple[Any, Any]], bool]] = {
    "items": lambda pair: tuple(item_kinds(pair[0])) == pair[1],
    "outside": lambda pair: lies_outside(*pair),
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


def dispatch_table(variants: Sequence[Table], fallback: str) -> tuple[int, Memory]:
    """The table's address, which is good for as long as the memory lives."""
    memory = Memory()
    memory.object(tuple(variants))
    return memory.words([id(memory), memory.object(fallback), *(variant.address for variant in variants)]), memory


class Table(Memory):
    """What the entry knows of one way to run a call: the steps that test for it, and the words in its header."""

    address: int

    def __init__(self, call: Call) -> None:
        super().__init__()
        self._call, self._steps, self._count = call, list[int](), 0
        self._registers: dict[Any, int] = {}

    def _complete(self, header: dict[int, int]) -> None:
        call = self._call
        header[entry.POSITIONAL], header[entry.REGISTERS] = len(call.arguments) - len(call.keywords), self._count
        header[entry.KEYWORDS] = self.object(call.keywords) if call.keywords else 0
        self.address = self.words(header.get(word, 0) for word in range(entry.VARIANT_WORDS))
        del self._call

    def _require_errors(self, raised: bool) -> None:
        """Whether the caller's `np.errstate` asks for exceptions."""
        self._step(Step.ERRORS, raised, *map(id, (error_state.VARIABLE, error_state.DEFAULT, error_state.raises)))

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
            elif kind in ("callee", "module"):
                register = self._define(Step.CONSTANT, self.object(resolve(path, self._call)))
            elif kind == "state":
                # It lends its sizes and strides to the memory inside each call's object.
                register = self._define(Step.CONSTANT, self.object(np.empty(key[2], key[1])))
            elif kind == "journal":
                register = self._define(Step.CALL, id(new_journal), self._define(Step.CONSTANT, id(None)))
            elif kind == "loan":
                register = self._define(
                    Step.CALL, id(lending.new_journal), self._define(Step.CONSTANT, self.object(key))
                )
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
            elif kind in ("numbers", "columns", "copy"):
                convert = functools.partial(follow, kind=kind, key=key)
                register = self._define(Step.CALL, self.object(convert), self._fetch(path[:-1]))
            elif kind == "storage":
                read = storage_reader(resolve(path[:-1], self._call))
                register = self._define(Step.CALL, self.object(read), self._fetch(path[:-1]))
            elif kind == "foreign":
                register = self._define(Step.CALL, self.object(READERS[key]), self._fetch(path[:-1]))
            elif kind == "cell":
                register = self._apply("PyCell_Get", self._fetch((*path[:-1], ("closure", None), ("item", key))))
            else:
                step, function = _FETCHERS[kind]
                register = self._apply(
                    function, self._fetch(path[:-1]), key if kind == "item" else self.object(key), step
                )
            self._registers[path] = register
        return self._registers[path]

    def _test(self, guard: Guard, value: Any, slot: frame.Slot | None) -> None:
        kind, key = guard.path[-1]
        if guard.test == "absent":
            owner = (*guard.path[:-1], ("closure", None), ("item", key)) if kind == "cell" else guard.path[:-1]
            fetcher = _python_function("PyCell_Get" if kind == "cell" else _FETCHERS[kind][1])
            self._step(Step.ABSENT, self._fetch(owner), fetcher, self.object(key))
            return
        if kind == "storage" and slot and slot.rank is None:
            # The ticks of a scalar are its own payload.
            register = self._fetch(guard.path[:-1])
            self._step(Step.TYPE, register, self.object(type(resolve(guard.path[:-1], self._call))))
            self._step(Step.BITS, register, slot.word)
            return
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
            case "bulk":
                is_sized = Measure.SIZE if isinstance(value, np.ndarray) else Measure.LENGTH
                self._step(Step.BULK, register, *guard.expected, Measure.MAGNITUDE if type(value) is int else is_sized)
            case "members":
                # What a member holds has a guard of its own where it is read, so only one that comes or goes is left.
                own = value if isinstance(value, type) else type(value)
                bases = self._apply("PyObject_GetAttr", self._define(Step.CONSTANT, self.object(own)), id(_BASES))
                self._step(Step.IS, bases, self.object(own.__mro__))
                for members in map(vars, open_classes(own)):
                    self._step(Step.LENGTH, self._define(Step.CONSTANT, self.object(members)), len(members))
            case "keys":
                self._step(Step.EQUALS, self._apply("PySequence_Tuple", register), self.object(guard.expected))
            case "same":
                self._step(Step.SAME, register, self._fetch(guard.expected))
            case "items" | "distinct" | "outside":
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
                if kind == "state":
                    self._step(Step.INSIDE, self._fetch(guard.path[:-1]), slot.word, key[0])


class Bypass(Table):
    """Has the entry call a Python function in place of a kernel, so many times at most.

    `guards` has the object that passed each guard. With `errors_raised`, `np.errstate` must also ask for exceptions.
    """

    def __init__(
        self,
        guards: Sequence[tuple[Guard, Any]],
        call: Call,
        function: Callable[..., Any],
        times: int | None = None,
        errors_raised: bool = False,
    ) -> None:
        super().__init__(call)
        leave_untraced(function)
        if errors_raised:
            self._require_errors(True)
        for guard, value in guards:
            self._test(guard, value, None)
        if times is not None:
            self._calls_left = array.array("q", [times])
            self._step(Step.COUNT_DOWN, 0, self._calls_left.buffer_info()[0])
        tests = self._finish(self._define(Step.CONSTANT, id(None)))
        self._complete({entry.GUARDS: tests, entry.IN_PYTHON: self.object(function)})

    def allow(self, times: int) -> None:
        self._calls_left[0] = times


class VariantTable(Table):
    """`guards` has the object that passed each guard, which another thread may have unbound since.

    With `heeds_errstate` it takes no call for which NumPy would raise floating-point errors. `again` is called in
    place of the kernel after a failure that `repeats` is true of.
    """

    def __init__(
        self,
        guards: Sequence[tuple[Guard, Any]],
        interface: Interface,
        written: frozenset[Path],
        layout: frame.Layout,
        kernel: tuple[int, Any],
        call: Call,
        device: Device | None = None,
        heeds_errstate: bool = False,
        again: Callable[..., Any] | None = None,
        repeats: Callable[[frame.Fault], bool] = lambda _: False,
    ) -> None:
        super().__init__(call)
        self._device = device
        leave_untraced(again)
        self.object(kernel)
        inputs = [parameter.path for parameter in interface.parameters]
        slots = dict(zip(inputs, layout.inputs, strict=True))
        if heeds_errstate:
            self._require_errors(False)
        for guard, value in guards:
            self._test(guard, value, slots.get(guard.path))
        for path in inputs:
            if path in written and path[-1][0] == "view":
                self._define(Step.CALL_IF_ANY, id(count_write), self._fetch(path), id(VERSIONED))
        states = [path for path in inputs if path in written and is_state(path)]
        locks = self._lock([path[:-1] for path in states])
        saved = [self._save(path) for path in states] if again and layout.faults else []
        tests = self._finish(self._define(Step.CONSTANT, id(None)))
        fetched = dict(self._registers)

        def each(make: Callable[[Any], int], parts: Iterable[Any]) -> Iterator[int]:
            for part in parts:
                self._registers = dict(fetched)
                yield self._finish(make(part))

        def unwind(recipe: Result | None, saved: Sequence[int] = ()) -> int:
            self._registers = dict(fetched)
            done = [self._define(Step.CALL, id(generators.restore), state) for state in saved]
            done += [self._build(recipe, ())] if recipe else []
            return self._finish(done[-1]) if done else 0

        header = {
            entry.KERNEL: kernel[0],
            entry.FRAME_WORDS: layout.words,
            entry.GUARDS: tests,
            entry.EXITS: self.words(each(self._hand_over, layout.exits)),
            entry.CALLBACKS: self.words(each(self._call_back, layout.callbacks)),
            entry.UNWIND: unwind(interface.unwinding),
            entry.UNDO: unwind(undoing(interface), saved),
            entry.ON_FAULT: self.object(functools.partial(exception_in, layout.faults, device, repeats)),
            entry.IN_PYTHON: self.object(again),
            entry.UNLOCK: self._unlock(locks) if locks else 0,
        }
        self._complete(header)

    def _lock(self, owners: Sequence[Path]) -> list[int]:
        """Gives the locks' registers. A `RandomState` goes by its bit generator's."""
        owners = [path for path in owners if hasattr(resolve(path, self._call), "capsule")]
        locks = [self._fetch((*path, ("field", "lock"))) for path in owners]
        for lock in locks:
            self._define(Step.CALL, self.object(generators.WANTED.append), lock)
        if len(locks) == 1:
            self._define(Step.CALL, self.object(_thread.RLock.acquire), locks[0])
        elif locks:
            every = self._define(Step.NEW_TUPLE, self.words(locks), len(locks))
            self._define(Step.CALL, id(generators.acquire_all), every)
        return locks

    def _save(self, state: Path) -> int:
        """The register of what `generators.restore` takes."""
        owner, (offset, dtype, count) = self._fetch(state[:-1]), state[-1][1]
        before = self._apply("PyBytes_FromStringAndSize", owner, offset + count * np.dtype(dtype).itemsize)
        parts = owner, self._define(Step.CONSTANT, self.object(offset)), before
        return self._define(Step.NEW_TUPLE, self.words(parts), len(parts))

    def _unlock(self, locks: Sequence[int]) -> int:
        for lock in locks:
            self._define(Step.CALL, self.object(_thread.RLock.release), lock)
            self._define(Step.CALL, self.object(generators.WANTED.remove), lock)
        return self._finish(locks[0])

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

    def _choose(self, choice: Result, slots: Sequence[frame.Slot], build: Callable[..., int]) -> int:
        """Each option has a table of its own. What must be made just once is made before, whichever is chosen."""
        for part in parts_of(choice):
            if part.kind in (*ARRAY_RESULTS, "call", "shared"):
                self._build(part, slots)
        (tag, *options), steps, registers, tables = choice.items, self._steps, self._registers, []
        for option in options:
            self._steps, self._registers = [], dict(registers)
            tables.append(self._finish(build(option, slots)))
        self._steps, self._registers = steps, registers
        return self._define(Step.CHOOSE, slots[tag.detail].word, self.words(tables), len(tables) - 1)

    def _set(self, change: Result, slots: Sequence[frame.Slot]) -> int:
        if change.kind == "choice":
            return self._choose(change, slots, self._set)
        if change.items:
            owner, name, value = change.items
            self._step(Step.SET, self._build(owner, slots), self.object(name.detail), self._build(value, slots))
        return self._define(Step.CONSTANT, id(None))

    def _build(self, result: Result, slots: Sequence[frame.Slot]) -> int:
        if result.kind == "object":
            return self._fetch(result.detail)
        if result.kind == "literal":
            return self._define(Step.CONSTANT, self.object(result.detail))
        if result.kind == "heap":
            return self._define(Step.CALL, id(Services.new_heap), self._define(Step.CONSTANT, id(services())))
        if result.kind == "choice":
            return self._choose(result, slots, self._build)
        if result.kind == "shared":
            if (number := result.items[0]) not in self._registers:
                self._registers[number] = self._build(result.items[1], slots)
            return self._registers[number]
        if result.kind == "replay" and all(map(_only_sets, result.items[1:])):
            built = self._build(result.items[0], slots)
            for change in result.items[1:]:
                self._set(change, slots)
            return built
        if result.kind == "complex" and all(part.kind in ("python", "numpy") for part in result.items):
            forms = tuple((part.kind, slots[part.detail].dtype) for part in result.items)
            if forms in _COMPLEX_DTYPES:
                words = (slots[part.detail].word for part in result.items)
                return self._define(Step.NEW_COMPLEX, *words, _COMPLEX_DTYPES[forms])
        match result:
            case Result("encoded", _, (Result("numpy", at), Result("dtype", _, (Result("literal", str(name)),)), _)):
                if name.startswith(("datetime64", "timedelta64")) and (time := np.dtype(name)).kind in "mM":
                    return self._define(Step.NEW_SCALAR, slots[at].word, self.object(time))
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


def _only_sets(change: Result) -> bool:
    """Whether a change that a return replays is no more than to set an attribute, which takes no Python."""
    if change.kind == "choice":
        return all(map(_only_sets, change.items[1:]))
    is_plain = change.kind == "tuple" and len(change.items) == 3 and type(change.items[1].detail) is str
    return is_plain or change == Result("literal")


def exception_in(
    faults: Sequence[frame.Fault], device: Device | None, repeats: Callable[[frame.Fault], bool], words: bytes
) -> BaseException | None:
    status, driver_status = np.frombuffer(words, np.int64)[[frame.STATUS, frame.DRIVER_STATUS]].tolist()
    if device and status in (frame.OUT_OF_MEMORY, frame.DRIVER_FAILED):
        return device.error(driver_status if status == frame.DRIVER_FAILED else 0)
    if status == frame.OUT_OF_MEMORY:
        return MemoryError("compiled code could not allocate an array")
    exception, message, location = fault = faults[frame.FIRST_FAILURE - status]
    if repeats(fault):
        return None
    parts = (p if isinstance(p, str) else np.frombuffer(words, DTYPES[p.dtype], 1, p.word * WORD)[0] for p in message)
    return exception_for(exception, parts, location)
