"""Run a program with `thalweg.numba` in the place of Numba."""

import os
import runpy
import sys

from thalweg.numba import swap_in

_USAGE = "usage: python -m thalweg.numba (SCRIPT | -m MODULE) [ARGUMENT ...]"


def main(arguments: list[str]) -> None:
    is_module = arguments[:1] == ["-m"]
    sys.argv = arguments[is_module:]
    if not sys.argv or sys.argv[0].startswith("-"):
        sys.exit(_USAGE)
    if not (is_module or os.path.exists(sys.argv[0])):
        sys.exit(f"python -m thalweg.numba: there is no file {sys.argv[0]!r}")
    swap_in()
    if is_module:
        runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
    else:
        sys.path[0] = os.path.dirname(os.path.abspath(sys.argv[0]))
        runpy.run_path(sys.argv[0], run_name="__main__")


if __name__ == "__main__":
    main(sys.argv[1:])
