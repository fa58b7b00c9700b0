"""Textbook programs over lists, dicts, sets and heaps, and their ports to Numba."""
