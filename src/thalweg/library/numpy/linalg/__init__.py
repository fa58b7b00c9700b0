"""Products, norms, linear systems and decompositions."""
