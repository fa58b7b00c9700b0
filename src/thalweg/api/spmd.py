"""What the body of a kernel calls, and a way to run that body as plain Python. `library.own` compiles the same."""

from __future__ import annotations

import concurrent.futures
import contextvars
import itertools
import operator
import sys
import threading
import traceback
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray

from thalweg.errors import RaceError
from thalweg.ir.dtypes import ATOMIC_DTYPES, accumulator

Numbers = tuple[int, ...]


class _Group:
    """Each index is a thread. They all post what they have at a barrier, and when they end."""

    def __init__(self, number: Numbers, shape: Numbers) -> None:
        self.number, self.shape = number, shape
        self.arrays: dict[object, NDArray[Any]] = {}
        self.posts: dict[Numbers, tuple[str, Any]] = {}
        self.values: list[Any] = []
        self.meeting = threading.Barrier(int(np.prod(shape)), self._meet)

    def _meet(self) -> None:
        if len(places := sorted({place for place, _ in self.posts.values()})) > 1:
            raise RaceError(
                f"a divergent barrier: some indices of a group are at {places[0]}, and others at {places[1]}"
            )
        self.values = [self.posts[local][1] for local in sorted(self.posts)]

    def exchange(self, local: Numbers, place: str, value: Any) -> list[Any]:
        self.posts[local] = place, value
        self.meeting.wait()
        return self.values


class _Position(NamedTuple):
    indices: Numbers
    grid: Numbers
    local: Numbers = ()
    group: _Group | None = None


_position = contextvars.ContextVar[_Position]("position")
_atomics = threading.Lock()


def run_plainly(body: Callable[[], Any], grid: Sequence[int], group: Numbers) -> None:
    sizes = tuple(map(operator.index, grid))
    if not sizes or (group and len(group) != len(sizes)):
        need = f"as many axes as its `group`, which has {len(group)}" if group else "an axis"
        raise ValueError(f"the grid of the kernel needs {need}, but has {len(sizes)}")
    if min(sizes) < 0:
        raise ValueError(f"a grid cannot have a negative size, such as {min(sizes)}")

    def run(position: _Position) -> None:
        token = _position.set(position)
        try:
            body()
            if position.group:
                position.group.exchange(position.local, "the end", None)
        except BaseException:
            if position.group:
                position.group.meeting.abort()
            raise
        finally:
            _position.reset(token)

    if not group:
        for indices in np.ndindex(sizes):
            run(_Position(indices, sizes))
        return
    with concurrent.futures.ThreadPoolExecutor(int(np.prod(group))) as threads:
        for first in itertools.product(*(range(0, size, most) for size, most in zip(sizes, group, strict=True))):
            shape = tuple(min(most, size - at) for size, most, at in zip(sizes, group, first, strict=True))
            team = _Group(tuple(map(operator.floordiv, first, group)), shape)
            places = (_Position(tuple(map(operator.add, first, at)), sizes, at, team) for at in np.ndindex(shape))
            runs = [threads.submit(contextvars.copy_context().run, run, place) for place in places]
            errors = list(filter(None, [each.exception() for each in runs]))
            for error in sorted(errors, key=lambda error: isinstance(error, threading.BrokenBarrierError)):
                raise error


def _here(function: str) -> _Position:
    if (position := _position.get(None)) is None:
        raise RuntimeError(f"thalweg.{function} works only inside a kernel")
    return position


def _group(function: str) -> _Group:
    if (group := _here(function).group) is None:
        raise RuntimeError(f"thalweg.{function} needs groups: give the kernel a size, as in kernel(group=64)")
    return group


def _one_or_all(numbers: Numbers) -> Any:
    return numbers if len(numbers) > 1 else numbers[0]


def index() -> Any:
    """This run's place in the grid: an int, or a tuple if the grid has several axes."""
    return _one_or_all(_here("index").indices)


def grid_size() -> Any:
    return _one_or_all(_here("grid_size").grid)


def group_index() -> Any:
    return _one_or_all(_group("group_index").number)


def group_size() -> Any:
    """The number of indices in this group, which is less than the kernel's `group` where the grid ends."""
    return _one_or_all(_group("group_size").shape)


def local_index() -> Any:
    """This run's place in its group."""
    return _group("local_index") and _one_or_all(_here("local_index").local)


def _calls() -> list[Any]:
    """The frames of the user's code that lead here, innermost first."""
    return [frame for frame, _ in traceback.walk_stack(sys._getframe()) if frame.f_globals is not globals()]


def shared(shape: int | Sequence[int], dtype: DTypeLike = np.float64) -> NDArray[Any]:
    """An array that a whole group sees, with elements that are not yet set. Each call in the source has one."""
    site = tuple((frame.f_code, frame.f_lasti) for frame in _calls())
    return _group("shared").arrays.setdefault(site, np.empty(shape, dtype))


def _exchange(function: str, value: Any) -> list[Any]:
    caller = _calls()[0]
    place = f'File "{caller.f_code.co_filename}", line {caller.f_lineno}'
    return _group(function).exchange(_here(function).local, place, value)


def _gathered(function: str, value: Any) -> NDArray[Any]:
    if not isinstance(value, int | float | complex | np.generic):
        raise TypeError(f"thalweg.{function} takes a number, not a {type(value).__name__}")
    values = _exchange(function, value)
    return np.array(values, np.result_type(*values))


def barrier() -> None:
    """Wait for the whole group. What its indices stored before can be read after."""
    _exchange("barrier", None)


def group_sum(value: Any) -> Any:
    """The sum over the group, for each of its indices. Like the other reductions, it is a barrier too."""
    terms = _gathered("group_sum", value)
    dtype = terms[:1].sum().dtype
    return dtype.type(terms.sum(dtype=accumulator(dtype)))


def group_min(value: Any) -> Any:
    return np.min(_gathered("group_min", value))


def group_max(value: Any) -> Any:
    return np.max(_gathered("group_max", value))


def group_any(value: Any) -> np.bool_:
    return np.any(_gathered("group_any", value))


def group_all(value: Any) -> np.bool_:
    return np.all(_gathered("group_all", value))


def _update(array: Any, index: Any, after: Callable[..., Any], *operands: Any) -> Any:
    if not isinstance(array, np.ndarray) or array.dtype not in ATOMIC_DTYPES:
        raise TypeError("an atomic needs an array of integers or floats of 32 or 64 bits")
    values = np.empty(len(operands), array.dtype)
    with _atomics, np.errstate(all="ignore"):
        if not isinstance(before := array[index], np.generic):
            raise IndexError(f"an atomic needs one integer for each of the array's {array.ndim} axes")
        for at, operand in enumerate(operands):
            values[at] = operand
        array[index] = after(before, *values)
    return before


def atomic_add(array: Any, index: Any, value: Any) -> Any:
    """Add to `array[index]` in one step. Like the other atomics, it gives the element as it was before."""
    return _update(array, index, np.add, value)


def atomic_min(array: Any, index: Any, value: Any) -> Any:
    return _update(array, index, np.minimum, value)


def atomic_max(array: Any, index: Any, value: Any) -> Any:
    return _update(array, index, np.maximum, value)


def atomic_and(array: Any, index: Any, value: Any) -> Any:
    return _update(array, index, np.bitwise_and, value)


def atomic_or(array: Any, index: Any, value: Any) -> Any:
    return _update(array, index, np.bitwise_or, value)


def atomic_xor(array: Any, index: Any, value: Any) -> Any:
    return _update(array, index, np.bitwise_xor, value)


def atomic_exchange(array: Any, index: Any, value: Any) -> Any:
    return _update(array, index, lambda _, new: new, value)


def atomic_compare_exchange(array: Any, index: Any, expected: Any, value: Any) -> Any:
    """Store the value only if the element equals `expected`."""
    return _update(array, index, lambda old, wanted, new: new if old == wanted else old, expected, value)
