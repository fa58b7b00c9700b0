"""Tensors, and the formulas that fuse operations on them."""
