"""The programs of `fourier` for JAX."""

import jax
import jax.numpy as jnp
import jax.scipy.fft

jax.config.update("jax_enable_x64", True)


@jax.jit
def welch_spectrum(frames, window):
    spectra = jnp.fft.rfft(frames * window, axis=-1)
    power = spectra.real**2 + spectra.imag**2
    return 10 * jnp.log10(power.mean(axis=0))


@jax.jit
def periodic_poisson(density, spacing):
    n = density.shape[0]
    k = 2 * jnp.pi * jnp.fft.fftfreq(n) / spacing
    kz = 2 * jnp.pi * jnp.fft.rfftfreq(n) / spacing
    squares = (k[:, None, None] ** 2 + k[None, :, None] ** 2 + kz**2).at[0, 0, 0].set(jnp.inf)
    return jnp.fft.irfftn(jnp.fft.rfftn(density) * (1 / squares), density.shape, axes=(0, 1, 2))


@jax.jit
def viscous_burgers(u, viscosity, dt, steps):
    n = len(u)
    k = jnp.arange(n // 2 + 1)
    decay = jnp.exp(-viscosity * dt * k**2)
    slope = -0.5j * dt * k

    def step(_, spectrum):
        u = jnp.fft.irfft(spectrum, n)
        return decay * (spectrum + slope * jnp.fft.rfft(u * u))

    return jnp.fft.irfft(jax.lax.fori_loop(0, steps, step, jnp.fft.rfft(u)), n)


@jax.jit
def shrink_blocks(image, threshold):
    height, width = image.shape
    blocks = image.reshape(height // 8, 8, width // 8, 8)
    coefficients = jax.scipy.fft.dctn(blocks, axes=(1, 3), norm="ortho")
    shrunk = jnp.sign(coefficients) * jnp.maximum(jnp.abs(coefficients) - threshold, 0)
    return jax.scipy.fft.idctn(shrunk, axes=(1, 3), norm="ortho").reshape(height, width)
