"""Generate the code that reads CPython's and NumPy's objects, and that wraps a kernel's memory as an ndarray."""

from typing import Any

import numpy as np

from thalweg.backends.llvm.builder import WORD, Function, Module, Register, Variable, Word
from thalweg.backends.llvm.runtime import frame, memory_pool
from thalweg.runtime.containers.rows import MAY_BE_ARGUMENT, WRITEABLE

# The words of the exported `thalweg_python`, which Python fills.
ARRAY_TYPE, OWNER_TYPE, NEW_FROM_DESCR, SET_BASE, NEW_SCALAR, TABLE_OFFSET, HANDLER = range(7)

# The fields of objects, in words. The payload of an owner is its block.
CLASS, PAYLOAD = 1, 2
DATA, SIZES, STRIDES = 2, 4, 5
_RANK, _DESCRIPTOR, _FLAGS, _HANDLER = 3, 7, 8, 11
_LETTERS, ITEMSIZE = 3, 5

# A result's traits are its rank with its flags.
_CONTIGUOUS, _OWNS_DATA = 0x3, 0x4
HANDLER_FUNCTIONS = tuple(f"thalweg_data_{name}" for name in ("malloc", "calloc", "realloc", "free"))
"""NumPy calls these, in the order of its `PyDataMemAllocator`, for the memory of a result that owns its block."""


def generate(module: Module) -> None:
    module.data("thalweg_python", "global [8 x i64] zeroinitializer")
    _drop_owner(module.function("thalweg_drop_owner", "void", ["i64"]))
    _lend_owner(module.function("thalweg_lend_owner", "i32", ["i64", "i64", "i32"]))
    _new_array(module.function("new_array", "i64", ["i64"] * 4, "internal"))
    _share_array(module.function("thalweg_share_array", "i64", ["i64"] * 3))
    _new_owner(module.function("thalweg_new_owner", "i64", ["i64"] * 2))
    _handler(module)


def setting(f: Function, word: int) -> Register:
    return f.address_of("@thalweg_python")[word]


def retain(f: Function, reference: Register) -> Register:
    f.call("void", "Py_IncRef", reference)
    return reference


def drop(f: Function, reference: Register) -> None:
    f.call("void", "Py_DecRef", reference)


def c_int(f: Function, value: Word) -> Register:
    return f.word(value).convert("trunc", "i32")


def low_bits(word: Register, bits: int) -> Register:
    return word & ((1 << bits) - 1)


def rank_of(array: Register) -> Register:
    return low_bits(array[_RANK], 32)


def expected_traits(dtype: np.dtype[Any], rank: int, writeable: bool | None) -> tuple[int, int]:
    """What `array_traits` must give, and the bits of it that matter."""
    letters = ord(dtype.char) << 8 | ord(dtype.kind)
    # `long` and `long long` are one dtype under two letters, but only its letter tells ml_dtypes' apart.
    ignored = WRITEABLE * (writeable is None) | (0xFF << 40) * (dtype.kind in "iu")
    return (letters << 32 | dtype.itemsize << 16 | WRITEABLE * bool(writeable) | rank) & ~ignored, ~ignored


def array_traits(array: Register) -> Register:
    """One word for an array's dtype, its rank, and whether it is writeable. It is -1 for a foreign byte order."""
    descriptor = array[_DESCRIPTOR]
    letters, layout = descriptor[_LETTERS], array[_FLAGS] & WRITEABLE | rank_of(array)
    traits = low_bits(letters, 16) << 32 | descriptor[ITEMSIZE] << 16 | layout
    return low_bits(letters >> 16, 8).equals(ord(">")).select(-1, traits)


def _drop_owner(f: Function) -> None:
    (owner,) = f.arguments
    kind = owner[CLASS]
    f.call("void", "thalweg_release", owner[PAYLOAD])
    f.call("void", "PyObject_Free", owner)
    drop(f, kind)
    f.give()


def _lend_owner(f: Function) -> None:
    """NumPy lets an array be made writeable again only if its base lends a writeable buffer."""
    owner, view, flags = f.arguments
    block = owner[PAYLOAD]
    data, size = block[memory_pool.DATA], block[memory_pool.CAPACITY]
    f.give(f.call("i32", "PyBuffer_FillInfo", view, owner, data, size, c_int(f, 0), flags))


def _new_owner(f: Function) -> None:
    """The owner of a new block of so many bytes from a pool."""
    pool, size = f.arguments
    with f.when((block := f.call("i64", "take_block", pool, size)).equals(0)):
        f.give(f.call("i64", "PyErr_NoMemory"))
    f.give(_base_for(f, block))


def _handler(module: Module) -> None:
    malloc, calloc, realloc, free = HANDLER_FUNCTIONS
    f = module.function(malloc, "i64", ["i64"] * 2)
    block = f.call("i64", "take_block", memory_pool.host_pool(f), f.arguments[1])
    f.give(block.equals(0).select(0, block + memory_pool.HEADER_BYTES))

    f = module.function(calloc, "i64", ["i64"] * 3)
    with f.when((data := f.call("i64", malloc, 0, size := f.arguments[1] * f.arguments[2])).differs(0)):
        f.call("i64", "memset", data, c_int(f, 0), size)
    f.give(data)

    f = module.function(free, "void", ["i64"] * 3)
    with f.when(f.arguments[1].differs(0)):
        f.call("void", "thalweg_release", f.arguments[1] - memory_pool.HEADER_BYTES)
    f.give()

    f = module.function(realloc, "i64", ["i64"] * 3)
    _, old, size = f.arguments
    with f.when((data := f.call("i64", malloc, 0, size)).differs(0) & old.differs(0)):
        f.call("i64", "memcpy", data, old, size.minimum((old - memory_pool.HEADER_BYTES)[memory_pool.CAPACITY]))
        f.call("void", free, 0, old, 0)
    f.give(data)


def _new_array(f: Function) -> None:
    """An ndarray for the words that a kernel wrote. It takes over the kernel's reference to the owner."""
    words, kind, descriptor, traits = f.arguments
    rank, owner, data = low_bits(traits, 8), words[frame.OWNER], words[frame.DATA]
    sizes = words + frame.SIZES * WORD
    strides, flags = sizes + rank * WORD, Variable(f, "i64", traits & WRITEABLE)

    def wrapped() -> Register:
        layout = c_int(f, rank), sizes, strides, data, c_int(f, flags.get())
        return f.call("i64", setting(f, NEW_FROM_DESCR), kind, retain(f, descriptor), *layout, 0)

    # A result that is all that is left of a block on the host owns it, as NumPy's own results do.
    is_whole = data.equals(owner + memory_pool.HEADER_BYTES) & kind.equals(setting(f, ARRAY_TYPE))
    with f.when(memory_pool.is_block(owner) & is_whole & flags.get().differs(0)):
        with f.when(memory_pool.is_alone(f, owner) & ~memory_pool.is_foreign(owner)):
            with f.when((array := wrapped()).differs(0)), f.when((array[_FLAGS] & _CONTIGUOUS).differs(0)):
                array[_FLAGS], array[_HANDLER] = array[_FLAGS] | _OWNS_DATA, retain(f, setting(f, HANDLER))
                f.give(array)
            drop(f, array)
    base = _base_for(f, owner)
    with f.when(base[CLASS].differs(setting(f, OWNER_TYPE))):
        flags.set(flags.get() & base[_FLAGS])
        is_alike = base[DATA].equals(data) & rank_of(base).equals(rank)
        is_alike &= low_bits(base[_DESCRIPTOR][_LETTERS], 8).equals(low_bits(descriptor[_LETTERS], 8))
        with f.when(is_alike & (traits & MAY_BE_ARGUMENT).differs(0)):
            is_same = Variable(f, "i1", 1)
            with f.counting(0, rank) as axis:
                steps_alike = base[STRIDES][axis].equals(strides[axis]) | (sizes[axis] < 2)
                is_same.set(is_same.get() & base[SIZES][axis].equals(sizes[axis]) & steps_alike)
            with f.when(is_same.get()):
                f.give(base)
    with f.when((array := wrapped()).equals(0), rarely=True):
        drop(f, base)
        f.give(0)
    f.call("i32", setting(f, SET_BASE), array, base)
    f.give(array)


def _share_array(f: Function) -> None:
    """As `new_array`, with a reference of its own."""
    words, descriptor, traits = f.arguments
    f.call("void", "thalweg_retain", words[frame.OWNER])
    f.give(f.call("i64", "new_array", words, setting(f, ARRAY_TYPE), descriptor, traits))


def _base_for(f: Function, owner: Register) -> Register:
    """A reference to what keeps the memory alive: an argument, the answer of a host call, or a new owner."""
    base, is_argument = Variable(f, "i64"), (owner & 1).differs(0)
    with f.when(is_argument):
        base.set(retain(f, owner - 1))
    with f.when(~is_argument):
        # A reference that is absent has no owner, and no elements.
        foreign = Variable(f, "i1", 0)
        with f.when(owner.differs(0)):
            foreign.set(memory_pool.is_foreign(owner))
        is_foreign = foreign.get()
        with f.when(is_foreign):
            base.set(retain(f, owner[memory_pool.OBJECT]))
            f.call("void", "thalweg_release", owner)
        with f.when(~is_foreign):
            base.set(made := f.call("i64", "PyType_GenericAlloc", setting(f, OWNER_TYPE), 0))
            with f.when(made.equals(0), rarely=True):
                f.call("void", "thalweg_release", owner)
                f.give(0)
            made[PAYLOAD] = owner
    return base.get()
