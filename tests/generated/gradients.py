"""Differentiate any program by all its floats, and hold the two modes and NumPy's finite differences to one another."""

import copy
import re
import runpy

import numpy as np

import thalweg as tw


def loss_of(program):
    """Every element that the program returns or writes counts, each with its own weight."""

    def loss(*arguments):
        result, total = program(*arguments), 0.0
        for part in (*(result if isinstance(result, tuple | list) else [result]), *arguments):
            if part is not None:
                flat = np.ravel(part).real
                total = total + np.sum(flat * (1.0 + np.arange(flat.size) % 7))
        return total

    return loss


def compare_derivatives(program, arguments, tolerance=1e-8):
    """Says how far the comparison went. Raises if two answers differ."""
    rng, loss = np.random.default_rng(0), loss_of(program)
    arguments = [np.array(one) if isinstance(one, np.ndarray) else one for one in arguments]
    chosen = tuple(at for at, one in enumerate(arguments) if np.asarray(one).dtype in (np.float64, np.complex128))
    for at in chosen:
        # At a tie, a branch that is taken nowhere else decides the derivative.
        arguments[at] = arguments[at] + rng.uniform(0, 0.001, np.shape(arguments[at]) or None)
    steps = [rng.standard_normal(np.shape(arguments[at]))[()] * (1 + abs(arguments[at])) for at in chosen]

    def along(distance, *given):
        given = list(given)
        for at, step in zip(chosen, steps):  # noqa: B905
            given[at] = given[at] + distance * step
        return loss(*given)

    def slope(distance):
        return (along(distance, *copy.deepcopy(arguments)) - along(-distance, *copy.deepcopy(arguments))) / distance / 2

    try:
        with np.errstate(all="ignore"):
            expected, fine, coarse = loss(*copy.deepcopy(arguments)), slope(1e-7), slope(1e-6)
            one_sided = (along(1e-7, *copy.deepcopy(arguments)) - expected) / 1e-7
    except (ValueError, IndexError, AssertionError, ZeroDivisionError):
        return "raises"
    if not chosen or not np.isfinite([expected, fine, coarse]).all():
        return "has no derivative"
    kept = copy.deepcopy(arguments)
    value, gradients = tw.value_and_grad(loss, chosen)(*arguments)
    assert all(map(np.array_equal, kept, arguments))
    assert np.isclose(value, expected, rtol=max(tolerance, 1e-6), atol=1e-9), (value, expected)
    terms = [np.ravel(gradient * step).real for gradient, step in zip(gradients, steps, strict=True)]
    backward, scale = np.concatenate(terms).sum(), abs(np.concatenate(terms)).sum() + 1e-9
    forward = tw.jvp(
        lambda distance: along(distance, *[np.copy(one) if isinstance(one, np.ndarray) else one for one in arguments]),
        (0.0,),
        (1.0,),
    )[1]
    assert abs(forward - backward) <= tolerance * scale, (forward, backward, fine)
    noise = 1e-7 * abs(expected)
    if tolerance >= 1e-2:
        return "modes agree"  # Steps this small vanish when they are rounded to float16.
    size = min(scale, 1e3 * abs(fine))
    if abs(fine - coarse) > 1e-6 * size + noise or abs(fine - one_sided) > 1e-4 * size + noise:
        return "modes agree"
    assert abs(fine - backward) <= max(tolerance, 1e-4) * scale + noise, (fine, backward)
    return "differences agree"


def compare_gradients(case, folder):
    (path := folder / f"gradient_{abs(hash(case.source))}.py").write_text(case.source)
    module = runpy.run_path(str(path))
    tolerance = 1e-2 if "float16" in case.source else 1e-5 if "float32" in case.source else 1e-8
    try:
        return compare_derivatives(module["program"], module["arguments"](), tolerance)
    except tw.UnsupportedError as refusal:
        # The frontend's limits, which the loss meets where it flattens a result whose layout or type varies.
        if not re.match(".*(reshaped view|whose type varies|another thread)", str(refusal)):
            raise
        return "does not compile"
