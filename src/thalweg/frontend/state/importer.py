"""Bring the caller's objects into the evaluator, with a guard on everything that is read from them."""

from __future__ import annotations

import dataclasses
import enum
import functools
import sys
import types
from collections.abc import Callable
from typing import Any, cast

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.state.emitter import Emitter
from thalweg.frontend.state.given import Conversions
from thalweg.frontend.state.restarts import Restarts
from thalweg.frontend.state.table import RUN_TIME, Library, SpmdKernel
from thalweg.frontend.state.values import (
    PYTHON_DTYPES,
    UNBOUND,
    Container,
    Encoded,
    Function,
    Outside,
    Scalar,
    Structure,
    View,
)
from thalweg.frontend.syntax.source import definition_of
from thalweg.ir.dtypes import INT64, INT64_MAX, INT64_MIN, DType, canonical, is_encoded
from thalweg.ir.expressions import AXES, Array, Const, Value, apply, compare
from thalweg.ir.interface import Formal, Guard, Interface, Parameter, Path, is_copied, is_state
from thalweg.ir.nodes import Constant
from thalweg.runtime.devices import DeviceView, overlapping_groups
from thalweg.runtime.objects import Call, describe, follow, is_opaque, members_of, open_classes, resolve
from thalweg.runtime.staging import Staging
from thalweg.runtime.tensors import Viewed, is_tensor, view_of
from thalweg.runtime.traces import Trace, apart
from thalweg.symbolic.polynomial import ZERO, Poly, maximum, poly

# Python would spend more on an array than its guards cost.
_MOST_GUARDS, _GUARDS_PER_ARRAY = 2000, 6
_LEAST_TYPICAL = 2**16
_DEEPEST_PATH = 64
_STEPS_PER_ARRAY = 10
_CACHED_FUNCTION = type(functools.cache(abs))
# The functions of these modules are methods of one object.
_BOUND_IN = "numpy.random", "random"
_STORAGE: Any = "storage", None
_ENCODED_CLASSES = (np.ndarray, np.memmap, np.recarray, np.void, np.record, np.datetime64, np.timedelta64)

Varies = Callable[[Path, tuple[int, ...]], tuple[bool, ...]]
"""Says which of the sizes of an array, or whether the one value of an integer, should stay symbolic."""


def supported_dtype(dtype: Any) -> DType:
    known = canonical(dtype) if dtype.names is None else None
    if known is None:
        if not dtype.isnative:
            raise UnsupportedError(f"{dtype} has a foreign byte order", "Convert it with astype(dtype.newbyteorder()).")
        raise UnsupportedError(f"dtype {dtype} is not supported", "Use a bool, integer, floating or complex dtype.")
    return known


class Importer:
    """With `standalone`, what the function itself refers to becomes constant, and only arguments stay outside."""

    def __init__(
        self,
        emitter: Emitter,
        library: Library,
        varies: Varies,
        snapshots: dict[str, list[str]],
        standalone: bool,
        strict: bool,
        restarts: Restarts,
    ) -> None:
        self.emitter, self.library, self.varies = emitter, library, varies
        self.snapshots, self.standalone, self.strict = snapshots, standalone, strict
        self.guards: list[Guard] = []
        self.constants: list[Constant] = []
        self.restarts = restarts
        self.initial: dict[Any, Any] = {}
        """What the caller's lists and dicts hold at the start, and those attributes that the program assigns."""
        self.conversions = Conversions(self)
        self._objects: dict[int, tuple[Any, Path, Any]] = {}
        self._own_functions: dict[tuple[types.FunctionType, bool], Function] = {}
        self._tables: dict[int, tuple[Any, View]] = {}
        """The library's own arrays, each of which the program has once however often it is read."""
        self._changed: dict[Path, None] = {}
        self._parameters: list[tuple[Parameter, Any]] = []
        self._array_count = 0
        self._repeating: set[Any] = set()
        self._known: dict[Path, Any] = {}
        self._unread: dict[Container, tuple[Any, str]] = {}
        self.settings_read = 0
        """How often a number, a string or None has been read from a place where another thread could change it."""
        self.namespaces: dict[int, Outside] = {}
        """The globals that the program assigns to, by their `id`."""
        self.has_unguarded_miss = False
        """Whether a name was not found. No guard would notice its coming."""
        self._found: dict[Path, Any] = {}
        self.enum_paths: dict[int, Path] = {}
        """Where each member of an enum was found, by its `id`. What its methods read is guarded from there."""
        self.records: set[Path | None] = set()
        """The arrays whose last axis is a record, and so always has its length compiled in."""

    def close(self) -> None:
        """Let go of the caller's arrays. The evaluator is in cycles, and so lives until a collection."""
        self._found.clear()
        self._parameters.clear()

    def is_frozen(self, path: Path | None) -> bool:
        return path is None or (self.standalone and path[0][0] == "callee")

    def guard(self, path: Path | None, test: Any, expected: Any) -> None:
        if path is not None and not self.is_frozen(path):
            self.guards.append(Guard(path, test, expected))

    def _guard_members(self, path: Path | None, kind: type) -> None:
        """A method that the class lacks matters as much as one that it has."""
        if not self.standalone and open_classes(kind) and not self.library.owns(kind):
            self.guard(path, "members", members_of(kind))

    def follow(self, value: Any, path: Path | None, *steps: tuple[Any, Any], name: str = "x") -> Any:
        for kind, key in steps:
            value = follow(value, kind, key)
        self.settings_read += path is not None and (value is None or type(value) in (*PYTHON_DTYPES, str))
        return self.bring(value, path and (*path, *steps), name)

    def look(self, value: Any, path: Path | None, step: tuple[Any, Any], name: str) -> Any:
        """As `follow`, or UNBOUND if the step leads nowhere."""
        try:
            follow(value, *step)
        except (AttributeError, ValueError):
            self.guard(path and (*path, step), "absent", None)
            return UNBOUND
        return self.follow(value, path, step, name=name)

    def bring(self, value: Any, path: Path | None, name: str) -> Any:
        """What the object at `path` is to the evaluator. The library's own objects have no path."""
        if path is None:
            return self._bring(value, path, name)
        if path not in self._known:
            self._found[path] = value
            self._known[path] = self._bring(value, path, name)
        return self._known[path]

    def _bring(self, value: Any, path: Path | None, name: str) -> Any:
        if isinstance(value, types.MethodType | types.BuiltinMethodType) and self.library.owns(type(value.__self__)):
            if self.library.importer_of(value.__self__) and (bound := self._bound(value, path, name)):
                return bound
        if self._is_constant(value):
            self.guard(path, "is", describe(value))
            if path and isinstance(value, np.dtype) and is_encoded(value):
                # Equal dtypes may differ in these, and fields can be renamed in place.
                self.guard((*path, ("field", "type")), "is", describe(value.type))
                self.fixed(value, path, "names" if value.names else "str")
                for nested in (field for field in value.names or () if value[field].base.names):
                    self.follow(value, path, ("key", nested), ("field", "base"))
            if path and isinstance(value, enum.Enum):
                self._guard_members(path, type(value))
                self.enum_paths.setdefault(id(value), path)
            return value
        if isinstance(value, types.ModuleType | type):
            self.guard(path, "is", describe(value))
            made = Outside(value, path)
            if isinstance(value, type):
                self._guard_members(path, value)
            return self._once(value, path, lambda: made) if path and isinstance(value, type) else made
        if is_tensor(value):
            return self._tensor(value, path, name)
        self.guard(path, "type", describe(type(value)))
        if meaning := self.library.importer_of(value):
            return meaning(self.emitter, value, path, name)
        if type(value) in _ENCODED_CLASSES and is_encoded(value.dtype):
            return self._encoded(value, path, name)
        if isinstance(value, np.ndarray) and path is None:
            if id(value) not in self._tables:
                self._tables[id(value)] = value, self._array(value, path, name)
            return self._tables[id(value)][1]
        if isinstance(value, np.ndarray):
            return self._array(value, path, name)
        if type(value) is complex or isinstance(value, np.complex64 | np.complex128):
            real, imag = (self.follow(value, path, ("field", part), name=name) for part in ("real", "imag"))
            if not isinstance(real, Scalar):
                return value
            return Scalar(apply("complex", real.expr, imag.expr), real.python)
        if type(value) in (int, float) or (isinstance(value, np.generic) and value.dtype.kind not in "SU"):
            return self._number(value, path, name)
        if type(value) is str and path and (characters := self.conversions.characters(value, path)):
            return characters
        if type(value) in (str, bytes):
            self.guard(path, "equals", repr(value))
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
        if isinstance(value, types.BuiltinMethodType) and isinstance(value.__self__, np.ndarray | list | dict):
            raise UnsupportedError(f"`{name}` is a method that was taken from its object outside compiled code")
        if type(value) is np.vectorize and not (value.otypes or value.signature or value.excluded):
            return self.emitter.call(np.vectorize, self.follow(value, path, ("field", "pyfunc")))  # type: ignore[attr-defined]
        if isinstance(value, _CACHED_FUNCTION):
            raise UnsupportedError(f"only Python knows what the cache of `{name}` holds")
        if type(value) is functools.partial:
            return Structure(
                functools.partial, tuple(self.follow(value, path, ("field", p)) for p in ("func", "args", "keywords"))
            )
        if type(value) is slice:
            return slice(*(self.follow(value, path, ("field", part)) for part in ("start", "stop", "step")))
        if isinstance(value, types.FunctionType):
            if is_opaque(value):
                raise UnsupportedError(f"{describe(value)} is left to Python")
            self.guard(path and (*path, ("code", None)), "is", describe(value.__code__))
            if path is None or self.is_frozen(path):
                return self.own_function(value, path)
            function = Function(*definition_of(value, self.snapshots), value, path)
            return function if self.standalone else self._once(value, path, lambda: function)
        if hasattr(type(value), "kernel_body"):
            return Structure(
                SpmdKernel, tuple(self.follow(value, path, ("field", p)) for p in ("kernel_body", "group"))
            )
        if hasattr(type(value), "python_function"):
            return self.follow(value, path, ("field", "python_function"))
        if path is None:
            return self._collection(value, path, name) if type(value) in (list, dict) else value
        if type(value) in (list, dict) or (type(value) in RUN_TIME and not self.is_frozen(path)):
            return self._once(value, path, lambda: self._collection(value, path, name))
        return self.instance(value, path)

    def instance(self, value: Any, path: Path) -> Any:
        self._guard_members(path, type(value))
        return self._once(value, path, lambda: Outside(value, path))

    def _bound(self, method: Any, path: Path | None, name: str) -> Any:
        """A method that the library lists for its object's class, or None. `np.random.rand` is one."""
        if path is None:
            homes = (home for home in _BOUND_IN if getattr(sys.modules.get(home), method.__name__, None) is method)
            home = None if self.standalone else next(homes, None)
            return home and self.bring(method, (("module", home), ("field", method.__name__)), name)
        self.guard(path, "type", describe(type(method)))
        owner = self.follow(method, path, ("field", "__self__"), name=name)
        entry = self.library.methods.get((type(method.__self__), self.fixed(method, path, "__name__")))
        return entry and Structure(types.MethodType, (entry, owner))

    def own_function(self, function: Any, path: Path | None) -> Function:
        """One that needs no guard is one value, too."""
        if (key := (function, path is None)) not in self._own_functions:
            self._own_functions[key] = Function(*definition_of(function, self.snapshots), function, path)
        return self._own_functions[key]

    def _once(self, value: Any, path: Path, make: Callable[[], Any]) -> Any:
        """A class, a function, or an object that can change, is one value by whichever path it is reached."""
        if id(value) not in self._objects:
            self._objects[id(value)] = value, path, make()
        _, first, known = self._objects[id(value)]
        if first != path and not self.is_frozen(first):
            self.guard(path, "same", first)
        return known

    def found(self, path: Path) -> Any:
        return self._found[path]

    def path_of(self, value: Any) -> Path | None:
        return next((path for path, known in self._known.items() if known is value), None)

    def alike(self, value: Encoded) -> list[Encoded]:
        """Those of the caller's that a value may be, once paths have met."""
        known = (one for path, one in self._known.items() if isinstance(one, Encoded) and not self.is_frozen(path))
        return [one for one in known if (one.kind, one.dtype, one.ndim) == (value.kind, value.dtype, value.ndim)]

    def are_one(self, left: Path, right: Path) -> bool:
        """Whether the objects that were brought from two paths are one."""
        answer = self._found[left] is self._found[right]
        self.guard(left, "same" if answer else "distinct", right)
        return answer

    def guard_defaults(self, function: Any, path: Path | None, kind: Any) -> None:
        """Which argument a default belongs to depends on how many there are."""
        held, place = follow(function, kind, None), path and (*path, (kind, None))
        test = (
            ("is", "None") if held is None else ("length", len(held)) if kind == "defaults" else ("keys", tuple(held))
        )
        if (place, *test) not in self.guards:
            self.guard(place, *test)

    def fixed(self, owner: Any, path: Path | None, field: str) -> Any:
        """An attribute as Python's own object, which is guarded by its `repr`."""
        self.guard(path and (*path, ("field", field)), "equals", repr(value := getattr(owner, field)))
        return value

    def guard_code(self, owner: type, path: Path | None, method: str) -> None:
        """Depend on a method that Python generated, whose meaning is known without its source."""
        place, code = path and (*path, ("field", method), ("code", None)), getattr(owner, method).__code__
        if (place, "is", describe(code)) not in self.guards:
            self.guard(place, "is", describe(code))

    def will_change(self, key: Any, path: Path | None, first: Any) -> None:
        """The program assigns to this list, dict or attribute of the caller's, which holds `first` to begin with."""
        if not path or self.is_frozen(path):
            raise UnsupportedError("a graph cannot change an object that is not one of its arguments", "Pass it in.")
        self.initial.setdefault(key, first)
        self.note_change(path)

    def note_change(self, path: Path) -> None:
        self._changed[path] = None

    def all_guards(self) -> tuple[Guard, ...]:
        """An object that changes must also be no other that the program reads."""
        kinds = {path: type(value) for value, path, _ in self._objects.values() if not self.is_frozen(path)}
        pairs = (
            (path, other) for path in self._changed for other in kinds if other != path and kinds[other] is kinds[path]
        )
        changed = ((value, path) for value, path, _ in self._objects.values() if path in self._changed)
        outside = (guard for one in changed for guard in self.conversions.guards_against(*one))
        return *self.guards, *(Guard(path, "distinct", other) for path, other in pairs), *outside

    def _is_constant(self, value: Any) -> bool:
        if (
            value is None
            or value is Ellipsis
            or value is apart
            or isinstance(value, bool | np.dtype | enum.Enum | Trace)
            or self.library.find(value)
        ):
            return True
        if isinstance(value, types.BuiltinMethodType) and isinstance(value.__self__, np.ndarray | list | dict):
            return False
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
            self.guard(path, "equals", repr(value))
            return value
        parameter = Value(name, dtype, early=True)
        self._parameters.append((Parameter(path, parameter), value))
        self.emitter.assumptions.introduce(parameter, int(value) if dtype is INT64 else value)
        return Scalar(parameter, python)

    def _collection(self, value: Any, path: Path | None, name: str) -> Any:
        if type(value) is not tuple and path and not self.is_frozen(path):
            if (converted := self.conversions.container(value, path)) or type(value) not in (list, dict):
                return converted or Outside(value, path)
        if isinstance(value, tuple):
            return self._items(value, path, name)
        self._unread[container := Container(type(value), path or ())] = value, name
        if self.standalone:
            self.contents_of(container)
        return container

    def _items(self, value: Any, path: Path | None, name: str) -> tuple[Any, ...]:
        allowance = _GUARDS_PER_ARRAY * self._array_count
        if not self.is_frozen(path) and len(self.guards) + len(value) > _MOST_GUARDS + allowance:
            raise UnsupportedError(f"`{name}` has too many items to test on each call", "Pass an array.")
        self.guard(path, "length", len(value))
        if not isinstance(value, dict):
            return tuple(self.bring(item, path and (*path, ("item", at)), name) for at, item in enumerate(value))
        if not all(type(key) in (str, int) for key in value):
            raise UnsupportedError(f"the keys of `{name}` must be strings or integers")
        self.guard(path, "keys", keys := tuple(value))
        return tuple((key, self.bring(value[key], path and (*path, ("key", key)), name)) for key in keys)

    def contents_of(self, container: Container) -> Any:
        """What a list or a dict of the caller's holds at the start. It has guards only once it has been read."""
        if container not in self.initial:
            value, name = self._unread[container]
            if len(container.origin or ()) > _DEEPEST_PATH:
                raise UnsupportedError(f"`{name}` contains itself")
            self.initial[container] = self._items(value, container.origin or None, name)
        return self.initial[container]

    def length_of(self, container: Any) -> int | None:
        """That of such a list or dict, if nothing has been read from it."""
        if not isinstance(container, Container) or container in self.initial or container not in self._unread:
            return None
        self.guard(container.origin or None, "length", length := len(self._unread[container][0]))
        return length

    def item_of(self, container: Any, key: Any) -> Any:
        """One item of such a list or dict, with no guard on the others, or else UNBOUND."""
        if not isinstance(container, Container) or container in self.initial or container not in self._unread:
            return UNBOUND
        value, name = self._unread[container]
        if type(key) not in (str, int) or key not in (value if container.kind is dict else range(len(value))):
            return UNBOUND
        return self.follow(
            value, container.origin or None, ("key" if container.kind is dict else "item", key), name=name
        )

    def _tensor(self, value: Any, path: Path | None, name: str) -> Any:
        """A graph that is kept takes an ndarray in its place, and is fitted to tensors when it is called."""
        view = view_of(value)
        if path is None or self.is_frozen(path):
            return self._array(Staging(view.home).finish(view)[0] if isinstance(view, DeviceView) else view, path, name)
        self.guard(path, "type", describe(np.ndarray if self.standalone else type(value)))
        if self.standalone:
            return self._array(view, path, name)
        array = dataclasses.replace(self.bring(view, (*path, ("view", None)), name), origin=path)
        may_be_scalar = isinstance(value, Viewed) and not view.ndim
        number = self.follow(value, path, ("field", "_number"), name=name) if may_be_scalar else None
        return array if number is None else number

    def require_encodable(self, dtype: DType) -> None:
        if not (dtype.names or dtype.isnative):
            supported_dtype(dtype)
        if dtype.hasobject or not dtype.itemsize or not is_encoded(dtype):
            raise UnsupportedError(f"dtype {dtype} is not supported", "Give it fields of numbers, times or strings.")
        if dtype.names and self.standalone:
            raise UnsupportedError("a graph that is kept cannot hold records", "Pass each field as an array.")

    def _encoded(self, value: Any, path: Path | None, name: str) -> Encoded:
        self.require_encodable(dtype := self.follow(value, path, ("field", "dtype")))
        if path and dtype.names:
            self.records.add((*path, _STORAGE))
        kind = np.ndarray if type(value) is np.memmap else type(value)
        return Encoded(kind, (dtype, self.follow(value, path, _STORAGE, name=name)))

    def _array(self, value: Any, path: Path | None, name: str) -> View:
        if type(value) not in (np.ndarray, np.memmap) and not isinstance(value, DeviceView):
            raise UnsupportedError(
                f"`{name}` is a {describe(type(value))}, which changes what NumPy's operations mean",
                "Pass np.asarray of it, if that keeps its meaning.",
            )
        try:
            dtype = supported_dtype(value.dtype)
        except UnsupportedError as refusal:
            self.guard(path and (*path, ("field", "dtype")), "is", describe(value.dtype))
            raise UnsupportedError(f"`{name}`: {refusal.cause}", refusal.remedy) from None
        if path is None or self.is_frozen(path):
            steps = [0 if value.flags.c_contiguous else -abs(stride) for stride in value.strides]
            axes = sorted(range(value.ndim), key=steps.__getitem__)
            array = Array(name, dtype, [poly(value.shape[axis]) for axis in axes], early=True)
            self.constants.append(Constant(array, value.transpose(axes).tobytes()))
            whole = array.whole.view([AXES[axis] for axis in axes], map(poly, value.shape))
            return View(whole, None if value.flags.writeable else False)
        self.restarts.count_step(_STEPS_PER_ARRAY)
        self._array_count += 1
        self.guard(path, "array", (dtype.name, value.ndim, value.flags.writeable))
        varying = value.ndim - (path in self.records or path[:-1] in self.records)
        symbolic: tuple[bool, ...] = (False,)
        if not is_state(path):
            symbolic = (True, False)[: value.ndim] if is_copied(path) else self.varies(path, value.shape)
        shape = [
            self._size(f"{name}_n{axis}", size, True)
            if varies and (size != 1 or is_copied(path)) and axis < varying
            else poly(size)
            for axis, (size, varies) in enumerate(zip(value.shape, symbolic, strict=True))
        ]
        strides, order, repeats = self._layout(value, shape, name)
        array = Array(name, dtype, shape, strides, order, early=True)
        self._parameters.append((Parameter(path, array), value))
        if repeats:
            self._repeating.add(array)
        return View(array.whole, value.flags.writeable, path)

    @property
    def has_tensors(self) -> bool:
        """Whether an array so far is a view of a tensor, our own or another library's."""
        return any(parameter.path[-1][0] == "view" for parameter, _ in self._parameters)

    def journal(self, path: Path) -> Array:
        if path not in self._known:
            sample = resolve(path, Call(None, ()))
            self._known[path] = array = Array("journal", INT64, list(map(poly, sample.shape)), early=True)
            self.guards.append(Guard(path, "type", describe(np.ndarray)))
            self.guards.append(Guard(path, "array", (INT64.name, sample.ndim, True)))
            self._parameters.append((Parameter(path, array), sample))
        return self._known[path]  # type: ignore[no-any-return]

    def has_journal(self, path: Path) -> bool:
        return path in self._known

    def drop_journals(self, but: set[Path]) -> None:
        needless = {path for path in self._known if path[0][0] == "journal"} - but
        self.guards = [guard for guard in self.guards if guard.path not in needless]
        self._parameters = [pair for pair in self._parameters if pair[0].path not in needless]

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
        # One object may be several parameters.
        views = {id(view := sample.view()): (number, view) for number, (_, sample) in enumerate(arrays) if sample.size}
        for group in overlapping_groups(view for _, view in views.values()):
            numbers = [views[id(view)][0] for view in group]
            groups |= {arrays[number][0]: min(numbers) for number in numbers if len(numbers) > 1}
        return groups

    def premises(self, formals: tuple[Formal, ...]) -> Interface | None:
        """The calls whose evaluation would have come as far as this one's, or None if guards cannot tell."""
        parameters, conditions = tuple(p for p, _ in self._parameters), tuple(self.emitter.assumptions.conditions)
        return None if self.has_unguarded_miss else Interface(formals, tuple(self.guards), parameters, conditions)

    def guess_sizes(self) -> None:
        """Let the scheduler take each symbolic size for what it is in this call, unless the call is only a trial."""
        assumptions, arrays = (
            self.emitter.assumptions,
            (one for _, one in self._parameters if isinstance(one, np.ndarray)),
        )
        is_typical = any(array.size >= _LEAST_TYPICAL for array in arrays)
        for size in assumptions.sizes if is_typical and not self.standalone else ():
            cast(Value, size).typical = assumptions.samples[size]

    def parameters(self) -> tuple[Parameter, ...]:
        """All parameters, with the arrays that share memory in this call marked."""
        self.conversions.require_gain()
        groups = self._overlaps()
        return tuple(p._replace(overlap=groups.get(p.definition)) for p, _ in self._parameters)
