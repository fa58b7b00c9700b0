"""Loops over `prange`, whose trips the user promises to be independent but for reductions."""
