"""Python loops around slices and small dot products: factorisations, triangular and symmetric updates."""

import numpy as np

from benchmarks.program import inputs_of


def _positive_definite(rng, n):
    noise = rng.uniform(-1.0, 1.0, (n, n))
    return noise + noise.T + 4.0 * np.sqrt(n) * np.eye(n)


def cholesky(a):
    """Overwrite the lower triangle with its factor, row by row."""
    for row in range(a.shape[0]):
        for column in range(row):
            a[row, column] = (a[row, column] - np.dot(a[row, :column], a[column, :column])) / a[column, column]
        a[row, row] = np.sqrt(a[row, row] - np.dot(a[row, :row], a[row, :row]))


@inputs_of(cholesky, lambda n: n**3 / 3, touched=0.5, tiny=(11,), small=(36,), cache=(170,), memory=(700,))
def _cholesky(rng, n):
    return (_positive_definite(rng, n),)


def lu(a):
    """Doolittle's factorisation in place, without pivoting."""
    n = a.shape[0]
    for row in range(n):
        for column in range(row):
            a[row, column] -= a[row, :column] @ a[:column, column]
            a[row, column] /= a[column, column]
        for column in range(row, n):
            a[row, column] -= a[row, :row] @ a[:row, column]


@inputs_of(lu, lambda n: 2 * n**3 / 3, tiny=(11,), small=(22,), cache=(110,), memory=(450,))
def _lu(rng, n):
    return (_positive_definite(rng, n),)


def triangular_solve(lower, b):
    x = np.zeros_like(b)
    for i in range(b.shape[0]):
        x[i] = (b[i] - lower[i, :i] @ x[:i]) / lower[i, i]
    return x


@inputs_of(triangular_solve, lambda n: n**2, touched=0.5, tiny=(19,), small=(300,), cache=(1800,), memory=(6000,))
def _triangular_solve(rng, n):
    lower = np.tril(rng.random((n, n)))
    np.fill_diagonal(lower, n)
    return lower, rng.random(n)


def triangular_multiply(alpha, lower, b):
    """b = alpha * lower.T @ b in place, where the diagonal of `lower` is taken as one."""
    rows, columns = b.shape
    for i in range(rows):
        for j in range(columns):
            b[i, j] += np.dot(lower[i + 1 :, i], b[i + 1 :, j])
    b *= alpha


@inputs_of(
    triangular_multiply, lambda m, n: m**2 * n, tiny=(9, 11), small=(22, 26), cache=(100, 120), memory=(400, 460)
)
def _triangular_multiply(rng, m, n):
    return 1.5, rng.random((m, m)), rng.random((m, n))


def symmetric_multiply(alpha, lower, b, beta, c):
    """c = alpha * s @ b + beta * c, where only the lower triangle of the symmetric s is stored."""
    rows, columns = c.shape
    c *= beta
    for i in range(rows):
        for j in range(columns):
            c[:i, j] += alpha * b[i, j] * lower[i, :i]
            c[i, j] += alpha * (lower[i, : i + 1] @ b[: i + 1, j])


@inputs_of(
    symmetric_multiply, lambda m, n: 2 * m**2 * n, tiny=(9, 11), small=(14, 16), cache=(60, 80), memory=(260, 300)
)
def _symmetric_multiply(rng, m, n):
    return 1.5, rng.random((m, m)), rng.random((m, n)), 0.7, rng.random((m, n))


def rank_k_update(alpha, a, beta, c):
    """The lower triangle of c = alpha * a @ a.T + beta * c."""
    n, depth = a.shape
    for row in range(n):
        end = row + 1
        c[row, :end] *= beta
        for k in range(depth):
            c[row, :end] += alpha * a[row, k] * a[:end, k]


@inputs_of(rank_k_update, lambda n, k: n**2 * k, tiny=(11, 9), small=(22, 18), cache=(110, 90), memory=(440, 360))
def _rank_k_update(rng, n, k):
    return 1.5, rng.random((n, k)), 0.7, rng.random((n, n))


def rank_2k_update(alpha, a, b, beta, c):
    """The upper triangle of c = alpha * (a @ b.T + b @ a.T) + beta * c."""
    n, depth = a.shape
    for row in range(n):
        c[row, row:] *= beta
        for k in range(depth):
            c[row, row:] += alpha * a[row, k] * b[row:, k] + alpha * b[row, k] * a[row:, k]


@inputs_of(rank_2k_update, lambda n, k: 2 * n**2 * k, tiny=(11, 9), small=(18, 14), cache=(90, 70), memory=(340, 280))
def _rank_2k_update(rng, n, k):
    return 1.5, rng.random((n, k)), rng.random((n, k)), 0.7, rng.random((n, n))


def gram_schmidt(a):
    """The modified process, which orthogonalises the columns of a copy."""
    n = a.shape[1]
    q = a.copy()
    r = np.zeros((n, n))
    for k in range(n):
        r[k, k] = np.sqrt(np.dot(q[:, k], q[:, k]))
        q[:, k] /= r[k, k]
        for j in range(k + 1, n):
            r[k, j] = np.dot(q[:, k], q[:, j])
            q[:, j] -= r[k, j] * q[:, k]
    return q, r


@inputs_of(gram_schmidt, lambda m, n: 2 * m * n**2, tiny=(13, 9), small=(30, 20), cache=(140, 100), memory=(500, 360))
def _gram_schmidt(rng, m, n):
    return (rng.standard_normal((m, n)),)


def levinson_durbin(autocorrelation):
    """The coefficients of a linear predictor, and the variance that it leaves."""
    order = autocorrelation.shape[0] - 1
    coefficients = np.zeros(order)
    variance = autocorrelation[0]
    for k in range(order):
        reflection = (autocorrelation[k + 1] - np.dot(coefficients[:k], autocorrelation[k:0:-1])) / variance
        coefficients[:k] -= reflection * np.flip(coefficients[:k])
        coefficients[k] = reflection
        variance *= 1.0 - reflection * reflection
    return coefficients, variance


@inputs_of(levinson_durbin, lambda n: 2 * n**2, tiny=(19,), small=(120,), cache=(2000,), memory=(18_000,))
def _levinson_durbin(rng, n):
    # The first lag outweighs the rest, which keeps the Toeplitz matrix well conditioned.
    return (np.append(4.0 * np.sqrt(n), rng.uniform(-1.0, 1.0, n)),)


def covariance(samples):
    """The covariance and correlation of the columns, each pair computed once."""
    count, variables = samples.shape
    centred = samples - samples.mean(axis=0)
    result = np.zeros((variables, variables))
    for i in range(variables):
        result[i, i:] = centred[:, i] @ centred[:, i:] / (count - 1)
        result[i:, i] = result[i, i:]
    deviation = np.sqrt(np.diag(result))
    deviation[deviation < 1e-12] = 1.0
    return result, result / np.outer(deviation, deviation)


@inputs_of(covariance, lambda m, n: m * n**2, tiny=(13, 9), small=(80, 60), cache=(600, 450), memory=(1800, 1400))
def _covariance(rng, m, n):
    return (rng.random((m, n)),)
