"""Learn the form of a host call's answer, by calling the function on small stand-ins for its arguments.

Nothing of the caller's is touched: arrays are made up, and objects and random generators are copied.
"""

from __future__ import annotations

import contextlib
import copy
import functools
import itertools
import math
import random
import sys
import types
from collections.abc import Callable
from typing import Any

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend import records
from thalweg.frontend.context import Context
from thalweg.frontend.forms import Form
from thalweg.frontend.iteration import DICT_VIEWS
from thalweg.frontend.outside import supported_dtype
from thalweg.frontend.quiet import without_output, without_warnings
from thalweg.frontend.values import (
    PYTHON_DTYPES,
    Container,
    Handle,
    Held,
    Outside,
    Record,
    Scalar,
    Structure,
    Union,
    View,
    is_static,
    python_type,
    type_name,
)
from thalweg.ir.dtypes import INT64, DType, canonical
from thalweg.ir.expressions import Value, to_poly
from thalweg.runtime.host import find, is_listed_pure
from thalweg.symbolic.polynomial import Poly, poly

# The ways in which stand-ins are filled, to be tried in turn.
STYLES = ("ordinary", "probabilities", "ones")
_LARGEST = 2**24
# The evaluator has its own representation of these, which a handle would be mistaken for.
_EVALUATED = (range, slice, zip, enumerate, reversed, functools.partial, types.GeneratorType, types.MethodType)
_EVALUATED += tuple(DICT_VIEWS.values())  # type: ignore[assignment]


def form_of_object(context: Context, value: Any, site: Any, is_new: bool = True) -> Form:
    """Sizes are left open. An array that `is_new` may be copied, so it is taken to be dense."""
    if type(value) in PYTHON_DTYPES:
        return Form("python", PYTHON_DTYPES[type(value)])
    if isinstance(value, np.generic) and canonical(value.dtype):
        return Form("numpy", canonical(value.dtype))
    if type(value) is np.ndarray:
        order = tuple(
            sorted(range(value.ndim), key=lambda axis: -abs(value.strides[axis]) * (not value.flags.c_contiguous))
        )
        repeating = None if is_new else frozenset[int]()
        kind = "array" if value.flags.writeable else "frozen"
        return Form(kind, supported_dtype(value.dtype), (None,) * value.ndim, order, repeating=repeating)
    if value is None:
        return Form("literal")
    if type(value) is tuple or (
        isinstance(value, tuple) and type(value).__dict__.get("__slots__") == () and hasattr(value, "_fields")
    ):
        items = tuple(form_of_object(context, item, (site, at), is_new) for at, item in enumerate(value))
        names = getattr(value, "_fields", None)
        return Form("tuple", items=items, detail=names and (type(value), None, names))
    if type(value) in _EVALUATED:
        raise UnsupportedError(
            f"compiled code cannot take a {type(value).__name__} from Python", "Make a list instead."
        )
    if type(value) is list:
        context.lessons.learn(site, [form_of_object(context, item, (site, "item"), is_new) for item in value])
    held = Held(list, site=site) if type(value) is list else Held(type(value), value)
    return Form("handle", detail=context.lessons.held.setdefault((site, type(value)), held))


def _copy(value: Any) -> Any:
    try:
        return copy.deepcopy(value)
    except TypeError:
        raise UnsupportedError(f"compiled code cannot work on a {type(value).__name__}") from None


def _filled(dtype: DType, shape: tuple[int, ...], style: str) -> Any:
    """Rising, and positive definite if square, which is what most functions accept."""
    if math.prod(shape) > _LARGEST:
        raise UnsupportedError("the type of this call's result could not be worked out on small arrays")
    count = np.arange(math.prod(shape)).reshape(shape)
    if style == "ones":
        return np.ones(shape, dtype)
    if dtype.kind in "biu":
        return (count % 2 if style == "ordinary" or dtype.kind == "b" else count).astype(dtype)
    if style == "probabilities":
        return np.full(shape, 1 / max(shape[-1], 1) if shape else 0.5, dtype)
    values = (count + 1) / (count.size + 1)
    if len(shape) > 1 and shape[-1] == shape[-2]:
        values = values + values.swapaxes(-1, -2) + 2 * shape[-1] * np.eye(shape[-1])
    elif len(shape) > 1:
        values = values + np.eye(shape[-2], shape[-1])
    return np.array(values, dtype)


_DRAW_UNSEEN = (".rvs", ".resample", "numpy.random.seed", "numpy.random.sample", "numpy.random.ranf")


class StandIns:
    """`size` gives the number that stands for a size or an integer. `items` picks what lists hold and unions are."""

    def __init__(
        self, context: Context, size: Callable[[Poly], int], style: str, items: Callable[[Any], list[Any]]
    ) -> None:
        self.context, self.size, self.style, self.items = context, size, style, items
        self.arrays: list[Any] = []
        self.collections: list[tuple[Any, Any]] = []
        """Each list or dict of the program's, with its stand-in."""
        self.object_sizes: list[int] = []
        """The sizes of the sparse matrices, masked arrays and the like that were copied, which cannot be chosen."""
        self._numbers = 0

    def make(self, value: Any) -> Any:
        made = self._make(value)
        if isinstance(value, Container) or self.context.is_run_time_list(value):
            self.collections.append((value, made))
        return made

    def traces(self) -> list[tuple[int, list[int]]]:
        """For each collection, what a function would alter by keeping it or by changing it."""
        return [
            (sys.getrefcount(made), list(map(id, itertools.chain(*made.items()) if type(made) is dict else made)))
            for _, made in self.collections
        ]

    def _make(self, value: Any) -> Any:
        context = self.context
        if context.is_run_time_list(value):
            forms = self.items(value)
            count = max(self.size(self.context.lessons.held.setdefault("length", poly(Value("length")))), len(forms))
            return python_type(value)(map(self.of_form, itertools.islice(itertools.cycle(forms), count)))
        match value:
            case View(memlet, writeable):
                made = _filled(value.dtype, tuple(self.size(size) for size in memlet.shape), self.style)
                made = np.asarray(made).transpose(memlet.order).copy().transpose(np.argsort(memlet.order).tolist())
                made.flags.writeable = writeable is not False
                self.arrays.append(made)
                return made
            case int() if type(value) is int and abs(value) < 2**62:
                return self.size(poly(value))
            case Scalar(expr, python):
                known = to_poly(expr) if python else None
                number = self.size(known) if known else context.assumptions.sample(expr)
                return self.number(expr.dtype, python, number)
            case Union(_, alternatives):
                return [self.make(one) for one in self.items(value) or alternatives][-1]
            case Handle():
                return self._object(value.held.sample)
            case Outside(inner) if isinstance(inner, type) or records.is_host_object(context, value):
                return self._object(inner)
            case Outside(tuple()) | Record() if issubclass(python_type(value), tuple):
                return tuple(self.make(item) for item in context.call(tuple, value))
            case Container(kind) if kind in (list, dict):
                contents = context.contents(value)
                return (
                    list(map(self.make, contents)) if kind is list else {key: self.make(item) for key, item in contents}
                )
            case Structure(kind, parts) if kind is range:
                return range(*map(self.make, parts))
            case slice():
                return slice(*map(self.make, (value.start, value.stop, value.step)))
            case tuple():
                return tuple(map(self.make, value))
        if is_static(value):
            return value
        raise UnsupportedError(f"compiled code cannot pass a {type_name(value)} to this function")

    def _object(self, sample: Any) -> Any:
        if type(shape := getattr(sample, "shape", None)) is tuple:
            self.object_sizes += shape
        return _copy(sample)

    def number(self, dtype: DType, python: bool, known: Any = None) -> Any:
        self._numbers += 1
        rising = self._numbers if dtype.kind in "biu" else self._numbers / (self._numbers + 1)
        number = dtype.type(known if known is not None else 1 if self.style == "ones" else rising)
        return number.item() if python else number

    def of_form(self, form: Form) -> Any:
        match form.kind:
            case "literal":
                return form.detail
            case "tuple":
                return tuple(map(self.of_form, form.items))
            case "handle" if form.detail.site is not None:
                return form.detail.kind(map(self.of_form, self.context.lessons.forms(form.detail.site)))
            case "handle":
                return self._object(form.detail.sample)
        if form.kind in ("python", "numpy"):
            return self.number(form.dtype or INT64, form.kind == "python")
        return _filled(
            form.dtype or INT64, tuple(3 if size is None else self.size(size) for size in form.shape), self.style
        )


def call_harmlessly(name: str, arguments: Any, keywords: dict[str, Any]) -> Any:
    """Other threads go on printing and drawing random numbers meanwhile, so no global state is set and put back."""
    function = find(name)
    if isinstance(owner := getattr(function, "__self__", None), random.Random | np.random.RandomState):
        function = getattr(copy.deepcopy(owner), function.__name__)
    with contextlib.ExitStack() as stack, without_warnings(), without_output(), np.errstate(all="ignore"):
        if (name.startswith("scipy.") and not is_listed_pure(name)) or name in _DRAW_UNSEEN:
            # These may reach NumPy's global generator by themselves.
            stack.callback(np.random.set_state, np.random.get_state())
        return function(*arguments, **keywords)
