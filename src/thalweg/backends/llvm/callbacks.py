"""Generate the C functions through which SciPy calls a kernel of two float64 vectors: its input, and one result."""

from thalweg.backends.llvm.builder import WORD, Function, Module, Register
from thalweg.backends.llvm.runtime import frame

_NAN = "0x7FF8000000000000"
# No thread has this number, so the kernel leaves the GIL as its caller has it.
_NO_CALLER = 1


def generate(layout: frame.Layout, has_result_pointer: bool, on_failure: int) -> str:
    """`callback` is `double (int, double *)`, or else `int (double *, intptr_t, double *, void *)`.

    `on_failure` is the address of a Python function that is given the frame's bytes, and raises.
    """
    module = Module()
    if has_result_pointer:
        f = module.function("callback", "i32", ["i64"] * 4)
        values, count, result, _ = f.arguments
        f.give(_call_kernel(f, layout, values, count, result, on_failure).convert("zext", "i32"))
    else:
        f = module.function("callback", "double", ["i32", "i64"])
        count, values = f.arguments
        result = f.stack("double").convert("ptrtoint", "i64")
        has_run = _call_kernel(f, layout, values, count.convert("sext", "i64"), result, on_failure)
        f.give(has_run.select(f.load("double", result.offset(0)), f.constant("double", _NAN)))
    return str(module)


def _call_kernel(
    f: Function, layout: frame.Layout, values: Register, count: Register, result: Register, on_failure: int
) -> Register:
    """Gives whether it succeeded. If not, the first exception is left set in the calling thread."""
    call, numbers = (f.stack(f"[{words} x i64]").convert("ptrtoint", "i64") for words in (layout.words, 3))
    for word in range(frame.HEADER_WORDS):
        call[word] = _NO_CALLER if word == frame.CALLER else 0
    numbers[0], numbers[1], numbers[2] = count, 1, WORD
    for at, (slot, data) in enumerate(zip(layout.inputs, (values, result), strict=True)):
        call[slot.word + frame.OWNER], call[slot.word + frame.DATA] = 0, data
        call[slot.word + frame.SIZES], call[slot.word + frame.STRIDES] = numbers + at * WORD, numbers + 2 * WORD
    with f.when((status := f.call("i64", "kernel", call)) < 0, rarely=True):
        call[frame.STATUS], lock = status, f.call("i32", "PyGILState_Ensure")
        with f.when(f.call("i64", "PyErr_Occurred").equals(0)):
            words = f.call("i64", "PyBytes_FromStringAndSize", call, layout.words * WORD)
            with f.when(words.differs(0)):
                f.call("i64", "PyObject_CallOneArg", on_failure, words)
                f.call("void", "Py_DecRef", words)
        f.call("void", "PyGILState_Release", lock)
    return status >= 0
