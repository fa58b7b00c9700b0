"""Emit a scheduled program. The schedule has decided everything; this only spells it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import nullcontext
from typing import Any, Self

from thalweg.analysis.cost import shared_work
from thalweg.analysis.effects import effects, effects_of
from thalweg.backends.host_calls import Site, surprise
from thalweg.backends.llvm.builder import WORD, Function, Module, Register, Variable, lanes_of, with_element
from thalweg.backends.llvm.codegen.arguments import define, input_slots, read_in, receive, word_from
from thalweg.backends.llvm.codegen.arithmetic import register_type
from thalweg.backends.llvm.codegen.atomics import update_atomically
from thalweg.backends.llvm.codegen.coalescing import Webs, released_from
from thalweg.backends.llvm.codegen.expressions import Buffer, Expressions
from thalweg.backends.llvm.codegen.foreign import call_c, call_gufunc_loop, call_ufunc_loop, has_python_error
from thalweg.backends.llvm.codegen.masks import WideMasks
from thalweg.backends.llvm.codegen.outlining import Part, cut, needs, released
from thalweg.backends.llvm.machine import function_attributes
from thalweg.backends.llvm.runtime import frame
from thalweg.backends.llvm.runtime.memory_pool import (
    ALIGNED_FROM,
    CAPACITY,
    HEADER_BYTES,
    REFERRING,
    SPARES,
    host_pool,
    is_block,
)
from thalweg.backends.llvm.runtime.thread_pool import FIXED, GUIDED, LEAST_SHARED_WORK, is_cancelled, take_gil
from thalweg.errors import Location
from thalweg.ir import nodes
from thalweg.ir.dtypes import BOOL
from thalweg.ir.expressions import Array, Expr, Memlet, Value
from thalweg.ir.traversal import as_operands, definitions, walk
from thalweg.runtime.failures import TOO_DEEP
from thalweg.runtime.interop.foreign import symbol_for
from thalweg.symbolic.polynomial import product
from thalweg.target import Processor
from thalweg.transforms.vectors.interleave import record_at

# The most that the small arrays of a thread's loops keep, all together, from one trip to the next.
_KEPT_BYTES = 2**22


def emit_kernel(
    program: nodes.Program, written: set[nodes.Definition], processor: Processor, counters: Any = None
) -> tuple[str, frame.Layout]:
    """The LLVM assembly of a module that exports `kernel`, and the layout of its frame."""
    kind: type[Code] = counters.watching(program, Code) if counters else Code
    return kind.of_kernel(Unit(program, processor)).program(program, written)


def _types_of(made: nodes.Definition) -> tuple[str, ...]:
    return ("ptr", "i64") if isinstance(made, Array) else (register_type(made.dtype),)


def _answer_types(results: Iterable[nodes.Definition]) -> list[str]:
    """What a function of the graph gives back: its status, and then its results."""
    return ["i64", *(type for made in results for type in _types_of(made))]


def _result_type(results: Iterable[nodes.Definition]) -> str:
    return f"{{{', '.join(_answer_types(results))}}}"


def _is_mask(made: nodes.Definition) -> bool:
    return isinstance(made, Value) and made.dtype is BOOL and made.lanes > 1


def _carries_masks(node: nodes.Node) -> bool:
    """Whether masks pass from one block to another in it."""
    if isinstance(node, nodes.Loop | nodes.Map) and any(isinstance(inner, nodes.Branch) for inner in node.body):
        if any(_is_mask(made) for inner in node.body for made in definitions(inner)):
            return True
    return isinstance(node, nodes.Loop | nodes.Sequence | nodes.Branch) and any(map(_is_mask, node.results))


class Unit:
    """What the functions of one module share."""

    def __init__(self, program: nodes.Program, processor: Processor) -> None:
        self.module, self.processor = Module(function_attributes(processor)), processor
        parameters = [parameter.definition for parameter in program.interface.parameters]
        self.inputs = tuple(input_slots(parameters, frame.HEADER_WORDS))
        self.words = self.first_output = frame.HEADER_WORDS + sum(map(frame.input_words, parameters))
        self.framed = {made: slot.word for made, slot in zip(parameters, self.inputs, strict=True)}
        self.symbols = {function.name: f"function{at}" for at, function in enumerate(program.functions)}
        outermost = [node for part in (program, *program.functions) for node in part.body]
        self.passed, self.webs = effects_of(outermost).passes, Webs(outermost)
        self.streamed = frozenset(n.array for n in outermost if isinstance(n, nodes.Allocate) and n.space == "streamed")
        loops = (node for node in walk(outermost) if isinstance(node, nodes.Loop | nodes.Map))
        repeated = {array for loop in loops for array in released(loop.body)}
        self.largest_kept = _KEPT_BYTES // max(len(repeated), 1)
        self.exits: list[frame.Exit] = []
        self.faults: list[frame.Fault] = []
        self.callbacks: list[frame.Callback] = []
        calls = (node for node in walk(outermost) if isinstance(node, nodes.ForeignCall))
        self.foreign = tuple(dict.fromkeys(call.function for call in calls if call.is_pure and call.function))


class Code(Expressions):
    """The kernel, a function of the graph, or a parallel map's task. However it ends, it releases what it holds."""

    may_cut = True

    def __init__(self, kernel: Unit, function: Function, call: Register) -> None:
        super().__init__(function, kernel.processor)
        self.kernel, self.call, self.streamed = kernel, call, kernel.streamed
        self.status, self.budget = Variable(function, "i64", 0), Variable(function, "i64", frame.POLL_INTERVAL)
        self.cleanup = function.label()
        self.private: set[Array] = set()
        """What this function has allocated, which no other thread touches except in a task that it waits for."""
        self.holders: dict[Array, Variable] = {}
        self.moved: frozenset[Array] = frozenset()
        """The arrays whose slots others have taken on the way here."""
        self.exits: dict[Value, tuple[str, list[Any]]] = {}
        self.repeats = False
        """Whether what is being emitted is in a loop of this function."""
        self.spares: Register | None = None
        self.iteration: Register | None = None
        """Which of a parallel map's this is, counted from zero. A function is told, or else is given BEFORE_ALL."""
        self.is_task = False
        self.floor: Register | None = None
        """The lowest address of this thread's stack at which a function may start."""
        self.results: list[Any] | None = None
        """In a function of the graph, the variables that it gives back beside its status."""

    @classmethod
    def of_kernel(cls, kernel: Unit) -> Self:
        function = kernel.module.function("kernel", "i64", ["i64"])
        return cls(kernel, function, function.arguments[0])

    def program(self, program: nodes.Program, written: set[nodes.Definition]) -> tuple[str, frame.Layout]:
        assert program.stage is nodes.Stage.SCHEDULED
        kernel = self.kernel
        receive(self, program.interface, kernel.framed, self.call, written)
        if program.functions:
            self.floor = self.f.call("i64", "thalweg_stack_floor")
        self.body(program.body, ())
        self.finish()
        for function in program.functions:
            made = kernel.module.function(
                kernel.symbols[function.name], _result_type(function.results), ["i64"] * 4, "internal"
            )
            type(self)(kernel, made, made.arguments[0]).function(function)
        tables = tuple(kernel.exits), tuple(kernel.faults), tuple(kernel.callbacks)
        return str(kernel.module), frame.Layout(kernel.words, kernel.inputs, *tables, kernel.foreign)

    def function(self, function: nodes.Function) -> None:
        """It borrows the arrays that it is given, and its caller's budget. What is left of that is its status."""
        f, self.results = self.f, []
        _, budget, self.iteration, self.floor = f.arguments
        self.budget.set(budget)
        for made in function.parameters:
            registers = [f.add_parameter(type) for type in _types_of(made)]
            self.known[made] = Buffer(*registers) if isinstance(made, Array) else registers[0]
        for made in function.results:
            variables = tuple(Variable(f, type, f.constant(type, "zeroinitializer")) for type in _types_of(made))
            self.results.append(variables if isinstance(made, Array) else variables[0])
        depth = f.call("ptr", "llvm.stacksave.p0").convert("ptrtoint", "i64")
        with f.when(depth.binary("icmp ult", self.floor), rarely=True):
            self.fail(nodes.Failure("RecursionError", (TOO_DEEP,)), function.location)
        self.body(function.body, ())
        self.finish()

    def function_call(self, node: nodes.FunctionCall) -> None:
        f, given = self.f, list[Register]()
        for value in node.values:
            given += self.operand(value) if isinstance(value, Memlet) else [self.value(value)]
        assert self.floor
        thread = self.call, self.budget.get(), self.iteration or frame.BEFORE_ALL, self.floor
        answer = f.call(_result_type(node.results), self.kernel.symbols[node.function], *thread, *given)
        parts = (f.define(type, f"extractvalue {answer}, {at}") for at, type in enumerate(_answer_types(node.results)))
        with f.when((status := next(parts)) < 0, rarely=True):
            self.leave(status)
        self.budget.set(status)
        self.forget_loads()
        for made in node.results:
            if isinstance(made, Array):
                self.adopt(made, Buffer(next(parts), next(parts)))
            else:
                self.known[made] = next(parts)

    def foreign_call(self, node: nodes.ForeignCall) -> None:
        if node.convention == "gil":
            take_gil(self.f, self.call, for_a_turn=True)
            self.forget_loads()
        elif node.is_pure:
            entry = self.kernel.module.data(symbol_for(self.kernel.foreign.index(node.function)), "external global i64")
            if node.convention == "ufunc":
                call_ufunc_loop(self, node, self.f.address_of(entry), self.operand)
            elif node.convention == "gufunc":
                # Its work grows faster than its operands do, and it polls for nothing.
                self.f.call("void", "thalweg_unlock", self.call)
                call_gufunc_loop(self, node, self.f.address_of(entry), self.operand)
            else:
                call_c(self, node, self.operand, self.f.address_of(entry)[0])
        else:
            # It may wait, or call back into Python.
            self.f.call("void", "thalweg_unlock", self.call)
            call_c(self, node, self.operand)

    def adopt(self, array: Array, buffer: Buffer) -> None:
        """Take over a reference."""
        self.f.call("void", "thalweg_release", self.holder(array).get())
        self.holder(array).set(buffer.owner)
        self.known[array] = buffer

    def pick(self, node: nodes.Pick) -> None:
        """Arguments of the kernel are found where they lie in the frame, so that no code is spent on each."""
        f, framed = self.f, self.kernel.framed
        index = f.intrinsic("llvm.umin", self.poly(node.index), f.word(len(node.choices) - 1))
        if node.offset is not None:
            data, owner = self.known[node.choices[0]]
            f.call("void", "thalweg_retain", owner)
            return self.adopt(node.array, Buffer(data.offset(node.offset), owner))
        if framed.keys() >= set(node.choices):
            words = self.call + word_from(f, [framed[choice] for choice in node.choices], index) * WORD
        else:
            table = f.stack(f"[{2 * len(node.choices)} x i64]")
            for at, choice in enumerate(node.choices):
                table[2 * at + frame.DATA], table[2 * at + frame.OWNER] = self.known[choice]
            words = table.offset(index * 2 * WORD)
        f.call("void", "thalweg_retain", owner := words[frame.OWNER])
        self.adopt(node.array, Buffer(words[frame.DATA].offset(0), owner))

    def keep(self, words: Register, buffer: Buffer | None, donor: Variable | None = None) -> None:
        holder, owner = Variable(self.f, "i64", slot=words), buffer.owner if buffer else self.f.word(0)
        words[frame.DATA] = buffer.data if buffer else 0
        if donor:
            old = holder.get()
            holder.set(owner)
            donor.set(0)
        self.drop(old if donor else self.take(holder, owner))
        self.forget_loads()

    def take(self, holder: Variable, owner: Register) -> Register:
        """Put a reference in the slot, and give the one to drop. In a loop it is often there already."""
        is_new = (old := holder.get()).differs(owner)
        with self.f.when(is_new):
            self.f.call("void", "thalweg_retain", owner)
            holder.set(owner)
        return is_new.select(old, 0)

    def drop(self, owner: Register) -> None:
        with self.f.when(owner.differs(0)):
            self.f.call("void", "thalweg_release", owner)

    def finish(self) -> None:
        self.f.arrive(self.cleanup)
        if self.has_streamed:
            self.f.call("void", "llvm.x86.sse.sfence")
        for holder in dict.fromkeys(self.holders.values()):
            self.drop(holder.get())
        self.release_spares()
        answer = self.status.get()
        if self.results is not None:
            variables = (one for made in self.results for one in (made if isinstance(made, tuple) else [made]))
            parts, answer = [answer, *(one.get() for one in variables)], self.f.constant(self.f.result, "poison")
            for at, part in enumerate(parts):
                answer = self.f.define(answer.type, f"insertvalue {answer}, {part}, {at}")
        self.f.give(answer)

    def wait(self) -> None:
        """Until the work that has been started is done."""

    def leave(self, status: Register | int) -> None:
        self.status.set(status)
        self.f.jump(self.cleanup)

    def leave_unless_zero(self, status: Register) -> None:
        with self.f.when(status.differs(0), rarely=True):
            self.leave(status)

    def holder(self, array: Array) -> Variable:
        """The slot that holds a reference to the array's block."""
        if array not in self.holders:
            self.holders[array] = Variable(self.f, "i64")
            self.f.prologue.append(f"store i64 0, {self.holders[array].slot}")
        return self.holders[array]

    def release(self, array: Array) -> None:
        """In a loop a small block stays in its slot for the next trip, and a large one serves the next allocation."""
        f, holder = self.f, self.holder(array)
        if not self.repeats:
            f.call("void", "thalweg_release", holder.get())
            holder.set(0)
            return
        size = (product(array.shape) * array.dtype.itemsize).constant
        if array in self.private and size is not None and size <= self.kernel.largest_kept:
            return
        with f.when(is_block(block := holder.get())):
            # A block that holds a Python object has no capacity, and is never kept.
            with f.when((block[CAPACITY] - 1).binary("icmp uge", self.kernel.largest_kept), rarely=True):
                f.call("void", "thalweg_set_aside", holder.slot, self.own_spares())

    def release_defined(self, body: nodes.Body, arrays: Iterable[Array], receivers: Sequence[Any]) -> None:
        """Let go of those of the arrays that the body made, now that control has left it."""
        filled = [receiver[1] for receiver in receivers if isinstance(receiver, tuple)]
        for array in sorted(self.holders.keys() & arrays, key=lambda array: array.serial):
            if self.holders[array] not in filled and any(array in effects(node).defines for node in body):
                self.release(array)

    def own_spares(self) -> Register:
        if not self.spares:
            self.spares = self.f.stack(f"[{SPARES} x i64]")
            self.f.prologue.append(f"store [{SPARES} x i64] zeroinitializer, {self.spares}")
        return self.spares

    def release_spares(self) -> None:
        if self.spares:
            self.f.call("void", "thalweg_release_spares", self.spares)

    def write_out(self, values: Iterable[nodes.Operand]) -> tuple[frame.Slot, ...]:
        slots, word = [], self.kernel.first_output
        for value in values:
            if isinstance(value, Memlet):
                data, owner = self.operand(value)
                self.f.call("void", "thalweg_retain", owner)
                words = [owner, data, *map(self.poly, value.shape + value.strides())]
            else:
                words = [self.value(value).convert("zext", "i8") if value.dtype is BOOL else self.value(value)]
            slots.append(frame.Slot(word, value.dtype.name, len(value.shape) if isinstance(value, Memlet) else None))
            for register in words:
                self.call[word] = register
                word += 1
        self.kernel.words = max(self.kernel.words, word)
        return tuple(slots)

    def stop(self, status: int, numbers: Sequence[Expr] = ()) -> tuple[frame.Slot, ...]:
        """End the call with an error. Of several iterations that fail, the earliest tells why."""
        with self.f.when(self.f.call("i1", "thalweg_claim", self.call, self.iteration or frame.BEFORE_ALL)):
            slots = self.write_out(numbers)
            self.f.atomic_store(self.call.offset(frame.STATUS * WORD), status)
        self.leave(status)
        return slots

    def fail(self, failure: nodes.Failure, location: Location | None) -> None:
        numbers = [part for part in failure.message if not isinstance(part, str)]
        slots = iter(self.stop(frame.FIRST_FAILURE - len(self.kernel.faults), numbers))
        message = tuple(part if isinstance(part, str) else next(slots) for part in failure.message)
        self.kernel.faults.append(frame.Fault(failure.exception, message, location))

    def operand(self, view: Memlet) -> Buffer:
        data, owner = self.known[view.array]
        return Buffer(self.pointer(data, view.view([0] * len(view.shape)).address), owner)

    def receivers(self, definitions: Iterable[nodes.Definition]) -> list[Any]:
        return [
            (Variable(self.f, "ptr"), self.holder(made))
            if isinstance(made, Array)
            else Variable(self.f, self.variable_type(made))
            for made in definitions
        ]

    def variable_type(self, value: Value) -> str:
        type = register_type(value.dtype, value.lanes)
        return with_element(type, self.masks.element) if self.masks and _is_mask(value) else type

    def send(self, values: Sequence[nodes.Operand], receivers: Sequence[Any]) -> None:
        """Every new reference is taken before any old one is dropped, so that arrays may swap."""
        dropped = []
        for value, receiver in zip(values, receivers, strict=True):
            if isinstance(value, Memlet):
                data, owner = self.operand(value)
                receiver[0].set(data)
                if self.holders.get(value.array) is not receiver[1]:
                    dropped.append(self.take(receiver[1], owner))
            else:
                register = self.value(value, lanes_of(receiver.type))
                receiver.set(self.masks.wide(register) if self.masks and register.type != receiver.type else register)
        for owner in dropped:
            self.drop(owner)

    def collect(self, definitions: Iterable[nodes.Definition], receivers: Sequence[Any]) -> None:
        self.forget_loads()
        for made, receiver in zip(definitions, receivers, strict=True):
            self.known[made] = Buffer(*(part.get() for part in receiver)) if isinstance(made, Array) else receiver.get()
            if self.masks and _is_mask(made):
                self.known[made] = self.masks.narrow(self.known[made])

    def body(self, body: nodes.Body, receivers: Sequence[Any]) -> None:
        moved = self.moved
        for piece in cut(body) if self.may_cut and not self.masks else [body]:
            if isinstance(piece, Part):
                self.outline(piece)
            else:
                self.in_line(piece, receivers)
        if body and isinstance(body[-1], nodes.Yield):
            self.release_defined(body, effects(body[-1]).passes, receivers)
        self.moved = moved

    def in_line(self, body: nodes.Body, receivers: Sequence[Any] = ()) -> None:
        at = 0
        while at < len(body):
            node, fields = body[at], record_at(body, at)
            at += len(fields) or 1
            if fields:
                self.store_records(fields)
            elif isinstance(node, nodes.Yield):
                self.send(node.values, receivers)
            else:
                self.coalesce(node, [array for array in released_from(body, at) if array in self.holders])
                if self.spares and not self.repeats and effects(node).loops and released([node]):
                    self.release_spares()

    def coalesce(self, node: nodes.Node, dying: list[Array]) -> None:
        """Emit the node, which takes over the references of arrays that die there."""
        if isinstance(node, nodes.Keep) and node.view and node.view.array in dying:
            return self.keep(self.operand(node.place).data, self.operand(node.view), self.holders[node.view.array])
        offered = self.kernel.webs.donors(node, dying).items()
        donors = {made: donor for made, donor in offered if donor in self.holders and donor not in self.moved}
        self.holders |= {made: self.holders[donor] for made, donor in donors.items()}
        moved = self.moved.union(donors.values())
        self.moved = moved if isinstance(node, nodes.Loop) else self.moved
        self.node(node)
        self.moved = moved

    def node(self, node: nodes.Node) -> None:
        f = self.f
        if not self.masks and not self.processor.has_mask_registers and _carries_masks(node):
            self.masks = WideMasks(node)
            self.node(node)
            self.masks = None
            return
        match node:
            case nodes.Tasklet(Memlet() as target, value, mask):
                self.store(target, value, mask)
            case nodes.Tasklet(Value() as target, value):
                self.known[target] = self.value(value, target.lanes)
            case nodes.Atomic():
                self.known[node.before] = update_atomically(self, node, node.target.array not in self.private)
            case nodes.Allocate(array, "stack"):
                self.private.add(array)
                length = product(array.shape) * array.dtype.itemsize
                self.known[array] = Buffer(f.stack(f"[{length.constant} x i8]", align=64), f.word(0))
            case nodes.Allocate(array, space):
                self.private.add(array)
                size = self.allocate(array)
                if space == "zeroed":
                    f.call("void", "thalweg_clear", self.known[array].data, size)
                if node.references:
                    self.known[array].owner[REFERRING] = self.poly(array.shape[1] * 2**8 + node.references)
                    self.known[array].owner[REFERRING + 1] = size
            case nodes.Keep(place, view):
                self.keep(self.operand(place).data, self.operand(view) if view else None)
            case nodes.Fetch(array, place):
                words = self.operand(place).data
                self.known[array] = Buffer(words[frame.DATA].offset(0), words[frame.OWNER])
                if not node.is_borrowed:
                    self.drop(self.take(self.holder(array), self.known[array].owner))
            case nodes.Constant(array, data):
                self.constant(array, data)
            case nodes.Release(array):
                if array not in self.moved:
                    self.release(array)
            case nodes.Check(condition, failure):
                with f.when(~self.value(condition), rarely=True):
                    self.fail(failure, node.location)
            case nodes.Raise(failure):
                self.fail(failure, node.location)
            case nodes.Return(values) if self.results is not None:
                self.send(values, self.results)
                self.leave(self.budget.get())
            case nodes.Return(values, result):
                if self.kernel.foreign:
                    with f.when(has_python_error(f, self.call), rarely=True):
                        self.stop(frame.EXCEPTION_SET)
                self.kernel.exits.append(frame.Exit(self.write_out(values), result))
                self.leave(len(self.kernel.exits) - 1)
            case nodes.Pick():
                self.pick(node)
            case nodes.FunctionCall():
                self.function_call(node)
            case nodes.ForeignCall():
                self.foreign_call(node)
            case nodes.HostCall():
                self.host_call(node)
            case nodes.Poll():
                self.poll(node)
            case nodes.Break(label, values):
                self.send(values, self.exits[label][1])
                f.jump(self.exits[label][0])
            case nodes.Sequence(label, body, results):
                end, receivers = self.exits[label] = f.label(), self.receivers(results)
                with f.scope():
                    self.body(body, receivers)
                f.arrive(end)
                if label in effects(node).breaks:
                    self.release_defined(body, self.holders, receivers)
                self.collect(results, receivers)
            case nodes.Branch(condition, then, otherwise, results):
                end, receivers = f.label(), self.receivers(results)
                with f.when(self.value(condition), usually=node.is_likely):
                    self.body(then, receivers)
                    f.jump(end)
                with f.scope():
                    self.body(otherwise, receivers)
                f.arrive(end)
                self.collect(results, receivers)
            case nodes.Loop():
                self.loop(node)
            case nodes.Map(schedule="threads") if not self.is_task:
                self.fork(node)
            case nodes.Map(index, start, stop, body, reductions=()):
                self.loop(nodes.Loop(index, start, stop, body))
            case _:
                raise AssertionError(f"{type(node).__name__} was not lowered")

    def poll(self, node: nodes.Poll) -> None:
        f = self.f
        self.budget.set(self.budget.get() - self.poly(node.work))
        with f.when(self.budget.get() < 0, rarely=True):
            if not node.may_stop:
                f.call("void", "thalweg_unlock", self.call)
                self.budget.set(0)
                return
            self.budget.set(frame.POLL_INTERVAL)
            with f.when((status := f.call("i64", "thalweg_poll", self.call)) < 0):
                with f.when(is_cancelled(f, self.call, self.iteration)) if self.iteration else nullcontext():
                    self.leave(status)

    def loop(self, loop: nodes.Loop) -> None:
        self.holders |= {
            r: self.holder(c)
            for c, r in zip(loop.carried, loop.results, strict=True)
            if isinstance(c, Array) and isinstance(r, Array)
        }
        receivers = self.receivers(loop.carried)
        self.send(loop.initial, receivers)
        start, stop = self.poly(loop.start), self.poly(loop.stop) if loop.stop else None
        with self.f.counting(start, stop, loop.step) as self.known[loop.index]:
            self.collect(loop.carried, receivers)
            outer, self.repeats = self.repeats, True
            self.body(loop.body, receivers)
            self.repeats = outer
        self.collect(loop.results, receivers)

    def host_call(self, node: nodes.HostCall) -> None:
        f, kernel = self.f, self.kernel
        arguments = frame.Exit(self.write_out(node.values), node.arguments)
        slots = tuple(input_slots(node.results, kernel.first_output))
        kernel.callbacks.append(frame.Callback(arguments, Site.of(node), slots))
        kernel.words = max(kernel.words, kernel.first_output + sum(map(frame.input_words, node.results)))
        self.leave_unless_zero(f.call("i64", "thalweg_host", self.call, len(kernel.callbacks) - 1))
        self.forget_loads()
        placed = {made: slot.word for made, slot in zip(node.results, slots, strict=True)}
        fits = read_in(self, placed, self.call, node.results)
        for array in (made for made in node.results if isinstance(made, Array)):
            self.adopt(array, self.known[array])
        with f.when(~fits, rarely=True):
            self.fail(nodes.Failure("thalweg.UnsupportedError", (surprise(node.function, None).cause,)), node.location)

    def allocate(self, array: Array) -> Register:
        """Gives its size in bytes."""
        f = self.f
        size, fits = f.word(array.dtype.itemsize), f.constant("i1", "true")
        for extent in map(self.poly, array.shape):
            pair = f.call("{i64, i1}", "llvm.umul.with.overflow.i64", size, extent, pure=True)
            size = f.pure("i64", f"extractvalue {pair}, 0", pair)
            fits &= ~f.pure("i1", f"extractvalue {pair}, 1", pair) & (extent >= 0)
        spares = self.own_spares() if self.repeats else f.constant("ptr", "null")
        wanted = fits.select(size.maximum(ALIGNED_FROM) if array in self.streamed else size, -1)
        block = f.call("i64", "thalweg_acquire", self.pool(), self.holder(array).slot, wanted, spares)
        with f.when(block.equals(0), rarely=True):
            self.stop(frame.OUT_OF_MEMORY)
        self.known[array] = Buffer(self.data_of(block), block)
        self.forget_loads()
        return size

    def pool(self) -> Register:
        return host_pool(self.f)

    def data_of(self, block: Register) -> Register:
        return block.offset(HEADER_BYTES)

    def constant(self, array: Array, data: bytes) -> None:
        module, spelled = self.kernel.module, "".join(f"\\{byte:02x}" for byte in data)
        name = module.data(
            f"constant{len(module.declarations)}", f'private constant [{len(data)} x i8] c"{spelled}", align 64'
        )
        source = Register(self.f, "ptr", name)
        self.known[array] = Buffer(source, self.f.word(0))
        if array in self.kernel.passed:
            # Under another name it may be written, or outlive the code.
            self.allocate(array)
            self.f.call("ptr", "memcpy", self.known[array].data, source, len(data))

    def outline(self, part: Part) -> None:
        """Call a function for the part. It takes over the references that it releases."""
        self.in_line(part.lasting)
        module = self.kernel.module
        function = module.function(f"part{len(module.functions)}", "i64", ["i64"], "internal")
        callee, given = type(self)(self.kernel, function, function.arguments[0]), [self.call]
        callee.private = self.private

        def give(register: Register) -> Register:
            given.append(register)
            return function.add_parameter(register.type)

        def lend(variable: Variable) -> Variable:
            return Variable(function, variable.type, slot=give(variable.slot))

        self.hand_over(part.body, callee, give, self.kernel.framed)
        callee.iteration, callee.floor = self.iteration and give(self.iteration), self.floor and give(self.floor)
        callee.is_task = self.is_task
        for array in (one for one in released(part.body) if one in self.holders and one not in self.moved):
            callee.holder(array).set(give(self.holders[array].get()))
            self.holders[array].set(0)
        receivers = self.receivers(part.results)
        callee.budget.set(give(self.budget.get()))
        callee.in_line(part.body)
        lend(self.budget).set(callee.budget.get())
        callee.send(
            as_operands(part.results),
            [tuple(map(lend, place)) if isinstance(place, tuple) else lend(place) for place in receivers],
        )
        callee.finish()
        self.leave_unless_zero(self.f.call("i64", function.name, *given))
        self.collect(part.results, receivers)

    def hand_over(
        self, body: nodes.Body, callee: Code, give: Callable[[Register], Register], placed: Mapping[Any, int]
    ) -> None:
        """It reads what is `placed` in the frame itself, so that thousands of arguments are not all live at once."""
        for definition in needs(body, self.kernel.framed.keys()):
            if isinstance(value := self.known[definition], Buffer) and definition in placed:
                define(callee, definition, callee.call, placed[definition])
            else:
                callee.known[definition] = Buffer(*map(give, value)) if isinstance(value, Buffer) else give(value)

    def fork(self, region: nodes.Map) -> None:
        f, module = self.f, self.kernel.module
        name = f"task{len(module.functions)}" + (f"_line{region.location.line}" if region.location else "")
        function = module.function(name, "i64", ["i64"] * 4, "internal")
        captured, call, first, last = function.arguments
        task = type(self)(self.kernel, function, call)
        task.masks, task.repeats, task.is_task = self.masks, True, True
        words: list[Register] = []

        def capture(register: Register) -> Register:
            words.append(register)
            return function.load(register.type, captured.offset((len(words) - 1) * WORD))

        self.hand_over((region,), task, capture, {})
        if self.floor and effects(region).calls:
            task.floor = function.call("i64", "thalweg_stack_floor")
        start, outer = task.poly(region.start), self.iteration and capture(self.iteration)
        with function.counting(start + first, start + last) as index:
            task.known[region.index], task.iteration = index, index - start
            if outer:
                task.iteration = (outer < 0).select(task.iteration, outer)
            task.body(region.body, ())
        task.finish()
        record = f.stack(f"[{len(words)} x i64]", align=64)
        for at, register in enumerate(words):
            record[at] = register
        extent, amount = self.poly(region.extent), self.poly(shared_work(region))
        if self.iteration:
            # A function that a task has called keeps its own maps on that thread.
            amount = (self.iteration < 0).select(amount, 0)
        arguments = f.address_of(f"@{name}"), record.convert("ptrtoint", "i64"), self.call, extent, amount
        if effects(region).calls:
            # A C function may take the GIL on a worker, which this thread then waits for.
            with f.when(amount >= LEAST_SHARED_WORK):
                f.call("void", "thalweg_unlock", self.call)
        taper = GUIDED if any(isinstance(node, nodes.Poll) for node in region.body[:1]) else FIXED
        with f.when(extent > 0):
            self.leave_unless_zero(f.call("i64", "thalweg_fork", *arguments, int(region.is_interruptible), taper))
        self.forget_loads()
