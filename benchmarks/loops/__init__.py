"""Loop versions of the programs whose source Numba cannot run, and of no others.

A module has the name of its program. `NEEDED_BY` names the peers that use it, `REASON` says why, and `build(jit)`
returns a function with the program's signature.
"""
