"""Make a host call, and take its answer apart into the results that the graph expects. Every backend uses this."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from thalweg.errors import Location, UnsupportedError
from thalweg.ir.dtypes import DTYPES, DType, limits
from thalweg.ir.expressions import Array
from thalweg.ir.interface import Result
from thalweg.ir.nodes import HostCall
from thalweg.runtime.devices import Device, DeviceView
from thalweg.runtime.failures import exception_for
from thalweg.runtime.host import OWN_FUNCTIONS, find

_PYTHON_TYPES: dict[str, Any] = {"bool": bool, "int64": int, "uint64": int, "float64": float}


class Expected(NamedTuple):
    """One result. A scalar has no `order`; an array that must be `dense` has its axes in that order."""

    dtype: str
    order: tuple[int, ...] | None = None
    dense: bool = False


class Site(NamedTuple):
    """A host call as plain data."""

    function: str
    outcomes: tuple[Result, ...]
    results: tuple[Expected, ...]
    location: Location | None
    writes: bool = False

    @staticmethod
    def of(call: HostCall) -> Site:
        results = (
            Expected(made.dtype.name, made.order, made.is_dense)
            if isinstance(made, Array)
            else Expected(made.dtype.name)
            for made in call.results
        )
        return Site(call.function, call.outcomes, tuple(results), call.location, call.writes)


class HostFunction:
    """Takes the positional and keyword arguments, and gives a NumPy scalar, an array or an object for each result."""

    def __init__(self, site: Site) -> None:
        self._site, self._function = site, find(site.function)
        if site.function.startswith(("numpy.", "scipy.")):
            self._function = np.errstate(all="ignore")(self._function)
        # A result that the answer does not have is empty.
        self._absent = [
            DTYPES[dtype].type(0) if order is None else np.zeros((0,) * len(order), DTYPES[dtype])
            for dtype, order, _ in site.results
        ]

    def __call__(self, packed: tuple[tuple[Any, ...], dict[str, Any]]) -> tuple[Any, ...]:
        site = self._site
        try:
            answer = self._function(*packed[0], **packed[1])
        except Exception as error:
            if site.location and not getattr(error, "__notes__", None):
                error.add_note(site.location.excerpt())
            raise
        for position, outcome in enumerate(site.outcomes):
            results = self._absent.copy()
            if self._take(outcome, answer, results, packed[0]):
                results[0] = np.int64(position)
                return tuple(results)
        if site.outcomes and type(answer) is int and not _holds(DTYPES["int64"], answer):
            raise exception_for("OverflowError", ["a Python int has 64 bits in compiled code"], site.location)
        if site.outcomes:
            raise surprise(site.function, site.location)
        return ()

    def _take(self, form: Result, answer: Any, results: list[Any], given: tuple[Any, ...]) -> bool:
        match form.kind:
            case "literal":
                return type(answer) is type(form.detail) and answer == form.detail
            case "handle":
                results[form.detail] = answer
                return True
            case "complex":
                parts = (answer.real, answer.imag) if isinstance(answer, complex | np.complexfloating) else ()
                return len(parts) == 2 and self._take(form._replace(kind="tuple"), parts, results, given)
            case "tuple":
                fits = isinstance(answer, tuple) and len(answer) == len(form.items)
                return fits and all(
                    self._take(item, part, results, given) for item, part in zip(form.items, answer, strict=True)
                )
        name, order, dense = self._site.results[form.detail]
        dtype = DTYPES[name]
        if form.kind == "python":
            fits = type(answer) is _PYTHON_TYPES[name] and (dtype.kind not in "iu" or _holds(dtype, answer))
            results[form.detail] = dtype.type(answer if fits else 0)
            return fits
        results[form.detail] = answer
        if order is None:
            return isinstance(answer, np.generic) and answer.dtype == dtype
        is_plain = type(answer) is np.ndarray or isinstance(answer, DeviceView)
        if not is_plain or answer.dtype != dtype or answer.ndim != len(order):
            return False
        is_usable = answer.flags.writeable or form.kind == "frozen"
        if isinstance(answer, DeviceView) or (is_usable and (not dense or answer.transpose(order).flags.c_contiguous)):
            return True
        # A copy will do for an answer that is new.
        results[form.detail] = answer.transpose(order).copy().transpose(np.argsort(order))
        return not any(isinstance(other, np.ndarray) and np.may_share_memory(other, answer) for other in given)


class _StagedFunction(HostFunction):
    """For a program on a device. The call's staging comes before the arguments, and the answer goes to the device."""

    def __call__(self, packed: tuple[tuple[Any, ...], dict[str, Any]]) -> tuple[Any, ...]:
        (staging, _, *arguments), site = packed[0], self._site
        answers = super().__call__((tuple(arguments), packed[1]))
        if site.writes:
            staging.after_call()
        places = set(_array_leaves(site.outcomes[answers[0]])) if answers else ()
        return tuple(staging.adopt(part) if at in places else part for at, part in enumerate(answers))


def _array_leaves(form: Result) -> Iterator[int]:
    yield from (
        [form.detail] if form.kind in ("array", "frozen") else (at for i in form.items for at in _array_leaves(i))
    )


def host_function(site: Site, device: Device | None) -> HostFunction:
    """Our own functions take the device as their first argument, and its arrays as they are."""
    if device and site.function.startswith(OWN_FUNCTIONS):
        function = HostFunction(site)
        function._function = functools.partial(function._function, device)
        return function
    return _StagedFunction(site) if device else HostFunction(site)


def _holds(dtype: DType, number: int) -> bool:
    low, high = limits(dtype)
    return bool(low <= number <= high)


def surprise(function: str, location: Location | None) -> UnsupportedError:
    cause = f"{function.lstrip('.')} gave a result of another type or shape than was compiled for"
    return UnsupportedError(cause, location=location)
