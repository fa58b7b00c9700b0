"""Recognise matrix products, and turn them into kernels."""
