"""Made-up arguments. A module's `KERNELS` maps where a kernel lives to the maker of its arguments.

Where a package builds a kernel at run time, the place is that of the builder, and `BUILDERS` makes its arguments.
No maker runs a kernel. Each package has three kernels, in the order of their places, and so its last is kept back.
"""
