"""Gather, scatter, select and search."""
