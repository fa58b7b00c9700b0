"""Run a function plain and compiled, and compare all that a caller can see."""

import functools
import inspect
import types
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from thalweg.api.inspection.copies import Copies, reachable
from thalweg.api.jit import JitFunction, jit
from thalweg.errors import InternalWarning, UnsupportedError
from thalweg.runtime.system.settings import every_region
from thalweg.testing.arrays import Rules, compare_arrays
from thalweg.testing.elements.limits import Limits
from thalweg.testing.elements.number_types import Array, native, number_type
from thalweg.testing.elements.report import ComparisonError, Report
from thalweg.testing.structures import Difference, Judge, difference, differences
from thalweg.testing.surroundings import Surroundings

# By the bits of precision: room for a reordered sum and another math library, but not for a narrower type.
_USUAL_TOLERANCES = {53: 1e-11, 24: 2e-5, 11: 2e-3, 8: 2e-2, 0: 0.25}


@dataclass(frozen=True, repr=False)
class CallReport:
    """How each target differs from the plain function. `exception` is what that raised, if it did."""

    differences: dict[str, tuple[Difference, ...]]
    exception: Exception | None

    @property
    def ok(self) -> bool:
        return not any(self.differences.values())

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        lines = [f"on {target}, {found}" for target, all_found in self.differences.items() for found in all_found]
        raised = f", which raises {self.exception!r}" if self.exception else ""
        return "\n".join(lines) or f"{' and '.join(self.differences)}: the same as the plain function{raised}"


class _Outcome(NamedTuple):
    result: Any
    exception: Exception | None
    arguments: dict[str, Any]
    aliases: list[str]
    outside: dict[str, list[Array]]
    stray_writes: list[str]


def scaled_limits(expected: Array, tolerance: float) -> Limits:
    """A relative limit, with room for an element that cancels to nearly zero to keep the error of a typical one."""
    values = expected.astype(number_type(native(expected.dtype)).working)
    magnitudes = np.abs(tolerance * values[np.isfinite(values)])
    return Limits(float(np.median(magnitudes)) if magnitudes.size else 0, tolerance)


def _judge(given: Limits, actual: Array, expected: Array) -> Report:
    number = number_type(native(expected.dtype))
    if number.kind not in ("real", "complex"):
        return compare_arrays(actual, expected, Rules(Limits()))
    if given.given():
        return compare_arrays(actual, expected, Rules(given))
    tolerance = next(value for precision, value in _USUAL_TOLERANCES.items() if number.precision >= precision)
    exact = compare_arrays(actual, expected, Rules(Limits()))
    return exact or compare_arrays(actual, expected, Rules(scaled_limits(expected, tolerance)))


def _arrays_in(value: Any) -> list[Array]:
    return [item for item in reachable(value) if isinstance(item, np.ndarray)]


def _run(function: Callable[..., Any], call: Any, signature: inspect.Signature, surroundings: Surroundings) -> _Outcome:
    copies, result, exception = Copies(call), None, None
    arguments, keywords = copies.values
    # A call that does not fit the signature is the caller's slip, and must not pass as an exception that both raise.
    named = dict(signature.bind(*arguments, **keywords).arguments)
    with surroundings.restored(), warnings.catch_warnings(action="ignore"):
        warnings.simplefilter("error", InternalWarning)
        try:
            result = function(*arguments, **keywords)
        except (UnsupportedError, InternalWarning):
            raise
        except Exception as error:
            exception = error
        returned = _arrays_in(result)
        aliases = [
            name
            for name, value in named.items()
            if any(np.may_share_memory(given, array) for given in _arrays_in(value) for array in returned)
        ]
        # The result may be a view of an outside array, which is about to be restored.
        kept = Copies(result).values if (outside := surroundings.contents()) else result
        return _Outcome(kept, exception, named, aliases, outside, copies.stray_writes())


def _between(got: _Outcome, want: _Outcome, judge: Judge) -> Iterator[Difference]:
    yield from (difference("an argument", problem) for problem in got.stray_writes)
    if got.exception or want.exception:
        # After an exception, what the arguments hold is unspecified.
        if not want.exception or not isinstance(got.exception, type(want.exception)):
            ours, theirs = (f"raises {side.exception!r}" if side.exception else "returns" for side in (got, want))
            yield difference("the call", f"it {ours}, where the plain function {theirs}")
        return
    yield from differences(got.result, want.result, judge, "result")
    if got.aliases != want.aliases:
        ours, theirs = (", ".join(side.aliases) or "no argument" for side in (got, want))
        yield difference("result", f"it shares memory with {ours}, where the plain one does with {theirs}")
    for name, value in want.arguments.items():
        yield from differences(got.arguments[name], value, judge, f"argument {name}")
    for name, arrays in want.outside.items():
        for pair in zip(got.outside[name], arrays, strict=True):
            yield from differences(pair[0], pair[1], judge, name)


def check(
    function: Callable[..., Any],
    /,
    *arguments: Any,
    targets: str | Iterable[str] | None = None,
    kwargs: Mapping[str, Any] | None = None,
    atol: float | None = None,
    rtol: float | None = None,
    ulp: float | None = None,
    bits: int | None = None,
) -> CallReport:
    """Raise an AssertionError unless the function, compiled for each target, does what it does plain.

    Each run gets its own copies of the arguments. Results, their types, writes and exceptions are compared. The limits
    are those of `compare` and apply to floats only. With none, there is room for a reordered sum; `ulp=0` leaves none.
    Every region is compiled, however small. If there is none, UnsupportedError says why.
    """
    __tracebackhide__ = True
    if isinstance(function, types.MethodType):
        arguments, function = (function.__self__, *arguments), function.__func__
    compiled = function if isinstance(function, JitFunction) else jit(function)
    plain, options = compiled.python_function, compiled._options
    names = [options["target"]] if targets is None else [targets] if isinstance(targets, str) else list(targets)
    if not names:
        raise ValueError("targets is empty, so nothing would be checked")
    strict, fastmath = options["strict"], options["fastmath"]
    versions = {name or "cpu": jit(plain, target=name, strict=strict, fastmath=fastmath) for name in names}
    call, judge = (arguments, dict(kwargs or {})), functools.partial(_judge, Limits(atol, rtol, ulp, bits))
    signature, surroundings = inspect.signature(plain, follow_wrapped=False), Surroundings(plain)
    want = _run(plain, call, signature, surroundings)

    def compared(version: JitFunction) -> tuple[Difference, ...]:
        with every_region():
            got = _run(version, call, signature, surroundings)
        if isinstance(version, JitFunction) and not (version.cache_info().variants or version.runs_plainly):
            # Python would only be compared with itself. This raises the reason.
            version._variant_for(version._as_call(*call))
        return tuple(_between(got, want, judge))

    report = CallReport({name: compared(version) for name, version in versions.items()}, want.exception)
    if not report:
        raise ComparisonError(report)
    return report
