"""How each peer's code is built and called. What it is given to compile is in `benchmarks.ports`."""
