"""What a compiled function needs while it runs: the caller's objects, and loaded code."""
