"""The programs, written as a NumPy user would write them, in one module for each kind.

NumPy takes about 1 ms or less at the small size, 5 to 50 ms at the cache size and 0.2 to 1 s at the memory size.
A program that reads its data only once takes less, because there the size of the data decides. A cubic program, or
one that is bound by the interpreter, may still fit in cache at the memory size.
"""
