"""The programs of `linear_algebra` for JAX."""

import math

import jax
import jax.numpy as jnp
import jax.scipy.linalg

jax.config.update("jax_enable_x64", True)


@jax.jit
def kalman_filter(readings, motion, sensor, drift, noise):
    def step(belief, reading):
        state = motion @ belief[0]
        covariance = motion @ belief[1] @ motion.T + drift
        gain = covariance @ sensor.T @ jnp.linalg.inv(sensor @ covariance @ sensor.T + noise)
        state = state + gain @ (reading - sensor @ state)
        return (state, (jnp.eye(4) - gain @ sensor) @ covariance), state

    return jax.lax.scan(step, (jnp.zeros(4), jnp.eye(4)), readings)[1]


@jax.jit
def element_gradients(corners, values):
    edges = corners[:, 1:] - corners[:, :1]
    rises = values[:, 1:] - values[:, :1]
    gradients = jnp.linalg.solve(edges, rises[..., None])[..., 0]
    volumes = jnp.abs(jnp.linalg.det(edges)) / 6
    return gradients, volumes @ gradients / volumes.sum()


@jax.jit
def mixture_log_densities(points, means, covariances):
    def one(mean, covariance):
        factor = jax.scipy.linalg.cholesky(covariance, lower=True)
        whitened = jax.scipy.linalg.solve_triangular(factor, (points - mean).T, lower=True)
        constant = jnp.log(jnp.diag(factor)).sum() + 0.5 * points.shape[1] * math.log(2 * math.pi)
        return -0.5 * (whitened**2).sum(axis=0) - constant

    return jax.vmap(one)(means, covariances)


@jax.jit
def fit_decays(times, curves):
    def fit(curve):
        def step(_, guess):
            decay = jnp.exp(-guess[1] * times)
            jacobian = jnp.stack((decay, -guess[0] * times * decay, jnp.ones_like(times)), axis=1)
            misfit = curve - guess[0] * decay - guess[2]
            return guess + jnp.linalg.solve(jacobian.T @ jacobian + 1e-3 * jnp.eye(3), jacobian.T @ misfit)

        return jax.lax.fori_loop(0, 8, step, jnp.array([1.0, 1.0, 0.0]))

    return jax.vmap(fit)(curves)
