"""Where a program notes the numbers that it has stored in the caller's objects, in case it does not return.

A return writes them back. Until then each such attribute, item or variable has a journal: a parameter of two words,
a tag and the number's bits. It is the caller's memory to every pass, so it keeps step with the caller's arrays.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np

from thalweg.ir.dtypes import DType
from thalweg.ir.interface import Path, Result, called
from thalweg.runtime.results import write

TAG, BITS = range(2)


def journal_path(owner: Path, name: str | tuple[Any]) -> Path:
    """`name` is as for `runtime.results.write`."""
    return (("journal", (owner, name)),)


def tag_for(dtype: DType, is_python: bool) -> int:
    """Zero stands for no number. The bits are those of an int64 or a float64."""
    return 2 * ord(dtype.char) + is_python


def unwinding_of(parameters: Iterable[Path]) -> Result | None:
    """What writes back all that the journals among these hold."""
    entries = [
        called(write_back, Result("object", path), Result("object", path[0][1][0]), Result("literal", path[0][1][1]))
        for path in parameters
        if path[0][0] == "journal"
    ]
    return Result("tuple", None, tuple(entries)) if entries else None


def write_back(journal: Any, owner: Any, name: Any) -> None:
    if tag := int(journal[TAG]):
        dtype = np.dtype(chr(tag // 2))
        number = (journal if dtype.kind in "biu" else journal.view(np.float64)).astype(dtype)[BITS]
        write(owner, name, number.item() if tag % 2 else number)
