"""Recursive filters in transposed direct form II, rounded as SciPy's. Each line keeps its delays in registers."""

from collections.abc import Callable
from typing import Any

import numpy as np

from thalweg.library.emit.compile_time import fixed, known
from thalweg.library.emit.element_loops import for_each, peek
from thalweg.library.registry import define
from thalweg.library.scipy.kernels import one_axis, require

# The body of the loop, and so the time to compile it, grows with the order of the filter.
_MOST_DELAYS = 24


def _common_dtype(*arrays: Any) -> Any:
    dtype = np.result_type(*[np.asarray(array).dtype for array in arrays if array is not None])
    require(dtype.char in "fd", "a filter of this dtype")
    return dtype


def _signal(x: Any, axis: Any) -> tuple[Any, int]:
    x = np.asarray(x)
    for size in x.shape:
        require(size > 0, "a filter of an empty array")
    return x, one_axis(axis, x.ndim)


def _coefficients(given: Any) -> Any:
    vector = np.atleast_1d(np.asarray(given))
    require(vector.ndim == 1 and len(vector) > 0, "a filter with these coefficients")
    return vector


def _normalised(b: Any, a: Any, dtype: Any) -> tuple[Any, Any]:
    """Of one length, and with `a[0]` one."""
    count = fixed(max(len(a), len(b)), "the order of a filter")
    require(1 < count <= _MOST_DELAYS + 1, "a filter of this order")
    if a[0] == 0:
        raise ValueError("filter coefficient a[0] == 0 is not supported")
    both = np.zeros((2, count), dtype)
    both[0, : len(b)], both[1, : len(a)] = b, a
    both = both / both[1, 0]
    return both[0], both[1]


def _run(step: Callable[..., Any], lines: Any, out: Any, delays: Any) -> None:
    """`y, delays = step(x, delays)` along the last axis of each. The array of delays is left with their last values."""
    places = tuple(range(delays.shape[-1]))

    def one(*line: int) -> None:
        state = tuple([peek(delays, *line, place) for place in places])
        for at in range(lines.shape[-1]):
            out[(*line, at)], state = step(peek(lines, *line, at).astype(out.dtype), state)
        for place in places:
            delays[(*line, place)] = state[place]

    for_each(one, *lines.shape[:-1])


def _initial(zi: Any, shape: Any, axis: int, count: int, dtype: Any) -> Any:
    delays = np.zeros((*shape[:axis], count, *shape[axis + 1 :]), dtype)
    if zi is not None:
        require(np.ndim(zi) == len(shape) and np.shape(zi)[axis] == count, "delays of this shape")
        delays[...] = zi
    return delays


def _without_feedback(b: Any, x: Any, axis: int, zi: Any) -> Any:
    lines = np.moveaxis(x, axis, -1).astype(b.dtype, copy=False)
    length = lines.shape[-1]
    full = np.empty((*lines.shape[:-1], length + len(b) - 1), b.dtype)

    def one(*line: int) -> None:
        full[line] = np.convolve(b, lines[line])

    for_each(one, *lines.shape[:-1])
    if zi is None:
        return np.moveaxis(full[..., :length], -1, axis)
    full[..., : len(b) - 1] += np.moveaxis(_initial(zi, x.shape, axis, len(b) - 1, b.dtype), axis, -1)
    return np.moveaxis(full[..., :length], -1, axis), np.moveaxis(full[..., length:], -1, axis)


@define("scipy.signal.lfilter", composite=True)
def lfilter(b: Any, a: Any, x: Any, axis: Any = -1, zi: Any = None) -> Any:
    b, a, (x, axis) = _coefficients(b), _coefficients(a), _signal(x, axis)
    dtype = _common_dtype(b, a, x, zi)
    if known(len(a) == 1):
        return _without_feedback(b.astype(dtype) / a.astype(dtype)[0], x, axis, zi)
    b, a = _normalised(b, a, dtype)
    order = len(a) - 1

    def step(sample: Any, state: Any) -> Any:
        y = state[0] + b[0] * sample
        fed = [sample * b[at + 1] for at in tuple(range(order))]
        fed = [state[at + 1] + fed[at] for at in tuple(range(order - 1))] + fed[-1:]
        return y, tuple([fed[at] - y * a[at + 1] for at in tuple(range(order))])

    out, delays = np.empty(x.shape, dtype), _initial(zi, x.shape, axis, order, dtype)
    _run(step, *[np.moveaxis(array, axis, -1) for array in (x, out, delays)])
    return out if zi is None else (out, delays)


def _sections(given: Any) -> Any:
    sos = np.atleast_2d(np.asarray(given))
    require(sos.ndim == 2 and sos.shape[1] == 6, "sections of this shape")
    count = fixed(len(sos), "the number of sections")
    require(0 < 2 * count <= _MOST_DELAYS, "a filter of this order")
    if (sos[:, 3] != 1).any():
        raise ValueError("sos[:, 3] should be all ones")
    return sos.reshape(count, 6)


@define("scipy.signal.sosfilt", composite=True)
def sosfilt(sos: Any, x: Any, axis: Any = -1, zi: Any = None) -> Any:
    x, axis = _signal(x, axis)
    sos = _sections(sos).astype(_common_dtype(sos, x, zi))

    def step(sample: Any, state: Any) -> Any:
        following: tuple[Any, ...] = ()
        for at in tuple(range(len(sos))):
            y = sos[at, 0] * sample + state[2 * at]
            following += (
                sos[at, 1] * sample - sos[at, 4] * y + state[2 * at + 1],
                sos[at, 2] * sample - sos[at, 5] * y,
            )
            sample = y
        return sample, following

    lines = np.moveaxis(x, axis, -1)
    out, delays = np.empty(lines.shape, sos.dtype), np.zeros((*lines.shape[:-1], len(sos), 2), sos.dtype)
    as_given = np.moveaxis(delays, (-2, -1), (0, axis + 1))
    if zi is not None:
        require(np.shape(zi) == as_given.shape, "delays of this shape")
        as_given[...] = zi
    _run(step, lines, out, delays.reshape(*lines.shape[:-1], 2 * len(sos)))
    return np.moveaxis(out, -1, axis) if zi is None else (np.moveaxis(out, -1, axis), as_given)


def _settled(b: Any, a: Any) -> Any:
    """The delays after a long run of ones. The system is often ill-conditioned, so it is solved as SciPy solves it."""
    require(a.dtype == b.dtype == np.float64, "a filter of this dtype in both directions")
    b, a = _normalised(b, a, np.float64)
    system = np.eye(len(a) - 1) - np.eye(len(a) - 1, k=1)
    system[:, 0] += a[1:]
    return np.linalg.solve(system, b[1:] - a[1:] * b[0])


def _both_ways(one_way: Any, x: Any, axis: int, padtype: Any, padlen: Any, usual: Any) -> Any:
    """`one_way` is given the signal and its first samples."""
    require(padtype is None or padtype in ("odd", "even", "constant"), "this padding")
    require(padlen is None or padlen >= 0, "this padding")
    edge, length, before = (
        0 if padtype is None else usual if padlen is None else padlen,
        x.shape[axis],
        (slice(None),) * axis,
    )
    if length <= edge:
        raise ValueError("The length of the input vector x must be greater than padlen")
    widths = [(edge, edge) if other == axis else (0, 0) for other in tuple(range(x.ndim))]
    wide = np.pad(x, widths, "edge" if padtype == "constant" else "reflect")
    if padtype == "odd":
        for border, end in (slice(edge), slice(1)), (slice(edge + length, None), slice(-1, None)):
            wide[(*before, border)] = 2 * x[(*before, end)] - wide[(*before, border)]
    for _ in 0, 1:
        wide = np.flip(one_way(wide, wide[(*before, slice(1))])[0], axis)
    return wide[(*before, slice(edge, edge + length))]


def _along(delays: Any, axis: int, rank: int) -> Any:
    return delays.reshape(*delays.shape[:-1], *[delays.shape[-1] if at == axis else 1 for at in tuple(range(rank))])


@define("scipy.signal.filtfilt", composite=True)
def filtfilt(b: Any, a: Any, x: Any, axis: Any = -1, padtype: Any = "odd", padlen: Any = None) -> Any:
    b, a, (x, axis) = _coefficients(b), _coefficients(a), _signal(x, axis)
    zi, usual = _along(_settled(b, a), axis, x.ndim), 3 * max(len(a), len(b))
    return _both_ways(lambda wide, first: lfilter(b, a, wide, axis, zi * first), x, axis, padtype, padlen, usual)


@define("scipy.signal.sosfiltfilt", composite=True)
def sosfiltfilt(sos: Any, x: Any, axis: Any = -1, padtype: Any = "odd", padlen: Any = None) -> Any:
    sos, (x, axis) = _sections(sos), _signal(x, axis)
    settled, gain = np.empty((len(sos), 2)), np.float64(1)
    for at in range(len(sos)):
        settled[at] = gain * _settled(sos[at, :3], sos[at, 3:])
        gain *= sos[at, :3].sum() / sos[at, 3:].sum()
    zi = _along(settled, axis, x.ndim)
    usual = 3 * (2 * len(sos) + 1 - int(min((sos[:, 2] == 0).sum(), (sos[:, 5] == 0).sum())))
    return _both_ways(lambda wide, first: sosfilt(sos, wide, axis, zi * first), x, axis, padtype, padlen, usual)
