"""What a generator is to a composite, and the few things that the composites of this folder need from the compiler."""

import importlib
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import Outside, Record, Scalar, Sealed, View, integer
from thalweg.ir.dtypes import INT64, UINT64
from thalweg.ir.expressions import Array
from thalweg.ir.interface import Path
from thalweg.ir.nodes import ForeignCall
from thalweg.library.emit.element_loops import poke
from thalweg.library.emit.scalars import cast
from thalweg.library.foreign.routines import call_routine
from thalweg.library.registry import LIBRARY, define
from thalweg.runtime.interop.generators import routine_named

# Where things lie in a state, which `runtime.interop.numpy_random` verifies. For PCG64 these count 64-bit words: its
# own head, whose second word buffers 32 bits, then its number and its increment with the low halves first.
HEAD, BUFFER, NUMBER, INCREMENT = 9, 10, 12, 14
# For a Mersenne Twister they count 32-bit words: its key, and the position of the next draw in that.
TWISTERS = {"MT19937": (18, 642), "python": (1, 0)}
PROBES = "thalweg.runtime.interop.numpy_random"
_CLASSES = {"Generator": "numpy.random", "RandomState": "numpy.random", "Random": "random"}
_GLOBAL: Path = ("module", "numpy.random.mtrand"), ("field", "_rand")
_waiting: dict[str, list[Callable[[type], object]]] = {name: [] for name in _CLASSES}


class Stream(NamedTuple):
    """`kind` is `PCG64`, `MT19937`, `python`, or `other` for one that only its own C functions can step.

    NumPy's `state` starts with its `bitgen_t`. In one that `is_loose` the pointers to itself are not set, as compiled
    code has made it. `spare` has the normal variate that is left over: a flag and a value, or a `random.Random`.
    """

    kind: str
    state: Any
    is_loose: bool = False
    spare: Any = None


def probes() -> Any:
    return importlib.import_module(PROBES)


def when_met(family: str, register: Callable[[type], object]) -> None:
    """List members of a class once a program has one, so that no other program imports `numpy.random`."""
    _waiting[family].append(register)


def class_named(family: str) -> Any:
    kind = getattr(importlib.import_module(_CLASSES[family]), family)
    while _waiting[family]:
        _waiting[family].pop()(kind)
    return kind


def method(families: str, names: str, composite: bool = True) -> Callable[[Any], Any]:
    """Register a method, whose meaning is given a `Stream` in place of the generator."""

    def register(meaning: Any) -> Any:
        def draw(context: Context, generator: Any, /, *arguments: Any, **keywords: Any) -> Any:
            stream = stream_of(context, generator)
            _keep_in_order(context, stream.values[1].memlet.array)
            if composite:
                return context.inline(meaning, stream, *arguments, **keywords)
            return meaning(context, stream, *arguments, **keywords)

        for family in families.split():
            when_met(family, lambda kind: define(method=names, of=(kind,), passes_on=True)(draw))
        return meaning

    return register


@LIBRARY.imports("numpy.random._generator.Generator", "numpy.random.mtrand.RandomState", "random.Random")
def _generator(context: Context, value: Any, path: Path | None, name: str) -> Any:
    if type(value).__name__ in _CLASSES:
        class_named(type(value).__name__)
    if path:
        return context.importer.instance(value, path)
    is_global = value is vars(importlib.import_module("numpy.random.mtrand"))["_rand"]
    return context.importer.bring(value, _GLOBAL, name) if is_global and not context.importer.standalone else value


def require_native(context: Context) -> None:
    if context.importer.standalone or not context.library.calls_routines:
        raise UnsupportedError("a stored graph or a GPU cannot use this generator", "Use thalweg.random.")
    if context.open_nests or context.launch:
        raise UnsupportedError("the draws of one generator cannot be made in any order", "Use thalweg.random.")
    if any(rules and rules.is_numbas for rules in (scope.function.source.rules for scope in context.scopes)):
        raise UnsupportedError("in a function of Numba's, random numbers are Numba's own")


def require_verified(holds: Any) -> None:
    if not holds:
        raise UnsupportedError("this generator does not work as compiled code expects")


def stream_of(context: Context, generator: Any) -> Record:
    require_native(context)
    if isinstance(generator, Sealed):
        return generator.parts[0]  # type: ignore[no-any-return]
    require_verified(isinstance(generator, Outside) and generator.path)
    value, path, follow = generator.value, generator.path, context.importer.follow
    require_verified(LIBRARY.owns(type(value)))
    if type(value).__name__ == "Random":
        require_verified((place := probes().place_of_pythons_state()) and list(vars(value)) == ["gauss_next"])
        # Any other attribute could hide a method.
        context.importer.guard((*path, ("field", "__dict__")), "length", 1)
        return as_stream("python", follow(value, path, ("state", place), name="random"), False, generator)
    spare = None
    if type(value).__name__ == "RandomState":
        require_verified(places := probes().places_of_spare())
        spare = tuple(follow(value, path, ("state", place), name="spare") for place in places)
    if type(value).__name__ in _CLASSES:
        bits = follow(value, path, ("field", "_bit_generator"))
        value, path = bits.value, bits.path
    return as_stream(*state_of(context, value, path), False, spare)


def state_of(context: Context, bits: Any, path: Path) -> tuple[str, View]:
    """The kind and the state of one of NumPy's bit generators."""
    found, kind = probes(), type(bits).__name__
    require_verified(found.is_as_expected() and type(bits) in found.BIT_GENERATORS)
    is_pcg = kind == "PCG64" and found.has_pcg_layout(HEAD, NUMBER)
    is_twister = kind == "MT19937" and found.has_twister_layout(TWISTERS[kind][0])
    place = found.place_of_state(type(bits), "uint32" if is_twister else "uint64")
    state = context.importer.follow(bits, path, ("state", place), name="generator")
    return kind if is_pcg or is_twister else "other", state


def as_stream(*fields: Any) -> Record:
    return Record(Stream, (Stream, Stream._fields, *fields))


def _keep_in_order(context: Context, state: Array) -> None:
    """One that is not known to be made here may be any, and so counts as older than every loop."""
    token = state if state in context.fresh else Array("generator", INT64, (), early=True)
    context.in_order.add(token)
    context.note_effect(token)


def guard(stream: Stream) -> None:
    """For a composite: Python's generators have no lock but the GIL. It is held until the next loop."""


@define(guard, passes_on=True)
def _guard(context: Context, stream: Record) -> None:
    kind, state, is_loose = stream.values[:3]
    if kind == "python" and not is_loose:
        position = state.view([TWISTERS[kind][1]]).memlet
        context.emit(ForeignCall("", "gil", (position,), (), frozenset([0])))


def signed(number: Any) -> int:
    """For a composite: the Python int with these 64 bits. It never raises."""
    return int(np.asarray(number).astype(np.int64))


def unsigned(number: Any) -> Any:
    return np.uint64(int(number) % 2**64)


def counted(number: Any, most: int) -> int:
    """For a composite: a Python int that is known to lie from 0 to `most`, so that no arithmetic on it is checked."""
    return int(number)


@define(counted)
def _counted(context: Context, number: Any, most: int) -> Any:
    value = context.polynomial(cast(number, INT64))
    context.facts = context.facts.assume(value, most - value)
    return integer(value)


def fits(number: int, dtype: Any) -> bool:
    """For a composite: whether a Python int is one that compiled code holds as an int64, or else as this dtype."""
    return -(2**63) <= number <= np.iinfo(dtype).max


@define(fits)
def _fits(context: Context, number: Any, dtype: Any) -> bool:
    return fits(number, dtype) if isinstance(number, int) else number.dtype in (INT64, np.dtype(dtype))


define(signed)(lambda context, number: integer(context.polynomial(cast(number, INT64))))
define(unsigned)(lambda context, number: Scalar(cast(number, UINT64)))


def in_c(name: str, *numbers: Any) -> Any:
    """A function of the C library, whose last bit decides what a draw gives, and even how many words it takes."""
    return call_routine(routine_named, name, *numbers, gives="float64")


def tied(stream: Stream) -> Stream:
    """The stream with its pointers set, for the calls that follow at once."""
    kind, state, is_loose, spare = stream
    if is_loose:
        # This moves nothing, and gives the address.
        address = call_routine(routine_named, "memmove", state, state, 0, writes=(0,), gives="uint64")
        if kind == "PCG64":
            state[0], state[HEAD] = address + 8 * HEAD, address + 8 * NUMBER
        else:
            key = address + 4 * TWISTERS[kind][0]
            poke(state, 0, key)
            poke(state, 1, key >> 32)
    return changed_stream(stream, False, spare)  # type: ignore[no-any-return]


def changed_stream(stream: Stream, is_loose: bool, spare: Any) -> Any:
    return stream._replace(is_loose=is_loose, spare=spare)


define(changed_stream, passes_on=True)(lambda context, stream, *fields: as_stream(*stream.values[:2], *fields))


def in_numpy(stream: Stream, name: str, *arguments: Any, gives: str = "", writes: tuple[int, ...] = ()) -> Any:
    """Call one of the functions of `numpy/random/distributions.h`."""
    return call_routine(
        routine_named, "random_" + name, tied(stream).state, *arguments, writes=(0, *writes), gives=gives
    )
