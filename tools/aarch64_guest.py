"""The emulated half of emulated.py: load each kernel that comes in, and call it through the native entry."""

import mmap
import pickle
import signal
import sys
from typing import Any

import numpy as np

from thalweg.driver.binding import MismatchError
from thalweg.driver.dispatch import Dispatcher
from thalweg.driver.variants import Variant, decode
from thalweg.ir.dtypes import DTYPES
from thalweg.runtime.objects import Call
from thalweg.runtime.vectorcall import with_vectorcall
from thalweg.target import host

# A kernel that hangs would outlive the sweep, which can end only the process that started this one.
SECONDS_PER_KERNEL = 200


@with_vectorcall
class Precompiled(Dispatcher):
    def __init__(self, variants: list[Variant], arity: int) -> None:
        super().__init__("cpu")
        self._variants[arity, ()] = variants

    def _as_call(self, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Call:
        return Call(None, arguments)

    def _new_variant(self, call: Call, mismatch: MismatchError | None) -> Variant:
        raise RuntimeError(f"no variant that was sent fits the call: {mismatch}")


def answer(value: object) -> None:
    pickle.dump(value, sys.stdout.buffer)
    sys.stdout.buffer.flush()


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    answer(host())
    while sys.stdin.buffer.peek():
        variants, calls, memory = pickle.load(sys.stdin.buffer)
        signal.alarm(SECONDS_PER_KERNEL)
        # A mapping starts on a page, so each array is as far off alignment as its offset says.
        arena = mmap.mmap(-1, len(memory))
        arena[:] = memory
        kernel = Precompiled(list(map(decode, variants)), len(calls[0]))
        for places in calls:
            kernel(*(np.ndarray(length, DTYPES[dtype], arena, offset) for length, dtype, offset in places))
        signal.alarm(0)
        answer(arena[:])


if __name__ == "__main__":
    main()
