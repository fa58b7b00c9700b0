"""Scalar functions of a vector of 12 positive numbers, by the kind of code that they have."""

import logging
import math
import warnings

import numpy as np
import scipy.linalg
import scipy.ndimage
import scipy.signal
import scipy.special
import scipy.stats

WEIGHTS = np.random.default_rng(5).standard_normal((12, 12))
PLACES = np.array([3, 3, 0, -1, 7, 3, 5])
LOG = logging.getLogger(__name__)


def weighed(y):
    flat = np.ravel(y)
    return np.sum(np.sin(flat + np.arange(flat.size)))


def views(x):
    m = x.reshape(3, 4)
    return weighed(m.T[::-1, 1:] * m[0, :, None] / x[::3, None]) + weighed(np.concatenate((np.roll(x, 2), x[:3])))


def overlapping_writes(x):
    x[1:] *= x[:-1]
    x[::2] = np.sqrt(x[1::2])
    x += x[::-1] * x[0]
    return weighed(x)


def products(x):
    m = x.reshape(3, 4)
    return (
        weighed(np.tanh(m @ WEIGHTS[:4]) @ (WEIGHTS * x)) + x @ WEIGHTS @ x + np.einsum("ij,ik,jk", m, m, m.T @ m) / 99
    )


def reductions(x):
    m = x.reshape(3, 4)
    return (
        weighed(m.max(0))
        + m.min() * m.prod(1).sum()
        + m.std(1)[1]
        + np.linalg.norm(x)
        + weighed(np.cumsum(x) * np.cumprod(x))
    )


def masks(x):
    y = x.copy()
    y[x > 1] **= 2
    return weighed(y[y < 1.5] * 2) + x[x > 0.8].mean() + np.where(x > 1, np.log(x - 1), x).sum()


def gathers_and_scatters(x):
    y = x * x
    y[PLACES] = x[PLACES] * x[:7]
    np.add.at(y, PLACES, np.exp(x[5:]))
    return weighed(y) + weighed(np.bincount(PLACES % 12, x[:7] ** 2)) + weighed(np.interp(x, np.arange(12.0), y))


def recurrence(x):
    y = np.zeros(12)
    y[0] = x[0]
    for i in range(1, 12):
        y[i] = math.sin(y[i - 1]) * x[i] + y[max(i - 3, 0)]
    return weighed(y)


def carried_scalars(x):
    a, b, total = x[0], 1.0, 0
    for value in x:
        a, b = b * value, a + math.cos(b)
        if a > b:
            total += a * b
    return total + a


def pairs_in_loops(x):
    energy = 0.0
    for i in range(12):
        for j in range(i):
            gap = abs(x[i] - x[j])
            if gap < 0.7:
                energy += math.exp(-gap) / (gap + 0.1)
    return energy


def all_pairs(x):
    points = x.reshape(4, 3)
    squares = ((points[:, None] - points) ** 2).sum(-1)
    return np.sum(np.where(squares > 0, 1 / np.sqrt(squares) - np.exp(-squares), 0))


def stencil_in_time(x):
    u, speed = np.outer(x, x[:7]), np.outer(x[::-1], x[5:]) / 20
    for _ in range(5):
        u[1:-1, 1:-1] += speed[1:-1, 1:-1] * (
            u[2:, 1:-1] + u[:-2, 1:-1] + u[1:-1, 2:] + u[1:-1, :-2] - 4 * np.tanh(u[1:-1, 1:-1])
        )
        u[0] = u[1]
    return weighed(u)


def swapped_buffers(x):
    a, b = x.copy(), x * 0.5
    for _ in range(7):
        b[1:-1] = np.sin(a[2:] * a[:-2]) - b[1:-1] * x[1:-1]
        a, b = b, a
    return weighed(a)


def new_arrays_each_trip(x):
    old, now = np.zeros(12), x
    for step in range(6):
        new = np.tanh(now @ WEIGHTS / 4) * x - old
        new[step] += 1
        old, now = now, new
    return weighed(now if now[0] > 0 else old * 2)


def elimination(x):
    a = np.outer(x, x)[:6, :6] + np.diag(x[6:])
    for k in range(6):
        a[k, k] = np.sqrt(a[k, k] - a[k, :k] @ a[k, :k])
        for i in range(k + 1, 6):
            a[i, k] = (a[i, k] - a[i, :k] @ a[k, :k]) / a[k, k]
    return weighed(a)


def newton(x):
    total = 0.0
    for value in x:
        root = 1.0
        while abs(root * root - value) > 1e-13:
            root = 0.5 * (root + value / root)
        total += root * value
    return total


def until_settled(x):
    y = x.copy()
    for _ in range(10**6):
        y[:] = 0.5 * y + 0.1 * np.sin(y[::-1] * x)
        if y.sum() < 0.5:
            break
    return weighed(y)


def _first_large(x):
    for i in range(12):
        if x[i] < 0.7:
            continue
        for j in range(i):
            if x[i] * x[j] > 1.2:
                return x[i] ** 2 * x[j]
    return x[0]


def early_exits(x):
    return _first_large(x) * _first_large(x[::-1] * 1.1)


def _tree(x, start, stop):
    if stop - start == 1:
        return x[start]
    middle = (start + stop) // 2
    return math.sin(_tree(x, start, middle)) * _tree(x, middle, stop) + x[middle]


def recursion(x):
    return _tree(x * x, 0, int(x.size + x[0] / 99))


def growing_lists(x):
    values, rows, y = [], [], x
    while len(values) < 20 + x[0] / 9:
        y = np.sin(y) + x[len(values) % 12]
        values.append(y[3] * y[4])
        rows.append(y)
    return weighed(np.array(values)) + weighed(np.array(rows))


def history(x):
    states, y = [], x
    for _ in range(40):
        y = 0.5 * np.cos(y) * x
        states.append(y)
    return weighed(np.stack(states))


def complex_numbers(x):
    z = x[:6] + 1j * x[6:]
    w = np.exp(z) * z.conj() / (z + 2) + np.sqrt(z) ** 3
    w.real *= x[:6]
    return weighed(abs(w)) + weighed(np.angle(z)) + (w @ z).imag + np.log(z).real.sum()


def _matrix(x):
    return (WEIGHTS * x) @ WEIGHTS.T / 12 + np.diag(x) + np.tril(WEIGHTS) * x[0] / 50


def solves(x):
    a = _matrix(x)
    return (
        weighed(np.linalg.solve(a, x))
        + weighed(np.linalg.inv(a[:3, :3]))
        + np.linalg.det(a[:5, :5])
        + np.linalg.slogdet(a)[1]
    )


def factorisations(x):
    a = _matrix(x)
    values, vectors = np.linalg.eigh(a[:5, :5])
    return weighed(np.linalg.cholesky(a)) + weighed(values) + weighed(vectors**2)


def scipy_solves(x):
    a = _matrix(x)[:5, :5]
    factor = scipy.linalg.cho_factor(a)
    return weighed(scipy.linalg.cho_solve(factor, x[:5])) + weighed(
        scipy.linalg.solve_triangular(a, x[5:10], lower=True)
    )


def transforms(x):
    spectrum = np.fft.rfft(x, 15) * np.fft.fft(x * x, norm="ortho")[:8]
    return (
        weighed(np.fft.irfft(spectrum, 14))
        + weighed(abs(np.fft.ifft2(x.reshape(3, 4))))
        + weighed(np.fft.irfft2(np.fft.rfft2(x.reshape(3, 4)) ** 2))
    )


def order(x):
    return weighed(np.sort(x * x)) + np.median(x) * np.percentile(x, 30) + weighed(np.sort(x.reshape(3, 4), 0))


def filters(x):
    image = np.outer(x, x)
    smooth = scipy.ndimage.gaussian_filter(image, 1.0) + scipy.ndimage.uniform_filter(image, 3)
    return weighed(smooth) + weighed(np.convolve(x, x[:4])) + weighed(scipy.signal.lfilter(x[:2], [1, 0.3 * x[2]], x))


def special_functions(x):
    laws = scipy.stats.norm.logpdf(x, x[0], x[1]).sum() + scipy.special.gammaln(x).sum()
    return (
        laws + scipy.special.logsumexp(x) + weighed(scipy.special.softmax(x) * scipy.special.erf(x)) + np.sum(x ** x[3])
    )


def checks_and_logs(x):
    if not np.isfinite(x).all():
        raise ValueError("not finite")
    LOG.debug("x has the mean %s", x.mean())
    if x[0] > 99:
        warnings.warn("large", stacklevel=2)
    return weighed(x * np.hanning(12))


ON_A_TAPE = recursion, growing_lists
PROGRAMS = [
    function
    for name, function in list(globals().items())
    if callable(function) and name[0] != "_" and function is not weighed
]
