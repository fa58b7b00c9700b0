"""What NumPy's and Python's functions mean as graphs, and what library nodes and operators expand to."""
