"""Generate the one native function behind every call of a compiled function.

It walks each variant's table of steps, which fetch objects, test them and unpack them into a frame; calls the
kernel; and walks another table to build the result. `tables` writes those tables. What runs in Python is called from
here too, so that no frame of ours lies between the caller and the user's code.
"""

import enum
from collections.abc import Callable

from thalweg.backends.llvm.builder import WORD, Function, Module, Register, Variable
from thalweg.backends.llvm.runtime import frame, memory_pool, objects
from thalweg.backends.llvm.runtime.objects import c_int, drop, low_bits, retain, setting
from thalweg.backends.llvm.runtime.thread_pool import take_gil


class Step(enum.IntEnum):
    """A step is five words: its code, the register that it sets or tests, and three operands."""

    END = 0
    ARGUMENT = enum.auto()  # position
    CONSTANT = enum.auto()  # object
    BORROW = enum.auto()  # source register, C function, its second argument
    OWN = enum.auto()  # the same, for a function that gives a new reference
    GLOBAL = enum.auto()  # register of a function, name, builtins
    IS = enum.auto()  # object
    SAME = enum.auto()  # register
    TYPE = enum.auto()  # class
    EQUALS = enum.auto()  # object
    LENGTH = enum.auto()  # count
    BULK = enum.auto()  # the least and the most that a `Measure` may give, and that measure
    ABSENT = enum.auto()  # C function that must give nothing, its second argument
    ERRORS = (
        enum.auto()
    )  # NumPy's context variable, its default, a Python function; the register is what that must give
    COUNT_DOWN = enum.auto()  # address of a count, which must not have run out
    ARRAY = enum.auto()  # traits, the bits of them that matter, frame word
    INSIDE = enum.auto()  # frame word of an array whose data are inside the object instead, their offset
    INT = enum.auto()  # frame word
    BITS = enum.auto()  # frame word: the payload of a float or a NumPy scalar
    NEW_INT = enum.auto()  # frame word
    NEW_BOOL = enum.auto()  # frame word
    NEW_FLOAT = enum.auto()  # frame word
    NEW_SCALAR = enum.auto()  # frame word, dtype
    NEW_COMPLEX = enum.auto()  # the frame words of the parts, and the dtype, or 0 for Python's
    NEW_ARRAY = enum.auto()  # frame word, address of the class and the dtype, rank with the flags in `objects`
    NEW_TUPLE = enum.auto()  # address of a list of registers, their count
    NEW_HANDLE = enum.auto()  # frame word
    CHOOSE = enum.auto()  # frame word, address of a list of tables of which it numbers one, the last number
    ADOPT = enum.auto()  # frame word: as ARRAY, with a block that owns the object
    SET = enum.auto()  # the attribute's name, register of its value
    CALL = enum.auto()  # Python function, register of its argument
    CALL_IF_ANY = enum.auto()  # as CALL, and a set: nothing is called if that is empty


class Measure(enum.IntEnum):
    SIZE = 0
    MAGNITUDE = enum.auto()
    LENGTH = enum.auto()


STEP_WORDS = 5

# A dispatch table is the Python object that keeps it alive, the fallback, and the variants' addresses up to a 0.
KEEPER, FALLBACK, FIRST_VARIANT = range(3)
# The words of a variant. EXITS is the address of a list with the steps for each return, and UNWIND that of the steps
# for a failure. IN_PYTHON is called in its place if it has no kernel, or if ON_FAULT gives None and no exception, and
# then UNDO stands in for UNWIND. UNLOCK has the steps that follow the kernel however it ends, if there are any.
POSITIONAL, KEYWORDS, KERNEL, REGISTERS, FRAME_WORDS, GUARDS, EXITS, CALLBACKS, ON_FAULT = range(9)
UNWIND, UNDO, IN_PYTHON, UNLOCK, VARIANT_WORDS = range(9, 14)

_EQUAL = 2
_DECLINED = -2


def generate(module: Module) -> None:
    _Walker(module.function("walk", "i64", ["i64"] * 5, "internal")).generate()
    _attempt(module.function("attempt", "i64", ["i64"] * 2, "internal"))
    _host(module.function("thalweg_host", "i64", ["i64"] * 2))
    _entry(module.function("thalweg_entry", "i64", ["i64"] * 4))


class _Walker:
    """`walk(steps, arguments, registers, held, frame)` gives the object in the END step's register, or 0.

    `held` is a count followed by the references that the caller must drop.
    """

    def __init__(self, f: Function) -> None:
        self.f = f
        self.steps, self.arguments, self.registers, self.held, self.frame = f.arguments

    def generate(self) -> None:
        f = self.f
        with f.counting(0, None, STEP_WORDS) as at:
            step = self.steps + at * WORD
            self.register, operands = step[1], (step[2], step[3], step[4])
            for code in f.switch(step[0], map(int, Step)):
                handler: Callable[..., None] = getattr(self, Step(code).name.lower() + "_step")
                handler(*operands[: handler.__code__.co_argcount - 1])

    @property
    def subject(self) -> Register:
        return self.registers[self.register]

    def require(self, condition: Register) -> None:
        with self.f.when(~condition):
            self.f.give(0)

    def keep(self, reference: Register, is_new: bool = True) -> None:
        self.require(reference.differs(0))
        self.held[0] = count = self.held[0] + 1
        self.held[count] = self.registers[self.register] = reference if is_new else retain(self.f, reference)

    def end_step(self) -> None:
        self.f.give(self.subject)

    def argument_step(self, position: Register) -> None:
        self.registers[self.register] = self.arguments[position]

    def constant_step(self, value: Register) -> None:
        self.registers[self.register] = value

    def borrow_step(self, source: Register, function: Register, key: Register) -> None:
        self.keep(self.f.call("i64", function, self.registers[source], key), is_new=False)

    def own_step(self, source: Register, function: Register, key: Register) -> None:
        self.keep(self.f.call("i64", function, self.registers[source], key))

    def global_step(self, source: Register, name: Register, builtins: Register) -> None:
        f = self.f
        namespace = f.call("i64", "PyFunction_GetGlobals", self.registers[source])
        self.require(namespace.differs(0))
        found = Variable(f, "i64", f.call("i64", "PyDict_GetItem", namespace, name))
        with f.when(found.get().equals(0)):
            found.set(f.call("i64", "PyDict_GetItem", builtins, name))
        self.keep(found.get(), is_new=False)

    def is_step(self, expected: Register) -> None:
        self.require(self.subject.equals(expected))

    def same_step(self, other: Register) -> None:
        self.is_step(self.registers[other])

    def type_step(self, expected: Register) -> None:
        self.require(self.subject[objects.CLASS].equals(expected))

    def equals_step(self, expected: Register) -> None:
        self.require(
            self.f.call("i32", "PyObject_RichCompareBool", self.subject, expected, c_int(self.f, _EQUAL)).equals(1)
        )

    def length_step(self, expected: Register) -> None:
        self.require(self.f.call("i64", "PyObject_Size", self.subject).equals(expected))

    def bulk_step(self, least: Register, most: Register, measure: Register) -> None:
        f, subject, bulk = self.f, self.subject, Variable(self.f, "i64", 1)
        with f.when(measure.equals(Measure.SIZE.value)), f.counting(0, objects.rank_of(subject)) as axis:
            bulk.set(bulk.get() * subject[objects.SIZES][axis])
        with f.when(measure.equals(Measure.MAGNITUDE.value)):
            number = f.call("i64", "PyLong_AsLongLongAndOverflow", subject, Variable(f, "i32").slot)
            bulk.set(number.maximum(f.word(0) - number))
        with f.when(measure.equals(Measure.LENGTH.value)):
            bulk.set(f.call("i64", "PyObject_Size", subject))
        self.require((bulk.get() >= least) & (bulk.get() <= most))

    def absent_step(self, function: Register, key: Register) -> None:
        drop(self.f, found := self.f.call("i64", function, self.subject, key))
        self.require(found.equals(0) & ~_is_interrupted(self.f))
        self.f.call("void", "PyErr_Clear")

    def errors_step(self, variable: Register, default: Register, raises: Register) -> None:
        f, state, found = self.f, Variable(self.f, "i64", 0), Variable(self.f, "i64", 0)
        self.require(f.call("i32", "PyContextVar_Get", variable, 0, state.slot).equals(0))
        with f.when(state.get().differs(default), rarely=True):
            drop(f, answer := f.call("i64", "PyObject_CallOneArg", raises, state.get()))
            found.set(answer.equals(0).select(-1, answer.equals(_global(f, "_Py_TrueStruct")).convert("zext", "i64")))
        drop(f, state.get())
        self.require(found.get().equals(self.register))

    def count_down_step(self, count: Register) -> None:
        self.require(count[0] > 0)
        count[0] = count[0] - 1

    def array_step(self, expected: Register, mask: Register, word: Register) -> None:
        array = self.subject
        self.require((objects.array_traits(array) & mask).equals(expected))
        for offset, value in enumerate((array + 1, array[objects.DATA], array[objects.SIZES], array[objects.STRIDES])):
            self.frame[word + offset] = value

    def inside_step(self, word: Register, offset: Register) -> None:
        self.frame[word + frame.DATA] = self.subject + offset

    def int_step(self, word: Register) -> None:
        overflow = Variable(self.f, "i32")
        self.frame[word] = self.f.call("i64", "PyLong_AsLongLongAndOverflow", self.subject, overflow.slot)
        self.require(overflow.get().equals(0))

    def bits_step(self, word: Register) -> None:
        # A scalar object is padded to whole words, so the word that holds its payload can be read.
        self.frame[word] = self.subject[objects.PAYLOAD]

    def new_int_step(self, word: Register) -> None:
        self.keep(self.f.call("i64", "PyLong_FromLongLong", self.frame[word]))

    def new_bool_step(self, word: Register) -> None:
        self.keep(self.f.call("i64", "PyBool_FromLong", self.frame[word] & 1))

    def new_float_step(self, word: Register) -> None:
        self.keep(self.f.call("i64", "PyFloat_FromDouble", self.frame[word].convert("bitcast", "double")))

    def new_scalar_step(self, word: Register, dtype: Register) -> None:
        self.keep(self.f.call("i64", setting(self.f, objects.NEW_SCALAR), self.frame + word * WORD, dtype, 0))

    def new_complex_step(self, real: Register, imag: Register, dtype: Register) -> None:
        f, parts = self.f, (self.frame[real], self.frame[imag])
        with f.when(dtype.equals(0)):
            self.keep(f.call("i64", "PyComplex_FromDoubles", *(part.convert("bitcast", "double") for part in parts)))
        with f.when(dtype.differs(0)):
            pair = f.stack("[2 x i64]", align=16)
            pair[0] = parts[0]
            f.store(parts[1], pair.offset(dtype[objects.ITEMSIZE] >> 1), aligned=False)
            self.keep(f.call("i64", setting(f, objects.NEW_SCALAR), pair.convert("ptrtoint", "i64"), dtype, 0))

    def new_array_step(self, word: Register, types: Register, traits: Register) -> None:
        self.keep(self.f.call("i64", "new_array", self.frame + word * WORD, types[0], types[1], traits))

    def new_tuple_step(self, items: Register, count: Register) -> None:
        self.keep(self.f.call("i64", "PyTuple_New", count))
        with self.f.counting(0, count) as at:
            self.f.call("i32", "PyTuple_SetItem", self.subject, at, retain(self.f, self.registers[items[at]]))

    def new_handle_step(self, word: Register) -> None:
        # A handle that is not chosen may be a plain block. Any object will do for that.
        block, found = self.frame[word], Variable(self.f, "i64", setting(self.f, objects.OWNER_TYPE))
        with self.f.when(memory_pool.is_foreign(block)):
            found.set(block[memory_pool.OBJECT])
        self.keep(found.get(), is_new=False)
        self.f.call("void", "thalweg_release", block)

    def choose_step(self, word: Register, tables: Register, last: Register) -> None:
        tag = self.frame[word]
        steps = tables[(tag < 0).select(0, (tag < last).select(tag, last))]
        self.keep(self.f.call("i64", "walk", steps, *self.f.arguments[1:]), is_new=False)

    def adopt_step(self, word: Register) -> None:
        self.frame[word] = block = self.f.call("i64", "adopt_object", self.subject)
        with self.f.when(block.equals(0), rarely=True):
            self.f.give(self.f.call("i64", "PyErr_NoMemory"))
        self.frame[word + frame.DATA] = block
        classes = self.subject[objects.CLASS], setting(self.f, objects.ARRAY_TYPE)
        with self.f.when(self.f.call("i32", "PyType_IsSubtype", *classes).differs(0)):
            for offset, field in (
                (frame.DATA, objects.DATA),
                (frame.SIZES, objects.SIZES),
                (frame.STRIDES, objects.STRIDES),
            ):
                self.frame[word + offset] = self.subject[field]

    def set_step(self, name: Register, source: Register) -> None:
        self.require(self.f.call("i32", "PyObject_SetAttr", self.subject, name, self.registers[source]).equals(0))

    def call_step(self, function: Register, source: Register) -> None:
        self.keep(self.f.call("i64", "PyObject_CallOneArg", function, self.registers[source]))

    def call_if_any_step(self, function: Register, source: Register, items: Register) -> None:
        with self.f.when(self.f.call("i64", "PySet_Size", items).differs(0)):
            self.call_step(function, source)


def _global(f: Function, name: str) -> Register:
    return Register(f, "ptr", f.module.data(name, "external global i64")).convert("ptrtoint", "i64")


def _is_interrupted(f: Function) -> Register:
    """A guard that raises has merely failed, but Ctrl-C may come while one runs Python."""
    return f.call("i32", "PyErr_ExceptionMatches", _global(f, "PyExc_KeyboardInterrupt")[0]).differs(0)


def _attempt(f: Function) -> None:
    """Give the variant's result, 0 with an exception set, MISMATCH, or _DECLINED if Python is to run the call."""
    variant, arguments = f.arguments
    count = variant[REGISTERS]
    registers = f.define("ptr", f"alloca i64, {count * 2 + variant[FRAME_WORDS] + 1}").convert("ptrtoint", "i64")
    held = registers + count * WORD
    call = held + (count + 1) * WORD
    held[0], outcome = 0, Variable(f, "i64", frame.MISMATCH)

    def walk_in_any_case(steps: Register) -> None:
        with f.when(steps.differs(0)):
            pending = [Variable(f, "i64") for _ in range(3)]
            f.call("void", "PyErr_Fetch", *(part.slot for part in pending))
            f.call("i64", "walk", steps, arguments, registers, held, call)
            f.call("void", "PyErr_Restore", *(part.get() for part in pending))

    passes = f.call("i64", "walk", variant[GUARDS], arguments, registers, held, call).differs(0)
    with f.when(~passes):
        with f.when(_is_interrupted(f), rarely=True):
            outcome.set(0)
        with f.when(outcome.get().differs(0)):
            f.call("void", "PyErr_Clear")
    with f.when(passes & variant[KERNEL].equals(0)):
        outcome.set(_DECLINED)
    with f.when(passes & variant[KERNEL].differs(0)):
        call[frame.STATUS], call[frame.THREAD_STATE], call[frame.CALLER] = 0, 0, f.call("i64", "pthread_self")
        call[frame.TURN_ENDS] = 0
        call[frame.VARIANT], call[frame.ARGUMENTS], call[frame.REGISTERS] = variant, arguments, registers
        status = f.call("i64", variant[KERNEL], call)
        take_gil(f, call)
        with f.when(status >= 0):
            outcome.set(retain(f, f.call("i64", "walk", variant[EXITS][status], arguments, registers, held, call)))
        with f.when(status < frame.MISMATCH, rarely=True):
            outcome.set(0)
            _raise(f, variant, call, outcome)
            walk_in_any_case(variant[outcome.get().equals(_DECLINED).convert("zext", "i64") + UNWIND])
        walk_in_any_case(variant[UNLOCK])
    with f.counting(1, held[0] + 1) as at:
        drop(f, held[at])
    f.give(outcome.get())


def _host(f: Function) -> None:
    """Make a host call, and give the status. The GIL stays held until the next poll."""
    call, number = f.arguments
    take_gil(f, call)
    variant = call[frame.VARIANT]
    held = f.define("ptr", f"alloca i64, {variant[REGISTERS] + 1}").convert("ptrtoint", "i64")
    held[0] = 0
    done = f.call("i64", "walk", variant[CALLBACKS][number], call[frame.ARGUMENTS], call[frame.REGISTERS], held, call)
    with f.counting(1, held[0] + 1) as at:
        drop(f, held[at])
    with f.when(done.equals(0)):
        call[frame.STATUS] = frame.EXCEPTION_SET
    f.give(call[frame.STATUS])


def _raise(f: Function, variant: Register, call: Register, outcome: Variable) -> None:
    """Unless an exception is set already, have Python make one from a copy of the frame."""
    with f.when(call[frame.STATUS].differs(frame.EXCEPTION_SET)):
        words = f.call("i64", "PyBytes_FromStringAndSize", call, variant[FRAME_WORDS] * WORD)
        with f.when(words.differs(0)):
            error = f.call("i64", "PyObject_CallOneArg", variant[ON_FAULT], words)
            drop(f, words)
            with f.when(is_none := error.equals(_global(f, "_Py_NoneStruct"))):
                outcome.set(_DECLINED)
            with f.when(error.differs(0) & ~is_none):
                f.call("void", "PyErr_SetObject", error[objects.CLASS], error)
            drop(f, error)


def _entry(f: Function) -> None:
    """A `vectorcallfunc`. If no variant takes the call, the table's fallback is given it, and chooses what does."""
    function, arguments, count, keywords = f.arguments
    table = (function + setting(f, objects.TABLE_OFFSET))[0]
    keeper = retain(f, table[KEEPER])

    def finish(result: Register) -> None:
        drop(f, keeper)
        f.give(result)

    def hand_to(callee: Register) -> Register:
        """Takes over the reference, which is 0 after an exception."""
        with f.when(callee.equals(0), rarely=True):
            finish(callee)
        result = f.call("i64", "PyObject_Vectorcall", callee, arguments, count, keywords)
        drop(f, callee)
        return result

    with f.counting(FIRST_VARIANT, None) as at:
        variant = table[at]
        with f.when(variant.equals(0)):
            finish(hand_to(hand_to(f.call("i64", "PyObject_GetAttr", function, table[FALLBACK]))))
        names = variant[KEYWORDS]
        same_names = Variable(f, "i1", names.equals(keywords))
        with f.when(~same_names.get() & names.differs(0) & keywords.differs(0)):
            same_names.set(f.call("i32", "PyObject_RichCompareBool", names, keywords, c_int(f, _EQUAL)).equals(1))
        with f.when(low_bits(count, 63).equals(variant[POSITIONAL]) & same_names.get()):
            result = f.call("i64", "attempt", variant, arguments)
            with f.when(result.equals(_DECLINED)):
                finish(hand_to(retain(f, variant[IN_PYTHON])))
            with f.when(result.differs(frame.MISMATCH)):
                finish(result)


def generate_stopgap(module: Module) -> None:
    """An entry that only asks the instance's `_choose`. It serves while the real one is being compiled."""
    f = module.function("thalweg_stopgap", "i64", ["i64"] * 4)
    function, *call = f.arguments
    name = f.address_of(module.data("name", 'private constant [8 x i8] c"_choose\\00"'))
    answer = f.call("i64", "PyObject_GetAttrString", function, name)
    for _ in range(2):
        with f.when(answer.equals(0)):
            f.give(0)
        callee, answer = answer, f.call("i64", "PyObject_Vectorcall", answer, *call)
        drop(f, callee)
    f.give(answer)
