"""Programs that spend their time in SciPy's filters, sparse products and laws."""

import numpy as np
import scipy.integrate
import scipy.ndimage
import scipy.signal
import scipy.sparse
import scipy.spatial.distance
import scipy.stats


def corner_peaks(image):
    """Harris's response, kept where it is the largest of its neighbourhood."""
    down, across = scipy.ndimage.sobel(image, 0), scipy.ndimage.sobel(image, 1)
    a = scipy.ndimage.gaussian_filter(down * down, 1.5)
    b = scipy.ndimage.gaussian_filter(down * across, 1.5)
    c = scipy.ndimage.gaussian_filter(across * across, 1.5)
    response = a * c - b * b - 0.05 * (a + c) ** 2
    return np.where(response == scipy.ndimage.maximum_filter(response, 5), response, 0.0)


def make_corner_peaks(rng, large):
    return (rng.random((900, 1000) if large else (40, 48)),)


def conjugate_gradients(matrix, b, steps):
    x, residual, direction = np.zeros_like(b), b.copy(), b.copy()
    size = residual @ residual
    for _ in range(steps):
        pushed = matrix @ direction
        length = size / (direction @ pushed)
        x += length * direction
        residual -= length * pushed
        size, before = residual @ residual, size
        direction = residual + size / before * direction
    return x


def make_conjugate_gradients(rng, large):
    side = 300 if large else 16
    line = scipy.sparse.diags_array([-1.0, 2.05, -1.0], offsets=[-1, 0, 1], shape=(side, side))
    return scipy.sparse.csr_array(scipy.sparse.kronsum(line, line)), rng.normal(size=side * side), 60 if large else 20


def band_envelopes(sections, channels):
    """The smoothed power of one band of each channel."""
    band = scipy.signal.sosfilt(sections, channels)
    return np.sqrt(scipy.signal.lfilter([0.02], [1.0, -0.98], band * band))


def make_band_envelopes(rng, large):
    sections = scipy.signal.butter(4, [0.1, 0.3], "bandpass", output="sos")
    return sections, rng.normal(size=(64, 50_000) if large else (8, 500))


def posterior_curves(readings, grid):
    """For each reading, the distribution function of the true value, under a gamma prior and logistic noise."""
    weights = scipy.stats.gamma.pdf(grid, 2.5, scale=1.5) * scipy.stats.logistic.pdf(readings[:, None], grid, 0.4)
    curves = scipy.integrate.cumulative_trapezoid(weights, grid, initial=0)
    return curves / curves[:, -1:]


def make_posterior_curves(rng, large):
    return rng.gamma(2.5, 1.5, 2000 if large else 20), np.linspace(0.01, 25, 600 if large else 100)


PROGRAMS = {
    corner_peaks: make_corner_peaks,
    conjugate_gradients: make_conjugate_gradients,
    band_envelopes: make_band_envelopes,
    posterior_curves: make_posterior_curves,
}

_GREY = "grey_erosion grey_dilation grey_opening grey_closing morphological_gradient morphological_laplace"
_CONTINUOUS = "norm() lognorm(0.5) expon() uniform() gamma(2.5) chi2(3) beta(2,3) t(4) f(3,8) laplace() logistic()"
_METRICS = "euclidean sqeuclidean cityblock chebyshev cosine correlation hamming canberra braycurtis"

ALONE = [
    *(f"scipy.ndimage.{name}(image, kernel)" for name in ("correlate", "convolve")),
    *(f"scipy.ndimage.{name}1d(image, taps)" for name in ("correlate", "convolve")),
    *(f"scipy.ndimage.{name}_filter{d}(image, 5)" for name in ("uniform", "minimum", "maximum") for d in ("", "1d")),
    *(f"scipy.ndimage.gaussian_{name}(image, 2.0)" for name in ("filter", "filter1d", "laplace", "gradient_magnitude")),
    *(f"scipy.ndimage.{name}(image)" for name in ("sobel", "prewitt", "laplace")),
    *(f"scipy.ndimage.{name}(image, 3)" for name in (*_GREY.split(), "white_tophat", "black_tophat")),
    *(f"scipy.ndimage.binary_{name}(blobs)" for name in ("erosion", "dilation", "opening", "closing")),
    *(f"scipy.ndimage.map_coordinates(image, places, order={order})" for order in (0, 1, 3)),
    "scipy.ndimage.uniform_filter1d(x, 101)",
    "scipy.ndimage.maximum_filter1d(x, 301)",
    "scipy.ndimage.maximum_filter(image, footprint=kernel > 0)",
    "scipy.ndimage.binary_dilation(blobs, iterations=60)",
    *(f"scipy.spatial.distance.cdist(points, points, {metric!r})" for metric in _METRICS.split()),
    "scipy.spatial.distance.cdist(points, points, 'minkowski', p=3)",
    "scipy.spatial.distance.cdist(image[:1], image)",
    "scipy.spatial.distance.pdist(points)",
    "scipy.spatial.distance.squareform(pairs)",
    *(f"scipy.signal.lfilter(b, a, {data})" for data in ("x", "image")),
    *(f"scipy.signal.sosfilt(sections, {data})" for data in ("x", "image")),
    "scipy.signal.lfilter(taps, 1.0, x)",
    "scipy.signal.filtfilt(b, a, x, padlen=9)",
    "scipy.signal.sosfiltfilt(sections, x, padlen=9)",
    *(f"scipy.signal.{name}{d}(image, kernel, 'same')" for name in ("convolve", "correlate") for d in ("", "2d")),
    *(f"scipy.signal.{name}(x, taps)" for name in ("convolve", "correlate")),
    *("matrix @ x", "matrix.T @ x", "x @ matrix", "matrix @ columns"),
    *(f"scipy.integrate.{name}(x)" for name in ("trapezoid", "cumulative_trapezoid")),
    *(
        f"scipy.stats.{law.replace('(', f'.{method}(x,')}"
        for law in (*_CONTINUOUS.split(), "cauchy()", "weibull_min(1.5)")
        for method in ("pdf", "cdf", "ppf")
    ),
    *(
        f"scipy.stats.{law.replace('(', f'.{method}(counts,')}"
        for law in ("poisson(4.0)", "binom(20,0.3)")
        for method in ("pmf", "logpmf", "cdf")
    ),
]


def operands(rng, count):
    side = round(count**0.5)
    b, a = scipy.signal.butter(4, 0.2)
    columns = np.clip(np.arange(count)[:, None] + rng.integers(-50, 50, (count, 5)), 0, count - 1)
    return {
        "x": rng.random(count),
        "counts": rng.integers(0, 12, count),
        "image": rng.random((side, side)),
        "blobs": rng.random((side, side)) > 0.3,
        "places": rng.random((2, side, side)) * (side - 1),
        "kernel": np.array([[0.0, 1, 0.5], [1, -4, 1], [0.25, 1, 0]]),
        "taps": rng.random(7),
        "points": rng.random((side, 3)),
        "pairs": rng.random(side * (side - 1) // 2),
        "b": b,
        "a": a,
        "sections": scipy.signal.butter(4, 0.2, output="sos"),
        "matrix": scipy.sparse.csr_array(
            (rng.random(5 * count), columns.ravel(), 5 * np.arange(count + 1)), shape=(count, count)
        ),
        "columns": rng.random((count, 4)),
    }
