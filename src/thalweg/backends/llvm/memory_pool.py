"""Generate the pool of reference-counted blocks.

Freed blocks wait in size classes, four to each power of two, so that large buffers stay mapped between calls. Every
step is one atomic operation and there is no lock, so a child may be forked at any moment.

The host has one pool and each device another. A device's blocks have their headers on the host.
"""

import mmap
import sys

from thalweg.backends.llvm.builder import WORD, Function, Module, Register, Word
from thalweg.target import FRESH_PAGES_FROM

HEADER_BYTES = 64
REFERENCES, CAPACITY, _SIZE_CLASS, OBJECT, _POOL, DATA = range(6)
# A block of this class has no memory of its own, and holds a reference to a Python object instead.
_FOREIGN = -1
_CLASSES, _WAYS = 256, 16
# A large array may take a block of up to four times its size.
_ROOMY_FROM, _ROOMY_CLASSES = 2**19, 9
_LARGEST = 2**56
_HUGE_PAGES_FROM, _MADVISE_HUGE_PAGES, _MAP_FIXED = 2**22, 14, 0x10

# The words of a pool; the host's is exported as `thalweg_memory`. Python sets the limit, and for a device the
# functions `allocate(pool, size)`, which gives an address or 0, and `free(pool, address)`.
POOLED_BYTES, POOL_LIMIT, LIVE_BLOCKS, ALLOCATE, FREE = range(5)
_SHELVES = 8
POOL_WORDS = _SHELVES + _CLASSES * _WAYS


def generate(module: Module) -> None:
    module.data("thalweg_memory", f"global [{POOL_WORDS} x i64] zeroinitializer, align 64")
    _trim(module.function("thalweg_trim", "void", ["i64"]))
    _take(module.function("take_block", "i64", ["i64", "i64"], "internal"))
    _adopt(module.function("adopt_object", "i64", ["i64"], "internal"))
    _retain(module.function("thalweg_retain", "void", ["i64"]))
    _release(module.function("thalweg_release", "void", ["i64"]))
    _acquire(module.function("thalweg_acquire", "i64", ["i64", "ptr", "i64"]))
    _clear(module.function("thalweg_clear", "void", ["ptr", "i64"]))


def host_pool(f: Function) -> Register:
    f.module.declarations.setdefault("thalweg_memory", "@thalweg_memory = external global i64")
    return f.address_of("@thalweg_memory")


def _word(pool: Register, word: Word) -> Register:
    return pool.offset(word * WORD)


def _is_block(owner: Register) -> Register:
    return owner.differs(0) & (owner & 1).equals(0)


def is_foreign(block: Register) -> Register:
    return block[_SIZE_CLASS].equals(_FOREIGN)


def _free(f: Function, block: Register) -> None:
    pool = block[_POOL]
    f.atomic("sub", _word(pool, LIVE_BLOCKS), 1)
    with f.when(pool[FREE].differs(0)):
        f.call("i64", pool[FREE], pool, block[DATA])
    f.call("void", "free", block)


def _unshelve(f: Function, pool: Register, position: Register) -> Register:
    block = f.atomic("xchg", _word(pool, position), 0)
    with f.when(block.differs(0)):
        f.atomic("sub", _word(pool, POOLED_BYTES), block[CAPACITY])
    return block


def _trim(f: Function) -> None:
    (pool,) = f.arguments
    with f.counting(_SHELVES, POOL_WORDS) as position, f.when(f.atomic_load(_word(pool, position)).differs(0)):
        with f.when((block := _unshelve(f, pool, position)).differs(0)):
            _free(f, block)
    f.give()


def _prefer_huge_pages(f: Function, start: Register, size: Register) -> None:
    if sys.platform == "linux":
        f.call("i32", "madvise", start, size, f.word(_MADVISE_HUGE_PAGES, "i32"))


def _take(f: Function) -> None:
    """A block of at least this many bytes, with one reference; or 0."""
    pool, wanted = f.arguments
    with f.when(wanted.binary("icmp ugt", _LARGEST)):
        f.give(0)
    last = wanted.maximum(256) - 1
    shift = f.word(61) - f.call("i64", "llvm.ctlz.i64", last, f.constant("i1", "true"))
    size_class, capacity = shift * 4 + ((last >> shift) & 3), ((last >> shift) + 1) << shift
    # Arrays that shrink from trip to trip would otherwise leave a block behind in every class.
    classes = (capacity >= _ROOMY_FROM).select(_ROOMY_CLASSES, 1)
    with f.counting(size_class * _WAYS + _SHELVES, (size_class + classes) * _WAYS + _SHELVES) as position:
        with (
            f.when(f.atomic_load(_word(pool, position)).differs(0)),
            f.when((block := _unshelve(f, pool, position)).differs(0)),
        ):
            block[REFERENCES] = 1
            f.give(block)

    def give(block: Register, data: Register) -> None:
        block[REFERENCES], block[CAPACITY], block[_SIZE_CLASS] = 1, capacity, size_class
        block[_POOL], block[DATA] = pool, data
        f.atomic("add", _word(pool, LIVE_BLOCKS), 1)
        f.give(block)

    place, is_device = f.stack("i64"), pool[ALLOCATE].differs(0)
    size = is_device.select(0, capacity) + HEADER_BYTES
    with f.counting(0, 2):
        with f.when(f.call("i32", "posix_memalign", place, HEADER_BYTES, size).equals(0)):
            block = place[0]
            with f.when(~is_device):
                with f.when(capacity >= _HUGE_PAGES_FROM):
                    _prefer_huge_pages(f, block & -mmap.PAGESIZE, capacity)
                give(block, block + HEADER_BYTES)
            with f.when((data := f.call("i64", pool[ALLOCATE], pool, capacity)).differs(0)):
                give(block, data)
            f.call("void", "free", block)
        f.call("void", "thalweg_trim", pool)
    f.give(0)


def _adopt(f: Function) -> None:
    """A block that keeps the object alive; or 0."""
    block = f.call("i64", "malloc", HEADER_BYTES)
    with f.when(block.differs(0)):
        f.call("void", "Py_IncRef", f.arguments[0])
        block[REFERENCES], block[CAPACITY], block[_SIZE_CLASS], block[OBJECT] = 1, 0, _FOREIGN, f.arguments[0]
        block[_POOL] = host_pool(f)
        f.atomic("add", _word(host_pool(f), LIVE_BLOCKS), 1)
    f.give(block)


def _retain(f: Function) -> None:
    (owner,) = f.arguments
    with f.when(_is_block(owner)):
        f.atomic("add", owner.offset(REFERENCES * WORD), 1)
    f.give()


def _release(f: Function) -> None:
    (block,) = f.arguments
    with f.when(_is_block(block)), f.when(f.atomic("sub", block.offset(REFERENCES * WORD), 1).equals(1)):
        with f.when(is_foreign(block), rarely=True):
            state = f.call("i32", "PyGILState_Ensure")
            f.call("void", "Py_DecRef", block[OBJECT])
            f.call("void", "PyGILState_Release", state)
            _free(f, block)
            f.give()
        pool, capacity, first = block[_POOL], block[CAPACITY], block[_SIZE_CLASS] * _WAYS + _SHELVES
        limit = pool[POOL_LIMIT]
        with f.when(capacity <= limit):
            # A full pool holds what an earlier phase of the program needed, so all of that goes.
            with f.when(f.atomic("add", _word(pool, POOLED_BYTES), capacity) + capacity > limit):
                f.call("void", "thalweg_trim", pool)
            with f.counting(first, first + _WAYS) as position, f.when(f.atomic_load(_word(pool, position)).equals(0)):
                with f.when(f.swap_if(_word(pool, position), 0, block)):
                    f.give()
            f.atomic("sub", _word(pool, POOLED_BYTES), capacity)
        _free(f, block)
    f.give()


def _acquire(f: Function) -> None:
    """Make the slot the only holder of a block of this size, which is the one it has if that will do."""
    pool, slot, wanted = f.arguments
    held = slot[0]
    with f.when(_is_block(held)):
        is_alone = f.atomic_load(held.offset(REFERENCES * WORD)).equals(1)
        with f.when(is_alone & wanted.binary("icmp ule", held[CAPACITY])):
            f.give(held)
        f.call("void", "thalweg_release", held)
    slot[0] = block = f.call("i64", "take_block", pool, wanted)
    f.give(block)


def _clear(f: Function) -> None:
    """Set so many bytes of a block to zero."""
    start, size = f.arguments[0].convert("ptrtoint", "i64"), f.arguments[1]

    def fill(first: Register, end: Register) -> None:
        f.call("i64", "memset", first, f.word(0, "i32"), end - first)

    with f.when(size >= FRESH_PAGES_FROM):
        first, end = (start + mmap.PAGESIZE - 1) & -mmap.PAGESIZE, (start + size) & -mmap.PAGESIZE
        how = mmap.PROT_READ | mmap.PROT_WRITE, mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS | _MAP_FIXED, -1
        with f.when(f.call("i64", "mmap", first, end - first, *(f.word(n, "i32") for n in how), 0).equals(first)):
            _prefer_huge_pages(f, first, end - first)
            fill(start, first)
            fill(end, start + size)
            f.give()
    fill(start, start + size)
    f.give()
