"""JAX has streams of its own, so these agree with the programs only in distribution."""

import functools

import jax
import jax.numpy as jnp

jax.config.update("jax_enable_x64", True)


@functools.partial(jax.jit, static_argnums=(1, 2))
def asian_option(seed, paths, steps):
    dt, rate, volatility = 1.0 / steps, 0.03, 0.25

    def step(carried, key):
        price, total = carried
        price *= jnp.exp((rate - 0.5 * volatility**2) * dt + volatility * dt**0.5 * jax.random.normal(key, (paths,)))
        return (price, total + price), None

    start = jnp.full(paths, 100.0), jnp.zeros(paths)
    (_, total), _ = jax.lax.scan(step, start, jax.random.split(jax.random.key(seed), steps))
    return jnp.exp(-rate) * jnp.maximum(total / steps - 100.0, 0.0).mean()


@functools.partial(jax.jit, static_argnums=(1, 2))
def ising_sweeps(seed, side, sweeps):
    keys, count = jax.random.split(jax.random.key(seed), 3), sweeps * side * side

    def update(spins, drawn):
        (i, j), chance = drawn
        field = spins[i - 1, j] + spins[(i + 1) % side, j] + spins[i, j - 1] + spins[i, (j + 1) % side]
        flips = chance < jnp.exp(-0.8 * spins[i, j] * field)
        return spins.at[i, j].multiply(1 - 2 * flips), None

    drawn = jax.random.randint(keys[1], (count, 2), 0, side), jax.random.uniform(keys[2], (count,))
    return jax.lax.scan(update, 2 * jax.random.randint(keys[0], (side, side), 0, 2) - 1, drawn)[0]


@functools.partial(jax.jit, static_argnums=3)
def bootstrap_and_permutation(seed, treated, control, rounds):
    pooled, observed = jnp.concatenate((treated, control)), treated.mean() - control.mean()

    def one_round(key):
        keys = jax.random.split(key, 3)
        first, second = (
            jax.random.choice(k, x, x.shape).mean() for k, x in zip(keys[:2], (treated, control), strict=True)
        )
        mixed = jax.random.permutation(keys[2], pooled)
        return first - second, abs(mixed[: len(treated)].mean() - mixed[len(treated) :].mean()) >= abs(observed)

    differences, extreme = jax.vmap(one_round)(jax.random.split(jax.random.key(seed), rounds))
    return differences.std(), extreme.mean()


@functools.partial(jax.jit, static_argnums=2)
def epidemic(seed, people, runs):
    def event(state):
        key, healthy, ill, time = state
        key, own = jax.random.split(key)
        wait, chance = jax.random.uniform(own, (2,))
        infection = 1.8 * healthy * ill / people
        infects = chance * (infection + ill) < infection
        return key, healthy - infects, ill + 2 * infects - 1, time - jnp.log1p(-wait) / (infection + ill)

    def outbreak(key):
        _, healthy, _, time = jax.lax.while_loop(lambda state: state[2] > 0, event, (key, people - 5, 5, 0.0))
        return people - healthy, time

    return jax.vmap(outbreak)(jax.random.split(jax.random.key(seed), runs))
