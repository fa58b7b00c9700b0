"""The box of an array that a kernel was asked to write, and what lies around it."""

import operator
from collections.abc import Iterator
from typing import Any, TypeAlias

import numpy as np

Box: TypeAlias = tuple[slice, ...]


def _span(given: Any, extent: int, axis: int) -> slice:
    match given:
        case slice():
            start, stop, step = given.indices(extent)
        case range():
            start, stop, step = given.start, given.stop, given.step
        case (first, last):
            start, stop, step = operator.index(first), operator.index(last), 1
        case _:
            raise TypeError(f"a region has a slice, a range or a (start, stop) pair for each axis, not {given!r}")
    if step != 1:
        raise ValueError(f"a region has no gaps, but its step on axis {axis} is {step}")
    if start < stop and (start < 0 or stop > extent):
        raise ValueError(f"the region spans {start}:{stop} on axis {axis}, whose size is {extent}")
    return slice(start, stop) if start < stop else slice(0, 0)


def box_of(region: Any, shape: tuple[int, ...]) -> Box:
    """Slices with both ends given. A region of None is the whole array."""
    spans = [...] if region is None else list(region) if isinstance(region, tuple | list) else [region]
    if (at := next((at for at, span in enumerate(spans) if span is ...), None)) is not None:
        spans[at : at + 1] = [slice(None)] * (len(shape) - len(spans) + 1)
    if any(isinstance(span, np.ndarray) for span in spans):
        raise TypeError("a region is a box, so it takes a slice for each axis, and no mask or array of indices")
    if len(spans) != len(shape):
        raise ValueError(
            f"the region has {len(spans)} axes and the array has {len(shape)}; `...` stands for whole axes"
        )
    return tuple(map(_span, spans, shape, range(len(shape))))


def boxes_around(box: Box, shape: tuple[int, ...]) -> Iterator[Box]:
    """Boxes that cover, once each, the elements outside this one."""
    whole = box_of(None, shape)
    for axis, span in enumerate(box):
        for side in slice(0, span.start), slice(span.stop, shape[axis]):
            yield (*box[:axis], side, *whole[axis + 1 :])


def corner_of(box: Box) -> tuple[int, ...]:
    return tuple(span.start for span in box)
