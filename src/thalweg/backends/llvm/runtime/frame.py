"""The words through which the call entry, a kernel and the runtime talk.

A kernel is `status = kernel(frame)`. The frame has a header, then the inputs, then room for the outputs or for the
numbers in an error message. An owner is a block of the pool, or a caller's array with its lowest bit set.
"""

from typing import NamedTuple

from thalweg.backends.host_calls import Site
from thalweg.errors import Location
from thalweg.ir.expressions import Array, Value
from thalweg.ir.interface import Result

# The header: why the call must stop, the thread state while the GIL is released, the calling thread, and when
# signals were last looked at; then the entry's variant, arguments and registers, which host calls need; then the
# status of a device's driver, if it has failed; the iteration of a parallel map that the status is from; and until
# when the GIL is kept, by code that needs it all the time.
STATUS, THREAD_STATE, CALLER, LAST_SIGNAL_CHECK, VARIANT, ARGUMENTS, REGISTERS, DRIVER_STATUS, FAILED_AT = range(9)
TURN_ENDS, HEADER_WORDS = 9, 10
# The iteration that stands for a failure outside any map, and for Ctrl-C.
BEFORE_ALL = -1

# An array comes in as these words, and goes out as its owner, its data, its sizes and its strides.
OWNER, DATA, SIZES, STRIDES = range(4)

# A status that is not negative numbers a return. Failed checks count down from FIRST_FAILURE.
MISMATCH, EXCEPTION_SET, OUT_OF_MEMORY, DRIVER_FAILED, FIRST_FAILURE = -1, -2, -3, -4, -5

# How much work, in the units of `analysis.cost`, may go by between two polls. It is well under a millisecond.
POLL_INTERVAL = 2**19


def input_words(definition: Value | Array) -> int:
    return 4 if isinstance(definition, Array) else 1


class Slot(NamedTuple):
    """Where a value is in the frame. A scalar has no rank."""

    word: int
    dtype: str
    rank: int | None = None


class Exit(NamedTuple):
    slots: tuple[Slot, ...]
    result: Result


class Callback(NamedTuple):
    """A host call: its arguments go out as a return's values do, and its results come in as inputs do."""

    arguments: Exit
    site: Site
    results: tuple[Slot, ...]


class Fault(NamedTuple):
    exception: str
    message: tuple[str | Slot, ...]
    location: Location | None


class Layout(NamedTuple):
    """All that a caller needs to know about a kernel's frame."""

    words: int
    inputs: tuple[Slot, ...]
    exits: tuple[Exit, ...]
    faults: tuple[Fault, ...]
    callbacks: tuple[Callback, ...]
    foreign: tuple[str, ...] = ()
    """The functions that must be found by name when it is loaded."""
