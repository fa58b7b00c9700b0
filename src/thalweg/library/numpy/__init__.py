"""NumPy's functions, by the sections of its own reference."""
