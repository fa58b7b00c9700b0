"""Ufuncs, and the other functions that work element by element."""
