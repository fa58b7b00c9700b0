"""Match a call against an interface in Python, and say why it does not match.

The native entry makes the same tests and gives no reasons. This runs when that finds no variant, and for the
interpreter.
"""

from typing import Any

import numpy as np
from numpy.lib.array_utils import byte_bounds

from thalweg.backends.interpreter import Interpreter
from thalweg.ir.dtypes import INT64_MAX, INT64_MIN
from thalweg.ir.expressions import Array, Value
from thalweg.ir.interface import Guard, Interface, Path, describe_path
from thalweg.ir.text import Printer
from thalweg.runtime.containers.columns import lies_outside
from thalweg.runtime.objects import Call, describe, item_kinds, members_of, resolve


class MismatchError(Exception):
    """The message says how the call differs from what was compiled for. `kind` is the error for a user."""

    def __init__(self, message: str, kind: type[Exception] = TypeError) -> None:
        super().__init__(message)
        self.kind = kind


def _observed(guard: Guard, value: Any, call: Call) -> Any:
    match guard.test:
        case "is" | "type":
            return describe(value if guard.test == "is" else type(value))
        case "members":
            return members_of(value if isinstance(value, type) else type(value))
        case "absent":
            return "there"
        case "items":
            return tuple(item_kinds(value))
        case "same" | "distinct":
            return guard.expected if (value is resolve(guard.expected, call)) == (guard.test == "same") else None
        case "outside":
            return guard.expected if lies_outside(value, resolve(guard.expected, call)) else None
        case "layout":
            return guard.expected
        case "equals":
            return repr(value)
        case "length" | "keys":
            return len(value) if guard.test == "length" else tuple(value)
    return str(value.dtype), value.ndim, None if guard.expected[2] is None else value.flags.writeable


def _spell(guard: Guard, fact: Any) -> str:
    if guard.test == "array":
        return f"a {'read-only ' * (fact[2] is False)}{'writeable ' * bool(fact[2])}{fact[1]}-d {fact[0]} array"
    if guard.test == "is" and fact.startswith("code "):
        return f"{fact.split()[1]} ({fact[-6:]})"
    return {"type": "of type ", "length": "of length ", "keys": "keyed by ", "items": "a list of "}.get(
        guard.test, ""
    ) + str(fact)


def _failure(guard: Guard, found: Any, name: str) -> MismatchError:
    if guard.test in ("same", "distinct"):
        return MismatchError(
            f"`{name}` is {'not ' * (guard.test == 'same')}the same object as another argument", ValueError
        )
    if guard.test == "outside":
        return MismatchError(f"`{name}` is inside another argument", ValueError)
    if guard.test in ("members", "absent"):
        return MismatchError(
            f"`{name}` is there now" if guard.test == "absent" else f"the class of `{name}` has changed"
        )
    only_flag = guard.test == "array" and found[:2] == guard.expected[:2]
    kind = ValueError if only_flag or guard.test in ("equals", "length") else TypeError
    if guard.test == "array" and not only_flag:
        found, guard = (*found[:2], None), guard._replace(expected=(*guard.expected[:2], None))
    return MismatchError(f"`{name}` is {_spell(guard, found)}, not {_spell(guard, guard.expected)}", kind)


def pass_guards(interface: Interface, call: Call) -> list[tuple[Guard, Any]]:
    """Each guard, with the object that passed it."""
    passed = []
    for guard in interface.guards:
        try:
            found = _observed(guard, value := resolve(guard.path, call), call)
        except (LookupError, AttributeError, TypeError, ValueError):
            if guard.test != "absent":
                raise MismatchError(f"`{describe_path(guard.path, interface.formals)}` is missing") from None
            found = value = None
        if found != guard.expected:
            raise _failure(guard, found, describe_path(guard.path, interface.formals))
        passed.append((guard, value))
    return passed


def bind(interface: Interface, written: frozenset[Path], call: Call) -> dict[Any, Any]:
    """The value of each parameter and of each size. `written` are the arrays that the program may write."""
    objects = {guard.path: value for guard, value in pass_guards(interface, call)}
    values: dict[Any, Any] = {}
    for path, definition, _ in interface.parameters:
        values[definition] = value = objects[path]
        if isinstance(definition, Array) and not isinstance(value, np.ndarray):
            raise MismatchError(f"`{definition.name}` is not an array")
        if isinstance(definition, Value) and definition.dtype.name == "int64":
            values[definition] = int(value)
            if not INT64_MIN <= value <= INT64_MAX:
                raise MismatchError(f"`{definition.name}` does not fit in 64 bits", OverflowError)
    _bind_layouts(interface, values)
    for assumption in interface.assumptions:
        if not Interpreter(values).evaluate(assumption):
            known = ", ".join(f"{symbol} = {values[symbol]}" for symbol in sorted(assumption.symbols, key=repr))
            raise MismatchError(f"{Printer().operand(assumption)} does not hold, since {known}", ValueError)
    _require_apart(interface, written, values)
    return values


def _bind_layouts(interface: Interface, values: dict[Any, Any]) -> None:
    arrays = [(p.definition, values[p.definition]) for p in interface.parameters if isinstance(p.definition, Array)]
    for name in ("shape", "strides"):
        for array, value in arrays:
            for declared, actual in zip(getattr(array, name), getattr(value, name), strict=True):
                if declared.symbol:
                    values.setdefault(declared.symbol, actual)
    for array, value in arrays:
        shape, strides = (tuple(part.evaluate(values) for part in parts) for parts in (array.shape, array.strides))
        if shape != value.shape:
            raise MismatchError(f"`{array.name}` has shape {value.shape}, not {shape}", ValueError)
        if value.size and any(size > 1 and a != b for size, a, b in zip(shape, strides, value.strides, strict=True)):
            raise StrideError(f"`{array.name}` has strides {value.strides}, not {strides}", ValueError)


class StrideError(MismatchError):
    """An array lies otherwise in memory than was compiled for."""


class OverlapError(MismatchError):
    """Arrays share memory that were compiled as apart."""


def _require_apart(interface: Interface, written: frozenset[Path], values: dict[Any, Any]) -> None:
    arrays = [p for p in interface.parameters if isinstance(p.definition, Array) and values[p.definition].size]
    for target in (parameter for parameter in arrays if parameter.path in written):
        low, high = byte_bounds(values[target.definition])
        for other in arrays:
            if other is not target and (target.overlap is None or target.overlap != other.overlap):
                other_low, other_high = byte_bounds(values[other.definition])
                if low < other_high and other_low < high:
                    raise OverlapError(f"`{target.definition.name}` and `{other.definition.name}` share memory")
