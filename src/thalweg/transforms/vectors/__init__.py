"""Run the iterations of a map in vector lanes."""
