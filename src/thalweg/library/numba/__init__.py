"""What the objects of Numba, and those of `thalweg.numba`, are to the evaluator."""
