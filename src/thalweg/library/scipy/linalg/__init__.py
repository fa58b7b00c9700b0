"""The functions of `scipy.linalg`. They are known by name, and SciPy is never imported for them."""
