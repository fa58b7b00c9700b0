"""The decorator for SPMD kernels. A launch is a compiled function that takes the grid before the kernel's arguments."""

from __future__ import annotations

import functools
import inspect
import operator
import types
from collections.abc import Callable, Sequence
from typing import Any, cast, overload

import numpy as np

from thalweg.api import spmd
from thalweg.api.graphs.graph import Graph
from thalweg.api.jit import JitFunction
from thalweg.api.tensors.tensor import from_dlpack
from thalweg.driver.dispatch import CacheInfo
from thalweg.driver.explanation import Explanation
from thalweg.driver.sources import pickled, remember_source, twin_of
from thalweg.runtime.objects import describe
from thalweg.runtime.system.settings import is_disabled
from thalweg.runtime.tensors import count_write, is_tensor

LARGEST_GROUP = 1024


class Launch(functools.partial[None]):
    """A kernel with its grid. The methods are those of a compiled function, and change no argument."""

    @property
    def _compiled(self) -> Any:
        if not isinstance(self.func, JitFunction):
            raise ValueError("a kernel with target='python' is not compiled")
        return self.func

    def explain(self, /, *arguments: Any, **keywords: Any) -> Explanation:
        return cast(Explanation, self._compiled.explain(*self.args, *arguments, **keywords))

    def profile(self, /, *arguments: Any, **keywords: Any) -> Any:
        return self._compiled.profile(*self.args, *arguments, **keywords)

    def source(self, /, *arguments: Any, **keywords: Any) -> str:
        return str(self._compiled.source(*self.args, *arguments, **keywords))

    def assembly(self, /, *arguments: Any, **keywords: Any) -> str:
        return str(self._compiled.assembly(*self.args, *arguments, **keywords))

    def graph(self, /, *arguments: Any, **keywords: Any) -> Graph:
        """Its first argument is the grid."""
        return cast(Graph, self._compiled.graph(*self.args, *arguments, **keywords))


class Kernel:
    """`kernel[grid](*arguments)` runs the body once for each index of the grid."""

    # The frontend knows a kernel by this attribute of its class.
    kernel_body: Any = None

    def __init__(self, body: types.FunctionType, group: tuple[int, ...], target: str | None, fastmath: bool) -> None:
        functools.update_wrapper(self, body, updated=())
        self.kernel_body, self.twin, self.group = body, twin_of(body), group
        self._options = {"group": group or None, "target": target, "fastmath": fastmath}
        remember_source(body)
        self._compiled = JitFunction(_launcher(self), None if target == "python" else target, False, fastmath)
        self._run: Any = self._run_plainly if target == "python" or is_disabled() else self._compiled

    def __getitem__(self, grid: int | Sequence[int]) -> Launch:
        return Launch(self._run, grid)

    def __call__(self, /, *arguments: Any, **keywords: Any) -> None:
        raise TypeError(f"a kernel needs its grid, as in {self.kernel_body.__name__}[n](...)")

    def __iter__(self) -> None:
        raise TypeError("a kernel is not iterable")

    def __repr__(self) -> str:
        return f"<thalweg.kernel of {self.kernel_body.__qualname__}>"

    def __reduce__(self) -> Any:
        return pickled(self, self.kernel_body, functools.partial(kernel, **self._options))

    def cache_info(self) -> CacheInfo:
        return self._compiled.cache_info()

    def _run_plainly(self, grid: Any, /, *arguments: Any, **keywords: Any) -> None:
        given = [value for value in (*arguments, *keywords.values()) if is_tensor(value)]
        for far in (tensor for tensor in map(from_dlpack, given) if tensor.device != "cpu"):
            raise ValueError(
                f"target='python' runs on the CPU, and an argument is on {far.device}: pass its `to('cpu')`"
            )
        arrays = {id(value): np.asarray(from_dlpack(value)) for value in given}
        named = {name: arrays.get(id(value), value) for name, value in keywords.items()}
        body = functools.partial(self.kernel_body, *(arrays.get(id(value), value) for value in arguments), **named)
        before = [(array, array.tobytes()) for array in arrays.values()]
        try:
            spmd.run_plainly(body, grid if isinstance(grid, Sequence) else [grid], self.group)
        finally:
            for array, data in before:
                if array.tobytes() != data:
                    count_write(array)


def _launcher(kernel: Kernel) -> Any:
    def launch(grid: Any, /, *arguments: Any, **keywords: Any) -> None:
        kernel[grid](*arguments, **keywords)

    own = inspect.signature(kernel.kernel_body, follow_wrapped=False)
    name = "grid"
    while name in own.parameters:
        name += "_"
    formals = [inspect.Parameter(name, inspect.Parameter.POSITIONAL_ONLY), *own.parameters.values()]
    launch.__signature__ = own.replace(parameters=formals)  # type: ignore[attr-defined]
    launch.stands_for = kernel.kernel_body  # type: ignore[attr-defined]
    launch.__qualname__ = kernel.kernel_body.__qualname__
    # The name keeps each kernel's variants on a shelf of their own in the disk cache.
    launch.__code__ = launch.__code__.replace(co_qualname=f"{describe(kernel.kernel_body.__code__)} {kernel.group}")
    return launch


Group = int | Sequence[int] | None


@overload
def kernel(
    body: Callable[..., None], /, *, group: Group = None, target: str | None = None, fastmath: bool = False
) -> Kernel: ...
@overload
def kernel(
    *, group: Group = None, target: str | None = None, fastmath: bool = False
) -> Callable[[Callable[..., None]], Kernel]: ...
def kernel(body: Any = None, /, *, group: Group = None, target: str | None = None, fastmath: bool = False) -> Any:
    """Make a kernel of a scalar function, which finds its place with `thalweg.index()`.

    `group` is the shape of the groups of indices that share arrays and barriers. `target` is as for `jit`, or "python"
    to run the body uncompiled.
    """
    if body is None:
        return functools.partial(kernel, group=group, target=target, fastmath=fastmath)
    if isinstance(body, Kernel):
        body, group = body.kernel_body, group or body.group or None
    if not isinstance(body, types.FunctionType) or inspect.isgeneratorfunction(body):
        raise TypeError(f"kernel takes a plain function that was written in Python, not {body!r}")
    shape = () if group is None else tuple(map(operator.index, group if isinstance(group, Sequence) else [group]))
    if group is not None and not (shape and min(shape) > 0 and np.prod(shape, dtype=object) <= LARGEST_GROUP):
        raise ValueError(f"a group has from 1 to {LARGEST_GROUP} indices, so its shape cannot be {group}")
    return Kernel(body, shape, target, bool(fastmath))
