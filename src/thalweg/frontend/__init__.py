"""A partial evaluator for Python: it works out what is static, and leaves a graph of the rest."""
