"""Add checks to a graph that was loaded or built by hand."""
