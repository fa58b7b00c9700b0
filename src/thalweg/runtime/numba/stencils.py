"""A stencil as a loop that calls its kernel at each point, with arrays that are indexed from that point."""

import ast
from dataclasses import dataclass
from typing import Any

import numpy as np

Reach = tuple[tuple[int, int], ...]
"""The least and the greatest offset along each axis."""


def reach_of(kernel: ast.FunctionDef | ast.Lambda, standard: Any) -> Reach:
    """From the constant offsets in its text. `standard` names the arguments that are indexed as usual."""
    names = {formal.arg for formal in kernel.args.args} - set(standard)
    uses = [n for n in ast.walk(kernel) if isinstance(n, ast.Subscript) and getattr(n.value, "id", None) in names]
    try:
        offsets = [np.atleast_1d(ast.literal_eval(use.slice)).tolist() for use in uses]
    except ValueError:
        raise ValueError("a stencil whose offsets are not constants needs the option `neighborhood`") from None
    if len(set(map(len, offsets))) != 1:
        raise ValueError("a stencil must index its arrays, and always with one offset for each axis")
    return tuple((min(axis), max(axis)) for axis in zip(*offsets, strict=True))


@dataclass(frozen=True)
class _Around:
    array: Any
    centre: tuple[int, ...]

    def __getitem__(self, offsets: Any) -> Any:
        pairs = zip(self.centre, offsets if isinstance(offsets, tuple) else (offsets,), strict=True)
        return self.array[
            tuple([slice(at + d.start, at + d.stop) if isinstance(d, slice) else at + d for at, d in pairs])
        ]


def apply_stencil(kernel: Any, reach: Reach, relative: Any, cval: Any, *arguments: Any, out: Any = None) -> Any:
    """`relative` says of each argument whether it is indexed from the point, if it is an array."""
    shape = arguments[0].shape
    if len(reach) != len(shape):
        raise ValueError("the stencil's offsets and its array have different numbers of axes")
    moving = [moves and isinstance(one, np.ndarray) for moves, one in zip(relative, arguments, strict=True)]
    before = tuple([max(-low, 0) for low, _ in reach])
    margins = tuple([max(-low, 0) + max(high, 0) for low, high in reach])
    if out is None:
        # Only the type of this one is used.
        window = tuple([margin + 1 for margin in margins])
        pairs = zip(moving, arguments, strict=True)
        probe = kernel(*[_Around(np.ones(window, one.dtype), before) if moves else one for moves, one in pairs])
        out = np.full(shape, 0 if cval is None else cval, np.asarray(probe).dtype)
    elif cval is not None:
        out[...] = cval
    for index in np.ndindex(tuple([max(size - margin, 0) for size, margin in zip(shape, margins, strict=True)])):
        at = tuple([position + skipped for position, skipped in zip(index, before, strict=True)])
        out[at] = kernel(*[_Around(one, at) if moves else one for moves, one in zip(moving, arguments, strict=True)])
    return out
