"""Choose the shape, the order and the ranges of loops."""
