"""The programs of `order` for JAX. It cannot compile `spend_by_customer`, whose shapes depend on the data."""

import jax
import jax.numpy as jnp

jax.config.update("jax_enable_x64", True)


@jax.jit
def neighbours_vote(train, labels, queries):
    distances = (queries**2).sum(axis=1)[:, None] - 2 * queries @ train.T + (train**2).sum(axis=1)
    return labels[jax.lax.top_k(-distances, 7)[1]].sum(axis=1) > 3


@jax.jit
def remove_hot_pixels(image):
    (height, width), padded = image.shape, jnp.pad(image, 1, "symmetric")
    windows = jnp.stack([padded[y : y + height, x : x + width] for y in range(3) for x in range(3)], axis=-1)
    smooth = jnp.median(windows, axis=-1)
    excess = jnp.abs(image - smooth)
    return jnp.where(excess > 7 * jnp.median(excess), smooth, image)


@jax.jit
def forecast_bands(ensemble, observed):
    low, middle, high = jnp.percentile(ensemble, jnp.array([10.0, 50.0, 90.0]), axis=1)
    return high - low, jnp.abs(observed - middle), (low <= observed) & (observed <= high)
