"""Run a function in Python, with a site wherever a region may start."""
