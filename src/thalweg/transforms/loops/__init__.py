"""Change the order or the range of loops: the textbook loop transformations."""
