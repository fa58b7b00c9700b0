"""Compile through functions that have one of Numba's decorators. All that changes their meaning is guarded."""

import functools
from typing import Any

from thalweg.errors import UnsupportedError
from thalweg.frontend.evaluation.numba_rules import following
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import Structure
from thalweg.ir.interface import Path
from thalweg.library.registry import LIBRARY
from thalweg.runtime.numba.rules import Rules, rules_of_dispatcher
from thalweg.runtime.numba.stencils import apply_stencil, reach_of


@LIBRARY.imports("thalweg.driver.numba_function.NumbaFunction")
def our_dispatcher(context: Context, dispatcher: Any, path: Path | None, name: str) -> Any:
    rules = context.importer.fixed(dispatcher, path, "rules")
    return following(context.importer.follow(dispatcher, path, ("field", "py_func"), name=name), rules)


@LIBRARY.imports("numba.core.registry.CPUDispatcher")
def numbas_dispatcher(context: Context, dispatcher: Any, path: Path | None, name: str) -> Any:
    rules = rules_of_dispatcher(functools.partial(context.importer.fixed, dispatcher, path))
    function = context.importer.follow(dispatcher, path, ("field", "py_func"), name=name)
    return following(function, rules) if rules else function


def _stencil(context: Context, *settings: Any) -> Structure:
    loop = following(context.importer.own_function(apply_stencil, None), Rules())
    return Structure(functools.partial, (loop, settings, None))


@LIBRARY.imports("thalweg.numba.stencils.Stencil")
def our_stencil(context: Context, stencil: Any, path: Path | None, name: str) -> Structure:
    kernel = context.importer.follow(stencil, path, ("field", "kernel"), name=name)
    return _stencil(context, kernel, *context.importer.fixed(stencil, path, "settings"))


@LIBRARY.imports("numba.stencils.stencil.StencilFunc")
def numbas_stencil(context: Context, stencil: Any, path: Path | None, name: str) -> Structure:
    steps: Any = [("field", field) for field in ("kernel_ir", "func_id", "func")]
    kernel = following(context.importer.follow(stencil, path, *steps, name=name), Rules(raises=False, is_numbas=True))
    options = context.importer.fixed(stencil, path, "options")
    standard = options.get("standard_indexing", ())
    try:
        reach = options.get("neighborhood") or reach_of(kernel.definition, standard)
    except ValueError as error:
        raise UnsupportedError(str(error)) from None
    relative = tuple(formal.arg not in standard for formal in kernel.definition.args.args)
    return _stencil(context, kernel, tuple(map(tuple, reach)), relative, options.get("cval"))
