"""Calls of C functions: those of ctypes and cffi, and the loops of SciPy's ufuncs."""
