"""Seed generators, and make them inside compiled code. Such a one has no object, so it cannot be handed to Python."""

from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import Outside, Sealed, python_type
from thalweg.library.emit.compile_time import decline
from thalweg.library.emit.element_loops import peek, poke, static_range
from thalweg.library.numpy.random import bits, streams
from thalweg.library.numpy.random.bits import KEY_LENGTH, MASK
from thalweg.library.numpy.random.streams import BUFFER, INCREMENT, TWISTERS, Stream, method, unsigned
from thalweg.library.registry import define
from thalweg.runtime.traces import apart

_POOL = 4
# `SeedSequence` hashes with a multiplier that moves on by these factors: on the way into its pool, and out of it.
_INWARDS, _OUTWARDS = 0x931E8875, 0x58F38DED


def _whole(seed: Any) -> Any:
    if not isinstance(seed, (int, np.integer)):
        decline("a seed that is not an integer")
    return seed


def _hashed(word: Any, multiplier: Any, factor: int) -> tuple[Any, Any]:
    word = (word ^ multiplier) * (multiplier * factor)
    return word ^ word >> 16, multiplier * factor


def _seed_pcg(state: Any, entropy: Any, count: Any) -> None:
    """As `PCG64` does, through a `SeedSequence` of so many words. Zeros follow those, to the length of the pool."""
    pool, drawn, multiplier = np.empty(_POOL, np.uint32), np.empty(2 * _POOL, np.uint64), np.uint32(0x43B0D7E5)
    for at in range(_POOL):
        pool[at], multiplier = _hashed(peek(entropy, at), multiplier, _INWARDS)
    for source in range(max(count, _POOL)):
        word = peek(pool, source) if source < _POOL else peek(entropy, source)
        for target in range(_POOL):
            if target != source:
                hashed, multiplier = _hashed(word, multiplier, _INWARDS)
                mixed = 0xCA01F9DD * pool[target] - 0x4973F715 * hashed
                pool[target] = mixed ^ mixed >> 16
    multiplier = np.uint32(0x8B51F9DD)
    for at in range(2 * _POOL):
        drawn[at], multiplier = _hashed(pool[at % _POOL], multiplier, _OUTWARDS)
    high, low, upper, lower = [drawn[2 * at] | drawn[2 * at + 1] << 32 for at in static_range(4)]
    state[INCREMENT], state[INCREMENT + 1] = increment = lower << 1 | 1, upper << 1 | lower >> 63
    bits.advance(state, bits.add(increment, (low, high)))
    bits.advance(state, bits.following(state))
    state[BUFFER] = 0


def _new_pcg(template: Any, seed: Any) -> Any:
    seeds = seed if isinstance(seed, (tuple, list)) or np.ndim(seed) == 1 else (seed,)
    state, entropy, count = template.copy(), np.zeros(2 * len(seeds) + _POOL, np.uint32), np.int64(0)
    for one in seeds:
        if _whole(one) < 0:
            raise ValueError("expected non-negative integer")
        poke(entropy, count, unsigned(one))
        poke(entropy, count + 1, unsigned(one) >> 32)
        count += 1 + np.int64(unsigned(one) > MASK)
    apart(_seed_pcg, state, entropy, count)
    return state


def fill_key(key: Any, word: Any) -> None:
    for at in range(KEY_LENGTH):
        key[at] = word
        word = 1812433253 * (word ^ word >> 30) + np.uint32(at + 1)


@method("RandomState", "seed")
def _seed_twister(stream: Stream, seed: Any = None) -> None:
    if stream.kind != "MT19937":
        decline("seeding this bit generator")
    if not 0 <= _whole(seed) <= MASK:
        raise ValueError("Seed must be between 0 and 2**32 - 1")
    key, place = TWISTERS[stream.kind]
    apart(fill_key, stream.state[key : key + KEY_LENGTH], np.uint32(unsigned(seed)))
    poke(stream.state, place, KEY_LENGTH)
    stream.spare[0][0], stream.spare[1][0] = 0, 0.0


def new_spare() -> tuple[Any, Any]:
    return np.zeros(1, np.int32), np.zeros(1)


def _template(context: Context, name: str, kind: str) -> Any:
    streams.require_native(context)
    path: Any = ("module", streams.PROBES), ("field", name)
    found, state = streams.state_of(context, getattr(streams.probes(), name), path)
    streams.require_verified(found == kind)
    return state


def _made(family: str, stream: Any) -> Sealed:
    return Sealed(streams.class_named(family), (stream,))


@define("numpy.random.PCG64")
def _pcg(context: Context, seed: Any = None) -> Sealed:
    state = context.inline(_new_pcg, _template(context, "pcg", "PCG64"), seed)
    return Sealed(np.random.PCG64, (streams.as_stream("PCG64", state, True, None),))


@define("numpy.random.Generator", passes_on=True)
def _generator(context: Context, bit_generator: Any) -> Sealed:
    if not issubclass(python_type(bit_generator), np.random.BitGenerator):
        decline("a generator of anything but a bit generator")
    return _made("Generator", streams.stream_of(context, bit_generator))


@define("numpy.random.default_rng", passes_on=True)
def _default_rng(context: Context, seed: Any = None) -> Any:
    if python_type(seed) is np.random.Generator:
        return seed
    return _generator(context, seed if isinstance(seed, Outside | Sealed) else _pcg(context, seed))


@define("numpy.random.RandomState")
def _random_state(context: Context, seed: Any = None) -> Sealed:
    state = context.call(np.copy, _template(context, "twister", "MT19937"))
    stream = streams.as_stream("MT19937", state, True, context.inline(new_spare))
    context.inline(_seed_twister, stream, seed)
    return _made("RandomState", stream)


@define("numpy.random.seed", composite=True)
def _seed(seed: Any = None) -> None:
    np.random.mtrand._rand.seed(seed)


@define("numpy.random.ranf", "numpy.random.sample", composite=True)
def _sample(size: Any = None) -> Any:
    return np.random.random_sample(size)
