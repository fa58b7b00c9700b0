"""Generate the pool of reference-counted blocks.

Freed blocks wait in size classes, four to each power of two, so that large buffers stay mapped between calls. Every
step is one atomic operation and there is no lock, so a child may be forked at any moment.

The host's smallest blocks go straight back to `malloc`, whose cache for each thread needs no atomic operation.

A block that a loop is done with first waits among the few *spares* of its function, which no other thread sees. While
the host's pool holds much, a thread ages its blocks, and frees those that nothing has taken for a second.

The host has one pool and each device another. A device's blocks have their headers on the host.
"""

import mmap
import sys

from thalweg.backends.llvm.builder import WORD, Function, Module, Register, Variable, Word
from thalweg.backends.llvm.runtime.thread_pool import start_thread
from thalweg.target import FRESH_PAGES_FROM

HEADER_BYTES = 64
# A block whose rows start with references has their count and the width of a row in `REFERRING`, and then its size.
REFERENCES, CAPACITY, _SIZE_CLASS, OBJECT, _POOL, DATA, REFERRING = range(7)
# A block of this class has no memory of its own, and holds a reference to a Python object instead.
_FOREIGN = -1
_CLASSES, _WAYS = 256, 16
# A smaller block comes from `malloc`, and has its alignment. Any other is aligned to a cache line.
ALIGNED_FROM = 193
# A large array may take a block of up to four times its size, and a huge one only of the next class.
_ROOMY_FROM, _ROOMY_CLASSES, _HUGE_CLASSES = 2**19, 9, 2
SPARES = 8
# A shelf holds the address of a block, with its age in ticks in the low bits.
_AGED_FROM, _TICK_MICROSECONDS, _OLDEST = 2**26, 250_000, 3
_PAGES_RETURNED_FROM = 2**17
_LARGEST = 2**56
_HUGE_PAGES_FROM, _MADVISE_HUGE_PAGES, _MAP_FIXED = 2**22, 14, 0x10

# The words of a pool; the host's is exported as `thalweg_memory`. Python sets the limit, and for a device the
# functions `allocate(pool, size)`, which gives an address or 0, and `free(pool, address)`.
POOLED_BYTES, POOL_LIMIT, LIVE_BLOCKS, ALLOCATE, FREE, IS_AGEING = range(6)
_SHELVES = 8
POOL_WORDS = _SHELVES + _CLASSES * _WAYS


def generate(module: Module) -> None:
    module.data("thalweg_memory", f"global [{POOL_WORDS} x i64] zeroinitializer, align 64")
    _trim(module.function("thalweg_trim", "void", ["i64"]))
    _age(module.function("age_blocks", "i64", ["i64"], "internal"))
    _take(module.function("take_block", "i64", ["i64", "i64"], "internal"))
    _adopt(module.function("adopt_object", "i64", ["i64"], "internal"))
    _retain(module.function("thalweg_retain", "void", ["i64"]))
    _let_go(module.function("let_go", "void", ["i64"], "internal"))
    _release(module.function("thalweg_release", "void", ["i64"]))
    _acquire(module.function("thalweg_acquire", "i64", ["i64", "ptr", "i64", "ptr"]))
    _set_aside(module.function("thalweg_set_aside", "void", ["ptr", "ptr"]))
    _release_spares(module.function("thalweg_release_spares", "void", ["ptr"]))
    _clear(module.function("thalweg_clear", "void", ["ptr", "i64"]))


def host_pool(f: Function) -> Register:
    f.module.declarations.setdefault("thalweg_memory", "@thalweg_memory = external global i64")
    return f.address_of("@thalweg_memory")


def _word(pool: Register, word: Word) -> Register:
    return pool.offset(word * WORD)


def is_block(owner: Register) -> Register:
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
    block = f.atomic("xchg", _word(pool, position), 0) & -HEADER_BYTES
    with f.when(block.differs(0)):
        f.atomic("sub", _word(pool, POOLED_BYTES), block[CAPACITY])
    return block


def _evict(f: Function, pool: Register, position: Register) -> None:
    with f.when((block := _unshelve(f, pool, position)).differs(0)):
        # `free` alone may leave the pages with the C library.
        with f.when(pool[ALLOCATE].equals(0) & (block[CAPACITY] >= _PAGES_RETURNED_FROM)):
            first, end = _whole_pages(block[DATA], block[CAPACITY])
            f.call("i32", "madvise", first, end - first, f.word(mmap.MADV_DONTNEED, "i32"))
        _free(f, block)


def _evict_below(f: Function, pool: Register, end: Word) -> None:
    with f.counting(_SHELVES, end) as position, f.when(f.atomic_load(_word(pool, position)).differs(0)):
        _evict(f, pool, position)


def _trim(f: Function) -> None:
    _evict_below(f, f.arguments[0], POOL_WORDS)
    f.give()


def _claims_ageing(f: Function, pool: Register) -> Register:
    """Whether the pool needs a thread to age it, has none, and is now marked as having one."""
    is_claimed = Variable(f, "i1", 0)
    is_needed = (f.atomic_load(_word(pool, POOLED_BYTES)) >= _AGED_FROM) & pool[ALLOCATE].equals(0)
    with f.when(is_needed), f.when(f.atomic_load(_word(pool, IS_AGEING)).equals(0)):
        is_claimed.set(f.swap_if(_word(pool, IS_AGEING), 0, 1))
    return is_claimed.get()


def _age(f: Function) -> None:
    """The body of a thread, which ends once the pool holds little."""
    (pool,) = f.arguments
    with f.loop() as ticks:
        f.call("i32", "usleep", f.word(_TICK_MICROSECONDS, "i32"))
        with f.counting(_SHELVES, POOL_WORDS) as position:
            with f.when((shelved := f.atomic_load(_word(pool, position))).differs(0)):
                is_old = (shelved & (HEADER_BYTES - 1)) >= _OLDEST
                with f.when(is_old):
                    _evict(f, pool, position)
                with f.when(~is_old):
                    f.swap_if(_word(pool, position), shelved, shelved + 1)
        f.atomic("xchg", _word(pool, IS_AGEING), 0)
        ticks.exit_if(~_claims_ageing(f, pool))
    f.give(0)


def _whole_pages(start: Register, size: Register) -> tuple[Register, Register]:
    return (start + mmap.PAGESIZE - 1) & -mmap.PAGESIZE, (start + size) & -mmap.PAGESIZE


def _prefer_huge_pages(f: Function, start: Register, size: Register) -> None:
    if sys.platform == "linux":
        f.call("i32", "madvise", start, size, f.word(_MADVISE_HUGE_PAGES, "i32"))


def _is_small(pool: Register, capacity: Register) -> Register:
    return (capacity < ALIGNED_FROM) & pool[ALLOCATE].equals(0)


def _take(f: Function) -> None:
    """A block of at least this many bytes, with one reference; or 0."""
    pool, wanted = f.arguments
    with f.when(wanted.binary("icmp ugt", _LARGEST)):
        f.give(0)
    last = wanted.maximum(HEADER_BYTES) - 1
    shift = f.word(61) - f.call("i64", "llvm.ctlz.i64", last, f.constant("i1", "true"))
    size_class, capacity = shift * 4 + ((last >> shift) & 3), ((last >> shift) + 1) << shift

    def give(block: Register, data: Register) -> None:
        block[REFERENCES], block[CAPACITY], block[_SIZE_CLASS] = 1, capacity, size_class
        block[_POOL], block[DATA], block[REFERRING] = pool, data, 0
        f.atomic("add", _word(pool, LIVE_BLOCKS), 1)
        f.give(block)

    with f.when(_is_small(pool, capacity)):
        with f.when((block := f.call("i64", "malloc", capacity + HEADER_BYTES)).differs(0)):
            give(block, block + HEADER_BYTES)
    # Arrays that shrink from trip to trip would otherwise leave a block behind in every class.
    is_huge = capacity >= FRESH_PAGES_FROM
    classes = is_huge.select(_HUGE_CLASSES, (capacity >= _ROOMY_FROM).select(_ROOMY_CLASSES, 1))
    with f.counting(size_class * _WAYS + _SHELVES, (size_class + classes) * _WAYS + _SHELVES) as position:
        with (
            f.when(f.atomic_load(_word(pool, position)).differs(0)),
            f.when((block := _unshelve(f, pool, position)).differs(0)),
        ):
            block[REFERENCES] = 1
            f.give(block)
    # Only smaller blocks make room for a huge one, so that a program that repeats soon has all that it needs.
    with f.when(is_huge & pool[ALLOCATE].equals(0)):
        _evict_below(f, pool, size_class * _WAYS + _SHELVES)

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
    with f.when(is_block(owner)):
        f.atomic("add", owner.offset(REFERENCES * WORD), 1)
    f.give()


def _let_go(f: Function) -> None:
    """Release all that a block refers to. No program can make a chain of references that is long, or a cycle."""
    (block,) = f.arguments
    count, width = block[REFERRING] & 0xFF, block[REFERRING] >> 8
    block[REFERRING], row = 0, Variable(f, "i64", block[DATA])
    with f.loop() as rows:
        rows.exit_if(row.get() >= block[DATA] + block[REFERRING + 1])
        with f.counting(0, count) as at, f.when(is_block(owner := row.get()[at * 2])):
            f.call("void", "thalweg_release", owner)
        row.set(row.get() + width * WORD)
    f.give()


def _empty(f: Function, block: Register) -> None:
    with f.when(block[REFERRING].differs(0)):
        f.call("void", "let_go", block)


def _release(f: Function) -> None:
    (block,) = f.arguments
    with f.when(is_block(block)):
        with f.when(~is_alone(f, block)), f.when(f.atomic("sub", block.offset(REFERENCES * WORD), 1).differs(1)):
            f.give()
        with f.when(is_foreign(block), rarely=True):
            state = f.call("i32", "PyGILState_Ensure")
            f.call("void", "Py_DecRef", block[OBJECT])
            f.call("void", "PyGILState_Release", state)
            _free(f, block)
            f.give()
        _empty(f, block)
        pool, capacity, first = block[_POOL], block[CAPACITY], block[_SIZE_CLASS] * _WAYS + _SHELVES
        limit = pool[POOL_LIMIT]
        with f.when((capacity <= limit) & ~_is_small(pool, capacity)):
            # A full pool holds what an earlier phase of the program needed, so all of that goes.
            with f.when(f.atomic("add", _word(pool, POOLED_BYTES), capacity) + capacity > limit):
                f.call("void", "thalweg_trim", pool)
            with f.counting(first, first + _WAYS) as position, f.when(f.atomic_load(_word(pool, position)).equals(0)):
                with f.when(f.swap_if(_word(pool, position), 0, block)):
                    with f.when(_claims_ageing(f, pool), rarely=True):
                        # If the system refuses a thread, the next release asks again.
                        pool[IS_AGEING] = start_thread(f, "age_blocks", pool).convert("zext", "i64")
                    f.give()
            f.atomic("sub", _word(pool, POOLED_BYTES), capacity)
        _free(f, block)
    f.give()


def is_alone(f: Function, block: Register) -> Register:
    return f.atomic_load(block.offset(REFERENCES * WORD)).equals(1)


def _acquire(f: Function) -> None:
    """Make the slot the only holder of a block of this size: the one it has, a spare, or else one of the pool's."""
    pool, slot, wanted, spares = f.arguments
    held = slot[0]
    with f.when(is_block(held)):
        is_ours = held[_POOL].equals(pool) & ~is_foreign(held)
        with f.when(is_alone(f, held) & is_ours & wanted.binary("icmp ule", held[CAPACITY])):
            _empty(f, held)
            f.give(held)
        f.call("void", "thalweg_release", held)
    with f.when(spares.convert("ptrtoint", "i64").differs(0)):
        with f.counting(0, SPARES) as at, f.when((spare := spares[at]).differs(0)):
            room = spare[CAPACITY]
            with f.when(wanted.binary("icmp ule", room) & (room <= wanted + (wanted >> 1)) & spare[_POOL].equals(pool)):
                slot[0], spares[at] = spare, 0
                f.give(spare)
        f.call("void", "thalweg_release_spares", spares)
    slot[0] = block = f.call("i64", "take_block", pool, wanted)
    f.give(block)


def _set_aside(f: Function) -> None:
    """Empty the slot. Its block becomes a spare if nothing else holds it."""
    slot, spares = f.arguments
    held = slot[0]
    slot[0] = 0
    with f.when(is_alone(f, held) & ~is_foreign(held)), f.counting(0, SPARES) as at, f.when(spares[at].equals(0)):
        _empty(f, held)
        spares[at] = held
        f.give()
    f.call("void", "thalweg_release", held)
    f.give()


def _release_spares(f: Function) -> None:
    (spares,) = f.arguments
    with f.counting(0, SPARES) as at, f.when((spare := spares[at]).differs(0)):
        spares[at] = 0
        f.call("void", "thalweg_release", spare)
    f.give()


def _clear(f: Function) -> None:
    """Set so many bytes of a block to zero."""
    start, size = f.arguments[0].convert("ptrtoint", "i64"), f.arguments[1]

    def fill(first: Register, end: Register) -> None:
        f.call("i64", "memset", first, f.word(0, "i32"), end - first)

    with f.when(size >= FRESH_PAGES_FROM):
        first, end = _whole_pages(start, size)
        how = mmap.PROT_READ | mmap.PROT_WRITE, mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS | _MAP_FIXED, -1
        with f.when(f.call("i64", "mmap", first, end - first, *(f.word(n, "i32") for n in how), 0).equals(first)):
            _prefer_huge_pages(f, first, end - first)
            fill(start, first)
            fill(end, start + size)
            f.give()
    fill(start, start + size)
    f.give()
