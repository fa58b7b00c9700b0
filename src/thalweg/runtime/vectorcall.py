"""Give the instances of a Python class a native function that CPython calls directly."""

import ctypes
from typing import TYPE_CHECKING, Any, TypeVar

from thalweg.runtime.native_types import HAS_VECTORCALL, MEMBERS, POINTER, keep_forever, native_type

_Class = TypeVar("_Class", bound=type)

_SSIZE_T, _READ_ONLY = 19, 1


class _Member(ctypes.Structure):
    _fields_ = (
        ("name", ctypes.c_char_p),
        ("type", ctypes.c_int),
        ("offset", ctypes.c_ssize_t),
        ("flags", ctypes.c_int),
        ("doc", ctypes.c_char_p),
    )


class Natively:
    """A base for classes that `with_vectorcall` finishes. Until `route` is called, calls go to `__call__`."""

    _keepers: tuple[object, ...] = ()

    if TYPE_CHECKING:

        def __call__(self, /, *arguments: Any, **keywords: Any) -> Any: ...

    def route(self, entry: int, table: int, keeper: object) -> None:
        """From now on call `entry`, which finds `table` in the instance at TABLE_OFFSET. `keeper` owns the table."""
        # Ctrl-C may come between any two lines, and must leave the table that is in use alive.
        self._keepers += (keeper,)
        ctypes.c_void_p.from_address(id(self) + TABLE_OFFSET).value = table
        ctypes.c_void_p.from_address(id(self) + _ENTRY_OFFSET).value = entry
        self._keepers = (keeper,)


_ENTRY_OFFSET = Natively.__basicsize__
TABLE_OFFSET = _ENTRY_OFFSET + POINTER
_members = (_Member * 2)(_Member(b"__vectorcalloffset__", _SSIZE_T, _ENTRY_OFFSET, _READ_ONLY))
keep_forever(_members)


def with_vectorcall(cls: _Class) -> _Class:
    """A subclass with room for the entry and its table."""
    assert cls.__basicsize__ == _ENTRY_OFFSET
    name = f"{cls.__module__}.{cls.__name__}"
    made: _Class = native_type(name, cls, 2, HAS_VECTORCALL, {MEMBERS: ctypes.addressof(_members)})
    made.__doc__ = cls.__doc__
    return made
