"""Compute a value where it is used, or in the same loop."""
