"""DaCe's ports: the shapes of the arguments, and rewrites of what it refuses."""

import dace
import numpy as np

# The programs that DaCe enters. The rest have sizes that depend on the data, or nothing for it to fuse or thread.
SHAPES = {
    "jacobi_1d": {"a b": "N"},
    "jacobi_2d": {"a b": "N, N"},
    "heat_2d": {"u": "N, N"},
    "stencil_3d": {"a b": "N, N, N"},
    "fdtd_2d": {"ez hx hy": "M, N", "source": "T"},
    "cavity_flow": {"u v p": "N, N"},
    "horizontal_diffusion": {"field": "N + 4, N + 4, K", "coefficient out": "N, N, K"},
    "vertical_advection": {"tendency wind": "N, N, K", "updraft": "N + 1, N, K"},
    "adi": {"u": "N, N"},
    "rank_k_update": {"a": "N, K", "c": "N, N"},
    "rank_2k_update": {"a b": "N, K", "c": "N, N"},
    "blended_product": {"a b": "N, N", "x": "N"},
    "updated_products": {"a": "N, N", "u v s t y shift": "N"},
    "softmax": {"x": "M, N"},
    "black_scholes": {"spot strike years": "N"},
    "shortest_paths": {"distance": "N, N"},
}


def fdtd_2d(ez, hx, hy, source, courant):
    for step in range(len(source)):
        hx[:, :-1] -= courant * (ez[:, 1:] - ez[:, :-1])
        hy[:-1, :] += courant * (ez[1:, :] - ez[:-1, :])
        ez[1:, 1:] += courant * (hy[1:, 1:] - hy[:-1, 1:] - hx[1:, 1:] + hx[1:, :-1])
        ez[0, :] = source[step]


def rank_k_update(alpha, a, beta, c):
    for row in dace.map[0 : a.shape[0]]:
        c[row, : row + 1] *= beta
        for k in range(a.shape[1]):
            c[row, : row + 1] += alpha * a[row, k] * a[: row + 1, k]


def rank_2k_update(alpha, a, b, beta, c):
    for row in dace.map[0 : a.shape[0]]:
        c[row, row:] *= beta
        for k in range(a.shape[1]):
            c[row, row:] += alpha * a[row, k] * b[row:, k] + alpha * b[row, k] * a[row:, k]


def updated_products(a, u, v, s, t, y, shift, alpha, beta):
    a += np.multiply.outer(u, v) + np.multiply.outer(s, t)
    x = beta * (y @ a) + shift
    return x, alpha * (a @ x)


def softmax(x):
    e = np.exp(x - np.maximum.reduce(x, axis=-1, keepdims=True, initial=-3e38))
    return e / np.add.reduce(e, axis=-1, keepdims=True)


def shortest_paths(distance):
    for via in range(distance.shape[0]):
        distance[:] = np.minimum(distance, np.add.outer(distance[:, via], distance[via, :]))
