"""Give the instances of a Python class a native function that CPython calls directly."""

import ctypes
from typing import Any, TypeVar

_Class = TypeVar("_Class", bound=type)

_POINTER = ctypes.sizeof(ctypes.c_void_p)
_MEMBERS_SLOT, _SSIZE_T, _READ_ONLY = 72, 19, 1
_HAS_VECTORCALL = 1 << 11


class _Member(ctypes.Structure):
    _fields_ = (
        ("name", ctypes.c_char_p),
        ("type", ctypes.c_int),
        ("offset", ctypes.c_ssize_t),
        ("flags", ctypes.c_int),
        ("doc", ctypes.c_char_p),
    )


class _Slot(ctypes.Structure):
    _fields_ = (("slot", ctypes.c_int), ("value", ctypes.c_void_p))


class _Specification(ctypes.Structure):
    _fields_ = (
        ("name", ctypes.c_char_p),
        ("size", ctypes.c_int),
        ("item_size", ctypes.c_int),
        ("flags", ctypes.c_uint),
        ("slots", ctypes.POINTER(_Slot)),
    )


class Natively:
    """A base for classes that `with_vectorcall` finishes. Until `route` is called, calls go to `__call__`."""

    def route(self, entry: int, table: int) -> None:
        """From now on call `entry`, which finds `table` in the instance at TABLE_OFFSET."""
        ctypes.c_void_p.from_address(id(self) + TABLE_OFFSET).value = table
        ctypes.c_void_p.from_address(id(self) + _ENTRY_OFFSET).value = entry


_ENTRY_OFFSET = Natively.__basicsize__
TABLE_OFFSET = _ENTRY_OFFSET + _POINTER
_kept: list[Any] = []


def with_vectorcall(cls: _Class) -> _Class:
    """A subclass with room for the entry and its table. Python has no syntax for that, but its C API has a function."""
    assert cls.__basicsize__ == _ENTRY_OFFSET
    members = (_Member * 2)(_Member(b"__vectorcalloffset__", _SSIZE_T, _ENTRY_OFFSET, _READ_ONLY))
    slots = (_Slot * 2)(_Slot(_MEMBERS_SLOT, ctypes.addressof(members)))
    name = f"{cls.__module__}.{cls.__name__}".encode()
    specification = _Specification(name, TABLE_OFFSET + _POINTER, 0, _HAS_VECTORCALL, slots)
    _kept.append((members, slots, specification))
    create = ctypes.PYFUNCTYPE(ctypes.py_object, ctypes.POINTER(_Specification), ctypes.py_object)
    made: _Class = create(("PyType_FromSpecWithBases", ctypes.pythonapi))(specification, (cls,))
    made.__doc__ = cls.__doc__
    return made
