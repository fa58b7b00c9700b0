"""Where a program notes the numbers that it has stored in the caller's objects, in case it does not return.

A return writes them back. Until then each such attribute, item or variable has a journal: a parameter of two words,
a tag and the number's bits. It is the caller's memory to every pass, so it keeps step with the caller's arrays.
"""

from typing import Any

import numpy as np

from thalweg.ir.dtypes import DType
from thalweg.ir.interface import Interface, Path, Result, called, is_loan
from thalweg.runtime.containers.lending import discard
from thalweg.runtime.results import write

TAG, BITS = range(2)
NONE = 1
"""The tag of None."""


def journal_path(owner: Path, name: str | tuple[Any]) -> Path:
    """`name` is as for `runtime.results.write`."""
    return (("journal", (owner, name)),)


def tag_for(dtype: DType, is_python: bool) -> int:
    """Zero stands for no number. The bits are those of an int64 or a float64."""
    return 2 * ord(dtype.char) + is_python


def writing_back(journal: Path) -> Result:
    owner, name = journal[0][1]
    return called(write_back, Result("object", journal), Result("object", owner), Result("literal", name))


def undoing(interface: Interface) -> Result | None:
    """The unwinding of a program that Python is to run again, which leaves the caller's containers as they were."""
    loans = (p.path for p in interface.parameters if is_loan(p.path))
    discards = (called(discard, Result("object", path)) for path in loans)
    return interface.unwinding and Result("tuple", None, (*discards, interface.unwinding))


def write_back(journal: Any, owner: Any, name: Any) -> None:
    if (tag := int(journal[TAG])) == NONE:
        write(owner, name, None)
    elif tag:
        dtype = np.dtype(chr(tag // 2))
        number = (journal if dtype.kind in "biu" else journal.view(np.float64)).astype(dtype)[BITS]
        write(owner, name, number.item() if tag % 2 else number)
