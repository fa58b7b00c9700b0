"""The losses as JAX's users write them: a loop is a `scan`, and the others only change their module."""

import types

import jax
import jax.numpy as jnp

jax.config.update("jax_enable_x64", True)


def wave_inversion(speed, pulse, recorded):
    def step(fields, given):
        old, now = fields
        curvature = now[2:, 1:-1] + now[:-2, 1:-1] + now[1:-1, 2:] + now[1:-1, :-2] - 4 * now[1:-1, 1:-1]
        new = jnp.pad(2 * now[1:-1, 1:-1] - old[1:-1, 1:-1] + speed[1:-1, 1:-1] * curvature, 1).at[5, 5].add(given[0])
        return (now, new), jnp.sum((new[2] - given[1]) ** 2)

    return jax.lax.scan(step, (jnp.zeros_like(speed),) * 2, (pulse, recorded))[1].sum()


def ode_fit(rates, counts, dt):
    def step(state, _):
        prey, hunters = state
        half_prey = prey + 0.5 * dt * prey * (rates[0] - rates[1] * hunters)
        half_hunters = hunters + 0.5 * dt * hunters * (rates[2] * prey - rates[3])
        prey += dt * half_prey * (rates[0] - rates[1] * half_hunters)
        return (prey, hunters + dt * half_hunters * (rates[2] * half_prey - rates[3])), None

    def interval(state, observed):
        state = jax.lax.scan(step, state, length=10)[0]
        return state, (state[0] - observed) ** 2

    return jax.lax.scan(interval, (1.0, 0.5), counts)[1].sum()


def option_price(market, shocks):
    (spot, rate, volatility), dt = market, 1 / len(shocks)

    def step(state, shock):
        price = state[0] * jnp.exp((rate - 0.5 * volatility**2) * dt + volatility * jnp.sqrt(dt) * shock)
        return (price, state[1] + price * dt), None

    _, mean = jax.lax.scan(step, (jnp.full(shocks.shape[1], spot), jnp.zeros(shocks.shape[1])), shocks)[0]
    return jnp.exp(-rate) * jnp.maximum(mean - 100, 0).mean()


def hidden_markov(logits, emissions):
    moves = jax.nn.softmax(logits)

    def step(belief, likelihood):
        belief = (belief @ moves) * likelihood
        return belief / belief.sum(), jnp.log(belief.sum())

    return jax.lax.scan(step, jnp.full(len(moves), 1 / len(moves)), emissions)[1].sum()


def compiled(loss, arguments):
    """A call that gives the value and the gradient, once they are ready."""
    port = globals().get(loss.__name__) or types.FunctionType(loss.__code__, {"np": jnp})
    both, given = jax.jit(jax.value_and_grad(port)), jax.device_put(arguments)
    return lambda: jax.block_until_ready(both(*given))
