"""The standard variates, and what all distributions share: their shapes, parameters and checks.

A shape of None asks for one number.
"""

import math
from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.library.emit.compile_time import decline
from thalweg.library.emit.element_loops import for_each, peek, poke
from thalweg.library.numpy.random import bits
from thalweg.library.numpy.random.streams import Stream, counted, fits, in_c, in_numpy, probes, signed, tied
from thalweg.library.registry import define

# In a word: the lowest of the 8 bits that choose a layer, the lowest bit of the magnitude, and its count of bits.
_ZIGGURATS = {"standard_normal": (0, 9, 52), "standard_exponential": (3, 11, 53)}
_FEW = 16
_MOST_POISSON = float(2**63 - 1) - 10 * math.sqrt(2**63 - 1)


def as_shape(size: Any) -> Any:
    if size is None:
        return None
    shape = tuple(size) if isinstance(size, (tuple, list)) else (size,)
    if not shape or not all(isinstance(n, (int, np.integer)) and not isinstance(n, bool) for n in shape):
        decline("this size")
    for length in shape:
        if not fits(int(length), np.int64):
            decline("this size")
        if length < 0:
            raise ValueError("negative dimensions are not allowed")
    return tuple([int(length) for length in shape])


def as_parameter(value: Any, dtype: Any) -> Any:
    """A scalar or an array of the dtype, to which it must convert safely."""
    array = np.asarray(value)
    if array.dtype.kind not in ("biuf" if dtype is np.float64 else "biu") or not np.can_cast(array.dtype, dtype):
        decline("a parameter of this dtype")
    return array.astype(dtype, copy=False) if array.ndim else dtype(array[()])


def shape_for(size: Any, parameters: tuple[Any, ...]) -> Any:
    """That of the result, to which the parameters must broadcast."""
    shape, arrays = as_shape(size), [one for one in parameters if one.ndim]
    if shape is None:
        return np.broadcast_arrays(*arrays)[0].shape if arrays else None
    for array in arrays:
        np.broadcast_to(array, shape)
    return shape


def any_of(flags: Any) -> Any:
    return flags.any() if isinstance(flags, np.ndarray) else flags


def require(rule: str, name: str, value: Any) -> None:
    """NumPy's constraints, most of which let a NaN pass."""
    if rule == "nonnegative" and any_of(np.signbit(value) & (value == value)):
        raise ValueError(name + " < 0")
    if rule == "positive" and any_of(value <= 0):
        raise ValueError(name + " <= 0")
    if rule == "above_one" and any_of(~(value > 1)):
        raise ValueError(name + " <= 1 or " + name + " is NaN")
    if rule == "count" and any_of(value < 0):
        raise ValueError(name + " < 0")
    if rule == "chance" and any_of(~((value >= 0) & (value <= 1))):
        raise ValueError(name + " < 0, " + name + " > 1 or " + name + " is NaN")
    if rule == "some_chance" and any_of(~((value > 0) & (value <= 1))):
        raise ValueError(name + " <= 0, " + name + " > 1 or " + name + " is NaN")
    if rule == "rate" and any_of(~((value >= 0) & (value <= _MOST_POISSON))):
        raise ValueError(name + " < 0, " + name + " is NaN or its value is too large")


def compensated_sum(values: Any) -> Any:
    """Kahan's, by which NumPy tests chances."""
    total = error = np.float64(0)
    for value in values:
        term = value - error
        total, error = total + term, (total + term - total) - term
    return total


def one_by_one(stream: Stream, shape: Any, draw: Any, dtype: Any, *parameters: Any) -> Any:
    """Call `draw` with the stream and each element's parameters, in C order."""
    if shape is None:
        return draw(stream, *parameters)
    made = np.empty(math.prod(shape), dtype)
    flat = [np.broadcast_to(one, shape).reshape(len(made)) if one.ndim else one for one in parameters]
    stream = tied(stream)
    for at in range(len(made)):
        poke(made, at, draw(stream, *[peek(one, at) if one.ndim else one for one in flat]))
    return made.reshape(shape)


def is_few(shape: Any) -> bool:
    """Whether it is known at compile time to have too few elements for a bulk draw to pay."""
    return shape is None or (all(type(length) is int for length in shape) and math.prod(shape) <= _FEW)


define(is_few)(lambda context, shape: is_few(shape))


def uniforms(stream: Stream, shape: Any) -> Any:
    if is_few(shape):
        return one_by_one(stream, shape, bits.uniform, np.float64)
    return bits.uniforms(stream, math.prod(shape)).reshape(shape)


def standard(stream: Stream, shape: Any, law: str, dtype: str = "float64") -> Any:
    """Those of `Generator`'s ziggurats."""
    suffix = "_f" if dtype == "float32" else ""
    if stream.kind == "PCG64" and not suffix:
        return one_by_one(stream, shape, lambda one: _from_ziggurat(one, law), dtype)
    if shape is None:
        return in_numpy(stream, law + suffix, gives=dtype)
    made = np.empty(math.prod(shape), dtype)
    in_numpy(stream, law + "_fill" + suffix, len(made), made, writes=(2,))
    return made.reshape(shape)


def _tables(law: str) -> Any:
    return probes().ziggurat(law, *_ZIGGURATS[law])


@define(_tables)
def _constant_tables(context: Context, law: str) -> Any:
    return context.importer.bring(_tables(law), None, law)


def _from_ziggurat(stream: Stream, law: str) -> Any:
    """Marsaglia and Tsang's method. The one word in a hundred that needs more is left in the stream, for NumPy."""
    (widths, limits), (layer_shift, shift, length) = _tables(law), _ZIGGURATS[law]
    word = bits.output(number := bits.following(stream.state))
    layer, magnitude = signed(word >> layer_shift & 255), np.int64(word >> shift & 2**length - 1)
    if magnitude < peek(limits, layer):
        bits.advance(stream.state, number)
        variate = magnitude * peek(widths, layer)
        # A branch on the sign would be mispredicted half of the time.
        return (variate.view(np.uint64) | word >> 8 << 63).view(np.float64) if law == "standard_normal" else variate
    return in_numpy(stream, law, gives="float64")


def _polar_factor(square: Any) -> Any:
    return np.sqrt(-2.0 * in_c("log", square) / square)


def polar(stream: Stream, uniform: Any) -> Any:
    """Marsaglia's method, which `RandomState` has. It makes two."""
    is_held, held = stream.spare
    if is_held[0]:
        variate, is_held[0], held[0] = held[0], 0, 0.0
        return variate
    while True:
        x, y = 2.0 * uniform(stream) - 1.0, 2.0 * uniform(stream) - 1.0
        if 0.0 < (square := x * x + y * y) < 1.0:
            factor = _polar_factor(square)
            is_held[0], held[0] = 1, factor * x
            return factor * y


def normals(stream: Stream, shape: Any) -> Any:
    """The polar method's points are found with no branch, and their logarithms are then taken on threads."""
    if stream.spare is None:
        return standard(stream, shape, "standard_normal")
    if is_few(shape):
        return one_by_one(stream, shape, lambda one: polar(one, bits.uniform), np.float64)
    (is_held, held), count = stream.spare, math.prod(shape)
    made, first = np.empty(count + 1), counted((count > 0) & (is_held[0] != 0), 1)
    pairs = counted((count - first + 1) // 2, bits.MOST_ITEMS)
    done, end = np.int64(first), first + 2 * pairs
    poke(made, 0, held[0])
    while done < end:
        drawn = bits.uniforms(stream, counted(min(end - done, bits.CHUNK), bits.CHUNK))
        for at in range(len(drawn) // 2):
            x, y = 2.0 * peek(drawn, 2 * at) - 1.0, 2.0 * peek(drawn, 2 * at + 1) - 1.0
            poke(made, done, y)
            poke(made, done + 1, x)
            done += 2 * np.int64((x * x + y * y < 1.0) & (x * x + y * y != 0.0))

    def scale(pair: int) -> None:
        y, x = peek(made, first + 2 * pair), peek(made, first + 2 * pair + 1)
        factor = _polar_factor(x * x + y * y)
        poke(made, first + 2 * pair, factor * y)
        poke(made, first + 2 * pair + 1, factor * x)

    for_each(scale, pairs)
    if count > 0:
        is_held[0], held[0] = end > count, peek(made, count) if end > count else np.float64(0)
    return made[:count].reshape(shape)


def exponentials(stream: Stream, shape: Any) -> Any:
    if stream.spare is None:
        return standard(stream, shape, "standard_exponential")
    return each_of(lambda u: -in_c("log", 1.0 - u), uniforms(stream, shape))


def each_of(function: Any, values: Any) -> Any:
    """The function of a number, or in place of each element of a fresh array."""
    if not isinstance(values, np.ndarray):
        return function(values)
    flat = values.reshape(values.size)
    for_each(lambda at: poke(flat, at, function(peek(flat, at))), len(flat))
    return flat.reshape(values.shape)
