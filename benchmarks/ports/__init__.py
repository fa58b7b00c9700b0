"""What the peers compile, where they cannot take a program's own source or a user of theirs would not give it.

A function here replaces the function of the same name in `benchmarks.programs`, be it a program or a helper. The
algorithm stays the same. For Numba, Pythran and DaCe only the functions' text is used, so it may name `np`, `prange`,
`dace`, DaCe's symbols and other such functions, and nothing else.
"""


def uncompiled(function):
    """Marks a function that stays in Python, around those that Numba compiles."""
    return function
