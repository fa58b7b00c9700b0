"""Six programs of dense linear algebra, each spelled in three ways."""

import math

import numpy as np


def cholesky__loops(a):
    """Factor with three scalar loops and a branch for the diagonal."""
    n = len(a)
    for i in range(n):
        for j in range(i + 1):
            s = 0.0
            for k in range(j):
                s += a[i, k] * a[j, k]
            if i == j:
                a[i, j] = np.sqrt(a[i, i] - s)
            else:
                a[i, j] = (a[i, j] - s) / a[j, j]


def cholesky__math_sqrt(a):
    """Factor with np.dot, checking each pivot before taking its root."""
    for i in range(a.shape[0]):
        for j in range(i):
            a[i, j] = (a[i, j] - np.dot(a[i, :j], a[j, :j])) / a[j, j]
        pivot = a[i, i] - np.dot(a[i, :i], a[i, :i])
        if pivot <= 0.0:
            raise ValueError("the matrix is not positive definite")
        a[i, i] = math.sqrt(pivot)


def _inner(x, y, count):
    total = 0.0
    for k in range(count):
        total += x[k] * y[k]
    return total


def cholesky__row_views(a):
    """Enumerate the rows and take their products with a scalar helper."""
    for i, row in enumerate(a):
        for j in range(i):
            row[j] -= _inner(row, a[j], j)
            row[j] /= a[j, j]
        row[i] = (row[i] - _inner(row, row, i)) ** 0.5


def lu__loops(a):
    """Factor with scalar loops, the lower part of each row before the upper."""
    n = a.shape[0]
    for i in range(n):
        for j in range(i):
            s = 0.0
            for k in range(j):
                s += a[i, k] * a[k, j]
            a[i, j] = (a[i, j] - s) / a[j, j]
        for j in range(i, n):
            s = 0.0
            for k in range(i):
                s += a[i, k] * a[k, j]
            a[i, j] -= s


def lu__checked_pivots(a):
    """Factor with the @ operator, refusing a zero pivot."""
    n, m = a.shape
    if n != m:
        raise ValueError("the matrix must be square")
    for i in range(n):
        for j in range(i):
            a[i, j] -= a[i, :j] @ a[:j, j]
            a[i, j] /= a[j, j]
        for j in range(i, n):
            a[i, j] -= a[i, :i] @ a[:i, j]
        if a[i, i] == 0:
            raise ZeroDivisionError(f"zero pivot in row {i}")


def lu__one_column_loop(a):
    """Cover both factors in one loop over the columns, summing a generator."""
    n = len(a)
    for i in range(n):
        for j in range(n):
            value = a[i, j] - sum(a[i, k] * a[k, j] for k in range(min(i, j)))
            a[i, j] = value / a[j, j] if j < i else value


def triangular_solve__loops(lower, b):
    """Substitute forwards with a scalar sum for each row."""
    n = len(b)
    x = np.zeros(n)
    for i in range(n):
        s = 0.0
        for j in range(i):
            s += lower[i, j] * x[j]
        x[i] = (b[i] - s) / lower[i, i]
    return x


def triangular_solve__checked_copy(lower, b):
    """Check the diagonal, then turn a copy of b into the solution."""
    if np.any(np.diag(lower) == 0):
        raise ValueError("the matrix is singular")
    x = b.copy()
    for i in range(x.size):
        x[i] -= lower[i, :i].dot(x[:i])
        x[i] /= lower[i, i]
    return x


def triangular_solve__zipped_rows(lower, b):
    """Walk the rows and the right-hand side together, with a scalar helper."""
    x = np.empty_like(b)
    for i, (row, rhs) in enumerate(zip(lower, b, strict=True)):
        x[i] = (rhs - _inner(row, x, i)) / row[i]
    return x


def gram_schmidt__loops(a):
    """Orthonormalise the columns one element at a time."""
    m, n = a.shape
    q = a.copy()
    r = np.zeros((n, n))
    for k in range(n):
        s = 0.0
        for i in range(m):
            s += q[i, k] ** 2
        r[k, k] = math.sqrt(s)
        for i in range(m):
            q[i, k] /= r[k, k]
        for j in range(k + 1, n):
            for i in range(m):
                r[k, j] += q[i, k] * q[i, j]
            for i in range(m):
                q[i, j] -= r[k, j] * q[i, k]
    return q, r


def gram_schmidt__checked_rank(a):
    """Build q beside a working copy, refusing dependent columns."""
    m, n = a.shape
    v = np.array(a, dtype=float)
    q = np.zeros((m, n))
    r = np.zeros((n, n))
    for k in range(n):
        norm = np.sqrt(v[:, k] @ v[:, k])
        if norm < 1e-12:
            raise ValueError("the columns are linearly dependent")
        r[k, k] = norm
        q[:, k] = v[:, k] / norm
        for j in range(k + 1, n):
            r[k, j] = q[:, k] @ v[:, j]
            v[:, j] = v[:, j] - r[k, j] * q[:, k]
    return q, r


def gram_schmidt__column_views(a):
    """Update views of the columns, taking their products with a scalar helper."""
    q = np.copy(a)
    m, n = q.shape
    r = np.zeros((n, n), dtype=a.dtype)
    for k in range(n):
        unit = q[:, k]
        r[k, k] = np.sqrt(_inner(unit, unit, m))
        unit /= r[k, k]
        for j in range(k + 1, n):
            column = q[:, j]
            r[k, j] = _inner(unit, column, m)
            column -= r[k, j] * unit
    return q, r


def rank_k_update__accumulator(alpha, a, beta, c):
    """Finish each entry in a scalar before storing it."""
    n, m = a.shape
    for i in range(n):
        for j in range(i + 1):
            total = beta * c[i, j]
            for k in range(m):
                total += alpha * a[i, k] * a[j, k]
            c[i, j] = total


def rank_k_update__scale_then_add(alpha, a, beta, c):
    """Scale the whole triangle, then add the terms with k in the middle loop."""
    n = len(c)
    for i in range(n):
        for j in range(i + 1):
            c[i, j] *= beta
    for i in range(n):
        for k in range(a.shape[1]):
            temp = alpha * a[i, k]
            for j in range(i + 1):
                c[i, j] += temp * a[j, k]


def rank_k_update__checked_slices(alpha, a, beta, c):
    """Check the shapes, then update a slice of each row of c."""
    n = a.shape[0]
    if c.shape != (n, n):
        raise ValueError("c must be square, with as many rows as a")
    for i in range(n):
        row = c[i, : i + 1]
        row *= beta
        for k, value in enumerate(a[i]):
            row += alpha * value * a[: i + 1, k]


def covariance__loops(samples):
    """Compute the means, the covariances and the correlations with scalar loops."""
    count, m = samples.shape
    centred = np.empty((count, m))
    for j in range(m):
        mean = 0.0
        for k in range(count):
            mean += samples[k, j]
        mean /= count
        for k in range(count):
            centred[k, j] = samples[k, j] - mean
    cov = np.empty((m, m))
    for i in range(m):
        for j in range(i, m):
            s = 0.0
            for k in range(count):
                s += centred[k, i] * centred[k, j]
            cov[i, j] = s / (count - 1)
            cov[j, i] = cov[i, j]
    std = np.empty(m)
    for i in range(m):
        std[i] = math.sqrt(cov[i, i])
        if std[i] < 1e-12:
            std[i] = 1.0
    corr = np.empty((m, m))
    for i in range(m):
        for j in range(m):
            corr[i, j] = cov[i, j] / (std[i] * std[j])
    return cov, corr


def covariance__checked_pairs(samples):
    """Check the count, take np.dot of each pair of columns and divide by an outer product."""
    count, m = samples.shape
    if count < 2:
        raise ValueError("at least two samples are needed")
    x = samples - np.mean(samples, axis=0)
    cov = np.zeros((m, m))
    for i in range(m):
        for j in range(i, m):
            cov[i, j] = cov[j, i] = np.dot(x[:, i], x[:, j]) / (count - 1)
    std = np.sqrt(np.diag(cov))
    std[std < 1e-12] = 1.0
    return cov, cov / np.outer(std, std)


def covariance__running_total(samples):
    """Total the rows in turn for the means, and fill the lower triangle with a scalar helper."""
    count, m = samples.shape
    total = np.zeros(m)
    for sample in samples:
        total += sample
    variables = (samples - total / count).T
    cov = np.zeros((m, m))
    for i in range(m):
        for j in range(i + 1):
            value = _inner(variables[i], variables[j], count) / (count - 1)
            cov[i, j] = value
            cov[j, i] = value
    sigma = np.sqrt(cov.diagonal())
    sigma = np.where(sigma < 1e-12, 1.0, sigma)
    return cov, cov / (sigma[:, None] * sigma[None, :])


ARITHMETIC = {
    "cholesky__loops": "ordered sums",
    "cholesky__row_views": "ordered sums",
    "lu__loops": "ordered sums",
    "lu__one_column_loop": "ordered sums",
    "triangular_solve__loops": "ordered sums",
    "triangular_solve__zipped_rows": "ordered sums",
    "gram_schmidt__loops": "ordered sums",
    "gram_schmidt__column_views": "ordered sums",
    "covariance__loops": "ordered sums",
    "covariance__running_total": "ordered sums",
}
