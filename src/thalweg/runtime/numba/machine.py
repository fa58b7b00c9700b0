"""Apply Numba's meanings to Python's own objects, for the statements that are not compiled."""

import builtins
import functools
import inspect
import operator
import types
from collections.abc import Callable
from typing import Any, NoReturn

import numpy as np

from thalweg.runtime.numba import meanings, peers, promotion
from thalweg.runtime.numba.promotion import INT64, UINT64, DType
from thalweg.runtime.numba.rules import ArrayOf, Rules, declared, is_type
from thalweg.runtime.numba.type_names import parsed

_TYPES: dict[type, DType] = {dtype.type: dtype for dtype in promotion.NUMBERS}
_TYPES |= {kind: np.dtype(kind) for kind in (bool, float, complex)} | {np.longlong: INT64, np.ulonglong: UINT64}
_AS_PYTHONS = frozenset([np.bool_, np.int64, np.float64, np.complex128])
_LEAST, _MOST = -(2**63), 2**63 - 1
_BINARY = "add sub mul truediv floordiv mod pow lshift rshift and or xor".split()
_COMPARISONS = "eq ne lt le gt ge".split()
# On ints and floats of 64 bits these mean what they do in Python, but that an integer wraps.
_PLAIN = {"add", "sub", "mul", "iadd", "isub", "imul", *_COMPARISONS}
_UNBOXED: dict[type, type] = {int: int, float: float, np.int64: int, np.float64: float}


class PythonMachine:
    """It has a function for each operator, by the name in `operator`. `helper` says what to call for another callee."""

    def __init__(self, rules: Rules, helper: Callable[[Any], Any]) -> None:
        self._rules, self._helper, self._variables = rules, helper, dict(rules.variables)
        for name in (*_BINARY, *(f"i{name}" for name in _BINARY), *_COMPARISONS, "neg", "pos", "invert"):
            function = getattr(operator, f"__{name}__")
            setattr(self, name, _quick(function, self.callee(function)) if name in _PLAIN else self.callee(function))

    def type_of(self, value: Any) -> DType | ArrayOf | None:
        if type(value) is int:
            return INT64 if _LEAST <= value <= _MOST else UINT64 if 0 < value < 2**64 else None
        if type(value) in (np.ndarray, np.memmap):
            return ArrayOf(value.dtype, value.ndim) if value.dtype in promotion.NUMBERS else None
        return _TYPES.get(type(value))

    def type_of_field(self, owner: Any, name: Any) -> DType | None:
        return meanings.field_in(owner.dtype, name) if isinstance(owner, np.ndarray | np.void) else None

    def cast(self, value: Any, dtype: DType) -> Any:
        if type(value) is dtype.type:
            return value
        if isinstance(value, np.ndarray):
            return value.astype(dtype, copy=False)
        if dtype.kind in "iu" and isinstance(value, float | np.floating):
            limits = np.iinfo(dtype)
            return dtype.type(0 if value != value else max(limits.min, min(float(value), limits.max)))
        return dtype.type(np.asarray(value)[()] if type(value) is int else value)

    def boxed(self, number: Any) -> Any:
        return number.item() if isinstance(number, np.generic) else number

    def call(self, function: Any, /, *arguments: Any, **keywords: Any) -> Any:
        return function(*arguments, **keywords)

    def on_integers(self, function: Any, ufunc: np.ufunc, *operands: Any) -> Any:
        return ufunc(*operands)

    def select(self, condition: Any, chosen: Any, otherwise: Any) -> Any:
        return chosen if condition else otherwise

    def each(self, value: Any, action: Callable[[Any], Any]) -> Any:
        return action(value)

    def require_divisor(self, number: Any) -> None:
        if self._rules.raises is not False and not number:
            raise ZeroDivisionError("division by zero")

    def fail(self, exception: type[Exception], message: str) -> NoReturn:
        raise exception(message)

    def callee(self, function: Any) -> Any:
        if meaning := meanings.meaning_of(function := _as_numpys(function)):
            return functools.partial(self._apply, meaning, function)
        if peers.is_prange(function):
            return range
        if hasattr(function, "nin"):
            return functools.partial(self._with_scalars, function)
        is_numpys = str(getattr(function, "__module__", "")).startswith("numpy") or (
            isinstance(function, types.BuiltinMethodType) and isinstance(function.__self__, np.ndarray)
        )
        return functools.partial(_with_dtypes, function) if is_numpys else self._helper(function)

    def _apply(self, meaning: meanings.Meaning, function: Any, /, *arguments: Any, **keywords: Any) -> Any:
        result = meaning(self, function, *arguments, **keywords) if arguments else NotImplemented
        return _canonical(function(*arguments, **keywords) if result is NotImplemented else result)

    def _with_scalars(self, ufunc: Any, /, *arguments: Any, **keywords: Any) -> Any:
        return ufunc(*(meanings.strong(self, argument) for argument in arguments), **keywords)

    def widest(self, value: Any) -> Any:
        """An operand in a chain of comparisons."""
        return np.float64(value) if isinstance(value, float | np.float32) else value

    def widened(self, value: Any, kind: str) -> Any:
        if type(value) is float and kind != "complex":
            return value
        return _canonical(meanings.widened(self, value, getattr(builtins, kind)))

    def stored(self, value: Any, name: str) -> Any:
        return meanings.as_declared(self, value, self._variables[name])

    def as_type(self, value: Any, kind: Any) -> Any:
        return meanings.as_declared(self, value, declared(parsed(kind) if isinstance(kind, str) else kind))

    def target(self, owner: Any) -> Any:
        """What to assign an item of."""
        return _Place(self, owner) if isinstance(owner, np.ndarray | np.void) and owner.dtype.kind in "iuV" else owner

    def members(self, owner: Any, name: str) -> Any:
        """What to read or set an attribute of."""
        if type(owner) in (bool, int, float, complex) and not hasattr(owner, name):
            return np.asarray(owner)[()]
        return _Fields(self, owner) if isinstance(owner, np.ndarray | np.void) and owner.dtype.names else owner

    def place(self, owner: Any) -> Any:
        """What to update an item or an attribute of."""
        return _Place(self, owner)

    def entry(self, function: types.FunctionType, body: Callable[..., Any]) -> Callable[..., Any]:
        """What calls the body as Numba calls the function."""
        rules, signature = self._rules, inspect.signature(function, follow_wrapped=False)

        def enter(*arguments: Any, **keywords: Any) -> Any:
            wanted = None
            with np.errstate(all="ignore"):
                if rules.signatures or rules.variables:
                    (bound := signature.bind(*arguments, **keywords)).apply_defaults()
                    converted, wanted = meanings.entered(self, rules, function.__name__, bound.arguments)
                    bound.arguments.update(converted)
                    arguments, keywords = bound.args, bound.kwargs
                result = meanings.as_declared(self, body(*arguments, **keywords), wanted)
            return meanings.boxed(self, result) if rules.boxes else result

        return enter


def _canonical(value: Any) -> Any:
    return value.item() if type(value) in _AS_PYTHONS else value


def _quick(function: Any, general: Callable[..., Any]) -> Callable[[Any, Any], Any]:
    def applied(left: Any, right: Any) -> Any:
        if (first := _UNBOXED.get(type(left))) and (second := _UNBOXED.get(type(right))):
            is_small = (first is float or _LEAST <= left <= _MOST) and (second is float or _LEAST <= right <= _MOST)
            if is_small:
                result = (
                    function(int(left), int(right)) if first is second is int else function(float(left), float(right))
                )
                return (result - _LEAST) % 2**64 + _LEAST if type(result) is int else result
        return general(left, right)

    return applied


def _as_numpys(value: Any) -> Any:
    return found.type if is_type(value) and isinstance(found := declared(value), np.dtype) else value


def _with_dtypes(function: Any, /, *arguments: Any, **keywords: Any) -> Any:
    return function(*map(_as_numpys, arguments), **{name: _as_numpys(value) for name, value in keywords.items()})


class _Place:
    """What is read from it takes Numba's meaning of an operator in place, and what is stored is converted."""

    def __init__(self, machine: PythonMachine, owner: Any) -> None:
        object.__setattr__(self, "parts", (machine, owner))

    def __getitem__(self, index: Any) -> Any:
        machine, owner = object.__getattribute__(self, "parts")
        return _Operand(machine, owner[index])

    def __setitem__(self, index: Any, value: Any) -> None:
        machine, owner = object.__getattribute__(self, "parts")
        machine.callee(operator.setitem)(owner, index, value)

    def __getattribute__(self, name: str) -> Any:
        machine, owner = object.__getattribute__(self, "parts")
        return _Operand(machine, getattr(owner, name))

    def __setattr__(self, name: str, value: Any) -> None:
        setattr(object.__getattribute__(self, "parts")[1], name, value)


class _Fields(_Place):
    """The fields of records are their attributes, but for those that an array has itself."""

    def __getattribute__(self, name: str) -> Any:
        owner = object.__getattribute__(self, "parts")[1]
        is_own = isinstance(owner, np.ndarray) and hasattr(np.ndarray, name)
        return owner[name] if name in owner.dtype.fields and not is_own else getattr(owner, name)

    def __setattr__(self, name: str, value: Any) -> None:
        self[name] = value


class _Operand:
    def __init__(self, machine: PythonMachine, value: Any) -> None:
        self.machine, self.value = machine, value

    def updated(self, name: str, other: Any) -> Any:
        return getattr(self.machine, name, operator.imatmul)(self.value, other)


for _name in (*_BINARY, "matmul"):
    setattr(_Operand, f"__i{_name}__", functools.partialmethod(_Operand.updated, f"i{_name}"))
