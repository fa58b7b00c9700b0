"""Check each direction of a conversion alone, since a round trip passes one that is wrong both ways."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from thalweg.testing.comparison import compare
from thalweg.testing.elements.number_types import Array, bits_of, number_type
from thalweg.testing.elements.report import ComparisonError, Report
from thalweg.testing.tensors import as_array

Conversion = Callable[[Any], Any]

_SAMPLES = 1 << 16


def _every_value(dtype: np.dtype[Any]) -> Array:
    number = number_type(dtype)
    width = number.precision if number.kind == "integer" else min(number.sign_bit.bit_length(), 8 * dtype.itemsize)
    return np.arange(1 << width).astype(f"u{dtype.itemsize}").view(dtype)


def _samples(dtype: np.dtype[Any]) -> Array:
    """Every value of a narrow type. Of a wide one, random bits, and the powers of two that bound other types."""
    if number_type(dtype).kind not in ("integer", "real") or dtype.itemsize > 8 or not dtype.isnative:
        raise TypeError(f"inputs of dtype {dtype} are not generated: pass an array of them")
    if dtype.itemsize <= 2:
        return _every_value(dtype)
    noise = np.random.default_rng(0).integers(0, 256, _SAMPLES * dtype.itemsize, np.uint8).view(dtype)
    if dtype.kind == "f":
        marks = np.append(np.ldexp(1.0, np.arange(-1074, 1024)), [0, np.inf, np.nan]).astype(dtype)
    else:
        marks = np.append(1 << np.arange(8 * dtype.itemsize).astype(dtype), dtype.type(0))
    return np.concatenate([_with_neighbours(np.concatenate([marks, -marks])), noise])


def _with_neighbours(values: Array) -> Array:
    return np.concatenate([values, (bits_of(values) + 1).view(values.dtype), (bits_of(values) - 1).view(values.dtype)])


def _inputs(source: np.dtype[Any], target: np.dtype[Any] | None) -> Array:
    """The source's samples, and the points at which rounding to the target changes, with their neighbours."""
    values = _samples(source)
    if target is None or source.itemsize <= 2 or number_type(target).kind not in ("integer", "real"):
        return values
    exact = _samples(target)
    following = (bits_of(exact) + 1).view(target).astype(np.float64)
    exact = exact.astype(np.float64)
    steps = following - exact
    # Past the largest finite value, the last step repeats up to the point of overflow.
    steps = np.where(np.isfinite(steps), steps, np.roll(steps, 1))
    return np.concatenate([values, _with_neighbours(np.concatenate([exact, exact + steps / 2]).astype(source))])


def _where_defined(values: Array, target: np.dtype[Any]) -> Array:
    """NumPy leaves open what a float becomes in an integer type that cannot hold it."""
    if number_type(values.dtype).kind != "real" or number_type(target).kind != "integer" or target.kind == "b":
        return values
    span, whole = 2.0 ** number_type(target).precision, np.trunc(values.astype(np.float64))
    least = 0 if target.name.startswith("u") else -span / 2
    return values[(whole >= least) & (whole < least + span)]


def _case(source: Any, target: Any, reference: Conversion | None) -> tuple[Array, Array]:
    """Inputs, and what they must become."""
    if reference is None and target is None:
        raise TypeError("a direction needs a reference: a dtype to cast to, or a function that is known to be right")
    target = None if target is None else np.dtype(target)
    with np.errstate(all="ignore"):
        if isinstance(source, str | type | np.dtype):
            inputs = _inputs(np.dtype(source), target)
            inputs = inputs if reference else _where_defined(inputs, target)
        elif not (inputs := as_array(source)).size:
            raise ValueError("there are no inputs to convert")
        return inputs, as_array(reference(inputs.copy())) if reference else inputs.astype(target)


def _judge(direction: str, convert: Conversion, inputs: Array, expected: Array, options: dict[str, Any]) -> Report:
    with np.errstate(all="ignore"):
        report = compare(convert(inputs.copy()), expected, **options)
    problems = [f"{direction}: {problem}" for problem in report.problems]
    if problems and report.worst and inputs.shape == expected.shape:
        problems.append(f"{direction}: the inputs were {', '.join(str(inputs[wrong.index]) for wrong in report.worst)}")
    return replace(report, problems=tuple(problems))


def check_conversion(
    convert: Conversion,
    source: Any,
    target: Any = None,
    *,
    reference: Conversion | None = None,
    inverse: Conversion | None = None,
    inverse_reference: Conversion | None = None,
    **options: Any,
) -> Report:
    """Raise an AssertionError unless `convert` does as `reference`, which by default is NumPy's cast to `target`.

    `source` is an array of inputs, or a dtype to generate them for. `inverse` is checked in the same way, on inputs
    that `convert` had no part in. The other options are those of `compare`; the signs of zeros count.
    """
    __tracebackhide__ = True
    options.setdefault("signed_zeros", True)
    inputs, expected = _case(source, target, reference)
    report = _judge("forward", convert, inputs, expected, options)
    if inverse is not None:
        if reference and not inverse_reference:
            raise TypeError("the forward direction has a reference, so the inverse needs inverse_reference")
        case = _case(expected if target is None else np.dtype(target), inputs.dtype, inverse_reference)
        backward = _judge("inverse", inverse, *case, options)
        report = backward.joined(report) if report else report.joined(backward)
    if not report:
        raise ComparisonError(report)
    return report
