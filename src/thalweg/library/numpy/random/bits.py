"""Step the generators: words and uniform variates, one at a time and in bulk.

PCG64 is O'Neill's (2014), with 128 bits and the XSL RR output. MT19937 is Matsumoto and Nishimura's (1998).
"""

import itertools
from typing import Any

import numpy as np

from thalweg.ir.operators.primitives import multiply_high
from thalweg.library.emit.element_loops import for_each, peek, poke
from thalweg.library.numpy.random.streams import (
    BUFFER,
    INCREMENT,
    NUMBER,
    TWISTERS,
    Stream,
    counted,
    guard,
    in_numpy,
    unsigned,
)
from thalweg.runtime.traces import apart

MASK = 0xFFFFFFFF
KEY_LENGTH, _TAP = 624, 397
_MULTIPLIER = 2549297995355413924 << 64 | 4865540595714422341
# PCG64 has a table for jumps of up to so many steps.
_BLOCK = 512
# So many words are drawn ahead of the loop that takes them, which keeps them in the first cache.
CHUNK = 2 * _BLOCK
# No memory holds more.
MOST_ITEMS = 2**58

Wide = tuple[Any, Any]
"""The low and the high half of a number of 128 bits."""


def _halves(number: int) -> Wide:
    return np.uint64(number % 2**64), np.uint64(number >> 64)


_STEP, _LEAP = _halves(_MULTIPLIER), _halves(pow(_MULTIPLIER, _BLOCK, 2**128))
# After k steps the number has grown by 1 + a + ... + a ** (k - 1) times what it grows by in the first.
_sums = list(itertools.accumulate(range(_BLOCK), lambda total, _: (total * _MULTIPLIER + 1) % 2**128, initial=0))
_LOW_SUMS, _HIGH_SUMS = (np.array([total >> shift & 2**64 - 1 for total in _sums], np.uint64) for shift in (0, 64))


def add(a: Wide, b: Wide) -> Wide:
    low = a[0] + b[0]
    return low, a[1] + b[1] + unsigned(low < b[0])


def _multiply(a: Wide, b: Wide) -> Wide:
    return a[0] * b[0], multiply_high(a[0], b[0]) + a[0] * b[1] + a[1] * b[0]


def following(state: Any) -> Wide:
    return add(_multiply((state[NUMBER], state[NUMBER + 1]), _STEP), (state[INCREMENT], state[INCREMENT + 1]))


def advance(state: Any, number: Wide) -> None:
    state[NUMBER], state[NUMBER + 1] = number


def output(number: Wide) -> Any:
    folded, turn = number[0] ^ number[1], number[1] >> 58
    return folded >> turn | folded << (-turn & 63)


def _next_wide(state: Any) -> Any:
    advance(state, number := following(state))
    return output(number)


def _start(state: Any) -> tuple[Wide, Wide]:
    """The number, and what it grows by in the next step."""
    number = state[NUMBER], state[NUMBER + 1]
    return number, add(add(following(state), (~number[0], ~number[1])), (unsigned(1), unsigned(0)))


def _each_ahead(number: Wide, growth: Wide, count: int, take: Any) -> None:
    """Give `take` the position and the word of each draw, of a block at most. Each jumps ahead, so they take lanes."""
    for_each(lambda at: take(at, output(_ahead(number, growth, at + 1))), count)


def _pcg_uniforms(state: Any, made: Any) -> None:
    (number, growth), count = _start(state), counted(len(made), MOST_ITEMS)
    starts = np.empty(((count + _BLOCK - 1) // _BLOCK, 4), np.uint64)
    for block in range(len(starts)):
        starts[block, 0], starts[block, 1], starts[block, 2], starts[block, 3] = number + growth
        number, growth = _ahead(number, growth, min(count - block * _BLOCK, _BLOCK)), _multiply(growth, _LEAP)
    advance(state, number)

    def one_block(block: int) -> None:
        own, done = starts[block], block * _BLOCK
        run = min(count - done, _BLOCK)
        _each_ahead((own[0], own[1]), (own[2], own[3]), run, lambda at, wide: poke(made, done + at, _from_wide(wide)))

    for_each(one_block, len(starts))


def _ahead(number: Wide, growth: Wide, steps: int) -> Wide:
    return add(_multiply((peek(_LOW_SUMS, steps), peek(_HIGH_SUMS, steps)), growth), number)


def _mixed(own: Any, after: Any) -> Any:
    return (own & 0x80000000 | after & 0x7FFFFFFF) >> 1 ^ (-(after & 1) & 0x9908B0DF)


def _twist(key: Any) -> None:
    """In runs that are no longer than the distance to the new words that they read, so that each takes lanes."""
    run, last = KEY_LENGTH - _TAP, KEY_LENGTH - 1
    key[:run] = key[_TAP:] ^ _mixed(key[:run], key[1 : run + 1])
    key[run : 2 * run] = key[:run] ^ _mixed(key[run : 2 * run], key[run + 1 : 2 * run + 1])
    key[2 * run : last] = key[run : last - run] ^ _mixed(key[2 * run : last], key[2 * run + 1 :])
    key[last] = key[last - run] ^ _mixed(key[last], key[0])


def _tempered(word: Any) -> Any:
    word ^= word >> 11
    word ^= word << 7 & 0x9D2C5680
    word ^= word << 15 & 0xEFC60000
    return word ^ word >> 18


def _position(stream: Stream) -> Any:
    """That of the next word in the key, which is renewed if it has none left."""
    key, place = TWISTERS[stream.kind]
    guard(stream)
    position = stream.state[place]
    if position >= KEY_LENGTH:
        apart(_twist, stream.state[key : key + KEY_LENGTH])
        position = np.uint32(0)
    return np.int64(position)


def word(stream: Stream) -> Any:
    """The next 32 bits, as a uint64."""
    kind, state = stream.kind, stream.state
    if kind == "other":
        return in_numpy(stream, "bounded_uint64", 0, MASK, 0, 0, gives="uint64")
    if kind == "PCG64":
        held = state[BUFFER]
        if held & MASK:
            state[BUFFER] = held >> 32 << 32
            return held >> 32
        both = _next_wide(state)
        state[BUFFER] = both >> 32 << 32 | 1
        return both & MASK
    key, place = TWISTERS[kind]
    position = _position(stream)
    poke(state, place, position + 1)
    return unsigned(_tempered(peek(state, key + position)))


def words(stream: Stream, count: Any) -> Any:
    """The next so many words of 32 bits, which are at least one, or a chunk if that is less."""
    count = counted(min(count, CHUNK), CHUNK)
    made = np.empty(CHUNK + 1, np.uint32)
    if stream.kind == "other":
        in_numpy(stream, "bounded_uint32_fill", 0, MASK, count, 0, made, writes=(5,))
    elif stream.kind == "PCG64":
        apart(_pcg_words, stream.state, made, unsigned(count))
    else:
        apart(_twister_words, stream, made, unsigned(count))
    return made[:count]


def _pcg_words(state: Any, made: Any, count: Any) -> None:
    """It may write one word more."""
    held, (number, growth) = counted(state[BUFFER] & MASK != 0, 1), _start(state)
    pairs = counted((count + 1 - unsigned(held)) >> 1, _BLOCK)

    def take(at: int, both: Any) -> None:
        poke(made, held + 2 * at, both)
        poke(made, held + 2 * at + 1, both >> 32)

    poke(made, 0, state[BUFFER] >> 32)
    _each_ahead(number, growth, pairs, take)
    advance(state, _ahead(number, growth, pairs))
    state[BUFFER] = unsigned(peek(made, held + 2 * pairs - 1)) << 32 | (count - unsigned(held)) & 1


def _twister_words(stream: Stream, made: Any, count: Any) -> None:
    (key, place), done = TWISTERS[stream.kind], unsigned(0)

    def one_run(start: int, position: int, run: int) -> None:
        for_each(lambda at: poke(made, start + at, _tempered(peek(stream.state, key + position + at))), run)
        poke(stream.state, place, position + run)

    while done < count:
        position = counted(_position(stream), KEY_LENGTH)
        run = min(unsigned(KEY_LENGTH - position), count - done)
        one_run(counted(done, CHUNK), position, counted(run, KEY_LENGTH))
        done += run


def _from_wide(wide: Any) -> Any:
    return np.int64(wide >> 11) * 2.0**-53


def _from_pair(first: Any, second: Any) -> Any:
    return (np.int32(first >> 5) * 2.0**26 + np.int32(second >> 6)) * 2.0**-53


def uniform(stream: Stream) -> Any:
    if stream.kind == "other":
        return in_numpy(stream, "standard_uniform", gives="float64")
    return _from_wide(_next_wide(stream.state)) if stream.kind == "PCG64" else _from_pair(word(stream), word(stream))


def uniforms(stream: Stream, count: int) -> Any:
    if stream.kind == "MT19937":
        return from_words(
            stream, count, np.float64, 2, lambda drawn, at: _from_pair(peek(drawn, at), peek(drawn, at + 1))
        )
    made = np.empty(count)
    if stream.kind == "PCG64":
        _pcg_uniforms(stream.state, made)
    else:
        in_numpy(stream, "standard_uniform_fill", count, made, writes=(2,))
    return made


def from_words(stream: Stream, count: int, dtype: Any, each: int, convert: Any) -> Any:
    """Variates that take so many words `each`. `convert` is given a vector of words, and where its own start."""
    made = np.empty(count, dtype)

    def one_chunk(start: int, run: int) -> None:
        drawn = words(stream, each * run)
        for_each(lambda at: poke(made, start + at, convert(drawn, each * at)), run)

    for start in range(0, counted(count, MOST_ITEMS), CHUNK // each):
        one_chunk(start, min(count - start, CHUNK // each))
    return made
