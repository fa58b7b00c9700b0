"""Emit foreign calls."""

from collections.abc import Callable

from thalweg.backends.llvm.builder import Function, Register, Variable
from thalweg.backends.llvm.codegen.arithmetic import register_type
from thalweg.backends.llvm.codegen.expressions import Buffer, Expressions
from thalweg.backends.llvm.runtime import frame
from thalweg.backends.llvm.runtime.thread_pool import take_gil
from thalweg.ir.expressions import Memlet
from thalweg.ir.nodes import ForeignCall
from thalweg.runtime.interop.foreign import INVALID_FLAG


def call_c(code: Expressions, node: ForeignCall, locate: Callable[[Memlet], Buffer], *address: Register) -> None:
    """With no `address`, the first value is that."""
    given = [locate(value).data if isinstance(value, Memlet) else code.value(value) for value in node.values]
    answer = code.f.call(register_type(node.results[0].dtype) if node.results else "void", *address, *given)
    code.forget_loads()
    code.known.update(dict.fromkeys(node.results, answer))


def call_ufunc_loop(code: Expressions, node: ForeignCall, entry: Register, locate: Callable[[Memlet], Buffer]) -> None:
    """`entry` points to the loop's address and its data."""
    f, operands = code.f, (*node.values, *node.results)
    pointers, steps, count = f.stack(f"[{len(operands)} x i64]"), f.stack(f"[{len(operands)} x i64]"), f.stack("i64")
    count[0] = code.poly(last.shape[0]) if isinstance(last := operands[-1], Memlet) else 1
    places = []
    for at, value in enumerate(operands):
        places.append(locate(value).data if isinstance(value, Memlet) else f.stack(register_type(value.dtype)))
        if not isinstance(value, Memlet) and at < len(node.values):
            f.store(code.value(value), places[at])
        pointers[at], steps[at] = places[at], code.poly(value.strides()[0]) if isinstance(value, Memlet) else 0
    f.call("void", entry[0], pointers, count, steps, entry[1])
    code.forget_loads()
    for result, place in zip(node.results, places[len(node.values) :], strict=True):
        code.known[result] = f.load(register_type(result.dtype), place)


def call_gufunc_loop(code: Expressions, node: ForeignCall, entry: Register, locate: Callable[[Memlet], Buffer]) -> None:
    """`entry` points to the loop's address, its data, and a function that reads and clears the processor's flags."""
    f, stacks = code.f, [value for value in node.values if isinstance(value, Memlet)]

    def table(words: list[Register]) -> Register:
        place = f.stack(f"[{len(words)} x i64]")
        for at, word in enumerate(words):
            place[at] = word
        return place

    sizes = [code.poly(stacks[0].shape[0]), *(code.value(x) for x in node.values if not isinstance(x, Memlet))]
    steps = [stack.strides()[0] for stack in stacks] + [step for stack in stacks for step in stack.strides()[1:]]
    tables = table([locate(stack).data for stack in stacks]), table(sizes), table(list(map(code.poly, steps)))
    f.call("i32", entry[2])
    f.call("void", entry[0], *tables, entry[1])
    code.forget_loads()
    code.known.update(dict.fromkeys(node.results, (f.call("i32", entry[2]) & INVALID_FLAG).differs(0)))


def has_python_error(f: Function, call: Register) -> Register:
    """Whether a ufunc's loop has set an exception on the caller's thread, which takes the GIL back to look."""
    answer = Variable(f, "i64", 0)
    with f.when(f.call("i64", "pthread_self").equals(call[frame.CALLER])):
        take_gil(f, call)
        answer.set(f.call("i64", "PyErr_Occurred"))
    return answer.get().differs(0)
