"""Python's `random`. Its functions are methods of one `Random`, whose Mersenne Twister is stepped as NumPy's is."""

import bisect
import math
from typing import Any

import numpy as np

from thalweg.frontend.evaluation import records
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import Sealed, as_scalar
from thalweg.library.emit.compile_time import decline, known
from thalweg.library.emit.element_loops import peek, poke
from thalweg.library.emit.highest_bit import bit_length
from thalweg.library.numpy.random import bits, streams
from thalweg.library.numpy.random.bits import KEY_LENGTH
from thalweg.library.numpy.random.sampling import add_to, set_for
from thalweg.library.numpy.random.seeding import fill_key, new_spare
from thalweg.library.numpy.random.streams import Stream, fits, in_c, method, signed, unsigned
from thalweg.library.registry import define
from thalweg.runtime.traces import apart

_RATIO_BOUND = 4 * math.exp(-0.5) / math.sqrt(2.0)


def _exchange(owner: Any, variate: Any) -> Any:
    """Set `gauss_next`, and give what it was."""
    before, owner.gauss_next = owner.gauss_next, variate
    return before


@define(_exchange, passes_on=True)
def _exchange_attribute(context: Context, owner: Any, variate: Any) -> Any:
    before = records.member(context, owner, "gauss_next")
    records.assign_member(context, owner, "gauss_next", variate)
    return before


def _exchange_spare(stream: Stream, variate: Any) -> Any:
    if not stream.is_loose:
        return _exchange(stream.spare, variate)
    is_held, held = stream.spare
    before = float(held[0]) if is_held[0] else None
    is_held[0], held[0] = variate is not None, 0.0 if variate is None else variate
    return before


def _mix_seed(key: Any, seed: Any) -> None:
    """Matsumoto and Nishimura's seeding by an array, which has the one or two words of the seed."""
    fill_key(key, np.uint32(19650218))
    word, at = key[0], np.int64(1)
    for step in range(2 * KEY_LENGTH - 1):
        word ^= word >> 30
        if step < KEY_LENGTH:
            part = unsigned(step) & unsigned(seed >> 32 != 0)
            word = (peek(key, at) ^ word * 1664525) + np.uint32((seed >> 32 * part) + part)
        else:
            word = (peek(key, at) ^ word * 1566083941) - np.uint32(at)
        poke(key, at, word)
        at = at + 1 if at < KEY_LENGTH - 1 else np.int64(1)
    key[0] = 0x80000000


@method("Random", "seed")
def _seed(stream: Stream, a: Any = None) -> None:
    if not isinstance(a, int):
        decline("a seed that is not an int")
    seed = unsigned(a)
    streams.guard(stream)
    apart(_mix_seed, stream.state[1:], -seed if a < 0 else seed)
    stream.state[0] = KEY_LENGTH
    _exchange_spare(stream, None)


@define("random.Random")
def _new(context: Context, x: Any = None) -> Sealed:
    streams.require_native(context)
    state = context.call(np.empty, KEY_LENGTH + 1, np.uint32)
    stream = streams.as_stream("python", state, True, context.inline(new_spare))
    context.inline(_seed, stream, x)
    return Sealed(streams.class_named("Random"), (stream,))


@method("Random", "random")
def _random(stream: Stream) -> float:
    return float(bits.uniform(stream))


def _bits(stream: Stream, count: Any) -> Any:
    """From 1 to 64 of them."""
    low = bits.word(stream)
    return low >> 32 - count if count <= 32 else low | bits.word(stream) >> 64 - count << 32


def _drawn(stream: Stream, number: int, is_wide: Any) -> int:
    """Python cannot run a call again once it has updated the caller's arrays, so it must take over in time."""
    return number


@define(_drawn, passes_on=True)
def _note_if_wide(context: Context, stream: Any, number: Any, is_wide: Any) -> Any:
    if not records.member(context, stream, "is_loose") and context.specialise(context.truth(is_wide)):
        context.wide_draws |= as_scalar(number).expr.symbols
    return number


@method("Random", "getrandbits")
def _getrandbits(stream: Stream, k: Any, /) -> int:
    if not known(0 < _whole(k) <= 64):
        decline("this number of bits")
    drawn = _bits(stream, unsigned(k))
    return _drawn(stream, int(drawn) if known(k == 64) else signed(drawn), k > 31)


def _whole(number: Any) -> int:
    if not (isinstance(number, (int, np.integer)) and fits(int(number), np.int64)):
        decline("a number that is no integer of 64 bits")
    return int(number)


def _below(stream: Stream, limit: int) -> int:
    length = bit_length(unsigned(limit))
    while True:
        if (drawn := _bits(stream, length)) < unsigned(limit):
            return signed(drawn)


def _below_all(stream: Stream) -> Any:
    """The limit 2**64 has 65 bits."""
    while True:
        drawn = _bits(stream, unsigned(64))
        if not bits.word(stream) >> 31:
            return drawn


@method("Random", "randrange")
def _randrange(stream: Stream, start: Any, stop: Any = None, step: Any = ...) -> Any:
    if step is ...:
        start, stop = (0, start) if stop is None else (start, stop)
        return _randint(stream, _whole(start), (stop if isinstance(stop, int) else _whole(stop)) - 1)
    start, stop, step = _whole(start), _whole(stop), _whole(step)
    if step == 0 or (stop <= start if step > 0 else stop >= start):
        raise ValueError("empty range for randrange()")
    return start + step * _below(stream, len(range(start, stop, step)))


@method("Random", "randint")
def _randint(stream: Stream, a: Any, b: Any) -> int:
    if not isinstance(b, (int, np.int64)):
        decline("a bound to which adding 1 may wrap")
    if (first := _whole(a)) > (last := _whole(b)):
        raise ValueError("empty range for randrange()")
    count = unsigned(last) - unsigned(first) + 1
    offset = unsigned(_below(stream, count)) if known(first > -(2**63)) or count else _below_all(stream)
    return _drawn(stream, signed(unsigned(first) + offset), last > 2**31)


def _length(population: Any, kinds: tuple[type, ...] = (list, tuple, range, str, np.ndarray)) -> int:
    is_known = isinstance(population, kinds)
    return len(population) if is_known else decline("this population")


@method("Random", "choice")
def _choice(stream: Stream, seq: Any) -> Any:
    if not _length(seq):
        raise IndexError("Cannot choose from an empty sequence")
    return seq[_below(stream, len(seq))]


@method("Random", "shuffle")
def _shuffle(stream: Stream, x: Any) -> None:
    for last in range(_length(x, (list, np.ndarray)) - 1, 0, -1):
        other = _below(stream, last + 1)
        x[last], x[other] = x[other], x[last]


@method("Random", "sample")
def _sample(stream: Stream, population: Any, k: Any) -> list[Any]:
    """Python draws from a pool that shrinks where that would be smaller than a set, and else rejects repeats."""
    count, k, table = _length(population, (list, tuple, range, str)), _whole(k), 1
    if not 0 <= k <= count:
        raise ValueError("Sample larger than population or is negative")
    while k > 5 and table < 3 * k:
        table *= 4
    chosen = np.empty(k, np.int64)
    if count <= 21 + (table if k > 5 else 0):
        pool = np.arange(count)
        for at in range(k):
            other = _below(stream, count - at)
            chosen[at], pool[other] = pool[other], pool[count - at - 1]
    else:
        seen, done = set_for(k), np.int64(0)
        while done < k:
            chosen[done] = other = _below(stream, count)
            done += add_to(seen, other)
    return [population[int(at)] for at in chosen]


@method("Random", "choices")
def _choices(stream: Stream, population: Any, weights: Any = None, *, k: Any = 1) -> list[Any]:
    count = _length(population)
    if weights is None:
        return [population[math.floor(_random(stream) * count)] for _ in range(k)]
    if _length(weights) != count:
        raise ValueError("The number of weights does not match the population")
    if (weights := np.asarray(weights)).dtype not in (np.dtype(int), np.dtype(float)) or weights.ndim != 1:
        decline("these weights")
    sums = np.cumsum(weights)
    if not 0.0 < (total := float(sums[-1])) < math.inf:
        raise ValueError("Total of weights must be finite and greater than zero")
    return [population[bisect.bisect(sums, _random(stream) * total, 0, count - 1)] for _ in range(k)]


@method("Random", "uniform")
def _uniform(stream: Stream, a: Any, b: Any) -> Any:
    return a + (b - a) * _random(stream)


def _log(number: float) -> float:
    return float(in_c("log", number))


@method("Random", "gauss")
def _gauss(stream: Stream, mu: Any = 0.0, sigma: Any = 1.0) -> Any:
    """Box and Muller's method, which makes two."""
    variate = _exchange_spare(stream, None)
    if variate is None:
        angle = _random(stream) * math.tau
        radius = np.sqrt(-2.0 * in_c("log", 1.0 - _random(stream)))
        variate = float(in_c("cos", angle) * radius)
        _exchange_spare(stream, float(in_c("sin", angle) * radius))
    return mu + variate * sigma


@method("Random", "normalvariate")
def _normalvariate(stream: Stream, mu: Any = 0.0, sigma: Any = 1.0) -> Any:
    """Kinderman and Monahan's ratio of uniforms."""
    while True:
        u, v = _random(stream), 1.0 - bits.uniform(stream)
        variate = _RATIO_BOUND * (u - 0.5) / v
        if variate * variate / 4.0 <= -_log(v):
            return mu + float(variate) * sigma


@method("Random", "lognormvariate")
def _lognormvariate(stream: Stream, mu: Any, sigma: Any) -> float:
    power = float(in_c("exp", exponent := float(_normalvariate(stream, mu, sigma))))
    if power == math.inf and exponent != math.inf:
        raise OverflowError("math range error")
    return power


@method("Random", "expovariate")
def _expovariate(stream: Stream, lambd: Any) -> Any:
    return -_log(1.0 - _random(stream)) / lambd
