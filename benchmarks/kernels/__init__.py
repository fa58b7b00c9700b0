"""Race SPMD kernels against the same algorithms in Numba and Taichi: `python -m benchmarks.kernels [NAME ...]`."""
