"""Functions of public packages, called as they are installed, plain and under `tw.jit`."""
