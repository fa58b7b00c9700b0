"""The decorator `stencil`."""

import functools
import types
from typing import Any, cast

from thalweg.driver.sources import SNAPSHOTS
from thalweg.frontend.syntax.source import definition_of
from thalweg.numba.decorators import Dispatcher
from thalweg.runtime.numba import peers
from thalweg.runtime.numba.stencils import apply_stencil, reach_of

_apply = Dispatcher(cast(types.FunctionType, apply_stencil), [], {})


class Stencil:
    def __init__(self, function: types.FunctionType, options: dict[str, Any]) -> None:
        functools.update_wrapper(self, function)
        self.kernel, self.options = Dispatcher(function, [], {"error_model": "numpy"}, boxes=False), options

    @functools.cached_property
    def settings(self) -> tuple[Any, ...]:
        """The arguments of `apply_stencil` after the kernel."""
        standard, (definition, _) = (
            self.options.get("standard_indexing", ()),
            definition_of(self.kernel.py_func, SNAPSHOTS),
        )
        reach = self.options.get("neighborhood") or reach_of(definition, standard)
        relative = tuple(formal.arg not in standard for formal in definition.args.args)
        return tuple(map(tuple, reach)), relative, self.options.get("cval")

    @property
    def neighborhood(self) -> Any:
        return self.settings[0]

    @functools.cached_property
    def _numba_type_(self) -> Any:
        numbas = peers.installed().stencil(**self.options)(self.kernel.py_func)
        return peers.numba_type_of(numbas)

    def __call__(self, *arguments: Any, out: Any = None) -> Any:
        return _apply(self.kernel, *self.settings, *arguments, out=out)


def stencil(func_or_mode: Any = "constant", **options: Any) -> Any:
    """Apply a function of relative indices at each point of an array. Points too near its edge get `cval`."""
    if unknown := sorted(options.keys() - {"cval", "standard_indexing", "neighborhood"}):
        raise ValueError(f"stencil has no option {', '.join(map(repr, unknown))}")
    if callable(func_or_mode):
        return Stencil(func_or_mode, options)
    if func_or_mode != "constant":
        raise ValueError(f"the only mode of a stencil is 'constant', not {func_or_mode!r}")
    return functools.partial(Stencil, options=options)
