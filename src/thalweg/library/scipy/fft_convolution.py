"""`scipy.signal.fftconvolve`"""

from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import View
from thalweg.library.emit.arrays import as_array
from thalweg.library.numpy.fft.batches import part_of
from thalweg.library.numpy.fft.transforms import holds, require, transformed
from thalweg.library.numpy.shapes.reshaping import copied
from thalweg.library.registry import define
from thalweg.library.scipy.fft import fast_length, many_lengths
from thalweg.symbolic.polynomial import ZERO, ceil_divide, maximum

# With this factor, the last length is halved for real data, and most of its panels are full.
_UNIT = 8


@define("scipy.signal.fftconvolve")
def fftconvolve(context: Context, in1: Any, in2: Any, mode: Any = "full", axes: Any = None) -> View:
    a, b = as_array(context, in1), as_array(context, in2)
    require(
        a.ndim == b.ndim and isinstance(mode, str) and mode in ("full", "same", "valid"), "these ranks or this mode"
    )
    require(not any(holds(context, "equal", size, 0) for size in a.shape + b.shape), "an empty array")
    pairs = list(zip(a.shape, b.shape, strict=True))
    is_broadcast = [any(holds(context, "equal", size, 1) for size in pair) for pair in pairs]
    along = [axis for axis, _ in many_lengths(context, a, None, axes) if not is_broadcast[axis]]
    require(along, "nothing to convolve")
    if mode == "valid" and not all(holds(context, "less_equal", b.shape[axis], a.shape[axis]) for axis in along):
        require(all(holds(context, "less_equal", *pairs[axis]) for axis in along), "neither array the larger")
        a, b = b, a
    # Whatever wraps round must miss the part that is kept, which can be had with less than the full length.
    spans, lengths = {}, []
    for axis in along:
        n, m, unit = a.shape[axis], b.shape[axis], _UNIT if axis == along[-1] else 1
        spans[axis] = {"full": (ZERO, n + m - 1), "same": ((m - 1) // 2, n), "valid": (m - 1, n - m + 1)}[mode]
        least = maximum(n + m - 1 - spans[axis][0], m)
        lengths.append((axis, fast_length(context, ceil_divide(least, unit), is_real=True) * unit))
    forward, inverse = ("fft", "ifft") if "c" in (a.dtype.kind, b.dtype.kind) else ("rfft", "irfft")
    spectra = [transformed(context, forward, x, lengths, None, range(a.ndim)) for x in (a, b)]
    whole = transformed(context, inverse, context.call(np.multiply, *spectra), lengths, None, range(a.ndim), True)
    for axis, size in enumerate(whole.shape):
        centred = ((size - a.shape[axis]) // 2, a.shape[axis]) if mode == "same" else (ZERO, size)
        start, size = spans.get(axis, centred)
        whole = part_of(whole, axis, start, start + size)
    return copied(context, whole)
