"""Compile a function into a C callback for SciPy."""

import ctypes
import functools
import importlib
import inspect
from collections.abc import Callable
from typing import Any, NoReturn

import numpy as np

from thalweg.backends.llvm import machine
from thalweg.backends.llvm.runtime import frame
from thalweg.backends.llvm.runtime.services import services
from thalweg.backends.llvm.runtime.tables import exception_in
from thalweg.driver.dispatch import compiling
from thalweg.driver.sources import SNAPSHOTS, remember_source
from thalweg.driver.variants import Native
from thalweg.errors import InternalError, UnsupportedError
from thalweg.ir.interface import Formal
from thalweg.runtime.interop.foreign import imports_for
from thalweg.runtime.objects import Call
from thalweg.target import host

_DOUBLES = ctypes.POINTER(ctypes.c_double)
_PROTOTYPES = {
    "quad": (ctypes.c_double, ctypes.c_int, _DOUBLES),
    "generic_filter": (ctypes.c_int, _DOUBLES, ctypes.c_ssize_t, _DOUBLES, ctypes.c_void_p),
}


def low_level_callable(function: Callable[..., Any], use: str = "quad") -> Any:
    """A `scipy.LowLevelCallable` that runs the function with no Python. What it reads from outside is fixed now.

    For "quad" the function takes floats: the variable, and then `args`. For "generic_filter" it takes the window.
    """
    from thalweg.backends.llvm import callbacks

    if use not in _PROTOTYPES:
        raise ValueError(f"`use` must be {' or '.join(map(repr, _PROTOTYPES))}, not {use!r}")
    if not inspect.isfunction(plain := inspect.unwrap(function, stop=inspect.isfunction)):
        raise TypeError(f"low_level_callable takes a function that was written in Python, not {function!r}")
    remember_source(plain)
    entry = _integrand(function, plain) if use == "quad" else _filter(function)
    try:
        with compiling():
            native = _compile(entry, plain.__qualname__)
            address, kernel = services().load_kernel(native.code, **imports_for(native.layout.foreign))
            on_failure = functools.partial(_raise, native.layout)
            assembly = callbacks.generate(native.layout, use != "quad", id(on_failure))
            library = machine.load(machine.object_file(assembly, host()), ["callback"], {"kernel": address})
    except UnsupportedError as refusal:
        raise refusal.with_traceback(None) from None
    pointer: Any = ctypes.CFUNCTYPE(*_PROTOTYPES[use])(library["callback"])
    pointer.needs = library, kernel, on_failure
    return importlib.import_module("scipy").LowLevelCallable(pointer)


def _integrand(function: Callable[..., Any], plain: Any) -> Callable[..., None]:
    places, defaults = tuple(range(plain.__code__.co_argcount)), plain.__defaults__ or ()
    least, most = len(places) - len(defaults), len(places)

    def entry(values: Any, out: Any) -> None:
        if not least <= len(values) <= most:
            raise TypeError(f"the integrand takes {most} numbers, and is given {len(values)}")
        out[0] = function(
            *[float(values[at]) if at < least or at < len(values) else defaults[at - least] for at in places]
        )

    return entry


def _filter(function: Callable[..., Any]) -> Callable[..., None]:
    def entry(values: Any, out: Any) -> None:
        out[0] = function(values)

    return entry


def _compile(entry: Any, name: str) -> Native:
    from thalweg.driver import compiler
    from thalweg.frontend.translation import translate
    from thalweg.ir.traversal import changed
    from thalweg.library.catalogue import LIBRARY

    call, formals = Call(entry, [np.zeros(2), np.zeros(1)]), (Formal("values"), Formal("out"))
    program = translate(call, LIBRARY, lambda _, sizes: tuple(size > 1 for size in sizes), SNAPSHOTS, formals, True)
    native = compiler.build(changed(program, name=name), "cpu").code
    assert isinstance(native, Native)
    if native.layout.callbacks:
        raise UnsupportedError(f"`{name}` calls Python, which a low-level callable cannot")
    return native


def _raise(layout: frame.Layout, words: bytes) -> NoReturn:
    if np.frombuffer(words, np.int64)[frame.STATUS] == frame.MISMATCH:
        raise InternalError("internal error in thalweg: a low-level callable was given arrays that it does not take")
    raise exception_in(layout.faults, None, lambda _: False, words) or AssertionError
