"""Evaluate Python's statements, expressions and calls."""
