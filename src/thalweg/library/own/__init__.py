"""thalweg's own functions, inside compiled code."""
