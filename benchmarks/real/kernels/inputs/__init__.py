"""Made-up arguments. A module's `KERNELS` maps where a kernel lives to the maker of its arguments.

Where a package builds a kernel at run time, the place is that of the builder, and `BUILDERS` makes its arguments.
No maker runs a kernel. Each package has three kernels, in the order of their places, and so its last is kept back.
"""


def typed():
    """The module of typed containers, as a package gets it: Numba's, or thalweg's once that is swapped in."""
    from numba import typed

    return typed
