"""The operators of a tensor, and the protocols through which NumPy hands it calls."""

from __future__ import annotations

import importlib
import operator
from collections.abc import Callable
from types import ModuleType
from typing import Any

import numpy as np

from thalweg.api.tensors import formulas, numpy_calls
from thalweg.api.tensors.formulas import Lazy
from thalweg.runtime.traces import Hole, Template

ARRAY_API_VERSIONS = ("2021.12", "2022.12", "2023.12", "2024.12")
# An exponent that NumPy treats apart, and that is worth compiling in.
_EXPONENTS = (2, 3, 0.5, -1)

_quick: dict[np.ufunc, Callable[..., Any]] = {}


def _operator(
    ufunc: np.ufunc, operation: Any = None, is_reflected: bool = False, template: Template | None = None
) -> Callable[..., Any]:
    """`operation` is Python's own, for an operand that no formula can take."""
    holes = [Hole(0), Hole(1)][: ufunc.nin][:: -1 if is_reflected else 1]
    call = template or Template(ufunc, *holes)

    def otherwise(self: Lazy, *others: Any) -> Any:
        operands = [self, *(numpy_calls.as_operand(other, self) for other in others)]
        if operands[-1] is NotImplemented:
            return numpy_calls.with_object(operation, self, others[0], is_reflected) if operation else NotImplemented
        may_raise = numpy_calls.may_raise(ufunc, operands[:: -1 if is_reflected else 1])
        return formulas.record(call, operands, may_raise=may_raise)

    return otherwise if ufunc is np.power else formulas.quick_operator(call, otherwise, ufunc.nin)


def _in_place(ufunc: np.ufunc, operation: Any) -> Callable[..., Any]:
    template = Template(ufunc, Hole(0), Hole(1), out=Hole(0))

    def method(self: Lazy, other: Any) -> Any:
        # A scalar does not change, so Python is left to make a new one.
        if self._term[0].is_scalar:
            return NotImplemented
        if (operand := numpy_calls.as_operand(other, self)) is NotImplemented:
            return numpy_calls.update_with_object(operation, self, other)
        formulas.write(template, self, [operand], numpy_calls.into, numpy_calls.may_raise(ufunc, (self, operand)))
        return self

    return method


def _trio(ufunc: np.ufunc, plain: Any, in_place: Any) -> tuple[Callable[..., Any], ...]:
    return _operator(ufunc, plain), _operator(ufunc, plain, is_reflected=True), _in_place(ufunc, in_place)


def _method(function: Callable[..., Any]) -> Callable[..., Any]:
    def method(self: Lazy, /, *arguments: Any, **keywords: Any) -> Any:
        return numpy_calls.call_function(function, (self, *arguments), keywords, type(self))

    method.__doc__ = f"As NumPy's `{function.__name__}`."
    return method


def _methods(names: str) -> list[Callable[..., Any]]:
    return [_method(getattr(np, name)) for name in names.split()]


_power = _operator(np.power, operator.pow, template=Template(operator.pow, Hole(0), Hole(1)))
_fixed_powers = {
    (type(n), n): _operator(np.positive, template=Template(operator.pow, Hole(0), n)) for n in (*_EXPONENTS, 2.0, -1.0)
}


class Operators(Lazy):
    __slots__ = ()
    __hash__ = object.__hash__

    __add__, __radd__, __iadd__ = _trio(np.add, operator.add, operator.iadd)
    __sub__, __rsub__, __isub__ = _trio(np.subtract, operator.sub, operator.isub)
    __mul__, __rmul__, __imul__ = _trio(np.multiply, operator.mul, operator.imul)
    __truediv__, __rtruediv__, __itruediv__ = _trio(np.divide, operator.truediv, operator.itruediv)
    __floordiv__, __rfloordiv__, __ifloordiv__ = _trio(np.floor_divide, operator.floordiv, operator.ifloordiv)
    __mod__, __rmod__, __imod__ = _trio(np.remainder, operator.mod, operator.imod)
    __and__, __rand__, __iand__ = _trio(np.bitwise_and, operator.and_, operator.iand)
    __or__, __ror__, __ior__ = _trio(np.bitwise_or, operator.or_, operator.ior)
    __xor__, __rxor__, __ixor__ = _trio(np.bitwise_xor, operator.xor, operator.ixor)
    __lshift__, __rlshift__, __ilshift__ = _trio(np.left_shift, operator.lshift, operator.ilshift)
    __rshift__, __rrshift__, __irshift__ = _trio(np.right_shift, operator.rshift, operator.irshift)
    __rpow__, __ipow__ = _trio(np.power, operator.pow, operator.ipow)[1:]
    __lt__, __le__ = _operator(np.less, operator.lt), _operator(np.less_equal, operator.le)
    __gt__, __ge__ = _operator(np.greater, operator.gt), _operator(np.greater_equal, operator.ge)
    __eq__, __ne__ = _operator(np.equal, operator.eq), _operator(np.not_equal, operator.ne)
    __neg__, __pos__, __abs__, __invert__ = map(_operator, (np.negative, np.positive, np.absolute, np.invert))

    sum, prod, max, min, mean, var, std = _methods("sum prod max min mean var std")
    any, all, argmax, argmin, cumsum = _methods("any all argmax argmin cumsum")
    round, ravel, squeeze, swapaxes, dot = _methods("round ravel squeeze swapaxes dot")
    argsort, nonzero, take, repeat, cumprod = _methods("argsort nonzero take repeat cumprod")
    diagonal, trace, searchsorted = _methods("diagonal trace searchsorted")
    real, imag, mT = map(property, _methods("real imag matrix_transpose"))

    def clip(self, min: Any = None, max: Any = None, out: Any = None, **keywords: Any) -> Any:
        keywords |= {} if out is None else {"out": out}
        return numpy_calls.call_function(np.clip, (self, min, max), keywords, type(self))

    def astype(self, dtype: Any, *, casting: Any = "unsafe", copy: bool = True) -> Any:
        own = self._term[0].dtype
        if casting != "unsafe" and not np.can_cast(own, dtype, casting):
            raise TypeError(f"cannot cast a tensor from {own} to {np.dtype(dtype)} by the rule {casting!r}")
        if not copy and own == dtype:
            return self
        return numpy_calls.call_function(np.astype, (self, dtype), {}, type(self))

    def conjugate(self) -> Any:
        """A real tensor is its own, as an ndarray is."""
        return _quick[np.conjugate](self) if self._term[0].dtype.kind == "c" else self

    conj = conjugate

    def __contains__(self, value: Any) -> bool:
        return bool(np.any(self == value))

    def __pow__(self, other: Any) -> Any:
        fixed = _fixed_powers.get((type(other), other)) if type(other) in (int, float) else None
        return fixed(self) if fixed else _power(self, other)

    def __matmul__(self, other: Any) -> Any:
        made = numpy_calls.product(self, other)
        return numpy_calls.with_object(operator.matmul, self, other) if made is NotImplemented else made

    def __rmatmul__(self, other: Any) -> Any:
        made = numpy_calls.product(other, self)
        return numpy_calls.with_object(operator.matmul, self, other, True) if made is NotImplemented else made

    def __imatmul__(self, other: Any) -> Any:
        if (made := numpy_calls.product(self, other)) is NotImplemented:
            return numpy_calls.update_with_object(operator.imatmul, self, other)
        if made.shape != (shape := self._term[0].shape):
            raise ValueError(f"an output of shape {shape} cannot take a product of shape {made.shape}")
        numpy_calls.assign(self, made.astype(self._term[0].dtype, casting="same_kind"))
        return self

    def __divmod__(self, other: Any) -> Any:
        return self // other, self % other

    def __rdivmod__(self, other: Any) -> Any:
        return other // self, other % self

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, /, *arguments: Any, **keywords: Any) -> Any:
        if not keywords and method == "__call__" and arguments[0] is self and (quick := _quick.get(ufunc)):
            if (made := quick(*arguments)) is not NotImplemented and made is not None:
                return made
        return numpy_calls.call_ufunc(ufunc, method, arguments, keywords)

    def __array_function__(self, function: Any, types: Any, arguments: Any, keywords: Any) -> Any:
        return numpy_calls.call_function(function, arguments, keywords, type(self))

    def __array_namespace__(self, /, *, api_version: str | None = None) -> ModuleType:
        if api_version not in (None, *ARRAY_API_VERSIONS):
            raise ValueError(
                f"tensors follow the array API standard up to {ARRAY_API_VERSIONS[-1]}, not {api_version!r}"
            )
        return importlib.import_module("thalweg.array_api")


for _ufunc in vars(np).values():
    if isinstance(_ufunc, np.ufunc) and _ufunc.nout == 1 and _ufunc.nin <= 2 and _ufunc.signature is None:
        _quick[_ufunc] = _operator(_ufunc)
