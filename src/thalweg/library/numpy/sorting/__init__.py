"""Sorting, selection, order statistics and sets."""
