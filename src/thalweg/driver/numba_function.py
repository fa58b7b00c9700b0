"""A compiled function that follows Numba's rules, also in those of its statements that Python runs."""

from __future__ import annotations

import functools
import types
import warnings
from collections.abc import Callable
from typing import Any

from thalweg.backends.llvm.runtime.tables import Bypass
from thalweg.driver.fallback import Fallback
from thalweg.driver.function import CompiledFunction
from thalweg.driver.sources import SNAPSHOTS, twin_of
from thalweg.driver.twins.rewriting import with_machine
from thalweg.driver.twins.traits import traits_of
from thalweg.driver.variants import Variant
from thalweg.errors import FallbackWarning, Location, UnsupportedError
from thalweg.frontend.syntax.source import RULES
from thalweg.runtime.numba import peers
from thalweg.runtime.numba.machine import PythonMachine
from thalweg.runtime.numba.rules import Rules, rules_of_dispatcher
from thalweg.runtime.objects import Call, home_of
from thalweg.runtime.system.settings import is_disabled
from thalweg.runtime.vectorcall import with_vectorcall

_MOST_VARIANTS = 512


class NumbaFunction(CompiledFunction):
    """`numbas` makes the same function as Numba compiles it, or None if that is not installed."""

    def __init__(self, function: types.FunctionType, rules: Rules, numbas: Callable[[], Any], **options: Any) -> None:
        own = twin_of(function)
        functools.update_wrapper(own, function, updated=())
        own.__dict__ = {RULES: rules}
        super().__init__(own, options.get("target"), options.get("strict", False), options.get("fastmath", False))
        self._options["rules"] = rules
        self.py_func, self.__wrapped__, self.rules, self.numbas = function, function, rules, numbas
        self.falls_back, self.runs_plainly = not self._options["strict"], is_disabled()
        self.most_variants = _MOST_VARIANTS

    def _another(self, **options: Any) -> Any:
        options = self._options | options
        return _Inner(self.py_func, options.pop("rules"), self.numbas, **options)

    def fallback(self) -> Fallback:
        self._fallback = self._fallback or _Fallback(self)
        return self._fallback

    def _first_call(self) -> Callable[..., Any]:
        return self.fallback().original() if self.runs_plainly else super()._first_call()

    def _again(self, variant: Variant) -> Callable[..., Any] | None:
        def again(*arguments: Any, **keywords: Any) -> Any:
            return self.fallback().original()(*arguments, **keywords)

        return again if self.falls_back else None


@with_vectorcall
class _Inner(NumbaFunction):
    """One that users never hold."""


def _helper(caller: Rules, callee: Any) -> Any:
    """What Python calls on behalf of a function with these rules. A float32, for one, must stay a float32."""
    is_helper = isinstance(callee, NumbaFunction | types.FunctionType) or type(callee).__name__ == "CPUDispatcher"
    return _called_from(caller, callee) if is_helper else callee


@functools.lru_cache(maxsize=1024)
def _called_from(caller: Rules, callee: Any) -> Any:
    if isinstance(callee, NumbaFunction):
        return callee._another(rules=callee.rules.called_from(caller))
    if isinstance(callee, types.FunctionType):
        numbas = functools.cache(lambda: (numba := peers.installed()) and numba.njit(callee))
        return _Inner(callee, Rules().called_from(caller), numbas) if peers.is_jitable(callee) else callee
    rules = rules_of_dispatcher(functools.partial(getattr, callee))
    return _Inner(callee.py_func, rules.called_from(caller), lambda: callee) if rules else callee


class _Fallback(Fallback):
    def __init__(self, decorated: NumbaFunction) -> None:
        super().__init__(decorated, decorated.python_function, decorated._options)
        self.machine, self._numbas = (
            PythonMachine(decorated.rules, functools.partial(_helper, decorated.rules)),
            decorated.numbas,
        )
        self._original: Callable[..., Any] | None = None

    def runner(self, call: Call, refusal: UnsupportedError | None) -> Callable[..., Any]:
        needed = peers.what_needs_numba(self._function, call.arguments)
        try:
            self.original()
        except UnsupportedError as unreadable:
            needed = needed or f"code that only Numba can read, since {unreadable.cause}"
        if not needed:
            if refusal:
                self._tell(f"runs in Python, around its regions: {refusal.cause}", refusal)
            return super().runner(call, refusal)
        if (function := self._numbas()) is None:
            code = self._function.__code__
            cause = f"`{code.co_name}` uses {needed}, and Numba is not installed"
            place = Location(code.co_filename, code.co_firstlineno, code.co_name)
            raise UnsupportedError(cause, "Install Numba, or write that part as a plain function.", place)
        self._tell(f"is run by Numba: it uses {needed}", UnsupportedError(needed))
        kinds = traits_of(call)[0]
        self._decorated.bypass((len(call.arguments), call.keywords, *dict(kinds)), Bypass(kinds, call, function))
        return function  # type: ignore[no-any-return]

    def _tell(self, what: str, refusal: UnsupportedError) -> None:
        if not self._has_warned:
            code, self._has_warned = self._function.__code__, True
            file, line = refusal.location[:2] if refusal.location else (code.co_filename, code.co_firstlineno)
            message = f"`{self._function.__qualname__}` {what}"
            warnings.warn_explicit(message, FallbackWarning, file, line, home_of(self._function))

    def original(self) -> Callable[..., Any]:
        self._original = self._original or self._entry(with_machine(self._function, self.machine, SNAPSHOTS))
        return self._original

    def _plain(self) -> Callable[..., Any]:
        return self.original()

    def _entry(self, body: types.FunctionType) -> Callable[..., Any]:
        return self.machine.entry(self._function, body)  # type: ignore[no-any-return]

    def helper_behind(self, callee: Any) -> Any:
        return None
