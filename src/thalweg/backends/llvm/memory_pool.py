"""Generate the pool of reference-counted blocks.

Freed blocks wait in size classes, four to each power of two, so that large buffers stay mapped between calls. Every
step is one atomic operation and there is no lock, so a child may be forked at any moment.
"""

import os
import sys

from thalweg.backends.llvm.builder import WORD, Function, Module, Register

HEADER_BYTES = 64
_REFERENCES, CAPACITY, _SIZE_CLASS = range(3)
# A block of this class has no memory of its own, and holds a reference to a Python object instead.
_FOREIGN, OBJECT = -1, 3
_CLASSES, _WAYS = 256, 16
# A large array may take a block of up to four times its size.
_ROOMY_FROM, _ROOMY_CLASSES = 2**19, 9
_LARGEST = 2**56
_HUGE_PAGES_FROM, _MADVISE_HUGE_PAGES = 2**22, 14

# The words of the exported `thalweg_memory`. Python sets the limit.
POOLED_BYTES, POOL_LIMIT, LIVE_BLOCKS = range(3)


def generate(module: Module) -> None:
    module.data("thalweg_memory", "global [8 x i64] zeroinitializer, align 64")
    module.data("shelves", f"internal global [{_CLASSES * _WAYS} x i64] zeroinitializer, align 64")
    _trim(module.function("thalweg_trim", "void", []))
    _take(module.function("take_block", "i64", ["i64"], "internal"))
    _adopt(module.function("adopt_object", "i64", ["i64"], "internal"))
    _retain(module.function("thalweg_retain", "void", ["i64"]))
    _release(module.function("thalweg_release", "void", ["i64"]))
    _acquire(module.function("thalweg_acquire", "i64", ["ptr", "i64"]))


def _count(f: Function, word: int) -> Register:
    return f.address_of("@thalweg_memory").offset(word * WORD)


def _shelf(f: Function, position: Register) -> Register:
    return f.address_of("@shelves").offset(position * WORD)


def _is_block(owner: Register) -> Register:
    return owner.differs(0) & (owner & 1).equals(0)


def is_foreign(block: Register) -> Register:
    return block[_SIZE_CLASS].equals(_FOREIGN)


def _free(f: Function, block: Register) -> None:
    f.atomic("sub", _count(f, LIVE_BLOCKS), 1)
    f.call("void", "free", block)


def _unshelve(f: Function, position: Register) -> Register:
    block = f.atomic("xchg", _shelf(f, position), 0)
    with f.when(block.differs(0)):
        f.atomic("sub", _count(f, POOLED_BYTES), block[CAPACITY])
    return block


def _trim(f: Function) -> None:
    with f.counting(0, _CLASSES * _WAYS) as position, f.when(f.atomic_load(_shelf(f, position)).differs(0)):
        with f.when((block := _unshelve(f, position)).differs(0)):
            _free(f, block)
    f.give()


def _take(f: Function) -> None:
    """A block of at least this many bytes, with one reference; or 0."""
    (wanted,) = f.arguments
    with f.when(wanted.binary("icmp ugt", _LARGEST)):
        f.give(0)
    last = wanted.maximum(256) - 1
    shift = f.word(61) - f.call("i64", "llvm.ctlz.i64", last, f.constant("i1", "true"))
    size_class, capacity = shift * 4 + ((last >> shift) & 3), ((last >> shift) + 1) << shift
    # Arrays that shrink from trip to trip would otherwise leave a block behind in every class.
    classes = (capacity >= _ROOMY_FROM).select(_ROOMY_CLASSES, 1)
    with f.counting(size_class * _WAYS, (size_class + classes) * _WAYS) as position:
        with (
            f.when(f.atomic_load(_shelf(f, position)).differs(0)),
            f.when((block := _unshelve(f, position)).differs(0)),
        ):
            block[_REFERENCES] = 1
            f.give(block)
    place = f.stack("i64")
    with f.counting(0, 2):
        with f.when(f.call("i32", "posix_memalign", place, HEADER_BYTES, capacity + HEADER_BYTES).equals(0)):
            block = place[0]
            if sys.platform == "linux":
                with f.when(capacity >= _HUGE_PAGES_FROM):
                    page = block & -os.sysconf("SC_PAGE_SIZE")
                    f.call("i32", "madvise", page, capacity, f.word(_MADVISE_HUGE_PAGES, "i32"))
            block[_REFERENCES], block[CAPACITY], block[_SIZE_CLASS] = 1, capacity, size_class
            f.atomic("add", _count(f, LIVE_BLOCKS), 1)
            f.give(block)
        f.call("void", "thalweg_trim")
    f.give(0)


def _adopt(f: Function) -> None:
    """A block that keeps the object alive; or 0."""
    block = f.call("i64", "malloc", HEADER_BYTES)
    with f.when(block.differs(0)):
        f.call("void", "Py_IncRef", f.arguments[0])
        block[_REFERENCES], block[CAPACITY], block[_SIZE_CLASS], block[OBJECT] = 1, 0, _FOREIGN, f.arguments[0]
        f.atomic("add", _count(f, LIVE_BLOCKS), 1)
    f.give(block)


def _retain(f: Function) -> None:
    (owner,) = f.arguments
    with f.when(_is_block(owner)):
        f.atomic("add", owner.offset(_REFERENCES * WORD), 1)
    f.give()


def _release(f: Function) -> None:
    (block,) = f.arguments
    with f.when(_is_block(block)), f.when(f.atomic("sub", block.offset(_REFERENCES * WORD), 1).equals(1)):
        with f.when(is_foreign(block), rarely=True):
            state = f.call("i32", "PyGILState_Ensure")
            f.call("void", "Py_DecRef", block[OBJECT])
            f.call("void", "PyGILState_Release", state)
            _free(f, block)
            f.give()
        capacity, first, limit = block[CAPACITY], block[_SIZE_CLASS] * _WAYS, _count(f, POOL_LIMIT)[0]
        with f.when(capacity <= limit):
            # A full pool holds what an earlier phase of the program needed, so all of that goes.
            with f.when(f.atomic("add", _count(f, POOLED_BYTES), capacity) + capacity > limit):
                f.call("void", "thalweg_trim")
            with f.counting(first, first + _WAYS) as position, f.when(f.atomic_load(_shelf(f, position)).equals(0)):
                with f.when(f.swap_if(_shelf(f, position), 0, block)):
                    f.give()
            f.atomic("sub", _count(f, POOLED_BYTES), capacity)
        _free(f, block)
    f.give()


def _acquire(f: Function) -> None:
    """Make the slot the only holder of a block of this size, which is the one it has if that will do."""
    slot, wanted = f.arguments
    held = slot[0]
    with f.when(_is_block(held)):
        is_alone = f.atomic_load(held.offset(_REFERENCES * WORD)).equals(1)
        with f.when(is_alone & wanted.binary("icmp ule", held[CAPACITY])):
            f.give(held)
        f.call("void", "thalweg_release", held)
    slot[0] = block = f.call("i64", "take_block", wanted)
    f.give(block)
