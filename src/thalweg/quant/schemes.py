"""Round a matrix of floats to packed weights."""

from typing import Any

import numpy as np

from thalweg.api.tensors.tensor import from_dlpack
from thalweg.ir.dtypes import DTYPES, kind_of
from thalweg.quant.packing import Unpacked
from thalweg.quant.weights import Weights, aligned_bytes, blocked_format, pieces
from thalweg.runtime.tensors import is_tensor

_LARGEST_CODE = {"int8": 127, "int4": 7}
_GROUPS = (None, 32, 64, 128)


def quantize(
    w: Any, element: str = "int8", group: int | None = None, symmetric: bool = True, scale_type: str = "float32"
) -> Weights:
    """Pack a matrix of shape (outputs, inputs) as "int8", "int4", "float16" or "bfloat16".

    Integers have a scale for each output, or for each `group` of its inputs. A symmetric scale is the largest magnitude
    over 127 or 7. Otherwise the range, widened to hold 0, is cut into 255 or 15 steps. Ties round to even.
    """
    if is_tensor(w):
        w = from_dlpack(w.detach() if hasattr(w, "detach") else w)
    w, element = np.asarray(w), element if isinstance(element, str) else np.dtype(element).name
    if element not in (*_LARGEST_CODE, "float16", "bfloat16"):
        raise ValueError(f"weights are quantised to 'int8', 'int4', 'float16' or 'bfloat16', not {element!r}")
    if w.ndim != 2 or w.dtype.name not in DTYPES or kind_of(DTYPES[w.dtype.name]) == "c":
        raise ValueError(f"weights are a real matrix of shape (outputs, inputs), not {w.dtype} of shape {w.shape}")
    if element not in _LARGEST_CODE and (group is not None or not symmetric):
        raise ValueError(f"{element} weights have no scales, so they take neither a group nor symmetric=False")
    if group not in _GROUPS:
        raise ValueError(f"a group is None, 32, 64 or 128, not {group!r}")
    format = blocked_format(
        element, w.shape[1], group, scale_type=scale_type, zero_point_type=None if symmetric else "int8"
    )
    made = Weights(aligned_bytes(format.nbytes(w.shape)), format, w.shape)
    for rows in pieces(*w.shape):
        with np.errstate(all="ignore"):
            values = w[rows].astype(np.float32, order="C")
            _require_finite(values, w, rows, "float32")
            if element not in _LARGEST_CODE:
                _require_finite(values := w[rows].astype(DTYPES[element]), w, rows, element)
                made._store(rows, Unpacked(values))
            else:
                made._store(
                    rows, _rounded(values, format.block[1], _LARGEST_CODE[element], symmetric, format.scale_type)
                )
    return made


def _require_finite(values: Any, w: Any, rows: slice, dtype: str) -> None:
    if not (is_finite := np.isfinite(values)).all():
        row, column = (int(at) for at in np.argwhere(~is_finite)[0])
        weight = w[rows.start + row, column]
        raise ValueError(f"weight [{rows.start + row}, {column}] is {weight}, which is not a finite {dtype}")


def _rounded(values: Any, width: int, largest: int, symmetric: bool, scale_type: str) -> Unpacked:
    rows, columns = values.shape
    groups = np.pad(values, ((0, 0), (0, -columns % width))).reshape(rows, -(-columns // width), width)
    low, high = groups.min(axis=2, initial=0), groups.max(axis=2, initial=0)
    steps = np.maximum(high, -low) / largest if symmetric else (high.astype(np.float64) - low) / (2 * largest + 1)
    if not np.isfinite(scales := steps.astype(DTYPES[scale_type])).all():
        raise ValueError(f"a scale of {steps.max():g} does not fit {scale_type}")
    divisors = np.where(scales > 0, scales.astype(np.float32), 1)
    codes = np.rint(groups / divisors[..., None])
    zeros = None if symmetric else np.clip(np.rint(-low / divisors), 0, 2 * largest + 1) - largest - 1
    codes = (
        np.clip(codes, -largest, largest) if zeros is None else np.clip(codes + zeros[..., None], -largest - 1, largest)
    )
    return Unpacked(codes.astype(np.int8).reshape(rows, codes.shape[1] * width)[:, :columns], None, zeros, scales)
