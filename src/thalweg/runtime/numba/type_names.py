"""Numba's types as far as signatures need them. They stand in for its own where it is not installed."""

import builtins
from typing import Any, NamedTuple

import numpy as np

from thalweg.runtime.numba import peers


class Signature(NamedTuple):
    return_type: Any
    args: tuple[Any, ...]

    def __repr__(self) -> str:
        return f"{self.args} -> {self.return_type}"


class Type:
    """A call on types makes a signature, and on a value a conversion. Slices make the type of an array."""

    def __init__(self, *parts: Any, name: str = "") -> None:
        self.name = name or f"{type(self).__name__}({', '.join(map(str, parts))})"

    def __repr__(self) -> str:
        return self.name

    def __eq__(self, other: object) -> builtins.bool:
        return isinstance(other, Type) and self.name == other.name

    def __hash__(self) -> int:
        return hash(self.name)

    def __call__(self, *arguments: Any) -> Any:
        if len(arguments) == 1 and not isinstance(arguments[0], Type):
            return self.cast_python_value(arguments[0])
        return Signature(self, arguments)

    def __getitem__(self, slices: Any) -> "Array":
        steps = [part.step for part in (slices if isinstance(slices, tuple) else (slices,))]
        return Array(self, len(steps), "C" if steps[-1] == 1 else "F" if steps[0] == 1 else "A")

    def cast_python_value(self, value: Any) -> Any:
        raise TypeError(f"nothing converts to {self}")


class _Numeric(Type):
    def __init__(self, name: str) -> None:
        super().__init__(name=name)
        self.bitwidth, self.signed = 8 * np.dtype(name).itemsize, not name.startswith("u")

    def cast_python_value(self, value: Any) -> Any:
        return np.dtype(self.name).type(value)


class Boolean(_Numeric): ...


class Number(_Numeric): ...


class Integer(Number): ...


class Float(Number): ...


class Complex(Number): ...


class NoneType(Type): ...


class Array(Type):
    def __init__(self, dtype: Type, ndim: int, layout: str, readonly: builtins.bool = False, **_: Any) -> None:
        super().__init__(name=f"{'readonly ' * readonly}array({dtype}, {ndim}d, {layout})")
        self.dtype, self.ndim, self.layout, self.mutable = dtype, ndim, layout, not readonly


class BaseAnonymousTuple(Type):
    def __init__(self, types: Any) -> None:
        self.types = tuple(types)
        super().__init__(name=f"Tuple({', '.join(map(str, self.types))})")


class UniTuple(BaseAnonymousTuple):
    def __init__(self, dtype: Type, count: int) -> None:
        super().__init__([dtype] * count)
        self.dtype, self.count = dtype, count


class Optional(Type):
    def __init__(self, typ: Type) -> None:
        super().__init__(typ)
        self.type = typ


class _Unconverted(Type):
    def __init__(self, *parts: Any, **named: Any) -> None:
        super().__init__(*parts, *named.values())


_CLASSES: dict[str, type] = {"b": Boolean, "i": Integer, "u": Integer, "f": Float, "c": Complex}
_CODES = {
    code: code for code in "i1 i2 i4 i8 u1 u2 u4 u8 f4 f8 c8 c16 b1 intc uintc intp uintp double short ushort".split()
}
_CODES |= {np.dtype(code).name: code for code in _CODES}
_CODES |= {"boolean": "?", "bool_": "?", "byte": "u1", "char": "i1", "uchar": "u1", "int_": "i8", "uint": "u8"}
_CODES |= {"long_": "i8", "ulong": "u8", "longlong": "i8", "ulonglong": "u8", "size_t": "u8", "ssize_t": "i8"}
_OTHERS = "List ListType DictType Set Omitted Record CPointer FunctionType NPDatetime NPTimedelta UnicodeType Opaque"

NUMBERS: dict[str, Any] = {name: _CLASSES[np.dtype(code).kind](np.dtype(code).name) for name, code in _CODES.items()}
NAMES: dict[str, Any] = {kind.__name__: kind for kind in (Type, Number, Array, UniTuple, Optional, NoneType)}
NAMES |= {kind.__name__: kind for kind in _CLASSES.values()} | NUMBERS
NAMES |= {name: type(name, (_Unconverted,), {"__module__": __name__}) for name in _OTHERS.split()}
NAMES |= {"Tuple": BaseAnonymousTuple, "BaseTuple": BaseAnonymousTuple, "optional": Optional}
NAMES |= dict.fromkeys(("void", "none"), NoneType(name="none"))
NAMES |= dict.fromkeys(("string", "unicode_type"), NAMES["UnicodeType"]())
NAMES |= {name: NAMES["Opaque"](name) for name in ("pyobject", "voidptr")}


def parsed(text: str) -> Any:
    """The type or the signature that a string spells."""
    try:
        return eval(text, {"__builtins__": {}}, NAMES)
    except NameError as error:
        if types := peers.installed("core.types"):
            return eval(text, {"__builtins__": {}}, vars(types))
        raise TypeError(f"cannot read the type {text!r}: {error}") from None
    except SyntaxError:
        raise TypeError(f"cannot read the type {text!r}") from None
