"""What operators and functions mean in Numba, where that is not what they mean in Python.

Each meaning is written once, for a `Machine`: the evaluator is one, and Python is another. So a statement has the same
answer whether it is compiled or not. A Python number and a NumPy scalar of 64 bits are of one type here.
"""

import functools
import math
import operator
from collections.abc import Callable, Sequence
from typing import Any, NoReturn, Protocol

import numpy as np

from thalweg.runtime.numba import promotion
from thalweg.runtime.numba.promotion import BOOL, FLOAT64, INT64, UINT64, DType
from thalweg.runtime.numba.rules import ArrayOf, Declared, OrNone, Rules, Signature, TupleOf

# A power with a longer exponent is not worked out by squaring.
_LARGEST_SQUARED = 64


class Machine(Protocol):
    def type_of(self, value: Any) -> DType | ArrayOf | None:
        """None for anything but a number or an array, of a dtype that Numba has."""

    def type_of_field(self, owner: Any, name: Any) -> DType | None:
        """None unless the owner is one or more records, and this names a field of numbers."""

    def cast(self, value: Any, dtype: DType) -> Any:
        """A NumPy scalar or an array, as `astype` makes it."""

    def boxed(self, number: Any) -> Any:
        """The Python number with this value."""

    def call(self, function: Any, /, *arguments: Any, **keywords: Any) -> Any:
        """With Python's meaning."""

    def on_integers(self, function: Any, ufunc: np.ufunc, *operands: Any) -> Any:
        """The ufunc of int64 scalars. Where it cannot wrap, that is also Python's function of them."""

    def select(self, condition: Any, chosen: Any, otherwise: Any) -> Any:
        """One of two NumPy scalars of one dtype."""

    def each(self, value: Any, action: Callable[[Any], Any]) -> Any:
        """The action on the value, which may have another type on each path."""

    def require_divisor(self, number: Any) -> None:
        """Raise if it is zero, unless the error model is NumPy's."""

    def fail(self, exception: type[Exception], message: str) -> NoReturn: ...


Meaning = Callable[..., Any]
"""Takes a machine, the function and its arguments. Gives NotImplemented where Python's meaning holds."""


def _numbers(machine: Machine, values: Sequence[Any]) -> list[DType] | None:
    kinds = [kind for kind in map(machine.type_of, values) if isinstance(kind, np.dtype)]
    return kinds if values and len(kinds) == len(values) else None


def _elements(machine: Machine, values: Sequence[Any]) -> list[DType] | None:
    kinds = [kind for kind in map(machine.type_of, values) if kind is not None]
    return [k.dtype if isinstance(k, ArrayOf) else k for k in kinds] if len(kinds) == len(values) else None


def convert(machine: Machine, value: Any, dtype: DType) -> Any:
    """It never raises. As on x86-64, a float goes to any integer through a signed one, whose least value NaN gives."""
    kind = machine.type_of(value)
    if not isinstance(kind, np.dtype) or kind.kind != "f" or dtype.kind not in "iu":
        return machine.cast(value, dtype)
    value, signed = machine.cast(value, kind), INT64 if dtype.itemsize == 8 or dtype == np.uint32 else np.dtype("i4")
    least = machine.cast(np.iinfo(signed).min, signed)
    whole = machine.cast(machine.select(machine.call(np.isnan, value), least, machine.cast(value, signed)), dtype)
    if dtype == UINT64:
        return machine.select(machine.call(np.greater, value, 0), machine.cast(value, dtype), whole)
    return whole


def as_declared(machine: Machine, value: Any, wanted: Declared) -> Any:
    def one(value: Any) -> Any:
        if _distance(machine, value, wanted) is None:
            machine.fail(TypeError, f"cannot convert {_shown(machine, value)} to {_spelled(wanted)}")
        if isinstance(wanted, OrNone):
            return None if value is None else as_declared(machine, value, wanted.inner)
        if isinstance(wanted, TupleOf) and type(value) is tuple:
            return tuple(as_declared(machine, *pair) for pair in zip(value, wanted.items, strict=True))
        return convert(machine, value, wanted) if isinstance(wanted, np.dtype) and _numbers(machine, [value]) else value

    return value if wanted is None else machine.each(value, one)


def strong(machine: Machine, value: Any) -> Any:
    """An operand of a user's ufunc, whose choice of a loop must not take it for a weak number."""
    dtypes = _numbers(machine, [value])
    return machine.cast(value, *dtypes) if dtypes else value


def widened(machine: Machine, value: Any, kind: type) -> Any:
    """A number that meets one of Python's of this kind."""
    dtypes = _numbers(machine, [value])
    return (
        machine.cast(value, wide)
        if dtypes and (wide := promotion.unified(*dtypes, np.dtype(kind))) != dtypes[0]
        else value
    )


def boxed(machine: Machine, value: Any) -> Any:
    """What Python gets for a result."""

    def one(value: Any) -> Any:
        if type(value) is tuple:
            return tuple(boxed(machine, item) for item in value)
        return machine.boxed(value) if _numbers(machine, [value]) else value

    return machine.each(value, one)


def _distance(machine: Machine, value: Any, wanted: Declared) -> tuple[int, ...] | None:
    """None if the value is sure not to convert."""
    kind = machine.type_of(value)
    if isinstance(wanted, OrNone) and value is not None:
        return None if wanted.inner is None else _distance(machine, value, wanted.inner)
    if wanted is None or isinstance(wanted, OrNone):
        return 0, 0, 0
    if isinstance(wanted, TupleOf) and type(value) is tuple:
        return _total(machine, value, wanted.items)
    if isinstance(wanted, np.dtype) and isinstance(kind, np.dtype):
        return promotion.distance(kind, wanted)
    if kind is None:
        is_other = value is None or isinstance(value, str | tuple | list)
        return None if is_other and not isinstance(wanted, TupleOf) else (1, 0, 0)
    return (0, 0, 0) if isinstance(kind, ArrayOf) and isinstance(wanted, ArrayOf) and kind == wanted else None


def _total(machine: Machine, values: Sequence[Any], wanted: Sequence[Declared]) -> tuple[int, ...] | None:
    parts = [part for pair in zip(values, wanted, strict=False) if (part := _distance(machine, *pair))]
    return tuple(map(sum, zip((0, 0, 0), *parts, strict=True))) if len(parts) == len(values) == len(wanted) else None


def _spelled(kind: Declared) -> str:
    match kind:
        case ArrayOf(dtype, ndim):
            return f"{dtype}[{', '.join([':'] * ndim)}]"
        case TupleOf(items):
            return f"({', '.join(map(_spelled, items))})"
        case OrNone(inner):
            return "None" if inner is None else f"{_spelled(inner)} or None"
    return "an object" if kind is None else str(kind)


def _shown(machine: Machine, value: Any) -> str:
    if type(value) is tuple:
        return f"({', '.join(_shown(machine, item) for item in value)})"
    return "None" if value is None else _spelled(machine.type_of(value))


def entered(machine: Machine, rules: Rules, name: str, given: dict[str, Any]) -> tuple[dict[str, Any], Declared]:
    """The arguments as the nearest signature and `locals` convert them, and the type of the result."""
    values, chosen = tuple(given.values()), Signature((None,) * len(given), None)
    if rules.signatures:
        fits = [(far, one) for one in rules.signatures if (far := _total(machine, values, one.arguments))]
        if not fits:
            known = " or ".join(_spelled(TupleOf(one.arguments)) for one in rules.signatures)
            message = f"No matching definition for argument type(s) {_shown(machine, values)}: `{name}` takes {known}"
            machine.fail(TypeError, message)
        # Signatures may differ in what nothing converts, such as a list's items. Then only what they share holds.
        nearest = [(*one.arguments, one.result) for far, one in fits if far == min(far for far, _ in fits)]
        *shared, result = (kinds[0] if len(set(kinds)) == 1 else None for kinds in zip(*nearest, strict=True))
        chosen = Signature(tuple(shared), result)
    variables = dict(rules.variables)
    return {
        formal: as_declared(machine, as_declared(machine, value, wanted), variables.get(formal))
        for (formal, value), wanted in zip(given.items(), chosen.arguments, strict=True)
    }, chosen.result


def _ufunc(machine: Machine, ufunc: np.ufunc, *arguments: Any, **keywords: Any) -> Any:
    inputs, outputs = arguments[: ufunc.nin], arguments[ufunc.nin :]
    dtypes = _elements(machine, inputs)
    if keywords or not dtypes or len(dtypes) != ufunc.nin or not (loop := promotion.of_loop(ufunc, *dtypes)):
        return NotImplemented
    operands = map(machine.cast, inputs, loop)
    kept = _elements(machine, outputs)
    if kept and len(kept) == ufunc.nout == 1 and not np.can_cast(ufunc.resolve_dtypes((*loop, None))[-1], kept[0]):
        machine.call(operator.setitem, outputs[0], ..., machine.cast(machine.call(ufunc, *operands), kept[0]))
        return outputs[0]
    return machine.call(ufunc, *operands, *outputs)


def _operator(name: str, ufunc: np.ufunc, machine: Machine, function: Any, *values: Any) -> Any:
    if not (dtypes := _numbers(machine, values)):
        is_in_place = function.__name__ == f"i{name}" and isinstance(machine.type_of(values[0]), ArrayOf)
        return _ufunc(machine, ufunc, *values, *(values[:1] if is_in_place else ()))
    dtype = promotion.of_arithmetic(*dtypes)
    if name in ("and", "or", "xor", "invert") and set(dtypes) == {BOOL}:
        dtype = BOOL
    elif name in ("lshift", "rshift") and dtype.kind in "iu":
        dtype = promotion.of_arithmetic(dtypes[0])
    elif name == "truediv" and dtype.kind in "iu":
        dtype = FLOAT64
    elif name == "pow" and dtypes[1].kind in "biu" and dtype.kind != "c":
        return _whole_power(machine, machine.cast(values[0], dtypes[0] if dtype.kind == "f" else dtype), values[1])
    if name in ("truediv", "floordiv", "mod"):
        machine.require_divisor(values[1])
    operands = [machine.cast(value, dtype) for value in values]
    if dtype == INT64:
        return machine.on_integers(getattr(operator, f"__{name}__"), ufunc, *operands)
    return machine.call(ufunc, *operands)


def _whole_power(machine: Machine, base: Any, exponent: Any) -> Any:
    dtype = machine.type_of(base)
    assert isinstance(dtype, np.dtype)
    one = machine.cast(1, dtype)
    if type(exponent) is int and (-_LARGEST_SQUARED if dtype.kind == "f" else 0) <= exponent <= _LARGEST_SQUARED:
        times, factors = functools.partial(MEANINGS[operator.mul], machine, operator.mul), []
        for bit in range(abs(exponent).bit_length()):
            base = times(base, base) if bit else base
            factors += [base] if abs(exponent) >> bit & 1 else []
        result = functools.reduce(times, factors) if factors else one
        return result if exponent >= 0 else MEANINGS[operator.truediv](machine, operator.truediv, one, result)
    if dtype.kind != "i":
        return machine.call(np.power, base, machine.cast(exponent, dtype))
    # The inverse of an integer is 0, unless that is 1 or -1.
    exponent = machine.cast(exponent, dtype)
    inverts = machine.call(np.less, exponent, 0)
    machine.require_divisor(machine.select(inverts, base, one))
    whole = machine.select(machine.call(np.equal, machine.call(np.absolute, base), 1), base, machine.cast(0, dtype))
    odd = machine.call(np.subtract, 2, machine.call(np.bitwise_and, exponent, 1))
    return machine.call(np.power, machine.select(inverts, whole, base), machine.select(inverts, odd, exponent))


def _comparison(ufunc: np.ufunc, machine: Machine, function: Any, *values: Any) -> Any:
    if not (dtypes := _numbers(machine, values)):
        return _ufunc(machine, ufunc, *values)
    if all(dtype.kind in "iu" and dtype != UINT64 for dtype in dtypes):
        return machine.call(function, *map(machine.boxed, values))
    return machine.call(function, *(machine.cast(value, promotion.unified(*dtypes)) for value in values))


def field_in(dtype: DType, name: Any) -> DType | None:
    is_field = type(name) is str and name in (dtype.fields or ())
    return dtype[name].base if is_field and dtype[name].base in promotion.NUMBERS else None


def _store(machine: Machine, function: Any, owner: Any, index: Any, value: Any) -> Any:
    dtype = kind.dtype if isinstance(kind := machine.type_of(owner), ArrayOf) else machine.type_of_field(owner, index)
    if dtype is not None and _numbers(machine, [value]):
        return machine.call(function, owner, index, convert(machine, value, dtype))
    return NotImplemented


def _of_numbers(meaning: Meaning) -> Meaning:
    """The meaning holds for calls on numbers alone, and is given their types before them."""

    def applied(machine: Machine, function: Any, *values: Any, **keywords: Any) -> Any:
        dtypes = _numbers(machine, values)
        return meaning(machine, function, dtypes, *values) if dtypes and not keywords else NotImplemented

    return applied


@_of_numbers
def _scalar_class(machine: Machine, kind: Any, dtypes: list[DType], value: Any, *more: Any) -> Any:
    """`int` and `float` leave a number of their kind as wide as it is."""
    is_kept = dtypes[0].kind in {int: "iu", float: "f"}.get(kind, "")
    if more or (dtypes[0].kind == "c" and np.dtype(kind).kind != "c"):
        return NotImplemented
    return value if is_kept else convert(machine, value, np.dtype(kind))


@_of_numbers
def _absolute(machine: Machine, function: Any, dtypes: list[DType], value: Any) -> Any:
    operand = machine.cast(value, dtypes[0])
    return machine.on_integers(abs, np.absolute, operand) if dtypes[0] == INT64 else machine.call(np.absolute, operand)


@_of_numbers
def _rounded(machine: Machine, function: Any, dtypes: list[DType], value: Any, *digits: Any) -> Any:
    if digits:
        return machine.cast(machine.call(np.round, machine.cast(value, FLOAT64), *digits), promotion.of_math(dtypes[0]))
    if dtypes[0].kind != "f":
        return machine.cast(value, INT64 if function is round else promotion.of_arithmetic(*dtypes))
    whole = machine.call(
        getattr(np, "rint" if function is round else function.__name__), machine.cast(value, dtypes[0])
    )
    return convert(machine, whole, INT64)


@_of_numbers
def _math(machine: Machine, function: Any, dtypes: list[DType], *values: Any) -> Any:
    """There is no domain and no range."""
    name = function.__name__
    ufunc = getattr(np, "power" if name == "pow" else f"arc{name[1:]}" if name[0] == "a" else name, None)
    if name == "gcd":
        return _ufunc(machine, np.gcd, *values)
    dtype = promotion.of_math(*dtypes) if name != "pow" or dtypes[0] == dtypes[-1] else FLOAT64
    if ufunc is None:
        return machine.cast(machine.call(function, *map(machine.boxed, values)), dtype)
    if len(values) != ufunc.nin:
        return NotImplemented
    return machine.call(ufunc, *(machine.cast(value, dtype) for value in values))


def _extreme(machine: Machine, function: Any, *values: Any, **keywords: Any) -> Any:
    values = values[0] if len(values) == 1 and type(values[0]) is tuple else values
    if keywords or len(values) < 2 or not (dtypes := _numbers(machine, values)):
        return NotImplemented
    if (dtype := promotion.unified(*dtypes)) == INT64:
        return machine.call(function, *(machine.boxed(machine.cast(value, dtype)) for value in values))
    best, *others = (machine.cast(value, dtype) for value in values)
    for other in others:
        best = machine.select(machine.call(np.less if function is min else np.greater, other, best), other, best)
    return best


@_of_numbers
def _divide_with_remainder(machine: Machine, function: Any, dtypes: list[DType], *values: Any) -> Any:
    return tuple(MEANINGS[part](machine, part, *values) for part in (operator.floordiv, operator.mod))


def _sum(machine: Machine, function: Any, *arguments: Any, **keywords: Any) -> Any:
    """The 0 that it starts from is not weak."""
    return NotImplemented if keywords or arguments[1:] else machine.call(sum, *arguments, machine.cast(0, INT64))


def _round_into(machine: Machine, function: Any, *arguments: Any, **keywords: Any) -> Any:
    if len(arguments) != 3 or keywords or arguments[2] is None:
        return NotImplemented
    machine.call(operator.setitem, arguments[2], ..., machine.call(function, *arguments[:2]))
    return arguments[2]


def _where(machine: Machine, function: Any, condition: Any, *choices: Any) -> Any:
    if not (dtypes := _elements(machine, choices)):
        return NotImplemented
    return machine.call(function, condition, *(machine.cast(one, promotion.unified(*dtypes)) for one in choices))


_OPERATORS = {
    "add": np.add, "sub": np.subtract, "mul": np.multiply, "truediv": np.divide, "floordiv": np.floor_divide,
    "mod": np.remainder, "pow": np.power, "lshift": np.left_shift, "rshift": np.right_shift, "and": np.bitwise_and,
    "or": np.bitwise_or, "xor": np.bitwise_xor, "neg": np.negative, "pos": np.positive, "invert": np.invert,
}  # fmt: skip
_COMPARISONS = {
    "eq": np.equal, "ne": np.not_equal, "lt": np.less, "le": np.less_equal, "gt": np.greater, "ge": np.greater_equal,
}  # fmt: skip
_MATH = """
    sqrt exp exp2 expm1 log log2 log10 log1p sin cos tan sinh cosh tanh asin acos atan atan2 asinh acosh atanh hypot
    pow fabs copysign degrees radians erf erfc gamma lgamma gcd
"""

MEANINGS: dict[Any, Meaning] = {
    getattr(operator, special): functools.partial(_operator, name, ufunc)
    for name, ufunc in _OPERATORS.items()
    for special in (f"__{name}__", f"__i{name}__")
    if hasattr(operator, special)
}
MEANINGS |= {getattr(operator, name): functools.partial(_comparison, ufunc) for name, ufunc in _COMPARISONS.items()}
MEANINGS |= {found: _ufunc for found in vars(np).values() if isinstance(found, np.ufunc) and not found.signature}
MEANINGS |= dict.fromkeys((int, float, *(dtype.type for dtype in promotion.NUMBERS)), _scalar_class)
MEANINGS |= dict.fromkeys((round, math.floor, math.ceil, math.trunc), _rounded)
MEANINGS |= {getattr(math, name): _math for name in _MATH.split()}
MEANINGS |= {operator.setitem: _store, abs: _absolute, min: _extreme, max: _extreme, pow: MEANINGS[operator.pow]}
MEANINGS |= {divmod: _divide_with_remainder, np.where: _where, sum: _sum, np.round: _round_into, np.around: _round_into}
_BY_IDENTITY = {id(function): meaning for function, meaning in MEANINGS.items()}


def meaning_of(function: Any) -> Meaning | None:
    return _BY_IDENTITY.get(id(function))
