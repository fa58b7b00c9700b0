"""Bring the caller's objects into the evaluator, with a guard on everything that is read from them."""

from __future__ import annotations

import dataclasses
import enum
import functools
import types
from collections.abc import Callable
from itertools import combinations
from typing import Any

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.drafts import freeze
from thalweg.frontend.emitter import Emitter
from thalweg.frontend.lessons import Lessons
from thalweg.frontend.source import definition_of
from thalweg.frontend.table import Entry, Library, SpmdKernel
from thalweg.frontend.values import PYTHON_DTYPES, Container, Function, Handle, Held, Outside, Scalar, Structure, View
from thalweg.ir.dtypes import INT64, INT64_MAX, INT64_MIN, DType, canonical
from thalweg.ir.expressions import AXES, Array, Const, Value, apply, compare
from thalweg.ir.interface import Guard, Parameter, Path
from thalweg.ir.nodes import Constant, HostCall
from thalweg.ir.traversal import walk
from thalweg.runtime.devices import DeviceView
from thalweg.runtime.objects import describe, follow, item_kinds
from thalweg.runtime.staging import Staging
from thalweg.runtime.tensors import Viewed, is_tensor, view_of
from thalweg.symbolic.polynomial import ZERO, Poly, maximum, poly

_LONGEST_STATIC_LIST = 256
_CACHED_FUNCTION = type(functools.cache(abs))

Varies = Callable[[Path, tuple[int, ...]], tuple[bool, ...]]
"""Says which of the sizes of an array, or whether the one value of an integer, should stay symbolic."""


def supported_dtype(dtype: Any) -> DType:
    known = canonical(dtype)
    if known is None:
        if not dtype.isnative:
            raise UnsupportedError(f"{dtype} has a foreign byte order", "Convert it with astype(dtype.newbyteorder()).")
        raise UnsupportedError(f"dtype {dtype} is not supported", "Use a bool, integer, floating or complex dtype.")
    return known


def _as_if_cached(context: Any, function: Any, /, *arguments: Any, **keywords: Any) -> Any:
    """The answer is computed afresh, so a write to it, which the cache would keep, must be refused."""

    def guarded(answer: Any) -> Any:
        if isinstance(answer, View):
            return dataclasses.replace(answer, writeable=answer.writeable and None)
        if isinstance(answer, Container) and answer.origin is None and answer not in earlier | context.kept_by_caches:
            context.kept_by_caches.add(answer)
            guarded(context.state[answer])
        return tuple(map(guarded, answer)) if type(answer) is tuple else answer

    start, earlier = len(context.region), set(context.state)
    answer = context.call(function, *arguments, **keywords)
    calls = [node.function for node in walk(freeze(context.region[start:])) if isinstance(node, HostCall)]
    if impure := next(
        (name for name in calls if "random" in name or name.startswith(("time.", "builtins.print"))), None
    ):
        raise UnsupportedError(
            f"a cached helper calls {impure}, which its cache would skip", "Call the helper outside."
        )
    return guarded(answer)


class Importer:
    """With `standalone`, what the function itself refers to becomes constant, and only arguments stay outside."""

    def __init__(
        self,
        emitter: Emitter,
        library: Library,
        varies: Varies,
        snapshots: dict[str, list[str]],
        standalone: bool,
        lessons: Lessons,
    ) -> None:
        self.emitter, self.library, self.varies = emitter, library, varies
        self.snapshots, self.standalone = snapshots, standalone
        self.guards: list[Guard] = []
        self.constants: list[Constant] = []
        self.lessons = lessons
        self.initial: dict[Any, Any] = {}
        """What the caller's lists and dicts hold at the start, and those attributes that the program assigns."""
        self._objects: dict[int, tuple[Any, Path, Any]] = {}
        self._changed: dict[Path, None] = {}
        self._parameters: list[tuple[Parameter, Any]] = []
        self._repeating: set[Any] = set()
        self._held_apart: set[tuple[Array, Array]] = set()
        self._known: dict[Path, Any] = {}
        self._open: set[int] = set()
        self.enum_paths: dict[int, Path] = {}
        """Where each member of an enum was found, by its `id`. What its methods read is guarded from there."""
        self.records: set[Path | None] = set()
        """The arrays whose last axis is a record, and so always has its length compiled in."""

    def is_frozen(self, path: Path | None) -> bool:
        return path is None or (self.standalone and path[0][0] == "callee")

    def _guard(self, path: Path | None, test: Any, expected: Any) -> None:
        if path is not None and not self.is_frozen(path):
            self.guards.append(Guard(path, test, expected))

    def follow(self, value: Any, path: Path | None, *steps: tuple[Any, Any], name: str = "x") -> Any:
        for kind, key in steps:
            value = follow(value, kind, key)
        return self.bring(value, path and (*path, *steps), name)

    def bring(self, value: Any, path: Path | None, name: str) -> Any:
        """What the object at `path` is to the evaluator. The library's own objects have no path."""
        if path is None:
            return self._bring(value, path, name)
        if path not in self._known:
            self._known[path] = self._bring(value, path, name)
        return self._known[path]

    def _bring(self, value: Any, path: Path | None, name: str) -> Any:
        if self._is_constant(value):
            self._guard(path, "is", describe(value))
            if path and isinstance(value, enum.Enum):
                self.enum_paths.setdefault(id(value), path)
            return value
        if isinstance(value, types.ModuleType | type):
            self._guard(path, "is", describe(value))
            made = Outside(value, path)
            return self._once(value, path, lambda: made) if path and isinstance(value, type) else made
        if is_tensor(value):
            return self._tensor(value, path, name)
        self._guard(path, "type", describe(type(value)))
        if isinstance(value, np.ndarray):
            return self._array(value, path, name)
        if type(value) is complex or isinstance(value, np.complex64 | np.complex128):
            real, imag = (self.follow(value, path, ("field", part), name=name) for part in ("real", "imag"))
            if not isinstance(real, Scalar):
                return value
            return Scalar(apply("complex", real.expr, imag.expr), real.python)
        if type(value) in (int, float) or (isinstance(value, np.generic) and value.dtype.kind not in "SU"):
            return self._number(value, path, name)
        if type(value) in (str, bytes):
            self._guard(path, "equals", repr(value))
            return value
        if type(value) is tuple:
            return self._collection(value, path, name)
        if type(value) is range:
            return Structure(
                range, tuple(self.follow(value, path, ("field", part)) for part in ("start", "stop", "step"))
            )
        if isinstance(value, types.MethodType) and not self.library.owns(value):
            return Structure(
                types.MethodType, tuple(self.follow(value, path, ("field", f"__{part}__")) for part in ("func", "self"))
            )
        if type(value) is np.vectorize and not (value.otypes or value.signature or value.excluded):
            return self.emitter.call(np.vectorize, self.follow(value, path, ("field", "pyfunc")))  # type: ignore[attr-defined]
        if isinstance(value, _CACHED_FUNCTION):
            inner = self.follow(value, path, ("field", "__wrapped__"))
            return Structure(functools.partial, (Entry(_as_if_cached), (inner,), None))
        if type(value) is functools.partial:
            return Structure(
                functools.partial, tuple(self.follow(value, path, ("field", p)) for p in ("func", "args", "keywords"))
            )
        if type(value) is slice:
            return slice(*(self.follow(value, path, ("field", part)) for part in ("start", "stop", "step")))
        if isinstance(value, types.FunctionType):
            self._guard(path and (*path, ("code", None)), "is", describe(value.__code__))
            return Function(*definition_of(value, self.snapshots), value, path)
        if hasattr(type(value), "kernel_body"):
            return Structure(
                SpmdKernel, tuple(self.follow(value, path, ("field", p)) for p in ("kernel_body", "group"))
            )
        if hasattr(type(value), "python_function"):
            return self.follow(value, path, ("field", "python_function"))
        if path is None:
            return self._collection(value, path, name) if type(value) in (list, dict) else value
        if type(value) in (list, dict):
            return self._once(value, path, lambda: self._collection(value, path, name))
        return self._once(value, path, lambda: Outside(value, path))

    def _once(self, value: Any, path: Path, make: Callable[[], Any]) -> Any:
        """A class, or an object that can change, is one value by whichever path it is reached."""
        if id(value) not in self._objects:
            self._objects[id(value)] = value, path, make()
        _, first, known = self._objects[id(value)]
        if first != path and not self.is_frozen(first):
            self._guard(path, "same", first)
        return known

    def guard_defaults(self, function: Any, path: Path | None, kind: Any) -> None:
        """Which argument a default belongs to depends on how many there are."""
        held, place = follow(function, kind, None), path and (*path, (kind, None))
        test = (
            ("is", "None") if held is None else ("length", len(held)) if kind == "defaults" else ("keys", tuple(held))
        )
        if (place, *test) not in self.guards:
            self._guard(place, *test)

    def guard_code(self, owner: type, path: Path | None, method: str) -> None:
        """Depend on a method that Python generated, whose meaning is known without its source."""
        place, code = path and (*path, ("field", method), ("code", None)), getattr(owner, method).__code__
        if (place, "is", describe(code)) not in self.guards:
            self._guard(place, "is", describe(code))

    def will_change(self, key: Any, path: Path | None, first: Any) -> None:
        """The program assigns to this list, dict or attribute of the caller's, which holds `first` to begin with."""
        if not path or self.is_frozen(path):
            raise UnsupportedError("a graph cannot change an object that is not one of its arguments", "Pass it in.")
        self.initial.setdefault(key, first)
        self._changed[path] = None

    def all_guards(self) -> tuple[Guard, ...]:
        """An object that changes must also be no other that the program reads."""
        kinds = {path: type(value) for value, path, _ in self._objects.values() if not self.is_frozen(path)}
        pairs = (
            (path, other) for path in self._changed for other in kinds if other != path and kinds[other] is kinds[path]
        )
        return *self.guards, *(Guard(path, "distinct", other) for path, other in pairs)

    def sample_items(self, items: Outside) -> list[Any]:
        """One item of each type that a run-time list of the caller's holds."""
        if (guard := Guard(items.path or (), "items", tuple(kinds := item_kinds(items.value)))) not in self.guards:
            self.guards.append(guard)
        return list(kinds.values())

    def _is_constant(self, value: Any) -> bool:
        if (
            value is None
            or value is Ellipsis
            or isinstance(value, bool | np.dtype | enum.Enum)
            or self.library.find(value)
        ):
            return True
        is_code = isinstance(value, types.ModuleType | type | np.ufunc) or (
            callable(value) and hasattr(value, "__name__")
        )
        return is_code and not isinstance(value, types.MethodType | np.vectorize) and self.library.owns(value)

    def _number(self, value: Any, path: Path | None, name: str) -> Any:
        python = type(value) in PYTHON_DTYPES
        dtype = PYTHON_DTYPES[type(value)] if python else supported_dtype(value.dtype)
        if path is None or self.is_frozen(path):
            return value if python else Scalar(Const(value, dtype))
        if type(value) is int and not (INT64_MIN <= value <= INT64_MAX and self.varies(path, (value,))[0]):
            self._guard(path, "equals", repr(value))
            return value
        parameter = Value(name, dtype, early=True)
        self._parameters.append((Parameter(path, parameter), value))
        self.emitter.assumptions.introduce(parameter, int(value) if dtype is INT64 else value)
        return Scalar(parameter, python)

    def _collection(self, value: Any, path: Path | None, name: str) -> Any:
        if type(value) is list and path and not self.is_frozen(path):
            is_numbers = all(type(item) in PYTHON_DTYPES for item in value)
            if self.lessons.level(path) or (
                is_numbers and (len(value) > _LONGEST_STATIC_LIST or self._resized(path, value))
            ):
                self._changed[path] = None
                return Handle(list, (Outside(value, path), self.lessons.held.setdefault(path, Held(list, site=path))))
        if id(value) in self._open:
            raise UnsupportedError(f"`{name}` contains itself")
        self._open.add(id(value))
        self._guard(path, "length", len(value))
        if isinstance(value, dict):
            keys = tuple(value)
            if not all(type(key) in (str, int) for key in keys):
                raise UnsupportedError(f"the keys of `{name}` must be strings or integers")
            self._guard(path, "keys", keys)
            items = tuple((key, self.bring(value[key], path and (*path, ("key", key)), name)) for key in keys)
        else:
            items = tuple(self.bring(item, path and (*path, ("item", at)), name) for at, item in enumerate(value))
        self._open.remove(id(value))
        if isinstance(value, tuple):
            return items
        container = Container(type(value), path or (), site=path)
        self.initial[container] = items
        return container

    def _resized(self, path: Path, items: list[Any]) -> bool:
        is_fixed = self.standalone or self.lessons.level((path, "length"))
        return not is_fixed and self.varies(path, (len(items),))[0]

    def fix_length(self, path: Path | None) -> None:
        """Compile for this length of a list after all, unless the program itself changes it."""
        if not self.lessons.level(path):
            self.lessons.promote((path, "length"))

    def _tensor(self, value: Any, path: Path | None, name: str) -> Any:
        """A graph that is kept takes an ndarray in its place, and is fitted to tensors when it is called."""
        view = view_of(value)
        if path is None or self.is_frozen(path):
            return self._array(Staging(view.home).finish(view)[0] if isinstance(view, DeviceView) else view, path, name)
        self._guard(path, "type", describe(np.ndarray if self.standalone else type(value)))
        if self.standalone:
            return self._array(view, path, name)
        array = dataclasses.replace(self.bring(view, (*path, ("view", None)), name), origin=path)
        may_be_scalar = isinstance(value, Viewed) and not view.ndim
        number = self.follow(value, path, ("field", "_number"), name=name) if may_be_scalar else None
        return array if number is None else number

    def _array(self, value: Any, path: Path | None, name: str) -> View:
        if type(value) not in (np.ndarray, np.memmap) and not isinstance(value, DeviceView):
            raise UnsupportedError(
                f"`{name}` is a {describe(type(value))}, which changes what NumPy's operations mean",
                "Pass np.asarray of it, if that keeps its meaning.",
            )
        try:
            dtype = supported_dtype(value.dtype)
        except UnsupportedError as refusal:
            raise UnsupportedError(f"`{name}`: {refusal.cause}", refusal.remedy) from None
        if path is None or self.is_frozen(path):
            steps = [0 if value.flags.c_contiguous else -abs(stride) for stride in value.strides]
            axes = sorted(range(value.ndim), key=steps.__getitem__)
            array = Array(name, dtype, [poly(value.shape[axis]) for axis in axes], early=True)
            self.constants.append(Constant(array, value.transpose(axes).tobytes()))
            whole = array.whole.view([AXES[axis] for axis in axes], map(poly, value.shape))
            return View(whole, None if value.flags.writeable else False)
        self._guard(path, "array", (dtype.name, value.ndim, value.flags.writeable))
        varying = value.ndim - (path in self.records or path[:-1] in self.records)
        shape = [
            self._size(f"{name}_n{axis}", size, True) if varies and size != 1 and axis < varying else poly(size)
            for axis, (size, varies) in enumerate(zip(value.shape, self.varies(path, value.shape), strict=True))
        ]
        strides, order, repeats = self._layout(value, shape, name)
        array = Array(name, dtype, shape, strides, order, early=True)
        self._parameters.append((Parameter(path, array), value))
        if repeats:
            self._repeating.add(array)
        return View(array.whole, value.flags.writeable, path)

    def _size(self, name: str, sample: int, is_size: bool) -> Poly:
        size = Value(name, early=True)
        self.emitter.assumptions.introduce(size, sample, is_size)
        return poly(size)

    def _layout(self, value: Any, shape: list[Poly], name: str) -> tuple[list[Poly] | None, list[int] | None, bool]:
        """The strides, the order of the axes, and whether two elements may be the same memory."""
        if value.flags.c_contiguous:
            return None, None, False
        moving = [axis for axis in range(value.ndim) if value.shape[axis] > 1]
        moving.sort(key=lambda axis: -abs(value.strides[axis]))
        strides, repeats = [ZERO] * value.ndim, False
        assumptions = self.emitter.assumptions
        next_dense, faster, span = poly(value.itemsize), ZERO, poly(value.itemsize)
        for axis in reversed(moving):
            stride = value.strides[axis]
            if stride == 0:
                repeats = True
                continue
            if stride == next_dense.evaluate(assumptions.samples):
                strides[axis] = next_dense
            else:
                strides[axis] = self._size(f"{name}_s{axis}", stride, False)
                repeats |= abs(stride) < span.evaluate(assumptions.samples)
            distance = strides[axis] if stride > 0 else -strides[axis]
            if strides[axis] is not next_dense or span is not next_dense:
                assumptions.add(compare("greater_equal", distance, maximum(faster, 1) if repeats else span))
            next_dense, faster, span = strides[axis] * shape[axis], distance, span + (shape[axis] - 1) * distance
        return strides, [axis for axis in range(value.ndim) if axis not in moving] + moving, repeats

    def _overlaps(self) -> dict[Any, int]:
        """A number for each group of arrays that share memory in this call. Other calls may overlap within a group."""
        arrays = [(p.definition, sample) for p, sample in self._parameters if isinstance(p.definition, Array)]
        groups = {array: number for number, (array, _) in enumerate(arrays) if array in self._repeating}
        for (number, (left, one)), (_, (right, other)) in combinations(enumerate(arrays), 2):
            if np.may_share_memory(one, other):
                kept, merged = groups.setdefault(left, number), groups.setdefault(right, groups[left])
                groups = {array: kept if group == merged else group for array, group in groups.items()}
        return groups

    def hold_apart(self, left: Array, right: Array) -> bool:
        """Whether evaluation may rely on two of the caller's arrays sharing no memory.

        A graph that is kept may be called with any. Else a pair that turns out to share makes evaluation start again.
        """
        if self.standalone or self.lessons.level(Parameter):
            return False
        self._held_apart.add((left, right))
        return True

    def parameters(self) -> tuple[Parameter, ...]:
        """All parameters, with the arrays that share memory in this call marked."""
        groups = self._overlaps()
        if any(left in groups and groups[left] == groups.get(right) for left, right in self._held_apart):
            self.lessons.promote(Parameter)
        return tuple(p._replace(overlap=groups.get(p.definition)) for p, _ in self._parameters)
