"""Reshape, rearrange, join and split arrays."""
