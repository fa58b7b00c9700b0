"""Each loss is differentiated by its first argument. Those that update arrays in place have ports in `in_jax`."""

import numpy as np


def wave_inversion(speed, pulse, recorded):
    old, now, misfit = np.zeros_like(speed), np.zeros_like(speed), 0.0
    for step in range(len(pulse)):
        curvature = now[2:, 1:-1] + now[:-2, 1:-1] + now[1:-1, 2:] + now[1:-1, :-2] - 4 * now[1:-1, 1:-1]
        old[1:-1, 1:-1] = 2 * now[1:-1, 1:-1] - old[1:-1, 1:-1] + speed[1:-1, 1:-1] * curvature
        old[5, 5] += pulse[step]
        old, now = now, old
        misfit += np.sum((now[2] - recorded[step]) ** 2)
    return misfit


def ode_fit(rates, counts, dt):
    prey, hunters, misfit = 1.0, 0.5, 0.0
    for observed in counts:
        for _ in range(10):
            half_prey = prey + 0.5 * dt * prey * (rates[0] - rates[1] * hunters)
            half_hunters = hunters + 0.5 * dt * hunters * (rates[2] * prey - rates[3])
            prey += dt * half_prey * (rates[0] - rates[1] * half_hunters)
            hunters += dt * half_hunters * (rates[2] * half_prey - rates[3])
        misfit += (prey - observed) ** 2
    return misfit


def option_price(market, shocks):
    spot, rate, volatility = market[0], market[1], market[2]
    price, mean, dt = np.full(shocks.shape[1], spot), np.zeros(shocks.shape[1]), 1 / len(shocks)
    for shock in shocks:
        price *= np.exp((rate - 0.5 * volatility**2) * dt + volatility * np.sqrt(dt) * shock)
        mean += price * dt
    return np.exp(-rate) * np.maximum(mean - 100, 0).mean()


def hidden_markov(logits, emissions):
    moves = np.exp(logits)
    moves /= moves.sum(axis=1, keepdims=True)
    belief, total = np.full(len(moves), 1 / len(moves)), 0.0
    for likelihood in emissions:
        belief = (belief @ moves) * likelihood
        scale = belief.sum()
        belief /= scale
        total += np.log(scale)
    return total


def pair_energy(points):
    squares = ((points[:, None] - points) ** 2).sum(axis=-1)
    sixth = 1 / np.where(squares > 0, squares, 1.0) ** 3
    return np.where(squares > 0, 2 * sixth * (sixth - 1), 0.0).sum()


def mixture(model, samples):
    means, log_widths, logits = model
    scores = (
        logits - log_widths.sum(axis=1) - 0.5 * (((samples[:, None] - means) * np.exp(-log_widths)) ** 2).sum(axis=2)
    )
    peak = scores.max(axis=1)
    return np.sum(peak + np.log(np.exp(scores - peak[:, None]).sum(axis=1)))


def bundle_adjustment(scene, camera, point, seen):
    cameras, points = scene
    c, p = cameras[camera], points[point]
    x, y, z = p[:, 0] - c[:, 0], p[:, 1] - c[:, 1], p[:, 2] - c[:, 2]
    cosine, sine = np.cos(c[:, 3]), np.sin(c[:, 3])
    depth = cosine * z - sine * x + 9
    u, v = (cosine * x + sine * z) / depth, y / depth
    gain = c[:, 4] * (1 + c[:, 5] * (u * u + v * v))
    return np.sum(np.log1p((gain * u - seen[:, 0]) ** 2 + (gain * v - seen[:, 1]) ** 2))


def denoising(image, noisy):
    across, down = image[:-1, 1:] - image[:-1, :-1], image[1:, :-1] - image[:-1, :-1]
    return 0.5 * np.sum((image - noisy) ** 2) + 0.1 * np.sum(np.sqrt(across**2 + down**2 + 1e-4))


def arguments(rng):
    """By loss."""
    normal, uniform = rng.standard_normal, rng.uniform
    lattice = 1.2 * np.indices((12, 12, 12)).reshape(3, -1).T.copy()
    links = rng.integers(0, 50, 100_000), np.sort(rng.integers(0, 10_000, 100_000))
    return {
        wave_inversion: (uniform(0.1, 0.2, (200, 200)), normal(300), normal((300, 200))),
        ode_fit: (np.array([1.1, 0.4, 0.1, 0.4]), uniform(1, 5, 2000), 0.002),
        option_price: (np.array([100, 0.03, 0.2]), normal((100, 20_000))),
        hidden_markov: (normal((16, 16)), uniform(0.1, 1, (10_000, 16))),
        pair_energy: (lattice + uniform(-0.1, 0.1, lattice.shape),),
        mixture: ((normal((16, 4)), 0.1 * normal((16, 4)), normal(16)), normal((20_000, 4))),
        bundle_adjustment: ((uniform(0, 1, (50, 6)), normal((10_000, 3))), *links, normal((100_000, 2))),
        denoising: (normal((700, 700)), normal((700, 700))),
    }
