"""What a worker runs."""

import functools
import pickle
import sys
from collections.abc import Sequence
from typing import Any, NamedTuple, cast

import numpy as np

from thalweg.backends.llvm.runtime.services import services
from thalweg.driver.dispatch import Dispatcher, compiling
from thalweg.driver.variants import Variant, put_on, variants_on
from thalweg.errors import InternalError
from thalweg.ir.storage.json_reader import from_data
from thalweg.runtime.objects import Call
from thalweg.runtime.results import BUILDERS
from thalweg.runtime.system.disk_cache import Shelf
from thalweg.runtime.tensors import is_tensor
from thalweg.runtime.vectorcall import with_vectorcall

# The pool of freed buffers may hold so much of a worker's memory.
_POOL_SHARE = 8


@with_vectorcall
class _Phase(Dispatcher):
    """Each worker compiles it for its own processor, or finds it in its disk cache."""

    def __init__(self, stored: bytes) -> None:
        super().__init__(None)
        self.stored = stored

    def _as_call(self, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Call:
        return Call(None, arguments)

    def _new_variant(self, call: Call, mismatch: Exception | None) -> Variant:
        if mismatch:
            raise InternalError(f"a block does not fit the code that was made for it: {mismatch}")
        (shelf := Shelf(self.stored)).name, (data, target, fastmath) = "dask", pickle.loads(self.stored)
        for stored in variants_on(shelf, lambda _: True):
            return cast(Variant, stored)
        from thalweg.driver import compiler

        variant = compiler.build(from_data(data, trusted=True), target, fastmath=fastmath)
        if target != "interpreter":
            put_on(shelf, variant)
        return variant


_phase = functools.lru_cache(maxsize=256)(_Phase)


class Given(NamedTuple):
    """How an argument is made of its pieces: their grid, its dtype and shape, and whether it will be written."""

    grid: tuple[int, ...]
    dtype: Any
    shape: tuple[int | None, ...] | None
    is_written: bool


def _assembled(given: Given, pieces: Sequence[Any]) -> Any:
    if given.shape is None:
        return given.dtype.type(pieces[0])
    if not pieces:
        return np.empty([size or 0 for size in given.shape], given.dtype)
    needs_copy = given.is_written and len(pieces) == 1
    return np.array(_joined(given.grid, pieces), given.dtype, copy=needs_copy or None, order="C")


def _joined(grid: tuple[int, ...], pieces: Sequence[Any]) -> Any:
    return pieces[0] if len(pieces) == 1 else np.block(np.fromiter(pieces, object).reshape(grid).tolist())


def _as_declared(block: Any, dtype: Any, shape: tuple[int, ...]) -> Any:
    """Dask holds no block to what its array declares, but that is what the code was made for."""
    is_plain = type(block) in (np.ndarray, np.memmap, bool, int, float, complex) or isinstance(block, np.generic)
    if not (is_plain or is_tensor(block)):
        found, declared, remedy = f"is a {type(block).__name__}", "an ndarray", "Convert it with `map_blocks`"
    elif (array := np.asarray(block)).shape != shape:
        found, declared, remedy = f"has shape {array.shape}", str(shape), "Declare the true `chunks`"
    elif array.size and not np.can_cast(array.dtype, dtype, "equiv"):
        found, declared, remedy = f"has dtype {array.dtype}", str(dtype), "Declare the true `dtype` with `map_blocks`"
    else:
        return np.asarray(array, dtype) if array.size else np.empty(shape, dtype)
    raise ValueError(f"a block {found}, where its Dask array declares {declared}. {remedy}.")


def admitted(layout: tuple[tuple[int, ...], Any, Sequence[tuple[int, ...]]], blocks: Sequence[Any]) -> Any:
    """The caller's blocks as one. The layout is their grid, their dtype and their shapes."""
    grid, dtype, shapes = layout
    return _joined(grid, [_as_declared(block, dtype, shape) for block, shape in zip(blocks, shapes, strict=True)])


def complex_number(real: Any, imag: Any) -> Any:
    return BUILDERS["complex"]((np.asarray(real)[()], np.asarray(imag)[()]))


def run_phase(stored: bytes, numbers: tuple[int, ...], plan: Any, *inputs: Sequence[Any]) -> tuple[Any, ...]:
    givens, subscripts = plan
    with compiling():
        function, runtime = _phase(stored), services()
    for worker in getattr(sys.modules.get("distributed"), "Worker", _NoWorker)._instances:
        runtime.limit_pool((worker.memory_manager.memory_limit or sys.maxsize) // _POOL_SHARE)
    with runtime.alone():
        made = function(*numbers, *map(_assembled, givens, inputs))
    return tuple(value if own is None else _trimmed(value, own) for value, own in zip(made, subscripts, strict=True))


class _NoWorker:
    _instances = ()


def _trimmed(window: Any, own: tuple[slice, ...]) -> Any:
    """A view is kept only if it holds on to little else."""
    block = window[(*own, ...)]
    return block if 4 * block.size > 3 * window.size else block.copy()


def piece(block: Any, subscript: tuple[slice, ...]) -> Any:
    """A halo is cut where its block lies, so that only it travels."""
    return np.array(block[subscript])


def combined(operator: str, parts: Sequence[Any]) -> Any:
    with np.errstate(all="ignore"):
        return functools.reduce(getattr(np, operator), parts)


def after(block: Any, *checks: Any) -> Any:
    return block
