"""Each rule of the table, against the function that it describes."""

import dataclasses
import itertools
import warnings

import numpy as np
import pytest
import scipy.fft
import scipy.linalg
import scipy.spatial.distance
import scipy.special
from oracle import assert_same, function_from, interpreted

import thalweg as tw
from thalweg.driver.dispatch import compiling
from thalweg.frontend.state.table import Entry
from thalweg.frontend.translation import translate
from thalweg.ir.nodes import ForeignCall, HostCall
from thalweg.ir.traversal import walk
from thalweg.library.catalogue import LIBRARY
from thalweg.library.host.calls import call_by_table, public_name
from thalweg.library.host.table import ROWS
from thalweg.runtime.host import is_listed_pure
from thalweg.runtime.objects import Call

NAMES = {"np": np, "la": np.linalg, "sl": scipy.linalg, "scipy": scipy, "distance": scipy.spatial.distance}
DTYPES = "float64 float32 complex64 complex128 int64 int16 uint8 bool float16".split()
ANY = [(5,), (4, 5), (3, 4, 5), (0,), (0, 3), (3, 0), (1,), (4, 1), ()]
SQUARE = [(4, 4), (3, 4, 4), (2, 3, 4, 4), (0, 0), (0, 3, 3), (1, 1), (4,)]
OBLONG = [(5, 3), (3, 5), (2, 4, 3), (2, 3, 4, 3), (0, 3), (3, 0), (1, 1)]


def each(prefix, names, *arguments):
    return [f"{prefix}.{name}({given})" for name in names.split() for given in arguments]


ONE_AXIS, MANY_AXES = ("a", "a, 7, 0"), ("a", "a, (3, 6), (-1, 0)")
REDUCING = ("", ", 0", ", -1, keepdims=True", ", (0, 2)", ", 1")
CASES = {
    "any": [
        *each("np.fft", "fft ifft rfft irfft hfft ihfft", *ONE_AXIS),
        *each("scipy.fft", "fft ifft rfft irfft hfft ihfft", *ONE_AXIS),
        *each("np.fft", "fft2 ifft2 rfft2 irfft2 fftn ifftn rfftn irfftn", *MANY_AXES),
        *each("scipy.fft", "fft2 ifft2 rfft2 irfft2 hfft2 ihfft2 fftn ifftn rfftn irfftn hfftn ihfftn", *MANY_AXES),
        *each("scipy.fft", "dct idct dst idst", "a", "a, 3, 7, 0"),
        *each("scipy.fft", "dctn idctn dstn idstn", "a", "a, 3, (6,)"),
        *each("np", "sort argsort", "a", "a, 0", "a, None, stable=True"),
        *each("np", "partition argpartition", "a, 0", "a, [0, 1], 0"),
        *each("np", "lexsort", "a", "(a, b)"),
        *each("np", "median nanmedian", *(f"a{rest}" for rest in REDUCING)),
        *each("np", "quantile nanquantile percentile nanpercentile", *(f"a, 0.5{rest}" for rest in REDUCING)),
        *each("np", "quantile nanquantile percentile nanpercentile", *(f"a, [0.5, 1]{rest}" for rest in REDUCING)),
        *each(
            "np", "percentile nanpercentile", "a, 50", "a, np.float32(5)", "a, np.float64(5)", "a, [0, 100]", "a, 100"
        ),
        *each("np", "quantile nanquantile", *(f"a, 0.5, method='{how}'" for how in ("lower", "midpoint", "hazen"))),
        *each("np", "unique", "a", "a, True, True, True", "a, return_inverse=True, axis=-1"),
        *each(
            "np", "unique_values unique_counts unique_inverse unique_all i0 unwrap vander polyder polyint roots", "a"
        ),
        *each("np", "union1d setxor1d intersect1d setdiff1d isin", "a, b", "a, [1, 2]"),
        "np.intersect1d(a, b, return_indices=True)",
        "np.vander(a, 3)",
        *each("np", "hanning hamming blackman bartlett", "len(a)", "len(a) - 2"),
        "np.kaiser(len(a), 2.0)",
        *each("np", "delete", "a, 0", "a, [0, 2], 0", "a, [0, 2], 1", "a, [1], 1", "a, 1, -1", "a, slice(1, 3), 1"),
        *each("np", "insert", "a, 0, 1", "a, [0, 2], 1, 0", "a, 1, 1, -1"),
        *each("np", "packbits unpackbits", "a.astype(np.uint8)", "a.astype(np.uint8), 0"),
        *each("np", "histogram2d", "a, b, 3", "a, b, [2, 3], [(0, 1), (0, 2.5)], weights=b"),
        *each("np", "polyfit", "np.arange(len(a)), a, 2", "a, b, 1", "a, b, 1, w=np.ones(len(a))"),
        *each("scipy.special", "j0 sici", "a"),
        *each("scipy.special", "jv", "2, a", "a, b", "a, 1.5", "a[..., None], b.T[..., None]"),
        "np.spacing(a)",
        *each("distance", "cdist", "a, b", "a, b, 'cityblock'"),
        "distance.pdist(a)",
    ],
    "square": [
        *each("la", "inv cholesky det slogdet eigvalsh eigh eigvals eig", "a"),
        *each("la", "eigvals eig", "a[..., ::-1] * np.arange(-2, len(a.T) - 2).astype(a.dtype)"),
        *each("la", "solve", "a, b", "a, np.ones(len(a.T), np.float32)", "a, b[(0,) * (a.ndim - 2)]"),
        *each("la", "cond", "a", "a, 1"),
        "la.matrix_power(a, -2)",
        *each("sl", "inv det expm cholesky cho_factor lu_factor eigh eigvalsh", "a"),
        *each("sl", "cholesky cho_factor eigh", "a, lower=True"),
        *each("sl", "inv expm", "np.tril(a)", "np.diag(np.diag(a))"),
        *each("sl", "eigh eigvalsh", "a, b"),
        *each("sl", "solve solve_triangular", "a, b", "a, b[0]", "a, np.ones(len(a), np.float32)", "np.tril(a), b"),
        "sl.solve(a, b, assume_a='pos')",
        *each("sl", "cho_solve", "(a, False), b", "sl.cho_factor(a), b[0]"),
        *each("sl", "lu_solve", "sl.lu_factor(a), b", "sl.lu_factor(a), b[0]"),
        *each("sl", "solve_banded", "(1, 1), a[:3], b", "(2, 1), a, b[0]"),
        *each("sl", "solveh_banded", "a[:2] * [[0], [1]], b"),
    ],
    "oblong": [
        *each("la", "pinv svd svdvals qr matrix_rank", "a"),
        *each("la", "svd", "a, False", "a, compute_uv=False"),
        *each("la", "qr", "a, 'complete'", "a, 'r'"),
        *each("la", "lstsq", "a, b", "a, b[:, 0]"),
        *each("la", "norm", "a, 2", "a, 'nuc', keepdims=True"),
        *each("la", "matrix_norm", "a", "a, ord=2"),
        *each("sl", "svd svdvals lu_factor", "a"),
        "sl.svd(a, False)",
    ],
}
SHAPES = {"any": ANY, "square": SQUARE, "oblong": OBLONG}
_STRIDE = 3
LAYOUTS = [
    lambda a: a,
    lambda a: a.T.copy().T,
    lambda a: np.repeat(a, 2, -1)[..., ::2],
    lambda a: np.moveaxis(np.moveaxis(a, 0, -1).copy(), -1, 0),
    lambda a: a[::-1].copy()[::-1],
]


def operand(shape, dtype, layout, seed, fill):
    values = np.random.default_rng(seed).uniform(0, 3, shape)
    if len(shape) > 1 and shape[-1] == shape[-2]:
        values = values + values.mT + 20 * np.eye(shape[-1])
    values = values if fill is None or seed else np.full(shape, fill)
    array = np.asarray(values > 2 if dtype == "bool" else values).astype(dtype)
    return layout(array) if shape else array


def trials(shapes):
    """Each layout with the shapes that have axes to order, each dtype, each odd shape, and data that are all alike."""
    yield from ((shape, "float64", layout) for shape in shapes[:3] for layout in LAYOUTS[: 2 * len(shape) - 1])
    yield from ((shapes[at % 2], dtype, LAYOUTS[0]) for at, dtype in enumerate(DTYPES[1:]))
    yield from zip(shapes[3:], itertools.cycle(DTYPES), itertools.cycle(LAYOUTS))
    yield from ((shapes[at % 2], "float32", LAYOUTS[0], fill) for at, fill in enumerate((0, 0, 1)))


def outline(value):
    """The type, dtype and shape of each part, and its long axes from slow to fast."""
    if isinstance(value, tuple):
        return type(value), *map(outline, value)
    array = np.asarray(value)
    long = [axis for axis in range(array.ndim) if array.shape[axis] > 1 and array.size]
    return type(value), array.dtype, array.shape, sorted(long, key=lambda axis: -abs(array.strides[axis]))


def by_row(context, function, arguments, keywords, entry):
    """A function that is also native would hide its row."""
    if not callable(function) or public_name(function) not in ROWS:
        return LIBRARY.select(context, function, arguments, keywords, entry)
    return Entry(lambda context, *given, **named: call_by_table(context, function, given, named), passes_on=True)


BY_ROWS = dataclasses.replace(LIBRARY, select=by_row)


def compare(function, shape, dtype, layout, fill=None):
    """The functions that the program calls, if it compiles and NumPy takes the arguments."""

    def make():
        return [operand(shape, dtype, layout, seed, fill) for seed in range(2)]

    arguments = make(), make()
    with warnings.catch_warnings(action="ignore"):
        try:
            want = function(*arguments[0])
        except Exception:
            return []
        try:
            with compiling():
                program = translate(Call(function, arguments[1]), BY_ROWS, lambda _, sizes: (True,) * len(sizes), {})
        except tw.UnsupportedError:
            return []
        got = interpreted(program, function)(*arguments[1])
    assert outline(got) == outline(want)
    assert_same(arguments[0], make())
    parts = want if isinstance(want, tuple) else (want,)
    assert not any(np.shares_memory(*pair) for pair in itertools.combinations((*parts, *arguments[0]), 2))
    # A transform of nothing to some length is not initialised.
    if 0 not in shape:
        assert_same(got, want, exact=False)
    return [node.function for node in walk(program.body) if isinstance(node, HostCall | ForeignCall)]


def function_of(text):
    return function_from(f"def call(a, b):\n    return {text}\n", **NAMES)


@pytest.mark.parametrize("family", CASES)
def test_each_rule_gives_the_type_shape_and_order_of_the_real_answer(family):
    """A call takes one in every few trials, and its neighbours take the others."""
    for number, text in enumerate(CASES[family]):
        function, reached = function_of(text), False
        for at, trial in enumerate(trials(SHAPES[family])):
            if not reached or (at + number) % _STRIDE == 0:
                try:
                    reached |= bool(compare(function, *trial))
                except Exception as error:
                    error.add_note(f"{text} of {trial}")
                    raise
        assert reached, text


def test_each_row_is_tried_and_may_be_stored():
    tried = {text.partition("(")[0] for texts in CASES.values() for text in texts}
    assert {public_name(eval(name, NAMES)) for name in tried} >= ROWS.keys()
    assert all(map(is_listed_pure, ROWS))
