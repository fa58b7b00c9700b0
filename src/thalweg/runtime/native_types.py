"""Make classes with native fields and slots. Python has no syntax for that, but its C API has a function."""

import ctypes
from collections.abc import Mapping
from typing import Any

POINTER = ctypes.sizeof(ctypes.c_void_p)

# The numbers of slots and the flags, from CPython's stable interface.
GET_BUFFER, DEALLOCATE, MEMBERS = 1, 52, 72
NOT_INSTANTIABLE, HAS_VECTORCALL = 1 << 7, 1 << 11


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


def keep_forever(value: object) -> None:
    """For what native code points to, which may run while the interpreter clears its modules."""
    ctypes.pythonapi.Py_IncRef(ctypes.py_object(value))


def native_type(name: str, base: type, extra_words: int, flags: int, slots: Mapping[int, int]) -> Any:
    """A subclass of `base` whose instances end in `extra_words` that are zero at first."""
    listed = (_Slot * (len(slots) + 1))(*(_Slot(*slot) for slot in slots.items()))
    specification = _Specification(name.encode(), base.__basicsize__ + extra_words * POINTER, 0, flags, listed)
    create = ctypes.PYFUNCTYPE(ctypes.py_object, ctypes.POINTER(_Specification), ctypes.py_object)
    made = create(("PyType_FromSpecWithBases", ctypes.pythonapi))(specification, (base,))
    keep_forever((made, specification))
    return made
