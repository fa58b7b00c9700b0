"""Make a call that Ctrl-C can neither cut short nor hide the end of, as a write in place needs.

Python runs a signal handler between any two of its instructions. So the compile is a step of its own, and C code both
makes the native call and notes that it was made.
"""

import functools
import itertools
from collections.abc import Callable, Sequence
from typing import Any

from thalweg.backends.llvm.runtime.services import services
from thalweg.driver.dispatch import Dispatcher
from thalweg.driver.function import CompiledFunction
from thalweg.driver.variants import Native
from thalweg.errors import UnsupportedError
from thalweg.runtime.vectorcall import with_vectorcall


@with_vectorcall
class _OnlyNative(Dispatcher):
    """A call that no variant takes is compiled but not made, and gives NotImplemented."""

    def __init__(self, function: CompiledFunction) -> None:
        super().__init__(None)
        self.function = function

    def _choose(self, /, *arguments: Any, **keywords: Any) -> Callable[..., Any]:
        try:
            variant = self.function._variant_for(call := self.function._as_call(arguments, keywords))
        except UnsupportedError as refusal:
            raise refusal.with_traceback(None) from None
        assert isinstance(variant.code, Native)
        self._link(variant, variant.code, call)
        return lambda *_, **__: NotImplemented


_only_native = functools.lru_cache(maxsize=1024)(_OnlyNative)


class WholeCall:
    def __init__(self, function: CompiledFunction, arguments: Sequence[Any]) -> None:
        self.function, self.arguments, self._results = function, arguments, [NotImplemented]

    @property
    def is_made(self) -> bool:
        return self._results[-1] is not NotImplemented

    def run(self) -> None:
        """Unless it has been made. After an exception this may be called again."""
        while not self.is_made:
            assert len(self._results) < 100, "the native entry refuses a call that passes the guards in Python"
            calls = itertools.starmap(_only_native(self.function), [self.arguments])
            services().extend_uninterrupted(self._results, calls)
