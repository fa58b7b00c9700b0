"""Find the conductivity of a rod from the temperatures that were measured along it.

With a file name as its argument it also draws the result, which needs matplotlib.
"""

import sys

import numpy as np
from scipy.optimize import minimize

import thalweg as tw


def temperatures(conductivity, steps):
    """The left end is heated and cooled in turn, and every fourth point has a sensor."""
    u = np.zeros(len(conductivity) + 1)
    readings = np.empty((steps, len(u[::4])))
    for step in range(steps):
        u[0] = np.sin(step / 300)
        flux = conductivity * (u[1:] - u[:-1])
        u[1:-1] += flux[1:] - flux[:-1]
        readings[step] = u[::4]
    return readings


def misfit(conductivity, measured):
    roughness = np.sum(np.diff(conductivity) ** 2)
    return np.sum((temperatures(conductivity, len(measured)) - measured) ** 2) + roughness


places = np.linspace(0, 1, 60)
truth = 0.3 - 0.2 * np.exp(-(((places - 0.4) / 0.1) ** 2))
measured = temperatures(truth, 4000) + np.random.default_rng(0).normal(0, 0.002, (4000, 16))

guess = np.full(60, 0.3)
fit = minimize(tw.value_and_grad(misfit), guess, (measured,), jac=True, bounds=[(0.02, 0.45)] * 60)
print(f"the worst error fell from {abs(guess - truth).max():.2f} to {abs(fit.x - truth).max():.2f}")

if sys.argv[1:]:
    import matplotlib.pyplot as plt

    plt.rcParams["svg.fonttype"] = "none"
    figure, axes = plt.subplots(figsize=(6, 3), layout="constrained")
    for values, style, label in ((truth, "k-", "true"), (guess, "C7:", "first guess"), (fit.x, "C0.", "found")):
        axes.plot(places, values, style, label=label)
    axes.set(xlabel="position", ylabel="conductivity")
    axes.legend()
    figure.savefig(sys.argv[1], metadata={"Date": None})
