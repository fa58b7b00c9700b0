"""Find how far down a thread's stack a recursion may go. The system is asked once for each thread."""

from thalweg.backends.llvm.builder import Function, Module, Register
from thalweg.target import Processor

# What the deepest function may need below itself: its arrays, the runtime, and Python's signal handlers.
_RESERVED_BYTES = 2**19
# A stack with no limit would let an endless recursion take all memory.
_LARGEST_STACK = 2**30


def generate(module: Module, processor: Processor) -> None:
    f = module.function("thalweg_stack_floor", "i64", [])
    key = f.address_of(module.data("stack_floors", "internal global [4 x i64] zeroinitializer"))
    f.call("i32", "PyThread_tss_create", key)
    with f.when((known := f.call("i64", "PyThread_tss_get", key)).differs(0)):
        f.give(known)
    low, size = (_darwin_stack if "apple" in processor.triple else _posix_stack)(f, f.call("i64", "pthread_self"))
    f.call("i32", "PyThread_tss_set", key, floor := low + (size >> 1).minimum(_RESERVED_BYTES))
    f.give(floor)


def _posix_stack(f: Function, thread: Register) -> tuple[Register, Register]:
    """Its lowest address, and its size. If the system cannot tell, the reserve counts as all that is left."""
    attributes, low, size = f.stack("[16 x i64]"), f.stack("i64"), f.stack("i64")
    with f.when(f.call("i32", "pthread_getattr_np", thread, attributes).differs(0), rarely=True):
        f.give(low.convert("ptrtoint", "i64") - _RESERVED_BYTES)
    f.call("i32", "pthread_attr_getstack", attributes, low, size)
    f.call("i32", "pthread_attr_destroy", attributes)
    usable = size[0].minimum(_LARGEST_STACK)
    return low[0] + size[0] - usable, usable


def _darwin_stack(f: Function, thread: Register) -> tuple[Register, Register]:
    size = f.call("i64", "pthread_get_stacksize_np", thread)
    return f.call("i64", "pthread_get_stackaddr_np", thread) - size, size
