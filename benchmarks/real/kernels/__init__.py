"""Numba kernels of public packages, called as they are installed, under Numba and under `thalweg.numba`."""
