"""Each program as a user of Numba or JAX would write it, under its own name, in a module for each family and peer."""
