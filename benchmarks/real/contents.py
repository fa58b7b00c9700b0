"""Compare what two calls left, through containers, objects, tables and quantities."""

import inspect
import logging
import random
from collections import deque
from collections.abc import Mapping

import numpy as np

from benchmarks.answers import array_difference
from thalweg.api.inspection.copies import fields_of

# Attributes that hold the time of day, and memory that Astropy's models leave uninitialised.
UNREPEATABLE = {"_init_time", "init_time_", "_time_fit_was_called", "timer", "timer_plot", "timer_all", "_parameters"}


def contents(root: object) -> dict[str, object]:
    """The type or the value of everything that `root` holds, by its path. Shared objects name their first path."""
    found: dict[str, object] = {}
    # An object is kept beside its path, so that its identity is not used again.
    seen: dict[int, tuple[str, object]] = {}
    pending = deque([("", root)])
    while pending:
        path, value = pending.popleft()
        if id(value) in seen:
            found[path] = f"the same object as {seen[id(value)][0]}"
        elif (members := _members(value)) is None:
            found[path] = _leaf(value)
        else:
            found[path] = f"a {type(value).__module__}.{type(value).__qualname__}"
            if not isinstance(value, tuple):
                seen[id(value)] = path, value
            pending += ((path + step, member) for step, member in members.items())
    return found


def why_different(actual: dict[str, object], expected: dict[str, object], tolerance: float = 0.0) -> str | None:
    """`tolerance` replaces that of a float's type where it is larger."""
    for path, wanted in expected.items():
        if path not in actual:
            return f"{path} is missing"
        if type(value := actual[path]) is not type(wanted):
            return f"{path} is {value!r:.60}, not {wanted!r:.60}"
        if isinstance(wanted, np.ndarray | np.generic | float | complex):
            if reason := array_difference(path, np.asarray(value), np.asarray(wanted), tolerance, whole=True):
                return reason
        elif value != wanted:
            return f"{path} is {value!r:.60}, not {wanted!r:.60}"
    return next((f"{path} is extra" for path in actual if path not in expected), None)


def _members(value: object) -> dict[str, object] | None:
    """By the text that selects each. Libraries that keep caches in their objects are asked through their interfaces."""
    package = type(value).__module__.partition(".")[0]
    match value:
        case np.ma.MaskedArray():
            return {".mask": np.ma.getmaskarray(value), ".compressed()": np.asarray(value.compressed())}
        case np.ndarray() if value.dtype == object:
            return {".shape": value.shape, ".tolist()": value.tolist()}
        case np.ndarray() if type(value) is not np.ndarray:
            return {".base": np.asarray(value), ".unit": str(getattr(value, "unit", ""))}
        case np.random.Generator():
            return {".state": value.bit_generator.state}
        case np.random.RandomState():
            return {".state": value.get_state()}
        case random.Random():
            return {".state": value.getstate()}
        case Mapping() if not hasattr(value, "__dict__") or isinstance(value, dict):
            return {f"[{key!r}]": item for key, item in value.items()}
        case tuple() | list() | deque():
            return {f"[{at}]": item for at, item in enumerate(value)}
        case int() | float() | str() | set() | frozenset() | logging.Logger():
            return None
    if package == "pint" and hasattr(value, "magnitude"):
        return {".magnitude": value.magnitude, ".units": str(value.units)}
    if package == "pandas" and hasattr(value, "to_numpy"):
        if hasattr(value, "columns"):
            return {".columns": value.columns} | {f"[{name!r}]": column for name, column in value.items()}
        labels = {name: getattr(value, name) for name in ("index", "name") if hasattr(value, name)}
        return {".values": value.to_numpy(), ".dtype": str(value.dtype)} | {f".{k}": v for k, v in labels.items()}
    if package == "scipy" and hasattr(value, "tocsr"):
        # Whether an element that cancels is stored depends on rounding, so a sparse matrix counts by a product.
        return {".shape": value.shape, " @ x": value @ np.random.default_rng(0).standard_normal(value.shape[-1])}
    fields = None if inspect.isroutine(value) else fields_of(value)
    return None if fields is None else {f".{name}": fields[name] for name in fields if name not in UNREPEATABLE}


def _leaf(value: object) -> object:
    """Code, and an object that equals only itself, count by their names."""
    if isinstance(value, np.ndarray):
        return value.copy(order="K")
    if callable(value) or type(value).__eq__ is object.__eq__:
        return getattr(value, "__qualname__", type(value).__qualname__)
    return value
