"""The rows of the Fourier, cosine and sine transforms."""

import functools
import re
from typing import Any

from thalweg.frontend.evaluation.host import Form
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import View
from thalweg.library.emit.axes import one_or_many
from thalweg.library.host.table import (
    Size,
    array,
    as_complex,
    axes_of,
    count,
    inexact,
    ordinary,
    real,
    refuse,
    resized,
    row,
)
from thalweg.library.numpy.shapes.reshaping import kept_order

_PASSES = "norm workers type orthogonalize"
# What each family makes of real data, of one half of a spectrum, or of either.
_FAMILIES = {"full": "fft ifft", "to half": "rfft ihfft", "from half": "irfft hfft", "cosine": "dct idct dst idst"}
_MISSING = {"numpy.fft": "i?d[cs]t.?|i?hfft.", "scipy.fft": "i?d[cs]t2"}


def _transform(family: str, keeps_order: bool, context: Context, a: View, /, s: Any = None, axes: Any = None) -> Form:
    lengths = None if s is None else one_or_many(context, s)
    along = axes_of(context, tuple(range(-len(lengths), 0)) if lengths and axes is None else axes, a.ndim)
    if not along or (lengths is not None and len(lengths) != len(along)):
        refuse("these axes")
    sizes: list[Size] = [a.shape[axis] for axis in along] if lengths is None else [count(context, n) for n in lengths]
    dtype = inexact(ordinary(a))
    if family == "to half":
        sizes[-1] = sizes[-1] and sizes[-1] // 2 + 1
    elif family == "from half" and lengths is None:
        half = a.shape[along[-1]]
        sizes[-1] = 2 * half - 2 if context.surely(2, half, for_shape=True) else None
    dtype = {"from half": real(dtype), "cosine": dtype}.get(family, as_complex(dtype))
    return array(dtype, resized(a.shape, dict(zip(along, sizes, strict=True))), kept_order(a) if keeps_order else None)


def _along_one(family: str, keeps_order: bool, context: Context, a: View, /, n: Any, axis: Any) -> Form:
    return _transform(family, keeps_order, context, a, None if n is None else (n,), (axis,))


for _module, _missing in _MISSING.items():
    for _family, _names in _FAMILIES.items():
        for _suffix, _rule in (("", _along_one), ("2", _transform), ("n", _transform)):
            _present = (name + _suffix for name in _names.split() if not re.fullmatch(_missing, name + _suffix))
            row(_module, " ".join(_present), _PASSES)(functools.partial(_rule, _family, _module == "numpy.fft"))
