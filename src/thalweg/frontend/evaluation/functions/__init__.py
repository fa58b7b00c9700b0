"""Python functions that become functions of the graph."""
