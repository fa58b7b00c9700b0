"""Networks, formulas, all pairs and complex kernels."""

import jax.numpy as jnp
from jax import lax


def softmax(x):
    e = jnp.exp(x - x.max(axis=-1, keepdims=True))
    return e / e.sum(axis=-1, keepdims=True)


def dense_layer(x, weights, bias):
    return jnp.maximum(x @ weights + bias, 0).astype(jnp.float16)


def _convolve(images, filters):
    batch, height, width, channels = images.shape
    size = filters.shape[0]
    rows, columns = height - size + 1, width - size + 1

    def position(at):
        window = lax.dynamic_slice(images, (0, at // columns, at % columns, 0), (batch, size, size, channels))
        return jnp.tensordot(window, filters, 3)

    return lax.map(position, jnp.arange(rows * columns)).reshape(rows, columns, batch, -1).transpose(2, 0, 1, 3)


def image_classifier(images, filters, filter_bias, hidden, hidden_bias, output):
    x = jnp.maximum(_convolve(images, filters) + filter_bias, 0)
    batch, height, width, channels = x.shape
    features = x.reshape(batch, height // 2, 2, width // 2, 2, channels).max(axis=(2, 4))
    return jnp.maximum(features.reshape(batch, -1) @ hidden + hidden_bias, 0) @ output


def _batch_norm(x):
    return (x - x.mean(axis=(0, 1, 2))) / jnp.sqrt(x.var(axis=(0, 1, 2)) + 1e-5)


def residual_block(images, narrow, spatial, widen):
    padded = jnp.pad(jnp.maximum(_batch_norm(_convolve(images, narrow)), 0), ((0, 0), (1, 1), (1, 1), (0, 0)))
    x = jnp.maximum(_batch_norm(_convolve(padded, spatial)), 0)
    return jnp.maximum(_batch_norm(_convolve(x, widen)) + images, 0)


def _normal_cdf(d):
    k = 1.0 / (1.0 + 0.2316419 * jnp.abs(d))
    polynomial = k * (0.31938153 + k * (-0.356563782 + k * (1.781477937 + k * (-1.821255978 + k * 1.330274429))))
    tail = 0.3989422804014327 * jnp.exp(-0.5 * d * d) * polynomial
    return jnp.where(d > 0, 1.0 - tail, tail)


def black_scholes(spot, strike, years, rate, volatility):
    spread = volatility * jnp.sqrt(years)
    d1 = (jnp.log(spot / strike) + (rate + 0.5 * volatility**2) * years) / spread
    discounted = strike * jnp.exp(-rate * years)
    call = spot * _normal_cdf(d1) - discounted * _normal_cdf(d1 - spread)
    return call, call - spot + discounted


def calibrate_counts(raw, dark, gain, offset, full_scale):
    signal = jnp.clip(raw - dark, 0, full_scale)
    return (signal * gain + 128) // 256 + (signal * signal >> 14) + offset


def nbody(position, velocity, mass, dt, softening):
    offset = position[jnp.newaxis, :, :] - position[:, jnp.newaxis, :]
    distance_squared = (offset**2).sum(axis=-1) + softening**2
    pull = mass / (distance_squared * jnp.sqrt(distance_squared))
    velocity += dt * (offset * pull[:, :, jnp.newaxis]).sum(axis=1)
    return position + dt * velocity, velocity


def self_energy(green, coupling, phonon, neighbours, sigma):
    """Atoms and bonds are a batch."""

    def step(at, sigma):
        energy, mode = divmod(at, phonon.shape[0])
        incoming = green[energy - mode][neighbours] @ coupling
        scattered = (incoming @ (coupling * phonon[mode][:, :, jnp.newaxis, jnp.newaxis])).sum(axis=1)
        return sigma.at[energy].add(jnp.where(mode <= energy, scattered, 0))

    return lax.fori_loop(0, green.shape[0] * phonon.shape[0], step, sigma)


def fft_stages(signal, radix, stages):
    digits = jnp.arange(radix)
    butterfly = jnp.exp(-2j * jnp.pi * jnp.outer(digits, digits) / radix)
    y = signal
    for stage in range(stages):
        done = radix**stage
        twiddles = jnp.exp(-2j * jnp.pi * jnp.outer(digits, jnp.arange(done)) / (done * radix))
        turned = y.reshape(done, radix, -1).transpose(1, 0, 2) * twiddles[:, :, jnp.newaxis]
        y = (butterfly @ turned.reshape(radix, -1)).ravel()
    return y
