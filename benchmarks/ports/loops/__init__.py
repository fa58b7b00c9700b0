"""Every program as explicit loops, with `prange` on the natural one. Numba runs each both serial and parallel.

Loops are fused and interchanged so that the innermost runs along memory, and counts from zero, which spares the test
for a negative index. A program that is missing here is such loops already.
"""
