"""Every function of the library beside NumPy, over sizes, types, layouts and axes."""
