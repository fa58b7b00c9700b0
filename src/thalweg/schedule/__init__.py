"""Decide which rewrites pay, and apply them. `pipeline` lists the order."""
