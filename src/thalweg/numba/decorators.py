"""`jit` and `njit`, and the function that they make."""

from __future__ import annotations

import functools
import os
import types
from collections.abc import Callable
from typing import Any

from thalweg.api.jit import jit as plain_jit
from thalweg.driver.numba_function import NumbaFunction
from thalweg.driver.sources import pickled
from thalweg.runtime.numba import peers
from thalweg.runtime.numba.rules import has_fastmath, rules_for
from thalweg.runtime.numba.type_names import parsed
from thalweg.runtime.vectorcall import with_vectorcall

_OPTIONS = """
    nopython forceobj looplift nogil cache parallel fastmath error_model boundscheck inline forceinline debug locals
    no_rewrites no_cpython_wrapper no_cfunc_wrapper pipeline_class target_backend _target _nrt _dbg_extend_lifetimes
    _dbg_optnone strict
""".split()


@with_vectorcall
class Dispatcher(NumbaFunction):
    """A function that follows Numba's rules. What is asked about Numba's own compilation is answered by Numba."""

    def __init__(
        self, function: types.FunctionType, signatures: list[Any], options: dict[str, Any], boxes: bool = True
    ) -> None:
        self._given, self.locals = (signatures, options), options.get("locals") or {}
        self.targetoptions = {"nopython": True} | {k: v for k, v in options.items() if k not in ("locals", "cache")}
        self.nopython_signatures = [parsed(one) if isinstance(one, str) else one for one in signatures]
        rules = rules_for(self.nopython_signatures, self.locals, options)._replace(boxes=boxes)
        contracts = has_fastmath(options, "contract")
        super().__init__(function, rules, self._by_numba, fastmath=contracts, strict=bool(options.get("strict")))
        self.__dict__ |= {name: value for name, value in vars(function).items() if name not in self.__dict__}
        self._made: Any = None

    def _by_numba(self) -> Any:
        """With the same signatures and options."""
        if self._made is None and (numba := peers.installed()):
            signatures, options = self._given
            options = {name: value for name, value in options.items() if name not in ("strict", "cache")}
            # A recursive function asks for its own type while it is compiled.
            self._made = numba.jit(**options)(self.py_func)
            with peers.installed("core.typeinfer").register_dispatcher(self._made):
                for signature in signatures:
                    self._made.compile(signature)
            if signatures:
                self._made.disable_compile()
        return self._made

    @property
    def _numba_type_(self) -> Any:
        return self._by_numba()._numba_type_

    @property
    def signatures(self) -> list[Any]:
        """Those that it was given."""
        return [getattr(one, "args", one) for one in self.nopython_signatures]

    def __getattr__(self, name: str) -> Any:
        if name.startswith(("inspect_", "get_")) or name in ("compile", "overloads", "stats", "parallel_diagnostics"):
            if (numbas := self._by_numba()) is None:
                raise AttributeError(f"`{name}` needs Numba: use `explain`, `source`, `assembly` or `cache_info`")
            return getattr(numbas, name)
        return super().__getattr__(name)

    def recompile(self) -> None:
        """Globals are read on each call, so nothing is out of date."""

    def enable_caching(self) -> None:
        """The disk cache is always in use."""

    def __reduce__(self) -> Any:
        signatures, options = self._given
        return pickled(self, self.py_func, functools.partial(_decorate, signatures, options))

    def __repr__(self) -> str:
        return f"<thalweg.numba.jit of {self.py_func.__qualname__}>"


def is_switched_off() -> bool:
    config = peers.loaded("core.config")
    return bool(config.DISABLE_JIT) if config else os.environ.get("NUMBA_DISABLE_JIT", "0") not in ("", "0")


def _decorate(signatures: list[Any], options: dict[str, Any], function: Any) -> Any:
    if not isinstance(function, types.FunctionType):
        raise TypeError(f"jit takes a plain function, not {function!r}")
    if is_switched_off():
        return function
    if options.get("forceobj"):
        made: Any = plain_jit(function)
        made.py_func = function
        return made
    return Dispatcher(function, signatures, options)


def check_options(decorator: str, options: dict[str, Any], more: tuple[str, ...] = ()) -> None:
    if unknown := sorted(options.keys() - {*_OPTIONS, *more}):
        raise TypeError(f"{decorator} has no option {', '.join(map(repr, unknown))}")


def listed(signatures: Any) -> list[Any]:
    return [] if signatures is None else list(signatures) if isinstance(signatures, list) else [signatures]


def jit(signature_or_function: Any = None, locals: dict[str, Any] | None = None, **options: Any) -> Any:
    """Compile a function with the meaning that Numba gives it, for these signatures and options.

    `strict=True`, which Numba lacks, refuses to run any of it in Python.
    """
    check_options("jit", options)
    options |= {"locals": locals} if locals else {}
    if callable(signature_or_function):
        return _decorate([], options, signature_or_function)
    return functools.partial(_decorate, listed(signature_or_function), options)


njit: Callable[..., Any] = jit
