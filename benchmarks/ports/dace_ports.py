"""DaCe's ports: the shapes of the arguments, and rewrites of what it refuses."""

import dace
import numpy as np

A, B, E, M, N = (dace.symbol(name) for name in "ABEMN")

# The programs that DaCe enters. The rest use masks, sizes that depend on the data, or else much that it lacks.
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
    "edge_filter": {"image": "M, N"},
    "gauss_seidel": {"u source": "N, N"},
    "cholesky": {"a": "N, N"},
    "lu": {"a": "N, N"},
    "triangular_solve": {"lower": "N, N", "b": "N"},
    "triangular_multiply": {"lower": "M, M", "b": "M, N"},
    "symmetric_multiply": {"lower": "M, M", "b c": "M, N"},
    "gram_schmidt": {"a": "M, N"},
    "covariance": {"samples": "M, N"},
    "normal_product": {"a": "M, N", "x": "N"},
    "scaled_chain": {"a": "M, N", "b": "N, N", "c": "N, M", "d": "M, M"},
    "batched_product": {"amplitudes": "B, M, N", "basis": "N, N"},
    "calibrate_counts": {"raw dark": "N, N"},
    "nbody": {"position velocity": "N, 3", "mass": "N"},
    "rna_folding": {"bases": "N"},
    "self_energy": {
        "green sigma": "E, A, K, K",
        "coupling": "A, B, K, K",
        "phonon": "M, A, B",
        "neighbours": "A, B",
    },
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


def triangular_solve(lower, b):
    x = np.zeros_like(b)
    for i in range(N):
        x[i] = (b[i] - lower[i, :i] @ x[:i]) / lower[i, i]
    return x


def gram_schmidt(a):
    q = np.copy(a)
    r = np.zeros((N, N))
    for k in range(N):
        r[k, k] = np.sqrt(np.dot(q[:, k], q[:, k]))
        q[:, k] /= r[k, k]
        for j in range(k + 1, N):
            r[k, j] = np.dot(q[:, k], q[:, j])
            q[:, j] -= r[k, j] * q[:, k]
    return q, r


def covariance(samples):
    centred = samples - np.mean(samples, axis=0)
    result = np.transpose(centred) @ centred / (M - 1.0)
    deviation = np.empty((N,), dtype=np.float64)
    for i in dace.map[0:N]:
        deviation[i] = np.sqrt(result[i, i])
    deviation[deviation < 1e-12] = 1.0
    return result, result / np.multiply.outer(deviation, deviation)


def batched_product(amplitudes, basis):
    amplitudes[:] = np.reshape(np.reshape(amplitudes, (B * M, N)) @ basis, (B, M, N))


def calibrate_counts(raw, dark, gain, offset, full_scale):
    signal = np.minimum(np.maximum(raw - dark, 0), full_scale)
    return (signal * gain + 128 >> 8) + (signal * signal >> 14) + offset


def nbody(position, velocity, mass, dt, softening):
    dx = np.add.outer(-position[:, 0], position[:, 0])
    dy = np.add.outer(-position[:, 1], position[:, 1])
    dz = np.add.outer(-position[:, 2], position[:, 2])
    distance_squared = dx * dx + dy * dy + dz * dz + softening * softening
    pull = 1.0 / (distance_squared * np.sqrt(distance_squared))
    velocity[:, 0] += dt * ((dx * pull) @ mass)
    velocity[:, 1] += dt * ((dy * pull) @ mass)
    velocity[:, 2] += dt * ((dz * pull) @ mass)
    position += dt * velocity


def rna_folding(bases):
    pairs = np.zeros((N, N), dtype=np.int32)
    for first in range(N - 2, -1, -1):
        for last in range(first + 1, N):
            pairs[first, last] = pairs[first + 1, last - 1]
            if last - first > 1 and bases[first] + bases[last] == 3:
                pairs[first, last] += 1
            for split in range(first, last):
                pairs[first, last] = max(pairs[first, last], pairs[first, split] + pairs[split + 1, last])
    return pairs


def self_energy(green, coupling, phonon, neighbours, sigma):
    for energy in range(E):
        for mode in range(min(M, energy + 1)):
            for atom in range(A):
                for bond in range(B):
                    incoming = green[energy - mode, neighbours[atom, bond]] @ coupling[atom, bond]
                    sigma[energy, atom] += incoming @ (coupling[atom, bond] * phonon[mode, atom, bond])
