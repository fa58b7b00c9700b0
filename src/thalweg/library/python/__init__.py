"""Python's operators, built-in functions and containers."""
