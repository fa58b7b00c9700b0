"""Remove what is needless or repeated, and put the rest in a standard form."""
