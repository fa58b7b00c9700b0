"""Arithmetic on Python's own numbers."""
