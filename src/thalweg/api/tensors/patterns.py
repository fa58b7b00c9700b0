"""The shape of a formula, apart from its data, and the function that computes it.

A pattern is a tree of NumPy calls. Equal trees are one object, so recording an operation is one look-up, and NumPy
itself gives the dtype or the error of each new one. To run, it is compiled as a trace.
"""

from __future__ import annotations

import functools
import math
import warnings
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from thalweg.driver.function import CompiledFunction, jit_trace
from thalweg.ir.dtypes import canonical
from thalweg.runtime.devices import DeviceView
from thalweg.runtime.traces import Hole, Step, Template, Trace

Shape = tuple[int, ...]
ShapeRule = Callable[..., Shape]

_MOST_PATTERNS = 2**13

PATTERNS: dict[tuple[Any, ...], Pattern] = {}
"""By their template and operands; a leaf by its type. Forgetting them all now and then costs only time."""


class Pattern:
    """`template` has a hole for each operand, and is None for a leaf.

    `sample` stands in for the value, with no axis longer than 1. `size` counts the tree's nodes, and `held` the
    bytes of its leaves. `stored` is the leaf that takes its place once it has been computed. `run` computes it
    from its leaves. `is_scalar` says that NumPy would have a scalar here, and not an array with no axes.
    """

    __slots__ = "device dtype held is_scalar operands run runs sample shape size stored template".split()

    def __init__(
        self,
        template: Template | None,
        operands: Sequence[Pattern],
        sample: Any,
        shape: Shape,
        device: str | None,
        is_scalar: bool = False,
    ) -> None:
        self.is_scalar = is_scalar
        self.template, self.operands, self.sample, self.shape, self.device = template, operands, sample, shape, device
        self.dtype: Any = canonical(sample.dtype) if isinstance(sample, np.ndarray | np.generic) else None
        own = math.prod(shape) * sample.itemsize if device and not template else 0
        self.size: int = 1 + sum(operand.size for operand in operands)
        self.held: int = own + sum(operand.held for operand in operands)
        self.runs: dict[tuple[int, ...], tuple[CompiledFunction, Callable[..., Any]]] = {}
        self.run: Callable[..., Any] = self._run_anew
        self.stored: Pattern | None = None

    def function_for(self, leaves: Sequence[Any]) -> tuple[CompiledFunction, Sequence[Any]]:
        """With its arguments. A leaf that is there twice is passed once, so what it feeds is computed once."""
        identities = [*map(id, leaves)]
        firsts = (*map(identities.index, identities),)
        distinct = sorted(set(firsts))
        if (run := self.runs.get(firsts)) is None:
            function = _compiled(_steps(self, [distinct.index(at) for at in firsts]))
            run = self.runs[firsts] = function, _runner(firsts)(function, self._run_anew)
        self.run = run[1]
        return run[0], [leaves[at] for at in distinct]

    def _run_anew(self, *leaves: Any) -> Any:
        function, arguments = self.function_for(leaves)
        return function(*arguments)


@functools.lru_cache(maxsize=1024)
def _runner(firsts: tuple[int, ...]) -> Callable[..., Any]:
    """Makes a function that takes every leaf, and is quick as long as those that were the same still are."""
    names = [f"x{at}" for at in range(len(firsts))]
    every, distinct = ", ".join(names), ", ".join(names[at] for at in sorted(set(firsts)))
    same = " and ".join(f"{names[at]} is {names[first]}" for at, first in enumerate(firsts) if at != first)
    run = f"lambda {every}: quick({distinct}) if {same} else anew({every})" if same else "quick"
    return eval(f"lambda quick, anew: {run}")  # type: ignore[no-any-return]


def remember(key: tuple[Any, ...], pattern: Pattern) -> Pattern:
    if len(PATTERNS) >= _MOST_PATTERNS:
        PATTERNS.clear()
    return PATTERNS.setdefault(key, pattern)


def _sample(shape: Shape, dtype: Any) -> Any:
    return np.ones([min(size, 1) for size in shape], dtype)


def array_leaf(view: Any, is_scalar: bool = False) -> Pattern:
    if (found := PATTERNS.get(key := (type(view), view.dtype, view.shape, is_scalar))) is None:
        device = view.home.name if isinstance(view, DeviceView) else "cpu"
        found = remember(key, Pattern(None, (), _sample(view.shape, view.dtype), view.shape, device, is_scalar))
    return found


def constant_leaf(value: Any) -> Pattern:
    """For what cannot change: a number, or a function. Ints of one sign and length fit the same dtypes."""
    if type(value) is int:
        key: tuple[Any, ...] = int, value < 0, (~value if value < 0 else value).bit_length()
    else:
        key = (type(value),) if isinstance(value, int | float | complex | np.generic) else (object, value)
    if found := PATTERNS.get(key):
        return found
    # The sample stands for every NumPy scalar of its type, so it must not be one that raises, as a negative power does.
    sample = _sample((), value.dtype)[()] if isinstance(value, np.generic) else value
    return remember(key, Pattern(None, (), sample, (), None))


FLOAT = Pattern(None, (), 1.0, (), None)


def broadcast(*shapes: Shape) -> Shape:
    try:
        return np.broadcast_shapes(*shapes)
    except ValueError:
        raise ValueError(f"operands could not be broadcast together with shapes {' '.join(map(str, shapes))}") from None


def common_device(devices: Sequence[str | None]) -> str:
    first, *others = dict.fromkeys(filter(None, devices))
    if others:
        raise ValueError(
            f"one operand is on {first} and another on {others[0]}. Put them on one device, with Tensor.to."
        )
    return first


def inferred(template: Template, operands: Sequence[Pattern], rule: ShapeRule) -> Pattern:
    """Raises what NumPy would for such operands."""
    device, shape = common_device([operand.device for operand in operands]), rule(*(o.shape for o in operands))
    with np.errstate(all="ignore"), warnings.catch_warnings(action="ignore"):
        value = template.filled([operand.sample.copy() if operand.device else operand.sample for operand in operands])
    # A sample is never a scalar, and only a cast tells the difference.
    is_scalar = operands[0].is_scalar if template.function is np.astype else isinstance(value, np.generic)
    return Pattern(template, operands, _sample(shape, np.asarray(value).dtype), shape, device, is_scalar)


def opaque(template: Template, operands: Sequence[Pattern]) -> Pattern:
    """For a call that runs at once, and so needs no dtype or shape beforehand."""
    return PATTERNS.get(key := (template, *operands, ...)) or remember(key, Pattern(template, operands, None, (), None))


def _steps(root: Pattern, numbers: Sequence[int]) -> tuple[Step, ...]:
    """`numbers` says which argument each leaf is."""
    steps: dict[Step, int] = {}
    count, leaves = max(numbers) + 1, iter(numbers)

    def number_of(pattern: Pattern) -> int:
        if not pattern.template:
            return next(leaves)
        return steps.setdefault((pattern.template, tuple(map(number_of, pattern.operands))), count + len(steps))

    result = number_of(root)
    # NumPy makes a scalar of a result with no axes, which would have to leave the device.
    if root.dtype is not None and not root.shape:
        return *steps, (Template(np.asarray, Hole(0)), (result,))
    return tuple(steps)


@functools.lru_cache(maxsize=1024)
def _compiled(steps: tuple[Step, ...]) -> CompiledFunction:
    return jit_trace(Trace("formula", steps))


def _with_holes(value: Any, operands: list[Any], ints_are_literal: bool) -> Any:
    """The structure of an argument stays, and its parts become operands unless they are literal."""
    if type(value) in (tuple, list):
        return type(value)(_with_holes(item, operands, ints_are_literal) for item in value)
    if type(value) is slice:
        return slice(*_with_holes((value.start, value.stop, value.step), operands, ints_are_literal))
    if value is None or value is ... or type(value) in (bool, str) or (type(value) is int and ints_are_literal):
        return value
    if isinstance(value, np.dtype | type) and (known := canonical(np.dtype(value))) is not None:
        return known
    if callable(value) and vars(np).get(getattr(value, "__name__", "")) is value:
        return value
    operands.append(value)
    return Hole(len(operands) - 1)


def template_of(
    function: Any, arguments: Sequence[Any], keywords: dict[str, Any], ints_are_literal: bool = False, out: Any = None
) -> tuple[Template, list[Any]]:
    """The template of a call, and its operands. The first of those is `out`, if that is given."""
    operands = [] if out is None else [out]
    head, *parts = _with_holes((function, *arguments), operands, ints_are_literal)
    named = {name: _with_holes(value, operands, ints_are_literal) for name, value in keywords.items()}
    return Template(head, *parts, **named, **({} if out is None else {"out": Hole(0)})), operands
