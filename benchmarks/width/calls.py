"""A call of each NumPy and SciPy function in the library's table, as text over the names of `operands.py`."""

import numpy as np
import scipy.special

from thalweg.library.catalogue import LIBRARY
from thalweg.library.host.calls import public_name

# These do no work for each element.
WITHOUT_ELEMENTS = """broadcast_shapes can_cast datetime64 dtype errstate finfo iinfo iscomplexobj isrealobj isscalar
    issubdtype ndarray ndenumerate ndim ndindex nditer promote_types recarray result_type shape size
    timedelta64""".split()

_BY_ARGUMENTS = {
    "a": """angle argwhere array asanyarray asarray ascontiguousarray asfortranarray atleast_1d atleast_2d atleast_3d
        bool complex128 complex64 copy diag diagonal empty_like fix flatnonzero fliplr flipud float16 float32 float64
        imag int16 int32 int64 int8 isneginf isposinf matrix_transpose nan_to_num nonzero ones_like ravel real rot90
        sinc squeeze trace transpose tril triu uint16 uint32 uint64 uint8 zeros_like fft.fftshift fft.ifftshift
        linalg.diagonal linalg.matrix_transpose linalg.trace unique fft.fft2 fft.fftn fft.ifft2
        fft.ifftn fft.irfft2 fft.irfftn fft.rfft2 fft.rfftn linalg.matrix_norm""",
    "a, b": "allclose array_equal broadcast_arrays intersect1d isclose isin setdiff1d setxor1d union1d vdot",
    "a, axis=anywhere": """all amax amin any argmax argmin average count_nonzero cumprod cumsum flip max mean min
        nanargmax nanargmin nancumprod nancumsum nanmax nanmean nanmin nanprod nanstd nansum nanvar prod ptp std sum var
        linalg.norm linalg.vector_norm special.log_softmax special.logsumexp special.softmax""",
    "a, axis=axis": """argsort diff expand_dims gradient median nanmedian sort trapezoid fft.fft fft.hfft fft.ifft
        fft.ihfft fft.irfft fft.rfft""",
    "a, 1, axis=axis": "argpartition nanpercentile nanquantile partition percentile quantile",
    "a, b, axis=axis": "append vecdot linalg.vecdot",
    "(a, b)": "column_stack dstack hstack vstack",
    "(a, b), axis=axis": "concatenate stack",
    "a, 2": "around round hsplit vsplit",
    "a, 2, axis=axis": "array_split split repeat",
    "a, 0, 1": "moveaxis swapaxes",
    "a.shape, a.dtype": "empty ones zeros",
    "p, q": "dot inner matmul linalg.lstsq linalg.matmul linalg.solve",
    "p": """corrcoef cov linalg.det linalg.eigh linalg.eigvalsh linalg.inv linalg.pinv linalg.qr linalg.slogdet
        linalg.svd linalg.svdvals""",
    "column, row": "ix_ meshgrid outer linalg.outer",
    "u, u[:5]": "convolve correlate",
    "*a.shape, dtype=a.dtype": "eye tri",
    "1, 2, u.size, dtype=u.dtype": "geomspace linspace logspace",
    "u.size": "fft.fftfreq fft.rfftfreq",
}
_OTHERS = """
np.apply_along_axis(lambda line: (line * line).sum(), axis, a)
np.arange(u.size, dtype=u.dtype)
np.astype(a, np.float32)
np.bincount(labels, u)
np.bincount(u)
np.block([[a, b], [b, a]])
np.broadcast_to(row, a.shape)
np.clip(a, 2, 5)
np.compress(mask.ravel(), u)
np.copyto(out, a)
np.cross(triples, triples[::-1])
np.diagflat(row)
np.digitize(u, edges)
np.dsplit(a[None], 2)
np.einsum('ij,ij->i', a, b)
np.einsum('ij,jk->ik', p, q)
np.extract(mask, a)
np.fill_diagonal(out, 1)
np.fromfunction(lambda i, j: i + j, a.shape, dtype=a.dtype)
np.full(a.shape, 3, a.dtype)
np.full_like(a, 3)
np.histogram(u, 20)
np.identity(len(a), a.dtype)
np.indices(a.shape, a.dtype)
np.interp(u, edges, edges)
np.kron(a, a[:2, :2])
np.ldexp(a, 3)
np.lib.stride_tricks.sliding_window_view(a, 2, axis)
np.lexsort((u, labels))
np.linalg.cholesky(p @ p.conj().T + np.eye(len(p)))
np.linalg.matrix_power(p, 3)
np.linalg.tensordot(p, q, axes=1)
np.pad(a, 1)
np.pad(a, 1, 'reflect')
np.polyval(u[:4], a)
np.put(out, places, u)
np.put_along_axis(out, positions, a, axis)
np.ravel_multi_index((positions, positions), a.shape)
np.reshape(a, (2, -1))
np.resize(a, a.size + 3)
np.roll(a, 1, anywhere)
np.rollaxis(a, 1)
np.searchsorted(edges, u)
np.select([mask, ~mask], [a, b])
np.piecewise(a, [mask], [np.square, 1])
np.take(a, positions[0], axis)
np.take(u, places)
np.take_along_axis(a, positions, axis)
np.tensordot(p, q, 1)
np.tile(a, 2)
np.unravel_index(places, a.shape)
np.vectorize(lambda x: x + x)(p)
np.where(mask, a, b)
np.add.at(out[0], labels, u)
np.add.outer(column, row)
np.add.reduceat(a, np.arange(0, len(a), 8), axis)
np.maximum.accumulate(a, axis)
np.multiply.reduce(a, axis)
a @ row
column @ a
a + row
a * column[:, None]
a[mask]
a[positions[0]]
a[:, positions[0]]
a.flatten()
a.copy()
a.T.copy()
a.fill(2)
a ** 2
a // 3
a % 3
"""


def _namespaced(name: str) -> str:
    return name if name.startswith("special.") else f"np.{name}"


def listed_functions() -> dict[str, object]:
    """The table's functions of arrays, by the names that a call gives them. `families` times the others."""
    LIBRARY.find(abs)
    listed = {public_name(function): function for function in LIBRARY.functions if LIBRARY.owns(function)}
    return {
        _namespaced(name.partition(".")[2]): function
        for name, function in sorted(listed.items())
        if name.startswith(("numpy.", "scipy.special."))
        and "random" not in name
        and not isinstance(getattr(function, "__self__", None), np.ufunc)
    }


def element_wise() -> list[str]:
    return [
        f"{name}({', '.join('ab'[: function.nin])})"
        for name, function in listed_functions().items()
        if isinstance(function, np.ufunc) and function.nout == 1 and not function.signature
    ]


def calls() -> list[str]:
    written = [
        f"{_namespaced(name)}({arguments})" for arguments, names in _BY_ARGUMENTS.items() for name in names.split()
    ] + _OTHERS.strip().splitlines()
    named = {call.partition("(")[0] for call in written}
    ufuncs = [
        f"{name}({', '.join('ab'[: function.nin])})"
        for name, function in listed_functions().items()
        if isinstance(function, np.ufunc) and name not in named
    ]
    return ufuncs + written


NAMESPACE = {"np": np, "special": scipy.special}
