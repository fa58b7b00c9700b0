"""Tell apart the kinds of call that each get a plan: by the types of their arguments, and roughly how large they are.

These guards decide only how fast a call runs. Whichever plan it gets, its answer is the same.
"""

import heapq
import itertools
from collections.abc import Iterator
from typing import Any

import numpy as np

from thalweg.driver.twins.summaries import attributes_of
from thalweg.ir.interface import Guard, Path
from thalweg.runtime.objects import Call

Traits = list[tuple[Guard, Any]]

_SMALL, _DEEPEST, _MOST_SEEN, _MOST_KEPT = 64, 3, 32, 3


def kinds_of(value: Any, path: Path) -> Traits:
    if value is None or type(value) is bool:
        return [(Guard(path, "is", value), value)]
    traits = [(Guard(path, "type", type(value)), value)]
    if type(value) is np.ndarray:
        traits.append((Guard((*path, ("field", "dtype")), "type", type(value.dtype)), value.dtype))
    return traits


def _bulk(value: Any) -> int | None:
    if type(value) is int:
        return abs(value) if abs(value) < 2**62 else None
    return value.size if type(value) is np.ndarray else len(value) if type(value) in (list, tuple, dict) else None


def _inside(value: Any, path: Path, depth: int) -> Iterator[tuple[Path, Any]]:
    if type(value) in (list, tuple):
        parts: Any = ((("item", at), item) for at, item in enumerate(value))
    else:
        kind, stored = ("key", value) if type(value) is dict else ("field", attributes_of(value))
        parts = (((kind, key), item) for key, item in stored.items() if type(key) is str)
    for step, item in list(itertools.islice(parts, _MOST_SEEN >> (_DEEPEST - depth))) if depth else ():
        yield (*path, step), item
        yield from _inside(item, (*path, step), depth - 1)


def _class_of_bulk(path: Path, value: Any) -> Traits:
    """From one power of four to the next."""
    bulk = _bulk(value) or 0
    least = 0 if bulk < _SMALL else 1 << (bulk.bit_length() - 1 & ~1)
    return [
        (Guard(path, "type", type(value)), value),
        (Guard(path, "bulk", (least, max(4 * least, _SMALL) - 1)), value),
    ]


def traits_of(call: Call) -> tuple[Traits, Traits]:
    """The types, and then the sizes: of the arguments, and of the largest arrays and numbers that they hold."""
    arguments: list[tuple[Path, Any]] = [((("argument", at),), value) for at, value in enumerate(call.arguments)]
    held = [pair for path, value in arguments for pair in _inside(value, path, _DEEPEST)]
    sized = [(path, value) for path, value in arguments if _bulk(value) is not None]
    for kind in (np.ndarray, int):
        found = (pair for pair in held if type(pair[1]) is kind and _bulk(pair[1]) is not None)
        sized += heapq.nlargest(_MOST_KEPT, found, key=lambda pair: _bulk(pair[1]) or 0)
    kinds = [trait for path, value in arguments for trait in kinds_of(value, path)]
    return kinds, [trait for path, value in sized for trait in _class_of_bulk(path, value)]
