"""The older spellings in `scipy.fftpack`. Its `rfft` packs the spectrum otherwise, and is left to SciPy."""

import functools
import pkgutil
from typing import Any

from thalweg.frontend.state.context import Context
from thalweg.library.numpy.fft.transforms import require
from thalweg.library.registry import define


def _newer(context: Context, name: str, *arguments: Any, **keywords: Any) -> Any:
    return context.call(pkgutil.resolve_name(f"scipy.fft.{name}"), *arguments, **keywords)


def _along_one(name: str, context: Context, x: Any, n: Any = None, axis: Any = -1, overwrite_x: Any = False) -> Any:
    return _newer(context, name, x, n, axis, None, overwrite_x)


def _along_many(
    name: str, usual: Any, context: Context, x: Any, shape: Any = None, axes: Any = ..., overwrite_x: Any = False
) -> Any:
    axes = usual if axes is ... else axes
    require(shape is None or axes is not None, "`shape` and no `axes`")
    return _newer(context, name, x, shape, axes, None, overwrite_x)


def _cosine(
    name: str,
    context: Context,
    x: Any,
    type: Any = 2,
    n: Any = None,
    axis: Any = -1,
    norm: Any = None,
    overwrite_x: Any = False,
) -> Any:
    """With no `norm`, neither direction is scaled."""
    require(norm is None or norm == "ortho", "this `norm`")
    return _newer(context, name, x, type, n, axis, norm or ("forward" if name[0] == "i" else None), overwrite_x)


for _name in ("fft", "ifft"):
    define(f"scipy.fftpack.{_name}")(functools.partial(_along_one, _name))
    define(f"scipy.fftpack.{_name}2")(functools.partial(_along_many, f"{_name}n", (-2, -1)))
    define(f"scipy.fftpack.{_name}n")(functools.partial(_along_many, f"{_name}n", None))
for _name in ("dct", "idct", "dst", "idst"):
    define(f"scipy.fftpack.{_name}")(functools.partial(_cosine, _name))
