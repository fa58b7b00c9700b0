"""What code that was written for Numba means: its options, its types and its arithmetic."""
