"""Compare a function's derivatives with finite differences."""

import copy
import dataclasses
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from thalweg.api.gradients import grad


def _leaves(tree: Any) -> list[Any]:
    if isinstance(tree, np.ndarray | np.number | float | complex):
        return [tree]
    return [leaf for part in _parts(tree).values() for leaf in _leaves(part)]


def _parts(tree: Any) -> dict[Any, Any]:
    if isinstance(tree, tuple | list):
        return dict(enumerate(tree))
    return tree if isinstance(tree, dict) else vars(tree) if dataclasses.is_dataclass(tree) else {}


def _shifted(tree: Any, steps: Iterator[Any]) -> Any:
    if isinstance(tree, np.ndarray | np.number | float | complex):
        return tree + next(steps)
    parts = {key: _shifted(part, steps) for key, part in _parts(tree).items()}
    if isinstance(tree, tuple | list):
        return getattr(tree, "_make", type(tree))(parts.values())
    return parts if isinstance(tree, dict) else dataclasses.replace(tree, **parts) if parts else tree


def check_gradient(
    f: Callable[..., Any], *arguments: Any, argnums: int | Sequence[int] = 0, step: float = 1e-4, rtol: float = 1e-6
) -> None:
    """Raise AssertionError unless `thalweg.grad(f, argnums)` agrees with central differences of `f` at the arguments.

    Each array or number is moved along three random directions, by `step` times its typical size. The differences
    are of fourth order, and their rounding error is allowed for. `f` is given copies, so it may write to them.
    """
    positions = (argnums,) if isinstance(argnums, int) else tuple(argnums)
    chosen, rng = tuple(arguments[at] for at in positions), np.random.default_rng(0)
    leaves, gradients = _leaves(chosen), _leaves(grad(f, positions)(*copy.deepcopy(arguments)))

    def value(moved: int, change: Any) -> float:
        given = list(copy.deepcopy(arguments))
        steps = (change if at == moved else 0 for at in range(len(leaves)))
        for at, argument in zip(positions, _shifted(chosen, steps), strict=True):
            given[at] = argument
        return float(f(*given))

    for at, (leaf, gradient) in enumerate(zip(map(np.asarray, leaves), gradients, strict=True)):
        for _ in range(3 if leaf.size else 0):
            real, imag = rng.standard_normal((2, *leaf.shape)) * step * (np.abs(leaf).mean() or 1)
            change = (real + 1j * imag if leaf.dtype.kind == "c" else real).astype(leaf.dtype)[()]
            values = [value(at, change * times) for times in (-2, -1, 1, 2)]
            expected, terms = np.dot(values, [1, -8, 8, -1]) / 12, np.real(gradient * change)
            allowed = rtol * np.sqrt(np.sum(terms**2)) + 64 * np.finfo(leaf.dtype).eps * max(map(abs, values))
            if not abs(np.sum(terms) - expected) <= allowed:
                raise AssertionError(
                    f"leaf {at} of the arguments, of shape {leaf.shape}: along a random step the gradient gives "
                    f"a change of {np.sum(terms):.9g}, and finite differences {expected:.9g}"
                )
