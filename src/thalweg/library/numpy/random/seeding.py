"""Seed generators, and make them inside compiled code. Such a one has no object, so it cannot be handed to Python."""

import operator
from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import Outside, Sealed, python_type
from thalweg.library.emit.compile_time import decline
from thalweg.library.emit.element_loops import static_range
from thalweg.library.numpy.random import bits, streams
from thalweg.library.numpy.random.bits import KEY_LENGTH, MASK
from thalweg.library.numpy.random.streams import BUFFER, INCREMENT, TWISTERS, Stream, method, poke, unsigned
from thalweg.library.registry import define
from thalweg.runtime.traces import apart

_POOL = 4


def _multipliers(first: int, factor: int, count: int) -> tuple[int, ...]:
    return tuple(first * factor**power & MASK for power in range(count + 1))


# `SeedSequence` hashes each word with the next two of these: on its way into the pool, and out of it.
_INTO_POOL, _OUT_OF_POOL = _multipliers(0x43B0D7E5, 0x931E8875, 16), _multipliers(0x8B51F9DD, 0x58F38DED, 8)
_MIXES = tuple((source, target) for source in range(_POOL) for target in range(_POOL) if source != target)
_MIX_TABLE, _INTO_TABLE = np.array(_MIXES), np.array(_INTO_POOL, np.uint32)
_OUT_TABLE = np.array(_OUT_OF_POOL, np.uint32)


def whole_seed(seed: Any) -> Any:
    if not isinstance(seed, (int, np.integer)):
        decline("a seed that is not one integer")
    return operator.index(seed) if isinstance(seed, bool) else seed


def _hashed(word: Any, multipliers: Any, at: int) -> Any:
    word = (word ^ multipliers[at]) * multipliers[at + 1]
    return word ^ word >> 16


def _seed_pcg(state: Any, seed: Any) -> None:
    """As `PCG64(seed)` does, through a `SeedSequence`."""
    pool, drawn = np.empty(_POOL, np.uint32), np.empty(2 * _POOL, np.uint64)
    for at in range(_POOL):
        pool[at] = _hashed(np.uint32(seed >> unsigned(32 * at)), _INTO_TABLE, at)
    for at in range(len(_MIXES)):
        source, target = _MIX_TABLE[at, 0] & 3, _MIX_TABLE[at, 1] & 3
        mixed = 0xCA01F9DD * pool[target] - 0x4973F715 * _hashed(pool[source], _INTO_TABLE, _POOL + at)
        pool[target] = mixed ^ mixed >> 16
    for at in range(2 * _POOL):
        drawn[at] = _hashed(pool[at % _POOL], _OUT_TABLE, at)
    high, low, upper, lower = [drawn[2 * at] | drawn[2 * at + 1] << 32 for at in static_range(4)]
    state[INCREMENT], state[INCREMENT + 1] = increment = lower << 1 | 1, upper << 1 | lower >> 63
    bits.advance(state, bits.add(increment, (low, high)))
    bits.advance(state, bits.following(state))
    state[BUFFER] = 0


def _new_pcg(template: Any, seed: Any) -> Any:
    if whole_seed(seed) < 0:
        raise ValueError("expected non-negative integer")
    state = template.copy()
    _seed_pcg(state, unsigned(seed))
    return state


def fill_key(key: Any, word: Any) -> None:
    for at in range(KEY_LENGTH):
        key[at] = word
        word = 1812433253 * (word ^ word >> 30) + np.uint32(at + 1)


@method("RandomState", "seed")
def _seed_twister(stream: Stream, seed: Any = None) -> None:
    if stream.kind != "MT19937":
        decline("seeding this bit generator")
    if not 0 <= whole_seed(seed) <= MASK:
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
